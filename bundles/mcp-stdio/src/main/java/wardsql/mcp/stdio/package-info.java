/** MCP as lines on a pair of streams. */
@NullMarked
package wardsql.mcp.stdio;

import org.jspecify.annotations.NullMarked;

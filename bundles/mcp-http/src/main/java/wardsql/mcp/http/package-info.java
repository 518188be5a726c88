/** MCP over Streamable HTTP, on Undertow. */
@NullMarked
package wardsql.mcp.http;

import org.jspecify.annotations.NullMarked;

/** The methods of the protocol, in the handshake revisions and the stateless one. */
@NullMarked
package wardsql.mcp.internal;

import org.jspecify.annotations.NullMarked;

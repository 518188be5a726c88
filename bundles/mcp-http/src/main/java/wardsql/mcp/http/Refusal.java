package wardsql.mcp.http;

import wardsql.mcp.RpcError;

/** A request that is turned away before the protocol sees it. */
final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1L;

    final int status;
    final RpcError error;

    Refusal(int status, String message) {
        this(status, new RpcError(RpcError.INVALID_REQUEST, message));
    }

    Refusal(int status, RpcError error) {
        this.status = status;
        this.error = error;
    }
}

package wardsql.api.agent;

import wardsql.api.tool.Client;

/** Thrown by a {@link Client} to unwind a call that it will make again once it has an answer. Tools let it pass. */
public class CallSuspended extends RuntimeException {
    private static final long serialVersionUID = 1L;
}

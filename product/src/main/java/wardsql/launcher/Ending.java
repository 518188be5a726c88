package wardsql.launcher;

import wardsql.invocation.Invocation;

/** How one attempt to run the command came out. */
record Ending(Kind kind, int exitCode) {
    static final Ending NOT_STARTED = new Ending(Kind.NOT_STARTED, 1);
    static final Ending HOST_LOST = new Ending(Kind.HOST_LOST, 1);

    enum Kind {
        NOT_STARTED,
        FINISHED,
        /** The command returned after the host had said that it was leaving. */
        HANDED_OVER,
        HOST_LOST
    }

    static Ending of(int exitCode, Invocation invocation) {
        boolean handedOver = exitCode == 0
                && invocation.handover().toCompletableFuture().isDone()
                && !invocation.abandoned().toCompletableFuture().isDone();
        return new Ending(handedOver ? Kind.HANDED_OVER : Kind.FINISHED, exitCode);
    }
}

package wardsql.api.policy;

import wardsql.api.Cancellation;

/** Puts a request to the owner. Publish one as a service; the core queues requests, and makes one at a time. */
public interface Approver {
    /**
     * Blocks until the owner answers, and returns whether that was yes.
     *
     * @param withdrawn at the deadline, or when the call is cancelled: take the question away and return false
     */
    boolean approve(Approval request, Cancellation withdrawn);

    /** Of several, the highest is asked. */
    default int priority() {
        return 0;
    }
}

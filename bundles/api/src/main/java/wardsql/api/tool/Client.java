package wardsql.api.tool;

import wardsql.api.ErrorCode;
import wardsql.api.Failure;

/** The program at the other end of a call. */
public interface Client {
    /** One with no limits, which hears nothing but the reply. */
    Client PLAIN = new Client() {};

    /** The most characters of text that it takes in one reply without losing any. */
    default int longestReply() {
        return Integer.MAX_VALUE;
    }

    /** Tells how far the call has come, if the client asked to know. */
    default void progress(double done, double total) {}

    /** Ends the call unless the client has declared this MCP capability. */
    default void require(String capability) {
        throw new Failure(ErrorCode.INVALID_ARGUMENT, "This needs a client that supports " + capability + ".");
    }

    /**
     * Has the client put a form to its user. An answer is the agent's word, and never the owner's consent. With some
     * clients the call ends here and is made anew once there is an answer, so do nothing irrevocable before asking.
     *
     * @param key tells this question from the call's others
     * @param schema a flat JSON Schema of the form, which must not ask for a secret
     */
    default Answer ask(String key, String message, String schema) {
        require("elicitation");
        return new Answer("cancel", "{}");
    }

    /**
     * What came of a form.
     *
     * @param action {@code accept}, {@code decline} or {@code cancel}
     * @param content the values, as a JSON object
     */
    record Answer(String action, String content) {}
}

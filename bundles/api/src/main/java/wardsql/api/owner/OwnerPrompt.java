package wardsql.api.owner;

/** Asks the owner in the window. While one is published, consent is asked there and not on a terminal. */
public interface OwnerPrompt {
    /** Blocks until the owner answers. No answer is no. */
    boolean confirm(String question);
}

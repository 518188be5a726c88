package wardsql.invocation;

/** The service that opens the window. Its bundles are installed only in a process that is to show it. */
public interface Window {
    /** What the launcher puts in place of no arguments, if there is a display. */
    String ARGUMENT = "--window";

    /**
     * Shows the window until it is closed, or raises the one that is open and returns at once.
     *
     * @return false if the display cannot be used
     */
    boolean show(Invocation invocation);
}

package wardsql.invocation;

/** The service that runs a command line. Several invocations may run at once, each on its own thread. */
public interface Program {
    /** Returns the exit code: 0 on success, 1 on a refusal or failure, 2 on wrong usage. */
    int run(Invocation invocation);
}

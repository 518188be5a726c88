package wardsql.launcher;

/** Starts threads that do not keep the process alive. */
final class Daemon {
    private Daemon() {}

    static void start(String job, Runnable work) {
        Thread thread = new Thread(work, "wardsql-" + job);
        thread.setDaemon(true);
        thread.start();
    }
}

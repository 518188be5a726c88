package wardsql.api;

import java.util.concurrent.ThreadFactory;

/** Threads that are named for their job and do not keep the process alive. */
public final class Threads {
    private Threads() {}

    public static ThreadFactory named(String job) {
        return work -> {
            Thread thread = new Thread(work, "wardsql-" + job);
            thread.setDaemon(true);
            return thread;
        };
    }
}

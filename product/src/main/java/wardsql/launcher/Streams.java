package wardsql.launcher;

import java.io.InputStream;
import java.io.OutputStream;

/** This process's standard input and output, which may serve one host after another. */
interface Streams {
    /** The streams for the next host. */
    Leg attach();

    /** Ends the leg of a host that has gone, and returns whether there is still a client to serve. */
    boolean detach();

    /** The streams as one host has them. */
    interface Leg {
        InputStream in();

        OutputStream out();

        /** Gives this host no further input, and runs the action once it has taken all that it was given. */
        void drain(Runnable then);
    }

    /** Streams with nothing to carry from one host to the next. */
    record Plain(InputStream in, OutputStream out) implements Streams, Leg {
        @Override
        public Leg attach() {
            return this;
        }

        @Override
        public boolean detach() {
            return true;
        }

        @Override
        public void drain(Runnable then) {
            then.run();
        }
    }
}

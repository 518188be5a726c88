package wardsql.it.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;

/** The owner at a real terminal on which {@code wardsql serve} runs. */
public final class ServeTerminal {
    private static final String PROMPT = "[y/N] ";

    public final Child child;
    private int read;

    public ServeTerminal(Product product) throws IOException {
        child = product.atTerminal("serve", "--port", 0);
        until("are asked here");
    }

    /** Waits for a text, and returns all that has been printed since the last one. */
    public String until(String text) {
        Eventually.check(() -> assertThat(child.out().substring(read)).contains(text));
        int start = read;
        read = child.out().indexOf(text, start) + text.length();
        return child.out().substring(start, read).replace("\r\n", "\n");
    }

    public String question() {
        return until(PROMPT);
    }

    public void answer(String line) throws IOException {
        child.type(line + "\n");
    }
}

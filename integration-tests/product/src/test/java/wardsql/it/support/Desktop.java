package wardsql.it.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.function.Executable;

/** The product's window on a display of its own, driven by real key presses and read through the probe bundle. */
public final class Desktop {
    private final Product product;
    private final Path screen;
    private Child window;

    public Desktop(Product product) throws Exception {
        this.product = product;
        screen = product.folder.resolve("screen");
        product.addFixtures();
        Child server = product.spawn(
                Map.of(), "Xvfb", "-displayfd", 1, "-screen", 0, "1400x900x24", "-nolisten", "tcp", "-noreset");
        Eventually.check(() -> assertThat(server.out()).endsWith("\n"));
        product.environment.putAll(Map.of(
                "DISPLAY",
                ":" + server.out().strip(),
                "NO_AT_BRIDGE",
                "1",
                "WARDSQL_SCREEN",
                screen.toString(),
                // Never an agent CLI of whoever runs the tests.
                "WARDSQL_CLI_PATH",
                product.folder.resolve("programs").toString()));
        product.spawn(Map.of(), "openbox");
        Eventually.check(() -> run("xdotool", "get_desktop"));
    }

    public Desktop open() throws Exception {
        Files.deleteIfExists(screen);
        window = product.start(
                Map.of("WARDSQL_JAVA_OPTS", "-Dorg.eclipse.swt.graphics.Resource.reportNonDisposed=true"));
        return sees("shell: wardsql");
    }

    public Child window() {
        return window;
    }

    private String run(Object... command) throws Exception {
        return product.spawn(Map.of(), command).finish().succeeded();
    }

    /** Takes xdotool's names, with spaces between. */
    public Desktop press(String keys) throws Exception {
        run(Stream.concat(Stream.of("xdotool", "key", "--delay", 40), Stream.of(keys.split(" ", -1)))
                .toArray());
        return this;
    }

    /** Keeps a key down, so that it repeats. */
    public void hold(String key, Executable meanwhile) throws Exception {
        run("xdotool", "keydown", key);
        try {
            Assertions.assertDoesNotThrow(meanwhile);
        } finally {
            run("xdotool", "keyup", key);
        }
    }

    /** Leaves a dialog that is not modal open, and goes to the main window. */
    public Desktop focusWindow() throws Exception {
        run("xdotool", "search", "--onlyvisible", "--name", "^wardsql *$", "windowactivate");
        return sees("shell: wardsql");
    }

    /** Clicks the last flat button whose text or tooltip starts so. */
    public Desktop click(String name) throws Exception {
        Path file = screen.resolveSibling("buttons");
        Set<FileTime> reports = new HashSet<>();
        List<String> places = new ArrayList<>();
        // It must stand still for a few reports, since a layout may be due.
        Eventually.check(() -> {
            FileTime time = Files.getLastModifiedTime(file);
            String last = Files.readAllLines(file).stream()
                    .filter(line -> line.contains("\t" + name))
                    .reduce("", (first, second) -> second);
            if (reports.add(time)) {
                places.add(0, last);
            }
            assertThat(places).as(name).startsWith(last, last, last).first().isNotEqualTo("");
        });
        String[] place = places.get(0).split("\t", -1);
        run("xdotool", "mousemove", place[0], place[1], "click", 1);
        return this;
    }

    public Desktop type(String text) throws Exception {
        run("xdotool", "type", "--delay", 15, "--", text);
        return this;
    }

    /** Puts SQL in place of the editor's text. */
    public Desktop write(String sql) throws Exception {
        return press("ctrl+l")
                .sees("focus: StyledText")
                .press("ctrl+a")
                .type(sql)
                .sees(sql)
                .press("Escape");
    }

    /** Runs an action by its title, through the palette. */
    public Desktop command(String title) throws Exception {
        press("ctrl+shift+p")
                .sees("shell: Command palette", "focus: Text")
                .type(title)
                .sees("text: " + title, "chosen: " + title);
        return press("Return").seesNo("shell: Command palette");
    }

    /** Waits until a request can be approved, and does. */
    public Desktop approve() throws Exception {
        Eventually.check(() -> assertThat(text()).containsAnyOf("enabled: &Approve", "enabled: &Run"));
        return answer(text().contains("enabled: &Run") ? "alt+r" : "alt+a");
    }

    public Desktop deny() throws Exception {
        return sees("focus: Button", "Esc ", ", Alt+").answer("Escape");
    }

    /** The next request may follow at once, but cannot be approved yet. */
    private Desktop answer(String keys) throws Exception {
        press(keys);
        Eventually.check(
                () -> assertThat(text()).contains("shell: ").doesNotContain("enabled: &Approve", "enabled: &Run"));
        return this;
    }

    public String text() throws IOException {
        return Files.exists(screen) ? Files.readString(screen) : "";
    }

    public Desktop sees(String... texts) {
        Eventually.check(() -> assertThat(text()).contains(texts));
        return this;
    }

    /** Waits for a native dialog, which the probe cannot see into, to have the focus. */
    public Desktop seesWindow(String title) {
        Eventually.check(() ->
                assertThat(run("xdotool", "getwindowfocus", "getwindowname")).contains(title));
        return this;
    }

    public Desktop seesNo(String text) {
        Eventually.check(() -> assertThat(text()).contains("shell: ").doesNotContain(text));
        return this;
    }

    /** Gives the keyboard to the window whose title matches. */
    public Desktop activate(String title) throws Exception {
        run("xdotool", "search", "--onlyvisible", "--name", "^" + title, "windowactivate", "--sync");
        return sees("shell: " + title);
    }

    public String clipboard() throws Exception {
        return run("xclip", "-out", "-selection", "clipboard");
    }

    /** Saves a picture for people to look at, under {@code target/screenshots}. */
    public Desktop picture(String name) throws Exception {
        run(
                "import",
                "-window",
                "root",
                Files.createDirectories(Checkout.TESTS.resolve("product/target/screenshots"))
                        .resolve(name + ".png"));
        return this;
    }
}

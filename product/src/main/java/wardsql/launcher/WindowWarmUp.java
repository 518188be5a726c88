package wardsql.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParserFactory;
import org.osgi.framework.Bundle;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** Puts a second core to use while a window starts. */
final class WindowWarmUp {
    /** Names a {@link Runnable} of the bundle. */
    private static final String HEADER = "Wardsql-Warm-Up";

    private WindowWarmUp() {}

    /** Has the JDK's slow first uses happen while Felix starts: the parser of component descriptions, and records. */
    static void begin() {
        Daemon.start("warm-up", () -> {
            record Sample(String text, int number) {}
            var unused = new HashSet<>(List.of(new Sample("", 0), new Sample("", 0)));
            try {
                SAXParserFactory factory = SAXParserFactory.newInstance();
                factory.setNamespaceAware(true);
                factory.newSAXParser()
                        .parse(
                                new ByteArrayInputStream(
                                        "<?xml version='1.0' encoding='UTF-8'?><a b='c'/>".getBytes(UTF_8)),
                                new DefaultHandler());
            } catch (ParserConfigurationException | SAXException | IOException e) {
                failed(e);
            }
        });
    }

    /** Starts the bundles on another thread, because the display belongs to this one, and waits for them. */
    static void runDuring(Runnable start, List<Bundle> bundles) {
        CompletableFuture<Void> started = CompletableFuture.runAsync(start, work -> Daemon.start("start", work));
        bundles.forEach(WindowWarmUp::run);
        started.join();
    }

    private static void run(Bundle bundle) {
        String name = bundle.getHeaders("").get(HEADER);
        if (name != null) {
            try {
                bundle.loadClass(name)
                        .asSubclass(Runnable.class)
                        .getConstructor()
                        .newInstance()
                        .run();
            } catch (ReflectiveOperationException | RuntimeException | Error e) {
                failed(e);
            }
        }
    }

    /** The start goes on: the window reports a lasting fault, or says that there is no display. */
    private static void failed(Throwable fault) {
        System.getLogger("wardsql").log(System.Logger.Level.WARNING, "Cannot prepare the window", fault);
    }
}

package wardsql.it.support;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.osgi.framework.BundleActivator;
import org.osgi.framework.BundleContext;
import wardsql.ui.Action;
import wardsql.ui.Extension;
import wardsql.ui.View;
import wardsql.ui.Workbench;

/** A plugin whose every addition to the window throws. */
public final class FaultyViews implements BundleActivator {
    /** It cannot be created, and with no id it cannot even give its title. */
    public record Faulty(String id) implements View {
        @Override
        public String title() {
            if (id.isEmpty()) {
                throw new IllegalStateException("on purpose");
            }
            return id;
        }

        @Override
        public Control create(Composite parent, Workbench workbench) {
            throw new AssertionError("on purpose");
        }
    }

    /** Its action cannot say whether it is enabled. */
    public record Undecided() implements Extension {
        @Override
        public List<Action> actions(Workbench workbench) {
            return List.of(Action.of("undecided", Action.FILE, 0, "Undecided", () -> {})
                    .when(() -> {
                        throw new IllegalStateException("on purpose");
                    }));
        }
    }

    @Override
    public void start(BundleContext context) {
        context.registerService(View.class, new Faulty("Faulty"), null);
        context.registerService(View.class, new Faulty(""), null);
        context.registerService(Extension.class, new Undecided(), null);
    }

    @Override
    public void stop(BundleContext context) {}

    public static Path pack(Path jar) throws IOException {
        return TestPlugin.pack(
                FaultyViews.class, jar, "Import-Package", "org.osgi.framework,wardsql.ui,org.eclipse.swt.widgets");
    }
}

package wardsql.ui.workbench.internal;

import java.util.Optional;
import org.eclipse.swt.widgets.Display;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleContext;
import org.osgi.framework.ServiceRegistration;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;
import org.osgi.service.component.annotations.ReferencePolicy;
import wardsql.api.owner.Agents;
import wardsql.api.owner.Notes;
import wardsql.api.owner.OwnerPrompt;
import wardsql.api.owner.Shortcuts;
import wardsql.invocation.Invocation;
import wardsql.invocation.Window;
import wardsql.ui.Extension;
import wardsql.ui.SettingsPage;
import wardsql.ui.View;

/** Opens the one window, and keeps it told of the contributions that come and go. */
@Component
public final class WindowService implements Window {
    private final Contributions contributions = new Contributions();
    private final Notes notes;
    private final Agents agents;
    private final BundleContext context;

    private volatile @Nullable Frame frame;

    @Activate
    public WindowService(@Reference Notes notes, @Reference Agents agents, BundleContext context) {
        this.notes = notes;
        this.agents = agents;
        this.context = context;
    }

    @Reference(cardinality = ReferenceCardinality.MULTIPLE, policy = ReferencePolicy.DYNAMIC)
    void addExtension(Extension extension) {
        contributions.add(extension);
    }

    void removeExtension(Extension extension) {
        contributions.remove(extension);
    }

    @Reference(cardinality = ReferenceCardinality.MULTIPLE, policy = ReferencePolicy.DYNAMIC)
    void addView(View view) {
        contributions.add(view);
    }

    void removeView(View view) {
        contributions.remove(view);
    }

    @Reference(cardinality = ReferenceCardinality.MULTIPLE, policy = ReferencePolicy.DYNAMIC)
    void addSettingsPage(SettingsPage page) {
        contributions.add(page);
    }

    void removeSettingsPage(SettingsPage page) {
        contributions.remove(page);
    }

    @Override
    public boolean show(Invocation invocation) {
        Display display = WarmUp.display().orElse(null);
        if (display == null) {
            return false;
        } else if (!display.equals(Display.getCurrent())) {
            // A later launch, on a relay's thread.
            Optional.ofNullable(frame).ifPresent(Frame::raise);
            return true;
        }
        try (SavedPreferences preferences = new SavedPreferences(notes)) {
            Frame opened = new Frame(display, preferences, contributions, agents, invocation);
            frame = opened;
            var unused = invocation.abandoned().thenRun(() -> opened.ui(opened.shell(), opened::end));
            ServiceRegistration<OwnerPrompt> prompt = context.registerService(OwnerPrompt.class, opened.owner(), null);
            ServiceRegistration<Shortcuts> shortcuts =
                    context.registerService(Shortcuts.class, opened.shortcuts(), null);
            try {
                opened.runUntilClosed();
            } finally {
                shortcuts.unregister();
                prompt.unregister();
            }
        } finally {
            display.dispose();
        }
        return true;
    }
}

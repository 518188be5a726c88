package wardsql.chat;

import java.util.ArrayList;
import java.util.List;
import org.osgi.framework.BundleContext;
import org.osgi.framework.ServiceRegistration;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import wardsql.api.chat.Launcher;
import wardsql.api.tool.Prompt;

/** Publishes the built-in launchers. One component for all, since each would add to every start. */
@Component(
        immediate = true,
        service = {})
public final class Launchers {
    private final List<ServiceRegistration<?>> published = new ArrayList<>();

    @Activate
    public Launchers(BundleContext context) {
        for (Task task : Task.ALL) {
            published.add(context.registerService(
                    new String[] {Launcher.class.getName(), Prompt.class.getName()}, task, null));
        }
    }

    @Deactivate
    void deactivate() {
        published.forEach(ServiceRegistration::unregister);
    }
}

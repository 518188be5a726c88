package wardsql.ui.workbench.internal;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import wardsql.api.Listeners;
import wardsql.api.Registration;

/** The services that add to the window now. Thread-safe. */
final class Contributions {
    private final CopyOnWriteArrayList<Object> services = new CopyOnWriteArrayList<>();
    private final Listeners<Contributions> changes = new Listeners<>();

    void add(Object service) {
        services.addIfAbsent(service);
        changes.tell(this);
    }

    void remove(Object service) {
        services.remove(service);
        changes.tell(this);
    }

    <T> List<T> of(Class<T> type) {
        return services.stream().filter(type::isInstance).map(type::cast).toList();
    }

    Registration onChange(Runnable listener) {
        return changes.add(unused -> listener.run());
    }
}

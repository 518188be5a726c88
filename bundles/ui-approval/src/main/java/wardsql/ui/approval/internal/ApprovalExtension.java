package wardsql.ui.approval.internal;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleContext;
import org.osgi.framework.ServiceRegistration;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import wardsql.api.policy.Approver;
import wardsql.ui.Action;
import wardsql.ui.Extension;
import wardsql.ui.Workbench;

/** Publishes an approver for as long as the window is open. */
@Component
public final class ApprovalExtension implements Extension {
    private final BundleContext context;
    private @Nullable WindowApprover approver;
    private @Nullable ServiceRegistration<Approver> registration;

    @Activate
    public ApprovalExtension(BundleContext context) {
        this.context = context;
    }

    @Override
    public List<Action> actions(Workbench workbench) {
        return List.of(Action.of(
                        "approval.show",
                        Action.AGENTS,
                        0,
                        "Go to the waiting request",
                        () -> requireNonNull(approver).raise())
                .when(() -> approver != null && approver.isAsking()));
    }

    @Override
    public void start(Workbench workbench) {
        approver = new WindowApprover(workbench);
        registration = context.registerService(Approver.class, approver, null);
    }

    @Override
    public void stop() {
        if (approver != null) {
            approver.close();
        }
        try {
            if (registration != null) {
                registration.unregister();
            }
        } catch (IllegalStateException bundleStopped) {
            // That has unregistered it.
        }
        registration = null;
    }
}

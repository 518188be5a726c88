package wardsql.ui.workbench.internal;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.owner.Shortcuts;
import wardsql.ui.Action;
import wardsql.ui.Workbench;

/** Lets agents give free keys to harmless actions. Any other action, a plugin's too, keeps the keys that it has. */
record AgentShortcuts(Workbench workbench, Actions actions) implements Shortcuts {
    private static final int PATIENCE_SECONDS = 10;
    private static final Pattern HARMLESS =
            Pattern.compile("(view|zoom|theme)\\.\\w+|palette\\.open|side\\.toggle|settings\\.open"
                    + "|page\\.(focus|next|previous)|explorer\\.(filter|structure)|snippet\\.save"
                    + "|editor\\.(new|open|rename|find|replace|complete|comment|format|output|nextOutput)");
    /** Controls use these without an action. */
    private static final Pattern CONTROLS_OWN = Pattern.compile(
            "Mod\\+(Shift\\+)?[ACVXYZ]|(.*\\+)?(Enter|Esc|Tab|Delete|Backspace|Insert|Home|End|Left|Right|Up|Down)|Alt\\+.|(Shift\\+)?F(2|10)");

    @Override
    public List<Shortcuts.Entry> list() {
        return onUiThread(() -> actions.all().stream()
                .map(action -> new Shortcuts.Entry(
                        action.id(), action.title(), actions.shortcut(action).stored(), isHarmless(action)))
                .toList());
    }

    @Override
    public void assign(String id, String keys) {
        var unused = onUiThread(() -> {
            Action action = actions.find(id)
                    .orElseThrow(() -> new Failure(
                            ErrorCode.INVALID_ARGUMENT,
                            "There is no such action. List the shortcuts for their names."));
            if (!isHarmless(action)) {
                throw new Failure(
                        ErrorCode.NOT_ALLOWED,
                        "An agent cannot change the keys of " + action.title()
                                + ". The owner can, under Settings > Shortcuts.");
            }
            Shortcut shortcut = parse(action, keys);
            actions.all().stream()
                    .filter(other -> !shortcut.equals(Shortcut.NONE)
                            && !other.id().equals(id)
                            && actions.shortcut(other).equals(shortcut))
                    .findFirst()
                    .ifPresent(other -> {
                        throw new Failure(ErrorCode.CONFLICT, "Those keys belong to " + other.id() + ".");
                    });
            workbench.tell("An agent set the shortcut of " + action.title() + " to "
                    + (shortcut.equals(Shortcut.NONE) ? "none" : shortcut.shown()) + ".");
            return actions.assign(action, shortcut);
        });
    }

    private static boolean isHarmless(Action action) {
        return HARMLESS.matcher(action.id()).matches();
    }

    private static Shortcut parse(Action action, String keys) {
        Shortcut shortcut = Shortcut.parse(keys.isEmpty() ? action.keys() : keys);
        if (!keys.isEmpty()
                && !keys.equals("none")
                && (shortcut.equals(Shortcut.NONE)
                        || !shortcut.isAssignable()
                        || CONTROLS_OWN.matcher(shortcut.stored()).matches())) {
            throw new Failure(
                    ErrorCode.INVALID_ARGUMENT,
                    "Give keys that do not edit or move, such as Mod+Shift+K or F7; or none; or nothing for the default.");
        }
        return shortcut;
    }

    private <T> T onUiThread(Supplier<T> work) {
        FutureTask<T> task = new FutureTask<>(work::get);
        workbench.ui(workbench.shell(), task);
        try {
            return task.get(PATIENCE_SECONDS, TimeUnit.SECONDS);
        } catch (ExecutionException e) {
            throw Parts.failure(requireNonNull(e.getCause()));
        } catch (InterruptedException | TimeoutException e) {
            task.cancel(false);
            throw new Failure(ErrorCode.TIMEOUT, "The window did not answer. It may be closing.", e);
        }
    }
}

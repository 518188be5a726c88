package wardsql.ui.explorer.internal;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import wardsql.api.Level;
import wardsql.api.Profile;
import wardsql.api.owner.SavedConnection;
import wardsql.ui.Icon;
import wardsql.ui.Layouts;
import wardsql.ui.Role;
import wardsql.ui.Theme;

/** A connection's profile, timeout and agent level. */
final class UsageRows {
    private static final List<Level> LEVELS = List.of(Level.values());

    private final Theme theme;
    private List<Profile> profiles;
    private final Combo profile;
    private final Label swatch;
    private final Text timeout;
    private final Combo level;
    private final Label explanation;

    /** @param grown called when the rows may need more room */
    UsageRows(FormRows rows, Theme theme, Optional<SavedConnection> old, Runnable grown) {
        this.theme = theme;
        profiles = List.of(old.map(SavedConnection::profile).orElse(Profile.DEVELOPMENT));
        Composite first = rows.row("Profile", 4);
        profile = FormRows.choice(
                first, "Profile", profiles.stream().map(Profile::name).toList());
        swatch = new Label(first, SWT.NONE);
        rows.widgets()
                .label(first, "Timeout (seconds)", Role.TEXT)
                .setLayoutData(new GridData(SWT.END, SWT.CENTER, true, false));
        timeout = FormRows.text(first, "Timeout in seconds", "After how long a statement is stopped", SWT.NONE);
        timeout.setLayoutData(new GridData(Layouts.characters(timeout, 8), SWT.DEFAULT));
        level = FormRows.choice(
                rows.row("Agent access", 1),
                "Agent access",
                LEVELS.stream().map(Level::toString).toList());
        rows.label("");
        explanation = Layouts.wide(new Label(rows.grid(), SWT.WRAP));
        old.ifPresent(saved -> {
            profile.select(profiles.indexOf(saved.profile()));
            level.select(LEVELS.indexOf(saved.level()));
            saved.timeoutOverride().ifPresent(time -> timeout.setText(String.valueOf(time.toSeconds())));
        });
        Stream.of(profile, level)
                .forEach(combo -> combo.addListener(SWT.Selection, event -> {
                    explain();
                    grown.run();
                }));
        theme.follow(explanation, this::explain);
    }

    /** Until then the only choice is the connection's own. */
    void offer(List<Profile> all) {
        List<String> names = all.stream().map(Profile::name).toList();
        int chosen = names.indexOf(profile().name());
        if (chosen >= 0) {
            profiles = all;
            profile.setItems(names.toArray(String[]::new));
            profile.select(chosen);
            profile.requestLayout();
            explain();
        }
    }

    Profile profile() {
        return profiles.get(profile.getSelectionIndex());
    }

    String timeout() {
        return timeout.getText();
    }

    Level level() {
        return LEVELS.get(level.getSelectionIndex());
    }

    private void explain() {
        Optional<String> warning = Access.warning(level(), profile());
        swatch.setImage(theme.icon(Icon.DATABASE, theme.color(profile().colour())));
        timeout.setMessage(String.valueOf(profile().timeout().toSeconds()));
        explanation.setText(warning.orElse(Access.explanation(level())));
        explanation.setForeground(theme.color(warning.isPresent() ? Role.DANGER : Role.MUTED));
    }
}

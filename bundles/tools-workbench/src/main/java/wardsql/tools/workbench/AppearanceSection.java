package wardsql.tools.workbench;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import wardsql.api.owner.Appearance;
import wardsql.api.owner.Notes;
import wardsql.api.tool.ToolResult;

/** The theme and the editor's font. The font also shows the SQL that the owner approves, so it must stay legible. */
record AppearanceSection(Notes notes) implements Section {
    private static final List<Choice> CHOICES = List.of(
            new Choice("theme", Appearance.THEME, "system|light|dark", "system, light or dark"),
            new Choice(
                    "font",
                    Appearance.FONT,
                    "(?i)[a-z\\d -]{0,30}(mono|code|consol|courier|menlo|monaco|hack|iosevka)[a-z\\d -]{0,30}",
                    "a monospaced family, such as DejaVu Sans Mono"),
            new Choice("font_size", Appearance.FONT_SIZE, "[89]|[12]\\d|3[0-2]", "8 to 32"));

    private record Choice(String name, String key, String pattern, String takes) {}

    @Override
    public Stream<Section.Row> rows() {
        Map<String, String> saved = notes.read(Appearance.FILE);
        return CHOICES.stream()
                .map(choice -> new Section.Row(
                        "appearance/" + choice.name(),
                        saved.getOrDefault(choice.key(), ""),
                        choice.takes() + "; empty is the default"));
    }

    @Override
    public ToolResult set(List<String> path, String value) {
        Choice choice = CHOICES.stream()
                .filter(each -> path.equals(List.of(each.name())))
                .findFirst()
                .orElseThrow(Section::unknown);
        if (!value.isEmpty() && !value.matches(choice.pattern())) {
            throw Replies.invalid(choice.name() + " takes " + choice.takes() + ".");
        }
        notes.update(
                Appearance.FILE, saved -> saved.compute(choice.key(), (key, old) -> value.isEmpty() ? null : value));
        return Replies.DONE;
    }
}

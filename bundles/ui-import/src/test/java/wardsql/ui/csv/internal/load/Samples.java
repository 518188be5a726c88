package wardsql.ui.csv.internal.load;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** A table of people, and files for it. */
final class Samples {
    static final Target PEOPLE = people(true);

    private Samples() {}

    static Target people(boolean rollsBack) {
        return new Target(
                "people",
                List.of(
                        slot("id", "integer", true),
                        slot("full_name", "varchar(20)", false),
                        slot("born", "date", false),
                        slot("pay", "numeric(10,2)", false)),
                rollsBack,
                false,
                false);
    }

    private static Target.Slot slot(String name, String type, boolean required) {
        return Target.Slot.of(name, name, ColumnType.of(type, 6), required);
    }

    static Preview preview(Path folder, byte[] content, Options options, Target target) throws IOException {
        return new Preview(Files.write(folder.resolve("people.csv"), content), options, target, Map.of());
    }
}

package wardsql.ui.csv.internal.load;

import java.util.List;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;

/** @param number the line of the file on which the record starts, from 1 */
record Line(long number, List<Field> fields) {
    record Field(String text, boolean quoted) {}

    /** A lone {@code ""} is how a file of one column spells an empty text. */
    boolean isBlank() {
        return fields.stream().allMatch(field -> field.text().isBlank())
                && !(fields.size() == 1 && fields.get(0).quoted());
    }

    int filled() {
        return (int) fields.stream().filter(field -> !field.text().isBlank()).count();
    }

    List<String> texts() {
        return fields.stream().map(Field::text).toList();
    }

    int characters() {
        return fields.stream().mapToInt(field -> field.text().length() + 1).sum();
    }

    Failure failure(String cause) {
        return failure(number, cause);
    }

    static Failure failure(long number, String cause) {
        return new Failure(ErrorCode.INVALID_ARGUMENT, "Line " + number + ": " + cause);
    }
}

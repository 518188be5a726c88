package wardsql.ui.editor.internal;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Locale;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.ui.editor.internal.ipynb.Notebook;

/**
 * A file of SQL or a notebook, in UTF-8. Methods block, and fail with {@link Failure}.
 *
 * @param time when it was last changed
 */
record SqlFile(Path path, String text, String time) {
    private static final int MOST_MEGABYTES = 20;

    static boolean isNotebook(Path path) {
        return path.toString().toLowerCase(Locale.ROOT).endsWith(".ipynb");
    }

    static SqlFile read(Path path) {
        int most = isNotebook(path) ? Notebook.MOST_MEGABYTES : MOST_MEGABYTES;
        try {
            if (Files.size(path) > most * 1_000_000L) {
                throw new Failure(
                        ErrorCode.LIMIT_REACHED, path + " is larger than " + most + " MB, the most that a tab holds.");
            }
            return new SqlFile(path, Files.readString(path).replaceFirst("^\uFEFF", ""), time(path));
        } catch (CharacterCodingException e) {
            throw new Failure(
                    ErrorCode.INVALID_ARGUMENT, path + " is not in UTF-8. Save it as UTF-8 and open it again.", e);
        } catch (IOException e) {
            throw failure("read", path, e);
        }
    }

    static SqlFile write(Path path, String text) {
        try {
            Files.writeString(path, text);
            return new SqlFile(path, text, time(path));
        } catch (IOException e) {
            throw failure("written", path, e);
        }
    }

    /** Empty if it is not there. */
    static String time(Path path) {
        long millis = path.toFile().lastModified();
        return millis == 0 ? "" : String.valueOf(millis);
    }

    private static Failure failure(String verb, Path path, IOException cause) {
        String reason = cause instanceof NoSuchFileException
                ? "it or its folder is not there"
                : cause instanceof AccessDeniedException ? "permission is denied" : cause.getMessage();
        return new Failure(ErrorCode.INVALID_ARGUMENT, path + " cannot be " + verb + ": " + reason + ".", cause);
    }
}

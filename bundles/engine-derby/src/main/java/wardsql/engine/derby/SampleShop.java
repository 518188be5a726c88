package wardsql.engine.derby;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Properties;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.Folders;

/** Creates the sample. It is built beside its place and then moved there, so a crash never leaves half of one. */
final class SampleShop {
    private SampleShop() {}

    static void createIfAbsent(Path folder, Databases databases) {
        if (Files.exists(folder)) {
            return;
        }
        Path draft = folder.resolveSibling(folder.getFileName() + ".new");
        Properties create = new Properties();
        create.setProperty("create", "true");
        try (InputStream script = requireNonNull(SampleShop.class.getResourceAsStream("sample.sql"))) {
            Folders.delete(draft);
            try (Connection connection = databases.connect(draft, create);
                    Statement statement = connection.createStatement()) {
                connection.setAutoCommit(false);
                for (String sql :
                        new String(script.readAllBytes(), UTF_8).strip().split(";\\R", -1)) {
                    statement.execute(sql);
                }
                connection.commit();
            }
            databases.shutDown(draft, new Properties());
            Files.move(draft, folder);
        } catch (IOException | SQLException e) {
            throw new Failure(
                    ErrorCode.CONNECTION_FAILED, "Cannot create the sample in " + folder + ": " + e.getMessage(), e);
        }
    }
}

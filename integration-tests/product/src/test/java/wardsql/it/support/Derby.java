package wardsql.it.support;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;

/** Makes and changes Derby databases, and leaves them closed for the product to open. */
public record Derby(Path folder) {
    public String url() {
        return "derby:" + folder;
    }

    public Derby execute(String... statements) throws SQLException {
        try (Connection connection = DriverManager.getConnection("jdbc:" + url() + ";create=" + !Files.exists(folder));
                Statement statement = connection.createStatement()) {
            for (String sql : statements) {
                statement.execute(sql);
            }
        }
        assertThatThrownBy(() -> DriverManager.getConnection("jdbc:" + url() + ";shutdown=true"))
                .isInstanceOfSatisfying(
                        SQLException.class, e -> assertThat(e.getSQLState()).isEqualTo("08006"));
        return this;
    }
}

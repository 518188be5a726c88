package wardsql.api.owner;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ConnectionFoldersTest {
    private final ConnectionFolders folders = new ConnectionFolders(new MemoryNotes());

    @Test
    void aConnectionIsInOneFolderAndFollowsItsRenaming() {
        folders.move("shop", Optional.of("Old"));
        folders.move("shop", Optional.of("Work & play"));
        folders.rename("Work & play", "work & Play");
        folders.connectionRenamed("shop", "store");
        assertThat(folders.all()).containsExactly(entry("Old", List.of()), entry("work & Play", List.of("store")));
        folders.remove("work & Play");
        assertThat(folders.of("store")).isEmpty();
    }

    @Test
    void aRefusedNameChangesNothing() {
        folders.move("shop", Optional.of("A"));
        folders.create("B");
        assertThatThrownBy(() -> folders.rename("A", " b ")).hasMessageContaining("already");
        for (String bad : List.of(" ", "two\nlines", "x".repeat(101))) {
            assertThatThrownBy(() -> folders.move("shop", Optional.of(bad))).hasMessageContaining("one line");
        }
        assertThat(folders.of("shop")).contains("A");
    }
}

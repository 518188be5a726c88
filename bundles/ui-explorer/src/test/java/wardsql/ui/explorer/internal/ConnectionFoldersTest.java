package wardsql.ui.explorer.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ConnectionFoldersTest {
    private final ConnectionFolders folders = new ConnectionFolders(new MemoryPreferences());

    @Test
    void aConnectionIsInOneFolderAndFollowsItsRenaming() {
        folders.move("shop", Optional.of("Old"));
        folders.move("shop", Optional.of("Work & play"));
        folders.rename("Work & play", "work & Play");
        assertThat(folders.all()).containsExactly(entry("Old", List.of()), entry("work & Play", List.of("shop")));
        folders.remove("work & Play");
        assertThat(folders.of("shop")).isEmpty();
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

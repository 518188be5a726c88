package wardsql.ui.workbench.internal;

import static org.assertj.core.api.Assertions.assertThat;

import org.eclipse.swt.SWT;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShortcutTest {
    @ParameterizedTest
    @ValueSource(strings = {"Mod+Shift+P", "Mod+Alt+Enter", "F5", "Mod+Comma", "Alt+PageDown", "Mod+0"})
    void readsWhatItStores(String text) {
        assertThat(Shortcut.parse(text).stored()).isEqualTo(text);
        assertThat(Shortcut.parse(text).isAssignable()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "none", "Mod", "Mod+Banana", "Mod+"})
    void aTextThatNamesNoKeyIsNone(String text) {
        assertThat(Shortcut.parse(text)).isEqualTo(Shortcut.NONE);
    }

    @Test
    void keysThatTypeCannotBeAssigned() {
        assertThat(Shortcut.parse("Shift+A").isAssignable()).isFalse();
        assertThat(Shortcut.of(SWT.MOD1, SWT.SHIFT)).isEqualTo(Shortcut.NONE);
    }

    @Test
    void theKeypadCountsAsTheMainKeys() {
        assertThat(Shortcut.of(SWT.MOD1, SWT.KEYPAD_CR)).isEqualTo(Shortcut.parse("Mod+Enter"));
    }
}

package wardsql.ui.workbench.internal;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.eclipse.swt.SWT;

/** A key with its modifiers, as SWT's accelerator code. */
record Shortcut(int code) {
    static final Shortcut NONE = new Shortcut(0);

    private static final Map<String, Integer> NAMES = names();

    private static Map<String, Integer> names() {
        Map<String, Integer> names = new LinkedHashMap<>();
        names.put("Mod", SWT.MOD1);
        names.put("Ctrl", SWT.CTRL);
        names.put("Alt", SWT.ALT);
        names.put("Shift", SWT.SHIFT);
        names.putAll(Map.of(
                "Enter",
                (int) SWT.CR,
                "Space",
                (int) ' ',
                "Tab",
                (int) SWT.TAB,
                "Delete",
                (int) SWT.DEL,
                "Backspace",
                (int) SWT.BS,
                "Comma",
                (int) ',',
                "Period",
                (int) '.',
                "Slash",
                (int) '/',
                "Plus",
                (int) '=',
                "Minus",
                (int) '-'));
        names.putAll(Map.of(
                "PageUp",
                SWT.PAGE_UP,
                "PageDown",
                SWT.PAGE_DOWN,
                "Up",
                SWT.ARROW_UP,
                "Down",
                SWT.ARROW_DOWN,
                "Left",
                SWT.ARROW_LEFT,
                "Right",
                SWT.ARROW_RIGHT,
                "Home",
                SWT.HOME,
                "End",
                SWT.END,
                "Insert",
                SWT.INSERT,
                "Esc",
                (int) SWT.ESC));
        IntStream.rangeClosed(1, 12).forEach(number -> names.put("F" + number, SWT.F1 + number - 1));
        return names;
    }

    /** A text that names no key gives {@link #NONE}. */
    static Shortcut parse(String text) {
        int code = 0;
        for (String part : text.split("\\+", -1)) {
            Integer key = part.length() == 1 ? Integer.valueOf(Character.toLowerCase(part.charAt(0))) : NAMES.get(part);
            if (key == null) {
                return NONE;
            }
            code |= key;
        }
        return (code & SWT.KEY_MASK) == 0 ? NONE : new Shortcut(code);
    }

    static Shortcut of(int stateMask, int keyCode) {
        int key =
                switch (keyCode) {
                    case SWT.KEYPAD_CR -> SWT.CR;
                    case SWT.KEYPAD_ADD, '+' -> '=';
                    case SWT.KEYPAD_SUBTRACT -> '-';
                    default -> keyCode & SWT.KEY_MASK;
                };
        return key == 0 ? NONE : new Shortcut((stateMask & SWT.MODIFIER_MASK) | key);
    }

    /** Whether it could be given to an action without taking a key that types or moves the caret. */
    boolean isAssignable() {
        int key = code & SWT.KEY_MASK;
        return parse(stored()).equals(this)
                && ((code & (SWT.MOD1 | SWT.CTRL | SWT.ALT)) != 0 || (key >= SWT.F1 && key <= SWT.F12));
    }

    /** What {@link #parse} reads. */
    String stored() {
        List<String> parts = new ArrayList<>();
        for (int bit :
                IntStream.of(SWT.MOD1, SWT.CTRL, SWT.ALT, SWT.SHIFT).distinct().toArray()) {
            if ((code & bit) != 0) {
                parts.add(name(bit));
            }
        }
        parts.add(name(code & SWT.KEY_MASK));
        return equals(NONE) ? "" : String.join("+", parts);
    }

    /** As the keyboard is labelled. */
    String shown() {
        return stored().replace("Mod", SWT.MOD1 == SWT.COMMAND ? "Cmd" : "Ctrl")
                .replace("Comma", ",")
                .replace("Period", ".")
                .replace("Slash", "/")
                .replace("Plus", "=")
                .replace("Minus", "-");
    }

    private static String name(int key) {
        return NAMES.entrySet().stream()
                .filter(entry -> entry.getValue() == key)
                .map(Map.Entry::getKey)
                .findFirst()
                .orElse(key > Character.MAX_VALUE ? "Unknown" : String.valueOf(Character.toUpperCase((char) key)));
    }
}

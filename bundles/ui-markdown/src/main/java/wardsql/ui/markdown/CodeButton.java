package wardsql.ui.markdown;

import java.util.function.Consumer;
import wardsql.ui.Icon;

/** A button above each block of code, which is given that block's text. */
public record CodeButton(Icon icon, String text, String tooltip, Consumer<String> use) {}

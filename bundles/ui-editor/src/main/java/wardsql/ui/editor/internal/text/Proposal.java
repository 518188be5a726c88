package wardsql.ui.editor.internal.text;

import wardsql.ui.Icon;

/**
 * A text that can take the place of the word being typed.
 *
 * @param name what that word is matched against
 */
public record Proposal(String name, String text, String detail, Icon icon) {}

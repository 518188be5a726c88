package wardsql.ui;

/** What has happened to the window's tabs. */
public sealed interface PageEvent {
    /** Another page may be in front, or one may have another title or connection. */
    record Changed() implements PageEvent {}

    /** The user has closed a tab, as opposed to the window. */
    record Closed(Page page) implements PageEvent {}

    /** An agent has put {@code text} in place of a part of {@code before}, the whole of a {@link SharedTab}'s text. */
    record Edited(Page page, String agent, String before, int start, int end, String text) implements PageEvent {}
}

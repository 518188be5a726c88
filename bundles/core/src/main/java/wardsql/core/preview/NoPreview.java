package wardsql.core.preview;

/** A preview could mislead. The message tells the owner why. */
final class NoPreview extends RuntimeException {
    private static final long serialVersionUID = 1L;

    NoPreview(String why) {
        super(why, null, false, false);
    }

    static NoPreview ofForm() {
        return new NoPreview("Only a plain UPDATE, DELETE or INSERT on one table has one.");
    }
}

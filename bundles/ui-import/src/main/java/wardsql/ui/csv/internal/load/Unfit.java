package wardsql.ui.csv.internal.load;

/** Why a value cannot go into its column. The message goes on from the value, as in "is not a number". */
final class Unfit extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Unfit(String predicate) {
        super(predicate, null, false, false);
    }
}

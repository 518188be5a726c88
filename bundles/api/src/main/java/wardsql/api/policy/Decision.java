package wardsql.api.policy;

/** The answer of a {@link Policy}. */
public sealed interface Decision {
    Decision ALLOW = new Allow();
    Decision ASK = new Ask();

    /** The request may run. */
    record Allow() implements Decision {}

    /** A write may run once the owner has approved it. Any other request is refused. */
    record Ask() implements Decision {}

    /** The request may not run. The reason says why, and what to do instead. */
    record Refuse(String reason) implements Decision {}
}

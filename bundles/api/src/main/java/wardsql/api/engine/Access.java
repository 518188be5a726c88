package wardsql.api.engine;

/** Whom a {@link WriteSession} is for. */
public enum Access {
    /** It may keep settings, and reach whatever the login can. */
    OWNER,
    /** The same under a read-only profile: where it can, the database refuses writes itself. */
    OWNER_READING,
    /** It may go on to serve another agent, and is confined as that engine's reads are. */
    AGENT
}

package wardsql.api;

/** What policy and tools may know of a saved connection: nothing of its address or login. */
public record SharedConnection(String name, String engine, Level level, Profile profile) {}

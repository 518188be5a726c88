package wardsql.api.catalog;

/** One object needs another. */
public record Dependency(ObjectId user, ObjectId used) {}

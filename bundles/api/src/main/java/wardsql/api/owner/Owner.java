package wardsql.api.owner;

/** The owner's consent. A service of the core. */
public interface Owner {
    /**
     * Returns if the owner consents, and otherwise fails with {@code denied}.
     *
     * @param change what would be done, such as {@code remove the connection shop}
     */
    void require(Requester requester, String change);
}

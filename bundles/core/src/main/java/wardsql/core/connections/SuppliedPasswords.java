package wardsql.core.connections;

import java.util.Optional;
import wardsql.api.Failure;
import wardsql.api.Variables;
import wardsql.api.owner.PasswordSource;
import wardsql.api.owner.SavedConnection;

/** Takes a password for a connection whose own has failed. */
record SuppliedPasswords(ConnectionStore store, Passwords passwords) {
    /** Returns whether it was saved. */
    boolean supply(SavedConnection connection, String password) {
        store.open(connection, Optional.of(password)).close();
        PasswordSource source = connection.password();
        Optional<PasswordSource> kept = isSpent(source)
                ? passwords.keepUnasked(connection.name(), password, source.kind() == PasswordSource.Kind.STORED)
                : Optional.empty();
        if (kept.isEmpty()) {
            store.lend(connection, password);
            return false;
        }
        try {
            store.replace(connection.name(), connection, connection.withPassword(kept.get()));
        } catch (Failure e) {
            passwords.discard(kept.get());
            throw e;
        }
        passwords.discard(source);
        return true;
    }

    /** A variable, command or file may work for others, and a locked keychain may open again. */
    private boolean isSpent(PasswordSource source) {
        return switch (source.kind()) {
            case NONE, STORED -> true;
            case VARIABLE, COMMAND, FILE -> false;
            case KEYCHAIN -> {
                try {
                    yield passwords.find(source, Variables.NONE).isPresent();
                } catch (Failure e) {
                    yield false;
                }
            }
        };
    }
}

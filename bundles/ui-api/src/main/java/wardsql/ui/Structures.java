package wardsql.ui;

import wardsql.api.catalog.ObjectId;
import wardsql.api.owner.SavedConnection;

/** The service that shows the columns, keys and DDL of objects. */
public interface Structures {
    /** A page that is yet to be opened. */
    Page of(SavedConnection connection, ObjectId object);
}

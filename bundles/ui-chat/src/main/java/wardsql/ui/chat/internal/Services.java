package wardsql.ui.chat.internal;

import java.util.Optional;
import java.util.function.Supplier;
import wardsql.api.agent.Toolbox;
import wardsql.api.chat.Chats;
import wardsql.api.owner.Connections;
import wardsql.api.owner.Databases;
import wardsql.ui.Editors;

/** What the sidebar works with. Getting the chats may block. */
record Services(
        Supplier<Chats> chats,
        Connections connections,
        Databases databases,
        Toolbox toolbox,
        Supplier<Optional<Editors>> editors) {}

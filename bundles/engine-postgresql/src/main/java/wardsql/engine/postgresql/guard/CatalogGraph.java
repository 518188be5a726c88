package wardsql.engine.postgresql.guard;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import wardsql.api.engine.Effect;
import wardsql.engine.postgresql.wire.Parameter;
import wardsql.engine.postgresql.wire.Request;
import wardsql.engine.postgresql.wire.Results;
import wardsql.engine.postgresql.wire.Wire;

/** The part of the catalog that statements have reached so far, loaded on demand, one round trip per level. */
final class CatalogGraph {
    private static final int MOST_ENTRIES = 20_000;

    private final Wire wire;
    private final Map<Link, Node> nodes = new HashMap<>();
    private final Map<Long, String> typeNames = new HashMap<>();
    private List<String> state = List.of();

    CatalogGraph(Wire wire) {
        this.wire = wire;
    }

    /** Forgets what may be out of date, and returns whether that was all. The state starts with the search path. */
    boolean moveTo(List<String> newState) {
        boolean outdated = !newState.equals(state) || nodes.size() > MOST_ENTRIES;
        if (outdated) {
            nodes.clear();
            typeNames.clear();
            state = newState;
        }
        // A reload of the server's configuration changes settings without a transaction.
        nodes.remove(Link.Implied.SETTINGS);
        return outdated;
    }

    Optional<String> typeName(long oid) {
        return Optional.ofNullable(typeNames.get(oid));
    }

    /** The node of a link that has been loaded. */
    Node node(Link link) {
        return requireNonNull(nodes.get(link));
    }

    void load(Collection<Link> links) {
        Load load = null;
        for (Link link : links) {
            if (!nodes.containsKey(link)) {
                load = load == null ? new Load() : load;
                load.want(link);
            }
        }
        if (load != null) {
            load.run();
            nodes.putAll(load.loaded);
        }
    }

    /** One level's queries. Its nodes are kept only if all of them succeed. */
    private final class Load {
        private final Map<Link, Node> loaded = new HashMap<>();
        private final Map<String, List<Link.Name>> names = new HashMap<>();
        private final Map<String, Set<Long>> oidsByQuery = new HashMap<>();
        private final List<Consumer<Results.Row>> readers = new ArrayList<>();
        private final Set<Long> withParts = new HashSet<>();
        private Request request = new Request().asSystem();

        void want(Link link) {
            // An object that has just been dropped keeps this empty node.
            Node node = new Node("");
            loaded.put(link, node);
            if (link instanceof Link.Name name) {
                names.computeIfAbsent(name.name(), unused -> new ArrayList<>()).add(name);
            } else if (link instanceof Link.Id id) {
                oidsByQuery
                        .computeIfAbsent(queryFor(id.kind()), unused -> new HashSet<>())
                        .add(id.oid());
            } else if (link == Link.Implied.SETTINGS) {
                ask(Facts.SETTINGS, row -> node.findings().add(Effect.Kind.CREDENTIALS, "the setting " + row.text(0)));
            } else if (link == Link.Implied.STATISTICS) {
                ask(
                        Facts.STATISTICS,
                        row -> node.findings().add(Effect.Kind.CREDENTIALS, "a column of sampled values"));
            } else {
                ask(Facts.CASTS_AND_OPERATORS, row -> node.findings().link(Link.Kind.valueOf(row.text(0)), row.oid(1)));
            }
        }

        private String queryFor(Link.Kind kind) {
            return switch (kind) {
                case RELATION -> Facts.RELATIONS;
                case FUNCTION, PLANNED_CALL -> Facts.FUNCTIONS;
                case OPERATOR -> Facts.OPERATORS;
                case TYPE, ORDERING, UNNAMED_USES -> Facts.TYPES;
            };
        }

        void run() {
            if (!names.isEmpty()) {
                ask(Facts.NAMES, this::candidate, Parameter.array(names.keySet()), state.get(0));
            }
            askByOid(Facts.RELATIONS, this::relation);
            askByOid(Facts.TYPES, this::type);
            askByOid(Facts.FUNCTIONS, row -> {
                put(Link.Kind.FUNCTION, row, Facts.function(row));
                put(Link.Kind.PLANNED_CALL, row, Facts.plannedCall(row));
            });
            askByOid(Facts.OPERATORS, row -> put(Link.Kind.OPERATOR, row, Facts.operator(row)));
            exchange();
            if (!withParts.isEmpty()) {
                ask(Facts.RELATION_PARTS, this::relationPart, Parameter.array(withParts));
                exchange();
            }
        }

        private void candidate(Results.Row row) {
            Link.Kind kind = Link.Kind.valueOf(row.text(1));
            for (Link.Name name : names.getOrDefault(row.text(0), List.of())) {
                boolean inScope = name.scope().equals(Link.ANYWHERE)
                        || (name.scope().equals(Link.ON_PATH)
                                ? row.isTrue(4)
                                : name.scope().equals(row.text(3)));
                boolean fits =
                        switch (name.use()) {
                            case OBJECT -> kind == Link.Kind.RELATION || kind == Link.Kind.TYPE;
                            case CALL -> kind == Link.Kind.FUNCTION;
                            case FIELD -> kind == Link.Kind.TYPE || (kind == Link.Kind.FUNCTION && row.isTrue(5));
                            case OPERATOR -> kind == Link.Kind.OPERATOR;
                        };
                if (inScope && fits) {
                    requireNonNull(loaded.get(name)).findings().link(kind, row.oid(2));
                }
            }
        }

        private void relation(Results.Row row) {
            put(Link.Kind.RELATION, row, Facts.relation(row));
            if (row.isTrue(5) && !BuiltIns.includes(row.oid(0))) {
                withParts.add(row.oid(0));
            }
        }

        private void relationPart(Results.Row row) {
            Facts.addPart(
                    row,
                    requireNonNull(loaded.get(new Link.Id(Link.Kind.RELATION, row.oid(0))))
                            .findings());
        }

        private void type(Results.Row row) {
            put(Link.Kind.TYPE, row, Facts.type(row));
            put(Link.Kind.ORDERING, row, Facts.ordering(row));
            put(Link.Kind.UNNAMED_USES, row, Facts.unnamedUses(row));
            typeNames.put(row.oid(0), row.text(1));
            typeNames.put(row.oid(3), "_" + row.text(1));
        }

        private void put(Link.Kind kind, Results.Row row, Node node) {
            loaded.put(new Link.Id(kind, row.oid(0)), node);
        }

        private void askByOid(String query, Consumer<Results.Row> reader) {
            Set<Long> oids = oidsByQuery.get(query);
            if (oids != null) {
                ask(query, reader, Parameter.array(oids));
            }
        }

        private void ask(String query, Consumer<Results.Row> reader, String... parameters) {
            request.execute(query, parameters);
            readers.add(reader);
        }

        private void exchange() {
            Results results = wire.exchange(request.undo());
            for (int i = 0; i < readers.size(); i++) {
                results.rows(i).forEach(readers.get(i));
            }
            readers.clear();
            request = new Request().asSystem();
        }
    }
}

package wardsql.engine.postgresql.guard;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import wardsql.api.engine.Effect;

/**
 * What the functions and catalogs that ship with PostgreSQL do, checked against versions 15 and 18. The server's own
 * labels are trusted for its own functions: one that is not volatile is a read, but for those named here, and one that
 * is volatile is a read only if it is named here.
 */
final class BuiltIns {
    private static final long FIRST_USER_OID = 16384;

    private static final Pattern VOLATILE_READS = Pattern.compile(String.join(
            "|",
            "random(_normal)?|gen_random_uuid|uuidv[47]|array_(sample|shuffle)|bernoulli|system",
            "clock_timestamp|timeofday|pg_sleep(_for|_until)?|current_query|currval|lastval|lo_get|ts_rewrite",
            "pg_sequence_last_value|pg_get_sequence_data|pg_partition_(tree|ancestors)|pg_jit_available|pg_current_logfile",
            "pg_(database|tablespace|table|indexes|relation|total_relation)_size",
            "pg_(database_)?collation_actual_version|pg_control_(checkpoint|init|recovery|system)",
            "pg_lock_status|pg_(safe_snapshot_)?blocking_pids|pg_prepared_xact|pg_notification_queue_usage",
            "pg_current_wal_(flush_|insert_)?lsn|pg_last_wal_(receive|replay)_lsn|pg_last_xact_replay_timestamp",
            "pg_is_in_recovery|pg_is_wal_replay_paused|pg_show_replication_origin_status",
            "pg_get_(wal_replay_pause_state|wal_resource_managers|wal_summarizer_state|wait_events|multixact_members)",
            "pg_get_(aios|backend_memory_contexts|loaded_modules|shmem_allocations)",
            "pg_last_committed_xact|pg_xact_commit_timestamp(_origin)?|pg_xact_status|txid_status",
            "pg_stat_get_\\w+|pg_stat_have_stats"));

    /** In order: the first pattern that matches says what a function does, whatever its label. */
    private static final List<Map.Entry<Pattern, Effect.Kind>> EFFECTS = List.of(
            effect(Effect.Kind.SEQUENCE, "nextval|setval"),
            effect(Effect.Kind.LOCK, "pg_(try_)?advisory_\\w+"),
            effect(Effect.Kind.SESSION, "set_config|setseed|pg_export_snapshot|isn_weak"),
            effect(Effect.Kind.OUTSIDE, "pg_read_\\w*file\\w*|pg_ls_\\w+|pg_stat_file|lo_(import|export)|dblink\\w*"),
            effect(Effect.Kind.WRITE, "lo_(creat|create|from_bytea|put|truncate\\d*|unlink)|lowrite"),
            effect(Effect.Kind.TABLE_DATA, "pg_stat_get_backend_activity"),
            effect(Effect.Kind.CREDENTIALS, "pg_hba_file_rules|pg_show_all_file_settings"),
            effect(
                    Effect.Kind.DYNAMIC_SQL,
                    "(query|cursor|table|schema|database)_to_xml\\w*|ts_stat|crosstab\\d?|connectby"),
            effect(
                    Effect.Kind.SERVER,
                    "pg_(notify|cancel_backend|terminate_backend|reload_conf|switch_wal|promote)"
                            + "|pg_stat_reset\\w*|pg_(create|drop|copy)_\\w+|txid_current|pg_current_xact_id"),
            // These take a type by its name or OID, and run the checks of its domains.
            effect(Effect.Kind.UNKNOWN, "(domain|array|record|range|multirange)_in|pg_input_(is_valid|error_info)"));

    /** The functions in C that are reads although they are not immutable, by extension. */
    private static final Map<String, Pattern> EXTENSION_READS = Map.ofEntries(
            extension("hstore", "populate_record|hstore\\w*"),
            extension("intarray", "_int_\\w+sel"),
            extension("ltree", "ltreeparentsel"),
            extension("pg_buffercache", "pg_buffercache_(pages|summary|usage_counts)"),
            extension("pg_freespacemap", "pg_freespace"),
            extension("pg_visibility", "pg_(visibility|check)\\w*"),
            extension("pgrowlocks", "pgrowlocks"),
            extension("tablefunc", "normal_rand"),
            extension("intagg", "int_\\w+"),
            extension("pg_stat_statements", "pg_stat_statements(_info)?"),
            extension("pg_trgm", "(?!set_limit)\\w+"),
            extension("pgcrypto", "\\w+"),
            extension("pgstattuple", "pgstat\\w+|pg_relpages"),
            extension("sslinfo", "ssl_\\w+"),
            extension("tsm_system_rows", "system_rows"),
            extension("tsm_system_time", "system_time"),
            extension("unaccent", "unaccent"),
            extension("uuid-ossp", "uuid_\\w+"));

    private static final Set<String> CREDENTIAL_CATALOGS = Set.of(
            "pg_authid",
            "pg_shadow",
            "pg_user_mapping",
            "pg_user_mappings",
            "pg_subscription",
            "pg_hba_file_rules",
            "pg_file_settings",
            "user_mapping_options",
            "_pg_user_mappings");

    private BuiltIns() {}

    /** Whether initdb made the object. */
    static boolean includes(long oid) {
        return oid < FIRST_USER_OID;
    }

    static void judgeFunction(String name, boolean isVolatile, int arguments, Findings findings) {
        // The two-argument form of ts_rewrite runs its second argument as a query.
        Optional<Effect.Kind> effect =
                name.equals("ts_rewrite") && arguments == 2 ? Optional.of(Effect.Kind.DYNAMIC_SQL) : knownEffect(name);
        if (effect.isPresent() || (isVolatile && !VOLATILE_READS.matcher(name).matches())) {
            findings.add(effect.orElse(Effect.Kind.UNKNOWN), name + "()");
        } else if (name.equals("pg_show_all_settings")) {
            findings.links().add(Link.Implied.SETTINGS);
        }
    }

    /** Compiled code cannot be read. An extension's maker is believed when it labels a function immutable. */
    static Optional<Effect.Kind> compiledEffect(String name, String extension, boolean isImmutable) {
        Pattern reads = EXTENSION_READS.get(extension);
        if ((!extension.isEmpty() && isImmutable && knownEffect(name).isEmpty())
                || (reads != null && reads.matcher(name).matches())) {
            return Optional.empty();
        }
        return knownEffect(name).or(() -> Optional.of(Effect.Kind.UNKNOWN));
    }

    static void judgeRelation(String name, Findings findings) {
        if (CREDENTIAL_CATALOGS.contains(name)) {
            findings.add(Effect.Kind.CREDENTIALS, name);
        } else if (name.equals("pg_settings")) {
            findings.links().add(Link.Implied.SETTINGS);
        } else if (name.equals("pg_stats") || name.equals("pg_statistic")) {
            findings.links().add(Link.Implied.STATISTICS);
        }
    }

    private static Optional<Effect.Kind> knownEffect(String function) {
        return EFFECTS.stream()
                .filter(effect -> effect.getKey().matcher(function).matches())
                .map(Map.Entry::getValue)
                .findFirst();
    }

    private static Map.Entry<Pattern, Effect.Kind> effect(Effect.Kind kind, String names) {
        return Map.entry(Pattern.compile(names), kind);
    }

    private static Map.Entry<String, Pattern> extension(String name, String functions) {
        return Map.entry(name, Pattern.compile(functions));
    }
}

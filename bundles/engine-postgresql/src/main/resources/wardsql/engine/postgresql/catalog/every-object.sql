-- The server computes only the columns that a query uses, and only the branches of the scope's kinds.
SELECT n.nspname, c.relname AS name,
  CASE c.relkind WHEN 'v' THEN 'view' WHEN 'm' THEN 'materialized_view' WHEN 'f' THEN 'foreign_table' WHEN 'S' THEN 'sequence'
    ELSE 'table' END AS kind,
  '' AS signature, 'pg_class'::regclass::oid AS classid, c.oid,
  CASE WHEN c.relispartition THEN (SELECT inhparent FROM pg_inherits WHERE inhrelid = c.oid)
    WHEN c.relkind = 'S' THEN (SELECT refobjid FROM pg_depend WHERE classid = c.tableoid AND objid = c.oid AND deptype = 'a' AND refobjsubid > 0)
  END AS parent,
  CASE WHEN c.relkind NOT IN ('r', 'm', 'f') THEN NULL WHEN c.reltuples > 0 THEN c.reltuples::int8
    WHEN c.reltuples = 0 OR pg_stat_get_live_tuples(c.oid) > 0 THEN pg_stat_get_live_tuples(c.oid) END AS estimate,
  concat_ws(' ', CASE WHEN c.relispartition THEN pg_get_expr(c.relpartbound, 0) END,
    CASE WHEN c.relrowsecurity THEN 'ROW LEVEL SECURITY' END,
    CASE WHEN NOT c.relispartition THEN (SELECT 'INHERITS (' || string_agg(inhparent::regclass::text, ', ') || ')' FROM pg_inherits WHERE inhrelid = c.oid) END,
    CASE WHEN c.relkind = 'S' THEN (SELECT format('%s, start %s, increment %s', seqtypid::regtype, seqstart, seqincrement) FROM pg_sequence WHERE seqrelid = c.oid)
      WHEN c.relkind = 'p' THEN 'PARTITION BY ' || pg_get_partkeydef(c.oid)
      WHEN c.relkind = 'm' AND NOT c.relispopulated THEN 'not populated'
      WHEN c.relkind = 'f' THEN (
        SELECT concat_ws(' ', 'SERVER', quote_ident(srvname), '(' || fdwname || ')', (
          SELECT string_agg(option, ' ') FROM unnest(srvoptions || ftoptions) option WHERE option ~ '^(dbname|database|schema(_name)?|table(_name)?|filename|format)=[^=]*$'))
        FROM pg_foreign_table JOIN pg_foreign_server s ON s.oid = ftserver JOIN pg_foreign_data_wrapper w ON w.oid = srvfdw WHERE ftrelid = c.oid)
    END) AS detail
FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace
WHERE ($5 = '{}' OR $5 && '{table,view,materialized_view,foreign_table,sequence}') AND c.relkind IN ('r', 'p', 'v', 'm', 'f', 'S')
  AND ($5 = '{}' OR 'table' = ANY ($5) OR c.relkind NOT IN ('r', 'p'))
  AND (c.relkind <> 'S' OR NOT EXISTS (SELECT FROM pg_depend WHERE classid = c.tableoid AND objid = c.oid AND deptype = 'i'))
UNION ALL
SELECT n.nspname, p.proname, 'routine', '(' || oidvectortypes(p.proargtypes) || ')', 'pg_proc'::regclass::oid, p.oid, NULL, NULL,
  concat(CASE p.prokind WHEN 'p' THEN 'procedure' WHEN 'a' THEN 'aggregate' ELSE 'function' END,
    '(', pg_get_function_arguments(p.oid), ')', ' RETURNS ' || pg_get_function_result(p.oid))
FROM pg_proc p JOIN pg_namespace n ON n.oid = p.pronamespace
WHERE ($5 = '{}' OR 'routine' = ANY ($5))
  AND NOT EXISTS (SELECT FROM pg_depend WHERE classid = p.tableoid AND objid = p.oid AND deptype = 'i' OFFSET 0)
UNION ALL
-- A partition's copy of a trigger is part of the original.
SELECT n.nspname, t.tgname, 'trigger', ' ON ' || quote_ident(c.relname), 'pg_trigger'::regclass::oid, t.oid, t.tgrelid, NULL,
  concat(substring(pg_get_triggerdef(t.oid) FROM ' ((?:BEFORE|AFTER|INSTEAD OF) .*)'), CASE WHEN t.tgenabled = 'D' THEN ', disabled' END)
FROM pg_trigger t JOIN pg_class c ON c.oid = t.tgrelid JOIN pg_namespace n ON n.oid = c.relnamespace
WHERE ($5 = '{}' OR 'trigger' = ANY ($5)) AND NOT t.tgisinternal
  AND NOT EXISTS (SELECT FROM pg_depend WHERE classid = t.tableoid AND objid = t.oid AND deptype = 'P' OFFSET 0)
UNION ALL
SELECT n.nspname, t.typname, CASE t.typtype WHEN 'e' THEN 'enum' WHEN 'd' THEN 'domain' ELSE 'type' END, '', 'pg_type'::regclass::oid, t.oid, NULL, NULL,
  CASE t.typtype
    WHEN 'e' THEN (SELECT string_agg(quote_literal(enumlabel), ', ' ORDER BY enumsortorder) FROM pg_enum WHERE enumtypid = t.oid)
    WHEN 'd' THEN concat_ws(' ', format_type(t.typbasetype, t.typtypmod), CASE WHEN t.typnotnull THEN 'NOT NULL' END,
      (SELECT string_agg(pg_get_constraintdef(oid, true), ' ') FROM pg_constraint WHERE contypid = t.oid AND contype = 'c'))
    WHEN 'r' THEN (SELECT 'range of ' || format_type(rngsubtype, NULL) FROM pg_range WHERE rngtypid = t.oid)
    ELSE (SELECT string_agg(quote_ident(attname) || ' ' || format_type(atttypid, atttypmod), ', ' ORDER BY attnum)
      FROM pg_attribute WHERE attrelid = t.typrelid AND NOT attisdropped)
  END
FROM pg_type t JOIN pg_namespace n ON n.oid = t.typnamespace
WHERE ($5 = '{}' OR $5 && '{enum,domain,type}')
  AND (t.typtype IN ('e', 'd', 'r') OR ($5 = '{}' OR 'type' = ANY ($5)) AND EXISTS (SELECT FROM pg_class WHERE oid = t.typrelid AND relkind = 'c'))

-- As in a dump, a partition is made as a table and then attached, and so are its indexes. Columns that older servers
-- lack are read through JSON.
WITH r AS (
  SELECT o.nspname, o.name, o.kind, o.signature, o.parent, c.*, c.oid::regclass::text AS q, upper(replace(o.kind, '_', ' ')) AS word,
    (SELECT E'\nWITH (' || string_agg(format('%s=%L', option_name, option_value), ', ') || ')' FROM pg_options_to_table(reloptions)) AS options
  FROM ({objects}) o JOIN pg_class c ON c.oid = o.oid AND o.classid = 'pg_class'::regclass)
SELECT nspname, name, kind, signature, phase, sql FROM r, LATERAL (
  SELECT 1, 'CREATE', concat('CREATE ', CASE relpersistence WHEN 'u' THEN 'UNLOGGED ' END, word, ' ', q, E' (\n  ',
    concat_ws(E',\n  ',
      (SELECT string_agg(concat_ws(' ', quote_ident(attname), format_type(atttypid, atttypmod),
          (SELECT 'OPTIONS (' || string_agg(format('%I %L', option_name, option_value), ', ') || ')' FROM pg_options_to_table(attfdwoptions)),
          (SELECT 'COLLATE ' || collnamespace::regnamespace || '.' || quote_ident(collname) FROM pg_collation WHERE oid = attcollation AND oid <> t.typcollation),
          CASE attgenerated WHEN '' THEN CASE WHEN f.oid NOT IN ({late-defaults}) THEN 'DEFAULT ' || pg_get_expr(adbin, adrelid) END
            ELSE 'GENERATED ALWAYS AS (' || pg_get_expr(adbin, adrelid) || CASE attgenerated WHEN 's' THEN ') STORED' ELSE ') VIRTUAL' END END,
          (SELECT format('GENERATED %s AS IDENTITY (SEQUENCE NAME %s START %s INCREMENT %s MINVALUE %s MAXVALUE %s CACHE %s%s)',
              CASE attidentity WHEN 'a' THEN 'ALWAYS' ELSE 'BY DEFAULT' END, seqrelid::regclass, seqstart, seqincrement, seqmin, seqmax, seqcache, CASE WHEN seqcycle THEN ' CYCLE' END)
            FROM pg_depend JOIN pg_sequence ON seqrelid = objid
            WHERE attidentity <> '' AND refclassid = 'pg_class'::regclass AND refobjid = r.oid AND refobjsubid = attnum AND classid = refclassid AND deptype = 'i'),
          (SELECT 'CONSTRAINT ' || quote_ident(conname) FROM pg_constraint
            WHERE conrelid = r.oid AND contype = 'n' AND conkey[1] = attnum AND conname <> relname || '_' || attname || '_not_null'),
          CASE WHEN attnotnull THEN 'NOT NULL' END), E',\n  ' ORDER BY attnum)
        FROM pg_attribute JOIN pg_type t ON t.oid = atttypid LEFT JOIN pg_attrdef f ON adrelid = attrelid AND adnum = attnum
        WHERE attrelid = r.oid AND attnum > 0 AND NOT attisdropped AND (attislocal OR relispartition)),
      (SELECT string_agg(format('CONSTRAINT %I %s', conname, pg_get_constraintdef(oid)), E',\n  ' ORDER BY contype DESC, conname) FROM pg_constraint
        WHERE conrelid = r.oid AND contype IN ('p', 'u', 'c', 'x') AND convalidated AND (conislocal OR relispartition))),
    E'\n)',
    (SELECT ' INHERITS (' || string_agg(inhparent::regclass::text, ', ' ORDER BY inhseqno) || ')' FROM pg_inherits WHERE inhrelid = r.oid AND NOT relispartition),
    CASE relkind WHEN 'p' THEN ' PARTITION BY ' || pg_get_partkeydef(r.oid) END, options,
    (SELECT concat(' SERVER ', quote_ident(srvname), (
        SELECT ' OPTIONS (' || string_agg(format('%I %L', option_name,
          CASE WHEN option_name ~* 'pass|secret|token|key|program|conn|dsn|ur[il]' THEN '***' ELSE option_value END), ', ') || ')' FROM pg_options_to_table(ftoptions)))
      FROM pg_foreign_table JOIN pg_foreign_server s ON s.oid = ftserver WHERE ftrelid = r.oid))
  WHERE relkind IN ('r', 'p', 'f')
  UNION ALL
  SELECT 1, 'CREATE', concat('CREATE ', word, ' ', q, options, E' AS\n', rtrim(pg_get_viewdef(r.oid), ';'), CASE relkind WHEN 'm' THEN E'\nWITH NO DATA' END)
  WHERE relkind IN ('v', 'm')
  UNION ALL
  SELECT 1, 'CREATE', concat_ws(' ', 'CREATE', CASE relpersistence WHEN 'u' THEN 'UNLOGGED' END, 'SEQUENCE', q, 'AS ' || NULLIF(format_type(seqtypid, NULL), 'bigint'),
    'START', seqstart, 'INCREMENT', seqincrement, 'MINVALUE', seqmin, 'MAXVALUE', seqmax, 'CACHE', seqcache, CASE WHEN seqcycle THEN 'CYCLE' END)
  FROM pg_sequence WHERE seqrelid = r.oid
  UNION ALL
  SELECT 2, 'COMPLETE', format('ALTER SEQUENCE %s OWNED BY %s.%I', q, attrelid::regclass, attname)
  FROM pg_depend JOIN pg_attribute ON attrelid = refobjid AND attnum = refobjsubid
  WHERE relkind = 'S' AND classid = 'pg_class'::regclass AND objid = r.oid AND deptype = 'a'
  UNION ALL
  SELECT 2, 'COMPLETE', format('ALTER TABLE ONLY %s ALTER COLUMN %I %s', q, attname, change)
  FROM pg_attribute JOIN pg_type t ON t.oid = atttypid LEFT JOIN pg_attrdef f ON adrelid = attrelid AND adnum = attnum, unnest(ARRAY[
    CASE WHEN attnotnull AND NOT (attislocal OR relispartition)
      AND NOT EXISTS (SELECT FROM pg_inherits JOIN pg_attribute p ON p.attrelid = inhparent WHERE inhrelid = r.oid AND p.attname = pg_attribute.attname AND p.attnotnull) THEN 'SET NOT NULL' END,
    CASE WHEN (relkind = 'v' OR NOT (attislocal OR relispartition) OR f.oid IN ({late-defaults})) AND attgenerated = '' THEN 'SET DEFAULT ' || pg_get_expr(adbin, adrelid) END,
    CASE WHEN attstattarget >= 0 THEN 'SET STATISTICS ' || attstattarget END,
    CASE WHEN attstorage <> typstorage THEN 'SET STORAGE ' || CASE attstorage WHEN 'p' THEN 'PLAIN' WHEN 'e' THEN 'EXTERNAL' WHEN 'm' THEN 'MAIN' ELSE 'EXTENDED' END END]) change
  WHERE attrelid = r.oid AND attnum > 0 AND NOT attisdropped AND change IS NOT NULL
  UNION ALL
  SELECT 3, 'COMPLETE', pg_get_indexdef(indexrelid) FROM pg_index
  WHERE indrelid = r.oid AND NOT EXISTS (SELECT FROM pg_constraint WHERE conrelid = r.oid AND conindid = indexrelid AND contype <> 'f')
  UNION ALL
  SELECT 4, 'COMPLETE', format('ALTER TABLE %s %s', q, change) FROM unnest(ARRAY[
    'OF ' || NULLIF(reloftype, 0)::regtype, CASE WHEN relrowsecurity THEN 'ENABLE ROW LEVEL SECURITY' END, CASE WHEN relforcerowsecurity THEN 'FORCE ROW LEVEL SECURITY' END,
    CASE WHEN relkind IN ('r', 'p') THEN 'REPLICA IDENTITY ' || CASE relreplident WHEN 'f' THEN 'FULL' WHEN 'n' THEN 'NOTHING'
      WHEN 'i' THEN (SELECT 'USING INDEX ' || quote_ident(i.relname) FROM pg_index JOIN pg_class i ON i.oid = indexrelid WHERE indrelid = r.oid AND indisreplident) END END,
    (SELECT 'CLUSTER ON ' || quote_ident(i.relname) FROM pg_index JOIN pg_class i ON i.oid = indexrelid WHERE indrelid = r.oid AND indisclustered)]) change
  WHERE change IS NOT NULL
  UNION ALL
  SELECT 4, 'COMPLETE', concat_ws(' ', format('CREATE POLICY %I ON %s', polname, q), CASE WHEN NOT polpermissive THEN 'AS RESTRICTIVE' END,
    'FOR ' || CASE polcmd WHEN 'r' THEN 'SELECT' WHEN 'a' THEN 'INSERT' WHEN 'w' THEN 'UPDATE' WHEN 'd' THEN 'DELETE' END,
    (SELECT 'TO ' || string_agg(role::regrole::text, ', ') FROM unnest(polroles) role WHERE role <> 0),
    'USING (' || pg_get_expr(polqual, polrelid) || ')', 'WITH CHECK (' || pg_get_expr(polwithcheck, polrelid) || ')')
  FROM pg_policy WHERE polrelid = r.oid
  UNION ALL
  SELECT 4, 'COMPLETE', pg_get_ruledef(oid) FROM pg_rewrite WHERE ev_class = r.oid AND ev_type <> '1'
  UNION ALL
  SELECT 4, 'COMPLETE', pg_get_statisticsobjdef(oid) FROM pg_statistic_ext WHERE stxrelid = r.oid
  UNION ALL
  -- Attaching a partition takes in those of its indexes and keys that match its parent's.
  SELECT 5, 'ATTACH', format('ALTER TABLE %s ATTACH PARTITION %s %s', parent::regclass, q, pg_get_expr(relpartbound, r.oid)) WHERE relispartition
  UNION ALL
  SELECT 6, 'LINK', format('ALTER TABLE %s ADD CONSTRAINT %I %s', q, conname, pg_get_constraintdef(oid)) FROM pg_constraint
  WHERE conrelid = r.oid AND conparentid = 0 AND conislocal AND (contype = 'f' OR contype = 'c' AND NOT convalidated)
  UNION ALL
  SELECT 7, 'LINK', format('COMMENT ON %s IS %L', part.what, description) FROM (
      SELECT word || ' ' || q, 'pg_class'::regclass, r.oid, 0
      UNION ALL SELECT format('COLUMN %s.%I', q, attname), 'pg_class'::regclass, r.oid, attnum FROM pg_attribute WHERE attrelid = r.oid AND attnum > 0
      UNION ALL SELECT 'INDEX ' || indexrelid::regclass, 'pg_class'::regclass, indexrelid, 0 FROM pg_index WHERE indrelid = r.oid
      UNION ALL SELECT format('CONSTRAINT %I ON %s', conname, q), tableoid, oid, 0 FROM pg_constraint WHERE conrelid = r.oid
      UNION ALL SELECT format('POLICY %I ON %s', polname, q), tableoid, oid, 0 FROM pg_policy WHERE polrelid = r.oid
    ) part (what, class, oid, subid) JOIN pg_description ON classoid = part.class AND objoid = part.oid AND objsubid = part.subid
) statement (place, phase, sql)
ORDER BY place, sql

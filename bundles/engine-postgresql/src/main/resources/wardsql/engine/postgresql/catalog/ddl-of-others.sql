WITH r AS (SELECT nspname, name, kind, signature, classid, oid, format('%I.%I', nspname, name) AS q FROM ({objects}) o WHERE classid <> 'pg_class'::regclass)
SELECT nspname, name, kind, signature, phase, sql FROM r, LATERAL (
  -- A body is not checked, since it may use what is created later.
  SELECT 0, 'SETTING', 'SET check_function_bodies = false' WHERE kind = 'routine'
  UNION ALL
  SELECT 1, 'CREATE', pg_get_functiondef(oid) FROM pg_proc WHERE kind = 'routine' AND oid = r.oid AND prokind <> 'a'
  UNION ALL
  SELECT 1, 'CREATE', format('CREATE AGGREGATE %s(%s) (%s)', q, coalesce(NULLIF(pg_get_function_arguments(r.oid), ''), '*'), concat_ws(', ',
    'SFUNC = ' || aggtransfn, 'STYPE = ' || aggtranstype::regtype, 'SSPACE = ' || NULLIF(aggtransspace, 0), 'INITCOND = ' || quote_literal(agginitval),
    'FINALFUNC = ' || NULLIF(aggfinalfn, 0)::regproc, CASE WHEN aggfinalextra THEN 'FINALFUNC_EXTRA' END,
    'FINALFUNC_MODIFY = ' || CASE aggfinalmodify WHEN 's' THEN 'SHAREABLE' WHEN 'w' THEN 'READ_WRITE' ELSE CASE WHEN aggkind <> 'n' THEN 'READ_ONLY' END END,
    'COMBINEFUNC = ' || NULLIF(aggcombinefn, 0)::regproc, 'SERIALFUNC = ' || NULLIF(aggserialfn, 0)::regproc, 'DESERIALFUNC = ' || NULLIF(aggdeserialfn, 0)::regproc,
    'MSFUNC = ' || NULLIF(aggmtransfn, 0)::regproc, 'MINVFUNC = ' || NULLIF(aggminvtransfn, 0)::regproc, 'MSTYPE = ' || NULLIF(aggmtranstype, 0)::regtype,
    'MINITCOND = ' || quote_literal(aggminitval), 'MFINALFUNC = ' || NULLIF(aggmfinalfn, 0)::regproc, CASE WHEN aggmfinalextra THEN 'MFINALFUNC_EXTRA' END,
    (SELECT format('SORTOP = OPERATOR(%s.%s)', oprnamespace::regnamespace, oprname) FROM pg_operator WHERE oid = aggsortop),
    'PARALLEL = ' || CASE proparallel WHEN 's' THEN 'safe' WHEN 'r' THEN 'restricted' END, CASE aggkind WHEN 'h' THEN 'HYPOTHETICAL' END))
  FROM pg_aggregate JOIN pg_proc p ON p.oid = aggfnoid WHERE kind = 'routine' AND p.oid = r.oid
  UNION ALL
  SELECT 1, 'LINK', unnest(ARRAY[pg_get_triggerdef(oid), 'ALTER TABLE ' || tgrelid::regclass
    || CASE tgenabled WHEN 'D' THEN ' DISABLE' WHEN 'A' THEN ' ENABLE ALWAYS' WHEN 'R' THEN ' ENABLE REPLICA' END || ' TRIGGER ' || quote_ident(tgname)])
  FROM pg_trigger WHERE kind = 'trigger' AND oid = r.oid
  UNION ALL
  SELECT 1, 'CREATE', CASE typtype
    WHEN 'e' THEN format('CREATE TYPE %s AS ENUM (%s)', q, (SELECT string_agg(quote_literal(enumlabel), ', ' ORDER BY enumsortorder) FROM pg_enum WHERE enumtypid = t.oid))
    WHEN 'd' THEN concat_ws(' ', 'CREATE DOMAIN', q, 'AS', format_type(typbasetype, typtypmod),
      (SELECT 'COLLATE ' || collnamespace::regnamespace || '.' || quote_ident(collname) FROM pg_collation
        WHERE oid = t.typcollation AND oid <> (SELECT typcollation FROM pg_type WHERE oid = t.typbasetype)),
      'DEFAULT ' || pg_get_expr(typdefaultbin, 0), CASE WHEN typnotnull THEN 'NOT NULL' END,
      (SELECT string_agg(format('CONSTRAINT %I %s', conname, pg_get_constraintdef(oid)), ' ') FROM pg_constraint WHERE contypid = t.oid AND contype = 'c' AND convalidated))
    WHEN 'r' THEN (SELECT format('CREATE TYPE %s AS RANGE (%s)', q, concat_ws(', ', 'subtype = ' || rngsubtype::regtype, 'subtype_diff = ' || NULLIF(rngsubdiff, 0)::regproc,
        'multirange_type_name = ' || (to_jsonb(g) ->> 'rngmultitypid')::oid::regtype)) FROM pg_range g WHERE rngtypid = t.oid)
    ELSE format('CREATE TYPE %s AS (%s)', q, (SELECT string_agg(quote_ident(attname) || ' ' || format_type(atttypid, atttypmod), ', ' ORDER BY attnum)
      FROM pg_attribute WHERE attrelid = typrelid AND NOT attisdropped)) END
  FROM pg_type t WHERE r.classid = t.tableoid AND t.oid = r.oid
  UNION ALL
  SELECT 2, 'LINK', format('ALTER DOMAIN %s ADD CONSTRAINT %I %s', q, conname, pg_get_constraintdef(oid))
  FROM pg_constraint WHERE kind = 'domain' AND contypid = r.oid AND NOT convalidated
  UNION ALL
  SELECT 3, 'LINK', format('COMMENT ON %s IS %L', CASE kind WHEN 'routine' THEN 'ROUTINE ' || q || signature
      WHEN 'trigger' THEN (SELECT format('TRIGGER %I ON %s', name, tgrelid::regclass) FROM pg_trigger WHERE oid = r.oid) ELSE 'TYPE ' || q END, description)
  FROM pg_description WHERE classoid = r.classid AND objoid = r.oid AND objsubid = 0
) statement (place, phase, sql)
ORDER BY place, sql LIKE 'ALTER%', sql

-- A view's rule, a default and a check stand for their object, and so do its row type and array type.
WITH mine AS (SELECT classid, oid FROM ({objects}) o),
types AS (SELECT t.oid, typarray FROM mine JOIN pg_type t ON t.oid = CASE WHEN classid = 'pg_type'::regclass THEN mine.oid
  WHEN classid = 'pg_class'::regclass THEN (SELECT reltype FROM pg_class WHERE oid = mine.oid) END),
sides (classid, oid) AS (
  TABLE mine
  UNION SELECT r.tableoid, r.oid FROM mine JOIN pg_rewrite r ON ev_class = mine.oid AND ev_type = '1'
  UNION SELECT a.tableoid, a.oid FROM mine JOIN pg_attrdef a ON adrelid = mine.oid
  UNION SELECT k.tableoid, k.oid FROM mine JOIN pg_constraint k ON conrelid = mine.oid
  UNION SELECT k.tableoid, k.oid FROM mine JOIN pg_constraint k ON contypid = mine.oid
  UNION SELECT 'pg_class'::regclass, typrelid FROM mine JOIN pg_type t ON t.oid = mine.oid AND classid = 'pg_type'::regclass
  UNION SELECT 'pg_type'::regclass, unnest(ARRAY[oid, typarray]) FROM types),
edges AS (
  SELECT d.* FROM sides s, LATERAL (SELECT * FROM pg_depend WHERE classid = s.classid AND objid = s.oid
    UNION ALL SELECT * FROM pg_depend WHERE refclassid = s.classid AND refobjid = s.oid) d WHERE deptype = 'n'),
owners AS MATERIALIZED (
  SELECT DISTINCT
    CASE classid WHEN 'pg_rewrite'::regclass THEN (SELECT ev_class FROM pg_rewrite WHERE oid = objid AND ev_type = '1')
      WHEN 'pg_attrdef'::regclass THEN (SELECT adrelid FROM pg_attrdef WHERE oid = objid AND oid NOT IN ({late-defaults}))
      WHEN 'pg_constraint'::regclass THEN (SELECT greatest(conrelid, contypid) FROM pg_constraint WHERE oid = objid AND contype = 'c')
      WHEN 'pg_class'::regclass THEN (SELECT CASE relkind WHEN 'c' THEN reltype ELSE oid END FROM pg_class WHERE oid = objid)
      ELSE objid END AS user_oid,
    CASE refclassid WHEN 'pg_type'::regclass THEN (
        SELECT coalesce((SELECT oid FROM pg_class WHERE oid = e.typrelid AND relkind <> 'c'), e.oid)
        FROM pg_type t JOIN pg_type e ON e.oid = CASE WHEN t.typcategory = 'A' AND t.typtype = 'b' THEN t.typelem ELSE t.oid END WHERE t.oid = refobjid)
      ELSE refobjid END AS used_oid
  FROM edges WHERE refclassid IN ('pg_class'::regclass, 'pg_type'::regclass, 'pg_proc'::regclass))
SELECT a.*, b.* FROM owners,
  LATERAL (SELECT nspname, name, kind, signature FROM ({every-object}) o WHERE o.oid = user_oid OFFSET 0) a,
  LATERAL (SELECT nspname, name, kind, signature FROM ({every-object}) o WHERE o.oid = used_oid OFFSET 0) b
ORDER BY 1, 2, 4, 5, 6, 8

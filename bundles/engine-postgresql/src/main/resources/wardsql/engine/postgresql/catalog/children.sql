SELECT o.nspname, o.name, o.kind, o.signature, n.nspname, c.relname, o.estimate, o.detail,
  (SELECT description FROM pg_description WHERE classoid = o.classid AND objoid = o.oid AND objsubid = 0)
FROM {tables}, LATERAL (
    SELECT c.tableoid, inhrelid FROM pg_inherits WHERE inhparent = c.oid
    UNION ALL SELECT tableoid, oid FROM pg_trigger WHERE tgrelid = c.oid AND NOT tgisinternal
    UNION ALL SELECT classid, objid FROM pg_depend
      WHERE refclassid = c.tableoid AND refobjid = c.oid AND refobjsubid > 0 AND classid = c.tableoid AND deptype = 'a' GROUP BY 1, 2
  ) child (classid, oid),
  LATERAL (SELECT * FROM ({every-object}) o WHERE o.classid = child.classid AND o.oid = child.oid AND o.parent = c.oid OFFSET 0) o

SELECT o.nspname, o.name, o.kind, o.signature,
  (SELECT nspname FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace WHERE c.oid = o.parent),
  (SELECT relname FROM pg_class WHERE oid = o.parent), o.estimate, o.detail, d.description
FROM ({objects}) o LEFT JOIN pg_description d ON d.classoid = o.classid AND d.objoid = o.oid AND d.objsubid = 0
WHERE {hint o.name} OR {hint d.description}

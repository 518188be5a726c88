-- The defaults that call a function which itself needs their table. They can be set only once both exist.
SELECT call.objid FROM pg_depend call JOIN pg_attrdef late ON late.oid = call.objid
  JOIN pg_depend body ON body.classid = call.refclassid AND body.objid = call.refobjid AND body.refobjid = late.adrelid
WHERE call.classid = 'pg_attrdef'::regclass AND call.refclassid = 'pg_proc'::regclass

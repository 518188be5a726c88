-- A key to a partitioned table is repeated for each partition, in rows whose parent is on the same table.
SELECT n.nspname, c.relname, k.oid, k.conname, k.contype,
  (SELECT attname FROM pg_attribute WHERE attrelid = k.conrelid AND attnum = k.conkey[place]), tn.nspname, t.relname,
  CASE WHEN k.contype = 'f' THEN (SELECT attname FROM pg_attribute WHERE attrelid = k.confrelid AND attnum = k.confkey[place]) END,
  concat_ws(' ', 'ON UPDATE ' || CASE k.confupdtype WHEN 'c' THEN 'CASCADE' WHEN 'n' THEN 'SET NULL' WHEN 'd' THEN 'SET DEFAULT' END,
    'ON DELETE ' || CASE k.confdeltype WHEN 'c' THEN 'CASCADE' WHEN 'n' THEN 'SET NULL' WHEN 'd' THEN 'SET DEFAULT' END,
    CASE WHEN k.condeferrable THEN 'DEFERRABLE' END, CASE WHEN NOT k.convalidated THEN 'NOT VALID' END)
FROM {tables} JOIN pg_constraint k ON k.conrelid = c.oid
  LEFT JOIN pg_class t ON t.oid = k.confrelid LEFT JOIN pg_namespace tn ON tn.oid = t.relnamespace,
  generate_subscripts(k.conkey, 1) place
WHERE k.contype IN ('p', 'u', 'f')
  AND (k.conparentid = 0 OR NOT EXISTS (SELECT FROM pg_constraint p WHERE p.oid = k.conparentid AND p.conrelid = k.conrelid))
ORDER BY k.conname, place

SELECT n.nspname, c.relname, conname, pg_get_constraintdef(k.oid, true)
FROM {tables} JOIN pg_constraint k ON conrelid = c.oid WHERE contype IN ('c', 'x') ORDER BY conname

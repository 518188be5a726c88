SELECT n.nspname, c.relname, i.relname, indisunique, (SELECT attname FROM pg_attribute WHERE attrelid = c.oid AND attnum = indkey[place - 1]),
  concat(CASE WHEN indkey[place - 1] = 0 THEN pg_get_indexdef(indexrelid, place, true) END,
    (SELECT ' ' || opcname FROM pg_opclass WHERE oid = indclass[place - 1] AND NOT opcdefault),
    CASE WHEN indoption[place - 1] & 1 = 1 THEN ' DESC' END),
  concat_ws(' ', 'USING ' || NULLIF(amname, 'btree'),
    CASE WHEN indnatts > indnkeyatts THEN (SELECT 'INCLUDE (' || string_agg(quote_ident(attname), ', ') || ')' FROM pg_attribute WHERE attrelid = indexrelid AND attnum > indnkeyatts) END,
    'WHERE ' || pg_get_expr(indpred, indrelid, true), CASE WHEN NOT indisvalid THEN 'INVALID' END)
FROM {tables} JOIN pg_index ON indrelid = c.oid JOIN pg_class i ON i.oid = indexrelid JOIN pg_am m ON m.oid = i.relam,
  generate_series(1, indnkeyatts) place
WHERE NOT indisprimary AND {hint i.relname} ORDER BY place

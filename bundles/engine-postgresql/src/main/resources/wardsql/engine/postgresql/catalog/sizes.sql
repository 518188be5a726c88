SELECT size.* FROM (
  SELECT sum(pg_table_size(member)) AS data, sum(pg_indexes_size(member)) AS indexes
  FROM {tables}, LATERAL (SELECT c.oid UNION SELECT relid FROM pg_partition_tree(c.oid)) family (member) WHERE relkind IN ('r', 'p', 'm')
) total, LATERAL (VALUES ('data', data), ('indexes', indexes)) size

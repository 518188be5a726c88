SELECT nspname, name, kind, signature, text, kind <> 'routine' OR text ~ '\n(BEGIN ATOMIC|RETURN )' AND text !~ '\nAS ' FROM (
  SELECT nspname, name, kind, signature,
    CASE kind WHEN 'trigger' THEN pg_get_triggerdef(o.oid)
      WHEN 'routine' THEN (SELECT pg_get_functiondef(oid) FROM pg_proc WHERE oid = o.oid AND prokind <> 'a')
      ELSE pg_get_viewdef(o.oid, true) END AS text
  FROM ({objects}) o OFFSET 0) o
WHERE {hint text}

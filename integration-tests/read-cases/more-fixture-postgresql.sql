CREATE EXTENSION citext
--;;
CREATE EXTENSION hstore
--;;
CREATE EXTENSION pg_trgm
--;;
CREATE EXTENSION file_fdw
--;;
CREATE EXTENSION tablefunc
--;;
CREATE SCHEMA archive
--;;
CREATE TYPE mood AS ENUM ('low', 'fine', 'great')
--;;
CREATE DOMAIN percent AS numeric CHECK (VALUE BETWEEN 0 AND 100)
--;;
CREATE DOMAIN upper_shelf AS shelf_number
--;;
CREATE TYPE location AS (aisle text, shelf shelf_number)
--;;
CREATE TYPE price_band AS RANGE (SUBTYPE = numeric)
--;;
CREATE TABLE reviews (id serial PRIMARY KEY, author citext, feeling mood, score percent, extras hstore, body text,
  words integer GENERATED ALWAYS AS (length(body)) STORED, visit integer DEFAULT visit('review'), place shelf_number)
--;;
INSERT INTO reviews (author, feeling, score, extras, body, place) VALUES ('Ada', 'great', 90, 'a=>1', 'Boils quickly', 1)
--;;
CREATE INDEX ON reviews (lower(body))
--;;
CREATE INDEX ON reviews USING gin (body gin_trgm_ops)
--;;
CREATE FUNCTION note_change() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN INSERT INTO audit_log VALUES (5, 'changed'); RETURN NEW; END $$
--;;
CREATE TRIGGER noted AFTER UPDATE ON reviews FOR EACH ROW EXECUTE FUNCTION note_change()
--;;
CREATE TABLE readings (taken date, value real) PARTITION BY RANGE (taken)
--;;
CREATE TABLE readings_2024 PARTITION OF readings FOR VALUES FROM ('2024-01-01') TO ('2025-01-01')
--;;
CREATE TABLE nextval (update integer, share integer, lock integer)
--;;
CREATE TABLE archive.shelves AS SELECT 1 AS id
--;;
CREATE FUNCTION archive.net_price(gross numeric) RETURNS numeric LANGUAGE sql AS $$ SELECT gross * visit('old') $$
--;;
CREATE MATERIALIZED VIEW shelf_snapshot AS SELECT id, shelf_code(id) AS code FROM products
--;;
CREATE TABLE notes (owner name, body text)
--;;
ALTER TABLE notes ENABLE ROW LEVEL SECURITY
--;;
CREATE POLICY own ON notes USING (owner = current_user AND current_setting('shop.tenant', true) IS NULL)
--;;
CREATE POLICY counted_on_insert ON notes FOR INSERT WITH CHECK (visit('insert') = 1)
--;;
CREATE TABLE watched AS SELECT 1 AS id
--;;
ALTER TABLE watched ENABLE ROW LEVEL SECURITY
--;;
CREATE POLICY locking ON watched FOR SELECT USING (shelf_code(id) > 0)
--;;
CREATE TABLE watched_indirectly AS SELECT 1 AS id
--;;
ALTER TABLE watched_indirectly ENABLE ROW LEVEL SECURITY
--;;
CREATE POLICY listed ON watched_indirectly USING (id IN (SELECT id FROM shelves WHERE code > 0))
--;;
CREATE FUNCTION fibonacci(n integer) RETURNS integer LANGUAGE plpgsql AS $$
BEGIN
  RETURN CASE WHEN n < 2 THEN n ELSE fibonacci(n - 1) + fibonacci(n - 2) END;
END $$
--;;
CREATE FUNCTION big_orders(floor numeric DEFAULT 50) RETURNS TABLE (id integer, label text) LANGUAGE plpgsql SET search_path = public AS $$
<<outer>>
DECLARE
  found_order record;
  seen integer[] := '{}';
  latest CURSOR FOR SELECT max(ordered_on) FROM orders;
BEGIN
  FOR found_order IN SELECT * FROM orders o WHERE o.total > floor ORDER BY 1 LOOP
    CONTINUE WHEN found_order.status = 'DELETE';
    seen[found_order.id] := 1;
    id := found_order.id;
    CASE found_order.status WHEN 'paid' THEN label = 'done'; ELSE label = 'UPDATE me'; END CASE;
    RAISE NOTICE 'INSERT INTO %', id;
    RETURN NEXT;
  END LOOP;
  RETURN QUERY SELECT 0, 'end';
EXCEPTION WHEN division_by_zero THEN
  RETURN;
END $$
--;;
CREATE FUNCTION order_total(which integer) RETURNS numeric BEGIN ATOMIC SELECT total FROM orders WHERE id = which; END
--;;
CREATE FUNCTION multiply(a numeric, b numeric) RETURNS numeric LANGUAGE sql STRICT AS 'SELECT a * b'
--;;
CREATE AGGREGATE product(numeric) (SFUNC = multiply, STYPE = numeric)
--;;
CREATE FUNCTION title(c customers) RETURNS text LANGUAGE sql AS $$ SELECT upper(c.name) $$
--;;
CREATE FUNCTION atomic_ticket() RETURNS bigint BEGIN ATOMIC SELECT nextval('ticket_seq'); END
--;;
CREATE FUNCTION atomic_purge() RETURNS void BEGIN ATOMIC DELETE FROM audit_log; END
--;;
CREATE FUNCTION stamped(n bigint DEFAULT nextval('ticket_seq')) RETURNS bigint LANGUAGE sql AS 'SELECT n'
--;;
CREATE FUNCTION in_declaration() RETURNS boolean LANGUAGE plpgsql AS $$ DECLARE got boolean := pg_try_advisory_lock(20); BEGIN RETURN got; END $$
--;;
CREATE FUNCTION in_handler() RETURNS integer LANGUAGE plpgsql AS $$
BEGIN
  RETURN 1 / 0;
EXCEPTION WHEN OTHERS THEN
  INSERT INTO audit_log VALUES (7, 'failed');
  RETURN 0;
END $$
--;;
CREATE FUNCTION in_raise() RETURNS void LANGUAGE plpgsql AS $$ BEGIN RAISE NOTICE 'x' USING HINT = pg_try_advisory_lock(21)::text; END $$
--;;
CREATE FUNCTION in_loop() RETURNS void LANGUAGE plpgsql AS $$ DECLARE r record; BEGIN FOR r IN DELETE FROM audit_log RETURNING * LOOP END LOOP; END $$
--;;
CREATE FUNCTION in_cursor() RETURNS void LANGUAGE plpgsql AS $$ DECLARE c CURSOR FOR SELECT * FROM orders FOR UPDATE; BEGIN OPEN c; MOVE c; END $$
--;;
CREATE FUNCTION in_open() RETURNS void LANGUAGE plpgsql AS $$ DECLARE c refcursor; BEGIN OPEN c FOR EXECUTE 'SELECT pg_advisory_lock(22)'; MOVE c; END $$
--;;
CREATE FUNCTION in_return() RETURNS SETOF boolean LANGUAGE plpgsql AS $$ BEGIN RETURN QUERY EXECUTE 'SELECT pg_try_advisory_lock(23)'; END $$
--;;
CREATE FUNCTION in_variable() RETURNS integer LANGUAGE plpgsql AS $$ DECLARE n reviews.place%TYPE := 24; BEGIN RETURN n; END $$
--;;
CREATE FUNCTION in_branch(n integer) RETURNS void LANGUAGE plpgsql AS $$ BEGIN IF n = 0 THEN NULL; ELSIF n = 1 THEN NOTIFY shop_events; END IF; END $$
--;;
CREATE FUNCTION in_quotes() RETURNS boolean LANGUAGE sql AS E'SELECT pg_try_advisory\x5flock(25)'
--;;
CREATE FUNCTION scratch_table() RETURNS void LANGUAGE plpgsql AS $$ BEGIN CREATE TEMP TABLE t (n integer); END $$
--;;
CREATE FUNCTION more_memory() RETURNS void LANGUAGE sql AS $$ SET work_mem = '1GB' $$
--;;
CREATE FUNCTION second_in_body() RETURNS integer LANGUAGE sql AS $$ LOCK orders; SELECT 1 $$
--;;
CREATE FUNCTION renamed_lock(bigint) RETURNS void LANGUAGE internal IMMUTABLE AS 'pg_advisory_lock_int8'
--;;
CREATE FUNCTION as_owner() RETURNS text LANGUAGE sql SECURITY DEFINER AS $$ SELECT max(rolpassword) FROM pg_authid $$
--;;
CREATE TYPE grade AS ENUM ('a', 'b')
--;;
CREATE FUNCTION grade_number(grade) RETURNS integer LANGUAGE sql AS $$ SELECT shelf_code(26) $$
--;;
CREATE CAST (grade AS integer) WITH FUNCTION grade_number(grade) AS IMPLICIT
--;;
CREATE TABLE grades AS SELECT 'a'::grade AS grade
--;;
CREATE FUNCTION same_grade(grade, grade) RETURNS boolean LANGUAGE sql AS $$ SELECT shelf_code(36) > 0 $$
--;;
CREATE OPERATOR = (LEFTARG = grade, RIGHTARG = grade, FUNCTION = same_grade)
--;;
CREATE FUNCTION in_comparison() RETURNS bigint LANGUAGE sql AS $$ SELECT count(*) FROM grades WHERE grade = 'a' $$
--;;
CREATE FUNCTION doubled(anyelement) RETURNS integer LANGUAGE plpgsql AS $$ BEGIN RETURN $1 * 2; END $$
--;;
CREATE FUNCTION finish_shelves(integer) RETURNS integer LANGUAGE sql AS $$ SELECT shelf_code($1) $$
--;;
CREATE AGGREGATE last_shelf(integer) (SFUNC = int4larger, STYPE = integer, FINALFUNC = finish_shelves)
--;;
CREATE TABLE checked (n integer CHECK (n < shelf_code(27)))
--;;
CREATE FUNCTION inlined(integer) RETURNS integer LANGUAGE sql IMMUTABLE AS 'SELECT $1 + public.shelf_code(50)'
--;;
CREATE FUNCTION defaulted(a integer, b integer DEFAULT shelf_code(51)) RETURNS integer LANGUAGE plpgsql IMMUTABLE AS 'BEGIN RETURN a; END'
--;;
CREATE TABLE indexed_inline (n integer)
--;;
CREATE INDEX ON indexed_inline (inlined(n))
--;;
CREATE TABLE indexed_default (n integer)
--;;
CREATE INDEX ON indexed_default (defaulted(n))
--;;
CREATE TABLE indexed_by_column (n integer)
--;;
CREATE INDEX ON indexed_by_column (shelf_code(n))
--;;
CREATE TABLE parted (n integer) PARTITION BY RANGE ((n + shelf_code(52)))
--;;
CREATE TABLE parted_low PARTITION OF parted FOR VALUES FROM (0) TO (100)
--;;
CREATE EXTENSION isn
--;;
CREATE SERVER files FOREIGN DATA WRAPPER file_fdw
--;;
CREATE FOREIGN TABLE imported (id integer, note text) SERVER files OPTIONS (filename '{{scratch}}/input.csv', format 'csv', header 'on')
--;;
CREATE TABLE all_notes (id integer, note text)
--;;
ALTER FOREIGN TABLE imported INHERIT all_notes
--;;
CREATE VIEW logins AS SELECT rolname, rolpassword FROM pg_authid
--;;
CREATE VIEW "Mixed Case" AS SELECT 1 <+> 28 AS n
--;;
CREATE VIEW a_name_that_is_exactly_as_long_as_the_server_allows_it_to_be_63 AS SELECT shelf_code(29)

CREATE TABLE orders (id INTEGER PRIMARY KEY, status VARCHAR(20), total DECIMAL(10,2), ordered_on DATE)
--;;
INSERT INTO orders VALUES (1, 'paid', 64.40, '2024-02-01')
--;;
CREATE SEQUENCE ticket_seq
--;;
CREATE ALIAS preference FOR 'java.lang.System.setProperty'
--;;
CREATE VIEW totals AS SELECT status, SUM(total) AS total FROM orders GROUP BY status
--;;
CREATE VIEW front_page AS SELECT preference('shop.flag', 'seen') AS previous
--;;
CREATE SYNONYM home_page FOR front_page
--;;
CREATE VIEW "größen" AS SELECT 'é' AS "kürzel"
--;;
CREATE VIEW sizes AS SELECT * FROM "größen"

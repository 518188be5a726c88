CREATE SCHEMA archive
--;;
CREATE TABLE archive.front_page (id INTEGER)
--;;
CREATE TABLE tickets (id INTEGER GENERATED ALWAYS AS IDENTITY, preference VARCHAR(10), front_page INTEGER, body CLOB, picture BLOB)
--;;
INSERT INTO tickets (preference, front_page, body, picture) VALUES ('tea', 1, 'hello', CAST(X'00ff' AS BLOB))
--;;
CREATE TRIGGER noted AFTER UPDATE ON tickets FOR EACH ROW INSERT INTO audit_log VALUES (5, 'changed')
--;;
CREATE SYNONYM clients FOR customers
--;;
CREATE SYNONYM home_page FOR front_page
--;;
CREATE SYNONYM start_page FOR home_page
--;;
CREATE VIEW page_count AS SELECT COUNT(previous) AS n FROM front_page
--;;
CREATE VIEW archive.pages AS SELECT previous FROM front_page
--;;
CREATE FUNCTION larger(a INTEGER, b INTEGER) RETURNS INTEGER LANGUAGE JAVA PARAMETER STYLE JAVA NO SQL EXTERNAL NAME 'java.lang.Math.max'
--;;
CREATE FUNCTION archive.to_hex(k VARCHAR(100)) RETURNS VARCHAR(100) LANGUAGE JAVA PARAMETER STYLE JAVA NO SQL EXTERNAL NAME 'java.lang.System.clearProperty'
--;;
CREATE FUNCTION variable(k VARCHAR(100)) RETURNS VARCHAR(1000) LANGUAGE JAVA PARAMETER STYLE JAVA NO SQL EXTERNAL NAME 'java.lang.System.getenv'
--;;
CREATE FUNCTION größe(k VARCHAR(100)) RETURNS VARCHAR(100) LANGUAGE JAVA PARAMETER STYLE JAVA NO SQL EXTERNAL NAME 'java.lang.System.clearProperty'

CREATE VIEW tidy AS SELECT * FROM pragma_optimize
--;;
CREATE VIRTUAL TABLE old_reviews USING fts4(body)

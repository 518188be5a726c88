-- A tea shop. Every name and figure is made up.
CREATE TABLE customers (
  id INTEGER PRIMARY KEY,
  name VARCHAR(80) NOT NULL,
  email VARCHAR(120) NOT NULL,
  country CHAR(2) NOT NULL,
  joined_on DATE NOT NULL);
CREATE TABLE products (
  id INTEGER PRIMARY KEY,
  name VARCHAR(80) NOT NULL,
  category VARCHAR(20) NOT NULL,
  price DECIMAL(8, 2) NOT NULL,
  in_stock BOOLEAN NOT NULL);
CREATE TABLE orders (
  id INTEGER PRIMARY KEY,
  customer_id INTEGER NOT NULL CONSTRAINT orders_customer REFERENCES customers,
  status VARCHAR(12) NOT NULL,
  placed_at TIMESTAMP NOT NULL,
  total DECIMAL(10, 2) NOT NULL);
CREATE TABLE order_items (
  order_id INTEGER NOT NULL CONSTRAINT order_items_order REFERENCES orders,
  product_id INTEGER NOT NULL CONSTRAINT order_items_product REFERENCES products,
  quantity INTEGER NOT NULL,
  unit_price DECIMAL(8, 2) NOT NULL,
  PRIMARY KEY (order_id, product_id));
CREATE VIEW customer_revenue AS
  SELECT c.id, c.name, c.country, COUNT(*) AS orders, SUM(o.total) AS revenue
  FROM customers c JOIN orders o ON o.customer_id = c.id
  WHERE o.status <> 'cancelled'
  GROUP BY c.id, c.name, c.country;
INSERT INTO products VALUES
  (1, 'Sencha', 'green tea', 8.90, true), (2, 'Gyokuro', 'green tea', 24.50, true),
  (3, 'Jasmine pearls', 'green tea', 13.20, false), (4, 'Assam', 'black tea', 6.40, true),
  (5, 'Darjeeling first flush', 'black tea', 17.80, true), (6, 'Earl Grey', 'black tea', 7.10, true),
  (7, 'Rooibos', 'herbal tea', 5.60, true), (8, 'Peppermint', 'herbal tea', 4.30, true),
  (9, 'Cast-iron teapot', 'teaware', 64.00, true), (10, 'Glass teapot', 'teaware', 29.90, false),
  (11, 'Bamboo whisk', 'teaware', 15.00, true), (12, 'Gooseneck kettle', 'teaware', 79.00, true);
INSERT INTO customers
  SELECT g.n * 6 + f.n + 1, TRIM(g.name) || ' ' || TRIM(f.name),
    LOWER(TRIM(g.name) || '.' || TRIM(f.name)) || '@example.com',
    SUBSTR('DEFRGBJPUSBRIN', MOD(g.n * 3 + f.n * f.n, 7) * 2 + 1, 2),
    DATE({fn TIMESTAMPADD(SQL_TSI_DAY, (g.n * 6 + f.n) * 7, TIMESTAMP('2024-01-08 12:00:00'))})
  FROM (VALUES (0, 'Amara'), (1, 'Bruno'), (2, 'Chiyo'), (3, 'Dmitri'), (4, 'Elif'), (5, 'Farid'), (6, 'Greta'),
      (7, 'Hugo')) AS g (n, name),
    (VALUES (0, 'Alder'), (1, 'Birchley'), (2, 'Cedarson'), (3, 'Elmsworth'), (4, 'Larch'), (5, 'Rowan')) AS f (n, name);
INSERT INTO orders
  SELECT n, MOD(n * n + n / 7, 45) + 1,
    TRIM(CASE WHEN MOD(n, 17) = 0 THEN 'cancelled' WHEN n > 470 THEN 'open' WHEN n > 455 THEN 'shipped' ELSE 'delivered' END),
    {fn TIMESTAMPADD(SQL_TSI_MINUTE, n * 1087, TIMESTAMP('2025-01-01 00:00:00'))}, 0
  FROM (SELECT (c.id - 1) * 10 + p.id FROM customers c, products p WHERE p.id <= 10) AS numbers (n);
INSERT INTO order_items
  SELECT o.id, p.id, MOD(o.id + p.id * p.id, CASE WHEN p.price > 20 THEN 1 ELSE 4 END) + 1, p.price
  FROM orders o, products p
  WHERE p.id = MOD(o.id, 8) + 1 OR MOD(o.id * 31 + p.id * p.id * 7, 11 + p.id) = 0;
UPDATE orders SET total = (SELECT SUM(quantity * unit_price) FROM order_items WHERE order_id = orders.id)

// Copies the benchmark's data from PostgreSQL to MariaDB and SQLite, and writes a targets file of DBHub and wardsql for each.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';

const [file, postgresUrl, mariadbPort, folder] = process.argv.slice(2);
const TABLES = `
  CREATE TABLE customers (id integer PRIMARY KEY, name varchar(30), country char(2), joined_on date);
  CREATE TABLE orders (id integer PRIMARY KEY, ref varchar(12), customer_id integer, status varchar(12),
    total decimal(10,2), paid boolean, placed_at datetime, note text);
  CREATE INDEX by_customer ON orders (customer_id);`;
const INSERTS = [
  `SELECT format('INSERT INTO customers VALUES (%s,%L,%L,%L);', id, name, country, joined_on) FROM customers`,
  `SELECT format('INSERT INTO orders VALUES (%s,%L,%s,%L,%s,%s,%L,%L);', id, ref, customer_id, status, total, paid::int, placed_at::timestamp, note) FROM orders`,
];
const rows = execFileSync('psql', ['-XAt', postgresUrl, ...INSERTS.flatMap((sql) => ['-c', sql])], { encoding: 'utf8', maxBuffer: 1 << 28 });
const script = `${TABLES} BEGIN; ${rows} COMMIT;`;

const login = ['--no-defaults', '--default-character-set=utf8mb4', '-h127.0.0.1', `-P${mariadbPort}`, '-uadmin', '-padmin-secret'];
execFileSync('mariadb', login, { input: `CREATE DATABASE bench; USE bench; ${script} ANALYZE TABLE customers, orders;` });
const sqlite = new DatabaseSync(join(folder, 'bench.db'));
sqlite.exec(`${script} ANALYZE;`);
sqlite.close();

const dbhub = JSON.parse(readFileSync(file, 'utf8')).filter(({ name }) => name.startsWith('dbhub'));
const urls = { mariadb: `mariadb://admin:admin-secret@127.0.0.1:${mariadbPort}/bench`, sqlite: `sqlite://${folder}/bench.db` };
for (const [engine, url] of Object.entries(urls)) {
  const config = join(folder, `${engine}.toml`);
  writeFileSync(config, readFileSync(join(dbhub[0].cwd, 'dbhub.toml'), 'utf8').replace(/^dsn = .*/m, `dsn = ${JSON.stringify(url)}`));
  const peers = dbhub.map((target) => ({ ...target, args: target.args.map((arg) => arg.replace('dbhub.toml', config)) }));
  const targets = join(folder, `${engine}.json`);
  writeFileSync(targets, JSON.stringify(peers));
  execFileSync(process.execPath, [join(import.meta.dirname, 'add-wardsql.mjs'), targets, url, join(folder, engine)]);
}

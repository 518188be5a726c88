// Times a column search on 5,000 and 50,000 tables of 20 columns, beside a hand-written catalog query and DBHub; and
// the other catalog and diagnosis tools through each interface.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { figure } from './report.mjs';
import { startTarget } from './target.mjs';
import { check, medians } from './turns.mjs';

const [file, serverUrl, folder] = process.argv.slice(2);
const dbhubEntry = JSON.parse(readFileSync(file, 'utf8')).find(({ name }) => name === 'dbhub-stdio');
const { Client } = createRequire(join(dbhubEntry.cwd, 'package.json'))('pg');
const url = serverUrl.replace('/postgres?', '/wide?');
const HAND_WRITTEN = `
  SELECT n.nspname, c.relname, a.attname, format_type(a.atttypid, a.atttypmod)
  FROM pg_attribute a JOIN pg_class c ON c.oid = a.attrelid JOIN pg_namespace n ON n.oid = c.relnamespace
  WHERE a.attname ILIKE '%' || $1 || '%' AND a.attnum > 0 AND NOT a.attisdropped AND c.relkind IN ('r', 'p', 'v', 'm', 'f')
    AND n.nspname NOT IN ('pg_catalog', 'information_schema')`;

execFileSync('psql', ['-Xq', serverUrl, '-c', 'CREATE DATABASE wide']);
const direct = new Client(url);
await direct.connect();

/** Table n refers to table n / 2, and one of its columns has a name that one table in 500 shares. */
async function createTables(from, to) {
  const plain = Array.from({ length: 17 }, (_, i) => `field_${i} ${['integer', 'date', 'boolean'][i % 3]}`).join(', ');
  for (let first = from; first <= to; first += 250) {
    await direct.query(Array.from({ length: 250 }, (_, i) => first + i).map((n) =>
      `CREATE TABLE t${n} (id integer PRIMARY KEY, parent_id integer REFERENCES t${Math.max(1, n >> 1)}, rare_${n % 500}_code integer, ${plain});`).join(''));
  }
  await direct.query('VACUUM ANALYZE pg_class, pg_attribute, pg_depend, pg_constraint, pg_index, pg_type, pg_trigger, pg_description');
}

const tool = ({ client }, name, args, expected) => async (n) => check((await client.callTool(name, args(n), { timeoutMs: 600_000 })).text, expected(n), name);

await createTables(1, 5000);
const targets = join(folder, 'wide.json');
writeFileSync(targets, '[]');
execFileSync(process.execPath, [join(import.meta.dirname, 'add-wardsql.mjs'), targets, url, join(folder, 'wide')]);
const entries = JSON.parse(readFileSync(targets, 'utf8'));
const own = await Promise.all(entries.map(startTarget));
const connection = 'bench';

async function searches(label, pattern, rounds) {
  const [hand, ...ours] = await medians(rounds, [
    async (n) => check(JSON.stringify((await direct.query(HAND_WRITTEN, [pattern(n)])).rows[0]), pattern(n), 'the hand-written query'),
    ...own.map((target) => tool(target, 'search_schema', (n) => ({ connection, pattern: pattern(n), kind: 'column' }), pattern)),
  ]);
  console.log(`| ${label} | ${figure(hand)} | ${ours.map((ms) => `${figure(ms)} (${(ms / hand).toFixed(2)})`).join(' | ')} |`);
  return ours;
}

const CALLS = {
  list_objects: [() => ({}), () => 't1000'],
  describe: [(n) => ({ objects: [`t${n + 1}`] }), () => 'parent_id'],
  search_schema: [(n) => ({ pattern: rare(n) }), (n) => rare(n)],
  join_path: [(n) => ({ tables: [`t${4000 + n}`, 't3'] }), () => 'JOIN t3 '],
  validate_sql: [(n) => ({ sql: `SELECT id FROM t${n + 1} WHERE field_0 = NULL` }), () => 'IS NULL'],
  explain: [(n) => ({ sql: `SELECT id FROM t${n + 1} WHERE field_0 = 1` }), () => 'Seq Scan'],
  server_status: [() => ({}), () => 'hit_percent'],
};
const rare = (n) => `rare_${n}_code`;

async function everyTool(rounds) {
  const times = {};
  for (const [name, [args, expected]] of Object.entries(CALLS)) {
    const full = (n) => ({ connection, ...args(n) });
    const commandLine = (n) => check(execFileSync(entries[0].command, ['call', name, JSON.stringify(full(n))], { env: { ...process.env, ...entries[0].env }, encoding: 'utf8' }), expected(n), name);
    times[name] = await medians(rounds, [...own.map((target) => tool(target, name, full, expected)), commandLine]);
  }
  return times;
}

console.log('\n| Column search, p50 (ms) | Hand-written query | wardsql stdio | wardsql HTTP |\n| --- | --: | --: | --: |');
const small = await searches('5,000 tables, 10 matches', rare, 50);
await searches('5,000 tables, 5,000 matches', () => 'parent_id', 50);
const toolsOnSmall = await everyTool(10);

const config = join(folder, 'wide.toml');
writeFileSync(config, readFileSync(join(dbhubEntry.cwd, 'dbhub.toml'), 'utf8').replace(/^dsn = .*/m, `dsn = ${JSON.stringify(url)}`));
const dbhub = await startTarget({ ...dbhubEntry, args: dbhubEntry.args.map((arg) => arg.replace('dbhub.toml', config)) });
const [peer] = await medians(3, [tool(dbhub, 'search_objects', (n) => ({ object_type: 'column', pattern: `%${rare(n)}%` }), rare)]);
await dbhub.stop();

await createTables(5001, 50_000);
const large = await searches('50,000 tables, 100 matches', rare, 25);
const toolsOnLarge = await everyTool(3);
console.log(`\nDBHub takes ${figure(peer)} ms on 5,000 tables: ${figure(peer / Math.max(...small))} times as long.`,
  `Ten times the tables take ${large.map((ms, i) => (ms / small[i]).toFixed(1)).join(' and ')} times as long.`);

console.log('\n| p50 (ms) | 5,000 tables: stdio | HTTP | command line | 50,000 tables: stdio | HTTP | command line |\n| --- |', ' --: |'.repeat(6));
for (const name of Object.keys(CALLS)) console.log(`| \`${name}\` | ${[...toolsOnSmall[name], ...toolsOnLarge[name]].map(figure).join(' | ')} |`);

await Promise.all([...own.map((target) => target.stop()), direct.end()]);
execFileSync('psql', ['-Xq', serverUrl, '-c', 'DROP DATABASE wide (FORCE)']);

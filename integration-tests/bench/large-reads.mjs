// Times wardsql on ten million rows, and on a database that is being written, beside psql and the reference server.
import { execFileSync, spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { WORKLOADS, statements } from './queries.mjs';
import { figure, percentile } from './report.mjs';
import { startTarget } from './target.mjs';

const [file, url] = process.argv.slice(2);
const targets = JSON.parse(readFileSync(file, 'utf8'));
const entry = (name) => targets.find((target) => target.name === name);
const psql = (...sql) => execFileSync('psql', ['-XAtq', url, ...sql.flatMap((each) => ['-c', each])], { encoding: 'utf8', maxBuffer: 1 << 30 });

function wallTime(command, args, env) {
  const began = performance.now();
  execFileSync(command, args, { env: { ...process.env, ...env }, stdio: 'ignore' });
  return performance.now() - began;
}

/** Prints the median times of two contenders that take turns. */
async function compare(label, rounds, own, otherName, other) {
  const samples = [[], []];
  for (let round = 0; round < rounds; round++) {
    samples[0].push(await own());
    samples[1].push(await other());
  }
  const [ours, theirs] = samples.map((times) => percentile(times, 50));
  console.log(`| ${label} | ${figure(ours)} | ${otherName} | ${figure(theirs)} | ${(ours / theirs).toFixed(2)} |`);
}

psql('CREATE TABLE events AS SELECT n AS id, n % 1000 AS kind, (n % 9973)::numeric / 100 AS amount FROM generate_series(1, 10000000) n', 'VACUUM ANALYZE events', 'CHECKPOINT');
const { command, env } = entry('wardsql-http');
const [wardsql, reference] = await Promise.all(['wardsql-stdio', 'reference-stdio'].map((name) => startTarget(entry(name))));
const ask = (sql, ...expected) => async () => (await wardsql.query({ sql, expected })).ms;
const inPsql = (sql) => () => Number(psql('\\timing on', sql).match(/Time: ([\d.]+)/)[1]);
console.log('\n| | wardsql (ms) | Beside | (ms) | Ratio |\n| --- | --: | --- | --: | --: |');

const aggregate = 'SELECT kind, count(*), avg(amount) FROM events GROUP BY kind';
await ask(`EXPLAIN ANALYZE ${aggregate}`, 'Workers Launched: 2')();
await compare('Aggregate of 10 million rows, parallel plan', 9, ask(aggregate, '10000'), 'psql', inPsql(aggregate));
await compare('`SELECT *` on 10 million rows, first page', 9, ask('SELECT * FROM events', 'more than 10000'), 'psql, `LIMIT 10001`', inPsql('SELECT * FROM events LIMIT 10001'));
for (const [label, sql] of [['one row', 'SELECT * FROM orders WHERE id = 1'], ['10 million rows', 'SELECT * FROM events']]) {
  await compare(`Command line, ${label} as CSV`, 3, () => wallTime(command, ['query', '-c', 'bench', '--format', 'csv', sql], env), 'psql', () => wallTime('psql', ['-X', '--csv', url, '-c', sql]));
}

const writer = spawn('pgbench', ['-n', '-R', '500', '-T', '600', '-f', '-', url], { stdio: ['pipe', 'ignore', 'inherit'] });
writer.stdin.end('UPDATE customers SET country = country WHERE id = 1;\n');
const lookUp = (target, next = statements(WORKLOADS.lookup, 1)) => async () => (await target.query(next())).ms;
await compare('Key lookup beside 500 commits a second', 30_000, lookUp(wardsql), 'reference', lookUp(reference));
writer.kill();
await Promise.all([wardsql.stop(), reference.stop()]);

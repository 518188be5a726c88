// Times writes that need no approval, through each interface, beside DBHub with its read-only mode off.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { figure } from './report.mjs';
import { startTarget } from './target.mjs';
import { check, medians } from './turns.mjs';

const [file, serverUrl, folder] = process.argv.slice(2);
const url = serverUrl.replace('/postgres?', '/written?');
execFileSync('psql', ['-Xq', serverUrl, '-c', 'CREATE DATABASE written']);
execFileSync('psql', ['-Xq', url, '-c', 'CREATE TABLE stock AS SELECT id, 0 AS n FROM generate_series(0, 99999) id', '-c', 'ALTER TABLE stock ADD PRIMARY KEY (id)']);

const targets = join(folder, 'written.json');
writeFileSync(targets, '[]');
execFileSync(process.execPath, [join(import.meta.dirname, 'add-wardsql.mjs'), targets, url, join(folder, 'written'), 'write']);
const entries = JSON.parse(readFileSync(targets, 'utf8'));
const own = await Promise.all(entries.map(startTarget));

const peer = JSON.parse(readFileSync(file, 'utf8')).find(({ name }) => name === 'dbhub-stdio');
const config = join(folder, 'written.toml');
writeFileSync(config, `[[sources]]\nid = "bench"\ndsn = ${JSON.stringify(url)}\n`);
const dbhub = await startTarget({ ...peer, args: peer.args.map((arg) => arg.replace('dbhub.toml', config)) });

const update = (id) => `UPDATE stock SET n = n + 1 WHERE id = ${id}`;
const script = (count) => (n) => Array.from({ length: count }, (_, i) => update(n * 100 + i)).join(';\n');
const WRITES = [
  ['One row', 1000, update],
  ['10,000 rows', 20, (n) => `UPDATE stock SET n = n + 1 WHERE id BETWEEN ${n} AND ${n + 9999}`],
  ['A script of 100', 50, script(100)],
  ['A script of 1,000', 10, script(1000)],
];

console.log('\n| Writes, p50 (ms) | DBHub stdio | wardsql stdio | wardsql HTTP | command line |\n| --- | --: | --: | --: | --: |');
for (const [label, rounds, sql] of WRITES) {
  const args = (n) => ({ connection: 'bench', sql: sql(n) });
  const [theirs, ...ours] = await medians(rounds, [
    async (n) => check((await dbhub.client.callTool('execute_sql', { sql: sql(n) })).text.replaceAll(' ', ''), '"success":true', 'DBHub'),
    ...own.map(({ client }) => async (n) => check((await client.callTool('execute', args(n))).text, '"committed":true', label)),
  ]);
  const [commandLine] = await medians(5, [(n) => check(
    execFileSync(entries[0].command, ['call', 'execute', JSON.stringify(args(n))], { env: { ...process.env, ...entries[0].env }, encoding: 'utf8' }),
    '"committed":true', label)]);
  console.log(`| ${label} | ${figure(theirs)} | ${ours.map((ms) => `${figure(ms)} (${(ms / theirs).toFixed(2)})`).join(' | ')} | ${figure(commandLine)} |`);
}

await Promise.all([...own, dbhub].map((target) => target.stop()));
execFileSync('psql', ['-Xq', serverUrl, '-c', 'DROP DATABASE written (FORCE)']);

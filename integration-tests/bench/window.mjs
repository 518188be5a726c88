// Times the window: its start, its memory, scrolling, typing and filtering. Takes a PostgreSQL URL and a scratch folder.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { cpSync, existsSync, globSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { desktop, until } from './desktop.mjs';
import { figure, percentile } from './report.mjs';

const [url, scratch] = process.argv.slice(2);
const root = join(import.meta.dirname, '../..');
const work = join(scratch, 'window');
const [install, home, timings] = ['wardsql', 'home', 'timings'].map((name) => join(work, name));
const wardsql = join(install, 'bin/wardsql');
const STARTS = 11;

mkdirSync(work);
const { start, run, press, type } = await desktop('1400x900', { HOME: work, WARDSQL_HOME: home, WARDSQL_OWNER_KEY: randomUUID(), WARDSQL_TIMINGS: timings });
const jdk = (tool) => (process.env.JAVA_HOME ? join(process.env.JAVA_HOME, 'bin', tool) : tool);

cpSync(join(root, 'product/target/wardsql'), install, { recursive: true });
cpSync(globSync(join(root, 'integration-tests/window-probe/target/window-probe-*T.jar'))[0], join(install, 'window/probe.jar'));
run(join(root, 'product/src/build/archive-classes'), install, 'window');

const reported = (word) =>
  (existsSync(timings) ? readFileSync(timings, 'utf8') : '').split('\n').slice(0, -1).filter((line) => line.startsWith(word)).map((line) => Number(line.split(' ')[1]));

async function open(command, args) {
  rmSync(timings, { force: true });
  const began = Date.now();
  const child = start(command, args);
  const ended = once(child, 'exit');
  await until('a window', () => reported('usable').length);
  return { pid: child.pid, millis: reported('usable')[0] - began, ended, close: () => (child.kill(), ended) };
}

/** With the product's JVM options and a class archive of its own. */
async function bareWindow() {
  const swt = globSync(join(install, 'window/org.eclipse.swt*.jar'));
  const felix = join(install, 'lib/org.apache.felix.framework.jar');
  const [classes, manifest, jar, archive] = ['classes', 'manifest', 'bare.jar', 'bare.jsa'].map((name) => join(work, name));
  run(jdk('javac'), '-cp', [felix, ...swt].join(':'), '-d', classes, join(import.meta.dirname, 'BareWindow.java'));
  writeFileSync(manifest, 'Bundle-ManifestVersion: 2\nBundle-SymbolicName: bare\nBundle-Activator: BareWindow$Activator\nRequire-Bundle: org.eclipse.swt\nImport-Package: org.osgi.framework\n');
  run(jdk('jar'), 'cfm', jar, manifest, '-C', classes, '.');
  const args = (option) => [`-XX:${option}=${archive}`, '-XX:TieredStopAtLevel=1', '-XX:+UseG1GC', '-Xms32m', '-XX:-UsePerfData', '-cp', `${felix}:${jar}`, 'BareWindow', join(work, 'cache'), ...swt, jar];
  await (await open(jdk('java'), args('ArchiveClassesAtExit'))).ended;
  return args('SharedArchiveFile');
}

function withTab(connection, text) {
  writeFileSync(join(home, 'tab-1.json'), JSON.stringify({ version: 1, values: { title: 'Bench', connection, text } }));
}

/** The waits of the UI thread and the paints of the grid during some work, in milliseconds. */
async function during(action) {
  writeFileSync(timings, '');
  await action();
  await sleep(1500);
  const millis = (word) => reported(word).map((nanos) => nanos / 1e6);
  return { longestWait: Math.max(0, ...millis('wait')), paints: millis('paint') };
}

const psql = (database, sql) => run('psql', '-XqAt', '-v', 'ON_ERROR_STOP=1', '-c', sql, database).trim();
const finished = (database, part) => () => psql(database, `SELECT count(*) FROM pg_stat_activity WHERE application_name = 'wardsql' AND state = 'idle' AND query LIKE '%${part}%'`) !== '0';

psql(url, 'CREATE DATABASE window_bench');
const database = url.replace(/\/postgres(\?|$)/, '/window_bench$1');
psql(database, `DO $$ BEGIN FOR i IN 1..50000 LOOP EXECUTE format('CREATE TABLE t_%s (id int)', left(md5(i::text), 12)); IF i % 1000 = 0 THEN COMMIT; END IF; END LOOP; END $$`);
run(wardsql, 'connection', 'add', 'bench', database, '--password-store', 'file');

withTab('bench', "SELECT relname, relkind, relpages FROM pg_class LIMIT 200;\n");
const bare = await bareWindow();
const starts = { bare: [], wardsql: [] };
for (let round = 0; round < STARTS; round++) {
  const floor = await open(jdk('java'), bare);
  await floor.ended;
  const window = await open(wardsql);
  await window.close();
  starts.bare.push(floor.millis);
  starts.wardsql.push(window.millis);
}

let window = await open(wardsql);
press('ctrl+Return');
await until('the query', finished(database, 'relpages'));
await sleep(10_000);
const megabytes = (Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${window.pid}/status`, 'utf8'))[1]) * 1024) / 1e6;
press('ctrl+1');
await sleep(300);
press('Down Home Right');
await sleep(5000);
const filtering = await during(async () => {
  press('ctrl+1');
  for (const text of ['t_a1', 'ff0', 't', '9']) {
    type(text, 150);
    await sleep(800);
    press('Escape');
  }
});
await window.close();

withTab('bench', "SELECT n, md5(n::text) AS hash, n * 1.25 AS amount, date '2020-01-01' + n % 3000 AS day, nullif(n % 7, 0) AS part, 'name ' || n AS name FROM generate_series(1, 1000000) n");
window = await open(wardsql);
press('ctrl+Return');
await until('the rows', finished(database, 'generate_series'));
await sleep(1500);
const scrolling = await during(() => press(`F6 ${'Next '.repeat(200)}ctrl+End ${'Prior '.repeat(200)}ctrl+Home`));
await window.close();
if (scrolling.paints.length < 100) throw new Error('The grid did not scroll.');

const lines = Array.from({ length: 20_000 }, (_, n) => `UPDATE orders SET total = total + ${n}.5, note = 'line ${n}' WHERE id = ${n}; -- step ${n}`);
withTab('bench', lines.join('\n'));
window = await open(wardsql);
await sleep(3000);
const typing = await during(async () => {
  for (const place of ['ctrl+Home', 'Next Next Next', 'ctrl+End']) {
    press(`${place} End Return`);
    type("select p.relname, 'a text' from pg_class p where p.relpages > 10;", 80);
    await sleep(2500);
  }
});
await window.close();
if (!readFileSync(join(home, 'tab-1.json'), 'utf8').includes('p.relpages > 10;')) throw new Error('The typing did not arrive.');

const [floor, own] = [starts.bare, starts.wardsql].map((times) => percentile(times, 50));
console.log(`
| The window | Measured | Goal |
| --- | --: | --: |
| Start until the editor is drawn (ms) | ${figure(own)} | |
| The same, to a bare SWT window's ${figure(floor)} ms | ${(own / floor).toFixed(2)} | 1.5 |
| RSS at rest, after a PostgreSQL query (MB) | ${figure(megabytes)} | 180 |
| Paint while scrolling a million rows, p99 (ms) | ${figure(percentile(scrolling.paints, 99))} | 16 |
| Longest wait for the UI thread, typing in 20,000 lines (ms) | ${figure(typing.longestWait)} | 50 |
| The same, filtering 50,000 tables (ms) | ${figure(filtering.longestWait)} | 50 |`);
process.exit();

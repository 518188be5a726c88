// Times a streamed token from the scripted model, through each real CLI, to its paint in the sidebar.
// Takes the folder of the tests' npm install and a scratch folder.
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { cpSync, existsSync, globSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { desktop, until } from './desktop.mjs';
import { figure, percentile } from './report.mjs';

if (Object.keys(networkInterfaces()).join() !== 'lo') throw new Error('The CLIs run only in a network namespace that has nothing but loopback.');

const [npm, scratch] = process.argv.slice(2);
const root = join(import.meta.dirname, '../..');
const work = join(scratch, 'chat');
const [install, home, timings, programs, script] = ['wardsql', 'home', 'timings', 'programs', 'script.json'].map((name) => join(work, name));
const wardsql = join(install, 'bin/wardsql');
const CLIS = ['claude', 'codex'];
const LENGTHS = [0, 500];
const TOKENS = 300;

const section = (words) => `## A heading\n\nSome **bold** words and \`code\`: ${words}\n\n- one\n- two\n\n| a | b |\n|---|---|\n| 1 | 2 |\n\n\`\`\`sql\nSELECT name FROM products WHERE id = 1;\n\`\`\`\n\n`;
const answer = section('sent{now} '.repeat(TOKENS / 5)).repeat(5);

mkdirSync(programs, { recursive: true });
mkdirSync(join(work, '.codex'));
CLIS.forEach((name) => symlinkSync(join(npm, 'node_modules/.bin', name), join(programs, name)));
writeFileSync(script, JSON.stringify({ replies: [[{ text: answer, delay: 20, times: 100 }]] }));
const model = spawn(process.execPath, [join(import.meta.dirname, '../agent-clis/scripted-model.mjs'), '--script', script, '--log', join(work, 'requests')], { stdio: ['ignore', 'pipe', 'inherit'] });
process.on('exit', () => model.kill());
const address = `http://127.0.0.1:${String((await once(model.stdout, 'data'))[0]).trim()}`;
writeFileSync(join(work, '.codex/config.toml'), `model_provider = "scripted"
check_for_update_on_startup = false
analytics.enabled = false
model_providers.scripted = { name = "scripted", base_url = "${address}/v1", env_key = "SCRIPTED_API_KEY" }
`);
const { start, run, press, type } = await desktop('1400x900', {
  HOME: work,
  WARDSQL_HOME: home,
  WARDSQL_OWNER_KEY: randomUUID(),
  WARDSQL_TIMINGS: timings,
  WARDSQL_CLI_PATH: programs,
  ANTHROPIC_BASE_URL: address,
  ANTHROPIC_API_KEY: 'dummy',
  SCRIPTED_API_KEY: 'dummy',
  CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
  DISABLE_AUTOUPDATER: '1',
});

cpSync(join(root, 'product/target/wardsql'), install, { recursive: true });
cpSync(globSync(join(root, 'integration-tests/window-probe/target/window-probe-*T.jar'))[0], join(install, 'window/probe.jar'));
run(join(root, 'product/src/build/archive-classes'), install, 'window');
run(wardsql, 'connection', 'set', 'sample', '--agents', 'read');
writeFileSync(join(home, 'tab-1.json'), JSON.stringify({ version: 1, values: { title: 'Bench', connection: 'sample', text: 'VALUES 1' } }));

const reported = (word) =>
  (existsSync(timings) ? readFileSync(timings, 'utf8') : '').split('\n').slice(0, -1).filter((line) => line.startsWith(word)).map((line) => Number(line.split(' ')[1]) / 1e6);

function withConversation(backend, length) {
  const folder = join(home, 'chats/tab-1');
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const said = Array.from({ length }, (_, n) => (n % 2 ? { is: 'answer', backend, text: section(`answer ${n}`) } : { is: 'question', text: `Question ${n}` }));
  const lines = [{ version: 1 }, { is: 'party', backend, connection: 'sample' }, ...said];
  writeFileSync(join(folder, 'transcript.jsonl'), lines.map((line) => `${JSON.stringify(line)}\n`).join(''));
}

console.log('\n| A token, from the model to its paint (ms) | Median | p99 | Longest | Goal |\n| --- | --: | --: | --: | --: |');
for (const backend of CLIS) {
  for (const length of LENGTHS) {
    withConversation(backend, length);
    rmSync(timings, { force: true });
    const window = start(wardsql);
    await until('a window', () => reported('usable').length);
    await sleep(1000);
    press('ctrl+shift+j');
    await sleep(3000);
    type('Go on.');
    press('Return');
    await until('the tokens', () => reported('token').length >= TOKENS);
    await sleep(1500);
    window.kill();
    await once(window, 'exit');
    const times = reported('token');
    console.log(`| ${backend}, after ${length} messages | ${[50, 99, 100].map((rank) => figure(percentile(times, rank))).join(' | ')} | 50 |`);
  }
}
process.exit();

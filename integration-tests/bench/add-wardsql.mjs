// Adds wardsql to a targets file, over stdio and HTTP. Each target has a data folder of its own, and so is its own host.
import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const [file, url, folder, level = 'read'] = process.argv.slice(2);
const command = fileURLToPath(new URL('../../product/target/wardsql/bin/wardsql', import.meta.url));

function target(transport, args) {
  const env = { WARDSQL_HOME: join(folder, transport) };
  const asOwner = { env: { ...process.env, ...env, WARDSQL_OWNER_KEY: randomUUID() }, encoding: 'utf8' };
  execFileSync(command, ['connection', 'add', 'bench', url, '--agents', level, '--password-store', 'file'], asOwner);
  const token = execFileSync(command, ['token', 'create', 'bench'], asOwner).trim();
  const http = transport === 'http' ? { url: 'http://127.0.0.1:{{port}}/mcp', token } : {};
  const call = { tool: 'query', arguments: { connection: 'bench', sql: '{{sql}}', limit: 1000 } };
  return { name: `wardsql-${transport}`, transport, guarded: true, command, args, env, ...http, ...call };
}

const peers = JSON.parse(readFileSync(file, 'utf8'));
const targets = [...peers, target('stdio', ['mcp']), target('http', ['serve', '--port', '{{port}}'])];
writeFileSync(file, JSON.stringify(targets, null, 2) + '\n');

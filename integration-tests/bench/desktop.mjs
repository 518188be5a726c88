// A display without a screen, and the product's window on it.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';

export async function until(what, holds) {
  for (const began = Date.now(); Date.now() - began < 120_000; await sleep(10)) {
    if (holds()) return;
  }
  throw new Error(`Gave up waiting for ${what}.`);
}

/** Everything that it starts ends with this process. */
export async function desktop(size, variables) {
  const children = [];
  process.on('exit', () => children.forEach((child) => child.kill('SIGKILL')));
  const env = { PATH: process.env.PATH, JAVA_HOME: process.env.JAVA_HOME ?? '', NO_AT_BRIDGE: '1', DBUS_SESSION_BUS_ADDRESS: 'disabled:', ...variables };
  const start = (command, args = [], stdout = 'ignore') => {
    const child = spawn(command, args, { env, stdio: ['ignore', stdout, 'ignore'] });
    children.push(child);
    return child;
  };
  const run = (command, ...args) => execFileSync(command, args.map(String), { env, encoding: 'utf8', stdio: 'pipe' });
  const server = start('Xvfb', ['-displayfd', '1', '-screen', '0', `${size}x24`, '-nolisten', 'tcp', '-noreset'], 'pipe');
  env.DISPLAY = `:${String((await once(server.stdout, 'data'))[0]).trim()}`;
  start('openbox');
  await sleep(1000);
  return {
    start,
    run,
    press: (keys, delay = 60) => run('xdotool', 'key', '--delay', delay, ...keys.split(' ')),
    type: (text, delay = 20) => run('xdotool', 'type', '--delay', delay, '--', text),
  };
}

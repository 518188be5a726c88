// Times the start of `wardsql mcp` with every engine installed, and with only the sample's.
import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { connect } from './mcp-client.mjs';
import { figure, percentile } from './report.mjs';

const command = join(import.meta.dirname, '../../product/target/wardsql/bin/wardsql');
const CHANGES = { all: ['install duckdb', 'install jdbc'], fewest: ['remove postgresql', 'remove mysql', 'remove sqlite'] };
const homes = Object.entries(CHANGES).map(([name, changes]) => {
  const env = { WARDSQL_HOME: join(process.argv[2], name), WARDSQL_OWNER_KEY: randomUUID() };
  changes.forEach((change) => execFileSync(command, ['plugin', ...change.split(' ')], { env: { ...process.env, ...env } }));
  return { env, times: [] };
});

for (let round = 0; round < 40; round++) {
  for (const { env, times } of round % 2 ? homes : homes.toReversed()) {
    const began = performance.now();
    const client = await connect({ transport: 'stdio', command, args: ['mcp'], env });
    await client.listTools();
    times.push(performance.now() - began);
    await client.close();
  }
}
const [all, fewest] = homes.map(({ times }) => percentile(times, 50));
console.log(`\nStart to the list of tools: ${figure(all)} ms with all engines, ${figure(fewest)} ms with Derby alone (${(all / fewest).toFixed(3)}).`);

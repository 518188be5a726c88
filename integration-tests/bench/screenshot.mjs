// Photographs the window on the sample, with a stand-in agent connected. Takes a PostgreSQL URL, a scratch folder and the picture's path.
import { randomUUID } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { desktop } from './desktop.mjs';
import { connect } from './mcp-client.mjs';

const [url, work, picture] = process.argv.slice(2);
const wardsql = join(import.meta.dirname, '../../product/target/wardsql/bin/wardsql');
const env = { HOME: work, WARDSQL_HOME: join(work, 'home'), WARDSQL_OWNER_KEY: randomUUID() };
const { start, run, press, type } = await desktop('1400x900', env);
const store = (name, values) => writeFileSync(join(env.WARDSQL_HOME, `${name}.json`), JSON.stringify({ version: 1, values }));

mkdirSync(join(work, '.config/gtk-3.0'), { recursive: true });
writeFileSync(join(work, '.config/gtk-3.0/settings.ini'), '[Settings]\ngtk-font-name=Inter 10\n');
run(wardsql, 'connection', 'add', 'billing', url, '--password-store', 'file', '--profile', 'production', '--agents', 'schema');
run(wardsql, 'connection', 'add', 'payroll', url, '--password-store', 'file', '--profile', 'staging');
store('workbench', { 'workbench.theme': 'dark', 'workbench.font': 'JetBrains Mono', 'workbench.welcomed': '1', 'workbench.side': '250', 'editor.split': '390', 'workbench.bounds': '50 30 1240 800' });
store('tab-1', { title: 'Locks', connection: 'billing', text: 'TABLE pg_locks;' });
store('tab-2', {
  title: 'Best sellers',
  connection: 'sample',
  text: `-- What sells best, leaving out cancelled orders
SELECT p.name, p.category, p.price, p.in_stock,
       SUM(i.quantity) AS units,
       SUM(i.quantity * i.unit_price) AS revenue
FROM products p
JOIN order_items i ON i.product_id = p.id
JOIN orders o ON o.id = i.order_id
WHERE o.status <> 'cancelled'
GROUP BY p.name, p.category, p.price, p.in_stock
ORDER BY revenue DESC;`,
});

start(wardsql);
const window = run('timeout', 60, 'xdotool', 'search', '--sync', '--onlyvisible', '--name', 'wardsql').trim();
run('xdotool', 'mousemove', 0, 0);
const agent = await connect({ transport: 'stdio', command: wardsql, args: ['mcp', '--agent', 'claude-code'], env });
for (const keys of ['ctrl+Return', 'ctrl+p', 'Down End Right', 'Down Down Down Down Down Right', 'ctrl+l ctrl+Home Down Down Down Down Down Down Down End']) {
  await sleep(3000);
  press(keys, 150);
}
type(' AND o.', 80);
await sleep(2500);
run('import', '-window', 'root', '-crop', /(\d+x\d+)/.exec(run('xdotool', 'getwindowgeometry', window))[1] + '+51+50', '+repage', picture);
await agent.close();
process.exit();

// Times contenders side by side.
import { percentile } from './report.mjs';

async function timed(work) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/** Median times of contenders that take turns, after as many untimed rounds as a fifth of them. */
export async function medians(rounds, contenders) {
  const samples = contenders.map(() => []);
  for (let round = -Math.floor(rounds / 5); round < rounds; round++) {
    for (const [i, work] of contenders.entries()) {
      const ms = await timed(() => work(Math.abs(round * 37) % 500));
      if (round >= 0) samples[i].push(ms);
    }
  }
  return samples.map((times) => percentile(times, 50));
}

export function check(text, expected, what) {
  if (!text.includes(expected)) throw new Error(`${what} lacks ${expected}: ${text.slice(0, 300)}`);
}

// Where a main thread spent its time, from a profile as Node's --cpu-prof writes it.
import { Session } from 'node:inspector/promises';
import { table } from './report.mjs';

const ROWS = 15;

function nameOf({ functionName, url }) {
  const name = functionName || '(anonymous)';
  return url.startsWith('node:') ? `${name}, in ${url}` : name;
}

/** Prints the profile of this process while it does the work. */
export async function profileHere(title, work) {
  const session = new Session();
  session.connect();
  await session.post('Profiler.enable');
  await session.post('Profiler.start');
  await work();
  printProfile(title, (await session.post('Profiler.stop')).profile);
  session.disconnect();
}

export function printProfile(title, { nodes }) {
  const samples = new Map();
  for (const { callFrame, hitCount = 0 } of nodes)
    samples.set(nameOf(callFrame), (samples.get(nameOf(callFrame)) ?? 0) + hitCount);
  const total = nodes.reduce((sum, { hitCount = 0 }) => sum + hitCount, 0);
  const busiest = [...samples].sort(([, a], [, b]) => b - a).slice(0, ROWS);
  table(
    `Profile of ${title}`,
    ['Function, without its callees', 'Share (%)'],
    busiest.map(([name, count]) => [name, (100 * count) / total]),
  );
}

// Where a server's main thread spent its time, from the file that Node's --cpu-prof writes.
import { readFileSync } from 'node:fs';
import { table } from './report.mjs';

const ROWS = 15;

function nameOf({ functionName, url }) {
  const name = functionName || '(anonymous)';
  return url.startsWith('node:') ? `${name}, in ${url}` : name;
}

export function printProfile(title, path) {
  const { nodes } = JSON.parse(readFileSync(path, 'utf8'));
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

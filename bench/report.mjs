const missed = [];

export const figure = (value) =>
  typeof value === 'number'
    ? value.toLocaleString(
        'en-US',
        value >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 },
      )
    : value;

export function table(title, headings, rows) {
  const line = (cells) => `| ${cells.map(figure).join(' | ')} |`;
  console.log(
    [`\n### ${title}\n`, line(headings), line(headings.map(() => '---')), ...rows.map(line), ''].join('\n'),
  );
}

/** Prints a measurement beside its target, which is `{ atLeast }` or `{ atMost }`. Says whether it is met. */
export function target(name, value, { atLeast = -Infinity, atMost = Infinity }) {
  const met = value >= atLeast && value <= atMost;
  const bound = atLeast > -Infinity ? `at least ${figure(atLeast)}` : `at most ${figure(atMost)}`;
  console.log(`${met ? 'met   ' : 'MISSED'} ${name}: ${figure(value)} (${bound})`);
  if (!met) missed.push(name);
  return met;
}

export const missedTargets = () => missed;

export function progress(text) {
  process.stderr.write(`  ${text}\n`);
}

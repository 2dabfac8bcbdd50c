export function percentile(values, percent) {
  const sorted = Float64Array.from(values).sort();
  return sorted[Math.min(sorted.length - 1, Math.floor((sorted.length * percent) / 100))];
}

/** For each numeric field of these rounds, its median. */
export function medians(rounds) {
  const fields = Object.keys(rounds[0]).filter((field) => typeof rounds[0][field] === 'number');
  return Object.fromEntries(
    fields.map((field) => [
      field,
      percentile(
        rounds.map((round) => round[field]),
        50,
      ),
    ]),
  );
}

/** The median time of `work`, called once for each index in turn. */
export async function medianMs(times, work) {
  const durationsMs = [];
  for (let index = 0; index < times; index++) {
    const startedAt = performance.now();
    await work(index);
    durationsMs.push(performance.now() - startedAt);
  }
  return percentile(durationsMs, 50);
}

/** Calls `work` for each index, `concurrency` at a time, and returns calls a second. */
export async function perSecond(times, concurrency, work) {
  let next = 0;
  const startedAt = performance.now();
  await Promise.all(
    Array.from({ length: concurrency }, async () => {
      while (next < times) await work(next++);
    }),
  );
  return times / ((performance.now() - startedAt) / 1000);
}

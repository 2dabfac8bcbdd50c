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

/** The results of `work`, called for one round after another. */
export async function inRounds(rounds, work) {
  const results = [];
  for (let round = 0; round < rounds; round++) results.push(await work(round));
  return results;
}

/** The median time of `work` on each input in turn. Off the clock, `check` must find that it did its job. */
export async function medianMs(inputs, work, check) {
  const durationsMs = [];
  for await (const input of inputs) {
    const startedAt = performance.now();
    const result = await work(input);
    durationsMs.push(performance.now() - startedAt);
    await check(result, input);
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

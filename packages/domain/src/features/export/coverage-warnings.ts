import type { Provider } from '../../ports/provider.ts';
import type { Store } from '../../ports/store.ts';
import { instantAt, type Period } from '../../values/time.ts';
import { readCoverage } from '../recovery/coverage.ts';
import { readFirstRunMs } from '../set-up/first-run.ts';

/** Says, for each provider in use, how the period reaches back past what the books know in full. */
export async function coverageWarnings(
  { settings }: Store,
  providers: readonly Provider[],
  { startsAt }: Period,
  nowMs: number,
): Promise<string[]> {
  const firstRunMs = (await readFirstRunMs(settings)) ?? nowMs;
  const coverages = await Promise.all(providers.map(({ name }) => readCoverage(settings, name)));
  const inUse = providers.filter(({ verify, history }, index) => coverages[index] ?? verify ?? history);
  const warnings: string[] = [];
  for (const [index, provider] of providers.entries()) {
    // An export needs no credentials. With none, nothing says which provider is in use.
    if (inUse.length > 0 && !inUse.includes(provider)) continue;
    const [{ name }, coverage] = [provider, coverages[index]];
    const fullFromMs = Math.min(firstRunMs, coverage?.fullFromMs ?? Infinity);
    if (Date.parse(startsAt) >= fullFromMs) continue;
    const reach = `The period starts before ${instantAt(fullFromMs)}, and ${name} is known in full only from then.`;
    warnings.push(
      coverage?.listed
        ? `${reach} Older rows come from Paddle's lists: they lack tax, fees and payouts, their refunds and disputes are dated with the sale, and deleted products may be missing. Use Paddle's reports for that time.`
        : `${reach} Older sales may be missing. Run \`paddlock import\` to bring them in.`,
    );
  }
  return warnings;
}

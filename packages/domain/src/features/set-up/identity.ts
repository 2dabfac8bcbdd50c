import type { Environment, Provider } from '../../ports/provider.ts';
import type { SettingStore } from '../../ports/setting-store.ts';
import { PaddlockError } from '../../values/errors.ts';
import { readSetting } from '../shared/saved.ts';

const IDENTITY_PREFIX = 'identity:';

export function environmentOf(
  providers: readonly Provider[],
  given: Environment | undefined,
): Environment | null {
  const environments = new Set([given ?? [], providers.map(({ environment }) => environment)].flat());
  if (environments.size > 1)
    throw new PaddlockError('invalid', 'environment: sandbox and live cannot share one store');
  return [...environments][0] ?? null;
}

interface Identity {
  readonly storeName: string;
  readonly environment: Environment | null;
}

/** Test money must never mix with real money, nor one store's books with another's. */
export function pinIdentity(settings: SettingStore, identity: Identity): Promise<void> {
  return compare(identity, (key, ours) => settings.putIfAbsent(key, ours));
}

/** The same check with no write. A database that has no identity yet passes. */
export function checkIdentity(settings: SettingStore, identity: Identity): Promise<void> {
  return compare(identity, async (key, ours) => (await readSetting(settings, key)) ?? ours);
}

async function compare(
  { storeName, environment }: Identity,
  recall: (key: string, ours: string) => Promise<string>,
): Promise<void> {
  for (const [aspect, ours] of Object.entries({ environment, store: storeName })) {
    const remembered = ours === null ? null : await recall(IDENTITY_PREFIX + aspect, ours);
    if (remembered === ours) continue;
    throw new PaddlockError(
      'not_configured',
      `This database belongs to the ${aspect} "${remembered}", not "${ours}". Correct the setting, or use another database`,
    );
  }
}

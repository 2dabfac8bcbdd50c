import { PaddlockError } from '../errors.ts';
import type { Environment, Provider } from '../providers/provider.ts';
import type { SettingStore } from './setting-store.ts';

export const IDENTITY_PREFIX = 'identity:';

export function environmentOf(
  providers: readonly Provider[],
  given: Environment | undefined,
): Environment | null {
  const environments = new Set([given ?? [], providers.map(({ environment }) => environment)].flat());
  if (environments.size > 1)
    throw new PaddlockError('invalid', 'environment: sandbox and live cannot share one store');
  return [...environments][0] ?? null;
}

/** Test money must never mix with real money, nor one store's books with another's. */
export async function claimIdentity(
  settings: SettingStore,
  storeName: string,
  environment: Environment | null,
): Promise<void> {
  for (const [aspect, ours] of Object.entries({ environment, store: storeName })) {
    const remembered = ours === null ? null : await settings.claim(IDENTITY_PREFIX + aspect, ours);
    if (remembered === ours) continue;
    throw new PaddlockError(
      'not_configured',
      `This database belongs to the ${aspect} "${remembered}", not "${ours}". Correct the setting, or use another database`,
    );
  }
}

import type { SettingStore } from '../../ports/setting-store.ts';
import { readJson } from '../shared/saved.ts';

/** How far back finished imports and reconciliations have brought a provider's money. */
export interface Coverage {
  /** Every detail is known from this time on. */
  readonly fullFromMs: number;
  /** What is older was read from lists that say less. */
  readonly listed: boolean;
}

const keyOf = (provider: string): string => `coverage:${provider}`;

export function readCoverage(settings: SettingStore, provider: string): Promise<Coverage | null> {
  return readJson(settings, keyOf(provider));
}

export async function extendCoverage(
  settings: SettingStore,
  provider: string,
  read: Coverage,
): Promise<void> {
  const known = await readCoverage(settings, provider);
  const fullFromMs = Math.min(read.fullFromMs, known?.fullFromMs ?? Infinity);
  await settings.put(
    keyOf(provider),
    JSON.stringify({ fullFromMs, listed: read.listed || Boolean(known?.listed) }),
  );
}

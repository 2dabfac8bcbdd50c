import type { SettingStore } from '../../ports/setting-store.ts';
import { readJson } from '../shared/saved.ts';

const FIRST_RUN_KEY = 'first-run';

/** When this database first ran, which is now if it never has. */
export async function pinFirstRunMs(settings: SettingStore, nowMs: number): Promise<number> {
  return Number(await settings.putIfAbsent(FIRST_RUN_KEY, String(nowMs)));
}

export function readFirstRunMs(settings: SettingStore): Promise<number | null> {
  return readJson(settings, FIRST_RUN_KEY);
}

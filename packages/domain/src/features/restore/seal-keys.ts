import { randomBytes } from 'node:crypto';
import type { SettingStore } from '../../ports/setting-store.ts';
import { digest } from '../../values/ids.ts';
import { type SealKey, sealKeyOf } from '../../values/seal.ts';

const KEY = 'seal-key';

/** The database's keys for checkout seals. It has one, unless it was restored to before that was made. */
export class SealKeys {
  /** The first seals, and any opens. */
  all: readonly SealKey[] = [];
  private secrets: readonly string[] = [];

  /** Makes the key on first use, and puts back those that a restore has lost. */
  async pin(settings: SettingStore): Promise<void> {
    const current = await settings.putIfAbsent(KEY, this.secrets[0] ?? randomBytes(32).toString('base64url'));
    for (const secret of this.secrets)
      if (secret !== current) await settings.putIfAbsent(`${KEY}:${digest(secret)}`, secret);
    this.adopt(await settings.list(KEY));
  }

  /** Takes the keys among these settings. False, with nothing taken, when they lack one of its own. */
  adopt(settings: ReadonlyMap<string, string>): boolean {
    const stored = [...settings.keys()]
      .filter((name) => name.startsWith(KEY))
      .sort()
      .map((name) => settings.get(name) as string);
    if (!this.secrets.every((secret) => stored.includes(secret))) return false;
    if (stored.join() !== this.secrets.join()) [this.secrets, this.all] = [stored, stored.map(sealKeyOf)];
    return true;
  }
}

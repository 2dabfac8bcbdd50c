import type { Provider } from '../../ports/provider.ts';
import type { SettingStore } from '../../ports/setting-store.ts';
import { PaddlockError } from '../../values/errors.ts';
import { readJson, readSetting } from '../shared/saved.ts';
import type { SetUpStore } from './glance.ts';

// Nodes that read the account from different keys would each book a buyer's sales to another account.

const ADOPTED_KEY = 'account-field-adopted';

/** The setting of each provider that this node hears from. Its value is JSON, so that null can stand for no field. */
function settingsOf(providers: readonly Provider[]): { provider: string; key: string; ours: string }[] {
  return providers
    .filter(({ verify, gateway }) => verify !== undefined || gateway !== undefined)
    .map(({ name, accountField = null }) => ({
      provider: name,
      key: `account-field:${name}`,
      ours: JSON.stringify(accountField),
    }));
}

/** Keeps this process and its database to the same account fields. */
export class AccountFields {
  private readonly providers: readonly Provider[];
  /** The latest adoption that this process has agreed with. An earlier one in the database means a restore. */
  private adoptedAtMs = 0;

  constructor(providers: readonly Provider[]) {
    this.providers = providers;
  }

  /** The first node decides, and any that differs is refused. An adoption that a restore has lost is made again. */
  async setUp(settings: SettingStore): Promise<void> {
    if (settingsOf(this.providers).length === 0) return;
    const storedAtMs = await readAdoptedAtMs(settings);
    if (storedAtMs < this.adoptedAtMs) return this.store(settings, this.adoptedAtMs);
    await compare(this.providers, (key, ours) => settings.putIfAbsent(key, ours));
    this.adoptedAtMs = storedAtMs;
  }

  /** False once another field has been adopted, or a restore has undone the set-up. */
  agreeWith(settings: ReadonlyMap<string, string>): boolean {
    return (
      Number(settings.get(ADOPTED_KEY) ?? 0) >= this.adoptedAtMs &&
      settingsOf(this.providers).every(({ key, ours }) => settings.get(key) === ours)
    );
  }

  async adopt(store: SetUpStore): Promise<void> {
    const atMs = Math.max(await store.now(), (await readAdoptedAtMs(store.settings)) + 1);
    await this.store(store.settings, atMs);
  }

  private async store(settings: SettingStore, adoptedAtMs: number): Promise<void> {
    for (const { key, ours } of settingsOf(this.providers)) await settings.put(key, ours);
    // The time is written last. A node that read it beside the old field would think that its own had just
    // been adopted.
    await settings.put(ADOPTED_KEY, String(adoptedAtMs));
    this.adoptedAtMs = adoptedAtMs;
  }
}

async function readAdoptedAtMs(settings: SettingStore): Promise<number> {
  return (await readJson<number>(settings, ADOPTED_KEY)) ?? 0;
}

/** Refuses fields that differ from the database's, and writes nothing. */
export function checkAccountFields(settings: SettingStore, providers: readonly Provider[]): Promise<void> {
  return compare(providers, async (key, ours) => (await readSetting(settings, key)) ?? ours);
}

async function compare(
  providers: readonly Provider[],
  recall: (key: string, ours: string) => Promise<string>,
): Promise<void> {
  const describe = (field: string): string =>
    field === 'null' ? 'no account field' : `the account field ${field}`;
  for (const { provider, key, ours } of settingsOf(providers)) {
    const remembered = await recall(key, ours);
    if (remembered === ours) continue;
    throw new PaddlockError(
      'not_configured',
      `This database books ${provider} sales with ${describe(remembered)}, and this process has ${describe(ours)}. Correct PADDLOCK_ACCOUNT_FIELD or accountField. To change it on purpose, stop every node and run \`paddlock migrate --adopt-account-field\`, or call adoptAccountField()`,
    );
  }
}

import type { Provider } from '../../ports/provider.ts';
import type { SettingStore } from '../../ports/setting-store.ts';
import { PaddlockError } from '../../values/errors.ts';
import { readSetting } from './saved.ts';

// Nodes that read the account from different keys would each book a buyer's sales to another account.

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

/** The first node decides, and any that differs is refused. */
export function pinAccountFields(settings: SettingStore, providers: readonly Provider[]): Promise<void> {
  return compare(providers, (key, ours) => settings.putIfAbsent(key, ours));
}

/** The same check with no write. */
export function checkAccountFields(settings: SettingStore, providers: readonly Provider[]): Promise<void> {
  return compare(providers, async (key, ours) => (await readSetting(settings, key)) ?? ours);
}

export async function replaceAccountFields(
  settings: SettingStore,
  providers: readonly Provider[],
): Promise<void> {
  for (const { key, ours } of settingsOf(providers)) await settings.put(key, ours);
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

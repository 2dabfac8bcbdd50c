import { PaddlockError } from '@paddlock/domain';
import { EXIT, type ExitCode, type OutputOptions, printResult } from '../output.ts';
import { loadSettings } from '../settings.ts';
import { withPaddlock } from '../wiring.ts';

interface EraseFlags extends OutputOptions {
  readonly yes?: boolean;
}

export async function erase(options: EraseFlags, account: string): Promise<ExitCode> {
  if (!options.yes) {
    throw new PaddlockError(
      'invalid',
      'Erasing ends the access of the account, stops no billing, and cannot be undone. Add --yes to go ahead',
    );
  }
  return withPaddlock(loadSettings(), async (paddlock, { store }) => {
    // A mistyped path would otherwise be made into an empty database, and reported as clean.
    if ((await store.schema()).current === 0)
      throw new PaddlockError(
        'not_configured',
        'This database holds no books. Check that it is the right one',
      );
    const erasure = await paddlock.eraseAccount(account);
    const { pseudonym, orders, subscriptions, customers, notices, failedBodies } = erasure;
    const outcome =
      pseudonym === null
        ? 'No order or subscription has exactly that account.'
        : `The account is now ${pseudonym}. Orders: ${orders}. Subscriptions: ${subscriptions}. Notices: ${notices}.`;
    printResult(
      options,
      erasure,
      `${outcome} Customers: ${customers}. Failed bodies dropped: ${failedBodies}.`,
    );
    return EXIT.ok;
  });
}

import { unlessMissing } from '../case-files.ts';
import { done } from '../outcome.ts';
import { Banner, Facts } from '../parts/blocks.tsx';
import { Field } from '../parts/forms.tsx';
import { isStillBilled } from '../parts/subscription-table.tsx';
import { AccountLink } from '../parts/values.tsx';
import { plural } from '../parts/words.ts';
import { accountPath, pathTo } from '../paths.ts';
import { type Action, Mistake, Moot } from './action.ts';
import { describeHoldings, readHoldings } from './holdings.ts';
import { cleaned, isErased } from './typed-account.tsx';

export const erase: Action = async (paddlock, given) => {
  const account = given('id');
  const home = accountPath(account);
  if (isErased(account)) throw new Moot(home, 'This account has been erased.');
  const holdings = await readHoldings(paddlock, account);
  const { customers } = await paddlock.getAccount(account);
  const emails = [...new Set(customers.flatMap(({ email }) => email ?? []))];
  const billed = holdings.subscriptions.data.filter(isStillBilled);
  return {
    home,
    subject: { id: account },
    about: (
      <Facts
        of={{
          Account: <AccountLink account={account} />,
          Holds: describeHoldings(holdings),
          Emails: emails.join(', '),
        }}
      />
    ),
    review: async () => ({
      title: 'Erase this account?',
      button: 'Erase for good',
      isGrave: true,
      effect: (
        <>
          <div class="effect">
            <b>Access under this name ends</b>
            <ul>
              <li>Its sales stay on the books under a random pseudonym.</li>
              <li>Its buyers' emails and names are removed, unless another account has their sales.</li>
              {account.includes('@') && (
                <li>The name is an email, so that buyer's own other accounts are erased too.</li>
              )}
              {billed.map(({ id }) => (
                <li>
                  <b>Paddle goes on billing</b> <code>{id}</code>. Cancel it first.
                </li>
              ))}
            </ul>
          </div>
          <Banner tone="warn">This cannot be undone. It erases nothing at Paddle.</Banner>
        </>
      ),
      fields: (
        <Field label="Type the account's name to confirm" name="consent" value={given('consent')} required />
      ),
      async perform() {
        if (cleaned(given('consent')) !== cleaned(account))
          throw new Mistake("That is not this account's name, so nothing was erased.");
        const erased = await unlessMissing(paddlock.eraseAccount(account));
        if (erased === null) throw new Moot(pathTo(''), 'Nothing names that account any more.');
        const { pseudonym, orders, subscriptions, customers } = erased;
        return done(
          pseudonym === null ? pathTo('') : accountPath(pseudonym),
          `The account is erased from ${plural(orders, 'order')} and ${plural(subscriptions, 'subscription')}, with the details of ${plural(customers, 'customer')}.`,
        );
      },
    }),
  };
};

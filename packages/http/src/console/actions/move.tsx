import { done } from '../outcome.ts';
import { Facts } from '../parts/blocks.tsx';
import { EffectList, foresee } from '../parts/effect.tsx';
import { Field } from '../parts/forms.tsx';
import { AccountLink } from '../parts/values.tsx';
import { plural } from '../parts/words.ts';
import { accountPath } from '../paths.ts';
import { type Action, Mistake, Moot } from './action.ts';
import { describeHoldings, readHoldings } from './holdings.ts';
import { OPERATION_SUFFIX, readSale, type SaleKind, taskOn } from './sales.tsx';
import { NewAccountWarning, readTypedAccount } from './typed-account.tsx';

const salesCount = (orders: number, subscriptions: number): string =>
  `${plural(orders, 'order')} and ${plural(subscriptions, 'subscription')}`;

export const move =
  (kind: SaleKind): Action =>
  async (paddlock, given) => {
    const sale = await readSale(paddlock, kind, given('id'));
    const task = await taskOn(paddlock, sale);
    const action = `move${OPERATION_SUFFIX[kind]}` as const;
    return {
      ...task,
      question: {
        title: `Move this ${kind}`,
        button: 'Review move',
        fields: <Field label="To the account" name="account" value={given('account')} required />,
      },
      async review() {
        const target = await readTypedAccount(paddlock, given('account'));
        const { account } = target;
        if (account === sale.account) throw new Moot(task.home, `This ${kind} belongs to ${account}.`);
        const foresight = await foresee(paddlock, { action, id: sale.id, account });
        const moved = (sales: readonly { account: string }[]): number =>
          sales.filter((each) => each.account === account).length;
        return {
          title: `Move to ${account}?`,
          button: 'Move',
          effect: (
            <>
              <NewAccountWarning {...target} />
              <EffectList {...foresight} />
              <p>
                This moves {salesCount(moved(foresight.effect.orders), moved(foresight.effect.subscriptions))}
                . Paddle bills the same buyer as before. Moving back undoes it.
              </p>
            </>
          ),
          async perform(by) {
            await paddlock[action](sale.id, { ...by, account });
            return done(task.home, `This ${kind} now belongs to ${account}.`);
          },
        };
      },
    };
  };

export const merge: Action = async (paddlock, given) => {
  const from = given('id');
  const home = accountPath(from);
  const holdings = await readHoldings(paddlock, from);
  if (holdings.isEmpty) throw new Moot(home, 'This account holds nothing, so there is nothing to merge.');
  return {
    home,
    subject: { id: from },
    about: <Facts of={{ Account: <AccountLink account={from} />, Holds: describeHoldings(holdings) }} />,
    question: {
      title: 'Merge this account into another',
      button: 'Review merge',
      fields: <Field label="Into the account" name="account" value={given('account')} required />,
    },
    async review() {
      const target = await readTypedAccount(paddlock, given('account'));
      const { account } = target;
      if (account === from) throw new Mistake('That is this account. Name the one that is to get its sales.');
      return {
        title: `Merge into ${account}?`,
        button: 'Merge',
        isGrave: true,
        effect: (
          <>
            <NewAccountWarning {...target} />
            <EffectList {...(await foresee(paddlock, { action: 'mergeAccount', account, from }))} />
            <p>
              Its later renewals and its claimed emails go too. To undo a merge, you must move each sale back.
            </p>
          </>
        ),
        async perform(by) {
          const { orders, subscriptions } = await paddlock.mergeAccount(account, { ...by, from });
          return done(accountPath(account), `${salesCount(orders, subscriptions)} came from ${from}.`);
        },
      };
    },
  };
};

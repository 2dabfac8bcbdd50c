import { randomUUID } from 'node:crypto';
import { PaddlockError } from '@paddlock/domain';
import { LONGEST_ID } from '@paddlock/domain/ports';
import { instantInput, quantityInput } from '@paddlock/domain/schemas';
import { latestProducts } from '../names.ts';
import { done } from '../outcome.ts';
import { Banner, Facts } from '../parts/blocks.tsx';
import { EffectList, foresee } from '../parts/effect.tsx';
import { Field } from '../parts/forms.tsx';
import { AccountLink } from '../parts/values.tsx';
import { accountPath, orderPath } from '../paths.ts';
import { type Action, Mistake, Moot } from './action.ts';
import { cleaned, isErased } from './typed-account.tsx';

function readProduct(typed: string, known: ReadonlyMap<string, string>): string {
  const text = cleaned(typed);
  const named = [...known].filter(([, name]) => name.toLowerCase() === text.toLowerCase());
  if (named.length > 1) throw new Mistake(`More than one product is called ${text}. Give its id.`);
  const productId = named[0]?.[0] ?? text;
  if (productId.startsWith('pri_')) throw new Mistake("That is a price's id. Give the id of its product.");
  if (!/^\S+$/.test(productId) || productId.length > LONGEST_ID)
    throw new Mistake('Choose a product from the list, or give its id.');
  return productId;
}

function readEnd(typed: string): string | undefined {
  if (typed.trim() === '') return undefined;
  const { data } = instantInput.safeParse(typed);
  if (data === undefined) throw new Mistake('Give the end as a date such as 2027-01-31, or leave it empty.');
  return data;
}

export const grant: Action = async (paddlock, given) => {
  const account = given('id');
  const home = accountPath(account);
  if (isErased(account)) throw new Moot(home, 'This account was erased, so nothing can be given to it.');
  const products = await latestProducts(paddlock);
  const requestId = given('requestId') || `console-${randomUUID()}`;
  return {
    home,
    subject: { id: account, requestId },
    about: <Facts of={{ Account: <AccountLink account={account} /> }} />,
    question: {
      title: 'Grant access with no payment',
      button: 'Review grant',
      fields: (
        <>
          <Field
            label="Product"
            hint="Its name or its id."
            name="product"
            value={given('product')}
            list="products"
            required
          />
          <datalist id="products">
            {[...products].map(([id, name]) => (
              <option value={id}>{name}</option>
            ))}
          </datalist>
          <Field
            label="Quantity"
            name="quantity"
            value={given('quantity') || '1'}
            inputMode="numeric"
            required
          />
          <Field
            label="Until (optional)"
            hint="Access ends as this day begins. Empty means for good."
            name="until"
            value={given('until')}
            placeholder="YYYY-MM-DD"
          />
        </>
      ),
    },
    async review() {
      const productId = readProduct(given('product'), products);
      const { data: quantity } = quantityInput.safeParse(Number(/^\d+$/.exec(given('quantity').trim())));
      if (quantity === undefined) throw new Mistake('Give the quantity as a whole number, such as 1.');
      const terms = { productId, quantity, until: readEnd(given('until')) };
      const foresight = await foresee(paddlock, { action: 'grant', account, ...terms }).catch((error) => {
        // All else has been checked, and only the library's clock can say what has passed.
        throw error instanceof PaddlockError && error.code === 'invalid' && terms.until
          ? new Mistake('That date has passed. Give one that is still to come.')
          : error;
      });
      return {
        title: 'Grant this access?',
        button: 'Grant',
        effect: (
          <>
            {!products.has(productId) && (
              <Banner tone="warn">No recent order has the product {productId}. Check its spelling.</Banner>
            )}
            <EffectList {...foresight} />
            <p>No money moves. Revoking the grant undoes it.</p>
          </>
        ),
        async perform(by) {
          const { order, created } = await paddlock.grant(account, { ...by, ...terms, requestId });
          return done(
            orderPath(order.id),
            created ? 'The access is granted.' : 'This grant had been made, and was not made a second time.',
          );
        },
      };
    },
  };
};

import { done } from '../outcome.ts';
import { EffectList, foresee } from '../parts/effect.tsx';
import { isRevoked } from '../parts/sale.tsx';
import { label } from '../parts/words.ts';
import { type Action, Moot } from './action.ts';
import { OPERATION_SUFFIX, readSale, type SaleKind, taskOn } from './sales.tsx';

export const release: Action = async (paddlock, given) => {
  const order = await paddlock.getOrder(given('id'));
  const task = await taskOn(paddlock, order);
  const standing = (status: string): string => label(status).toLowerCase();
  if (order.status !== 'on_hold')
    throw new Moot(task.home, `This order is ${standing(order.status)}, so it has no hold to release.`);
  return {
    ...task,
    review: async () => ({
      title: 'Release this order?',
      button: 'Release the hold',
      effect: <EffectList {...(await foresee(paddlock, { action: 'releaseOrder', id: order.id }))} />,
      async perform(by) {
        const { status } = await paddlock.releaseOrder(order.id, by);
        return done(task.home, `The hold is released, and the order is ${standing(status)}.`);
      },
    }),
  };
};

export const revoke =
  (kind: SaleKind): Action =>
  async (paddlock, given) => {
    const sale = await readSale(paddlock, kind, given('id'));
    const task = await taskOn(paddlock, sale);
    if (isRevoked(sale)) throw new Moot(task.home, `This ${kind} is revoked.`);
    const action = `revoke${OPERATION_SUFFIX[kind]}` as const;
    return {
      ...task,
      review: async () => ({
        title: `Revoke this ${kind}?`,
        button: 'Revoke access',
        isGrave: true,
        effect: (
          <>
            <EffectList
              {...(await foresee(paddlock, { action, id: sale.id }))}
              billedId={'payments' in sale ? sale.subscriptionId : sale.id}
            />
            <p>No money moves, and Paddle is not told. Reinstating undoes this.</p>
          </>
        ),
        async perform(by) {
          await paddlock[action](sale.id, by);
          return done(task.home, `This ${kind} is revoked.`);
        },
      }),
    };
  };

export const reinstate =
  (kind: SaleKind): Action =>
  async (paddlock, given) => {
    const sale = await readSale(paddlock, kind, given('id'));
    const task = await taskOn(paddlock, sale);
    if (!isRevoked(sale)) throw new Moot(task.home, `This ${kind} is not revoked.`);
    const action = `reinstate${OPERATION_SUFFIX[kind]}` as const;
    return {
      ...task,
      review: async () => ({
        title: `Reinstate this ${kind}?`,
        button: 'Reinstate',
        effect: <EffectList {...(await foresee(paddlock, { action, id: sale.id }))} />,
        async perform(by) {
          await paddlock[action](sale.id, by);
          return done(task.home, `This ${kind} is no longer revoked.`);
        },
      }),
    };
  };

import type { InboxEvent, Paddlock } from '@paddlock/domain';
import { LONGEST_ID } from '@paddlock/domain/ports';
import type { VNode } from 'preact';
import { unlessMissing } from '../case-files.ts';
import { done } from '../outcome.ts';
import { Banner, Facts } from '../parts/blocks.tsx';
import { EffectList, foresee } from '../parts/effect.tsx';
import { Field } from '../parts/forms.tsx';
import { UnbookedFacts } from '../parts/unbooked-facts.tsx';
import { eventPath, orderPath, subscriptionPath } from '../paths.ts';
import { type Action, Mistake, Moot } from './action.ts';
import { taskOn } from './sales.tsx';
import { cleaned, NewAccountWarning, readTypedAccount } from './typed-account.tsx';

/** The whole text, or a full id within it, as in a pasted link. */
const ORDER_ID = /^ord_\w*|\bord_[\da-f]{26}\b/;

export function AssigneeField({ typed }: { typed?: string }): VNode {
  return <Field label="Account or order id" name="name" value={typed} required />;
}

function salePath({ id, orderId, subscriptionId }: InboxEvent): string {
  return orderId ? orderPath(orderId) : subscriptionId ? subscriptionPath(subscriptionId) : eventPath(id);
}

async function readAssignee(
  paddlock: Paddlock,
  typed: string,
): Promise<{ to: { orderId: string } | { account: string }; name: string; caution: VNode }> {
  const [orderId] = ORDER_ID.exec(cleaned(typed).toLowerCase()) ?? [];
  if (orderId === undefined) {
    const target = await readTypedAccount(paddlock, typed);
    const caution = (
      <>
        <NewAccountWarning {...target} />
        <p>Moving the sale afterwards corrects a wrong account.</p>
      </>
    );
    return { to: { account: target.account }, name: target.account, caution };
  }
  const order = orderId.length > LONGEST_ID ? null : await unlessMissing(paddlock.getOrder(orderId));
  if (order === null) throw new Mistake(`There is no order ${orderId}. Check the id, or name an account.`);
  const caution = (
    <>
      {(await taskOn(paddlock, order)).about}
      <Banner tone="warn">A payment cannot be taken off an order again.</Banner>
    </>
  );
  return { to: { orderId }, name: `${order.account}'s order`, caution };
}

export const assign: Action = async (paddlock, given) => {
  const { event, payment } = await paddlock.inspectEvent(given('id'));
  const { id } = event;
  if (event.status === 'applied') throw new Moot(salePath(event), 'The sale is on the books, as shown here.');
  return {
    home: eventPath(id),
    subject: { id },
    about: payment ? (
      <UnbookedFacts payment={payment} />
    ) : (
      <Facts of={{ Subscription: event.subscriptionId }} />
    ),
    question: {
      title: 'Assign this sale',
      button: 'Review assignment',
      fields: <AssigneeField typed={given('name')} />,
    },
    async review() {
      const { to, name, caution } = await readAssignee(paddlock, given('name'));
      const foresight = await foresee(paddlock, { action: 'assignEvent', id, ...to });
      return {
        title: `Assign to ${name}?`,
        button: 'Assign',
        effect: (
          <>
            <EffectList {...foresight} />
            {caution}
          </>
        ),
        perform: async (by) =>
          done(
            salePath(await paddlock.assignEvent(id, { ...by, ...to })),
            'The sale is assigned and on the books.',
          ),
      };
    },
  };
};

export const dismiss: Action = async (paddlock, given) => {
  const { id, type, status, note, transactionId } = await paddlock.getEvent(given('id'));
  const home = eventPath(id);
  if (status !== 'failed') throw new Moot(home, 'This event is not among the failed ones any more.');
  return {
    home,
    subject: { id },
    about: (
      <Facts
        of={{
          Event: <code>{type}</code>,
          Transaction: transactionId && <code>{transactionId}</code>,
          Failure: note,
        }}
      />
    ),
    review: async () => ({
      title: 'Dismiss this event?',
      button: 'Dismiss event',
      isGrave: true,
      effect: (
        <p class="effect">
          It leaves the failed events, and its body is dropped. Nothing that it reports is booked, unless
          Paddle replays it and it is understood then.
        </p>
      ),
      async perform(by) {
        await paddlock.dismissEvent(id, by);
        return done(home, 'The event is dismissed.');
      },
    }),
  };
};

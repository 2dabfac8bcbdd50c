import type { CaseView } from '@paddlock/domain';
import type { VNode } from 'preact';
import type { CaseFile } from '../case-files.ts';
import type { Names } from '../names.ts';
import { searchPath } from '../paths.ts';
import { canRefund, isUndecided, refundsOf } from '../refundable.ts';
import { useVisit } from '../visit.tsx';
import { Table } from './blocks.tsx';
import { ActionLink } from './forms.tsx';
import { What, Who } from './sale.tsx';
import { isStillBilled } from './subscription-table.tsx';
import { IdLink, Money, Time } from './values.tsx';
import { label } from './words.ts';

type Remedy = 'release' | 'refund' | 'cancel' | 'grant' | 'assign';

const RELEASE_OR_REFUND = [
  'Release the order to grant what was paid for, or refund it.',
  ['release', 'refund'],
] as const;

const ADVICE: Record<CaseView['kind'], readonly [words: string, remedies: readonly Remedy[]]> = {
  underpaid: RELEASE_OR_REFUND,
  'plan-mismatch': RELEASE_OR_REFUND,
  'stale-link': ['Release the order to honour the payment, or refund it.', ['release', 'refund']],
  duplicate: ['Refund the extra payment, and cancel its subscription if it has one.', ['refund', 'cancel']],
  unrecorded: ['Check it at Paddle. A waiting sale can be assigned to an account.', ['assign']],
  'refund-unknown': ['The amount stays reserved until you say what you found.', []],
  'high-risk': ["Wait for Paddle's verdict, or release the order to overrule it.", ['release', 'refund']],
  overlap: [
    'Cancel one of the two subscriptions, or resolve this if the buyer wants both.',
    ['refund', 'cancel'],
  ],
  'repeat-trial': ['Cancel the subscription, or resolve this to let the trial run.', ['cancel']],
  unpaid: ['Collect the money, or change or cancel the subscription.', ['cancel']],
  ungranted: [
    'Refund this payment, or give the buyer the access that it paid for.',
    ['release', 'refund', 'grant'],
  ],
};

function adviceOn({ kind, order, payment, subscription }: CaseFile): string {
  const [usual, remedies] = ADVICE[kind];
  if (!order || !payment || !remedies.includes('refund')) return usual;
  if (refundsOf(order, payment).some(isUndecided))
    return 'A refund of this payment is with Paddle. Do not refund again.';
  const isGone = payment.disputed || (payment.refunded > 0 && !canRefund(order, payment));
  return isGone && subscription && isStillBilled(subscription)
    ? 'The money has gone back. Cancel the subscription.'
    : usual;
}

function Remedies({ id, kind, reference, order, payment, subscription }: CaseFile): VNode {
  const offers = (remedy: Remedy): boolean => ADVICE[kind][1].includes(remedy);
  const heldId =
    order?.status === 'on_hold'
      ? order.id
      : subscription?.blockedBy === 'on_hold'
        ? subscription.firstOrderId
        : null;
  const isBilled = subscription !== null && isStillBilled(subscription);
  return (
    <div class="buttons">
      {offers('release') && heldId && (
        <ActionLink to="/orders/release" values={{ id: heldId }}>
          Release
        </ActionLink>
      )}
      {offers('refund') && order && payment && canRefund(order, payment) && (
        <ActionLink
          to="/refund"
          values={{
            orderId: order.id,
            transactionId: payment.transactionId,
            cancel: isBilled ? 'immediately' : null,
          }}
        >
          {isBilled ? 'Refund and cancel' : 'Refund'}
        </ActionLink>
      )}
      {offers('cancel') && subscription && isBilled && (
        <ActionLink to="/subscriptions/cancel" values={{ id: subscription.id }}>
          Cancel subscription
        </ActionLink>
      )}
      {offers('grant') && order && (
        <ActionLink
          to="/account/grant"
          values={{
            id: order.account,
            product: order.items[0]?.productId,
            until: order.period?.endsAt.slice(0, 10),
          }}
        >
          Grant access
        </ActionLink>
      )}
      {offers('assign') && order === null && (
        <a class="button" href={searchPath(reference)}>
          Find and assign
        </a>
      )}
      <ActionLink to="/cases/resolve" values={{ id, from: useVisit().url }}>
        Resolve
      </ActionLink>
    </div>
  );
}

export function CaseTable({ files, names }: { files: CaseFile[]; names?: Names }): VNode {
  return (
    <Table<CaseFile>
      rows={files}
      columns={{
        Case: (file) => (
          <>
            <b>{label(file.kind)}</b>
            <p>{file.detail}</p>
            {file.resolvedAt === null ? (
              <>
                <small>{adviceOn(file)}</small>
                <Remedies {...file} />
              </>
            ) : (
              <small>
                {file.resolvedBy === null ? (
                  'Closed by itself'
                ) : (
                  <>
                    Resolved by <bdi>{file.resolvedBy}</bdi>
                  </>
                )}
                , <Time at={file.resolvedAt} />
              </small>
            )}
          </>
        ),
        ...(names && {
          Who: ({ order, subscription }: CaseFile) => {
            const sale = order ?? subscription;
            return sale ? <Who sale={sale} names={names} /> : '–';
          },
          What: ({ order, subscription }: CaseFile) => {
            const sale = order ?? subscription;
            return sale ? (
              <>
                <IdLink to={order ? 'order' : 'subscription'} id={sale.id} />
                <What sale={sale} names={names} />
              </>
            ) : (
              '–'
            );
          },
        }),
        Opened: ({ openedAt }) => <Time at={openedAt} />,
        Amount: ({ order, payment, reference }) => {
          const refund = order?.refunds.find(({ id }) => id === reference);
          return refund ? (
            <Money {...refund} />
          ) : payment ? (
            <Money amount={payment.grandTotal} currency={payment.currency} />
          ) : (
            '–'
          );
        },
      }}
    />
  );
}

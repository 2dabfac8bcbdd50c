import type { VNode } from 'preact';
import { adviceOn, type Remedy } from '../case-advice.ts';
import type { CaseFile } from '../case-files.ts';
import type { Names } from '../names.ts';
import { eventPath, searchPath } from '../paths.ts';
import { canRefund } from '../refundable.ts';
import { useVisit } from '../visit.tsx';
import { Table } from './blocks.tsx';
import { ActionLink } from './forms.tsx';
import { What, Who } from './sale.tsx';
import { isStillBilled } from './subscription-table.tsx';
import { IdLink, Money, Time } from './values.tsx';
import { label } from './words.ts';

function Remedies(file: CaseFile): VNode {
  const { id, order, payment, subscription, unbooked } = file;
  const offers = (remedy: Remedy): boolean => adviceOn(file).remedies.includes(remedy);
  const eventId = unbooked?.eventIds[0];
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
      {offers('revoke') && order && subscription === null && order.status === 'billed' && (
        <ActionLink to="/orders/revoke" values={{ id: order.id }}>
          Revoke
        </ActionLink>
      )}
      {offers('assign') && eventId && (
        <ActionLink to="/events/assign" values={{ id: eventId }}>
          Assign
        </ActionLink>
      )}
      {offers('retry') && eventId && (
        <a class="button" href={eventPath(eventId)}>
          See its event
        </a>
      )}
      <ActionLink to="/cases/resolve" values={{ id, from: useVisit().url }}>
        Resolve
      </ActionLink>
    </div>
  );
}

function Subject({ file, names }: { file: CaseFile; names: Names }): VNode {
  const { reference, order, subscription, unbooked } = file;
  const sale = order ?? subscription;
  if (sale)
    return (
      <>
        <IdLink to={order ? 'order' : 'subscription'} id={sale.id} />
        <What sale={sale} names={names} />
      </>
    );
  return (
    <>
      <a class="id" href={searchPath(reference)}>
        {reference}
      </a>
      <div>
        <bdi>{unbooked?.sale?.products.join(', ')}</bdi>
      </div>
    </>
  );
}

function moneyAtStake(file: CaseFile): { amount: number | null; currency: string } | undefined {
  const { reference, order, payment, unbooked } = file;
  if (payment) return { amount: payment.grandTotal, currency: payment.currency };
  const owed = unbooked?.sale ?? (order?.bill && order);
  return (
    order?.refunds.find(({ id }) => id === reference) ??
    (owed ? { amount: owed.total, currency: owed.currency } : undefined)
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
            <p>{adviceOn(file).cause}</p>
            {file.resolvedAt === null ? (
              <>
                <small>{adviceOn(file).words}</small>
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
          Who: ({ order, subscription, unbooked }: CaseFile) => {
            const sale = order ?? subscription;
            if (sale) return <Who sale={sale} names={names} />;
            return <bdi>{unbooked?.sale?.buyer ?? unbooked?.sale?.account ?? '–'}</bdi>;
          },
          What: (file: CaseFile) => <Subject file={file} names={names} />,
        }),
        Opened: ({ openedAt }) => <Time at={openedAt} />,
        Amount: (file) => {
          const money = moneyAtStake(file);
          return money ? <Money {...money} /> : '–';
        },
      }}
    />
  );
}

import type { CaseView } from '@paddlock/domain';
import type { VNode } from 'preact';
import { pathTo } from '../paths.ts';
import { Table } from './blocks.tsx';
import { Form, NoteField, Submit, Unfolding } from './forms.tsx';
import { IdLink, Time } from './values.tsx';
import { label } from './words.ts';

const ADVICE: Record<CaseView['kind'], string> = {
  underpaid: 'Release the order to grant what was paid for, or refund it.',
  'plan-mismatch': 'Release the order to grant what was paid for, or refund it.',
  'stale-link': 'Release the order to honour the payment, or refund it.',
  duplicate:
    'Refund the extra payment, and cancel its subscription if it has one. The first order stays paid.',
  unrecorded: 'Check it at Paddle. A waiting sale can be assigned to an account.',
  'refund-unknown': 'The amount stays reserved until you find out.',
  'high-risk': "Wait for Paddle's verdict, or release the order to overrule it.",
  overlap: 'Cancel one of the two subscriptions, or resolve this if the buyer wants both.',
  'repeat-trial': 'Cancel the subscription, or resolve this to let the trial run.',
  unpaid: 'Collect the money, or change or cancel the subscription.',
  ungranted: 'Refund this payment, or give the buyer the access that it paid for.',
};

export function CaseTable({ cases, withinOrder }: { cases: CaseView[]; withinOrder?: boolean }): VNode {
  return (
    <Table<CaseView>
      rows={cases}
      columns={{
        Case: ({ kind, detail, status }) => (
          <>
            <b>{label(kind)}</b>
            <p>{detail}</p>
            {status === 'open' && <small>{ADVICE[kind]}</small>}
          </>
        ),
        ...(!withinOrder && {
          Order: ({ orderId, reference }: CaseView) =>
            orderId === null ? (
              <a href={pathTo('/search', { q: reference })}>Find the payment</a>
            ) : (
              <IdLink to="order" id={orderId} />
            ),
        }),
        Opened: ({ openedAt }) => <Time at={openedAt} />,
        Action: (shown) =>
          shown.resolvedAt === null ? (
            <Resolve {...shown} />
          ) : (
            <>
              {shown.resolvedBy === null ? (
                'Closed by itself'
              ) : (
                <>
                  Resolved by <bdi>{shown.resolvedBy}</bdi>
                </>
              )}
              <small>
                <Time at={shown.resolvedAt} />
              </small>
            </>
          ),
      }}
    />
  );
}

function Resolve({ id, kind }: CaseView): VNode {
  return (
    <Unfolding label="Resolve…">
      <Form to="/cases/resolve" values={{ id }}>
        <small>This takes the case off the list. It releases no hold and moves no money.</small>
        {kind === 'refund-unknown' && (
          <label>
            <input type="checkbox" name="notRefunded" /> Paddle made no such refund: free its amount
          </label>
        )}
        <NoteField />
        <Submit look="primary">Resolve case</Submit>
      </Form>
    </Unfolding>
  );
}

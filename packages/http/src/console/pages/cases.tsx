import type { CaseView } from '@paddlock/domain';
import type { VNode } from 'preact';
import { choice, field, pageQuery } from '../fields.ts';
import { Card, Empty, Pager, StatusTabs, Table } from '../parts/blocks.tsx';
import { Form, NoteField, Submit, Unfolding } from '../parts/forms.tsx';
import { Page } from '../parts/layout.tsx';
import { IdLink, Time } from '../parts/values.tsx';
import { label } from '../parts/words.ts';
import { pathTo, returnPath } from '../paths.ts';
import { acting } from '../session.ts';
import type { Routes } from '../visit.tsx';

const STATUSES = ['open', 'resolved'] as const;

const ADVICE: Record<CaseView['kind'], string> = {
  underpaid: 'Release the order to grant what was paid for, or refund it.',
  'plan-mismatch': 'Release the order to grant what was paid for, or refund it.',
  'stale-link': 'Release the order to honour the payment, or refund it.',
  duplicate:
    'Refund the extra payment, and cancel its subscription if it has one. The first order stays paid.',
  unrecorded: 'Check it at Paddle. A waiting sale can be assigned to an account.',
  'refund-unknown': 'The amount stays reserved until you find out.',
  'high-risk': "Wait for Paddle's verdict, or release the order to overrule it.",
};

export const caseRoutes: Routes = (app, paddlock, show) => {
  app.get('/cases', async (request, reply) => {
    const status = choice(request.query, 'status', STATUSES);
    const { data, next } = await paddlock.listCases({ status, ...pageQuery(request) });
    return show(
      reply,
      <Page
        title="Cases"
        section="Cases"
        lead="What a person must decide. A case closes by itself once its cause is gone."
        aside={<StatusTabs page="/cases" all={STATUSES} current={status} />}
      >
        <Card>
          {data.length === 0 && (
            <Empty title={`No ${status} cases`}>
              A case opens for a short or double payment, and for money that fits no order.
            </Empty>
          )}
          <CaseTable cases={data} />
          <Pager next={next} />
        </Card>
      </Page>,
    );
  });

  app.post('/cases/resolve', async (request, reply) => {
    const { body } = request;
    const notRefunded = field(body, 'notRefunded') !== '';
    await paddlock.resolveCase(field(body, 'id'), { ...acting(request), notRefunded });
    return reply.redirect(returnPath(field(body, 'back'), 'resolved'), 303);
  });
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

import { choice, field, pageQuery } from '../fields.ts';
import { Card, Empty, Pager, StatusTabs } from '../parts/blocks.tsx';
import { CaseTable } from '../parts/case-table.tsx';
import { Page } from '../parts/layout.tsx';
import { returnPath } from '../paths.ts';
import { acting } from '../session.ts';
import type { Routes } from '../visit.tsx';

const STATUSES = ['open', 'resolved'] as const;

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

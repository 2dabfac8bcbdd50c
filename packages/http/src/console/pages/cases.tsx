import { CASE_KINDS } from '@paddlock/domain/ports';
import { readCaseFiles } from '../case-files.ts';
import { choice, optionalChoice, pageQuery } from '../fields.ts';
import { Card, Empty, Paged } from '../parts/blocks.tsx';
import { CaseTable } from '../parts/case-table.tsx';
import { Filters } from '../parts/forms.tsx';
import { Page } from '../parts/layout.tsx';
import type { Routes } from '../visit.tsx';

const STATUSES = ['open', 'resolved'] as const;

export const caseRoutes: Routes = (app, paddlock, show) => {
  app.get('/cases', async (request, reply) => {
    const status = choice(request.query, 'status', STATUSES);
    const kind = optionalChoice(request.query, 'kind', CASE_KINDS);
    const page = await paddlock.listCases({ status, kind, ...pageQuery(request) });
    return show(
      reply,
      <Page
        title="Cases"
        section="Cases"
        lead="What a person must decide. A case closes by itself once its cause is gone."
        aside={<Filters page="/cases" of={{ status: [STATUSES, status, true], kind: [CASE_KINDS, kind] }} />}
      >
        <Card>
          <Paged
            page={page}
            empty={
              <Empty title={`No ${status} cases${kind ? ' of this kind' : ''}`}>
                A case opens for a short or double payment, and for money that fits no order.
              </Empty>
            }
          >
            <CaseTable {...(await readCaseFiles(paddlock, page.data))} />
          </Paged>
        </Card>
      </Page>,
    );
  });
};

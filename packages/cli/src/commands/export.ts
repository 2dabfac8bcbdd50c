import {
  type MoneyMovement,
  monthlyTotals,
  monthlyTotalsCsv,
  movementsCsv,
  type PeriodInput,
} from '@paddlock/domain';
import { readPeriod } from '@paddlock/domain/ports';
import { EXIT, type ExitCode, type OutputOptions, printProgress } from '../output.ts';
import { jsonList, streamFromBooks, write } from './streaming.ts';

interface ExportFlags extends OutputOptions, PeriodInput {
  readonly bom?: boolean;
  readonly summary?: boolean;
}

export async function exportMovements({ json, bom, summary, from, to }: ExportFlags): Promise<ExitCode> {
  const period = readPeriod({ from, to });
  return streamFromBooks(
    () => EXIT.ok,
    async (books, store) => {
      const counts = { rows: 0, waiting: 0, unknown: 0 };
      async function* counted(): AsyncGenerator<MoneyMovement> {
        for await (const movement of books.moneyMovements({ from, to })) {
          counts.rows += 1;
          if (movement.booking === 'waiting') counts.waiting += 1;
          if (movement.type === 'unknown') counts.unknown += 1;
          yield movement;
        }
      }

      const warnings = await books.exportWarnings({ from, to });
      let lead = bom ? '\uFEFF' : '';
      if (summary) {
        const totals = await monthlyTotals(counted());
        await write(
          json
            ? `${JSON.stringify({ totals, period, ...counts, warnings })}\n`
            : lead + monthlyTotalsCsv(totals),
        );
      } else if (json) {
        const list = jsonList('movements');
        for await (const movement of counted()) await list.add(movement);
        await list.end({ period, ...counts, warnings });
      } else {
        for await (const chunk of movementsCsv(counted())) {
          await write(lead + chunk);
          lead = '';
        }
      }

      printProgress(`Rows from ${period.startsAt} until just before ${period.endsAt}: ${counts.rows}.`);
      for (const warning of warnings) printProgress(`Warning: ${warning}`);
      if (counts.waiting > 0)
        printProgress(`Rows of money that is still waiting for its order: ${counts.waiting}.`);
      if (counts.unknown > 0) printProgress(`Rows of an unknown kind, with no amounts: ${counts.unknown}.`);
      if ((await store.inbox.list({ status: 'failed', limit: 1 })).data.length > 0)
        printProgress(
          'Some events could not be read, and any money in them is left out. See GET /v1/events?status=failed.',
        );
      return EXIT.ok;
    },
  );
}

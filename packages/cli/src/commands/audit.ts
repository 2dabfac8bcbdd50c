import type { AuditReport } from '@paddlock/domain';
import { EXIT, type ExitCode, type OutputOptions } from '../output.ts';
import { jsonList, streamFromBooks, write } from './streaming.ts';

interface AuditFlags extends OutputOptions {
  readonly paddle?: boolean;
}

export function audit({ json, paddle }: AuditFlags): Promise<ExitCode> {
  let exitCode: ExitCode = EXIT.ok;
  return streamFromBooks(
    () => exitCode,
    async (books) => {
      const list = jsonList('findings');
      const { findings: _streamed, ...counts } = await books.audit({
        paddle,
        onFinding(finding) {
          exitCode = EXIT.finding;
          const line = `${finding.check} ${finding.subject}: ${finding.detail}`;
          // Ids come from outside, and must not steer a terminal.
          return json ? list.add(finding) : write(`${line.replace(/\p{Cc}/gu, ' ')}\n`);
        },
      });
      await (json ? list.end(counts) : write(summaryOf(counts)));
      return exitCode;
    },
  );
}

function summaryOf({ checked, compared, findingCount, busy }: Omit<AuditReport, 'findings'>): string {
  const listed = (counts: object): string =>
    Object.entries(counts)
      .map(([name, count]) => `${name} ${count}`)
      .join(', ');
  const lines = [`Checked: ${listed(checked)}.`];
  if (Object.keys(compared).length > 0) lines.push(`Compared with Paddle: ${listed(compared)}.`);
  if (busy > 0) lines.push(`Changing too fast to judge: ${busy}. Audit again to cover them.`);
  lines.push(findingCount === 0 ? 'No findings.' : `Findings: ${findingCount}.`);
  return `${lines.join('\n')}\n`;
}

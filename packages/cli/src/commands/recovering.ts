import type {
  Paddlock,
  ProviderRecovery,
  RecoveryCounts,
  RecoveryProgress,
  RecoveryReport,
} from '@paddlock/domain';
import { EXIT, type ExitCode, type OutputOptions, printResult } from '../output.ts';
import { loadSettings } from '../settings.ts';
import { abortedBySignal } from '../signals.ts';
import { withPaddlock } from '../wiring.ts';
import { progressPrinter } from './recovery-progress.ts';

export interface RecoveryFlags extends OutputOptions {
  readonly provider?: string | undefined;
  readonly dryRun?: boolean | undefined;
}

interface Controls {
  readonly provider: string | undefined;
  readonly signal: AbortSignal;
  onProgress(progress: RecoveryProgress): void;
}

/** What `reconcile` and `import` share: progress, a clean stop on the first signal, and the report. */
export function recovering(
  flags: RecoveryFlags,
  run: (paddlock: Paddlock, controls: Controls) => Promise<RecoveryReport>,
): Promise<ExitCode> {
  const { provider, dryRun = false } = flags;
  const signal = abortedBySignal();
  return withPaddlock(loadSettings(), async (paddlock) => {
    const report = await run(paddlock, { provider, signal, onProgress: progressPrinter() });
    const lines = [...report.providers.flatMap(linesOf), ...endingLines(dryRun, report.complete)];
    printResult(flags, dryRun ? { ...report, dryRun } : report, lines.join('\n'));
    if (!report.complete) return EXIT.failure;
    const isShort = ({ counts, gap }: ProviderRecovery): boolean =>
      gap !== null || Object.values(counts).some(({ failed }) => failed > 0);
    return report.providers.some(isShort) ? EXIT.finding : EXIT.ok;
  });
}

export function endingLines(dryRun: boolean, complete: boolean): string[] {
  return [
    ...(dryRun ? ['This was a dry run: nothing was written.'] : []),
    ...(complete ? [] : ['Stopped before the end. Run it again to finish.']),
  ];
}

function linesOf({ provider, resumed, counts, warnings }: ProviderRecovery): string[] {
  return [
    ...(resumed ? [`${provider}: carried on from an earlier run`] : []),
    ...Object.entries(counts).map(([subject, each]) => `${provider} ${subject}: ${describeCounts(each)}`),
    ...warnings.map((warning) => `${provider}: ${warning}`),
  ];
}

function describeCounts({
  read,
  applied,
  history,
  repeated,
  waiting,
  ignored,
  failed,
}: RecoveryCounts): string {
  const quietly = history > 0 ? ` (${history} as history, with no notices)` : '';
  const others = Object.entries({ 'already known': repeated, waiting, ignored, failed })
    .filter(([, count]) => count > 0)
    .map(([label, count]) => `${count} ${label}`);
  return [`${read} read`, `${applied} applied${quietly}`, ...others].join(', ');
}

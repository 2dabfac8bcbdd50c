import type { ExitCode } from '../output.ts';
import { type RecoveryFlags, recovering } from './recovering.ts';

export function importHistory(flags: RecoveryFlags & { readonly before?: string }): Promise<ExitCode> {
  const { dryRun, before } = flags;
  return recovering(flags, (paddlock, controls) => paddlock.importHistory({ ...controls, dryRun, before }));
}

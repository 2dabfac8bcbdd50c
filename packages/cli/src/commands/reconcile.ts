import type { ExitCode } from '../output.ts';
import { type RecoveryFlags, recovering } from './recovering.ts';

export function reconcile(flags: RecoveryFlags & { readonly since?: string }): Promise<ExitCode> {
  return recovering(flags, (paddlock, controls) => paddlock.reconcile({ ...controls, since: flags.since }));
}

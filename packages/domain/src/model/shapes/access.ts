import { z } from 'zod';
import { instantOutput } from '../../values/output.ts';
import { ENTITLEMENT_REASONS } from '../grant.ts';
import type { FeatureName, LimitName, PlanName, Plans } from '../plans.ts';

export const accessSchema = z.object({
  plan: z.string().nullable().describe('The highest active plan, else the default, else null'),
  features: z.array(z.string()).describe('Those of all active plans'),
  limits: z.record(z.string(), z.number()).describe('The largest of each among the active plans'),
  seats: z.int().describe('How many of the plan are active; 0 when no plan is'),
  until: instantOutput.nullable().describe('When the plan ends unless Paddle says more. Null means for good'),
  reason: z
    .enum([...ENTITLEMENT_REASONS, 'default', 'none'])
    .describe(
      'Why the plan is active, or else why the last one ended. `default` or `none` if there never was one',
    ),
});

type HasDefault<Defined extends Plans> = [Extract<Defined[keyof Defined], { default: true }>] extends [never]
  ? false
  : true;

/** The limits that no answer can lack: every plan sets them, and one plan is the default. */
type SureLimit<Defined extends Plans> =
  HasDefault<Defined> extends true
    ? Defined[keyof Defined] extends { limits: infer Limits }
      ? keyof Limits
      : never
    : never;

export type Access<Defined extends Plans = Plans> = Omit<
  z.output<typeof accessSchema>,
  'plan' | 'features' | 'limits'
> & {
  plan: PlanName<Defined> | (HasDefault<Defined> extends true ? never : null);
  features: FeatureName<Defined>[];
  limits: string extends LimitName<Defined>
    ? Record<string, number>
    : { [Name in LimitName<Defined>]?: number } & { [Name in SureLimit<Defined>]: number };
};

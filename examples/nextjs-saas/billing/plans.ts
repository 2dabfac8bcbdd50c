import { definePlans } from 'paddlock';

export const plans = definePlans({
  free: { default: true, limits: { projects: 1 } },
  pro: {
    prices: { monthly: 'pri_pro_monthly', annual: 'pri_pro_annual' },
    withoutTrial: { monthly: 'pri_pro_monthly_no_trial', annual: 'pri_pro_annual_no_trial' },
    features: ['export'],
    limits: { projects: 10 },
  },
  team: {
    prices: { monthly: 'pri_team_monthly', annual: 'pri_team_annual' },
    withoutTrial: { monthly: 'pri_team_monthly_no_trial', annual: 'pri_team_annual_no_trial' },
    features: ['export', 'teammates'],
    limits: { projects: 100 },
  },
});

export type Choice = { plan: 'pro' | 'team'; price: 'monthly' | 'annual'; seats: number };

/** Takes these three fields from the browser, and no others. Paddlock checks their values. */
export function choiceIn({ plan, price, seats = 1 }: Record<string, unknown>): Choice {
  return { plan, price, seats: Number(seats) } as Choice;
}

/** An upgrade starts now, and a downgrade when the time that was paid for ends. */
export const changeTo = (choice: Choice) => ({ ...choiceIn(choice), effectiveFrom: 'auto' as const });

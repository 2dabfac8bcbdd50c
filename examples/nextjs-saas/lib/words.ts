/** Keeps a phrase on one line. */
const unbroken = (phrase: string): string => phrase.replaceAll(' ', '\u00a0');

export function capitalize(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1).replaceAll('_', ' ');
}

export function count(number: number, noun: string): string {
  return unbroken(`${number} ${noun}${number === 1 ? '' : 's'}`);
}

export function day(instant: string): string {
  return unbroken(new Date(instant).toLocaleDateString('en-US', { dateStyle: 'medium', timeZone: 'UTC' }));
}

/** Such as "Team, monthly, 3 seats". */
export function describePlan(of: {
  plan?: string | null;
  price?: string | null;
  seats?: number | null;
}): string {
  const seats = of.plan === 'team' && of.seats && count(of.seats, 'seat');
  return [capitalize(of.plan ?? 'Inkwell'), of.price, seats].filter(Boolean).join(', ');
}

const PROBLEMS = new Map([
  ['invalid', 'That is not a plan or a number of seats that we sell.'],
  ['not_found', 'Your account has no such subscription or invoice.'],
  ['conflict', 'That cannot be done to your subscription as it stands. Settle or undo what is shown below.'],
  ['provider_refused', 'Our payment provider refused that, and nothing has changed. Please check your card.'],
]);

export function describeProblem(code: string): string {
  return (
    PROBLEMS.get(code) ?? 'We could not confirm that. Check below whether it happened before you try again.'
  );
}

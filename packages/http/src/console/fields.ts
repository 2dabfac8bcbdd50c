import type { FastifyRequest } from 'fastify';

const PAGE_SIZE = 25;

/** A value of a form, query or path. One that is missing or repeated is empty. */
export function field(source: unknown, name: string): string {
  const value = (source as Record<string, unknown> | null | undefined)?.[name];
  return typeof value === 'string' ? value : '';
}

/** The value if it is one of the choices, and else the first choice. */
export function choice<Choice extends string>(
  source: unknown,
  name: string,
  choices: readonly [Choice, ...Choice[]],
): Choice {
  return optionalChoice(source, name, choices) ?? choices[0];
}

/** The value if it is one of the choices. */
export function optionalChoice<Choice extends string>(
  source: unknown,
  name: string,
  choices: readonly Choice[],
): Choice | undefined {
  return choices.find((candidate) => candidate === field(source, name));
}

export function pageQuery({ query }: FastifyRequest): {
  limit: number;
  after: string | undefined;
  newestFirst: true;
} {
  return { limit: PAGE_SIZE, after: field(query, 'after') || undefined, newestFirst: true };
}

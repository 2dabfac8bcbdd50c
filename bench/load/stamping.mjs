// Endless distinct events, stamped out of a few that the fake Paddle made.
import { hash } from 'node:crypto';
import { bodyOf } from 'paddlock/testing';

export const ATTEMPT = 'ATTEMPT'.padEnd(36, '_');
export const attemptIdOf = (number) => hash('sha256', `attempt ${number}`).slice(0, ATTEMPT.length);

/** Makes bodies in which each text that is a key of `values` gives way to its value for a number. */
export function stamper(event, values, { ascii = true } = {}) {
  // Paddle's published bodies are all ASCII.
  const body = ascii ? bodyOf(event).replace(/\P{ASCII}/gu, "'") : bodyOf(event);
  const parts = body.split(new RegExp(`(${[...values.keys()].join('|')})`));
  return (number) => parts.map((part, index) => (index % 2 === 0 ? part : values.get(part)(number))).join('');
}

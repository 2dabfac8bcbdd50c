import { brand, PaddlockError } from '../../values/errors.ts';

const MOST_LISTED = 20;
const LONGEST_QUOTE = 60;

export interface CsvProblem {
  /** As a text editor counts, from 1. */
  readonly line: number;
  /** Null when the whole line is at fault. */
  readonly column: string | null;
  readonly message: string;
}

/** A file was refused, and nothing of it was written. */
export class BadCsv extends PaddlockError {
  static {
    brand(BadCsv, 'BadCsv');
  }
  override readonly name: string = 'BadCsv';
  /** The first 20. */
  readonly problems: readonly CsvProblem[];

  constructor(problems: readonly CsvProblem[], count = problems.length) {
    const lines = problems.map(describe);
    if (count > problems.length) lines.push(`and ${count - problems.length} more`);
    super('invalid', `Nothing was imported. Mend the file and run it again:\n${lines.join('\n')}`);
    this.problems = problems;
  }
}

function describe({ line, column, message }: CsvProblem): string {
  return `line ${line}${column === null ? '' : `, column ${column}`}: ${message}`;
}

/** Gathers a file's problems, so that one round of mending can be enough. */
export class Problems {
  private readonly listed: CsvProblem[] = [];
  count = 0;

  add(problem: CsvProblem): void {
    this.count += 1;
    if (this.listed.length < MOST_LISTED) this.listed.push(problem);
  }

  throwIfAny(): void {
    if (this.count === 0) return;
    throw new BadCsv(
      this.listed.sort((a, b) => a.line - b.line),
      this.count,
    );
  }
}

/** What a cell's reader returns in place of a value. It is no `Error`, since a file may have a million. */
export class BadCell {
  readonly message: string;

  constructor(message: string) {
    this.message = message;
  }
}

/** Escapes control characters, which a terminal would obey. */
export function quoted(text: string): string {
  const shown = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  return JSON.stringify(shown).replace(/\p{Cc}/gu, '?');
}

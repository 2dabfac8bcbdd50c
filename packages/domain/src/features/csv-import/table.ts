import { getEncoding } from 'encoding-sniffer/sniffer';
import Papa from 'papaparse';
import { EXPECTED_HEADER, isHeader } from './columns.ts';
import { BadCsv } from './problems.ts';

/** Opens the file from its start, each time that it is called. */
export type CsvSource = () => AsyncIterable<Uint8Array | string> | Iterable<Uint8Array | string>;

export interface TableRow {
  /** The line on which it starts. */
  readonly line: number;
  readonly cells: readonly string[];
}

const LONGEST_ROW = 2 ** 20;
const MOST_LINES_ABOVE_HEADER = 100;
const PIECE_BYTES = 2 ** 15;

/** Yields the header and then every row that is not empty, a few hundred at a time. */
export async function* readTable(source: CsvSource): AsyncGenerator<TableRow[]> {
  let parser: Papa.Parser | null = null;
  let pending = '';
  let line = 1;
  for await (const { text, isLast } of textOf(source)) {
    pending += text;
    while (parser === null) {
      const end = pending.indexOf('\n');
      if (end === -1 && !isLast && pending.length <= LONGEST_ROW) break;
      if (end === -1 || line > MOST_LINES_ABOVE_HEADER) throw noHeader();
      parser = parserForHeader(pending.slice(0, end));
      if (parser !== null) break;
      pending = pending.slice(end + 1);
      line += 1;
    }
    if (parser === null) continue;

    const { data, errors, meta }: Papa.ParseResult<string[]> = parser.parse(pending, 0, true);
    const rows: TableRow[] = [];
    for (const [index, cells] of data.entries()) {
      if (errors.some(({ row }) => row === index)) throw badQuotes(line);
      if (cells.some((cell) => cell.trim() !== '')) rows.push({ line, cells });
      line += linesIn(cells);
    }
    if (rows.length > 0) yield rows;
    pending = pending.slice(meta.cursor);
    if (isLast && pending !== '') throw badQuotes(line);
    if (pending.length > LONGEST_ROW) {
      const message = 'the row runs past a million characters. Is a quote left open?';
      throw new BadCsv([{ line, column: null, message }]);
    }
  }
}

/** The separator is taken from the header alone, where no title or decimal comma can mislead. */
function parserForHeader(text: string): Papa.Parser | null {
  const { data, meta } = Papa.parse<string[]>(text);
  return isHeader(data[0] ?? []) ? new Papa.Parser({ delimiter: meta.delimiter, newline: '\n' }) : null;
}

function linesIn(cells: readonly string[]): number {
  let lines = 1;
  for (const cell of cells) if (cell.includes('\n')) lines += cell.split('\n').length - 1;
  return lines;
}

/** Every line ends in `\n`, the last one too. */
async function* textOf(source: CsvSource): AsyncGenerator<{ text: string; isLast: boolean }> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let endedInReturn = false;
  for await (const bytes of piecesOf(source)) {
    decoder ??= new TextDecoder(getEncoding(bytes, { defaultEncoding: 'utf-8', maxBytes: 3 }));
    const decoded = decoder.decode(bytes, { stream: true });
    if (decoded === '') continue;
    const rest = endedInReturn && decoded.startsWith('\n') ? decoded.slice(1) : decoded;
    endedInReturn = decoded.endsWith('\r');
    yield { text: rest.replace(/\r\n?/g, '\n'), isLast: false };
  }
  yield { text: `${decoder?.decode() ?? ''}\n`, isLast: true };
}

/** A caller may hand over the whole file at once. */
async function* piecesOf(source: CsvSource): AsyncGenerator<Uint8Array> {
  for await (const chunk of source()) {
    const bytes = typeof chunk === 'string' ? Buffer.from(chunk) : chunk;
    for (let at = 0; at < bytes.length; at += PIECE_BYTES) yield bytes.subarray(at, at + PIECE_BYTES);
  }
}

function noHeader(): BadCsv {
  const message = `there is no header in the first ${MOST_LINES_ABOVE_HEADER} lines. Expected a CSV file with the columns ${EXPECTED_HEADER}`;
  return new BadCsv([{ line: 1, column: null, message }]);
}

function badQuotes(line: number): BadCsv {
  const message = 'a quote is left open, or has text after it. Inside quotes, write a quote as ""';
  return new BadCsv([{ line, column: null, message }]);
}

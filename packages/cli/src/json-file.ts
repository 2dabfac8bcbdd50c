import { readFileSync } from 'node:fs';
import { PaddlockError } from '@paddlock/domain';
import { messageOf } from '@paddlock/domain/ports';
import { printParseErrorCode, visit } from 'jsonc-parser';

const LONGEST_QUOTE = 40;

/** Reads the file that a setting or an option names. `check` throws what is wrong with its value. */
export function readJsonFile<Value>(
  setting: string,
  path: string,
  check: (value: unknown) => unknown,
): Value {
  if (path.startsWith('{'))
    throw new PaddlockError(
      'invalid',
      `${setting}: expected the path of a JSON file, and not the JSON itself`,
    );
  let step = 'cannot be read as UTF-8 text';
  try {
    const text = new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(path));
    step = 'is not valid JSON';
    checkSyntax(text);
    const value = JSON.parse(text);
    step = 'has a fault';
    check(value);
    return value;
  } catch (error) {
    throw new PaddlockError('invalid', `${setting}: ${path} ${step}. ${messageOf(error)}`);
  }
}

/** `JSON.parse` names no line, and of two members with one name it drops the first without a word. */
function checkSyntax(text: string): void {
  const names: Set<string>[] = [];
  function refuse(line: number, column: number, what: string): never {
    throw new Error(`Line ${line + 1}, column ${column + 1}: ${what}`);
  }
  visit(
    text,
    {
      onObjectBegin: () => void names.push(new Set()),
      onObjectEnd: () => void names.pop(),
      onObjectProperty(name, _offset, _length, line, column) {
        if (names.at(-1)?.has(name)) refuse(line, column, `${JSON.stringify(name)} is given twice`);
        names.at(-1)?.add(name);
      },
      onError(code, offset, length, line, column) {
        const found = text.slice(offset, offset + Math.min(length, LONGEST_QUOTE));
        const cause = printParseErrorCode(code)
          .replace(/\B[A-Z]/g, ' $&')
          .toLowerCase();
        refuse(line, column, `${cause}, at ${found === '' ? 'the end' : JSON.stringify(found)}`);
      },
    },
    { disallowComments: true },
  );
}

import { readFileSync } from 'node:fs';
import { PaddlockError } from '@paddlock/domain';
import { messageOf } from '@paddlock/domain/ports';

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
    const value = JSON.parse(text);
    step = 'has a fault';
    check(value);
    return value;
  } catch (error) {
    throw new PaddlockError('invalid', `${setting}: ${path} ${step}. ${messageOf(error)}`);
  }
}

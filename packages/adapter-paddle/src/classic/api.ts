import { type Connection, callPaddle, type Unwrap } from '../http.ts';
import { isRecord } from '../values.ts';

export type Arguments = Readonly<Record<string, string | number | boolean>>;

/** Paddle Classic's API, where reads are POSTs too. Each call gives the reply's `response`. */
export interface ClassicApi {
  read(path: string, parameters: Arguments): Promise<unknown>;
  /** Sent once, whatever happens. */
  write(path: string, parameters: Arguments): Promise<unknown>;
}

export function classicApi(connection: Connection, vendorId: string): ClassicApi {
  const headers = { 'content-type': 'application/x-www-form-urlencoded' };
  const send = (path: string, parameters: Arguments, repeatable: boolean) => {
    const form = new URLSearchParams({ vendor_id: vendorId, vendor_auth_code: connection.secret });
    for (const [name, value] of Object.entries(parameters)) form.set(name, String(value));
    return callPaddle(
      connection,
      { method: 'POST', path, headers, body: form.toString(), repeatable },
      unwrap,
    );
  };
  return {
    read: (path, parameters) => send(path, parameters, true),
    write: (path, parameters) => send(path, parameters, false),
  };
}

/** A refusal comes with HTTP 200, so only `success` tells. */
const unwrap: Unwrap<unknown> = (json) => {
  if (!isRecord(json) || typeof json.success !== 'boolean') return null;
  if (json.success) return { result: json.response };
  const { code, message } = isRecord(json.error) ? json.error : {};
  return {
    code: typeof code === 'number' || typeof code === 'string' ? String(code) : 'unknown',
    detail: typeof message === 'string' ? message : 'no reason given',
  };
};

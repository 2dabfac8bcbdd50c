export interface FieldError {
  readonly field: string;
  readonly message: string;
}

/** Paddle says no. A story throws it; the API answers with it. Classic's codes are numbers. */
export class Refusal extends Error {
  override readonly name = 'FakePaddleRefusal';
  readonly code: string | number;
  readonly status: number;
  readonly errors: readonly FieldError[] | undefined;

  constructor(code: string | number, message: string, status = 400, errors?: readonly FieldError[]) {
    super(message);
    this.code = code;
    this.status = status;
    this.errors = errors;
  }
}

export function requireWhole(name: string, value: number, least: number): number {
  if (Number.isSafeInteger(value) && value >= least) return value;
  throw new Refusal('bad_request', `${name} must be a whole number of at least ${least}, not ${value}`);
}

import type { TrackedNotice } from '@paddlock/domain';
import type { VNode } from 'preact';
import { Form, Submit } from './forms.tsx';

export function Deliveries({ of }: { of: TrackedNotice }): VNode {
  return (
    <>
      {of.deliveries.map(({ handler, status, attempts, error }) => (
        <small>
          Handler “{handler}”: {status}
          {(attempts > 1 || error !== null) &&
            ` after ${attempts} ${attempts === 1 ? 'attempt' : 'attempts'}`}
          {error !== null && `. ${error}`}
        </small>
      ))}
    </>
  );
}

export function RetryNotice({ notice }: { notice: TrackedNotice }): VNode | null {
  if (notice.status !== 'dead') return null;
  return (
    <Form to="/notices/retry" values={{ id: notice.id }}>
      <Submit>Retry notice</Submit>
    </Form>
  );
}

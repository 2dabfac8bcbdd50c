import type { TrackedNotice } from '@paddlock/domain';
import type { VNode } from 'preact';
import { Form, Submit } from './forms.tsx';
import { Time } from './values.tsx';
import { plural } from './words.ts';

export function Deliveries({ of }: { of: TrackedNotice }): VNode {
  return (
    <>
      {of.deliveries.map(({ handler, status, attempts, error, nextAttemptAt }) => (
        <small>
          Handler “{handler}”: {status}
          {(attempts > 1 || error !== null) && ` after ${plural(attempts, 'attempt')}`}
          {error !== null && `. ${error}`}
          {nextAttemptAt && (
            <>
              . Next try: <Time at={nextAttemptAt} />
            </>
          )}
          {status === 'pending' && !nextAttemptAt && '. It is being sent, or goes after an earlier notice'}
        </small>
      ))}
    </>
  );
}

export function SendAll(): VNode {
  return (
    <Form to="/notices/send-all">
      <Submit>Send all now</Submit>
    </Form>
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

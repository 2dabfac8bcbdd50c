import { type Paddlock, PaddlockError } from '@paddlock/domain';
import type { FastifyReply } from 'fastify';
import type { VNode } from 'preact';
import { problemOf } from '../../problem.ts';
import { noteForLog } from '../../server/request-log.ts';
import { field } from '../fields.ts';
import { type Outcome, redirectWith } from '../outcome.ts';
import { plainWords } from '../pages/problem.tsx';
import { Banner } from '../parts/blocks.tsx';
import { Field, Form, Hidden, Submit } from '../parts/forms.tsx';
import { Page } from '../parts/layout.tsx';
import { pathTo } from '../paths.ts';
import { actorOf } from '../session.ts';
import type { Routes, Show } from '../visit.tsx';
import { reinstate, release, revoke } from './access.tsx';
import { type Action, type Confirmation, Mistake, Moot, type Task } from './action.ts';
import { erase } from './erase.tsx';
import { assign, dismiss } from './events.tsx';
import { grant } from './grant.tsx';
import { merge, move } from './move.tsx';
import { refund } from './refund.tsx';
import { resolve } from './resolve.tsx';
import { resume, stop, withdraw } from './subscription.tsx';

const LONGEST_NOTE = 500;

const ACTIONS: Record<string, Action> = {
  '/refund': refund,
  '/orders/release': release,
  '/orders/revoke': revoke('order'),
  '/orders/reinstate': reinstate('order'),
  '/orders/move': move('order'),
  '/subscriptions/revoke': revoke('subscription'),
  '/subscriptions/reinstate': reinstate('subscription'),
  '/subscriptions/move': move('subscription'),
  '/subscriptions/cancel': stop('cancel'),
  '/subscriptions/pause': stop('pause'),
  '/subscriptions/resume': resume,
  '/subscriptions/withdraw': withdraw,
  '/account/grant': grant,
  '/account/merge': merge,
  '/account/erase': erase,
  '/cases/resolve': resolve,
  '/events/assign': assign,
  '/events/dismiss': dismiss,
};

/** One request to an action. */
interface Errand {
  readonly path: string;
  readonly values: Record<string, string>;
  readTask(): Promise<Task>;
}

interface Trouble {
  readonly status: number;
  readonly words: string;
}

export const actionRoutes: Routes = (app, paddlock, show) => {
  // A double click shares the first one's outcome, so that Paddle is not asked again meanwhile.
  const running = new Map<string, Promise<Outcome>>();

  for (const [path, action] of Object.entries(ACTIONS)) {
    app.get(path, ({ query }, reply) =>
      showStep(reply, show, errandOf(paddlock, path, action, query), field(query, 'step') === 'review'),
    );

    app.post(path, async (request, reply) => {
      const errand = errandOf(paddlock, path, action, request.body);
      try {
        return redirectWith(reply, await perform(errand, actorOf(request) as string, running));
      } catch (error) {
        if (error instanceof Moot) return redirectWith(reply, error.outcome);
        return showStep(reply, show, errand, true, troubleOf(reply, error));
      }
    });
  }
};

function errandOf(paddlock: Paddlock, path: string, action: Action, source: unknown): Errand {
  const names = Object.keys(source ?? {}).filter((name) => !['csrf', 'back', 'step'].includes(name));
  const values = Object.fromEntries(names.map((name) => [name, field(source, name)]));
  return { path, values, readTask: () => action(paddlock, (name) => field(values, name)) };
}

async function perform(
  { path, values, readTask }: Errand,
  actor: string,
  running: Map<string, Promise<Outcome>>,
): Promise<Outcome> {
  const confirmation = await (await readTask()).review();
  const note = field(values, 'note').trim();
  if (note.length > LONGEST_NOTE) throw new Mistake(`Keep the note to ${LONGEST_NOTE} characters.`);
  const key = JSON.stringify([path, values]);
  const performing =
    running.get(key) ?? confirmation.perform({ actor, note }).finally(() => running.delete(key));
  running.set(key, performing);
  return performing;
}

function troubleOf(reply: FastifyReply, error: unknown): Trouble {
  if (error instanceof Mistake) return { status: 400, words: error.message };
  if (!(error instanceof PaddlockError)) throw error;
  const problem = problemOf(error);
  noteForLog(reply.request, { problem });
  return { status: problem.status, words: plainWords(problem) };
}

async function showStep(
  reply: FastifyReply,
  show: Show,
  errand: Errand,
  isAnswered: boolean,
  trouble?: Trouble,
): Promise<FastifyReply> {
  let task: Task | undefined;
  try {
    task = await errand.readTask();
    if (task.question && !isAnswered) return show(reply, <QuestionPage errand={errand} task={task} />);
    const confirmation = await task.review();
    return show(
      reply.code(trouble?.status ?? 200),
      <ConfirmationPage errand={errand} task={task} confirmation={confirmation} trouble={trouble} />,
    );
  } catch (error) {
    if (error instanceof Moot) return redirectWith(reply, error.outcome);
    if (task === undefined) throw error;
    const found = troubleOf(reply, error);
    if (!task.question) return redirectWith(reply, { path: task.home, tone: 'bad', text: found.words });
    return show(reply.code(found.status), <QuestionPage errand={errand} task={task} trouble={found} />);
  }
}

type StepProps = { errand: Errand; task: Task; trouble?: Trouble | undefined };

function QuestionPage({ errand, task: { home, subject, about, question }, trouble }: StepProps): VNode {
  const { title, fields, button } = question as NonNullable<Task['question']>;
  return (
    <Page kind="Step 1 of 2" title={title}>
      <section class="card padded narrow">
        {trouble && <Banner tone="bad">{trouble.words}</Banner>}
        {about}
        <form action={pathTo(errand.path)}>
          <Hidden values={{ ...subject, step: 'review' }} />
          {fields}
          <div class="buttons">
            <Submit look="primary">{button}</Submit>
            <a class="button quiet" href={home}>
              Back
            </a>
          </div>
        </form>
      </section>
    </Page>
  );
}

function ConfirmationPage({
  errand: { path, values },
  task,
  confirmation,
  trouble,
}: StepProps & { confirmation: Confirmation }): VNode {
  const { title, effect, button, isGrave, fields } = confirmation;
  // `consent` is given on this page, and afresh each time.
  const { note, consent: _consent, ...given } = values;
  const answers = { ...given, ...task.subject };
  return (
    <Page {...(task.question && { kind: 'Step 2 of 2' })} title={title}>
      <section class="card padded narrow">
        {trouble && <Banner tone="bad">{trouble.words}</Banner>}
        {task.about}
        {effect}
        <Form to={path} values={{ ...answers, back: pathTo(path, { ...answers, step: 'review' }) }}>
          {fields ?? <Field label="Note (optional)" name="note" value={note} maxLength={LONGEST_NOTE} />}
          <div class="buttons">
            <Submit look={isGrave ? 'danger' : 'primary'}>{button}</Submit>
            <a class="button quiet" href={task.question ? pathTo(path, answers) : task.home}>
              {task.question ? 'Change' : 'Back'}
            </a>
          </div>
        </Form>
      </section>
    </Page>
  );
}

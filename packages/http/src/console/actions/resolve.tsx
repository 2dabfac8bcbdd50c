import { PaddlockError } from '@paddlock/domain';
import { readCaseFiles } from '../case-files.ts';
import { done } from '../outcome.ts';
import { Facts } from '../parts/blocks.tsx';
import { Choices } from '../parts/forms.tsx';
import { label } from '../parts/words.ts';
import { orderPath, pathTo, returnPath } from '../paths.ts';
import { isUndecided } from '../refundable.ts';
import { type Action, Mistake, Moot } from './action.ts';
import { taskOn } from './sales.tsx';

const FINDINGS = {
  'not-made': [
    'Paddle has no such refund',
    'The refund is marked as failed, and its amount can be refunded again.',
  ],
  made: [
    'Paddle has the refund',
    'Its amount stays reserved, and counts as refunded once Paddle reports it. You can still free it from the order.',
  ],
} as const;

export const resolve: Action = async (paddlock, given) => {
  const cases = (await paddlock.search(given('id'))).flatMap((match) =>
    match.kind === 'case' ? match.case : [],
  );
  const [file] = (await readCaseFiles(paddlock, cases)).files;
  if (file === undefined) throw new PaddlockError('not_found', 'There is no such case');
  const { id, kind, detail, status, reference, order } = file;
  const home = given('from') ? returnPath(given('from')) : order ? orderPath(order.id) : pathTo('/cases');
  const isReserving =
    kind === 'refund-unknown' &&
    order?.refunds.some((refund) => refund.id === reference && isUndecided(refund));
  const notRefunded = isReserving === true && given('finding') === 'not-made';
  if (status === 'resolved' && !notRefunded) throw new Moot(home, 'The case is resolved.');
  const facts = { [label(kind)]: detail };
  return {
    home,
    subject: { id, from: given('from') },
    about: order ? (await taskOn(paddlock, order, facts)).about : <Facts of={facts} />,
    question: isReserving
      ? {
          title: 'What did you find at Paddle?',
          button: 'Review',
          // Neither is chosen to begin with: one can pay out twice, and the other holds the amount.
          fields: (
            <Choices
              legend="In Paddle's dashboard"
              name="finding"
              chosen={given('finding')}
              options={{ 'not-made': FINDINGS['not-made'][0], made: FINDINGS.made[0] }}
            />
          ),
        }
      : undefined,
    async review() {
      if (isReserving && !Object.hasOwn(FINDINGS, given('finding')))
        throw new Mistake('Say whether Paddle has the refund.');
      const effect = isReserving
        ? FINDINGS[notRefunded ? 'not-made' : 'made'][1]
        : 'This takes the case off the list for good. It releases no hold, moves no money and stops no billing.';
      return {
        title: 'Resolve this case?',
        button: 'Resolve case',
        effect: <p class="effect">{effect}</p>,
        async perform(by) {
          await paddlock.resolveCase(id, { ...by, notRefunded });
          return done(home, `The case is resolved. ${isReserving ? effect : ''}`.trim());
        },
      };
    },
  };
};

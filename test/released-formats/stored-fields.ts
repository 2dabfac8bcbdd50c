// Never run. The compiler spells out the type of `fields`, which is how `todays-format.ts` learns every
// stored field, even one that no sample fills.
import type { Case } from '../../packages/domain/src/model/case.ts';
import type { NewEvent } from '../../packages/domain/src/model/event.ts';
import type { KindName, RecordOf } from '../../packages/domain/src/model/kinds.ts';
import type { Delivery, NoticeRecord } from '../../packages/domain/src/model/notice-record.ts';

type Stored = { [Name in KindName]: RecordOf<Name> } & {
  cases: Case;
  events: NewEvent;
  notices: NoticeRecord;
  deliveries: Delivery;
};

type Paths<Value, At extends string> = Value extends null | undefined
  ? `${At}: ${Value}`
  : Value extends string
    ? `${At}: string`
    : Value extends number
      ? `${At}: number`
      : Value extends boolean
        ? `${At}: boolean`
        : Value extends readonly (infer Item)[]
          ? Paths<Item, `${At}[]`>
          : `${At}: object` | FieldPaths<Value, At>;

type FieldPaths<Value, At extends string> = {
  [Name in keyof Value & string]: Paths<Value[Name], `${At}.${string extends Name ? '*' : Name}`>;
}[keyof Value & string];

type StoredPaths = { [Name in keyof Stored]: Paths<Stored[Name], Name> }[keyof Stored];

// Without the prefix, the compiler would print the names of these types in place of their members.
declare function prefixed<Text extends string>(): `field ${Text}`;
export const fields = prefixed<StoredPaths>();

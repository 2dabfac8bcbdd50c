import { remove } from '@/lib/actions';
import type { List } from '@/lib/lists';
import { Submit } from './submit';

/** Names past `room` stay after a downgrade, and are marked. */
export function NameList(props: { list: List; names: string[]; room: number; beyondRoom: string }) {
  return props.names.map((name, index) => (
    <li key={name}>
      <span className="grow">{name}</span>
      {index >= props.room && <span className="badge warn">{props.beyondRoom}</span>}
      <form action={remove.bind(null, props.list, name)}>
        <Submit className="plain" aria-label={`Remove ${name}`}>
          Remove
        </Submit>
      </form>
    </li>
  ));
}

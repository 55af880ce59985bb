import * as v from 'valibot';
import { definePart, type Part } from './part';
import { save } from './save.svelte';

/** What a game has taught this player, one line at a time. */
interface Tips<Id extends string> {
  part: Part<string[]>;
  /** The first of the tips that apply just now which is still to learn. */
  due<Applying extends Id>(...applying: (Applying | false | null | undefined)[]): Applying | undefined;
  learn(id: Id): void;
  skip(): void;
  replay(): void;
}

export function defineTips<Id extends string>(key: string, all: readonly Id[]): Tips<Id> {
  const part = definePart(key, v.array(v.string()), []);
  return {
    part,
    due: (...applying) => applying.find((id) => id && !save.read(part).includes(id)) || undefined,
    learn: (id) => save.update(part, (learnt) => (learnt.includes(id) ? learnt : [...learnt, id])),
    skip: () => save.update(part, () => [...all]),
    replay: () => save.update(part, () => []),
  };
}

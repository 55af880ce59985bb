import * as v from 'valibot';
import { checkPart, definePart, type Parts } from './part';

const copySchema = v.object({
  cause: v.picklist(['damaged', 'newer']),
  /** The key of the part, or null for a whole record. */
  part: v.nullable(v.string()),
  value: v.unknown(),
  /** Whether the player has been told. */
  seen: v.boolean(),
});
export type Copy = v.InferOutput<typeof copySchema>;

/** What could not be read. It stays in the record, so that keeping it and replacing it are one write. */
export const COPIES = definePart('copies', v.array(copySchema), []);

export function withCopy(parts: Parts, copy: Omit<Copy, 'seen'>): Parts {
  const { value: copies, damaged } = checkPart(parts, COPIES);
  const unreadable = { cause: 'damaged', part: COPIES.key, value: parts[COPIES.key], seen: false };
  return { ...parts, [COPIES.key]: [...(damaged ? [unreadable] : copies), { ...copy, seen: false }] };
}

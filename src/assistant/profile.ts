import * as v from 'valibot';
import type { Profile } from './view.ts';

const MAX_HINTS = 40;
const listOf = <Item extends v.GenericSchema>(item: Item) =>
  v.fallback(
    v.optional(
      v.pipe(
        v.array(item),
        v.transform((items) => items.slice(0, MAX_HINTS)),
      ),
    ),
    undefined,
  );
const concepts = listOf(v.object({ attribute: v.string(), value: v.string() }));
const profileSchema = v.fallback(
  v.object({ preference_tags: listOf(v.string()), likes: concepts, dislikes: concepts }),
  {},
);

/** A profile is only a hint, so whatever in it cannot be read is left out. */
export function readProfile(profile: unknown): Profile {
  return v.parse(profileSchema, profile);
}

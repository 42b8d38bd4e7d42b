import { lazy } from '../../common/lazy.ts';
import { tokenize } from '../normalize.ts';
import type { Pack } from '../pack.ts';
import type { Definition } from './definitions.ts';
import { phrasesOf, spellOut } from './phrases.ts';

const squeeze = (text: string) =>
  tokenize(text)
    .map((token) => token.word)
    .join('');

export function sizeSpeller(
  sizes: readonly Definition[],
  packs: readonly Pack[],
): (text: string) => string | null {
  const names = lazy(
    () =>
      new Map(
        sizes.flatMap((definition) =>
          phrasesOf(definition)
            .flatMap((phrase) => spellOut(phrase.slots))
            .map((wording) => [squeeze(wording), definition.concept.value] as const),
        ),
      ),
  );
  const systems = packs.flatMap((pack) => pack.sizes ?? []);
  const labels = systems.map((system) => new RegExp(system.labels, 'g'));
  const families = systems
    .flatMap(({ numbered }) => Object.entries(numbered))
    .map(([pattern, spelling]) => ({ pattern: new RegExp(`^(?:${pattern})$`), spelling }));
  return (text) => {
    const lower = text.toLowerCase().replace(/\s+/g, ' ');
    // "S/M" is two sizes, not an abbreviation of one.
    if (/[a-z] ?\/ ?[a-z]/.test(lower) && !/\d/.test(lower)) return null;
    const bare = labels
      .reduce((rest, label) => rest.replace(label, ' '), lower)
      .replace(/ +/g, ' ')
      .trim();
    const named = names().get(squeeze(lower)) ?? names().get(squeeze(bare));
    if (named) return named;
    const family = families.find(({ pattern }) => pattern.test(bare));
    return family ? bare.replace(family.pattern, family.spelling) : null;
  };
}

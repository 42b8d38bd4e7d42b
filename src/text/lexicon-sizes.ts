import { DEFINITIONS } from './lexicon-data.ts';
import { phrasesOf, spellOut } from './lexicon-phrases.ts';
import { tokenize } from '../analysis/normalize.ts';

const squeeze = (text: string) =>
  tokenize(text)
    .map((token) => token.word)
    .join('');

const NAMED_SIZES = new Map(
  [...DEFINITIONS.values()]
    .filter(({ concept }) => concept.attribute === 'size')
    .flatMap((definition) =>
      phrasesOf(definition)
        .flatMap((phrase) => spellOut(phrase.slots))
        .map((wording) => [squeeze(wording), definition.concept.value] as const),
    ),
);

const LABELS = /\b(?:size|sz|us|uk|eur?|au|it|fr|italian|french|women'?s?|men'?s?)(?![a-z])\.?:?/g;

/** Each rule gives the usual spelling of one family of numbered sizes. */
const NUMBERED_SIZES: [RegExp, (match: string[]) => string][] = [
  [/^(\d{1,3})(?:[.,]5| 1\/2|½| and a half)$/, ([, whole]) => `${Number(whole)}.5`],
  [/^(00|\d{1,3})(?:\.0)?$/, ([, whole]) => (whole === '00' ? whole : String(Number(whole)))],
  [/^w? ?(\d\d) ?w? ?(?:[x/×]| |(?=l)) ?l? ?(\d\d) ?l?$/, ([, waist, leg]) => `${waist}x${leg}`],
  [/^w ?(\d\d)$|^(\d\d) ?(?:w|waist)$/, ([, before, after]) => before ?? after],
  [/^([2-5]\d) ?(aa|[a-k]|dd|ddd|ff|gg)$/, ([, band, cup]) => band + cup],
  [/^([2-6]) ?t$/, ([, age]) => `${age}t`],
  [/^(\d\d?) ?(?:-|–|to) ?(\d\d?) ?(?:m|mo|mos|months?)$/, ([, from, to]) => `${from}-${to} months`],
  [/^(\d\d?) ?(?:mo|mos|months?)$/, ([, age]) => `${age} months`],
  [/^(\d\d?) ?(?:-|–|to) ?(\d\d?) ?(?:y|yrs?|years?)$/, ([, from, to]) => `${from}-${to} years`],
  [/^(\d\d?) ?(?:y|yrs?|years?)$/, ([, age]) => `${age} years`],
  [/^(\d\d?(?:\.5)?) ?(?:[bdm]|[bd] ?\(m\)|wide|narrow|regular)$/, ([, number]) => number],
];

/** The one spelling of a size (`M` and `Med` are `medium`, `US 9 1/2` is `9.5`), or null if the text is none. */
export function normalizeSize(text: string): string | null {
  const lower = text.toLowerCase().replace(/\s+/g, ' ');
  // "S/M" is two sizes, not an abbreviation of one.
  if (/[a-z] ?\/ ?[a-z]/.test(lower) && !/\d/.test(lower)) return null;
  const bare = lower.replace(LABELS, ' ').replace(/ +/g, ' ').trim();
  const named = NAMED_SIZES.get(squeeze(lower)) ?? NAMED_SIZES.get(squeeze(bare));
  if (named) return named;
  for (const [pattern, spell] of NUMBERED_SIZES) {
    const match = pattern.exec(bare);
    if (match) return spell(match);
  }
  return null;
}

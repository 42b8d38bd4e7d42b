import type { Lexicon } from '../../analysis/lexicon/lexicon.ts';
import data from '../data/words.json';
import type { Claim } from '../grammar/claim.ts';
import { spokenWords } from '../grammar/phrases.ts';
import type { Statement } from '../grammar/statements.ts';
import type { Piece } from '../pieces/piece.ts';
import { isOneOf } from '../words/classes.ts';
import { wordSet } from '../words/lists.ts';
import { otherWish, type Named } from '../draft/naming.ts';
import type { Session } from '../draft/session.ts';

const DEGREES = wordSet(data.degrees);

const isVague = (piece: Piece) => piece.kind === 'word' && isOneOf(piece.names, 'action', 'quality', 'other');

/** "No Santas" turns down Santa, and not all that is for Christmas. */
function asWorded(named: Named, lexicon: Lexicon): Named {
  const { attribute, value, concept } = named.wish;
  return lexicon.traits(attribute).nature === 'purpose' && value !== concept && !named.wish.said
    ? otherWish(named.pieces)
    : named;
}

/**
 * What an exclusion rules out. In "no big logos" and "not black leather", only the whole is turned down, so its last or
 * its new part stands for it. That is wider than was said, as is "no print on the back", so it is no more than a preference.
 */
export function narrowExclusion(
  names: Named[],
  claim: Claim,
  { claims, units }: Statement,
  { draft, statements }: Session,
): Named[] {
  const place = claims[claims.indexOf(claim) + 1]?.phrase;
  const doubtful = claim.phrase.items.some(
    (item) => item.kind === 'concept' && item.mentions[0].ambiguous && item.nature === 'hue',
  );
  // "I hate showing my thighs" suggests no mini, but does not say it.
  const inferred =
    claim.phrase.determiner === 'my' &&
    claim.phrase.items.some((item) => item.kind === 'concept' && item.mentions[0].lay);
  // "Not too heavily padded" allows a little.
  const graded = spokenWords(units).some((word) => DEGREES.has(word));
  // A verb or an adjective turns up in listings in other senses: "open" in "opens at the side".
  const vague = names.every(({ wish, pieces }) => wish.attribute === 'other' && pieces.every(isVague));

  if (vague || place?.preposition === 'near' || doubtful || inferred || graded) claim.hedged = true;
  // "Embroidered, not printed" turns down a technique, and not every pattern.
  const said = [
    ...statements.flatMap((each) => spokenWords(each.units)),
    ...draft.wants.map(({ wish }) => wish.value),
  ];
  const techniques = draft.lexicon.table('techniques').get(names[0]?.wish.value)?.split(' ') ?? [];
  if (said.some((word) => techniques.includes(word))) return [otherWish(names[0].pieces)];
  if (names.length < 2) return names.map((each) => asWorded(each, draft.lexicon));
  const fresh = names.filter(({ wish }) => !draft.find(wish));
  const nouns = fresh.filter(({ pieces }, at) => at === fresh.length - 1 || pieces[0].kind === 'concept');
  if (nouns.length && nouns.length < fresh.length) claim.hedged = true;
  return (nouns.length ? nouns : names).map((each) => asWorded(each, draft.lexicon));
}

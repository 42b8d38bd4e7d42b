import { LINKS } from '../../analysis/heads.ts';
import { UNIT_TERMS } from '../../analysis/index-terms.ts';
import { termOf } from '../../analysis/normalize.ts';
import { completions, halves, nearSpellings, slipsBetween, wordsStarting } from '../../analysis/spelling.ts';
import { NEVER_GOODS } from '../shop/lists.ts';
import type { Lexicon } from '../../analysis/lexicon/lexicon.ts';
import { oncePer } from '../../common/lazy.ts';
import type { Mention } from '../../analysis/concept.ts';
import type { Vocabulary } from '../../analysis/vocabulary.ts';
import { isSurface } from '../../analysis/traits.ts';
import { AMOUNT_WORDS } from '../pieces/amounts.ts';
import { cueWords, isKnownName } from '../pieces/cues.ts';
import { editDistance } from '../../analysis/edit-distance.ts';
import { kindOf } from '../../analysis/english.ts';
import { FILLER, GIST_WORDS, PLACES } from './lists.ts';
import { consonants, soundOf, undoubled } from './sound.ts';
import { reword, type Word } from './words.ts';

export interface Repair {
  typed: string;
  meant: string;
}

/** Bounds the work for a message that is all gibberish. */
const MAX_SUSPECTS = 12;

const TWO_SLIPS_FROM_LENGTH = 7;
/** A short word may sound like many, so it is compared only with the names of types, colours, materials and patterns. */
const SOUND_FROM_LENGTH = { names: 5, any: 7 };
/** A spelling that the catalog has is a typo only beside one that it has this many times more often. */
const COMMONER = 25;
/** Sellers misspell the names of colours and materials as often as shoppers do. */
const COMMONER_NAME = 4;
/** What a candidate's source is worth, beside the logarithm of its count in the catalog. */
const WORTH = { lexicon: 6, grammar: 5.5, catalog: 0, name: 1, context: 7 };
const MIN_PREFIX = 3;
const SLIP_COST = {
  swap: 0,
  doubling: 0,
  omission: 1,
  vowel: 1.5,
  addition: 3,
  substitution: 4,
  second: 6,
  firstLetter: 3,
};

const knownWords = oncePer((lexicon: Lexicon) => {
  const known = new Map(
    [...cueWords(lexicon), ...AMOUNT_WORDS, ...FILLER].map((word) => [word, WORTH.grammar]),
  );
  for (const word of lexicon.words('spellings')) known.set(word, WORTH.lexicon);
  for (const wording of lexicon.attributes.flatMap(lexicon.conceptsOf).flatMap(lexicon.wordingsOf)) {
    for (const word of wording.split(/[ -]/)) known.set(word, WORTH.lexicon);
  }
  return known;
});

const conceptNames = oncePer(
  (lexicon: Lexicon) =>
    new Set(
      lexicon.attributes
        .filter((attribute) => attribute === 'type' || isSurface(lexicon.traits(attribute).nature))
        .flatMap(lexicon.conceptsOf)
        .map(({ value }) => value),
    ),
);
const conceptWords = (lexicon: Lexicon) =>
  [...knownWords(lexicon)].flatMap(([word, worth]) => (worth === WORTH.lexicon ? [word] : []));
const countOf = (word: string, vocabulary: Vocabulary) =>
  wordsStarting(word, word.length, vocabulary)[0]?.[1] ?? 0;
const sorted = (word: string) => [...word].sort().join('');

/** Slips that people often make cost little. */
function slipCost(typed: string, meant: string, distance: number): number {
  const start = typed[0] === meant[0] ? 0 : SLIP_COST.firstLetter;
  if (undoubled(typed) === undoubled(meant)) return SLIP_COST.doubling;
  if (distance > 1)
    return start + SLIP_COST.second - (consonants(undoubled(typed)) === consonants(undoubled(meant)) ? 2 : 0);
  if (sorted(typed) === sorted(meant)) return SLIP_COST.swap;
  if (typed.length < meant.length) return start + SLIP_COST.omission;
  if (consonants(typed) === consonants(meant)) return start + SLIP_COST.vowel;
  return start + (typed.length > meant.length ? SLIP_COST.addition : SLIP_COST.substitution);
}

function soundAlike(word: string, lexicon: Lexicon): string | undefined {
  if (word.length < SOUND_FROM_LENGTH.names) return undefined;
  const sound = soundOf(word);
  return (word.length < SOUND_FROM_LENGTH.any ? [...conceptNames(lexicon)] : conceptWords(lexicon)).find(
    (each) =>
      Math.abs(each.length - word.length) < 2 &&
      soundOf(each) === sound &&
      (word.length >= SOUND_FROM_LENGTH.any || editDistance(word, each, 2) <= 2),
  );
}

/** Whether the shop's titles have a word beside either neighbour of the one that it would mend. */
function fitsBetween(
  meant: string,
  [previous, next]: (Word | undefined)[],
  { titledWith }: Vocabulary,
): boolean {
  const isTelling = (word: Word | undefined): word is Word =>
    word !== undefined && !LINKS.has(word.word) && !NEVER_GOODS.has(word.word);
  return (
    (isTelling(previous) && titledWith([previous.term, termOf(meant)]) > 0) ||
    (isTelling(next) && titledWith([termOf(meant), next.term]) > 0)
  );
}

/** The last word may be one that is still being typed. */
function finished({ word, term, after }: Word, vocabulary: Vocabulary): string | undefined {
  return after || word.length < MIN_PREFIX || vocabulary.frequency(term)
    ? undefined
    : completions(word, vocabulary)[0];
}

function likelierOf(
  mended: string | undefined,
  whole: string | undefined,
  vocabulary: Vocabulary,
): string | undefined {
  return whole && (!mended || countOf(whole, vocabulary) >= countOf(mended, vocabulary)) ? whole : mended;
}

function nearestWord(
  { word, capitalized }: Word,
  beside: (Word | undefined)[],
  vocabulary: Vocabulary,
): string | undefined {
  const limit = word.length >= TWO_SLIPS_FROM_LENGTH && !capitalized ? 2 : 1;
  const ownCount = countOf(word, vocabulary);
  const found = new Map<string, { distance: number; count: number }>();
  for (const known of knownWords(vocabulary.lexicon).keys()) {
    const isNear = known.length >= 3 && Math.abs(known.length - word.length) <= limit;
    const distance = isNear ? slipsBetween(word, known, limit) : 0;
    if (distance) found.set(known, { distance, count: 0 });
  }
  for (const near of nearSpellings(word, vocabulary, limit))
    found.set(near.word, { distance: near.slips, count: near.count });
  let best: { meant: string; score: number } | undefined;
  for (const [meant, { distance, count }] of found) {
    const worth = knownWords(vocabulary.lexicon).get(meant) ?? WORTH.catalog;
    const cost = slipCost(word, meant, distance);
    // A rare word of the catalog is as likely to be one name, and the typed word another.
    const fits = count > 0 && fitsBetween(meant, beside, vocabulary);
    const likely =
      fits ||
      (worth > 0
        ? word.length > 3 || cost <= SLIP_COST.omission
        : word.length > 4 &&
          !capitalized &&
          (cost <= SLIP_COST.omission || kindOf(meant) !== undefined || count >= COMMONER));
    const outweighs =
      !ownCount ||
      (distance === 1 &&
        worth > 0 &&
        count >= ownCount * (conceptNames(vocabulary.lexicon).has(meant) ? COMMONER_NAME : COMMONER));
    const score =
      worth +
      (conceptNames(vocabulary.lexicon).has(meant) ? WORTH.name : 0) +
      Math.log1p(count) / 2 +
      (fits ? WORTH.context : 0) -
      cost;
    if (likely && outweighs && score > -4 && (!best || score > best.score)) best = { meant, score };
  }
  if (ownCount || capitalized || (best && knownWords(vocabulary.lexicon).has(best.meant))) return best?.meant;
  return best && best.score > 0 ? best.meant : (soundAlike(word, vocabulary.lexicon) ?? best?.meant);
}

/** "blackdress" is two words, if the lexicon knows one and it or the grammar the other. */
function parted({ word, term }: Word, vocabulary: Vocabulary): string | undefined {
  if (vocabulary.frequency(term)) return undefined;
  const isWord = (part: string) =>
    knownWords(vocabulary.lexicon).has(part) ||
    (part.length > 3 && knownWords(vocabulary.lexicon).has(part.replace(/s$/, '')));
  const isLexical = (part: string) =>
    [part, part.replace(/s$/, '')].some((each) => knownWords(vocabulary.lexicon).get(each) === WORTH.lexicon);
  for (let cut = 2; cut <= word.length - 3; cut++) {
    const [head, tail] = [word.slice(0, cut), word.slice(cut)];
    if (
      (cut > 2 || head === 'no') &&
      isWord(head) &&
      isWord(tail) &&
      (head === 'no' || [head, tail].some(isLexical))
    )
      return `${head} ${tail}`;
  }
  return undefined;
}

function isSuspect({ word, term, sealed, capitalized }: Word, vocabulary: Vocabulary): boolean {
  if (
    sealed ||
    !/^[a-z]{3,24}$/.test(word) ||
    FILLER.has(word) ||
    cueWords(vocabulary.lexicon).has(word) ||
    kindOf(word)
  )
    return false;
  if (
    AMOUNT_WORDS.has(word) ||
    PLACES.has(word) ||
    GIST_WORDS.has(word) ||
    UNIT_TERMS.has(word) ||
    (vocabulary.admits && halves(word, vocabulary).some((pair) => vocabulary.titledWith(pair))) ||
    isKnownName(word, vocabulary.lexicon) ||
    vocabulary.valuesNamed([term]).some(({ attribute }) => attribute === 'brand')
  )
    return false;
  // A short word with a capital is likelier a name than a slip.
  return !capitalized || word.length > 5;
}

/** "Cartoony" and "officey" are coined, not mistyped, so their base is used without a word about it. */
const isCoinedFrom = (typed: string, base: string) =>
  !base.endsWith('y') &&
  /^(?:e?y|ish|ly)$/.test(
    typed.startsWith(base.replace(/[es]$/, '')) ? typed.slice(base.replace(/[es]$/, '').length) : '',
  );

const isType = ({ attribute }: Mention) => attribute === 'type';

/** A real word that no shopper means where it stands: "sued loafers". */
function mistaken(
  word: Word,
  next: Word | undefined,
  text: string,
  alone: boolean,
  lexicon: Lexicon,
): string | undefined {
  const meant = word.sealed ? undefined : lexicon.table('mistaken').get(word.word);
  const modifies = next && lexicon.findMentions([next], text).some(isType);
  return alone || modifies ? meant : undefined;
}

/** Mends words that neither English, the lexicon nor the catalog knows. A correct word is never changed. */
export function repairTypos(
  words: Word[],
  text: string,
  vocabulary: Vocabulary,
): { words: Word[]; repairs: Repair[] } {
  const suspects = words.filter((word) => isSuspect(word, vocabulary));
  if (!suspects.length && !words.some(({ word }) => vocabulary.lexicon.table('mistaken').has(word)))
    return { words, repairs: [] };
  const mentioned = new Set(
    vocabulary.lexicon.findMentions(words, text).flatMap(({ from, to }) => words.slice(from, to)),
  );
  const meanings = new Map<Word, string>();
  for (const word of suspects.filter((suspect) => !mentioned.has(suspect)).slice(0, MAX_SUSPECTS)) {
    const at = words.indexOf(word);
    const drawnOut = word.word.replace(/(.)\1{2,}/g, '$1');
    const meant =
      (drawnOut !== word.word && knownWords(vocabulary.lexicon).has(drawnOut)
        ? drawnOut
        : likelierOf(
            nearestWord(word, [words[at - 1], words[at + 1]], vocabulary),
            finished(word, vocabulary),
            vocabulary,
          )) ?? parted(word, vocabulary);
    const likensTo =
      meant &&
      isCoinedFrom(word.word, meant) &&
      vocabulary.lexicon.findMentions(reword([word], meant)).some(isType);
    // Sellers misspell colours and materials too. Any other word that a title has beside the next one is a name.
    const isName =
      meant &&
      words[at + 1] &&
      countOf(word.word, vocabulary) &&
      !conceptNames(vocabulary.lexicon).has(meant) &&
      !NEVER_GOODS.has(words[at + 1].word) &&
      vocabulary.titledWithAll([word.term, words[at + 1].term]);
    if (meant && !likensTo && !isName) meanings.set(word, meant);
  }
  const mended = words.map((word) => reword([word], meanings.get(word) ?? word.word)[0]);
  words.forEach((word, at) => {
    const meant = mistaken(word, mended[at + 1], text, words.length === 1, vocabulary.lexicon);
    if (meant) meanings.set(word, meant);
  });
  return {
    words: words.flatMap((word) => (meanings.has(word) ? reword([word], meanings.get(word)!) : [word])),
    repairs: [...meanings]
      .map(([{ word }, meant]) => ({ typed: word, meant }))
      .filter(({ typed, meant }) => !isCoinedFrom(typed, meant)),
  };
}

import type { Lexicon } from '../../analysis/lexicon/lexicon.ts';
import type { Mention } from '../../analysis/concept.ts';
import type { CatalogValue, Vocabulary } from '../../analysis/vocabulary.ts';
import { isOneOf } from '../words/classes.ts';
import { kindOf } from '../../analysis/english.ts';
import { FILLER } from '../words/lists.ts';
import { textOf, type Word } from '../words/words.ts';
import { cueWords, knownNameAt } from './cues.ts';
import type { Candidate } from './piece.ts';

const MAX_VALUE_WORDS = 5;
/** Of the products that use a word, the share in which it must be the value, for the word alone to name it. */
const TELLING_SHARE = { brand: 0.6, type: 0.08, detail: 0.3 };
export const NEGATOR = /^(?:no|not|without|nothing|zero|non)$/;

const isGrammar = ({ word }: Word, lexicon: Lexicon) =>
  FILLER.has(word) || cueWords(lexicon).has(word) || /^\d+$/.test(word);

/** Whether the words are sure to mean this value, may mean it, or (null) are better left as they are. */
function standing(
  value: CatalogValue,
  run: readonly Word[],
  lexical: boolean,
  vocabulary: Vocabulary,
): 'sure' | 'possible' | null {
  const { attribute } = value;
  if (
    vocabulary.lexicon.isBuiltInConcept(value) ||
    (vocabulary.lexicon.isBuiltInAttribute(attribute) && attribute !== 'type' && lexical)
  )
    return null;
  const share = value.count / Math.max(1, Math.min(...run.map(({ term }) => vocabulary.frequency(term))));
  const grammatical = run.every((word) => isGrammar(word, vocabulary.lexicon));
  if (attribute === 'brand') {
    // Stems would take "simply" for the brand Simple.
    if (value.value.replace(/[^\p{L}\p{N}]/gu, '').length - run.map(({ word }) => word).join('').length > 1)
      return null;
    const coined = run.some(
      ({ word }) => /^\p{L}{3}/u.test(word) && !kindOf(word) && !cueWords(vocabulary.lexicon).has(word),
    );
    const plain = lexical || grammatical;
    if (!plain && (coined || (share >= TELLING_SHARE.brand && (run.length > 1 || value.count > 2))))
      return 'sure';
    if (
      run.length > 1 &&
      !grammatical &&
      (run.every(({ capitalized }) => capitalized) ||
        (!lexical && !run.some((word) => isGrammar(word, vocabulary.lexicon))))
    )
      return 'sure';
    return run.length === 1 || !plain ? 'possible' : null;
  }
  if (vocabulary.attributes.flags.includes(attribute)) return 'sure';
  if (attribute === 'type')
    return share >= TELLING_SHARE.type && !run.every(({ word }) => FILLER.has(word)) ? 'sure' : null;
  const isOutsidePack = vocabulary.admits !== undefined;
  if (isOutsidePack && value.count < TELLING_SHARE.brand * vocabulary.holdingAll(run.map(({ term }) => term)))
    return 'possible';
  if (grammatical || (run.length > 1 && lexical)) return null;
  return share >= TELLING_SHARE.detail && !lexical ? 'sure' : 'possible';
}

function catalogMentions(
  words: readonly Word[],
  known: readonly Mention[],
  vocabulary: Vocabulary,
): Mention[] {
  const covered = new Uint8Array(words.length);
  const typed = new Uint8Array(words.length);
  for (const { from, to, ambiguous, attribute } of known) {
    if (!ambiguous) covered.fill(1, from, to);
    if (attribute === 'type') typed.fill(1, from, to);
  }
  const mentions: Mention[] = [];
  for (let from = 0; from < words.length; from++) {
    const name = knownNameAt(words, from, vocabulary.lexicon);
    for (let to = from + 1; to <= Math.min(words.length, from + MAX_VALUE_WORDS); to++) {
      if (
        words[to - 1].sealed ||
        (to > from + 1 && words[to - 1].afterPause && words[to - 1].before.trim() !== '.')
      )
        break;
      const run = words.slice(from, to);
      const values = vocabulary.valuesNamed(run.map(({ term }) => term));
      if (to === name?.to && name.name === 'brand') {
        const value = values.find(({ attribute }) => attribute === 'brand')?.value ?? textOf(run);
        mentions.push({ attribute: 'brand', value, from, to });
        continue;
      }
      const lexical =
        values.length > 0 &&
        covered
          .subarray(from, to)
          .every((flag, at) => flag || typed[from + at] || isGrammar(run[at], vocabulary.lexicon)) &&
        !run.every((word) => isGrammar(word, vocabulary.lexicon));
      for (const value of values) {
        // The lexicon's own types have a family tree, which a shop's name for the same thing lacks.
        if (value.attribute === 'type' && typed[to - 1] && lexical) continue;
        const isShelf =
          value.attribute === 'type' &&
          run.length === words.length &&
          !vocabulary.lexicon.isBuiltInConcept(value);
        const how = isShelf ? 'sure' : standing(value, run, lexical, vocabulary);
        if (how)
          mentions.push({
            attribute: value.attribute,
            value: value.value,
            from,
            to,
            ...(how === 'possible' && { ambiguous: true }),
          });
      }
    }
  }
  return mentions;
}

/** "No logos" is an exclusion of logos, even where the lexicon also has a name for the lack of them. */
function isPlainNegation(
  mention: Mention,
  words: readonly Word[],
  ending: ReadonlyMap<number, Mention[]>,
  lexicon: Lexicon,
): boolean {
  if (
    !(mention.lay || mention.denied) ||
    !NEGATOR.test(words[mention.from].word) ||
    lexicon.traits(mention.attribute).lackIsValue
  )
    return false;
  return (
    mention.denied === true ||
    (mention.to - mention.from === 2 && /^n?or$/.test(words[mention.to]?.word ?? '')) ||
    mention.value.includes(words[mention.to - 1].term) ||
    ending.get(mention.to)!.some((inner) => inner.from > mention.from && !inner.ambiguous)
  );
}

/** Every run of words that names a concept of the lexicon or a value of the catalog, with all its readings. */
export function findConcepts(words: readonly Word[], text: string, vocabulary: Vocabulary): Candidate[] {
  const found = vocabulary.lexicon
    .findMentions(words, text)
    .filter((mention) => vocabulary.admits?.(mention, words) ?? true);
  const ending = new Map<number, Mention[]>();
  for (const mention of found) ending.set(mention.to, [...(ending.get(mention.to) ?? []), mention]);
  // "All colors" is any colour at all, not a rainbow.
  const known = found.filter(
    (mention) =>
      !isPlainNegation(mention, words, ending, vocabulary.lexicon) &&
      !(
        vocabulary.lexicon.isMarked(mention, 'assorted') &&
        isOneOf(words[mention.from].word, 'all', 'every', 'different') &&
        mention.to - mention.from === 2
      ),
  );
  const own = catalogMentions(words, known, vocabulary);
  const isSureType = ({ attribute, ambiguous }: Mention) => attribute === 'type' && !ambiguous;
  const spans = new Map<string, Candidate & { sense: { kind: 'concept' } }>();
  for (const mention of [...own.filter(isSureType), ...known, ...own.filter((each) => !isSureType(each))]) {
    const { from, to } = mention;
    const span = spans.get(`${from} ${to}`);
    if (span) span.sense.mentions.push(mention);
    else spans.set(`${from} ${to}`, { from, to, sense: { kind: 'concept', mentions: [mention] } });
  }
  return [...spans.values()];
}

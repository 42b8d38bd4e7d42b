import type { Lexicon } from '../../analysis/lexicon/lexicon.ts';
import type { Quote, Vocabulary } from '../../analysis/vocabulary.ts';
import { kindOf } from '../../analysis/english.ts';
import { FILLER, PLACES } from '../words/lists.ts';
import type { Word } from '../words/words.ts';
import { amountAt, referenceAt, sizeAt } from './amounts.ts';
import { findConcepts } from './concepts.ts';
import { findCues, knownNameAt } from './cues.ts';
import type { Candidate, Piece, Sense } from './piece.ts';

/** Settles ties between readings of the same words. */
const PRIORITY: Record<Sense['kind'], number> = {
  quote: 9,
  reference: 6,
  cue: 5,
  aspect: 4,
  concept: 3,
  amount: 2,
  word: 1,
  filler: 1,
};

/** What a word is when no table claims it. */
export function plainSense({ word }: Word, lexicon: Lexicon): Sense {
  if (lexicon.words('parts').has(word) || lexicon.words('descriptive').has(word))
    return { kind: 'word', names: 'motif' };
  if (
    FILLER.has(word) ||
    (word.length > 5 && FILLER.has(word.replace(/s$/, ''))) ||
    /^[a-z]$/.test(word) ||
    /^(?:h[ae]){2,}h?$|^lo+l$/.test(word)
  )
    return { kind: 'filler' };
  if (PLACES.has(word)) return { kind: 'word', names: 'place' };
  const names = kindOf(word) ?? 'name';
  return names === 'other' && word.endsWith('ly') ? { kind: 'filler' } : { kind: 'word', names };
}

/** Longer readings win: one phrase of three words is likelier than three chance words. */
function worth({ from, to, sense }: Candidate): number {
  const doubtful = sense.kind === 'concept' && sense.mentions.every(({ ambiguous }) => ambiguous);
  const bounded = sense.kind === 'amount' && sense.bound !== null;
  return (to - from) ** 2 + (doubtful ? 1.5 : PRIORITY[sense.kind]) / 10 + (bounded ? to - from : 0);
}

/** Divides the words into pieces, taking the best reading of the message as a whole. */
export function chunk(
  words: readonly Word[],
  text: string,
  vocabulary: Vocabulary,
  quotes: ReadonlyMap<Word, Quote>,
): Piece[] {
  const candidates = words.map((word, from): (Candidate | undefined)[] => {
    const quote = quotes.get(word);
    if (quote) return [{ from, to: from + quote.to - quote.from, sense: { kind: 'quote', quote } }];
    if (word.sealed) return [];
    const name = knownNameAt(words, from, vocabulary.lexicon);
    const plain: Candidate =
      name?.name === 'title'
        ? { from, to: name.to, sense: { kind: 'word', names: 'name' } }
        : { from, to: from + 1, sense: plainSense(word, vocabulary.lexicon) };
    return [
      ...findCues(words, from, vocabulary.lexicon),
      sizeAt(words, from, vocabulary.lexicon),
      amountAt(words, from),
      referenceAt(words, from),
      plain,
    ];
  });
  if (words.some(({ sealed }) => !sealed)) {
    for (const concept of findConcepts(words, text, vocabulary))
      if (!words[concept.from].sealed) candidates[concept.from].push(concept);
  }

  // No reading may end inside a quotation, or run over one.
  const best = new Float64Array(words.length + 1).fill(-Infinity);
  const chosen: Candidate[] = [];
  best[words.length] = 0;
  for (let from = words.length - 1, nextSealed = words.length; from >= 0; from--) {
    for (const candidate of candidates[from]) {
      if (!candidate || (candidate.sense.kind !== 'quote' && candidate.to > nextSealed)) continue;
      const total = worth(candidate) + best[candidate.to];
      if (total > best[from]) [best[from], chosen[from]] = [total, candidate];
    }
    if (words[from].sealed) nextSealed = from;
  }

  const pieces: Piece[] = [];
  for (let from = 0; from < words.length; from = chosen[from].to) {
    pieces.push({ ...chosen[from].sense, words: words.slice(from, chosen[from].to) });
  }
  return pieces;
}

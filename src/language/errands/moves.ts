import { terms, tokenize } from '../../analysis/normalize.ts';
import type { Wish } from '../../dialogue/state.ts';
import data from '../data/errands.json';
import { PhraseTable } from '../pieces/phrase-table.ts';
import type { Scene } from '../questions/inquiry.ts';
import { withReferents } from '../questions/referents.ts';
import { claimOf, isLight } from '../questions/topics.ts';
import { wordSet } from '../words/lists.ts';
import { wordsOf, type Word } from '../words/words.ts';
import { PHRASES, totalIn } from './items.ts';

/** What a message does to the shopping list. */
export type Move =
  | { does: 'take'; product: string; wishes: Wish[] }
  | { does: 'next' }
  | { does: 'drop' | 'open'; item: number }
  | { does: 'total'; total: number }
  /** `rest` is the message without "to go with it". */
  | { does: 'accompany'; product: string; rest: string }
  /** If it asks for another kind of item, that is as well as the one in hand. */
  | { does: 'also' };

const MOVES = new PhraseTable(data.moves);
const LEAD_INS = wordSet(data.leadIns);
const MAX_WORDS = 30;

function withinErrand(typed: readonly Word[], scene: Scene): Move | undefined {
  const { errand, exchanges } = scene.state;
  const plain = typed.slice(
    Math.max(
      0,
      typed.findIndex(({ word }) => !LEAD_INS.has(word)),
    ),
  );
  const words = withReferents(plain, scene);
  const move = MOVES.longestAt(words, 0);
  const referent = words.find((word) => word.referent)?.referent;
  // A bare "the second" may answer the question that stands.
  const isBare =
    words.length === 1 &&
    referent?.by === 'place' &&
    (plain.at(-1)!.word === 'one' || !exchanges.at(-1)?.question);
  if ((move?.name === 'take' || isBare) && referent?.products?.length === 1) {
    const rest = words.slice(move?.to ?? 1);
    return { does: 'take', product: referent.products[0], wishes: claimOf(rest, scene).wishes };
  }
  if (move?.name === 'next') return { does: 'next' };
  const lead = MOVES.longestAt(plain, 0);
  const named = plain
    .slice(lead?.to)
    .filter((word) => !isLight(word) && !/^(?:list|after|anymore|next|now|first)$/.test(word.word));
  const item = errand!.items.findIndex(
    ({ label }) =>
      named.length &&
      terms(label).at(-1) === named.at(-1)!.term &&
      named.every(({ term }) => terms(label).includes(term)),
  );
  if (item >= 0) return { does: lead?.name === 'drop' ? 'drop' : 'open', item };
  const { total } = totalIn(typed) ?? {};
  return total === undefined ? undefined : { does: 'total', total };
}

export function moveIn(message: string, scene: Scene): Move | undefined {
  const typed = wordsOf(message, tokenize(message));
  if (!typed.length || typed.length > MAX_WORDS || (!scene.shown.length && !scene.state.errand))
    return undefined;
  const phraseIn = (words: readonly Word[], name: string) =>
    words.map((_, at) => PHRASES.longestAt(words, at)).find((each) => each?.name === name);
  const words = /\b(?:with|match|complement|accompany)/i.test(message) ? withReferents(typed, scene) : [];
  const companion = phraseIn(words, 'companion');
  const [product] = (companion && words[companion.to - 1].referent?.products) ?? [
    ...scene.focus,
    ...scene.shown,
  ];
  // "I'll go with the first one" picks it, and in "I have a dress, and want shoes to go with it" the dress is not ours.
  const lead = words
    .slice(0, companion?.from)
    .map(({ word }) => word)
    .join(' ');
  const isOfOwn = /\b(?:my|nothing|i (?:have|got|bought|own)|ive)\b|(?:^|\b(?:ill|will|lets|id|i|to))$/.test(
    lead,
  );
  if (companion && product !== undefined && !isOfOwn)
    return {
      does: 'accompany',
      product,
      rest: message.slice(0, words[companion.from].start) + message.slice(words[companion.to - 1].end),
    };
  return (
    (scene.state.errand ? withinErrand(typed, scene) : undefined) ??
    (phraseIn(typed, 'also') && { does: 'also' })
  );
}

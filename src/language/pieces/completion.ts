import type { DialogueState } from '../../dialogue/state.ts';
import type { Mention } from '../../analysis/concept.ts';
import { terms, tokenize } from '../../analysis/normalize.ts';

import { attributeOf, firstWord, hasRole, type PieceOf, natureOf } from './piece.ts';
import { inVerbPosition, precedesType, type Setting } from './setting.ts';

/** The one answer on offer that has this word in it. */
function offered({ words }: PieceOf<'word'>, state: DialogueState): Mention | undefined {
  const choices =
    state.exchanges
      .at(-1)
      ?.question?.choices.filter(({ value, price }) => !price && terms(value).includes(words[0].term)) ?? [];
  return choices.length === 1
    ? { attribute: choices[0].attribute, value: choices[0].value, from: 0, to: 1 }
    : undefined;
}

/**
 * The concept that a word names once the noun that goes without saying is put after it: "ankle" of boots,
 * "short" of a dress, "long" when the question was about sleeves.
 */
export function completeWord(piece: PieceOf<'word'>, setting: Setting): Mention | undefined {
  const { pieces, at, previous, next, asked, types, state } = setting;
  const sized = natureOf(previous) === 'sizing';
  const modifies =
    next?.kind === 'word' || next?.kind === 'concept' || next?.kind === 'aspect' || precedesType(setting);
  if (
    piece.words.length > 1 ||
    (modifies && !sized) ||
    inVerbPosition(setting) ||
    hasRole(previous, 'near', 'my', 'the', 'to')
  )
    return undefined;
  const named = pieces
    .slice(Math.max(0, at - 3), at)
    .map(firstWord)
    .find((word) => setting.lexicon.words('parts').has(word));
  // "Ankle ones" are of the product in hand, whatever else the message names.
  const type = (firstWord(next) === 'ones' && state.category?.concept) || types[0];
  const nouns = sized
    ? [setting.lexicon.traits(attributeOf(previous)!).noun]
    : [
        named,
        setting.lexicon.traits(asked ?? '').noun,
        hasRole(previous, 'with', 'a') ? undefined : type?.split(' ').at(-1),
      ];
  for (const noun of nouns.filter((each) => each !== undefined)) {
    const found = setting.lexicon
      .findMentions([piece.words[0], ...tokenize(noun)])
      .findLast(
        (mention) =>
          mention.from === 0 &&
          !mention.ambiguous &&
          !mention.denied &&
          !(mention.attribute === 'type' && (mention.lay || mention.value === type)) &&
          (!types.length || setting.lexicon.appliesTo(mention, type)),
      );
    if (found)
      return {
        attribute: found.attribute,
        value: found.value,
        from: 0,
        to: 1,
        ...(found.attribute === 'type' && { lay: true }),
      };
  }
  return pieces.length < 6 ? offered(piece, state) : undefined;
}

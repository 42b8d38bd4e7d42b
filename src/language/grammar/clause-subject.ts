import { firstWord, lastWord, type Piece, natureOf } from '../pieces/piece.ts';
import { isTone } from '../pieces/cues.ts';
import { isOneOf, isWordOf } from '../words/classes.ts';
import { kindOf } from '../../analysis/english.ts';
import { isCue, isPart, isPhrase, wordOf, type Phrase, type Unit } from './phrases.ts';
import { predicateOf } from './predicates.ts';

/** Who or what a clause is about, where it starts by saying so. */
export type Subject = 'i' | 'she' | 'it' | 'you' | 'other' | null;

/** Chat often leaves out the "I": "talked myself round", "making tea". */
function isBareVerb(piece: Piece, next: Unit | undefined): boolean {
  const word = firstWord(piece);
  if (piece.kind === 'filler')
    return word.endsWith('ing') && kindOf(word) !== 'quality' && !isOneOf(word, 'looking', 'everything');
  const object =
    isCue(next, 'the', 'a', 'my', 'pronoun') ||
    (next?.kind === 'filler' && /self$|^me$/.test(firstWord(next)));
  return piece.kind === 'word' && piece.names === 'participle' && object;
}

/** "The cat is on the keyboard", "the baby grabs those": a creature is doing something, and no verdict follows. */
function isCreature({ items, determiner }: Phrase, after: readonly Unit[]): boolean {
  const [first] = items;
  const animal =
    natureOf(first) === 'motif' &&
    kindOf(firstWord(first)) === 'motif' &&
    (determiner === 'the' || !lastWord(first).endsWith('s'));
  const person = natureOf(first) === 'recipient' && determiner === 'the';
  const [next] = after;
  const acts =
    (items.length === 2 && determiner === 'the' && kindOf(lastWord(items[1])) === 'participle') ||
    (determiner === 'the' && isOneOf(wordOf(next), 'has', 'have')) ||
    isCue(next, 'is') ||
    (next !== undefined &&
      !isPhrase(next) &&
      (/^(?:just|.+ed|.+s)$/.test(firstWord(next)) ||
        (determiner === 'the' && kindOf(firstWord(next)) === 'action')) &&
      (next.kind === 'filler' || isCue(next, 'need', 'request')));
  const judged = after.some((unit) => !isPhrase(unit) && (predicateOf(unit)?.looks ?? 'ahead') !== 'ahead');
  return (animal || person) && !items.some(isPart) && acts && !judged;
}

function subjectOfPhrase(phrase: Phrase, units: readonly Unit[]): Subject {
  if (phrase === units[0] && phrase.items.length === 1 && isBareVerb(phrase.items[0], units[1])) return 'i';
  return isCreature(phrase, units.slice(units.indexOf(phrase) + 1)) ? 'other' : null;
}

/** "My boss" and "my coat" are something else, but "my budget" and "my favourite" lead to a wish. */
function subjectOfPossession(at: number, units: readonly Unit[]): Subject {
  const aspect = units.find(isPhrase)?.items.some((item) => item.kind === 'aspect' || item.personal);
  const person = units
    .slice(0, 3)
    .some((each) => each.kind === 'filler' && kindOf(firstWord(each)) === 'person');
  return !aspect && (isPhrase(units[at + 1]) || person) ? 'other' : null;
}

export function subjectOf(units: readonly Unit[]): Subject {
  for (const [at, unit] of units.entries()) {
    if (isPhrase(unit)) return subjectOfPhrase(unit, units);
    const word = firstWord(unit);
    if (at === 0 && isBareVerb(unit, units[1])) return 'i';
    if (unit.kind === 'filler' || isCue(unit, 'idiom', 'hedged', 'replaces', 'corrects')) continue;
    if (isCue(unit, 'she') || isWordOf('thirdPerson', word)) return 'she';
    if (isCue(unit, 'i', 'own') || isWordOf('firstPerson', word)) return 'i';
    if (isCue(unit, 'its', 'pronoun') || isOneOf(word, 'thats', 'that')) return 'it';
    if (isCue(unit, 'stranger')) return /^(?:you|what|where|how|who|why)/.test(word) ? 'you' : 'other';
    if (isCue(unit, 'my')) return subjectOfPossession(at, units);
    if (isCue(unit, 'because')) return 'other';
    const leadsIn = isCue(unit, 'but', 'so', 'and', 'or', 'should', 'is') || word === 'the';
    if (unit.kind === 'cue' && !isTone(unit.role) && !leadsIn) return null;
  }
  return null;
}

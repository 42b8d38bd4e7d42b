import { conceptOf } from '../../dialogue/constraints.ts';
import type { Lexicon } from '../../analysis/lexicon/lexicon.ts';
import data from '../data/words.json';
import type { Claim } from '../grammar/claim.ts';
import { isCue, isPart, isPhrase, spokenWords, typeOf } from '../grammar/phrases.ts';
import type { Statement } from '../grammar/statements.ts';
import { firstWord, type Piece, natureOf } from '../pieces/piece.ts';
import { isOneOf, isWordOf } from '../words/classes.ts';
import { kindOf } from '../../analysis/english.ts';
import { TALK, wordSet } from '../words/lists.ts';
import type { Named } from './naming.ts';

const IN_THE_PAST = wordSet(data.pastTense);

/** The clause tells a story or makes a remark, rather than asking for something. */
export function isStory({ via, phrase }: Claim, statement: Statement): boolean {
  if (via !== null) return false;
  const { subject, units } = statement;
  if (subject === 'it')
    return !units.some((unit) => isCue(unit, 'should', 'with', 'hedged')) && phrase.preposition !== 'for';
  if (subject !== null) return true;
  if (/ (?:all over|on it|on them)\b/.test(spokenWords(units).join(' '))) return false;
  const remarkedOn = units[0].kind === 'filler' && !TALK.has(firstWord(units[0])) && isCue(units[1], 'is');
  if (remarkedOn && phrase.items.every(({ kind }) => kind === 'word')) return true;
  // "The dog is barking", "phone died": a noun and its verb, with no product in sight.
  const after = units.slice(units.indexOf(phrase) + 1, units.indexOf(phrase) + 3);
  const hasVerb = after.some(
    (unit, at) =>
      (isCue(unit, 'is') && !isCue(after[at - 1], 'which')) ||
      (unit.kind === 'filler' &&
        isOneOf(kindOf(firstWord(unit)), 'action', 'participle') &&
        !isWordOf('falseVerb', firstWord(unit))),
  );
  return (
    hasVerb &&
    units.find(isPhrase) === phrase &&
    (phrase.determiner === 'the' || phrase.items.every(({ kind }) => kind === 'word')) &&
    !isPart(phrase.items.at(-1))
  );
}

/** "She's skinny" and "I'm a bit green" are about the person. */
function describesPerson({ phrase }: Claim, { subject, units }: Statement): boolean {
  const before = units.slice(0, units.indexOf(phrase));
  const copula = before.some(
    (unit) => isCue(unit, 'is') || (!isPhrase(unit) && isWordOf('personIs', firstWord(unit))),
  );
  const direct = before.every(
    (unit) => !isPhrase(unit) && (unit.kind === 'cue' || kindOf(firstWord(unit)) !== 'action'),
  );
  return (
    (subject === 'i' || subject === 'she') &&
    copula &&
    direct &&
    !phrase.preposition &&
    !before.some((unit) => isCue(unit, 'hedged', 'stressed', 'unsure', 'corrects', 'adds')) &&
    units.at(-1) === phrase &&
    !(isOneOf(natureOf(phrase.items[0]), 'hue', 'substance') && natureOf(phrase.items.at(-1)) === 'recipient')
  );
}

/** An occasion that is over is no guide: "I just got back from the gym". */
export function isPast({ phrase, via }: Claim, { units, subject }: Statement): boolean {
  const over = units.some((unit) => !isPhrase(unit) && isWordOf('markOfPast', firstWord(unit)));
  return (
    (via === null || via === 'own') &&
    (phrase.preposition === 'by' || (over && subject !== 'it' && phrase.preposition !== 'for'))
  );
}

const isThing = (piece: Piece) =>
  piece.words.length === 1 && isOneOf(kindOf(firstWord(piece)), 'motif', 'thing', 'action', 'other');
/** An animal, a vehicle or a word with a commoner sense: "cat", "car", "shift". */
const isDoubtful = (piece: Piece, lexicon: Lexicon) =>
  piece.kind === 'concept' &&
  (piece.mentions[0].ambiguous === true ||
    (natureOf(piece) === 'motif' && !lexicon.isMarked(piece.mentions[0], 'plainMotif')));

/** "I spilled wine on it", "that was the cat": in a tale, a word is a thing before it is a colour or a motif. */
function isNarrated({ phrase }: Claim, { subject, units }: Statement, lexicon: Lexicon): boolean {
  if (!phrase.items.every(isThing)) return false;
  const before = spokenWords(units.slice(0, units.indexOf(phrase)).filter((unit) => !isCue(unit, 'idiom')));
  const told = before.some(
    (word) =>
      IN_THE_PAST.has(word) || (kindOf(word) === 'participle' && before[0] !== word && subject === 'i'),
  );
  const exclaimed = /\b(?:what an?|youre|you are|hows)\b/.test(before.join(' '));
  const placed =
    phrase.determiner === 'the' &&
    (subject !== null || phrase.preposition !== null) &&
    phrase.preposition !== 'with';
  return (
    exclaimed ||
    (phrase.items.every((each) => isDoubtful(each, lexicon))
      ? told || placed
      : told && subject === 'i' && !phrase.preposition)
  );
}

/** What is said of someone or something else holds no wish, unless it is a need. */
export function isAboutAnother(claim: Claim, statement: Statement, lexicon: Lexicon): boolean {
  const another =
    (statement.subject === 'other' || describesPerson(claim, statement)) && isStory(claim, statement);
  return (
    claim.stance === 'want' &&
    (another || (claim.via === null && isNarrated(claim, statement, lexicon))) &&
    !typeOf(claim.phrase) &&
    !claim.phrase.items.some((item) => natureOf(item) === 'sizing')
  );
}

/** Of another garment or of the backstory, only the shopper's needs count: "I have wide feet and a wedding to go to". */
export function outlivesAside({ wish, pieces: [piece] }: Named, claim: Claim, lexicon: Lexicon): boolean {
  if (lexicon.isMarked(conceptOf(wish), 'conviction')) return true;
  // What the shopper owns tells what the product must fit: "my phone is the S20".
  if (piece.kind === 'word' && /^[a-z]+\d/.test(firstWord(piece)) && claim.via !== 'than') return true;
  if (typeOf(claim.phrase) || claim.via === 'condemn' || claim.via === 'excess') return false;
  if (claim.via === 'holds') return !claim.phrase.link;
  return (
    lexicon.traits(wish.attribute).nature === 'purpose' ||
    (piece.kind === 'concept' &&
      piece.mentions[0].lay === true &&
      isOneOf(lexicon.traits(wish.attribute).nature, 'sizing', 'extra'))
  );
}

/** In "the shirt is light blue", once the shirt is not the product, neither is the blue. */
export function setAsideRest(claim: Claim, { claims }: Statement): void {
  if (claim.stance !== 'want' && claim.stance !== 'aside') return;
  for (const later of claims.slice(claims.indexOf(claim) + 1)) {
    if (
      later.via !== claim.via ||
      later.stance !== 'want' ||
      later.phrase.link ||
      typeOf(later.phrase) ||
      later.phrase.items[0].kind === 'amount'
    )
      break;
    if (claim.via === null || !later.phrase.preposition) later.stance = 'aside';
  }
}

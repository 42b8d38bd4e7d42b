import { isCommand, isSmallTalk } from '../pieces/cues.ts';
import { attributeOf, firstWord, natureOf } from '../pieces/piece.ts';
import { isOneOf, isWordOf } from '../words/classes.ts';
import { SENTENCE_END } from '../words/words.ts';
import { isCue, isPhrase, piecesOf, wordOf, type Phrase, type Unit } from './phrases.ts';
import { predicateOf } from './predicates.ts';

export interface Clause {
  units: Unit[];
  /** The punctuation before it. Empty in a run-on. */
  opening: string;
}

const CORRECTIONS = ['corrects', 'replaces', 'reconsiders'] as const;
const TRAILING_CORRECTION = /^(?:instead|after|this|actually|sorry)$/;
const CONDITION_LEAD = 8;
/** Rules look along their clause, so an endless one is cut. */
const MAX_UNITS = 60;
const SORTS = ['cheap', 'pricey', 'price_high', 'rating', 'popular', 'similar'] as const;

export const startsSentence = ({ opening }: Clause): boolean => SENTENCE_END.test(opening);

const cueOf = (unit: Unit | undefined) => (isPhrase(unit) ? undefined : unit);
const looksAhead = (unit: Unit | undefined) => (predicateOf(cueOf(unit))?.looks ?? 'behind') !== 'behind';

/** A remark or a command, which is a clause by itself. */
function isInterjection(unit: Unit | undefined): boolean {
  if (unit?.kind !== 'cue' || isCue(unit, 'idiom', 'more', 'unsure', 'exhausted', ...SORTS)) return false;
  return isCommand(unit.role) || isSmallTalk(unit.role);
}

/** Whether a clause starts here although no punctuation says so. */
function startsRunOn(unit: Unit, previous: Unit | undefined, next: Unit | undefined): boolean {
  if (isCue(previous, 'i') && isCue(unit, 'reject', 'displeased')) return false;
  if (isInterjection(unit) || isInterjection(previous) || isCue(unit, 'but', 'because', 'errand')) {
    return !(isCue(unit, 'but') && wordOf(unit) === 'still' && !isPhrase(previous));
  }
  if (isCue(unit, 'echoes') || (isCue(unit, 'demand') && isOneOf(wordOf(unit), 'as', 'so', 'provided')))
    return true;
  if (/^sa(?:ys|id)$/.test(wordOf(previous)) && isCue(unit, 'i', 'she', 'its')) return true;
  if (isCue(unit, 'so') && isCue(next, 'no') && looksAhead(previous)) return true;
  if (isCue(previous, 'which', 'not', 'should', 'is') || looksAhead(previous)) return false;
  if (isCue(unit, 'so')) return !isCue(previous, 'its', 'no', 'i');
  if (isCue(unit, ...CORRECTIONS)) {
    const trails =
      TRAILING_CORRECTION.test(wordOf(unit)) &&
      !isPhrase(next) &&
      !looksAhead(next) &&
      !isCue(next, 'a', 'no', 'not', ...CORRECTIONS);
    return !trails && !isCue(previous, 'i', 'she', 'its', 'pronoun');
  }
  if (isCue(unit, 'pronoun'))
    return (
      wordOf(next) !== 'being' &&
      isCue(next, 'is', 'should', 'not', 'demand', 'need', 'condemn') &&
      !isCue(previous, 'with', 'for', 'to', 'in', 'near')
    );
  const cue = cueOf(unit);
  const hasOwnSubject =
    predicateOf(cue) !== undefined && isWordOf('contractedSubject', firstWord(cue)) && looksAhead(unit);
  return (
    hasOwnSubject ||
    (isCue(unit, 'i', 'she', 'its', 'stranger', 'own') &&
      !isCue(previous, 'for', 'to', 'with', 'than', 'except'))
  );
}

/** "If it has no pockets" is a clause, but "I don't care if it's wool" is one thought. */
function startsCondition(units: readonly Unit[], at: number): boolean {
  if (!isCue(units[at], 'which') || wordOf(units[at]) !== 'if' || looksAhead(units[at - 1])) return false;
  const ahead = units.slice(at + 1, at + CONDITION_LEAD);
  return ahead
    .slice(0, Math.max(0, ahead.findIndex(isPhrase)))
    .some((unit) => isCue(unit, 'not', 'no', 'without'));
}

function cut(units: readonly Unit[]): Clause[] {
  const clauses: Clause[] = [];
  units.forEach((unit, at) => {
    const [{ before, afterPause }] = piecesOf(unit)[0].words;
    const previous = units[at - 1];
    const introduces =
      before.trim() === ':' &&
      (isCue(previous, 'dislike', 'forget', 'remove', 'without', 'except') ||
        (isPhrase(previous) && previous.items.at(-1)!.kind === 'aspect'));
    const next = units[at + 1] && !piecesOf(units[at + 1])[0].words[0].afterPause ? units[at + 1] : undefined;
    if (
      at === 0 ||
      clauses.at(-1)!.units.length >= MAX_UNITS ||
      (afterPause && !introduces) ||
      startsRunOn(unit, previous, next) ||
      startsCondition(units, at)
    )
      clauses.push({ units: [], opening: afterPause ? before : '' });
    clauses.at(-1)!.units.push(unit);
  });
  return clauses;
}

const kindOf = ({ items }: Phrase) =>
  attributeOf(items.findLast(({ kind }) => kind !== 'aspect')) ??
  (items[0].kind === 'word' ? 'other' : items[0].kind);
const natureIn = ({ items }: Phrase) => natureOf(items.findLast(({ kind }) => kind !== 'aspect'));
const isOrnament = (phrase: Phrase) =>
  kindOf(phrase) === 'other' ||
  isOneOf(natureIn(phrase), 'motif', 'extra', 'part', 'substance', 'taste', 'type');

/** The phrases that open a clause after a comma, as long as they go on with the list. */
function listedIn({ units, opening }: Clause): { phrases: Phrase[]; rest: Unit[] } {
  const phrases: Phrase[] = [];
  let end = 0;
  for (; opening.trim() === ',' && end < units.length; end++) {
    const unit = units[end];
    if (
      isPhrase(unit) ? !unit.link : !isCue(unit, 'and', 'or', 'a', 'the', 'any') && firstWord(unit) !== 'nor'
    )
      break;
    if (isPhrase(unit)) phrases.push(unit);
  }
  return { phrases, rest: units.slice(end) };
}

/** How many of the clauses after this one only go on with its list: "no logos, sequins or fringe". */
function listLength(clauses: readonly Clause[], at: number): number {
  const head = clauses[at].units.at(-1);
  if (!isPhrase(head)) return 0;
  const negative = clauses[at].units.some((unit) =>
    isCue(unit, 'no', 'not', 'without', 'dislike', 'spurn', 'except', 'forget'),
  );
  const members = [head];
  for (let count = 1; at + count < clauses.length && count < 10; count++) {
    const { phrases, rest } = listedIn(clauses[at + count]);
    // "No wool, cotton or linen please" asks for cotton or linen.
    const asks = rest.some(
      (unit) => !isPhrase(unit) && (predicateOf(unit) || isWordOf('markOfRequest', firstWord(unit))),
    );
    if (
      !phrases.length ||
      (negative && asks && phrases.every((phrase) => kindOf(phrase) === kindOf(head)) && members.length < 2)
    )
      return 0;
    members.push(...phrases);
    const kinds = members.map(kindOf);
    const alike = kinds.every((kind) => kind === kinds[0]);
    const { link } = members.at(-1)!;
    const last =
      rest.length > 0 || !listedIn(clauses[at + count + 1] ?? { units: [], opening: '' }).phrases.length;
    const afterthought = negative && !asks && members.length === 2 && kinds[1] !== 'type';
    if (link === 'or' && kinds.at(-1) === 'type' && !alike) return 0;
    if (link === 'or')
      return alike ||
        afterthought ||
        (members.every(isOrnament) &&
          (kinds.at(-1) !== kinds.at(-2) || natureIn(members.at(-1)!) !== 'substance'))
        ? count
        : 0;
    if (link === 'and' || last) return alike && members.length > 2 ? count : 0;
  }
  return 0;
}

export function splitClauses(units: readonly Unit[]): Clause[] {
  const clauses = cut(units);
  const joined: Clause[] = [];
  for (let at = 0; at < clauses.length;) {
    const run = clauses.slice(at, at + 1 + listLength(clauses, at));
    joined.push({ opening: run[0].opening, units: run.flatMap((clause) => clause.units) });
    at += run.length;
  }
  return joined;
}

import { firstWord, isType, type Piece } from '../pieces/piece.ts';
import { isOneOf, isWordOf } from '../words/classes.ts';
import { kindOf } from '../../analysis/english.ts';
import { LIGHT } from '../words/lists.ts';
import { isBareType, isCue, isSetting, typeOf, wordOf, type Phrase, type Unit } from './phrases.ts';
import { OF_ABSENCE, type Predicate } from './predicates.ts';
import type { Ruling, Scope } from './reach.ts';

/** A negation that has yet to meet the thing that it denies. */
export interface Negation {
  cue: Piece;
  /** It is of the kind that cancels a negation around it: "nothing that isn't waterproof". */
  nested: boolean;
  /** It has passed a verb, so it may be about that alone: "won't fall apart in the rain". */
  strained: boolean;
}

export function negationAt(units: readonly Unit[], at: number): Negation {
  const cue = units[at] as Piece;
  const relative = units.slice(Math.max(0, at - 3), at).some((unit) => isCue(unit, 'which'));
  const nested =
    isCue(cue, 'without', 'except') ||
    relative ||
    wordOf(units[at - 1]) === 'with' ||
    isWordOf('nestedNegator', firstWord(cue));
  return { cue, nested, strained: false };
}

/** "Can't not", "nothing without" and "won't wear non-" cancel out. "No, not red" does not. */
export function cancels(pending: Negation, { cue, nested }: Negation): boolean {
  const word = firstWord(cue);
  return (
    nested ||
    (isCue(pending.cue, 'not') && firstWord(pending.cue) !== word && !isOneOf(word, 'no', 'nothing'))
  );
}

/** What is left of a negation once it has passed over a filler word. */
export function afterFiller(negation: Negation, filler: Piece): Negation | null {
  const word = firstWord(filler);
  const kind = kindOf(word);
  if (LIGHT.has(word) || kind === 'quality' || word.endsWith('ly')) return negation;
  if (isCue(negation.cue, 'not')) return { ...negation, strained: true };
  return kind === 'other' || kind === 'action' ? null : negation;
}

/** After an unknown verb, only the wearer's own "never" takes an object: "I could never stomach epaulets". */
function isOutOfReach(phrase: Phrase, opener: Unit): boolean {
  const [first] = phrase.items;
  if (first.kind === 'amount' || (first.kind === 'aspect' && first.attribute === 'budget')) return false;
  if (isSetting(phrase)) return true;
  const object = isCue(opener, 'i', 'she') && !phrase.preposition && !phrase.determiner && !typeOf(phrase);
  const thing = phrase.items.every((item) => item.kind === 'word' && item.names === 'thing');
  return !(object && thing) && phrase.items.every((item) => item.kind !== 'concept' || isType(item));
}

/** "Don't show me shirts that aren't cotton" asks for shirts, and for cotton. */
function undoes({ nested }: Negation, outer: Scope): boolean {
  const negative =
    outer.stance === 'avoid' ||
    (outer.stance === 'waive' && outer.via !== 'own') ||
    (outer.stance === 'shed' && nested);
  return (
    negative &&
    outer.claims.every(({ phrase }) => isBareType(phrase)) &&
    (nested || (!outer.claims.length && outer.via === 'dislike'))
  );
}

/** The ruling that a negation makes on reaching a phrase, inside the scope around it. */
export function deny(negation: Negation, phrase: Phrase, outer: Scope, before: readonly Unit[]): Ruling {
  if (negation.strained && isOutOfReach(phrase, before[0]))
    return { stance: isSetting(phrase) ? 'want' : 'aside', via: null };
  // "Nothing to swim in" is a lack.
  if (wordOf(before.at(-1)) === 'to' && isCue(before.at(-2), 'no') && isSetting(phrase))
    return { stance: 'want', via: null };
  if (undoes(negation, outer)) {
    for (const claim of outer.claims) claim.stance = typeOf(claim.phrase) ? 'want' : 'aside';
    return { stance: outer.stance === 'waive' ? 'drop' : 'want', via: 'demand', tone: 'stressed' };
  }
  if (outer.stance === 'avoid' && isCue(negation.cue, 'except')) return { stance: 'allow', via: 'accept' };
  if (outer.stance === 'aside' && outer.via === null && negation.nested && isCue(before[1], 'not')) {
    for (const claim of outer.claims) if (typeOf(claim.phrase)) claim.stance = 'want';
    return { stance: 'want', via: 'demand' };
  }
  if (outer.via === 'own' && outer.stance === 'aside' && isCue(before[0], 'my')) return outer;
  const excepted =
    (isCue(negation.cue, 'except') && isOneOf(outer.stance, 'allow', 'tolerate')) ||
    isOneOf(wordOf(before.at(-2)), 'just', 'only');
  if (excepted) return { stance: 'avoid', via: 'negation' };
  if (!outer.claims.length && outer.stance !== 'avoid' && outer.via !== 'own')
    return { stance: OF_ABSENCE[outer.stance], via: 'negation', tone: outer.tone };
  const proviso = firstWord(negation.cue) === 'unless' && !isCue(before.at(-1), 'not');
  return { stance: proviso ? 'aside' : 'avoid', via: 'negation' };
}

/** The ruling of a predicate that another leads to. In "I don't want to wear wool", the first one rules. */
export function chain(outer: Scope, predicate: Predicate, own: Ruling, negated: boolean): Ruling {
  const wanting: Ruling = { stance: 'want', via: predicate.name };
  // "The dealbreaker is that it has to be wool".
  if (outer.via === 'mind' && own.tone === 'stressed') return own;
  const ruled =
    outer.stance !== 'want' &&
    (predicate.says === 'want' || outer.stance === 'drop' || (outer.stance === 'tolerate' && !negated)) &&
    (outer.via !== 'own' || predicate.name === 'taste');
  if (ruled) return negated && outer.stance === 'avoid' ? wanting : outer;
  if (outer.stance === 'waive' && own.stance === 'avoid') return { stance: 'tolerate', via: predicate.name };
  if (outer.stance === 'avoid' && own.stance !== 'want' && outer.via !== 'excess') return wanting;
  const via = own.stance === 'want' && outer.stance === 'want' ? outer.via : own.via;
  return { stance: own.stance, via, tone: own.tone ?? outer.tone };
}

import { firstWord, lastWord, type Piece } from '../pieces/piece.ts';
import { isOneOf, isWordOf } from '../words/classes.ts';
import { FLAWS } from '../words/lists.ts';
import { newClaim, type Claim, type LooseEnd } from './claim.ts';
import { endsClause, loosePredicate, looseVerdict } from './loose-ends.ts';
import { afterFiller, cancels, chain, deny, negationAt, type Negation } from './negation.ts';
import {
  isAspectAlone,
  isBareType,
  wordOf,
  isCue,
  isPhrase,
  piecesOf,
  splitAfterFirstNoun,
  typeOf,
  type Phrase,
  type Unit,
} from './phrases.ts';
import { isOwned, isOwnedToo } from './possessions.ts';
import { predicateOf, type Predicate, type Stance } from './predicates.ts';
import { NAMING, reaches, type Ruling, type Scope } from './reach.ts';
import { LOOK, looksBehind, passVerdict, subjectsBefore } from './verdicts.ts';

/** After a complaint with one of these verbs come its grounds: "yellow makes me look pale". */
const GIVES_GROUNDS = /^(?:makes?|made|turns?|hurts?|kills?|irritates?|clash|clashes)$/;

/** Reads one clause from left to right, and gives each of its phrases a stance. */
export class ScopeReader {
  readonly claims: Claim[] = [];
  readonly looseEnds: LooseEnd[] = [];
  /** The stance under which each cue stood, for those that are wishes themselves: "needn't be cheap". */
  readonly stances = new Map<Piece, Stance>();
  readonly #units: readonly Unit[];
  #scope: Scope = { ...NAMING, claims: [] };
  #negation: Negation | null = null;
  #at = 0;

  constructor(units: readonly Unit[]) {
    this.#units = units;
    for (; this.#at < units.length; this.#at++) {
      const unit = units[this.#at];
      if (isPhrase(unit)) this.#readPhrase(unit);
      else if (unit.kind === 'filler') this.#negation &&= afterFiller(this.#negation, unit);
      else this.#readCue(unit);
    }
    this.#finish();
  }

  #ahead(): Unit[] {
    return this.#units.slice(this.#at + 1, this.#at + 1 + LOOK);
  }

  #justAfter(...roles: Parameters<typeof isCue>[1][]): boolean {
    return this.#units.slice(Math.max(0, this.#at - 3), this.#at).some((unit) => isCue(unit, ...roles));
  }

  #open({ stance, via, tone }: Ruling): void {
    this.#scope = { stance, via, tone, claims: [] };
    this.#negation = null;
  }

  #readCue(cue: Piece): void {
    const predicate = predicateOf(cue);
    const { stance, via, claims } = this.#scope;
    const word = firstWord(cue);
    this.stances.set(cue, this.#negation ? 'avoid' : stance);
    if (predicate) this.#readPredicate(predicate, cue);
    else if (isCue(cue, 'no', 'not', 'without', 'except')) this.#readNegator(cue);
    else if (isCue(cue, 'excess')) this.#readExcess();
    else if (isCue(cue, 'own')) this.#open({ stance: 'aside', via: 'own' });
    else if (isCue(cue, 'pair')) this.#open({ stance: 'aside', via: 'pair' });
    else if (isCue(cue, 'holds')) this.#open({ stance: 'aside', via: 'holds' });
    else if (isCue(cue, 'than')) this.#readThan(cue);
    else if (isCue(cue, 'swap')) {
      const linked = this.#ahead().some((unit) => isCue(unit, 'to', 'for', 'with'));
      if (!this.#negation) this.#open({ stance: linked ? 'drop' : 'want', via: 'swap' });
    } else if (isCue(cue, 'to', 'for', 'with') && via === 'swap') this.#open({ stance: 'want', via });
    else if (
      this.#negation &&
      isOneOf(word, 'have', 'got', 'own') &&
      isCue(this.#units[0], 'i', 'she') &&
      via === null &&
      !this.claims.length
    )
      this.#open({ stance: 'waive', via: 'own' });
    else if (isCue(cue, 'only') && (claims.length || (stance !== 'want' && word === 'just')))
      this.#open(NAMING);
    else if (isCue(cue, 'cheap', 'pricey', 'price_high', 'rating', 'popular', 'more')) this.#negation = null;
  }

  /** "Rather than a coat" gives the coat up, but "lighter than a coat" only compares. */
  #readThan(cue: Piece): void {
    const previous = this.#units[this.#at - 1];
    const word = previous && previous.kind !== 'cue' ? lastWord(piecesOf(previous).at(-1)) : '';
    const compares = firstWord(cue) === 'than' && word.endsWith('er') && word !== 'better';
    this.#open({ stance: compares ? 'aside' : 'shed', via: 'than' });
  }

  #readNegator(cue: Piece): void {
    const negation = negationAt(this.#units, this.#at);
    const { stance, claims } = this.#scope;
    if (!this.#negation || firstWord(cue) === 'nor') this.#negation = negation;
    else if (cancels(this.#negation, negation))
      this.#open({ stance: claims.length ? 'want' : stance, via: 'demand', tone: 'stressed' });
  }

  /** "Too tight" avoids tightness, but "red is too loud" gives up red. */
  #readExcess(): void {
    const subjects = this.#negation ? [] : subjectsBefore(this.#units, this.#at, this.claims);
    const named = subjects.filter(
      ({ phrase }) => !typeOf(phrase) && phrase.items.some(({ kind }) => kind === 'concept'),
    );
    for (const claim of named) if (claim.stance === 'want') claim.stance = 'avoid';
    if (!this.#negation && this.#scope.stance === 'want' && !this.claims.length)
      this.looseEnds.push({ stance: 'avoid', pointsBack: false });
    const grounds = named.length > 0 || this.#scope.stance === 'tolerate';
    this.#open({ stance: grounds ? 'aside' : 'avoid', via: 'excess', tone: 'hedged' });
  }

  #readPredicate(predicate: Predicate, cue: Piece): void {
    // In "it shouldn't unzip all the way", the denial was spent on the verb.
    if (this.#negation?.strained && predicate.looks === 'behind' && !this.claims.length) {
      this.#negation = null;
      return;
    }
    const negated = this.#negation !== null;
    const ruling: Ruling = negated
      ? { stance: predicate.negated, via: predicate.name }
      : { stance: predicate.says, via: predicate.name, tone: predicate.tone };
    const subjects = subjectsBefore(this.#units, this.#at, this.claims);
    if (looksBehind(predicate, subjects, this.#ahead())) return this.#readVerdict(subjects, ruling, cue);
    const outer = this.#scope;
    const chained =
      !outer.claims.length && outer.via !== null && !isCue(this.#units[this.#at - 1], 'and', 'or');
    this.#open(chained ? chain(outer, predicate, ruling, negated) : ruling);
  }

  #readVerdict(subjects: readonly Claim[], ruling: Ruling, cue: Piece): void {
    const { stance } = ruling;
    const stated = this.#justAfter('is', 'its', 'should', 'not') || !isWordOf('mildApproval', firstWord(cue));
    this.#negation = null;
    if (subjects.length) {
      passVerdict(subjects, ruling, stated);
      const grounds = stance === 'avoid' && GIVES_GROUNDS.test(firstWord(cue));
      this.#open(grounds ? { stance: 'aside', via: 'condemn' } : NAMING);
    } else if (!this.claims.length && (stance !== 'allow' || stated))
      this.looseEnds.push(...looseVerdict(this.#units, this.#at, stance));
  }

  #readPhrase(whole: Phrase): void {
    const scope = this.#scope;
    if (this.#negation) this.#open(deny(this.#negation, whole, scope, this.#units.slice(0, this.#at)));
    else if (this.#restricts()) {
      // "No fabric that wrinkles" rules out the wrinkles, where "no wool that is shiny" has ruled out enough.
      const { phrase } = scope.claims.at(-1)!;
      if (isAspectAlone(phrase)) scope.claims.at(-1)!.stance = 'aside';
      if (!isBareType(phrase)) this.#open({ stance: 'aside', via: 'condemn' });
    } else if (scope.claims.length && !reaches(scope, whole, this.#units[this.#at + 1])) {
      const place = scope.stance === 'avoid' && whole.preposition === 'near';
      this.#open(place ? { stance: 'aside', via: null } : NAMING);
    } else if (this.#isComplaint(whole)) this.#readExcess();
    const bare = this.#scope.via === 'negation' && !whole.determiner;
    const [phrase, rest] = bare ? splitAfterFirstNoun(whole) : [whole];
    this.#claim(phrase);
    if (rest) {
      this.#open(NAMING);
      this.#claim(rest);
    }
  }

  /** The phrase in hand lies in a relative clause on what was just turned down, with no product for it to describe. */
  #restricts(): boolean {
    const last = this.#scope.claims.at(-1);
    if (
      !last ||
      last.stance !== 'avoid' ||
      this.claims.some(({ stance, phrase }) => stance === 'want' && typeOf(phrase))
    )
      return false;
    const between = this.#units.slice(this.#units.indexOf(last.phrase) + 1, this.#at);
    return (
      isCue(between[0], 'which') && /^(?:that|which)/.test(wordOf(between[0])) && !between.some(isPhrase)
    );
  }

  /** "Wool is itchy" turns wool down. */
  #isComplaint({ items }: Phrase): boolean {
    const { stance, via, claims } = this.#scope;
    const requested = via !== null && !claims.length;
    return (
      stance === 'want' &&
      !requested &&
      items.every((item) => FLAWS.has(lastWord(item))) &&
      this.#justAfter('is', 'its')
    );
  }

  #claim(phrase: Phrase): void {
    const { stance, via, tone, claims } = this.#scope;
    const owned = isOwned(phrase) || isOwnedToo(phrase, this.claims.at(-1));
    const aside = owned && (stance === 'want' || typeOf(phrase)) && stance !== 'drop';
    const claim = {
      ...newClaim(phrase, aside ? 'aside' : stance, via),
      hedged: tone === 'hedged',
      stressed: tone === 'stressed',
    };
    claims.push(claim);
    this.claims.push(claim);
    // "My coat is red" goes on about the coat.
    if (owned && claim.stance === 'aside' && isCue(this.#units[this.#at + 1], 'is', 'with'))
      this.#open({ stance: 'aside', via: 'own' });
  }

  #finish(): void {
    const { stance, via, claims } = this.#scope;
    const negation = this.#negation;
    if (negation && !negation.strained && !isCue(negation.cue, 'without', 'except')) {
      const at = this.#units.indexOf(negation.cue);
      if (!endsClause(this.#units, at)) return;
      for (const claim of subjectsBefore(this.#units, at, this.claims))
        if (claim.stance === 'want' && !typeOf(claim.phrase)) claim.stance = 'avoid';
      if (!this.claims.length) this.looseEnds.push({ stance: 'avoid', pointsBack: false });
    } else if (via !== null && !claims.length && stance !== 'aside' && via !== 'excess')
      this.looseEnds.push(...loosePredicate(this.#units, stance));
  }
}

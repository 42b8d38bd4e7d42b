import { attributeOf, firstWord, isType, lastWord, type Piece } from '../pieces/piece.ts';
import { kindOf } from '../words/english.ts';
import { FLAWS, LIGHT } from '../words/lists.ts';
import { newClaim, type Claim, type LooseEnd } from './claim.ts';
import {
  isAspectAlone,
  isCue,
  isPhrase,
  splitAfterFirstNoun,
  typeOf,
  type Phrase,
  type Unit,
} from './phrases.ts';
import { OF_ABSENCE, predicateOf, type Predicate, type Stance } from './predicates.ts';

/** The reach of one predicate or negation, and the claims made under it so far. */
interface Scope {
  stance: Stance;
  via: Claim['via'];
  tone?: Predicate['tone'];
  claims: Claim[];
}

/** A negation that has yet to meet the thing that it denies. */
interface Negation {
  cue: Piece;
  /** It is of the kind that cancels a negation around it: "nothing that isn't waterproof". */
  nested: boolean;
  /** It has passed a verb, so it may be about that alone: "won't fall apart in the rain". */
  strained: boolean;
}

const LOOK = 8;
const wanting = (): Scope => ({ stance: 'want', via: null, claims: [] });
const isBareType = ({ phrase }: Claim) =>
  phrase.items.every((item) => isType(item) || item.kind === 'aspect');
const isSetting = ({ items }: Phrase) =>
  items.every((item) => /^(?:use_case|audience|size)$/.test(attributeOf(item) ?? ''));

/** Reads one clause from left to right, and gives each of its phrases a stance. */
export class ScopeReader {
  readonly claims: Claim[] = [];
  readonly looseEnds: LooseEnd[] = [];
  /** The stance under which each cue stood, for those that are wishes themselves: "needn't be cheap". */
  readonly stances = new Map<Piece, Stance>();
  readonly #units: readonly Unit[];
  #scope = wanting();
  #negation: Negation | null = null;
  #at = 0;

  constructor(units: readonly Unit[]) {
    this.#units = units;
    for (; this.#at < units.length; this.#at++) {
      const unit = units[this.#at];
      if (isPhrase(unit)) this.#readPhrase(unit);
      else if (unit.kind === 'filler') this.#passOver(unit);
      else this.#readCue(unit);
    }
    this.#finish();
    this.#readGrievance();
  }

  #ahead(): Unit[] {
    return this.#units.slice(this.#at + 1, this.#at + 1 + LOOK);
  }

  #open(stance: Stance, via: Claim['via'], tone?: Predicate['tone']): void {
    this.#scope = { stance, via, tone, claims: [] };
    this.#negation = null;
  }

  #passOver(filler: Piece): void {
    const word = firstWord(filler);
    const kind = kindOf(word);
    if (!this.#negation || LIGHT.has(word) || kind === 'quality' || word.endsWith('ly')) return;
    if (isCue(this.#negation.cue, 'not')) this.#negation.strained = true;
    else if (kind === 'other' || kind === 'action') this.#negation = null;
  }

  #readCue(cue: Piece): void {
    const predicate = predicateOf(cue);
    const previous = this.#units[this.#at - 1];
    const fresh = this.#scope.claims.length === 0;
    this.stances.set(cue, this.#negation ? 'avoid' : this.#scope.stance);
    if (predicate) this.#readPredicate(predicate, cue);
    else if (isCue(cue, 'no', 'not', 'without', 'except')) this.#readNegator(cue);
    else if (isCue(cue, 'excess')) this.#readExcess();
    else if (isCue(cue, 'own')) this.#open('aside', 'own');
    else if (isCue(cue, 'pair')) this.#open('aside', 'pair');
    else if (isCue(cue, 'holds')) this.#open('aside', 'holds');
    else if (isCue(cue, 'than')) {
      const compares =
        firstWord(cue) === 'than' &&
        /er$/.test(
          isPhrase(previous)
            ? lastWord(previous.items.at(-1))
            : previous?.kind === 'filler'
              ? lastWord(previous).replace('better', '')
              : '',
        );
      this.#open(compares ? 'aside' : 'shed', 'than');
    } else if (isCue(cue, 'swap')) {
      const linked = this.#ahead().some((unit) => isCue(unit, 'to', 'for', 'with'));
      if (!this.#negation) this.#open(linked ? 'drop' : 'want', 'swap');
    } else if (isCue(cue, 'to', 'for', 'with') && this.#scope.via === 'swap') this.#open('want', 'swap');
    else if (this.#negation && /^(?:have|got|own)$/.test(firstWord(cue)) && isCue(this.#units[0], 'i', 'she'))
      this.#open('waive', 'own');
    else if (isCue(cue, 'only') && (!fresh || (this.#scope.stance !== 'want' && firstWord(cue) === 'just')))
      this.#open('want', null);
    else if (isCue(cue, 'cheap', 'pricey', 'price_high', 'rating', 'popular', 'more')) this.#negation = null;
  }

  #readNegator(cue: Piece): void {
    const relative = this.#units
      .slice(Math.max(0, this.#at - 3), this.#at)
      .some((unit) => isCue(unit, 'which'));
    const nested =
      isCue(cue, 'without', 'except') || relative || /^(?:isnt|arent|doesnt|non)$/.test(firstWord(cue));
    const pending = this.#negation;
    if (pending && firstWord(cue) !== 'nor') {
      // "Can't not", "nothing without" and "won't wear non-" cancel out. "No, not red" does not.
      const cancels =
        nested ||
        (isCue(pending.cue, 'not') &&
          firstWord(pending.cue) !== firstWord(cue) &&
          !/^(?:no|nothing)$/.test(firstWord(cue)));
      if (cancels)
        this.#open(
          this.#scope.stance === 'want' || this.#scope.claims.length ? 'want' : this.#scope.stance,
          'demand',
          'stressed',
        );
      return;
    }
    this.#negation = { cue, nested, strained: false };
  }

  /** "Too tight" avoids tightness, but "red is too loud" gives up red. */
  #readExcess(): void {
    const subjects = this.#negation ? [] : this.#subjects();
    const named = subjects.filter(
      ({ phrase }) => !typeOf(phrase) && phrase.items.some(({ kind }) => kind === 'concept'),
    );
    for (const claim of named) if (claim.stance === 'want') claim.stance = 'avoid';
    if (!subjects.length && !this.#negation && this.#scope.stance === 'want' && !this.claims.length)
      this.looseEnds.push({ stance: 'avoid', pointsBack: false });
    this.#open(named.length || this.#scope.stance === 'tolerate' ? 'aside' : 'avoid', 'excess', 'hedged');
  }

  /** The list of things that stands just before this cue, as its subject would. */
  #subjects(): Claim[] {
    let back = this.#at - 1;
    for (; back >= 0 && !isPhrase(this.#units[back]); back--) {
      if (
        this.#at - back > LOOK ||
        isCue(this.#units[back], 'which', 'and', 'i', 'she', 'my', 'for', 'with', 'to', 'near', 'without')
      )
        return [];
    }
    if (back < 0) return [];
    let first = this.claims.length - 1;
    while (first > 0 && this.claims.length - first < LOOK && this.claims[first].phrase.link) {
      const earlier = this.claims[first - 1];
      const headed = Boolean(typeOf(earlier.phrase)) && !typeOf(this.claims[first].phrase);
      // In "I want black and leather is out", black is spoken for.
      const spokenFor =
        earlier.via !== null &&
        earlier.via !== 'negation' &&
        !earlier.phrase.link &&
        this.claims[first].phrase.link === 'and';
      if (
        headed ||
        spokenFor ||
        (earlier.via === 'negation' && this.claims[first].phrase.link === 'and') ||
        isAspectAlone(earlier.phrase) !== isAspectAlone(this.claims[first].phrase)
      )
        break;
      first--;
    }
    const list = this.claims.slice(first);
    // In "leather for work is out", the subject is the leather.
    const modifier =
      list[0].phrase.preposition &&
      /^(?:for|near|in)$/.test(list[0].phrase.preposition) &&
      first > 0 &&
      !typeOf(this.claims[first - 1].phrase);
    return modifier ? [this.claims[first - 1]] : list;
  }

  #looksBehind({ looks }: Predicate, subjects: readonly Claim[]): boolean {
    if (looks === 'behind') return true;
    const ahead = this.#ahead();
    const hasObject = ahead.some(isPhrase);
    const [last] = subjects.slice(-1);
    if (!last) return false;
    if (looks === 'either') {
      const introduced =
        isCue(ahead[0], 'which', 'the', 'with', 'is', 'any') ||
        (ahead[0]?.kind === 'filler' && firstWord(ahead[0]) === 'about');
      return !hasObject || !(introduced || typeOf(last.phrase));
    }
    const ends = ahead.every(
      (unit) =>
        isCue(unit, 'pronoun', 'which', 'the', 'anymore', 'stressed', 'corrects') ||
        (unit.kind === 'filler' && LIGHT.has(firstWord(unit))),
    );
    return ends && last.via === null && !typeOf(last.phrase);
  }

  #readPredicate(predicate: Predicate, cue: Piece): void {
    const negation = this.#negation;
    const stance = negation ? predicate.negated : predicate.says;
    const tone = negation ? undefined : predicate.tone;
    const subjects = this.#subjects();
    if (this.#looksBehind(predicate, subjects)) return this.#speakOf(subjects, predicate, stance, tone, cue);
    // "I don't want to wear wool": the first predicate rules those that it leads to.
    const outer = this.#scope;
    const chained =
      outer.claims.length === 0 && outer.via !== null && !isCue(this.#units[this.#at - 1], 'and', 'or');
    if (
      chained &&
      outer.stance !== 'want' &&
      (predicate.says === 'want' || outer.stance === 'drop' || (outer.stance === 'tolerate' && !negation)) &&
      (outer.via !== 'own' || predicate.name === 'taste')
    ) {
      if (negation && outer.stance === 'avoid') this.#open('want', predicate.name);
      this.#negation = null;
    } else if (chained && outer.stance === 'waive' && stance === 'avoid')
      this.#open('tolerate', predicate.name);
    else if (chained && outer.stance === 'avoid' && stance !== 'want' && outer.via !== 'excess')
      this.#open('want', predicate.name);
    else
      this.#open(
        stance,
        chained && stance === 'want' && outer.stance === 'want' ? outer.via : predicate.name,
        tone ?? (chained ? outer.tone : undefined),
      );
  }

  #speakOf(
    subjects: readonly Claim[],
    predicate: Predicate,
    stance: Stance,
    tone: Predicate['tone'],
    cue: Piece,
  ): void {
    this.#negation = null;
    const before = this.#units.slice(Math.max(0, this.#at - 3), this.#at);
    const stated =
      before.some((unit) => isCue(unit, 'is', 'its', 'should', 'not')) ||
      !/^(?:ok|okay|fine|alright|welcome)$/.test(firstWord(cue));
    if (!subjects.length) {
      const pointsBack =
        isCue(this.#units[0], 'pronoun', 'its', 'which', 'the') ||
        (isCue(this.#units[0], 'but', 'because', 'corrects', 'and') &&
          isCue(this.#units[1], 'pronoun', 'its', 'which'));
      const bare = this.#units
        .slice(0, this.#at)
        .every(
          (unit) =>
            unit.kind === 'filler' ||
            isCue(unit, 'not', 'is', 'should', 'but', 'i', 'corrects', 'stressed', 'a'),
        );
      if ((pointsBack || bare) && !this.claims.length && !(stance === 'allow' && !stated))
        this.looseEnds.push({ stance, pointsBack });
      return;
    }
    for (const claim of subjects) {
      const denied =
        claim.stance === 'avoid' &&
        claim.via === 'negation' &&
        !(claim.phrase.link === 'and' && subjects.length === 1);
      const spokenFor = claim.stance !== 'want' && !denied && !claim.phrase.link;
      if (
        claim.stance === 'aside'
          ? typeOf(claim.phrase) || stance === 'want'
          : (spokenFor && claim.via !== 'surfeit') ||
            (!stated && (denied || claim.via !== null || typeOf(claim.phrase)))
      )
        continue;
      claim.stance = denied ? OF_ABSENCE[stance] : stance;
      claim.via = denied && claim.stance === 'avoid' ? 'negation' : predicate.name;
      claim.hedged ||= tone === 'hedged';
      claim.stressed ||= tone === 'stressed';
    }
    // What follows a complaint gives its grounds: "yellow makes me look pale".
    const grounds =
      stance === 'avoid' &&
      /^(?:make|makes|made|turn|turns|hurt|hurts|kill|kills|irritate|irritates|clash|clashes)$/.test(
        firstWord(cue),
      );
    this.#open(grounds ? 'aside' : 'want', grounds ? 'condemn' : null);
  }

  #deny(phrase: Phrase, { cue, nested, strained }: Negation): void {
    const outer = this.#scope;
    const price = phrase.items[0].kind === 'amount';
    if (
      strained &&
      !price &&
      (isSetting(phrase) || phrase.items.every((item) => item.kind !== 'concept' || isType(item)))
    ) {
      return this.#open(isSetting(phrase) ? 'want' : 'aside', null);
    }
    const negative = outer.stance === 'avoid' || (outer.stance === 'waive' && outer.via !== 'own');
    if (
      negative &&
      outer.claims.every(isBareType) &&
      (nested || !outer.claims.length) &&
      (nested || outer.via === 'dislike')
    ) {
      for (const claim of outer.claims) claim.stance = typeOf(claim.phrase) ? 'want' : 'aside';
      return this.#open(outer.stance === 'avoid' ? 'want' : 'drop', 'demand', 'stressed');
    }
    if (outer.stance === 'avoid' && isCue(cue, 'except')) return this.#open('allow', 'accept');
    const within = !outer.claims.length && outer.stance !== 'avoid' && outer.via !== 'own';
    const stance = within
      ? OF_ABSENCE[outer.stance]
      : firstWord(cue) === 'unless' && !isCue(this.#units[this.#at - 1], 'not')
        ? 'aside'
        : 'avoid';
    this.#open(stance, 'negation', within ? outer.tone : undefined);
  }

  /** Whether the scope in hand, which has made its first claim, reaches this phrase too. */
  #reaches(phrase: Phrase): boolean {
    const { stance, via, claims } = this.#scope;
    const last = claims.at(-1)!;
    if (stance === 'want' || (stance === 'aside' && via !== 'holds' && via !== 'pair' && via !== 'than'))
      return true;
    const [item] = phrase.items;
    if (item.kind === 'amount')
      return stance === 'avoid'
        ? claims.every(isBareType) || (phrase.link === 'or' && last.phrase.items[0].kind === 'amount')
        : phrase.link !== null || isAspectAlone(last.phrase);
    if (!phrase.link)
      return (
        claims.every(isBareType) &&
        typeOf(last.phrase) !== undefined &&
        phrase.preposition !== null &&
        !isSetting(phrase) &&
        !typeOf(phrase)
      );
    if (phrase.link !== 'and') return true;
    if (phrase.preposition && phrase.preposition !== last.phrase.preposition) return false;
    if (via !== 'negation') return !typeOf(phrase) || typeOf(last.phrase) !== undefined || stance === 'allow';
    const isNoun = (piece: Piece) =>
      piece.kind === 'word'
        ? /^(?:thing|motif)$/.test(piece.names)
        : lastWord(piece).endsWith('s') && !lastWord(piece).endsWith('less') && !isType(piece);
    return (
      phrase.determiner !== 'a' &&
      ((item.kind === 'concept' &&
        attributeOf(item) === attributeOf(last.phrase.items[0]) &&
        attributeOf(item) !== 'feature') ||
        isNoun(item))
    );
  }

  #readPhrase(whole: Phrase): void {
    const negation = this.#negation;
    if (negation) this.#deny(whole, negation);
    else if (this.#scope.claims.length && !this.#reaches(whole)) {
      const place = this.#scope.stance === 'avoid' && whole.preposition === 'near';
      this.#open(place ? 'aside' : 'want', null);
    } else if (this.#scope.stance === 'want' && whole.items.every((item) => FLAWS.has(lastWord(item))))
      this.#readComplaint();
    const bare = this.#scope.via === 'negation' && !whole.determiner;
    const [phrase, rest] = bare ? splitAfterFirstNoun(whole) : [whole];
    this.#claim(phrase);
    if (rest) {
      this.#open('want', null);
      this.#claim(rest);
    }
  }

  /** "Wool is itchy" turns wool down. */
  #readComplaint(): void {
    if (this.#scope.via !== null && this.#scope.claims.length === 0) return;
    const linked = this.#units
      .slice(Math.max(0, this.#at - 3), this.#at)
      .some((unit) => isCue(unit, 'is', 'its'));
    if (linked) this.#readExcess();
  }

  #claim(phrase: Phrase): void {
    const { stance, via, tone, claims } = this.#scope;
    const claim = {
      ...newClaim(phrase, stance, via),
      hedged: tone === 'hedged',
      stressed: tone === 'stressed',
    };
    const owned =
      phrase.determiner === 'my' &&
      (typeOf(phrase) !== undefined ||
        phrase.items.at(-1)!.kind === 'word' ||
        kindOf(lastWord(phrase.items.at(-1))) === 'body') &&
      attributeOf(phrase.items[0]) !== 'audience';
    if (owned && (stance === 'want' || typeOf(phrase)) && stance !== 'drop') claim.stance = 'aside';
    claims.push(claim);
    this.claims.push(claim);
    // "My coat is red" goes on about the coat.
    if (owned && claim.stance === 'aside' && isCue(this.#units[this.#at + 1], 'is', 'with'))
      this.#open('aside', 'own');
  }

  /** "I get blisters from plastic", "wool isn't going to happen": what a clause only complains of is turned down. */
  #readGrievance(): void {
    const units = this.#units;
    const named = this.claims.filter(
      ({ phrase, stance, via }) =>
        stance === 'want' &&
        via === null &&
        !isSetting(phrase) &&
        !typeOf(phrase) &&
        phrase.items.some((item) => item.kind === 'concept' && !item.mentions[0].lay),
    );
    if (!named.length || units.some((unit) => isCue(unit, 'for', 'which', 'without', 'pair'))) return;
    const harm = units.some((unit) => isCue(unit, 'harm'));
    const denial = units.findIndex((unit) => isCue(unit, 'not', 'no'));
    const after = units.slice(denial + 1);
    const copula =
      denial > 0 &&
      (isCue(units[denial - 1], 'is') || /^(?:isnt|arent|aint)$/.test(firstWord(units[denial] as Piece)));
    const dismissed =
      copula &&
      units.indexOf(named.at(-1)!.phrase) < denial &&
      after.length > 0 &&
      after.every(
        (unit) => !isPhrase(unit) && !predicateOf(unit) && !isCue(unit, 'cheap', 'pricey', 'excess'),
      );
    if (
      harm
        ? denial < 0 &&
          !units.some((unit) => unit.kind === 'filler' && /^(?:help|prevent|stop)/.test(firstWord(unit)))
        : dismissed
    ) {
      for (const claim of named) Object.assign(claim, { stance: 'avoid', via: 'condemn' });
      for (const claim of this.claims)
        if (claim.stance === 'want' && !isSetting(claim.phrase)) claim.stance = 'aside';
    }
  }

  #finish(): void {
    const { stance, via, claims } = this.#scope;
    if (this.#negation && !this.#negation.strained && !isCue(this.#negation.cue, 'without', 'except')) {
      this.#at = this.#units.indexOf(this.#negation.cue);
      const ends = this.#ahead().every(
        (unit) =>
          isCue(unit, 'idiom', 'stressed', 'anymore', 'pronoun', 'which', 'the', 'for') ||
          LIGHT.has(firstWord(unit as Piece)),
      );
      if (!ends) return;
      for (const claim of this.#subjects())
        if (claim.stance === 'want' && !typeOf(claim.phrase)) claim.stance = 'avoid';
      if (!this.claims.length) this.looseEnds.push({ stance: 'avoid', pointsBack: false });
    } else if (via !== null && !claims.length && stance !== 'aside' && via !== 'excess') {
      this.looseEnds.push({
        stance,
        pointsBack: this.#units
          .slice(1)
          .some(
            (unit) =>
              isCue(unit, 'pronoun', 'the') || (isCue(unit, 'which') && firstWord(unit as Piece) === 'that'),
          ),
      });
    }
  }
}

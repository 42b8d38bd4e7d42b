import type { Category } from '../../dialogue/state.ts';
import { terms } from '../../text/normalize.ts';
import type { Claim } from '../grammar/claim.ts';
import { isCue, isPart, isPhrase, typeOf } from '../grammar/phrases.ts';
import type { Statement } from '../grammar/statements.ts';
import { attributeOf, lastWord, type Piece } from '../pieces/piece.ts';
import { kindOf } from '../words/english.ts';
import { LIGHT } from '../words/lists.ts';
import { textOf } from '../words/words.ts';
import {
  categoryIn,
  isAttachment,
  kinship,
  setCategory,
  switchCategory,
  widenCategory,
  type Carry,
} from './category.ts';
import { isStory } from './descriptors.ts';
import { plainWish } from './naming.ts';
import type { Session } from './session.ts';
import { avoid, meantBy } from './wishes.ts';

/** What a phrase that names a type is about: the product, a part of it, or something else, whose words are not wishes. */
export type Topic = 'product' | 'part' | 'elsewhere';

const REQUESTS = new Set<Claim['via']>(['request', 'need', 'demand', 'swap', 'better']);

const hasTone = ({ statements }: Session, tone: 'same' | 'errand' | 'reconsiders') =>
  statements.some(({ tones }) => tones.has(tone));

function carryOf(session: Session, statement: Statement): Carry {
  if (hasTone(session, 'same')) return 'all';
  const dismissed = session.statements.some(({ claims }) =>
    claims.some(({ phrase, stance, via }) => typeOf(phrase) && stance === 'drop' && via !== 'swap'),
  );
  const now = statement.units.some((unit) => isCue(unit, 'so') && lastWord(unit as Piece) === 'now');
  const fresh = hasTone(session, 'errand') || dismissed || now || statement.tones.has('adds');
  // A product that comes with its own description is a new request.
  const described = statement.claims.some(
    ({ phrase, stance }) =>
      stance === 'want' &&
      typeOf(phrase) &&
      phrase.items.some((item) => /^(?:color|material|pattern)$/.test(attributeOf(item) ?? '')),
  );
  if (fresh || described) return 'personal';
  return session.replaces ||
    statement.claims.some(({ via }) => via === 'swap' || via === 'than') ||
    statement.tones.has('corrects')
    ? 'alike'
    : 'color';
}

/** Nothing in the clause says anything about its phrases, so naming them is asking for them: "a belt then". */
function isBare({ units, claims }: Statement, claim: Claim): boolean {
  const at = units.indexOf(claim.phrase);
  return units.every((unit, index) => {
    if (isPhrase(unit))
      return (
        index >= at ||
        unit.link !== null ||
        claim.phrase.link !== null ||
        typeOf(unit) === undefined ||
        claims[0].stance !== 'want'
      );
    if (unit.kind === 'filler')
      return (
        index > at ||
        LIGHT.has(lastWord(unit)) ||
        !/^(?:action|participle|person)$/.test(kindOf(lastWord(unit)) ?? '')
      );
    if (index < at) return !isCue(unit, 'she', 'is', 'which', 'to', 'harm');
    return index > at + 1 || !isCue(unit, 'is', 'not', 'i', 'harm');
  });
}

/**
 * Whether a type is only mentioned. People name other garments all the time ("it has to slip into a clutch"), so one
 * is asked for only as the object of a request, or in a clause that does no more than name it.
 */
function isIncidental(claim: Claim, statement: Statement): boolean {
  const { preposition, determiner, link } = claim.phrase;
  const { tones, claims, units } = statement;
  const follows = claims.indexOf(claim) > 0;
  if (claim.via === 'swap' || (tones.has('errand') && !follows)) return false;
  if (
    link === 'such' ||
    preposition === 'near' ||
    (preposition === 'for' && (determiner !== null || follows))
  )
    return true;
  if (
    (preposition === 'in' || preposition === 'to') &&
    (follows || determiner !== null) &&
    !tones.has('corrects') &&
    !tones.has('same')
  )
    return true;
  if (claim.via === 'demand')
    return follows && !typeOf(claims[claims.indexOf(claim) - 1].phrase) && link !== 'comma';
  if (claim.via === 'taste')
    return (
      tones.has('habit') ||
      determiner !== 'a' ||
      units.some((unit) => unit.kind === 'cue' && lastWord(unit).startsWith('wear'))
    );
  if (claim.via !== null) return false;
  if (determiner === 'the' && !tones.has('replaces') && !tones.has('corrects') && !tones.has('only'))
    return true;
  return (
    statement.subject === 'other' ||
    statement.subject === 'you' ||
    tones.has('habit') ||
    !isBare(statement, claim)
  );
}

function isRequested(claim: Claim, statement: Statement): boolean {
  return claim.stance === 'want' && typeOf(claim.phrase) !== undefined && !isIncidental(claim, statement);
}

export function adopt(session: Session, named: Category, statement: Statement): void {
  const { draft } = session;
  const relation = draft.category && kinship(named, draft.category);
  if (relation === 'other') switchCategory(draft, named, carryOf(session, statement));
  else if (
    relation === 'broader'
      ? session.corrects && session.replaces
      : relation !== 'same' || named.value.length > draft.category!.value.length
  )
    setCategory(draft, named);
  draft.remove(
    draft.exclusions.filter(({ wish }) => wish.attribute === 'type' && wish.concept === named.concept),
    'replaced',
  );
}

function wantType(session: Session, named: Category, claim: Claim, statement: Statement): Topic {
  const { draft } = session;
  const { phrase } = claim;
  const held = draft.category;
  const incidental = isIncidental(claim, statement);
  const earlier = statement.claims[statement.claims.indexOf(claim) - 1];
  const listed =
    (phrase.link === 'or' || phrase.link === 'and' || phrase.link === 'comma') &&
    earlier?.stance === claim.stance &&
    session.used.has(typeOf(earlier.phrase)!) &&
    !earlier.phrase.preposition;
  const alternative =
    listed ||
    (claim.stance === 'allow' && !session.corrects && session.statements.length === 1) ||
    (statement.tones.has('adds') && !REQUESTS.has(claim.via) && !phrase.preposition) ||
    isCue(statement.units[0], 'or');
  const relation = held && kinship(named, held);
  const requestedElsewhere = () =>
    session.statements.some((other) => other.claims.some((each) => isRequested(each, other)));

  if (!held) {
    if (incidental && requestedElsewhere()) return 'elsewhere';
    if (phrase.preposition === 'with' && claim.via !== 'swap' && !session.corrects) return 'part';
  } else if (relation === 'other' || (alternative && relation !== 'same' && held.value.includes(' or '))) {
    const attachment = isAttachment(lastWord(typeOf(phrase)), held);
    const asked = REQUESTS.has(claim.via) && !phrase.preposition && statement.subject !== 'it';
    if (phrase.preposition === 'with' && claim.via !== 'swap')
      return incidental || statement.tones.has('habit') ? 'elsewhere' : 'part';
    if (
      attachment &&
      !session.corrects &&
      !(asked && phrase.items.length === 1) &&
      !hasTone(session, 'errand') &&
      !(listed && phrase.link === 'or')
    )
      return incidental && statement.subject !== 'it' && !isCue(statement.units[0], 'the')
        ? 'elsewhere'
        : 'part';
    if (
      incidental &&
      (!session.corrects ||
        (phrase.preposition ?? 'in') !== 'in' ||
        phrase.determiner === 'the' ||
        requestedElsewhere())
    )
      return 'elsewhere';
    if (phrase.preposition === 'for' && claim.via !== 'swap' && earlier) return 'elsewhere';
    if (alternative) {
      widenCategory(draft, held, named);
      return 'product';
    }
    // A message is about the first product that it asks for, unless it takes that back.
    const restated =
      earlier !== undefined &&
      statement.claims.some((each) => each !== claim && session.used.has(typeOf(each.phrase)!));
    if (draft.categoryEpoch === draft.epoch || (restated && !asked)) {
      if (
        !asked ||
        session.statements.some((other) =>
          other.claims.some(
            (each) => each !== claim && session.used.has(typeOf(each.phrase)!) && REQUESTS.has(each.via),
          ),
        )
      )
        return 'elsewhere';
      draft.epoch++;
    }
  } else if (phrase.preposition === 'with' && earlier) return 'part';
  else if (relation === 'narrower' && incidental && phrase.determiner !== 'a') return 'elsewhere';
  adopt(session, named, statement);
  return 'product';
}

function unwantType(session: Session, named: Category, claim: Claim, statement: Statement): Topic {
  const { draft } = session;
  const held = draft.category;
  const relation = held && kinship(named, held);
  const following = statement.claims[statement.claims.indexOf(claim) + 1];
  const qualified =
    claim.phrase.items.some((item) => item !== typeOf(claim.phrase) && item.kind !== 'aspect') ||
    (following?.stance === claim.stance && !following.phrase.link);
  const wish = { ...plainWish('type', named.value), concept: named.concept };
  const alternatives = meantBy(
    wish,
    draft.wants.filter((entry) => entry.wish.attribute === 'type'),
  );
  const replaced = session.statements.some((other) =>
    other.claims.some(
      (each) => isRequested(each, other) && kinship(categoryIn(each.phrase.items)!, named) === 'other',
    ),
  );

  if (alternatives.length) {
    draft.remove(alternatives, 'removed');
    const left = draft.wants.filter((entry) => entry.wish.attribute === 'type').map((entry) => entry.wish);
    if (left.length === 1) setCategory(draft, { value: left[0].value, concept: left[0].concept });
    else if (held)
      draft.category = { ...held, value: left.map(({ value }) => value).join(' or ') || held.value };
  } else if (replaced && (relation === 'same' || relation === 'broader')) {
    return qualified && claim.stance !== 'avoid' ? 'product' : 'elsewhere';
  } else if (qualified) {
    // "No leather boots" is still about boots.
    if (!held && !replaced && claim.stance === 'avoid') adopt(session, named, statement);
    return !held || relation !== 'other' || claim.stance !== 'avoid'
      ? 'product'
      : isAttachment(lastWord(typeOf(claim.phrase)), held)
        ? 'part'
        : 'elsewhere';
  } else if (relation === 'same' || relation === 'broader') {
    const shown = claim.phrase.determiner === 'the' && claim.stance === 'avoid';
    if (!shown && draft.categoryEpoch < draft.epoch) switchCategory(draft, null, 'personal');
  } else if (claim.stance === 'avoid' || (claim.stance === 'shed' && claim.via === 'remove')) {
    if (
      held &&
      relation === 'other' &&
      isAttachment(lastWord(typeOf(claim.phrase)), held) &&
      !lastWord(typeOf(claim.phrase)).endsWith('s')
    )
      return 'part';
    // Of "ankle boots", only "ankle" sets them apart from the boots that are wanted.
    const shared = terms(held?.value ?? '');
    const value =
      named.value
        .split(' ')
        .filter((word) => !shared.includes(terms(word)[0]))
        .join(' ') || named.value;
    avoid(draft, { ...wish, value, polarity: 'avoid', strength: claim.hedged ? 'prefer' : 'must' });
  } else return 'part';
  return 'elsewhere';
}

/** Applies what a claim says about the type that it names. */
export function applyType(session: Session, claim: Claim, statement: Statement): Topic {
  const named = categoryIn(claim.phrase.items)!;
  const { draft } = session;
  session.understood = true;
  if (claim.stance === 'aside') return 'elsewhere';
  if (claim.stance !== 'want') {
    const lifted = draft.exclusions.filter(
      ({ wish }) =>
        (wish.concept ?? wish.value) === named.concept || wish.value === lastWord(typeOf(claim.phrase)),
    );
    if (lifted.length && claim.stance !== 'avoid' && claim.stance !== 'waive') {
      draft.remove(lifted, 'removed');
      return 'elsewhere';
    }
    if (claim.stance === 'tolerate')
      return draft.category && kinship(named, draft.category) === 'other' ? 'elsewhere' : 'product';
    if (claim.stance !== 'allow') return unwantType(session, named, claim, statement);
  }
  const topic = wantType(session, named, claim, statement);
  if (topic === 'product') session.used.add(typeOf(claim.phrase)!);
  return topic;
}

/** "My boots fell apart, I need new ones": with no product asked for, the one mentioned is meant. */
export function adoptMentionedType(session: Session): void {
  if (session.draft.category) return;
  for (const statement of session.statements) {
    const claim = statement.claims.find(
      ({ phrase, stance, via }) => typeOf(phrase) && stance === 'aside' && via !== 'holds' && via !== 'than',
    );
    const replaces = session.statements.some(({ units }) =>
      units.some((unit) => unit.kind === 'cue' && /new|another|replac|one|pair/.test(textOf(unit.words))),
    );
    if (claim && replaces) return adopt(session, categoryIn(claim.phrase.items)!, statement);
  }
}

/** The noun of "do you sell lawnmowers?", which neither the lexicon nor the catalog has as a type. */
export function unknownProduct(session: Session, claim: Claim, statement: Statement): Piece | undefined {
  const { phrase, stance, via } = claim;
  const head = phrase.items.at(-1)!;
  if (
    head.kind !== 'word' ||
    stance !== 'want' ||
    phrase.preposition ||
    phrase.link ||
    isPart(head) ||
    session.quotes ||
    statement.subject === 'it'
  )
    return undefined;
  const asked = via === 'request' || via === 'need';
  const unstocked = !session.vocabulary.frequency(head.words[0].term);
  const thing =
    head.names === 'thing' ||
    (asked && (head.names === 'name' ? phrase.determiner === 'a' : head.names === 'motif' && unstocked));
  if (
    !thing ||
    session.statements.some(({ claims }) =>
      claims.some((each) => typeOf(each.phrase) && each.stance === 'want'),
    )
  )
    return undefined;
  if (session.draft.category)
    return asked &&
      unstocked &&
      (session.corrects ||
        phrase.determiner === 'a' ||
        /sell|stock|carry/.test(
          textOf(statement.units.flatMap((unit) => (unit.kind === 'cue' ? unit.words : []))),
        ))
      ? head
      : undefined;
  return asked || (session.statements.length === 1 && !isStory(claim, statement)) ? head : undefined;
}

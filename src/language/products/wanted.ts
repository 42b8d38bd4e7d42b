import type { Category } from '../../dialogue/state.ts';
import type { Claim } from '../grammar/claim.ts';
import { isCue, isPhrase, spokenWords, typeOf, wordOf } from '../grammar/phrases.ts';
import type { Statement } from '../grammar/statements.ts';
import { hasTone, type Session } from '../draft/session.ts';
import { isOneOf } from '../words/classes.ts';
import { adopt } from './adopt.ts';
import { isAttachment, kinship, typeConcept, widenCategory, type Topic } from './category.ts';
import { isCorrection, isIncidental, isRequested, REQUESTS, showsChangeOfMind } from './mentions.ts';
import { isPiece } from './sets.ts';

interface Case {
  session: Session;
  named: Category;
  claim: Claim;
  statement: Statement;
  /** The claim before this one in its clause. */
  earlier: Claim | undefined;
  incidental: boolean;
}

const anyClaim = ({ statements }: Session, holds: (claim: Claim, statement: Statement) => boolean) =>
  statements.some((statement) => statement.claims.some((claim) => holds(claim, statement)));
const isAdopted = (session: Session, { phrase }: Claim) => session.used.has(typeOf(phrase)!);
const comesWith = ({ phrase, via }: Claim) => phrase.preposition === 'with' && via !== 'swap';
const isAsked = ({ claim, statement }: Case) =>
  REQUESTS.has(claim.via) && !claim.phrase.preposition && statement.subject !== 'it';

const isListed = ({ session, claim, earlier }: Case) =>
  isOneOf(claim.phrase.link, 'or', 'and', 'comma') &&
  earlier?.stance === claim.stance &&
  isAdopted(session, earlier) &&
  !earlier.phrase.preposition;

/** "Sneakers or loafers", "loafers would do too". */
function isAlternative(given: Case): boolean {
  const { session, claim, statement } = given;
  return (
    isListed(given) ||
    (claim.stance === 'allow' && !session.corrects && session.statements.length === 1) ||
    (statement.tones.has('adds') && !REQUESTS.has(claim.via) && !claim.phrase.preposition) ||
    isCue(statement.units[0], 'or')
  );
}

/** "Something to cinch in a dress", "patches to decorate a jacket": the garment is what the product is used on. */
function isPurpose({ claim, statement: { units } }: Case): boolean {
  const before = units.slice(0, Math.max(0, units.indexOf(claim.phrase)));
  const sought = before.findIndex((unit) => isPhrase(unit) || isOneOf(wordOf(unit), 'something', 'anything'));
  const [link, verb, ...rest] = before.slice(sought + 1);
  if (
    sought < 0 ||
    rest.length > 2 ||
    rest.some((unit) => unit.kind === 'cue' && !isCue(unit, 'a', 'in', 'near'))
  )
    return false;
  return (isCue(link, 'near') && !rest.length) || (isCue(link, 'to') && verb?.kind === 'filler');
}

function topicOfFirst(given: Case): Topic {
  const { session, claim, statement, earlier, incidental } = given;
  const { preposition, determiner, link } = claim.phrase;
  const companion =
    (preposition === 'near' && determiner !== null) || spokenWords(statement.units)[0] === 'wearing';
  if (isPurpose(given) || (incidental && (companion || anyClaim(session, isRequested)))) return 'elsewhere';
  // A shop's own names for its goods are everyday words too: "for a football fan", "at the bus stop".
  const inPassing = incidental && (preposition !== null || determiner === 'the');
  if (inPassing && !session.lexicon.isBuiltInConcept(typeConcept(given.named))) return 'piece';
  // What it is like, it is not.
  if (link === 'such' && session.state.turn > 0) return 'piece';
  // In "pearls and jewels on it" and "wide sleeves and a sash", the type is one more detail.
  const detail = link === 'and' && claim.via === null && earlier?.stance === 'want' && session.state.turn > 0;
  return (comesWith(claim) || detail) && !session.corrects ? 'part' : 'product';
}

function namesAttachment(given: Case): boolean {
  const { session, claim } = given;
  return (
    isAttachment(typeOf(claim.phrase)!, session.draft.category!, session.lexicon) &&
    !session.corrects &&
    !(isAsked(given) && claim.phrase.items.length === 1 && claim.phrase.determiner !== 'the') &&
    !hasTone(session, 'errand') &&
    !(isListed(given) && claim.phrase.link === 'or') &&
    !isCue(given.statement.units[0], 'or')
  );
}

/** A message is about the first product that it asks for, unless it takes that back. */
function comesSecond(given: Case): boolean {
  const { session, claim, statement } = given;
  const restated = statement.claims.some((each) => each !== claim && isAdopted(session, each));
  if (!isAsked(given)) return restated || session.draft.categoryEpoch === session.draft.epoch;
  return (
    session.draft.categoryEpoch === session.draft.epoch &&
    anyClaim(session, (each) => each !== claim && isAdopted(session, each) && REQUESTS.has(each.via))
  );
}

/** What another kind of product is, beside the one in hand. The first rule that holds decides. */
const RULES: [name: string, topic: Topic | 'alternative', holds: (given: Case) => boolean][] = [
  [
    'the frame around a quotation',
    'elsewhere',
    (given) => given.session.quotes && !isAsked(given) && !given.session.replaces,
  ],
  [
    'a piece of the product',
    'piece',
    ({ session, named, claim }) =>
      claim.phrase.link !== 'such' && claim.phrase.preposition !== 'near' && isPiece(session, named, claim),
  ],
  [
    'a companion, after "with"',
    'elsewhere',
    ({ claim, statement, incidental }) => comesWith(claim) && (incidental || statement.tones.has('habit')),
  ],
  [
    'a part, after "with"',
    'part',
    ({ claim, earlier }) =>
      comesWith(claim) || (claim.phrase.link === 'and' && earlier !== undefined && comesWith(earlier)),
  ],
  [
    'a part, by its name',
    'part',
    (given) =>
      namesAttachment(given) &&
      (!given.incidental || given.statement.subject === 'it' || given.statement.subject === null) &&
      !isOneOf(given.claim.phrase.preposition, 'near', 'for', 'to'),
  ],
  [
    'a mere mention',
    'elsewhere',
    ({ session, claim, statement, incidental }) =>
      incidental && (!isCorrection(session, claim, statement) || anyClaim(session, isRequested)),
  ],
  [
    'a likeness',
    'part',
    ({ session, statement }) =>
      !session.corrects && statement !== session.statements[0] && isCue(statement.units[0], 'similar'),
  ],
  ['an alternative', 'alternative', isAlternative],
  ['a second product', 'elsewhere', comesSecond],
  ['a modifier', 'part', ({ session, claim, statement }) => !showsChangeOfMind(session, claim, statement)],
];

function topicOf(given: Case): Topic | 'alternative' {
  const { session, named, claim, earlier, incidental } = given;
  const held = session.draft.category;
  if (!held) return topicOfFirst(given);
  const relation = kinship(named, held, session.lexicon);
  if (relation === 'other' || (relation !== 'same' && held.value.includes(' or ') && isAlternative(given)))
    return RULES.find(([, , holds]) => holds(given))?.[1] ?? 'product';
  if (claim.phrase.preposition === 'with' && earlier) return 'part';
  const { determiner, preposition } = claim.phrase;
  return relation === 'narrower' && incidental && (determiner !== 'a' || preposition)
    ? 'elsewhere'
    : 'product';
}

/** Applies a claim that asks for a type, or accepts it. */
export function wantType(session: Session, named: Category, claim: Claim, statement: Statement): Topic {
  const { draft } = session;
  const earlier = statement.claims[statement.claims.indexOf(claim) - 1];
  const topic = topicOf({
    session,
    named,
    claim,
    statement,
    earlier,
    incidental: isIncidental(claim, statement),
  });
  if (topic === 'alternative') widenCategory(draft, draft.category!, named);
  else if (topic !== 'product') return topic;
  else {
    const overrules =
      draft.category &&
      draft.categoryEpoch === draft.epoch &&
      kinship(named, draft.category, session.lexicon) === 'other';
    if (overrules) draft.epoch++;
    adopt(session, named, statement);
  }
  session.used.add(typeOf(claim.phrase)!);
  return 'product';
}

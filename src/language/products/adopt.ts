import { isSurface } from '../../analysis/traits.ts';
import type { Category } from '../../dialogue/state.ts';
import { terms } from '../../analysis/normalize.ts';
import { isCue, isSetting, spokenWords, typeOf } from '../grammar/phrases.ts';
import type { Statement } from '../grammar/statements.ts';
import { hasTone, type Session } from '../draft/session.ts';
import { isOneOf } from '../words/classes.ts';
import { areCloseKin, categoryIn, kinship, setCategory, switchCategory, type Carry } from './category.ts';
import { REQUESTS } from './mentions.ts';

/** The message turns the product in hand down by name. */
function dismisses({ lexicon, statements }: Session, held: Category): boolean {
  return statements.some(({ claims }) =>
    claims.some(
      ({ phrase, stance }) =>
        isOneOf(stance, 'avoid', 'drop', 'shed', 'waive') &&
        typeOf(phrase) &&
        kinship(categoryIn(phrase.items, lexicon)!, held, lexicon) === 'same',
    ),
  );
}

function carryOf(session: Session, named: Category, statement: Statement): Carry {
  const { claims, tones } = statement;
  if (hasTone(session, 'same')) return 'all';
  const now = session.statements.some(
    ({ units }) => isCue(units[0], 'so') && spokenWords(units)[0] === 'now',
  );
  // A product that comes with its own description is a new request.
  const described = claims.some(
    ({ phrase, stance }) =>
      stance === 'want' &&
      typeOf(phrase) &&
      session.lexicon
        .findMentions(phrase.items.flatMap(({ words }) => words))
        .some(
          ({ attribute, ambiguous }) => !ambiguous && isSurface(session.lexicon.traits(attribute).nature),
        ),
  );
  if (hasTone(session, 'errand') || now || tones.has('adds') || described) return 'personal';
  const held = session.draft.category!;
  if (areCloseKin(named, held, session.lexicon)) return 'all';
  const forgotten = session.statements.some((each) =>
    each.claims.some(({ phrase, stance, via }) => typeOf(phrase) && stance === 'drop' && via !== 'swap'),
  );
  if (forgotten) return 'personal';
  return session.corrects ? 'alike' : 'hue';
}

/** "Knee high", said of socks, is knee socks. */
function withNoun(named: Category, held: Category): Category {
  const noun = terms(held.value).at(-1)!;
  const { value, concept = value } = named;
  return !terms(value).includes(noun) && terms(concept).includes(noun) ? { ...named, value: concept } : named;
}

/** Makes a type the product, as a switch or as another name for the one in hand. */
export function adopt(session: Session, named: Category, statement: Statement): void {
  const { draft } = session;
  const held = draft.category;
  const relation = held && kinship(named, held, session.lexicon);
  const renames =
    relation === 'broader'
      ? (session.corrects && session.replaces) || dismisses(session, held!)
      : relation !== 'same' || named.value.length > held!.value.length;
  if (relation === 'other') switchCategory(draft, named, carryOf(session, named, statement));
  else if (renames) setCategory(draft, relation === 'narrower' ? withNoun(named, held!) : named);
  draft.remove(
    draft.exclusions.filter(({ wish }) => wish.attribute === 'type' && wish.concept === named.concept),
    'replaced',
  );
}

/** "I need new ones", "he has outgrown them", a budget, or a request that names no product: "I want straight leg". */
function callsForAnother({ units, gists, claims }: Statement): boolean {
  const words = spokenWords(units.filter(({ kind }) => kind === 'cue'));
  return (
    gists.has('wornOut') ||
    claims.some(({ phrase, stance }) => stance === 'want' && phrase.items[0].kind === 'amount') ||
    words.some((word) => /^(?:new|another|replac.*|ones?|pair)$/.test(word)) ||
    (claims.length > 0 &&
      claims.every(
        ({ via, stance, phrase }) => stance === 'want' && REQUESTS.has(via) && !isSetting(phrase),
      ) &&
      !units.some((unit) => isCue(unit, 'something', 'pair', 'for')))
  );
}

/** "My boots fell apart, I need new ones": with no product asked for, the one mentioned is meant. */
export function adoptMentionedType(session: Session): void {
  const { statements, draft } = session;
  const replaces = statements.findLastIndex(callsForAnother);
  if (draft.category || replaces < 0) return;
  for (const statement of [
    ...statements.slice(0, replaces + 1).reverse(),
    ...statements.slice(replaces + 1),
  ]) {
    const claim = statement.claims.find(
      ({ phrase, stance, via }) =>
        typeOf(phrase) && stance === 'aside' && !isOneOf(via, 'holds', 'than', 'pair'),
    );
    if (claim) return adopt(session, categoryIn(claim.phrase.items, session.lexicon)!, statement);
  }
}

import { attributeOf, firstWord } from '../pieces/piece.ts';
import { isOneOf, isWordOf } from '../words/classes.ts';
import type { Claim } from './claim.ts';
import { isCue, isPhrase, spokenWords, typeOf, wordOf } from './phrases.ts';
import type { Statement } from './statements.ts';

const opensWith = ({ units }: Statement, word: string) =>
  units.slice(0, 2).some((unit) => !isPhrase(unit) && firstWord(unit) === word);
const attributesOf = (claims: readonly Claim[]) =>
  claims.flatMap(({ phrase }) => phrase.items.flatMap((item) => attributeOf(item) ?? []));
const denies = ({ units }: Statement) => units.some((unit) => isCue(unit, 'not', 'no', 'spurn'));

/** "It's fine", "no biggie", "I won't cry". */
function shrugs(outcome: Statement): boolean {
  const { units, gists, commands, smallTalk, looseEnds } = outcome;
  if (units.some((unit) => isCue(unit, 'forget', 'remove', 'indifferent') || wordOf(unit) === 'bother'))
    return false;
  return (
    commands.some(({ name }) => name === 'declined') ||
    smallTalk.includes('chat') ||
    looseEnds.some(({ stance }) => isOneOf(stance, 'allow', 'tolerate', 'drop')) ||
    (units.some((unit) => isCue(unit, 'approve')) && !denies(outcome)) ||
    (gists.has('harsh') && denies(outcome))
  );
}

/** "Forget it", "I'm not interested", "a bag is of no use to me". */
function refuses(outcome: Statement): boolean {
  const { claims, commands, looseEnds, gists } = outcome;
  return (
    claims.every(({ phrase }) => typeOf(phrase) || phrase.items.every(({ kind }) => kind === 'word')) &&
    (denies(outcome) ||
      gists.has('harsh') ||
      looseEnds.some(({ stance }) => stance !== 'want' && stance !== 'allow') ||
      commands.some(({ name }) => isOneOf(name, 'reject', 'retract', 'refusal', 'declined', 'displeased')))
  );
}

/** "No hood, no sale" and "Not waterproof? Not interested" are conditions without an "if". */
const isTerms = ({ claims }: Statement, outcome: Statement) =>
  claims.length > 0 &&
  claims.every(({ via }) => via === 'negation') &&
  !outcome.claims.length &&
  isWordOf('refusedDeal', spokenWords(outcome.units).at(-1)!);

function silence(outcome: Statement): void {
  [outcome.looseEnds, outcome.commands] = [[], []];
  for (const claim of outcome.claims)
    claim.stance = typeOf(claim.phrase) && claim.stance !== 'aside' ? 'want' : 'aside';
}

function resolve(condition: Statement, outcome: Statement, follows: boolean): boolean {
  const claims = condition.claims.filter(({ stance }) => isOneOf(stance, 'want', 'avoid', 'waive'));
  const lacking = claims.filter(({ stance }) => stance !== 'want');
  const offered = attributesOf(
    outcome.claims.filter(({ stance }) => stance === 'want' || stance === 'allow'),
  );
  if (!claims.length) return false;
  if (
    (follows || lacking.length > 0) &&
    attributesOf(claims).some((attribute) => attribute !== 'type' && offered.includes(attribute))
  ) {
    for (const claim of claims) Object.assign(claim, { stance: 'want', via: 'request' });
    condition.tones.add('keeps');
    outcome.tones.add('adds');
  } else if (lacking.length && !outcome.claims.length && shrugs(outcome)) {
    for (const claim of lacking) claim.stance = 'shed';
    silence(outcome);
  } else if (refuses(outcome) && !shrugs(outcome) && (follows || lacking.length)) {
    for (const claim of claims)
      Object.assign(claim, { stance: lacking.length ? 'want' : 'avoid', via: 'demand' });
    silence(outcome);
  } else return false;
  return true;
}

/**
 * What a condition asks for depends on its outcome. "If it isn't wool, forget it" asks for wool, "it's fine if it
 * isn't wool" lets wool go, and "if there's no wool, cotton" offers an alternative.
 */
export function resolveConditions(statements: readonly Statement[]): void {
  statements.forEach((condition, at) => {
    const [before, after] = [statements[at - 1], statements[at + 1]];
    if (after && isTerms(condition, after)) resolve(condition, after, true);
    if (
      opensWith(condition, 'without') &&
      after &&
      !after.claims.length &&
      (denies(after) || after.looseEnds.some(({ stance }) => stance === 'avoid')) &&
      !after.opening.trim().replace(',', '') &&
      !before?.claims.some(({ phrase }) => typeOf(phrase) && !condition.opening)
    )
      resolve(condition, after, true);
    if (!opensWith(condition, 'if') && !opensWith(condition, 'unless')) return;
    if (before && !condition.opening && resolve(condition, before, false)) return;
    if (after && !/[.!?]/.test(after.opening)) resolve(condition, after, true);
  });
}

import type { Claim } from './claim.ts';
import { isCue, isPhrase, isSetting, typeOf } from './phrases.ts';
import type { Statement } from './statements.ts';

const isList = ({ units }: Statement) =>
  units.every((unit) => isPhrase(unit) || isCue(unit, 'and', 'or', 'a'));
const refuse = (claim: Claim) => Object.assign(claim, { stance: 'avoid', via: 'condemn' });

/** "Sequins are out, and so is glitter", "same goes for paisley": the verdict on one thing holds for the next. */
function echoRefusal({ claims, tones }: Statement, previous: Statement): void {
  if (tones.has('echoes') && previous.claims.at(-1)?.stance === 'avoid')
    claims.filter(({ via }) => via === null).forEach(refuse);
}

/** "Things I don't want: stripes, sequins". */
function listRefusals(statements: readonly Statement[], at: number): void {
  const head = statements[at];
  const announces = !head.claims.length && head.looseEnds.some(({ stance }) => stance === 'avoid');
  if (!announces || !statements[at + 1]?.opening.includes(':')) return;
  head.looseEnds = [];
  for (const [index, item] of statements.slice(at + 1).entries()) {
    if (!isList(item) || (index > 0 && item.opening.trim() !== ',')) return;
    item.claims.forEach(refuse);
  }
}

/** "I'd look like a banana in yellow, so no", "stripes, sequins, none of those". */
function refuseForegoing(statements: readonly Statement[], at: number): void {
  const { commands } = statements[at];
  const concludes = commands.some(({ name }) => name === 'rebuff');
  const sumsUp =
    commands.some(({ name }) => name === 'reject') && at > 1 && statements.slice(0, at).every(isList);
  if (!concludes && !sumsUp) return;
  const earlier = statements.slice(0, at).filter(({ claims }) => claims.length);
  const claims = (sumsUp ? earlier : earlier.slice(-1)).flatMap((statement) => statement.claims);
  for (const claim of claims) {
    const { phrase } = claim;
    if (typeOf(phrase) || isSetting(phrase)) continue;
    if (phrase.items.some(({ kind }) => kind === 'concept')) refuse(claim);
    else claim.stance = 'aside';
  }
  statements[at].commands = [];
}

/** Fills in the verdicts that clauses leave unsaid, from those beside them. */
export function fillEllipses(statements: readonly Statement[]): void {
  statements.forEach((statement, at) => {
    listRefusals(statements, at);
    refuseForegoing(statements, at);
    const previous = statements.slice(Math.max(0, at - 2), at).findLast(({ claims }) => claims.length);
    if (previous) echoRefusal(statement, previous);
  });
}

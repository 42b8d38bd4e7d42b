import { OFFER } from '../analysis/attributes.ts';
import { isPackShop } from '../analysis/pack-kinds.ts';
import { conceptIn, variedAttributes } from './evidence/wish.ts';
import { lazy } from '../common/lazy.ts';
import type { DialogueState } from '../dialogue/state.ts';
import type { Catalog } from '../store/catalog.ts';
import weights from './data/weights.json';
import { overshoot } from './evidence/budget.ts';
import { gatherEvidence, type Evidence, type Findings } from './evidence/evidence.ts';
import { fittingRows, isLeaning, isRequirement, withoutViolators } from './evidence/fitting.ts';
import { atLeast, Grade } from './evidence/grade.ts';
import { poolOf, showable } from './pool.ts';
import { inTiers, leadWith, rankByScore, type Ranking } from './ranking.ts';
import { chooseRelaxed, chooseStrays, leastLacking } from './relax.ts';
import { hasRow, rowsOfIds, rowsPassing, rowsWhere, unionOf, withoutRows, type Rows } from './rows.ts';
import { SCORE_PARTS, scoreOf, type ScorePart, type Scoring } from './score/score.ts';
import type { Tastes } from './score/tastes.ts';
import { sortKeys } from './sorting.ts';
import { searchWords } from './words/search-words.ts';

/** What a shopper is shown of the catalog. */
export interface Results {
  findings: Findings;
  /** The products that meet the whole request, in one offer that is in stock. */
  matches: Rows;
  /** Requirements that are set aside because nothing meets them all, least important first. */
  relaxed: Evidence[];
  ranking: Ranking;
  /** The matches that lead the ranking because the owner has pinned them. */
  pinned?: number[];
}

/** Results, with what they were worked out from. */
export interface Search extends Results {
  scoring: Scoring;
  parts: ScorePart[];
  score: Float32Array;
  /** All the rows of the ranking. */
  listed: Rows;
}

export const inStock = ({ offers, offerOf }: Findings, rows: Rows): Rows =>
  offers.hasSoldOut ? rowsWhere(rows, (row) => !offers.soldOut[offerOf(row)]) : rows;

/**
 * Only a demand removes a product. Outside a pack's own kind of shop, a brand or a colour among the words of a search is a guess at what they
 * mean, and so is the kind of item: what goes against those is listed after the matches.
 */
function removes({ catalog, state, findings }: Scoring, each: Evidence): boolean {
  const { kind, wishes, attribute } = each.criterion;
  if (!isRequirement(each)) return false;
  if (kind === 'budget' || (findings.inPack && isPackShop(catalog.vocabulary))) return true;
  if (kind === 'category') return state.category?.tapped === true;
  const isTapped = wishes.some(({ turn }) =>
    state.exchanges.some((exchange) => exchange.turn === turn && !exchange.heard),
  );
  return (
    isTapped ||
    !wishes.some(conceptIn) ||
    attribute === OFFER.attribute ||
    catalog.attributes.flags.includes(attribute) ||
    variedAttributes(catalog).has(attribute)
  );
}

function listedRows(scoring: Scoring, eligible: Rows, relaxed: Evidence[], strays: number[]): Rows {
  const inForce = scoring.findings.evidence.filter(
    (each) => removes(scoring, each) && !relaxed.includes(each),
  );
  const kind = inForce.find(({ criterion }) => criterion.kind === 'category');
  const allowed = withoutViolators(
    eligible,
    inForce.filter((each) => each !== kind),
  );
  // A product that goes by the name is listed, whatever it was filed as.
  const kept = kind ? rowsPassing(allowed, kind.grades, atLeast(Grade.Broader)) : allowed;
  return unionOf(kept, Uint32Array.from(strays).sort());
}

/** The matches, then those that would match but are sold out, then the rest. "Show more" sends what it passed to the end. */
function inOrder(
  { catalog, state, findings }: Scoring,
  listed: Rows,
  fitting: Rows,
  matches: Rows,
  score: Float32Array,
): Ranking {
  const skipped = Uint32Array.from(rowsOfIds(catalog, state.skipped)).sort();
  const decisive = findings.evidence.filter((each) => !isLeaning(each));
  // The cheapest near miss must not come before a closer one.
  const closest =
    state.sort === 'relevance' || fitting.length ? fitting : leastLacking(listed, decisive, catalog.size);
  const keys = state.sort === 'relevance' ? score : sortKeys(catalog, findings, state.sort, closest, score);
  const leading = closest === fitting ? matches : inStock(findings, closest);
  const rest = lazy(() => withoutRows(listed, closest));
  const tier = (rows: () => Rows, by: ArrayLike<number>) => () =>
    rankByScore(skipped.length ? withoutRows(rows(), skipped) : rows(), by);
  const tiers = [
    tier(() => leading, keys),
    tier(() => withoutRows(closest, leading), keys),
    tier(() => inStock(findings, rest()), score),
    tier(() => withoutRows(rest(), inStock(findings, rest())), score),
    () => rankByScore(withoutRows(skipped, withoutRows(skipped, listed)), score),
  ];
  return inTiers(listed.length, tiers, (row) => score[row]);
}

/** From a state to its ranking. `off` names parts of the score, or `relaxation`, to leave out. */
export function search(
  catalog: Catalog,
  state: DialogueState,
  tastes: Tastes = {},
  off: readonly string[] = [],
): Search {
  const findings = gatherEvidence(catalog, state);
  const words = searchWords(catalog, state, findings);
  const pool = unionOf(poolOf(catalog, findings, words), Uint32Array.from(findings.pins).sort());
  const scoring = { catalog, state, tastes, findings, words, pool };
  const parts = (Object.keys(SCORE_PARTS) as ScorePart[]).filter((part) => !off.includes(part));
  const score = scoreOf(scoring, parts);
  const eligible = showable(catalog, state, findings, scoring.pool);
  const fitting = fittingRows(eligible, findings.evidence);
  const relaxes = !off.includes('relaxation');
  const nothingFits =
    !fitting.length && !fittingRows(eligible, findings.evidence.filter(isRequirement)).length;
  const relaxed = relaxes && nothingFits ? chooseRelaxed(eligible, findings.evidence, score) : [];
  if (relaxed.some(({ criterion }) => criterion.kind === 'budget'))
    for (const row of eligible)
      score[row] -= weights.relax.overshoot * overshoot(state.price, findings.prices[findings.offerOf(row)]);
  const strays =
    relaxes && findings.inPack ? chooseStrays(eligible, findings.evidence, relaxed, score, nothingFits) : [];
  const listed = listedRows(scoring, eligible, relaxed, strays);
  const matches = inStock(findings, fitting);
  const pinned = findings.pins.filter(
    (row) => state.sort === 'relevance' && !state.skipped.length && hasRow(matches, row),
  );
  return {
    findings,
    matches,
    relaxed,
    ranking: leadWith(pinned, inOrder(scoring, listed, fitting, matches, score)),
    pinned,
    scoring,
    parts,
    score,
    listed,
  };
}

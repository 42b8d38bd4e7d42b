import { NAME, OFFER } from '../analysis/attributes.ts';
import { isPackShop } from '../analysis/pack-kinds.ts';
import type { DialogueState } from '../dialogue/state.ts';
import type { Catalog } from '../store/catalog.ts';
import weights from './data/weights.json';
import type { Evidence, Findings } from './evidence/evidence.ts';
import { isExclusion, withoutViolators } from './evidence/fitting.ts';
import { atLeast, Grade } from './evidence/grade.ts';
import { conceptIn } from './evidence/wish.ts';
import { allRows, rowsOfIds, rowsPassing, rowsWhere, unionOf, type Rows } from './rows.ts';
import type { WordSearch } from './words/search-words.ts';

/** The rows that the words suit nearly as well as they suit any. */
function wellWorded({ rows, scores }: WordSearch): Rows {
  let best = 0;
  for (let at = 0; at < scores.length; at++) if (scores[at] > best) best = scores[at];
  const least = weights.words.poolShare * best;
  return rowsWhere(rows, (_, at) => scores[at] >= least);
}

const isWanted = ({ criterion }: Evidence) => criterion.kind === 'wish' && criterion.polarity === 'want';
const isWorded = ({ criterion }: Evidence) =>
  criterion.wishes.some((wish) => !conceptIn(wish) && !wish.range && wish.attribute !== OFFER.attribute);

/**
 * The products that bear on the request at all: those of the kind, and those that its words find. A guess at the kind
 * therefore hides nothing, and a request that nothing answers has no results.
 */
export function poolOf(
  catalog: Catalog,
  { kind, unfound, evidence, inPack, namesakes }: Findings,
  words: WordSearch,
): Rows {
  const wanted = evidence.filter(isWanted);
  const holders = (each: Evidence) => rowsPassing(allRows(catalog), each.grades, atLeast(Grade.Near));
  const withHolders = (rows: Rows, some: Evidence[]) => some.map(holders).reduce(unionOf, rows);
  const worded = wanted.filter(isWorded);
  if (unfound !== null) {
    if (
      catalog.attributes.isOfOneKind &&
      wanted.length + Number(evidence.at(-1)?.criterion.kind === 'budget')
    )
      return allRows(catalog);
    // A red dress is nothing like a red lawnmower.
    return kind!.inPack || isPackShop(catalog.vocabulary)
      ? withHolders(new Uint32Array(), worded)
      : words.rows;
  }
  if (kind)
    return withHolders(
      [inPack ? wellWorded(words) : words.rows, Uint32Array.from(namesakes).sort()].reduce(
        unionOf,
        kind.rows,
      ),
      wanted.filter(({ criterion }) => criterion.attribute === NAME),
    );
  return worded.length ? withHolders(words.rows, wanted) : allRows(catalog);
}

/** Drops products that were turned down or break an exclusion, and the one that the others should be like. */
export function showable(
  catalog: Catalog,
  { rejected, like }: DialogueState,
  { evidence }: Findings,
  rows: Rows,
): Rows {
  const dropped = new Set(rowsOfIds(catalog, like === null ? rejected : [...rejected, like]));
  const kept = withoutViolators(rows, evidence.filter(isExclusion));
  return dropped.size ? rowsWhere(kept, (row) => !dropped.has(row)) : kept;
}

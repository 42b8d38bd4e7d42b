import { leafOf, type Tree, type TreeModel } from '../systems/narrow/trees.ts';
import { columnOf, growTree, type Slopes } from './grow-tree.ts';
import type { RankedList } from './lists.ts';

const TREES = 60;

const discount = (place: number) => 1 / Math.log2(place + 2);

/** Each pair pulls by how wrong its order is, times the change in NDCG if the two swapped. A list starts with its target. */
function lambdas(lists: readonly RankedList[], scores: Float64Array): Slopes {
  const gradients = new Float64Array(scores.length);
  const hessians = new Float64Array(scores.length);
  let target = 0;
  for (const { others } of lists) {
    // The target loses ties, so that its place in the list tells nothing.
    const order = [...others.map((_, at) => target + 1 + at), target].sort((a, b) => scores[b] - scores[a]);
    const own = discount(order.indexOf(target));
    order.forEach((rival, place) => {
      const stake = Math.abs(own - discount(place));
      const wrong = 1 / (1 + Math.exp(scores[target] - scores[rival]));
      gradients[target] += stake * wrong;
      gradients[rival] -= stake * wrong;
      hessians[target] += stake * wrong * (1 - wrong);
      hessians[rival] += stake * wrong * (1 - wrong);
    });
    target += order.length;
  }
  return { gradients, hessians };
}

export function fitLambdaMart(lists: readonly RankedList[]): TreeModel {
  const examples = lists.flatMap(({ target, others }) => [target, ...others]);
  const columns = examples[0].map((_, feature) =>
    columnOf(Float64Array.from(examples, (values) => values[feature])),
  );
  const scores = new Float64Array(examples.length);
  const trees: Tree[] = [];
  while (trees.length < TREES) {
    const tree = growTree(columns, lambdas(lists, scores));
    examples.forEach((values, at) => (scores[at] += leafOf(tree, values)));
    trees.push(tree);
  }
  return { trees };
}

import * as v from 'valibot';
import { readModel } from '../parts/model-file.ts';

/** A leaf's value, or a split that sends a feature's values above the threshold to its second branch. */
export type Tree = number | [feature: number, threshold: number, low: Tree, high: Tree];

export interface TreeModel {
  trees: Tree[];
}

export function readTreeModel(name: string, file: unknown, features: readonly string[]): TreeModel {
  const feature = v.picklist([...features.keys()]);
  const branch = v.lazy(() => tree);
  const tree: v.GenericSchema<unknown, Tree> = v.union([
    v.number(),
    v.tuple([feature, v.number(), branch, branch]),
  ]);
  return readModel(name, file, v.object({ trees: v.array(tree) }), features);
}

export function leafOf(tree: Tree, values: readonly number[]): number {
  let node = tree;
  while (typeof node !== 'number') node = values[node[0]] > node[1] ? node[3] : node[2];
  return node;
}

export function treeScore({ trees }: TreeModel, values: readonly number[]): number {
  return trees.reduce<number>((sum, tree) => sum + leafOf(tree, values), 0);
}

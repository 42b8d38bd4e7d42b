import * as v from 'valibot';
import { readModel } from '../parts/model-file.ts';

export interface LinearModel {
  weights: number[];
}

export function readLinearModel(name: string, file: unknown, features: readonly string[]): LinearModel {
  const weights = v.pipe(v.array(v.number()), v.length(features.length));
  return readModel(name, file, v.object({ weights }), features);
}

export function linearScore({ weights }: LinearModel, values: readonly number[]): number {
  return weights.reduce((sum, weight, at) => sum + weight * values[at], 0);
}

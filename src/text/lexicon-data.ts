import { conceptKey, type Concept } from '../analysis/concept.ts';
import audience from './data/audience.json';
import closure from './data/closure.json';
import color from './data/color.json';
import feature from './data/feature.json';
import fit from './data/fit.json';
import length from './data/length.json';
import material from './data/material.json';
import neckline from './data/neckline.json';
import pattern from './data/pattern.json';
import rise from './data/rise.json';
import size from './data/size.json';
import sleeve from './data/sleeve.json';
import style from './data/style.json';
import type from './data/type.json';
import use_case from './data/use_case.json';

/** One concept as a data file writes it. Every field is a comma-separated list: see docs/lexicon.md. */
export interface Entry {
  is?: string;
  words?: string;
  lay?: string;
  has?: string;
  near?: string;
  servedBy?: string;
  not?: string;
  group?: string;
  for?: string;
  kindsOverlap?: boolean;
}

export interface AttributeFile {
  label: string;
  /** The group of the concepts that name none and inherit none. */
  group?: string;
  for?: string;
  concepts: Record<string, Entry>;
}

const FILES: Record<string, AttributeFile> = {
  type,
  audience,
  color,
  material,
  pattern,
  fit,
  sleeve,
  neckline,
  length,
  rise,
  closure,
  size,
  style,
  feature,
  use_case,
};

export const ATTRIBUTES: ReadonlyMap<string, AttributeFile> = new Map(Object.entries(FILES));

export interface Definition {
  concept: Concept;
  entry: Entry;
}

/** Every built-in concept, by its key. */
export const DEFINITIONS: ReadonlyMap<string, Definition> = new Map(
  [...ATTRIBUTES].flatMap(([attribute, file]) =>
    Object.entries(file.concepts).map(([value, entry]) => {
      const concept = { attribute, value };
      return [conceptKey(concept), { concept, entry }] as const;
    }),
  ),
);

export function listOf(field: string | undefined): string[] {
  return field ? field.split(', ') : [];
}

/** The keys that a field refers to. A bare value belongs to the given attribute. */
export function keysOf(field: string | undefined, attribute: string): string[] {
  return listOf(field).map((name) => (name.includes(':') ? name : conceptKey({ attribute, value: name })));
}

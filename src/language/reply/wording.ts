import type { Lexicon } from '../../analysis/lexicon/lexicon.ts';
import { labelOf } from '../../dialogue/labels.ts';
import type { Constraint } from '../../dialogue/state.ts';
import { isPluralOrMass } from '../../analysis/nouns.ts';

const MAX_LISTED = 6;

export function list(items: readonly string[], word = 'and'): string {
  const shown =
    items.length > MAX_LISTED
      ? [...items.slice(0, MAX_LISTED - 1), `${items.length - MAX_LISTED + 1} more`]
      : items;
  return shown.length < 2 ? shown.join('') : `${shown.slice(0, -1).join(', ')} ${word} ${shown.at(-1)}`;
}

/** One label for each wish, or for each set of alternatives. */
export function labelsOf(constraints: readonly Constraint[], lexicon: Lexicon): string[] {
  const groups = new Map<string | number, string[]>();
  for (const constraint of constraints) {
    const key = constraint.group ?? constraint.id;
    groups.set(key, [...(groups.get(key) ?? []), labelOf(constraint, lexicon.wording)]);
  }
  // Alternatives share the word that leads their labels: "size M or L".
  return [...groups.values()].map(([first, ...others]) => {
    const lead = /^(?:for|size) /.exec(first)?.[0] ?? '';
    return list(
      [first, ...others.map((label) => (label.startsWith(lead) ? label.slice(lead.length) : label))],
      'or',
    );
  });
}

export function withArticle(phrase: string, category = phrase): string {
  const uncounted = isPluralOrMass(category) || category.includes(' or ');
  return uncounted ? phrase : `${/^(?:[aeio]|u(?!ni)|8|1[18]k)/i.test(phrase) ? 'an' : 'a'} ${phrase}`;
}

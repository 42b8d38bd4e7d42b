import type { Variant } from '../../../src/analysis/product.ts';

const LOOSE_END = /(?:[\s,;:/|(–—-]|\b(?:size|colou?r|in)\b)+$/i;
const MAX_FOLDED_TITLE = 300;

function withoutValues(title: string, values: string[]): string {
  let rest = ` ${title} `;
  for (const value of values) {
    const escaped = value.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');
    rest = rest.replace(new RegExp(`(?<=[\\s(/,-])(?:size:? )?${escaped}(?=[\\s)/,])`, 'i'), '');
  }
  return rest
    .replace(/\([\s,/-]*\)/g, '')
    .replace(/\s+/g, ' ')
    .replace(LOOSE_END, '')
    .replace(/^[\s,/-]+/, '');
}

/** The title that variants share, where each adds its own colour or size: "Jeans - Size 8", "Jeans - Size 10". */
export function sharedTitle(titles: readonly string[], variants: readonly Variant[]): string {
  const [first] = titles;
  if (titles.every((title) => title === first) || titles.some((title) => title.length > MAX_FOLDED_TITLE))
    return first;
  const values = (index: number) =>
    Object.values(variants[index].options)
      // A title may name just one colour of "Blue/White".
      .flatMap((value) => [...new Set([value, ...value.split('/')])])
      .filter((value) => value && value.length < first.length);
  const bare = withoutValues(first, values(0));
  if (bare && titles.every((title, index) => withoutValues(title, values(index)) === bare)) return bare;
  const split = titles.map((title) => title.split(' '));
  const differs = split[0].findIndex((word, index) => split.some((words) => words[index] !== word));
  const prefix = (differs < 0 ? split[0] : split[0].slice(0, differs)).join(' ').replace(LOOSE_END, '');
  return prefix.length >= first.length / 2 ? prefix : first;
}

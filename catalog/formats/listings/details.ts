import type { Product } from '../../../src/analysis/product.ts';
import type { Job } from '../job.ts';
import { choiceFor } from '../table/columns.ts';
import { describesGoods, isGoodsTag, termsOf } from '../table/goods.ts';
import { plainText } from '../values/html.ts';
import { splitAtCommas } from '../values/lists.ts';
import { holdsCost, isCostName } from '../values/names.ts';
import type { Entry, Named } from './entry.ts';
import type { Platform } from './platform.ts';

/** Named values as a record, without the empty ones and the costs. Values under one name are joined. */
export function publicValues(values: Iterable<Named>): Record<string, string> {
  const joined = new Map<string, Set<string>>();
  for (const [written, value] of values) {
    const parts = holdsCost(value) ? value.split(',').filter((part) => !holdsCost(part)) : [value];
    const text = value && plainText(parts.join(','));
    const name = text && plainText(written);
    if (name && !isCostName(name)) joined.set(name, (joined.get(name) ?? new Set<string>()).add(text));
  }
  return Object.fromEntries([...joined].map(([name, texts]) => [name, [...texts].join(', ')]));
}

/**
 * The attributes that the owner publishes, that the shop shows, or failing its word that describe the goods. Each name
 * is listed as a column would be.
 */
export function admitted(attributes: Named[], { settings, report }: Job, isShown?: boolean): Named[] {
  return attributes.filter(([name, value]) => {
    if (!value) return false;
    const choice = choiceFor(settings, name);
    const guessed = isCostName(name)
      ? 'cost'
      : (isShown ?? describesGoods(name, [value]))
        ? 'detail'
        : 'held';
    const field = !choice || guessed === 'cost' ? guessed : choice === 'ignore' ? choice : 'detail';
    report.listAttribute({
      name,
      ref: name,
      field,
      guessed,
      example: field === 'cost' ? '' : plainText(value).slice(0, 80),
    });
    return field === 'detail';
  });
}

/** Gives each product those of its tags that are for shoppers. */
export function tagReader(entries: Entry[], platform: Platform): (head: Entry, product: Product) => Named[] {
  let shopTerms: Set<string> | undefined;
  return (head, { title, store, description, features, details, variants = [] }) => {
    const tags = head
      .list('tags')
      .flatMap((text) => splitAtCommas(platform.tag?.(text) ?? text))
      .flatMap((tag) => tag.split(/[;|]/));
    if (tags.length === 0) return [];
    shopTerms ??= new Set(
      entries.flatMap((entry) => termsOf([entry.text('title'), ...entry.list('category')].join(' '))),
    );
    const options = variants.flatMap((variant) => Object.values(variant.options));
    const ownTerms = new Set(
      termsOf([title, store, ...description, ...features, ...Object.values(details), ...options].join(' ')),
    );
    const isPublic = (term: string) =>
      Boolean(platform.showsTags) || ownTerms.has(term) || shopTerms!.has(term);
    return tags.flatMap((tag): Named[] => {
      if (isGoodsTag(tag, isPublic)) return [['Tags', tag]];
      if (tag.trim()) head.context.job.report.holdTag(head.column('tags')!.name, tag.trim());
      return [];
    });
  };
}

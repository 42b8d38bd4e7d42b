import type { Product } from '../../../src/analysis/product.ts';
import type { Job } from '../job.ts';
import { Columns } from '../table/columns.ts';
import { dictionaryOf, pairPartOf, type Guess } from '../table/dictionary.ts';
import { describesGoods, isPlainAttribute } from '../table/goods.ts';
import { sampleOf, type Table } from '../table/table.ts';
import { admitted, publicValues, tagReader } from './details.ts';
import { contextOf, Entry, type Named } from './entry.ts';
import { categoriesOf, productFields } from './fields.ts';
import type { Group } from './groups.ts';
import type { Platform } from './platform.ts';
import { whyUnpublished } from './status.ts';
import { addOffers } from './variants.ts';

/** Platforms write this for a weight or a size that was never given. */
const UNSET_MEASURE = /^(?:Weight|Length|Width|Height|Depth)\b.*: 0(?:[.,]0+)?$/;

function declaredColumns(table: Table, names: string[], platform: Platform): Guess[] {
  const [usual, ofRules] = [platform.columns, platform.ruleColumns ?? {}].map(dictionaryOf);
  return names.map((name, index): Guess => {
    const sample = sampleOf(table, index);
    const ofRule = ofRules(name);
    const known = (ofRule && { ...ofRule, forRule: true }) ?? platform.guess?.(name, sample) ?? usual(name);
    if (known || pairPartOf(name)) return known ?? { field: 'option', rank: 0 };
    return { field: isPlainAttribute(name) && describesGoods(name, sample) ? 'detail' : 'held', rank: 0 };
  });
}

/** The group without the rows that are not for shoppers, which are reported. Undefined if that leaves no product. */
function published(group: Group, platform: Platform): Group | undefined {
  const { head, variants, extras = [] } = group;
  const { report } = head.context.job;
  const whyOut = (entry: Entry) => whyUnpublished(entry) ?? platform.hides?.(entry, group);
  const all = [...new Set([head, ...variants])];
  const ofAll = whyOut(head) || (!all.some((entry) => entry.title) && 'no title');
  const kept = new Set<Entry>();
  for (const entry of ofAll ? new Set([...all, ...extras]) : all) {
    const reason = ofAll || whyOut(entry);
    if (reason)
      report.leaveOut(entry.row.at, reason, entry.title || group.id || entry.code('id') || entry.code('sku'));
    else kept.add(entry);
  }
  const live = variants.filter((entry) => kept.has(entry));
  if (!ofAll && variants.length > 0 && live.length === 0)
    report.leaveOut(head.row.at, 'none of its variants is published', head.title);
  else if (!ofAll && ![...kept].some((entry) => entry.title))
    report.leaveOut(head.row.at, 'no title', group.id);
  else if (!ofAll)
    return { ...group, variants: live, members: group.members?.filter((member) => !whyUnpublished(member)) };
  return undefined;
}

function productOf(group: Group, platform: Platform): Product {
  const { head, variants, extras = [] } = group;
  const { job, columns } = head.context;
  const entries = [...new Set([head, ...extras, ...variants])];
  const product = productFields(entries, platform);
  const { categories, others } = categoriesOf(entries, platform);
  const sharedOptions = addOffers(product, group, platform);
  const isOption = (name: string) => product.variants?.some(({ options }) => Object.hasOwn(options, name));
  const inColumns = columns
    .of('detail')
    .flatMap((column) =>
      (head.value(column) && !platform.guessesOptions ? [head] : entries).map((entry): Named => [
        column.label,
        entry.value(column),
      ]),
    );
  const admit = (named: Named[] = [], isShown?: boolean) =>
    admitted(
      named.filter(([name]) => !isOption(name)),
      job,
      isShown,
    );
  // A column of its own has been judged already. A name in a pair of columns has not.
  const isColumn = ([name]: Named) => head.context.singleOptions.some(({ label }) => label === name);
  const loose = [...(platform.attributes?.(head, group) ?? []), ...sharedOptions];
  const details = publicValues([
    ...admit(platform.shown?.(head, group), true),
    ...admit(platform.unshown?.(head), false),
    ...inColumns.filter(
      ([name, value]) => !UNSET_MEASURE.test(`${name}: ${value}`) && !value.startsWith('gid:'),
    ),
    ...loose.filter((one) => isColumn(one) && !isOption(one[0])),
    ...admit(loose.filter((one) => !isColumn(one))),
    ...others,
  ]);
  return Object.assign(product, {
    parent_asin: group.id ?? (head.code('id') || head.code('sku')),
    categories,
    details,
  });
}

/** The steps that every table goes through, whichever platform made it. */
export function readListings(table: Table, platform: Platform, job: Job): void {
  const guessed = platform.guessAll?.(table);
  const names = platform.ownNames?.(table) ?? table.names;
  const guesses = guessed ?? declaredColumns(table, names, platform);
  const context = contextOf(table, new Columns(table, guesses, job, names), job);
  const entries = table.rows.map((row) => new Entry(row, context));
  const tagsOf = tagReader(entries, platform);
  job.report.expectsPrices = context.columns.of('price').length > 0 || !platform.guessAll;
  for (const whole of platform.group(entries)) {
    const group = published(whole, platform);
    if (!group) continue;
    const product = productOf(group, platform);
    Object.assign(product.details, publicValues(tagsOf(group.head, product)));
    job.keep(product, group.head.row.at);
  }
}

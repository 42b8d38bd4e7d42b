import { countOf, formatCount } from '../../src/common/format.ts';
import { FORMATS } from './options.ts';
import type { ColumnUse, FileSummary, Finding, ImportSummary } from './summary.ts';

const LISTED_TAGS = 30;

/** Never 0% or 100% unless it is exactly so. */
export function share(part: number, whole: number): string {
  if (part === 0 || part === whole) return part === 0 ? '0%' : '100%';
  return `${Math.min(99, Math.max(1, Math.round((100 * part) / whole)))}%`;
}

export function findingPlaces({ count: total, examples }: Finding): string {
  return (
    examples.join(', ') + (total > examples.length ? ` and ${formatCount(total - examples.length)} more` : '')
  );
}

export const tagList = (tags: string[]): string =>
  tags.slice(0, LISTED_TAGS).join(', ') + (tags.length > LISTED_TAGS ? ' and more' : '');

export function formatFinding(finding: Finding): string {
  return `${countOf(finding.count, 'row')}, ${finding.reason}: ${findingPlaces(finding)}`;
}

export function describeForm({ format, form }: FileSummary): string {
  return [FORMATS[format], ...form].join(', ');
}

/** The columns under the headings that the summary shows, without the empty headings. */
function groupColumns(columns: readonly ColumnUse[]): [heading: string, names: string[]][] {
  const named = (field: ColumnUse['field']) =>
    columns.filter((column) => column.field === field).map(({ name }) => name);
  const used = columns.filter(({ field }) => !['detail', 'ignore', 'cost', 'held'].includes(field));
  const groups: [string, string[]][] = [
    [
      'Columns used',
      used.map(({ name, field }) => (name.toLowerCase() === field ? name : `${name} (${field})`)),
    ],
    ['Columns shown as details', named('detail')],
    ['Held back, as they may be private (--publish COLUMN shows one)', named('held')],
    ['Cost columns, kept out', named('cost')],
    ['Columns ignored', named('ignore')],
  ];
  return groups.filter(([, names]) => names.length > 0);
}

function fileLines(file: FileSummary): string[] {
  const lines = [
    ...file.leftOut.map((finding) => `Left out ${formatFinding(finding)}`),
    ...file.warnings.map((finding) => `Check ${formatFinding(finding)}`),
    ...groupColumns(file.columns).map(([heading, names]) => `${heading}: ${names.join(', ')}`),
    ...(file.heldTags
      ? [
          `Tags held back (--publish "${file.heldTags.column}" shows them all): ${tagList(file.heldTags.tags)}`,
        ]
      : []),
    ...file.notes,
  ];
  return [
    `${file.name} (${describeForm(file)}): ${countOf(file.kept, 'product')}`,
    ...lines.map((line) => `  ${line}`),
  ];
}

export function formatSummary(summary: ImportSummary): string {
  const { files, products, variants, leftOut, currency, withPrice, withPhoto, withCategory, withLink } =
    summary;

  const lines = [
    ...files.flatMap(fileLines),
    `Kept ${countOf(products, 'product')}${variants ? ` with ${countOf(variants, 'variant')}` : ''}; left out ${countOf(leftOut, 'row')}.`,
    `With a price ${share(withPrice, products)}, a photo ${share(withPhoto, products)}, ` +
      `a category ${share(withCategory, products)}, a link ${share(withLink, products)}.`,
  ];
  if (currency) lines.push(`Currency: ${currency}.`);
  else if (withPrice) lines.push('No currency is named. Give one with --currency.');
  // Column names come from the file, and must not steer a terminal.
  return lines.map((line) => line.replace(/\p{Cc}/gu, ' ')).join('\n');
}

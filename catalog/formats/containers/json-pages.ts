import type { Pages } from '../../import/report.ts';
import { isObject } from '../values/json.ts';
import { keyOf } from '../values/names.ts';

const NEXT = /^(?:hasnext(?:page)?|hasmore|next(?:page)?(?:url|token|cursor|link)?|odatanextlink)$/;
const TOTAL = /^(?:count|total(?:count|items|results|records|products|elements)?)$/;
const PAGE_COUNT = /^(?:totalpages|pagecount|lastpage)$/;
const PAGE = /^(?:(?:current)?page|pagenumber)$/;
const MAX_DEPTH = 4;

/** Notes what an API's reply says, around its records, of the pages that follow. */
export function notePages(reply: unknown, records: ReadonlySet<unknown>, pages: Pages, depth = 0): void {
  if (depth > MAX_DEPTH || records.has(reply)) return;
  if (Array.isArray(reply) && depth === 0) for (const page of reply) notePages(page, records, pages, 1);
  if (!isObject(reply)) return;
  const find = (name: RegExp) => Object.entries(reply).find(([key]) => name.test(keyOf(key)))?.[1];
  const [next, total, pageCount, page] = [NEXT, TOTAL, PAGE_COUNT, PAGE].map(find);
  const hasMore = typeof pageCount === 'number' && typeof page === 'number' ? page < pageCount : next;
  if (hasMore !== undefined) pages[hasMore ? 'more' : 'last'] = true;
  if (typeof total === 'number' && Number.isInteger(total)) pages.total = Math.max(pages.total, total);
  for (const member of Object.values(reply)) notePages(member, records, pages, depth + 1);
}

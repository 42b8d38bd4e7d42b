import { readListings } from './any-table.ts';
import googleColumns from './data/google-columns.json';
import type { Job } from './job.ts';
import { dictionaryOf, type Guess } from './table/dictionary.ts';
import { ListingReader } from './table/listings.ts';
import type { Table } from './table/table.ts';
import { keyOf } from './values/names.ts';

const dictionary = dictionaryOf(googleColumns);
const unprefixed = (name: string) => name.replace(/^g:/i, '');

export function isGoogleFeed({ names }: Table): boolean {
  const keys = new Set(names.map((name) => keyOf(unprefixed(name))));
  const own = ['imagelink', 'googleproductcategory', 'itemgroupid', 'availability', 'link', 'condition'];
  return (
    ['id', 'title', 'price'].every((key) => keys.has(key)) && own.filter((key) => keys.has(key)).length >= 3
  );
}

function guess(written: string): Guess | undefined {
  const name = unprefixed(written);
  const detail = /^product_detail\.(.+)/.exec(name)?.[1];
  const known = detail ? { field: 'detail' as const, rank: 99 } : dictionary(name);
  return known && { ...known, label: detail ?? name };
}

export function readGoogleFeed(table: Table, job: Job): void {
  const listings = new ListingReader(table, table.names.map(guess), job);
  readListings(table, listings, (row) => {
    const path = listings.paths(row).find((levels) => levels.length > 0);
    if (!path && listings.columns.filled(row, 'category')) {
      job.report.notes.add(
        "Some items give their category only as a number, which is not read. Add product_type, or Google's full path.",
      );
    }
    return path ?? [];
  });
}

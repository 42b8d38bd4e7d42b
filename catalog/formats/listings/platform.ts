import type { CartItem } from '../../../src/analysis/product.ts';
import type { Field } from '../../import/options.ts';
import type { Guess } from '../table/dictionary.ts';
import type { Table } from '../table/table.ts';
import type { JsonObject } from '../values/json.ts';
import type { Entry, Named } from './entry.ts';
import type { Group } from './groups.ts';
import type { Prices } from './offers.ts';

type Names = Partial<Record<Field, string[]>>;

/** How one platform's export differs from the shared steps. All but the first three members have a default. */
export interface Platform {
  /** `has` tells whether the table has all the named columns, in any case or spacing. */
  recognises(has: (...names: string[]) => boolean, table: Table): boolean;
  /** Each field's columns, the preferred first. Any other column is held back. */
  columns: Names;
  /** The rows of each product. */
  group(entries: Entry[]): Iterable<Group>;

  /** Columns that only the rules below read, with `entry.cell`, under the field that each bears on. */
  ruleColumns?: Names;
  /** For a column that no list can name, such as a numbered one. */
  guess?(name: string, sample: string[]): Guess | undefined;
  /** In place of all three of the above. */
  guessAll?(table: Table): Guess[];
  /** The platform's English names for translated headers. */
  ownNames?(table: Table): string[];
  /** For JSON that must be rearranged before it makes a table. */
  records?: { recognises(record: JsonObject): boolean; reshape(record: JsonObject): JsonObject[] };

  /** Why a row is not for shoppers, beyond its status columns. */
  hides?(entry: Entry, group: Group): string | false | undefined;
  /** Adjusts the prices as read. A variant with none of its own comes with its parent's. */
  prices?(prices: Prices, entry: Entry, group: Group): Prices;
  stock?(entry: Entry, group: Group): boolean | undefined;
  options?(entry: Entry, group: Group): Named[];
  /** Each option with all its values, for a product that has no row for each variant. */
  choices?(head: Entry): [name: string, values: string[]][];
  /** Attributes that the platform shows on the product's page. */
  shown?(head: Entry, group: Group): Named[];
  /** Attributes that it may not show, which are published only if they describe the goods. */
  attributes?(head: Entry, group: Group): Named[];
  /** Attributes that it hides, which are held back. */
  unshown?(head: Entry): Named[];
  features?(head: Entry): string[];
  /** The category paths that the product is in. */
  paths?(head: Entry): string[][];
  /** A description, without the platform's own escapes. */
  prose?(text: string): string;
  tag?(written: string): string;
  /** A photo's address, from what the export writes for it. */
  photo?(written: string, entry: Entry): string;
  variantPhoto?(entry: Entry): string;
  /** The product's page, from the shop's root, where the export has no link. */
  page?(head: Entry): string | undefined;
  /** The query that opens the page with this variant picked. */
  variantQuery?(entry: Entry, group: Group): Named[];
  cart?: { platform: CartItem['platform']; id(entry: Entry, group: Group): string };
  /** Shoppers see the tags on this platform. */
  showsTags?: boolean;
  /** A product's own code is its id, and so its SKU too. */
  idIsSku?: boolean | ((entry: Entry) => boolean);
  /** The export does not say which columns are options, so those that no variant differs in are details. */
  guessesOptions?: boolean;
}

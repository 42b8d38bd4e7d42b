import { WinnowError } from '../../src/common/errors.ts';
import { currencyCode } from '../formats/values/currency.ts';

export const FORMATS = {
  contest: 'Contest or Amazon Reviews 2023',
  shopify: 'Shopify',
  woocommerce: 'WooCommerce',
  'woocommerce-api': 'WooCommerce API',
  google: 'Google Merchant feed',
  wix: 'Wix',
  bigcommerce: 'BigCommerce',
  magento: 'Magento',
  squarespace: 'Squarespace',
  square: 'Square',
  etsy: 'Etsy',
  prestashop: 'PrestaShop',
  'schema-org': 'schema.org',
  table: 'Table',
} as const;
export type Format = keyof typeof FORMATS;

/** What a table's column can be read as, by the name that `--map` takes. */
export const FIELDS = {
  title: 'Title',
  id: 'Product id',
  group: 'Parent or group',
  sku: 'SKU',
  barcode: 'Barcode',
  description: 'Description',
  features: 'Bullet points',
  price: 'Price',
  sale_price: 'Sale price',
  compare_at: 'Former price',
  discount: 'Discount, in percent',
  sale_from: 'Sale starts',
  sale_until: 'Sale ends',
  currency: 'Currency',
  category: 'Category',
  brand: 'Brand',
  tags: 'Tags',
  image: 'Photo',
  url: 'Link',
  stock: 'Stock',
  sold_out: 'Sold out',
  published: 'Published',
  hidden: 'Hidden',
  rating: 'Rating',
  rating_count: 'Number of ratings',
  option: 'Variant option',
  detail: 'Detail',
  ignore: 'Ignore',
} as const;
export type Field = keyof typeof FIELDS;

/** Results that stop an import unless the owner says that they are right. */
export const ACCEPTABLE = ['no-prices', 'sold-out', 'partial'] as const;
export type Acceptable = (typeof ACCEPTABLE)[number];

/** The owner's choices. Each is named as its command-line option is, but `columns`, which is `--map`. */
export interface ImportSettings {
  /** ISO 4217, for prices that name none. */
  currency?: string;
  /** The shop's address, from which links are made. */
  shopUrl?: string;
  /** Corrections to the guessed columns of a table, by column name or by place: `#3`. `detail` publishes one. */
  columns?: Record<string, Field>;
  format?: Format;
  /** A label of the WHATWG Encoding Standard. */
  encoding?: string;
  /** One character, or `tab`. */
  delimiter?: string;
  decimal?: '.' | ',';
  dateOrder?: 'dmy' | 'mdy';
  /** A workbook's sheet, by name or by number from 1. */
  sheet?: string;
  hiddenRows?: 'keep' | 'skip';
  /** Whether a table's first row names its columns. */
  header?: 'yes' | 'no';
  /** An IANA name, for sale times that name no zone. */
  timeZone?: string;
  /** The shop's own statuses that mean published. */
  published?: string[];
  accept?: Acceptable[];
}

export interface ImportProgress {
  file: string;
  /** Over all the files, as they are stored. */
  bytesRead: number;
  bytesTotal: number;
  products: number;
}

export interface ImportOptions extends ImportSettings {
  onProgress?(progress: ImportProgress): void;
}

const isField = (name: string): name is Field => Object.hasOwn(FIELDS, name);

/** Reads the values of `--map`, each `field=Column`. The other order is understood too. */
export function parseColumnMapping(pairs: readonly string[]): Record<string, Field> {
  return Object.fromEntries(
    pairs.map((pair) => {
      const [left, ...rest] = pair.split('=').map((side) => side.trim());
      const right = rest.join('=');
      const [asField, asColumn] = [left.toLowerCase(), right.toLowerCase()];
      if (right && isField(asField)) return [right, asField];
      if (left && isField(asColumn)) return [left, asColumn];
      throw new WinnowError(
        `--map "${pair}" is not of the form field=Column. The fields are ${Object.keys(FIELDS).join(', ')}.`,
      );
    }),
  );
}

function checkOneOf(flag: string, value: string | undefined, allowed: readonly string[]): void {
  if (value === undefined || allowed.includes(value)) return;
  throw new WinnowError(
    `${flag} cannot be "${value}". Use one of: ${allowed.map((one) => `"${one}"`).join(', ')}.`,
  );
}

function checkedCurrency(written: string): string {
  const code = currencyCode(written);
  if (!code)
    throw new WinnowError(`"${written}" is not a currency. Give a three-letter code, such as USD or EUR.`);
  return code;
}

function checkedShopUrl(written: string): string {
  const address = /^[a-z][a-z+.-]*:(?!\d)/i.test(written) ? written : `https://${written}`;
  const url = URL.canParse(address) ? new URL(address) : null;
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new WinnowError(`"${written}" is not a shop's address. Give one such as https://shop.example.`);
  }
  return url.origin + url.pathname.replace(/\/+$/, '');
}

function checkedDelimiter(written: string): string {
  if (written === 'tab' || written === '\\t') return '\t';
  if (written.length === 1 && !'"\r\n\ufeff'.includes(written)) return written;
  throw new WinnowError(`--delimiter cannot be "${written}". Give one character, or "tab".`);
}

function checkedEncoding(label: string): string {
  try {
    return new TextDecoder(label).encoding;
  } catch {
    throw new WinnowError(
      `"${label}" is not a known encoding. Try utf-8, utf-16le, windows-1252 or shift_jis.`,
    );
  }
}

function checkedTimeZone(timeZone: string): string {
  try {
    return new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone;
  } catch {
    throw new WinnowError(
      `"${timeZone}" is not a time zone. Give one such as Europe/London or America/New_York.`,
    );
  }
}

/** The same settings in their standard spelling, or an error that names the faulty one. */
export function checkedSettings(settings: ImportSettings): ImportSettings {
  const { currency, shopUrl, delimiter, encoding, timeZone } = settings;
  checkOneOf('--format', settings.format, Object.keys(FORMATS));
  checkOneOf('--decimal', settings.decimal, ['.', ',']);
  checkOneOf('--date-order', settings.dateOrder, ['dmy', 'mdy']);
  checkOneOf('--hidden-rows', settings.hiddenRows, ['keep', 'skip']);
  checkOneOf('--header', settings.header, ['yes', 'no']);
  for (const kind of settings.accept ?? []) checkOneOf('--accept', kind, ACCEPTABLE);
  for (const field of Object.values(settings.columns ?? {}))
    checkOneOf('A field of --map', field, Object.keys(FIELDS));
  return {
    ...settings,
    currency: currency ? checkedCurrency(currency) : undefined,
    shopUrl: shopUrl ? checkedShopUrl(shopUrl.trim()) : undefined,
    delimiter: delimiter ? checkedDelimiter(delimiter) : undefined,
    encoding: encoding ? checkedEncoding(encoding) : undefined,
    timeZone: timeZone ? checkedTimeZone(timeZone) : undefined,
  };
}

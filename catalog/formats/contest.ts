import type { Product } from '../../src/text/product.ts';
import type { JsonRecord } from './containers/json.ts';
import { cardOverride } from './contest-card.ts';
import type { Job } from './job.ts';
import { readImage, readLink } from './values/address.ts';
import { withoutMarkup } from './values/html.ts';
import { isObject, listOf, textOf } from './values/json.ts';

export async function readContest(records: AsyncIterable<JsonRecord>, job: Job): Promise<void> {
  const texts = (value: unknown) =>
    listOf(value)
      .map((one) => withoutMarkup(textOf(one)))
      .filter(Boolean);
  const numeric = (value: unknown) => (typeof value === 'number' ? value : null);
  for await (const { at, value: row, text } of records) {
    if (!textOf(row.parent_asin)) {
      job.report.leaveOut(at, 'no parent_asin');
      continue;
    }
    const product: Product = {
      parent_asin: textOf(row.parent_asin),
      title: withoutMarkup(textOf(row.title)),
      features: texts(row.features),
      description: texts(row.description),
      price: numeric(row.price),
      categories: listOf(row.categories).map(textOf),
      details: Object.fromEntries(
        Object.entries(isObject(row.details) ? row.details : {}).map(([key, value]) => [
          key,
          withoutMarkup(textOf(value)),
        ]),
      ),
      average_rating: numeric(row.average_rating),
      rating_number: numeric(row.rating_number),
      store: textOf(row.store) || null,
    };
    const image = readImage(textOf(row.image), at, job);
    const url = readLink(textOf(row.url), at, job);
    const card = cardOverride(text ?? JSON.stringify(row), product);
    job.keep({ ...product, ...(image && { image }), ...(url && { url }), ...(card && { card }) }, at);
  }
}

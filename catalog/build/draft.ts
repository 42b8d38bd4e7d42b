import type { Lexicon } from '../../src/analysis/lexicon/lexicon.ts';
import type { Product } from '../../src/analysis/product.ts';
import { describeColumns } from '../analysis/columns.ts';
import { detailWithRole } from '../analysis/fields.ts';
import { ownText, withoutTags } from '../analysis/own-text.ts';
import { parseTitle, withHeads, type ParsedTitle } from '../analysis/title-heads.ts';
import { quantityCollector } from './quantities.ts';
import { QuoteDraft } from './quotes.ts';
import { Tallies, textReader } from './texts.ts';

/** All that can be worked out before the facts are known. Its lists are in the order of the export. */
export function draftCatalog(source: readonly Product[], lexicon: Lexicon, step: () => void) {
  const columns = describeColumns(source);
  const [quotes, words, quantities] = [
    new QuoteDraft(),
    new Tallies(),
    quantityCollector(source.length, columns),
  ];
  const readText = textReader(columns, words);
  const own = source.map((product) => ownText(product, lexicon));
  const titles: ParsedTitle[] = [];
  const texts = source.map((product, at) => {
    titles.push(parseTitle(product));
    quotes.add(product);
    quantities.add(own[at], at);
    step();
    // Only its facts tell which of a product's tags are strays.
    return detailWithRole(product.details, 'tags') ? null : readText(own[at], at);
  });
  return {
    columns,
    own,
    quotes,
    quantities: quantities.drafts,
    titles: withHeads(titles, source),
    /** Whole once every text has been asked for. */
    words,
    textOf: (at: number, strayTags: readonly string[]) =>
      texts[at] ?? readText(withoutTags(own[at], strayTags), at),
  };
}

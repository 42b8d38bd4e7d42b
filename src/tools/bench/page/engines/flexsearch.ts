import { Document, Encoder } from 'flexsearch';
import English from 'flexsearch/lang/en';
import { documentOf, FIELDS, type ProductDocument } from '../document.ts';
import { type SearchEngine, talkTo } from '../engine.ts';

const NEWLINE = 0x0a;
const TAB = 0x09;

type Indexed = ProductDocument & { row: number; text: string };

/**
 * It ranks within a field and not across them, and by how early a word stands. So the fields are searched as one
 * text, the weightiest first. Its docs advise numbers as ids.
 */
const emptyIndex = () =>
  new Document<Indexed>({
    document: {
      id: 'row',
      store: true,
      index: [
        {
          field: 'text',
          encoder: new Encoder(English),
          custom: (product) => FIELDS.map((field) => product[field]).join(' '),
        },
      ],
    },
  });

export const engine: SearchEngine = {
  async build(products) {
    const index = emptyIndex();
    products.forEach((product, row) => index.add({ ...documentOf(product), row: row + 1 } as Indexed));
    const lines: string[] = [];
    index.export((key, data) => void lines.push(`${key}\t${data}\n`));
    return new Blob(lines);
  },
  async open(saved) {
    const index = emptyIndex();
    const text = (from: number, to: number) => new TextDecoder().decode(saved.subarray(from, to));
    for (let start = 0, end; (end = saved.indexOf(NEWLINE, start)) >= 0; start = end + 1) {
      const tab = saved.indexOf(TAB, start);
      index.import(text(start, tab), text(tab + 1, end));
    }
    // Without `suggest` a product must hold every word of the query.
    return talkTo((query) =>
      index.search(query, { suggest: true, enrich: true, merge: true, limit: 10 }).map(({ doc }) => doc!.id),
    );
  },
};

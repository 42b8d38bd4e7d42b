import { Parser } from 'htmlparser2';
import { WinnowError } from '../../../src/common/errors.ts';
import { cutShort } from '../../import/errors.ts';
import { LIMITS, ROW_TOO_LONG, TOO_DEEP } from '../../import/limits.ts';
import type { Job } from '../job.ts';
import { TableBuilder, type Cell, type Table } from '../table/table.ts';

const ITEM = /^(?:item|entry|product|offer)$/i;
const PROSE = /^(?:description|summary|content)$/i;
const GOOGLE_NAMESPACE = /base\.google\.com\/ns/;

const localName = (name: string) => name.slice(name.indexOf(':') + 1);

/** One item's children by name. What lies deeper is named by its path, so `shipping.price` is not `price`. */
class Item {
  readonly #values = new Map<string, string[]>();
  readonly #path: string[] = [];
  #text = '';
  #detailName = '';

  get #inProse(): boolean {
    return this.#path.length > 1 && PROSE.test(this.#path[0]);
  }

  open(name: string, { href, rel = 'alternate' }: Record<string, string | undefined>): void {
    this.#path.push(name);
    // Some feeds put HTML into a description as it is.
    if (this.#inProse) this.#text += `<${name}>`;
    else this.#text = name === 'link' && rel === 'alternate' ? (href ?? '') : '';
  }

  write(text: string): void {
    this.#text += text;
  }

  close(): void {
    const path = this.#path.join('.');
    const text = this.#text.trim();
    if (this.#inProse) this.#text += `</${this.#path.at(-1)}>`;
    else {
      if (path === 'product_detail.attribute_name') this.#detailName = text;
      else if (text && path !== 'product_detail.section_name') {
        const name = path === 'product_detail.attribute_value' ? `product_detail.${this.#detailName}` : path;
        if (!this.#values.get(name)?.push(text)) this.#values.set(name, [text]);
      }
      this.#text = '';
    }
    this.#path.pop();
  }

  /** A title given both with and without `g:` is one title. Only things that come in numbers stay lists. */
  cells(): [string, Cell][] {
    const repeats = /highlight|image|type|categor|feature|tag|detail|colou?r|size/i;
    return [...this.#values].map(([name, texts]) => [
      name,
      texts.length > 1 && repeats.test(name) ? texts : texts[0],
    ]);
  }
}

/** Reads a feed leniently, since real ones hold bare ampersands and HTML entities. No entity of its own is ever expanded. */
export async function readXml(
  text: AsyncIterable<string>,
  job: Job,
): Promise<{ table: Table; isGoogle: boolean }> {
  job.report.form.add('XML');
  const builder = new TableBuilder();
  let current: { item: Item; at: number; depth: number } | undefined;
  let [line, depth, sinceItem] = [1, 0, 0];
  let isGoogle = false;
  const parser = new Parser(
    {
      onprocessinginstruction(_, data) {
        if (/<!ENTITY|^!ENTITY/i.test(data))
          throw new WinnowError(
            'The XML declares entities of its own, which Winnow does not expand. Export the feed without them.',
          );
      },
      onopentag(name, attributes) {
        if (++depth > LIMITS.nesting)
          throw new WinnowError(
            `The XML is ${TOO_DEEP}, on line ${line}. Look there for tags that are never closed.`,
          );
        isGoogle ||=
          name.startsWith('g:') || Object.values(attributes).some((value) => GOOGLE_NAMESPACE.test(value));
        if (current) current.item.open(localName(name), attributes);
        else if (ITEM.test(localName(name))) current = { item: new Item(), at: line, depth };
      },
      ontext: (piece) => current?.item.write(piece),
      onclosetag(_, isImplied) {
        if (current?.depth === depth--) {
          if (isImplied) job.report.leaveOut(current.at, 'an item that is empty or never closed');
          else builder.add(current.at, current.item.cells());
          current = undefined;
          sinceItem = 0;
        } else current?.item.close();
      },
    },
    { xmlMode: true },
  );
  for await (const chunk of text) {
    for (const piece of chunk.split(/(?<=\n)/)) {
      sinceItem += piece.length;
      parser.write(piece);
      if (piece.endsWith('\n')) line++;
      if (sinceItem > LIMITS.rowCharacters)
        throw new WinnowError(`The item near line ${line} is ${ROW_TOO_LONG}. Shorten it.`);
    }
  }
  if (depth > 0) throw cutShort(`its XML ends on line ${line} with tags still open`);
  if (builder.table.rows.length === 0)
    throw new WinnowError('The XML is not a product feed: it has no <item> or <entry> elements.');
  return { table: builder.table, isGoogle };
}

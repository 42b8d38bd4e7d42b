import sax from 'sax';
import { WinnowError } from '../../../src/common/errors.ts';
import { cutShort, quoted } from '../../import/errors.ts';
import { LIMITS, ROW_TOO_LONG, TOO_DEEP } from '../../import/limits.ts';
import type { Job } from '../job.ts';
import { TableBuilder, type Cell, type Table } from '../table/table.ts';

type Tag = sax.QualifiedTag;

const ITEM = /^(?:item|entry|product|offer)$/i;
const PROSE = /description$|^(?:summary|content)$/i;
/** Things that come in numbers. A title given twice is one title. */
const REPEATS = /highlight|image|type|categor|feature|tag|detail|colou?r|size/i;
/** Feeds that forget to declare the `g:` prefix are common enough, and the parser then gives it as the namespace. */
const GOOGLE = /base\.google\.com\/ns|^g$/;
const FEED = /^$|w3\.org\/2005\/Atom|purl\.org\/(?:rss\/1\.0\/?$|atom)/;

/** The parser keeps attributes in a plain object, where one named `__proto__` brings in others. */
const attributesOf = (tag: Tag) =>
  Object.values(tag.attributes).filter(({ value }) => typeof value === 'string');

/** One item's children by name. What lies deeper is named by its path, so `shipping.price` is not `price`. */
class Item {
  readonly #values = new Map<string, { texts: string[]; isGoogle: boolean }>();
  readonly #path: { name: string; tag: Tag }[] = [];
  readonly #tag: Tag;
  #text = '';
  #detailName = '';

  constructor(tag: Tag) {
    this.#tag = tag;
    for (const { local, prefix, value } of attributesOf(tag))
      if (!prefix) this.#values.set(local, { texts: [value], isGoogle: false });
  }

  /** Some feeds put HTML into a description as it is. */
  get inProse(): boolean {
    return this.#path.length > 0 && PROSE.test(this.#path[0].name) && !/^structured/.test(this.#path[0].name);
  }

  get inMarkup(): boolean {
    return this.inProse && this.#path.length > 1;
  }

  open(tag: Tag, inGoogleFeed: boolean): void {
    const { href, rel, name: label } = tag.attributes as Partial<Tag['attributes']>;
    const isOwn = !inGoogleFeed || GOOGLE.test(tag.uri) || FEED.test(tag.uri) || tag.uri === this.#tag.uri;
    const written = attributesOf(tag).map(({ name, value }) => ` ${name}="${value.replaceAll('"', '')}"`);
    if (this.inProse) this.#text += `<${tag.local}${written.join('')}>`;
    else
      this.#text =
        tag.local === 'link' && (rel?.value ?? 'alternate') === 'alternate' ? (href?.value ?? '') : '';
    const name = isOwn ? tag.local : `${tag.prefix || 'other'}:${tag.local}`;
    this.#path.push({
      name: label && /^(?:param|attribute|property)$/.test(name) ? `attributes.${label.value}` : name,
      tag,
    });
  }

  write(text: string): void {
    this.#text += text;
  }

  close(): void {
    const path = this.#path.map(({ name }) => name).join('.');
    const { inMarkup } = this;
    const { tag } = this.#path.pop()!;
    if (inMarkup) return this.write(`</${tag.local}>`);
    const text = this.#text.trim();
    this.#text = '';
    if (path === 'product_detail.attribute_name') this.#detailName = text;
    else if (text && path !== 'product_detail.section_name') {
      const name = path === 'product_detail.attribute_value' ? `product_detail.${this.#detailName}` : path;
      const isGoogle = GOOGLE.test(tag.uri);
      const earlier = this.#values.get(name);
      if (earlier && (earlier.isGoogle || !isGoogle)) earlier.texts.push(text);
      else this.#values.set(name, { texts: [text], isGoogle });
    }
  }

  cells(): [string, Cell][] {
    return [...this.#values].map(([name, { texts }]) => [
      name,
      texts.length > 1 && REPEATS.test(name) ? texts : texts[0],
    ]);
  }
}

/**
 * Real feeds hold bare ampersands, HTML entities and unclosed HTML, which stay text. A field that is not closed is
 * refused, since those after it would run into it. No entity of the feed's own is ever expanded.
 */
export async function readXml(
  text: AsyncIterable<string>,
  job: Job,
): Promise<{ table: Table; isGoogle: boolean }> {
  job.report.form.add('XML');
  const builder = new TableBuilder();
  const parser = sax.parser(true, { xmlns: true, position: true });
  let current: { item: Item; at: number; depth: number } | undefined;
  let [depth, itemEnd, unclosed, isGoogle] = [0, 0, 0, false];
  const line = () => parser.line + 1;
  const runTogether = (name: string) =>
    new WinnowError(
      `The XML is malformed on line ${line()}, at ${quoted(name)}, and its fields run together. Close every tag, and write "<" in text as "&lt;".`,
    );

  parser.onerror = ({ message }) => {
    if (message.startsWith('Unexpected close tag')) unclosed++;
    if (message.startsWith('Unmatched closing tag')) unclosed = 0;
    parser.resume();
  };
  parser.ondoctype = (declared) => {
    if (!/<!ENTITY/i.test(declared)) return;
    throw new WinnowError(
      'The XML declares entities of its own, which Winnow does not expand. Export the feed without them.',
    );
  };
  parser.onopentag = (opened) => {
    const tag = opened as Tag;
    if (++depth > LIMITS.nesting + (current?.item.inProse ? 1000 : 0))
      throw new WinnowError(
        `The XML is ${TOO_DEEP}, on line ${line()}. Look there for tags that are never closed.`,
      );
    isGoogle ||=
      GOOGLE.test(tag.uri) || attributesOf(tag).some(({ value }) => value.length > 1 && GOOGLE.test(value));
    if (current?.item.inProse && GOOGLE.test(tag.uri)) throw runTogether(tag.name);
    if (current) current.item.open(tag, isGoogle);
    else if (ITEM.test(tag.local)) current = { item: new Item(tag), at: line(), depth };
  };
  parser.ontext = parser.oncdata = (piece) => current?.item.write(piece);
  parser.onclosetag = (name) => {
    if (unclosed > 0 && unclosed-- && current && !current.item.inMarkup) throw runTogether(name);
    if (current?.depth !== depth--) return current?.item.close();
    builder.add(current.at, current.item.cells());
    [current, itemEnd] = [undefined, parser.position];
  };
  for await (const chunk of text) {
    parser.write(chunk);
    if (parser.position - itemEnd > LIMITS.rowCharacters)
      throw new WinnowError(`The item near line ${line()} is ${ROW_TOO_LONG}. Shorten it.`);
  }
  if (depth > 0) throw cutShort(`its XML ends on line ${line()} with tags still open`);
  if (builder.table.rows.length === 0)
    throw new WinnowError('The XML is not a product feed: it has no <item> or <entry> elements.');
  return { table: builder.table, isGoogle };
}

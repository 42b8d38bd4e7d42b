import { Parser } from 'htmlparser2';
import { LIMITS } from '../../import/limits.ts';

const words = (list: string) => new Set(list.split(' '));
const UNSEEN = words('script style template noscript head title iframe svg object select button');
const BLOCKS = words(
  'p div br hr ul ol li dl dt dd table tr h1 h2 h3 h4 h5 h6 blockquote pre section article header footer figure ' +
    'figcaption details summary address center',
);
const INLINE = words(
  'a b i u s em strong span font small big sub sup mark code abbr label img meta link td th tbody thead tfoot ' +
    'html body video source input del ins strike wbr o:p',
);

const TAG = /<\/?([a-z][a-z\d:]*)(?:\s[^<>]*)?\/?>|<!--/gi;
const ENTITY = /&(?:[a-z][a-z\d]{1,30}|#\d{1,7}|#x[\da-f]{1,6});/i;
const ESCAPED_TAG = /&lt;\/(?:p|div|li|ul|span|strong|b)&gt;|&lt;br ?\/?&gt;/i;
const BULLET = /^(?:[•●▪◦·✓✔]\s*|[-*–]\s+)/;

const HIDING_STYLE =
  /display\s*:\s*none|visibility\s*:\s*(?:hidden|collapse)|mso-hide\s*:\s*all|(?<![\w-])opacity\s*:\s*0(?![.\d]*[1-9])/i;
/** Layouts set this on a wrapper and undo it inside, so it hides only the element's own text. */
const NO_SIZE = /font-size\s*:\s*0(?![.\d]*[1-9])/i;
const HIDING_CLASSES = ['hidden', 'hide', 'd-none', 'is-hidden', 'invisible'];

/** The classes and ids that the text's own style sheets hide, as `.name` and `#name`, with the usual ones. */
function hidingSelectors(html: string): Set<string> {
  const sheets = html
    .split(/<style\b/i)
    .slice(1)
    .map((rest) => rest.split(/<\/style|@media/i)[0].replace(/^[^>]*>/, ''));
  const rules = sheets.flatMap((sheet) => sheet.split('}')).filter((rule) => HIDING_STYLE.test(rule));
  const selectors = rules
    .flatMap((rule) => rule.split('{')[0].split(','))
    .map((one) => one.trim().replace(/^\w+(?=[.#])/, ''));
  return new Set([...HIDING_CLASSES.map((name) => `.${name}`), ...selectors]);
}

function isHidden(attributes: Partial<Record<string, string>>, selectors: Set<string>): boolean {
  const { hidden, style = '', id, class: classes = '' } = attributes;
  const names = [`#${id}`, ...classes.split(/\s+/).map((name) => `.${name}`)];
  return hidden !== undefined || HIDING_STYLE.test(style) || names.some((name) => selectors.has(name));
}

/** Whether some of the text could be markup that a browser does not show. */
export const mayHideText = (text: string): boolean =>
  /<!--|<[a-z][^<>]{0,300}\b(?:hidden|hide|invisible|none|opacity|font-size:\s*0)\b|<style/i.test(text);

const isKnownTag = (name: string) => BLOCKS.has(name) || INLINE.has(name) || UNSEEN.has(name);

/** Only real tags count, so that "sizes <M and >XL" and "<your name>" stay as written. */
function hasTags(text: string): boolean {
  if (!text.includes('<')) return false;
  for (const [whole, name] of text.matchAll(TAG)) {
    const plausible = !/\s[^/>]/.test(whole) || /=| hidden\b/.test(whole) || UNSEEN.has(name?.toLowerCase());
    if (!name || (isKnownTag(name.toLowerCase()) && plausible && !/^<[SIU]>$/.test(whole))) return true;
  }
  return false;
}

/** One line, without control characters or runs of spaces. */
export const tidy = (text: string): string => text.replace(/[\s\p{Cc}\u200b]+/gu, ' ').trim();

interface Block {
  text: string;
  isListItem: boolean;
}

function parseBlocks(html: string): Block[] {
  const blocks: Block[] = [];
  let text = '';
  let [depth, unseen, items, cells] = [0, 0, 0, 0];
  const flush = () => {
    if (tidy(text)) blocks.push({ text: tidy(text), isListItem: items > 0 });
    text = '';
  };
  const selectors = hidingSelectors(html);
  const open: { hides: boolean; hasNoSize: boolean }[] = [];
  const cross = (name: string, step: 1 | -1) => {
    depth += step;
    if (name === 'td' || name === 'th') cells += step;
    // A table's row stays on one line, whatever its cells hold.
    if (BLOCKS.has(name) && cells === 0) flush();
    else if (BLOCKS.has(name) || name === 'td' || name === 'th') text += ' ';
    if (name === 'li') items += step;
  };
  const parser = new Parser({
    onopentag(name, attributes) {
      const hides = UNSEEN.has(name) || isHidden(attributes, selectors);
      open.push({ hides, hasNoSize: NO_SIZE.test(attributes.style ?? '') });
      unseen += Number(hides);
      cross(name, 1);
    },
    onclosetag(name) {
      unseen -= Number(open.pop()?.hides ?? false);
      cross(name, -1);
    },
    ontext(piece) {
      if (unseen === 0 && !open.at(-1)?.hasNoSize) text += piece;
    },
  });
  // The parser slows with every tag left open, so it starts afresh when there are too many.
  for (let at = 0; at < html.length;) {
    const next = html.indexOf('<', at + 4096);
    parser.write(html.slice(at, next < 0 ? undefined : next));
    at = next < 0 ? html.length : next;
    if (depth > 16 * LIMITS.nesting && unseen > 0) break;
    if (depth > 16 * LIMITS.nesting) {
      parser.reset();
      depth = items = cells = open.length = 0;
    }
  }
  parser.end();
  flush();
  return blocks;
}

function blocksOf(text: string): Block[] {
  // Where no tag makes paragraphs, line breaks do, as in WordPress.
  if (hasTags(text))
    return parseBlocks(
      /<(?:p|div|br|li)\b/i.test(text) ? text : text.replace(/\n(?![^<>]{0,200}>)/g, '<br>'),
    );
  if (!ENTITY.test(text)) return text.split('\n').map((line) => ({ text: tidy(line), isListItem: false }));
  // Only whole entities are decoded: "R&D &copy" is not HTML.
  const escaped = text.replace(/&(?![a-z\d#]+;)/gi, '&amp;').replaceAll('<', '&lt;');
  const decoded = parseBlocks(escaped.replaceAll('\n', '<br>'));
  const whole = decoded.map((block) => block.text).join('\n');
  return ESCAPED_TAG.test(text) || /&lt;(?:script|style)/i.test(text) ? parseBlocks(whole) : decoded;
}

/** The text as written, unless it holds real markup. */
export function withoutMarkup(text: string): string {
  return hasTags(text) || ENTITY.test(text) ? plainText(text) : text;
}

/** HTML or plain text, as one line of plain text. */
export function plainText(text: string): string {
  if (!/[<&]/.test(text)) return tidy(text);
  return tidy(
    blocksOf(text)
      .map((block) => block.text)
      .join(' '),
  );
}

/** A description's paragraphs, with its list items set apart as features. */
export function readProse(...texts: string[]): { description: string[]; features: string[] } {
  const description = new Set<string>();
  const features = new Set<string>();
  for (const { text, isListItem } of texts.flatMap(blocksOf)) {
    const bare = text.replace(BULLET, '');
    if (bare) (isListItem || bare !== text ? features : description).add(bare);
  }
  return { description: [...description], features: [...features] };
}

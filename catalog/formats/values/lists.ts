import { plainText } from './html.ts';

const MAX_PRINTED_LENGTH = 20_000;

/** The members of a list that Python or JSON printed into a cell: `['a', "b"]`. Any other text is its one member. */
export function printedList(text: string): string[] {
  if (text.length > MAX_PRINTED_LENGTH || !/^\[\s*['"]/.test(text) || !text.endsWith(']')) return [text];
  return [...text.matchAll(/'((?:[^'\\]|\\.)*)'|"((?:[^"\\]|\\.)*)"/g)].map(([, single, double]) =>
    (single ?? double).replace(/\\(['"\\/n])/g, (_, escaped: string) => (escaped === 'n' ? '\n' : escaped)),
  );
}

/** Splits at commas, but not at `\,`. */
export function splitAtCommas(text: string): string[] {
  return text
    .split(/(?<!\\),/)
    .map((part) => part.replaceAll('\\,', ',').trim())
    .filter(Boolean);
}

/** The members of a cell that lists them with this mark between. */
export const splitAt = (text: string, mark: string | RegExp): string[] =>
  text
    .split(mark)
    .map((part) => part.trim())
    .filter(Boolean);

/** `size=S,color=Navy, dark` as names and values. A comma parts them only before another name. */
export function namedParts(text: string): [name: string, value: string][] {
  return splitAt(text, /[,;|](?=\s*"?[\p{L}_][^=,;|<>"]{0,60}=)/u).flatMap((part) => {
    const [, name, value] = /^"?([^=]+)="?(.*?)"?$/s.exec(part) ?? [];
    return name ? [[name.trim(), value.trim()]] : [];
  });
}

/** The first of the addresses in a cell. An address can hold a comma or a space, so only those before another count. */
export function firstAddress(text: string): string {
  return text.split(/[\n|]|[,;~ ](?=https?:\/\/)|(?<=\.(?:jpe?g|png|webp|gif|avif))[,;]|[,;] /i, 1)[0].trim();
}

/** The levels of a category path, root first. A lone slash is part of a name, as in `Hats/Caps`. */
export function splitPath(path: string): string[] {
  const text = plainText(path);
  const separator =
    [/[>»›→]+/, /\|/, / \/ /].find((mark) => mark.test(text)) ?? (/\/.*\//.test(text) ? '/' : '\n');
  const levels = text.split(separator).map((level) => level.trim());
  // A bare number is an id in a taxonomy that the file does not hold.
  return levels.filter((level) => level && !/^(?:\d+|uncategori[sz]ed|default category|root)$/i.test(level));
}

/** The index of the quote that closes the string opened at `start`, or -1. */
function endOfString(text: string, start: number): number {
  for (let end = text.indexOf('"', start + 1); end >= 0; end = text.indexOf('"', end + 1)) {
    let backslashes = 0;
    while (text[end - 1 - backslashes] === '\\') backslashes++;
    if (backslashes % 2 === 0) return end;
  }
  return -1;
}

/** How deep the text nests, about how many values it holds, and whether it ends inside a string or a bracket. It need not be valid. */
export function scanJson(text: string): { depth: number; values: number; open: boolean } {
  let depth = 0;
  let level = 0;
  let values = 1;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') {
      at = endOfString(text, at);
      if (at < 0) return { depth, values, open: true };
    } else if (character === '{' || character === '[') depth = Math.max(depth, ++level);
    else if (character === '}' || character === ']') level--;
    else if (character === ',') values++;
  }
  return { depth, values, open: level > 0 };
}

const LOSSY = /[:,[]\s?(?:\d{16}|NaN|-?Infinity)/;
const BARE_VALUE = /-?\d[\d.eE+-]*|NaN|-?Infinity/g;

function mendValues(between: string): string {
  return between.replace(BARE_VALUE, (value) => {
    if (/^\d{16,}$/.test(value)) return `"${value}"`;
    return /\d/.test(value) ? value : 'null';
  });
}

/** Makes JSON fit to parse: long ids keep all their digits, as text, and the `NaN` that Python writes is null. */
export function mendJson(text: string): string {
  if (!LOSSY.test(text)) return text;
  let mended = '';
  let at = 0;
  for (let start = text.indexOf('"'); start >= 0; start = text.indexOf('"', at)) {
    const end = endOfString(text, start);
    if (end < 0) break;
    mended += mendValues(text.slice(at, start)) + text.slice(start, end + 1);
    at = end + 1;
  }
  return mended + mendValues(text.slice(at));
}

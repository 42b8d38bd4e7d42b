export interface Piece {
  text: string;
  marked: boolean;
}

/** A letter of a script that puts spaces between its words. In the others, a match may stand anywhere. */
const SPACED = String.raw`[\p{Script=Latin}\p{Script=Greek}\p{Script=Cyrillic}\p{N}]`;
const STARTS_SPACED = new RegExp(`^${SPACED}`, 'u');
const ENDS_SPACED = new RegExp(`${SPACED}$`, 'u');

function wholeWord(mark: string): string {
  const literal = mark.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
  const before = STARTS_SPACED.test(mark) ? `(?<!${SPACED})` : '';
  const after = ENDS_SPACED.test(mark) ? `(?!${SPACED})` : '';
  return before + literal + after;
}

/** Gives a function that cuts a text into pieces, so that matches can be marked with no text becoming markup. */
export function marker(marks: string[]): (text: string) => Piece[] {
  const longestFirst = marks.filter((mark) => mark.trim()).sort((a, b) => b.length - a.length);
  if (!longestFirst.length) return (text) => [{ text, marked: false }];
  const pattern = new RegExp(`(${longestFirst.map(wholeWord).join('|')})`, 'iu');
  return (text) =>
    text
      .split(pattern)
      .map((piece, index) => ({ text: piece, marked: index % 2 === 1 }))
      .filter((piece) => piece.text);
}

import type { Heard } from '../dialogue/state.ts';
import type { Quote } from '../analysis/vocabulary.ts';
import type { Token } from '../analysis/normalize.ts';
import { isCue } from './grammar/phrases.ts';
import type { Piece } from './pieces/piece.ts';
import type { Session } from './draft/session.ts';

const MAX_QUOTES = 200;

const spanOf = ({ words }: Piece) => ({ start: words[0].start, end: words.at(-1)!.end });

/** How the message was put, for the stages that weigh quotations. */
export function hear(
  session: Session,
  found: readonly Quote[],
  tokens: readonly Token[],
  length: number,
): Heard {
  const { statements, used, draft } = session;
  const [asked, denied] = [new Uint8Array(length), new Uint8Array(length)];
  for (const { claims } of statements) {
    for (const { phrase, stance } of claims) {
      for (const piece of phrase.items) {
        const { start, end } = spanOf(piece);
        const wanted =
          stance === 'want' ||
          (session.overrides && stance === 'drop') ||
          stance === 'allow' ||
          (piece.kind === 'quote' && used.has(piece));
        const grammar =
          piece.kind === 'aspect'
            ? !session.quotes || session.passed !== null
            : piece.kind === 'word' && !used.has(piece);
        if (!grammar) (wanted ? asked : denied).fill(1, start, end);
      }
    }
  }
  const holds = (marks: Uint8Array, { from, to }: Quote) =>
    marks.subarray(tokens[from].start, tokens[to - 1].end).includes(1);
  // A denial that lies inside the quotation is the listing's own: "No pockets".
  const deniesItself = (quote: Quote) => /\b(?:no|non|not|without|free)\b|^un|less\b/i.test(quote.text);
  const quotes = found
    .filter((quote) =>
      holds(denied, quote) ? deniesItself(quote) && quote.to - quote.from > 1 : holds(asked, quote),
    )
    .slice(0, MAX_QUOTES);

  const isQuoted = (piece: Piece) => {
    const { start, end } = spanOf(piece);
    const within = (quote: Quote) => tokens[quote.from].start <= start && end <= tokens[quote.to - 1].end;
    return (
      piece.kind === 'quote' ||
      ((session.quotes || piece.kind === 'amount') && quotes.some((quote) => quote.verbatim && within(quote)))
    );
  };
  const ownWords = [...used].filter((piece) => !isQuoted(piece)).length;
  return {
    quotes,
    ownWords,
    stressed: statements.some(
      ({ claims, units }) =>
        claims.some(({ stressed }) => stressed) ||
        (used.size > 0 &&
          units.some((unit) => isCue(unit, 'vital', 'demand')) &&
          !units.some((unit) => isCue(unit, 'not'))),
    ),
    corrected: session.overrides || (draft.tookBack && (ownWords > 0 || session.corrects || !used.size)),
    passed: session.passed,
  };
}

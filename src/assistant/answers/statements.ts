import { analyseText } from '../../analysis/index-terms.ts';
import { tokenize, type Token } from '../../analysis/normalize.ts';
import type { Product } from '../../analysis/product.ts';
import { wordSet } from '../../language/words/lists.ts';
import data from '../data/grounds.json';

/** One thing that a listing says: its title, a detail, a bullet or a sentence. */
export interface Statement {
  text: string;
  tokens: Token[];
  /** For a detail, its name as the shop writes it. */
  name?: string;
  isTitle?: true;
}

/** A stretch of a statement, by token. */
export interface Ground {
  statement: Statement;
  from: number;
  to: number;
}

const [DENIALS, HEDGES] = [data.denialsBefore, data.hedges].map(wordSet);
const DENIED_AFTER = new RegExp(data.deniedAfter, 'i');
const SENTENCE_BREAK = /(?<=[\p{L}\d)%]{2}[.!?])\s+(?=[\p{Lu}\d])|(?<= [.!?]) |\s*[\n•]\s*/u;
const CLAUSE_BREAK = /[,;.!|()]|\s[-–—]\s/;
const DENIAL_REACH = 5;
/** Words of one phrase may stand this far apart: "safe for the dishwasher". */
const SLACK = 3;
const QUOTED_TOKENS = 22;

export const statement = (text: string, name?: string): Statement => ({ text, tokens: tokenize(text), name });

/** The firmest first. */
export function statementsOf({
  title,
  store,
  details,
  features,
  description,
  categories,
}: Product): Statement[] {
  const sentences = [...features, ...description].flatMap((text) => text.split(SENTENCE_BREAK));
  return [
    ...Object.entries(details)
      .map(([name, value]) => statement(`${name}: ${value}`, name))
      .filter(({ name }) => name !== 'Tags'),
    { ...statement(title), isTitle: true },
    ...sentences.filter(Boolean).map((text) => statement(text)),
    ...[details.Tags && `Tags: ${details.Tags}`, store, categories.at(-1)].flatMap((text) =>
      text ? statement(text) : [],
    ),
  ];
}

export const whole = (said: Statement): Ground => ({ statement: said, from: 0, to: said.tokens.length });

/** The listing's own words, cut down to those around the point if they are many. */
export function quote({ statement: { text, tokens, isTitle }, from, to }: Ground): string {
  // The title has just been said.
  if (isTitle)
    return `“${text.slice(tokens[Math.max(0, from - 1)].start, tokens[Math.min(to, tokens.length - 1)].end)}”`;
  const margin = Math.max(0, Math.floor((QUOTED_TOKENS - (to - from)) / 2));
  const first = tokens.length <= QUOTED_TOKENS ? 0 : Math.max(0, from - margin);
  const last = Math.min(
    tokens.length,
    first + Math.max(QUOTED_TOKENS, Math.min(to - from, 2 * QUOTED_TOKENS)),
  );
  const words = text.slice(
    first ? tokens[first].start : 0,
    last < tokens.length ? tokens[last - 1].end : undefined,
  );
  return `“${first ? '…' : ''}${words.trim().replace(/\s*[.!]$/, '')}${last < tokens.length ? '…' : ''}”`;
}

/** Each place where a statement has all these index terms close together, in any order. */
export function placesOf(sought: readonly string[], statements: readonly Statement[]): Ground[] {
  return statements.flatMap((said) => {
    const held = analyseText(said.text, said.tokens);
    return held.flatMap(({ term, token }, at) => {
      const near = sought.includes(term)
        ? held.slice(at, at + sought.length + (sought.length > 1 ? SLACK : 0))
        : [];
      const found = sought.map((each) => near.find((other) => other.term === each));
      return near.length && found.every(Boolean)
        ? [{ statement: said, from: token, to: Math.max(...found.map((each) => each!.token)) + 1 }]
        : [];
    });
  });
}

/** Whether the statement affirms these words, denies them, or only mentions them: "requires batteries". */
export function stanceOn({ statement: { text, tokens }, from, to }: Ground): 'yes' | 'no' | 'unknown' {
  if (DENIED_AFTER.test(text.slice(tokens[to - 1].end))) return 'no';
  if (tokens.slice(from + 1, to).some(({ word }) => DENIALS.has(word))) return 'no';
  for (let at = from - 1; at >= Math.max(0, from - DENIAL_REACH); at--) {
    const { word, end } = tokens[at];
    const gap = text.slice(end, tokens[at + 1].start);
    if (CLAUSE_BREAK.test(gap) || /^(?:but|and|with|yet|only)$/.test(word)) break;
    // "Non-slip rubber" and "no-show socks" deny only the next word.
    const isNarrow = gap === '-' || /^(?:non|faux|fake|imitation|zero)$/.test(word);
    if (DENIALS.has(word))
      return at === from - 1
        ? 'no'
        : isNarrow
          ? 'yes'
          : /^(?:no|without)$/.test(word) &&
              !tokens.slice(at, from).some((each) => /^(?:or|added|any)$/.test(each.word))
            ? 'unknown'
            : 'no';
    if (HEDGES.has(word)) return 'unknown';
  }
  return 'yes';
}

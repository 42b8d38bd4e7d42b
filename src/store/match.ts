import { scopeToken, type TextColumn } from './format.ts';

/** An FTS5 query. Only these functions make one, so no text reaches MATCH unquoted. */
export type Match = string & { readonly match: unique symbol };

const NOTHING = '""' as Match;

/** Terms from the normaliser, next to each other and in this order. */
export function phrase(terms: readonly string[]): Match {
  return `"${terms.join(' ').replace(/["\0]/g, ' ')}"` as Match;
}

function joined(operator: string, parts: readonly Match[]): Match {
  return parts.length > 1 ? (`(${parts.join(` ${operator} `)})` as Match) : (parts[0] ?? NOTHING);
}

export const anyOf = (parts: readonly Match[]) => joined('OR', parts);
export const allOf = (parts: readonly Match[]) => joined('AND', parts);

export function inColumns(columns: readonly TextColumn[], match: Match): Match {
  return `({${columns.join(' ')}}: ${match})` as Match;
}

export function inCoarseCategory(id: number): Match {
  return phrase([scopeToken(id)]);
}

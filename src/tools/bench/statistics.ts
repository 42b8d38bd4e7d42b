import { searchTerms } from '../../evaluation/word-index.ts';

/** The smallest value that at least this share of the values do not exceed. NaN if there are none. */
export function percentile(values: readonly number[], share: number): number {
  const sorted = [...values].sort((a, b) => a - b);
  return sorted[Math.max(0, Math.ceil(share * sorted.length) - 1)] ?? NaN;
}

export const median = (values: readonly number[]): number => percentile(values, 0.5);

/**
 * The times of the turns that no cache could have answered: a turn is left out when the words said so far
 * are those of an earlier turn, in this conversation or another.
 */
export function unrepeatedTimes(conversations: readonly { messages: string[]; ms: number[] }[]): number[] {
  const seen = new Set<string>();
  return conversations.flatMap(({ messages, ms }) =>
    ms.filter((_, turn) => {
      const sizeBefore = seen.size;
      return (
        seen.add(
          searchTerms(messages.slice(0, turn + 1).join(' '))
            .sort()
            .join(' '),
        ).size > sizeBefore
      );
    }),
  );
}

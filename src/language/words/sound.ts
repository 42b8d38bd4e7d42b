export const undoubled = (word: string): string => word.replace(/(.)\1+/g, '$1');
export const consonants = (word: string): string => word.replace(/[aeiouy]/g, '');

/** Roughly how a word sounds, so that "nekless" meets "necklace". */
export function soundOf(word: string): string {
  const rest = word
    .slice(1)
    .replace(/c(?=[eiy])|z/g, 's')
    .replace(/ck?|q/g, 'k')
    .replace(/ph/g, 'f')
    .replace(/(?<=[aeo])w/g, 'u');
  return word[0] + undoubled(consonants(rest));
}

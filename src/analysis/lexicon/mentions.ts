import { lazy } from '../../common/lazy.ts';
import { remembered } from '../../common/remembered.ts';
import type { Pack } from '../pack.ts';
import type { Concept, Mention } from '../concept.ts';
import phrasing from '../data/phrasing.json';
import { listOf, type Definitions } from './definitions.ts';
import { openingsOf, parse, spellOut, wordingsIn, type Phrase, type Wording } from './phrases.ts';
import { terms, tokenize, type Token } from '../normalize.ts';

interface Ending {
  concept: Concept;
  phrase: Phrase;
  /** For a phrase of one word, that word. */
  word?: string;
  /** The term sequences of which one must follow. */
  heads?: string[][];
}

interface TrieNode {
  next?: Map<string, TrieNode>;
  endings?: Ending[];
}

/** Words that may stand inside a phrase without changing it: "ties at (the) back of (my) neck". */
const FILLERS = new Set(listOf(phrasing.fillers));
/** Words that are passed over only where the phrase has no place for them: "straps (that are) thin". */
const ASIDES = new Set(listOf(phrasing.asides));
const MAX_ADJECTIVES = 4;
const PHRASE_BREAK = /[,.;:!?()[\]|\n•]|\s[-–—]\s/;

// Stemming alone would take "dressed" for a dress and "khaki" for khakis.
const isFormOf = (word: string, listed: string) =>
  word === listed ||
  (word.endsWith('s') && [`${listed}s`, `${listed}es`, listed.replace(/y$/, 'ies')].includes(word));

function descend(node: TrieNode, term: string): TrieNode {
  node.next ??= new Map();
  let child = node.next.get(term);
  if (!child) node.next.set(term, (child = {}));
  return child;
}

/** Adds those spellings of a phrase that start with the term to that term's branch. */
function addSpellings(branch: TrieNode, firstTerm: string, concept: Concept, phrase: Phrase): void {
  const heads = phrase.head.length ? spellOut(phrase.head).map(terms) : undefined;
  const ending: Ending = { concept, phrase, heads };
  const insert = (node: TrieNode | undefined, slot: number, onlyWord?: string): void => {
    if (slot === phrase.slots.length) {
      if (node) (node.endings ??= []).push(onlyWord ? { ...ending, word: onlyWord } : ending);
      return;
    }
    for (const text of phrase.slots[slot]) {
      const tokens = tokenize(text);
      if (!node && tokens.length && tokens[0].term !== firstTerm) continue;
      let reached = node;
      let only = onlyWord;
      for (const { word, term } of tokens) {
        if (reached && FILLERS.has(word)) continue;
        only = reached ? undefined : word;
        reached = reached ? descend(reached, term) : branch;
      }
      insert(reached, slot + 1, only);
    }
  };
  insert(undefined, 0);
}

/** All that starts with one term. It is spelled out when the term is first met, as a message meets few. */
interface Branch {
  wordings: Wording[];
  node?: TrieNode;
}

function sortIntoBranches({ concepts }: Definitions): Map<string, Branch> {
  const sorted = new Map<string, Branch>();
  const firstTerms = remembered<string>();
  for (const definition of concepts.values()) {
    for (const wording of wordingsIn(definition)) {
      for (const text of openingsOf(wording)) {
        const term = firstTerms([text], () => tokenize(text)[0].term);
        const branch = sorted.get(term);
        if (!branch) sorted.set(term, { wordings: [wording] });
        // `push` would leave room for sixteen more in each of thousands of lists.
        else if (branch.wordings.at(-1) !== wording) branch.wordings = branch.wordings.concat(wording);
      }
    }
  }
  return sorted;
}

function spelled(branch: Branch | undefined, term: string): TrieNode | undefined {
  if (!branch || branch.node) return branch?.node;
  branch.node = {};
  for (const wording of branch.wordings) addSpellings(branch.node, term, wording.concept, parse(wording));
  return branch.node;
}

interface Modifiers {
  adjectives: ReadonlySet<string>;
  /** In "short, long-sleeved dress" the sleeves are not short. */
  opposites: ReadonlySet<string>;
}

function headFollows(
  heads: string[][],
  tokens: readonly Token[],
  from: number,
  { adjectives, opposites }: Modifiers,
): boolean {
  for (let at = from; at < tokens.length && at <= from + MAX_ADJECTIVES; at++) {
    const { word, term } = tokens[at];
    for (const head of heads) {
      if (head[0] === term && head.every((each, index) => tokens[at + index]?.term === each)) return true;
    }
    if (!adjectives.has(term) || opposites.has(`${tokens[from - 1].word} ${word}`)) return false;
  }
  return false;
}

function addMention(mentions: Mention[], { concept, phrase }: Ending, from: number, to: number): void {
  // All have the same shape, which keeps the code that reads them fast.
  const mention: Mention = {
    attribute: concept.attribute,
    value: concept.value,
    from,
    to,
    lay: phrase.lay || undefined,
    denied: phrase.denied || undefined,
    ambiguous: phrase.ambiguous || undefined,
  };
  const last = mentions.at(-1);
  const repeats =
    last?.from === from &&
    last.to === to &&
    last.value === concept.value &&
    last.attribute === concept.attribute;
  if (!repeats) mentions.push(mention);
  else if (last.ambiguous && !mention.ambiguous) mentions[mentions.length - 1] = mention;
}

function findMentions(
  branches: ReadonlyMap<string, Branch>,
  modifiers: Modifiers,
  tokens: readonly Token[],
  text?: string,
): Mention[] {
  const mentions: Mention[] = [];
  for (let from = 0; from < tokens.length; from++) {
    let node = spelled(branches.get(tokens[from].term), tokens[from].term);
    for (let at = from; node && at < tokens.length; at++) {
      const token = tokens[at];
      if (at > from) {
        if (!node.next) break;
        const gapStart = tokens[at - 1].end;
        const spaced = token.start - gapStart === 1 && text?.[gapStart] === ' ';
        if (text !== undefined && !spaced && PHRASE_BREAK.test(text.slice(gapStart, token.start))) break;
        if (FILLERS.has(token.word)) continue;
        if (ASIDES.has(token.word) && !node.next.has(token.term) && tokens[from].word !== 'no') continue;
        node = node.next.get(token.term);
      }
      if (!node?.endings) continue;
      for (const ending of node.endings) {
        if (ending.word !== undefined && !isFormOf(token.word, ending.word)) continue;
        if (ending.heads && !headFollows(ending.heads, tokens, at + 1, modifiers)) continue;
        addMention(mentions, ending, from, at + 1);
      }
    }
  }
  return mentions;
}

export function mentionFinder(definitions: Definitions, packs: readonly Pack[]) {
  const branches = lazy(() => sortIntoBranches(definitions));
  const modifiers = {
    adjectives: new Set(packs.flatMap((pack) => terms(pack.phrasing?.adjectives ?? ''))),
    opposites: new Set(
      packs
        .flatMap((pack) => listOf(pack.phrasing?.opposites))
        .flatMap((pair) => [pair, pair.split(' ').reverse().join(' ')]),
    ),
  };
  return (tokens: readonly Token[], text?: string) => findMentions(branches(), modifiers, tokens, text);
}

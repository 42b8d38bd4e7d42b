import { NAME } from '../../analysis/attributes.ts';
import { LINKS } from '../../analysis/heads.ts';
import { UNIT_TERMS } from '../../analysis/index-terms.ts';
import type { Name, Vocabulary } from '../../analysis/vocabulary.ts';
import { NO_PRICE, samePrice } from '../../dialogue/reduce.ts';
import type { DialogueState } from '../../dialogue/state.ts';
import data from '../data/goods.json';
import type { Draft } from '../draft/draft.ts';
import { amountAt } from '../pieces/amounts.ts';
import { chunk } from '../pieces/chunk.ts';
import { switchCategory } from '../products/category.ts';
import { wordSet } from '../words/lists.ts';
import type { Word } from '../words/words.ts';
import { NEGATORS } from './lists.ts';

/** A product's title or code in a message. */
export interface Naming extends Name {
  text: string;
  /** Nothing inside it is grammar. Otherwise its words describe the product well enough to be read as any others. */
  isWhole: boolean;
}

const PARTNERS = wordSet(data.partners);
const LIKENESS = wordSet(data.likeness);
const CODE_WORDS = wordSet(data.codeWords);
const SURE_CODE = { digits: 5, mixed: 4 };
/** A title of more plain words than this is one wish, and not a chip for each. */
const MAX_PLAIN_WORDS = 4;
const MAX_CONCEPTS = 5;

interface Case {
  name: Name;
  words: readonly Word[];
  text: string;
  vocabulary: Vocabulary;
  state: DialogueState;
}

const piecesOf = ({ text, vocabulary }: Case, words: readonly Word[]) =>
  chunk(words, text, vocabulary, new Map());

/** The rest of the message only frames it: "do you have … please". */
function standsAlone(given: Case): boolean {
  const { name, words } = given;
  return [words.slice(0, name.from), words.slice(name.to)].every((side) =>
    piecesOf(given, side).every(({ kind }) => kind === 'cue' || kind === 'filler'),
  );
}

function isCodeMeant(given: Case): boolean {
  const { name, words, state } = given;
  const run = words.slice(name.from, name.to);
  const code = run.map(({ word }) => word).join('');
  const isSpaced = run.slice(1).some(({ before }) => /\s/.test(before));
  if (CODE_WORDS.has(words[name.from - 1]?.word) || run[0].before.endsWith('#')) return code.length > 2;
  if (!/^[\d.]+$/.test(code))
    return /\d/.test(code) && code.length >= SURE_CODE.mixed && !isSpaced
      ? true
      : run.length > 1 && standsAlone(given) && (!isSpaced || /\d/.test(code));
  const amount = [name.from, name.from - 1, name.from - 2]
    .map((from) => words[from] && amountAt(words, from))
    .find(
      (each) =>
        each && each.to >= name.to && (each.sense.kind !== 'amount' || each.sense.bound || each.sense.of),
    );
  if (amount || (UNIT_TERMS.has(words[name.to]?.word ?? '') && words[name.to].word !== 'in')) return false;
  const mayAnswer = Boolean(state.exchanges.at(-1)?.question) || !samePrice(state.price, NO_PRICE);
  return (
    code.length >= SURE_CODE.digits + Number(isSpaced) || (!isSpaced && standsAlone(given) && !mayAnswer)
  );
}

function namingOf(given: Case): Naming | null {
  const { name, words, text, state, vocabulary } = given;
  const run = words.slice(name.from, name.to);
  const written = text.slice(
    run[0].start,
    run.at(-1)!.end + /^["”″')\]%]*/.exec(run.at(-1)!.after)![0].length,
  );
  const naming = (isWhole: boolean) => ({
    ...name,
    text: written.toLowerCase().replace(/\s+/g, ' '),
    isWhole,
  });
  const lead = words
    .slice(Math.max(0, name.from - 3), name.from)
    .filter(({ word }) => !/^(?:a|an|the|my|our)$/.test(word));
  const before = run[0].afterPause ? undefined : lead.at(-1)?.word;
  // In "filter for my aero kettle" and "not the aero kettle", something else is sought.
  const isPartner =
    PARTNERS.has(before ?? '') &&
    piecesOf(given, words.slice(0, name.from)).some(
      ({ kind, words: [{ term }] }) =>
        kind === 'word' || kind === 'concept' || (vocabulary.useOf(term).heads > 0 && kind === 'filler'),
    );
  const isLikened =
    before !== undefined &&
    (NEGATORS.test(before) || (LIKENESS.has(before) && !/^(?:id|would|i)$/.test(lead.at(-2)?.word ?? '')));
  if (isPartner || isLikened) return null;
  if (name.of === 'code')
    return isCodeMeant(given) ? naming(true) : standsAlone(given) ? naming(false) : null;

  const pieces = piecesOf(given, run).filter(
    ({ words: each }) => each.length > 1 || !LINKS.has(each[0].word) || NEGATORS.test(each[0].word),
  );
  const plain = pieces.filter(({ kind }) => kind === 'word');
  const concepts = pieces.filter(({ kind }) => kind === 'concept');
  const isDescription =
    plain.length + concepts.length === pieces.length &&
    plain.length + concepts.length / 2 <= MAX_PLAIN_WORDS &&
    concepts.length <= MAX_CONCEPTS &&
    !/\d/.test(written);
  if (standsAlone(given)) {
    const isAllGrammar = !plain.length && !concepts.length;
    if (isAllGrammar && state.turn > 0 && run.length < 3) return null;
    return naming(
      !isDescription || (run.length > 1 && plain.length > 0 && vocabulary.areSoldOut(name.offers)),
    );
  }
  // "Tonal HD650 Headphones case" is a case.
  const [after] = words[name.to]?.afterPause ? [] : piecesOf(given, words.slice(name.to, name.to + 2));
  const isContinued = after?.kind === 'word' && vocabulary.useOf(after.words[0].term).heads > 0;
  if (
    isContinued ||
    run.length < (plain.length ? 2 : 3) ||
    (!plain.length && concepts.length && !isDescription)
  )
    return null;
  return naming(!isDescription);
}

/** The longest title or code that the message asks for. */
export function findNaming(
  words: readonly Word[],
  text: string,
  vocabulary: Vocabulary,
  state: DialogueState,
): Naming | null {
  const names = vocabulary.findNames(words).sort((a, b) => b.to - b.from - (a.to - a.from));
  const isInside = (name: Name, other: Name) =>
    other.from <= name.from && other.to >= name.to && other.to - other.from > name.to - name.from;
  for (const name of names.filter((each) => !names.some((other) => isInside(each, other))).slice(0, 4)) {
    const naming = namingOf({ name, words, text, vocabulary, state });
    if (naming) return naming;
  }
  return null;
}

/** Asking for a product by name starts a new search, in which only exclusions, the budget and who it is for still hold. */
export function applyNaming(draft: Draft, naming: Naming | null, vocabulary: Vocabulary): void {
  const earlier = draft.wants.filter(({ wish }) => wish.attribute === NAME && wish.value !== naming?.text);
  if (naming || draft.category?.value !== draft.base.category?.value) draft.remove(earlier, 'switched');
  if (!naming?.isWhole) return;
  const wish = { attribute: NAME, value: naming.text, polarity: 'want', strength: 'must' } as const;
  if (draft.find(wish)) return;
  switchCategory(draft, vocabulary.kindOf(naming.offers[0]), 'personal');
  draft.add(wish);
}

import { isPackShop } from '../../analysis/pack-kinds.ts';
import { LINKS } from '../../analysis/heads.ts';
import { indexTerms } from '../../analysis/index-terms.ts';
import type { Vocabulary } from '../../analysis/vocabulary.ts';
import type { Wish } from '../../dialogue/state.ts';
import type { Draft, Entry } from '../draft/draft.ts';
import { plainWish } from '../draft/naming.ts';
import type { Session } from '../draft/session.ts';
import type { Piece } from '../pieces/piece.ts';
import { switchCategory } from '../products/category.ts';
import { kindOf } from '../../analysis/english.ts';
import { TALK } from '../words/lists.ts';
import { textOf, type Word } from '../words/words.ts';
import { NEGATORS, NEVER_GOODS, PERSONS } from './lists.ts';

const LONGEST_BARE_SEARCH = 3;

const termsOf = ({ value, said }: Pick<Wish, 'value' | 'said'>) => indexTerms(`${value} ${said ?? ''}`);
const isPlain = ({ wish }: Entry) => wish.attribute === 'other' && !wish.quoted;

function heldTerms(draft: Draft, entries: readonly Entry[]): Set<string> {
  return new Set(
    [...entries.map(({ wish }) => wish), ...(draft.category ? [draft.category] : [])].flatMap(termsOf),
  );
}

/** Keeps the words of a search that the grammar had no place for, so that none of them fails to reach the index. */
export function keepLeftovers(session: Session, pieces: readonly Piece[], isUnderstood: boolean): void {
  const { draft, statements, vocabulary, state } = session;
  const words = pieces.flatMap((piece) => piece.words);
  const isBare = !words.some(({ word }) => PERSONS.has(word) || NEGATORS.test(word));
  const wanted = statements.flatMap(({ claims }) =>
    claims.flatMap(({ phrase, stance }) => (stance === 'want' ? phrase.items : [])),
  );
  const sought =
    session.corrects && state.turn > 0
      ? []
      : (isBare && !state.category ? pieces : wanted).filter(isSought).map((piece) => piece.words);
  // Even "down" or "cool" is a search, where it opens the conversation and titles say it.
  const own = words.filter(({ word }) => !NEVER_GOODS.has(word));
  const opens = !isUnderstood && !state.category && !state.constraints.length && own.length === words.length;
  const lastResort =
    opens &&
    (own.length === 1 ||
      (own.length <= LONGEST_BARE_SEARCH &&
        (!session.inPack || vocabulary.titledWithAll(own.map(({ term }) => term))))) &&
    own.some(({ term }) => vocabulary.useOf(term).titles) &&
    !((isPackShop(vocabulary) || own.length > 1) && own.some(({ word }) => TALK.has(word)))
      ? [own]
      : [];
  for (const run of sought.length ? sought : lastResort) {
    const held = heldTerms(draft, draft.entries);
    if (indexTerms(textOf(run)).some((term) => !held.has(term))) draft.add(plainWish('other', textOf(run)));
  }

  function isSought(piece: Piece): boolean {
    return (
      !session.inPack &&
      (piece.kind === 'word'
        ? piece.literal === true && !piece.absent
        : piece.kind === 'concept' && !piece.absent && !session.used.has(piece) && !session.corrects)
    );
  }
}

/**
 * Outside a pack, nothing says which plain words are rivals. So new ones take the place of earlier ones with which no
 * listing has them, and a bare search that nothing of this kind answers is a new one.
 */
export function dropIncompatible(
  draft: Draft,
  words: readonly Word[],
  { holdingAll }: Vocabulary,
  { isTalk, corrects }: { isTalk: boolean; corrects: boolean },
): void {
  // After "actually", a word may take the place of a colour or a material too.
  const isOpen = (entry: Entry) => isPlain(entry) || (corrects && !entry.wish.range && !entry.wish.quoted);
  const added = draft.wants.filter((entry) => isOpen(entry) && !entry.held);
  const fresh = added.flatMap(({ wish }) => termsOf(wish));
  if (!fresh.length || draft.switched) return;
  const kind = draft.category ? termsOf(draft.category).slice(-1) : [];
  // Beside small talk, words that have nothing to do with the item in hand are talk too.
  if (isTalk && draft.base.category && !holdingAll([...kind, ...fresh]))
    return draft.remove(added, 'removed');
  if (!holdingAll(fresh)) return;
  const earlier = draft.wants.filter((entry) => isOpen(entry) && entry.held);
  const isBare = words.every(({ word }) => word === 'and' || !NEVER_GOODS.has(word));
  const isNewSearch =
    isBare &&
    added.every(isPlain) &&
    (fresh.length > 1 || !kindOf(words[0].word)) &&
    !words.some(({ term }) => kind.includes(term));
  if (kind.length && draft.base.category && isNewSearch && !holdingAll([...kind, ...fresh]))
    switchCategory(draft, null, 'personal');
  else if (holdingAll([...kind, ...fresh]))
    draft.remove(
      earlier.filter(
        ({ wish }) =>
          !holdingAll([...kind, ...fresh, ...termsOf(wish)]) && (isBare || corrects || !kind.length),
      ),
      'replaced',
    );
}

/** Whether the wishes leave out part of a title that was read as a description. */
export function losesWordOf(draft: Draft, title: string): boolean {
  const held = heldTerms(draft, draft.wants);
  return indexTerms(title).some((term) => !LINKS.has(term) && !held.has(term));
}

/** The wanted words of a message in their order, with the links between them. */
export function wordingOf(draft: Draft, words: readonly Word[]): string {
  const held = heldTerms(draft, draft.wants);
  const isKept = words.map(({ word }) => !LINKS.has(word) && indexTerms(word).some((term) => held.has(term)));
  const [first, last] = [isKept.indexOf(true), isKept.lastIndexOf(true)];
  const kept = words.filter(
    ({ word }, at) =>
      isKept[at] ||
      (at > first &&
        at < last &&
        (LINKS.has(word) || /^(?:\d|x$)/.test(word) || /^\d/.test(words[at - 1].word))),
  );
  return kept
    .map(
      ({ word, before, after }, at) =>
        `${at && /^[-/]$/.test(before) ? before : at ? ' ' : ''}${word}${/^\d/.test(word) ? /^["”″'%]?/.exec(after)![0] : ''}`,
    )
    .join('');
}

import { CARD_SLOTS, WORDLESS_ENTRY, type QuoteIndex } from '../../store/quotes.ts';
import settings from './cards.json';
import { FIRST_SLOT, kindOf, lastSoftSlot, nextSlots, type Slots } from './disclosure.ts';
import { lengthOf, outermost, type Utterance } from './utterance.ts';

const { costs } = settings;
const SLOT_COUNTS = Array.from(
  { length: 1 << CARD_SLOTS },
  (_, slots) => slots.toString(2).replaceAll('0', '').length,
);

/** Asks of one message: how surprising is it, in nats, from a shopper who has this product in mind? */
export class UtteranceFit {
  /** After `cost`: the slots that the shopper has now disclosed. */
  disclosed: Slots = 0;
  /** After `cost`: the message fits better as a return to the first requirement than as an answer. */
  insists = false;
  /** After `cost`: in this message or an earlier one, the shopper has left the card's order. */
  strayed = false;
  private readonly kind: number;
  private readonly unexplained = new Map<number, number>();
  private said: Slots = 0;
  private wordless: Slots = 0;
  private isJumbled = false;

  constructor(
    private readonly index: QuoteIndex,
    private readonly utterance: Utterance,
  ) {
    this.kind = kindOf(utterance.asked ?? 'other');
  }

  /**
   * The most that a message can count against a card. A shrug or a reply in the shopper's own words says nothing of
   * which is theirs. A reply that names nothing may be small talk, but more often there was nothing to name.
   */
  static limitOf({ entries, passed, asked, ownWords, corrected }: Utterance): number {
    if (entries.length || (passed === 'exhausted' && asked !== null)) return Infinity;
    return asked === null || passed || ownWords || corrected ? 0 : costs.emptyReply;
  }

  cost(row: number, disclosed: Slots, strayed: boolean): number {
    this.strayed = strayed;
    const wording = this.matchSlots(row);
    const { opens, stressed, corrected, passed } = this.utterance;
    const asRequirement = this.surprise(FIRST_SLOT);
    this.disclosed = disclosed | this.said;
    if (opens) {
      const asAside = this.surprise(lastSoftSlot(this.index, row)) + (stressed ? costs.unlikelyMove : 0);
      if (asAside <= asRequirement) this.disclosed = disclosed;
      return wording + this.charge(Math.min(asAside, asRequirement));
    }
    const expected = nextSlots(this.index, row, disclosed, this.kind);
    const asAnswer = this.surprise(expected) + (corrected ? costs.unlikelyMove : 0);
    if (!corrected) this.disclosed |= expected & this.wordless;
    const asInsistence = asRequirement + (corrected ? 0 : costs.unlikelyMove);
    this.insists = asInsistence < asAnswer;
    // An entry that was forgotten is charged once, and not at every question that would have brought it out.
    if (passed === 'exhausted') this.disclosed |= expected;
    return wording + this.charge(Math.min(asAnswer, asInsistence));
  }

  /** A shopper who has left the card's order once is likely to leave it again. */
  private charge(surprise: number): number {
    if (surprise < costs.outOfTurn) return surprise;
    const discount = this.strayed ? costs.outOfTurn - costs.outOfTurnAgain : 0;
    this.strayed = true;
    return surprise - discount;
  }

  /** Notes which slots were quoted, and gives the cost of the words that the card cannot account for. */
  private matchSlots(row: number): number {
    const { entries } = this.utterance;
    let used = 0;
    let cost = 0;
    let lastEnd = 0;
    this.said = this.wordless = 0;
    this.isJumbled = false;
    for (let slot = 0; slot < CARD_SLOTS; slot++) {
      const id = this.index.cards[row * CARD_SLOTS + slot];
      if (id === WORDLESS_ENTRY) this.wordless |= 1 << slot;
      let first = -1;
      // Entries come longest first, so one that only lies inside another of this card's is seen after it.
      for (let at = 0; at < entries.length; at++) {
        const { ids, from } = entries[at];
        if (id < ids[0] || id > ids[ids.length - 1] || this.isNested(row, at)) continue;
        used |= 1 << at;
        if (first < 0 || from < entries[first].from) first = at;
      }
      if (first < 0) continue;
      const { exact, from, to } = entries[first];
      if (this.hasCloserSpelling(row, id, exact)) continue;
      if (exact >= 0 && exact !== id) cost += costs.respelled;
      this.said |= 1 << slot;
      this.isJumbled ||= from < lastEnd;
      lastEnd = to;
    }
    return cost + this.unexplainedCost(used);
  }

  /** "Cotton" was not said if it only stands inside this card's "100% Cotton". */
  private isNested(row: number, inner: number): boolean {
    const { entries } = this.utterance;
    for (let outer = 0; outer < inner; outer++) {
      const { from, to, ids } = entries[outer];
      if (from > entries[inner].from || to < entries[inner].to) continue;
      for (let slot = 0; slot < CARD_SLOTS; slot++)
        if (ids.includes(this.index.cards[row * CARD_SLOTS + slot])) return true;
    }
    return false;
  }

  /** A card may hold both "cotton" and "Cotton", and then only the one so spelled was said. */
  private hasCloserSpelling(row: number, id: number, exact: number): boolean {
    if (exact < 0 || exact === id || this.utterance.entries.some((entry) => entry.exact === id)) return false;
    return this.index.cards.subarray(row * CARD_SLOTS, (row + 1) * CARD_SLOTS).includes(exact);
  }

  private surprise(expected: Slots): number {
    const unsaid = SLOT_COUNTS[expected & ~this.said & ~this.wordless];
    const early = SLOT_COUNTS[this.said & ~expected];
    if (!unsaid && !early && !this.isJumbled) return 0;
    return costs.outOfTurn + unsaid * costs.unsaid + early * costs.early;
  }

  private unexplainedCost(used: number): number {
    let cost = this.unexplained.get(used);
    if (cost !== undefined) return cost;
    const { entries } = this.utterance;
    const explained = entries.filter((_, at) => used & (1 << at));
    cost = 0;
    for (const quote of outermost(entries)) {
      let missed = 0;
      for (let token = quote.from; token < quote.to; token++) {
        if (!explained.some(({ from, to }) => token >= from && token < to)) missed++;
      }
      const full = quote.verbatim || lengthOf(quote) > 1 ? costs.unexplained : costs.strayWord;
      if (missed) cost += (full * (3 + missed / lengthOf(quote))) / 4;
    }
    this.unexplained.set(used, cost);
    return cost;
  }
}

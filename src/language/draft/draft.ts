import type { Lexicon } from '../../analysis/lexicon/lexicon.ts';
import { sameSubject } from '../../dialogue/constraints.ts';
import { LIMITS } from '../../dialogue/limits.ts';
import type { Patch } from '../../dialogue/patch.ts';
import { samePrice } from '../../dialogue/reduce.ts';
import type {
  Category,
  Constraint,
  DialogueState,
  Price,
  Sort,
  SupersededReason,
  Wish,
} from '../../dialogue/state.ts';

/** A wish that stands, whether from an earlier turn or from this message. */
export interface Entry {
  wish: Wish;
  /** The constraint that it was when the message began. */
  held?: Constraint;
  epoch: number;
}

const EARLIER_TURN = -1;
/** A wish made in passing is dated this far before its epoch: after all earlier ones, but open to what follows. */
export const IN_PASSING = 0.5;

/** The state as one message changes it. Only the net change becomes the patch, so "red, no, blue" adds just blue. */
export class Draft {
  category: Category | null;
  switched = false;
  entries: Entry[];
  price: Price;
  sort: Sort;
  /** Goes up at each self-correction. What was said in an earlier epoch gives way to what is said now. */
  epoch = 0;
  categoryEpoch = EARLIER_TURN;
  priceEpoch = EARLIER_TURN;
  /** Operations that go after the rest. */
  readonly closing: Patch = [];
  readonly #removals: Patch = [];
  #groups = 0;

  constructor(
    readonly lexicon: Lexicon,
    readonly base: DialogueState,
    /** The undo or reset that led to `base`. */
    readonly opening: Patch = [],
  ) {
    this.category = base.category;
    this.price = base.price;
    this.sort = base.sort;
    this.entries = base.constraints.map((held) => ({ wish: { ...held }, held, epoch: EARLIER_TURN }));
  }

  get wants(): Entry[] {
    return this.entries.filter(({ wish }) => wish.polarity === 'want');
  }

  get exclusions(): Entry[] {
    return this.entries.filter(({ wish }) => wish.polarity === 'avoid');
  }

  /** Something from an earlier turn has been taken back. */
  get tookBack(): boolean {
    return this.#removals.length > 0 || this.switched || this.opening.length > 0;
  }

  find(wish: Wish): Entry | undefined {
    return this.entries.find(
      (entry) => entry.wish.polarity === wish.polarity && sameSubject(entry.wish, wish),
    );
  }

  add(wish: Wish): Entry {
    const entry = { wish, epoch: this.epoch };
    if (this.entries.length < LIMITS.constraints + this.base.constraints.length) this.entries.push(entry);
    return entry;
  }

  remove(entries: readonly Entry[], reason: SupersededReason): void {
    this.entries = this.entries.filter((entry) => {
      if (!entries.includes(entry)) return true;
      if (entry.held) this.#removals.push({ op: 'remove', id: entry.held.id, reason });
      return false;
    });
  }

  /** Makes the wishes alternatives to each other. */
  group(entries: readonly Entry[]): void {
    const group =
      entries.find(({ wish }) => wish.group)?.wish.group ?? `${this.base.turn + 1}.${this.#groups++}`;
    for (const { wish } of entries) wish.group = group;
  }

  markNoPreference(attribute: string): void {
    if (!this.closing.some((each) => each.op === 'noPreference' && each.attribute === attribute))
      this.closing.push({ op: 'noPreference', attribute });
  }

  /** The changes to what is asked for, without the closing operations. */
  changes(): Patch {
    const patch = [...this.opening, ...this.#removals];
    const { base, category } = this;
    if (category?.value !== base.category?.value || category?.concept !== base.category?.concept) {
      patch.push({ op: 'setCategory', category, ...(this.switched && { switched: true }) });
    }
    for (const { wish, held } of this.entries) {
      if (!held) patch.push({ op: 'add', wish });
      if (held && wish.strength !== held.strength)
        patch.push({ op: 'setStrength', id: held.id, strength: wish.strength });
      if (held && wish.group && wish.group !== held.group)
        patch.push({ op: 'setGroup', id: held.id, group: wish.group });
    }
    if (!samePrice(this.price, base.price)) patch.push({ op: 'setPrice', price: this.price });
    if (this.sort !== base.sort) patch.push({ op: 'setSort', sort: this.sort });
    return patch;
  }

  toPatch(): Patch {
    return [...this.changes(), ...this.closing].slice(0, LIMITS.operationsPerPatch);
  }
}

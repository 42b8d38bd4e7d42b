import type { ProductCard, View } from '../../assistant/view.ts';
import { messageOf } from '../../common/errors.ts';

const PAGE_SIZE = 24;
/** Cards are put on the page a few at a time, so that no one task holds up typing or scrolling. */
const BATCH_SIZE = 4;

type Fetch = (offset: number, limit: number) => Promise<ProductCard[]>;

/** The cards of the grid: the view's first page, and the later ones as the shopper scrolls. */
export class CardList {
  #cards = $state.raw<ProductCard[]>([]);
  #drawn = $state(0);
  #total = $state(0);
  #fetching = $state(false);
  #version = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;
  readonly #fetch: Fetch;

  problem = $state<string | null>(null);
  readonly shown = $derived(this.#cards.slice(0, this.#drawn));
  readonly hasMore = $derived(this.#cards.length < this.#total);
  readonly settled = $derived(!this.#fetching && this.#drawn >= this.#cards.length);

  constructor(fetch: Fetch) {
    this.#fetch = fetch;
  }

  /**
   * With `keepPlace`, as many cards stay on the page as were there, so that it does not jump. With `reach`, there is
   * a page of them from that index on.
   */
  async show(view: View, keepPlace: boolean, reach = 0): Promise<void> {
    const version = ++this.#version;
    const beyond = (keepPlace ? this.#cards.length : reach && reach + PAGE_SIZE) - view.cards.length;
    this.problem = null;
    const rest = beyond > 0 ? await this.#page(view.cards.length, beyond) : [];
    if (version !== this.#version) return;
    this.#fetching = false;
    this.#total = view.total;
    if (!keepPlace) this.#drawn = 0;
    this.#set([...view.cards, ...rest]);
  }

  async loadMore(): Promise<void> {
    if (!this.settled || !this.hasMore) return;
    const version = this.#version;
    this.problem = null;
    const page = await this.#page(this.#cards.length, PAGE_SIZE);
    if (version !== this.#version) return;
    this.#fetching = false;
    const count = this.#cards.length;
    this.#set([...this.#cards, ...page]);
    if (this.#cards.length === count && !this.problem) this.#total = count;
  }

  async #page(offset: number, limit: number): Promise<ProductCard[]> {
    this.#fetching = true;
    try {
      return await this.#fetch(offset, limit);
    } catch (error) {
      this.problem = messageOf(error);
      return [];
    }
  }

  #set(cards: ProductCard[]): void {
    // A page fetched just as a turn was answered may repeat a product.
    const seen: Record<string, boolean> = Object.create(null);
    const isFirst = !this.#cards.length;
    this.#cards = cards.filter(({ id }) => !seen[id] && (seen[id] = true));
    // The first results bring the chips and the toolbar with them, which is work enough for one task.
    if (isFirst) this.#timer = setTimeout(() => this.#drawMore());
    else this.#drawMore();
  }

  #drawMore(): void {
    clearTimeout(this.#timer);
    this.#drawn = Math.min(this.#cards.length, this.#drawn + BATCH_SIZE);
    if (this.#drawn < this.#cards.length) this.#timer = setTimeout(() => this.#drawMore(), 8);
  }
}

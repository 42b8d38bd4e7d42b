import type { ProductCard } from '../../assistant/view.ts';
import type { EngineBridge } from '../bridge/engine.svelte.ts';
import type { Memory } from './memory.svelte.ts';
import type { SavedItem } from './records.ts';

/** The products saved from the open catalog. */
export class Saved {
  readonly #memory: Memory;
  readonly #engine: EngineBridge;
  /** Newest first. */
  readonly items: SavedItem[];

  constructor(memory: Memory, engine: EngineBridge) {
    this.#memory = memory;
    this.#engine = engine;
    const all = $derived(memory.held.saved);
    this.items = $derived(
      all.filter(({ catalog }) => catalog === engine.catalogId).sort((a, b) => b.savedAt - a.savedAt),
    );
  }

  has(id: string): boolean {
    return this.items.some((item) => item.id === id);
  }

  toggle({ id, title, look }: ProductCard): Promise<void> {
    if (this.has(id)) return this.remove(id);
    const catalog = this.#engine.catalogId;
    return this.#memory.keepSaved({ id, catalog, title, look: $state.snapshot(look), savedAt: Date.now() });
  }

  async remove(id: string): Promise<void> {
    const item = this.items.find((saved) => saved.id === id);
    if (item) await this.#memory.removeSaved(item);
  }

  /** A card is null if its product has left the catalog. An effect that calls this runs again when either changes. */
  async cards(): Promise<{ item: SavedItem; card: ProductCard | null }[]> {
    const { items } = this;
    void this.#engine.info;
    const cards = await this.#engine.shop.cards(items.map(({ id }) => id));
    return items.map((item, index) => ({ item, card: cards[index] }));
  }
}

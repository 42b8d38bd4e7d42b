const MOST_SHOWN = 5;

/** Completions of the text being typed. None is highlighted until an arrow key is pressed. */
export class Suggestions {
  items = $state.raw<string[]>([]);
  index = $state(-1);
  readonly highlighted = $derived<string | undefined>(this.items[this.index]);
  readonly #suggest: (text: string) => Promise<string[]>;
  #request = 0;

  constructor(suggest: (text: string) => Promise<string[]>) {
    this.#suggest = suggest;
  }

  async update(text: string): Promise<void> {
    if (!text.trim()) return this.close();
    const request = ++this.#request;
    this.index = -1;
    // The shopper can type on without them, and a fault of the engine shows when the message is sent.
    const items = await this.#suggest(text).catch(() => []);
    if (request !== this.#request) return;
    this.items = items.filter((item) => item !== text.trim()).slice(0, MOST_SHOWN);
    this.index = -1;
  }

  /** Past either end of the list lies the text as typed. */
  move(step: 1 | -1): void {
    const places = this.items.length + 1;
    this.index = ((this.index + 1 + step + places) % places) - 1;
  }

  close(): void {
    this.#request++;
    this.items = [];
    this.index = -1;
  }
}

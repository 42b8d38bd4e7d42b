import { tick, untrack } from 'svelte';
import { messageOf } from '../../common/errors.ts';
import { keyOf, OPENING, type Entry } from './entry.ts';
import type { Places } from './places.ts';
import { formatRoute, parseRoute, type Route } from './route.ts';

/** Reads the first message of `?q=`, and takes it out of the address so that a reload does not send it again. */
function takeFirstMessage(): string {
  const url = new URL(location.href);
  const message = url.searchParams.get('q');
  if (message === null) return '';
  url.searchParams.delete('q');
  history.replaceState(history.state, '', url);
  return message.trim();
}

/** Keeps the address and the shop in step: each search is a history entry, and going to one brings it back. */
export class Router {
  route = $state.raw<Route>(parseRoute(location.hash));
  /** Why a link could not be opened. */
  problem = $state<string | null>(null);
  /** A search that came with the address is still on its way. */
  expecting = $state(false);
  readonly #places: Places;
  readonly #addsEntries: boolean;
  /** What closes each open sheet, the topmost last. */
  #sheets: (() => void)[] = [];
  #hasSheet = $state(false);
  #entry: Entry | null = history.state;
  #moves = $state(0);
  #queue: Promise<unknown>;

  /** A frame shares the history of the page around it, so there the router adds no entries. */
  constructor(places: Places, addsEntries: boolean) {
    this.#places = places;
    this.#addsEntries = addsEntries;
    this.#queue = places.conversation.restored;
    const message = takeFirstMessage();
    this.expecting = Boolean(message || this.route.search);
    // After a reload the stored conversation is the truth. Only an address from outside is followed.
    const link = this.#entry ? '' : this.route.search;
    this.#move(() => (message ? places.ask(message) : places.openLink(link)));
  }

  get shopAddress(): string {
    return formatRoute({ page: 'shop', search: this.#places.present.search, product: null });
  }

  productAddress(product: string): string {
    return formatRoute({ ...this.route, product });
  }

  /** Run it in an effect. Once the shop has come to rest on a new search, it adds that to the history. */
  record(): void {
    const { page, product } = this.route;
    const { conversation, present } = this.#places;
    if (this.#moves || conversation.busy || !conversation.view || page !== 'shop' || product !== null) return;
    const entry = this.#entry;
    const isNew = keyOf(present) !== keyOf(entry);
    // A sheet's entry becomes that of the search that was made in it.
    const sheetOver = this.#hasSheet || entry?.sheetOver === keyOf(present) ? entry?.sheetOver : undefined;
    if (!isNew && present.turn === entry?.turn && sheetOver === entry?.sheetOver) return;
    if (isNew) this.problem = null;
    const route = { page, search: present.search, product };
    if (isNew && entry && entry.sheetOver === undefined) this.#push(present, route);
    else this.#replace({ ...present, sheetOver }, route);
  }

  /** Goes to an address within the shop. */
  visit(address: string): void {
    const route = parseRoute(address);
    const overPage = this.#addsEntries && route.product !== null && this.route.product === null;
    this.#push({ ...this.#places.present, overPage }, route);
    if (route.product === null) scrollTo(0, 0);
  }

  /** Leaves the conversation for the opening screen. It stays among the earlier ones. */
  startOver(): void {
    if (this.route.page === 'shop' && !this.#places.conversation.turns.length) return;
    this.#push(OPENING, parseRoute(''));
    this.#move(() => this.#places.returnTo(OPENING));
    scrollTo(0, 0);
  }

  /** Shows the shop page, with whatever conversation is now current. */
  showShop(): void {
    if (this.route.page !== 'shop' || this.route.product !== null) this.visit(this.shopAddress);
  }

  closeProduct(): void {
    if (!this.#entry?.overPage) return this.#replace(this.#entry, { ...this.route, product: null });
    this.#entry = { ...this.#entry, overPage: false };
    history.back();
  }

  /** Until the returned function is called, Back closes the sheet and leaves what is behind it alone. */
  holdSheet(close: () => void): () => void {
    this.#sheets.push(close);
    this.#hasSheet = true;
    untrack(() => this.#cover());
    return () => {
      this.#sheets = this.#sheets.filter((other) => other !== close);
      this.#hasSheet = this.#sheets.length > 0;
    };
  }

  followLink(event: MouseEvent): void {
    const address = event.target instanceof Element && event.target.closest('a')?.getAttribute('href');
    const modified = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (!address || !address.startsWith('#/') || modified || event.defaultPrevented) return;
    event.preventDefault();
    if (address !== location.hash) this.visit(address);
  }

  /** Back, forward, or a new fragment in the address bar. */
  arrive(): void {
    const left = this.#entry;
    const entry = (this.#entry = history.state as Entry | null);
    const { search } = (this.route = parseRoute(location.hash));
    if (entry && left?.sheetOver === keyOf(entry)) {
      const close = this.#sheets.pop();
      if (this.#sheets.length) this.#cover();
      // The entry of a sheet that was closed by hand is no step of its own.
      if (close || keyOf(left) === keyOf(entry)) return close ? close() : history.back();
    }
    for (const close of this.#sheets.toReversed()) close();
    if (!entry) this.#move(() => this.#places.openLink(search));
    else if (keyOf(entry) !== keyOf(left)) this.#move(() => this.#returnTo(entry));
  }

  async #returnTo(entry: Entry): Promise<void> {
    if (!(await this.#places.returnTo(entry))) this.route = { ...this.route, product: null };
  }

  /** A closed sheet leaves its entry to be used again, as taking one away is not done at once and would race. */
  #cover(): void {
    if (!this.#addsEntries || this.#entry?.sheetOver !== undefined) return;
    if (!this.#entry) this.#replace(this.#places.present, this.route);
    this.#push({ ...this.#entry!, overPage: false, sheetOver: keyOf(this.#entry) }, this.route);
  }

  /** Changes the conversation to suit the address, one change at a time and without adding to the history. */
  #move(change: () => unknown): void {
    const entry = this.#entry;
    this.#moves++;
    this.#queue = this.#queue
      .then(change)
      .catch((error) => (this.problem = messageOf(error)))
      .then(tick)
      .finally(() => {
        this.expecting = false;
        if (--this.#moves || !this.#places.conversation.view || entry !== this.#entry) return;
        const { present } = this.#places;
        this.#replace({ ...entry, turn: undefined, ...present }, { ...this.route, search: present.search });
      });
  }

  #push(entry: Entry, route: Route): void {
    const adds = this.#addsEntries && this.#entry?.sheetOver === undefined;
    this.#write(adds ? 'pushState' : 'replaceState', entry, route);
  }

  #replace(entry: Entry | null, route: Route): void {
    this.#write('replaceState', entry, route);
  }

  #write(how: 'pushState' | 'replaceState', entry: Entry | null, route: Route): void {
    const address = formatRoute(route);
    this.#entry = entry;
    this.route = route;
    try {
      history[how](entry, '', address === '#/' ? location.pathname + location.search : address);
    } catch {
      // Safari and Firefox refuse a burst of changes. The shop goes on, and the next change mends the address.
    }
  }
}

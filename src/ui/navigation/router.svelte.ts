import { tick } from 'svelte';
import { messageOf } from '../../common/errors.ts';
import type { ConversationBridge } from '../bridge/conversation.svelte.ts';
import { formatRoute, parseRoute, type Route } from './route.ts';
import { patchToward, searchOf } from './search.ts';
import { decodeSearch, encodeSearch } from './share-link.ts';

/** Where the shop stood when a history entry was made. An address typed or followed from outside has none. */
interface Entry {
  /** Null on the opening screen. */
  conversation: string | null;
  search: string;
  /** The entry before this one is the same page, without the product. */
  overPage?: boolean;
}

function present(conversation: ConversationBridge): Entry {
  const state = conversation.view?.state;
  if (!conversation.turns.length || !state) return { conversation: null, search: '' };
  return { conversation: conversation.id, search: encodeSearch(searchOf(state)) };
}

function same(one: Entry | null, other: Entry | null): boolean {
  return one?.conversation === other?.conversation && one?.search === other?.search;
}

/** Keeps the address and the shop in step: each search is a history entry, and going to one brings it back. */
export class Router {
  route = $state.raw<Route>(parseRoute(location.hash));
  /** Why a link could not be opened. */
  problem = $state<string | null>(null);
  #entry: Entry | null = history.state;
  #moves = $state(0);
  #queue: Promise<unknown>;
  readonly #chat: ConversationBridge;

  constructor(chat: ConversationBridge) {
    this.#chat = chat;
    this.#queue = chat.restored;
    // After a reload the stored conversation is the truth. Only an address from outside is followed.
    const link = this.#entry ? '' : this.route.search;
    this.#move(() => this.#openLink(link));
  }

  get shopAddress(): string {
    return formatRoute({ page: 'shop', search: present(this.#chat).search, product: null });
  }

  productAddress(product: string): string {
    return formatRoute({ ...this.route, product });
  }

  /** Run it in an effect. Once the shop has come to rest on a new search, it adds that to the history. */
  record(): void {
    const { page, product } = this.route;
    if (this.#moves || this.#chat.busy || !this.#chat.view || page !== 'shop' || product !== null) return;
    const entry = present(this.#chat);
    if (!same(entry, this.#entry)) {
      this.problem = null;
      this.#write(this.#entry ? 'pushState' : 'replaceState', entry, { page, search: entry.search, product });
    }
  }

  /** Goes to an address within the shop. */
  visit(address: string): void {
    const route = parseRoute(address);
    const overPage = route.product !== null && this.route.product === null;
    this.#write('pushState', { ...present(this.#chat), overPage }, route);
    if (route.product === null) scrollTo(0, 0);
  }

  /** Leaves the conversation for the opening screen. It stays among the earlier ones. */
  startOver(): void {
    if (this.route.page === 'shop' && !this.#chat.turns.length) return;
    this.#write('pushState', { conversation: null, search: '' }, parseRoute(''));
    this.#move(() => this.#chat.turns.length && this.#chat.start());
    scrollTo(0, 0);
  }

  /** Shows the shop page, with whatever conversation is now current. */
  showShop(): void {
    if (this.route.page !== 'shop') this.visit(this.shopAddress);
  }

  closeProduct(): void {
    if (!this.#entry?.overPage)
      return this.#write('replaceState', this.#entry, { ...this.route, product: null });
    this.#entry = { ...this.#entry, overPage: false };
    history.back();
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
    if (!entry) this.#move(() => this.#openLink(search));
    else if (!same(entry, left)) this.#move(() => this.#returnTo(entry));
  }

  async #openLink(code: string): Promise<void> {
    if (!code) return;
    const search = decodeSearch(code);
    if (encodeSearch(search) === present(this.#chat).search) return;
    await Promise.all([this.#chat.start(), this.#chat.follow(patchToward(search), 'Opened a shared search')]);
  }

  async #returnTo({ conversation: id, search }: Entry): Promise<void> {
    if (id === null) return void (this.#chat.turns.length && (await this.#chat.start()));
    if (!this.#chat.list.some((listed) => listed.id === id)) return this.#openLink(search);
    if (id !== this.#chat.id) await this.#chat.reopen(id);
    const patch = patchToward(decodeSearch(search), this.#chat.view?.state);
    if (patch.length) await this.#chat.follow(patch, 'Returned to another search');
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
        if (--this.#moves || !this.#chat.view || entry !== this.#entry) return;
        const now = { ...entry, ...present(this.#chat) };
        this.#write('replaceState', now, { ...this.route, search: now.search });
      });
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

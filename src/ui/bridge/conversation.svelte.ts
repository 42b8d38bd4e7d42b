import type { Trace } from '../../assistant/trace.ts';
import type { Comparison, Input, ProductCard, ProductDetail, View } from '../../assistant/view.ts';
import type { Patch } from '../../dialogue/patch.ts';
import { messageOf } from '../../common/errors.ts';
import type { Memory } from '../storage/memory.svelte.ts';
import type { ShopperProfile } from '../storage/profile.ts';
import { newId, type StoredConversation, type Turn } from '../storage/records.ts';
import { bookmark, conversationToResume, emptyConversation, type Pending } from './bookmark.ts';
import type { EngineBridge } from './engine.svelte.ts';
import { conversationsOf, summarize, type Summary } from './history.ts';
import { Queue } from './queue.ts';
import { until, whenever } from './reactions.svelte.ts';
import { ShopSession } from './shop-session.ts';

type Sent = Omit<Pending, 'key'>;
type AnswerListener = (sent: Sent, view: View, before: View) => void;

/** The shopper's conversation in this tab. All that changes it goes through one queue, so nothing overtakes. */
export class ConversationBridge {
  view = $state.raw<View | null>(null);
  pending = $state.raw<Pending[]>([]);
  failure = $state.raw<{ said: string | null; message: string; sent?: Sent } | null>(null);
  /** Resolves once the stored conversation is back on the page. */
  readonly restored: Promise<void>;
  readonly list: Summary[];

  readonly #engine: EngineBridge;
  readonly #memory: Memory;
  readonly #profile: ShopperProfile;
  readonly #session: ShopSession;
  readonly #queue = new Queue();
  readonly #answerListeners: AnswerListener[] = [];
  readonly #mark = bookmark.read();
  #current = $state.raw(emptyConversation(null));
  #draft = $state(this.#mark?.draft ?? '');

  constructor(engine: EngineBridge, memory: Memory, profile: ShopperProfile) {
    this.#engine = engine;
    this.#memory = memory;
    this.#profile = profile;
    this.#session = new ShopSession(engine, profile, () => this.turns);
    this.list = $derived(this.#stored().map(summarize));
    this.restored = this.#enqueue(async () => {
      await memory.loaded;
      await this.#show(conversationToResume(this.#stored(), engine.catalogId, this.#mark));
    });
    for (const unanswered of this.#mark?.pending ?? []) void this.#submit(unanswered);
    profile.onEdit(() => void this.#enqueue(() => this.#show(this.#current)));
    memory.onErase(() => this.#forget());
    memory.onDelete((ids) => ids.includes(this.id) && void this.#leave(this.id));
    void this.restored.then(() => this.#followCatalog());
  }

  get id(): string {
    return this.#current.id;
  }

  get turns(): Turn[] {
    return this.#current.turns;
  }

  get busy(): boolean {
    return this.pending.length > 0;
  }

  get draft(): string {
    return this.#draft;
  }

  set draft(text: string) {
    this.#draft = text;
    this.#moveBookmark();
  }

  /** Resolves once every change asked for so far is made. */
  settled(): Promise<void> {
    return this.#queue.drained();
  }

  onAnswer(listener: AnswerListener): void {
    this.#answerListeners.push(listener);
  }

  /** Never rejects: what goes wrong is put in `failure`. `said` is what the transcript shows for a tap. */
  send(input: Input, said?: string): Promise<void> {
    const plain = $state.snapshot(input) as Input;
    const typed = 'message' in plain;
    return this.#send({ input: plain, said: said ?? (typed ? plain.message : null), typed });
  }

  /** Goes to the search of a link or of a history entry. */
  follow(patch: Patch, said: string): Promise<void> {
    return this.#send({ input: { patch: $state.snapshot(patch) }, said, typed: false, followed: true });
  }

  async retry(): Promise<void> {
    this.#engine.retry();
    const sent = this.failure?.sent;
    this.failure = null;
    if (sent) await this.#send(sent);
  }

  dismiss(): void {
    this.failure = null;
  }

  async start(patch?: Patch, said?: string): Promise<void> {
    this.failure = null;
    const started = this.#enqueue(() => this.#show(emptyConversation(this.#engine.catalogId)));
    await (patch ? this.send({ patch }, said) : started);
  }

  /** With `lastTurn`, it leaves out what another tab has said after that one. */
  reopen(id: string, lastTurn?: string): Promise<void> {
    this.failure = null;
    return this.#enqueue(async () => {
      const conversation = this.#stored().find((stored) => stored.id === id);
      if (!conversation) return;
      const end = conversation.turns.findIndex((turn) => turn.id === lastTurn) + 1;
      await this.#show(end ? { ...conversation, turns: conversation.turns.slice(0, end) } : conversation);
    });
  }

  remove(id: string): Promise<void> {
    void this.#enqueue(() => this.#memory.removeConversation(id));
    return this.#leave(id);
  }

  results(offset: number, limit: number): Promise<ProductCard[]> {
    return this.#queue.add(() => this.#session.ask((shop, id) => shop.results(id, offset, limit)));
  }

  detail(productId: string): Promise<ProductDetail | null> {
    return this.#queue.add(() => this.#session.ask((shop, id) => shop.detail(id, productId)));
  }

  compare(productIds: string[]): Promise<Comparison> {
    return this.#queue.add(() => this.#session.ask((shop, id) => shop.compare(id, productIds)));
  }

  trace(turn: number): Promise<Trace> {
    return this.#queue.add(() => this.#session.ask((shop, id) => shop.trace(id, turn)));
  }

  #stored(): StoredConversation[] {
    return conversationsOf(this.#memory.held, this.#engine.catalogId);
  }

  /** Tasks wait out a failed start rather than fail with it, so what was typed meanwhile is answered after a retry. */
  #enqueue(task: () => Promise<void>): Promise<void> {
    return this.#queue.add(async () => {
      await until(() => this.#engine.status === 'ready');
      await task();
      this.#moveBookmark();
    });
  }

  /** One that will not open stays in the store, and a new one is begun. */
  async #show(conversation: StoredConversation): Promise<void> {
    try {
      this.view = await this.#session.open(conversation.turns);
      this.#current = conversation;
    } catch (error) {
      this.failure = { said: null, message: `The conversation could not be opened. ${messageOf(error)}` };
      if (conversation.turns.length) await this.#show(emptyConversation(conversation.catalog));
    }
  }

  #send(sent: Sent): Promise<void> {
    this.failure = null;
    const answered = this.#submit({ ...sent, key: newId() });
    this.#moveBookmark();
    return answered;
  }

  #submit(pending: Pending): Promise<void> {
    this.pending = [...this.pending, pending];
    return this.#enqueue(async () => {
      const wanted = this.pending.includes(pending) && !this.turns.some(({ id }) => id === pending.key);
      if (wanted) await this.#answer(pending);
      this.pending = this.pending.filter((other) => other !== pending);
    });
  }

  async #answer(pending: Pending): Promise<void> {
    const { key, input, said, typed, followed } = pending;
    try {
      const { message, events, view } = await this.#session.send(input);
      if (!this.pending.includes(pending)) return;
      const { edition } = this.#engine;
      const turns = [
        ...this.turns,
        { id: key, at: Date.now(), said, typed, reply: message, events, edition },
      ];
      // Stored before it is shown, so that a crash loses nothing that the shopper has seen.
      const [id] = await Promise.all([
        this.#memory.keepConversation({ ...this.#current, turns }),
        followed || this.#profile.learn(events),
      ]);
      this.#current = { ...this.#current, id, turns };
      const before = this.view ?? view;
      this.view = view;
      for (const listener of this.#answerListeners) listener(pending, view, before);
    } catch (error) {
      this.failure = { said, message: messageOf(error), sent: pending };
    }
  }

  #followCatalog(): void {
    let shown = this.#engine.info;
    whenever(
      () => this.#engine.info,
      (info) => {
        if (info === shown) return;
        shown = info;
        void this.#enqueue(() => {
          const { catalogId } = this.#engine;
          const updated = catalogId === this.#current.catalog;
          return this.#show(updated ? this.#current : conversationToResume(this.#stored(), catalogId, null));
        });
      },
    );
  }

  #leave(id: string): Promise<void> {
    return this.#enqueue(async () => {
      if (id === this.id) await this.#show(emptyConversation(this.#engine.catalogId));
    });
  }

  #forget(): void {
    this.pending = [];
    this.draft = '';
    void this.start();
  }

  #moveBookmark(): void {
    const { id, catalog, turns } = this.#current;
    // Until the conversation is back, the place is still the one from before the reload.
    const place = this.view ? { id, catalog, turnCount: turns.length } : this.#mark;
    if (place) bookmark.write({ ...place, pending: this.pending, draft: this.#draft });
  }
}

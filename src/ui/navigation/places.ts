import { WinnowError } from '../../common/errors.ts';
import type { ConversationBridge } from '../bridge/conversation.svelte.ts';
import type { EngineBridge } from '../bridge/engine.svelte.ts';
import type { Library } from '../storage/library.svelte.ts';
import { OPENING, type Place } from './entry.ts';
import { describeSearch, patchToward, searchOf } from './search.ts';
import { decodeSearch, encodeSearch, type SharedSearch } from './share-link.ts';

const CATALOG_ID_LENGTH = 16;

/** Turns the conversation into a place, and a link or a place back into a conversation. */
export class Places {
  constructor(
    readonly conversation: ConversationBridge,
    private readonly engine: EngineBridge,
    private readonly library: Library,
  ) {}

  get present(): Place {
    const { id, turns, view } = this.conversation;
    if (!turns.length || !view) return OPENING;
    const { imported } = this.engine;
    const catalog = imported
      ? { id: imported.id.slice(0, CATALOG_ID_LENGTH), name: imported.name }
      : undefined;
    return {
      conversation: id,
      turn: turns.at(-1)!.id,
      search: encodeSearch({ ...searchOf(view.state), catalog }),
    };
  }

  async ask(message: string): Promise<void> {
    await Promise.all([this.conversation.start(), this.conversation.send({ message })]);
  }

  async openLink(code: string): Promise<void> {
    if (!code) return;
    const search = decodeSearch(code);
    if (encodeSearch(search) === this.present.search) return;
    await this.#openCatalogOf(search);
    const said = `Opened a shared search: ${describeSearch(search, this.engine.info!)}`;
    await Promise.all([this.conversation.start(), this.conversation.follow(patchToward(search), said)]);
  }

  /** False if its conversation has been deleted, or is another catalog's. That leads to the opening screen. */
  async returnTo({ conversation: id, turn, search }: Place): Promise<boolean> {
    const { conversation } = this;
    // It may be about to be deleted, and what was said in it must not be carried into the next.
    await conversation.settled();
    const isOpen = turn ? conversation.turns.some((each) => each.id === turn) : id === conversation.id;
    if (!isOpen) {
      if (id === null || !conversation.list.some((listed) => listed.id === id)) {
        if (conversation.turns.length) await conversation.start();
        return id === null;
      }
      await conversation.reopen(id, turn);
    }
    const patch = patchToward(decodeSearch(search), conversation.view?.state);
    if (patch.length) await conversation.follow(patch, 'Returned to another search');
    return true;
  }

  async #openCatalogOf({ catalog }: SharedSearch): Promise<void> {
    await this.library.refresh();
    const held = catalog && this.library.catalogs.find(({ id }) => id.startsWith(catalog.id));
    if (catalog && !(held && this.engine.mayImport)) {
      throw new WinnowError(
        `This link is for “${catalog.name}”, a catalog that was imported on the sender’s device and is not on this one. ` +
          'Ask for its file and import it, then open the link again.',
      );
    }
    if ((held?.id ?? null) === this.engine.catalogId) return;
    await this.library.switchTo(held?.id ?? null);
    this.engine.notice = `This link is for ${held ? `“${held.name}”` : 'the shop’s own catalog'}, so that is now open.`;
  }
}

import type { Shop } from '../../assistant/api.ts';
import type { Input, TurnResult, View } from '../../assistant/view.ts';
import type { ShopperProfile } from '../storage/profile.ts';
import type { Turn } from '../storage/records.ts';
import { shopIn, type AgentApi, type Async } from './agent-worker.ts';
import type { EngineBridge } from './engine.svelte.ts';

/** The engine holds one conversation for this tab, under this name. */
const SHOPPER = 'shopper';

/** The engine's side of the shopper's conversation. The page has the log, and gives it to each new worker. */
export class ShopSession {
  readonly #engine: EngineBridge;
  readonly #profile: ShopperProfile;
  readonly #turns: () => Turn[];
  #openIn: AgentApi | null = null;

  constructor(engine: EngineBridge, profile: ShopperProfile, turns: () => Turn[]) {
    this.#engine = engine;
    this.#profile = profile;
    this.#turns = turns;
  }

  open(turns: Turn[]): Promise<View> {
    return this.#engine.call((api) => this.#open(api, turns));
  }

  ask<Result>(work: (shop: Async<Shop>, id: string) => Promise<Result>): Promise<Result> {
    return this.#engine.call(async (api) => {
      if (this.#openIn !== api) await this.#open(api, this.#turns());
      return work(shopIn(api), SHOPPER);
    });
  }

  async send(input: Input): Promise<TurnResult> {
    try {
      return await this.ask((shop, id) => shop.send(id, input));
    } catch (error) {
      // The engine may have logged half of the turn.
      this.#openIn = null;
      throw error;
    }
  }

  async #open(api: AgentApi, turns: Turn[]): Promise<View> {
    this.#openIn = null;
    const events = turns.flatMap((turn) => turn.events);
    const view = await shopIn(api).open(SHOPPER, events, this.#profile.hint);
    this.#openIn = api;
    return view;
  }
}

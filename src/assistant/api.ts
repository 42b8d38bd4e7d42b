import type { DialogueEvent } from '../dialogue/patch.ts';
import type { Trace } from './trace.ts';
import type {
  Comparison,
  Input,
  ProductCard,
  ProductDetail,
  Profile,
  ShopInfo,
  TurnResult,
  View,
} from './view.ts';

/** The engine as the page uses it. `id` names a conversation. Every argument and result is plain data. */
export interface Shop {
  info(): ShopInfo;
  /** Starts a conversation, with no results yet, or reopens one from its log. */
  open(id: string, events: DialogueEvent[], profile?: Profile): View;
  close(id: string): void;
  send(id: string, input: Input): TurnResult;
  /** More of the grid. */
  results(id: string, offset: number, limit: number): ProductCard[];
  /** Null if the product has left the catalog. It becomes what "it" stands for. */
  detail(id: string, productId: string): ProductDetail | null;
  /** Side by side. Products that have left the catalog are left out. */
  compare(id: string, productIds: string[]): Comparison;
  /** Null for each product that has left the catalog. */
  cards(productIds: string[]): (ProductCard | null)[];
  /** The text typed so far, with its last words completed from the catalog's. */
  suggest(text: string): string[];
  /** Works an earlier turn out again, to show how it came to its answer. Turns count from 1. */
  trace(id: string, turn: number): Trace;
}

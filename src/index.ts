export { openShop } from './library/shop.ts';
export { WinnowError } from './common/errors.ts';

export type { Chat, Result, SavedChat } from './library/chat.ts';
export type { Chip } from './library/chips.ts';
export type { ChatOptions, OpenOptions, Shop } from './library/shop.ts';
export type { Product, Variant } from './analysis/product.ts';
export type { PublicState as State } from './assistant/public-state.ts';
export type { Facet, ProductCard, Profile, Reason } from './assistant/view.ts';
export type { Operation, Patch } from './dialogue/patch.ts';
export type { Choice, Price, Question, Sort, Wish } from './dialogue/state.ts';

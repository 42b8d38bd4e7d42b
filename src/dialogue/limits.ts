/** What a state may hold. The caps keep a turn as cheap after 200 others as after five. */
export const LIMITS = {
  exchanges: 12,
  constraints: 100,
  superseded: 40,
  wordings: 6,
  /** On a shopping list, and of any one of those. */
  items: 12,
  itemCount: 99,
  /** Products side by side. */
  compared: 6,
  /** Of rejected products, and of skipped ones. */
  products: 1000,
  undoDepth: 100,
  operationsPerPatch: 500,
  /** Of any one value, label or id. */
  textLength: 4000,
} as const;

/** Where the shop stood at some moment. */
export interface Place {
  /** Null on the opening screen. */
  conversation: string | null;
  /** The id of its last turn then. Another tab may have gone on with the same conversation since. */
  turn?: string;
  search: string;
}

/** The state of a history entry. An address typed or followed from outside has none. */
export interface Entry extends Place {
  /** The entry before this one is the same page, without the product. */
  overPage?: boolean;
  /** It was added for a sheet, so that Back has something to close. This is the key of the place beneath. */
  sheetOver?: string;
}

export const OPENING: Place = { conversation: null, search: '' };

/** The same for two places that Back need not step between. */
export function keyOf(place: Place | null): string {
  return place ? `${place.conversation} ${place.search}` : '';
}

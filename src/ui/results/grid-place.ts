import { note } from '../storage/note.ts';

/** How far down the results of a turn this tab had come. */
export interface GridPlace {
  turn: string;
  /** The first card in view, and its distance from the top of the window. */
  index: number;
  top: number;
}

export const gridPlace = note<GridPlace>('sessionStorage', 'place-1');

const cardsIn = (grid: Element) => [...grid.querySelectorAll('article')];

export function placeIn(grid: Element, turn: string): GridPlace | null {
  const boxes = cardsIn(grid).map((card) => card.getBoundingClientRect());
  const index = boxes.findIndex(({ bottom }) => bottom > 0);
  return scrollY > 0 && index >= 0 ? { turn, index, top: boxes[index].top } : null;
}

export function scrollToPlace(grid: Element, { index, top }: GridPlace): void {
  const card = cardsIn(grid).at(index);
  if (card) scrollBy(0, card.getBoundingClientRect().top - top);
}

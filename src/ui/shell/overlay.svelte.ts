export type Overlay = 'menu' | 'conversations' | 'profile' | 'data' | 'why';

/** The one dialog of the whole page that is open. */
export const overlay = $state<{ open: Overlay | null }>({ open: null });

export function closeOverlay(): void {
  overlay.open = null;
}

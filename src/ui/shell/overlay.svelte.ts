export type OverlayName = 'menu' | 'conversations' | 'profile' | 'data' | 'why';

/** The one dialog of the whole page that is open. */
export class Overlay {
  open = $state<OverlayName | null>(null);

  readonly close = (): void => {
    this.open = null;
  };
}

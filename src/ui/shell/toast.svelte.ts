interface Toast {
  text: string;
  undo?: () => void;
}

const SHOWN_FOR_MS = 7000;

/** A passing word on something just done. One shows at a time. */
export class Toaster {
  current = $state.raw<Toast | null>(null);
  #timer: ReturnType<typeof setTimeout> | undefined;

  show(text: string, undo?: () => void): void {
    clearTimeout(this.#timer);
    this.current = { text, undo };
    this.#timer = setTimeout(() => this.hide(), SHOWN_FOR_MS);
  }

  hide(): void {
    this.current = null;
  }
}

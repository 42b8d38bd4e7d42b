import { MediaQuery } from 'svelte/reactivity';
import { note } from './note.ts';

export type Theme = 'system' | 'light' | 'dark';

/** Kept outside IndexedDB, so that the first paint already has the right theme. */
export class Settings {
  readonly #stored = note<Theme>('localStorage', 'theme-1');
  readonly #systemIsDark = new MediaQuery('(prefers-color-scheme: dark)');
  #theme = $state(this.#stored.read() ?? 'system');

  constructor() {
    addEventListener('storage', () => (this.#theme = this.#stored.read() ?? 'system'));
  }

  get isDark(): boolean {
    return this.#theme === 'system' ? this.#systemIsDark.current : this.#theme === 'dark';
  }

  get theme(): Theme {
    return this.#theme;
  }

  set theme(theme: Theme) {
    this.#theme = theme;
    this.#stored.write(theme === 'system' ? null : theme);
  }
}

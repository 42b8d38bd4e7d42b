import { MediaQuery } from 'svelte/reactivity';
import { app } from '../bridge/app.ts';

const systemIsDark = new MediaQuery('(prefers-color-scheme: dark)');

export function isDark(): boolean {
  return app.settings.theme === 'system' ? systemIsDark.current : app.settings.theme === 'dark';
}

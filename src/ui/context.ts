import { createContext } from 'svelte';
import type { App } from './app.ts';

/** `App.svelte` provides the app, and any component below it takes it while it is being set up. */
export const [useApp, provideApp] = createContext<App>();

/** For a part of the app that is loaded late: it is made on first use, and lives as long as the app does. */
export function oncePerApp<Part>(make: (app: App) => Part): (app: App) => Part {
  const made = new WeakMap<App, Part>();
  return (app) => made.get(app) ?? made.set(app, make(app)).get(app)!;
}

import { app } from '../bridge/app.ts';

/** The build writes the name into the page, so it is known before anything has been fetched. */
const BUILT_NAME = document.title;

export function shopName(): string {
  return app.engine.site?.name ?? BUILT_NAME;
}

/** An imported catalog is no demo, even on the demo shop's site. */
export function isDemo(): boolean {
  return app.engine.info?.demo ?? app.engine.site?.demo ?? false;
}

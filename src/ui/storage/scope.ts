import { scopedName } from '../../../workers/service/protocol.ts';

/** The folder that this shop is served from. Workers are told it, as their own address is further down. */
export const siteUrl = new URL('./', location.href).href;

export function scoped(name: string): string {
  return scopedName(siteUrl, name);
}

/** Runs the work in one of this shop's tabs at a time, where the browser has locks. */
export async function inOneTab<Result>(name: string, work: () => Promise<Result>): Promise<Result> {
  let started: Promise<Result> | undefined;
  await navigator.locks?.request(scoped(name), () => (started = work())).catch(() => {});
  return started ?? work();
}

import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { countOf } from '../../common/format.ts';
import { CACHE_FOLDER } from '../photos/gather.ts';
import type { Settings } from '../settings/settings.ts';
import { composeSite } from '../site/build-site.ts';
import { publish } from '../site/output-folder.ts';
import { note, print } from '../terminal.ts';
import { PortTakenError, serveFolder } from './static-server.ts';

/** A browser keeps a shop's conversations by its address, so the port is the same from one run to the next. */
const USUAL_PORT = 4173;
const PORTS_TRIED = 20;

/** Settled before the build, which can take a while. Only a port that the user did not choose may give way. */
async function freePort(folder: string, chosen: number | undefined): Promise<number> {
  for (let port = chosen ?? USUAL_PORT; ; port++) {
    try {
      await (await serveFolder(folder, { port })).close();
      return port;
    } catch (error) {
      if (chosen !== undefined || !(error instanceof PortTakenError) || port >= USUAL_PORT + PORTS_TRIED)
        throw error;
      note(`Port ${port} is already in use, so the next is tried.`);
    }
  }
}

/** Builds the site in a temporary folder and serves it until the process is stopped. */
export async function serveShop(settings: Settings, chosenPort: number | undefined): Promise<void> {
  const scratch = path.join(os.tmpdir(), `winnow-serve-${randomUUID()}`);
  const port = await freePort(scratch, chosenPort);
  const { allowImport = true, allowLab = true, photoCache = CACHE_FOLDER } = settings;
  const { site, files } = await composeSite({ ...settings, allowImport, allowLab, photoCache, out: scratch });
  // Not before: a handler could not run while the build keeps the thread busy, and Ctrl+C would seem dead.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => process.exit(0));
  process.once('exit', () => fs.rmSync(scratch, { recursive: true, force: true }));
  fs.mkdirSync(scratch, { mode: 0o700 });
  await publish(scratch, files);
  const { url } = await serveFolder(scratch, { port });
  print(`Serving ${site.name} (${countOf(site.catalog.productCount, 'product')}) at ${url}`);
  note('Press Ctrl+C to stop.');
}

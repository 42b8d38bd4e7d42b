import * as v from 'valibot';
import { BACKGROUND_HEADER, UNREACHABLE } from '../../../workers/service/protocol.ts';
import { SITE_FILE, SITE_FORMAT_VERSION, siteSchema, type Site } from '../../store/site.ts';
import { WinnowError } from '../../common/errors.ts';
import { siteUrl } from '../storage/scope.ts';

const TIME_LIMIT_MS = 45_000;

export class NewerSite extends WinnowError {
  constructor() {
    super(
      'This shop was published in a newer format than this copy of the app can read. Reload to update it.',
    );
  }
}

/** Fetches one of the site's small files. Null if the server cannot be reached. */
export async function fetchSiteFile(path: string, options?: RequestInit): Promise<Response | null> {
  const response = await fetch(new URL(path, siteUrl), {
    headers: { [BACKGROUND_HEADER]: '1' },
    signal: AbortSignal.timeout(TIME_LIMIT_MS),
    ...options,
  }).catch(() => null);
  return response?.status === UNREACHABLE ? null : response;
}

/** The version of the site that is published now. */
export async function fetchSite(): Promise<Site> {
  const response = await fetchSiteFile(SITE_FILE, { cache: 'no-store' });
  if (!response) throw new WinnowError('The shop could not be reached. Check your connection and try again.');
  const advice = 'Try again, and if it keeps happening tell the shop’s owner.';
  if (!response.ok)
    throw new WinnowError(`The server did not send ${SITE_FILE} (HTTP ${response.status}). ${advice}`);
  const json: unknown = await response.json().catch(() => null);
  if (v.is(v.object({ version: v.number() }), json) && json.version > SITE_FORMAT_VERSION)
    throw new NewerSite();
  const site = v.safeParse(siteSchema, json);
  if (site.success) return site.output;
  throw new WinnowError(
    `The server sent something else in place of ${SITE_FILE}. If this network asks you to sign in, do that first. ${advice}`,
  );
}

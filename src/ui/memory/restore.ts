import { countOf } from '../../common/format.ts';
import type { App } from '../app.ts';
import type { Backup, ShopMark } from '../storage/backup.ts';
import type { Added } from '../storage/memory-store.ts';
import { siteUrl } from '../storage/scope.ts';

const MOST_PRODUCTS_CHECKED = 200;

export function markOf({ shopName, engine }: App): ShopMark {
  return { name: shopName, address: siteUrl, edition: engine.site?.catalog.sha256 ?? '' };
}

/** True if the backup tells of products in the site's own catalog, and that has none of them. */
async function lacksItsProducts({ engine, shop }: App, { conversations, saved }: Backup): Promise<boolean> {
  if (engine.status !== 'ready' || engine.imported) return false;
  const shown = conversations
    .filter(({ catalog }) => catalog === null)
    .flatMap(({ turns }) => turns.flatMap(({ events }) => events))
    .flatMap((event) => (event.op === 'answered' ? event.shown : []));
  const ids = [...saved.filter(({ catalog }) => catalog === null).map(({ id }) => id), ...shown];
  const cards = await shop.cards([...new Set(ids)].slice(0, MOST_PRODUCTS_CHECKED));
  return cards.length > 0 && cards.every((card) => card === null);
}

/** Why the backup seems to be another shop's, or null. A shop that has only moved, or been restocked, is the same. */
export async function doubtAbout(app: App, backup: Backup): Promise<string | null> {
  const [here, there] = [markOf(app), backup.shop];
  if (
    there &&
    (there.name !== here.name || (there.address !== here.address && there.edition !== here.edition))
  ) {
    return `It was exported from “${there.name}” at ${there.address}.`;
  }
  return (await lacksItsProducts(app, backup)) ? 'None of its products is in this shop’s catalog.' : null;
}

export function describeAdded({ engine }: App, { conversations, saved, profile }: Added): string {
  const parts = [
    conversations.length && countOf(conversations.length, 'conversation'),
    saved.length && countOf(saved.length, 'saved product'),
    profile && 'your tastes',
  ].filter((part) => typeof part === 'string');
  if (!parts.length) return 'Nothing was added: all that this backup holds is here already.';
  const elsewhere = [...conversations, ...saved].filter(({ catalog }) => catalog !== engine.catalogId).length;
  const caveat = elsewhere ? ` Of these, ${elsewhere} will show only while another catalog is open.` : '';
  return `Imported ${new Intl.ListFormat('en').format(parts)}.${caveat}`;
}

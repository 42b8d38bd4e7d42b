import * as v from 'valibot';
import { eventSchema } from '../../dialogue/schema.ts';
import { conceptKey } from '../../analysis/concept.ts';
import { WinnowError } from '../../common/errors.ts';
import type { Remembered } from './records.ts';

/** Which shop a backup was exported from. */
export interface ShopMark {
  name: string;
  address: string;
  /** The SHA-256 of its catalog. */
  edition: string;
}

/** The earliest backups name no shop. */
export type Backup = Remembered & { shop?: ShopMark };

const FORMAT = 'winnow-backup';
const VERSION = 1;
const MAX_BACKUP_BYTES = 100e6;
const LAST_DATE = 8.64e15;

const id = v.pipe(v.string(), v.nonEmpty());
const time = v.pipe(v.number(), v.minValue(0), v.maxValue(LAST_DATE));
const catalog = v.nullable(id);
const words = v.array(v.string());
const areDistinct = (keys: string[]) => new Set(keys).size === keys.length;

const concepts = v.pipe(
  v.array(v.object({ attribute: v.string(), value: v.string() })),
  v.check((all) => areDistinct(all.map(conceptKey))),
);

const turn = v.object({
  id,
  at: time,
  said: v.nullable(v.string()),
  typed: v.boolean(),
  reply: v.string(),
  edition: v.optional(v.string()),
  events: v.pipe(
    v.array(eventSchema),
    v.check((events) => events[0]?.op === 'turn' && ['answered', 'told'].includes(events.at(-1)!.op)),
  ),
});

const turns = v.pipe(
  v.array(turn),
  v.nonEmpty(),
  v.check((all) => areDistinct(all.map((each) => each.id))),
);

const look = v.object({
  types: words,
  colors: words,
  pattern: v.nullable(v.string()),
  traits: v.optional(words),
});

const headerSchema = v.object({ format: v.literal(FORMAT), version: v.number() });

const contentsSchema: v.GenericSchema<unknown, Backup> = v.object({
  shop: v.optional(v.object({ name: v.string(), address: v.string(), edition: v.string() })),
  conversations: v.array(v.object({ id, catalog, turns })),
  saved: v.array(v.object({ id, catalog, title: v.string(), look, savedAt: time })),
  profile: v.object({ enabled: v.boolean(), likes: concepts, dislikes: concepts }),
});

const refusal = (fault: string, advice: string) => new WinnowError(`${fault} Nothing was changed. ${advice}`);
const notABackup = () =>
  refusal('This file is not a backup of this shop’s data.', 'Choose a file that was exported from the shop.');
const damaged = (where: string) =>
  refusal(`This backup is damaged${where}.`, 'Try another copy, or export it again.');

export function writeBackup(backup: Backup, now = new Date()): File {
  const exportedAt = now.toISOString();
  const text = JSON.stringify({ format: FORMAT, version: VERSION, exportedAt, ...backup });
  return new File([text], `${FORMAT}-${exportedAt.slice(0, 10)}.json`, { type: 'application/json' });
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw text.slice(0, 100).includes(FORMAT) ? damaged(' or cut short') : notABackup();
  }
}

/** Returns the backup's contents only if every part of it is sound. */
export async function readBackup(file: Blob): Promise<Backup> {
  if (file.size > MAX_BACKUP_BYTES) {
    throw refusal(
      `This file is over ${MAX_BACKUP_BYTES / 1e6} MB, too large for a backup.`,
      'Choose another.',
    );
  }
  const json = parseJson(await file.text());
  if (!v.is(headerSchema, json)) throw notABackup();
  if (json.version > VERSION) {
    throw refusal(
      'This backup was made by a newer version of the shop.',
      'Update the shop, then import it again.',
    );
  }
  if (json.version !== VERSION) throw damaged(' (at version)');
  const contents = v.safeParse(contentsSchema, json, { abortEarly: true });
  if (!contents.success) throw damaged(` (at ${v.getDotPath(contents.issues[0])})`);
  return contents.output;
}

import * as v from 'valibot';
import { parseRows } from '../../common/checked.ts';
import { idSchema } from '../../contest/simulator/sessions.ts';
import { readTextFile } from '../files.ts';
import { WinnowError } from '../../common/errors.ts';

const listing = v.optional(v.object({ parent_asin: idSchema }));
const rowSchema = v.object({ ground_truth: listing, product: listing, target: v.optional(idSchema) });

/** The targets of a file of sessions, transcripts or searches. */
export async function readTargets(file: string): Promise<string[]> {
  return parseRows(await readTextFile(file), rowSchema, file).map((row, at) => {
    const target = (row.ground_truth ?? row.product)?.parent_asin ?? row.target;
    if (target !== undefined) return target;
    throw new WinnowError(
      `Row ${at + 1} of ${file} names no target. Give --exclude files of sessions, transcripts or searches.`,
    );
  });
}

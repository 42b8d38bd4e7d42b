import * as v from 'valibot';
import { WinnowError } from '../../../common/errors.ts';

export const MODEL_VERSION = 1;
const ADVICE = 'Run "winnow train" to make it again.';

/** Checks a weight file's version and shape, and that it was trained on just the features that are computed now. */
export function readModel<Model extends object>(
  name: string,
  file: unknown,
  schema: v.GenericSchema<unknown, Model>,
  features: readonly string[] = [],
): Model {
  const header = v.safeParse(
    v.object({ version: v.number(), features: v.optional(v.array(v.string()), []) }),
    file,
  );
  if (header.success && header.output.version > MODEL_VERSION)
    throw new WinnowError(
      `The ${name} model was made by a newer Winnow. Update Winnow, or run "winnow train".`,
    );
  if (header.success && header.output.features.join() !== features.join()) {
    const trained = header.output.features.join(', ');
    throw new WinnowError(`The ${name} model was trained on other features (${trained}). ${ADVICE}`);
  }
  const model = v.safeParse(schema, file);
  if (!header.success || !model.success) throw new WinnowError(`The ${name} model is damaged. ${ADVICE}`);
  return model.output;
}

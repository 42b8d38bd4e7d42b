import * as v from 'valibot';
import { ACCEPTABLE, FIELDS, FORMATS, type Field, type Format } from '../../../catalog/import/options.ts';
import { OWNER_ENTRIES } from '../../../catalog/owner.ts';
import { WinnowError } from '../../common/errors.ts';

const MAX_NAME_LENGTH = 100;

const text = v.pipe(v.string('must be text'), v.nonEmpty('cannot be empty'));
const flag = v.boolean('must be true or false');
const amountUpTo = (most: number) =>
  v.pipe(
    v.number('must be a number'),
    v.gtValue(0, 'must be above 0'),
    v.maxValue(most, `must be at most ${most}`),
  );
const oneOf = <const Choice extends string>(choices: Choice[]) =>
  v.picklist(choices, `must be one of ${choices.map((choice) => `"${choice}"`).join(', ')}`);

const shopName = v.pipe(
  v.string('must be text'),
  v.transform((name) => name.replace(/[\s\p{Cc}]+/gu, ' ').trim()),
  v.nonEmpty('cannot be empty'),
  v.maxLength(MAX_NAME_LENGTH, `must be at most ${MAX_NAME_LENGTH} characters`),
);

const color = v.pipe(
  text,
  v.regex(/^#?([0-9a-f]{3}){1,2}$/i, 'must be a hex colour such as "#285943", in quotes'),
  v.transform((written) => {
    const digits = written.replace('#', '').toLowerCase();
    return `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`;
  }),
);

const SYNONYMS_SHAPE = 'must give each phrase its meaning, as in {"jumper": "sweater"}';
export const synonymsSchema = v.pipe(
  v.custom<object>((value) => !Array.isArray(value), SYNONYMS_SHAPE),
  v.record(text, v.pipe(v.string(SYNONYMS_SHAPE), v.nonEmpty('cannot be empty')), SYNONYMS_SHAPE),
);

/** What options and the config file can set, by the config file's names. */
export const settingsSchema = v.partial(
  v.object({
    catalog: v.array(text, 'must be a file or a list of files'),
    out: text,
    name: shopName,
    logo: text,
    accent: color,
    allowImport: flag,
    allowLab: flag,
    synonyms: synonymsSchema,
    ...OWNER_ENTRIES,
    fetchPhotos: flag,
    photoCache: text,
    photoTimeout: amountUpTo(3600),
    photoMaxMb: amountUpTo(500),
    currency: text,
    shopUrl: text,
    columns: v.record(text, oneOf(Object.keys(FIELDS) as Field[]), 'must give each column its field'),
    format: oneOf(Object.keys(FORMATS) as Format[]),
    encoding: text,
    delimiter: text,
    decimal: oneOf(['.', ',']),
    timeZone: text,
    hiddenRows: oneOf(['keep', 'skip']),
    header: oneOf(['yes', 'no']),
    published: v.array(text, 'must be a list of statuses'),
    accept: v.array(oneOf([...ACCEPTABLE]), 'must be a list'),
    dateOrder: oneOf(['dmy', 'mdy']),
    sheet: v.pipe(v.union([text, v.number()], 'must be a name or a number'), v.transform(String)),
  }),
);

export type Settings = v.InferOutput<typeof settingsSchema>;

/** `describe` names the faulty setting as the user wrote it. */
export function checked<Schema extends v.GenericSchema>(
  schema: Schema,
  written: unknown,
  describe: (key: string) => string,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, written, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new WinnowError(`${describe(v.getDotPath(issue) ?? '')} ${issue.message}.`);
}

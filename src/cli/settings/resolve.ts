import { parseColumnMapping } from '../../../catalog/import/options.ts';
import type { CommandOptions } from '../options.ts';
import { readConfig, readSynonyms } from './config-file.ts';
import { checked, type Settings, settingsSchema } from './settings.ts';

const optionName = (key: string) => `--${key.split('.')[0].replace(/[A-Z]/g, '-$&').toLowerCase()}`;

/** The config file's settings, with those of the command line laid over them. */
export function resolveSettings(options: CommandOptions): Settings {
  const saved = options.config === undefined ? {} : readConfig(options.config);
  const published = options.publish?.map((column) => `detail=${column}`) ?? [];
  const mapped = [...published, ...(options.map ?? [])];
  const given = {
    ...options,
    catalog: options.catalog?.length ? options.catalog : undefined,
    allowImport: options.import,
    allowLab: options.lab,
    columns: mapped.length > 0 ? { ...saved.columns, ...parseColumnMapping(mapped) } : undefined,
    synonyms:
      options.synonyms === undefined ? undefined : { ...saved.synonyms, ...readSynonyms(options.synonyms) },
  };
  const defined = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined));
  return { ...saved, ...checked(settingsSchema, defined, optionName) };
}

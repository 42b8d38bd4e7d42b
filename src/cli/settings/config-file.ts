import path from 'node:path';
import { WinnowError } from '../../common/errors.ts';
import { readJsonFile } from '../files.ts';
import { checked, type Settings, settingsSchema, synonymsSchema } from './settings.ts';

const CONFIG_VERSION = 1;

export function readSynonyms(file: string): Record<string, string> {
  return checked(synonymsSchema, readJsonFile(file), (key) => (key ? `In ${file}, "${key}"` : file));
}

function checkVersion(version: unknown, file: string): void {
  if (version === undefined || version === CONFIG_VERSION) return;
  throw new WinnowError(
    typeof version === 'number' && version > CONFIG_VERSION
      ? `${file} is of version ${version}, which is for a newer Winnow. Update Winnow.`
      : `In ${file}, "version" must be the number ${CONFIG_VERSION}.`,
  );
}

/** Paths in the file are relative to it, so that it works from any folder. */
export function readConfig(file: string): Settings {
  const content = readJsonFile(file);
  if (typeof content !== 'object' || content === null || Array.isArray(content)) {
    throw new WinnowError(`${file} must hold one JSON object, such as {"version": 1, "name": "My shop"}.`);
  }
  const { version, ...written } = content as Record<string, unknown>;
  checkVersion(version, file);
  const known = Object.keys(settingsSchema.entries);
  const unknown = Object.keys(written).find((key) => !known.includes(key));
  if (unknown !== undefined) {
    throw new WinnowError(`In ${file}, "${unknown}" is not a setting. The settings are ${known.join(', ')}.`);
  }

  const beside = (relative: string) => path.resolve(path.dirname(file), relative);
  if (typeof written.catalog === 'string') written.catalog = [written.catalog];
  if (typeof written.synonyms === 'string') written.synonyms = readSynonyms(beside(written.synonyms));
  const settings = checked(settingsSchema, written, (key) => `In ${file}, "${key}"`);
  settings.catalog &&= settings.catalog.map(beside);
  for (const key of ['out', 'logo', 'photoCache'] as const) settings[key] &&= beside(settings[key]);
  return settings;
}

import { type Command, InvalidArgumentError, Option } from 'commander';
import { ACCEPTABLE, FORMATS } from '../../catalog/import/options.ts';

/** As commander gives them. Those not named here have their setting's name, and are checked with the settings. */
export interface CommandOptions {
  catalog?: string[];
  config?: string;
  map?: string[];
  publish?: string[];
  synonyms?: string;
  import?: boolean;
  lab?: boolean;
}

export const CATALOG_HELP = "a shop's export (or several) or a built catalog file, gzipped or not";

export function wholeNumber(min: number, max = Number.MAX_SAFE_INTEGER): (written: string) => number {
  const range = max === Number.MAX_SAFE_INTEGER ? `of ${min} or more` : `from ${min} to ${max}`;
  return (written) => {
    const value = /^\d+$/.test(written) ? Number(written) : NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(`Give a whole number ${range}.`);
  };
}

const repeatable = (value: string, earlier: string[] = []) => [...earlier, value];

function withGroup(command: Command, heading: string, options: Option[]): Command {
  for (const option of options) command.addOption(option.helpGroup(heading));
  return command;
}

export function withImportOptions(command: Command): Command {
  command.option('--config <file>', 'a JSON file of settings, which options override');
  return withGroup(command, 'Reading the export:', [
    new Option('--currency <code>', 'of prices that name none, such as EUR'),
    new Option('--shop-url <address>', "the shop's address, which makes links and completes relative ones"),
    new Option('--time-zone <name>', 'of sale times that name none, such as Europe/London (default: UTC)'),
    new Option(
      '--synonyms <file>',
      'a JSON file of shoppers\' phrases and their meanings: {"jumper": "sweater"}',
    ),
    new Option('--map <field=Column>', "read a table's column as this field; may be repeated").argParser(
      repeatable,
    ),
    new Option('--publish <column>', 'show a column that was held back; may be repeated').argParser(
      repeatable,
    ),
    new Option(
      '--published <status>',
      'a status of your own that means published; may be repeated',
    ).argParser(repeatable),
    new Option('--accept <result>', `go on despite ${ACCEPTABLE.join(', ')}; may be repeated`).argParser(
      repeatable,
    ),
    new Option('--format <name>', `${Object.keys(FORMATS).join(', ')} (default: from the content)`),
    new Option('--encoding <name>', 'such as windows-1252 (default: from the content)'),
    new Option('--delimiter <character>', 'between columns, or "tab" (default: from the content)'),
    new Option('--decimal <mark>', '"." or "," (default: from the content)'),
    new Option('--date-order <order>', 'dmy or mdy, for sale dates (default: from the content)'),
    new Option('--sheet <name>', "a workbook's sheet, by name or number"),
    new Option('--hidden-rows <choice>', "keep or skip a sheet's hidden rows (default: ask)"),
    new Option('--header <answer>', 'yes or no: the first row names the columns (default: from the content)'),
  ]);
}

export function withCatalogOption(command: Command): Command {
  return withImportOptions(
    command.option('--catalog <files...>', `${CATALOG_HELP} (default: the demo shop)`),
  );
}

export function withSiteOptions(command: Command): Command {
  withGroup(command, 'The shop:', [
    new Option('--name <text>', "the shop's name, on the page and the installed app"),
    new Option('--logo <file>', 'a PNG, JPEG, WebP or SVG picture, for the page and the icons'),
    new Option('--accent <colour>', 'a hex colour such as "#285943"'),
    // With both forms declared, commander leaves the value unset, and the config file can speak.
    new Option('--import', 'let visitors import catalogs (default: only with serve, and in the demo shop)'),
    new Option('--no-import', 'leave out the import page'),
    new Option('--lab', 'add the lab (default: only with serve, and in the demo shop)'),
    new Option('--no-lab', 'leave out the lab'),
  ]);
  return withGroup(command, 'Photos:', [
    new Option('--fetch-photos', 'download linked photos as thumbnails, so that they show offline'),
    new Option(
      '--photo-cache <folder>',
      'keeps thumbnails between builds (default: .winnow-photos, beside the site)',
    ),
    new Option('--photo-timeout <seconds>', 'the time allowed for one photo (default: 20)').argParser(Number),
    new Option('--photo-max-mb <size>', 'the largest photo to download (default: 20)').argParser(Number),
  ]);
}

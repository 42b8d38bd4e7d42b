import { Command } from 'commander';
import { describe, expect, test } from 'vitest';
import { withCatalogOption, withSiteOptions } from '../../src/cli/options.ts';
import { inPackage } from '../../src/cli/package/root.ts';
import { resolveSettings } from '../../src/cli/settings/resolve.ts';
import { workspace } from './helpers.ts';

const frozen = (name) => inPackage('test/fixtures/frozen', name);

function settingsFrom(...args) {
  return resolveSettings(
    withSiteOptions(withCatalogOption(new Command())).parse(args, { from: 'user' }).opts(),
  );
}

describe('the config file', () => {
  test('of version 1 is still read, with paths relative to itself', () => {
    expect(settingsFrom('--config', frozen('config-v1.json'))).toEqual({
      catalog: [frozen('exports/shoes.csv'), frozen('exports/bags.csv')],
      out: frozen('site'),
      name: 'Fenwick Lane',
      logo: frozen('logo.svg'),
      accent: '#7a2e3b',
      allowImport: false,
      allowLab: false,
      currency: 'EUR',
      shopUrl: 'https://shop.example',
      synonyms: { daps: 'sneakers' },
      columns: { Artikel: 'title' },
      format: 'table',
      encoding: 'windows-1252',
      delimiter: ';',
      decimal: ',',
      dateOrder: 'dmy',
      sheet: '2',
      fetchPhotos: true,
      photoCache: frozen('cache'),
      photoTimeout: 5,
      photoMaxMb: 2.5,
    });
  });

  test('may be in UTF-16, and in an older encoding is refused rather than misread', () => {
    const text = '{"name": "Café"}';
    const at = workspace({
      'little.json': Buffer.from(`\ufeff${text}`, 'utf16le'),
      'big.json': Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
      'latin.json': Buffer.from(text, 'latin1'),
    });
    expect(settingsFrom('--config', at('little.json')).name).toBe('Café');
    expect(settingsFrom('--config', at('big.json')).name).toBe('Café');
    expect(() => settingsFrom('--config', at('latin.json'))).toThrow(/latin.json is not UTF-8/);
  });

  test('gives way to options, which add to its columns and synonyms', () => {
    const at = workspace({ 'words.json': '{"jumper": "sweater"}' });
    const options = [
      '--name',
      'Other',
      '--lab',
      '--map',
      'price=Preis',
      '--synonyms',
      at('words.json'),
      '--catalog',
      'a',
      'b',
    ];
    expect(settingsFrom('--config', frozen('config-v1.json'), ...options)).toMatchObject({
      name: 'Other',
      allowLab: true,
      allowImport: false,
      catalog: ['a', 'b'],
      columns: { Artikel: 'title', Preis: 'price' },
      synonyms: { daps: 'sneakers', jumper: 'sweater' },
    });
  });

  test.each([
    ['{"version": 2, "future": true}', /newer Winnow/],
    ['{"version": "one"}', /"version" must be/],
    ['{"nmae": "Shop"}', /"nmae" is not a setting.*name/],
    ['{"allowLab": "no"}', /"allowLab" must be true or false/],
    ['{"synonyms": ["a", "b"]}', /"synonyms" must give each phrase its meaning/],
    ['{"columns": {"Preis": "money"}}', /"columns.Preis" must be one of/],
    ['[]', /one JSON object/],
    ['{"name": ', /not valid JSON/],
  ])('%s is refused with its cause', (text, cause) => {
    expect(() => settingsFrom('--config', workspace({ 'shop.json': text })('shop.json'))).toThrow(cause);
  });
});

describe('options', () => {
  test('turn importing and the lab off, and take a short colour', () => {
    expect(settingsFrom('--no-import', '--no-lab', '--accent', 'F80')).toEqual({
      allowImport: false,
      allowLab: false,
      accent: '#ff8800',
    });
  });

  test.each([
    [['--accent', 'red;}'], /--accent must be a hex colour/],
    [['--name', '  '], /--name cannot be empty/],
    [['--photo-timeout', 'soon'], /--photo-timeout must be a number/],
    [['--photo-max-mb', '0'], /--photo-max-mb must be above 0/],
    [['--date-order', 'ymd'], /--date-order must be one of "dmy", "mdy"/],
  ])('%j are refused by name', (args, cause) => {
    expect(() => settingsFrom(...args)).toThrow(cause);
  });
});

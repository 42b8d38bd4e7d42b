import { FORMATS, type ImportSettings } from '../../../catalog/import/options.ts';

export type SettingName = Exclude<keyof ImportSettings, 'columns' | 'published' | 'accept'>;

interface Control {
  label: string;
  /** Each value with its label. Without them, the setting is typed. */
  choices?: Record<string, string>;
  placeholder?: string;
}

export const CONTROLS: Record<SettingName, Control> = {
  currency: { label: 'Currency', placeholder: 'USD, EUR, GBP…' },
  shopUrl: { label: 'Shop address, for links', placeholder: 'https://shop.example' },
  timeZone: { label: 'Time zone, for sale dates', placeholder: 'UTC, Europe/London…' },
  header: { label: 'First row', choices: { yes: 'Names the columns', no: 'Is a product' } },
  hiddenRows: { label: 'Hidden rows', choices: { skip: 'Leave them out', keep: 'Import them' } },
  format: { label: 'Format', choices: FORMATS },
  delimiter: {
    label: 'Column separator',
    choices: { ',': 'Comma', ';': 'Semicolon', tab: 'Tab', '|': 'Bar' },
  },
  decimal: { label: 'Decimal mark', choices: { '.': 'Point: 1,234.50', ',': 'Comma: 1.234,50' } },
  dateOrder: {
    label: 'Date order',
    choices: { dmy: 'Day first: 31/12/2026', mdy: 'Month first: 12/31/2026' },
  },
  sheet: { label: 'Sheet', placeholder: 'Its name or number' },
  encoding: {
    label: 'Encoding',
    choices: {
      'utf-8': 'UTF-8',
      'utf-16le': 'UTF-16',
      'windows-1252': 'Western (Windows-1252)',
      macintosh: 'Western (Mac)',
      'windows-1250': 'Central European (Windows-1250)',
      'windows-1251': 'Cyrillic (Windows-1251)',
      'windows-1253': 'Greek (Windows-1253)',
      'windows-1254': 'Turkish (Windows-1254)',
      'windows-1255': 'Hebrew (Windows-1255)',
      'windows-1256': 'Arabic (Windows-1256)',
      'windows-874': 'Thai (Windows-874)',
      shift_jis: 'Japanese (Shift JIS)',
      gb18030: 'Simplified Chinese (GB 18030)',
      big5: 'Traditional Chinese (Big5)',
      'euc-kr': 'Korean (EUC-KR)',
    },
  },
};

export const FILE_SETTINGS: SettingName[] = [
  'format',
  'encoding',
  'delimiter',
  'decimal',
  'dateOrder',
  'header',
  'sheet',
  'hiddenRows',
];

/** The importer's words without the command-line options that they name in brackets. */
export const withoutOptions = (text: string): string => text.replace(/ \(--(?:[^()]|\([^()]*\))*\)/g, '');

import { TZDate } from '@date-fns/tz';

export type DateOrder = 'dmy' | 'mdy';

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const SPREADSHEET_EPOCH = Date.UTC(1899, 11, 30);
const CLOCK =
  /[T ,]+(\d{1,2}):(\d\d)(?::(\d\d)(?:\.\d+)?)? ?([ap]m)? ?(Z|UTC|GMT)?(?:([+-])(\d\d):?(\d\d)?)?$/i;

type Day = [year: number, month: number, day: number];

function dayOf(text: string, order: DateOrder): Day | undefined {
  const monthName = /[a-z]{3,}/i.exec(text.replace(/^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*/i, ''))?.[0];
  const parts = /^(\d{4})(\d\d)(\d\d)$/.exec(text)?.slice(1) ?? text.match(/\d+/g) ?? [];
  const [first, second, third] = parts.map(Number);
  const year = (value: number) => (value < 100 ? 2000 + value : value);
  if (monthName) {
    const month = MONTHS.indexOf(monthName.slice(0, 3).toLowerCase()) + 1;
    if (parts.length !== 2) return undefined;
    return first > 31 ? [first, month, second] : [year(second), month, first];
  }
  if (parts.length !== 3) return undefined;
  if (first > 31) return [first, second, third];
  // Nobody who writes dates with points puts the month first.
  return order === 'dmy' || text.includes('.') ? [year(third), second, first] : [year(third), first, second];
}

/** A spreadsheet's count of days, as the date and time that it stands for. */
function fromSerial(days: number): string {
  const written = new Date(SPREADSHEET_EPOCH + Math.round(days * 86_400) * 1000).toISOString();
  return written.slice(0, days % 1 ? 19 : 10);
}

export const namesZone = (text: string): boolean => /^\d{10}$|:\d\d[\d.]* ?(?:Z|UTC|GMT|[+-]\d)/i.test(text);

/** An ISO instant. A time that names no zone is in `zone`, and a day with no time is taken whole. */
export function readInstant(
  written: string,
  order: DateOrder,
  edge: 'start' | 'end',
  zone = 'UTC',
): string | undefined {
  if (written.length > 60) return undefined;
  if (/^\d{10}$/.test(written)) return new Date(Number(written) * 1000).toISOString();
  const text = /^\d{5}(?:\.\d+)?$/.test(written) ? fromSerial(Number(written)) : written;
  const clock = CLOCK.exec(text);
  const [year = 0, month = 0, day = 0] = dayOf(text.slice(0, clock?.index), order) ?? [];
  const midnight = new Date(Date.UTC(year, month - 1, day));
  if (year > 9999 || year < 1900 || midnight.getUTCMonth() !== month - 1 || midnight.getUTCDate() !== day)
    return undefined;
  const [, hour, minute, second = 0, half, utc, sign, zoneHours = 0, zoneMinutes = 0] =
    clock ?? (edge === 'end' ? ['', '23', '59', '59'] : ['', '0', '0']);
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour);
  const minutes = Number(minute) - (sign === '-' ? -1 : 1) * (Number(zoneHours) * 60 + Number(zoneMinutes));
  const parts = [year, month - 1, day, hours, minutes, Number(second)] as const;
  return new Date(
    utc || sign || zone === 'UTC' ? Date.UTC(...parts) : +new TZDate(...parts, zone),
  ).toISOString();
}

/** The one order that the date can be read in; `either` for 01/02/2026; undefined where it does not matter. */
export function orderShown(text: string): DateOrder | 'either' | undefined {
  const [dayFirst, monthFirst] = [readInstant(text, 'dmy', 'start'), readInstant(text, 'mdy', 'start')];
  if (dayFirst === monthFirst) return undefined;
  if (!dayFirst) return 'mdy';
  return monthFirst ? 'either' : 'dmy';
}

/** The two ends of `start/end`, as a Google feed gives a sale's dates, or the one date. */
export function splitPeriod(text: string): string[] {
  const ends = text.split('/');
  return (ends.length === 2 ? ends : [text]).map((end) => end.trim());
}

export type DateOrder = 'dmy' | 'mdy';

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const DAY_MS = 86_400_000;
const SPREADSHEET_EPOCH = Date.UTC(1899, 11, 30);
const CLOCK =
  /[T ,]+(\d{1,2}):(\d\d)(?::(\d\d)(?:\.\d+)?)? ?([ap]m)? ?(?:Z|UTC|GMT)?(?:([+-])(\d\d):?(\d\d)?)?$/i;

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

/** An ISO instant. A time with no zone is UTC, and a day with no time is taken whole. */
export function readInstant(text: string, order: DateOrder, edge: 'start' | 'end'): string | undefined {
  if (text.length > 60) return undefined;
  const wholeDay = edge === 'end' ? DAY_MS - 1000 : 0;
  if (/^\d{5}(?:\.\d+)?$/.test(text)) {
    const days = Number(text);
    return new Date(
      SPREADSHEET_EPOCH + Math.round(days * 86_400) * 1000 + (days % 1 ? 0 : wholeDay),
    ).toISOString();
  }
  if (/^\d{10}$/.test(text)) return new Date(Number(text) * 1000).toISOString();
  const clock = CLOCK.exec(text);
  const day = dayOf(text.slice(0, clock?.index), order);
  if (!day || day[0] > 9999 || day[0] < 1900) return undefined;
  const midnight = new Date(Date.UTC(day[0], day[1] - 1, day[2]));
  if (midnight.getUTCMonth() !== day[1] - 1 || midnight.getUTCDate() !== day[2]) return undefined;
  if (!clock) return new Date(midnight.getTime() + wholeDay).toISOString();
  const [, hour, minute, second = 0, half, sign, zoneHours = 0, zoneMinutes = 0] = clock;
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour);
  const zone = (sign === '-' ? -1 : 1) * (Number(zoneHours) * 60 + Number(zoneMinutes));
  const seconds = (hours * 60 + Number(minute) - zone) * 60 + Number(second);
  return new Date(midnight.getTime() + seconds * 1000).toISOString();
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

type Rgb = number[];

/** The least favourable background of each theme that the accent is written on, with room for its own tint. */
const HARDEST_BACKGROUND = { light: '#e6e3dc', dark: '#363a34' };
const TEXT_CONTRAST = 4.6;

function parse(hex: string): Rgb {
  return [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));
}

function format(color: Rgb): string {
  return `#${color.map((channel) => Math.round(channel).toString(16).padStart(2, '0')).join('')}`;
}

function luminance(hex: string): number {
  const [red, green, blue] = parse(hex)
    .map((channel) => channel / 255)
    .map((share) => (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** The WCAG contrast ratio of two `#rrggbb` colours. */
export function contrast(one: string, other: string): number {
  const levels = [luminance(one) + 0.05, luminance(other) + 0.05];
  return Math.max(...levels) / Math.min(...levels);
}

/** The owner's colour, darkened or lightened only as far as it takes to read as text in that theme. */
export function readableAccent(accent: string, theme: 'light' | 'dark'): string {
  const limit = theme === 'light' ? 0 : 255;
  for (let percent = 0; ; percent += 2) {
    const shade = format(parse(accent).map((channel) => channel + ((limit - channel) * percent) / 100));
    if (contrast(shade, HARDEST_BACKGROUND[theme]) >= TEXT_CONTRAST) return shade;
  }
}

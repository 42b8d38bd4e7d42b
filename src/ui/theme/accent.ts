import { readableAccent } from '../../widget/accent.ts';

export function applyAccent(accent: string | null): void {
  if (!accent || !/^#[\da-f]{6}$/i.test(accent)) return;
  for (const theme of ['light', 'dark'] as const) {
    document.documentElement.style.setProperty(`--accent-${theme}`, readableAccent(accent, theme));
  }
}

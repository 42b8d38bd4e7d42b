export const NO_CHROMIUM =
  'No Chromium was found, so the browser tests were skipped. Install Chromium or Chrome, run ' +
  '"npx playwright install chromium", or set WINNOW_CHROMIUM to the path of one.';
export const NO_FIREFOX =
  'No Firefox was found, so its smoke test was skipped. Install Firefox, or set WINNOW_FIREFOX to the path of one.';

export function isCi(env = process.env): boolean {
  return !['', '0', 'false'].includes(env.CI ?? '');
}

import { accessSync, constants, statSync } from 'node:fs';
import path from 'node:path';
import { chromium } from '@playwright/test';

const CHROMIUM_NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
const CHROMIUM_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];
const FIREFOX_PLACES = [
  '/Applications/Firefox.app/Contents/MacOS/firefox',
  'C:\\Program Files\\Mozilla Firefox\\firefox.exe',
];

function isProgram(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}

function find(
  env: NodeJS.ProcessEnv,
  setting: string,
  names: string[],
  places: string[],
): string | undefined {
  const chosen = env[setting];
  if (chosen && !isProgram(chosen))
    throw new Error(`${setting} is set to "${chosen}", which is not a program.`);
  const folders = (env.PATH ?? '').split(path.delimiter).filter(Boolean);
  const onPath = names.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  return chosen || [...onPath, ...places].find(isProgram);
}

export function findChromium(env = process.env, places = [chromium.executablePath(), ...CHROMIUM_PLACES]) {
  return find(env, 'WINNOW_CHROMIUM', CHROMIUM_NAMES, places);
}

/** Chromium without its windows, which starts a page in two thirds of the time. None is used beside a Chromium that was named. */
export function findHeadlessShell(env = process.env) {
  return env.WINNOW_CHROMIUM
    ? undefined
    : find(env, 'WINNOW_CHROMIUM', ['chromium-headless-shell', 'chrome-headless-shell'], []);
}

export function findFirefox(env = process.env) {
  return find(env, 'WINNOW_FIREFOX', ['firefox-esr', 'firefox'], FIREFOX_PLACES);
}

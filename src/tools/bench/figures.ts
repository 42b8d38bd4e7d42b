import { formatBytes } from '../../common/format.ts';

const UNITS = {
  time: (ms: number) => (ms >= 2000 ? `${(ms / 1000).toFixed(1)} s` : `${ms.toFixed(ms >= 100 ? 0 : 1)} ms`),
  size: formatBytes,
  share: (share: number) => share.toFixed(3),
  count: (count: number) => count.toLocaleString('en-US'),
};

/** All that is measured, in the order that it is printed. */
export const FIGURES = {
  build: ['Build', UNITS.time],
  download: ['Download, gzipped', UNITS.size],
  coldStart: ['Cold start to first answer', UNITS.time],
  warmStart: ['Warm start to first answer', UNITS.time],
  slowStart: ['On a phone’s network: cold start to first answer', UNITS.time],
  firstAnswerBytes: ['  bytes before that answer', UNITS.size],
  offlineBytes: ['  bytes until ready offline', UNITS.size],
  updateShare: ['Share of the catalog in an update', UNITS.share],
  memory: ['Memory over an idle page', UNITS.size],
  residentMemory: ['  as resident in its process', UNITS.size],
  searchP50: ['Searches: turn p50', UNITS.time],
  searchP95: ['Searches: turn p95', UNITS.time],
  lastTurnP50: ['Searches: last turn (all messages) p50', UNITS.time],
  searchHits: ['Searches: hit@10', UNITS.share],
  judged: ['Judged searches: nDCG@10', UNITS.share],
  sessionP50: ["Contest's shopper: turn p50", UNITS.time],
  sessionP95: ["Contest's shopper: turn p95", UNITS.time],
  sessionHits: ["Contest's shopper: hit@10 at the last turn", UNITS.share],
  earlyMemory: ['Memory after 250 turns', UNITS.size],
  lateMemory: ['Memory after 1,000 turns', UNITS.size],
  earlyTurn: ['Turns 3 to 5 of a conversation, p50', UNITS.time],
  lateTurn: ['The same messages as turns 198 to 200, p50', UNITS.time],
  pageColdStart: ['Built site: cold start to first answer', UNITS.time],
  pageWarmStart: ['Built site: warm start to first answer', UNITS.time],
  pageMemory: ['Built site: resident memory over an idle page', UNITS.size],
  firstScreenScript: ['Built site: first-screen JavaScript, gzipped', UNITS.size],
  longTasks: ['Built site: tasks over 50 ms while shopping', UNITS.count],
  longestTask: ['Built site: the longest of those', UNITS.time],
  devtoolsSessions: ['Devtools: sessions', UNITS.count],
  devtoolsTime: ['Devtools: time for those sessions', UNITS.time],
  devtoolsScore: ['Devtools: score', UNITS.share],
} as const;

export type Figure = keyof typeof FIGURES;
export type Figures = Partial<Record<Figure, number>>;

export function formatFigure(figure: Figure, value: number | undefined): string {
  return value === undefined ? '' : FIGURES[figure][1](value);
}

import type { App } from './app.ts';
import type { EvaluateOptions } from './bridge/console-evaluation.ts';
import { ScriptedSessions } from './bridge/scripted-sessions.ts';

const HELP = `window.winnow: every call returns a promise, and none touches the shopper's own conversation.

  await winnow.ready          The catalog is open and the agent can answer.
  await winnow.offlineReady   All that is needed to reload and shop without a network is stored.
  await winnow.photosReady    The site's own photos are stored too, as far as the budget allows.

  await winnow.reset('s', {})                                  Starts a session, with a profile.
  await winnow.respond('s', 'black boots, no leather', 1, 10)  The reply to a message (turn 1, top 10).
  await winnow.state('s')                                      Category, constraints, price and ranking.
  await winnow.traces('s')                                     How each turn came to its answer.
  await winnow.forget('s')                                     Frees the session.

  await winnow.evaluate()                                   Scores 200 sessions drawn from the catalog.
  await winnow.evaluate({ preset: 'starter', count: 50, seed: 7 })
  await winnow.evaluate({ sessions })                       An array, a File or JSON Lines text.
  await winnow.evaluate({ preset: 'all' })                  Every preset side by side.
  await winnow.evaluate({ shopper: 'all' })                 The harsher shoppers too.
  await winnow.evaluate({ ablate: true })                   Each stage switched in turn; or disable, enable: [names].
  await winnow.evaluate({ trace: sampleId })                Replays one session of the last run.
  await winnow.evaluate({ agent: { reset, respond } })      Scores your own agent.
  await winnow.evaluate({ signal: controller.signal })      Stops when the AbortController does.

  await winnow.help()   This text.`;

function createDevtools(app: App) {
  const { engine, offline } = app;
  const sessions = new ScriptedSessions(engine);
  return {
    // Getters, so that each answers for the present: a start can be retried, and storage can be cleared.
    get ready() {
      return engine.ready();
    },
    get offlineReady() {
      return offline.ready();
    },
    get photosReady() {
      return offline.photosReady();
    },
    reset: sessions.reset.bind(sessions),
    respond: sessions.respond.bind(sessions),
    state: sessions.state.bind(sessions),
    traces: sessions.traces.bind(sessions),
    forget: sessions.forget.bind(sessions),
    async evaluate(options?: EvaluateOptions) {
      return (await import('./bridge/console-evaluation.ts')).evaluateInConsole(app, options);
    },
    async help() {
      console.info(HELP);
      return HELP;
    },
  };
}

declare global {
  interface Window {
    winnow: ReturnType<typeof createDevtools>;
  }
}

export function installDevtools(app: App): void {
  window.winnow = createDevtools(app);
}

import { EMBED_PARAMETER, type FromFrame, type ToFrame } from '../../widget/protocol.ts';

/** The page that shows this one in its widget. */
export interface Embedding {
  tell(message: FromFrame): void;
  /** Returns a function that stops listening. */
  listen(listener: (message: ToFrame) => void): () => void;
}

/** Null where the shop stands alone. */
export function findEmbedding(): Embedding | null {
  const owner = new URLSearchParams(location.search).get(EMBED_PARAMETER);
  if (owner === null || parent === window) return null;
  // A page opened from a file has no origin to name.
  const target = owner === 'null' ? '*' : owner;
  return {
    tell: (message) => parent.postMessage(message, target),
    listen(listener) {
      const receive = ({ source, origin, data }: MessageEvent<ToFrame>) => {
        if (source === parent && origin === owner && data?.type === 'open') listener(data);
      };
      addEventListener('message', receive);
      return () => removeEventListener('message', receive);
    },
  };
}

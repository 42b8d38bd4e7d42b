/** A reply's closing question, apart from the news before it. Either may be empty. */
export function splitReply(reply: string): { news: string; question: string } {
  if (!reply.endsWith('?')) return { news: reply, question: '' };
  const lastBreak = [...reply.matchAll(/[.!]”? (?=\p{Lu})/gu)].at(-1);
  const at = lastBreak ? lastBreak.index + lastBreak[0].length : 0;
  return { news: reply.slice(0, at), question: reply.slice(at) };
}

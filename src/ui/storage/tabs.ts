import { scoped } from './scope.ts';

/** What one tab tells the shop's others: that something stored has changed. */
export type News = 'memory' | 'erased' | 'library' | 'site';

const channel = new BroadcastChannel(scoped('tabs'));

export function tellOtherTabs(news: News): void {
  channel.postMessage(news);
}

export function onNews(news: News, listener: () => void): void {
  channel.addEventListener('message', ({ data }) => data === news && listener());
}

import type { SourceFile } from '../import/source.ts';
import { decodeText } from './containers/decode.ts';
import { gunzip, isGzip } from './containers/gzip.ts';
import { readJsonLines } from './containers/json.ts';
import { peekBytes } from './containers/streams.ts';
import { readContest } from './contest.ts';
import type { Job } from './job.ts';

export async function readFile(file: SourceFile, job: Job): Promise<void> {
  const { head, all } = await peekBytes(file.stream(), 2);
  job.report.format = 'contest';
  await readContest(readJsonLines(decodeText(isGzip(head) ? gunzip(all, file.size) : all, job), job), job);
}

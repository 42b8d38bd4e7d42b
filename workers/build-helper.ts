import { perform, type Task } from '../catalog/build/helper.ts';

self.onmessage = ({ data }: MessageEvent<Task>) => self.postMessage(perform(data));

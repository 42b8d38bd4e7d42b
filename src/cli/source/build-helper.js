// A thread does not inherit the loader that runs the sources. The bundle has `helper-thread.ts` under this file's name.
import { register } from 'tsx/esm/api';

register();
await import('./helper-thread.ts');

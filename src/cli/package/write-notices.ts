import { writeFileAtomically } from '../files.ts';
import { composeNotices } from './notices.ts';
import { inPackage, NOTICES_FILE } from './root.ts';

writeFileAtomically(inPackage(NOTICES_FILE), composeNotices());

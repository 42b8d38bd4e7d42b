import { writeFileAtomically } from '../../cli/files.ts';
import { composeNotices } from './notices.ts';
import { inPackage, NOTICES_FILE } from '../../cli/package/root.ts';

writeFileAtomically(inPackage(NOTICES_FILE), composeNotices());

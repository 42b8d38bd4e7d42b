import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';

/** SHA-256, in hex. Web Crypto's cannot be called from inside a read, and pages on plain http have none. */
export const digestOf = (bytes: Uint8Array): string => bytesToHex(sha256(bytes));

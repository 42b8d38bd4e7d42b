/** Stored in each catalog file, which is indexed again when this differs. */
export const ANALYSER_VERSION = 2;

import { fileURLToPath } from 'node:url';

/** Published scenario files, which are not ours to ship. Tests that read them skip without it. */
export const PUBLISHED = fileURLToPath(new URL('../../../../shared/memoir44', import.meta.url));

export { createEnv, type Env, type EnvSettings } from './env.js';
export type { Layout, LayoutAxis, LayoutPart } from './layout.js';

/** Changes whenever the meaning of an action index or of an observation does. */
export const ENV_VERSION = 1;

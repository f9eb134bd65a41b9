/** Environment variables, the only source of secrets. */
export type Env = Record<string, string | undefined>;

/**
 * A process's environment variables. Only a host reads the real ones, and it passes them to the code that needs them.
 */
export type Environment = Readonly<Record<string, string | undefined>>;

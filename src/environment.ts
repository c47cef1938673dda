/** A process's variables. Only a host reads the real ones, and hands them on. */
export type Environment = Readonly<Record<string, string | undefined>>;

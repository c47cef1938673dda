import { messageOf } from "../problem.js";
import { clip } from "../text/clip.js";
import { maskSecrets } from "../text/secrets.js";

/** The part of pino's logger that the service uses. */
export interface Log {
  child(fields: object): Log;
  debug(fields: object, message: string): void;
  info(fields: object, message: string): void;
  warn(fields: object, message: string): void;
  error(fields: object, message: string): void;
}

/**
 * Returns all that may be logged of an error. The error object itself may hold a request with its token, or a payload
 * with its text.
 */
export function reasonOf(error: unknown): string {
  return clip(maskSecrets(messageOf(error)), 1000);
}

import { ProblemError } from "../problem.js";

/** The token may not make this write: a fork's or Dependabot's run, or a missing permission. */
export class ReadOnlyError extends ProblemError {}

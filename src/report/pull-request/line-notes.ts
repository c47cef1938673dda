// The two ways in which a finding is shown on a line of the diff: a comment in the review, and a note on the check.

export interface InlineComment {
  path: string;
  /** On the new side of the diff; the last line of a range. */
  line: number;
  startLine?: number;
  body: string;
}

export interface Annotation {
  path: string;
  line: number;
  endLine: number;
  level: "notice" | "warning" | "failure";
  title: string;
  message: string;
}

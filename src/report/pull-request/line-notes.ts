// A finding is shown on a line of the diff in two ways: as a comment in the review, and as an annotation on the check.

export interface InlineComment {
  path: string;
  /** The line's number on the new side of the diff. For a range, this is its last line. */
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

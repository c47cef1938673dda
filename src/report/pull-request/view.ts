import type { Gate, GateFacts } from "../../gate/gate.js";

/** Everything that the text on a pull request is made from. */
export interface PullView {
  facts: GateFacts;
  gate: Gate;
  repositoryUrl: string;
  /** What the gate has posted besides the summary, which links to a finding's text there instead of repeating it. */
  posts?: readonly { url: string; body: string }[];
}

export type RepositoryView = Pick<PullView, "repositoryUrl">;

export function fileUrl({ repositoryUrl }: RepositoryView, commit: string, path: string, line?: number): string {
  const address = `${repositoryUrl}/blob/${commit}/${path.split("/").map(encodeURIComponent).join("/")}`;
  // A rendered Markdown file has no line anchors, so a link to a line asks for the plain view.
  return line === undefined ? address : `${address}?plain=1#L${line}`;
}

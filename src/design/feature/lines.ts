// A round counts lines in a feature's joined text, while people and records count them in each file. This file converts
// between the two as a round starts and as it ends. For a single document nothing changes.
import type { DesignReview } from "../../findings/design-review.js";
import type { Finding, LineLocation } from "../../findings/finding.js";
import type { DocumentRequest } from "../request.js";
import { type DesignFile, featureLayoutOf, filesOf } from "./files.js";

type Move = (location: LineLocation) => LineLocation;

function moved(finding: Finding, move: Move): Finding {
  return { ...finding, locations: finding.locations.map((place) => ("path" in place ? move(place) : place)) };
}

function withMoved<Review extends Pick<DesignReview, "findings" | "overruled">>(review: Review, move: Move): Review {
  return {
    ...review,
    findings: review.findings.map((finding) => moved(finding, move)),
    overruled: review.overruled?.map((each) => ({ ...each, finding: moved(each.finding, move) })),
  };
}

/** The folder may have had another path in an earlier round, so a file is also recognised by the end of its path. */
function intoText(path: string, text: string): Move {
  const files = filesOf(path, text).sort((a, b) => b.name.length - a.name.length);
  return ({ path: from, line, endLine }) => {
    const file = files.find((each) => each.path === from) ?? files.find(({ name }) => from.endsWith(`/${name}`));
    if (!file) return { path, line: 1 };
    return { path, line: line + file.offset, ...(endLine !== undefined && { endLine: endLine + file.offset }) };
  };
}

function intoFile(files: readonly [DesignFile, ...DesignFile[]]): Move {
  return ({ line, endLine = line }) => {
    const { path, text, offset } = files.findLast((file) => file.offset <= line) ?? files[0];
    const within = (at: number): number => Math.max(1, Math.min(at - offset, text.split("\n").length - 1));
    return { path, line: within(line), ...(within(endLine) > within(line) && { endLine: within(endLine) }) };
  };
}

/** Gives the findings that a round starts from their lines in the joined text. */
export function withJoinedLines(request: DocumentRequest, measured: Finding[]): [DocumentRequest, Finding[]] {
  const { path, text, earlier, dismissed } = request;
  if (!featureLayoutOf(text)) return [request, measured];
  const move = intoText(path, text);
  const joined = {
    ...request,
    earlier: earlier && { ...earlier, review: withMoved(earlier.review, intoText(path, earlier.text ?? text)) },
    dismissed: dismissed?.map((finding) => moved(finding, move)),
  };
  return [joined, measured.map((finding) => moved(finding, move))];
}

/** Puts each finding of a round on its own file and line. */
export function withFileLines<Review extends Pick<DesignReview, "findings" | "overruled">>(
  { path, text }: DocumentRequest,
  review: Review,
): Review {
  return featureLayoutOf(text) ? withMoved(review, intoFile(filesOf(path, text))) : review;
}

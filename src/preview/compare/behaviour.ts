// Compares how the two builds answered the same action.

import { clip } from "../../text/clip.js";
import type { Part, Reading } from "../page/screen/reading.js";
import type { Attempt } from "../page/seal.js";
import { type Alignment, align, appearedIn } from "./align.js";
import { nameOf } from "./differences.js";
import type { View } from "./view.js";

type Acted = View & Required<Pick<View, "last">>;

const ATTEMPTS: Record<Attempt["kind"], string> = {
  navigation: "goes to another page",
  route: "goes to another page",
  window: "opens a window",
  request: "sends a request",
  dialog: "shows a message",
};

export function hasActed(view: View): view is Acted {
  return view.last !== undefined;
}

export function controlOf({ last }: Acted): Part | undefined {
  return last.prior.parts.find(({ at }) => at.element === last.control);
}

/** A link to the page itself does nothing that a person needs, and a request to another site is usually analytics. */
function matters({ kind, target }: Attempt, from: string): boolean {
  if (kind === "request") return new URL(target).origin === new URL(from).origin;
  return kind === "dialog" || target.replace(/#$/, "") !== from;
}

/** Says how a control that worked on the baseline fails on the preview, or returns undefined if it still works. */
export function deadControl(preview: Acted, baseline: Acted): string | undefined {
  const [now, old] = [preview.last, baseline.last];
  const [control, oldControl] = [controlOf(preview), controlOf(baseline)];
  const attempt = old.answer.attempts.find((each) => matters(each, old.prior.url));
  const tries = now.answer.attempts.some((each) => each.kind === "request" || matters(each, now.prior.url));
  if (!control || !oldControl || control.offer?.chosen || now.answer.showed || now.answer.refusedByBrowser || tries)
    return undefined;
  // The browser hands these addresses to another program, which the page cannot see.
  if (/^(mailto|tel|sms):/.test(control.href ?? "")) return undefined;
  // What an empty form does is a matter of its error messages, and its button may wait until the form is filled in.
  if (now.sentEmpty) return undefined;
  // A control that was turned into plain text was retired, and misleads no one.
  if (
    !control.offer &&
    control.tag !== oldControl.tag &&
    now.prior.looks[control.look] !== old.prior.looks[oldControl.look]
  )
    return undefined;
  const shown = [...appearedIn(baseline.reading, old.prior)].filter(({ text }) => text);
  const present = new Set(preview.reading.parts.map(({ text }) => text));
  // The preview may show from the start what the baseline shows on request.
  if (!attempt && shown.length > 0 && shown.every(({ text }) => present.has(text))) return undefined;
  // The baseline refused the sample values, so nothing shows that its button works.
  if (oldControl.offer?.action === "send" && shown.some(({ isError }) => isError)) return undefined;
  // A filter that only ticks itself may be waiting for a new button, and a disabled button for a new field.
  const { oldOf } = align(old.prior, now.prior);
  const hasNewControl = now.prior.parts.some((part) => part.kind === "control" && !oldOf.has(part));
  if (hasNewControl && control.offer?.disabled) return undefined;
  if (now.answer.stirred) {
    // A short message may have moved onto the control itself.
    const isInput = /^(input|select)$/.test(control.tag) || /^(tab|checkbox|radio|switch)$/.test(control.role);
    if (hasNewControl || !(isInput || shown.length >= 3) || !(old.answer.showed || attempt)) return undefined;
  }
  const [first] = shown;
  const did =
    (attempt && ATTEMPTS[attempt.kind]) ||
    (first && `shows "${clip(first.text, 48)}"`) ||
    ((old.answer.showed || old.answer.stirred) && "changes the page");
  const does = control.offer?.disabled ? "is disabled" : "does nothing";
  return did ? `The ${nameOf(control)} ${does}. On the baseline it ${did}.` : undefined;
}

const isField = ({ tag, role }: Part): boolean =>
  /^(input|select|textarea)$/.test(tag) || /^(checkbox|combobox|radio)$/.test(role);

/** Returns the field that a message is about, which is the only field in the smallest box that holds the message and any. */
function fieldOf(message: Part, { parts }: Reading): Part | undefined {
  const holds = (box: Part, part: Part | undefined): boolean =>
    !!part && (part === box || holds(box, parts[part.parent]));
  for (let box = parts[message.parent]; box; box = parts[box.parent]) {
    const outer = box;
    const fields = parts.filter((part) => isField(part) && holds(outer, part));
    if (fields.length > 0)
      return fields.length === 1
        ? fields[0]
        : fields.findLast((field) => parts.indexOf(field) < parts.indexOf(message));
  }
  return undefined;
}

/** Lists the error messages that an empty form shows on the baseline and not on the preview. */
export function lostErrors(preview: Acted, baseline: Acted, { newOf }: Alignment): { at: Part; detail: string }[] {
  const control = controlOf(preview);
  if (!control || !preview.last.sentEmpty || preview.last.answer.refusedByBrowser || control.offer?.disabled) return [];
  if (preview.last.answer.attempts.some(({ kind }) => kind === "dialog")) return [];
  const appeared = [...appearedIn(preview.reading, preview.last.prior)].filter(({ kind }) => kind === "text");
  const olds = [...appearedIn(baseline.reading, baseline.last.prior)].filter(({ isError }) => isError);
  const kept = new Set(olds.map((old) => newOf.get(old)));
  const errors = appeared.filter(
    (part) => part.isError || (kept.has(part) && olds.some(({ text }) => text === part.text)),
  );
  const before = align(baseline.last.prior, preview.last.prior);
  /** A field whose label or rules were edited may have been made optional. */
  const isUntouched = (old: Part): boolean => {
    const was = baseline.last.prior.parts.find(
      (part) => isField(part) && part.text === old.text && part.anchor === old.anchor,
    );
    const now = was && before.newOf.get(was);
    return !!now && now.text === was.text && now.markup === was.markup;
  };
  const explained = new Set(errors.map((error) => fieldOf(error, preview.reading)));
  const hasSummary = explained.has(undefined) && errors.some((error) => !kept.has(error));
  const lost = olds.flatMap((old) => {
    const field = fieldOf(old, baseline.reading);
    const now = field && newOf.get(field);
    const isLost = field
      ? isUntouched(field) &&
        !hasSummary &&
        (errors.length === 0 || (errors.length < olds.length && !!now && !explained.has(now)))
      : errors.length === 0;
    return isLost
      ? {
          at: now ?? control,
          detail: `Sent empty, the form does not show "${clip(old.text, 80)}", as it does on the baseline.`,
        }
      : [];
  });
  const { showed, stirred, attempts } = preview.last.answer;
  const isMute = baseline.last.answer.refusedByBrowser && !showed && !stirred && attempts.length === 0;
  return isMute
    ? [
        {
          at: control,
          detail: "Sent empty, the form shows nothing. On the baseline the browser names the field that is missing.",
        },
      ]
    : lost;
}

// Takes navigations on focus from the shared Tab walk, and finds those on input by changing each field and changing it
// back.

import type { Dom, PageNode } from "../../../page/dom.js";
import { textOf } from "../../../page/element-text.js";
import { templateKey } from "../../../page/identity.js";
import { act, effectOf, isSamePage } from "../../../page/interaction/effects.js";
import { isReachable } from "../../../page/interaction/input.js";
import { walkOf } from "../../../page/interaction/tab-walk.js";
import type { Attempt } from "../../../page/seal.js";
import { labelsOf, referencedElements, rootOf } from "../../../page/tree.js";
import { listensTo } from "../../../page/watch.js";
import type { Hit } from "../../probe.js";

export type ContextFault = "on-focus" | "on-input";
type Field = HTMLInputElement | HTMLSelectElement;

const MOST_FIELDS = 40;
/** Matches wording that tells a person that changing the field will take them elsewhere. */
const WARNING =
  /\b(will|automatically|immediately)\b.{0,60}\b(take|go|open|load|reload|refresh|redirect|navigate|submit|taken|sent|move)|\b(takes you|opens|loads|reloads|refreshes|redirects|navigates|submits)\b/i;

/** Describes the first attempt that would have left the page, or returns undefined if none would have. */
function describeNavigation(attempts: Attempt[], from: string): string | undefined {
  for (const { kind, target } of attempts) {
    const where = target.replace(location.origin, "").slice(0, 120);
    if (kind === "window") return `opens a new window${where && ` at ${where}`}`;
    if (kind === "navigation" || (kind === "route" && !isSamePage(target, from))) return `goes to ${where}`;
  }
  return undefined;
}

/** Whether a short text in, around or just before the field warns of what changing it does. */
function isAnnounced(field: Field): boolean {
  const described = referencedElements(field, "aria-describedby");
  const group = field.closest("fieldset, form") ?? field.parentElement;
  const before = [field, field.labels?.[0], group].map((each) => each?.previousElementSibling);
  const near = [...labelsOf(field), ...described, ...before, group].map((each) => (each ? textOf(each) : ""));
  return [...near, field.ariaLabel ?? ""].some((text) => text.length < 400 && WARNING.test(text));
}

/** Sets a field's value as a person would. React sees a change only if the prototype's setter made it. */
function setValue(field: Field, value: string): void {
  Reflect.set(Object.getPrototypeOf(field), "value", value, field);
  for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true, composed: true }));
}

/**
 * Returns one function that changes the field and one that changes it back, or undefined if the field is not worth
 * trying.
 */
function changeOf(field: Field): [() => void, () => void] | undefined {
  const { value } = field;
  if (field instanceof HTMLSelectElement) {
    const other = [...field.options].find((option) => !option.selected && !option.disabled && option.value);
    return other && !field.multiple ? [() => setValue(field, other.value), () => setValue(field, value)] : undefined;
  }
  const toggle = (): void => field.click();
  if (field.type === "checkbox") return [toggle, toggle];
  if (field.type === "radio" && !field.checked) {
    const radios = rootOf(field).querySelectorAll<HTMLInputElement>("input[type=radio]:checked");
    const chosen = [...radios].find((radio) => radio.name === field.name);
    return [toggle, () => (chosen ? chosen.click() : Reflect.set(field, "checked", false))];
  }
  const scripted = ["input", "change"].some((type) => listensTo(field, type));
  if (!scripted || field.readOnly || !/^(text|search|tel|number)$/.test(field.type)) return undefined;
  return [
    () => setValue(field, "1".repeat(Math.min(20, Math.max(field.maxLength, 0) || 4))),
    () => setValue(field, value),
  ];
}

/** Chooses the fields to try: every select, and one input of each kind. */
function fieldsOf(dom: Dom): PageNode[] {
  const seen = new Map<string, number>();
  const fields = dom.withTag("select", "input").filter(({ element, shared }) => {
    if (shared || !isReachable(element) || !changeOf(element as Field)) return false;
    if (element.localName === "select") return true;
    const kind = templateKey(element) + element.getAttribute("name")?.replace(/\d+/g, "");
    seen.set(kind, (seen.get(kind) ?? 0) + 1);
    return seen.get(kind) === 1;
  });
  return dom.sample(fields, MOST_FIELDS, "fields");
}

export async function findContextChanges(dom: Dom): Promise<{ hits: Hit<ContextFault>[]; changed: boolean }> {
  const url = location.href;
  const walk = await walkOf(dom);
  const hits: Hit<ContextFault>[] = walk.stops.flatMap(({ element, attempts }) => {
    const move = describeNavigation(attempts, walk.url);
    return move ? { fault: "on-focus" as const, at: dom.place(element), detail: `Focus alone ${move}.` } : [];
  });
  for (const node of fieldsOf(dom)) {
    const field = node.element as Field;
    const [change, undo] = (field.isConnected && changeOf(field)) || [];
    if (!change || !undo) continue;
    const from = location.href;
    const { attempts } = await effectOf(dom, () => act(change));
    const move = describeNavigation(attempts, from);
    if (move && !isAnnounced(field)) {
      hits.push({ fault: "on-input", at: dom.place(node), detail: `Changing its value ${move}, with no warning.` });
    }
    await act(undo);
  }
  return { hits, changed: location.href !== url };
}

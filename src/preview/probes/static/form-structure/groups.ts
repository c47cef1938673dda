import { grouped } from "../../../grouped.js";
import type { Dom, PageNode } from "../../../page/dom.js";
import { closest, isControl } from "../../../page/roles.js";
import { descendants } from "../../../page/text-layout.js";
import { ariaName, quoted } from "../../../page/words.js";
import type { Hit } from "../../probe.js";
import type { Field } from "../fields.js";
import type { Kind } from "./faults.js";

// Finds faults in how fields are grouped. A screen reader says a group's name before each field, so without a named
// group a person hears the answers and never the question.

type Found = Hit<Kind, PageNode>;

function isChoice({ control }: Field): boolean {
  return control.type === "radio" || control.type === "checkbox";
}

function isGroup(node: PageNode): boolean {
  return node.tag === "fieldset" || /^(radio)?group$/.test(node.role);
}

function groupName(group: PageNode): string {
  const legend = group.children.find((child) => child.tag === "legend");
  return (
    ariaName(group) ||
    legend?.content ||
    legend?.element.querySelector("img")?.alt ||
    (group.element.getAttribute("title") ?? "")
  );
}

/**
 * Groups checkboxes that have names of their own. They belong together if three or more follow one question with no
 * other field between them.
 */
function answersToQuestions(dom: Dom, boxes: Field[]): Field[][] {
  if (boxes.length < 3) return [];
  const byNode = new Map(boxes.map((box) => [box.node, box]));
  const runs: Field[][] = [];
  let run: Field[] | undefined;
  for (const node of dom.nodes) {
    const box = byNode.get(node);
    if (box) run?.push(box);
    else if (node.visible && /[?:]$/.test(node.ownText) && !closest(node, (up) => up.tag === "label")) {
      run = [];
      runs.push(run);
    } else if (node.role === "heading" || (isControl(node) && node.role !== "link")) run = undefined;
  }
  return runs.filter((answers) => answers.length >= 3);
}

/** Finds radio buttons or checkboxes that belong together and are in no group. The first of each set is reported. */
function ungrouped(dom: Dom, fields: Field[]): Found[] {
  // In a table, the headers say what each choice is about. A choice that is not rendered is never read out.
  const loose = fields.filter(
    (field) =>
      isChoice(field) &&
      field.control.checkVisibility() &&
      !closest(field.node, (up) => isGroup(up) || /^(tr|menu)$/.test(up.role || up.tag)),
  );
  const byName = grouped(loose, ({ control }) => control.form ?? control.getRootNode()).flatMap((inForm) =>
    grouped(inForm, ({ control }) => control.name || control),
  );
  const lone = byName.filter((choices) => choices.length === 1 && choices[0].node.role === "checkbox").flat();
  return [...byName.filter((choices) => choices.length > 1), ...answersToQuestions(dom, lone)].flatMap(
    ([first, ...rest]) => {
      if (!first) return [];
      const what = first.control.type === "radio" ? "radio buttons" : "checkboxes";
      return {
        fault: "ungrouped",
        at: first.node,
        detail: `${rest.length + 1} ${what}, starting here, are in no group.`,
      };
    },
  );
}

function namelessGroups(dom: Dom): Found[] {
  return dom.visible
    .filter(
      (node) => node.role === "radiogroup" || (node.tag === "fieldset" && !/^(none|presentation)$/.test(node.role)),
    )
    .filter((group) => !groupName(group))
    .flatMap((group) => {
      const own = descendants(group).filter(
        (node) => isControl(node) && !/^(button|link|option)$/.test(node.role) && closest(node, isGroup) === group,
      );
      const hasLegend = group.children.some((child) => child.tag === "legend");
      // A fieldset around one field, or around other fieldsets, is there for its border or to disable them.
      if (
        own.length < (hasLegend ? 1 : 2) &&
        !(group.text && !group.element.querySelector("input,select,textarea,button,slot"))
      )
        return [];
      const detail = hasLegend ? "Its legend is empty." : "It has no legend or other name.";
      return { fault: "noLegend", at: group, detail };
    });
}

/** Finds fields that repeat a label within one group, form, row or section. The first of them is not reported. */
function ambiguous(dom: Dom, fields: Field[]): Found[] {
  const headings = new Map<PageNode, PageNode | undefined>();
  let heading: PageNode | undefined;
  for (const node of dom.visible) {
    if (node.role === "heading") heading = node;
    else if (isControl(node)) headings.set(node, heading);
  }
  const scopeOf = ({ node }: Field): unknown =>
    closest(node, (up) => isGroup(up) || /^(form|tr|row|listitem|dialog|region|search)$/.test(up.role || up.tag)) ??
    headings.get(node);
  const named = fields.filter(
    (field) => field.name && !isChoice(field) && !field.control.hasAttribute("aria-describedby"),
  );
  return grouped(named, (field) => field.name.toLowerCase())
    .filter((namesakes) => namesakes.length > 1)
    .flatMap((namesakes) => grouped(namesakes, scopeOf))
    .flatMap(([, ...repeats]) =>
      repeats.map(({ node, name }): Found => {
        return {
          fault: "ambiguous",
          at: node,
          detail: `${repeats.length + 1} fields in one group are labelled ${quoted(name)}.`,
        };
      }),
    );
}

export function groupFaults(dom: Dom, fields: Field[]): Found[] {
  return [...ungrouped(dom, fields), ...namelessGroups(dom), ...ambiguous(dom, fields)];
}

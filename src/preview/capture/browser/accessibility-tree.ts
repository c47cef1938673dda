import { withTimeout } from "./deadline.js";
import type { Tab } from "./tab.js";

/** A screen reader does not announce these roles, so their children take their place in the list. */
const UNSPOKEN = /^(generic|none|InlineTextBox|LineBreak|ListMarker|LabelText|LayoutTable\w*|strong|emphasis)$/;
const STATES = /^(level|checked|pressed|expanded|selected|disabled|required|invalid|modal)$/;

/** The tree that Chromium gives to screen readers, as an indented list. */
export async function accessibilityTree(tab: Tab): Promise<string> {
  const { nodes } = await withTimeout(tab.stepMs, tab.cdp.send("Accessibility.getFullAXTree"));
  const byId = new Map(nodes.map((node) => [node.nodeId, node]));
  const lines: string[] = [];
  const write = (node: (typeof nodes)[number] | undefined, indent: string, parentName: string): void => {
    if (!node) return;
    const [role, name] = [String(node.role?.value ?? "none"), String(node.name?.value ?? "").trim()];
    const repeats = role === "StaticText" && parentName.includes(name);
    const spoken = !node.ignored && !UNSPOKEN.test(role) && !repeats;
    if (spoken) {
      const states = (node.properties ?? [])
        .filter(({ name, value }) => STATES.test(name) && (name === "expanded" || String(value.value) !== "false"))
        .map(({ name, value }) => ` [${name}=${value.value}]`);
      lines.push(
        `${indent}- ${role === "StaticText" ? "text" : role}${name && ` ${JSON.stringify(name)}`}${states.join("")}`,
      );
    }
    for (const id of node.childIds ?? [])
      write(byId.get(id), spoken ? `${indent}  ` : indent, spoken ? name : parentName);
  };
  write(nodes[0], "", "");
  return lines.join("\n");
}

// Takes secrets off the screen before it is read or photographed, since a page may show what was typed into it.

import type { CDPSession } from "playwright-core";
import { MASK } from "../../credentials.js";
import { withTimeout } from "./deadline.js";

interface Screened {
  access: { secrets?: RegExp };
  cdp: CDPSession;
  guard: { mainFrame: string };
  stepMs: number;
}

/** This runs in the page and is sent there as text, so it can use nothing outside itself. */
function concealInPage(source: string, mask: string): void {
  const secret = new RegExp(source, "gi");
  const roots: (Document | ShadowRoot)[] = [document];
  for (const root of roots) {
    for (const element of root.querySelectorAll<HTMLElement>(":not(script, style)")) {
      if (element.shadowRoot) roots.push(element.shadowRoot);
      if (element.localName === "iframe") {
        const inner = (element as HTMLIFrameElement).contentDocument;
        // Another origin's frame cannot be searched, so it is greyed out.
        if (inner) roots.push(inner);
        else element.style.setProperty("filter", "contrast(0)", "important");
      }
      for (const name of ["title", "alt", "placeholder", "aria-label"]) {
        const text = element.getAttribute(name) ?? "";
        if (text.search(secret) >= 0) element.setAttribute(name, text.replace(secret, mask));
      }
      // What a field holds is still to be sent, so it is drawn as dots and not replaced.
      if (element.isContentEditable || element.matches("input, textarea")) {
        const value = String(Reflect.get(element, "value") ?? element.textContent);
        if (value.search(secret) >= 0) element.style.setProperty("-webkit-text-security", "disc", "important");
        continue;
      }
      for (const node of [...element.childNodes, ...(element.shadowRoot?.childNodes ?? [])]) {
        const text = node.nodeType === Node.TEXT_NODE ? (node.nodeValue ?? "") : "";
        if (text.search(secret) >= 0) node.nodeValue = text.replace(secret, mask);
      }
    }
  }
}

/** The search runs in a world of its own, where the page's scripts cannot see what it looks for. */
export async function conceal({ access, cdp, guard, stepMs }: Screened): Promise<void> {
  if (!access.secrets) return;
  const expression = `(${concealInPage})(...${JSON.stringify([access.secrets.source, MASK])})`;
  const world = cdp.send("Page.createIsolatedWorld", { frameId: guard.mainFrame, worldName: "design-gate" });
  const { exceptionDetails } = await withTimeout(
    stepMs,
    world.then(({ executionContextId: contextId }) => cdp.send("Runtime.evaluate", { expression, contextId })),
  );
  if (exceptionDetails) throw new Error("The page could not be searched for secrets.");
}

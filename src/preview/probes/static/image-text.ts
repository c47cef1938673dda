import type { PageNode } from "../../page/dom.js";
import { ariaName, bareWords, isHiddenFromReaders, mayBeEnglish, quoted } from "../../page/words.js";
import type { PageProbe } from "../probe.js";

// The `image-text` rule finds alt text that says nothing about its picture: a file name or a placeholder. axe checks
// only that alt text is present.

const FILE_NAME = /^(\S+ ){0,4}\S+\.(png|jpe?g|gif|svg|webp|avif|bmp|tiff?|ico|heic)(\?\S*)?$/i;
const CAMERA_NAME = /^(img|dsc[nf]?|pxl|dcim|screen ?shot)[-_ ]?\d{3}[\d_ .:at-]*$/i;
/** Matches what a template or a script leaves behind, in any language. */
const LEFTOVER = /^(undefined|null|\[object Object\]|\{\{.*\}\}|\$\{.*\}|[.…_*-]+)$/;
const PLACEHOLDER =
  /^((an?|the|my) )?(image|img|picture|pic|photo(graph)?|graphic|icon|logo|banner|thumbnail|spacer|blank|untitled|placeholder( image)?|alt( text)?|(image )?description|image (alt|here)|(insert |add )?alt text (goes )?here|todo|tbd|lorem ipsum.*)( ?\d+)?$/;

function altOf(node: PageNode): string {
  const isPicture = node.role === "img" || node.element.matches("input[type=image]");
  return isPicture ? ariaName(node) || (node.element.getAttribute("alt")?.trim() ?? "") : "";
}

function isFileName(alt: string, { element }: PageNode): boolean {
  const stem = /([^/]+)\.\w+(\?.*)?$/.exec(element.getAttribute("src")?.slice(-200) ?? "")?.[1];
  // Alt text that equals the file's stem counts only if it looks like a slug, since "acme" is fine for acme.svg.
  return FILE_NAME.test(alt) || CAMERA_NAME.test(alt) || (alt === stem && /_|-.*-|^[a-z]+-[a-z]+-?\d+$/.test(alt));
}

export const imageText: PageProbe<"fileName" | "placeholder"> = {
  rule: "image-text",
  owner: "a11y",
  viewports: "once",
  faults: {
    fileName: {
      severity: "high",
      title: "Alt text is a file name",
      why: "A screen reader spells out the name, and the listener learns nothing of the picture.",
      fix: 'Say what the picture shows or does, or use alt="" if it is decoration.',
      wcag: "1.1.1",
    },
    placeholder: {
      severity: "medium",
      title: "Alt text is a placeholder",
      why: "It tells a listener that there is a picture, and not what is in it.",
      fix: 'Say what the picture shows or does, or use alt="" if it is decoration.',
      wcag: "1.1.1",
    },
  },
  find(dom) {
    // Invisible pictures count too, because a spacer or a picture that failed to load has no size and is still read
    // out.
    const pictures = dom.nodes.filter((node) => node.role === "img" || node.tag === "input");
    return pictures.flatMap((node) => {
      const alt = altOf(node).slice(0, 300);
      if (!alt) return [];
      const isPlaceholder = LEFTOVER.test(alt) || (PLACEHOLDER.test(bareWords(alt)) && mayBeEnglish(node));
      const fault = isFileName(alt, node) ? "fileName" : isPlaceholder ? "placeholder" : undefined;
      if (!fault || isHiddenFromReaders(node) || !node.element.checkVisibility({ visibilityProperty: true })) return [];
      return { fault, at: node, detail: `Its alt text is ${quoted(alt)}.` };
    });
  },
};

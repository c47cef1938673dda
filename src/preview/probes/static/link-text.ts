import { grouped } from "../../grouped.js";
import type { Dom, PageNode } from "../../page/dom.js";
import { closest } from "../../page/roles.js";
import { descendants, generatedStyles, sentenceAround } from "../../page/text-layout.js";
import { ariaName, bareWords, isHiddenFromReaders, mayBeEnglish, quoted, referencedText } from "../../page/words.js";
import type { Hit, PageProbe } from "../probe.js";

// The `link-text` rule finds links whose text does not tell people where they lead or what they do. Screen readers list
// links without the text around them. The lists of words are English, so those checks skip other languages.

const MOST_LINKS = 2000;
/** These texts are vague wherever they stand. */
const MEANINGLESS =
  /^((please )?(click|tap|press|go|see) (here|this( link)?)( (for|to) (more( info(rmation)?| details)?|details|(learn|read|find out) more))?|here|click|click me|link|this( link| page)?)$/;
/** These texts are acceptable when the link's paragraph, list item or row explains them. */
const NEEDS_CONTEXT = /^((read|see) more|more( info(rmation)?| details)?|details|read on|continue reading)$/;
/** These texts need context too, unless the link is drawn as a button. */
const GENERIC = /^(learn|find out|view) more$/;
const FILE = /\.(pdf|docx?|xlsx?|pptx?|od[tsp]|rtf|csv|epub|zip|gz|dmg|exe|msi|mp[34]|wav|ogg|mov|avi|wmv)$/i;
const SAYS_FILE = /download|\b(file|word|excel|powerpoint|spreadsheet|audio|video|listen|watch)\b|\d ?[kmg]i?b\b/i;
const SAYS_WINDOW = /\b(new|another|separate) (browser )?(tab|window)|external|opens in|[↗⧉]/i;

type Kind = "vague" | "punctuation" | "ambiguous" | "newWindow" | "file" | "repeated";
interface Link {
  node: PageNode;
  anchor: HTMLAnchorElement;
  name: string;
  words: string;
  /** The link's address, normalised for comparison. It is undefined when only a script gives the link a meaning. */
  destination: string | undefined;
  /** The nearest heading before the link. */
  heading: PageNode | undefined;
}

function linksOf(dom: Dom): Link[] {
  const links: Link[] = [];
  let heading: PageNode | undefined;
  for (const node of dom.visible) {
    const anchor = node.element;
    if (node.role === "heading") heading = node;
    if (node.role !== "link" || !(anchor instanceof HTMLAnchorElement) || isHiddenFromReaders(node)) continue;
    const pictured = descendants(node).map(
      ({ element }) => element.getAttribute("alt") ?? element.getAttribute("aria-label"),
    );
    const name = ariaName(node) || [node.content, ...pictured].filter(Boolean).join(" ");
    const scripted = /^(#!?$|$|javascript:)/i.test(anchor.getAttribute("href")?.trim() ?? "");
    const page = anchor.host + anchor.pathname.replace(/(\/index)?\.html?$|\/$/, "");
    const query = anchor.search.replace(/[?&](utm_\w+|ref|source|from)=[^&]*/g, "");
    links.push({
      node,
      anchor,
      name,
      words: bareWords(name),
      destination: scripted ? undefined : page + query + anchor.hash,
      heading,
    });
  }
  return dom.sample(links, MOST_LINKS, "links");
}

/** Returns what a screen reader says after the link's name: its title and the text of `aria-describedby`. */
function description({ node, anchor }: Link): string {
  const title = anchor.title === node.content ? "" : anchor.title;
  return `${title} ${referencedText(node, "aria-describedby")}`.trim();
}

/** The paragraph, list item or row that a screen reader can read out with the link, if it says more than the link. */
function contextOf({ node }: Link): PageNode | undefined {
  const holds = (up: PageNode): boolean => /^(p|li|tr|dd)$/.test(up.tag) || /^(listitem|row)$/.test(up.role);
  return closest(node.parent, (up) => holds(up) && up.content !== node.content) ?? sentenceAround(node);
}

/**
 * Whether a word such as "Link" or "Details" is the name of what the link leads to. It is if the address ends in that
 * word and no other link has it, or if the link has its place in an alphabetical index.
 */
function isProperName({ node, words, destination }: Link, links: Link[]): boolean {
  if (!/^(link|details)$/.test(words) || !destination) return false;
  if (links.some((other) => other.words === words && other.destination !== destination)) return false;
  if (bareWords(destination).split(" ").at(-1) === words) return true;
  const list = closest(node, (up) => up.role === "list");
  const names = list?.children.map(({ content }) => bareWords(content)) ?? [];
  return names.length >= 4 && names.includes(words) && names.join() === names.toSorted().join();
}

/** Finds a link whose text is vague or only punctuation. A link with a description passes. */
function wordingFault(link: Link, links: Link[]): [Kind, string] | undefined {
  const { node, anchor, name, words } = link;
  if (!name || description(link)) return undefined;
  if (!words) {
    const isPermalink = /^[#¶§↩]/.test(name) && anchor.hash !== "";
    const isPicture = /\p{Extended_Pictographic}|\p{Co}/u.test(name);
    const isCode = node.style.fontFamily.includes("monospace");
    // A name that only alt text gives is for `image-text` to report.
    const isAltText = !node.content && !ariaName(node);
    return isPermalink || isPicture || isAltText || isCode
      ? undefined
      : ["punctuation", `Its whole text is ${quoted(name)}.`];
  }
  const opensMenu = anchor.matches("[aria-haspopup],[aria-expanded]") || !link.destination;
  // A lone "Learn more" button takes its sense from the headline above it.
  const needsContext = NEEDS_CONTEXT.test(words) || (GENERIC.test(words) && node.style.paddingLeft === "0px");
  const vague = MEANINGLESS.test(words) || (needsContext && !opensMenu && !node.chrome && !contextOf(link));
  return vague && mayBeEnglish(node) && !isProperName(link, links)
    ? ["vague", `Its whole text is ${quoted(name)}.`]
    : undefined;
}

/** Finds a link that opens a file or a new window, when neither its words, its context nor an icon says so. */
function missingWarning(link: Link, deep = false): [Kind, string] | undefined {
  const { node, anchor, name } = link;
  if (!link.destination || !node.text || !anchor.protocol.startsWith("http")) return undefined;
  const type = FILE.exec(anchor.pathname)?.[1]?.toLowerCase();
  // People are used to other sites opening in a new tab, so only a deep review asks for a warning there.
  const surprises = anchor.target === "_blank" && (deep || anchor.host === location.host);
  if ((!type && !surprises) || !mayBeEnglish(node)) return undefined;
  const said = `${name} ${node.content} ${description(link)} ${(sentenceAround(node) ?? contextOf(link))?.content ?? ""}`;
  if (type ? said.toLowerCase().includes(type) || SAYS_FILE.test(said) : SAYS_WINDOW.test(said)) return undefined;
  const hasIcon =
    descendants(node).some((inner) => inner.visible && !inner.text) || node.style.backgroundImage.includes("url(");
  if (hasIcon || generatedStyles(node).length > 0) return undefined;
  return type
    ? ["file", `${quoted(name)} leads to a .${type} file.`]
    : ["newWindow", `${quoted(name)} opens a new window.`];
}

/** Symbols tell C from C++ and `get` from `get()`. Arrows and the marks of a sentence around the name tell nothing. */
function spokenName({ name }: Link): string {
  return name.toLowerCase().replace(/^[\s«‹←-⇿]+|[\s.,:;!…>»›←-⇿]+$/g, "");
}

/** Finds links that have the same text and the same context, but different destinations. */
function ambiguous(links: Link[]): Hit<Kind, PageNode>[] {
  const scopeOf = (link: Link): unknown => {
    const { node, words, heading } = link;
    if (node.chrome) return closest(node, (up) => up.role === "list") ?? node.parent;
    const context = contextOf(link) ?? closest(node, (up) => /^(article|group|region|tabpanel)$/.test(up.role));
    return context ?? (GENERIC.test(words) ? undefined : heading);
  };
  const named = links.filter((link) => link.destination && /\p{L}/u.test(link.words) && !description(link));
  return grouped(named, spokenName)
    .filter((namesakes) => namesakes.length > 1)
    .flatMap((namesakes) => grouped(namesakes, scopeOf))
    .flatMap((group) => {
      const places = new Set(group.map((link) => link.destination)).size;
      // A table of contents repeats the page's own headings, which may well have the same text.
      const isContents = group.every(({ node, anchor }) => node.chrome && anchor.hash);
      // An entry of an index links to a term and to its section, which may have one name.
      const pages = new Set(group.map(({ destination }) => destination?.replace(/#.*/, "")));
      const isEntry =
        pages.size === 1 && group.every((link) => link.anchor.hash && contextOf(link)?.tag.match(/^(tr|li|dd)$/));
      if (places < 2 || isContents || isEntry) return [];
      return group.map(({ node, name }) => ({
        fault: "ambiguous",
        at: node,
        detail: `${quoted(name)} leads to ${places} different places.`,
      }));
    });
}

/** Finds a link that leads where its neighbour does, such as a picture and its caption linked separately. */
function repeated(links: Link[]): Hit<Kind, PageNode>[] {
  return links.flatMap((link, i) => {
    const before = links[i - 1];
    if (!before || !link.destination || before.destination !== link.destination) return [];
    const adjacent = before.anchor.nextElementSibling === link.anchor && !link.node.parent?.ownText;
    const sameThing = !before.node.text || !link.node.text || before.words === link.words;
    if (
      !adjacent ||
      !sameThing ||
      !before.name ||
      !link.name ||
      Math.min(before.anchor.tabIndex, link.anchor.tabIndex) < 0
    )
      return [];
    return {
      fault: "repeated",
      at: link.node,
      detail: `${quoted(link.name)} leads where the link just before it does.`,
    };
  });
}

export const linkText: PageProbe<Kind> = {
  rule: "link-text",
  owner: "ia",
  viewports: "once",
  faults: {
    vague: {
      severity: "medium",
      title: "Link text does not say where the link goes",
      why: "People scan links, and screen readers list them, without the words around them.",
      fix: "Name the destination in the link's own text.",
      wcag: "2.4.4",
    },
    punctuation: {
      severity: "medium",
      title: "A link has only punctuation for text",
      why: "A screen reader says the symbol's name or nothing, and it cannot be chosen by voice.",
      fix: "Give the link words, in its text or in aria-label.",
      wcag: "2.4.4",
    },
    ambiguous: {
      severity: "medium",
      title: "Links with the same text go to different places",
      why: "In a list of the page's links, nothing tells them apart.",
      fix: "Add what differs to each link's text, hidden visually if need be.",
      wcag: "2.4.4",
      sameAsAxe: ["identical-links-same-purpose"],
    },
    newWindow: {
      severity: "medium",
      minor: true,
      title: "A link opens a new window with no warning",
      why: "Back stops working, and people who cannot see the new tab do not know why.",
      fix: 'Remove target="_blank", or add "(opens in a new tab)" to the link.',
      wcag: "3.2.5",
    },
    file: {
      severity: "medium",
      title: "A link leads to a file with no warning",
      why: "People expect a page, and get a download or another program.",
      fix: 'Put the type and size in the link, such as "(PDF, 2 MB)".',
      wcag: "2.4.4",
    },
    repeated: {
      severity: "medium",
      title: "Two links in a row go to the same place",
      why: "Keyboard and screen reader users stop twice for one destination.",
      fix: "Put the picture and the text in one link.",
      wcag: "2.4.4",
    },
  },
  find(dom) {
    const links = linksOf(dom);
    const single = links.flatMap((link) =>
      [wordingFault(link, links), missingWarning(link, dom.deep)].flatMap((found) =>
        found ? { fault: found[0], at: link.node, detail: found[1] } : [],
      ),
    );
    const vague = new Set(single.filter((hit) => hit.fault === "vague").map((hit) => hit.at));
    return [...single, ...ambiguous(links.filter((link) => !vague.has(link.node))), ...repeated(links)];
  },
};

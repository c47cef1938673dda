import { grouped } from "../../grouped.js";
import type { Place } from "../../page/dom.js";
import { digest } from "../../page/identity.js";
import { quoted } from "../../page/words.js";
import type { SiteProbe } from "../probe.js";

// The `page-title` rule finds titles that do not identify their page: a template's placeholder, or one title shared by
// pages that differ in both path and content.

/** Matches the titles that editors and project templates start with. */
const PLACEHOLDER =
  /^(untitled( document| page)?( ?\d+)?|document|(page |no |insert )?title( here)?|new (page|document)( \d+)?|undefined|null|react app|vite app|vite \+ \w+( \+ ts)?|create next app|[\w-]+\.(html?|php|aspx?))$/i;

interface Titled {
  title: string;
  /** A digest of the page's own text, which is equal for two addresses of one page. */
  content: string;
  at: Place;
}

export const pageTitle: SiteProbe<"shared" | "placeholder", Titled> = {
  rule: "page-title",
  owner: "ia",
  viewports: "once",
  faults: {
    shared: {
      severity: "medium",
      title: "Different pages have the same title",
      why: "Tabs, history and search results look alike, and a screen reader announces no change of page.",
      fix: "Start each page's <title> with what that page is.",
      wcag: "2.4.2",
    },
    placeholder: {
      severity: "medium",
      title: "The page's title is a placeholder",
      why: "The title is what a tab, a bookmark and a screen reader say first.",
      fix: "Put the page's subject and the site's name in <title>.",
      wcag: "2.4.2",
    },
  },
  collect: (dom) => ({
    title: document.title,
    content: digest(dom.visible.map((node) => (node.chrome ? "" : node.ownText)).join("")),
    at: { ...dom.place(document.documentElement), selector: "title", box: { x: 0, y: 0, width: 0, height: 0 } },
  }),
  async conclude(pages) {
    // axe reports a missing title, so this rule does not.
    const titled = pages.filter(({ data }) => data.title);
    return grouped(titled, ({ data }) => data.title).flatMap((namesakes) => {
      const { title } = namesakes[0].data;
      const paths = namesakes.map(({ url }) => url.replace(/\?[^#]*/, "").replace(/\/(index\.html?)?$/, ""));
      const count = Math.min(new Set(paths).size, new Set(namesakes.map(({ data }) => data.content)).size);
      const fault = PLACEHOLDER.test(title) ? "placeholder" : count > 1 ? "shared" : undefined;
      const detail = fault === "shared" ? `${count} pages are titled ${quoted(title)}.` : `It is ${quoted(title)}.`;
      return fault
        ? namesakes.map(({ route, viewport, data }) => ({ fault, route, viewport, at: data.at, detail }))
        : [];
    });
  },
};

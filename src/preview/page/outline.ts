import { collapseSpace } from "./element-text.js";

/** A quick look at a loaded page: enough to tell whether it is the site at all, and where it leads. */
export interface Outline {
  url: string;
  title: string;
  heading: string;
  /** The start of the visible text. */
  text: string;
  /** True if something other than text is drawn, such as an image, a control, a frame or a web component. */
  hasObjects: boolean;
  hasPassword: boolean;
  /** True if the development server of Vite or webpack is showing a build error. */
  hasErrorOverlay: boolean;
  links: { url: string; text: string; inNavigation: boolean; download: boolean }[];
  /** The addresses of the page's scripts and style sheets. */
  assets: string[];
}

/** Returns every element under the root, whether it is rendered or not, including those in open shadow roots. */
function allElements(root: ParentNode): Element[] {
  return [...root.querySelectorAll("*")].flatMap((element) =>
    element.shadowRoot ? [element, ...allElements(element.shadowRoot)] : element,
  );
}

export function outline(): Outline {
  const elements = allElements(document);
  const shown = (selector: string): Element | undefined =>
    elements.find((element) => element.matches(selector) && element.checkVisibility());
  return {
    url: location.href,
    title: collapseSpace(document.title).slice(0, 200),
    heading: collapseSpace(shown("h1,h2")?.textContent).slice(0, 200),
    // biome-ignore lint/performance/useDomNodeTextContent: only the text that is drawn counts
    text: collapseSpace(document.body?.innerText.slice(0, 4000)),
    hasObjects:
      Boolean(shown("img,svg,canvas,video,iframe,object,embed,input,button,select,textarea,a[href]")) ||
      elements.some((element) => element.shadowRoot?.textContent?.trim() && element.checkVisibility()),
    hasPassword: Boolean(shown('input[type="password"]')),
    hasErrorOverlay: document.querySelector("vite-error-overlay,#webpack-dev-server-client-overlay") !== null,
    links: elements
      .filter((element) => element instanceof HTMLAnchorElement)
      .slice(0, 2000)
      .map((link) => ({
        url: link.href,
        text: collapseSpace(link.textContent).slice(0, 80),
        inNavigation: link.closest('nav,header,aside,[role="navigation"],.navbar,.sidebar') !== null,
        // Rails and Turbo send a link that has a method attribute as a request that changes data.
        download: link.hasAttribute("download") || link.matches("[data-method],[data-turbo-method]"),
      })),
    assets: [...document.querySelectorAll('script[src],link[rel="stylesheet"]')].map((element) =>
      String(Reflect.get(element, "src") ?? Reflect.get(element, "href")),
    ),
  };
}

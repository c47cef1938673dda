"use strict";
(() => {
  var __defProp = Object.defineProperty;
  var __export = (target, all) => {
    for (var name in all)
      __defProp(target, name, { get: all[name], enumerable: true });
  };

  // src/preview/page/screen/seeded-random.ts
  var { random } = Math;
  var state;
  Math.random = () => {
    state ??= Reflect.get(window, "designGateSeed");
    if (state === void 0) return random();
    state = state + 2654435769 | 0;
    const mixed = Math.imul(state ^ state >>> 16, 2246822507);
    const again = Math.imul(mixed ^ mixed >>> 13, 3266489909);
    return ((again ^ again >>> 16) >>> 0) / 2 ** 32;
  };

  // src/preview/page/browser/built-ins.ts
  var { defineProperty, getOwnPropertyDescriptor, deleteProperty, ownKeys } = Reflect;
  var { keys } = Object;
  var { stringify } = JSON;
  var TYPES = [Array, Object, String, Number, Boolean, Function, Map, Set];
  var PROTOTYPES = TYPES.map((type) => type.prototype);
  var METHODS = [...TYPES, ...PROTOTYPES, JSON, Math].flatMap(
    (owner) => ownKeys(owner).map((name) => ({ owner, name, was: getOwnPropertyDescriptor(owner, name) })).filter(({ was }) => typeof was?.value === "function")
  );
  function put(changes, owner, name, to) {
    changes[changes.length] = { owner, name, was: getOwnPropertyDescriptor(owner, name) };
    if (to) defineProperty(owner, name, to);
    else deleteProperty(owner, name);
  }
  function undo(changes) {
    for (const { owner, name, was } of changes) put([], owner, name, was);
  }
  var shared = { calls: 0, changes: [] };
  async function withBuiltInMethods(work) {
    if (shared.calls++ === 0) {
      for (const { owner, name, was } of METHODS)
        if (Reflect.get(owner, name) !== was?.value) put(shared.changes, owner, name, was);
      for (const owner of PROTOTYPES)
        for (const name of keys(owner)) put(shared.changes, owner, name, { enumerable: false });
    }
    try {
      return await work();
    } finally {
      if (--shared.calls === 0) undo(shared.changes.splice(0));
    }
  }
  async function withBuiltInClasses(work) {
    const changes = [];
    for (const [name, value] of Object.entries(Reflect.get(window, "designGateGlobals")))
      if (/^([A-Z]|getComputedStyle$)/.test(name) && !Object.is(Reflect.get(window, name), value))
        put(changes, window, name, { value });
    try {
      return await work();
    } finally {
      undo(changes);
    }
  }
  function toJson(value) {
    const changes = [];
    for (const owner of PROTOTYPES) if ("toJSON" in owner) put(changes, owner, "toJSON", void 0);
    try {
      return stringify(value);
    } finally {
      undo(changes);
    }
  }

  // src/findings/box.ts
  function intersection(a, b) {
    const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
    const width = Math.min(a.x + a.width, b.x + b.width) - x;
    const height = Math.min(a.y + a.height, b.y + b.height) - y;
    return width > 0 && height > 0 ? { x, y, width, height } : void 0;
  }
  function union(a, b) {
    const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
    const [right, bottom] = [Math.max(a.x + a.width, b.x + b.width), Math.max(a.y + a.height, b.y + b.height)];
    return { x, y, width: right - x, height: bottom - y };
  }
  function rounded({ x, y, width, height }) {
    return { x: Math.round(x), y: Math.round(y), width: Math.round(width), height: Math.round(height) };
  }

  // src/memoize.ts
  function memoize(compute) {
    const known = /* @__PURE__ */ new Map();
    return (key) => {
      if (!known.has(key)) known.set(key, compute(key));
      return known.get(key);
    };
  }

  // src/preview/page/element-text.ts
  function collapseSpace(text) {
    return (text ?? "").replace(/\s+/g, " ").trim();
  }
  function textOf(element) {
    return collapseSpace(`${element.shadowRoot?.lastElementChild?.textContent ?? ""} ${element.textContent}`);
  }
  function controlWords(element) {
    const named = ["aria-label", "title", "alt", "value"].map((name) => element.getAttribute(name) ?? "");
    return [textOf(element).slice(0, 80), ...named].join(" ").trim();
  }
  function shortName(element) {
    const [name] = [element.getAttribute("aria-label"), textOf(element), element.getAttribute("name")].filter(Boolean);
    return name ? `"${name.slice(0, 40)}"` : `<${element.localName}>`;
  }

  // src/preview/page/tree.ts
  function parentOf(element) {
    const parent = element.assignedSlot ?? element.parentNode;
    if (parent instanceof ShadowRoot) return parent.host;
    return parent instanceof Element ? parent : void 0;
  }
  function selfAndAncestors(element) {
    const line = [];
    for (let up = element; up; up = parentOf(up)) line.push(up);
    return line;
  }
  function isInside(element, outer) {
    return selfAndAncestors(element).includes(outer);
  }
  function elementsIn(root, found = []) {
    found.push(root);
    const assigned = root instanceof HTMLSlotElement ? root.assignedElements() : [];
    for (const child of assigned) elementsIn(child, found);
    if (assigned.length > 0) return found;
    for (let child = (root.shadowRoot ?? root).firstElementChild; child; child = child.nextElementSibling) {
      elementsIn(child, found);
    }
    return found;
  }
  function focused() {
    let element = document.activeElement;
    while (element?.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
    return element && element !== document.body ? element : void 0;
  }
  function renderedChildren(element) {
    const assigned = element instanceof HTMLSlotElement ? element.assignedNodes() : [];
    return assigned.length > 0 ? assigned : (element.shadowRoot ?? element).childNodes;
  }
  function rootOf(element) {
    return element.getRootNode();
  }
  function referencedElements(element, attribute) {
    const ids = element.getAttribute(attribute)?.split(/\s+/) ?? [];
    return ids.map((id) => rootOf(element).getElementById(id));
  }
  function labelsOf(element) {
    return [...Reflect.get(element, "labels") ?? []];
  }
  function mutatedElement({ target }) {
    if (target instanceof ShadowRoot) return target.host;
    return target instanceof Element ? target : target.parentElement;
  }

  // src/preview/page/roles.ts
  var BY_TAG = {
    article: "article",
    aside: "complementary",
    button: "button",
    dialog: "dialog",
    form: "form",
    img: "img",
    li: "listitem",
    main: "main",
    nav: "navigation",
    ol: "list",
    select: "combobox",
    summary: "button",
    table: "table",
    textarea: "textbox",
    ul: "list"
  };
  var BY_INPUT_TYPE = {
    button: "button",
    checkbox: "checkbox",
    file: "button",
    hidden: "",
    image: "button",
    number: "spinbutton",
    radio: "radio",
    range: "slider",
    reset: "button",
    search: "searchbox",
    submit: "button"
  };
  var CONTROL = /^(button|link|checkbox|radio|switch|tab|menuitem\w*|option|combobox|textbox|searchbox|slider|spinbutton)$/;
  function roleOf(element, tag) {
    const explicit = element.getAttribute("role")?.trim().split(/\s+/)[0];
    if (explicit) return explicit;
    if (element instanceof HTMLInputElement) return BY_INPUT_TYPE[element.type] ?? "textbox";
    if (tag === "a") return element.hasAttribute("href") ? "link" : "";
    if (/^h[1-6]$/.test(tag)) return "heading";
    if (tag !== "header" && tag !== "footer") return BY_TAG[tag] ?? "";
    if (element.closest("article,aside,main,nav,section")) return "";
    return tag === "header" ? "banner" : "contentinfo";
  }
  function isControl(node) {
    return CONTROL.test(node.role);
  }
  function closest(node, test) {
    let current = node;
    while (current && !test(current)) current = current.parent;
    return current;
  }
  function nameOf(node) {
    const { element } = node;
    const candidates = [
      () => referencedElements(element, "aria-labelledby").map((label) => label?.textContent ?? "").join(" "),
      () => element.getAttribute("aria-label"),
      () => labelsOf(element).map((label) => label.textContent).join(" "),
      () => element.getAttribute("alt"),
      () => element instanceof HTMLInputElement && node.role === "button" ? element.value : node.text,
      () => element.querySelector("img[alt]")?.getAttribute("alt"),
      () => element.getAttribute("title") ?? element.getAttribute("placeholder")
    ];
    for (const candidate of candidates) {
      const name = collapseSpace(candidate());
      if (name) return name;
    }
    return "";
  }

  // src/preview/page/identity.ts
  var PHRASE = /^(h[1-6]|p|label|legend|caption|th|td|dt|dd|span|a|em|strong|b|i|small)$/;
  var ICON_CLASS = /^(fa|bi|ti|mdi|icon|lucide)-[a-z-]+$/;
  var VOLATILE = /\d{4}-\d\d-\d\d\S*|\d{1,2}:\d\d(:\d\d)?|\d+\/\d+\/\d+|\d+ \w+ ago|\b(?=[a-f]*\d)[\da-f]{7,}\b|\b(19|20)\d\d\b/g;
  function digest(text) {
    let [a, b] = [2166136261, 2654435769];
    for (let i = 0; i < text.length; i++) {
      a = Math.imul(a ^ text.charCodeAt(i), 16777619);
      b = Math.imul(b ^ text.charCodeAt(i), 2246822507) ^ b >>> 13;
    }
    return ((a >>> 0) * 2097152 + (b >>> 11)).toString(36);
  }
  function maskVolatile(text) {
    return text.replace(VOLATILE, "#");
  }
  function stableAddress(address, root) {
    if (!address) return "";
    if (address.startsWith("data:")) return address.slice(0, 200);
    const path = address.replace(location.origin, "").replace(/\?.*/, "");
    return (path.startsWith(root) ? path.slice(root.length) : path.replace(/^\//, "")).replace(/[.-](?=[\w-]*[\dA-Z])[\w-]{8,}(\.\w+)$/, "$1").replace(/#.*[\d:].*|^blob:.*/, "#");
  }
  function imageKey(node, root, depth = 0) {
    const { element } = node;
    const own = stableAddress(element.getAttribute("src"), root) || element.getAttribute("d")?.slice(0, 40) || node.tag === "use" && element.getAttribute("href") || [...element.classList].filter((name) => ICON_CLASS.test(name)).join();
    const first = node.children[0];
    return own || (first && depth < 3 ? imageKey(first, root, depth + 1) : "");
  }
  function describeElement(node, root) {
    const { element } = node;
    const isLeaf = isControl(node) || PHRASE.test(node.tag) || node.children.length === 0;
    const text = isLeaf ? node.content : node.ownText;
    const attributes = ["type", "name", "placeholder", "alt", "aria-label"].map((name) => element.getAttribute(name));
    const look = (isLeaf || node.tag === "svg") && !text ? imageKey(node, root) : "";
    return maskVolatile(
      [node.tag, text, look, stableAddress(element.getAttribute("href"), root), ...attributes].join("|")
    );
  }
  function identities(nodes, root) {
    const surroundings2 = memoize((node) => {
      const { parent } = node;
      if (!parent) return "";
      return parent.content === node.content ? surroundings2(parent) : maskVolatile(parent.content).slice(0, 40);
    });
    const seen = /* @__PURE__ */ new Map();
    return new Map(
      nodes.map((node) => {
        const name = `${digest(describeElement(node, root))}.${digest(node.content.slice(0, 20).replace(/\d/g, "") + surroundings2(node)).slice(-4)}`;
        seen.set(name, (seen.get(name) ?? 0) + 1);
        return [node, `${name}.${seen.get(name)}`];
      })
    );
  }
  function templateKey(element) {
    const own = ["id", "type", "role", "style"].map((name) => element.getAttribute(name)?.replace(/\d+/g, ""));
    const line = selfAndAncestors(element).slice(0, 3);
    return [own, element.getAttributeNames(), line.map((up) => up.localName + up.getAttribute("class"))].join();
  }

  // src/preview/page/grid.ts
  var CELL = 96;
  var MOST_CELLS_ACROSS = 40;
  var MOST_IN_A_CELL = 64;
  function cellsOf({ x, y, width, height }, margin) {
    const span = (start, length) => {
      const first = Math.floor((start - margin) / CELL);
      const count = Math.floor((start + length + margin) / CELL) - first + 1;
      return Array.from({ length: Math.min(count, MOST_CELLS_ACROSS) }, (_, i) => first + i);
    };
    const rows = span(y, height);
    return span(x, width).flatMap((column) => rows.map((row) => `${column} ${row}`));
  }
  function gridOf(items) {
    const cells = /* @__PURE__ */ new Map();
    for (const item of items) {
      for (const key of cellsOf(item.box, 0)) {
        const cell = cells.get(key) ?? [];
        if (cell.length < MOST_IN_A_CELL) cell.push(item);
        cells.set(key, cell);
      }
    }
    return (box, margin) => cellsOf(box, margin).flatMap((key) => cells.get(key) ?? []);
  }
  function overlapOf(a, b) {
    return {
      width: Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x),
      height: Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y)
    };
  }

  // src/preview/page/visibility.ts
  function isPainted(element) {
    return element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
  }
  function screenRect() {
    return new DOMRect(0, 0, innerWidth, innerHeight);
  }
  function pageLeftEdge() {
    return document.dir === "rtl" ? innerWidth - document.documentElement.scrollWidth : 0;
  }
  function centreOf(element) {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  }
  function topmostAt(x, y) {
    let element = document.elementFromPoint(x, y);
    while (element?.shadowRoot) {
      const inner = element.shadowRoot.elementFromPoint(x, y);
      if (!inner || inner === element) break;
      element = inner;
    }
    return element ?? void 0;
  }
  function intersects(a, b) {
    const { width, height } = overlapOf(a, b);
    return width > 1 && height > 1;
  }
  var CLIPPED_AWAY = /^rect\((\dpx,? ?){4}\)|inset\((50|100)%\)/;
  function canBeSeen(element) {
    if (!isPainted(element)) return false;
    let rect = element.getBoundingClientRect();
    if (rect.width <= 1 || rect.height <= 1) return false;
    let escapes = false;
    for (const up of selfAndAncestors(element).slice(0, -2)) {
      const { position, overflow, clip, clipPath } = getComputedStyle(up);
      if (CLIPPED_AWAY.test(clip + clipPath)) return false;
      if (position !== "static") escapes = false;
      if (up !== element && overflow !== "visible" && !escapes) {
        const frame = up.getBoundingClientRect();
        if (/auto|scroll/.test(overflow)) rect = frame;
        if (!intersects(rect, frame)) return false;
      }
      if (position === "fixed") return intersects(rect, screenRect());
      if (position === "absolute") escapes = true;
    }
    const { scrollWidth, scrollHeight } = document.documentElement;
    const height = Math.max(scrollHeight, document.body.scrollHeight);
    return intersects(rect, new DOMRect(pageLeftEdge() - scrollX, -scrollY, scrollWidth, height));
  }

  // src/preview/page/read-nodes.ts
  var TEXT_LENGTH = 160;
  var UNRENDERED = /* @__PURE__ */ new Set(["head", "script", "style", "template", "noscript", "link", "meta"]);
  var CHROME_ROLE = /^(navigation|banner|contentinfo|complementary)$/;
  var CHROME_CLASS = /(^|\s)(sidebar|navbar|topbar|site-header|site-footer)(\s|$)/;
  var NOWHERE = { x: 0, y: 0, width: 0, height: 0 };
  function readNodes() {
    const nodes = [];
    const [left, top2] = [scrollX, scrollY];
    const leftmost = pageLeftEdge();
    function read(element, parent, inHidden, inClipped) {
      const tag = element.localName;
      const style = getComputedStyle(element);
      const display = inHidden ? "none" : style.display;
      const hidden = display === "none";
      const rect = hidden ? void 0 : element.getBoundingClientRect();
      const box = rect ? { x: rect.x + left, y: rect.y + top2, width: rect.width, height: rect.height } : NOWHERE;
      const hasArea = box.width > 1 && box.height > 1;
      const clipped = inClipped || !hidden && !hasArea && !!parent?.parent && style.overflow !== "visible";
      const onPage = box.x + box.width > leftmost && box.y + box.height > 0;
      const visible = hasArea && !clipped && onPage && isPainted(element);
      const role = roleOf(element, tag);
      const isChrome = CHROME_ROLE.test(role) || !!parent?.parent && CHROME_CLASS.test(element.getAttribute("class") ?? "");
      const chrome = role !== "main" && (isChrome || (parent?.chrome ?? false));
      const node = {
        element,
        parent,
        children: [],
        tag,
        role,
        style,
        box,
        visible,
        ownText: "",
        text: "",
        content: "",
        chrome,
        shared: false
      };
      nodes.push(node);
      const showsText = visible || display === "contents" && (parent?.visible ?? false);
      let [own, text, content] = ["", "", ""];
      for (const child of renderedChildren(element)) {
        if (child instanceof Text) {
          own += child.data;
          if (showsText && text.length < 4 * TEXT_LENGTH) text += child.data.replace(/\s+/g, " ");
          if (content.length < 4 * TEXT_LENGTH) content += child.data.replace(/\s+/g, " ");
        } else if (child instanceof Element && !UNRENDERED.has(child.localName)) {
          const inner = read(child, node, hidden, clipped);
          node.children.push(inner);
          if (inner.text && text.length < 4 * TEXT_LENGTH) text += ` ${inner.text} `;
          if (inner.content && content.length < 4 * TEXT_LENGTH) content += ` ${inner.content} `;
        }
      }
      node.ownText = collapseSpace(own);
      node.text = collapseSpace(text).slice(0, TEXT_LENGTH);
      node.content = collapseSpace(content).slice(0, TEXT_LENGTH);
      return node;
    }
    read(document.documentElement, void 0, false, false);
    return nodes;
  }

  // src/preview/page/selector.ts
  var GENERATED = /\d{3}|\d[a-z]+\d|[a-z]\d+[a-z]|[^\w-]|^(css|sc|jsx|svelte|astro|radix|headlessui|mui|ember)-|^_|__\w{5}$/i;
  var STATE = /^(is-|has-)|^(active|show|open|focus|hover|collapsed|selected|visible|toggled)/;
  function namesOf(element) {
    const tag = CSS.escape(element.localName);
    const id = element.getAttribute("id");
    return [...id ? [`#${CSS.escape(id)}`] : [], tag, ...[...element.classList].map((name) => `${tag}.${name}`)];
  }
  function readableNames(element) {
    return namesOf(element).filter((name) => {
      const own = /[#.](.*)/.exec(name)?.[1];
      return own === void 0 || !(GENERATED.test(own) || STATE.test(own) || /^-?\d/.test(own));
    });
  }
  function tally(elements) {
    const counts = /* @__PURE__ */ new Map();
    for (const element of elements) for (const name of namesOf(element)) counts.set(name, (counts.get(name) ?? 0) + 1);
    return counts;
  }
  function selectorMaker() {
    const inRoot = memoize((root) => tally(root.querySelectorAll("*")));
    const among = memoize((parent) => tally(parent.children));
    const positions = memoize((parent) => new Map([...parent.children].map((child, i) => [child, i + 1])));
    const selectorOf = memoize((element) => {
      const root = rootOf(element);
      const parent = element.parentNode;
      const names = readableNames(element);
      const host = root instanceof ShadowRoot ? `${selectorOf(root.host)} >>> ` : "";
      const unique = names.find((name) => inRoot(root).get(name) === 1);
      if (unique || !parent) return host + (unique ?? element.localName);
      const step = names.find((name) => among(parent).get(name) === 1) ?? `${names.find((name) => name.includes(".")) ?? CSS.escape(element.localName)}:nth-child(${positions(parent).get(element)})`;
      if (parent instanceof Element) return `${selectorOf(parent)} > ${step}`;
      return host ? `${host}:host > ${step}` : ":root";
    });
    return selectorOf;
  }
  function select(selector) {
    let found;
    for (const part of selector.split(" >>> ")) {
      found = (found === void 0 ? document : found?.shadowRoot)?.querySelector(part) ?? null;
    }
    return found ?? void 0;
  }

  // src/preview/page/dom.ts
  var notes = [];
  function elementIn(item) {
    if (item instanceof Element) return item;
    const inner = [0, "element", "node"].map((key) => Reflect.get(Object(item), key)).find((value) => value instanceof Object);
    return inner && elementIn(inner);
  }
  function sampler(nameOf2) {
    return (items, limit, what) => {
      if (items.length <= limit) return items;
      notes.push(`sampled ${limit} of ${items.length} ${what}`);
      const ranked = items.map((item, i) => ({ i, rank: digest(nameOf2(item) ?? String(i)).slice(-6) }));
      const chosen = new Set(
        ranked.sort((a, b) => a.rank < b.rank ? -1 : 1).slice(0, limit).map(({ i }) => i)
      );
      return items.filter((_, i) => chosen.has(i));
    };
  }
  function boxOf(element) {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x + scrollX, y: y + scrollY, width, height };
  }
  function readDom(setting, earlier) {
    const nodes = readNodes();
    const byElement = new Map(nodes.map((node) => [node.element, node]));
    for (const node of nodes) node.shared = earlier?.nodeOf(node.element)?.shared ?? false;
    const names = memoize(() => identities(nodes, setting.root));
    const byName = memoize(() => new Map([...names()].map(([node, name]) => [name, node])));
    const withTag = memoize((tags) => {
      const wanted = new Set(tags.split(" "));
      return nodes.filter((node) => wanted.has(node.tag));
    });
    const selectorOf = selectorMaker();
    let later;
    const dom2 = {
      ...setting,
      nodes,
      visible: nodes.filter((node) => node.visible),
      roots: [document, ...nodes.flatMap(({ element }) => element.shadowRoot ?? [])],
      withTag: (...tags) => withTag(tags.join(" ")),
      nodeOf: (element) => byElement.get(element),
      identity(node) {
        const before = earlier?.nodeOf(node.element);
        return (before && earlier?.identity(before)) ?? names().get(node) ?? node.tag;
      },
      place(target) {
        const element = target instanceof Element ? target : target.element;
        const node = byElement.get(element);
        if (!node && document.body?.contains(hostOf(element)) && !earlier) {
          if (!later?.nodeOf(element)) later = dom2.fresh();
          return later.place(element);
        }
        const inside = (selector2) => Boolean(element.closest(selector2) ?? closest(node, (up) => up.element.matches(selector2)));
        const selector = selectorOf(element);
        return {
          selector,
          element: node ? dom2.identity(node) : `${element.localName}-${element.getAttribute("name") ?? ""}`,
          box: rounded(node?.visible ? node.box : boxOf(element)),
          chrome: node?.chrome ?? false,
          within: setting.ignoredSelectors.filter(
            (ignored) => ignored === selector || !ignored.includes(">>>") && inside(ignored)
          )
        };
      },
      locate(place) {
        const known = byName().get(place.element)?.element;
        return known?.isConnected ? known : select(place.selector);
      },
      fresh: () => readDom(setting, earlier ?? dom2),
      sample: sampler((item) => {
        const element = elementIn(item);
        const node = element && byElement.get(element);
        return node && dom2.identity(node);
      })
    };
    return dom2;
  }
  function hostOf(element) {
    const root = element.getRootNode();
    return root instanceof ShadowRoot ? hostOf(root.host) : element;
  }

  // src/preview/acting-url.ts
  var READING_METHODS = ["GET", "HEAD", "OPTIONS"];
  var ACTS = /(^|[/?&=_.#-])((log|sign)[-_]?(out|off)|delete|destroy|remove|unsubscribe|revoke|deactivate|add[-_]to[-_]cart)($|[/?&=.#])/i;
  function mayAct(url) {
    return ACTS.test(url.pathname + url.search + url.hash);
  }
  function mayChangeData(method, url) {
    return !READING_METHODS.includes(method.toUpperCase()) || mayAct(url);
  }

  // src/preview/page/watch.ts
  var listeners = /* @__PURE__ */ new WeakMap();
  var watched = {
    /** The page's pending timeouts and running intervals, by id. */
    timers: /* @__PURE__ */ new Map(),
    /** The start time of each fetch or XMLHttpRequest that is still under way. */
    requests: /* @__PURE__ */ new Map(),
    observesIntersections: false,
    /** Settles when the service worker that the page registered is active, or has failed to register. */
    worker: void 0,
    /** True once a script has asked whether the person prefers reduced motion. */
    asksAboutMotion: false,
    /** The layout shifts up to the moment that the page had settled, before anything was clicked, hidden or scrolled. */
    shifts: []
  };
  var unwatched = {
    setTimeout: globalThis.setTimeout.bind(globalThis)
  };
  function reactProps(target) {
    const key = Object.keys(target).find((each) => each.startsWith("__reactProps$"));
    return key === void 0 ? void 0 : Reflect.get(target, key) ?? {};
  }
  function listensTo(target, type) {
    if (listeners.get(target)?.has(type)) return true;
    const props = reactProps(target);
    if (!props) return typeof Reflect.get(target, `on${type}`) === "function";
    return Object.keys(props).some((name) => name.toLowerCase() === `on${type}` && typeof props[name] === "function");
  }
  function hasBusyReactHandler(element) {
    const source = String(reactProps(element)?.onClick ?? "").replace(/^[^{=]*/, "");
    return /[\w$.\])]\(/.test(source.replace(/\.(preventDefault|stop\w*Propagation)\(/g, ""));
  }
  function wrap(owner, name, around) {
    const apply = (original, self, args) => around((given = args) => Reflect.apply(original, self, given), args, self ?? owner);
    Reflect.set(owner, name, new Proxy(owner[name], { apply }));
  }
  function watchTimers() {
    let depth = 0;
    for (const name of ["setTimeout", "setInterval"]) {
      wrap(window, name, (proceed, [handler, wait, ...rest2]) => {
        if (typeof handler !== "function") return proceed();
        const [delay, repeats, own] = [Number(wait) || 0, name === "setInterval", depth];
        const run2 = () => {
          if (!repeats) clearTimeout(id);
          depth = own + 1;
          try {
            handler.apply(window, rest2);
          } finally {
            depth = 0;
          }
        };
        const id = Number(proceed([run2, delay]));
        watched.timers.set(id, { run: run2, delay, due: performance.now() + delay, repeats, depth: own });
        return id;
      });
    }
    for (const name of ["clearTimeout", "clearInterval"]) {
      wrap(window, name, (proceed, [id]) => {
        watched.timers.delete(Number(id));
        return proceed();
      });
    }
  }
  function watchWorker() {
    if (!("serviceWorker" in navigator)) return;
    wrap(ServiceWorkerContainer.prototype, "register", (proceed) => {
      const registering = proceed();
      const started = ({ installing, waiting, active }) => {
        const worker = installing ?? waiting;
        if (active || !worker) return void 0;
        return new Promise(
          (resolve) => worker.addEventListener("statechange", () => /activated|redundant/.test(worker.state) && resolve(true))
        );
      };
      watched.worker = registering.then(started, () => {
      });
      return registering;
    });
  }
  function watchRequests() {
    wrap(window, "fetch", (proceed) => {
      const key = {};
      watched.requests.set(key, performance.now());
      return proceed().finally(() => watched.requests.delete(key));
    });
    wrap(XMLHttpRequest.prototype, "send", (proceed, _, request) => {
      watched.requests.set(request, performance.now());
      request.addEventListener("loadend", () => watched.requests.delete(request));
      return proceed();
    });
  }
  var drawnAt = 0;
  function startWatching() {
    const noteDrawn = () => {
      drawnAt = performance.now();
    };
    addEventListener("DOMContentLoaded", () => requestAnimationFrame(() => requestAnimationFrame(noteDrawn)));
    wrap(EventTarget.prototype, "addEventListener", (proceed, [type], self) => {
      const target = self === EventTarget.prototype ? window : self;
      listeners.set(target, (listeners.get(target) ?? /* @__PURE__ */ new Set()).add(String(type)));
      return proceed();
    });
    wrap(IntersectionObserver.prototype, "observe", (proceed) => {
      watched.observesIntersections = true;
      return proceed();
    });
    wrap(window, "matchMedia", (proceed, [query]) => {
      watched.asksAboutMotion ||= String(query).includes("reduced-motion");
      return proceed();
    });
    watchWorker();
    watchTimers();
    watchRequests();
  }
  function recordShifts() {
    const observer = new PerformanceObserver(() => {
    });
    observer.observe({ type: "layout-shift", buffered: true });
    watched.shifts = observer.takeRecords().filter((shift) => shift.startTime >= drawnAt);
    observer.disconnect();
  }

  // src/preview/page/seal.ts
  var sealed = { writes: false, navigation: false };
  var attempts = [];
  function seal(what) {
    Object.assign(sealed, what);
  }
  function takeAttempts() {
    return attempts.splice(0);
  }
  function stopsRequest(method, address) {
    if (!sealed.writes) return false;
    const url = new URL(String(address), document.baseURI);
    if (!mayChangeData(String(method), url)) return false;
    attempts.push({ kind: "request", target: url.href });
    return true;
  }
  function sealRequests() {
    wrap(window, "fetch", (proceed, [input, options]) => {
      const request = input instanceof Request ? input : { method: "GET", url: input };
      const method = options?.method ?? request.method;
      return stopsRequest(method, request.url) ? new Promise(() => {
      }) : proceed();
    });
    const opened = /* @__PURE__ */ new WeakMap();
    wrap(XMLHttpRequest.prototype, "open", (proceed, args, request) => {
      opened.set(request, args);
      return proceed();
    });
    wrap(XMLHttpRequest.prototype, "send", (proceed, _, request) => {
      const [method = "GET", url = ""] = opened.get(request) ?? [];
      return stopsRequest(method, url) ? void 0 : proceed();
    });
    wrap(WebSocket.prototype, "send", (proceed, _, socket) => stopsRequest("POST", socket.url) ? void 0 : proceed());
  }
  function sealNavigation() {
    const navigation = Reflect.get(window, "navigation");
    navigation?.addEventListener("navigate", (event) => {
      if (!sealed.navigation) return;
      const { url, sameDocument } = event.destination;
      if (sameDocument && url === location.href) return;
      attempts.push({ kind: sameDocument ? "route" : "navigation", target: url });
      if (!sameDocument) event.preventDefault();
    });
    wrap(window, "open", (_, [url]) => {
      attempts.push({ kind: "window", target: String(url ?? "") });
      return null;
    });
    addEventListener("click", (event) => {
      const link = event.composedPath().find((target) => target instanceof HTMLAnchorElement);
      if (link?.target !== "_blank" || !link.href || event.defaultPrevented) return;
      attempts.push({ kind: "window", target: link.href });
      event.preventDefault();
    });
  }
  function prepareSeal() {
    sealRequests();
    sealNavigation();
    const answers = { alert: void 0, confirm: false, prompt: null, print: void 0 };
    for (const name of ["alert", "confirm", "prompt", "print"]) {
      wrap(window, name, (_, [message]) => {
        attempts.push({ kind: "dialog", target: String(message ?? "") });
        return answers[name];
      });
    }
  }

  // src/preview/page/steps.ts
  var steps_exports = {};
  __export(steps_exports, {
    becomeQuiet: () => becomeQuiet,
    click: () => click,
    forget: () => forget,
    hide: () => hide,
    invalidSelectors: () => invalidSelectors,
    isShown: () => isShown,
    nextFrame: () => nextFrame,
    outline: () => outline,
    react: () => react,
    recordShifts: () => recordShifts,
    rest: () => rest,
    revealLazy: () => revealLazy,
    seal: () => seal,
    startAxe: () => startAxe,
    takeAttempts: () => takeAttempts,
    workerStarted: () => workerStarted
  });

  // src/preview/page/browser/canvas.ts
  var DARK_CANVAS = "rgb(18, 18, 18)";
  function canvasColour() {
    const { colorScheme } = getComputedStyle(document.documentElement);
    const declared = document.querySelector("meta[name=color-scheme i]")?.content ?? "";
    const schemes = colorScheme === "normal" ? declared : colorScheme;
    const dark = /\bdark\b/.test(schemes) && (!/\blight\b/.test(schemes) || matchMedia("(prefers-color-scheme: dark)").matches);
    return dark ? DARK_CANVAS : "rgb(255, 255, 255)";
  }

  // src/preview/page/exceptions/code.ts
  var isMonospace = (element) => getComputedStyle(element).fontFamily.includes("monospace");
  function isInCode({ parentElement: around }) {
    return around !== null && (around.closest("pre, code") !== null || isMonospace(around) && !isMonospace(document.body));
  }

  // src/preview/page/exceptions/remarks.ts
  var REMARK = "[role=note], .admonition, .callout, .alert, .toast, .note, .tip, .warning";
  function isInRemark(element) {
    return element.closest(REMARK) !== null;
  }

  // src/preview/page/exceptions/tables.ts
  function isNavigationTable(table) {
    if (!(table instanceof HTMLTableElement)) return false;
    if (/navigation|layout/i.test(table.getAttribute("summary") ?? "")) return true;
    const isLink = (cell) => cell.querySelector("a[href]")?.textContent?.trim() === cell.textContent?.trim();
    const isBar = ({ cells }) => {
      const filled = [...cells].filter((cell) => cell.textContent?.trim());
      return filled.length > 1 && filled.every(isLink);
    };
    return table.rows.length <= 2 && [...table.rows].some(isBar);
  }

  // src/preview/page/exceptions/axe.ts
  function isFocusGuard(element) {
    if (!element.matches('[tabindex="0"]:empty') || canBeSeen(element)) return false;
    if (["focus", "focusin"].some((type) => listensTo(element, type))) return true;
    if (element.getAttributeNames().some((name) => /focus-?(guard|trap)/.test(name))) return true;
    const dialog = "dialog, [role$=dialog]";
    const besideDialog = [element.previousElementSibling, element.nextElementSibling].some(
      (other) => other?.matches(dialog) || other?.querySelector(dialog)
    );
    return besideDialog && [element.parentNode, document].some((up) => up && listensTo(up, "focusin"));
  }
  function showsOnlyIcon(control) {
    const drawn2 = [...control.querySelectorAll("svg, [class*=material-icons], [class*=material-symbols]")];
    const letters = (element) => element.textContent?.replace(/[^\p{L}\p{N}]/gu, "").length ?? 0;
    return !control.shadowRoot && drawn2.reduce((rest2, icon) => rest2 - letters(icon), letters(control)) <= 1;
  }
  function holdsOnlySeparators({ childNodes }) {
    const own = [...childNodes].map((child) => child instanceof Text ? child.data : "").join("");
    return /^\s*[|·•/»›—–][\s|·•/»›—–]*$/.test(own);
  }
  function isSwitchedOff(element) {
    const { pointerEvents, cursor } = getComputedStyle(element);
    const isMarked2 = (up) => [...up.classList].some((name) => /(^|[_-])disabled$/i.test(name));
    return (pointerEvents === "none" || cursor === "not-allowed") && selfAndAncestors(element).some(isMarked2);
  }
  function isNamedByStyles(element) {
    return ["::before", "::after"].some((pseudo) => {
      const { content, display, visibility } = getComputedStyle(element, pseudo);
      return display !== "none" && visibility === "visible" && new RegExp('"[^"]*\\p{L}{2}[^"]*"$', "u").test(content);
    });
  }
  function itemsOf(list) {
    return [...list.children].filter(
      (child) => !child.matches("a:not([href])") || child.textContent?.trim() || child.firstElementChild
    );
  }
  function hasOnlyStrayAnchors(list, item) {
    const items = itemsOf(list);
    const hasText = [...list.childNodes].some((child) => child instanceof Text && child.data.trim());
    return !hasText && items.length < list.children.length && items.every((child) => child.matches(item));
  }
  function isHarmless(rule, element) {
    if (isFocusGuard(element)) return true;
    switch (rule) {
      case "label-content-name-mismatch":
        return showsOnlyIcon(element);
      case "table-fake-caption":
      case "td-has-header":
      case "empty-table-header":
        return isNavigationTable(element.closest("table"));
      case "accesskeys": {
        const namesakes = document.querySelectorAll(
          `[accesskey="${CSS.escape(element.getAttribute("accesskey") ?? "")}" i]`
        );
        const href = element.getAttribute("href");
        return href !== null && [...namesakes].every((other) => other.getAttribute("href") === href);
      }
      case "landmark-unique":
      case "landmark-no-duplicate-contentinfo":
      case "landmark-contentinfo-is-top-level":
        return element.matches(":is(blockquote, figure) footer");
      case "region":
        return !canBeSeen(element) || selfAndAncestors(element).some((up) => getComputedStyle(up).position === "fixed");
      case "color-contrast":
        return holdsOnlySeparators(element) || isSwitchedOff(element);
      case "link-in-text-block":
        return isInCode(element);
      case "aria-command-name":
      case "button-name":
      case "link-name":
      case "summary-name":
        return isNamedByStyles(element);
      case "list":
        return hasOnlyStrayAnchors(element, "li:not([role])");
      case "p-as-heading":
        return isInRemark(element);
      case "definition-list":
        return itemsOf(element).every((child) => child.matches("dd, dt:has(a[href])")) || hasOnlyStrayAnchors(element, "dt:has(~ dd), dt ~ dd");
      default:
        return false;
    }
  }
  function hasReportedCause(rule, element, broken) {
    const breaks = (other, test) => broken.get(other)?.some(test) ?? false;
    const list = element.parentElement;
    switch (rule) {
      case "listitem":
        return breaks("aria-required-children", (each) => each === list) || broken.get(rule)?.find((each) => each.parentElement === list) !== element;
      case "landmark-unique":
        return ["banner", "contentinfo", "main"].some(
          (role) => breaks(`landmark-no-duplicate-${role}`, (each) => each === element)
        );
      case "td-has-header":
        return breaks("empty-table-header", (each) => each.closest("table") === element);
      case "aria-allowed-role":
        return breaks("aria-required-children", (each) => each === element);
      default:
        return false;
    }
  }

  // src/preview/page/paint.ts
  var PERCEPTIBLE = 10;
  var COLOUR = /(rgba?|color|oklch|oklab|lab|lch)\([^()]*\)/g;
  var SHAPE = [
    "backgroundImage",
    "backgroundSize",
    "backgroundPosition",
    "textDecorationLine",
    "textDecorationThickness",
    "textShadow"
  ];
  var FORM = ["fontWeight", "fontSize", "opacity", "transform", "scale", "translate", "filter", "stroke"];
  var SIDES = ["borderTop", "borderRight", "borderBottom", "borderLeft"];
  var canvas = memoize(
    () => new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true })
  );
  var blend = memoize((layers2) => {
    const context = canvas();
    if (!context) return [];
    for (const colour of ["#fff", ...layers2.split(";")]) {
      context.fillStyle = colour;
      context.fillRect(0, 0, 1, 1);
    }
    return [...context.getImageData(0, 0, 1, 1).data.slice(0, 3)];
  });
  function differ(backdrop, a, b) {
    const other = blend(`${backdrop};${b}`);
    return blend(`${backdrop};${a}`).some((channel, i) => Math.abs(channel - (other[i] ?? 0)) >= PERCEPTIBLE);
  }
  function isOpaque({ backgroundColor, backgroundImage, backdropFilter }) {
    if (backgroundImage !== "none" || backdropFilter !== "none") return true;
    return (blend(backgroundColor)[0] ?? 0) - (blend(`#000;${backgroundColor}`)[0] ?? 0) < 26;
  }
  function paintOfBox(style, pseudo) {
    if (style.display === "none" || style.visibility === "hidden" || style.opacity === "0") {
      return { shape: "", colours: [], rings: [] };
    }
    const borders = SIDES.map((side) => style[side]).map((border) => border.startsWith("0px") ? "" : border);
    const outline2 = /none|(^| )0px/.test(style.outline) ? [] : [`${style.outline} ${style.outlineOffset}`];
    const shadows = style.boxShadow.split(/,(?![^(]*\))/).filter((shadow) => /[1-9][\d.]*px/.test(shadow));
    const own = pseudo ? [style.content, style.width, style.height] : [];
    return {
      shape: [[...SHAPE, ...FORM].map((name) => style[name]), borders.join().replace(COLOUR, ""), own].join(),
      colours: [style.color, style.backgroundColor, style.fill, ...borders, style.textDecorationColor].map(
        (value) => value.match(COLOUR)?.[0] ?? "transparent"
      ),
      rings: [...outline2, ...shadows].map((ring) => ({
        colour: ring.match(COLOUR)?.[0] ?? "#000",
        rest: ring.replace(COLOUR, "")
      }))
    };
  }
  function paintOf(element) {
    const drawn2 = element.checkVisibility({ opacityProperty: true });
    return [void 0, "::before", "::after"].map((pseudo) => {
      const style = getComputedStyle(element, pseudo);
      const absent = !drawn2 || pseudo && style.content === "none";
      return absent ? { shape: "", colours: [], rings: [] } : paintOfBox(style, !!pseudo);
    });
  }
  function comparePaint(element, before, after) {
    if (JSON.stringify(before) === JSON.stringify(after)) return "same";
    const layers2 = selfAndAncestors(element).map((up) => getComputedStyle(up).backgroundColor);
    const backdrop = [canvasColour(), ...layers2.slice(1).reverse()].join(";");
    let verdict = "same";
    for (const [i, now] of after.entries()) {
      const was = before[i];
      if (now.shape !== was.shape) return "changed";
      if (now.colours.some((colour, n) => differ(backdrop, colour, was.colours[n] ?? colour))) return "changed";
      for (const [rings, others] of [
        [now.rings, was.rings],
        [was.rings, now.rings]
      ]) {
        for (const { colour, rest: rest2 } of rings) {
          const earlier = others.find((other) => other.rest === rest2)?.colour;
          if (differ(backdrop, colour, earlier ?? "transparent")) return "changed";
          if (colour !== earlier && differ("#888", colour, "transparent")) verdict = "unsure";
        }
      }
    }
    return verdict;
  }

  // src/preview/page/style-sheets.ts
  function sheetsOf(root) {
    return [...root.styleSheets, ...root.adoptedStyleSheets];
  }
  function rulesOf(sheet) {
    try {
      return [...sheet?.cssRules ?? []];
    } catch {
      return [];
    }
  }
  function addStyles(css) {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
    return () => {
      document.adoptedStyleSheets = document.adoptedStyleSheets.filter((each) => each !== sheet);
    };
  }

  // src/preview/page/axe.ts
  var EXTRA_RULES = ["label-content-name-mismatch", "p-as-heading", "table-fake-caption", "td-has-header"];
  function startAxe(script) {
    return withBuiltInClasses(() => script(Reflect.get(window, "designGateGlobals"), Reflect.get(window, "axe")));
  }
  function showCanvas(dom2) {
    const shows = canvasColour() === DARK_CANVAS && !dom2.withTag("html", "body").some(({ style }) => isOpaque(style));
    return shows ? addStyles(`@layer { :where(:root) { background-color: ${DARK_CANVAS} } }`) : () => {
    };
  }
  async function audit(dom2, parts) {
    const axe = Reflect.get(window, "designGateAxe");
    axe.configure({ noHtml: true, reporter: (raw, _, resolve) => resolve(raw) });
    const rules = {
      ...Object.fromEntries(EXTRA_RULES.map((id) => [id, { enabled: true }])),
      // With no main landmark all content is outside one, which `landmark-one-main` says once.
      region: { enabled: dom2.nodes.some(({ role }) => role === "main") }
    };
    const context = parts ? { include: parts.map((node) => node.element) } : document;
    const hideCanvas = showCanvas(dom2);
    const results = await withBuiltInClasses(
      () => axe.run(context, { rules, iframes: false, preload: false, selectors: false })
    ).finally(hideCanvas);
    const elementOf = ({ node }) => node.element;
    const broken = new Map(results.map(({ id, violations }) => [id, violations.map(elementOf)]));
    return results.flatMap(({ id, help, description: description2, helpUrl, tags, violations }) => {
      const places = violations.flatMap((result) => {
        const element = elementOf(result);
        if (isHarmless(id, element) || hasReportedCause(id, element, broken)) return [];
        const messages = [...result.all, ...result.none, ...result.any].map((check) => check.message);
        return { at: dom2.place(element), impact: result.impact ?? "minor", messages };
      });
      return places.length > 0 ? { id, help, description: description2, helpUrl, tags, places } : [];
    });
  }

  // src/preview/page/outline.ts
  function allElements(root) {
    return [...root.querySelectorAll("*")].flatMap(
      (element) => element.shadowRoot ? [element, ...allElements(element.shadowRoot)] : element
    );
  }
  function outline() {
    const elements = allElements(document);
    const shown = (selector) => elements.find((element) => element.matches(selector) && element.checkVisibility());
    return {
      url: location.href,
      title: collapseSpace(document.title).slice(0, 200),
      heading: collapseSpace(shown("h1,h2")?.textContent).slice(0, 200),
      // biome-ignore lint/performance/useDomNodeTextContent: only the text that is drawn counts
      text: collapseSpace(document.body?.innerText.slice(0, 4e3)),
      hasObjects: Boolean(shown("img,svg,canvas,video,iframe,object,embed,input,button,select,textarea,a[href]")) || elements.some((element) => element.shadowRoot?.textContent?.trim() && element.checkVisibility()),
      hasPassword: Boolean(shown('input[type="password"]')),
      hasErrorOverlay: document.querySelector("vite-error-overlay,#webpack-dev-server-client-overlay") !== null,
      links: elements.filter((element) => element instanceof HTMLAnchorElement).slice(0, 2e3).map((link) => ({
        url: link.href,
        text: collapseSpace(link.textContent).slice(0, 80),
        inNavigation: link.closest('nav,header,aside,[role="navigation"],.navbar,.sidebar') !== null,
        // Rails and Turbo send a link that has a method attribute as a request that changes data.
        download: link.hasAttribute("download") || link.matches("[data-method],[data-turbo-method]")
      })),
      assets: [...document.querySelectorAll('script[src],link[rel="stylesheet"]')].map(
        (element) => String(Reflect.get(element, "src") ?? Reflect.get(element, "href"))
      )
    };
  }

  // src/preview/page/quiet.ts
  var SHORT_TIMER_MS = 1500;
  var LONGEST_TIMER_CHAIN = 3;
  var SHORT_ANIMATION_MS = 5e3;
  var LONGEST_REQUEST_MS = 3e3;
  function nextFrame() {
    return new Promise((resolve) => {
      requestAnimationFrame(() => unwatched.setTimeout(resolve, 0));
      unwatched.setTimeout(resolve, 250);
    });
  }
  function nextTask() {
    const { port1, port2 } = new MessageChannel();
    return new Promise((resolve) => {
      port1.onmessage = resolve;
      port2.postMessage(0);
    });
  }
  function finishAnimations(root = document) {
    const short = (root.getAnimations?.() ?? []).filter((animation) => {
      const end = animation.effect?.getComputedTiming().endTime;
      const running = animation.playState === "running" && animation.playbackRate !== 0;
      return running && typeof end === "number" && end <= SHORT_ANIMATION_MS;
    });
    for (const animation of short) animation.finish();
    return short.length > 0;
  }
  function runShortTimers(since) {
    const short = [...watched.timers].filter(([, timer]) => !timer.repeats && timer.delay <= SHORT_TIMER_MS && timer.depth < LONGEST_TIMER_CHAIN).filter(([, timer]) => timer.due - timer.delay >= since).sort(([, a], [, b]) => a.due - b.due);
    for (const [id, timer] of short) {
      if (isFetching()) break;
      try {
        if (watched.timers.has(id)) timer.run();
      } catch (error) {
        reportError(error);
      }
    }
    return short.length > 0;
  }
  function isFetching() {
    return [...watched.requests.values()].some((began) => performance.now() - began < LONGEST_REQUEST_MS);
  }
  var settledAt = 0;
  async function react() {
    const deadline = performance.now() + 1e3;
    for (let round = 0; performance.now() < deadline; round++) {
      const hadWork = round < 4 && [runShortTimers(settledAt), finishAnimations()].includes(true);
      if (!hadWork && !isFetching()) break;
      await nextFrame();
    }
    settledAt = performance.now();
  }
  async function becomeQuiet(limitMs) {
    watched.requests.clear();
    let changed = false;
    const observer = new MutationObserver(() => {
      changed = true;
    });
    observer.observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
    const deadline = performance.now() + limitMs;
    let busy;
    do {
      changed = false;
      await nextFrame();
      const hadWork = [runShortTimers(0), finishAnimations()].includes(true);
      busy = hadWork || changed || document.fonts.status === "loading";
    } while (busy && performance.now() < deadline);
    observer.disconnect();
    settledAt = performance.now();
    return !busy;
  }
  async function workerStarted(limitMs) {
    if (!watched.worker) return false;
    await Promise.race([watched.worker, new Promise((resolve) => unwatched.setTimeout(resolve, limitMs))]);
    return true;
  }

  // src/preview/page/prepare.ts
  var HOST_TOOLBARS = [
    "vercel-live-feedback",
    "#vercel-live-feedback",
    "[data-vercel-toolbar]",
    "[data-netlify-deploy-id]",
    "readthedocs-flyout",
    "readthedocs-notification",
    "astro-dev-toolbar",
    "nextjs-portal",
    "#nuxt-devtools-container",
    "#djDebug"
  ];
  var CONSENT_VENDORS = [
    "#onetrust-consent-sdk",
    "#CybotCookiebotDialog",
    "#CybotCookiebotDialogBodyUnderlay",
    "#usercentrics-root",
    "#usercentrics-cmp-ui",
    "#didomi-host",
    "#qc-cmp2-container",
    "#truste-consent-track",
    "#iubenda-cs-banner",
    '[id^="sp_message_container"]',
    ".osano-cm-window",
    ".cky-consent-container"
  ];
  var LAZY = "[data-src],[data-srcset],[data-bg],[data-aos],.lazy,.lazyload,.wow";
  function invalidSelectors(selectors) {
    return selectors.filter((selector) => {
      try {
        for (const part of selector.split(" >>> ")) document.documentElement.matches(part);
        return false;
      } catch {
        return true;
      }
    });
  }
  function hide(selectors) {
    const present = (selector) => document.querySelector(selector) !== null;
    const banners = CONSENT_VENDORS.filter(present);
    const hidden = [...HOST_TOOLBARS.filter(present), ...banners, ...selectors];
    if (hidden.length === 0) return [];
    addStyles(hidden.map((selector) => `${selector} { display: none !important }`).join("\n"));
    for (const selector of selectors) {
      for (const dialog of document.querySelectorAll("dialog"))
        if (!selector.includes(">>>") && dialog.matches(selector)) dialog.close();
    }
    return banners;
  }
  function isShown(selector) {
    return select(selector)?.checkVisibility() ?? false;
  }
  function click(selector) {
    const element = select(selector);
    if (element instanceof HTMLElement) element.click();
    return element instanceof HTMLElement;
  }
  async function revealLazy(depth) {
    const lazy = [...document.querySelectorAll('img[loading="lazy"]')].filter(
      (image) => image instanceof HTMLImageElement && !image.complete && image.checkVisibility()
    );
    for (const image of lazy) image.setAttribute("loading", "eager");
    const end = Math.min(depth, document.documentElement.scrollHeight) - innerHeight;
    const scrolls = end > 0 && (watched.observesIntersections || document.querySelector(LAZY) !== null);
    if (!scrolls) return lazy.length > 0;
    for (let top2 = 0; top2 < end; ) {
      top2 = Math.min(end, top2 + innerHeight * 0.9);
      scrollTo({ top: top2, behavior: "instant" });
      await nextFrame();
    }
    scrollTo({ top: 0, behavior: "instant" });
    return true;
  }
  var focusMoved = true;
  function dropFocus() {
    const start = document.querySelector("dialog:modal") ?? document.body ?? document.documentElement;
    const isFocusable = start.hasAttribute("tabindex");
    if (!isFocusable) start.tabIndex = -1;
    start.focus({ preventScroll: true });
    start.blur();
    if (!isFocusable) start.removeAttribute("tabindex");
    focusMoved = false;
    for (const type of ["focusin", "mousedown"]) addEventListener(type, noteFocus, { capture: true });
  }
  function noteFocus() {
    focusMoved = true;
  }
  function rest() {
    if (focusMoved) dropFocus();
    scrollTo({ left: 0, top: 0, behavior: "instant" });
    return { hovered: document.documentElement.matches(":hover") };
  }
  function forget(seed) {
    sessionStorage.clear();
    localStorage.clear();
    for (const { name, value } of seed) localStorage.setItem(name, value);
    Storage.prototype.setItem = () => {
    };
  }

  // src/preview/probes/driven/page-functions.ts
  var page_functions_exports = {};
  __export(page_functions_exports, {
    changedPixels: () => changedPixels,
    enterLoop: () => enterLoop,
    findContextChanges: () => findContextChanges,
    findHoverSuspects: () => findHoverSuspects,
    findLoops: () => findLoops,
    findMovement: () => findMovement,
    findOrderFaults: () => findOrderFaults,
    findOverflow: () => findOverflow,
    findUnroutedFragments: () => findUnroutedFragments,
    findUnseenFocus: () => findUnseenFocus,
    findZoomFaults: () => findZoomFaults,
    isInLoop: () => isInLoop,
    isRevealed: () => isRevealed,
    leavesInTheEnd: () => leavesInTheEnd,
    planTrials: () => planTrials,
    prepareForPicture: () => prepareForPicture,
    pressExit: () => pressExit,
    runTrials: () => runTrials,
    scriptsReadMotionSetting: () => scriptsReadMotionSetting,
    scrollToCentre: () => scrollToCentre
  });

  // src/preview/page/interaction/effects.ts
  var LONGEST_ANIMATION_MS = 1500;
  var calls = { frames: 0, sideEffects: 0, writes: 0 };
  function onAccess(owner, name, how, note) {
    const property = Object.getOwnPropertyDescriptor(owner, name);
    if (!property?.[how]) return;
    onCall(property, how, note);
    Object.defineProperty(owner, name, property);
  }
  function countWrites() {
    const note = () => {
      const event = Reflect.get(window, "event");
      const near = event?.currentTarget instanceof Element && event.currentTarget.matches("body *");
      if (event?.type === "click" && near) calls.writes++;
    };
    for (const [owner, names] of [
      [Element.prototype, ["setAttribute", "removeAttribute", "toggleAttribute"]],
      [DOMTokenList.prototype, ["add", "remove", "toggle", "replace"]]
    ]) {
      for (const name of names) onCall(owner, name, note);
    }
    for (const name of ["className", "innerHTML"]) onAccess(Element.prototype, name, "set", note);
    for (const name of ["value", "checked"]) onAccess(HTMLInputElement.prototype, name, "set", note);
    onAccess(Node.prototype, "textContent", "set", note);
    onAccess(HTMLElement.prototype, "hidden", "set", note);
    onAccess(HTMLElement.prototype, "style", "get", note);
  }
  function onCall(owner, name, note) {
    wrap(owner, name, (proceed) => {
      note();
      return proceed();
    });
  }
  var instrument = memoize(() => {
    const count = (counter, owner, ...names) => {
      for (const name of names.filter((each) => owner && each in owner))
        onCall(owner, name, () => calls[counter]++);
    };
    const effects = Reflect.get(window, "jQuery")?.fx;
    if (effects) effects.off = true;
    count("frames", window, "requestAnimationFrame");
    count("sideEffects", window, "fetch", "scroll", "scrollTo", "scrollBy", "postMessage");
    count("sideEffects", Element.prototype, "scrollIntoView", "scrollTo", "scrollBy", "requestFullscreen", "animate");
    count("sideEffects", HTMLElement.prototype, "click", "showPopover", "togglePopover");
    count("sideEffects", HTMLMediaElement.prototype, "play", "pause");
    count("sideEffects", HTMLFormElement.prototype, "reset", "submit", "requestSubmit");
    count("frames", HTMLFormElement.prototype, "submit", "requestSubmit");
    count("sideEffects", XMLHttpRequest.prototype, "send");
    count("sideEffects", Storage.prototype, "setItem", "removeItem", "clear");
    count("sideEffects", History.prototype, "back", "forward", "go");
    count("sideEffects", Document.prototype, "execCommand");
    count("sideEffects", CSSStyleSheet.prototype, "insertRule", "deleteRule", "addRule", "replace", "replaceSync");
    onAccess(CSSStyleRule.prototype, "style", "get", () => calls.sideEffects++);
    onAccess(StyleSheet.prototype, "disabled", "set", () => calls.sideEffects++);
    onAccess(Document.prototype, "adoptedStyleSheets", "set", () => calls.sideEffects++);
    onAccess(Document.prototype, "cookie", "set", () => calls.sideEffects++);
    countWrites();
    count("sideEffects", navigator.clipboard, "write", "writeText");
    for (const name of ["clearRect", "fillRect", "drawImage"]) {
      wrap(CanvasRenderingContext2D.prototype, name, (proceed) => {
        if (Reflect.get(window, "event")?.type === "click") calls.sideEffects++;
        return proceed();
      });
    }
  });
  function newestTimer() {
    return Math.max(0, ...watched.timers.keys());
  }
  async function act(action, brief = false) {
    instrument();
    const [timer, frames, requests] = [newestTimer(), calls.frames, watched.requests.size];
    const result = action();
    await Promise.resolve().then();
    if (!brief) await nextTask();
    if (calls.frames > frames) await nextFrame();
    if (newestTimer() > timer || watched.requests.size > requests) await react();
    return result;
  }
  async function waitFully() {
    await nextFrame();
    await react();
  }
  async function withoutTransitions(work) {
    const removeStyles = addStyles(":is(a, button, input, select, textarea, [tabindex]) { transition: none !important }");
    try {
      return await work();
    } finally {
      document.documentElement.checkVisibility();
      removeStyles();
    }
  }
  function skipTransitions(near) {
    for (const root of /* @__PURE__ */ new Set([document, rootOf(near)])) finishAnimations(root);
  }
  var selfChanging = /* @__PURE__ */ new WeakSet();
  function changedBy(record) {
    const { attributeName, oldValue, addedNodes } = record;
    const element = mutatedElement(record);
    if (!element || selfChanging.has(element)) return [];
    const unset = attributeName === "class" || attributeName === "style" ? "" : null;
    if (attributeName && (element.getAttribute(attributeName) ?? unset) === (oldValue ?? unset)) return [];
    if (/^data-(what|focus|input|keyboard)/.test(attributeName ?? "")) return [];
    return [element, ...[...addedNodes].filter((added) => added instanceof Element)];
  }
  async function effectOf(dom2, action) {
    const records = [];
    const observer = new MutationObserver((batch) => records.push(...batch.slice(0, 500)));
    const options = { subtree: true, childList: true, characterData: true, attributeOldValue: true };
    for (const root of dom2.roots) observer.observe(root, options);
    takeAttempts();
    const fields = dom2.withTag("input", "select", "textarea").map((node) => node.element);
    const traces = () => [calls.sideEffects, fields.map((field) => field.value + field.checked)].join();
    const [before, timer, writes] = [traces(), newestTimer(), calls.writes];
    const clicked = [];
    const recordClick = (event) => void clicked.push(event.composedPath()[0]);
    addEventListener("click", recordClick, true);
    await action();
    removeEventListener("click", recordClick, true);
    const touched = [...new Set([...records, ...observer.takeRecords()].flatMap(changedBy))];
    observer.disconnect();
    const attempts2 = takeAttempts();
    const acted = touched.length + attempts2.length > 0 || traces() !== before || newestTimer() > timer;
    return { touched, attempts: attempts2, clicked, acted, wrote: calls.writes > writes };
  }
  async function waitUntil(dom2, holds) {
    const deadline = performance.now() + LONGEST_ANIMATION_MS;
    for (let still = 0; !holds() && still < 2 && performance.now() < deadline; ) {
      still = (await effectOf(dom2, waitFully)).touched.length > 0 ? 0 : still + 1;
    }
    return holds();
  }
  async function freezePage(dom2) {
    for (const id of [...watched.timers.keys()]) clearTimeout(id);
    const { touched } = await effectOf(dom2, nextFrame);
    for (const element of touched) if (parentOf(element) && element !== document.body) selfChanging.add(element);
  }
  function isSamePage(a, b) {
    const pageOf2 = (url) => new URL(url).pathname + (/#!?\/[^?]*/.exec(url)?.[0] ?? "");
    return pageOf2(a) === pageOf2(b);
  }

  // src/preview/page/interaction/input.ts
  var CODES = { Tab: 9, Enter: 13, Escape: 27, " ": 32, ArrowRight: 39, ArrowDown: 40 };
  var NO_STOP = ":disabled, :is(a, area):not([href], [tabindex]), :is(audio, video):not([controls], [tabindex]), object, embed, dialog";
  var NATIVE = "a[href], area[href], button, input, select, textarea, summary, iframe, audio, video";
  var TEXT_FIELD = 'textarea, [contenteditable]:not([contenteditable="false"]), input:not([type=checkbox], [type=radio], [type=range], [type=color], [type=file], [type=button], [type=submit], [type=reset], [type=image])';
  function tabIndexOf(element) {
    return element.tabIndex ?? -1;
  }
  function isReachable(element) {
    if (tabIndexOf(element) < 0 || element.matches(NO_STOP)) return false;
    if (!element.checkVisibility({ visibilityProperty: true })) return false;
    return !selfAndAncestors(element).some((up) => up.hasAttribute("inert"));
  }
  function stopsIn(root) {
    return elementsIn(root).filter(isReachable);
  }
  function tabSequence() {
    const all = elementsIn(document.querySelector("dialog:modal") ?? document.body);
    const jumps = (element) => tabIndexOf(element) > 0 && element.getRootNode() === document;
    const first = all.filter(jumps).sort((a, b) => tabIndexOf(a) - tabIndexOf(b));
    return first.length > 0 ? [...first, ...all.filter((element) => !jumps(element))] : all;
  }
  function nextStop(sequence, from, step) {
    const at = from ? sequence.indexOf(from) : -1;
    for (let i = at < 0 && step < 0 ? sequence.length - 1 : at + step; sequence[i]; i += step) {
      const element = sequence[i];
      if (isReachable(element) && !sameRadioGroup(element, from)) return element;
    }
    return void 0;
  }
  function sameRadioGroup(a, b) {
    if (!(a instanceof HTMLInputElement && b instanceof HTMLInputElement)) return false;
    return a.type === "radio" && b.type === "radio" && a.name !== "" && a.name === b.name && a.form === b.form;
  }
  function focus(element, scroll = false) {
    element.focus({ preventScroll: !scroll, focusVisible: true });
  }
  function blur() {
    focused()?.blur();
  }
  function sendKey(type, key, shiftKey = false) {
    const [code, keyCode] = [key === " " ? "Space" : key, CODES[key]];
    const charCode = type === "keypress" ? keyCode : 0;
    const init = { key, code, keyCode, which: keyCode, charCode, shiftKey, view: window };
    const event = new KeyboardEvent(type, { ...init, bubbles: true, cancelable: true, composed: true });
    return (focused() ?? document.body).dispatchEvent(event);
  }
  function press(key) {
    const free = sendKey("keydown", key) && (key !== "Enter" && key !== " " || sendKey("keypress", key));
    return sendKey("keyup", key) && free;
  }
  function pressTab(sequence, from, step) {
    const free = sendKey("keydown", "Tab", step < 0);
    const target = free ? nextStop(sequence, focused() ?? from, step) ?? "end" : void 0;
    if (target === "end") blur();
    else if (target) focus(target);
    sendKey("keyup", "Tab", step < 0);
    return target;
  }
  function sendMouse(element, types) {
    const { x, y } = centreOf(element);
    for (const type of types) {
      const bubbles = !/enter|leave/.test(type);
      const where = { clientX: x, clientY: y, view: window };
      const init = { ...where, bubbles, composed: bubbles, cancelable: true, detail: 1, pointerType: "mouse" };
      element.dispatchEvent(new (type.startsWith("pointer") ? PointerEvent : MouseEvent)(type, init));
    }
  }
  function sendClick(element) {
    sendMouse(element, ["pointerdown", "mousedown", "pointerup", "mouseup", "click"]);
  }
  function activate(element) {
    focus(element);
    if (press("Enter") && element.matches(NATIVE) && isInside(element, document.body)) element.click();
  }

  // src/preview/page/words.ts
  var QUOTE_LENGTH = 60;
  function mayBeEnglish(node) {
    const language = closest(node, (up) => up.element.hasAttribute("lang"))?.element.getAttribute("lang");
    return !language || /^en\b/i.test(language);
  }
  function quoted(text) {
    return `"${text.length > QUOTE_LENGTH ? `${text.slice(0, QUOTE_LENGTH)}\u2026` : text}"`;
  }
  function letterCount(text) {
    return text.replace(new RegExp("\\P{L}+", "gu"), "").length;
  }
  function bareWords(text) {
    return text.toLowerCase().replace(/[^\p{L}\p{M}\p{N}]+/gu, " ").trim();
  }
  function referencedText({ element }, attribute) {
    return referencedElements(element, attribute).map((each) => each?.textContent ?? "").join(" ").trim();
  }
  function ariaName(node) {
    return referencedText(node, "aria-labelledby") || (node.element.getAttribute("aria-label")?.trim() ?? "");
  }
  function isHiddenFromReaders(node) {
    return closest(node, (up) => up.element.getAttribute("aria-hidden") === "true") !== void 0;
  }

  // src/preview/probes/static/dead-link.ts
  var MOST_LINKS_ON_A_PAGE = 1e3;
  var MOST_ADDRESSES = 300;
  var FAILING = [404, 410, 500];
  var NAMES_NO_ELEMENT = /^(top|0|_)?$|^[/!]|[=/]|:~:/i;
  var SCRIPTED = /^(data-.*(toggle|target|dismiss|slide|modal)|aria-(controls|expanded|haspopup)$|role$)/;
  function isScripted({ element }) {
    return listensTo(element, "click") || element.getAttributeNames().some((name) => SCRIPTED.test(name));
  }
  function anchorsOf(dom2) {
    const anchors = [
      ...document.querySelectorAll("[id],a[name]"),
      ...dom2.nodes.map((node) => node.element).filter((element) => element.id)
    ];
    return new Set(anchors.flatMap((element) => [element.getAttribute("id") ?? "", element.getAttribute("name") ?? ""]));
  }
  function namesNothing(hash, anchors) {
    const fragment = hash.slice(1);
    return !NAMES_NO_ELEMENT.test(fragment) && !spellings(fragment).some((id) => anchors.has(id));
  }
  function missingFragment({ pathname, hash }) {
    return `Nothing on ${pathname} has the id ${quoted(hash.slice(1))}.`;
  }
  function possibleRoutes(dom2) {
    if (!listensTo(window, "popstate") || listensTo(window, "hashchange")) return [];
    const anchors = anchorsOf(dom2);
    return dom2.withTag("a").flatMap((node) => {
      const link = node.element;
      const within = link instanceof HTMLAnchorElement && pageOf(link.href) === pageOf(location.href);
      return within && namesNothing(link.hash, anchors) && !isScripted(node) ? link : [];
    });
  }
  function collect(dom2) {
    const own = dom2.withTag("a", "area").flatMap((node) => {
      const { element } = node;
      if (!(element instanceof HTMLAnchorElement || element instanceof HTMLAreaElement)) return [];
      if (element.origin !== location.origin || !element.protocol.startsWith("http") || element.getAttribute("href") === "#")
        return [];
      const special = element.matches("[data-method],[data-turbo-method],[hx-post],[hx-delete]") || element.pathname.startsWith("/cdn-cgi/");
      return special ? [] : { node, url: element.href };
    });
    return {
      links: dom2.sample(own, MOST_LINKS_ON_A_PAGE, "links").map(({ node, url }) => ({ url, at: dom2.place(node), scripted: url.includes("#") && isScripted(node) })),
      anchors: listensTo(window, "hashchange") || possibleRoutes(dom2).length > 0 ? null : [...anchorsOf(dom2)]
    };
  }
  function pageOf(url) {
    return url.replace(/#.*/, "");
  }
  function spellings(fragment) {
    try {
      return [fragment, decodeURIComponent(fragment), `user-content-${fragment}`];
    } catch {
      return [fragment];
    }
  }
  var deadLink = {
    rule: "dead-link",
    owner: "ia",
    viewports: "once",
    faults: {
      fails: {
        severity: "high",
        title: "Links lead to an error page",
        why: "People who follow them reach a dead end.",
        fix: "Correct the address, restore the page, or redirect it."
      },
      noFragment: {
        severity: "medium",
        title: "Links point to a part of a page that does not exist",
        why: "The page does not move to what the link promised.",
        fix: "Give the target that id, or correct the link.",
        sameAsAxe: ["skip-link"]
      }
    },
    collect,
    async conclude(pages, site) {
      const anchors = new Map(pages.map(({ url, data }) => [pageOf(url), data.anchors && new Set(data.anchors)]));
      const addresses = [...new Set(pages.flatMap(({ data }) => data.links.map(({ url }) => pageOf(url))))].filter(
        (url) => !anchors.has(url)
      );
      if (addresses.length > MOST_ADDRESSES)
        site.note(`dead-link: checked the first ${MOST_ADDRESSES} of ${addresses.length} addresses`);
      const statuses = new Map(
        await Promise.all(addresses.slice(0, MOST_ADDRESSES).map(async (url) => [url, await site.status(url)]))
      );
      return pages.flatMap(
        ({ route, viewport, data }) => data.links.flatMap(({ url, at, scripted }) => {
          const { pathname, hash } = new URL(url);
          const status = statuses.get(pageOf(url)) ?? 0;
          if (FAILING.includes(status))
            return { fault: "fails", route, viewport, at, detail: `${pathname} answers ${status}.` };
          const known = anchors.get(pageOf(url));
          if (!known || scripted || !namesNothing(hash, known)) return [];
          return { fault: "noFragment", route, viewport, at, detail: missingFragment({ pathname, hash }) };
        })
      );
    }
  };

  // src/preview/page/text-layout.ts
  function fontSize(node) {
    return Number.parseFloat(node.style.fontSize);
  }
  function isBold(node) {
    return Number(node.style.fontWeight) >= 600;
  }
  function isInline(node) {
    return /^(inline|contents)/.test(node.style.display);
  }
  function blockOf(node) {
    return closest(node, (up) => !isInline(up)) ?? node;
  }
  function showsOwnText(node) {
    return node.ownText !== "" && node.text !== "" && (node.visible || node.style.display === "contents");
  }
  function textHolder(node) {
    const inner = node.ownText ? void 0 : node.children.find((child) => child.text);
    return inner ? textHolder(inner) : node;
  }
  function descendants(node) {
    return node.children.flatMap((child) => [child, ...descendants(child)]);
  }
  function sentenceAround(node) {
    const { parent } = node;
    if (!parent || !isInline(node)) return void 0;
    return /[\p{L}\p{N}]/u.test(parent.ownText) ? parent : sentenceAround(parent);
  }
  var range;
  function lineRects({ element }) {
    range ??= document.createRange();
    const rects = [];
    for (const child of renderedChildren(element)) {
      if (!(child instanceof Text) || child.data.trim() === "") continue;
      range.selectNodeContents(child);
      for (const rect of range.getClientRects()) if (rect.width > 0) rects.push(rect);
    }
    return rects;
  }
  function generatedStyles({ element }) {
    return ["::before", "::after"].map((pseudo) => getComputedStyle(element, pseudo)).filter(({ content, display }) => !/^(none|normal)$/.test(content) && display !== "none");
  }

  // src/preview/probes/driven/clicks/dead-link-click.page.ts
  var TO_TOP = /\btop\b|\bup\b.?$(?<!sign.up.?)|↑|▲|^home$|logo|brand/i;
  var CURRENT_OR_DISABLED = "[aria-current]:not([aria-current=false]), [aria-selected=true], [aria-disabled=true], .active, .current, .disabled";
  function leadsNowhere(element) {
    const href = element.localName === "a" ? element.getAttribute("href")?.trim() : void 0;
    if (href === void 0) return false;
    if (href.startsWith("#") && document.baseURI.split("#")[0] !== location.href.split("#")[0]) return false;
    if (/^(javascript:|#!?$)/i.test(href)) return true;
    if (!/^#(?!!?\/|top$|:~:)/i.test(href) || listensTo(window, "hashchange") || listensTo(window, "popstate"))
      return false;
    return !fragmentTarget(element);
  }
  function fragmentTarget(link) {
    const raw = /^#(.+)/.exec(link.getAttribute("href")?.trim() ?? "")?.[1];
    if (!raw) return void 0;
    const names = [raw, new URLSearchParams(`name=${raw.replaceAll("+", "%2B")}`).get("name") ?? raw];
    return names.map((name) => document.getElementById(name) ?? document.getElementsByName(name)[0]).find(Boolean);
  }
  function mustAct(node) {
    const { element, parent } = node;
    if (!leadsNowhere(element) || element.matches(CURRENT_OR_DISABLED) || parent?.element.matches(`:is(li):is(${CURRENT_OR_DISABLED})`))
      return false;
    if (element.matches("[data-toggle=tooltip], [data-bs-toggle=tooltip], [data-bs-toggle=popover], [aria-describedby]"))
      return false;
    if (descendants(node).some((inner) => listensTo(inner.element, "click"))) return false;
    if (parent?.tag === "li" && parent.children.some((other) => other !== node && other.element.querySelector("a[href]")))
      return false;
    const href = element.getAttribute("href") ?? "";
    if (href !== "#") return !/^#[^!]/.test(href) || listensTo(element, "click");
    const titles = [document.title, document.querySelector("h1")?.textContent ?? ""].map(bareWords);
    const words = bareWords(node.text);
    const mayBePart = words.includes(" ") || closest(node, (up) => up.role === "heading");
    if (words && titles.some((title) => title === words || mayBePart && title.includes(words))) return false;
    const named = (each) => `${each.element.id} ${each.element.getAttribute("class") ?? ""}`;
    const isBrand = /logo|brand|to-?top|scroll-?(top|up)/i;
    return !TO_TOP.test(controlWords(element)) && !closest(node, (up) => (up === node || up === parent) && isBrand.test(named(up)));
  }

  // src/preview/probes/driven/clicks/mouse-only-control.page.ts
  var COMPOSITE = /^(tablist|menu|menubar|listbox|radiogroup|tree|treegrid|grid|toolbar|combobox|application)$/;
  var USES_ARROWS = /^(tab|option|menuitem\w*|radio|treeitem|gridcell|row|slider|spinbutton|separator|combobox|textbox)$/;
  var LOOKS_PRESSABLE = /(^|[\s_-])(btn|button|link|clickable)($|\s)/i;
  var DISABLED = ":disabled, .disabled, [aria-disabled=true], [inert]";
  var NEEDS_SPACE = /^(button|checkbox|switch)$/;
  function isPointer(node) {
    return node?.style.cursor === "pointer";
  }
  var delegatedTo = memoize(() => {
    const jQuery = Reflect.get(window, "jQuery");
    const handlers = [document, document.body].flatMap(
      (root) => jQuery?._data?.(root, "events")?.click ?? []
    );
    return new Set(handlers.flatMap(({ selector }) => selector ? [...jQuery(selector)] : []));
  });
  function invitesClick(node) {
    const { element, tag } = node;
    if (isControl(node) || tag === "a" || listensTo(element, "click") || listensTo(element, "dblclick")) return true;
    if (LOOKS_PRESSABLE.test(element.getAttribute("class") ?? "") || element.matches("[data-action], [data-toggle], [data-bs-toggle]"))
      return true;
    const isDraggable = /grab|move|resize/.test(node.style.cursor) || element.hasAttribute("draggable");
    if (node.ownText && !isDraggable && ["mousedown", "mouseup"].some((type) => listensTo(element, type))) return true;
    if (tag === "label" || delegatedTo().has(element)) return true;
    return isPointer(node) && !isPointer(node.parent);
  }
  function isRoving(node) {
    const group = closest(node.parent, (up) => COMPOSITE.test(up.role))?.element;
    if (group?.id && document.querySelector(`[aria-controls="${CSS.escape(group.id)}"]`)) return true;
    if (group) return stopsIn(group).length > 0;
    if (node.element.getAttribute("tabindex") !== "-1") return false;
    const holder = closest(node.parent, (up) => listensTo(up.element, "keydown"));
    const isWidget = !!holder && holder.box.height < innerHeight / 2 && stopsIn(holder.element).length > 0;
    return isWidget || !!node.parent?.children.some(({ element }) => element.getAttribute("tabindex") === "0");
  }
  function servesField({ parent, box }) {
    const wrapper = [parent, parent?.parent].findLast(
      (up) => up && up.box.height < Math.max(2 * box.height, 64) && up.tag !== "body" && up.tag !== "html"
    );
    const standsIn = ({ element, visible, role, box: { width } }) => role === "combobox" && (!visible || width < 5 || element.localName !== "select") && isReachable(element);
    if (parent?.parent?.parent && parent.children.some(standsIn)) return true;
    return box.width < 64 && !!wrapper && stopsIn(wrapper.element).some((stop) => stop.matches("input, select, [role=combobox]"));
  }
  function hasTwinLink(dom2, url, within) {
    return dom2.withTag("a").some(
      ({ element }) => element.href === url && isReachable(element) && (!within || isInside(element, within.element))
    );
  }
  function isOutOfReach(dom2, node) {
    const { element, box } = node;
    if (box.width * box.height > innerWidth * innerHeight / 3 || !node.parent?.parent) return false;
    if (closest(
      node,
      (up) => up.element.matches(DISABLED) || isReachable(up.element) && (isControl(up) || isPointer(up) || up.tag === "summary")
    ))
      return false;
    if (isReachable(element) || node.tag === "canvas" || node.style.pointerEvents === "none" || stopsIn(element).length > 0)
      return false;
    if (element instanceof SVGElement && node.tag !== "svg" && !isControl(node)) return false;
    const label = closest(node, (up) => up.tag === "label")?.element;
    if (label?.control && (isReachable(label.control) || label.control.matches(DISABLED) || label !== element))
      return false;
    if (label && !label.control && !listensTo(element, "click")) return false;
    if (element.matches(NATIVE) && closest(node, (up) => up.element.ariaHidden === "true")) return false;
    if (element instanceof HTMLAnchorElement && element.href && hasTwinLink(dom2, element.href)) return false;
    return !isRoving(node) && !servesField(node);
  }
  function unreachableControls(dom2, nodes) {
    const found = nodes.filter((node) => invitesClick(node) && isOutOfReach(dom2, node));
    const isWhole = (node) => isControl(node) || isPointer(node);
    const all = new Set(found);
    const outer = (node) => closest(node.parent, (up) => all.has(up));
    const holders = new Set(found.map(outer));
    return found.filter((node) => {
      const holder = outer(node);
      return (isWhole(node) || !holders.has(node)) && !(holder && isWhole(holder));
    });
  }
  function needsKeyScript(node) {
    const { element, role, tag } = node;
    if (!invitesClick(node) || !isReachable(element) || element.matches(DISABLED) || USES_ARROWS.test(role) || COMPOSITE.test(role))
      return false;
    if (element.matches(NATIVE)) return tag === "a" && NEEDS_SPACE.test(role);
    return !element.isContentEditable && stopsIn(element).length === 1 && tag !== "canvas";
  }
  function didAct(element, { touched, attempts: attempts2, acted }) {
    if (touched.some((each) => each !== document.body && each !== document.documentElement)) return true;
    return attempts2.some(({ kind }) => kind !== "request") || acted && listensTo(element, "click");
  }
  function hasKeyboardTwin(dom2, node, { attempts: attempts2, touched, clicked }) {
    if (clicked.some((other) => other !== node.element && isReachable(other))) return true;
    const field = focused();
    if (field?.matches("input, select, textarea") && dom2.nodeOf(field)?.visible && touched.length < 3) return true;
    const isCard = (up) => up.element.matches("li, tr, article, [class*=card]") || up.element.matches("body :not(main)") && (isPointer(up) || listensTo(up.element, "click")) && up.box.height < innerHeight;
    const holdsTwin = (up) => isCard(up) && attempts2.some(({ target }) => hasTwinLink(dom2, target, up));
    return closest(node.parent, holdsTwin) !== void 0;
  }

  // src/preview/probes/driven/clicks/trial-plan.page.ts
  var LIMITS = { reach: 80, keys: 40, link: 200, openers: 24, openersOfAKind: 8 };
  var TOP_BAR = 120;
  var OPENS_DIALOG = "[aria-haspopup=dialog], [command=show-modal], [data-lightbox], [data-fancybox], [data-fslightbox], [data-toggle=modal], [data-bs-toggle=modal], [data-bs-toggle=offcanvas]";
  var HAS_OTHER_PURPOSE = "[data-toggle], [data-bs-toggle], [data-dismiss], [data-bs-dismiss], [data-slide], [data-bs-slide], [data-bs-slide-to], [aria-haspopup], [aria-pressed], [type=reset], [type=file], summary, form :is(button:not([type=button]), [type=submit], [type=image])";
  var PICTURE = /\.(jpe?g|png|webp|gif|avif)$/i;
  var RISKY = /\b(delete|remove|log ?out|sign ?out|unsubscribe|revoke|deactivate|pay|purchase)\b/i;
  function isRisky(element) {
    const words = controlWords(element);
    return words.length < 40 && RISKY.test(words) && !element.matches(OPENS_DIALOG);
  }
  function mayOpenDialog({ element, role, tag }) {
    if (role !== "button" && tag !== "a") return false;
    if (element.matches(OPENS_DIALOG)) return isReachable(element);
    if (element.matches(HAS_OTHER_PURPOSE) || isRisky(element) || !isReachable(element)) return false;
    if (!(element instanceof HTMLAnchorElement && element.href)) return true;
    const target = fragmentTarget(element);
    return leadsNowhere(element) || PICTURE.test(element.pathname) || !!target && !isPainted(target);
  }
  function distinct(openers) {
    const seen = /* @__PURE__ */ new Map();
    return openers.filter(({ element, text }) => {
      const target = element.getAttribute("data-bs-target") ?? element.getAttribute("data-target");
      const kind = target ?? templateKey(element);
      const names = seen.get(kind) ?? /* @__PURE__ */ new Set();
      const name = target ?? text.replace(/\d+/g, "");
      if (names.has(name) || names.size >= LIMITS.openersOfAKind) return false;
      seen.set(kind, names.add(name));
      return true;
    });
  }
  function scriptedKind(element) {
    const listeners2 = ["click", "keydown", "keyup", "keypress"].map((type) => listensTo(element, type));
    const scripts = ["href", "onclick", "onkeydown"].map((name) => element.getAttribute(name)?.replace(/\d+/g, ""));
    return digest([templateKey(element), listeners2, scripts].join());
  }
  function markupOf(opener) {
    const names = ["aria-controls", "commandfor", "data-bs-target", "data-target", "href"];
    const ids = names.map((name) => opener.getAttribute(name)?.replace("#", "") ?? "");
    const dialog = opener.matches(OPENS_DIALOG) && ids.map((id) => document.getElementById(id)).find(Boolean);
    return dialog ? digest(opener.outerHTML + dialog.outerHTML) : void 0;
  }
  function planTrials(loaded) {
    const dom2 = loaded.visible.every(({ element }) => element.isConnected) ? loaded : loaded.fresh();
    const onPhone = dom2.viewport === "mobile";
    const nodes = dom2.visible.filter((node) => !node.shared && (!onPhone || node.box.y < TOP_BAR));
    const plan = /* @__PURE__ */ new Map();
    const add = (ask, found, what) => {
      for (const node of dom2.sample(found, LIMITS[ask], what)) plan.set(node, [...plan.get(node) ?? [], ask]);
    };
    if (!onPhone) add("link", nodes.filter(mustAct), "links with no address");
    add("reach", unreachableControls(dom2, nodes), "clickable elements outside the Tab order");
    if (!onPhone) {
      add("keys", nodes.filter(needsKeyScript), "scripted controls");
      const openers = distinct(nodes.filter((node) => !plan.has(node) && mayOpenDialog(node)));
      for (const node of dom2.sample(openers, LIMITS.openers, "buttons that may open a dialog")) plan.set(node, []);
    }
    const isToggle = ([{ element }]) => Number(/toggle|dismiss|close/i.test(element.getAttributeNames().join() + element.id));
    return [...plan].sort((a, b) => isToggle(a) - isToggle(b)).map(([node, asks]) => ({
      at: dom2.place(node),
      asks,
      kind: scriptedKind(node.element),
      markup: markupOf(node.element)
    }));
  }

  // src/preview/probes/driven/clicks/dead-fragment.page.ts
  var MOST_FOLLOWED = 3;
  async function findUnroutedFragments(dom2) {
    const links = possibleRoutes(dom2);
    if (links.length === 0) return { hits: [], changed: false };
    await freezePage(dom2);
    const followed = new Map(links.filter((link) => !isRisky(link)).map((link) => [link.hash, link]));
    for (const link of [...followed.values()].slice(0, MOST_FOLLOWED)) {
      const { touched } = await effectOf(dom2, async () => {
        sendClick(link);
        await waitFully();
      });
      if (touched.length > 0) return { hits: [], changed: true };
    }
    const hits = links.map((link) => ({
      fault: "noFragment",
      at: dom2.place(link),
      detail: missingFragment(link)
    }));
    return { hits, changed: true };
  }

  // src/preview/page/interaction/layers.ts
  var DIALOG_MARKUP = "dialog, [role=dialog], [role=alertdialog], [aria-modal=true]";
  var DIALOG_CLASS_OR_ID = "[class*=lightbox i], [class*=modal i], [id*=lightbox i], [id*=modal i]";
  var ANNOUNCES_DIALOG = /lightbox|(?<!non-)modal/i;
  var SPOTS = [
    [0.5, 0.5],
    [0.5, 0.25],
    [0.02, 0.5],
    [0.98, 0.5],
    [0.5, 0.97]
  ];
  function layers() {
    const under = SPOTS.flatMap(([x, y]) => selfAndAncestors(topmostAt(x * innerWidth, y * innerHeight)).reverse());
    return [.../* @__PURE__ */ new Set([...under, ...document.querySelectorAll(`${DIALOG_MARKUP}, ${DIALOG_CLASS_OR_ID}`)])].filter(
      (element) => {
        if (!element.checkVisibility()) return false;
        const { position } = getComputedStyle(element);
        const floats = position === "fixed" || position === "absolute" && (element.matches(DIALOG_CLASS_OR_ID) || fillsScreen(element));
        const inFloating = () => selfAndAncestors(element).some((up) => /fixed|absolute/.test(getComputedStyle(up).position));
        return (floats || element.matches(DIALOG_MARKUP) && inFloating()) && canBeSeen(element);
      }
    );
  }
  function fillsScreen(element) {
    const { width, height } = overlapOf(element.getBoundingClientRect(), screenRect());
    return width > 0.9 * innerWidth && height > 0.9 * innerHeight;
  }
  function isUncovered(element) {
    const { x, y } = centreOf(element);
    return isInside(topmostAt(x, y), element);
  }
  function announcedPanels(dom2, opener, touched) {
    const floats = (element) => /fixed|absolute/.test(getComputedStyle(element).position);
    return ANNOUNCES_DIALOG.test(controlWords(opener)) ? touched.filter((each) => !dom2.nodeOf(each)?.visible && floats(each) && canBeSeen(each)) : [];
  }
  function dialogAmong(fresh, opener) {
    const holds = (layer, selector) => elementsIn(layer).some((each) => each.matches(selector));
    const marked = fresh.find((layer) => layer.matches(DIALOG_MARKUP));
    const backdrop = fresh.some(fillsScreen);
    if (marked)
      return marked.matches(":modal, [aria-modal=true]") || backdrop && marked.ariaModal !== "false" ? marked : void 0;
    const panel = fresh.find((layer) => textOf(layer) !== "" || holds(layer, "img, video, iframe, input, button"));
    if (!panel || isInside(opener, panel) || holds(panel, "[role=menu], [role=listbox], [role=progressbar], [aria-busy=true]"))
      return void 0;
    const isWaiting = /^(loading|saving|sending|please wait)/i.test(textOf(panel));
    const isDisclosure = opener.ariaExpanded === "true" && isUncovered(opener);
    const { width, height } = panel.getBoundingClientRect();
    const central = width >= 200 && height >= 80 && isInside(topmostAt(innerWidth / 2, innerHeight / 2), panel);
    return (backdrop || central || panel.matches(DIALOG_CLASS_OR_ID) || ANNOUNCES_DIALOG.test(controlWords(opener))) && !isWaiting && !isDisclosure ? panel : void 0;
  }

  // src/preview/probes/driven/clicks/dialog-focus.page.ts
  var CLOSES = /close|cancel|dismiss|^[x×✕✖]$|\b(ok|done|no|back|got it)\b/i;
  var IGNORES_ESCAPE = "[role=alertdialog], [closedby=none], [data-bs-keyboard=false], [data-keyboard=false]";
  var MOST_CLOSERS = 6;
  async function tabOutOf(dialog, step) {
    const edge = stopsIn(dialog).at(step > 0 ? -1 : 0) ?? focused();
    if (edge) await act(() => focus(edge));
    const sequence = tabSequence();
    for (let hop = 0; hop < 3; hop++) {
      const wrapped = await act(() => pressTab(sequence, edge, step)) === "end" && nextStop(sequence, void 0, step);
      if (wrapped) await act(() => focus(wrapped));
      if (!isInside(focused(), dialog)) await waitFully();
      const now = focused();
      if (!now || isInside(now, dialog)) return void 0;
      if (canBeSeen(now)) return now;
    }
    return void 0;
  }
  function isGone(dom2, dialog) {
    return waitUntil(dom2, () => {
      skipTransitions(dialog);
      return !dialog.isConnected || !canBeSeen(dialog);
    });
  }
  var watchers = [];
  function noteCloseWatchers() {
    const original = Reflect.get(window, "CloseWatcher");
    const construct = (target, args) => {
      const watcher = Reflect.construct(target, args);
      watchers.push(watcher);
      return watcher;
    };
    if (original) Reflect.set(window, "CloseWatcher", new Proxy(original, { construct }));
  }
  async function closesOnEscape(dom2, dialog) {
    await act(() => {
      if (!press("Escape")) return;
      for (const watcher of watchers.splice(0)) watcher.requestClose();
      if (dialog.matches(":popover-open")) dialog.hidePopover();
      const native = selfAndAncestors(dialog).find((up) => up.matches('dialog:modal:not([closedby="none"])'));
      if (native?.dispatchEvent(new Event("cancel", { cancelable: true }))) native.close();
    });
    return isGone(dom2, dialog);
  }
  async function closesByControl(dom2, dialog, opener) {
    const saysClose = (control) => Number(CLOSES.test(controlWords(control)) || /close/.test(control.className));
    const controls = stopsIn(dialog).filter((stop) => !stop.matches(`${TEXT_FIELD}, select, iframe`));
    if (opener && isUncovered(opener)) controls.push(opener);
    let unsure = controls.length > MOST_CLOSERS || !!dialog.querySelector("form, iframe");
    for (const control of controls.sort((a, b) => saysClose(b) - saysClose(a)).slice(0, MOST_CLOSERS)) {
      const { attempts: attempts2, touched } = await effectOf(dom2, () => act(() => activate(control)));
      if (await isGone(dom2, dialog)) return "yes";
      unsure ||= attempts2.length > 0 || touched.length > 0 && control !== opener;
    }
    return unsure ? "maybe" : "no";
  }
  async function examineDialog(dom2, dialog, opener) {
    const faults = [];
    const hasFocus = () => {
      const now = focused();
      if (!now) return dialog.matches(":target, :target *, :has(:target)");
      return isInside(now, dialog) || isInside(dialog, now) && !isInside(opener, now) && now !== document.documentElement;
    };
    const [taken, left] = [await waitUntil(dom2, hasFocus), focused()];
    if (!taken)
      faults.push([
        "not-taken",
        `It opens a dialog, and the focus stays on ${left ? shortName(left) : "the page"} behind it.`
      ]);
    const behind = dialog.matches(":modal") ? void 0 : await tabOutOf(dialog, 1) ?? await tabOutOf(dialog, -1);
    if (!dialog.isConnected || !canBeSeen(dialog)) return { faults, closed: true };
    if (behind && taken)
      faults.push(["not-held", `Tab leaves the dialog that it opens for ${shortName(behind)}, which lies behind.`]);
    const inside = stopsIn(dialog)[0] ?? left;
    if (inside && !hasFocus()) await act(() => focus(inside));
    if (!await closesOnEscape(dom2, dialog)) {
      const closes = await closesByControl(dom2, dialog, opener);
      const blocks = dialog.matches(":modal") || taken && !behind || layers().some(fillsScreen);
      if (closes === "no")
        faults.push([
          blocks ? "shut-in" : "no-close",
          "Neither Escape nor any control that Tab reaches closes the dialog that it opens."
        ]);
      else if (!dialog.matches(IGNORES_ESCAPE))
        faults.push(["no-escape", "Escape does not close the dialog that it opens."]);
      if (closes !== "yes") return { faults, closed: false };
    }
    const isLost = () => !focused()?.checkVisibility({ visibilityProperty: true }) || isInside(focused(), dialog);
    if (taken && !await waitUntil(dom2, () => !isLost()) && opener && isReachable(opener)) {
      faults.push(["not-returned", "When its dialog closes, the focus is left on nothing instead of coming back here."]);
    }
    return { faults, closed: true };
  }

  // src/preview/probes/driven/clicks/shared-handler.page.ts
  var MOST_STOPS = 2;
  function controlsBeside({ parent }) {
    const boxes = [parent, parent?.parent].flatMap((up) => up?.element.matches("body :not(main)") ? up.element : []);
    const stops = boxes.map(stopsIn).find((found) => found.length > 0) ?? [];
    const isButton = (stop) => stop.matches('button, summary, [role=button], a[href^="#"]');
    return stops.length > MOST_STOPS ? [] : stops.filter((stop) => isButton(stop) && !isRisky(stop));
  }
  async function sharesHandler(dom2, node, { touched, attempts: attempts2 }) {
    if (listensTo(node.element, "click")) return false;
    const state2 = () => touched.map((element) => element.outerHTML).join();
    for (const control of controlsBeside(node)) {
      const click2 = () => effectOf(dom2, () => act(() => sendClick(control)));
      const reached = state2();
      const first = await click2();
      if (first.attempts.some(({ target }) => attempts2.some((attempt) => attempt.target === target))) return true;
      if (state2() === reached) continue;
      await click2();
      if (state2() === reached) return true;
    }
    return false;
  }

  // src/preview/probes/driven/clicks/trials.page.ts
  var CALL_MS = 2e3;
  var ASSUME_PASS_AFTER = 2;
  var ASSUME_FAULT_AFTER = 3;
  var failed = /* @__PURE__ */ new Map();
  var prepare = memoize(async (dom2) => {
    const { hash } = location;
    addEventListener("click", (event) => {
      if (location.hash !== hash) return;
      const link = event.composedPath().find((target) => target instanceof HTMLAnchorElement);
      const idle = /^(#|javascript:\s*(void\s*\(?0?\)?)?[;\s]*$)/i;
      if (link && leadsNowhere(link) && idle.test(link.getAttribute("href") ?? "")) event.preventDefault();
    });
    noteCloseWatchers();
    await freezePage(dom2);
    await act(() => sendClick(document.body));
  });
  function describe({ attempts: [attempt], touched }) {
    if (attempt && /navigation|route|window/.test(attempt.kind))
      return `goes to ${attempt.target.replace(location.origin, "")}`;
    return touched.length > 0 ? "changes the page" : "works it";
  }
  function isBareLink(element) {
    const isPlain = element.getAttributeNames().every((name) => /^(href|class|style|title|aria-label|rel|target)$/.test(name));
    return isPlain && element.matches('a[href^="#"]') && leadsNowhere(element) && !listensTo(element, "click");
  }
  async function clickOn(dom2, node) {
    const inner = elementsIn(node.element).find((each) => dom2.nodeOf(each)?.visible && dom2.nodeOf(each)?.ownText);
    const runsLater = node.element.matches('[href^="javascript:" i]:not([href*=void], [href$=":"], [href$=":;"])');
    const effect = await effectOf(
      dom2,
      () => act(() => {
        sendClick(inner ?? node.element);
        if (listensTo(node.element, "dblclick")) sendMouse(node.element, ["dblclick"]);
      }, isBareLink(node.element))
    );
    if (effect.acted || !(runsLater || listensTo(node.element, "click"))) return effect;
    return { ...await effectOf(dom2, waitFully), clicked: effect.clicked, wrote: effect.wrote };
  }
  async function pressOn(dom2, key) {
    let free = true;
    const before = focused();
    const effect = await effectOf(dom2, async () => {
      free = await act(() => press(key));
    });
    const answered = before && (didAct(before, effect) || effect.attempts.length > 0 || focused() !== before);
    return !free || answered ? effect : void 0;
  }
  async function tryKeys(dom2, node) {
    const noSpace = ["no-space", `It has role="${node.role}" and answers Enter, but Space only scrolls the page.`];
    const bySpace = await pressOn(dom2, " ");
    if (bySpace) return { effect: bySpace, answered: true };
    const native = node.element.matches(NATIVE);
    const byEnter = native ? void 0 : await pressOn(dom2, "Enter");
    if (byEnter) return { effect: byEnter, fault: NEEDS_SPACE.test(node.role) ? noSpace : void 0 };
    const effect = await clickOn(dom2, node);
    if (!didAct(node.element, effect)) return { effect };
    return { effect, fault: native ? noSpace : ["no-keys", `A click ${describe(effect)}. Enter and Space do nothing.`] };
  }
  async function tryControl(dom2, node, { asks }) {
    const { element } = node;
    if (isRisky(element)) {
      const scripted = asks.includes("reach") && listensTo(element, "click");
      return { faults: scripted ? [["unreachable", "It listens for clicks, and Tab never stops on it."]] : [] };
    }
    await act(() => isReachable(element) && !isBareLink(element) ? focus(element) : blur(), true);
    const start = focused();
    const { effect, fault, answered } = asks.includes("keys") ? await tryKeys(dom2, node) : { effect: await clickOn(dom2, node) };
    if (fault) return { effect, faults: [fault] };
    if (asks.includes("reach") && stopsIn(element).length === 0) {
      const works = didAct(element, effect) || element.matches("input, select, textarea") || Reflect.get(element, "control");
      if (works && !hasKeyboardTwin(dom2, node, effect) && !await sharesHandler(dom2, node, effect)) {
        return {
          effect,
          faults: [
            ["unreachable", `A click ${effect.acted ? describe(effect) : "works it"}, and Tab never stops on it.`]
          ]
        };
      }
    }
    const href = element.getAttribute("href") ?? "";
    const onlyFollowed = effect.touched.length === 0 && effect.attempts.length === 1 && effect.attempts[0]?.target.endsWith(href);
    const worked = answered || effect.wrote || hasBusyReactHandler(element);
    const inert = asks.includes("link") && !worked && (!effect.acted || onlyFollowed) && focused() === start;
    return {
      effect,
      faults: inert ? [["inert", `It points to "${href.slice(0, 60)}", and a click changes nothing.`]] : []
    };
  }
  async function runTrials(dom2, trials, passed) {
    await prepare(dom2);
    const progress = { hits: [], done: 0, passed, missed: 0, changed: false, needsReload: false };
    const [url, began] = [location.href, performance.now()];
    let [before, current] = [layers(), dom2];
    for (const trial of trials) {
      if (progress.needsReload || performance.now() - began > CALL_MS) break;
      progress.done++;
      if (trial.asks.length > 0 && progress.passed.filter(({ kind }) => kind === trial.kind).length >= ASSUME_PASS_AFTER)
        continue;
      const element = dom2.locate(trial.at);
      if (element && !current.nodeOf(element)) current = dom2.fresh();
      const node = element && current.nodeOf(element);
      if (!node || !element.checkVisibility()) {
        progress.missed++;
        continue;
      }
      const alike = failed.get(trial.kind) ?? [];
      const isSettled = alike.length >= ASSUME_FAULT_AFTER && !passed.some(({ kind }) => kind === trial.kind);
      const { effect, faults } = isSettled ? { faults: alike.slice(0, 1) } : await tryControl(dom2, node, trial);
      const [first] = faults;
      if (first && effect?.touched.length) failed.set(trial.kind, [...alike, first]);
      if (effect?.acted) {
        skipTransitions(element);
        progress.changed ||= effect.touched.length > 0;
        progress.needsReload = !isSamePage(url, location.href);
        const fresh = layers().filter((layer) => !before.includes(layer));
        const isStalled = effect.attempts.some(({ kind }) => kind === "request");
        const dialog = progress.needsReload || isStalled ? void 0 : dialogAmong([...fresh, ...announcedPanels(dom2, element, effect.touched)], element);
        if (dialog) {
          const examined = await examineDialog(dom2, dialog, isBareLink(element) ? void 0 : element);
          faults.push(...examined.faults);
          progress.needsReload = !examined.closed;
        } else if (effect.touched.length > 0) {
          await act(() => [press("Escape"), sendClick(document.body)]);
          progress.needsReload ||= fresh.some((layer) => layer.isConnected && canBeSeen(layer) && fillsScreen(layer));
        }
        if (faults.length === 0 && effect.touched.length > 0) progress.passed.push(trial);
        before = layers();
      }
      progress.hits.push(...faults.map(([fault, detail]) => ({ fault, at: trial.at, detail })));
    }
    return progress;
  }

  // src/preview/page/interaction/tab-walk.ts
  var MOST_STOPS2 = 500;
  var MOST_LOOPS = 8;
  function hasFocusScript(element) {
    return !!element && ["focus", "focusin", "blur", "focusout"].some((type) => listensTo(element, type));
  }
  function isOverlaid(element) {
    return selfAndAncestors(element).some(
      (up) => up.matches("dialog, [role$=dialog], [aria-modal=true]") || getComputedStyle(up).position === "fixed"
    );
  }
  function muteBlurHandlers(loop) {
    const swallow = (event) => {
      if (loop.includes(event.composedPath()[0])) event.stopImmediatePropagation();
    };
    for (const type of ["blur", "focusout"]) addEventListener(type, swallow, true);
  }
  async function walk(dom2) {
    const sequence = tabSequence().filter((element) => tabIndexOf(element) > 0 || !dom2.nodeOf(element)?.shared);
    const url = location.href;
    const stops = /* @__PURE__ */ new Map();
    const loops = [];
    const recordStop = (element, dropped) => {
      stops.set(element, { element, outline: getComputedStyle(element).outline, attempts: takeAttempts(), dropped });
    };
    let current;
    await act(blur, true);
    takeAttempts();
    while (stops.size < MOST_STOPS2 && loops.length < MOST_LOOPS) {
      const brief = !hasFocusScript(current) && !hasFocusScript(nextStop(sequence, current, 1));
      const target = await act(() => pressTab(sequence, current, 1), brief);
      const now = focused();
      if (!now && (target === "end" || !target)) break;
      current = now ?? target;
      if (!stops.has(current)) {
        recordStop(current, !now && isReachable(current));
        continue;
      }
      const walked = [...stops.keys()];
      const loop = walked.slice(walked.indexOf(current));
      loops.push(loop);
      takeAttempts();
      if (isOverlaid(current)) break;
      muteBlurHandlers(loop);
      const onward = nextStop(sequence, loop.at(-1), 1);
      if (!onward || stops.has(onward)) break;
      await act(() => focus(onward));
      if (focused() !== onward) break;
      current = onward;
      recordStop(onward, false);
    }
    if (stops.size >= MOST_STOPS2) notes.push(`followed Tab through the first ${MOST_STOPS2} stops only`);
    await act(blur, true);
    return { url, stops: [...stops.values()], loops };
  }
  var walkOf = memoize((dom2) => withoutTransitions(() => walk(dom2)));

  // src/preview/probes/driven/context-change/probe.page.ts
  var MOST_FIELDS = 40;
  var WARNING = /\b(will|automatically|immediately)\b.{0,60}\b(take|go|open|load|reload|refresh|redirect|navigate|submit|taken|sent|move)|\b(takes you|opens|loads|reloads|refreshes|redirects|navigates|submits)\b/i;
  function describeNavigation(attempts2, from) {
    for (const { kind, target } of attempts2) {
      const where = target.replace(location.origin, "").slice(0, 120);
      if (kind === "window") return `opens a new window${where && ` at ${where}`}`;
      if (kind === "navigation" || kind === "route" && !isSamePage(target, from)) return `goes to ${where}`;
    }
    return void 0;
  }
  function isAnnounced(field) {
    const described = referencedElements(field, "aria-describedby");
    const group = field.closest("fieldset, form") ?? field.parentElement;
    const before = [field, field.labels?.[0], group].map((each) => each?.previousElementSibling);
    const near = [...labelsOf(field), ...described, ...before, group].map((each) => each ? textOf(each) : "");
    return [...near, field.ariaLabel ?? ""].some((text) => text.length < 400 && WARNING.test(text));
  }
  function setValue(field, value) {
    Reflect.set(Object.getPrototypeOf(field), "value", value, field);
    for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true, composed: true }));
  }
  function changeOf(field) {
    const { value } = field;
    if (field instanceof HTMLSelectElement) {
      const other = [...field.options].find((option) => !option.selected && !option.disabled && option.value);
      return other && !field.multiple ? [() => setValue(field, other.value), () => setValue(field, value)] : void 0;
    }
    const toggle = () => field.click();
    if (field.type === "checkbox") return [toggle, toggle];
    if (field.type === "radio" && !field.checked) {
      const radios = rootOf(field).querySelectorAll("input[type=radio]:checked");
      const chosen = [...radios].find((radio) => radio.name === field.name);
      return [toggle, () => chosen ? chosen.click() : Reflect.set(field, "checked", false)];
    }
    const scripted = ["input", "change"].some((type) => listensTo(field, type));
    if (!scripted || field.readOnly || !/^(text|search|tel|number)$/.test(field.type)) return void 0;
    return [
      () => setValue(field, "1".repeat(Math.min(20, Math.max(field.maxLength, 0) || 4))),
      () => setValue(field, value)
    ];
  }
  function fieldsOf(dom2) {
    const seen = /* @__PURE__ */ new Map();
    const fields = dom2.withTag("select", "input").filter(({ element, shared: shared2 }) => {
      if (shared2 || !isReachable(element) || !changeOf(element)) return false;
      if (element.localName === "select") return true;
      const kind = templateKey(element) + element.getAttribute("name")?.replace(/\d+/g, "");
      seen.set(kind, (seen.get(kind) ?? 0) + 1);
      return seen.get(kind) === 1;
    });
    return dom2.sample(fields, MOST_FIELDS, "fields");
  }
  async function findContextChanges(dom2) {
    const url = location.href;
    const walk2 = await walkOf(dom2);
    const hits = walk2.stops.flatMap(({ element, attempts: attempts2 }) => {
      const move = describeNavigation(attempts2, walk2.url);
      return move ? { fault: "on-focus", at: dom2.place(element), detail: `Focus alone ${move}.` } : [];
    });
    for (const node of fieldsOf(dom2)) {
      const field = node.element;
      const [change, undo2] = field.isConnected && changeOf(field) || [];
      if (!change || !undo2) continue;
      const from = location.href;
      const { attempts: attempts2 } = await effectOf(dom2, () => act(change));
      const move = describeNavigation(attempts2, from);
      if (move && !isAnnounced(field)) {
        hits.push({ fault: "on-input", at: dom2.place(node), detail: `Changing its value ${move}, with no warning.` });
      }
      await act(undo2);
    }
    return { hits, changed: location.href !== url };
  }

  // src/preview/page/exceptions/icons.ts
  var GLYPH_CLASS = /(^|\s)(fa[srlbd]?|bi|ti|mdi|glyphicon|icon)-\w/;
  var LIGATURE_CLASS = /material-(icons|symbols)/;
  function isLigature({ element }) {
    return LIGATURE_CLASS.test(element.getAttribute("class") ?? "");
  }
  function isMissingIcon(node) {
    const { element, style, box, content, children } = node;
    const classes = element.getAttribute("class") ?? "";
    if (isLigature(node)) return box.width > 2 * Number.parseFloat(style.fontSize);
    return GLYPH_CLASS.test(classes) && !content && children.length === 0 && box.width === 0 && element.checkVisibility();
  }
  function lacksIcon(node) {
    return [node, ...node.children.length <= 3 ? descendants(node).slice(0, 6) : []].some(isMissingIcon);
  }

  // src/preview/page/interaction/hover-styles.ts
  var REVEALS = /(^|; )(display: (?!none)|visibility: visible|opacity: (?!0;)|(content|(max-)?(height|width)|left|right|top|inset|clip(-path)?|transform|scale): )/;
  var HAS_WORDS = new RegExp("\\p{L}{2}", "u");
  function split(selector, at) {
    const parts = [""];
    let depth = 0;
    for (const [token] of selector.matchAll(/\\.|./g)) {
      if ("([".includes(token)) depth++;
      if (")]".includes(token)) depth--;
      if (depth === 0 && token.length === 1 && at.test(token)) parts.push(token);
      else parts[parts.length - 1] += token;
    }
    return parts;
  }
  function hoverSelectors(rules, outer, found) {
    for (let i = 0, count = rules.length; i < count; i++) {
      const rule = rules[i];
      if (rule instanceof CSSStyleRule) {
        const own = rule.selectorText;
        const selector = outer ? own.replaceAll("&", outer.includes(",") ? `:is(${outer})` : outer) : own;
        if (selector.includes(":hover") && REVEALS.test(rule.style.cssText)) found.push(selector);
        if (rule.cssRules.length > 0) hoverSelectors(rule.cssRules, selector, found);
      } else if (rule instanceof CSSImportRule) hoverSelectors(rulesOf(rule.styleSheet), "", found);
      else if (rule instanceof CSSGroupingRule) {
        if (!(rule instanceof CSSMediaRule) || matchMedia(rule.conditionText).matches)
          hoverSelectors(rule.cssRules, outer, found);
      } else if (outer.includes(":hover") && REVEALS.test(rule?.cssText ?? "")) found.push(outer);
    }
  }
  function showsPseudo(element, pseudo) {
    const { content, display, visibility, opacity } = getComputedStyle(element, pseudo);
    return new RegExp('^".*\\p{L}{2}', "u").test(content) && display !== "none" && visibility === "visible" && opacity !== "0";
  }
  function revealsOf(dom2, root, selector) {
    const pseudo = /::(before|after)$/.exec(selector)?.[0];
    const plain = (text) => text.replace(/(^|[\s>+~(]):hover/g, "$1*").replace(/(?<!\\):hover|::(before|after)$/g, "");
    const compounds = split(selector, /[\s>+~]/);
    const hovered = compounds.findIndex((compound) => /(?<!\\):hover/.test(compound));
    const upToHover = plain(compounds.slice(0, hovered + 1).join(""));
    const onSelf = hovered === compounds.length - 1;
    if (hovered < 0 || onSelf && !pseudo && !/:hover\S* [*>~]/.test(selector)) return [];
    const beside = /^ [+~]/.test(compounds.slice(hovered + 1).join(""));
    return [...root.querySelectorAll(plain(selector))].flatMap((content) => {
      const node = dom2.nodeOf(content);
      if (!node || (pseudo ? showsPseudo(content, pseudo) : !HAS_WORDS.test(node.content) || canBeSeen(content)))
        return [];
      const fits = (other) => other.visible && (onSelf || other.element.matches(upToHover));
      const sibling = (up) => up.parent?.children.slice(0, up.parent.children.indexOf(up)).findLast(fits);
      const holder = beside ? closest(node, (up) => !!sibling(up)) : void 0;
      const trigger = holder ? sibling(holder) : closest(onSelf && pseudo ? node : node.parent, fits);
      const wordless = pseudo && !content.getAttributeNames().some((name) => /^data-|label|title|tip/.test(name));
      return trigger && !wordless ? { trigger: trigger.element, content, pseudo } : [];
    });
  }
  var hoverReveals = memoize((dom2) => {
    const reveals = dom2.roots.flatMap((root) => {
      const found = [];
      for (const sheet of sheetsOf(root)) hoverSelectors(rulesOf(sheet), "", found);
      const selectors = found.flatMap((list) => split(list, /,/)).map((each) => each.replace(/^,\s*/, ""));
      return [...new Set(selectors)].flatMap((selector) => {
        try {
          return revealsOf(dom2, root, selector);
        } catch {
          return [];
        }
      });
    });
    return [...new Map(reveals.map((reveal) => [reveal.content, reveal])).values()];
  });

  // src/preview/probes/driven/focus-not-visible/covered.page.ts
  var MOST_SECOND_LOOKS = 6;
  var SPOTS2 = [0.05, 0.5, 0.95];
  function hides(bar, element) {
    const rect = element.getBoundingClientRect();
    const { width, height } = overlapOf(rect, bar.getBoundingClientRect());
    if (width < rect.width - 1 || height < rect.height - 1 || isInside(element, bar)) return false;
    return SPOTS2.every((spot) => {
      const line = selfAndAncestors(topmostAt(rect.x + rect.width * spot, rect.y + rect.height * spot));
      return line.slice(0, line.indexOf(bar) + 1).some((layer) => isOpaque(getComputedStyle(layer)));
    });
  }
  async function findCovering(dom2, stops) {
    const bars = new Set(
      dom2.visible.filter(({ box, style }) => box.width > 100 && box.height > 20 && /fixed|sticky/.test(style.position)).map((node) => node.element)
    );
    const inPath = (element) => [...bars].some((bar) => overlapOf(element.getBoundingClientRect(), bar.getBoundingClientRect()).width > 0) && !selfAndAncestors(element).some((up) => bars.has(up));
    const path = stops.filter(inPath);
    const hits = [];
    let looks = 0;
    for (const [key, order] of [
      ["Tab", path],
      ["Shift+Tab", path.toReversed()]
    ]) {
      for (const element of order) {
        if (bars.size === 0 || looks >= MOST_SECOND_LOOKS) break;
        focus(element, true);
        const bar = [...bars].find((each) => hides(each, element));
        if (!bar) continue;
        looks++;
        await waitFully();
        if (focused() !== element || !hides(bar, element)) continue;
        for (const each of bars) if (isInside(each, bar)) bars.delete(each);
        const height = Math.round(bar.getBoundingClientRect().height);
        const detail = `This ${height} px high layer wholly covers ${shortName(element)} when ${key} reaches it.`;
        hits.push({ fault: "covered", at: dom2.place(bar), detail });
      }
    }
    blur();
    return hits;
  }

  // src/preview/probes/driven/focus-not-visible/probe.page.ts
  var MOST_KINDS = 80;
  var MARGIN = 12;
  var OPAQUE_WIDGET = "input:is([type=range], [type=file], [type=color])";
  var DETAILS = {
    unmarked: "With the focus on it, no outline, shadow, border, colour or underline changes on it or around it.",
    hidden: "Tab stops here while the element is off the screen, clipped or transparent.",
    dropped: "A script removes the focus as soon as it arrives."
  };
  function surroundings(element) {
    const line = selfAndAncestors(element).slice(1, -1);
    const labels = labelsOf(element);
    const beside = [
      element.nextElementSibling,
      element.nextElementSibling?.nextElementSibling,
      element.previousElementSibling
    ];
    const near = [element, ...labels, ...beside].flatMap((each) => each ? elementsIn(each).slice(0, 8) : []);
    return [.../* @__PURE__ */ new Set([...near, ...line.slice(0, 5)])];
  }
  function isTightlyClipped(element) {
    const parent = parentOf(element);
    if (!parent || getComputedStyle(parent).overflow === "visible") return false;
    const [inner, outer] = [element.getBoundingClientRect(), parent.getBoundingClientRect()];
    return outer.width - inner.width < 1 && outer.height - inner.height < 1;
  }
  async function checkRestyle(dom2, element, watched2) {
    await act(blur, true);
    skipTransitions(element);
    const before = watched2.map(paintOf);
    const { touched } = await effectOf(dom2, () => act(() => focus(element), true));
    if (focused() !== element) return "visible";
    skipTransitions(element);
    const changes = watched2.map((each, i) => comparePaint(each, before[i] ?? [], paintOf(each)));
    const seen = (change) => watched2.some((each, i) => changes[i] === change && canBeSeen(each));
    if (seen("changed")) return isTightlyClipped(element) ? "unsure" : "visible";
    return seen("unsure") || touched.length > 0 || element.matches(OPAQUE_WIDGET) ? "unsure" : "unmarked";
  }
  async function judge(dom2, element) {
    if (canBeSeen(element)) {
      if (element.matches(TEXT_FIELD) || await checkRestyle(dom2, element, [element]) === "visible") return "visible";
      return checkRestyle(dom2, element, surroundings(element));
    }
    const nearby = await checkRestyle(dom2, element, surroundings(element));
    if (nearby === "visible" || canBeSeen(element)) return "visible";
    if (nearby === "unsure" && element.matches("input") && canBeSeen(parentOf(element) ?? element)) return "unsure";
    await act(blur, true);
    focus(element, true);
    await waitFully();
    await waitFully();
    if (focused() !== element || elementsIn(element).slice(0, 8).some(canBeSeen)) return "visible";
    if (element.matches(TEXT_FIELD) && canBeSeen(parentOf(element) ?? element) && element.hasAttribute("role"))
      return "visible";
    return labelsOf(element).some(canBeSeen) ? "unmarked" : "hidden";
  }
  function needsJudging(dom2, { element, outline: outline2 }) {
    const node = dom2.nodeOf(element);
    if (!node || node.shared || !node.visible && node.box.width <= 1 && lacksIcon(node) || element.matches("iframe, audio, video, area") || !isReachable(element))
      return false;
    const onPage = node.visible && node.box.x < innerWidth;
    if (onPage) return !outline2.includes("auto") || isTightlyClipped(element);
    const isGuard = node.content === "" && node.role === "" && node.children.length === 0;
    return !isGuard && !hoverReveals(dom2).some(({ content, pseudo }) => !pseudo && isInside(element, content));
  }
  async function findUnseenFocus(dom2) {
    const { stops } = await walkOf(dom2);
    return withoutTransitions(() => judgeStops(dom2, stops));
  }
  async function judgeStops(dom2, stops) {
    const ordinary = stops.filter((stop) => !stop.dropped && stop.attempts.length === 0);
    const kinds = /* @__PURE__ */ new Map();
    for (const { element, outline: outline2 } of ordinary.filter((stop) => needsJudging(dom2, stop))) {
      const kind = [templateKey(element), element.id, outline2, dom2.nodeOf(element)?.visible].join();
      kinds.set(kind, [...kinds.get(kind) ?? [], element]);
    }
    const hit = (fault, element) => ({
      fault,
      at: dom2.place(element),
      detail: DETAILS[fault]
    });
    const hits = stops.filter((stop) => stop.dropped).map((stop) => hit("dropped", stop.element));
    const unsure = [];
    for (const group of dom2.sample([...kinds.values()], MOST_KINDS, "kinds of control")) {
      const verdict = await judge(dom2, group[0]);
      if (verdict === "unsure") unsure.push(group.map((element) => dom2.place(element)));
      else if (verdict !== "visible") hits.push(...group.map((element) => hit(verdict, element)));
    }
    scrollTo({ top: 0, left: 0, behavior: "instant" });
    const shown = ordinary.map((stop) => stop.element).filter((element) => dom2.nodeOf(element)?.visible);
    return { hits: [...hits, ...await findCovering(dom2, shown)], unsure };
  }
  async function prepareForPicture(dom2, place, withFocus) {
    const element = dom2.locate(place);
    if (!element) return void 0;
    if (!withFocus) element.scrollIntoView({ block: "center", behavior: "instant" });
    const { touched } = await effectOf(dom2, () => act(() => withFocus ? focus(element) : blur()));
    if (touched.length > 0) await waitFully();
    skipTransitions(element);
    const { x, y, width, height } = boxOf(element);
    const [left, top2] = [Math.max(scrollX, x - MARGIN), Math.max(scrollY, y - MARGIN)];
    return {
      x: left,
      y: top2,
      width: Math.min(width + 2 * MARGIN, innerWidth),
      height: Math.min(height + 2 * MARGIN, innerHeight)
    };
  }
  async function changedPixels(_, pictures) {
    const [a, b] = await Promise.all(
      pictures.map(async (picture) => {
        const image = await createImageBitmap(new Blob([Uint8Array.from(atob(picture), (byte) => byte.charCodeAt(0))]));
        const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
        context?.drawImage(image, 0, 0);
        return context?.getImageData(0, 0, image.width, image.height).data;
      })
    );
    let count = 0;
    for (let i = 0; a && b && i < a.length; i += 4) {
      if ([i, i + 1, i + 2].some((at) => Math.abs((a[at] ?? 0) - (b[at] ?? 0)) >= PERCEPTIBLE)) count++;
    }
    return count;
  }

  // src/preview/probes/driven/focus-order/probe.page.ts
  function stepBack(from, to) {
    const [a, b] = [from.box, to.box];
    const shared2 = overlapOf(a, b);
    const sameRow = shared2.height > Math.min(a.height, b.height) / 2;
    const sameColumn = shared2.width > 0;
    const rightToLeft = from.parent?.style.direction === "rtl";
    const behind = rightToLeft ? b.x >= a.x + a.width - 2 : b.x + b.width <= a.x + 2;
    if (sameRow && behind) return `${Math.round(Math.abs(a.x - b.x))} px to the ${rightToLeft ? "right" : "left"}`;
    const above = b.y + b.height <= a.y + 2 && (sameColumn || behind);
    return above ? `${Math.round(a.y - b.y)} px up` : void 0;
  }
  function branches(dom2, from, to) {
    const lines = [from, to].map((node) => selfAndAncestors(node.element).reverse());
    const depth = lines[0]?.findIndex((element, i) => element !== lines[1]?.[i]) ?? -1;
    return lines.map((line) => line[depth] && dom2.nodeOf(line[depth]));
  }
  function causeOf(a, b, { style }) {
    const placed = [a, b].filter((node) => /absolute|fixed/.test(node.style.position)).length;
    if (placed > 0) return placed === 2 ? "absolute positioning" : void 0;
    if (/flex|grid/.test(style.display)) {
      if (a.style.order !== b.style.order) return "the order property";
      if (style.display.includes("grid")) return a.style.gridArea === b.style.gridArea ? void 0 : "grid placement";
      return /\S*reverse/.exec(style.flexFlow)?.[0];
    }
    const far = style.direction === "rtl" ? "left" : "right";
    return a.style.float === far ? `float: ${far}` : void 0;
  }
  function rearranged(dom2, stops) {
    const steps = /* @__PURE__ */ new Map();
    for (const [i, to] of stops.entries()) {
      const from = stops[i - 1];
      const [a, b] = from ? branches(dom2, from, to) : [];
      if (!from || !a?.parent || !b) continue;
      const group = steps.get(a.parent) ?? { count: 0 };
      steps.set(a.parent, group);
      group.count++;
      const back = stepBack(a, b) && stepBack(from, to);
      const cause = back && causeOf(a, b, a.parent);
      if (!cause || group.fault) continue;
      if (a.box.height > 200 && b.box.height > 200 && !stepBack(a, b)?.endsWith("up")) continue;
      group.fault = `Tab goes from ${shortName(from.element)} back to ${shortName(to.element)}, ${back}, because of ${cause}.`;
      group.fields = from.element.matches(TEXT_FIELD) && to.element.matches(TEXT_FIELD);
    }
    return [...steps].flatMap(
      ([parent, { count, fault, fields }]) => fault && (count > 1 || fields) ? { fault: "rearranged", at: dom2.place(parent), detail: fault } : []
    );
  }
  function tabindexJumps(dom2, stops) {
    return stops.flatMap((node, i) => {
      const index = tabIndexOf(node.element);
      const skipped = index > 0 ? stops.slice(i + 1).filter((later) => stepBack(node, later)) : [];
      if (!skipped[0]) return [];
      const detail = `tabindex="${index}" puts it ahead of ${skipped.length} that it follows on the page, such as ${shortName(skipped[0].element)}.`;
      return { fault: "tabindex", at: dom2.place(node), detail };
    });
  }
  async function findOrderFaults(dom2) {
    const walk2 = await walkOf(dom2);
    const stops = walk2.stops.flatMap(({ element }) => dom2.nodeOf(element) ?? []).filter((node) => node.visible);
    const natural = stops.filter((node) => tabIndexOf(node.element) === 0);
    return [...tabindexJumps(dom2, stops), ...rearranged(dom2, natural)];
  }

  // src/preview/probes/driven/horizontal-overflow/probe.page.ts
  var TOLERANCE = 2;
  function textReach({ element }) {
    const range2 = document.createRange();
    const reaches = [...element.childNodes].map((child) => {
      if (!(child instanceof Text)) return 0;
      range2.selectNode(child);
      return range2.getBoundingClientRect().right + scrollX;
    });
    return Math.max(0, ...reaches);
  }
  function findOverflow(loaded) {
    const { clientWidth, scrollWidth } = document.scrollingElement ?? document.documentElement;
    if (scrollWidth - clientWidth <= TOLERANCE) return [];
    const dom2 = loaded.fresh();
    const [root, body] = [dom2.nodes[0], dom2.withTag("body")[0]];
    if (!root || !body) return [];
    const scroller = root.style.overflowX === "visible" ? body : root;
    if (/hidden|clip/.test(scroller.style.overflowX)) return [];
    const rightToLeft = body.style.direction === "rtl";
    const hits = [];
    const visit = (node) => {
      if (node.style.display === "none" || node.style.position === "fixed") return;
      const clips2 = node !== body && node.style.overflowX !== "visible";
      const right = Math.max(node.box.x + node.box.width, node.ownText && !clips2 ? textReach(node) : 0);
      const excess = Math.round(rightToLeft ? -node.box.x : right - clientWidth);
      if (excess > TOLERANCE && node.box.height > 0) {
        const detail = `Reaches ${excess} px past the edge of a ${clientWidth} px screen; the page is ${scrollWidth} px wide.`;
        if (node.children.length > 0 || !lacksIcon(node)) hits.push({ fault: "sideways", at: dom2.place(node), detail });
      } else if (!clips2) node.children.forEach(visit);
    };
    visit(body);
    return hits;
  }

  // src/preview/grouped.ts
  function groupBy(items, keyOf) {
    const groups = /* @__PURE__ */ new Map();
    for (const item of items) {
      const key = keyOf(item);
      const group = groups.get(key);
      if (group) group.push(item);
      else groups.set(key, [item]);
    }
    return groups;
  }
  function grouped(items, keyOf) {
    return [...groupBy(items, keyOf).values()];
  }

  // src/preview/probes/driven/hover-only-content/probe.page.ts
  var MOST_KINDS2 = 20;
  var ENTER = ["pointerover", "pointerenter", "mouseover", "mouseenter"];
  var LEAVE = ["pointerout", "pointerleave", "mouseout", "mouseleave"];
  var hiddenParts = memoize(
    (dom2) => dom2.nodes.filter((node) => !node.visible && !node.text && node.parent?.visible && HAS_WORDS.test(node.content))
  );
  function isShowing({ content, pseudo }) {
    skipTransitions(content);
    return pseudo ? showsPseudo(content, pseudo) : canBeSeen(content);
  }
  function repeatsTrigger({ trigger, content }, dom2) {
    const hidden = dom2.nodeOf(content)?.content;
    return content !== trigger && !!hidden && !!dom2.nodeOf(trigger)?.text.includes(hidden);
  }
  function describesControl({ trigger, content, pseudo }) {
    const control = trigger.closest("a[href], button");
    const [name, hint] = [control ? bareWords(textOf(control)) : "", bareWords(textOf(content))];
    return !pseudo && name.length > 2 && hint.includes(name) && hint.length <= name.length + 15;
  }
  async function keyboardShows(dom2, trigger, shows) {
    const next = trigger.nextElementSibling;
    const around = selfAndAncestors(trigger).slice(1, 4).filter(isReachable);
    const controls = [...stopsIn(trigger).slice(0, 6), ...around, ...next?.matches("button") ? [next] : []];
    const described = `[aria-describedby], [aria-controls]`;
    controls.push(
      ...stopsIn(trigger.parentElement ?? trigger).filter((each) => each.matches(described)).slice(0, 2)
    );
    let pressed = false;
    for (const control of new Set(controls)) {
      await act(() => focus(control));
      if (shows()) return { shown: true, pressed };
      const goesAway = control.matches(
        'a[href]:not([href^="#"], [href^="javascript:"], [aria-expanded], [aria-haspopup])'
      );
      for (const action of [
        () => press("ArrowDown"),
        () => goesAway ? press("Enter") : activate(control),
        () => press(" ")
      ]) {
        const { touched } = await effectOf(dom2, () => act(action));
        pressed ||= touched.length > 0;
        if (shows()) return { shown: true, pressed };
      }
    }
    if (controls.length > 0) await waitFully();
    return { shown: shows(), pressed };
  }
  function scriptedTriggers(dom2) {
    const isSmall = ({ box }) => box.width * box.height < innerWidth * innerHeight / 8;
    const listening = dom2.visible.filter(
      (node) => isSmall(node) && [...ENTER, "pointerleave"].some((type) => listensTo(node.element, type))
    );
    const delegates = ENTER.some((type) => listensTo(document, type) || listensTo(document.body, type));
    const neighbours = (delegates ? hiddenParts(dom2) : []).flatMap((node) => {
      const before = node.parent?.children.slice(0, node.parent.children.indexOf(node)).findLast((each) => each.visible);
      return before ?? node.parent ?? [];
    });
    const hinted = delegates ? dom2.visible.filter(({ element }) => element.matches("[data-tooltip], [data-tip]")) : [];
    return [.../* @__PURE__ */ new Set([...listening, ...neighbours.filter(isSmall), ...hinted])].filter((node) => !node.shared && !closest(node.parent, (up) => up.tag === "svg") && node.tag !== "canvas").map((node) => node.element);
  }
  function newlyShown(dom2, touched) {
    const added = touched.filter((element) => element.isConnected && !dom2.nodeOf(element)?.visible);
    const known = hiddenParts(dom2).map((node) => node.element);
    for (const element of touched.slice(0, 1)) skipTransitions(element);
    return [...added, ...known].filter((element) => canBeSeen(element) && HAS_WORDS.test(textOf(element)));
  }
  async function scriptedReveal(dom2, trigger) {
    const before = new Set(newlyShown(dom2, []));
    const { touched } = await effectOf(dom2, () => act(() => sendMouse(trigger, [...ENTER, "pointermove"])));
    const find2 = () => newlyShown(dom2, touched).find((each) => !before.has(each));
    if (touched.some((each) => !dom2.nodeOf(each)) && !find2()) await waitFully();
    const content = touched.length > 0 ? find2() : void 0;
    const text = content && textOf(content);
    const kept = content?.cloneNode(true);
    await act(() => sendMouse(trigger, LEAVE));
    if (content && isShowing({ content })) {
      await waitFully();
      await act(() => sendMouse(document.documentElement, ["pointermove", "mousemove"]));
      await waitFully();
    }
    if (!content || isShowing({ content })) return void 0;
    const shows = () => isShowing({ content }) || elementsIn(document.body).some(
      (each) => !dom2.nodeOf(each)?.visible && textOf(each) === text && isShowing({ content: each })
    );
    return { reveal: { trigger, content: content.isConnected && textOf(content) ? content : kept }, shows };
  }
  async function findHoverSuspects(dom2) {
    const suspects = [];
    let changed = false;
    const shapeOf = (trigger) => [templateKey(trigger), stopsIn(trigger).map((stop) => stop.localName)].join();
    const examine = async (triggers, reveal, shows, styled) => {
      if (repeatsTrigger(reveal, dom2)) return;
      const { trigger, content, pseudo } = reveal;
      const { shown, pressed } = await keyboardShows(dom2, trigger, shows);
      changed ||= pressed;
      await act(blur);
      if (shown || describesControl(reveal)) return;
      const isMenu = !pseudo && elementsIn(content).some((each) => each.matches("a[href], button, [role^=menuitem]"));
      suspects.push({
        fault: isMenu ? "menu" : "tooltip",
        triggers: [...new Set(triggers)].map((each) => dom2.place(each)),
        text: pseudo ? "" : textOf(content).slice(0, 60),
        styled: styled ? { content: dom2.place(content), pseudo } : void 0
      });
    };
    const reveals = hoverReveals(dom2).filter(({ trigger }) => !dom2.nodeOf(trigger)?.shared);
    const styledKinds = grouped(reveals, ({ trigger, content }) => shapeOf(trigger) + templateKey(content));
    for (const group of dom2.sample(styledKinds, MOST_KINDS2, "kinds of content that a style shows on hover")) {
      const [first] = group;
      await examine(
        group.map(({ trigger }) => trigger),
        first,
        () => isShowing(first),
        true
      );
    }
    const scripted = scriptedTriggers(dom2).filter((each) => !reveals.some(({ trigger }) => isInside(each, trigger)));
    const seen = [];
    const listenerKey = (trigger) => shapeOf(trigger) + ["focus", "focusin", "click", "keydown"].map((type) => listensTo(trigger, type));
    for (const group of dom2.sample(
      grouped(scripted, listenerKey),
      MOST_KINDS2,
      "kinds of element that a script may watch for hover"
    )) {
      const [first] = group;
      const found = seen.some((trigger) => isInside(first, trigger)) ? void 0 : await scriptedReveal(dom2, first);
      if (!found) continue;
      seen.push(...group);
      await examine(group, found.reveal, found.shows, false);
    }
    return { suspects, changed };
  }
  function scrollToCentre(dom2, place) {
    const element = dom2.locate(place);
    element?.scrollIntoView({ block: "center", behavior: "instant" });
    return element && centreOf(element);
  }
  function isRevealed(dom2, { content, pseudo }) {
    const element = dom2.locate(content);
    return !!element && isShowing({ content: element, pseudo });
  }

  // src/preview/probes/driven/keyboard-trap/probe.page.ts
  var CHORD = /\b(?:(?:ctrl|control|alt|option|shift|cmd|command|meta)\s*[+-]\s*)+(?:f\d\d?|[a-z]+|[\d.[\]])|\bF\d\d?\b/gi;
  var CHORD_IN_WORDS = /\b(ctrl|control|alt|option|shift|cmd|command|meta)(?:[ ,]+(?:keys?|down|and|plus|with|while|then|you|press(?:ing)?|hit|tap|type|the)\b)*[ ,]+(?=(?:[a-z\d]|f\d\d?|ctrl|control|alt|shift|enter|space|tab|esc|escape|home|end)\b)/gi;
  var SINGLE_KEY = /\bpress (?:the )?["'“]?([a-z]|enter|space)\b/gi;
  var KEY_NAMES = {
    ctrl: "Control",
    cmd: "Meta",
    command: "Meta",
    option: "Alt",
    esc: "Escape"
  };
  var KNOWN_KEY = /^((Control|Alt|Shift|Meta)\+)*(.|F[1-9]|F1[0-2]|Enter|Space|Escape|Tab|Home|End)$/;
  var MOST_PRESSES = 100;
  var LONGEST_TABBING_MS = 5e3;
  var ANSWERS = /\b(accept|agree|allow|reject|decline|got it)\b/i;
  var LEAVES = /close|exit|leave|done|cancel|skip|dismiss|×/i;
  function keysNamedIn(words) {
    const text = words.replace(CHORD_IN_WORDS, "$1+");
    const named = [...text.match(CHORD) ?? [], ...[...text.matchAll(SINGLE_KEY)].map((match) => match[1] ?? "")];
    const spelled = (key) => KEY_NAMES[key] ?? (key.length > 1 ? key.replace(/./, (first) => first.toUpperCase()) : key);
    const keys2 = named.map(
      (chord) => chord.toLowerCase().split(/\s*[+-]\s*/).map(spelled).join("+")
    );
    return [...new Set(keys2)].filter((key) => KNOWN_KEY.test(key)).slice(0, 6);
  }
  async function findLoops(dom2) {
    const { loops } = await walkOf(dom2);
    const isAnswerable = (stop) => stop.matches("button") && ANSWERS.test(controlWords(stop)) && isOverlaid(stop);
    return loops.filter((loop) => !loop.some(isAnswerable)).map((loop) => {
      const first = loop[0];
      const root = first.getRootNode();
      const own = ["aria-label", "aria-description", "placeholder", "title"].map((name) => first.getAttribute(name));
      const near = [first.parentElement, root instanceof ShadowRoot && root.host].map((up) => up ? textOf(up) : "");
      return {
        at: dom2.place(first),
        overlaid: isOverlaid(first),
        stops: loop.map((element) => dom2.place(element)),
        mentionedKeys: keysNamedIn(
          [...own, near[0]?.slice(0, 400), near[1], ...dom2.visible.map((node) => node.ownText)].join(" ")
        )
      };
    });
  }
  async function enterLoop(dom2, { at }) {
    const element = dom2.locate(at);
    if (element) await act(() => focus(element));
  }
  async function isInLoop(dom2, { stops }) {
    await waitFully();
    return stops.some((stop) => dom2.locate(stop) === (focused() ?? null));
  }
  async function leavesInTheEnd(dom2, loop) {
    const stops = loop.stops.map((stop) => dom2.locate(stop));
    const sequence = tabSequence();
    for (const step of [1, -1]) {
      const deadline = performance.now() + LONGEST_TABBING_MS;
      for (let presses = 0; presses < MOST_PRESSES && performance.now() < deadline; presses++) {
        const moved = await act(() => pressTab(sequence, focused(), step));
        if (!stops.includes(focused()) && !await isInLoop(dom2, loop)) return true;
        if (moved && stops.length === 1) break;
      }
    }
    return false;
  }
  async function pressExit(dom2, { stops }, index) {
    const exit = stops.flatMap((stop) => dom2.locate(stop) ?? []).filter((element) => !element.matches(TEXT_FIELD) && (isOverlaid(element) || LEAVES.test(controlWords(element)))).sort((a, b) => Number(b.matches("button")) - Number(a.matches("button")))[index];
    if (exit) await act(() => activate(exit));
    return exit !== void 0;
  }

  // src/preview/probes/driven/motion/animations.page.ts
  var LONGEST_UNPAUSED_MS = 5e3;
  var SHORTEST_SWEEP_MS = 1e3;
  var MOVES = /^(transform|translate|rotate|scale|left|right|top|bottom|inset|margin|offset-?distance|background-?position|text-?indent)/i;
  var FADES = /^(opacity|visibility|color|background-?color)$/i;
  var FASTEST_CALM_FADE_MS = 1500;
  function lengthOf(ms) {
    return Number.isFinite(ms) ? `for ${+(ms / 1e3).toFixed(1)} s` : "without end";
  }
  function fromAnimation(dom2, animation) {
    const { effect } = animation;
    if (!(effect instanceof KeyframeEffect) || !effect.target) return [];
    const node = dom2.nodeOf(effect.target);
    const { activeDuration, duration } = effect.getComputedTiming();
    const total = Number(activeDuration);
    if (!node || animation.playState !== "running" || !(animation.timeline instanceof DocumentTimeline)) return [];
    if (total <= LONGEST_UNPAUSED_MS || Number(duration) < 20 || !node.element.checkVisibility()) return [];
    if (!(node.parent && isPainted(node.parent.element)) && node.parent?.style.display !== "contents") return [];
    const keyframes = effect.getKeyframes();
    const properties = keyframes.flatMap(Object.keys);
    const vanishes = keyframes.some(({ opacity, visibility }) => Number(opacity) <= 0.1 || visibility === "hidden");
    const sweeps = properties.some((name) => MOVES.test(name));
    const blinks = properties.some((name) => FADES.test(name)) && Number(duration) <= FASTEST_CALM_FADE_MS * (vanishes ? 2 : 1);
    if (effect.pseudoElement) {
      const { width, height } = getComputedStyle(node.element, effect.pseudoElement);
      if (!(Math.min(Number.parseFloat(width), Number.parseFloat(height)) > 48)) return [];
    }
    if (!sweeps && !blinks) return [];
    const driver = animation instanceof CSSAnimation ? "style" : "script";
    const whole = node.element instanceof SVGElement && node.element.ownerSVGElement;
    return {
      node: whole && dom2.nodeOf(whole) || node,
      detail: `${sweeps ? "Moves" : "Blinks"} ${lengthOf(total)}`,
      driver,
      lasts: true,
      sweeps
    };
  }
  function isSweeping(name, root) {
    const rules = sheetsOf(root).flatMap(rulesOf).filter((rule) => rule instanceof CSSKeyframesRule && rule.name === name);
    const far = /(translate|left|right|top)[^;]*?[ (]-?(\d{3,}(px|%|vw|vh)|[5-9]\d(%|vw|vh))|rotate[^;]*?(\d{3}deg|[1-9]turn)|scale[(:] ?(0(\.[0-4]\d*)?|[2-9])[),;]/;
    return rules.some((rule) => far.test(rule.cssText));
  }
  function entrances(dom2) {
    const known = /* @__PURE__ */ new Map();
    return dom2.visible.flatMap((node) => {
      const { style, element } = node;
      const name = style.animationName;
      if (name === "none" || style.animationPlayState === "paused") return [];
      const total = 1e3 * Number.parseFloat(style.animationDuration) * Number(style.animationIterationCount);
      if (!(total >= SHORTEST_SWEEP_MS && total <= LONGEST_UNPAUSED_MS)) return [];
      if (!known.has(name)) known.set(name, isSweeping(name, rootOf(element)));
      return known.get(name) ? { node, detail: `Moves ${lengthOf(total)}`, driver: "style", lasts: false, sweeps: true } : [];
    });
  }
  function animated(dom2) {
    const obsolete = dom2.withTag("marquee", "blink").filter((node) => node.visible && node.element.getAttribute("scrollamount") !== "0").map(
      (node) => ({ node, detail: `Is a <${node.tag}> element`, driver: "style", lasts: true, sweeps: false })
    );
    const running = dom2.roots.flatMap((root) => root.getAnimations()).flatMap((animation) => fromAnimation(dom2, animation));
    return [...entrances(dom2), ...running, ...obsolete];
  }

  // src/preview/probes/driven/motion/media.page.ts
  var MOST_GIFS = 10;
  var FETCH_TIMEOUT_MS = 2e3;
  var DEFAULT_FRAME_MS = 100;
  async function playingTime(address) {
    const stop = new AbortController();
    unwatched.setTimeout(() => stop.abort(), FETCH_TIMEOUT_MS);
    let decoder;
    try {
      const response = await fetch(address, { cache: "force-cache", signal: stop.signal });
      decoder = new ImageDecoder({ data: await response.arrayBuffer(), type: "image/gif" });
      await Promise.all([decoder.tracks.ready, decoder.completed]);
      const { frameCount = 0, repetitionCount = 0 } = decoder.tracks.selectedTrack ?? {};
      if (frameCount < 2) return 0;
      const { image } = await decoder.decode();
      const frameMs = (image.duration ?? 0) / 1e3 || DEFAULT_FRAME_MS;
      image.close();
      return frameMs * frameCount * (repetitionCount + 1);
    } catch {
      return 0;
    } finally {
      decoder?.close();
    }
  }
  function gifAddress({ element }) {
    const hasStill = element.parentElement?.querySelector(':scope > source[media*="reduced-motion"]');
    const address = element instanceof HTMLImageElement && !hasStill ? element.currentSrc : "";
    const isOwn = address.startsWith(`${location.origin}/`) && /\.gif(\?|$)/i.test(address);
    return isOwn && !/load|spin/i.test(address.slice(address.lastIndexOf("/"))) || address.startsWith("data:image/gif") ? address : void 0;
  }
  function keepsPlaying({ element }) {
    if (!(element instanceof HTMLVideoElement) || element.controls) return false;
    const starts = element.autoplay && (element.paused ? element.readyState === 0 : true);
    return (starts || !element.paused) && (element.loop || element.duration * 1e3 > LONGEST_UNPAUSED_MS);
  }
  async function playing(dom2, counts) {
    const mover = (node, detail, driver) => ({
      node,
      detail,
      driver,
      lasts: true,
      sweeps: false
    });
    const videos = dom2.withTag("video").filter((node) => node.visible && keepsPlaying(node));
    const gifs = dom2.withTag("img").filter((node) => node.visible && gifAddress(node) && counts(node));
    const timed = await Promise.all(
      dom2.sample(gifs, MOST_GIFS, "GIFs").map(async (node) => ({ node, ms: await playingTime(gifAddress(node) ?? "") }))
    );
    return [
      ...videos.map((node) => mover(node, "A video with no controls plays by itself", "script")),
      ...timed.filter(({ ms }) => ms > LONGEST_UNPAUSED_MS).map(({ node }) => mover(node, "A GIF plays for over 5 s", "style"))
    ];
  }

  // src/preview/probes/driven/motion/timers.page.ts
  var SLOWEST_MS = 1e4;
  var MOST_DELAYS = 4;
  var MOST_TURNS = 400;
  var MOST_WATCHED = 200;
  function mayRotate({ delay, repeats }) {
    return delay <= SLOWEST_MS && delay > (repeats ? 0 : SHORT_TIMER_MS);
  }
  function pending(delay) {
    return [...watched.timers.values()].filter((timer) => timer.delay === delay);
  }
  function fireTimers(delay) {
    for (const timer of pending(delay)) {
      try {
        timer.run();
      } catch {
      }
    }
  }
  function lookOf(element) {
    if (!isPainted(element)) return "";
    const text = element.textContent?.slice(0, 300) ?? "";
    const { transform, translate, left, top: top2, marginLeft } = getComputedStyle(element);
    const position = element.hasAttribute("style") ? [transform, translate, left, top2, marginLeft] : [];
    const isNumbered = /\b(slide|step|item|offer|message|news) #?\d/i.test(text);
    const isTime = /\d/.test(text) && text.length < 60 && /\d:\d|\b(sec|min|hour|day)/i.test(text);
    return [
      ...position,
      element.getAttribute("src"),
      isNumbered ? text : isTime ? "" : text.replace(/[\d\s]+/g, "")
    ].join();
  }
  function holderOf(dom2, element, takesTurns) {
    const own = takesTurns ? void 0 : dom2.nodeOf(element);
    return own ?? (element.parentElement ? holderOf(dom2, element.parentElement, false) : void 0);
  }
  async function rotating(dom2) {
    const delays = [...new Set([...watched.timers.values()].filter(mayRotate).map((timer) => timer.delay))].sort(
      (a, b) => b - a
    );
    if (delays.length === 0) return { movers: [], changed: false };
    const touched = /* @__PURE__ */ new Set();
    const note = (records) => {
      const elements = records.map(mutatedElement).flatMap((element) => {
        return element && element !== document.body && !document.head.contains(element) ? element : [];
      });
      for (const element of elements) touched.add(element);
      return elements;
    };
    const observer = new MutationObserver(note);
    for (const root of dom2.roots)
      observer.observe(root, { subtree: true, childList: true, characterData: true, attributes: true });
    const settle2 = async () => {
      await nextTask();
      await react();
      note(observer.takeRecords());
    };
    await nextFrame();
    const selfChanging2 = new Set(touched);
    const runAhead = (delay) => {
      observer.takeRecords();
      fireTimers(delay);
      for (const element of note(observer.takeRecords())) selfChanging2.delete(element);
    };
    const movers = [];
    let changed = false;
    for (const delay of dom2.sample(delays, MOST_DELAYS, "timers")) {
      touched.clear();
      for (let turns = 0; turns < Math.min(MOST_TURNS, Math.ceil(LONGEST_UNPAUSED_MS / delay)); turns++) {
        if (pending(delay).length === 0) await settle2();
        if (pending(delay).length === 0) break;
        runAhead(delay);
      }
      await settle2();
      for (const element of selfChanging2) touched.delete(element);
      if (touched.size === 0) continue;
      const looks = new Map([...touched].slice(0, MOST_WATCHED).map((element) => [element, lookOf(element)]));
      if (pending(delay).length === 0) {
        changed = true;
        continue;
      }
      runAhead(delay);
      await settle2();
      const holders = [...looks].flatMap(([element, before]) => {
        const after = lookOf(element);
        return after === before ? [] : holderOf(dom2, element, !before || !after) ?? [];
      });
      const isClock = holders.length === 0 && [...touched].every((element) => element.childElementCount === 0);
      changed ||= !isClock;
      const detail = `A script changes it every ${delay / 1e3} s`;
      for (const node of holders) movers.push({ node, detail, driver: "timer", lasts: true, sweeps: false });
    }
    observer.disconnect();
    return { movers, changed };
  }

  // src/preview/probes/driven/motion/probe.page.ts
  var PAUSES = /\b(pause|stop|freeze)|\b(disable|reduce|toggle|turn off)\b.*\b(animation|motion|autoplay)|[⏸⏯]/i;
  var LOADING = /spinner|loader|loading|skeleton|shimmer|placeholder|progress|animate-(spin|pulse)/i;
  var ICON = 48;
  function isExempt(node) {
    const { width, height } = node.box;
    if (!/[\p{L}\p{N}]{2}/u.test(node.text) && width * height <= ICON * ICON) return true;
    const marked = (up) => !!up?.parent?.parent && LOADING.test(`${up.element.id} ${up.element.getAttribute("class")} ${up.tag}`);
    const waits = (up) => /^(progressbar|status|timer)$/.test(up.role) || up.element.matches("[aria-busy=true]");
    return marked(node) || marked(node.parent) || /^loading\b/i.test(node.text) || !!closest(node, waits);
  }
  function canBePaused(node, controls) {
    const says = (control) => PAUSES.test(`${nameOf(control)} ${control.content} ${control.element.getAttribute("class")}`);
    if (controls.some(says)) return true;
    const around = node.parent?.parent?.parent ? node.parent : node;
    return !mayBeEnglish(node) && [...descendants(around), ...node.parent?.children ?? []].some((near) => near.role === "button");
  }
  async function findMovement(dom2, runsTimers) {
    const counts = (node) => !isExempt(node);
    const found = [...animated(dom2), ...await playing(dom2, counts)];
    const { movers, changed } = runsTimers ? await rotating(dom2) : { movers: [], changed: false };
    const byNode = new Map([...found, ...movers].filter(({ node }) => counts(node)).map((mover) => [mover.node, mover]));
    const controls = byNode.size > 0 ? dom2.nodes.filter((node) => /^(button|switch|checkbox)$/.test(node.role) || node.element.matches('a[href^="#"]')) : [];
    const movements = dom2.sample([...byNode.values()], 50, "moving elements").filter(({ node }) => !closest(node.parent, (up) => byNode.has(up))).flatMap(({ node, detail, driver, lasts, sweeps }) => {
      const isDecoration = sweeps && !node.content && ![node, ...descendants(node)].some((part) => part.tag === "img");
      const needsPause = lasts && !isDecoration && !canBePaused(node, controls);
      return needsPause || sweeps ? { at: dom2.place(node), detail, driver, needsPause } : [];
    });
    return { movements, changed };
  }
  function scriptsReadMotionSetting() {
    return watched.asksAboutMotion;
  }

  // src/preview/probes/driven/text-clipped-on-zoom/room.page.ts
  var LETTER_WIDTH_EM = 0.55;
  function containerOf(node) {
    const { position } = node.style;
    if (position === "fixed") return void 0;
    return position === "absolute" ? closest(node.parent, (up) => up.style.position !== "static") : node.parent;
  }
  function limitFinder(axis) {
    const limitOf = memoize((node) => {
      if (!node.parent?.parent) return void 0;
      const { style } = node;
      const overflow = style[axis];
      const container = containerOf(node);
      const outer = container && limitOf(container);
      if (overflow !== "visible" && !/^(inline|contents)$/.test(style.display)) {
        const onPurpose = style.textOverflow === "ellipsis" || style.webkitLineClamp !== "none";
        return { box: node, cuts: /hidden|clip/.test(overflow) && !onPurpose, outer };
      }
      return outer;
    });
    return limitOf;
  }
  function isRigid({ element, style }) {
    if (style.position === "absolute" || style.maxHeight.endsWith("px")) return true;
    if (style.aspectRatio !== "auto" && style.overflowY !== "visible") return true;
    const isSet = (side) => String(element.computedStyleMap().get(side)).endsWith("px");
    return (isSet("height") || style.whiteSpace === "nowrap" && isSet("width")) && !/^(table|inline$)/.test(style.display);
  }
  function withBounds(nodes) {
    const [across, down] = [limitFinder("overflowX"), limitFinder("overflowY")];
    const rigid = memoize((node) => {
      if (!node.parent?.parent) return void 0;
      return isRigid(node) ? node : rigid(node.parent);
    });
    return nodes.map((node) => ({ node, across: across(node), down: down(node), rigid: rigid(node) }));
  }
  function wraps({ style }) {
    return !/^(nowrap|pre)$/.test(style.whiteSpace);
  }
  function outgrowsWidth(texts, room) {
    const longestWord = ({ node }) => node.ownText.split(/[ -]/).reduce((most, word) => Math.max(most, word.length), 0) * fontSize(node) * LETTER_WIDTH_EM;
    const unwrapped = texts.filter(({ node }) => !wraps(node)).flatMap(({ node }) => lineRects(node));
    const rows = grouped(unwrapped, (line) => Math.round(line.top / 8)).map(
      (row) => row.reduce((sum, line) => sum + line.width, 0)
    );
    return [...rows, ...texts.filter(({ node }) => wraps(node)).map(longestWord)].some((width) => 2 * width > room);
  }
  function outgrows(texts, box) {
    if (/auto|scroll/.test(box.style.overflowY)) return false;
    if (!wraps(box) && outgrowsWidth(texts, box.box.width)) return true;
    const lines = texts.flatMap(
      ({ node }) => lineRects(node).map(({ top: top3, bottom: bottom2, width, height: height2 }) => {
        const breaks = wraps(node) && node.ownText.includes(" ") && 2 * width > blockOf(node).box.width;
        return {
          top: top3,
          bottom: bottom2,
          growth: Math.max(height2, Number.parseFloat(node.style.lineHeight) || 0) * (breaks ? 3 : 1)
        };
      })
    );
    const rows = grouped(lines, (line) => Math.round(line.top / 8));
    const growth = rows.reduce((sum, row) => sum + row.reduce((most, line) => Math.max(most, line.growth), 0), 0);
    const top2 = lines.reduce((least, line) => Math.min(least, line.top), Number.POSITIVE_INFINITY);
    const bottom = lines.reduce((most, line) => Math.max(most, line.bottom), top2);
    const { height, y } = box.box;
    if (box.style.position === "absolute") return texts.some(({ node }) => node.ownText.length >= 8);
    const room = box.style.maxHeight.endsWith("px") ? Math.max(height, Number.parseFloat(box.style.maxHeight)) : height;
    const isCentred = Math.abs((top2 + bottom) / 2 + scrollY - y - height / 2) < 4 && /flex|grid/.test(box.style.display);
    return bottom - (isCentred ? top2 : y - scrollY) + growth > room;
  }
  function mayOutgrow(texts) {
    const cutAcross = texts.filter(({ across }) => across?.cuts);
    return grouped(cutAcross, ({ across }) => across?.box).some(
      (group) => outgrowsWidth(group, group[0].across?.box.box.width ?? 0)
    ) || grouped(texts, ({ rigid }) => rigid).some((group) => group[0].rigid && outgrows(group, group[0].rigid));
  }

  // src/preview/probes/driven/text-clipped-on-zoom/zoom.page.ts
  var MOST_TRANSITION_ROUNDS = 6;
  function override(element, values) {
    if (!(element instanceof HTMLElement)) return () => {
    };
    const before = element.hasAttribute("style") ? element.style.cssText : void 0;
    for (const [name, pixels] of Object.entries(values)) element.style.setProperty(name, `${pixels}px`, "important");
    return () => {
      element.style.cssText = before ?? "";
      if (before === void 0 && element.getAttribute("style") !== null) element.removeAttribute("style");
    };
  }
  function finishTransitions(roots) {
    for (let round = 0; round < MOST_TRANSITION_ROUNDS; round++) {
      const running = roots.flatMap((root) => root.getAnimations()).filter((each) => each instanceof CSSTransition);
      if (running.length === 0) return;
      for (const transition of running) transition.finish();
    }
  }
  function lineHeight(node) {
    return Number.parseFloat(node.style.lineHeight);
  }
  function withTextDoubled(dom2, measure) {
    const { roots } = dom2;
    const sizes = dom2.nodes.filter((node) => node.text || !node.parent).map((node) => ({ node, font: fontSize(node), line: lineHeight(node) }));
    const undo2 = [override(document.documentElement, { "font-size": 2 * (sizes[0]?.font ?? 16) })];
    try {
      finishTransitions(roots);
      const fixed = sizes.filter(
        ({ node, font, line }) => fontSize(node) < 1.99 * font || lineHeight(node) < 1.99 * line
      );
      for (const { node, font, line } of fixed)
        undo2.push(override(node.element, { "font-size": 2 * font, ...line > 0 && { "line-height": 2 * line } }));
      finishTransitions(roots);
      return measure();
    } finally {
      for (const restore of undo2.reverse()) restore();
      finishTransitions(roots);
    }
  }

  // src/preview/probes/driven/text-clipped-on-zoom/probe.page.ts
  var CONTROLS = "a,button,summary,label,[role=button]";
  var MORE = /\b(more|expand|show|read|continue|full|view|see|details|next|previous)\b/i;
  var MOST_TEXTS = 2e3;
  var SPARE = 0.35;
  function layOut(texts) {
    const rectOf = memoize((node) => node.element.getBoundingClientRect());
    const cut = /* @__PURE__ */ new Map();
    const lines = [];
    for (const text of texts) {
      for (const line of lineRects(text.node)) {
        const outside = (limit, side, reachable = false) => {
          if (!limit) return false;
          const by = line[side] - Math.max(0, overlapOf(line, rectOf(limit.box))[side]);
          if (by <= SPARE * line.height) return outside(limit.outer, side, reachable || !limit.cuts);
          if (limit.cuts && !reachable && by > (cut.get(text)?.by ?? 0)) cut.set(text, { by, box: limit.box });
          return true;
        };
        if (!outside(text.down, "height") && !outside(text.across, "width")) lines.push({ text, box: line });
      }
    }
    return { cut, lines };
  }
  function collisions(lines) {
    const near = gridOf(lines);
    const found = /* @__PURE__ */ new Map();
    for (const { text, box } of lines) {
      const other = near(box, 0).find((line) => {
        if (line.text === text) return false;
        const [shared2, size] = [overlapOf(box, line.box), Math.min(box.height, line.box.height)];
        return shared2.height > 0.4 * size && shared2.width > size && blockOf(line.text.node) !== blockOf(text.node);
      });
      if (other) found.set(text, other.text);
    }
    return found;
  }
  function isScaledToFit(node, box) {
    const scales = ({ element }) => /scale\((?!1\))|zoom:/.test(element.getAttribute("style") ?? "");
    return box.box.width >= innerWidth && closest(node, (up) => up === box || scales(up)) !== box;
  }
  function startsInside({ node }, box) {
    const [line] = lineRects(node);
    const shared2 = line && overlapOf(line, box.element.getBoundingClientRect());
    if (!line || !shared2 || shared2.width < 2 * line.height || shared2.height < line.height / 2) return false;
    return box.element.getAnimations({ subtree: true }).length === 0 && !closest(node, (up) => up.tag === "marquee");
  }
  function isHeldBack(box) {
    const { element } = box;
    const showsMore = (control) => control.matches('summary, [aria-expanded], [aria-controls], a[href="#"], :is(h1, h2, h3, h4, h5, h6) a') || !new RegExp("\\p{L}", "u").test(textOf(control)) || (mayBeEnglish(box) ? MORE.test(controlWords(control)) : true);
    const beside = [element.previousElementSibling, element, element.nextElementSibling];
    const controls = beside.flatMap((near) => near ? elementsIn(near) : []).filter((each) => each.matches(CONTROLS));
    const holdsSlides = box.children.filter((child) => child.style.display !== "inline").length > 1;
    return holdsSlides || box.style.maskImage !== "none" || !!element.closest(CONTROLS) || controls.some(showsMore);
  }
  function isBoxedIn({ across, down, rigid, node }) {
    const cutsDown = !!down?.cuts && down.box === rigid;
    return cutsDown || !!across?.cuts && across.box === blockOf(node) && across.box.style.whiteSpace === "nowrap";
  }
  function findZoomFaults(dom2) {
    const holders = dom2.nodes.filter(
      (node) => showsOwnText(node) && node.element instanceof HTMLElement && /[\p{L}\p{N}]{2}/u.test(node.ownText) && !isLigature(node)
    );
    const isSmallScreen = dom2.viewport !== "desktop";
    const texts = withBounds(dom2.sample(holders, MOST_TEXTS, "texts")).filter(
      (text) => !isSmallScreen || isBoxedIn(text)
    );
    if (!mayOutgrow(texts)) return [];
    const before = layOut(texts);
    const after = withTextDoubled(dom2, () => layOut(texts));
    const shownBefore = new Set(before.lines.map((line) => line.text));
    const hits = /* @__PURE__ */ new Map();
    for (const [text, { by, box }] of after.cut) {
      if (hits.has(box) || isScaledToFit(text.node, box)) continue;
      if (before.cut.has(text) && (!(shownBefore.has(text) || startsInside(text, box)) || isHeldBack(box))) continue;
      const size = `${Math.round(box.box.width)} x ${Math.round(box.box.height)} px`;
      const detail = `${quoted(text.node.ownText)} loses ${Math.round(by)} px or more to the edge of this ${size} box.`;
      hits.set(box, { fault: "cutOff", at: dom2.place(box), detail });
    }
    if (isSmallScreen) return [...hits.values()];
    const floats = (node) => !!closest(node, (up) => /fixed|sticky/.test(up.style.position));
    const colliding = collisions(after.lines);
    const collidedBefore = colliding.size > 0 ? collisions(before.lines) : colliding;
    const explained = /* @__PURE__ */ new Set();
    for (const [text, other] of colliding) {
      const box = text.rigid;
      if (!box || hits.has(box) || explained.has(text) || collidedBefore.has(text) || floats(text.node) || floats(other.node))
        continue;
      if (closest(other.node, (up) => up === box)) continue;
      explained.add(other);
      const detail = `${quoted(text.node.ownText)} runs over ${quoted(other.node.ownText)}.`;
      hits.set(box, { fault: "overlaps", at: dom2.place(box), detail });
    }
    return [...hits.values()];
  }

  // src/preview/capture/functions.page.ts
  var functions_page_exports = {};
  __export(functions_page_exports, {
    aimAt: () => aimAt,
    bringIntoView: () => bringIntoView,
    describe: () => describe2,
    fill: () => fill,
    finishAction: () => finishAction,
    finishUndo: () => finishUndo,
    inspectControl: () => inspectControl,
    markShared: () => markShared,
    narrowAudit: () => narrowAudit,
    readScreen: () => readScreen,
    runAxe: () => runAxe,
    runProbes: () => runProbes,
    screenBox: () => screenBox,
    settleScreen: () => settleScreen,
    startAction: () => startAction,
    startUndo: () => startUndo,
    survey: () => survey,
    use: () => use
  });

  // src/preview/page/computed.ts
  function commonest(values, limit) {
    const counts = /* @__PURE__ */ new Map();
    for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
    return [...counts.keys()].sort((a, b) => (counts.get(b) ?? 0) - (counts.get(a) ?? 0)).slice(0, limit);
  }
  function mediaConditions() {
    const within = (rules) => [...rules].flatMap((rule) => {
      if (rule instanceof CSSMediaRule) return rule.conditionText;
      return rule instanceof CSSLayerBlockRule ? within(rule.cssRules) : [];
    });
    return [...document.styleSheets].flatMap((sheet) => within(rulesOf(sheet)));
  }
  function computedStyles(dom2) {
    const root = getComputedStyle(document.documentElement);
    const names = [...document.documentElement.computedStyleMap().keys()].filter((name) => name.startsWith("--")).sort();
    const styles = dom2.visible.slice(0, 3e3).map((node) => ({ style: node.style, hasText: node.ownText !== "" }));
    const text = styles.filter(({ hasText }) => hasText).map(({ style }) => style);
    const colours = [...text.map((style) => style.color), ...styles.map(({ style }) => style.backgroundColor)];
    const durations = styles.flatMap(
      ({ style }) => `${style.transitionDuration}, ${style.animationDuration}`.split(", ")
    );
    return {
      customProperties: Object.fromEntries(
        names.slice(0, 300).map((name) => [name, root.getPropertyValue(name).slice(0, 120)])
      ),
      fonts: commonest(
        text.map((style) => style.fontFamily.slice(0, 120)),
        8
      ),
      fontSizes: commonest(
        text.map((style) => style.fontSize),
        16
      ),
      palette: commonest(
        colours.filter((colour) => colour !== "rgba(0, 0, 0, 0)"),
        24
      ),
      breakpoints: commonest(
        mediaConditions().flatMap((query) => query.match(/\([^()]*width[^()]*\)/g) ?? []),
        12
      ),
      motionDurations: commonest(
        durations.filter((duration) => /^[\d.]+s$/.test(duration) && duration !== "0s"),
        10
      )
    };
  }

  // src/preview/page/features.ts
  var SIGN_IN = /^(sign|log) ?(in|on)\b/i;
  var SIGN_OUT = /^(sign|log) ?(out|off)\b/i;
  var SELLING = /get started|start|try|sign up|buy|book|demo|download|join|subscribe|order|shop|contact|request/i;
  var MARKETING = [
    /pricing|plans/i,
    /features|benefits/i,
    /testimonial|trusted by|customers say|loved by/i,
    /faq|frequently/i,
    /how it works|why /i,
    /services|portfolio|our (work|team|story|clients)|case stud/i,
    /about us|contact|get in touch|newsletter/i
  ];
  var DOCS_TITLE = /\b(docs|documentation|manual|reference|handbook|guide|tutorial|api|manpage)\b/i;
  var DOCS_GENERATOR = /sphinx|docutils|mkdocs|docusaurus|v(ite|ue)press|starlight|docbook|asciidoc|doxygen|doc$|book$|texinfo|makeinfo/i;
  var READING_AID = /^(table of contents|contents|on this page|in this (article|section)|edit this page)\b/i;
  var HEADLINE_SIZE = 32;
  function isFilled(node) {
    const fill2 = (up) => up.style.backgroundColor !== "rgba(0, 0, 0, 0)";
    const behind = closest(node.parent, fill2)?.style.backgroundColor ?? "rgb(255, 255, 255)";
    return node.style.backgroundImage !== "none" || fill2(node) && node.style.backgroundColor !== behind;
  }
  function mainAction(dom2) {
    const weight = (node) => Math.min(node.box.width, 240) * Math.min(node.box.height, 64) * (isFilled(node) ? 4 : 1) * (node.box.y < innerHeight ? 8 : 1) * (node.chrome ? 0.5 : 1) * (SELLING.test(node.text) ? 2 : 1);
    return dom2.visible.filter(
      (node) => /^(button|link)$/.test(node.role) && node.box.height < 120 && node.box.x < innerWidth && nameOf(node)
    ).slice(0, 200).map((node) => ({ node, weight: weight(node) })).sort((a, b) => b.weight - a.weight)[0]?.node;
  }
  function menuButton(dom2) {
    const described = ({ element }) => ["aria-label", "aria-controls", "class", "id"].map((name) => element.getAttribute(name)).join(" ");
    const buttons = dom2.visible.filter(
      (node) => node.box.y < 200 && (/^(button|label|summary)$/.test(node.tag) || node.role === "button")
    );
    return buttons.find((node) => /burger|toggler|(nav|menu|sidebar)\w*[-_ ]?(toggle|button|btn)/i.test(described(node))) ?? buttons.find((node) => /menu|navigation|☰/i.test(`${described(node)} ${node.text}`)) ?? buttons.find((node) => node.chrome && node.element.getAttribute("aria-expanded") === "false");
  }
  function textFields(form) {
    return [...form.element.querySelectorAll("input,textarea")].filter(
      (field) => /^(text|textarea|email|password|tel|url|number|search|date)$/.test(field.type) && field.matches(":read-write") && field.checkVisibility()
    );
  }
  function firstForm(dom2) {
    return dom2.withTag("form").find((form) => form.visible && textFields(form).length > (form.chrome ? 1 : 0));
  }
  function headlineOf(dom2) {
    const size = (node) => Number.parseFloat(node.style.fontSize);
    return dom2.visible.filter((node) => node.box.y < innerHeight * 0.7 && new RegExp("\\p{L}{2}", "u").test(node.ownText) && size(node) >= HEADLINE_SIZE).sort((a, b) => size(b) - size(a))[0];
  }
  function marketingSignals(dom2) {
    const headline = headlineOf(dom2);
    const action = mainAction(dom2);
    const isBanner = (node) => !/^(html|body)$/.test(node.tag) && node.box.width > innerWidth * 0.8 && node.box.height > innerHeight * 0.3 && node.box.height < innerHeight * 1.3 && isFilled(node);
    const isButton = (node) => node.role === "button" || isFilled(node) || node.style.borderTopStyle !== "none";
    const invites = (node) => isButton(node) && (SELLING.test(node.text) || !!headline && node.role === "link" && node.box.y > headline.box.y);
    const topics = [
      ...dom2.nodes.filter((node) => node.role === "heading" && node.visible || node.chrome && isControl(node)).map((node) => node.content),
      ...dom2.withTag("section").map(({ element }) => `${element.id} ${element.className}`)
    ];
    return {
      hero: !!headline,
      banner: !!closest(headline, isBanner),
      mainAction: !!action && action.box.y < innerHeight && invites(action),
      marketingSections: MARKETING.filter((words) => topics.some((text) => words.test(text))).length
    };
  }
  function docsSignals(dom2) {
    const shown = (...tags) => dom2.withTag(...tags).filter((node) => node.visible);
    const generators = [...document.querySelectorAll('meta[name="generator" i]')];
    const inSentences = shown("code", "tt", "kbd").filter((node) => !closest(node, ({ tag }) => tag === "pre"));
    const prose = shown("p", "dd").flatMap(
      (node) => node.chrome ? [] : node.element.textContent?.match(/\S+/g) ?? []
    );
    return {
      docsTitle: [document.title, ...shown("h1").map((node) => node.text)].some((text) => DOCS_TITLE.test(text)),
      docsGenerator: generators.some(({ content }) => content.split(/[\s,-]+/).some((word) => DOCS_GENERATOR.test(word))),
      codeSamples: shown("pre").length + Math.floor(inSentences.length / 5),
      readingAids: document.querySelector('link[rel~="next"], a[rel~="next"]') !== null || dom2.visible.some((node) => READING_AID.test(node.ownText)),
      proseWords: prose.length
    };
  }
  function signalsOf(dom2) {
    const controls = dom2.nodes.filter(isControl);
    const docs = docsSignals(dom2);
    const tools = controls.filter(
      (node) => node.visible && !node.chrome && node.role !== "link" && node.box.y < innerHeight
    );
    const isSidebar = ({ box, chrome }) => chrome && box.x < 20 && box.y < 200 && box.width > 40 && box.width < 400 && box.height > innerHeight * 0.6;
    return {
      ...marketingSignals(dom2),
      ...docs,
      mostlyControls: tools.length > 0 && docs.proseWords < 20 * tools.length,
      signInLink: controls.some((node) => node.role === "link" && SIGN_IN.test(node.content)) || controls.some((node) => node.chrome && SIGN_IN.test(node.content)),
      signedIn: controls.some((node) => SIGN_OUT.test(node.content)),
      passwordField: dom2.withTag("input").some((node) => node.visible && node.element.matches('[type="password"]')),
      sidebar: dom2.visible.some(
        (node) => isSidebar(node) || node.tag === "aside" && node.box.x < 20 && node.box.width < 400
      ),
      workSurfaces: dom2.visible.filter(
        (node) => /^(table|grid|tablist|toolbar|tree)$/.test(node.role) || node.tag === "canvas"
      ).length
    };
  }

  // src/preview/page/looks.ts
  var MOST_ELEMENTS = 300;
  var PAINT = ["font", "color", "background", "border", "borderRadius", "boxShadow", "textDecorationLine"];
  var STRUCTURE = /^(heading|img|form|table|dialog|main|navigation|banner|contentinfo|complementary|search|alert)$/;
  var paintKey = memoize(
    (node) => PAINT.map((name) => node.style[name]).join().replace(/url\("[^"]*\/([^"/?.]*)[^"]*"\)/g, "$1")
  );
  function ownIdentity(dom2, node) {
    return dom2.identity(node).split(".")[0] ?? "";
  }
  function drawn(dom2) {
    return dom2.visible.filter((node) => node.tag === "svg" || !(node.element instanceof SVGElement));
  }
  function looksOf(dom2) {
    const byteSizes = new Map(
      performance.getEntriesByType("resource").map((entry) => [entry.name, Reflect.get(entry, "decodedBodySize")])
    );
    return drawn(dom2).map((node) => {
      const { element, box, parent } = node;
      const container = node.tag !== "svg" && node.children.some((child) => child.visible);
      const size = [box.x - (parent?.box.x ?? 0), box.width, container ? 0 : box.height].map(Math.round);
      const picture = element instanceof HTMLImageElement ? [element.naturalWidth, byteSizes.get(element.currentSrc)] : [];
      const key = digest([ownIdentity(dom2, node), maskVolatile(node.ownText), paintKey(node), size, picture].join());
      return { key, box: rounded(box) };
    });
  }
  function chromeKey(dom2, node) {
    const { element, box } = node;
    return digest(
      [
        ownIdentity(dom2, node),
        element.getAttribute("class"),
        element.getAttribute("tabindex"),
        node.visible,
        Math.round(box.width)
      ].join()
    );
  }
  var backdropOf = memoize((node) => {
    const { backgroundColor, backgroundImage } = node.style;
    const clear = backgroundColor === "rgba(0, 0, 0, 0)" && backgroundImage === "none";
    return clear && node.parent ? backdropOf(node.parent) : backgroundColor + backgroundImage.slice(0, 40);
  });
  function auditKey(dom2, node) {
    const { element, style } = node;
    const text = node.ownText ? [
      style.color,
      backdropOf(node),
      Number.parseFloat(style.fontSize) >= 18.66,
      Number.parseFloat(style.fontSize) >= 24
    ] : [];
    const label = isControl(node) || node.role === "heading" ? node.text : "";
    const overflows = element.scrollWidth > element.clientWidth || element.scrollHeight > element.clientHeight;
    return digest([dom2.identity(node), text, label, overflows && /auto|scroll/.test(style.overflow)].join());
  }
  function inventoryOf(dom2) {
    const rank = (node) => {
      if (STRUCTURE.test(node.role) || /^(section|video|canvas|iframe)$/.test(node.tag)) return 0;
      if (isControl(node)) return 1;
      return node.ownText && !(node.parent && isControl(node.parent)) ? 2 : 3;
    };
    const candidates = drawn(dom2).filter((node) => rank(node) < 3);
    const priority = (node) => node.box.y < innerHeight ? 0 : 1 + rank(node);
    const kept = new Set(candidates.toSorted((a, b) => priority(a) - priority(b)).slice(0, MOST_ELEMENTS));
    return candidates.filter((node) => kept.has(node)).map((node) => {
      const { selector, element, box } = dom2.place(node);
      return { selector, element, role: node.role || node.tag, text: nameOf(node).slice(0, 80), box };
    });
  }

  // src/preview/probes/probe.ts
  function runsAt(probe, viewport, isFirstViewport) {
    return probe.viewports === "once" ? isFirstViewport : probe.viewports.includes(viewport);
  }

  // src/preview/probes/static/fields.ts
  var labelsByControl = memoize((dom2) => {
    const found = /* @__PURE__ */ new Map();
    for (const label of dom2.withTag("label")) {
      const control = label.element instanceof HTMLLabelElement && label.element.control;
      if (control) found.set(control, [...found.get(control) ?? [], label]);
    }
    return found;
  });
  function labelText(label) {
    const wrapsOptions = label.children.some((child) => child.tag === "select" || child.tag === "textarea");
    return wrapsOptions && label.ownText || label.content || (label.element.querySelector("img")?.alt ?? "");
  }
  var fieldsOf2 = memoize(
    (dom2) => dom2.withTag("input", "select", "textarea").flatMap((node) => {
      const control = node.element;
      if (!(control instanceof HTMLElement) || /^(hidden|submit|reset|button|image)$/.test(control.type)) return [];
      const labels = labelsByControl(dom2).get(control) ?? [];
      const seen = node.visible || /^(checkbox|radio)$/.test(control.type) && labels.some((label) => label.visible);
      const name = ariaName(node) || labels.map(labelText).join(" ").trim() || control.title;
      return seen ? { node, control, labels, name } : [];
    })
  );

  // src/preview/probes/static/form-structure/faults.ts
  var FORM_FAULTS = {
    placeholderOnly: {
      severity: "high",
      title: "A placeholder is a field's only label",
      why: "It vanishes at the first keystroke, so people cannot check what they were asked for.",
      fix: "Add a <label> that stays in view.",
      wcag: "3.3.2",
      sameAsAxe: ["label", "label-title-only"]
    },
    looseLabel: {
      severity: "high",
      title: "A label is not tied to its field",
      why: "A screen reader does not say the label, and a click on it does nothing.",
      fix: "Make the label's for attribute match the field's id, or put the field inside the label.",
      wcag: "1.3.1",
      sameAsAxe: ["label", "select-name"]
    },
    orphanLabel: {
      severity: "medium",
      title: "A label points to a field that does not exist",
      why: "Its words reach no field, and a click on it does nothing.",
      fix: "Make its for attribute match a field's id, or use another element for the text.",
      wcag: "1.3.1"
    },
    ungrouped: {
      severity: "medium",
      title: "Related choices are not grouped",
      why: "A screen reader says each answer, and never the question.",
      fix: "Put the choices in a <fieldset>, with the question as its <legend>.",
      wcag: "1.3.1"
    },
    noLegend: {
      severity: "medium",
      title: "A group of fields has no legend",
      why: "A screen reader announces a group, and cannot say what it is about.",
      fix: "Start the fieldset with a <legend>, or name the group with aria-labelledby.",
      wcag: "1.3.1"
    },
    ambiguous: {
      severity: "medium",
      title: "Several fields have the same label",
      why: "People who hear the form, or fill it in by voice, cannot tell which is which.",
      fix: "Reword the labels, or put each set of fields in a <fieldset> with its own <legend>.",
      wcag: "2.4.6"
    },
    wrongType: {
      severity: "medium",
      title: "A field has the wrong input type",
      why: "The type decides which keyboard a phone shows, what is masked, and which characters are kept.",
      fix: 'Use type="email", "tel" or "password" for those, and inputmode="numeric" for codes made of digits.'
    },
    tooShort: {
      severity: "medium",
      title: "A field is too short for what it asks",
      why: "Valid answers are cut off without a word.",
      fix: "Raise maxlength, or remove it."
    }
  };

  // src/preview/probes/static/form-structure/groups.ts
  function isChoice({ control }) {
    return control.type === "radio" || control.type === "checkbox";
  }
  function isGroup(node) {
    return node.tag === "fieldset" || /^(radio)?group$/.test(node.role);
  }
  function groupName(group) {
    const legend = group.children.find((child) => child.tag === "legend");
    return ariaName(group) || legend?.content || legend?.element.querySelector("img")?.alt || (group.element.getAttribute("title") ?? "");
  }
  function answersToQuestions(dom2, boxes) {
    if (boxes.length < 3) return [];
    const byNode = new Map(boxes.map((box) => [box.node, box]));
    const runs = [];
    let run2;
    for (const node of dom2.nodes) {
      const box = byNode.get(node);
      if (box) run2?.push(box);
      else if (node.visible && /[?:]$/.test(node.ownText) && !closest(node, (up) => up.tag === "label")) {
        run2 = [];
        runs.push(run2);
      } else if (node.role === "heading" || isControl(node) && node.role !== "link") run2 = void 0;
    }
    return runs.filter((answers) => answers.length >= 3);
  }
  function ungrouped(dom2, fields) {
    const loose = fields.filter(
      (field) => isChoice(field) && field.control.checkVisibility() && !closest(field.node, (up) => isGroup(up) || /^(tr|menu)$/.test(up.role || up.tag))
    );
    const byName = grouped(loose, ({ control }) => control.form ?? control.getRootNode()).flatMap(
      (inForm) => grouped(inForm, ({ control }) => control.name || control)
    );
    const lone = byName.filter((choices) => choices.length === 1 && choices[0].node.role === "checkbox").flat();
    return [...byName.filter((choices) => choices.length > 1), ...answersToQuestions(dom2, lone)].flatMap(
      ([first, ...rest2]) => {
        if (!first) return [];
        const what = first.control.type === "radio" ? "radio buttons" : "checkboxes";
        return {
          fault: "ungrouped",
          at: first.node,
          detail: `${rest2.length + 1} ${what}, starting here, are in no group.`
        };
      }
    );
  }
  function namelessGroups(dom2) {
    return dom2.visible.filter(
      (node) => node.role === "radiogroup" || node.tag === "fieldset" && !/^(none|presentation)$/.test(node.role)
    ).filter((group) => !groupName(group)).flatMap((group) => {
      const own = descendants(group).filter(
        (node) => isControl(node) && !/^(button|link|option)$/.test(node.role) && closest(node, isGroup) === group
      );
      const hasLegend = group.children.some((child) => child.tag === "legend");
      if (own.length < (hasLegend ? 1 : 2) && !(group.text && !group.element.querySelector("input,select,textarea,button,slot")))
        return [];
      const detail = hasLegend ? "Its legend is empty." : "It has no legend or other name.";
      return { fault: "noLegend", at: group, detail };
    });
  }
  function ambiguous(dom2, fields) {
    const headings = /* @__PURE__ */ new Map();
    let heading;
    for (const node of dom2.visible) {
      if (node.role === "heading") heading = node;
      else if (isControl(node)) headings.set(node, heading);
    }
    const scopeOf = ({ node }) => closest(node, (up) => isGroup(up) || /^(form|tr|row|listitem|dialog|region|search)$/.test(up.role || up.tag)) ?? headings.get(node);
    const named = fields.filter(
      (field) => field.name && !isChoice(field) && !field.control.hasAttribute("aria-describedby")
    );
    return grouped(named, (field) => field.name.toLowerCase()).filter((namesakes) => namesakes.length > 1).flatMap((namesakes) => grouped(namesakes, scopeOf)).flatMap(
      ([, ...repeats]) => repeats.map(({ node, name }) => {
        return {
          fault: "ambiguous",
          at: node,
          detail: `${repeats.length + 1} fields in one group are labelled ${quoted(name)}.`
        };
      })
    );
  }
  function groupFaults(dom2, fields) {
    return [...ungrouped(dom2, fields), ...namelessGroups(dom2), ...ambiguous(dom2, fields)];
  }

  // src/preview/probes/static/form-structure/probe.ts
  var PURPOSES = [
    {
      what: "an email address",
      type: "email",
      length: 40,
      token: /\bemail$/,
      label: /^(work |business )?e ?mail( address)?$/
    },
    {
      what: "a phone number",
      type: "tel",
      length: 8,
      token: /\btel$/,
      label: /^((mobile|cell) )?((tele)?phone|mobile)( number| no)?$/
    },
    {
      what: "a password",
      type: "password",
      length: 12,
      token: /-password$/,
      label: /^((new|current|repeat) )?password$/
    },
    { what: "a card number", type: "text", length: 16, token: /\bcc-number$/, label: /^((credit|debit) )?card number$/ },
    { what: "a postal code", type: "text", length: 4, token: /\bpostal-code$/, label: /^(zip|post(al)?) ?code$/ }
  ];
  function looseLabel({ node }) {
    const isLoose = (near) => !!near?.text && near.element instanceof HTMLLabelElement && !near.element.control;
    const { parent } = node;
    const wrapper = parent?.children[0] === node && !parent.children.some((child) => child.tag === "label") ? parent : node;
    const siblings = wrapper.parent?.children ?? [];
    const index = siblings.length > 200 ? Number.NaN : siblings.indexOf(wrapper);
    const before = siblings[index - 1]?.tag === "br" ? siblings[index - 2] : siblings[index - 1];
    return [before, siblings.length === 2 ? siblings[index + 1] : void 0].find(isLoose);
  }
  function labelFaults(dom2, fields) {
    const explained = /* @__PURE__ */ new Set();
    const ofFields = fields.flatMap((field) => {
      const { node, control, name } = field;
      if (name) return [];
      const label = looseLabel(field);
      if (label) {
        explained.add(label);
        return { fault: "looseLabel", at: node, detail: `The label ${quoted(label.text)} beside it is not tied to it.` };
      }
      const placeholder = control.getAttribute("placeholder")?.trim();
      return placeholder ? { fault: "placeholderOnly", at: node, detail: `Only the placeholder ${quoted(placeholder)} names it.` } : [];
    });
    const orphans = dom2.withTag("label").flatMap((label) => {
      const { element } = label;
      const id = element.getAttribute("for");
      if (!id || !label.text || element.id || explained.has(label)) return [];
      if (element.getRootNode().getElementById(id)) return [];
      return {
        fault: "orphanLabel",
        at: label,
        detail: `${quoted(label.text)} is for ${quoted(id)}, and no element has that id.`
      };
    });
    return [...ofFields, ...orphans];
  }
  function typeFaults({ node, control, name }) {
    if (!(control instanceof HTMLInputElement) || control.readOnly || control.disabled) return [];
    const label = bareWords((name || control.placeholder).replace(/\(.*\)/, "")).replace(
      /^((enter|confirm) )?(your )?| (required|optional)$/g,
      ""
    );
    const purpose = PURPOSES.find(
      (each) => each.token.test(control.autocomplete) || each.label.test(label) && mayBeEnglish(node)
    );
    if (!purpose) return [];
    const { what, type, length } = purpose;
    const wrong = control.type === "number" || control.type === "text" && type !== "text" && (type === "password" || !control.inputMode);
    if (wrong)
      return [
        { fault: "wrongType", at: node, detail: `It asks for ${what} with type="${control.type}", not "${type}".` }
      ];
    const cut = control.maxLength > 4 && control.maxLength < length;
    return cut ? [{ fault: "tooShort", at: node, detail: `It takes only ${control.maxLength} characters of ${what}.` }] : [];
  }
  var formStructure = {
    rule: "form-structure",
    owner: "a11y",
    viewports: "once",
    faults: FORM_FAULTS,
    find(dom2) {
      const fields = fieldsOf2(dom2);
      return [
        ...labelFaults(dom2, fields),
        ...groupFaults(dom2, fields),
        ...fields.flatMap(typeFaults)
      ];
    }
  };

  // src/preview/probes/static/image-text.ts
  var FILE_NAME = /^(\S+ ){0,4}\S+\.(png|jpe?g|gif|svg|webp|avif|bmp|tiff?|ico|heic)(\?\S*)?$/i;
  var CAMERA_NAME = /^(img|dsc[nf]?|pxl|dcim|screen ?shot)[-_ ]?\d{3}[\d_ .:at-]*$/i;
  var LEFTOVER = /^(undefined|null|\[object Object\]|\{\{.*\}\}|\$\{.*\}|[.…_*-]+)$/;
  var PLACEHOLDER = /^((an?|the|my) )?(image|img|picture|pic|photo(graph)?|graphic|icon|logo|banner|thumbnail|spacer|blank|untitled|placeholder( image)?|alt( text)?|(image )?description|image (alt|here)|(insert |add )?alt text (goes )?here|todo|tbd|lorem ipsum.*)( ?\d+)?$/;
  function altOf(node) {
    const isPicture = node.role === "img" || node.element.matches("input[type=image]");
    return isPicture ? ariaName(node) || (node.element.getAttribute("alt")?.trim() ?? "") : "";
  }
  function isFileName(alt, { element }) {
    const stem = /([^/]+)\.\w+(\?.*)?$/.exec(element.getAttribute("src")?.slice(-200) ?? "")?.[1];
    return FILE_NAME.test(alt) || CAMERA_NAME.test(alt) || alt === stem && /_|-.*-|^[a-z]+-[a-z]+-?\d+$/.test(alt);
  }
  var imageText = {
    rule: "image-text",
    owner: "a11y",
    viewports: "once",
    faults: {
      fileName: {
        severity: "high",
        title: "Alt text is a file name",
        why: "A screen reader spells out the name, and the listener learns nothing of the picture.",
        fix: 'Say what the picture shows or does, or use alt="" if it is decoration.',
        wcag: "1.1.1"
      },
      placeholder: {
        severity: "medium",
        title: "Alt text is a placeholder",
        why: "It tells a listener that there is a picture, and not what is in it.",
        fix: 'Say what the picture shows or does, or use alt="" if it is decoration.',
        wcag: "1.1.1"
      }
    },
    find(dom2) {
      const pictures = dom2.nodes.filter((node) => node.role === "img" || node.tag === "input");
      return pictures.flatMap((node) => {
        const alt = altOf(node).slice(0, 300);
        if (!alt) return [];
        const isPlaceholder = LEFTOVER.test(alt) || PLACEHOLDER.test(bareWords(alt)) && mayBeEnglish(node);
        const fault = isFileName(alt, node) ? "fileName" : isPlaceholder ? "placeholder" : void 0;
        if (!fault || isHiddenFromReaders(node) || !node.element.checkVisibility({ visibilityProperty: true })) return [];
        return { fault, at: node, detail: `Its alt text is ${quoted(alt)}.` };
      });
    }
  };

  // src/preview/probes/static/layout-shift.ts
  var MOST_SHIFT = 0.1;
  var SHORTEST_JUMP = 48;
  function distance({ previousRect, currentRect }) {
    return Math.max(Math.abs(currentRect.x - previousRect.x), Math.abs(currentRect.y - previousRect.y));
  }
  function area({ previousRect, currentRect }) {
    return Math.max(previousRect.width * previousRect.height, currentRect.width * currentRect.height);
  }
  var layoutShift = {
    rule: "layout-shift",
    owner: "motion",
    viewports: ["desktop", "mobile"],
    faults: {
      jumps: {
        severity: "medium",
        title: "Content jumps while the page loads",
        why: "People lose their place, or press what has just moved under their finger.",
        fix: "Reserve room for what arrives late: width and height on images, min-height on banners and embeds."
      }
    },
    find(dom2) {
      const [navigation] = performance.getEntriesByType("navigation");
      const shifts = watched.shifts.filter((shift) => shift.startTime >= (navigation?.domContentLoadedEventEnd ?? 0)).filter((shift) => shift.sources.some((source) => distance(source) >= SHORTEST_JUMP));
      const score = shifts.reduce((sum, shift) => sum + shift.value, 0);
      if (score <= MOST_SHIFT) return [];
      const nodeOf = ({ node }) => {
        const element = node instanceof Element ? node : node?.parentElement;
        return element ? dom2.nodeOf(element) : void 0;
      };
      const [largest] = shifts.toSorted((a, b) => b.value - a.value);
      const moved = largest?.sources.toSorted((a, b) => area(b) - area(a)).find(nodeOf);
      const at = (moved && nodeOf(moved)) ?? dom2.withTag("body")[0];
      const movement = moved && moved.currentRect.height > 0 ? `Moved ${Math.round(distance(moved))} px. ` : "";
      return at ? [
        {
          fault: "jumps",
          at,
          detail: `${movement}The page's layout shift is ${score.toFixed(2)}; good is ${MOST_SHIFT} or less.`
        }
      ] : [];
    }
  };

  // src/preview/probes/static/paint.ts
  var CLEAR = "rgba(0, 0, 0, 0)";
  var LUMINANCE_WEIGHTS = [0.2126, 0.7152, 0.0722];
  function painted(colour) {
    const context = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
    if (!context) return [0, 0, 0, 0];
    context.fillStyle = colour;
    context.fillRect(0, 0, 1, 1);
    const [red = 0, green = 0, blue = 0, alpha = 0] = context.getImageData(0, 0, 1, 1).data;
    return [red, green, blue, alpha / 255];
  }
  var channels = memoize(
    (colour) => colour.startsWith("rgb") ? (colour.match(/[\d.]+/g) ?? []).map(Number) : painted(colour)
  );
  function luminance(colour, backdrop) {
    const [front, back] = [channels(colour), channels(backdrop)];
    const alpha = front[3] ?? 1;
    return LUMINANCE_WEIGHTS.reduce((sum, weight, i) => {
      const value = ((front[i] ?? 0) * alpha + (back[i] ?? 0) * (1 - alpha)) / 255;
      return sum + weight * (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
    }, 0);
  }
  function contrast(one, other, backdrop) {
    const [a, b] = [luminance(one, backdrop), luminance(other, backdrop)];
    return (Math.max(a, b) + 0.05) / (Math.min(a, b) + 0.05);
  }
  function isSameColour(one, other) {
    const [a, b] = [channels(one), channels(other)];
    return [0, 1, 2].every((i) => Math.abs((a[i] ?? 0) - (b[i] ?? 0)) <= 2) && (a[3] ?? 1) === (b[3] ?? 1);
  }
  function backdropOf2(node) {
    return closest(node.parent, (up) => up.style.backgroundColor !== CLEAR)?.style.backgroundColor ?? canvasColour();
  }
  function fillStrength(node) {
    const { backgroundColor, backgroundImage } = node.style;
    if (backgroundImage.includes("gradient")) return Number.POSITIVE_INFINITY;
    if (backgroundColor === CLEAR) return 1;
    const backdrop = backdropOf2(node);
    return contrast(backgroundColor, backdrop, backdrop);
  }
  function hasBottomBorder({ style }) {
    return Number.parseFloat(style.borderBottomWidth) > 0 && (channels(style.borderBottomColor)[3] ?? 1) > 0;
  }

  // src/preview/probes/static/link-affordance.ts
  var ENOUGH_CONTRAST = 3;
  var FEWEST_LETTERS_AROUND = 6;
  var MOST_LINKS = 1e3;
  var TYPE = ["fontFamily", "fontStyle", "textTransform"];
  function isMarked(node) {
    const { style } = node;
    return style.textDecorationLine !== "none" || hasBottomBorder(node) || style.backgroundImage !== "none" || style.boxShadow !== "none" || style.outlineStyle !== "none" || fillStrength(node) > 1.05 || /^(img|svg|i)$/.test(node.tag);
  }
  function hasCue(link, sentence) {
    if (isMarked(link) || descendants(link).some(isMarked)) return true;
    if (closest(link.parent, (up) => up === sentence || isMarked(up)) !== sentence) return true;
    const own = textHolder(link);
    return Math.abs(Number(own.style.fontWeight) - Number(sentence.style.fontWeight)) >= 100 || Math.abs(fontSize(own) - fontSize(sentence)) >= 2 || TYPE.some((name) => own.style[name] !== sentence.style[name]) || generatedStyles(link).length > 0;
  }
  function sharesLine(link, around) {
    const middles = lineRects(textHolder(link)).map((rect) => rect.top + rect.height / 2);
    return around.some(({ top: top2, bottom }) => middles.some((middle) => middle > top2 && middle < bottom));
  }
  var linkAffordance = {
    rule: "link-affordance",
    owner: "a11y",
    viewports: "once",
    faults: {
      unmarked: {
        severity: "high",
        title: "Links look just like the text around them",
        why: "Nobody can tell that these words lead anywhere without pointing at each one.",
        fix: "Underline links in running text.",
        wcag: "1.4.1",
        sameAsAxe: ["link-in-text-block"]
      },
      colourAlone: {
        severity: "high",
        title: "Links in text are told apart by colour alone",
        why: "People who see colour poorly cannot find a link that is about as light as the words beside it.",
        fix: "Underline links in running text, or give them 3:1 contrast with that text.",
        wcag: "1.4.1",
        sameAsAxe: ["link-in-text-block"]
      }
    },
    find(dom2) {
      const linesAround = /* @__PURE__ */ new Map();
      const links = dom2.visible.filter((node) => node.role === "link" && node.text && sentenceAround(node));
      return dom2.sample(links, MOST_LINKS, "links in text").flatMap((link) => {
        const sentence = sentenceAround(link);
        if (!sentence || letterCount(sentence.ownText.slice(0, 200)) < FEWEST_LETTERS_AROUND) return [];
        if (!/[\p{L}\p{N}]/u.test(link.text) || hasCue(link, sentence) || isInCode(link.element)) return [];
        if (/^(https?:\/\/|www\.)\S+$/.test(link.text)) return [];
        const [colour, plain] = [textHolder(link).style.color, sentence.style.color];
        const ratio = contrast(colour, plain, backdropOf2(link));
        if (ratio >= ENOUGH_CONTRAST) return [];
        if (!linesAround.has(sentence)) linesAround.set(sentence, lineRects(sentence));
        if (!sharesLine(link, linesAround.get(sentence) ?? [])) return [];
        const same = isSameColour(colour, plain);
        const difference = same ? "the colour of" : `${Math.floor(ratio * 100) / 100}:1 contrast with`;
        const detail = `${quoted(link.text)} has no underline, and ${difference} the text around it.`;
        return { fault: same ? "unmarked" : "colourAlone", at: link, detail };
      });
    }
  };

  // src/preview/probes/static/link-text.ts
  var MOST_LINKS2 = 2e3;
  var MEANINGLESS = /^((please )?(click|tap|press|go|see) (here|this( link)?)( (for|to) (more( info(rmation)?| details)?|details|(learn|read|find out) more))?|here|click|click me|link|this( link| page)?)$/;
  var NEEDS_CONTEXT = /^((read|see) more|more( info(rmation)?| details)?|details|read on|continue reading)$/;
  var GENERIC = /^(learn|find out|view) more$/;
  var FILE = /\.(pdf|docx?|xlsx?|pptx?|od[tsp]|rtf|csv|epub|zip|gz|dmg|exe|msi|mp[34]|wav|ogg|mov|avi|wmv)$/i;
  var SAYS_FILE = /download|\b(file|word|excel|powerpoint|spreadsheet|audio|video|listen|watch)\b|\d ?[kmg]i?b\b/i;
  var SAYS_WINDOW = /\b(new|another|separate) (browser )?(tab|window)|external|opens in|[↗⧉]/i;
  function linksOf(dom2) {
    const links = [];
    let heading;
    for (const node of dom2.visible) {
      const anchor = node.element;
      if (node.role === "heading") heading = node;
      if (node.role !== "link" || !(anchor instanceof HTMLAnchorElement) || isHiddenFromReaders(node)) continue;
      const pictured = descendants(node).map(
        ({ element }) => element.getAttribute("alt") ?? element.getAttribute("aria-label")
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
        destination: scripted ? void 0 : page + query + anchor.hash,
        heading
      });
    }
    return dom2.sample(links, MOST_LINKS2, "links");
  }
  function description({ node, anchor }) {
    const title = anchor.title === node.content ? "" : anchor.title;
    return `${title} ${referencedText(node, "aria-describedby")}`.trim();
  }
  function contextOf({ node }) {
    const holds = (up) => /^(p|li|tr|dd)$/.test(up.tag) || /^(listitem|row)$/.test(up.role);
    return closest(node.parent, (up) => holds(up) && up.content !== node.content) ?? sentenceAround(node);
  }
  function isProperName({ node, words, destination: destination2 }, links) {
    if (!/^(link|details)$/.test(words) || !destination2) return false;
    if (links.some((other) => other.words === words && other.destination !== destination2)) return false;
    if (bareWords(destination2).split(" ").at(-1) === words) return true;
    const list = closest(node, (up) => up.role === "list");
    const names = list?.children.map(({ content }) => bareWords(content)) ?? [];
    return names.length >= 4 && names.includes(words) && names.join() === names.toSorted().join();
  }
  function wordingFault(link, links) {
    const { node, anchor, name, words } = link;
    if (!name || description(link)) return void 0;
    if (!words) {
      const isPermalink = /^[#¶§↩]/.test(name) && anchor.hash !== "";
      const isPicture = new RegExp("\\p{Extended_Pictographic}|\\p{Co}", "u").test(name);
      const isCode = node.style.fontFamily.includes("monospace");
      const isAltText = !node.content && !ariaName(node);
      return isPermalink || isPicture || isAltText || isCode ? void 0 : ["punctuation", `Its whole text is ${quoted(name)}.`];
    }
    const opensMenu = anchor.matches("[aria-haspopup],[aria-expanded]") || !link.destination;
    const needsContext = NEEDS_CONTEXT.test(words) || GENERIC.test(words) && node.style.paddingLeft === "0px";
    const vague = MEANINGLESS.test(words) || needsContext && !opensMenu && !node.chrome && !contextOf(link);
    return vague && mayBeEnglish(node) && !isProperName(link, links) ? ["vague", `Its whole text is ${quoted(name)}.`] : void 0;
  }
  function missingWarning(link, deep = false) {
    const { node, anchor, name } = link;
    if (!link.destination || !node.text || !anchor.protocol.startsWith("http")) return void 0;
    const type = FILE.exec(anchor.pathname)?.[1]?.toLowerCase();
    const surprises = anchor.target === "_blank" && (deep || anchor.host === location.host);
    if (!type && !surprises || !mayBeEnglish(node)) return void 0;
    const said = `${name} ${node.content} ${description(link)} ${(sentenceAround(node) ?? contextOf(link))?.content ?? ""}`;
    if (type ? said.toLowerCase().includes(type) || SAYS_FILE.test(said) : SAYS_WINDOW.test(said)) return void 0;
    const hasIcon = descendants(node).some((inner) => inner.visible && !inner.text) || node.style.backgroundImage.includes("url(");
    if (hasIcon || generatedStyles(node).length > 0) return void 0;
    return type ? ["file", `${quoted(name)} leads to a .${type} file.`] : ["newWindow", `${quoted(name)} opens a new window.`];
  }
  function spokenName({ name }) {
    return name.toLowerCase().replace(/^[\s«‹←-⇿]+|[\s.,:;!…>»›←-⇿]+$/g, "");
  }
  function ambiguous2(links) {
    const scopeOf = (link) => {
      const { node, words, heading } = link;
      if (node.chrome) return closest(node, (up) => up.role === "list") ?? node.parent;
      const context = contextOf(link) ?? closest(node, (up) => /^(article|group|region|tabpanel)$/.test(up.role));
      return context ?? (GENERIC.test(words) ? void 0 : heading);
    };
    const named = links.filter((link) => link.destination && new RegExp("\\p{L}", "u").test(link.words) && !description(link));
    return grouped(named, spokenName).filter((namesakes) => namesakes.length > 1).flatMap((namesakes) => grouped(namesakes, scopeOf)).flatMap((group) => {
      const places = new Set(group.map((link) => link.destination)).size;
      const isContents = group.every(({ node, anchor }) => node.chrome && anchor.hash);
      const pages = new Set(group.map(({ destination: destination2 }) => destination2?.replace(/#.*/, "")));
      const isEntry = pages.size === 1 && group.every((link) => link.anchor.hash && contextOf(link)?.tag.match(/^(tr|li|dd)$/));
      if (places < 2 || isContents || isEntry) return [];
      return group.map(({ node, name }) => ({
        fault: "ambiguous",
        at: node,
        detail: `${quoted(name)} leads to ${places} different places.`
      }));
    });
  }
  function repeated(links) {
    return links.flatMap((link, i) => {
      const before = links[i - 1];
      if (!before || !link.destination || before.destination !== link.destination) return [];
      const adjacent = before.anchor.nextElementSibling === link.anchor && !link.node.parent?.ownText;
      const sameThing = !before.node.text || !link.node.text || before.words === link.words;
      if (!adjacent || !sameThing || !before.name || !link.name || Math.min(before.anchor.tabIndex, link.anchor.tabIndex) < 0)
        return [];
      return {
        fault: "repeated",
        at: link.node,
        detail: `${quoted(link.name)} leads where the link just before it does.`
      };
    });
  }
  var linkText = {
    rule: "link-text",
    owner: "ia",
    viewports: "once",
    faults: {
      vague: {
        severity: "medium",
        title: "Link text does not say where the link goes",
        why: "People scan links, and screen readers list them, without the words around them.",
        fix: "Name the destination in the link's own text.",
        wcag: "2.4.4"
      },
      punctuation: {
        severity: "medium",
        title: "A link has only punctuation for text",
        why: "A screen reader says the symbol's name or nothing, and it cannot be chosen by voice.",
        fix: "Give the link words, in its text or in aria-label.",
        wcag: "2.4.4"
      },
      ambiguous: {
        severity: "medium",
        title: "Links with the same text go to different places",
        why: "In a list of the page's links, nothing tells them apart.",
        fix: "Add what differs to each link's text, hidden visually if need be.",
        wcag: "2.4.4",
        sameAsAxe: ["identical-links-same-purpose"]
      },
      newWindow: {
        severity: "medium",
        minor: true,
        title: "A link opens a new window with no warning",
        why: "Back stops working, and people who cannot see the new tab do not know why.",
        fix: 'Remove target="_blank", or add "(opens in a new tab)" to the link.',
        wcag: "3.2.5"
      },
      file: {
        severity: "medium",
        title: "A link leads to a file with no warning",
        why: "People expect a page, and get a download or another program.",
        fix: 'Put the type and size in the link, such as "(PDF, 2 MB)".',
        wcag: "2.4.4"
      },
      repeated: {
        severity: "medium",
        title: "Two links in a row go to the same place",
        why: "Keyboard and screen reader users stop twice for one destination.",
        fix: "Put the picture and the text in one link.",
        wcag: "2.4.4"
      }
    },
    find(dom2) {
      const links = linksOf(dom2);
      const single = links.flatMap(
        (link) => [wordingFault(link, links), missingWarning(link, dom2.deep)].flatMap(
          (found) => found ? { fault: found[0], at: link.node, detail: found[1] } : []
        )
      );
      const vague = new Set(single.filter((hit) => hit.fault === "vague").map((hit) => hit.at));
      return [...single, ...ambiguous2(links.filter((link) => !vague.has(link.node))), ...repeated(links)];
    }
  };

  // src/preview/probes/static/page-error.ts
  var HARMLESS = /ResizeObserver loop|^AbortError/;
  var MISSING_SCRIPT_SYMPTOM = /is not defined|is not a (function|constructor)|of undefined/;
  var REFUSED_REQUEST_SYMPTOM = /Failed to fetch|Network ?Error/i;
  var HOST_PATH = /^\/(_vercel|cdn-cgi|\.netlify)\//;
  var BUILD_HASH = /[.-](?=[\w-]*[\dA-Z])[\w-]{8,}(?=\.\w+$)/;
  var KIND_BY_TYPE = { script: "code", stylesheet: "code", image: "asset", font: "asset" };
  function collect2(dom2) {
    return {
      page: { ...dom2.place(document.body ?? document.documentElement), box: { x: 0, y: 0, width: 0, height: 0 } },
      brokenImages: dom2.withTag("img").flatMap((node) => {
        const { element } = node;
        const broken = element instanceof HTMLImageElement && element.complete && element.naturalWidth === 0;
        return broken && element.currentSrc ? { url: element.currentSrc, at: dom2.place(node) } : [];
      }),
      scriptHosts: [...document.scripts].flatMap(({ src }) => URL.canParse(src) ? new URL(src).hostname : [])
    };
  }
  function placeFor({ page }, words) {
    return { ...page, element: digest(words) };
  }
  function failures({ failed: failed2, data }) {
    return failed2.toSorted((a, b) => a.url.localeCompare(b.url)).flatMap(({ url, type, reason, sameOrigin }) => {
      const [fault, { pathname }] = [KIND_BY_TYPE[type], new URL(url)];
      if (!fault || !sameOrigin || HOST_PATH.test(pathname)) return [];
      const detail = `The ${type} ${pathname} failed: ${reason}.`;
      const images = data.brokenImages.filter((image) => image.url === url).map((image) => image.at);
      const file = pathname.slice(pathname.lastIndexOf("/")).replace(BUILD_HASH, "");
      return (images.length > 0 ? images : [placeFor(data, file)]).map((at) => ({ fault, at, detail }));
    });
  }
  function isOwnFault(message, { failed: failed2, refused, data }) {
    const foreign = failed2.filter((failure) => !failure.sameOrigin);
    const lacksScript = foreign.some(({ type }) => type === "script") || data.scriptHosts.some((host) => refused.includes(host));
    if (lacksScript && MISSING_SCRIPT_SYMPTOM.test(message)) return false;
    return !(foreign.length + refused.length > 0 && REFUSED_REQUEST_SYMPTOM.test(message));
  }
  var pageError = {
    rule: "page-error",
    owner: "trust",
    viewports: ["desktop", "mobile"],
    faults: {
      uncaught: {
        severity: "high",
        title: "A script throws an error as the page loads",
        why: "Whatever that script had left to set up does not work.",
        fix: "Open the page with the browser's console showing, and fix the error at its source."
      },
      code: {
        severity: "high",
        title: "A script or style sheet fails to load",
        why: "The page lacks behaviour or styling that it was built to have.",
        fix: "Correct the path, or add the file to the build."
      },
      asset: {
        severity: "medium",
        title: "An image or font fails to load",
        why: "People see a gap or a stand-in, and the site looks broken.",
        fix: "Correct the path, or add the file to the build."
      }
    },
    collect: collect2,
    async conclude(pages, site) {
      return pages.flatMap((page) => {
        const { route, viewport, url, data } = page;
        const messages = [...new Set(page.uncaught)].filter((message) => !HARMLESS.test(message)).sort();
        const own = messages.filter((message) => isOwnFault(message, page));
        if (own.length < messages.length)
          site.note(`page-error: left out errors on ${route} that follow from another origin being out of reach`);
        const errors = own.map((message) => {
          const detail = message.replaceAll(new URL(url).origin, "");
          return { fault: "uncaught", at: placeFor(data, detail.replace(/\d+/g, "")), detail };
        });
        return [...errors, ...failures(page)].map((hit) => ({ ...hit, route, viewport }));
      });
    }
  };

  // src/preview/probes/static/page-title.ts
  var PLACEHOLDER2 = /^(untitled( document| page)?( ?\d+)?|document|(page |no |insert )?title( here)?|new (page|document)( \d+)?|undefined|null|react app|vite app|vite \+ \w+( \+ ts)?|create next app|[\w-]+\.(html?|php|aspx?))$/i;
  var pageTitle = {
    rule: "page-title",
    owner: "ia",
    viewports: "once",
    faults: {
      shared: {
        severity: "medium",
        title: "Different pages have the same title",
        why: "Tabs, history and search results look alike, and a screen reader announces no change of page.",
        fix: "Start each page's <title> with what that page is.",
        wcag: "2.4.2"
      },
      placeholder: {
        severity: "medium",
        title: "The page's title is a placeholder",
        why: "The title is what a tab, a bookmark and a screen reader say first.",
        fix: "Put the page's subject and the site's name in <title>.",
        wcag: "2.4.2"
      }
    },
    collect: (dom2) => ({
      title: document.title,
      content: digest(dom2.visible.map((node) => node.chrome ? "" : node.ownText).join("")),
      at: { ...dom2.place(document.documentElement), selector: "title", box: { x: 0, y: 0, width: 0, height: 0 } }
    }),
    async conclude(pages) {
      const titled = pages.filter(({ data }) => data.title);
      return grouped(titled, ({ data }) => data.title).flatMap((namesakes) => {
        const { title } = namesakes[0].data;
        const paths = namesakes.map(({ url }) => url.replace(/\?[^#]*/, "").replace(/\/(index\.html?)?$/, ""));
        const count = Math.min(new Set(paths).size, new Set(namesakes.map(({ data }) => data.content)).size);
        const fault = PLACEHOLDER2.test(title) ? "placeholder" : count > 1 ? "shared" : void 0;
        const detail = fault === "shared" ? `${count} pages are titled ${quoted(title)}.` : `It is ${quoted(title)}.`;
        return fault ? namesakes.map(({ route, viewport, data }) => ({ fault, route, viewport, at: data.at, detail })) : [];
      });
    }
  };

  // src/preview/probes/static/preselected-consent.ts
  var OPT_IN = [
    /\bi (have read|agree|accept|consent)\b|\b(agree( to)?|accept) (the |our )?(terms|privacy)/i,
    /\bsubscribe\b|newsletter|mailing list|\bsign me up\b|\bopt[- ]in\b|\bkeep me (posted|updated|informed|up to date)/i,
    /\b(send|e-?mail|text|contact|receive|get|hear)\b.*\b(offers|promotion\w*|marketing|news|deals|tips|product updates)\b/i,
    /\b(marketing|promotional) (e-?mails?|messages|communications?)|special offers/i,
    /\bshar(e|ing)\b.*\b(partners|third[- ]part\w+|advertisers)/i,
    /\b(marketing|advertising|analytics|tracking|targeting) cookies|personali[sz]ed (ads|advertising)/i
  ];
  var COOKIE_PURPOSE = /^(marketing|advertising|analytics|statistics|tracking|targeting)\b/i;
  var DECLINES = /^no\b|\b(do not|don['’]t|unsubscribe|opt[- ]out)\b|\b(necessary|essential)\b/i;
  var SAVED_SETTINGS = /\b(settings|preferences|notifications)\b|\b(save|update)\b/i;
  function isAboutCookies(node) {
    const isSmall = (up) => !/^(main|body|html)$/.test(up.tag);
    return !!closest(node, (up) => isSmall(up) && /cookie/i.test(up.text));
  }
  function showsSavedChoice(node) {
    const scope = closest(node, (up) => /^(form|main|body)$/.test(up.tag));
    const signs = scope?.element.querySelectorAll("button,h1,h2,input[type=submit]") ?? [];
    const words = [...signs].map((sign) => sign.getAttribute("value") ?? sign.textContent ?? "");
    return words.some((text) => SAVED_SETTINGS.test(text)) || /settings|preferences|profile/.test(location.pathname);
  }
  var preselectedConsent = {
    rule: "preselected-consent",
    owner: "trust",
    viewports: "once",
    faults: {
      preTicked: {
        severity: "high",
        title: "An opt-in is ticked in advance",
        why: "People agree without meaning to, and under the GDPR a pre-ticked box is not consent.",
        fix: "Leave it unticked, so that agreeing takes an act."
      }
    },
    find(dom2) {
      const native = fieldsOf2(dom2).filter(({ control }) => control.matches("input:checked:enabled")).map(({ node, name }) => ({ node, name: name || (node.parent?.text ?? "") }));
      const custom = dom2.visible.filter(({ role, tag }) => tag !== "input" && /^(checkbox|switch)$/.test(role)).filter(({ element }) => element.matches("[aria-checked=true]:not(:disabled,[aria-disabled=true])")).map((node) => ({ node, name: nameOf(node) }));
      return [...native, ...custom].flatMap(({ node, name }) => {
        if (DECLINES.test(name) || !mayBeEnglish(node)) return [];
        if (node.role === "radio" && !/^(yes|i)\b/i.test(name)) return [];
        const optsIn = OPT_IN.some((words) => words.test(name));
        if (!optsIn && !COOKIE_PURPOSE.test(name)) return [];
        if (!isAboutCookies(node) && (!optsIn || showsSavedChoice(node))) return [];
        return { fault: "preTicked", at: node, detail: `${quoted(name)} is on when the page loads.` };
      });
    }
  };

  // src/preview/probes/static/primary-action.ts
  var FEWEST_COMPETITORS = 3;
  var STRONG_FILL = 2;
  var INVITES = /\b(get started|start|try|sign up|buy|book|demo|download|install|join|subscribe|order|shop)\b/i;
  var PITCH = /pricing|plans|features|benefits|testimonial|trusted by|customers|faq|how it works/i;
  function landingSigns(dom2) {
    const isHome = /^\/?(index\.html?)?$/.test(dom2.route);
    if (["APP_UI", "DOCS"].includes(dom2.appType) || !(isHome || /landing/.test(dom2.route)))
      return { hero: false, sells: false };
    if (dom2.appType === "LANDING") return { hero: true, sells: true };
    const headings = dom2.visible.filter((node) => node.role === "heading" && !node.chrome);
    const hero = headings.some((node) => node.box.y < innerHeight && fontSize(node) >= 32);
    return { hero, sells: hero && headings.some((node) => PITCH.test(node.text)) };
  }
  function buttonBoxOf(node) {
    const [only, ...others] = node.children;
    return only && others.length === 0 && !node.ownText && fillStrength(only) > fillStrength(node) ? only : node;
  }
  function callsToAct(node) {
    const drawn2 = buttonBoxOf(node);
    const isButton = fillStrength(drawn2) > 1.1 || hasBottomBorder(drawn2) && drawn2.style.borderTopWidth !== "0px";
    const name = node.tag === "input" ? nameOf(node) : node.text;
    if (node.chrome)
      return (isButton || INVITES.test(name)) && new RegExp("\\p{L}", "u").test(name) && !/^((sign|log) ?in|menu|search)/i.test(name);
    const isBadge = !name && node.box.width >= 100;
    return isButton || isBadge || INVITES.test(name) || node.role === "button" || Number.parseFloat(node.style.paddingLeft) >= 12;
  }
  function competingAmong(actions) {
    const prominent = actions.filter((node) => {
      const { box } = buttonBoxOf(node);
      const isChoice2 = node.element.matches("[aria-pressed],[aria-expanded]");
      return !node.chrome && !isChoice2 && node.text && box.height >= 28 && box.height < 100 && fillStrength(buttonBoxOf(node)) >= STRONG_FILL;
    });
    const sectionOf = (node) => closest(node, (up) => up.style.position === "fixed" || up.element.querySelector("h1,h2,h3,h4") !== null);
    const sections = grouped(prominent, sectionOf).map(
      (group) => grouped(group, (node) => node.text).map(([first]) => first)
    );
    return sections.find(
      (group) => group.length >= FEWEST_COMPETITORS && group[0] && sectionOf(group[0])?.style.position !== "fixed"
    ) ?? [];
  }
  var primaryAction = {
    rule: "primary-action",
    owner: "conversion",
    viewports: ["desktop", "mobile"],
    faults: {
      missing: {
        severity: "medium",
        title: "The first screen offers no main action",
        why: "Visitors who are ready to act must hunt for the way, and many never scroll.",
        fix: "Put one clear button near the headline."
      },
      competing: {
        severity: "medium",
        title: "Several main actions compete on the first screen",
        why: "When every button is as loud as the next, visitors cannot tell which is meant for them.",
        fix: "Keep one filled button, and make the others outlines or links."
      }
    },
    find(dom2) {
      const { hero, sells } = landingSigns(dom2);
      if (!hero) return [];
      const onScreen = dom2.visible.filter(
        ({ box }) => box.y + Math.min(box.height, 40) / 2 < innerHeight && box.x < innerWidth
      );
      const actions = onScreen.filter((node) => /^(button|link)$/.test(node.role) && callsToAct(node));
      const hasForm = onScreen.some((node) => !node.chrome && /^(textbox|combobox|searchbox)$/.test(node.role));
      if (actions.length === 0 && !hasForm && sells) {
        const at = onScreen.find((node) => node.role === "heading" && !node.chrome) ?? dom2.withTag("body")[0];
        return at ? [{ fault: "missing", at, detail: `No button or call to action in the first ${innerHeight} px.` }] : [];
      }
      const competitors = competingAmong(actions);
      return competitors.map((at) => ({
        fault: "competing",
        at,
        detail: `${quoted(at.text)} is one of ${competitors.length} filled buttons.`
      }));
    }
  };

  // src/preview/probes/static/readability.ts
  var MOST_PASSAGES = 1e3;
  var PHRASE2 = 25;
  var SENTENCE = 80;
  var PARAGRAPH = 250;
  var LONGEST_LINE = 160;
  var NOT_PROSE = /^(pre|code|kbd|samp|svg|math|textarea|select|sub|sup)$/;
  function linesOf({ parts }) {
    const lines = [];
    for (const rect of parts.flatMap(lineRects).sort((a, b) => a.bottom - b.bottom)) {
      const last = lines.at(-1);
      if (last && rect.bottom - last.bottom < rect.height / 3) last.width += rect.width;
      else lines.push({ bottom: rect.bottom, width: rect.width });
    }
    const [total, widest] = lines.reduce(([sum, most], { width }) => [sum + width, Math.max(most, width)], [0, 0]);
    const length = parts.reduce((sum, part) => sum + part.ownText.length, 0);
    return { count: lines.length, characters: total > 0 ? Math.round(length * widest / total) : 0 };
  }
  function isInCapitals({ ownText, style }) {
    if (ownText.length < 60) return false;
    const shown = style.textTransform === "uppercase" ? ownText.toUpperCase() : ownText;
    const capitals = shown.replace(new RegExp("\\P{Lu}+", "gu"), "").length;
    return capitals >= 50 && capitals > 0.95 * letterCount(shown) && shown.split(" ").length >= 10;
  }
  function faultsOf(passage) {
    const { block, parts, length } = passage;
    const [main] = parts;
    const size = fontSize(main);
    const found = [];
    if (size < (length >= SENTENCE ? 11.5 : length >= SENTENCE / 2 ? 10.5 : 10))
      found.push(["tiny", `${length} characters at ${+size.toFixed(1)} px.`]);
    if (size >= 24) return found;
    if (isInCapitals(main)) found.push(["capitals", `${main.ownText.length} characters in capitals.`]);
    if (length < SENTENCE) return found;
    const isQuotation = closest(main, (up) => /^(blockquote|q|figure)$/.test(up.tag));
    if (main.ownText.length >= (isQuotation ? 400 : 140) && main.style.fontStyle !== "normal")
      found.push(["italics", `${main.ownText.length} characters in italics.`]);
    const leading = Math.max(...[main, block].map((node) => Number.parseFloat(node.style.lineHeight))) / size;
    const justified = block.style.textAlign === "justify" && main.ownText.split(" ").length >= 10;
    const mayBeLong = length >= PARAGRAPH && block.box.width > size * LONGEST_LINE / 3;
    if (!(leading < 1.15) && !justified && !mayBeLong) return found;
    const { count, characters } = linesOf(passage);
    if (count > 1 && leading < 1.15) found.push(["cramped", `${count} lines at a line height of ${leading.toFixed(2)}.`]);
    if (count > 1 && justified) found.push(["justified", `${count} justified lines.`]);
    if (mayBeLong && characters > LONGEST_LINE) found.push(["longLines", `About ${characters} characters to a line.`]);
    return found;
  }
  var readability = {
    rule: "readability",
    owner: "brand",
    viewports: ["desktop", "mobile"],
    faults: {
      tiny: {
        severity: "medium",
        title: "Body text is tiny",
        why: "Many people cannot read sentences at this size without zooming.",
        fix: "Set running text at 16 px or so, and small print at no less than 12 px."
      },
      cramped: {
        severity: "medium",
        title: "Lines of text are cramped",
        why: "When lines nearly touch, readers lose their place, most of all those with dyslexia or low vision.",
        fix: "Set line-height to about 1.5.",
        wcag: "1.4.8"
      },
      longLines: {
        severity: "medium",
        title: "Lines of text are too long",
        why: "After a very long line the eye has trouble finding the start of the next.",
        fix: "Limit the column, for instance with max-width: 70ch.",
        wcag: "1.4.8"
      },
      justified: {
        severity: "medium",
        title: "Body text is justified",
        why: "Uneven gaps between words make text harder to follow for people with dyslexia.",
        fix: "Use text-align: start.",
        wcag: "1.4.8"
      },
      capitals: {
        severity: "medium",
        title: "A long passage is in capitals",
        why: "Capitals give every word the same outline, which slows reading.",
        fix: "Use sentence case, and keep capitals for short labels."
      },
      italics: {
        severity: "medium",
        title: "A long passage is in italics",
        why: "Slanted letters are harder to tell apart at length.",
        fix: "Set the passage upright, and keep italics for a few words."
      }
    },
    find(dom2) {
      const passages = grouped(dom2.nodes.filter(showsOwnText), blockOf).flatMap((parts) => {
        const length = parts.reduce((sum, part) => sum + part.ownText.length, 0);
        if (length < PHRASE2) return [];
        const [main] = parts.sort((a, b) => b.ownText.length - a.ownText.length);
        const isOther = (up) => NOT_PROSE.test(up.tag) || /^(heading|img)$/.test(up.role) || isControl(up) && up.role !== "link" || up.element.getAttribute("aria-hidden") === "true";
        return closest(main, isOther) ? [] : [{ block: blockOf(main), parts, length }];
      });
      return dom2.sample(passages, MOST_PASSAGES, "passages").flatMap(
        (passage) => faultsOf(passage).map(([fault, detail]) => ({ fault, at: passage.block, detail }))
      );
    }
  };

  // src/preview/probes/static/semantics/css-content.ts
  var ICON_FONT = /icon|symbol|awesome|glyph/i;
  var MOST_KINDS3 = 400;
  function generatedWords(node) {
    for (const style of generatedStyles(node)) {
      const text = /^"([^"]*)"$/.exec(style.content)?.[1]?.replace(/\\[\da-f]{1,6} ?/gi, " ").trim();
      if (!text || !new RegExp("\\p{L}{3}|\\p{Sc}\\d", "u").test(text)) continue;
      const isClipped = style.overflow !== "visible" && [style.width, style.height].some((side) => Number.parseFloat(side) <= 1);
      const isShown2 = style.opacity !== "0" && style.visibility === "visible" && !isClipped;
      if (isShown2 && !ICON_FONT.test(style.fontFamily)) return text;
    }
    return void 0;
  }
  function isInMarkup({ element, content }, text) {
    const words = bareWords(text);
    const data = [...element.attributes].filter(({ name }) => /^(data-|title$|placeholder$)/.test(name));
    return bareWords(content).includes(words) || data.some(({ value }) => bareWords(value) === words);
  }
  function kindOf({ element, tag, parent }) {
    return `${tag} ${element.id} ${element.className} ${element.attributes.length} ${parent?.tag} ${parent?.element.className}`;
  }
  function cssOnlyText(dom2) {
    const holders = dom2.visible.filter(
      (node) => node.element instanceof HTMLElement && !/^(img|input|select|textarea)$/.test(node.tag) && (node.ownText || node.children.length <= 1)
    );
    return dom2.sample(grouped(holders, kindOf), MOST_KINDS3, "kinds of element for CSS content").filter((kind) => kind.some((node, i) => (i === 0 || i === kind.length - 1) && generatedWords(node))).flat().flatMap((node) => {
      const text = generatedWords(node);
      return text && !isInMarkup(node, text) && !ariaName(node) && !isHiddenFromReaders(node) ? { node, text } : [];
    });
  }

  // src/preview/probes/static/semantics/posing-text.ts
  var LONGEST_HEADING = 70;
  var HAS_OWN_MEANING = /^(label|legend|caption|figure|blockquote|table|dl|li|pre|address|svg|dialog)$/;
  var BULLET = /^(?:[•·▪◦‣●]|[*–-](?=\s))\s*\S/;
  var FEWEST_ITEMS = 3;
  function looksLikeHeading(node, next) {
    const { text } = node;
    if (text.length > LONGEST_HEADING || new RegExp("[.,:;!\u3002]$|\\p{Sc}|^\\d+\\S*$", "u").test(text) || letterCount(text) < 0.6 * text.length || text.length < 3)
      return false;
    const [title, body] = [textHolder(node), textHolder(next)];
    if (title.ownText !== text || closest(title, (up) => up === node || isControl(up) || up.role === "heading") !== node)
      return false;
    if (isBold(body) || next.box.y < node.box.y + node.box.height - 2) return false;
    const scale = fontSize(title) / fontSize(body);
    if (/^(list|table|form)$/.test(next.role)) return isBold(title) && fontSize(title) >= 18 && scale >= 1.25;
    const isProse = body.ownText.length >= (/[.!?。]$/.test(body.ownText) ? 15 : 30) && !closest(body, (up) => up.role === "heading" || isControl(up));
    if (!isProse) return false;
    if (fontSize(title) >= 18 && scale >= (isBold(title) ? 1.15 : 1.4)) return true;
    return isBold(title) && scale >= 1 && node.tag === "p" && next.tag === "p" && body.ownText.length >= 80;
  }
  function posingHeadings(dom2) {
    return dom2.nodes.flatMap((parent) => {
      if (parent.chrome || parent.children.length < 2 || parent.ownText) return [];
      const siblings = parent.children.filter((child) => child.text);
      return siblings.flatMap((node, i) => {
        const next = siblings[i + 1];
        if (!next || node.role || !/^(p|div|span|b|strong|font|big)$/.test(node.tag)) return [];
        const isSubtitle = siblings[i - 1]?.role === "heading" && !isBold(textHolder(node));
        if (isSubtitle || !looksLikeHeading(node, next)) return [];
        const excused = (up) => HAS_OWN_MEANING.test(up.tag) || isControl(up) || /^(heading|alert|status)$/.test(up.role);
        return closest(parent, excused) || isInRemark(parent.element) ? [] : { node, next };
      });
    });
  }
  function longestRun(lines) {
    let [bullets, numbers, longest] = [0, 0, 0];
    for (const line of lines) {
      bullets = BULLET.test(line) ? bullets + 1 : 0;
      const number = Number(/^(\d+)[.)]\s+\S/.exec(line)?.[1]);
      numbers = number === numbers + 1 ? number : Number(number === 1);
      longest = Math.max(longest, bullets, numbers);
    }
    return longest;
  }
  function linesOf2(node) {
    if (!node.children.some((child) => child.tag === "br")) {
      const isLine = (child) => /^(p|div)$/.test(child.tag) && !child.role && child.text.length < 150 && child.ownText !== "" && !isInline(child);
      return node.children.map((child) => /^[^\p{L}]/u.test(child.text) && isLine(child) ? child.text : "");
    }
    return [...node.element.childNodes].map(
      (child) => child.nodeName === "BR" ? "\n" : child instanceof Comment ? "" : child.textContent?.replace(/\s+/g, " ")
    ).join("").split("\n").map((line) => line.trim()).filter(Boolean);
  }
  function posingLists(dom2) {
    return dom2.visible.flatMap((node) => {
      const items = node.text && node.children.length >= FEWEST_ITEMS - 1 ? longestRun(linesOf2(node)) : 0;
      return items < FEWEST_ITEMS || closest(node, (up) => /^(pre|code|samp)$/.test(up.tag)) ? [] : { node, items };
    });
  }

  // src/preview/probes/static/semantics/probe.ts
  var RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}\p{Script=Syriac}\p{Script=Thaana}]/gu;
  var ROWS_READ = 20;
  function tableFaults(node) {
    const table = node.element;
    if (!node.visible || node.role !== "table" || !(table instanceof HTMLTableElement)) return [];
    const cell = closest(node.parent, (up) => up.tag === "th" || up.tag === "td");
    if (cell?.tag === "th")
      return [{ fault: "nestedTable", at: node, detail: "It is inside a header cell of another table." }];
    if (table.querySelector("th,[role=columnheader],[role=rowheader],[scope],[headers]")) return [];
    if (table.querySelector("table,h1,h2,h3,h4,nav,form,pre,ul,label") || isNavigationTable(table)) return [];
    const rows = [...table.rows].slice(0, ROWS_READ).map((row) => [...row.cells].map((each) => each.textContent?.trim() ?? ""));
    const columns = Math.max(0, ...rows.map((cells) => cells.length));
    const regular = rows.filter((cells) => cells.length === columns && cells.filter(Boolean).length >= 2);
    const topRow = [...table.rows[0]?.cells ?? []];
    const looksHeaded = topRow.every((top2) => Number(getComputedStyle(top2.firstElementChild ?? top2).fontWeight) >= 600);
    const isData = regular.length >= (columns > 2 || looksHeaded ? 2 : 3) && regular.flat().every((text) => text.length <= 200);
    if (!isData || regular.length < rows.length / 2) return [];
    return [
      { fault: "noHeaders", at: node, detail: `${table.rows.length} rows of ${columns} columns, and no header cell.` }
    ];
  }
  function directionFaults(dom2) {
    return dom2.nodes.flatMap((node) => {
      if (node.ownText.length < 12 || !showsOwnText(node)) return [];
      const text = node.ownText.slice(0, 200);
      const rightToLeft = text.match(RIGHT_TO_LEFT)?.length ?? 0;
      const { direction } = node.style;
      if (rightToLeft === 0 && direction === "ltr") return [];
      const [share, words] = [rightToLeft / letterCount(text), text.split(" ").length];
      const { unicodeBidi } = node.style;
      const isForced = unicodeBidi.includes("override");
      const wrong = direction === "ltr" ? share > 0.7 && words >= 3 : share === 0 && (isForced || words >= 4 && /[.!?]$/.test(text));
      const standsAlone = isForced || blockOf(node).text === node.text;
      if (!wrong || !standsAlone || [node, blockOf(node)].some((each) => each.style.unicodeBidi === "plaintext"))
        return [];
      const [written, laidOut] = direction === "ltr" ? ["right to left", "left to right"] : ["left to right", "right to left"];
      return { fault: "direction", at: node, detail: `${quoted(text)} is written ${written}, and laid out ${laidOut}.` };
    });
  }
  var semantics = {
    rule: "semantics",
    owner: "a11y",
    viewports: "once",
    faults: {
      posingHeading: {
        severity: "medium",
        title: "Styled text poses as a heading",
        why: "Screen reader users move through a page by its headings, and never land on this one.",
        fix: "Use a heading element of the right level, and keep the style.",
        wcag: "1.3.1",
        sameAsAxe: ["p-as-heading"]
      },
      posingList: {
        severity: "medium",
        title: "Typed bullets or numbers pose as a list",
        why: "A screen reader cannot say how many items there are, or move between them.",
        fix: "Use <ul> or <ol>, with an <li> for each item.",
        wcag: "1.3.1"
      },
      noHeaders: {
        severity: "high",
        title: "A data table has no headers",
        why: "A screen reader reads each value without saying which row or column it belongs to.",
        fix: 'Mark the header cells with <th>, or give a table that is only layout role="presentation".',
        wcag: "1.3.1",
        sameAsAxe: ["td-has-header"]
      },
      nestedTable: {
        severity: "medium",
        title: "A table is nested in a header cell",
        why: "A screen reader says the whole inner table as the header of every cell under it.",
        fix: "Split it into two tables, or use a second row of headers.",
        wcag: "1.3.1"
      },
      direction: {
        severity: "medium",
        title: "Text runs in the wrong direction",
        why: "Punctuation and numbers land at the wrong end, and lines start on the wrong side.",
        fix: 'Set dir to match the language, or dir="auto" for text that people type.',
        wcag: "1.3.2"
      },
      cssContent: {
        severity: "medium",
        title: "Words exist only in a style sheet",
        why: "They cannot be found, copied or translated, and are lost in reader mode and with a person's own styles.",
        fix: "Put the words in the HTML, and keep CSS content for decoration.",
        wcag: "1.3.1"
      }
    },
    find: (dom2) => [
      ...posingHeadings(dom2).map(({ node, next }) => {
        const [own, body] = [node, next].map((each) => Math.round(fontSize(textHolder(each))));
        const look = `${own} px, weight ${textHolder(node).style.fontWeight}`;
        return {
          fault: "posingHeading",
          at: node,
          detail: `${quoted(node.text)} is a <${node.tag}> at ${look}, above ${body} px text.`
        };
      }),
      ...posingLists(dom2).map(
        ({ node, items }) => ({
          fault: "posingList",
          at: node,
          detail: `${items} lines start with a typed marker.`
        })
      ),
      ...dom2.withTag("table").flatMap(tableFaults),
      ...directionFaults(dom2),
      ...cssOnlyText(dom2).map(
        ({ node, text }) => ({ fault: "cssContent", at: node, detail: `${quoted(text)} comes from CSS content.` })
      )
    ]
  };

  // src/preview/probes/static/target-size.ts
  var SMALLEST = 24;
  var COMFORTABLE = 44;
  var SLACK = 0.5;
  var MOST_TARGETS = 3e3;
  var BROWSER_FONT_SIZE = "13.3333px";
  function isUnder({ width, height }, size) {
    return Math.min(width, height) < size - SLACK;
  }
  function sizeOf({ width, height }) {
    return `${Math.round(width)} x ${Math.round(height)} px`;
  }
  function areaOf(dom2, node) {
    if (!isUnder(node.box, SMALLEST)) return node.box;
    const labels = labelsByControl(dom2).get(node.element) ?? [];
    const beside = labels.filter((label) => overlapOf(label.box, node.box).height > 0);
    const inside = node.style.overflow === "visible" ? node.children : [];
    return [...inside, ...beside].filter((part) => part.visible).reduce((box, part) => union(box, part.box), node.box);
  }
  function withGenerated(node, box) {
    if (node.style.overflow !== "visible" && node.style.position !== "static") return box;
    const layers2 = generatedStyles(node).filter(
      ({ position, pointerEvents, visibility }) => position === "absolute" && pointerEvents !== "none" && visibility === "visible"
    );
    const side = (name) => Math.max(box[name], ...layers2.map((style) => Number.parseFloat(style[name]) || 0));
    return { ...box, width: side("width"), height: side("height") };
  }
  function isTarget(node) {
    return isControl(node) && node.tag !== "option" && !node.element.matches(":disabled,[aria-disabled=true]");
  }
  function isBrowserSized({ tag, role, style, box }) {
    if (!/^(input|select|button)$/.test(tag) || style.appearance === "none") return false;
    if (role === "checkbox" || role === "radio") return Math.round(box.width) === 13;
    return style.fontSize === BROWSER_FONT_SIZE && box.height >= 19 && box.width >= SMALLEST;
  }
  function intrusion(box, other) {
    const shared2 = overlapOf(box, other);
    if (shared2.width > 2 && shared2.height > 4) return void 0;
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    const toEdge = Math.hypot(
      Math.max(other.x - x, x - other.x - other.width, 0),
      Math.max(other.y - y, y - other.y - other.height, 0)
    );
    const toCentre = Math.hypot(other.x + other.width / 2 - x, other.y + other.height / 2 - y);
    const cuts = toEdge < SMALLEST / 2 - SLACK || isUnder(other, SMALLEST) && toCentre < SMALLEST - SLACK;
    return cuts ? Math.max(0, -shared2.width, -shared2.height) : void 0;
  }
  function destination({ element }) {
    const isRealLink = element instanceof HTMLAnchorElement && !/^(#?$|javascript:)/.test(element.getAttribute("href") ?? "");
    return isRealLink ? element.href : void 0;
  }
  function layerOf(node) {
    return closest(node, (up) => /fixed|sticky/.test(up.style.position));
  }
  function holdsPlainText(node) {
    return /[\p{L}\p{N}]/u.test(node.ownText) || node.children.some((child) => child.text && isInline(child) && !isControl(child) && holdsPlainText(child));
  }
  function crowded(dom2, targets) {
    const small = targets.filter(({ box }) => isUnder(box, SMALLEST));
    if (small.length === 0) return [];
    const near = gridOf(targets);
    const isProse = memoize(holdsPlainText);
    const isInText = (node) => isInline(node) && (node.parent?.tag === "sup" || isProse(blockOf(node)));
    const roomy = new Set(targets.filter(({ box }) => !isUnder(box, SMALLEST)).map(({ node }) => destination(node)));
    return dom2.sample(small, MOST_TARGETS, "small targets").flatMap(({ node, box }) => {
      const leadsTo = destination(node);
      if (leadsTo && roomy.has(leadsTo) || isInText(node)) return [];
      const gaps = near(box, SMALLEST).flatMap((other) => {
        const gap = other.node === node ? void 0 : intrusion(box, other.box);
        if (gap === void 0 || leadsTo && leadsTo === destination(other.node)) return [];
        return layerOf(node) === layerOf(other.node) ? gap : [];
      });
      if (gaps.length === 0 || isBrowserSized(node) || lacksIcon(node) || node.style.pointerEvents === "none") return [];
      if (!isUnder(withGenerated(node, box), SMALLEST)) return [];
      const detail = `${sizeOf(box)}, and ${Math.round(Math.min(...gaps))} px from the next target.`;
      const isRow = box.width >= SMALLEST && (box.height >= 14 || node.text !== "");
      return { fault: isRow ? "tightRows" : "crowded", at: node, detail };
    });
  }
  function summarised(hits, forMouse) {
    const listOf = (node) => {
      const list = closest(node.parent, (up) => up.role === "list" || up.tag === "dl");
      return list && (listOf(list) ?? list);
    };
    const kindOf3 = ({ at }) => {
      const list = listOf(at);
      return templateKey((list ?? at).element);
    };
    const rows = hits.filter(({ fault }) => fault === "tightRows");
    return [
      ...hits.filter(({ fault }) => fault !== "tightRows"),
      ...grouped(rows, (row) => forMouse || kindOf3(row)).map(
        ([{ at, detail }, ...rest2]) => ({
          fault: forMouse ? "tightForMouse" : "tightRows",
          at,
          detail: rest2.length > 0 ? `${detail} It is the first of ${rest2.length + 1} such rows.` : detail
        })
      )
    ];
  }
  function smallActions(dom2, targets) {
    const main = ["APP_UI", "DOCS"].includes(dom2.appType) ? void 0 : mainAction(dom2);
    const submits = ({ element }) => element.matches("form [type=submit], form button:not([type])");
    return targets.filter(
      ({ node, box }) => !node.chrome && isUnder(box, COMFORTABLE) && (node === main && node.text && box.y < innerHeight || submits(node))
    ).filter(({ node, box }) => fillStrength(node) >= 1.5 && isUnder(withGenerated(node, box), COMFORTABLE)).map(({ node, box }) => ({ fault: "smallAction", at: node, detail: `${sizeOf(box)} on a phone.` }));
  }
  var targetSize = {
    rule: "target-size",
    owner: "a11y",
    viewports: ["desktop", "mobile"],
    faults: {
      crowded: {
        severity: "high",
        title: "Targets are too small and too close together",
        why: "People with a tremor, or using a thumb, hit the neighbour of what they aimed at.",
        fix: "Make each target at least 24 x 24 px, with padding if need be, or keep their centres 24 px apart.",
        wcag: "2.5.8",
        sameAsAxe: ["target-size"]
      },
      tightRows: {
        severity: "medium",
        title: "Targets are stacked less than 24 px apart",
        why: "A finger covers two rows at once, so a tap may open the wrong one.",
        fix: "Raise the line height or the padding until each row is 24 px high.",
        wcag: "2.5.8",
        sameAsAxe: ["target-size"]
      },
      tightForMouse: {
        severity: "medium",
        minor: true,
        title: "Rows of targets are close together for a mouse",
        why: "People with an unsteady hand may click the row next to the one they meant.",
        fix: "Raise the line height or the padding until each row is 24 px high.",
        wcag: "2.5.8"
      },
      smallAction: {
        severity: "medium",
        title: "A main action is small for a thumb",
        why: "Under 44 px, taps start to miss, and this is the control that matters most.",
        fix: "Give it a min-height and min-width of 44 px on touch screens.",
        wcag: "2.5.5"
      }
    },
    find(dom2) {
      const targets = dom2.visible.filter(isTarget).map((node) => ({ node, box: areaOf(dom2, node) }));
      const hits = summarised(crowded(dom2, targets), dom2.viewport === "desktop");
      return dom2.deep && dom2.viewport === "mobile" ? [...hits, ...smallActions(dom2, targets)] : hits;
    }
  };

  // src/preview/probes/static/probes.ts
  var PAGE_PROBES = [
    formStructure,
    imageText,
    layoutShift,
    linkAffordance,
    linkText,
    preselectedConsent,
    primaryAction,
    readability,
    semantics,
    targetSize
  ];
  var SITE_PROBES = [deadLink, pageError, pageTitle];

  // src/preview/capture/states/fill.page.ts
  var VALUES = [
    [/e-?mail/, "sam@example.com"],
    [/password/, "Sample-password-1"],
    [/^datetime-local /, "2030-01-15T10:30"],
    [/^date /, "2030-01-15"],
    [/^month /, "2030-01"],
    [/^time /, "10:30"],
    [/\btel\b|phone|mobile/, "2025550123"],
    [/\burl\b|website/, "https://example.com"],
    [/cvc|cvv|csc|security code/, "123"],
    [/expir|cc-exp|mm ?\/ ?yy/, "12/30"],
    [/name on|holder|cc-name/, "Sam Taylor"],
    [/card|cc-number/, "4242424242424242"],
    [/zip|post(al)?[-_ ]?code/, "10001"],
    [/address|street/, "12 High Street"],
    [/city|town/, "Springfield"],
    [/user ?name|slug|handle/, "samtaylor"],
    [/search|filter|query/, "an"],
    [/name/, "Sam Taylor"],
    [/\bage\b/, "30"],
    [/^number |numeric|decimal|quantity|amount/, "2"],
    [/^textarea /, "This is a sample message, and it is long enough for most forms."]
  ];
  function valueFor(field) {
    const hints = ["name", "autocomplete", "inputmode", "placeholder", "aria-label"].map(
      (name) => field.getAttribute(name)
    );
    const words = [field.type, ...hints, ...labelsOf(field).map((label) => label.textContent)].join(" ").toLowerCase();
    const pattern = field.getAttribute("pattern");
    const usual = field.getAttribute("min") ?? VALUES.find(([matcher]) => matcher.test(words))?.[1] ?? "Sample text";
    const candidates = [usual, field.placeholder.replace(/^e\.g\.? /i, ""), ...VALUES.map(([, value]) => value)];
    const fitting = pattern && candidates.find((value) => isValid(field, value));
    return (fitting || usual).padEnd(field.minLength, "1").slice(0, field.maxLength > 0 ? field.maxLength : void 0);
  }
  function isValid(field, value) {
    const copy = field.cloneNode();
    copy.value = value;
    return value !== "" && copy.validity.valid;
  }
  function setValue2(field, value) {
    Reflect.set(Object.getPrototypeOf(field), "value", value, field);
    for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
  }
  function fillIn(field, replace = false) {
    if (field instanceof HTMLSelectElement) {
      const other = [...field.options].findLast((option) => option.value && !option.disabled && !option.selected);
      if (other && (replace || !field.value)) setValue2(field, other.value);
    } else if (field instanceof HTMLInputElement && /^(checkbox|radio)$/.test(field.type)) {
      const group = field.name ? [...document.getElementsByName(field.name)] : [field];
      const isAsked = field.required || field.type === "radio" || /agree|accept|terms/i.test(labelsOf(field)[0]?.textContent ?? "");
      if (isAsked && !group.some((each) => each.matches(":checked"))) sendClick(field);
    } else if ((field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement) && (replace || !field.value)) {
      setValue2(field, valueFor(field));
    }
  }

  // src/preview/page/screen/hit-test.ts
  function whileScrolling(dom2, work) {
    const positions = /* @__PURE__ */ new Map();
    work((element, block) => {
      const { top: top2, bottom, left, right } = element.getBoundingClientRect();
      if (!block && top2 >= 0 && bottom <= innerHeight && left >= 0 && right <= innerWidth) return;
      for (let up = dom2.nodeOf(element)?.parent; up && !positions.has(up.element); up = up.parent)
        positions.set(up.element, { left: up.element.scrollLeft, top: up.element.scrollTop, behavior: "instant" });
      element.scrollIntoView({ block: block ?? "center", inline: "nearest", behavior: "instant" });
    });
    for (const [element, position] of positions)
      if (element.scrollTop !== position.top || element.scrollLeft !== position.left) element.scrollTo(position);
  }
  function stackAt(near, x, y) {
    return rootOf(near).elementsFromPoint(x, y);
  }

  // src/preview/page/screen/contrast.ts
  var READABLE = 2;
  var MOST_SUSPECTS = 300;
  var COLOUR2 = /(rgba?|color|oklch|oklab|lab|lch)\([^()]*\)/g;
  var canvas2 = memoize(
    () => new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true })
  );
  var rgbaOf = memoize((colour) => {
    const context = canvas2();
    if (!context) return [0, 0, 0, 0];
    context.clearRect(0, 0, 1, 1);
    context.fillStyle = colour;
    context.fillRect(0, 0, 1, 1);
    const [red = 0, green = 0, blue = 0, alpha = 0] = context.getImageData(0, 0, 1, 1).data;
    return [red, green, blue, alpha / 255];
  });
  function stopsOf(backgroundImage) {
    return backgroundImage.match(COLOUR2)?.map(rgbaOf);
  }
  function over(top2, below, opacity = 1) {
    const mix = (i) => below[i] + (top2[i] - below[i]) * top2[3] * opacity;
    return [mix(0), mix(1), mix(2), 1];
  }
  function luminance2([red, green, blue]) {
    const linear = (value) => value <= 10.3 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4;
    return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
  }
  function hex(colour) {
    const pairs = colour.slice(0, 3).map((value) => Math.round(value).toString(16).padStart(2, "0"));
    return `#${pairs.join("")}`;
  }
  function backdropsOf(stack) {
    const [element, ...below] = stack;
    if (!element) return [rgbaOf(canvasColour())];
    const { backgroundColor, backgroundImage } = getComputedStyle(element);
    if (/^(img|video|canvas|iframe)$/.test(element.localName) || element instanceof SVGElement) return [];
    if (backgroundImage.includes("url(")) return [];
    const colour = rgbaOf(backgroundColor);
    const plain = colour[3] === 1 ? [colour] : backdropsOf(below).map((under) => over(colour, under));
    const stops = stopsOf(backgroundImage);
    return stops ? plain.slice(0, 4).flatMap((under) => stops.map((stop) => over(stop, under))) : plain;
  }
  function contrastOn(backdrops, colour, opacity) {
    const all = backdrops.map((backdrop) => {
      const ink = over(colour, backdrop, opacity);
      const [a, b] = [luminance2(ink) + 0.05, luminance2(backdrop) + 0.05];
      return { ratio: Math.max(a / b, b / a), ink, backdrop };
    });
    const [best] = all.sort((a, b) => b.ratio - a.ratio);
    if (!best || best.ratio >= READABLE) return void 0;
    return { ratio: Math.floor(best.ratio * 100) / 100, colours: `${hex(best.ink)} on ${hex(best.backdrop)}` };
  }
  function isExempt2(node) {
    const { textShadow, webkitTextStrokeWidth, webkitTextFillColor } = node.style;
    if (textShadow !== "none" || webkitTextStrokeWidth !== "0px" || rgbaOf(webkitTextFillColor)[3] === 0) return true;
    const exempts = ({ element, style }) => element.matches(":disabled, [aria-disabled=true], [aria-hidden=true], [inert], [data-disabled], .disabled") || element instanceof HTMLLabelElement && !!element.control?.matches(":disabled") || style.mixBlendMode !== "normal";
    return closest(node, exempts) !== void 0;
  }
  function faintTexts(dom2, nodes) {
    const opacityOf = memoize(
      (node) => Number(node.style.opacity) * (node.parent ? opacityOf(node.parent) : 1)
    );
    const paints = ({ style }) => rgbaOf(style.backgroundColor)[3] > 0 || style.backgroundImage !== "none";
    const painterOf = memoize(
      (node) => node.parent && !paints(node) ? painterOf(node.parent) : node
    );
    const behind = memoize((node) => backdropsOf(selfAndAncestors(node.element)));
    const measure = (node, backdrops) => contrastOn(backdrops, rgbaOf(node.style.color), opacityOf(node));
    const suspects = nodes.filter((node) => /[\p{L}\p{N}]/u.test(node.ownText) && measure(node, behind(painterOf(node))) && !isExempt2(node)).slice(0, MOST_SUSPECTS);
    const faint = /* @__PURE__ */ new Map();
    whileScrolling(dom2, (reveal) => {
      for (const node of suspects) {
        reveal(node.element);
        const [line] = lineRects(node);
        const stack = line ? stackAt(node.element, line.x + line.width / 2, line.y + line.height / 2) : [];
        if (!stack.includes(node.element)) continue;
        const painter = painterOf(node).element;
        const upToPainter = stack.slice(stack.indexOf(node.element), stack.indexOf(painter) + 1 || void 0);
        const hasHiddenLayer = upToPainter.some((element) => {
          const layer = dom2.nodeOf(element);
          const isBackdrop = (style) => style.position === "absolute" && (style.backgroundImage !== "none" || rgbaOf(style.backgroundColor)[3] > 0);
          const passesClicks = ({ style }) => style.pointerEvents === "none" && style.position === "absolute";
          return layer && (generatedStyles(layer).some(isBackdrop) || layer.children.some((child) => child.visible && passesClicks(child)));
        });
        const layers2 = [.../* @__PURE__ */ new Set([...upToPainter, ...selfAndAncestors(painter)])];
        const contrast2 = hasHiddenLayer ? void 0 : measure(node, backdropsOf(layers2));
        if (contrast2) faint.set(node, contrast2);
      }
    });
    return faint;
  }
  function isDark(dom2) {
    const spanning = dom2.visible.filter(
      ({ box, style, chrome }) => !chrome && style.position !== "fixed" && box.width >= innerWidth * 0.9 && box.height >= innerHeight * 0.9
    );
    const [backdrop = rgbaOf(canvasColour())] = backdropsOf(
      selfAndAncestors(spanning.slice(0, 5).at(-1)?.element ?? document.body)
    );
    return luminance2(backdrop) < 0.18;
  }

  // src/preview/page/screen/meaning.ts
  var ERROR_MARKUP = "[role=alert], [aria-live=assertive], [class*=error i], [class*=invalid i], [id*=error i]";
  var ERROR_WORDS = /\b(required|invalid|must|cannot be|can't be|not valid|please (enter|fill|select|choose|provide))\b/i;
  function textForReaders(node) {
    const { element, style, tag } = node;
    if (element.getAttribute("aria-hidden") === "true" || style.display === "none") return "";
    const own = ariaName(node) || element.getAttribute("alt");
    if (own) return own;
    if (tag === "svg") return element.querySelector("title")?.textContent ?? "";
    return [node.ownText, ...node.children.map(textForReaders)].join(" ");
  }
  function labelOf(node) {
    const { element, role, tag } = node;
    const labels = labelsOf(element).map((label) => label.textContent);
    const isField = /^(input|select|textarea)$/.test(tag);
    const value = role === "button" && element instanceof HTMLInputElement ? element.value || element.type : "";
    const candidates = [
      ariaName(node),
      labels.join(" "),
      isField ? value : [element.getAttribute("alt"), node.ownText, ...node.children.map(textForReaders)].join(" "),
      element.getAttribute("title")
    ];
    return (candidates.map(collapseSpace).find(Boolean) ?? "").slice(0, 160);
  }
  function isErrorMessage(node) {
    if (!new RegExp("\\p{L}{2}", "u").test(node.ownText) || closest(node, ({ tag }) => /^(label|button|a)$/.test(tag))?.ownText === node.ownText)
      return false;
    const [red, green, blue] = rgbaOf(node.style.color);
    const isRed = red > 120 && red > 1.4 * green && red > 1.3 * blue;
    const isMarked2 = [node, node.parent, node.parent?.parent].some((up) => up?.element.matches(ERROR_MARKUP));
    return isRed || isMarked2 || ERROR_WORDS.test(node.ownText);
  }

  // src/preview/page/screen/obstruction.ts
  var MOST_HIT_TESTS = 1200;
  var MOST_OVERLAPS = 100;
  var DISMISSES = /\b(close|dismiss|accept|agree|allow|reject|decline|got it|ok(ay)?|no,? thanks|not now|cancel|done)\b|[×✕✖]/i;
  var NOTICE = "[role=status], [role=alert], [role=tooltip], [aria-live]";
  function pageOverflow() {
    const root = getComputedStyle(document.documentElement);
    return root.overflow === "visible" && document.body ? getComputedStyle(document.body) : root;
  }
  var clips = (overflow) => overflow === "hidden" || overflow === "clip";
  function sidewaysOverflow() {
    const { clientWidth, scrollWidth } = document.scrollingElement ?? document.documentElement;
    return clips(pageOverflow().overflowX) ? 0 : scrollWidth - clientWidth;
  }
  function linesOf3(node) {
    return lineRects(node).map(({ x, y, width, height }) => ({
      x: x + scrollX,
      y: y + scrollY + 0.2 * height,
      width,
      height: 0.6 * height
    }));
  }
  function clipping() {
    const { overflowX, overflowY } = pageOverflow();
    const { scrollWidth, scrollHeight, clientWidth } = document.scrollingElement ?? document.documentElement;
    const screen = { x: scrollX, y: scrollY, width: innerWidth, height: innerHeight };
    const page = {
      ...clips(overflowX) ? { x: 0, width: clientWidth } : { x: pageLeftEdge(), width: scrollWidth },
      ...clips(overflowY) ? { y: scrollY, height: innerHeight } : { y: 0, height: Math.max(scrollHeight, innerHeight) }
    };
    const bodyIsPage = getComputedStyle(document.documentElement).overflow === "visible";
    const stylesOf = memoize(({ style, parent, tag }) => {
      const applies = parent && !(tag === "body" && bodyIsPage) && !/^(inline|contents)$/.test(style.display);
      return {
        position: style.position,
        x: applies ? style.overflowX : "visible",
        y: applies ? style.overflowY : "visible"
      };
    });
    return (node, whole) => {
      const box = { ...whole };
      let shown = 1;
      let clipper;
      const limit = (frame, start, size, by2) => {
        const from = Math.max(box[start], frame[start] - 1);
        const length = Math.max(0, Math.min(box[start] + box[size], frame[start] + frame[size] + 1) - from);
        if (length < box[size]) [shown, clipper] = [shown * length / box[size], clipper ?? by2];
        [box[start], box[size]] = [from, length];
      };
      let [escapes, outermost] = [false, page];
      for (let up = node; up && shown > 0; up = up.parent) {
        const styles = stylesOf(up);
        if (styles.position !== "static") escapes = false;
        for (const [start, size] of [
          ["x", "width"],
          ["y", "height"]
        ]) {
          if (escapes || styles[start] === "visible") continue;
          if (clips(styles[start])) limit(up.box, start, size, up);
          else [box[start], box[size]] = [up.box[start], Math.min(box[size], up.box[size])];
        }
        if (styles.position === "absolute") escapes = true;
        if (styles.position !== "fixed") continue;
        outermost = screen;
        break;
      }
      limit(outermost, "x", "width");
      limit(outermost, "y", "height");
      if (shown > 0.9) return void 0;
      const ellipsis = clipper && (clipper.style.textOverflow === "ellipsis" || clipper.style.webkitLineClamp !== "none");
      const by = clipper ? `a box of ${Math.round(clipper.box.width)}\xD7${Math.round(clipper.box.height)} px` : "the edge of the screen";
      return { kind: ellipsis && shown > 0 ? "shortened" : "cut", lost: 1 - shown, by };
    };
  }
  function isSolid(style) {
    const isSheer = stopsOf(style.backgroundImage)?.some(([, , , alpha]) => alpha < 0.8);
    return isSheer ? rgbaOf(style.backgroundColor)[3] >= 0.9 : isOpaque(style);
  }
  function hides2(element, target) {
    const own = selfAndAncestors(element).filter((up) => !isInside(target, up));
    if (own.some((up) => Number(getComputedStyle(up).opacity) < 0.8)) return false;
    return own.some((up) => /^(img|video|iframe)$/.test(up.localName) || isSolid(getComputedStyle(up)));
  }
  function hidesOwnContent(dom2, ancestor, node) {
    const layer = dom2.nodeOf(ancestor);
    if (!layer) return false;
    const isSunk = closest(node, (up) => up === layer || Number(up.style.zIndex) < 0) !== layer;
    const styles = isSunk ? [layer.style] : generatedStyles(layer).filter(({ position }) => position !== "static");
    return styles.some((style) => Number(style.opacity) >= 0.8 && isSolid(style));
  }
  function inertBy(node) {
    if (node.style.pointerEvents === "none") return "pointer-events: none";
    return closest(node, ({ element }) => element.hasAttribute("inert")) && "the inert attribute";
  }
  function isDismissible(cover, covered) {
    const layer = selfAndAncestors(cover).findLast((up) => !isInside(covered, up));
    const dialogs = [...document.querySelectorAll("dialog[open], [role=dialog], [role=alertdialog]")].filter(
      (dialog) => dialog.checkVisibility() && !isInside(covered, dialog)
    );
    const buttons = [layer, ...dialogs].flatMap((each) => [...each?.querySelectorAll("button, [role=button]") ?? []]);
    return !!cover.closest(NOTICE) && !!closestFixed(cover) || buttons.some((button) => isPainted(button) && DISMISSES.test(controlWords(button)));
  }
  function coverHere(dom2, node) {
    const { element } = node;
    const control = isControl(node);
    const rects = control ? [...element.getClientRects()] : lineRects(node);
    const points = [.../* @__PURE__ */ new Set([rects[0], rects.at(-1)])].flatMap(
      (rect) => rect ? [0.5, 0.15, 0.85].map((at) => [rect.x + at * rect.width, rect.y + rect.height / 2]) : []
    );
    const coverAt = ([x, y]) => {
      const top2 = topmostAt(x, y);
      if (!top2 || isInside(top2, element) || labelsOf(element).some((label) => isInside(top2, label))) return void 0;
      if (!isInside(element, top2)) return control || hides2(top2, element) ? top2 : void 0;
      if (inertBy(node)) return control ? top2 : void 0;
      const liesBelow = stackAt(element, x, y).includes(element);
      return liesBelow && (control || hidesOwnContent(dom2, top2, node)) ? top2 : void 0;
    };
    if (!points[0] || !coverAt(points[0])) return void 0;
    const covers = points.flatMap((point) => coverAt(point) ?? []);
    const [cover] = covers;
    if (!cover || covers.length < points.length / 2) return void 0;
    const lost = covers.length / points.length;
    const dismissible = isDismissible(cover, element);
    const inert = inertBy(node);
    if (!inert) return { kind: "covered", lost, by: shortName(cover), dismissible };
    return control && !element.matches(":disabled, [aria-disabled=true], [aria-current], .disabled") ? { kind: "inert", lost, by: inert, dismissible } : void 0;
  }
  function closestFixed(element) {
    return selfAndAncestors(element).find((up) => getComputedStyle(up).position === "fixed");
  }
  function coverOf(dom2, node, reveal) {
    let cover;
    for (const block of [void 0, "center", "start", "end"]) {
      reveal(node.element, block);
      cover = coverHere(dom2, node);
      if (!cover || cover.dismissible) break;
    }
    return cover;
  }
  function overlaps(lines, reveal) {
    const found = /* @__PURE__ */ new Map();
    const near = gridOf(lines);
    let tests = 0;
    for (const line of lines) {
      for (const other of near(line.box, 0)) {
        const shared2 = other !== line && !found.has(line.node) && intersection(line.box, other.box);
        if (!shared2 || shared2.width < 12 || shared2.height < 0.3 * Math.min(line.box.height, other.box.height)) continue;
        const [a, b] = [line.node, other.node];
        if (a.ownText === b.ownText && Math.abs(line.box.y - other.box.y) < 3) continue;
        if (tests++ > MOST_OVERLAPS || [a, b].some((node) => closest(node, (up) => up.element.ariaHidden === "true")))
          continue;
        reveal(a.element);
        const now = a.element.getBoundingClientRect();
        const stack = stackAt(
          a.element,
          shared2.x + shared2.width / 2 + now.x - a.box.x,
          shared2.y + shared2.height / 2 + now.y - a.box.y
        );
        const [upper = -1, lower = -1] = [stack.indexOf(a.element), stack.indexOf(b.element)].sort((x, y) => x - y);
        const between = stack.slice(0, lower);
        if (upper < 0 || between.some((element) => isOpaque(getComputedStyle(element)))) continue;
        if (closestFixed(a.element) !== closestFixed(b.element)) continue;
        found.set(a, {
          kind: "overlapped",
          lost: shared2.width / line.box.width,
          by: a === b ? "its own lines" : shortName(b.element)
        });
      }
    }
    return found;
  }
  function obstructionsOf(dom2, nodes) {
    const found = /* @__PURE__ */ new Map();
    const cutOf = clipping();
    const lines = new Map(nodes.map((node) => [node, node.ownText ? linesOf3(node) : []]));
    for (const [node, own] of lines) {
      const boxes = [...isControl(node) ? [node.box] : [], ...own.length > 0 ? [own.reduce(union)] : []];
      const cut = boxes.map((box) => cutOf(node, box)).find(Boolean);
      if (cut) found.set(node, cut);
    }
    const whole = nodes.filter((node) => !found.has(node));
    whileScrolling(dom2, (reveal) => {
      const controlsFirst = whole.length > MOST_HIT_TESTS ? whole.toSorted((a, b) => Number(isControl(b)) - Number(isControl(a))) : whole;
      for (const node of controlsFirst.slice(0, MOST_HIT_TESTS)) {
        const cover = coverOf(dom2, node, reveal);
        if (cover) found.set(node, cover);
      }
      const free = whole.filter((node) => !found.has(node)).flatMap((node) => (lines.get(node) ?? []).map((box) => ({ node, box })));
      for (const [node, overlap] of overlaps(free, reveal)) found.set(node, overlap);
    });
    return found;
  }

  // src/preview/page/screen/offers.ts
  var ADVANCES = /\b(next|continue|proceed|submit|send|save|review|finish|confirm|create|apply|place|subscribe|register|join|(sign|log) ?(in|up))\b/i;
  var FIELD = "input:not([type=hidden], [type=submit], [type=button], [type=reset], [type=image], [type=file]), select, textarea";
  function fieldsOf3(button) {
    const form = Reflect.get(button, "form") ?? void 0;
    const scopes = form ? [form] : selfAndAncestors(button).slice(1, 5).filter((up) => up !== document.body && up.contains(button) && up.localName !== "html");
    const shown = (scope) => [...scope.querySelectorAll(FIELD)].filter(
      (field) => field.checkVisibility() && !field.matches(":disabled, [readonly]")
    );
    return scopes.map(shown).find((fields) => fields.length > 0) ?? [];
  }
  function actionOf(node) {
    const { element, role, tag, style, parent } = node;
    if (element instanceof HTMLAnchorElement && role === "link") {
      if (element.hasAttribute("download") || /^(mailto|tel|sms):/.test(element.href)) return void 0;
      const isScripted2 = /^(#?$|#!$|javascript:)/.test(element.getAttribute("href") ?? "") || element.hasAttribute("aria-expanded");
      return isScripted2 ? "press" : "follow";
    }
    if (tag === "select" || role === "searchbox") return "enter";
    if (element.matches("textarea, input:not([type=checkbox], [type=radio], [type=submit], [type=button])"))
      return role === "textbox" && /search|filter/i.test(element.outerHTML) ? "enter" : void 0;
    if (isControl(node)) {
      const sends = role === "button" && (element.matches("form :is(button:not([type=button], [type=reset]), [type=submit])") || ADVANCES.test(node.text));
      return sends && fieldsOf3(element).length > 0 ? "send" : "press";
    }
    const looksClickable = style.cursor === "pointer" && parent?.style.cursor !== "pointer";
    const mayBeControl = (looksClickable || node.ownText !== "") && tag !== "label" && node.box.height < 120;
    return mayBeControl && listensTo(element, "click") && !closest(parent, isControl) && !element.querySelector("a, button, input") ? "press" : void 0;
  }
  function offerOf(node) {
    const action = node.visible ? actionOf(node) : void 0;
    if (!action) return void 0;
    const { element } = node;
    return {
      action,
      words: node.text.slice(0, 60),
      family: digest(templateKey(element)),
      chosen: element.matches(
        "[aria-selected=true], [aria-current]:not([aria-current=false]), [aria-pressed=true], [role$=radio][aria-checked=true], [type=radio]:checked, .active"
      ),
      listens: listensTo(element, "click"),
      disabled: element.matches(":disabled, [aria-disabled=true]")
    };
  }
  function hasSubmenu(node) {
    const { parent, children, box } = node;
    if (!node.chrome || !node.visible || !parent || box.y + box.height > innerHeight) return false;
    if (!isControl(node) && (!node.ownText || closest(parent, isControl))) return false;
    const isHiddenList = ({ element, visible }) => !visible && element.querySelectorAll("a[href], button").length > 1;
    const next = parent.children[parent.children.indexOf(node) + 1];
    return [next, ...children].some((each) => each && isHiddenList(each));
  }

  // src/preview/page/screen/reading.ts
  var MOST_PARTS = 6e3;
  var LOOK = [
    ...["fontFamily", "fontSize", "fontWeight", "fontStyle", "color", "textDecorationLine", "textTransform"],
    ...["backgroundColor", "backgroundImage", "border", "borderRadius", "boxShadow", "opacity", "filter", "fill"]
  ];
  var TEXT_PROPERTIES = 7;
  var UNSTEADY = /^aria-(controls|describedby|labelledby|owns|activedescendant|errormessage|details|value\w+|busy)$/;
  var MEANINGFUL = /^(aria-.+|role|alt|title|type|lang|tabindex|required|disabled|autocomplete|placeholder|target)$/;
  var DRAWN_BY_BROWSER = /^(ul|ol|menu|td|th|input|button|select|textarea|fieldset|legend|dialog|hr|mark|iframe)$/;
  var TRANSPARENT = "rgba(0, 0, 0, 0)";
  function kindOf2(node) {
    if (isControl(node)) return "control";
    if (/^(img|svg|video|canvas|iframe)$/.test(node.tag)) return "image";
    if (node.ownText) return "text";
    const { backgroundColor, backgroundImage, borderWidth, boxShadow } = node.style;
    const plain = backgroundColor === TRANSPARENT && backgroundImage === "none" && borderWidth === "0px";
    return plain && boxShadow === "none" && !node.role ? "box" : "panel";
  }
  function fileName(address) {
    return address.startsWith("data:") ? digest(address) : /([^/?#.-]*)[^/?#]*([?#].*)?$/.exec(address)?.[1] ?? "";
  }
  function lookOf2({ style, ownText }, kind) {
    if (kind === "box") return "";
    const values = LOOK.map((name, i) => {
      if (i < TEXT_PROPERTIES && !ownText && kind !== "control") return "";
      if (name === "fill") return kind === "image" ? `${style.fill} ${style.color}` : "";
      if (name === "border") return style.borderWidth === "0px" ? "none" : `${style.borderWidth} ${style.borderColor}`;
      return style[name];
    });
    return values.join("\n").replace(/url\("([^"]*)"\)/g, (_, address) => `url(${fileName(address)})`);
  }
  function isStyled({ style, tag }) {
    if (/flex|grid/.test(style.display) || style.borderRadius !== "0px" || style.boxShadow !== "none") return true;
    if (DRAWN_BY_BROWSER.test(tag)) return false;
    return style.backgroundColor !== TRANSPARENT || style.padding !== "0px" || style.maxWidth !== "none";
  }
  function markupOf2({ element, tag }, bytes) {
    const attributes = element.getAttributeNames().filter((name) => MEANINGFUL.test(name)).sort().map((name) => UNSTEADY.test(name) ? name : `${name}=${element.getAttribute(name)}`);
    if (element instanceof HTMLImageElement)
      attributes.push(`picture=${fileName(element.currentSrc)} ${element.naturalWidth} ${bytes.get(element.currentSrc)}`);
    if (tag === "svg") attributes.push(`picture=${digest(element.querySelector("path")?.getAttribute("d") ?? "")}`);
    if (element.matches(":checked")) attributes.push("checked");
    return attributes.join("\n");
  }
  function anchorOf({ element }, root) {
    if (!(element instanceof HTMLAnchorElement)) return element.getAttribute("name") ?? element.id;
    const href = element.getAttribute("href") ?? "";
    return href.startsWith("#") ? href.replace(/.*[\d:_].*/, "#") : element.href.replace(location.origin + root, "/");
  }
  function isOffPage(node) {
    const { box, element, visible } = node;
    const beyond = box.x + box.width <= 0 || box.y + box.height <= 0;
    return !visible && beyond && box.width > 1 && box.height > 1 && isControl(node) && isPainted(element);
  }
  function readScreen(dom2) {
    const nodes = dom2.nodes.filter((node) => node.visible || showsOwnText(node) || isOffPage(node)).filter(({ element, tag }) => tag === "svg" || !(element instanceof SVGElement)).slice(0, MOST_PARTS);
    const indexes = new Map(nodes.map((node, i) => [node, i]));
    const indexOf = (node) => (node && indexes.get(node)) ?? -1;
    const kinds = new Map(nodes.map((node) => [node, kindOf2(node)]));
    const readable = nodes.filter((node) => node.ownText || kinds.get(node) === "control");
    const bytes = new Map(
      performance.getEntriesByType("resource").map((entry) => [entry.name, Reflect.get(entry, "decodedBodySize")])
    );
    const looks = [];
    const numberOf = memoize((look) => looks.push(look) - 1);
    const templateOf = memoize(
      (node) => digest((node.parent ? templateOf(node.parent) : "") + node.tag)
    );
    const floats = memoize(
      (node) => /fixed|sticky/.test(node.style.position) || !!node.parent && floats(node.parent)
    );
    const obstructions = obstructionsOf(dom2, readable);
    const faint = faintTexts(dom2, readable);
    const parts = nodes.map((node) => {
      const { element, tag, role } = node;
      const kind = kinds.get(node) ?? "box";
      const offer = offerOf(node);
      return {
        at: dom2.place(node),
        parent: indexOf(closest(node.parent, (up) => indexes.has(up))),
        kind,
        tag,
        role,
        text: kind === "control" || kind === "image" ? labelOf(node) : node.ownText.slice(0, 2e3),
        content: digest(node.content),
        anchor: anchorOf(node, dom2.root),
        template: templateOf(node),
        look: numberOf(lookOf2(node, kind)),
        markup: markupOf2(node, bytes),
        styled: isStyled(node),
        floats: floats(node),
        offPage: isOffPage(node) || void 0,
        mouseOnly: offer && kind !== "control" && element.tabIndex < 0 || void 0,
        isError: kind === "text" && isErrorMessage(node) || void 0,
        hasSubmenu: hasSubmenu(node) || void 0,
        href: element instanceof HTMLAnchorElement ? element.href : void 0,
        offer,
        obstruction: obstructions.get(node),
        faint: faint.get(node)
      };
    });
    const viewportTag = document.querySelector('meta[name="viewport"]')?.getAttribute("content");
    const storyFailed = document.body?.classList.contains("sb-show-errordisplay");
    return {
      url: location.href,
      title: document.title.slice(0, 200),
      settings: `lang=${document.documentElement.lang} viewport=${viewportTag}`,
      parts,
      looks,
      width: document.documentElement.clientWidth,
      sideways: sidewaysOverflow(),
      dark: isDark(dom2),
      mainAction: indexOf(mainAction(dom2)),
      menuButton: indexOf(menuButton(dom2)),
      hiddenLinks: dom2.withTag("a").filter((node) => node.chrome && !node.visible).length,
      storyError: storyFailed ? (document.getElementById("error-message")?.textContent ?? "").slice(0, 300) : void 0
    };
  }

  // src/preview/capture/states/act.page.ts
  var SETTLE_MS = 700;
  var pending2;
  function impressionOf(dom2, control) {
    const own = /* @__PURE__ */ new Set();
    const lines = { own: [], others: [] };
    for (const node of dom2.nodes) {
      const { element, style, box, parent } = node;
      if (element === control || parent && own.has(parent)) own.add(node);
      if (!node.visible) continue;
      const state2 = ["value", "checked", "type", "currentSrc", "disabled"].map((name) => Reflect.get(element, name));
      const size = [box.x, box.y, box.width, box.height].map(Math.round);
      const line = [maskVolatile(node.ownText), size, style.color, style.backgroundColor, state2].join();
      lines[own.has(node) ? "own" : "others"].push(line);
    }
    const marks = [control.ariaPressed, control.ariaChecked, control.querySelector("path")?.outerHTML];
    return {
      own: digest([lines.own, marks].join()),
      others: digest(lines.others.join()),
      scroll: `${scrollX} ${scrollY}`
    };
  }
  function find(dom2, place) {
    const own = place.element.split(".")[0];
    const alike = dom2.visible.filter((node2) => dom2.identity(node2).startsWith(`${own}.`));
    const node = alike.find((each) => dom2.identity(each) === place.element) ?? alike[0];
    return node?.element ?? (place.chrome ? void 0 : dom2.locate(place));
  }
  async function settle() {
    let changed = false;
    const observer = new MutationObserver(() => {
      changed = true;
    });
    observer.observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
    const deadline = performance.now() + SETTLE_MS;
    do {
      changed = false;
      await nextFrame();
      await react();
      changed ||= finishAnimations();
    } while (changed && performance.now() < deadline);
    observer.disconnect();
  }
  function inspectControl(dom2, place) {
    const control = find(dom2, place);
    return control && { element: dom2.place(control).element, risky: isRisky(control) };
  }
  function aimAt(dom2, place) {
    const control = find(dom2, place);
    if (!control) throw new Error("The control is gone.");
    control.scrollIntoView({ block: "nearest", behavior: "instant" });
    return centreOf(control);
  }
  async function startAction(dom2, place, gesture, patienceMs) {
    const control = find(dom2, place);
    if (!control) throw new Error("The control is gone.");
    for (const [id, timer] of watched.timers) if (timer.repeats) clearInterval(id);
    const [url, scroll] = [location.href, { left: scrollX, top: scrollY }];
    const fields = gesture === "fill and press" ? fieldsOf3(control) : [];
    for (const field of fields) await act(() => fillIn(field));
    const { top: top2, bottom } = control.getBoundingClientRect();
    const scrolls = top2 < 0 || bottom > innerHeight;
    if (scrolls) control.scrollIntoView({ block: "center", behavior: "instant" });
    if (scrolls || fields.length > 0) await settle();
    const before = impressionOf(scrolls || fields.length > 0 ? dom2.fresh() : dom2, control);
    const answer = { stirred: false, refusedByBrowser: false };
    const observer = new MutationObserver((records) => {
      const shows = (element) => !!element && isPainted(element) && !!element.textContent?.trim();
      answer.stirred ||= records.some(
        (record) => record.type === "characterData" ? shows(mutatedElement(record)) : [...record.addedNodes].some((added) => shows(added instanceof Element ? added : added.parentElement))
      );
    });
    for (const root of dom2.roots) observer.observe(root, { subtree: true, childList: true, characterData: true });
    const onInvalid = (event) => {
      answer.refusedByBrowser ||= !Reflect.get(event.target ?? {}, "form")?.noValidate;
    };
    addEventListener("invalid", onInvalid, true);
    const { attempts: attempts2 } = await effectOf(dom2, async () => {
      if (gesture !== "hover") await act(() => gesture === "enter" ? fillIn(control, true) : sendClick(control));
      if (patienceMs > 0) await new Promise((resolve) => unwatched.setTimeout(resolve, patienceMs));
      await settle();
    });
    removeEventListener("invalid", onInvalid, true);
    observer.disconnect();
    pending2 = { control, before, answer: { ...answer, attempts: gesture === "hover" ? [] : attempts2 }, url, scroll };
  }
  function finishAction(dom2) {
    if (!pending2) throw new Error("The page replaced itself.");
    const { control, before, answer } = pending2;
    const after = impressionOf(dom2, control);
    const stirred = answer.stirred || after.own !== before.own || after.scroll !== before.scroll;
    return { ...answer, showed: after.others !== before.others, stirred };
  }
  function settleScreen(_) {
    return settle();
  }
  async function startUndo(_) {
    if (!pending2) return;
    const { control, url } = pending2;
    const isOpen = () => control.isConnected && (control.ariaExpanded === "true" || control.matches("summary, [type=checkbox], [role=checkbox], [role=switch], [aria-pressed]"));
    if (location.href !== url) {
      const arrived = new Promise((resolve) => addEventListener("popstate", resolve, { once: true }));
      history.back();
      await Promise.race([arrived, new Promise((resolve) => unwatched.setTimeout(resolve, SETTLE_MS))]);
    } else {
      await act(() => press("Escape") && document.querySelector("dialog:modal")?.close());
      if (isOpen()) await act(() => sendClick(control));
    }
    await settle();
  }
  function finishUndo(dom2, place) {
    const control = find(dom2, place);
    if (!pending2 || !control || location.href !== pending2.url) return false;
    const { own, others } = impressionOf(dom2, control);
    scrollTo({ ...pending2.scroll, behavior: "instant" });
    return own === pending2.before.own && others === pending2.before.others;
  }

  // src/preview/capture/functions.page.ts
  function survey(dom2) {
    const { scrollWidth, scrollHeight } = document.scrollingElement ?? document.documentElement;
    const placeOf = (node) => node && dom2.place(node);
    const scrollsInside = ({ box, element, style }) => box.width > innerWidth / 2 && element.scrollHeight > 1.2 * element.clientHeight && /auto|scroll/.test(style.overflowY);
    return {
      size: { width: scrollWidth, height: scrollHeight },
      screen: { width: innerWidth, height: innerHeight },
      elements: inventoryOf(dom2),
      looks: looksOf(dom2),
      chromeKeys: dom2.nodes.filter((node) => node.chrome).map((node) => chromeKey(dom2, node)),
      auditKeys: dom2.visible.map((node) => auditKey(dom2, node)),
      features: { action: placeOf(mainAction(dom2)), menu: placeOf(menuButton(dom2)), form: placeOf(firstForm(dom2)) },
      frames: dom2.withTag("iframe").filter((node) => node.visible).length,
      scrollsInside: scrollHeight <= innerHeight && dom2.visible.some(scrollsInside),
      unstyled: dom2.withTag("body").some(({ style }) => style.marginLeft === "8px" && /^"?Times/.test(style.fontFamily))
    };
  }
  function markShared(dom2, earlierKeys) {
    const known = new Set(earlierKeys);
    for (const node of dom2.nodes) node.shared = node.chrome && known.has(chromeKey(dom2, node));
  }
  function describe2(dom2) {
    return { signals: signalsOf(dom2), computed: computedStyles(dom2) };
  }
  function runProbes(dom2, isFirstViewport, only) {
    const attempt = (probe, work) => {
      if (!runsAt(probe, dom2.viewport, isFirstViewport) || only && probe.rule !== only) return null;
      const noted = notes.length;
      try {
        return { value: work() };
      } catch (error) {
        return { error: String(error) };
      } finally {
        notes.push(...notes.splice(noted).map((note) => `${probe.rule}: ${note}`));
      }
    };
    return {
      page: PAGE_PROBES.map(
        (probe) => attempt(probe, () => probe.find(dom2).map((hit) => ({ ...hit, at: dom2.place(hit.at) })))
      ),
      site: SITE_PROBES.map((probe) => attempt(probe, () => probe.collect(dom2)))
    };
  }
  var audited;
  function narrowAudit(dom2, auditedKeys) {
    const known = new Set(auditedKeys);
    const differing = new Set(dom2.visible.filter((node) => node.parent?.parent && !known.has(auditKey(dom2, node))));
    audited = [...differing].filter((node) => !closest(node.parent, (up) => differing.has(up)));
    return audited.length > 0;
  }
  function runAxe(dom2) {
    return audit(dom2, audited);
  }
  function bringIntoView(dom2, place) {
    const element = dom2.locate(place);
    element?.scrollIntoView({ block: "center", behavior: "instant" });
    if (!element || !visualViewport) return void 0;
    const { pageLeft: x, pageTop: y, width, height } = visualViewport;
    return { box: boxOf(element), screen: { x, y, width, height } };
  }
  function screenBox(_) {
    return { x: Math.round(scrollX), y: Math.round(scrollY), width: innerWidth, height: innerHeight };
  }
  function use(dom2, place, how) {
    const element = dom2.locate(place);
    if (element instanceof HTMLElement) element[how]({ focusVisible: true });
  }
  function fill(dom2, place) {
    const element = dom2.locate(place);
    const form = element && dom2.nodeOf(element);
    for (const field of form ? textFields(form).slice(0, 12) : []) {
      field.focus({ preventScroll: true });
      fillIn(field, true);
    }
  }

  // src/preview/capture/page.browser.ts
  var dom;
  var readPage = (setting) => {
    dom = readDom(setting);
  };
  async function run(group, name, args) {
    const functions = { step: { ...steps_exports, readPage }, capture: functions_page_exports, probe: page_functions_exports }[group];
    if (group !== "step" && !dom) throw new Error("The page replaced itself.");
    const value = await Reflect.get(functions, name)(...group === "step" ? args : [dom, ...args]);
    return toJson({ value, notes: notes.splice(0) });
  }
  if (window === top) {
    startWatching();
    prepareSeal();
    Object.defineProperty(window, "designGate", {
      value: (...given) => withBuiltInMethods(() => run(...given))
    });
  }
})();

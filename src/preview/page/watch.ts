// These hooks are set before the page's own scripts run, to learn what the DOM cannot tell afterwards: which listeners,
// timers and requests the page has.

export interface Timer {
  run(): void;
  delay: number;
  /** The time at which the timer will fire, on the clock of `performance.now()`. */
  due: number;
  repeats: boolean;
  /** The number of timers that led to this one. A chain that goes on and on is a loop, not the page loading. */
  depth: number;
}

export interface LayoutShift extends PerformanceEntry {
  value: number;
  sources: { node: Node | null; previousRect: DOMRectReadOnly; currentRect: DOMRectReadOnly }[];
}

const listeners = new WeakMap<EventTarget, Set<string>>();

export const watched = {
  /** The page's pending timeouts and running intervals, by id. */
  timers: new Map<number, Timer>(),
  /** The start time of each fetch or XMLHttpRequest that is still under way. */
  requests: new Map<object, number>(),
  observesIntersections: false,
  /** Settles when the service worker that the page registered is active, or has failed to register. */
  worker: undefined as Promise<unknown> | undefined,
  /** True once a script has asked whether the person prefers reduced motion. */
  asksAboutMotion: false,
  /** The layout shifts up to the moment that the page had settled, before anything was clicked, hidden or scrolled. */
  shifts: [] as LayoutShift[],
};

/** The browser's own timers, which `watched.timers` does not count. */
export const unwatched = {
  setTimeout: globalThis.setTimeout.bind(globalThis) as (run: () => void, delay: number) => unknown,
};

function reactProps(target: EventTarget): Record<string, unknown> | undefined {
  const key = Object.keys(target).find((each) => each.startsWith("__reactProps$"));
  return key === undefined ? undefined : (Reflect.get(target, key) ?? {});
}

/** Whether a script listens for the event on this very target, by a listener, an `on...` property or a React prop. */
export function listensTo(target: EventTarget, type: string): boolean {
  if (listeners.get(target)?.has(type)) return true;
  const props = reactProps(target);
  if (!props) return typeof Reflect.get(target, `on${type}`) === "function";
  return Object.keys(props).some((name) => name.toLowerCase() === `on${type}` && typeof props[name] === "function");
}

/**
 * Whether a React click handler calls anything but the event's own methods. React writes nothing when a handler sets
 * the state that is already there, so only its source tells it from one that does nothing.
 */
export function hasBusyReactHandler(element: Element): boolean {
  const source = String(reactProps(element)?.onClick ?? "").replace(/^[^{=]*/, "");
  return /[\w$.\])]\(/.test(source.replace(/\.(preventDefault|stop\w*Propagation)\(/g, ""));
}

/** Replaces a method with `around`, which can run the original by calling `proceed`. */
export function wrap<Owner extends object>(
  owner: Owner,
  name: keyof Owner,
  around: (proceed: (args?: unknown[]) => unknown, args: unknown[], self: Owner) => unknown,
): void {
  const apply = (original: () => unknown, self: Owner, args: unknown[]): unknown =>
    around((given = args) => Reflect.apply(original, self, given), args, self ?? owner);
  Reflect.set(owner, name, new Proxy(owner[name] as () => unknown, { apply }));
}

function watchTimers(): void {
  let depth = 0;
  for (const name of ["setTimeout", "setInterval"] as const) {
    wrap(window, name, (proceed, [handler, wait, ...rest]) => {
      if (typeof handler !== "function") return proceed();
      const [delay, repeats, own] = [Number(wait) || 0, name === "setInterval", depth];
      const run = (): void => {
        if (!repeats) clearTimeout(id);
        depth = own + 1;
        try {
          handler.apply(window, rest);
        } finally {
          depth = 0;
        }
      };
      const id = Number(proceed([run, delay]));
      watched.timers.set(id, { run, delay, due: performance.now() + delay, repeats, depth: own });
      return id;
    });
  }
  for (const name of ["clearTimeout", "clearInterval"] as const) {
    wrap(window, name, (proceed, [id]) => {
      watched.timers.delete(Number(id));
      return proceed();
    });
  }
}

function watchWorker(): void {
  // Only a secure page has service workers.
  if (!("serviceWorker" in navigator)) return;
  wrap(ServiceWorkerContainer.prototype, "register", (proceed) => {
    const registering = proceed() as Promise<ServiceWorkerRegistration>;
    const started = ({ installing, waiting, active }: ServiceWorkerRegistration): Promise<unknown> | undefined => {
      const worker = installing ?? waiting;
      if (active || !worker) return undefined;
      return new Promise((resolve) =>
        worker.addEventListener("statechange", () => /activated|redundant/.test(worker.state) && resolve(true)),
      );
    };
    watched.worker = registering.then(started, () => {});
    return registering;
  });
}

function watchRequests(): void {
  wrap(window, "fetch", (proceed) => {
    const key = {};
    watched.requests.set(key, performance.now());
    return (proceed() as Promise<Response>).finally(() => watched.requests.delete(key));
  });
  wrap(XMLHttpRequest.prototype, "send", (proceed, _, request) => {
    watched.requests.set(request, performance.now());
    request.addEventListener("loadend", () => watched.requests.delete(request));
    return proceed();
  });
}

/**
 * The time by which the whole document had been drawn once. Earlier layout shifts are ignored, because it is a matter
 * of luck whether a part was drawn before the rest arrived.
 */
let drawnAt = 0;

export function startWatching(): void {
  const noteDrawn = (): void => {
    drawnAt = performance.now();
  };
  addEventListener("DOMContentLoaded", () => requestAnimationFrame(() => requestAnimationFrame(noteDrawn)));
  wrap(EventTarget.prototype, "addEventListener", (proceed, [type], self) => {
    const target = self === EventTarget.prototype ? window : self;
    listeners.set(target, (listeners.get(target) ?? new Set<string>()).add(String(type)));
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

/** Saves the layout shifts so far, before the capture causes any of its own. */
export function recordShifts(): void {
  const observer = new PerformanceObserver(() => {});
  observer.observe({ type: "layout-shift", buffered: true });
  watched.shifts = (observer.takeRecords() as LayoutShift[]).filter((shift) => shift.startTime >= drawnAt);
  observer.disconnect();
}

// Old libraries replace built-in methods with ones that behave differently, and add properties that show up in every
// loop and in JSON. These functions put the browser's own back while Design Gate's code runs, and then undo that.

const { defineProperty, getOwnPropertyDescriptor, deleteProperty, ownKeys } = Reflect;
const { keys } = Object;
const { stringify } = JSON;

type Property = { owner: object; name: PropertyKey; was: PropertyDescriptor | undefined };

/** `Promise` is left out, because frameworks patch it to learn when to draw. */
const TYPES = [Array, Object, String, Number, Boolean, Function, Map, Set];
const PROTOTYPES: object[] = TYPES.map((type) => type.prototype);
const METHODS: Property[] = [...TYPES, ...PROTOTYPES, JSON, Math].flatMap((owner) =>
  ownKeys(owner)
    .map((name) => ({ owner, name, was: getOwnPropertyDescriptor(owner, name) }))
    .filter(({ was }) => typeof was?.value === "function"),
);

// The loops below use no array method, since any of them may be the page's.

function put(changes: Property[], owner: object, name: PropertyKey, to: PropertyDescriptor | undefined): void {
  changes[changes.length] = { owner, name, was: getOwnPropertyDescriptor(owner, name) };
  if (to) defineProperty(owner, name, to);
  else deleteProperty(owner, name);
}

function undo(changes: Property[]): void {
  for (const { owner, name, was } of changes) put([], owner, name, was);
}

/** The changes that the calls under way share. The last call to end undoes them. */
const shared = { calls: 0, changes: [] as Property[] };

/** Runs the work with the browser's own methods. What the page added stays, but is hidden from `for...in`. */
export async function withBuiltInMethods<Result>(work: () => Result | Promise<Result>): Promise<Result> {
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

/** Runs the work with the browser's own classes on `window`, where axe looks for some of them. */
export async function withBuiltInClasses<Result>(work: () => Result | Promise<Result>): Promise<Result> {
  const changes: Property[] = [];
  for (const [name, value] of Object.entries(Reflect.get(window, "designGateGlobals")))
    if (/^([A-Z]|getComputedStyle$)/.test(name) && !Object.is(Reflect.get(window, name), value))
      put(changes, window, name, { value });
  try {
    return await work();
  } finally {
    undo(changes);
  }
}

/** Writes JSON without the `toJSON` methods that the page has given to built-in types. */
export function toJson(value: unknown): string {
  const changes: Property[] = [];
  for (const owner of PROTOTYPES) if ("toJSON" in owner) put(changes, owner, "toJSON", undefined);
  try {
    return stringify(value);
  } finally {
    undo(changes);
  }
}

// This script runs in every frame before the page's own scripts. In the top frame it defines `window.designGate`,
// through which Node calls every function that runs in the page.

import "../page/screen/seeded-random.js";
import { toJson, withBuiltInMethods } from "../page/browser/built-ins.js";
import { type Dom, notes, readDom, type Setting } from "../page/dom.js";
import { prepareSeal } from "../page/seal.js";
import * as steps from "../page/steps.js";
import { startWatching } from "../page/watch.js";
import * as probeFunctions from "../probes/driven/page-functions.js";
import * as captureFunctions from "./functions.page.js";

let dom: Dom | undefined;

const readPage = (setting: Setting): void => {
  dom = readDom(setting);
};

async function run(group: "step" | "capture" | "probe", name: string, args: unknown[]): Promise<string> {
  const functions = { step: { ...steps, readPage }, capture: captureFunctions, probe: probeFunctions }[group];
  if (group !== "step" && !dom) throw new Error("The page replaced itself.");
  const value = await Reflect.get(functions, name)(...(group === "step" ? args : [dom, ...args]));
  return toJson({ value, notes: notes.splice(0) });
}

if (window === top) {
  startWatching();
  prepareSeal();
  Object.defineProperty(window, "designGate", {
    value: (...given: Parameters<typeof run>) => withBuiltInMethods(() => run(...given)),
  });
}

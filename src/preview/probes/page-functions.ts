// The in-page halves of the driven probes, which reach them with `session.call(name, ...args)`.

export { findOverflow } from "./horizontal-overflow.page.js";

// Where the capture has set `designGateSeed`, `Math.random` gives the same numbers on every load, so that two builds
// shuffle their lists alike. Importing this file installs it, which must happen before built-ins.ts notes the methods.

const { random } = Math;
let state: number | undefined;

Math.random = (): number => {
  state ??= Reflect.get(window, "designGateSeed");
  if (state === undefined) return random();
  state = (state + 0x9e3779b9) | 0;
  const mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
  const again = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return ((again ^ (again >>> 16)) >>> 0) / 2 ** 32;
};

// Loaded into a process under test, so that a library's default address is an error and never a request.
const { fetch } = globalThis;

globalThis.fetch = async (input, init) => {
  const { hostname } = new URL(input.url ?? input);
  if (hostname !== "127.0.0.1") throw new Error(`A test may not reach ${hostname}.`);
  return fetch(input, init);
};

// Finds the JSON in the text of a reply. A model that is not held to a schema may think aloud first, wrap its JSON in a
// code block, or put a sentence before or after it.

const THOUGHT = "think(?:ing)?|thoughts?|reason(?:ing)?|analysis|scratchpad";
/** Matches the start of an object, or a tag around thoughts. A chat template often swallows the opening tag. */
const LANDMARK = `\\{\\s*["}]|[<[◁](?<closing>/)?(?:\\w+:)?(?:${THOUGHT})[>\\]▷]|(?<final><\\|channel\\|>final)`;
/** Each false start is scanned to the end of the text, so their number is bounded. */
const MAX_FALSE_STARTS = 50;

/** Parses the object that starts here, and returns it with its end. */
function objectAt(text: string, start: number): { value: unknown; end: number } | undefined {
  let depth = 0;
  for (const { 0: token, index } of text.slice(start).matchAll(/"[^"\\]*(?:\\.[^"\\]*)*"?|[{}]/g)) {
    depth += Number(token === "{") - Number(token === "}");
    if (depth > 0) continue;
    const end = start + index + 1;
    try {
      return { value: JSON.parse(text.slice(start, end)), end };
    } catch {
      return undefined;
    }
  }
  return undefined;
}

/** Lists the JSON objects that follow the model's thoughts. A tag inside one of their strings is only text. */
export function objectsIn(text: string): unknown[] {
  const landmarks = new RegExp(LANDMARK, "gi");
  let found: unknown[] = [];
  let isThinking = false;
  let falseStarts = 0;
  for (let match = landmarks.exec(text); match; match = landmarks.exec(text)) {
    if (!match[0].startsWith("{")) {
      isThinking = !match.groups?.closing && !match.groups?.final;
      if (!isThinking) found = [];
      continue;
    }
    const object = objectAt(text, match.index);
    if (object) landmarks.lastIndex = object.end;
    else if (++falseStarts > MAX_FALSE_STARTS) return [];
    if (object && !isThinking) found.push(object.value);
  }
  return found;
}

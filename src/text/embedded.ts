/** The payload of a base64 `data:` address. Some exporters wrap it into lines. */
const PAYLOAD = /(\bdata:[\w.+/-]{0,100}(?:;[\w=.-]{1,60}){0,4};base64,)(?=[\w+/%=-]{60})[\w+/%=-]+/gi;
const WRAPPED_LINE = /\n[ \t]*(?:[A-Za-z0-9+/]{60,200}={0,2}|[A-Za-z0-9+/]{0,60}={0,2}(?=[)>"']))/y;

/** Cuts the bytes out of the files that a text embeds, such as the images of an exported document. Lines keep their numbers. */
export function withoutEmbeddedData(text: string): string {
  let kept = "";
  let from = 0;
  for (const { 0: whole, 1: opening = "", index } of text.matchAll(PAYLOAD)) {
    if (index < from) continue;
    kept += `${text.slice(from, index)}${opening}…`;
    from = index + whole.length;
    for (WRAPPED_LINE.lastIndex = from; WRAPPED_LINE.test(text); from = WRAPPED_LINE.lastIndex) kept += "\n";
  }
  return kept + text.slice(from);
}

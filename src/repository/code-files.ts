const NOT_CODE =
  /\.(?:md|mdx|markdown|txt|rst|adoc|png|jpe?g|gif|webp|svg|pdf|drawio|excalidraw)$|(?:^|\/)(?:LICEN[CS]E|NOTICE|AUTHORS|CHANGELOG|README)$|^\.design\//i;
/** These end like prose, but programs read them. */
const CODE_IN_TXT = /(?:^|\/)(?:CMakeLists|requirements[\w.-]*|constraints|robots)\.txt$/i;

/** Tells whether a change to this file can be part of building a design. Prose and its pictures cannot. */
export function isCode(path: string): boolean {
  return !NOT_CODE.test(path) || CODE_IN_TXT.test(path);
}

export function isTest(path: string): boolean {
  return /(?:^|[/_.-])(?:tests?|specs?|testdata|fixtures?|__tests__)[/_.-]/i.test(path);
}

export const id = 231;
export const ids = [231];
export const modules = {

/***/ 30231:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  o: () => (/* binding */ parseTokens),
  readTokens: () => (/* binding */ readTokens)
});

// EXTERNAL MODULE: ./node_modules/jsonc-parser/lib/umd/main.js
var main = __webpack_require__(99547);
// EXTERNAL MODULE: ./lib/problem.js
var lib_problem = __webpack_require__(77748);
// EXTERNAL MODULE: ./lib/text/clip.js
var clip = __webpack_require__(26961);
// EXTERNAL MODULE: ./lib/text/decode.js
var decode = __webpack_require__(35685);
// EXTERNAL MODULE: ./lib/text/lines.js
var lines = __webpack_require__(57032);
// EXTERNAL MODULE: ./node_modules/postcss/lib/parse.js
var parse = __webpack_require__(58994);
// EXTERNAL MODULE: ./lib/tokens/token.js
var tokens_token = __webpack_require__(92163);
;// CONCATENATED MODULE: ./lib/tokens/css.js


/** CSS has a limit of its own, because its syntax tree takes a few hundred times its size in memory. */
const MAX_CSS = 1024 * 1024;
const EVERYWHERE = /^((:root|:host|html|body|\*)(, ?|$))+$|^@(theme|layer)\b/i;
/** Returns the selectors and at-rules around a property, such as `.dark`. The scope of the whole page is empty. */
function scopeOf(declaration) {
    const scopes = [];
    for (let node = declaration.parent; node; node = node.parent) {
        if (scopes.length > tokens_token/* MAX_NESTING */.M1)
            throw new tokens_token/* TokenError */.gz("Its rules are nested too deeply.");
        if ("selector" in node)
            scopes.unshift(String(node.selector));
        else if ("params" in node && "name" in node)
            scopes.unshift(`@${node.name} ${node.params}`);
    }
    if (scopes.some((scope) => scope.length > tokens_token/* MAX_VALUE */.Ls))
        throw new tokens_token/* TokenError */.gz(`A selector is over ${tokens_token/* MAX_VALUE */.Ls} characters.`);
    return scopes
        .map((scope) => scope.replace(/\s+/g, " ").trim())
        .filter((scope) => !EVERYWHERE.test(scope))
        .join(" ");
}
function nameOf(property, scope) {
    return scope ? `${property} (${scope})` : property;
}
/** Reads a stylesheet's custom properties as tokens. As in a browser, the last declaration of a name wins. */
function cssTokens(text) {
    if (text.length > MAX_CSS)
        throw new tokens_token/* TokenError */.gz("It is not JSON, and CSS may have only 1 MB.");
    const declared = new Map();
    try {
        // `prev: false` keeps PostCSS from opening a source map that the file names.
        parse(text, { map: { prev: false } }).walkDecls(/^--/, (declaration) => {
            const scope = scopeOf(declaration);
            const value = declaration.value.replace(/\/\*(?:(?!\/\*).)*?\*\//gs, "").trim();
            declared.set(nameOf(declaration.prop, scope), { value, scope });
            (0,tokens_token/* checkCount */.wE)(declared.size);
        });
    }
    catch (error) {
        if (!(error instanceof Error && "reason" in error && "line" in error))
            throw error;
        throw new tokens_token/* TokenError */.gz(`It is neither JSON nor valid CSS. Line ${error.line}: ${error.reason}.`);
    }
    /** Resolves a value that is only `var(--name)`, looking first in its own scope and then in the whole page's. */
    function follow(value, scope, depth) {
        const alias = /^var\(\s*(--[^\s,)]+)\s*\)$/.exec(value)?.[1];
        const target = alias && (declared.get(nameOf(alias, scope)) ?? declared.get(alias));
        if (depth > tokens_token/* MAX_ALIAS_DEPTH */.uO)
            throw new tokens_token/* TokenError */.gz(`The aliases of ${alias} go round in a circle.`);
        return target ? follow(target.value, scope, depth + 1) : value;
    }
    return [...declared].map(([name, { value, scope }]) => ({ name, value: follow(value, scope, 0) }));
}

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./lib/config/yaml.js
var yaml = __webpack_require__(98099);
;// CONCATENATED MODULE: ./lib/tokens/w3c.js

/** Adds the tokens under a group to `entries`, by their dotted paths. A token with no type inherits its group's. */
function collect(node, path, inherited, entries) {
    if (!(0,tokens_token/* isObject */.Gv)(node))
        return;
    if (path.length > tokens_token/* MAX_NESTING */.M1)
        throw new tokens_token/* TokenError */.gz(`Its groups are nested more than ${tokens_token/* MAX_NESTING */.M1} deep.`);
    const declared = node.$type ?? node.type;
    const type = typeof declared === "string" ? declared : inherited;
    // In the older format, `value` can also be the name of a token inside a group.
    const isOldToken = "value" in node && (!(0,tokens_token/* isObject */.Gv)(node.value) || typeof node.type === "string");
    const value = "$ref" in node ? node : (node.$value ?? (isOldToken ? node.value : undefined));
    if (value !== undefined && value !== null && path.length > 0) {
        entries.set(path.join("."), { value, type });
        (0,tokens_token/* checkCount */.wE)(entries.size);
        return;
    }
    for (const [key, child] of Object.entries(node)) {
        if (!key.startsWith("$") || key === "$root")
            collect(child, [...path, key], type, entries);
    }
}
function colorText({ colorSpace, components, alpha, hex }) {
    if (typeof colorSpace !== "string" ||
        !Array.isArray(components) ||
        components.some((part) => typeof part === "object"))
        return undefined;
    const opacity = typeof alpha === "number" ? alpha : 1;
    if (typeof hex === "string" && opacity === 1)
        return hex;
    if (colorSpace === "srgb" && components.every((channel) => typeof channel === "number"))
        return (0,tokens_token/* hexColor */.bb)(components, opacity);
    return `${colorSpace}(${components.join(" ")}${opacity < 1 ? ` / ${opacity}` : ""})`;
}
function w3cTokens(root) {
    const entries = new Map();
    collect(root, [], undefined, entries);
    // Tokens Studio puts tokens in sets, and leaves the set's name out of references.
    const inSets = new Map([...entries.keys()].map((name) => [name.slice(name.indexOf(".") + 1), name]));
    const resolved = new Map();
    function follow(reference, depth) {
        const name = [reference, reference.replace(/\.\$?value$/, "")]
            .map((key) => (entries.has(key) ? key : inSets.get(key)))
            .find(Boolean);
        // An unknown reference is kept as written, because another file of the same design system may define it.
        if (name === undefined)
            return `{${reference}}`;
        if (depth > tokens_token/* MAX_ALIAS_DEPTH */.uO)
            throw new tokens_token/* TokenError */.gz(`The aliases of ${name} go round in a circle.`);
        const text = resolved.get(name) ?? textOf(entries.get(name)?.value, name, depth + 1);
        if (text.length > tokens_token/* MAX_VALUE */.Ls)
            throw new tokens_token/* TokenError */.gz(`The value of ${name} is over ${tokens_token/* MAX_VALUE */.Ls} characters.`);
        resolved.set(name, text);
        return text;
    }
    function textOf(value, name, depth) {
        if (depth > tokens_token/* MAX_ALIAS_DEPTH */.uO + tokens_token/* MAX_NESTING */.M1)
            throw new tokens_token/* TokenError */.gz(`The value of ${name} is nested too deeply.`);
        // An oversized value is returned unexpanded, for `follow` to refuse.
        if (typeof value === "string" && value.length > tokens_token/* MAX_VALUE */.Ls)
            return value;
        if (typeof value === "string")
            return value.replace(/\{([^{}]+)\}/g, (_, reference) => follow(reference, depth));
        if (Array.isArray(value))
            return value.map((item) => textOf(item, name, depth + 1)).join(", ");
        if (value === null || value === undefined)
            throw new tokens_token/* TokenError */.gz(`Part of the value of ${name} is missing.`);
        if (!(0,tokens_token/* isObject */.Gv)(value))
            return String(value);
        if (typeof value.$ref === "string")
            return follow(value.$ref.replace(/^#\//, "").replaceAll("/", "."), depth);
        if (typeof value.unit === "string")
            return `${textOf(value.value, name, depth + 1)}${value.unit}`;
        return (colorText(value) ??
            Object.entries(value)
                .map(([key, part]) => `${key} ${textOf(part, name, depth + 1)}`)
                .join(", "));
    }
    return [...entries].map(([name, { type }]) => ({
        name: name.replace(/\.\$root$/, ""),
        value: follow(name, 0),
        type,
    }));
}

;// CONCATENATED MODULE: ./lib/tokens/design-md.js
// Reads the tokens in the YAML front matter of a DESIGN.md. Its references, such as `{colors.primary}`, are those of the
// W3C format, so the front matter is rewritten in that format and read by the same code.



const FRONT_MATTER = /^\s*---[^\S\n]*\n.*?(?=^---)/ms;
/** A file with no front matter has no tokens. Invalid YAML throws a `ProblemError` that names its line. */
function designMdTokens(text, path) {
    const front = text.trimStart().startsWith("---") ? FRONT_MATTER.exec(text)?.[0] : undefined;
    if (!front)
        return [];
    const asGroup = (node) => (0,dist/* isMap */.jh)(node)
        ? Object.fromEntries(node.items.map(({ key, value }) => [String(key), asGroup(value)]))
        : { $value: (0,dist/* isScalar */.jn)(node) ? node.value : undefined };
    return w3cTokens(asGroup((0,yaml/* parseYaml */.h)(front, path).root));
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
;// CONCATENATED MODULE: ./lib/tokens/figma.js


// Reads Figma variables. Figma's REST API keeps variables and collections in maps by id. Export plugins keep them in
// lists, write one collection to a file, or put each mode's variables inside the mode.
function listOf(item) {
    return schemas/* preprocess */.vkY((value) => ((0,tokens_token/* isObject */.Gv)(value) ? Object.values(value) : (value ?? [])), schemas/* array */.YOg(item));
}
const variableSchema = schemas/* object */.Ikc({
    id: schemas/* string */.YjP().optional(),
    name: schemas/* string */.YjP(),
    resolvedType: schemas/* string */.YjP().optional(),
    type: schemas/* string */.YjP().optional(),
    valuesByMode: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).optional(),
    value: schemas/* unknown */.L5J().optional(),
    deletedButReferenced: schemas/* boolean */.zMY().optional(),
});
const modesSchema = schemas/* union */.KCZ([
    schemas/* array */.YOg(schemas/* object */.Ikc({ modeId: schemas/* string */.YjP().optional(), name: schemas/* string */.YjP(), variables: listOf(variableSchema) })),
    schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP())
        .transform((names) => Object.entries(names).map(([modeId, name]) => ({ modeId, name, variables: [] }))),
]);
const collectionSchema = schemas/* object */.Ikc({ modes: modesSchema.default([]), variables: listOf(variableSchema) });
const exportSchema = collectionSchema.extend({
    variableCollections: listOf(collectionSchema),
    collections: listOf(collectionSchema),
});
const colorSchema = schemas/* object */.Ikc({ r: schemas/* number */.aig(), g: schemas/* number */.aig(), b: schemas/* number */.aig(), a: schemas/* number */.aig().optional() });
/** Returns a token for each variable and mode, or an empty list if the JSON is not an export of Figma variables. */
function figmaTokens(root) {
    const body = (0,tokens_token/* isObject */.Gv)(root) && (0,tokens_token/* isObject */.Gv)(root.meta) && "variables" in root.meta ? root.meta : root;
    const parsed = exportSchema.safeParse(Array.isArray(body) ? { [body[0]?.modes ? "collections" : "variables"]: body } : body);
    if (!parsed.success)
        return [];
    const collections = [parsed.data, ...parsed.data.variableCollections, ...parsed.data.collections];
    const modeNames = new Map(collections.flatMap(({ modes }) => modes.map(({ modeId, name }) => [modeId, name])));
    const variables = collections.flatMap(({ variables, modes }) => [
        ...variables,
        ...modes.flatMap((mode) => mode.variables.map((variable) => modes.length > 1 ? { ...variable, name: `${variable.name} (${mode.name})` } : variable)),
    ]);
    const byKey = new Map(variables.flatMap((variable) => [
        [variable.name, variable],
        [variable.id, variable],
    ]));
    function textOf(variable, mode, depth) {
        if (depth > tokens_token/* MAX_ALIAS_DEPTH */.uO)
            throw new tokens_token/* TokenError */.gz(`The aliases of ${variable.name} go round in a circle.`);
        const { valuesByMode = {} } = variable;
        const value = valuesByMode[mode] ?? Object.values(valuesByMode)[0] ?? variable.value;
        // Figma keeps 32-bit floats, so 1.2 comes out as 1.2000000476837158.
        if (typeof value === "number")
            return String(Number(value.toFixed(4)));
        if (Array.isArray(value))
            return JSON.stringify(value);
        if (!(0,tokens_token/* isObject */.Gv)(value))
            return String(value ?? "");
        const color = colorSchema.safeParse(value).data;
        if (color)
            return (0,tokens_token/* hexColor */.bb)([color.r, color.g, color.b], color.a);
        // An object with an id or a name is an alias of another variable.
        const key = value.id ?? value.name;
        if (typeof key !== "string")
            return JSON.stringify(value);
        const target = byKey.get(key);
        return target ? textOf(target, mode, depth + 1) : `{${key}}`;
    }
    return variables
        .filter((variable) => !variable.deletedButReferenced)
        .flatMap((variable) => {
        const modes = Object.keys(variable.valuesByMode ?? { "": undefined });
        return modes.map((mode) => ({
            name: modes.length > 1 ? `${variable.name} (${modeNames.get(mode) ?? mode})` : variable.name,
            value: textOf(variable, mode, 0),
            type: variable.resolvedType ?? variable.type,
        }));
    });
}

;// CONCATENATED MODULE: ./lib/tokens/read.js










const FIX = "Correct it, or export it again as W3C design tokens, Figma variables or CSS custom properties.";
/** Reads JSON tokens. Comments and trailing commas are allowed, because files that are kept by hand have them. */
function jsonTokens(text) {
    const errors = [];
    const root = (0,main.parse)(text, errors, { allowTrailingComma: true });
    const [first] = errors;
    if (first) {
        const reason = (0,main.printParseErrorCode)(first.error)
            .replace(/\B[A-Z]/g, " $&")
            .toLowerCase();
        throw new tokens_token/* TokenError */.gz(`It is not valid JSON. Line ${(0,lines/* lineCounter */.LX)(text)(first.offset)}: ${reason}.`);
    }
    const variables = figmaTokens(root);
    return variables.length > 0 ? variables : w3cTokens(root);
}
function tokensIn(text, name) {
    if (/\.md$/i.test(name))
        return designMdTokens(text, name);
    const opening = text.slice(0, 10_000).replace(/\/\*.*?\*\/|\/\/.*?\n/gs, "");
    // CSS can start with a bracket too, as in [data-theme].
    return /^\s*(\{|\[\s*[[{\]"])/.test(opening) ? jsonTokens(text) : cssTokens(text);
}
/**
 * Reads a file of tokens, which may hold none. Markdown is read as a DESIGN.md. Any other format is recognised from the
 * content, whatever the file is called. `problem` words the error for a file that cannot be read.
 */
function parseTokens(bytes, name, problem) {
    try {
        const all = tokensIn((0,decode/* decodeText */.g7)(bytes, name), name).filter(({ value }) => value.trim());
        const tokens = [...new Map(all.map((token) => [token.name, token])).values()];
        (0,tokens_token/* checkCount */.wE)(tokens.length);
        const long = tokens.find((token) => Math.max(token.name.length, token.value.length) > tokens_token/* MAX_VALUE */.Ls);
        if (long)
            throw new tokens_token/* TokenError */.gz(`The token ${(0,clip/* clip */.$)(long.name, 80)} is over ${tokens_token/* MAX_VALUE */.Ls} characters.`);
        return tokens;
    }
    catch (error) {
        // The parsers are recursive, so very deep nesting overflows the stack with a RangeError.
        if (!(error instanceof tokens_token/* TokenError */.gz || error instanceof RangeError))
            throw error;
        const cause = error instanceof tokens_token/* TokenError */.gz ? (0,clip/* clip */.$)(error.message, 400) : "It is nested too deeply.";
        throw new lib_problem/* ProblemError */.Mm({ problem, cause, fix: FIX });
    }
}
/** Reads a handoff, which must hold at least one token. */
function readTokens(bytes, name) {
    const problem = `${name} cannot be used as a handoff, so nothing was changed.`;
    const tokens = parseTokens(bytes, name, problem);
    if (tokens.length > 0)
        return tokens;
    const cause = (0,decode/* decodeText */.g7)(bytes, name).trim() ? "No tokens were found in it." : "It is empty.";
    throw new lib_problem/* ProblemError */.Mm({ problem, cause, fix: FIX });
}


/***/ })

};

export const id = 212;
export const ids = [212];
export const modules = {

/***/ 30212:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readTokens: () => (/* binding */ readTokens)
});

// EXTERNAL MODULE: ./node_modules/jsonc-parser/lib/umd/main.js
var main = __webpack_require__(99547);
// EXTERNAL MODULE: ./lib/problem.js
var problem = __webpack_require__(77748);
// EXTERNAL MODULE: ./lib/text/clip.js
var clip = __webpack_require__(26961);
// EXTERNAL MODULE: ./lib/text/decode.js
var decode = __webpack_require__(35685);
// EXTERNAL MODULE: ./lib/text/lines.js
var lines = __webpack_require__(57032);
// EXTERNAL MODULE: ./node_modules/postcss/lib/parse.js
var parse = __webpack_require__(58994);
// EXTERNAL MODULE: ./lib/authoring/interview/tokens/token.js
var token = __webpack_require__(12533);
;// CONCATENATED MODULE: ./lib/authoring/interview/tokens/css.js


/** Its syntax tree takes a few hundred times its size in memory. */
const MAX_CSS = 1024 * 1024;
const EVERYWHERE = /^((:root|:host|html|body|\*)(, ?|$))+$|^@(theme|layer)\b/i;
/** Where a property holds, such as `.dark`. Empty for the whole page. */
function scopeOf(declaration) {
    const scopes = [];
    for (let node = declaration.parent; node; node = node.parent) {
        if (scopes.length > token/* MAX_NESTING */.M1)
            throw new token/* TokenFault */.Mo("Its rules are nested too deeply.");
        if ("selector" in node)
            scopes.unshift(String(node.selector));
        else if ("params" in node && "name" in node)
            scopes.unshift(`@${node.name} ${node.params}`);
    }
    if (scopes.some((scope) => scope.length > token/* MAX_VALUE */.Ls))
        throw new token/* TokenFault */.Mo(`A selector is over ${token/* MAX_VALUE */.Ls} characters.`);
    return scopes
        .map((scope) => scope.replace(/\s+/g, " ").trim())
        .filter((scope) => !EVERYWHERE.test(scope))
        .join(" ");
}
function nameOf(property, scope) {
    return scope ? `${property} (${scope})` : property;
}
/** A file's custom properties. As in a browser, the last of a name wins. */
function cssTokens(text) {
    if (text.length > MAX_CSS)
        throw new token/* TokenFault */.Mo("It is not JSON, and CSS may have only 1 MB.");
    const declared = new Map();
    try {
        // `prev: false` keeps PostCSS from opening a source map that the file names.
        parse(text, { map: { prev: false } }).walkDecls(/^--/, (declaration) => {
            const scope = scopeOf(declaration);
            const value = declaration.value.replace(/\/\*(?:(?!\/\*).)*?\*\//gs, "").trim();
            declared.set(nameOf(declaration.prop, scope), { value, scope });
            (0,token/* checkCount */.wE)(declared.size);
        });
    }
    catch (error) {
        if (!(error instanceof Error && "reason" in error && "line" in error))
            throw error;
        throw new token/* TokenFault */.Mo(`It is neither JSON nor valid CSS. Line ${error.line}: ${error.reason}.`);
    }
    function follow(value, scope, depth) {
        const alias = /^var\(\s*(--[^\s,)]+)\s*\)$/.exec(value)?.[1];
        const target = alias && (declared.get(nameOf(alias, scope)) ?? declared.get(alias));
        if (depth > token/* MAX_ALIAS_DEPTH */.uO)
            throw new token/* TokenFault */.Mo(`The aliases of ${alias} go round in a circle.`);
        return target ? follow(target.value, scope, depth + 1) : value;
    }
    return [...declared].map(([name, { value, scope }]) => ({ name, value: follow(value, scope, 0) }));
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(26921);
;// CONCATENATED MODULE: ./lib/authoring/interview/tokens/figma.js


// The REST API keeps variables and collections in maps by id. Export plugins keep lists, or one collection a file,
// or each mode's variables inside the mode.
function listOf(item) {
    return schemas/* preprocess */.vkY((value) => ((0,token/* isObject */.Gv)(value) ? Object.values(value) : (value ?? [])), schemas/* array */.YOg(item));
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
/** None where the JSON is not an export of Figma variables. */
function figmaTokens(root) {
    const body = (0,token/* isObject */.Gv)(root) && (0,token/* isObject */.Gv)(root.meta) && "variables" in root.meta ? root.meta : root;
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
        if (depth > token/* MAX_ALIAS_DEPTH */.uO)
            throw new token/* TokenFault */.Mo(`The aliases of ${variable.name} go round in a circle.`);
        const { valuesByMode = {} } = variable;
        const value = valuesByMode[mode] ?? Object.values(valuesByMode)[0] ?? variable.value;
        // Figma keeps 32-bit floats, so 1.2 comes out as 1.2000000476837158.
        if (typeof value === "number")
            return String(Number(value.toFixed(4)));
        if (Array.isArray(value))
            return JSON.stringify(value);
        if (!(0,token/* isObject */.Gv)(value))
            return String(value ?? "");
        const color = colorSchema.safeParse(value).data;
        if (color)
            return (0,token/* hexColor */.bb)([color.r, color.g, color.b], color.a);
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

;// CONCATENATED MODULE: ./lib/authoring/interview/tokens/w3c.js

function collect(node, path, inherited, entries) {
    if (!(0,token/* isObject */.Gv)(node))
        return;
    if (path.length > token/* MAX_NESTING */.M1)
        throw new token/* TokenFault */.Mo(`Its groups are nested more than ${token/* MAX_NESTING */.M1} deep.`);
    const declared = node.$type ?? node.type;
    const type = typeof declared === "string" ? declared : inherited;
    const isOldToken = "value" in node && (!(0,token/* isObject */.Gv)(node.value) || typeof node.type === "string");
    const value = "$ref" in node ? node : (node.$value ?? (isOldToken ? node.value : undefined));
    if (value !== undefined && value !== null && path.length > 0) {
        entries.set(path.join("."), { value, type });
        (0,token/* checkCount */.wE)(entries.size);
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
        return (0,token/* hexColor */.bb)(components, opacity);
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
        // It may be defined in another file of the same system.
        if (name === undefined)
            return `{${reference}}`;
        if (depth > token/* MAX_ALIAS_DEPTH */.uO)
            throw new token/* TokenFault */.Mo(`The aliases of ${name} go round in a circle.`);
        const text = resolved.get(name) ?? textOf(entries.get(name)?.value, name, depth + 1);
        if (text.length > token/* MAX_VALUE */.Ls)
            throw new token/* TokenFault */.Mo(`The value of ${name} is over ${token/* MAX_VALUE */.Ls} characters.`);
        resolved.set(name, text);
        return text;
    }
    function textOf(value, name, depth) {
        if (depth > token/* MAX_ALIAS_DEPTH */.uO + token/* MAX_NESTING */.M1)
            throw new token/* TokenFault */.Mo(`The value of ${name} is nested too deeply.`);
        if (typeof value === "string" && value.length > token/* MAX_VALUE */.Ls)
            return value;
        if (typeof value === "string")
            return value.replace(/\{([^{}]+)\}/g, (_, reference) => follow(reference, depth));
        if (Array.isArray(value))
            return value.map((item) => textOf(item, name, depth + 1)).join(", ");
        if (value === null || value === undefined)
            throw new token/* TokenFault */.Mo(`Part of the value of ${name} is missing.`);
        if (!(0,token/* isObject */.Gv)(value))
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

;// CONCATENATED MODULE: ./lib/authoring/interview/tokens/read.js









/** With comments and trailing commas, as hand-kept files have. */
function jsonTokens(text) {
    const errors = [];
    const root = (0,main.parse)(text, errors, { allowTrailingComma: true });
    const [first] = errors;
    if (first) {
        const reason = (0,main.printParseErrorCode)(first.error)
            .replace(/\B[A-Z]/g, " $&")
            .toLowerCase();
        throw new token/* TokenFault */.Mo(`It is not valid JSON. Line ${(0,lines/* lineCounter */.L)(text)(first.offset)}: ${reason}.`);
    }
    const variables = figmaTokens(root);
    return variables.length > 0 ? variables : w3cTokens(root);
}
function tokensIn(text) {
    const opening = text.slice(0, 10_000).replace(/\/\*.*?\*\/|\/\/.*?\n/gs, "");
    // CSS can start with a bracket too, as in [data-theme].
    const all = /^\s*(\{|\[\s*[[{\]"])/.test(opening) ? jsonTokens(text) : cssTokens(text);
    const tokens = [...new Map(all.filter(({ value }) => value.trim()).map((token) => [token.name, token])).values()];
    if (tokens.length === 0)
        throw new token/* TokenFault */.Mo(text.trim() ? "No tokens were found in it." : "It is empty.");
    (0,token/* checkCount */.wE)(tokens.length);
    const long = tokens.find(({ name, value }) => Math.max(name.length, value.length) > token/* MAX_VALUE */.Ls);
    if (long)
        throw new token/* TokenFault */.Mo(`The token ${(0,clip/* clip */.$)(long.name, 80)} is over ${token/* MAX_VALUE */.Ls} characters.`);
    return tokens;
}
/** The format is told from the content, whatever the file is called. */
function readTokens(bytes, name) {
    try {
        return tokensIn((0,decode/* decodeText */.g7)(bytes, name));
    }
    catch (error) {
        if (!(error instanceof token/* TokenFault */.Mo || error instanceof RangeError))
            throw error;
        throw new problem/* ProblemError */.Mm({
            problem: `${name} cannot be used as a handoff, so nothing was changed.`,
            cause: error instanceof token/* TokenFault */.Mo ? (0,clip/* clip */.$)(error.message, 400) : "It is nested too deeply.",
            fix: "Correct it, or export it again as W3C design tokens, Figma variables or CSS custom properties.",
        });
    }
}


/***/ })

};

export const id = 2240;
export const ids = [2240];
export const modules = {

/***/ 69889:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ STATE_PATH),
/* harmony export */   Ok: () => (/* binding */ marksOf),
/* harmony export */   TH: () => (/* binding */ idOf),
/* harmony export */   WS: () => (/* binding */ formatDecision),
/* harmony export */   aT: () => (/* binding */ isCycleName),
/* harmony export */   hN: () => (/* binding */ storable),
/* harmony export */   yS: () => (/* binding */ isSameName)
/* harmony export */ });
/* harmony import */ var _text_secrets_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66246);

const STATE_PATH = ".design/STATE.md";
const STATUS_MARKS = {
    tentative: "(tentative — confirm with user)",
    locked: "(locked — confirmed)",
    rejected: "(rejected — overridden by user)",
};
function idOf(number) {
    return `D-${String(number).padStart(2, "0")}`;
}
/** Text that can stand on one line of STATE.md, a file that gets committed, without closing or hiding anything. */
function storable(text) {
    return (0,_text_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .maskSecrets */ .Q)(text)
        .replace(/(?!\s)\p{Cc}|\p{Cs}|[\ufeff\u202a-\u202e\u2066-\u2069\u{e0000}-\u{e007f}]/gu, "")
        .replace(/\s+/g, " ")
        .replace(/<(?=\/? ?decisions|!--)/gi, "&lt;")
        .trim();
}
/** What follows a decision's text on its line. */
function marksOf({ status, confidence }) {
    return `${status ? ` ${STATUS_MARKS[status]}` : ""}${confidence ? ` — confidence: ${confidence}/5` : ""}`;
}
function formatDecision(decision) {
    const { number, category, text } = decision;
    const id = number === undefined ? "" : `${idOf(number)}: `;
    return `${id}${category ? `[${category}] ` : ""}${text}${marksOf(decision)}`;
}
function isSameName(a = "", b = "") {
    return a.normalize().toLowerCase() === b.normalize().toLowerCase();
}
/** One that reads back the same from its heading. */
function isCycleName(name) {
    return name === storable(name) && /^[\p{L}\p{N}][^*]{0,79}$/u.test(name);
}


/***/ }),

/***/ 41349:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  T: () => (/* binding */ parseDocument)
});

// EXTERNAL MODULE: ./node_modules/github-slugger/index.js + 1 modules
var github_slugger = __webpack_require__(42710);
// EXTERNAL MODULE: ./lib/text/markdown.js
var markdown = __webpack_require__(26362);
// EXTERNAL MODULE: ./lib/text/lines.js
var lines = __webpack_require__(57032);
// EXTERNAL MODULE: ./lib/design/document/hidden.js
var document_hidden = __webpack_require__(66072);
;// CONCATENATED MODULE: ./lib/design/document/content.js



const CODE = "\ufffc";
const TAG = /<\/?[a-z][^<>]*>/gi;
const ATTRIBUTE = /\s(href|src|id|name)\s?=\s?(?:"([^"]*)"|'([^']*)'|([^\s"'>]+))/gi;
/** Returns the text that the HTML shows. */
function readHtml(html, firstLine, content) {
    const { hidden, shown } = (0,document_hidden/* splitHtml */.q)(html, firstLine);
    for (const each of hidden)
        content.hidden.push(each);
    const lineAt = (0,lines/* lineCounter */.L)(shown, firstLine);
    return shown.replace(TAG, (tag, offset) => {
        for (const [, name = "", double, single, bare] of tag.matchAll(ATTRIBUTE)) {
            const value = markdown/* markdown */.w.utils.unescapeAll(double ?? single ?? bare ?? "");
            if (/id|name/i.test(name))
                content.htmlIds.push(value);
            else
                content.links.push({ line: lineAt(offset), target: value, image: /src/i.test(name) });
        }
        return tag.replace(/[^\n]+/g, " ");
    });
}
function readInline(inline, place, content) {
    const lineAt = (0,lines/* lineCounter */.L)(inline.content, place.line);
    const blank = (line) => ({ line, text: "", words: "", kind: place.kind, quoted: place.quoted });
    let current = blank(place.line);
    let struck = false;
    let hiding;
    const add = (text, words = text) => {
        if (hiding)
            hiding.text.text += text;
        else if (!struck) {
            current.text += text;
            current.words += words;
        }
    };
    const startLine = (line) => {
        if (current.text.trim())
            content.prose.push(current);
        if (hiding)
            Object.assign(hiding.text, { text: `${hiding.text.text} `, endLine: line });
        current = blank(line);
    };
    for (const token of inline.children ?? []) {
        const line = lineAt((0,markdown/* offsetOf */.b)(token) ?? 0);
        if (token.type === "text")
            add(token.content.replaceAll("\u00a0", " "));
        else if (token.type === "softbreak" || token.type === "hardbreak")
            startLine(line + 1);
        else if (token.tag === "s")
            struck = token.nesting === 1;
        else if (token.type === "code_inline") {
            add(`\`${token.content}\``, CODE);
            content.codeSpans.push({ line, text: token.content });
        }
        else if (token.type === "link_open" || token.type === "image") {
            const image = token.type === "image";
            // GitHub's footnotes, `[^1]`, are reference links to this parser.
            const isFootnote = !image && inline.content[(0,markdown/* offsetOf */.b)(token) ?? 0] === "^";
            if (!isFootnote)
                content.links.push({ line, target: String(token.attrGet(image ? "src" : "href")), image });
        }
        else if (token.type === "html_inline") {
            if (token.content === hiding?.close)
                hiding = undefined;
            const known = content.hidden.length;
            add(readHtml(token.content, line, content));
            const opened = content.hidden[known];
            if (opened?.kind === "element")
                hiding = { text: opened, close: `</${/\w+/.exec(token.content)?.[0]}>` };
        }
    }
    startLine(current.line);
}
function contentOf(tokens) {
    const content = { prose: [], links: [], codeBlocks: [], codeSpans: [], hidden: [], htmlIds: [] };
    let line = 1;
    let quotes = 0;
    for (const [at, token] of tokens.entries()) {
        // Table cells have no place of their own: they are on the line of their row.
        if (token.map)
            line = token.map[0] + 1;
        if (token.tag === "blockquote")
            quotes += token.nesting;
        const quoted = quotes > 0;
        if (token.type === "inline" && token.content) {
            const parent = tokens[at - 1]?.type;
            const kind = parent === "heading_open" ? "heading" : parent === "paragraph_open" ? "paragraph" : "cell";
            readInline(token, { line, kind, quoted }, content);
        }
        else if (token.type === "fence" || token.type === "code_block") {
            const language = /[^\s{,]*/.exec(token.info.trim().toLowerCase())?.[0] ?? "";
            content.codeBlocks.push({ line, endLine: token.map?.[1] ?? line, language, text: token.content });
        }
        else if (token.type === "html_block") {
            for (const [offset, shown] of readHtml(token.content, line, content).split("\n").entries()) {
                const text = shown.trim();
                if (text)
                    content.prose.push({ line: line + offset, text, words: text, kind: "html", quoted });
            }
        }
    }
    return content;
}

;// CONCATENATED MODULE: ./lib/design/document/language.js
/** Frequent words that the other languages here do not share. */
const COMMON_WORDS = [
    ["en", "the and of to with that this for are be from when it not by on each should must can we which"],
    ["es", "el los las del y con una al pero cuando sin también debe puede hay"],
    ["pt", "não uma com os ao dos em são pelo pela também deve pode é"],
    ["fr", "le les et est une pour dans avec qui sur pas sont au aux doit"],
    ["de", "der das und ist nicht mit für eine ein wird werden auf von zu im"],
].map(([language, words]) => [language, new Set(words.split(" "))]);
function count(text, pattern) {
    return text.length - text.replace(pattern, "").length;
}
function latinLanguage(text) {
    const words = text.toLowerCase().match(/\p{L}+/gu) ?? [];
    let best = "unknown";
    let most = words.length * 0.04;
    for (const [language, common] of COMMON_WORDS) {
        const found = words.filter((word) => common.has(word));
        // Dutch has "of" and Polish has "to": one shared word is not a language.
        if (found.length > most && new Set(found).size >= Math.min(6, 2 + words.length / 100)) {
            best = language;
            most = found.length;
        }
    }
    return best;
}
/** Technical prose in any script is full of Latin names, so a modest share of another script decides. */
function languageOf(prose) {
    const latin = count(prose, /\p{sc=Latin}+/gu);
    const kana = count(prose, /[\p{sc=Hiragana}\p{sc=Katakana}]+/gu);
    const hangul = count(prose, /\p{sc=Hangul}+/gu);
    const cjk = kana + hangul + count(prose, /\p{sc=Han}+/gu);
    if (cjk > latin / 10) {
        return { script: "cjk", language: hangul > cjk / 2 ? "ko" : kana > cjk / 10 ? "ja" : "zh" };
    }
    const other = count(prose, /\p{L}+/gu) - latin - cjk;
    if (other > latin / 3) {
        return { script: count(prose, /\p{sc=Cyrillic}+/gu) > other / 2 ? "cyrillic" : "other", language: "unknown" };
    }
    return { script: "latin", language: latinLanguage(prose) };
}

;// CONCATENATED MODULE: ./lib/design/document/sections.js

/** With fewer headings than this below the title, a document's bold labels are its structure. */
const MIN_HEADINGS = 2;
function textOf(tokens) {
    return tokens
        .map((token) => (token.type === "text" || token.type === "code_inline" ? token.content : ""))
        .join("")
        .trim();
}
function isComment(token) {
    return token.type === "html_block" && (0,document_hidden/* splitHtml */.q)(token.content, 1).shown.trim() === "";
}
/** `**Goal**` on its own line, or `**Goal:** text`. */
function labelOf(inline) {
    const match = /^(\*\*|__)([^*\n]{1,60}?)\1([:：]?)[ \t]*/.exec(inline.content);
    if (!match)
        return undefined;
    const [whole, , name = "", colon] = match;
    const rest = inline.content.slice(whole.length);
    const isLabel = colon || /[:：]$/.test(name) || rest === "" || rest.startsWith("\n");
    if (!isLabel)
        return undefined;
    return { heading: name.replace(/[:：]$/, "").trim(), rest: rest.trim() };
}
/** The text of every heading, wherever it stands, as GitHub reads it to make anchors. */
function headingsOf(tokens) {
    return tokens.flatMap((token, at) => (token.type === "heading_open" ? [textOf(tokens[at + 1]?.children ?? [])] : []));
}
function sectionsOf(tokens, lineCount) {
    const headings = tokens.filter((token) => token.type === "heading_open" && token.level === 0);
    const usesLabels = headings.length - (headings[0]?.tag === "h1" ? 1 : 0) < MIN_HEADINGS;
    const sections = [];
    const open = [];
    const start = (heading, depth, line, rest) => {
        while ((open.at(-1)?.depth ?? 0) >= depth)
            Object.assign(open.pop() ?? {}, { endLine: line - 1 });
        for (const parent of open)
            parent.empty = false;
        const label = rest !== undefined;
        const section = { heading, depth, label, line, endLine: lineCount, firstParagraph: rest ?? "", empty: !rest };
        sections.push(section);
        open.push(section);
    };
    for (const [at, token] of tokens.entries()) {
        if (!token.map || token.type === "inline" || token.type === "hr" || isComment(token))
            continue;
        const inline = tokens[at + 1];
        const line = token.map[0] + 1;
        const isParagraph = token.type === "paragraph_open";
        const label = usesLabels && isParagraph && token.level === 0 && inline ? labelOf(inline) : undefined;
        const current = open.at(-1);
        if (token.type === "heading_open" && token.level === 0) {
            start(textOf(inline?.children ?? []), Number(token.tag.slice(1)), line);
        }
        else if (label) {
            start(label.heading, current?.label ? current.depth : (current?.depth ?? 1) + 1, line, label.rest);
        }
        else if (current) {
            current.empty = false;
            if (isParagraph)
                current.firstParagraph ||= inline?.content ?? "";
        }
    }
    return sections;
}

;// CONCATENATED MODULE: ./lib/design/document.js






function frontMatterOf(lines) {
    const fence = lines[0]?.trimEnd();
    if (fence !== "---" && fence !== "+++")
        return undefined;
    const end = lines.findIndex((line, at) => at > 0 && [fence, "..."].includes(line.trimEnd()));
    if (end === -1)
        return undefined;
    const inside = lines.slice(1, end);
    // A document may also open with a rule, and have another further down.
    const first = inside.find((line) => line.trim() && !line.startsWith("#"));
    const isData = first === undefined ? !inside.some(Boolean) : /^\s*["']?[\p{L}_][\p{L}\d_ .-]{0,60}["']?\s?[:=]/u.test(first);
    return isData ? { text: inside.join("\n"), endLine: end + 1 } : undefined;
}
/** `[//]: # (text)` is a link definition that nothing uses: Markdown's own way to write a comment. */
function definitionComments(lines, { codeBlocks }) {
    const comments = new Map();
    for (const [at, line] of lines.entries()) {
        const text = /^ {0,3}\[[^\]]{1,40}\]: {0,3}(?:#|<>) {1,3}["'(](.*)["')]$/.exec(line.trimEnd())?.[1];
        if (text)
            comments.set(at + 1, { kind: "comment", line: at + 1, endLine: at + 1, text });
    }
    for (const block of codeBlocks) {
        for (let line = block.line; line <= block.endLine; line += 1)
            comments.delete(line);
    }
    return [...comments.values()];
}
function titleOf(path, sections, frontMatter = "") {
    const declared = /^title ?[:=](.+)$/m.exec(frontMatter)?.[1]?.trim();
    return (sections.find((section) => section.depth === 1)?.heading ||
        declared?.replace(/^(["'])(.*)\1$/, "$2") ||
        sections.find((section) => !section.label)?.heading ||
        path.slice(path.lastIndexOf("/") + 1));
}
function parse(text) {
    const lines = text.replace(/\n$/, "").split("\n");
    const frontMatter = frontMatterOf(lines);
    const body = lines.map((line, at) => (at < (frontMatter?.endLine ?? 0) ? "" : line));
    const tokens = markdown/* markdown */.w.parse(body.join("\n"), {});
    const content = contentOf(tokens);
    const { htmlIds, hidden, ...rest } = content;
    const sections = sectionsOf(tokens, lines.length);
    const slugger = new github_slugger/* default */.A();
    const anchors = [...headingsOf(tokens).map((heading) => slugger.slug(heading)), ...htmlIds];
    return {
        text,
        lines,
        frontMatter,
        sections,
        ...rest,
        hidden: [...hidden, ...definitionComments(body, content), ...(0,document_hidden/* invisibleCharacters */.s)(text)].sort((a, b) => a.line - b.line),
        anchors: new Set(anchors.map((anchor) => anchor.normalize().toLowerCase())),
        ...languageOf(content.prose.map((prose) => prose.words).join("\n")),
    };
}
// A round asks for one text several times over: to check it, to show it and to outline it.
let last;
function parseDocument(path, source) {
    const text = source.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
    const known = last?.deref();
    const parsed = known?.text === text ? known : parse(text);
    last = new WeakRef(parsed);
    return { ...parsed, path, title: titleOf(path, parsed.sections, parsed.frontMatter?.text) };
}


/***/ }),

/***/ 66072:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ splitHtml),
/* harmony export */   s: () => (/* binding */ invisibleCharacters)
/* harmony export */ });
/* harmony import */ var _text_lines_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57032);

const HIDING_ATTRIBUTE = /\shidden(?=[\s=>])|display\s?:\s?none|visibility\s?:\s?hidden|font-size\s?:\s?0(?![.\d])/i;
/** Takes HTML apart into what is hidden and what is shown. The shown part keeps its line breaks. */
function splitHtml(html, firstLine) {
    const lineAt = (0,_text_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .lineCounter */ .L)(html, firstLine);
    const hidden = [];
    const opening = /<!--|<([a-z][a-z0-9]{0,20})\s[^<>]{0,1000}>/gi;
    let shown = "";
    let from = 0;
    for (let match = opening.exec(html); match; match = opening.exec(html)) {
        const [open, tag] = match;
        if (tag && (!HIDING_ATTRIBUTE.test(open) || /^(?:img|input|br|hr)$/i.test(tag)))
            continue;
        const close = tag ? `</${tag}>` : "-->";
        const closedAt = html.indexOf(close, match.index + 2);
        const end = closedAt === -1 ? html.length : closedAt + close.length;
        const text = html.slice(match.index + open.length, closedAt === -1 ? end : closedAt).trim();
        const [line, endLine] = [lineAt(match.index), lineAt(end - 1)];
        hidden.push({ kind: tag ? "element" : "comment", line, endLine, text });
        shown += html.slice(from, match.index) + "\n".repeat(endLine - line);
        from = opening.lastIndex = end;
    }
    return { hidden, shown: shown + html.slice(from) };
}
const TAG_OFFSET = 0xe0000;
// The flags of England, Scotland and Wales are spelt in tag characters, and come first so that they are passed over.
// Joiners, single zero-width spaces and direction marks have honest uses in emoji and in many scripts.
const INVISIBLE = /\u{1f3f4}[\u{e0061}-\u{e007a}]{4,6}\u{e007f}|([\u{e0000}-\u{e007f}]{1,2000})|([\u202d\u202e]|(?:[\u200b\u200c\u2060-\u2064\ufeff]|\u200d|\p{Variation_Selector}){8,2000})/gu;
function invisibleCharacters(text) {
    const lineAt = (0,_text_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .lineCounter */ .L)(text);
    return [...text.matchAll(INVISIBLE)].flatMap(({ 1: tags, 2: others, index }) => {
        const points = [...(tags ?? others ?? "")].map((sign) => sign.codePointAt(0) ?? 0);
        if (points.length === 0)
            return [];
        const spelt = tags
            ? String.fromCodePoint(...points.map((point) => point - TAG_OFFSET))
            : [...new Set(points)].map((point) => `U+${point.toString(16).toUpperCase()}`).join(" ");
        const line = lineAt(index);
        return [{ kind: "characters", line, endLine: line, text: spelt }];
    });
}


/***/ }),

/***/ 65656:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ readText)
/* harmony export */ });
/* harmony import */ var _text_decode_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35685);

/** Undefined where there is no such file. One that is binary or over `maxBytes` throws a `ProblemError`. */
async function readText(repository, path, maxBytes) {
    const bytes = await repository.read(path, maxBytes);
    return bytes && (0,_text_decode_js__WEBPACK_IMPORTED_MODULE_0__/* .decodeText */ .g7)(bytes, path);
}


/***/ }),

/***/ 77591:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ hashOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);

/** A stable name for some values: 96 bits, in hex. */
function hashOf(...values) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256").update(JSON.stringify(values)).digest("hex").slice(0, 24);
}


/***/ }),

/***/ 57032:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ lineCounter)
/* harmony export */ });
/** Turns offsets into line numbers, counted from `first`. Ask in rising order: the text is then read only once. */
function lineCounter(text, first = 1) {
    let line = first;
    let nextBreak = text.indexOf("\n");
    return (offset) => {
        while (nextBreak !== -1 && nextBreak < offset) {
            line += 1;
            nextBreak = text.indexOf("\n", nextBreak + 1);
        }
        return line;
    };
}


/***/ }),

/***/ 26362:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ offsetOf),
/* harmony export */   w: () => (/* binding */ markdown)
/* harmony export */ });
/* harmony import */ var markdown_it__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65251);

/** The project's one Markdown parser: CommonMark with tables and HTML, as GitHub reads it. */
const markdown = new markdown_it__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A({ html: true, linkify: false, maxNesting: 40 });
/** Several times what a megabyte of real text has. */
const MAX_BLOCK_TOKENS = 300_000;
const [table] = markdown.block.ruler.getRules("");
// Short rows are padded, so each 1.5 KB of table can make 65,000 cells. Past the limit, tables are read as paragraphs.
markdown.block.ruler.at("table", (state, ...lines) => state.tokens.length < MAX_BLOCK_TOKENS && table?.(state, ...lines) === true, { alt: ["paragraph", "reference"] });
// markdown-it places blocks but not what is inside them, and drops the line breaks in code spans and link titles.
const offsets = new WeakMap();
markdown.inline.State = class extends markdown.inline.State {
    push(type, tag, nesting) {
        const token = super.push(type, tag, nesting);
        if (type !== "text")
            offsets.set(token, this.pos);
        return token;
    }
};
/** Where a link, image, code span, tag or line break stands in the `content` of its inline token. */
function offsetOf(token) {
    return offsets.get(token);
}


/***/ }),

/***/ 66246:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ maskSecrets),
/* harmony export */   d: () => (/* binding */ findSecrets)
/* harmony export */ });
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57032);

// Each pattern either bounds its repeats or cannot fail after a long one, so a scan takes linear time.
// The first group is the part that is random in a real credential.
const TOKENS = [
    // Installation tokens have no fixed length, and the long ones hold dots, dashes and underscores.
    ["GitHub token", /(?:gh[pousr]_|github_pat_)(\w{30,}(?:[.-][\w-]{10,}){0,4}|\d{1,12}_eyJ[\w.-]{30,})/g],
    ["GitLab token", /gl(?:pat|dt|rt|ptt)-([\w-]{20,})/g],
    ["Anthropic API key", /sk-ant-(?:[a-z]{2,8}\d\d-)?([\w-]{24,})/g],
    ["OpenAI API key", /(?<![A-Za-z0-9])sk-(?:proj|svcacct|admin)-([\w-]{32,})/g],
    ["API key", /(?<![A-Za-z0-9])sk-(?:or-v1-)?([A-Za-z0-9]{32,})/g],
    ["AWS access key", /(?<![A-Z0-9])A[KS]IA([A-Z0-9]{16})(?![A-Za-z0-9])/g],
    ["Google API key", /AIza([\w-]{35})(?![\w-])/g],
    ["Google client secret", /GOCSPX-([\w-]{28,})/g],
    ["Slack token", /(?:xox[abeprs]|xapp)-(\d[A-Za-z0-9-]{20,})/g],
    ["Slack webhook", /(?<=hooks\.slack\.com\/services\/)T[A-Z0-9]{6,14}\/B[A-Z0-9]{6,14}\/([A-Za-z0-9]{20,})/g],
    ["Stripe key", /(?:[sr]k_live|whsec)_([A-Za-z0-9]{20,})/g],
    ["npm token", /npm_([A-Za-z0-9]{36,})/g],
    ["PyPI token", /pypi-AgE([\w-]{50,})/g],
    ["Hugging Face token", /(?<![A-Za-z0-9])hf_([A-Za-z0-9]{34,})/g],
    ["SendGrid key", /SG\.([\w-]{22}\.[\w-]{43})/g],
    // The signature left out is that of the sample on jwt.io, which many documents quote.
    ["signed token", /(?<![\w-])eyJ[\w-]{10,}\.eyJ[\w-]{10,}\.(?!SflKxwRJSMeKKF2QT4|KMUFsIDTnFmyG3nMiG)([\w-]{40,})/g],
];
const ASSIGNED = /(?:(?:secret|password|passwd|(?:api|access|auth|bot|refresh)[_ -]?token|(?:api|access|secret|private|account|signing|encryption)[_ -]?key)["'`*]{0,3} {0,8}(?:[:=]|:=|=>)\*{0,2} {0,8}["'`]?|\bBearer )([\w+/-]{20,}={0,2})/gi;
const URL_PASSWORD = /:\/\/([^\s:/@]{0,100}):([^\s/@"'`]{3,200})@([\w.-]{1,253})/g;
const ARMOUR = /-----(BEGIN|END) [A-Z0-9 ]{0,20}PRIVATE KEY(?: BLOCK)?-----/g;
const KEY_LAYOUT = /\\[rn]|(?:Proc-Type|DEK-Info|Version|Comment):[^\n\\]*/g;
/** An 8192-bit RSA key takes about 6,400 characters, and a PGP key with subkeys twice that. */
const MAX_KEY_LENGTH = 20_000;
const EXAMPLE_WORD = /[Ee]xample|EXAMPLE|[Pp]laceholder|PLACEHOLDER|[Ss]ample|SAMPLE|[Dd]ummy|DUMMY|fake|FAKE|your|YOUR|redacted|REDACTED|change_?me|CHANGE_?ME|x{5}|X{5}|0{8}/;
const EXAMPLE_PASSWORD = /^[$%]\D|[<>{}[\]…]|\*\*|\.\.\.|^[A-Z_]+$|^[a-z_-]+$|^(?:my|the|db|super|top)?[_-]?(?:p(?:a|4|%40)ss(?:w[o0]r?d)?|pwd|secret|s3cr[3e]t|token|test|admin|hunter)[\d!]{0,4}$/;
/** Publishable keys, a JWT's header, the samples of the UUID and OAuth specifications, and counting in pairs. */
const PUBLIC_VALUE = /^(?:pk_|sk_test_|eyJ(?:hbGci|0eXAi)|550e8400-|123e4567-|2YotnFZFEjr1|tGzv3JOkF0XG)|a1b2c3|abc123/i;
const EXAMPLE_HOST = /(?:^|\.)(?:example(?:\.\w+)?|test|invalid)$/i;
const LOCAL_HOST = /^(?:[^.]+|127\.[\d.]+|0\.0\.0\.0|host\.docker\.internal)$/i;
/** Says "example", or is mostly runs such as "aaaa", "1234" and "abcd". */
function isExample(value) {
    if (EXAMPLE_WORD.test(value) || new Set(value).size < Math.min(8, value.length / 2))
        return true;
    const lower = value.toLowerCase();
    let steps = 0;
    for (let at = 1; at < lower.length; at += 1) {
        const step = lower.charCodeAt(at) - lower.charCodeAt(at - 1);
        if (step === 0 || step === 1)
            steps += 1;
    }
    return steps > lower.length / 2;
}
/** Names and paths keep to one kind of character for a word at a time; random text keeps switching. */
function looksRandom(value) {
    const runs = value.match(/[A-Z]?[a-z]+|[A-Z]+|\d+/g) ?? [];
    return runs.length >= value.length * 0.3 && (/\d/.test(value) || runs.length >= value.length * 0.4);
}
function* tokens(text) {
    for (const [kind, pattern] of TOKENS) {
        for (const { 0: whole, 1: value = "", index } of text.matchAll(pattern)) {
            const isName = /^(?:[a-z]+[_-]){2}[a-z_-]*$/.test(value);
            if (!isName && !isExample(value))
                yield { kind, start: index, end: index + whole.length };
        }
    }
}
function* assignedValues(text) {
    for (const { 0: whole, 1: value = "", index } of text.matchAll(ASSIGNED)) {
        const end = index + whole.length;
        const isCutOrPublic = /^(?:\.\.|…|\(|\.\w)/.test(text.slice(end, end + 2)) || PUBLIC_VALUE.test(value);
        if (isCutOrPublic || isExample(value) || !looksRandom(value))
            continue;
        yield { kind: "credential", start: end - value.length, end };
    }
}
function* urlPasswords(text) {
    for (const { 1: user = "", 2: password = "", 3: host = "", index } of text.matchAll(URL_PASSWORD)) {
        if (password === user || EXAMPLE_PASSWORD.test(password) || isExample(password))
            continue;
        const isStrong = password.length >= 12 && looksRandom(password);
        if (!isStrong && (password.length < 6 || EXAMPLE_HOST.test(host) || LOCAL_HOST.test(host)))
            continue;
        const start = index + "://".length + user.length + 1;
        yield { kind: "password in a URL", start, end: start + password.length };
    }
}
/** How much of the text after a BEGIN line is key: it may be quoted, indented, escaped or cut before its END line. */
function keyLength(body, hasEnd) {
    let end = 0;
    let material = 0;
    for (const { 0: run, index } of body.matchAll(/[A-Za-z0-9+/]{40,}={0,2}/g)) {
        const gap = body.slice(end, index);
        // With no END line to bound it, the key stops where words begin.
        if (gap.length > 200 || (!hasEnd && /[a-z]{2}/i.test(gap.replace(KEY_LAYOUT, " "))))
            break;
        if (/example|placeholder/i.test(run) || new Set(run).size < 8)
            break;
        end = index + run.length;
        material += run.length;
    }
    if (material < 64 || (material < 128 && /^\s{0,20}(?:\.\.\.|…)/.test(body.slice(end))))
        return 0;
    return (end + (/^(?:\\[rn]|[\s>+]){1,40}[A-Za-z0-9+/]{1,39}={0,2}(?=[\r\n\\]|$)/.exec(body.slice(end))?.[0].length ?? 0));
}
function* privateKeys(text) {
    const markers = [...text.matchAll(ARMOUR)];
    for (const [at, marker] of markers.entries()) {
        if (marker[1] !== "BEGIN")
            continue;
        const next = markers[at + 1];
        const from = marker.index + marker[0].length;
        const length = keyLength(text.slice(from, Math.min(next?.index ?? text.length, from + MAX_KEY_LENGTH)), next?.[1] === "END");
        if (length === 0)
            continue;
        const isClosed = next?.[1] === "END" && next.index - (from + length) < 120;
        yield { kind: "private key", start: marker.index, end: isClosed ? next.index + next[0].length : from + length };
    }
}
/** The credentials in a text, in order and without overlap. Obvious examples are left out. */
function findSecrets(text) {
    const found = [...privateKeys(text), ...tokens(text), ...urlPasswords(text), ...assignedValues(text)];
    const spans = [];
    for (const span of found.sort((a, b) => a.start - b.start)) {
        const last = spans.at(-1);
        if (last && span.start < last.end)
            last.end = Math.max(last.end, span.end);
        else
            spans.push(span);
    }
    const lineAt = (0,_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .lineCounter */ .L)(text);
    return spans.map((span) => ({ ...span, line: lineAt(span.start), endLine: lineAt(span.end - 1) }));
}
/** The text with a label in place of each credential. Every line keeps its number. */
function maskSecrets(text) {
    let masked = "";
    let from = 0;
    for (const { kind, start, end, line, endLine } of findSecrets(text)) {
        masked += `${text.slice(from, start)}[masked ${kind}]${"\n".repeat(endLine - line)}`;
        from = end;
    }
    return masked + text.slice(from);
}


/***/ })

};

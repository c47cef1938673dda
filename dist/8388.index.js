export const id = 8388;
export const ids = [8388];
export const modules = {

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
// Collects a document's prose, links, code and hidden text from the tokens of the Markdown parser.



/** This is Unicode's object replacement character. It stands for a code span in `Prose.words`. */
const CODE = "\ufffc";
const TAG = /<\/?[a-z][^<>]*>/gi;
const ATTRIBUTE = /\s(href|src|id|name)\s?=\s?(?:"([^"]*)"|'([^']*)'|([^\s"'>]+))/gi;
/** Adds the HTML's links, ids and hidden text to `content`, and returns the text that the HTML shows. */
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
    // An inline element arrives as separate tokens. While a hidden one is open, text goes to it and not to the prose.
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
        // The parser gives a table cell no line number, so a cell keeps the line of its row.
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
// Guesses a document's script and language, so that the checks of English wording stay off other languages.
/** Each language is recognised by frequent words that the other languages in this list do not share. */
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
/** Picks the language whose common words occur most often, provided that they make up over 4% of the text. */
function latinLanguage(text) {
    const words = text.toLowerCase().match(/\p{L}+/gu) ?? [];
    let best = "unknown";
    let most = words.length * 0.04;
    for (const [language, common] of COMMON_WORDS) {
        const found = words.filter((word) => common.has(word));
        // Several different words must match, because Dutch also has "of" and Polish also has "to".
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
/** Reads a bold label, which is either `**Goal**` on a line of its own or `**Goal:** text`. */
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
/** Returns the text of every heading, even one inside a list or a quote, as GitHub reads it to make anchors. */
function headingsOf(tokens) {
    return tokens.flatMap((token, at) => (token.type === "heading_open" ? [textOf(tokens[at + 1]?.children ?? [])] : []));
}
function sectionsOf(tokens, lineCount) {
    const headings = tokens.filter((token) => token.type === "heading_open" && token.level === 0);
    const usesLabels = headings.length - (headings[0]?.tag === "h1" ? 1 : 0) < MIN_HEADINGS;
    const sections = [];
    // This is the stack of sections that have not ended yet, with the innermost last.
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
// Parses a Markdown document once into the parts that the checks and the review need, each with its line numbers.






function frontMatterOf(lines) {
    const fence = lines[0]?.trimEnd();
    if (fence !== "---" && fence !== "+++")
        return undefined;
    const end = lines.findIndex((line, at) => at > 0 && [fence, "..."].includes(line.trimEnd()));
    if (end === -1)
        return undefined;
    const inside = lines.slice(1, end);
    // A document may also open with a horizontal rule and have another further down, so the text between the two counts
    // as front matter only if it is blank or starts with a key.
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
    // The front matter is blanked and not removed, so that the parser's line numbers stay those of the file.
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
// The last result is cached, because a round parses one text several times: to check it, show it and outline it.
let lastParsed;
function parseDocument(path, source) {
    const text = source.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
    const known = lastParsed?.deref();
    const parsed = known?.text === text ? known : parse(text);
    lastParsed = new WeakRef(parsed);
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
// Finds the text that a rendered page does not show: comments, hidden elements and invisible characters.

const HIDING_ATTRIBUTE = /\shidden(?=[\s=>])|display\s?:\s?none|visibility\s?:\s?hidden|font-size\s?:\s?0(?![.\d])/i;
/** Splits HTML into what is hidden and what is shown. The shown part keeps every line break, so no line moves. */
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
/** Unicode's tag characters are invisible copies of ASCII at this offset, so they can spell out a message. */
const TAG_OFFSET = 0xe0000;
// The flags of England, Scotland and Wales are spelt in tag characters, so the pattern matches them first and captures
// nothing. Joiners, zero-width spaces and variation selectors have honest uses in emoji and in many scripts, so they
// count only in a long run. Of the direction controls, only the two overrides count.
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

/***/ 68388:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J7: () => (/* binding */ visibleFile),
/* harmony export */   Q3: () => (/* binding */ visibleFiles),
/* harmony export */   Q6: () => (/* binding */ visibleText),
/* harmony export */   jN: () => (/* binding */ numbered),
/* harmony export */   tZ: () => (/* binding */ joinedText)
/* harmony export */ });
/* harmony import */ var _text_embedded_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27981);
/* harmony import */ var _text_lines_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(57032);
/* harmony import */ var _text_secrets_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36702);
/* harmony import */ var _document_hidden_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(66072);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41349);
/* harmony import */ var _feature_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(70996);
// Decides what a model may read of a Markdown text: only what a person sees on the rendered page, and no secrets.
// Hidden text could otherwise steer a review without the knowledge of whoever approves it.






// Joiners and direction marks stay, because many scripts need them, unless they come in a run that could spell something.
const INVISIBLE = /[\u{e0000}-\u{e007f}\u202a-\u202e\u200b\u2060-\u2064\ufeff]|(?:\u200c|\u200d|\p{Variation_Selector}){4,}/gu;
/** Returns the ranges of lines that hold comments and hidden elements. Ranges that share a line are joined. */
function hiddenRanges({ hidden }) {
    const ranges = [];
    for (const { line, endLine } of hidden.filter(({ kind }) => kind !== "characters")) {
        const last = ranges.at(-1);
        if (last && line <= last.endLine)
            last.endLine = Math.max(last.endLine, endLine);
        else
            ranges.push({ line, endLine });
    }
    return ranges;
}
/** Masks the secrets, and removes embedded files and what the rendered page hides. Every line keeps its number. */
function visibleText(text) {
    const document = (0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .parseDocument */ .T)("", (0,_text_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .maskSecrets */ .QU)((0,_text_embedded_js__WEBPACK_IMPORTED_MODULE_3__/* .withoutEmbeddedData */ .r)(text)));
    const lines = document.text.split("\n");
    for (const { line, endLine } of hiddenRanges(document)) {
        const written = lines.slice(line - 1, endLine).join("\n");
        const isDefinition = /^ {0,3}\[[^\]]+\]: *(?:#|<>) /.test(written);
        const shown = isDefinition ? [] : (0,_document_hidden_js__WEBPACK_IMPORTED_MODULE_4__/* .splitHtml */ .q)(written, line).shown.split("\n");
        for (let at = line; at <= endLine; at++)
            lines[at - 1] = shown[at - line] ?? "";
    }
    // Masking runs again, because removing hidden text can join the two halves of a secret.
    return (0,_text_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .maskSecrets */ .QU)(lines.join("\n").replace(INVISIBLE, ""));
}
/** A contract in YAML or code is shown as it is written, so nothing in it is hidden but invisible characters. */
function visibleFile(file) {
    return (0,_feature_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isProse */ .y6)(file) ? visibleText(file.text) : (0,_text_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .maskSecrets */ .QU)((0,_text_embedded_js__WEBPACK_IMPORTED_MODULE_3__/* .withoutEmbeddedData */ .r)(file.text).replace(INVISIBLE, ""));
}
/**
 * Returns the files of a design as reviewers see them. Each is treated apart, so that one cannot hide the next. A
 * feature's ticks are taken out, since they are no part of its version.
 */
function visibleFiles(path, text) {
    const [main, ...others] = (0,_feature_files_js__WEBPACK_IMPORTED_MODULE_2__/* .filesOf */ .R8)(path, text);
    const shown = (file) => ({
        ...file,
        text: file.name ? (0,_feature_files_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutTicks */ .Zf)(visibleFile(file)) : visibleFile(file),
    });
    return [shown(main), ...others.map(shown)];
}
/** Joins visible files under their names. Every line has the number that it has in the design's own text. */
function joinedText(files) {
    return files.map(({ name, text }) => (name ? `=== file: ${(0,_text_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .maskSecrets */ .QU)(name)} ===\n${text}` : text)).join("");
}
/** Puts each line's number in front of it, so that a model can say where a quote is. */
function numbered(text) {
    return (0,_text_lines_js__WEBPACK_IMPORTED_MODULE_5__/* .numberedLines */ .U)(text.replace(/\n$/, "").split("\n")).join("\n");
}


/***/ }),

/***/ 57032:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ lineCounter),
/* harmony export */   U: () => (/* binding */ numberedLines)
/* harmony export */ });
/**
 * Makes a function that turns offsets into line numbers, counted from `first`. Offsets must be asked for in rising
 * order, because the text is read only once.
 */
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
/** Numbers lines in the form that every prompt uses. `from` is the number of the first. */
function numberedLines(lines, from = 1) {
    return lines.map((line, at) => `${from + at}| ${line}`);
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
/** This limit is several times the number of tokens in a megabyte of real text. */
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
/** Returns the offset of a link, image, code span, tag or line break in the `content` of its inline token. */
function offsetOf(token) {
    return offsets.get(token);
}


/***/ }),

/***/ 36702:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  qQ: () => (/* binding */ findExpiredLinks),
  dL: () => (/* binding */ findSecrets),
  QU: () => (/* binding */ maskSecrets)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./lib/text/hash.js
var hash = __webpack_require__(77591);
;// CONCATENATED MODULE: ./lib/text/harmless.js
// Tells values that only look like credentials from real ones. Each test needs a sign in the value itself or right beside
// it, so that a key's secret sibling, which has the same shape, is still found.


const CONTEXT_LENGTH = 600;
/** These are the hashes of the fixed keys that Microsoft documents for its emulators: Azurite's and Cosmos DB's. */
const EMULATOR_KEYS = ["8e260b5b670eaff3c03bfb71", "46618fd7bf454929420518e3"];
/** Vendors give these prefixes to keys that are shipped to browsers. */
const PUBLISHABLE = /^(?:sb_publishable_|phc_|public-(?:token|live|test)-|pub[0-9a-f]{32}$)/;
/** A Google key is public in a Firebase web config, and secret for Gemini or a server. */
const FIREBASE_NAME = /firebase\w*["']?\s*[:=]\s*["'`]?$/i;
const FIREBASE_CONFIG = /authDomain|messagingSenderId|\.firebaseapp\.com|firebaseConfig|initializeApp\(/;
/** A sealed secret starts with the length of its RSA block, which is "Ag" in base64, and is longer than any token. */
const SEALED = /^Ag[A-D][A-Za-z0-9+/]{300,}={0,2}$/;
const claims = schemas/* object */.Ikc({ role: schemas/* unknown */.L5J().optional(), exp: schemas/* number */.aig().optional() });
function claimsOf(token) {
    try {
        return claims.parse(JSON.parse(Buffer.from(token.split(".")[1] ?? "", "base64url").toString()));
    }
    catch {
        return {};
    }
}
/** Returns when a signed link ends, in milliseconds, by its token or by the parameters that S3 and its kin use. */
function expiryOf(link, value) {
    const [, date = ""] = /[?&;]X-(?:Amz|Goog)-Date=(\d{8}T\d{6}Z)/i.exec(link) ?? [];
    const [, lifetime] = /[?&;]X-(?:Amz|Goog)-Expires=(\d+)/i.exec(link) ?? [];
    // Such a link shows the id of the key that signed it, and never that key's secret half.
    if (/^A[KS]IA/.test(value))
        return lifetime
            ? Date.parse(date.replace(/(....)(..)(..T..)(..)/, "$1-$2-$3:$4:")) + Number(lifetime) * 1000
            : Number(/[?&;]Expires=(\d{10})\b/.exec(link)?.[1]) * 1000;
    return Number(claimsOf(value).exp) * 1000;
}
/** Says why the credential between `start` and `end` opens nothing, or returns undefined if it may. */
function harmlessness(text, start, end) {
    const value = text.slice(start, end);
    const before = text.slice(Math.max(0, start - CONTEXT_LENGTH), start);
    const after = text.slice(end, end + CONTEXT_LENGTH);
    if (PUBLISHABLE.test(value) || EMULATOR_KEYS.includes((0,hash/* hashOf */.q)(value.replace(/=+$/, ""))))
        return "public";
    if (value.startsWith("eyJ") && claimsOf(value).role === "anon")
        return "public";
    if (value.startsWith("AIza")) {
        const isInConfig = /\bapiKey["']?\s*:\s*["'`]?$/.test(before);
        const config = `${before.split(/\}|\n\n/).at(-1)} ${after.split(/\}|\n\n/)[0]}`;
        return FIREBASE_NAME.test(before) || (isInConfig && FIREBASE_CONFIG.test(config)) ? "public" : undefined;
    }
    if (SEALED.test(value))
        return "encrypted";
    const opening = before.split(/[\s"'<>()]/).at(-1) ?? "";
    const isInLink = /https?:\/\/.*[?&;][\w-]+=$/.test(opening);
    return isInLink && expiryOf(opening + value + after.split(/[\s"'<>()]/)[0], value) < Date.now()
        ? "expired"
        : undefined;
}
/** A part of a name is a word, a number, or a short mix of them, such as "v2", "k8s" or "oauth2". */
const NAME_PART = /^(?:[a-z]+|[A-Z]+|[A-Z][a-z]+|\d{1,12}|[a-z]{1,12}\d{1,4}[a-z]{0,4}|[A-Z]{1,12}\d{1,4}[A-Z]{0,4}|\d{1,3}[a-z]{1,3})$/;
/** Whether a value is the name or the path of a secret, such as `pg-ha-db-v2-eu-1-creds`, and not the secret itself. */
function isName(value) {
    const parts = value.split(/[-_/]/).filter(Boolean);
    // A licence key or a generated password also comes in groups, but they are all of one length.
    const isGrouped = new Set(parts.map(({ length }) => length)).size === 1 && /\d/.test(value);
    const words = parts.filter((part) => /^[a-z]{2,}$/i.test(part) && /[g-z]/i.test(part));
    return parts.length > 2 && words.join("").length > 3 && !isGrouped && parts.every((part) => NAME_PART.test(part));
}

// EXTERNAL MODULE: ./lib/text/lines.js
var lines = __webpack_require__(57032);
;// CONCATENATED MODULE: ./lib/text/secrets.js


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
/**
 * These values are not secret: publishable keys, a JWT's header, the samples of the UUID and OAuth specifications, and
 * fillers such as "a1b2c3".
 */
const PUBLIC_VALUE = /^(?:pk_|sk_test_|eyJ(?:hbGci|0eXAi)|550e8400-|123e4567-|2YotnFZFEjr1|tGzv3JOkF0XG)|a1b2c3|abc123/i;
const EXAMPLE_HOST = /(?:^|\.)(?:example(?:\.\w+)?|test|invalid)$/i;
const LOCAL_HOST = /^(?:[^.]+|127\.[\d.]+|0\.0\.0\.0|host\.docker\.internal)$/i;
/**
 * A value is an example if it holds a word such as "example", has few distinct characters, or is mostly runs such as
 * "aaaa", "1234" and "abcd".
 */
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
            const isWords = /^(?:[a-z]+[_-]){2}[a-z_-]*$/.test(value);
            if (!isWords && !isExample(value))
                yield { kind, start: index, end: index + whole.length };
        }
    }
}
/** Finds random-looking values that follow a name such as `password` or `api_key`, or the word "Bearer". */
function* assignedValues(text) {
    for (const { 0: whole, 1: value = "", index } of text.matchAll(ASSIGNED)) {
        const end = index + whole.length;
        // A value that goes on with an ellipsis, a call or a property is a shortened sample or a piece of code.
        const isCutOrPublic = /^(?:\.\.|…|\(|\.\w)/.test(text.slice(end, end + 2)) || PUBLIC_VALUE.test(value);
        if (isCutOrPublic || isExample(value) || !looksRandom(value) || isName(value))
            continue;
        yield { kind: "credential", start: end - value.length, end };
    }
}
function* urlPasswords(text) {
    for (const { 1: user = "", 2: password = "", 3: host = "", index } of text.matchAll(URL_PASSWORD)) {
        if (password === user || EXAMPLE_PASSWORD.test(password) || isExample(password))
            continue;
        const isStrong = password.length >= 12 && looksRandom(password);
        // A weak password counts only if it has six or more characters and its host is neither an example nor local.
        if (!isStrong && (password.length < 6 || EXAMPLE_HOST.test(host) || LOCAL_HOST.test(host)))
            continue;
        const start = index + "://".length + user.length + 1;
        yield { kind: "password in a URL", start, end: start + password.length };
    }
}
/**
 * Measures how much of the text after a BEGIN line is key material, and returns 0 if it is too little to be a key. The
 * key may be quoted, indented, escaped, or cut off before its END line.
 */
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
    // The key's last line may be shorter than the runs above, so it is matched separately.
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
/** Finds the credentials in a text, in order and without overlap. Obvious examples are left out. */
function findCredentials(text) {
    const found = [...privateKeys(text), ...tokens(text), ...urlPasswords(text), ...assignedValues(text)];
    const spans = [];
    for (const span of found.sort((a, b) => a.start - b.start)) {
        const last = spans.at(-1);
        if (last && span.start < last.end)
            last.end = Math.max(last.end, span.end);
        else
            spans.push(span);
    }
    const lineAt = (0,lines/* lineCounter */.L)(text);
    return spans.map((span) => ({
        ...span,
        harmless: harmlessness(text, span.start, span.end),
        line: lineAt(span.start),
        endLine: lineAt(span.end - 1),
    }));
}
/** Finds the credentials that would let a reader in. */
function findSecrets(text) {
    return findCredentials(text).filter(({ harmless }) => !harmless);
}
/** Finds the signatures of links that have expired. */
function findExpiredLinks(text) {
    return findCredentials(text).filter(({ harmless }) => harmless === "expired");
}
/** Replaces each credential with a label. Every line keeps its number. */
function maskSecrets(text) {
    let masked = "";
    let from = 0;
    for (const { kind, harmless, start, end, line, endLine } of findCredentials(text)) {
        // A harmless value is masked too, in case that judgement is wrong. Its label keeps a reviewer from calling it a leak.
        masked += `${text.slice(from, start)}[masked ${harmless ? `${harmless} key` : kind}]${"\n".repeat(endLine - line)}`;
        from = end;
    }
    return masked + text.slice(from);
}


/***/ })

};

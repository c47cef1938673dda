export const id = 8388;
export const ids = [8388];
export const modules = {

/***/ 41349:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  E: () => (/* binding */ frontMatterOf),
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
    const lineAt = (0,lines/* lineCounter */.LX)(shown, firstLine);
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
    const lineAt = (0,lines/* lineCounter */.LX)(inline.content, place.line);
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
    const lineAt = (0,_text_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .lineCounter */ .LX)(html, firstLine);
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
    const lineAt = (0,_text_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .lineCounter */ .LX)(text);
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
    return (0,_text_lines_js__WEBPACK_IMPORTED_MODULE_5__/* .numberedLines */ .UF)(text.replace(/\n$/, "").split("\n")).join("\n");
}


/***/ })

};

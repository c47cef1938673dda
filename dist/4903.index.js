export const id = 4903;
export const ids = [4903];
export const modules = {

/***/ 23563:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ interviewQuestionSchema),
/* harmony export */   R: () => (/* binding */ openQuestion)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2503);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26961);
/* harmony import */ var _text_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77591);
/* harmony import */ var _decision_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69889);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87623);





/**
 * One question of the interview, with all that is needed to turn an answer into a decision. Records store it, so its
 * fields must stay readable across versions.
 */
const interviewQuestionSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    /** The id stays the same whenever the question is asked, however it is worded. */
    id: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    text: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    category: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    /**
     * The label is put before the answer, so that the decision reads on its own and later sessions can tell that the
     * question was answered.
     */
    label: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    example: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    /** The text that is recorded if the person answers yes. */
    proposal: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    /** The tentative decisions that "yes" locks. */
    confirms: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ number: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(), text: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() })).optional(),
    /** The generic answer for which this question asks for specifics. */
    sharpens: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
});
const MAX_LABEL = 300;
/** Makes the question for something undecided: an item of the brief, a gray area, or a reviewer's question. */
function openQuestion(item, id) {
    const label = (0,_text_clip_js__WEBPACK_IMPORTED_MODULE_4__/* .clip */ .$)((0,_decision_js__WEBPACK_IMPORTED_MODULE_1__/* .storable */ .hN)(item)
        .replace(/^\[ \] /, "")
        .replace(/[\s:–—(-]{0,5}\b(TBD|TBC|TODO)\b[).]{0,2}$/, ""), MAX_LABEL);
    const text = /[?？]/.test(label) ? label : `Still undecided: ${label.replace(/\.$/, "")}. What do you choose?`;
    return { id: id ?? `open/${(0,_text_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .q)((0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .comparable */ .Zm)(label)).slice(0, 8)}`, category: "Resolved", label, text };
}


/***/ }),

/***/ 87623:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MO: () => (/* binding */ contentWordsOf),
/* harmony export */   Oj: () => (/* binding */ assentOf),
/* harmony export */   WS: () => (/* binding */ isOnlyGeneric),
/* harmony export */   Z9: () => (/* binding */ wordsOf),
/* harmony export */   Zm: () => (/* binding */ comparable),
/* harmony export */   dE: () => (/* binding */ hedgeIn),
/* harmony export */   gz: () => (/* binding */ specificValuesIn),
/* harmony export */   yL: () => (/* binding */ isSkip),
/* harmony export */   zp: () => (/* binding */ genericWordIn)
/* harmony export */ });
// Reads what an answer means from its words alone, so that the interview works without a model. The word lists are
// English, with the commonest words of some other languages.
/** These scripts put no spaces between words. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}\p{sc=Tibetan}]/u;
const segmenter = new Intl.Segmenter(undefined, { granularity: "word" });
function wordsOf(text) {
    // Text is split at spaces first, since the segmenter slows down on long strings and counts "mobile-first" as two
    // words.
    return (text.match(/\S{1,500}/gu) ?? []).flatMap((chunk) => {
        if (!UNSPACED.test(chunk))
            return /[\p{L}\p{N}]/u.test(chunk) ? [chunk] : [];
        return [...segmenter.segment(chunk)].filter(({ isWordLike }) => isWordLike).map(({ segment }) => segment);
    });
}
/** Reduces text to lower case, with single spaces and no punctuation, so that two wordings can be compared. */
function comparable(text) {
    return text
        .normalize("NFKC")
        .toLowerCase()
        .replace(/['’]/g, "")
        .replace(/[^\p{L}\p{M}\p{N}]+/gu, " ")
        .trim();
}
const SKIP = /^(|skip( it| this( one| question)?)?|skipped|n ?a|not applicable|(i |ill )?pass|(it |that |this )?(really )?(doesnt|does not) (really )?matter( to me)?|(i )?(dont|do not) care|egal|peu importe|da igual|スキップ|どうでもいい|跳过|无所谓)$/;
function isSkip(answer) {
    return SKIP.test(comparable(answer));
}
const HEDGE = /\b(maybe|perhaps|probably|possibly|might|i (think|guess|suppose|believe)|not (really |quite )?(sure|certain)|unsure|(?<!\b(this|that|what|which|any|the|a|one|some|every) )(kind|sort) of|kinda|somewhat|something like|or something|more or less|it depends|(dont|do not) know|tbd|vielleicht|wahrscheinlich|peut être|tal vez|talvez)\b|quizá|たぶん|多分|かもしれ|と思う|と思います|おそらく|也许|大概|或许|可能(?![なにで性])|不确定/;
/** Returns the first words of doubt in an answer, such as "maybe" or "I think". */
function hedgeIn(answer) {
    return HEDGE.exec(comparable(answer))?.[0];
}
const VALUE = /#[\da-f]{3,8}\b|https?:\/\/\S{1,100}|\p{Nd}[\p{Nd}.,:]{0,20}[a-z%]{0,4}|`[^`]{1,100}`|["“「][^"”」]{1,100}["”」]/giu;
const NOT_A_NAME = /^(I|I['’]\w+|OK|TBD|UI|UX)$/;
/** Finds names by a capital letter in the middle of a sentence or of a word, as in Inter, iOS and WCAG. */
function namesIn(answer) {
    // In an answer that is written all in capitals, a capital says nothing.
    if (answer.length > 8 && answer === answer.toUpperCase())
        return [];
    return answer
        .split(/[.!?:]\s+/)
        .flatMap((sentence) => (sentence.match(/[\p{L}'’]+/gu) ?? []).filter((word, index) => (index === 0 ? /.\p{Lu}/u : /\p{Lu}/u).test(word) && !NOT_A_NAME.test(word) && !GENERIC.has(comparable(word))));
}
/** Finds the numbers, colours, addresses, quoted words and names in an answer. */
function specificValuesIn(answer) {
    return [...(answer.match(VALUE) ?? []), ...namesIn(answer.replace(VALUE, "x"))];
}
const GENERIC = new Set(`modern clean simple minimal minimalist minimalistic sleek nice good great better beautiful pretty elegant professional
  intuitive friendly easy fresh cool premium polished slick seamless fast standard normal usual everyone everybody anyone
  everything moderne moderno moderna limpio sauber schlicht épuré モダン シンプル おしゃれ 现代 简洁 简约`.split(/\s+/));
const FILLER = new Set(`a an the and or but it its is be should must to of for very really just quite more make keep i we want something look
  looks looking feel feeling design style ui ux user users use please overall also`.split(/\s+/));
function contentWordsOf(text) {
    return wordsOf(comparable(text)).filter((word) => !FILLER.has(word));
}
/** Returns the word, such as "modern", that makes an answer fit any product, provided that little else is said. */
function genericWordIn(answer) {
    const words = contentWordsOf(answer);
    const said = words.filter((word) => !GENERIC.has(word));
    return said.length > 2 || specificValuesIn(answer).length > 0 ? undefined : words.find((word) => GENERIC.has(word));
}
function isOnlyGeneric(answer) {
    return contentWordsOf(answer).every((word) => GENERIC.has(word));
}
const YES = /^(y|yes|yeah|yep|yup|ok|okay|sure|right|correct|confirm|confirmed|keep|lock|approved?|agreed?|lgtm|(looks|sounds|all) (good|right)|thats (right|correct|fine)|fine|good|ja|oui|sí|si|sim|はい|是|对)( (yes|please|thanks|it|that|this|them|all|in|as|is|keep|lock|confirm|confirmed|correct|right|good|fine|looks|thats|exactly))*$/;
const NO = /^(n|no|nope|reject|rejected|wrong|drop|remove|nein|non|não|いいえ|不)( (no|thanks|it|that|this|them|all|drop|remove|reject))*$/;
/** Classifies an answer to "is this right?". `instead` means that the answer says what should hold in its place. */
function assentOf(answer) {
    const words = comparable(answer);
    if (YES.test(words))
        return "yes";
    if (NO.test(words))
        return "no";
    if (isSkip(answer) || (hedgeIn(answer) && specificValuesIn(answer).length === 0))
        return "unsure";
    const agreesAndExplains = /^(yes|confirm|confirmed)\b/.test(words) && !/\b(but|except|instead|only|though|however|change)\b/.test(words);
    return agreesAndExplains ? "yes" : "instead";
}


/***/ }),

/***/ 69389:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  WR: () => (/* binding */ isHousekeeping),
  Pr: () => (/* binding */ meaningOf),
  Mo: () => (/* binding */ showsProgress),
  E4: () => (/* binding */ versionOf)
});

// EXTERNAL MODULE: ./lib/text/hash.js
var hash = __webpack_require__(77591);
// EXTERNAL MODULE: ./lib/design/document.js + 3 modules
var design_document = __webpack_require__(41349);
// EXTERNAL MODULE: ./lib/design/feature/files.js
var files = __webpack_require__(70996);
// EXTERNAL MODULE: ./lib/design/layouts/adr.js
var adr = __webpack_require__(11611);
// EXTERNAL MODULE: ./lib/text/markdown.js
var markdown = __webpack_require__(26362);
;// CONCATENATED MODULE: ./lib/design/meaning/inline.js
const MARKS = {
    strong_open: "\0B",
    strong_close: "\0b",
    em_open: "\0I",
    em_close: "\0i",
    s_open: "\0S",
    s_close: "\0s",
    link_close: "\0l",
    softbreak: "\n",
    // Two blanks at the end of a line make a hard break, and most editors trim them.
    hardbreak: "\n",
};
/** The source of a pattern that matches any run of marks for emphasis. */
const EMPHASIS = "(?:\\0[BbIi])*";
/** Chinese and Japanese have no spaces between words, so formatters break their lines anywhere. */
const UNSPACED = "[\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\u3001-\\u303f\\u30fb\\u30fc\\uff01-\\uff60]";
const SPACE_IN_UNSPACED = new RegExp(` (?=${UNSPACED})|(?<=${UNSPACED}) `, "gu");
/** Keeps the blanks of a text from being evened out. */
function verbatim(text) {
    return text.replaceAll(" ", "\0_").replaceAll("\t", "\0>").replaceAll("\n", "\0/");
}
function targetOf(token, attribute) {
    return `${token.attrGet(attribute)}\0"${token.attrGet("title") ?? ""}\0:`;
}
function pieceOf(token) {
    // GitHub links a bare address too, so angle brackets around one change nothing.
    if (token.markup === "autolink")
        return "";
    switch (token.type) {
        case "code_inline":
            return `\0C${verbatim(token.content)}\0c`;
        case "html_inline":
            return `\0H${token.content}\0h`;
        case "link_open":
            return `\0L${targetOf(token, "href")}`;
        case "image":
            return `\0P${targetOf(token, "src")}${markedText(token.children ?? [])}\0p`;
        case "text_special":
            // GitHub strikes out the text between single tildes, which this parser leaves alone. Escaping one matters there.
            return token.content === "~" ? "\0~" : token.content;
        default:
            return MARKS[token.type] ?? token.content;
    }
}
/** Returns the text with its marks. It still has its line breaks, which tell the fields of metadata apart. */
function markedText(tokens) {
    return (tokens
        .map(pieceOf)
        .join("")
        .replace(/[ \t\n]+/g, (blanks) => (blanks.includes("\n") ? "\n" : " "))
        // `***both***` and `**_both_**` nest in opposite orders.
        .replace(/(?:\0[BbIi]){2,}/g, (run) => run.split("\0").sort().join("\0")));
}
/** Takes the wrapping out of a marked text. */
function unwrapped(text) {
    return text.replaceAll("\n", " ").replace(SPACE_IN_UNSPACED, "");
}
/** Returns the words of a marked text, without the marks for emphasis and code. Other marks stay. */
function plainText(text) {
    return text
        .replace(/\0[BbIiCc]/g, "")
        .replace(/\0_|\n/g, " ")
        .trim();
}

;// CONCATENATED MODULE: ./lib/design/meaning/blocks.js
// Parses Markdown into a tree that holds all that the text says and nothing of how it was typed. It also keeps what a
// rendered page leaves out, such as comments and surplus cells, because reviewers and coding agents read the source.


/** Blanks at the end of a line count only after a backslash, where they stop it from continuing the line. */
function withoutTrailingBlanks(text) {
    return text
        .split("\n")
        .map((line) => (line.trimEnd().endsWith("\\") ? line : line.trimEnd()))
        .join("\n")
        .trimEnd();
}
/** The parser's two stages are called directly, because `parse` drops definitions and forgets what was escaped. */
function tokensOf(source) {
    const [tokens, env] = [[], {}];
    markdown/* markdown */.w.block.parse(source, markdown/* markdown */.w, env, tokens);
    for (const token of tokens.filter(({ type }) => type === "inline")) {
        token.children = [];
        markdown/* markdown */.w.inline.parse(token.content, markdown/* markdown */.w, env, token.children);
    }
    return tokens;
}
function labelsUsed(tokens) {
    return tokens.flatMap(({ meta, children }) => [meta?.label ?? [], labelsUsed(children ?? [])].flat());
}
/** Returns the cells of a row that its table has no column for, as they were typed. */
function surplusOf(row, columns) {
    const cells = row.replace(/^[\s>]*\|?/, "").split(/(?<!\\)\|/);
    return cells
        .slice(columns)
        .map((cell) => cell.trim())
        .filter(Boolean)
        .join("|");
}
/** Each use of a definition repeats its target, so a short text can have links of any length in all. */
const MAX_LINK_CHARACTERS = 10_000_000;
function linkCharacters(tokens) {
    const own = ({ attrs }) => (attrs ?? []).reduce((sum, [, value]) => sum + String(value).length, 0);
    return tokens.reduce((sum, token) => sum + own(token) + linkCharacters(token.children ?? []), 0);
}
/** Returns the blocks of a text, or undefined if it is too large or so deeply nested that the parser skips a part. */
function blocksOf(source) {
    const tokens = tokensOf(source);
    if (tokens.some(({ level }) => level >= (markdown/* markdown */.w.options.maxNesting ?? 0) - 1))
        return undefined;
    if (linkCharacters(tokens) > MAX_LINK_CHARACTERS)
        return undefined;
    const lines = source.split("\n");
    const used = new Set(labelsUsed(tokens.filter(({ type }) => type === "inline")));
    const root = { kind: "", children: [] };
    const open = [];
    const unusedDefinitions = [];
    const leaf = (kind, exact) => ({ kind, exact, children: [] });
    for (const token of tokens) {
        const parent = open.at(-1)?.block ?? root;
        if (token.nesting === 1) {
            const previous = parent.children.at(-1);
            // A change of bullet starts a new list, so a formatter that evens out the bullets joins the two.
            const continued = token.tag === "ul" && previous?.kind === "ul" ? previous : undefined;
            const block = continued ?? { kind: token.tag, exact: token.attrGet("start")?.toString(), children: [] };
            if (!continued)
                parent.children.push(block);
            open.push({ block, token });
        }
        else if (token.nesting === -1) {
            const line = open.pop()?.token.map?.[0] ?? 0;
            const isBodyRow = token.tag === "tr" && open.at(-1)?.block.kind === "tbody";
            const surplus = isBodyRow && surplusOf(lines[line] ?? "", parent.children.length);
            if (surplus)
                parent.children.push(leaf("surplus", surplus));
        }
        else if (token.type === "inline") {
            parent.text = markedText(token.children ?? []);
        }
        else if (token.type === "reference_definition") {
            // The first definition of a label that is in use already shows in the links that use it.
            const typed = lines.slice(...(token.map ?? [0, 0])).join(" ");
            if (!used.delete(token.meta?.label))
                unusedDefinitions.push(leaf("definition", typed.trim().split(/\s+/).join(" ")));
        }
        else if (token.type === "html_block") {
            parent.children.push(leaf("html", withoutTrailingBlanks(token.content).trimStart()));
        }
        else if (token.type === "hr") {
            parent.children.push(leaf("hr", ""));
        }
        else {
            parent.children.push(leaf("code", `${token.info.trim()}\n${withoutTrailingBlanks(token.content)}`));
        }
    }
    return [...root.children, ...unusedDefinitions];
}

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
;// CONCATENATED MODULE: ./lib/design/meaning/data.js
// Gives front matter, and a feature's contracts in YAML or JSON, a form that does not depend on quotes or indentation.


/** Parsing YAML is slow, so a longer text is compared as it is written. */
const MAX_LENGTH = 200_000;
function commentsOf(node) {
    return [node.commentBefore, node.comment].flatMap((comment) => comment?.trim().split(/\s+/) ?? []);
}
function formOf(node) {
    if ((0,dist/* isPair */.tO)(node))
        return [formOf(node.key), formOf(node.value)];
    if (!(0,dist/* isNode */.Ll)(node))
        return null;
    const notes = [node.tag, "anchor" in node ? node.anchor : undefined, ...commentsOf(node)];
    if ((0,dist/* isAlias */.Vj)(node))
        return { alias: node.source, notes };
    if ((0,dist/* isMap */.jh)(node))
        return { map: node.items.map(formOf), notes };
    if ((0,dist/* isSeq */.oP)(node))
        return { list: node.items.map(formOf), notes };
    // A number is compared as it is typed, since version 1.10 is not version 1.1.
    return typeof node.value === "string" ? { text: node.value, notes } : { typed: node.source, notes };
}
/** Returns the form of a YAML or JSON text, without the top-level fields that `drops` picks. */
function yamlForm(text, drops) {
    const document = text.length <= MAX_LENGTH ? (0,dist/* parseDocument */.Tp)(text, { uniqueKeys: false }) : undefined;
    if (!document || document.errors.length > 0)
        return withoutTrailingBlanks(text);
    const { contents } = document;
    const pairs = (0,dist/* isMap */.jh)(contents) ? contents.items : undefined;
    const kept = pairs?.flatMap((pair) => {
        const { key, value } = pair;
        const isDropped = (0,dist/* isScalar */.jn)(key) && (0,dist/* isScalar */.jn)(value) && drops(`${key.source}: ${value.source}`);
        return isDropped ? [...commentsOf(key), ...commentsOf(value)] : [formOf(pair)];
    });
    return [...commentsOf(document), ...(contents && kept ? [...commentsOf(contents), ...kept] : [formOf(contents)])];
}
/** Returns the lines of TOML front matter, without the fields above its first table that `drops` picks. */
function tomlForm(text, drops) {
    const lines = withoutTrailingBlanks(text).split("\n");
    const firstTable = lines.findIndex((line) => line.startsWith("[") || /"""|'''/.test(line));
    const isDropped = (line) => drops(line.replace(/^([\w-]+) *= *(["']?)(.*)\2$/, "$1: $3"));
    return lines.filter((line, at) => (firstTable !== -1 && at >= firstTable) || !isDropped(line));
}

;// CONCATENATED MODULE: ./lib/design/meaning/fields.js
// Decides which fields of a document's metadata are only bookkeeping: the date of the document itself, and a status that
// is one known word. The lists are closed on purpose. "Due date" may be a deadline, and "Approved if legal agrees" is a
// condition, so whatever is not listed here counts as part of the design.
const ACCEPTED = [
    "accepted|approved|adopted|agreed|decided|active|final|implementable|implemented|done|completed?|shipped|released",
    "aprobado|aceptado|aprovado|approuvé|accepté|genehmigt|angenommen|已批准|承認済み|승인",
].join("|");
const NOT_ACCEPTED = [
    "draft|wip|proposed|provisional|pending|planned|ready|(?:in |under |ready for |pending )?review|reviewed|in progress",
    "on hold|deferred|postponed|rejected|declined|withdrawn|abandoned|cancell?ed|deprecated|super[sc]eded|obsolete|archived",
    "borrador|propuesto|rascunho|brouillon|entwurf|草稿|草案|下書き|초안",
].join("|");
const MONTH = "(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\\.?";
const DAY = "\\d{1,2}(?:st|nd|rd|th)?";
const DATE = `(?:${[
    "\\d{4}[-/.]\\d\\d?[-/.]\\d\\d?(?:[T ]\\d\\d:\\d\\d(?::\\d\\d(?:\\.\\d+)?)? ?(?:Z|UTC|[+-]\\d\\d:?\\d\\d)?)?",
    "\\d\\d?[-/.]\\d\\d?[-/.]\\d{4}",
    `(?:${DAY} ${MONTH}|${MONTH}(?: ${DAY})?),? \\d{4}`,
    "\\d{4} ?[年년] ?\\d\\d? ?[月월] ?\\d\\d? ?[日일]",
].join("|")})`;
const STATUS_LABEL = "(?:status|state|estado|statut|状态|状態|ステータス|상태)";
const DATE_LABEL = `(?:${[
    "(?:date )?(?:last )?(?:created|updated|modified|edited|revised|reviewed)(?: on| at| date)?",
    "(?:creation |revision )?date|last update|lastmod",
    "fecha|datum|日期|更新日期|日付|作成日?|更新日|最終更新日?|날짜|작성일",
].join("|")})`.replaceAll(" ", "[ _-]?");
/** A decision record names the record that replaces it, with a link or a number. */
const SUCCESSOR = 'super[sc]eded by (?:\\0L[^\\0]*\\0"\\0:[^\\0]{1,100}\\0l|(?:adr[- ]?)?\\d[\\w.-]*)';
function statusPattern(isRecord) {
    const word = `(?:${isRecord ? `${SUCCESSOR}|` : ""}${ACCEPTED}|${NOT_ACCEPTED})`;
    return `(?:\\p{Extended_Pictographic}\\ufe0f? ?)?${word}(?:,? (?:on )?${DATE}| \\(${DATE}\\))?`;
}
function fieldsPattern(isRecord) {
    const field = `(?:${STATUS_LABEL} ?[:：] ?${statusPattern(isRecord)}|${DATE_LABEL} ?[:：] ?${DATE})\\.?`;
    // A formatter joins the lines of a paragraph, so several fields may follow one another.
    return new RegExp(`^${field}(?: ${field}){0,5}$`, "iu");
}
const FIELDS = { record: fieldsPattern(true), other: fieldsPattern(false) };
const STATUS_WORD = new RegExp(`${STATUS_LABEL} ?[:：]\\P{L}*(\\p{L}+)`, "iu");
const SAYS_ACCEPTED = new RegExp(`${STATUS_LABEL} ?[:：]\\P{L}*(?:${ACCEPTED})`, "iu");
const METADATA_LABEL = new RegExp(`^(?:${STATUS_LABEL}|${DATE_LABEL}|(?:author|owner|reviewer|approver|decider)s?|version)$`, "iu");
/** Tells whether a text such as `Status: Draft` is only bookkeeping. `isRecord` is true in a decision record. */
function isBookkeeping(field, isRecord) {
    return FIELDS[isRecord ? "record" : "other"].test(field);
}
/** Returns the first word of the status that a field gives, in lower case. */
function statusIn(field) {
    return STATUS_WORD.exec(field)?.[1]?.toLowerCase();
}
function saysAccepted(field) {
    return SAYS_ACCEPTED.test(field);
}
function isMetadataLabel(label) {
    return METADATA_LABEL.test(label);
}

;// CONCATENATED MODULE: ./lib/design/meaning/metadata.js


const LABEL = `${EMPHASIS}\\p{L}[\\p{L} ()/_-]{0,30}${EMPHASIS} ?[:：]`;
const STARTS_WITH_LABEL = new RegExp(`^${LABEL}`, "u");
/** A field starts on a new line, after a separator, or with a bold label. */
const BETWEEN_FIELDS = new RegExp(`(?:[ \\n][·•|/][ \\n]|\\n| (?=\\0B))(?=${LABEL})`, "u");
const METADATA_HEADING = /^(?:\d\.? )?(?:(?:document )?status|metadata)$/i;
function paragraphWithout(block, drops) {
    if (!block.text || !STARTS_WITH_LABEL.test(block.text))
        return [block];
    const kept = block.text.split(BETWEEN_FIELDS).filter((field) => !drops(plainText(field)));
    return kept.length > 0 ? [{ ...block, text: kept.join(" ") }] : [];
}
/** A table of metadata has a label and a value in each row, or a row of labels above one row of values. */
function tableWithout(table, drops) {
    const rows = table.children.flatMap(({ children }) => children);
    const words = (cell) => plainText(cell?.text ?? "").replace(/[:：]$/, "");
    const isDropped = (label, value) => drops(`${words(label)}: ${words(value)}`);
    const [labels, values] = rows;
    if (labels && values && rows.length === 2 && labels.children.every((cell) => isMetadataLabel(words(cell)))) {
        const kept = values.children.map((cell, at) => isDropped(labels.children[at], cell) ? { ...cell, text: "" } : cell);
        return { ...table, children: [labels, { ...values, children: kept }] };
    }
    return { ...table, children: rows.filter(({ children }) => children.length !== 2 || !isDropped(...children)) };
}
function blockWithout(block, drops) {
    if (block.kind === "p")
        return paragraphWithout(block, drops);
    if (block.kind === "table")
        return [tableWithout(block, drops)];
    // A list inside an item is about that item, and not about the document.
    const isFlatItem = block.kind === "li" && block.children.length === 1;
    if (block.kind !== "ul" && block.kind !== "blockquote" && !isFlatItem)
        return [block];
    const children = block.children.flatMap((child) => blockWithout(child, drops));
    return children.length > 0 ? [{ ...block, children }] : [];
}
/** A paragraph is prose unless it is made of fields or badges. "Launch:" alone introduces what follows it. */
function isProse({ kind, text = "" }) {
    if (kind !== "p" || /^(?:\0L[^\0]*\0"\0:)?\0[PH]/.test(text))
        return false;
    return !STARTS_WITH_LABEL.test(text) || /[:：]$/.test(plainText(text));
}
function isHeading({ kind }) {
    return /^h\d$/.test(kind);
}
/** Returns the blocks without the fields of their metadata that `drops` picks. */
function withoutFields(blocks, drops) {
    const [first, ...others] = blocks.filter(isHeading);
    const title = first && (first.kind === "h1" || others.every(({ kind }) => kind > first.kind)) ? first : undefined;
    let place = "top";
    return blocks.flatMap((block) => {
        const words = plainText(block.text ?? "");
        if (isHeading(block)) {
            if (block.kind <= "h2" && METADATA_HEADING.test(words))
                place = "status";
            else
                place = block === title ? "top" : "body";
            return [block];
        }
        if (place === "status" && block.kind === "p" && drops(`status: ${words}`))
            return [];
        if (isProse(block))
            place = "body";
        return place === "body" ? [block] : blockWithout(block, drops);
    });
}

;// CONCATENATED MODULE: ./lib/design/meaning.js
// Decides whether two texts of a design mean the same. A change that keeps the meaning is housekeeping: it needs no new
// review and no new approval. Housekeeping is a change of formatting, a new date or known status word in the metadata,
// or a ticked task of a feature. Whatever else differs is taken to change the meaning, since a needless review costs
// little and a missed one lets an unread design through.









const keepsAll = () => false;
function treeOf({ kind, text, exact, children }) {
    // A ticked box may be written with either case of the letter.
    return [kind, text && unwrapped(text).replace(/^\[X\] /, "[x] "), exact, children.map(treeOf)];
}
/** Parses a Markdown file, and returns a function that gives its form without the fields that a filter picks. */
function markdownForm(text) {
    const lines = text.split("\n");
    const front = (0,design_document/* frontMatterOf */.E)(lines);
    const blocks = blocksOf(lines.slice(front?.endLine ?? 0).join("\n"));
    if (!blocks)
        return () => text;
    const frontForm = text.startsWith("+++") ? tomlForm : yamlForm;
    return (drops) => [front ? frontForm(front.text, drops) : [], withoutFields(blocks, drops).map(treeOf)];
}
/** In any format but Markdown, YAML and JSON, indentation and line breaks may matter, so they are kept. */
function fileForm({ path, name, text }) {
    if ((0,files/* isProse */.y6)({ name: name || path }))
        return markdownForm(name ? (0,files/* withoutTicks */.Zf)(text) : text);
    const form = /\.(?:ya?ml|json)$/i.test(path) ? yamlForm(text, keepsAll) : withoutTrailingBlanks(text);
    return () => form;
}
/** A record is known by its path or its title, whether or not the config has the `adr` layout. */
function isDecisionRecord({ path, text }) {
    if ((0,files/* featureLayoutOf */.y5)(text))
        return false;
    return adr/* adr */.k.subject.test(path) || /(?:^|\/)adrs?[-_/\d]/i.test(path) || /^# +ADR\b/m.test(text);
}
function read(design) {
    const { path, text } = design;
    const isRecord = isDecisionRecord(design);
    const forms = (0,files/* filesOf */.R8)(path, text).map((file) => ({ name: file.name, form: fileForm(file) }));
    const hashWithout = (drops) => (0,hash/* hashOf */.q)((0,files/* featureLayoutOf */.y5)(text)?.id, forms.map(({ name, form }) => [name, form(drops)]));
    const bookkeeping = [];
    const meaning = hashWithout((field) => {
        const isDropped = isBookkeeping(field, isRecord);
        if (isDropped)
            bookkeeping.push(field);
        return isDropped;
    });
    const statuses = bookkeeping.flatMap((field) => statusIn(field) ?? []);
    const isAccepted = bookkeeping.some(saysAccepted);
    return {
        meaning,
        wording: (0,hash/* hashOf */.q)(isRecord, hashWithout(keepsAll)),
        record: isRecord ? { binds: adr/* adr */.k.binds(path, text), isAccepted, status: statuses[0] } : undefined,
        progress: (0,hash/* hashOf */.q)(statuses, text.match(/\[[xX~-]\]/g)?.length),
    };
}
// A run reads its facts again after every step, so the latest readings are kept. Each is a few short values.
const MAX_READINGS = 1000;
const readings = new Map();
function readingOf(design) {
    const key = (0,hash/* hashOf */.q)(design.path, design.text);
    const reading = readings.get(key) ?? read(design);
    if (readings.size >= MAX_READINGS)
        readings.clear();
    readings.set(key, reading);
    return reading;
}
/** Hashes what a design says. Formatting, bookkeeping and the design's place leave the hash as it is. */
function meaningOf(design) {
    return readingOf(design).meaning;
}
/**
 * Names the version of a design, to which verdicts and approvals are bound. A decision record's status is a part of it,
 * and `isHousekeeping` says which changes of status may keep a verdict.
 */
function versionOf(design) {
    const { meaning, record } = readingOf(design);
    return (0,hash/* hashOf */.q)(meaning, record);
}
/**
 * Tells whether a review of `before` also speaks for `after`. The order matters for a decision record: one that comes
 * into force binds later designs and so needs a review, while one that is deprecated or superseded does not.
 */
function isHousekeeping(before, after) {
    const [was, is] = [readingOf(before), readingOf(after)];
    if (was.wording === is.wording)
        return true;
    const comesIntoForce = (is.record?.binds && !was.record?.binds) || (is.record?.isAccepted && !was.record?.isAccepted);
    return !comesIntoForce && (was.meaning === is.meaning || before.text === after.text);
}
/** Tells whether housekeeping reports on the work itself, with a ticked task or a new status. */
function showsProgress(before, after) {
    return readingOf(before).progress !== readingOf(after).progress;
}


/***/ })

};

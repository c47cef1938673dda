export const id = 96;
export const ids = [96];
export const modules = {

/***/ 20096:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runBrainstorm: () => (/* binding */ runBrainstorm)
});

// EXTERNAL MODULE: ./lib/authoring/brainstorm/packet.js + 1 modules
var brainstorm_packet = __webpack_require__(78063);
// EXTERNAL MODULE: ./lib/authoring/brainstorm/run.js + 6 modules
var run = __webpack_require__(37031);
// EXTERNAL MODULE: ./lib/authoring/brainstorm/transcript.js
var brainstorm_transcript = __webpack_require__(32393);
// EXTERNAL MODULE: ./lib/config/brainstorm-options.js
var brainstorm_options = __webpack_require__(66054);
// EXTERNAL MODULE: ./lib/design/feature/files.js
var files = __webpack_require__(70996);
// EXTERNAL MODULE: ./lib/problem.js
var problem = __webpack_require__(77748);
// EXTERNAL MODULE: ./lib/text/clip.js
var clip = __webpack_require__(26961);
// EXTERNAL MODULE: ./lib/text/counted.js
var counted = __webpack_require__(83497);
// EXTERNAL MODULE: ./lib/text/escape.js
var text_escape = __webpack_require__(18944);
// EXTERNAL MODULE: ./lib/report/layout.js
var layout = __webpack_require__(65526);
// EXTERNAL MODULE: ./lib/text/markdown.js
var markdown = __webpack_require__(26362);
;// CONCATENATED MODULE: ./lib/report/brainstorm/passage.js
// Rebuilds Markdown that a model wrote from its parsed tokens, so that it keeps its structure and can be posted safely.


/**
 * A longer result is replaced by one code block, because escaping can multiply a text's length and a code block does
 * not.
 */
const MAX_BYTES = 25_000;
/** The escaped text of a paragraph or heading. Emphasis is dropped, and a link keeps its address as text. */
function wordsOf(inline) {
    let address = "";
    const parts = (inline.children ?? []).map((token) => {
        if (token.type === "link_open")
            address = String(token.attrGet("href"));
        if (token.type === "link_close")
            return ` (${address})`;
        if (token.type === "code_inline")
            return `\`${token.content}\``;
        return token.type.endsWith("break") ? " " : token.content;
    });
    return (0,text_escape/* prose */.CS)(parts.join(""));
}
/**
 * Renders a block of headings, paragraphs and lists. Returns undefined if it holds anything else, such as a quote or a
 * table.
 */
function simpleBlock(tokens) {
    if (!tokens.every(({ type }) => /^(inline|heading|paragraph|bullet_list|ordered_list|list_item)/.test(type)))
        return undefined;
    let marker = tokens[0]?.type === "heading_open" ? "#### " : "";
    let indent = "";
    const lines = tokens.flatMap((token) => {
        if (token.type === "list_item_open") {
            indent = "    ".repeat((token.level - 1) / 2);
            marker = /[.)]/.test(token.markup) ? `${token.info}. ` : "- ";
        }
        if (token.type !== "inline")
            return [];
        const line = indent + marker + wordsOf(token);
        marker = " ".repeat(marker.length);
        return [line];
    });
    return lines.join("\n");
}
/**
 * Keeps the headings, lists and code blocks of a model's Markdown. No link, image, mention or HTML in it stays active.
 */
function passage(text) {
    const lines = text.split(/\r\n?|\n/);
    const blocks = [];
    for (const token of markdown/* markdown */.w.parse(text, {})) {
        if (token.level === 0 && token.nesting >= 0)
            blocks.push([]);
        blocks.at(-1)?.push(token);
    }
    const rendered = blocks.map((tokens) => {
        const [first] = tokens;
        if (first?.type === "fence")
            return (0,text_escape/* codeBlock */.DV)(first.content.trimEnd());
        if (first?.type === "hr")
            return "---";
        return simpleBlock(tokens) ?? (0,text_escape/* codeBlock */.DV)(lines.slice(...(first?.map ?? [0, 0])).join("\n"));
    });
    const whole = rendered.join("\n\n");
    return Buffer.byteLength(whole) > MAX_BYTES ? (0,text_escape/* codeBlock */.DV)(text) : whole;
}

// EXTERNAL MODULE: ./lib/report/brainstorm/wording.js
var wording = __webpack_require__(60458);
;// CONCATENATED MODULE: ./lib/report/brainstorm/comment.js






/** The room that is kept for the footer and for the blank lines between sections. */
const FOOTER_BYTES = 1000;
const list = (items) => (0,layout/* bullets */.e5)(items.map(text_escape/* prose */.CS));
function table(pass) {
    const [header = [], ...rows] = (0,wording/* scoreTable */.Lm)(pass).map((row) => row.map((text) => (0,text_escape/* cell */.Hn)((0,text_escape/* prose */.CS)(text))));
    const rule = header.map((_, column) => (column < 2 ? "---" : "--:"));
    return `${(0,wording/* scoreCaption */.X1)(pass)}\n\n${[header, rule, ...rows].map((row) => `| ${row.join(" | ")} |`).join("\n")}`;
}
/**
 * The reply to `/brainstorm`. A section that does not fit is left out whole, so that no `<details>` or code block is
 * cut open.
 */
function brainstormComment(result, usage, maxBytes) {
    const { best, originals, passes, warnings } = result;
    const title = best ? (0,text_escape/* prose */.CS)(best.winner.proposal.title) : "no winner";
    const sections = [
        `## Brainstorm: ${title}`,
        `> ${(0,text_escape/* prose */.CS)((0,clip/* clip */.$)(result.prompt, 500))}`,
        best ? passage(best.text) : list((0,wording/* evolution */.aV)(result)),
        warnings.length > 0 ? `---\n\n**Warnings**\n\n${list(warnings)}` : "---",
        best ? (0,layout/* folded */.TM)("How it evolved", list((0,wording/* evolution */.aV)(result))) : "",
        (0,layout/* folded */.TM)("Why it won", list((0,wording/* reasons */.Ot)(result))),
        (0,layout/* folded */.TM)("Who contributed what", list((0,wording/* contributions */.Gs)(result))),
        (0,layout/* folded */.TM)("Scores", passes.map(table).join("\n\n")),
        best ? (0,layout/* folded */.TM)("The originals", list(originals.map((one) => `${one.title} (${(0,wording/* nameOf */.Vb)(one)}): ${one.summary}`))) : "",
        ...(best
            ? []
            : originals.map((one) => (0,layout/* folded */.TM)(one.id, `**${(0,text_escape/* prose */.CS)(`${one.title}, by ${one.author}`)}**\n\n${passage(one.text)}`))),
    ].filter(Boolean);
    let room = maxBytes - FOOTER_BYTES;
    const fitting = sections.filter((section) => {
        if (Buffer.byteLength(section) > room)
            return false;
        room -= Buffer.byteLength(section);
        return true;
    });
    const cut = fitting.length < sections.length ? ["Some parts did not fit into one comment."] : [];
    const footer = `<sub>${(0,counted/* counted */.h)(usage.calls, "model call")}, ${usage.costUsd.toFixed(2)} USD from the budget. This has no bearing on the gate.</sub>`;
    return [...fitting, ...cut, footer].join("\n\n");
}

// EXTERNAL MODULE: ./lib/pull-request/record.js
var record = __webpack_require__(20210);
;// CONCATENATED MODULE: ./lib/pull-request/authoring/brainstorm.js








/** Runs `/brainstorm`. Its result is a comment, which has no effect on the gate's state. */
const runBrainstorm = async ({ context, facts, request, model }) => {
    if (!model) {
        throw new problem/* ProblemError */.Mm({
            problem: "The brainstorm needs a model.",
            cause: "This run has no model key.",
            fix: "Comment `/brainstorm` again.",
        });
    }
    const { config } = facts;
    const options = (0,brainstorm_options/* commentOptions */.Aj)(request.text);
    const head = context.files(facts.head);
    const { trusted } = facts;
    const implied = facts.documents.flatMap(({ path, text }) => (0,files/* filesOf */.R8)(path, text).map((file) => file.path));
    const packet = await (0,brainstorm_packet/* contextPacket */.W)({ options, files: head, head, trusted, config, implied });
    const reports = context.host.previews?.out;
    const transcript = reports === undefined ? undefined : (0,brainstorm_transcript/* openTranscript */.B)(reports);
    const result = await (0,run/* brainstorm */.G)({
        model,
        settings: config.model,
        options,
        packet: packet.blocks,
        keep: transcript?.keep,
    });
    // A stopped run must not post a result, so that the request stays open and runs again.
    context.host.signal?.throwIfAborted();
    if (result.best)
        transcript?.keep("result.md", `${result.best.text}\n`);
    const warnings = [...result.warnings, ...packet.notes, ...(transcript?.warnings() ?? [])];
    return { reply: brainstormComment({ ...result, warnings }, model.usage(), record/* MAX_ANNOUNCEMENT_BYTES */.Tb) };
};


/***/ })

};

export const id = 3343;
export const ids = [3343];
export const modules = {

/***/ 91833:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ citedFiles)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);

const NOT_FOR_READING = /(?:\.(?:png|jpe?g|gif|webp|svg|ico|pdf|zip|gz|woff2?|ttf|mp[34]|wasm|lock|sum|map|min\.js)|-lock\.(?:json|yaml))$/i;
/** Lists everything in a text that could be a path. The caller keeps only the names that match a real file. */
function namesIn(text) {
    const words = text.match(/[\p{L}\p{M}\p{N}_@$+./-]+/gu) ?? [];
    // Paths with spaces or brackets stand in code spans and link targets.
    const enclosed = [...text.matchAll(/`([^`\n]{3,200})`|\]\(<?([^)>#\n]{3,200})/g)].map((match) => match[1] ?? match[2] ?? "");
    // In scripts without spaces a path runs into the words around it, so runs of ASCII are tried on their own too.
    const ascii = text.match(/[\w@$+./-]+/g) ?? [];
    return [...enclosed, ...words, ...ascii]
        .filter((name) => name.length <= 300 && /[./]/.test(name))
        .map((name) => name.replaceAll("%20", " ").replace(/:\d+(?:-\d+)?$|\.+$/, ""));
}
/**
 * Finds the tracked files that the document at `path` names. A name may be a path from the root, a path from the
 * document's folder, or the end of a path that only one file has.
 */
function citedFiles(path, text, files) {
    const byName = new Map();
    for (const file of files) {
        const name = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(file.path);
        const sameName = byName.get(name);
        if (sameName)
            sameName.push(file);
        else
            byName.set(name, [file]);
    }
    const cited = [...new Set(namesIn(text))].flatMap((name) => {
        const sameName = byName.get(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(name)) ?? [];
        const paths = [name.replace(/^\.?\//, ""), node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path), name)];
        const exact = sameName.find((file) => paths.includes(file.path));
        const endings = exact ? [exact] : sameName.filter((file) => file.path.endsWith(`/${name}`));
        return endings.length === 1 ? endings : [];
    });
    return [...new Set(cited)].filter((file) => file.path !== path && !file.isLink && !NOT_FOR_READING.test(file.path));
}


/***/ }),

/***/ 43831:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ planOf),
/* harmony export */   m: () => (/* binding */ readPlan)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _cited_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91833);
/* harmony import */ var _read_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75550);
// Finds the implementation plan that goes with a design, so that reviewers do not ask for what it holds and can see where
// the two disagree. The plan is read with the design and is not reviewed for its own sake.



const PLAN = { files: 1, fileBytes: 60_000, tokens: 20_000 };
const DATE = /^\d{4}-\d\d-\d\d[-_]?/;
const DESIGN_ENDING = /[-_.](?:design|spec)$/;
const PLAN_ENDING = /[-_.](?:(?:impl|implementation)(?:[-_]plan)?|plan|tasks)$/;
function stemOf(path) {
    return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path, node_path__WEBPACK_IMPORTED_MODULE_0__.posix.extname(path)).toLowerCase();
}
function topicOf(path) {
    return stemOf(path).replace(DATE, "").replace(DESIGN_ENDING, "").replace(PLAN_ENDING, "");
}
function isPlan({ path, isLink }) {
    const stem = stemOf(path);
    const isNamedSo = PLAN_ENDING.test(`-${stem}`) || /(?:^|\/)plans\//i.test(path);
    return /\.md$/i.test(path) && !isLink && isNamedSo && !DESIGN_ENDING.test(stem);
}
/** A design also links to the plans of earlier work, so a link counts only on a line that calls it the plan. */
function linkedPlans(path, text, plans) {
    const withoutPaths = (line) => line.replace(/[^\s()[\]`]*\.md\b/g, "");
    const lines = text
        .split("\n")
        .filter((line) => /\bplan\b/i.test(withoutPaths(line)) && !/\b(?:earlier|previous|prior|supersede[sd]|old)\b/i.test(line));
    return (0,_cited_files_js__WEBPACK_IMPORTED_MODULE_1__/* .citedFiles */ .r)(path, lines.join("\n"), plans);
}
/** Of several plans, one that the change itself touches is taken first, and then the one nearest in date. */
async function planOf({ head, changed }, path, text) {
    const plans = [...(await head.files()).values()].filter((file) => file.path !== path && isPlan(file));
    const around = `${node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path))}/`.replace(/^\.\/$/, "");
    const named = plans.filter((file) => topicOf(file.path) === topicOf(path) && file.path.startsWith(around));
    const dayOf = (name) => Date.parse(DATE.exec(stemOf(name))?.[0].slice(0, 10) ?? "") || 0;
    const [best] = [...named, ...linkedPlans(path, text, plans)].sort((a, b) => Number(changed.includes(b.path)) - Number(changed.includes(a.path)) ||
        Math.abs(dayOf(a.path) - dayOf(path)) - Math.abs(dayOf(b.path) - dayOf(path)));
    return best;
}
async function readPlan(codebase, path, text) {
    const plan = await planOf(codebase, path, text);
    const { files, notes } = await (0,_read_files_js__WEBPACK_IMPORTED_MODULE_2__/* .readFiles */ .U)(codebase.head.repository, plan ? [plan] : [], PLAN, "plan");
    return { files, notes: [...files.map((file) => `Read with its plan, ${file.path}.`), ...notes] };
}


/***/ }),

/***/ 75550:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ listed),
/* harmony export */   U: () => (/* binding */ readFiles)
/* harmony export */ });
/* harmony import */ var p_limit__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70370);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26961);
/* harmony import */ var _text_counted_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(83497);
/* harmony import */ var _text_decode_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35685);
/* harmony import */ var _text_secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36702);
// Reads files for a prompt, within a size limit. Whatever is cut or left out is named in a note.





/** A file's size is known before it is read and its tokens are not. Code and most scripts come to about this ratio. */
const BYTES_PER_TOKEN = 3.5;
const MAX_READ_BYTES = 1_000_000;
const READS_AT_ONCE = 10;
function listed(paths, limit = 5) {
    const more = paths.length > limit ? ` and ${paths.length - limit} more` : "";
    return (0,_text_clip_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$)(paths.slice(0, limit).join(", "), limit * 80) + more;
}
/** Takes files in order while they fit. A file that is too large is skipped, and later ones may still fit. */
function filesThatFit(entries, limits) {
    const chosen = [];
    let room = limits.tokens * BYTES_PER_TOKEN;
    for (const entry of entries) {
        const size = Math.min(entry.size, limits.fileBytes);
        if (chosen.length === limits.files || size > room || entry.size > MAX_READ_BYTES)
            continue;
        chosen.push(entry);
        room -= size;
    }
    return chosen;
}
async function readFile(repository, path, maxBytes) {
    const bytes = await repository.read(path, MAX_READ_BYTES);
    let text;
    try {
        if (!bytes)
            return undefined;
        text = (0,_text_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .maskSecrets */ .QU)((0,_text_decode_js__WEBPACK_IMPORTED_MODULE_0__/* .decodeText */ .g7)(bytes, path));
    }
    catch {
        return undefined;
    }
    const encoded = Buffer.from(text);
    if (encoded.length <= maxBytes)
        return { path, text, cut: false };
    // Cutting at a byte can split a character, which then decodes as U+FFFD.
    return { path, text: encoded.toString("utf8", 0, maxBytes).replace(/\uFFFD$/, ""), cut: true };
}
async function readFiles(repository, entries, limits, noun, isWanted = () => true) {
    const chosen = filesThatFit(entries, limits);
    const read = await (0,p_limit__WEBPACK_IMPORTED_MODULE_3__/* ["default"] */ .A)(READS_AT_ONCE).map(chosen, ({ path }) => readFile(repository, path, limits.fileBytes));
    const files = chosen.flatMap((entry, at) => {
        const file = read[at];
        return file && isWanted(entry, file) ? [file] : [];
    });
    const note = (which, what) => which.length > 0 ? [`${(0,_text_counted_js__WEBPACK_IMPORTED_MODULE_4__/* .counted */ .h)(which.length, noun)} ${what}: ${listed(which.map(({ path }) => path))}.`] : [];
    const leftOut = entries.filter((entry) => !chosen.includes(entry));
    const unreadable = chosen.filter((_, index) => !read[index]);
    const cut = files.filter((file) => file.cut);
    return {
        // Files with the same text go in once, because CLAUDE.md is often a copy of AGENTS.md.
        files: files.filter((file, index) => files.findIndex(({ text }) => text === file.text) === index),
        notes: [
            ...note(leftOut, "did not fit the context"),
            ...note(cut, `went in cut to ${limits.fileBytes / 1000} KB`),
            ...note(unreadable, "could not be read as text"),
        ],
    };
}


/***/ }),

/***/ 30816:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ wholeDesign)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41349);
/* harmony import */ var _visible_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68388);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70996);




/** Kiro's templates give every feature these titles. */
const GENERIC_TITLE = /^(?:design|requirements|bugfix requirements)(?: document)?$/i;
/** The file's name serves as a heading too, so that a reviewer can say which file lacks something. */
function sectionsOf({ name, offset }, { sections, lines }) {
    const file = {
        heading: name,
        depth: 0,
        label: false,
        line: 0,
        endLine: lines.length,
        firstParagraph: "",
        empty: false,
    };
    // A title spans its whole file, but only the text before the next heading is its own.
    const ownEnd = ({ endLine }, at) => at === 0 && endLine === lines.length ? (sections[1]?.line ?? endLine + 1) - 1 : endLine;
    return [file, ...sections.map((section, at) => ({ ...section, endLine: ownEnd(section, at) }))].map((section) => ({
        ...section,
        line: section.line + offset,
        endLine: section.endLine + offset,
    }));
}
/** Each file is parsed alone, so that a code block which one leaves open does not swallow the next. */
function wholeDesign(path, written) {
    const files = (0,_visible_js__WEBPACK_IMPORTED_MODULE_2__/* .visibleFiles */ .Q3)(path, written);
    if (!files[0].name) {
        const document = (0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .parseDocument */ .T)(path, files[0].text);
        return { ...document, documents: [document] };
    }
    const parsed = files.filter(_files_js__WEBPACK_IMPORTED_MODULE_3__/* .isProse */ .y6).map((file) => ({ file, document: (0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .parseDocument */ .T)(file.path, file.text) }));
    const title = parsed[0]?.document.sections.find(({ depth, label }) => depth === 1 && !label)?.heading;
    const text = (0,_visible_js__WEBPACK_IMPORTED_MODULE_2__/* .joinedText */ .tZ)(files);
    return {
        text,
        lines: text.replace(/\n$/, "").split("\n"),
        sections: parsed.flatMap(({ file, document }) => sectionsOf(file, document)),
        title: title && !GENERIC_TITLE.test(title) ? title : node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path),
        documents: parsed.map(({ document }) => document),
    };
}


/***/ }),

/***/ 22061:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  m9: () => (/* binding */ MAX_PHASES),
  W4: () => (/* binding */ outlineOf),
  I$: () => (/* binding */ phasesOf),
  a4: () => (/* binding */ tasksOf)
});

// EXTERNAL MODULE: ./lib/text/clip.js
var clip = __webpack_require__(26961);
// EXTERNAL MODULE: ./lib/text/quote.js
var quote = __webpack_require__(57819);
;// CONCATENATED MODULE: ./lib/design/document/opening.js
// Finds the paragraph in which a document says what it is for. The summary shows it when no reviewer has said that.


/** This is about three lines of a comment. */
const MAX_OPENING = 320;
/** A paragraph is cut to this length before it is parsed, since only its start is shown. */
const MAX_PARAGRAPH = 2000;
/** A summary further down than this many sections is the summary of something else. */
const FIRST_SECTIONS = 4;
const SUMMARY = /\b(?:summary|overview|abstract|tl;?dr|proposal|(?<!non.)goals?|purpose|objectives?)\b/i;
/** A paragraph that starts with a label, such as `**Date:**`, is metadata unless that label is one like "Goal". */
const LABEL = /^[^:：\n]{1,24}[:：]/;
function openingOf(sections) {
    const written = sections.filter(({ firstParagraph: text }) => /[.。]/.test(text) && SUMMARY.test(LABEL.exec(text)?.[0] ?? "goal"));
    const section = written.slice(0, FIRST_SECTIONS).find(({ heading }) => SUMMARY.test(heading)) ?? written[0];
    return section && (0,clip/* clip */.$)((0,quote/* asRead */.v)((0,clip/* clip */.$)(section.firstParagraph, MAX_PARAGRAPH)), MAX_OPENING);
}

// EXTERNAL MODULE: ./lib/design/quote.js
var design_quote = __webpack_require__(77678);
;// CONCATENATED MODULE: ./lib/design/outline.js



const MAX_DIAGRAM = 4000;
/** GitHub allows an issue 100 sub-issues; a plan with more than this many phases is a list of tasks. */
const MAX_PHASES = 30;
const MAX_PLANS = 10;
/** Matches text that starts like "Phase 1" or "Milestone B", in several languages. */
const NUMBERED_PHASE = /^(?:[\d.]+ +)?(?:(?:phase|stage|milestone|fase|etapa|étape|этап|фаза|阶段|階段|フェーズ|단계)(?: ?[\d一二三四五六七八九]| (?:[A-Z]|[IVX]+|one|two|three|four|five)\b)|第?[\d一二三四五六七八九]+ ?(?:阶段|階段|段階|단계))/i;
/** Matches the heading of a section that holds the plan of work. */
const PLAN = /\b(?:phases|phasing|milestones|roll-?out|(?:implementation|delivery|execution|work) (?:plan|order|steps|sequence|tasks)|fases|plan de implementaci)|этапы|实施(?:计划|步骤)|実装(?:計画|手順|順序)|구현 ?(?:계획|순서|단계)/i;
const ITEM = /^(?:\d+[.)]|[-*+]) +(?:\[[ xX]\] +)?(.+)/;
const NUMBERED_TASK = /^(?:task|tarea|tarefa|tâche|aufgabe|задача|任务|タスク|작업) ?\d/i;
const CHECK_BOX = /^[-*+] +\[[ xX~-]\]\*? +(.+)/;
/** Matches a task such as "2. Build the form", and not its part "2.1". */
const NUMBERED_BOX = /^[-*+] +\[[ xX~-]\]\*? +((?:\*\*)?\d+\. .+)/;
/** Makes a phase of each section at the highest level among those given. */
function fromSections(sections) {
    const top = sections.reduce((least, { depth }) => Math.min(least, depth), 7);
    return sections.flatMap(({ heading, depth, line, endLine }) => depth === top ? [{ title: heading, line, endLine }] : []);
}
/**
 * Makes a phase of each line in the range for which `titleOf` gives a title. A phase ends where the next phase or the
 * next heading starts.
 */
function fromLines(document, from, to, titleOf) {
    const code = (0,design_quote/* linesIn */.hl)(document.codeBlocks);
    const starts = document.lines.slice(from - 1, to).flatMap((text, index) => {
        const line = from + index;
        const title = titleOf(text);
        return title && !code.has(line) ? [{ title: title.replace(/\*\*|__/g, "").trim(), line }] : [];
    });
    return starts.map((start, index) => {
        const nextHeading = document.sections.find(({ line }) => line > start.line)?.line ?? to + 1;
        return { ...start, endLine: Math.min(starts[index + 1]?.line ?? to + 1, nextHeading) - 1 };
    });
}
/** Returns the title of a table row, list item or bold label that names a numbered phase. */
function numberedPhase(line) {
    const row = /^\|([^|]+)\|([^|]+)\|/.exec(line);
    const text = row ? `${row[1]?.trim()}: ${row[2]?.trim()}` : (ITEM.exec(line)?.[1] ?? /^\*\*.+/.exec(line)?.[0]);
    return text && NUMBERED_PHASE.test(text.replace(/^\*\*/, "")) ? text : undefined;
}
/**
 * Finds the implementation phases as the document names them. Headings such as "Phase 1" are tried first, then the
 * parts of each plan section, and the first way that finds phases is used.
 */
function phasesOf(document) {
    const body = document.sections.filter(({ heading }) => heading !== document.title);
    const plans = body.filter(({ heading }) => PLAN.test(heading)).slice(0, MAX_PLANS);
    const strategies = [
        () => fromSections(body.filter(({ heading }) => NUMBERED_PHASE.test(heading))),
        ...plans.flatMap((plan) => [
            () => fromLines(document, plan.line + 1, plan.endLine, numberedPhase),
            () => fromSections(body.filter(({ line }) => line > plan.line && line <= plan.endLine)),
            () => fromLines(document, plan.line + 1, plan.endLine, (line) => (/^\d/.test(line) ? ITEM.exec(line)?.[1] : "")),
        ]),
    ];
    for (const read of strategies) {
        // Questions under "Rollout" come from a template, and a lone "Phase 2" refers to some other plan.
        const phases = read().filter(({ title }) => !/[?？]/.test(title));
        if (phases.length > 1 || /^\p{L}+ 1\b/u.test(phases[0]?.title ?? ""))
            return phases.map((phase) => ({ ...phase, title: (0,clip/* clip */.$)(phase.title, 120) }));
    }
    return [];
}
/**
 * Finds the tasks of a plan or a tasks file, at the coarsest level that it has: numbered tasks, phases, sections of
 * check boxes, or the check boxes themselves.
 */
function tasksOf(document) {
    const { sections, lines, title } = document;
    const boxes = (pattern) => fromLines(document, 1, lines.length, (line) => pattern.exec(line)?.[1]);
    const all = boxes(CHECK_BOX);
    const hasBox = ({ line, endLine }) => all.some((box) => box.line > line && box.line <= endLine);
    const strategies = [
        () => fromSections(sections.filter(({ heading }) => NUMBERED_TASK.test(heading))),
        () => boxes(NUMBERED_BOX),
        () => fromSections(sections.filter(({ heading }) => heading !== title && NUMBERED_PHASE.test(heading))),
        () => fromSections(sections.filter((section) => section.depth > 1 && hasBox(section))),
        () => phasesOf(document),
        () => all,
    ];
    for (const read of strategies) {
        const tasks = read();
        if (tasks.length > 1)
            return tasks.map((task) => ({ ...task, title: (0,clip/* clip */.$)(task.title, 120) }));
    }
    return [];
}
/** `work` is the file that lists the phases. Its path is given with each phase, unless it is the design's own. */
function outlineOf(path, { title, documents }, work) {
    const diagram = documents
        .flatMap(({ codeBlocks }) => codeBlocks)
        .find(({ language, text }) => language === "mermaid" && text.length <= MAX_DIAGRAM);
    const elsewhere = work.document.path !== path && { path: work.document.path };
    return {
        title: (0,clip/* clip */.$)(title, 120),
        opening: openingOf(documents[0]?.sections ?? []),
        diagram: diagram?.text.trimEnd(),
        phases: work.phases.slice(0, MAX_PHASES).map(({ title, line }) => ({ title, line, ...elsewhere })),
    };
}


/***/ }),

/***/ 17960:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ workOf)
/* harmony export */ });
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77748);
/* harmony import */ var _context_plan_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(43831);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41349);
/* harmony import */ var _feature_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70996);
/* harmony import */ var _layouts_layout_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(24730);
/* harmony import */ var _outline_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(22061);
/* harmony import */ var _subjects_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(29369);
/* harmony import */ var _visible_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(68388);








async function planFile(codebase, path, text) {
    const plan = await (0,_context_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .planOf */ .X)(codebase, path, text);
    const read = plan && (0,_subjects_js__WEBPACK_IMPORTED_MODULE_5__/* .readDocument */ .u0)(codebase.head.repository, plan.path);
    // A plan is not under review, so one that cannot be read is no fault of the design.
    const planText = await read?.catch((error) => {
        if (error instanceof _problem_js__WEBPACK_IMPORTED_MODULE_0__/* .ProblemError */ .Mm)
            return undefined;
        throw error;
    });
    return { path: plan?.path ?? path, text: planText };
}
/**
 * Takes the tasks of a feature's tasks file or of a document's plan, and otherwise the design's own phases. Without a
 * codebase no plan is looked for.
 */
async function workOf(path, text, codebase) {
    const files = (0,_feature_files_js__WEBPACK_IMPORTED_MODULE_3__/* .filesOf */ .R8)(path, text);
    const [main] = files;
    const list = main.name
        ? files.find(({ name }) => name === _layouts_layout_js__WEBPACK_IMPORTED_MODULE_7__/* .TASKS */ .n3)
        : codebase && (await planFile(codebase, path, text));
    if (list?.text !== undefined) {
        const document = (0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .parseDocument */ .T)(list.path, (0,_visible_js__WEBPACK_IMPORTED_MODULE_6__/* .visibleText */ .Q6)(list.text));
        const phases = (0,_outline_js__WEBPACK_IMPORTED_MODULE_4__/* .tasksOf */ .a4)(document);
        if (phases.length > 0)
            return { document, phases };
    }
    const document = (0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .parseDocument */ .T)(main.path, (0,_visible_js__WEBPACK_IMPORTED_MODULE_6__/* .visibleText */ .Q6)(main.text));
    return { document, phases: (0,_outline_js__WEBPACK_IMPORTED_MODULE_4__/* .phasesOf */ .I$)(document) };
}


/***/ }),

/***/ 50148:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BV: () => (/* binding */ SIDES),
/* harmony export */   Pz: () => (/* binding */ openCodebase),
/* harmony export */   ce: () => (/* binding */ unchangedCodebase),
/* harmony export */   zv: () => (/* binding */ obstacleTo)
/* harmony export */ });
/* harmony import */ var _snapshot_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(54418);

const MAX_FILES = 100_000;
const MAX_MEGABYTES = 500;
const SIDES = ["base", "head"];
function openCodebase(base, head, changed) {
    return { base, changed, head: (0,_snapshot_js__WEBPACK_IMPORTED_MODULE_0__/* .openSnapshot */ .r)(head, { snapshot: base, changed: new Set(changed) }) };
}
/** Opens files that have no history to compare with, so that both sides are the same. */
function unchangedCodebase(repository) {
    const snapshot = (0,_snapshot_js__WEBPACK_IMPORTED_MODULE_0__/* .openSnapshot */ .r)(repository);
    return { base: snapshot, head: snapshot, changed: [] };
}
/** Says why the codebase cannot be looked into, as a clause that can follow "because". Returns undefined if it can. */
async function obstacleTo({ base, closedBecause }) {
    if (closedBecause)
        return closedBecause;
    const { files, complete } = await base.repository.list();
    const bytes = files.reduce((sum, { size }) => sum + size, 0);
    if (complete && files.length <= MAX_FILES && bytes <= MAX_MEGABYTES * 1e6)
        return undefined;
    return `the repository is over the limit of ${MAX_MEGABYTES} MB or ${MAX_FILES.toLocaleString("en")} files`;
}


/***/ }),

/***/ 54418:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  l: () => (/* binding */ isSearchable),
  r: () => (/* binding */ openSnapshot)
});

// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./lib/problem.js
var problem = __webpack_require__(77748);
// EXTERNAL MODULE: ./lib/repository/credentials.js
var credentials = __webpack_require__(77926);
// EXTERNAL MODULE: ./lib/repository/too-large.js
var too_large = __webpack_require__(58804);
// EXTERNAL MODULE: ./lib/text/clip.js
var clip = __webpack_require__(26961);
// EXTERNAL MODULE: ./lib/text/decode.js
var decode = __webpack_require__(35685);
// EXTERNAL MODULE: ./lib/text/secrets.js + 1 modules
var secrets = __webpack_require__(36702);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./lib/lookup/text-store.js
// Keeps the text of a whole repository in one temporary file, so that a search costs no request and a server that
// reviews several large repositories at once does not hold them in memory.




/** A store's file has no name once it is open, so closing it is all that it takes to free the disk. */
const unusedFiles = new FinalizationRegistry(external_node_fs_.closeSync);
/** The calls are synchronous because a search makes one for each file, and a promise costs more than the read. */
class TextStore {
    places = new Map();
    file;
    size = 0;
    buffer = Buffer.alloc(0);
    open() {
        const name = (0,external_node_path_.join)((0,external_node_os_.tmpdir)(), `design-gate-${(0,external_node_crypto_.randomUUID)()}`);
        const file = (0,external_node_fs_.openSync)(name, "wx+", 0o600);
        (0,external_node_fs_.unlinkSync)(name);
        unusedFiles.register(this, file);
        return file;
    }
    has(path) {
        return this.places.has(path);
    }
    set(path, text) {
        this.file ??= this.open();
        const length = Buffer.byteLength(text);
        (0,external_node_fs_.writeFileSync)(this.file, text);
        this.places.set(path, { offset: this.size, length });
        this.size += length;
    }
    get(path) {
        const place = this.places.get(path);
        if (!place || this.file === undefined)
            return undefined;
        if (this.buffer.length < place.length)
            this.buffer = Buffer.alloc(place.length);
        (0,external_node_fs_.readSync)(this.file, this.buffer, 0, place.length, place.offset);
        return this.buffer.toString("utf8", 0, place.length);
    }
}

;// CONCATENATED MODULE: ./lib/lookup/snapshot.js
// Decides which files of one version of a repository a model may see, and gives their text. Only a path from the
// repository's own list can be read, so `..`, absolute paths, `.git` and ignored files are out of reach by construction.
// Links and files that hold credentials are refused, and secrets are masked before any text is sliced or searched.








const MAX_FILE_BYTES = 2_000_000;
/** On GitHub, each file that the archive lacks or the pull request changed costs a request. */
const MAX_SINGLE_READS = 150;
const READS_AT_ONCE = 8;
const NOT_TEXT = /\.(?:png|jpe?g|gif|webp|avif|ico|icns|bmp|pdf|zip|gz|tgz|bz2|xz|zst|jar|woff2?|[ot]tf|eot|mp[34]|mov|webm|wav|ogg|wasm|so|dll|exe|bin|sqlite)$/i;
function isSearchable({ path, isLink }) {
    return !isLink && !(0,credentials/* holdsCredentials */.H)(path) && !NOT_TEXT.test(path);
}
function unreadable(path, cause, fix) {
    return new problem/* ProblemError */.Mm({ problem: `${(0,clip/* clip */.$)(path, 200)} cannot be read.`, cause, fix });
}
function checkedEntry(files, path) {
    const entry = files.get(path);
    if (!entry) {
        const name = `/${path.slice(path.lastIndexOf("/") + 1)}`;
        const namesakes = [...files.keys()].filter((other) => `/${other}`.endsWith(name)).slice(0, 5);
        const fix = namesakes.length > 0 ? `Try ${namesakes.join(" or ")}.` : "Find its path with list or search.";
        return unreadable(path, "This side of the repository has no such file.", fix);
    }
    if (entry.isLink)
        return unreadable(path, "It is a symbolic link.", "Read the file that it stands for.");
    if ((0,credentials/* holdsCredentials */.H)(path))
        return unreadable(path, "Files that hold credentials are never shown.", "Do without it.");
    if (entry.size > MAX_FILE_BYTES)
        return (0,too_large/* tooLarge */.g)(path, entry.size, MAX_FILE_BYTES);
    return entry;
}
function openSnapshot(repository, underlying) {
    const store = new TextStore();
    const notText = new Map();
    /** The paths whose text the underlying snapshot has. */
    const shared = new Set();
    let listing;
    let loading;
    const isKnown = (path) => store.has(path) || notText.has(path) || shared.has(path);
    function keep(path, bytes) {
        try {
            if (!isKnown(path))
                store.set(path, (0,decode/* decodeText */.g7)(bytes, path));
        }
        catch (error) {
            if (!(error instanceof problem/* ProblemError */.Mm))
                throw error;
            notText.set(path, error);
        }
    }
    async function readOne({ path }) {
        const bytes = await repository.read(path, MAX_FILE_BYTES);
        if (bytes)
            keep(path, bytes);
    }
    async function list() {
        const [{ files: entries }, before] = await Promise.all([repository.list(), underlying?.snapshot.files()]);
        for (const { path, blob } of entries) {
            const old = before?.get(path);
            if (old && (blob ? blob === old.blob : !underlying?.changed.has(path)))
                shared.add(path);
        }
        return new Map(entries.map((entry) => [entry.path, entry]));
    }
    const files = () => (listing ??= list());
    async function load() {
        const searchable = [...(await files()).values()].filter(isSearchable);
        const lacking = () => searchable.filter(({ path, size }) => size <= MAX_FILE_BYTES && !isKnown(path));
        const inherited = (await underlying?.snapshot.load())?.filter((path) => shared.has(path)) ?? [];
        if (repository.readMany && !underlying && lacking().length > 0)
            for await (const { path, bytes } of repository.readMany(lacking()))
                keep(path, bytes);
        await (0,p_limit/* default */.A)(READS_AT_ONCE).map(lacking().slice(0, repository.readMany && MAX_SINGLE_READS), readOne);
        const missed = searchable.filter(({ path }) => !store.has(path) && !shared.has(path));
        return [...inherited, ...missed.map(({ path }) => path)];
    }
    /** Returns the masked text, or the reason why the file has none. */
    async function textOrRefusal(path) {
        const entry = checkedEntry(await files(), path);
        if (entry instanceof problem/* ProblemError */.Mm)
            return entry;
        if (!isKnown(path))
            await readOne(entry);
        const text = shared.has(path) ? await underlying?.snapshot.textIfReadable(path) : store.get(path);
        if (text === undefined)
            return notText.get(path) ?? unreadable(path, "It is not a text file.", "Do without it.");
        return shared.has(path) ? text : (0,secrets/* maskSecrets */.QU)(text);
    }
    return {
        repository,
        files,
        load: () => (loading ??= load()),
        unmasked: (path) => (shared.has(path) ? underlying?.snapshot.unmasked(path) : store.get(path)),
        async text(path) {
            const text = await textOrRefusal(path);
            if (text instanceof problem/* ProblemError */.Mm)
                throw text;
            return text;
        },
        async textIfReadable(path) {
            const text = await textOrRefusal(path);
            return text instanceof problem/* ProblemError */.Mm ? undefined : text;
        },
    };
}


/***/ }),

/***/ 13343:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  createEpics: () => (/* binding */ createEpics)
});

// EXTERNAL MODULE: ./lib/design/feature/whole.js
var whole = __webpack_require__(30816);
// EXTERNAL MODULE: ./lib/design/outline.js + 1 modules
var outline = __webpack_require__(22061);
// EXTERNAL MODULE: ./lib/design/tasks.js
var tasks = __webpack_require__(17960);
// EXTERNAL MODULE: ./lib/gate/fold.js + 2 modules
var fold = __webpack_require__(7322);
// EXTERNAL MODULE: ./lib/gate/gate.js
var gate = __webpack_require__(93364);
// EXTERNAL MODULE: ./lib/gate/state.js
var gate_state = __webpack_require__(28910);
// EXTERNAL MODULE: ./lib/github/errors.js
var errors = __webpack_require__(9452);
// EXTERNAL MODULE: ./lib/text/clip.js
var clip = __webpack_require__(26961);
// EXTERNAL MODULE: ./lib/text/escape.js
var text_escape = __webpack_require__(18944);
// EXTERNAL MODULE: ./lib/report/layout.js
var layout = __webpack_require__(65526);
;// CONCATENATED MODULE: ./lib/report/pull-request/epic.js



const MAX_LISTED = 40;
const MAX_PHASE_TEXT = 6000;
/** An issue's title is not Markdown, so it only needs to be one line with no active mention. */
function issueTitle(text) {
    return text
        .replace(/[\s\p{Cc}\p{Cf}]+/gu, " ")
        .replace(/@(?=\S)/g, "@\u200b")
        .trim();
}
function section(title, items) {
    return items.length > 0 && (0,layout/* paragraphs */.qN)(`## ${title}`, (0,layout/* listed */.KE)(items, MAX_LISTED));
}
function epicBody({ path, document, pull }, subject, phases) {
    const { approval, findings, state } = subject;
    const mitigations = subject.review?.threatModel?.mitigations ?? [];
    const suggestions = findings.filter(({ blocking, existing }) => !blocking && !existing);
    const accepted = approval?.overridden.find((bound) => bound.subject === subject.id)?.accepted ?? [];
    const debt = accepted.map(({ id, title }) => {
        const fix = findings.find((finding) => finding.id === id)?.fix;
        return `[ ] **${(0,text_escape/* prose */.CS)(title)}** (${(0,text_escape/* code */.aY)(id)})${fix ? ` ${(0,text_escape/* prose */.CS)(fix)}` : ""}`;
    });
    return (0,layout/* paragraphs */.qN)(`Build the design in ${(0,text_escape/* link */.nf)((0,text_escape/* code */.aY)(path), document)}, merged in ${(0,text_escape/* link */.nf)("its pull request", pull)}.`, section("Phases", phases.map(text_escape/* prose */.CS)), section("Required mitigations", mitigations.map((text) => `[ ] ${(0,text_escape/* prose */.CS)(text)}`)), section("Open suggestions", suggestions.map(({ title, fix }) => `[ ] **${(0,text_escape/* prose */.CS)(title)}** ${(0,text_escape/* prose */.CS)(fix)}`)), state === "overridden" &&
        approval &&
        (0,layout/* paragraphs */.qN)("## Technical debt", `Accepted by ${(0,text_escape/* code */.aY)(approval.by)}. Reason: ${(0,text_escape/* prose */.CS)((0,clip/* clip */.$)(approval.text, 1000))}`, (0,layout/* listed */.KE)(debt, MAX_LISTED) || "No blocker was open, but the design had not passed a full review."));
}
/** Escapes one line, but keeps its list marker and check box. The marks of headings and bold text are dropped. */
function inertLine(written) {
    const [, marker = "", rest = ""] = /^(\s*(?:[-*+]|\d+[.)]) (?:\[[ xX]\] )?)?(.*)$/s.exec(written) ?? [];
    const words = (0,text_escape/* prose */.CS)(rest.replace(/^#+ /, "").replace(/\*\*(?=\S)([^*`]+)\*\*/g, "$1"));
    return words && `${marker}${words}  `;
}
/**
 * Quotes the phase from the design. Lists stay lists, code and tables become code blocks, and all other Markdown is
 * escaped.
 */
function phaseBody(design, { path, document }, line, text) {
    const parts = (0,clip/* clip */.$)(text, MAX_PHASE_TEXT).split(/^ *```.*\n([\s\S]*?)\n *```+ *$|^(\|.*(?:\n\|.*)+)/m);
    // The pattern has two groups, so `split` gives prose, a code block's text and a table in turn.
    const blocks = parts.map((part = "", at) => at % 3 === 0 ? part.split("\n").map(inertLine).join("\n").trim() : part && (0,text_escape/* codeBlock */.DV)(part));
    const source = (0,text_escape/* link */.nf)(`${(0,text_escape/* code */.aY)(path)}, line ${line}`, `${document}?plain=1#L${line}`);
    // A pull request that closes this issue is checked against whatever the first link names.
    const whole = path === design.path ? "the design" : (0,text_escape/* link */.nf)("the design", design.document);
    return (0,layout/* paragraphs */.qN)(`One phase of ${whole}, from ${source}.`, ...blocks);
}

// EXTERNAL MODULE: ./lib/report/pull-request/problem.js
var pull_request_problem = __webpack_require__(61531);
// EXTERNAL MODULE: ./lib/report/pull-request/view.js
var pull_request_view = __webpack_require__(15535);
// EXTERNAL MODULE: ./lib/text/counted.js
var counted = __webpack_require__(83497);
// EXTERNAL MODULE: ./lib/text/hash.js
var hash = __webpack_require__(77591);
// EXTERNAL MODULE: ./lib/pull-request/codebase.js
var pull_request_codebase = __webpack_require__(21699);
// EXTERNAL MODULE: ./lib/pull-request/facts.js + 27 modules
var pull_request_facts = __webpack_require__(92180);
// EXTERNAL MODULE: ./lib/pull-request/record.js
var record = __webpack_require__(20210);
// EXTERNAL MODULE: ./lib/pull-request/view.js
var lib_pull_request_view = __webpack_require__(85302);
// EXTERNAL MODULE: ./lib/pull-request/authoring/merged.js
var merged = __webpack_require__(36117);
;// CONCATENATED MODULE: ./lib/pull-request/authoring/epic.js


















// When a design that passed the gate is merged, this file creates an issue for it (the epic) and a sub-issue for each
// of its phases, or for each task of its plan.
/** Tells whether a phase of a plan has tasks, and all of them are ticked. */
function isDone({ lines }, { line, endLine }) {
    const boxes = lines.slice(line - 1, endLine).flatMap((text) => /^\s*[-*+] +\[(.)\]/.exec(text)?.[1] ?? []);
    return boxes.length > 0 && boxes.every((mark) => /x/i.test(mark));
}
/**
 * Lists the phases that need issues: all those of a new design, or those that an edit adds to an existing one, less the
 * tasks that are done. It returns undefined for an edit that adds none, which gets no epic.
 */
async function newWork(context, facts, design) {
    const codebase = await (0,pull_request_codebase/* codebaseOf */.a)(context, facts);
    const { document, phases } = await (0,tasks/* workOf */.L)(design.path, design.text, codebase);
    const open = phases.filter((phase) => document.path === design.path || !isDone(document, phase));
    if (design.file && design.basePath === undefined)
        return { document, phases: open };
    const known = await (0,tasks/* workOf */.L)(design.path, design.baseText || design.text, { ...codebase, head: codebase.base });
    const added = open.filter(({ title }) => !known.phases.some((phase) => phase.title === title));
    return added.length > 0 ? { document, phases: added } : undefined;
}
/** Creates the epic and its sub-issues. Each has a marker, so a run after a failed one creates only what is missing. */
async function createIssues(context, facts, subject, document, { document: { path, lines }, phases }) {
    const { github } = context.host;
    const { pull, ledger } = facts;
    const [since = pull.updatedAt] = [...ledger.postedAt.values()].sort();
    const made = await github.listOwnIssues(since);
    const ensure = async (part, title, body) => {
        const marker = `<!-- design-gate:epic ${(0,hash/* hashOf */.q)(pull.number, subject.id)} ${part} -->`;
        const issue = { title: issueTitle(title), body: `${marker}\n\n${body}`, labels: [] };
        return made.find((each) => each.body.includes(marker)) ?? github.createIssue(issue, marker);
    };
    const { title } = (0,whole/* wholeDesign */.u)(document.path, document.text);
    const view = (0,lib_pull_request_view/* viewOf */.d)(context, facts, (0,fold/* fold */.A)(facts));
    const origin = (at) => ({ path: at, document: (0,pull_request_view/* fileUrl */.i)(view, facts.head, at), pull: pull.url });
    const titles = phases.map((phase) => phase.title);
    const epic = await ensure(0, `Epic: ${title}`, epicBody(origin(document.path), subject, titles));
    for (const [at, { line, endLine, title: name }] of phases.slice(0, outline/* MAX_PHASES */.m9).entries()) {
        const isHeading = /^ {0,3}#/.test(lines[line - 1] ?? "");
        const text = lines.slice(isHeading ? line : line - 1, endLine).join("\n");
        await github.addSubIssue(epic.number, await ensure(at + 1, name, phaseBody(origin(document.path), origin(path), line, text)));
    }
    return epic;
}
/** Restores the facts as they stood at the merge, so that a later change of source or reviewers voids no verdict. */
function atMerge(facts) {
    const rounds = facts.ledger.records.filter((each) => each.type === "design-round");
    const documents = facts.documents.map((document) => {
        const round = rounds.findLast(({ subject, version }) => subject === document.id && version === document.version);
        return round
            ? { ...document, setup: round.setup, base: round.base ?? document.base, problem: undefined }
            : document;
    });
    return { ...facts, documents, run: { ...facts.run, hasModel: false } };
}
/** Turns each design that passed the gate of a merged pull request into an epic, once. */
async function createEpics(context, pull) {
    const facts = atMerge(await (0,pull_request_facts/* readFacts */.M)(context, pull));
    if (facts.ledger.damage)
        return;
    for (const subject of (0,gate/* documentsOf */.uo)((0,fold/* fold */.A)(facts)).filter(({ state }) => (0,gate_state/* passes */.WE)(state))) {
        const entry = { type: "epic", key: `epic:${(0,hash/* hashOf */.q)(subject.id)}`, head: facts.head, subject: subject.id };
        const document = facts.documents.find(({ id }) => id === subject.id);
        const work = document && !facts.ledger.postedAt.has(entry.key) && (await newWork(context, facts, document));
        if (!document || !work)
            continue;
        const { phases } = work;
        try {
            const epic = await createIssues(context, facts, subject, document, work);
            const cut = phases.length > outline/* MAX_PHASES */.m9 ? ` Only the first ${outline/* MAX_PHASES */.m9} of ${phases.length} phases have one.` : "";
            const parts = (0,counted/* counted */.h)(Math.min(phases.length, outline/* MAX_PHASES */.m9), "sub-issue");
            const body = `${merged/* EPIC_CREATED */.z} ${(0,text_escape/* code */.aY)(subject.name)}: ${(0,text_escape/* link */.nf)(`issue ${epic.number}`, epic.url)}, with ${parts}.${cut}`;
            await (0,record/* record */.g1)(context, facts, [{ ...entry, issue: epic.number }], { body });
        }
        catch (error) {
            if (!(error instanceof errors/* GitHubError */.y_) || (0,errors/* isTransient */.dg)(error))
                throw error;
            const problem = {
                problem: `The epic for ${subject.name} is not complete.`,
                cause: `${error.details.problem} ${error.details.cause}`,
                fix: "Turn on issues and grant `issues: write`. Any comment here then tries again.",
            };
            await (0,record/* record */.g1)(context, facts, [{ ...entry, key: `${entry.key}:refused` }], { body: (0,pull_request_problem/* problemText */.f)(problem) });
        }
    }
}


/***/ }),

/***/ 36117:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ mergedWithoutEpic),
/* harmony export */   z: () => (/* binding */ EPIC_CREATED)
/* harmony export */ });
/* harmony import */ var _design_layouts_layouts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83620);
/* harmony import */ var _design_subjects_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29369);
/* harmony import */ var _conversation_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88400);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19962);




/** How the comment that announces an epic starts. */
const EPIC_CREATED = "**Epic created** for";
const LOOK_BACK_MS = 24 * 3_600_000;
/**
 * Yields the pull requests that merged a reviewed design in the last day and have no epic. That happens when the event
 * for the merge was lost, or its run had a read-only token.
 */
async function* mergedWithoutEpic(github, mustStop) {
    const merged = await github.listPullsMergedSince(new Date(Date.now() - LOOK_BACK_MS).toISOString());
    if (!merged[0])
        return;
    const { config } = await (0,_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .readConfig */ .Xg)(github.files(merged[0].defaultBranch), github.neighbours);
    if (!config.design.epic)
        return;
    const design = (0,_design_subjects_js__WEBPACK_IMPORTED_MODULE_1__/* .designOf */ .et)(config);
    // A feature counts once, when its main file is added.
    const isDesign = (path) => path === design(path) || path === `${design(path)}/${(0,_design_layouts_layouts_js__WEBPACK_IMPORTED_MODULE_0__/* .featureAround */ .AJ)(path)?.layout.files[0]}`;
    for (const { number } of merged) {
        if (mustStop?.())
            return;
        const own = (await github.listComments(number)).filter((comment) => comment.author.isBot && (0,_conversation_js__WEBPACK_IMPORTED_MODULE_2__/* .hasGateMarker */ .Uk)(comment));
        if (own.length === 0)
            continue;
        const designs = (await github.listFiles(number)).filter(({ path, status }) => status === "added" && isDesign(path));
        if (own.filter(({ body }) => body.includes(EPIC_CREATED)).length < designs.length)
            yield number;
    }
}


/***/ }),

/***/ 21699:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ codebaseOf)
/* harmony export */ });
/* harmony import */ var _lookup_codebase_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50148);
/* harmony import */ var _lookup_snapshot_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(54418);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72724);



/** Opens both sides of the pull request. Every step of a run shares the base, so its archive is fetched at most once. */
function codebaseOf(context, { pull, head, files }) {
    return context.once(`codebase ${pull.base.sha} ${head}`, async () => {
        const base = await (0,_context_js__WEBPACK_IMPORTED_MODULE_2__/* .mergeBaseOf */ .nM)(context, pull);
        const snapshot = await context.once(`snapshot ${base}`, async () => (0,_lookup_snapshot_js__WEBPACK_IMPORTED_MODULE_1__/* .openSnapshot */ .r)(context.files(base)));
        const changed = new Set(files.flatMap(({ path, previousPath }) => [path, previousPath ?? path]));
        return { ...(0,_lookup_codebase_js__WEBPACK_IMPORTED_MODULE_0__/* .openCodebase */ .Pz)(snapshot, context.files(head), [...changed]), commits: { base, head } };
    });
}


/***/ })

};

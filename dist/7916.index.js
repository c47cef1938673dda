export const id = 7916;
export const ids = [7916];
export const modules = {

/***/ 98415:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E$: () => (/* binding */ intersection),
/* harmony export */   KC: () => (/* binding */ union),
/* harmony export */   Wf: () => (/* binding */ rounded)
/* harmony export */ });
function intersection(a, b) {
    const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
    const width = Math.min(a.x + a.width, b.x + b.width) - x;
    const height = Math.min(a.y + a.height, b.y + b.height) - y;
    return width > 0 && height > 0 ? { x, y, width, height } : undefined;
}
function union(a, b) {
    const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
    const [right, bottom] = [Math.max(a.x + a.width, b.x + b.width), Math.max(a.y + a.height, b.y + b.height)];
    return { x, y, width: right - x, height: bottom - y };
}
function rounded({ x, y, width, height }) {
    return { x: Math.round(x), y: Math.round(y), width: Math.round(width), height: Math.round(height) };
}


/***/ }),

/***/ 19267:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ estimateCostUsd),
/* harmony export */   e: () => (/* binding */ EXPECTED_PANEL_SECONDS)
/* harmony export */ });
/* harmony import */ var _model_prices_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28931);

// Rough sizes of a full panel on five routes, for telling a person what to expect.
const TOKENS = { evidence: 130_000, brief: 1000, findings: 3000, ballotPaper: 12_000, ballot: 3000 };
const EXPECTED_PANEL_SECONDS = 75;
function estimateCostUsd(personas, models) {
    const shared = TOKENS.evidence + TOKENS.ballotPaper;
    const names = personas.map((id) => models.roles[id] ?? models.default);
    return names.reduce((sum, name, index) => {
        const [cacheWrite, cacheRead] = names.indexOf(name) === index ? [shared, 0] : [0, shared];
        return (sum + (0,_model_prices_js__WEBPACK_IMPORTED_MODULE_0__/* .costUsd */ .O4)(name, { input: 2 * TOKENS.brief, cacheWrite, cacheRead, output: TOKENS.findings + TOKENS.ballot }));
    }, 0);
}


/***/ }),

/***/ 82501:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ choosePanel)
/* harmony export */ });
/* harmony import */ var _personas_select_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50841);

const DEFAULT_PANELS = {
    LANDING: ["brand", "conversion", "trust", "mobile"],
    APP_UI: ["ia", "a11y", "power", "mobile"],
    HYBRID: ["brand", "conversion", "a11y", "ia"],
};
/** The type's default panel, or everyone when deep; then the config's choice; then this run's own. */
function choosePanel(available, type, config, selection) {
    const ids = (personas) => personas.map((persona) => persona.id);
    const configured = config.deep
        ? (0,_personas_select_js__WEBPACK_IMPORTED_MODULE_0__/* .selectPersonas */ .k)(available, ids(available), config.personas.filter((id) => id.startsWith("-")))
        : (0,_personas_select_js__WEBPACK_IMPORTED_MODULE_0__/* .selectPersonas */ .k)(available, DEFAULT_PANELS[type], config.personas);
    return (0,_personas_select_js__WEBPACK_IMPORTED_MODULE_0__/* .selectPersonas */ .k)(available, ids(configured), selection);
}


/***/ }),

/***/ 97916:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  l: () => (/* binding */ reviewPreview)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./lib/problem.js
var problem = __webpack_require__(77748);
// EXTERNAL MODULE: ./lib/preview/panel/estimate.js
var estimate = __webpack_require__(19267);
// EXTERNAL MODULE: ./lib/findings/preview-blocking.js
var preview_blocking = __webpack_require__(38216);
// EXTERNAL MODULE: ./lib/text/secrets.js
var text_secrets = __webpack_require__(66246);
// EXTERNAL MODULE: ./lib/preview/credentials.js
var credentials = __webpack_require__(15678);
;// CONCATENATED MODULE: ./lib/preview/panel/mask.js


/** Shorter values, such as `true`, are settings, and masking them would garble the page. */
const MIN_SECRET_LENGTH = 8;
/** A page can echo the credentials that it was sent, and they need not look like any known kind of secret. */
function masker({ target, baseline }) {
    const secrets = [target, baseline]
        .flatMap((site) => (site ? [...Object.values(site.headers ?? {}), ...(0,credentials/* secretsIn */.VY)(site.location)] : []))
        .map((value) => value.replace(/^(Bearer|Basic) +/i, ""))
        .filter((value) => value.length >= MIN_SECRET_LENGTH);
    return (text) => (0,text_secrets/* maskSecrets */.Q)(secrets.reduce((masked, secret) => masked.replaceAll(secret, "[masked credential]"), text));
}
function maskFinding(finding, mask) {
    const locations = finding.locations.map((place) => "route" in place && place.detail ? { ...place, detail: mask(place.detail) } : place);
    return { ...finding, locations, title: mask(finding.title), evidence: finding.evidence && mask(finding.evidence) };
}
/** Masks the page's words that go on into reports and records. */
function maskEvidence(evidence, mask) {
    return {
        ...evidence,
        pages: evidence.pages.map((page) => ({
            ...page,
            title: mask(page.title),
            elements: page.elements.map((element) => ({ ...element, text: mask(element.text) })),
        })),
        findings: evidence.findings.map((finding) => maskFinding(finding, mask)),
        gaps: evidence.gaps.map(mask),
        notes: evidence.notes.map(mask),
    };
}

// EXTERNAL MODULE: ./lib/findings/finding.js
var findings_finding = __webpack_require__(86939);
;// CONCATENATED MODULE: ./lib/findings/preview-identity.js

function keysOf({ route, selector, element }) {
    return [selector, ...(element ? [element] : [])].map((name) => `${route} ${name}`);
}
function sharesPlace(a, b) {
    const places = new Set((0,findings_finding/* pageLocations */.gm)(a).flatMap(keysOf));
    return (0,findings_finding/* pageLocations */.gm)(b)
        .flatMap(keysOf)
        .some((key) => places.has(key));
}
function wordsOf(text) {
    return new Set(text.toLowerCase().match(/[\p{L}\p{N}]{3,}/gu));
}
/** The share of the titles' words that they have in common, from 0 to 1. */
function likeness(a, b) {
    if (a.title === b.title)
        return 1;
    const [ours, theirs] = [wordsOf(a.title), wordsOf(b.title)];
    return (2 * [...ours].filter((word) => theirs.has(word)).length) / (ours.size + theirs.size || 1);
}
/** Whether findings of two runs are one fault. A persona may reword a title, and an edit may rename an element. */
function isSameFault(a, b) {
    if (a.basis !== b.basis)
        return false;
    if (a.basis === "measured")
        return a.rule === b.rule && sharesPlace(a, b);
    if (a.source !== b.source)
        return false;
    if (sharesPlace(a, b))
        return likeness(a, b) >= 0.3;
    return (0,findings_finding/* pageLocations */.gm)(a)[0]?.route === (0,findings_finding/* pageLocations */.gm)(b)[0]?.route && likeness(a, b) >= 0.9;
}
/** Gives one persona's findings their earlier ids or the next free ones, and leaves out what a person dismissed. */
function identify(persona, raised, earlier) {
    const own = (finding) => finding.source === persona && finding.basis === "judged";
    const dismissed = earlier.dismissed.filter(own);
    const unclaimed = earlier.open.filter(own);
    const numbers = [...dismissed, ...unclaimed].map(({ id }) => Number(/\d+$/.exec(id)?.[0] ?? 0));
    let lastNumber = Math.max(earlier.lastNumber, ...numbers);
    const claim = (matches) => {
        const index = unclaimed.findIndex(matches);
        return index < 0 ? undefined : unclaimed.splice(index, 1)[0]?.id;
    };
    const findings = raised
        .map(({ finding, sameAs }) => ({ finding, sameAs, id: claim((open) => open.id === sameAs) }))
        .map((one) => ({
        ...one,
        id: one.id ?? claim((open) => open.title === one.finding.title && isSameFault(open, one.finding)),
    }))
        .filter(({ finding, sameAs, id }) => id || !dismissed.some((old) => old.id === sameAs || isSameFault(old, finding)))
        .map(({ finding, id }) => ({
        ...finding,
        id: id ?? claim((open) => isSameFault(open, finding)) ?? `${persona}-${String(++lastNumber).padStart(3, "0")}`,
    }));
    return { findings, lastNumber };
}

// EXTERNAL MODULE: ./lib/findings/preview-review.js
var preview_review = __webpack_require__(67063);
// EXTERNAL MODULE: ./lib/findings/votes.js
var votes = __webpack_require__(46011);
// EXTERNAL MODULE: ./lib/text/counted.js
var counted = __webpack_require__(83497);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./lib/model/fence.js
var fence = __webpack_require__(55020);
// EXTERNAL MODULE: ./lib/text/clip.js
var clip = __webpack_require__(26961);
;// CONCATENATED MODULE: ./lib/preview/panel/pictures.js
function crosses(a, b) {
    return a.y < b.y + b.height && b.y < a.y + a.height;
}
function span({ box }) {
    return `from y=${Math.round(box.y)} to y=${Math.round(box.y + box.height)}`;
}
/** All pictures of one page, in the order in which a persona should see them. */
function picturesOf(page, isEntry) {
    const isChanged = (tile) => page.before?.changed.some((box) => crosses(box, tile.box)) ?? false;
    const changed = page.tiles.filter(isChanged);
    const screens = page.tiles.map((tile, index) => ({
        tile,
        caption: `${page.before ? "AFTER the change, " : ""}${span(tile)}`,
        priority: index === 0 ? 0 : isChanged(tile) ? 1 + changed.indexOf(tile) : (isEntry ? 1 : 3) + index,
    }));
    const before = (page.before?.tiles ?? []).filter(isChanged).map((tile, index) => ({
        tile,
        caption: `BEFORE the change, ${span(tile)}`,
        priority: 1.5 + index,
    }));
    const states = page.interactions.map((tile) => ({ tile, caption: tile.description, priority: isEntry ? 2 : 4.5 }));
    return [...screens, ...before, ...states].map((picture) => ({ ...picture, page }));
}

;// CONCATENATED MODULE: ./lib/preview/panel/briefing.js






const MAX_PICTURES = { usual: 40, deep: 72 };
/** Base64 adds a third, and a request may hold 32 MB. */
const MAX_PICTURE_BYTES = 18_000_000;
/** Characters, shared out among the pages. */
const TEXT_BUDGET = { elements: 90_000, trees: 40_000 };
const MAX_PATHS = 100;
function dataBlock(context, label, text) {
    return { type: "text", text: (0,fence/* fenced */.O)(label, context.mask(text)) };
}
function firstLines(lines, budget) {
    let used = 0;
    const kept = lines.filter((line) => {
        used += line.length + 1;
        return used <= budget;
    });
    return [...kept, ...(kept.length < lines.length ? [`(${lines.length - kept.length} more not shown)`] : [])].join("\n");
}
function boxText({ x, y, width, height }) {
    return `${Math.round(x)},${Math.round(y)} ${Math.round(width)}x${Math.round(height)}`;
}
function section(heading, lines, budget = 2000) {
    return lines.length === 0 ? [] : [`${heading}:\n${firstLines(lines, budget)}`];
}
function pageText(page, budget) {
    const elements = page.elements.map((e) => `${e.selector} | ${e.role} | ${JSON.stringify(e.text)} | ${boxText(e.box)}`);
    return [
        `route: ${page.route}\nviewport: ${page.viewport}\ntitle: ${page.title}\nsize: ${page.size.width}x${page.size.height}`,
        ...section("Regions that differ from before the change (x,y size)", page.before?.changed.map(boxText) ?? []),
        ...section("Elements (selector | role | text | x,y size)", elements, budget),
        ...section("Console errors", page.consoleErrors),
        ...section("Failed requests", page.failedRequests),
    ].join("\n\n");
}
function findingLine(finding) {
    const places = (0,findings_finding/* pageLocations */.gm)(finding).slice(0, 3);
    const where = places.map((place) => `${place.route} ${place.viewport} ${place.selector}`).join("; ");
    return `${finding.id} [${finding.severity}] ${finding.title} (${where})`;
}
/** What both waves know of the site and the change. */
function overview(evidence, context) {
    const { change, decisions = [] } = context;
    const site = [
        `Kind of site: ${evidence.classification.type}`,
        `Title: ${evidence.pages[0]?.title ?? ""}`,
        ...section("Routes", evidence.routes.map(({ route, change }) => (change ? `${route} (${change})` : route)), 6000),
        ...section("Not captured, so conclude nothing from its absence", evidence.gaps, 4000),
    ];
    const blocks = [dataBlock(context, "site", site.join("\n"))];
    if (change) {
        const paths = section("Changed files", change.paths, MAX_PATHS * 60);
        blocks.push(dataBlock(context, "pull request", [`Title: ${(0,clip/* clip */.$)(context.mask(change.title), 300)}`, ...paths].join("\n")));
    }
    if (decisions.length > 0)
        blocks.push(dataBlock(context, "recorded decisions", firstLines(decisions, 8000)));
    return blocks;
}
async function loadPictures(evidence, wanted, limit) {
    const loaded = new Map();
    let bytes = 0;
    for (const picture of [...wanted].sort((a, b) => a.priority - b.priority).slice(0, limit)) {
        const data = await (0,promises_.readFile)((0,external_node_path_.join)(evidence.folder, picture.tile.path));
        bytes += data.length;
        if (bytes > MAX_PICTURE_BYTES)
            break;
        loaded.set(picture, data);
    }
    return loaded;
}
/** The evidence on some routes, the same for every persona so that it is billed once. */
async function briefing(evidence, routes, context, maxPictures) {
    const pages = evidence.pages.filter((page) => routes.includes(page.route));
    const wanted = pages.flatMap((page) => picturesOf(page, page.route === routes[0]));
    const loaded = await loadPictures(evidence, wanted, maxPictures);
    const notes = loaded.size < wanted.length ? [`The personas saw ${loaded.size} of ${wanted.length} screenshots.`] : [];
    const blocks = overview(evidence, context);
    const trees = new Set();
    for (const page of pages) {
        blocks.push(dataBlock(context, "page", pageText(page, TEXT_BUDGET.elements / pages.length)));
        if (page.treePath && !trees.has(page.treePath)) {
            trees.add(page.treePath);
            const lines = (await (0,promises_.readFile)((0,external_node_path_.join)(evidence.folder, page.treePath), "utf8")).split("\n");
            const tree = firstLines(lines, TEXT_BUDGET.trees / routes.length);
            blocks.push(dataBlock(context, "accessibility tree", `file: ${page.treePath}\n${tree}`));
        }
        for (const picture of wanted.filter((picture) => picture.page === page)) {
            const data = loaded.get(picture);
            if (!data)
                continue;
            const caption = `file: ${picture.tile.path}\n${page.route} at ${page.viewport}: ${picture.caption}`;
            blocks.push(dataBlock(context, "next screenshot", caption), { type: "image", mediaType: "image/jpeg", data });
        }
    }
    const styles = firstLines(JSON.stringify(evidence.computed, null, 1).split("\n"), 12_000);
    blocks.push(dataBlock(context, "styles", `file: computed.json\n${styles}`));
    const measured = firstLines(evidence.findings.map(findingLine), 16_000);
    blocks.push(dataBlock(context, "already measured", measured || "Nothing."));
    return { blocks: [...blocks, ...notes.map((text) => ({ type: "text", text }))], notes };
}

// EXTERNAL MODULE: ./lib/text/hash.js
var hash = __webpack_require__(77591);
;// CONCATENATED MODULE: ./lib/preview/panel/plan.js

/** Works out the least that must be asked of a model. */
function planPanel(evidence, panel, models, earlier) {
    const changed = evidence.routes.filter(({ change }) => change !== "unchanged");
    const seen = {
        personas: Object.fromEntries(panel.map(({ id, brief }) => [id, (0,hash/* hashOf */.q)(brief, models.roles[id] ?? models.default)])),
        routes: Object.fromEntries(changed.map(({ route, fingerprint }) => [route, fingerprint])),
    };
    const inScope = changed.map(({ route }) => route);
    const unseen = inScope.filter((route) => earlier?.routes[route] !== seen.routes[route]);
    const newcomers = panel.filter(({ id }) => earlier?.personas[id] !== seen.personas[id]);
    const routes = newcomers.length > 0 ? inScope : unseen;
    const reviewers = routes.length === 0 ? [] : unseen.length > 0 ? [...panel] : newcomers;
    return { inScope, routes, reviewers, seen };
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(26921);
;// CONCATENATED MODULE: ./lib/preview/panel/review-wave.js




const MAX_FINDINGS = 10;
// Lengths and counts are enforced by cutting, not by the schema: one long title should not cost a whole review.
const claimSchema = schemas/* object */.Ikc({
    title: schemas/* string */.YjP().describe("The fault, not the fix, in under 80 characters."),
    severity: findings_finding/* severitySchema */.X5,
    evidence_file: schemas/* string */.YjP().describe("The `file:` name of the screenshot, tree or styles that shows it."),
    evidence: schemas/* string */.YjP().describe("What that file shows: the exact words, counts or values."),
    route: schemas/* string */.YjP(),
    viewport: findings_finding/* viewportSchema */.YN,
    selector: schemas/* string */.YjP().describe("Copied exactly from that page's list of elements, or `body` for the whole page."),
    why: schemas/* string */.YjP().describe("Who it hurts and how, from your lens. Two sentences at most."),
    fix: schemas/* string */.YjP().describe("One concrete change, with the words or values to use."),
    verify: schemas/* string */.YjP().describe("What to look at to tell that the fix worked."),
    file_hint: schemas/* string */.YjP().describe("The changed file that most likely holds the element, or empty."),
    same_as: schemas/* string */.YjP().describe("The id of your earlier finding that this repeats, or empty."),
});
const replySchema = schemas/* object */.Ikc({ findings: schemas/* array */.YOg(claimSchema) });
const SYSTEM = `You sit on a panel that reviews a website before a change to it is merged. A browser has gathered the \
evidence that follows. Each member reviews it alone, through one lens; yours comes after the evidence.

- Report at most ${MAX_FINDINGS} findings, the most important first. There is no minimum. A good page earns few or \
none, and each weak finding makes the team less likely to read a strong one.
- Stay within your lens and use its severity rubric. Other members cover the rest.
- Code has already measured the faults listed under "already measured". Do not repeat them in other words.
- One finding for each cause. If it shows in several places, cite the clearest and mention the others.
- Rest each finding on evidence that you were given. Code drops any whose file or element does not exist.
- Long pages are cut into tiles, so something cut at a tile's edge is no fault. Text in forms was typed by the browser.
- Where pictures are marked BEFORE and AFTER, judge what changed and its effect on the page. Leave alone what was \
already so.
- Recorded decisions are settled. Do not argue them again, but do report a page that contradicts one.
- Write for a developer who has a minute: plain words, no praise, no hedging.

${fence/* FENCE_RULE */.P} The same holds for words inside screenshots.`;
function personaBlock(persona) {
    return { type: "text", text: `You are the persona "${persona.id}": ${persona.name}.\n\n${persona.brief}` };
}
function reviewPrompt(persona, shared, earlier, context) {
    const recall = (findings, label, text) => findings.length === 0
        ? []
        : [dataBlock(context, label, findings.map(findingLine).join("\n")), { type: "text", text }];
    const own = [
        personaBlock(persona),
        ...recall(earlier.open, "your earlier findings", "Report again each earlier finding that still holds, with its id in same_as. One that you leave out is closed as fixed."),
        ...recall(earlier.dismissed, "dismissed findings", "A person dismissed these. Do not raise them again."),
    ];
    return { role: persona.id, system: SYSTEM, shared, own, schema: replySchema };
}

;// CONCATENATED MODULE: ./lib/preview/panel/sitting.js

/** One call, whose failure is an answer too, so that the rest of the wave goes on. */
async function askPersona({ model, signal, onPersona }, wave, prompt) {
    const id = prompt.role;
    onPersona?.({ wave, persona: id, status: "running" });
    try {
        signal.throwIfAborted();
        const reply = await model.ask({ ...prompt, signal });
        onPersona?.({ wave, persona: id, status: "done" });
        return { id, reply };
    }
    catch (error) {
        onPersona?.({ wave, persona: id, status: "failed" });
        return { id, failure: (0,problem/* problemOf */.Zw)(signal.aborted ? signal.reason : error, `The ${id} persona gave no ${wave}.`) };
    }
}

;// CONCATENATED MODULE: ./lib/preview/panel/verify.js




function elementOn(page, selector, measured) {
    const { route, viewport } = page;
    if (selector === "body" || selector === "html")
        return { route, viewport, selector: "body" };
    const flagged = measured.flatMap(findings_finding/* pageLocations */.gm).filter((p) => p.route === route && p.viewport === viewport);
    const known = [
        ...page.elements,
        ...flagged,
        ...page.interactions,
    ];
    const found = known.find((element) => element.selector === selector) ??
        // Models shorten a long selector to its last steps.
        known.find((element) => element.selector.endsWith(` ${selector}`));
    return found && { route, viewport, selector: found.selector, element: found.element, box: found.box };
}
function locate(claim, { evidence, routes }) {
    return evidence.pages
        .filter((page) => page.route === claim.route.trim() && routes.includes(page.route))
        .sort((a, b) => Number(b.viewport === claim.viewport) - Number(a.viewport === claim.viewport))
        .map((page) => elementOn(page, claim.selector.trim(), evidence.findings))
        .find((place) => place !== undefined);
}
function pathOf(text) {
    return text.trim().replace(/^\.\//, "");
}
/** Keeps the claims whose evidence exists, with every field capped. A wrong file hint costs only the hint. */
function verify(persona, claims, facts) {
    const raised = [];
    const dropped = [];
    for (const claim of claims) {
        const evidencePath = pathOf(claim.evidence_file);
        const place = locate(claim, facts);
        if (!facts.evidence.files.includes(evidencePath))
            dropped.push("file");
        else if (!place)
            dropped.push("element");
        else if (raised.length === MAX_FINDINGS)
            dropped.push("excess");
        else {
            const hint = pathOf(claim.file_hint).replace(/:\d+$/, "");
            if (hint && !facts.files.has(hint))
                dropped.push("hint");
            const finding = {
                id: "",
                source: persona,
                basis: "judged",
                severity: claim.severity,
                blocking: false,
                impact: findings_finding/* SEVERITY_WEIGHT */.hR[claim.severity],
                title: (0,clip/* clip */.$)(claim.title.trim(), 79),
                why: (0,clip/* clip */.$)(claim.why, 400),
                fix: (0,clip/* clip */.$)(claim.fix, 400),
                verify: (0,clip/* clip */.$)(claim.verify, 240),
                evidence: (0,clip/* clip */.$)(claim.evidence, 300),
                evidencePath,
                locations: [place],
                ...(facts.files.has(hint) && { fileHint: hint }),
            };
            raised.push({ finding, sameAs: claim.same_as.trim() });
        }
    }
    return { raised, dropped };
}
function droppedNotes(dropped) {
    const reasons = [
        ["file", "finding", "citing an evidence file that does not exist"],
        ["element", "finding", "naming an element that is not on the page"],
        ["excess", "finding", `over a persona's limit of ${MAX_FINDINGS}`],
        ["hint", "file hint", "naming a file that is not in the repository"],
    ];
    return reasons.flatMap(([kind, noun, reason]) => {
        const count = dropped.filter((one) => one === kind).length;
        return count === 0 ? [] : [`Dropped ${(0,counted/* counted */.h)(count, noun)} ${reason}.`];
    });
}

// EXTERNAL MODULE: ./lib/findings/preview-compact.js
var preview_compact = __webpack_require__(63074);
;// CONCATENATED MODULE: ./lib/preview/panel/vote-wave.js






// The range is checked when ballots are counted, so that one wild score does not void the others.
const ballotSchema = schemas/* object */.Ikc({
    scores: schemas/* array */.YOg(schemas/* object */.Ikc({
        id: schemas/* string */.YjP(),
        score: schemas/* number */.aig().describe("From 0 to 10."),
        reason: schemas/* string */.YjP().describe("One short sentence."),
    })),
});
const vote_wave_SYSTEM = `You sit on a panel that has reviewed a website, each member through one lens. Now you vote on the \
findings of the others, so that the team fixes the right things first.

Score each finding that you are asked about for how much fixing it would matter to this site's users, as seen through \
your own lens. Take its facts as given. Ignore its severity, which is weighed separately.

- 9 or 10: you would hold the release for it.
- 7 or 8: it clearly harms what you care about.
- 5 or 6: worth doing, though it hardly touches your concerns.
- 3 or 4: marginal.
- 0 to 2: not a fault, or the fix would do harm.

Use the whole scale, and do not aim to agree: an honest split tells the team where a person must decide. Give one \
short sentence of reason for each score.

${fence/* FENCE_RULE */.P}`;
function ballotPaper(findings, context) {
    const lines = findings.map((finding) => {
        const { id, source, basis, severity, title, evidence, why, fix } = finding;
        const [first] = (0,findings_finding/* pageLocations */.gm)(finding);
        const where = first && `${first.route} ${first.viewport} ${first.selector}`;
        return JSON.stringify({
            id,
            source,
            basis,
            severity,
            title,
            where,
            places: (0,preview_compact/* placeCount */.N)(finding),
            evidence,
            why,
            fix,
        });
    });
    return dataBlock(context, "findings", lines.join("\n"));
}
function awaitsVoteOf(voter, finding) {
    return !(0,findings_finding/* raisedBy */.wb)(finding).includes(voter) && !finding.votes?.some((vote) => vote.voter === voter);
}
function votePrompt(persona, shared, ids) {
    const own = [personaBlock(persona), { type: "text", text: `Score exactly these: ${ids.join(", ")}` }];
    return { role: persona.id, system: vote_wave_SYSTEM, shared, own, schema: ballotSchema, effort: "low" };
}

;// CONCATENATED MODULE: ./lib/preview/panel/vote.js







const MAX_MEASURED_ON_BALLOT = 40;
/** Ranks by the votes of those who sit, or by severity where they are too few to make a vote. */
function rank(findings, seated) {
    const current = findings.map(({ votes, ...finding }) => {
        const kept = votes?.filter((vote) => seated.includes(vote.voter));
        return kept?.length && !finding.existing ? { ...finding, votes: kept } : finding;
    });
    const voters = new Set(current.flatMap((finding) => finding.votes?.map((vote) => vote.voter) ?? []));
    const nothingToVoteOn = findings.every((finding) => finding.existing);
    if (seated.length >= votes/* MIN_PANEL_FOR_VOTE */.$A && (voters.size >= votes/* MIN_VOTERS */.Rz || nothingToVoteOn)) {
        return { findings: (0,votes/* rankByVotes */.lR)(current), tags: [] };
    }
    return { findings: (0,votes/* rankBySeverity */.P1)(current), tags: [preview_review/* TAGS */.gp.noCrossVote] };
}
/** Wave two. Each persona is asked only for the scores that are missing. */
async function vote(sitting, findings, seated) {
    const voters = seated.length >= votes/* MIN_PANEL_FOR_VOTE */.$A ? seated : [];
    const open = findings.filter((finding) => !finding.existing && voters.some(({ id }) => awaitsVoteOf(id, finding)));
    const overflow = open.filter((finding) => finding.basis === "measured").slice(MAX_MEASURED_ON_BALLOT);
    const paper = open.filter((finding) => !overflow.includes(finding));
    const shared = [...overview(sitting.evidence, sitting), ballotPaper(paper, sitting)];
    const answers = await Promise.all(voters.flatMap((persona) => {
        const ids = paper.filter((finding) => awaitsVoteOf(persona.id, finding)).map((finding) => finding.id);
        return ids.length === 0 ? [] : askPersona(sitting, "vote", votePrompt(persona, shared, ids));
    }));
    const ballots = answers.map(({ id, reply }) => ({
        voter: id,
        scores: reply?.scores.map((score) => ({ ...score, reason: (0,clip/* clip */.$)(score.reason, 160) })) ?? [],
    }));
    const count = (0,votes/* countBallots */.dz)(paper, ballots);
    const ranked = rank([...count.findings, ...findings.filter((finding) => !paper.includes(finding))], seated.map(({ id }) => id));
    const failures = answers.flatMap(({ id, failure }) => failure ? [`The ballot of ${id} is missing. ${failure.cause} ${failure.fix}`] : []);
    const notes = [...failures];
    if (count.discarded > 0) {
        notes.push(`Discarded ${(0,counted/* counted */.h)(count.discarded, "score")}: self-scores, repeats, unknown ids or not from 0 to 10.`);
    }
    if (overflow.length > 0)
        notes.push(`${(0,counted/* counted */.h)(overflow.length, "lesser measured finding")} went unscored.`);
    return { findings: ranked.findings, tags: [...(failures.length > 0 ? [preview_review/* TAGS */.gp.partial] : []), ...ranked.tags], notes };
}

;// CONCATENATED MODULE: ./lib/preview/panel/run.js











const MIN_REVIEWS = 2;
function isOn(routes, finding) {
    return (0,findings_finding/* pageLocations */.gm)(finding).some((place) => routes.includes(place.route));
}
/** Earlier judged findings, but for those that were dismissed and those on routes that now equal the baseline. */
function stillOpen(evidence, earlier, dismissed) {
    const reverted = evidence.routes.filter(({ change }) => change === "unchanged").map(({ route }) => route);
    return (earlier?.findings ?? []).filter((finding) => finding.basis === "judged" && !isOn(reverted, finding) && !dismissed.some(({ id }) => id === finding.id));
}
function withEarlierVotes(measured, earlier) {
    return measured.map((finding) => ({
        ...finding,
        votes: earlier?.findings.find(({ id }) => id === finding.id)?.votes,
    }));
}
/** A round in which no persona is asked. What they said earlier stays open, since nobody has looked again. */
function withoutPanel({ evidence, earlier, dismissed }, reason) {
    const judged = stillOpen(evidence, earlier, dismissed);
    const seated = earlier && !earlier.tags.includes(preview_review/* TAGS */.gp.panelFailed) ? (0,votes/* seatedPersonas */.Y7)(earlier) : [];
    const { findings, tags } = rank([...withEarlierVotes(evidence.findings, earlier), ...judged], seated);
    const reused = seated.length > 0 || judged.length > 0;
    return {
        personas: reused ? (earlier?.personas ?? []) : [],
        findings,
        tags: [reused ? preview_review/* TAGS */.gp.reused : preview_review/* TAGS */.gp.checksOnly, ...tags],
        notes: [reused ? `${reason} The personas' findings are those of an earlier round.` : reason],
        seen: earlier?.seen,
        lastNumbers: earlier?.lastNumbers,
    };
}
/** Wave one. A persona that fails, or was not asked, keeps its earlier findings. */
async function review(sitting, plan) {
    const { evidence, earlier, panel } = sitting;
    const { routes, reviewers } = plan;
    const captured = evidence.routes.map(({ route }) => route);
    const open = stillOpen(evidence, earlier, sitting.dismissed).filter((finding) => panel.some(({ id }) => id === finding.source) && (evidence.partial || isOn(captured, finding)));
    const recalled = (id) => ({
        open: open.filter((finding) => finding.source === id && isOn(routes, finding)),
        dismissed: sitting.dismissed.filter((finding) => finding.source === id && finding.basis === "judged"),
    });
    const maxPictures = MAX_PICTURES[sitting.config.preview.deep ? "deep" : "usual"];
    const { blocks, notes } = await briefing(evidence, routes, sitting, maxPictures);
    const answers = await Promise.all(reviewers.map((one) => askPersona(sitting, "review", reviewPrompt(one, blocks, recalled(one.id), sitting))));
    const hinted = answers.some(({ reply }) => reply?.findings.some((claim) => claim.file_hint.trim()));
    const facts = { evidence, routes, files: hinted ? await sitting.files() : new Set() };
    const lastNumbers = { ...earlier?.lastNumbers };
    const dropped = [];
    let findings = open;
    for (const { id, reply } of answers) {
        if (!reply)
            continue;
        const checked = verify(id, reply.findings, facts);
        const before = recalled(id);
        const named = identify(id, checked.raised, { ...before, lastNumber: lastNumbers[id] ?? 0 });
        lastNumbers[id] = named.lastNumber;
        dropped.push(...checked.dropped);
        findings = [...findings.filter((finding) => !before.open.includes(finding)), ...named.findings];
    }
    const personas = panel.map(({ id }) => ({ id, failure: answers.find((answer) => answer.id === id)?.failure }));
    return { personas, findings, notes: [...notes, ...droppedNotes(dropped)], lastNumbers };
}
function savings(evidence, plan) {
    const unchanged = evidence.routes.length - plan.inScope.length;
    const reused = plan.inScope.length - plan.routes.length;
    return [
        ...(unchanged > 0 ? [`The personas skipped ${(0,counted/* counted */.h)(unchanged, "route")} with no change from the baseline.`] : []),
        ...(reused > 0
            ? [`Their findings on ${(0,counted/* counted */.h)(reused, "route")} with no change since the last round were reused.`]
            : []),
    ];
}
/** Both waves, over whatever the panel has not seen yet. */
async function runPanel(sitting, options = {}) {
    const { evidence, earlier, panel } = sitting;
    const plan = planPanel(evidence, panel, sitting.config.model, options.fresh ? undefined : earlier?.seen);
    if (plan.inScope.length === 0) {
        const reason = "No route differs from the baseline, so the personas were not asked.";
        return { ...withoutPanel({ ...sitting, earlier: undefined }, reason), lastNumbers: earlier?.lastNumbers };
    }
    const first = await review(sitting, plan);
    const seated = panel.filter(({ id }) => (0,votes/* seatedPersonas */.Y7)(first).includes(id));
    const notes = [...savings(evidence, plan), ...first.notes];
    if (seated.length < Math.min(MIN_REVIEWS, panel.length)) {
        const { findings, tags } = rank([...evidence.findings, ...stillOpen(evidence, earlier, sitting.dismissed)], []);
        const { lastNumbers } = earlier ?? {};
        return { personas: first.personas, findings, tags: [preview_review/* TAGS */.gp.panelFailed, ...tags], notes, lastNumbers };
    }
    const reused = plan.reviewers.length === 0;
    const measured = reused ? withEarlierVotes(evidence.findings, earlier) : evidence.findings;
    const all = [...measured, ...first.findings];
    const ids = seated.map(({ id }) => id);
    const voteIsDone = reused && !earlier?.tags.includes(preview_review/* TAGS */.gp.partial);
    const second = voteIsDone ? { ...rank(all, ids), notes: [] } : await vote(sitting, all, seated);
    const personas = Object.fromEntries(Object.entries(plan.seen.personas).filter(([id]) => ids.includes(id)));
    return {
        ...first,
        findings: second.findings,
        tags: [...(reused ? [preview_review/* TAGS */.gp.reused] : []), ...(seated.length < panel.length ? [preview_review/* TAGS */.gp.partial] : []), ...second.tags],
        notes: [...notes, ...second.notes],
        seen: { routes: plan.seen.routes, personas },
    };
}

// EXTERNAL MODULE: ./lib/preview/panel/select.js
var panel_select = __webpack_require__(82501);
;// CONCATENATED MODULE: ./lib/preview/panel/settle.js





function wasRechecked(evidence, finding) {
    const isCaptured = (route) => evidence.routes.some((captured) => captured.route === route);
    return !evidence.partial && !evidence.aborted && (0,findings_finding/* pageLocations */.gm)(finding).some(({ route }) => isCaptured(route));
}
/** Leaves out what was dismissed, and keeps an earlier blocker whose page was not measured again. */
function withStandingFindings(evidence, earlier, dismissed) {
    const has = (findings, { id }) => findings.some((other) => other.id === id);
    const carried = earlier.filter((finding) => finding.basis === "measured" &&
        finding.blocking &&
        !has([...evidence.findings, ...dismissed], finding) &&
        !wasRechecked(evidence, finding));
    const note = `Kept ${(0,counted/* counted */.h)(carried.length, "earlier blocker")} on pages that were not measured again.`;
    return {
        ...evidence,
        findings: [...evidence.findings.filter((finding) => !has(dismissed, finding)), ...carried],
        notes: [...evidence.notes, ...(carried.length > 0 ? [note] : [])],
    };
}
function elementTexts(evidence, findings) {
    const entries = findings.flatMap((finding) => {
        const [place] = finding.existing ? [] : (0,findings_finding/* pageLocations */.gm)(finding);
        const page = evidence.pages.find(({ route, viewport }) => route === place?.route && viewport === place.viewport);
        const text = page?.elements.find(({ selector }) => selector === place?.selector)?.text;
        return text ? [[finding.id, (0,clip/* clip */.$)(text, 48)]] : [];
    });
    return Object.fromEntries(entries);
}
/** Puts the capture and the panel's outcome together, and works out what is fixed. */
function settle(evidence, outcome, round) {
    const { baseline } = evidence;
    const accounted = new Set([...outcome.findings, ...round.dismissed, ...(baseline?.fixed ?? [])].map(({ id }) => id));
    const looked = (finding) => finding.basis === "measured" ||
        outcome.personas.length === 0 ||
        outcome.personas.some(({ id }) => id === finding.source);
    const closed = round.earlier
        .filter((finding) => !accounted.has(finding.id) && !finding.existing)
        .filter((finding) => wasRechecked(evidence, finding) && looked(finding))
        .filter((finding) => !outcome.findings.some((now) => now.existing && isSameFault(now, finding)))
        .map(({ id, title }) => ({ id, title }));
    const tags = [
        ...outcome.tags,
        ...(evidence.partial || evidence.aborted ? [preview_review/* TAGS */.gp.partialCapture] : []),
        ...(round.capped ? [preview_review/* TAGS */.gp.abortedAtCap] : []),
    ];
    return {
        ...outcome,
        url: evidence.url,
        appType: evidence.classification.type,
        routes: evidence.routes.map(({ route }) => route),
        baseline: baseline?.name,
        comparison: baseline && { ...baseline.counts, fixedIds: baseline.fixed.map(({ id }) => id) },
        fixed: [...(baseline?.fixed ?? []), ...closed],
        elementTexts: elementTexts(evidence, outcome.findings),
        tags: [...new Set(tags)],
        notes: [...evidence.gaps, ...outcome.notes, ...evidence.notes],
    };
}

;// CONCATENATED MODULE: ./lib/preview/panel/judge.js





async function knownFiles({ change, repository }) {
    const listing = await repository?.list().catch(() => undefined);
    const listed = listing?.files.map(({ path }) => path) ?? [];
    return new Set(listing?.complete ? listed : [...listed, ...(change?.paths ?? [])]);
}
/** Why no persona will be asked in this round, if none will. */
function whyNoPersonas({ model, whyNoModel, config, earlier, requested }) {
    if (!model)
        return whyNoModel ?? "No model was available, so no persona ran: only the measured checks did.";
    const isRationed = config.preview.personasOn === "first-preview" && earlier?.seen && !requested;
    return isRationed ? "The personas review only the first preview; `/review` asks them again." : undefined;
}
/** From evidence to a ranked review. `cap` aborts at the time cap. */
async function judge(captured, request, cap) {
    const { config, model, earlier, dismissed = [], change, decisions, onPersona } = request;
    const open = earlier ? (0,preview_blocking/* applyBlocking */.yM)(earlier, config.preview).findings : [];
    const evidence = withStandingFindings(captured, open, dismissed);
    const reason = evidence.aborted ? "The time ran out before any persona was asked." : whyNoPersonas(request);
    const sitting = () => ({
        evidence,
        panel: (0,panel_select/* choosePanel */.k)(request.personas, evidence.classification.type, config.preview, request.selection ?? []),
        config,
        earlier,
        dismissed,
        change,
        decisions,
        onPersona,
        mask: masker(request),
        files: () => knownFiles(request),
        signal: cap,
    });
    const outcome = model && reason === undefined
        ? await runPanel({ ...sitting(), model }, { fresh: request.fresh })
        : withoutPanel({ evidence, earlier, dismissed }, reason ?? "");
    const noted = { ...outcome, notes: [...outcome.notes, ...(model?.notes() ?? [])] };
    return (0,preview_blocking/* applyBlocking */.yM)(settle(evidence, noted, { earlier: open, dismissed, capped: cap.aborted }), config.preview);
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
;// CONCATENATED MODULE: ./lib/preview/panel/output-folder.js






/** In each evidence folder, so that a later run can tell what an earlier report had. */
const REVIEW_FILE = "review.json";
const REMEMBERED_RUNS = 30;
function filesOf(stamp) {
    return {
        report: `report-${stamp}.md`,
        fixPlan: `fix-plan-${stamp}.md`,
        html: `report-${stamp}.html`,
        evidence: `evidence-${stamp}`,
    };
}
function cannotWrite(out, error) {
    const fix = "Choose a folder that can be written to and has room, with --out.";
    return new problem/* ProblemError */.Mm({ problem: `The reports cannot be written to ${out}.`, cause: `${(0,problem/* messageOf */.bD)(error)}.`, fix });
}
/** Takes names that no run has, by making the evidence folder: of two runs at once, only one can. */
async function reserveFiles(out, time) {
    try {
        const firstMade = await (0,promises_.mkdir)(out, { recursive: true });
        for (let at = time.getTime();; at += 1000) {
            const files = filesOf(new Date(at).toISOString().slice(0, 19).replace("T", "-").replaceAll(":", ""));
            if (Object.values(files).some((name) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(out, name))))
                continue;
            if ((await (0,promises_.mkdir)((0,external_node_path_.join)(out, files.evidence), { recursive: true })) === undefined)
                continue;
            const release = async () => {
                await (0,promises_.rm)((0,external_node_path_.join)(out, files.evidence), { recursive: true, force: true });
                for (let folder = out; firstMade && folder.length >= firstMade.length; folder = (0,external_node_path_.dirname)(folder)) {
                    await (0,promises_.rmdir)(folder).catch(() => undefined);
                }
            };
            return { files, release };
        }
    }
    catch (error) {
        throw cannotWrite(out, error);
    }
}
async function findingsOf(out, stamp) {
    try {
        const text = await (0,promises_.readFile)((0,external_node_path_.join)(out, filesOf(stamp).evidence, REVIEW_FILE), "utf8");
        return preview_review/* previewReviewSchema */.mE.parse(JSON.parse(text.trimStart())).findings;
    }
    catch {
        // People delete old evidence and keep the reports. That costs only the mark.
        return [];
    }
}
/** By finding id: the latest earlier report that had the same fault. */
async function seenInEarlierReports(out, findings) {
    const stamps = (await (0,promises_.readdir)(out)).flatMap((name) => /^report-(.+)\.md$/.exec(name)?.[1] ?? []).sort();
    const seenIn = {};
    for (const stamp of stamps.slice(-REMEMBERED_RUNS).reverse()) {
        const unseen = findings.filter(({ id }) => !seenIn[id]);
        const earlier = unseen.length === 0 ? [] : await findingsOf(out, stamp);
        for (const finding of unseen) {
            if (earlier.some((old) => isSameFault(old, finding)))
                seenIn[finding.id] = filesOf(stamp).report;
        }
    }
    return seenIn;
}

// EXTERNAL MODULE: ./lib/assets.js
var assets = __webpack_require__(90122);
// EXTERNAL MODULE: ./lib/report/panel/fix-plan.js
var fix_plan = __webpack_require__(65978);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./lib/gate/verdict.js
var verdict = __webpack_require__(71138);
// EXTERNAL MODULE: ./lib/report/panel/wording.js
var wording = __webpack_require__(11887);
// EXTERNAL MODULE: ./lib/report/escape.js
var report_escape = __webpack_require__(72527);
;// CONCATENATED MODULE: ./lib/report/panel/html/markup.js

function sourceOf(part) {
    if (part === false || part === undefined)
        return "";
    if (typeof part !== "object")
        return (0,report_escape/* html */.qy)(String(part));
    return "source" in part ? part.source : part.map(sourceOf).join("");
}
/** A template that escapes every value in it, unless that value came from another such template. */
function markup(strings, ...parts) {
    return { source: strings.map((text, index) => text + sourceOf(parts[index])).join("") };
}
/** Text in which `backticks` mark code. */
function inline(text) {
    return markup `${text.split(/`([^`]+)`/).map((part, index) => (index % 2 === 1 ? markup `<code>${part}</code>` : part))}`;
}

// EXTERNAL MODULE: ./lib/findings/box.js
var findings_box = __webpack_require__(98415);
;// CONCATENATED MODULE: ./lib/report/panel/html/screen.js


function shotId(screen, shot) {
    return `shot-${screen}-${shot}`;
}
/** The boxes of a finding's elements that a screen's pictures show. */
function boxesOn(screen, finding) {
    return (0,findings_finding/* pageLocations */.gm)(finding).flatMap(({ route, viewport, box }) => {
        const isHere = box && route === screen.route && viewport === screen.viewport;
        return isHere && screen.shots.some((shot) => (0,findings_box/* intersection */.E$)(box, shot.box)) ? [box] : [];
    });
}

;// CONCATENATED MODULE: ./lib/report/panel/html/ranking.js








const LISTED_PLACES = 12;
const CROP = { minWidth: 420, ratio: 0.62, margin: 40 };
function closeUp(finding, rank, screens) {
    const [index, screen] = [...screens.entries()].find(([, screen]) => boxesOn(screen, finding).length > 0) ?? [];
    const box = screen && boxesOn(screen, finding)[0];
    const [first, last] = [screen?.shots[0]?.box, screen?.shots.at(-1)?.box];
    if (index === undefined || !screen || !box || !first || !last)
        return undefined;
    const wanted = Math.max(CROP.minWidth, box.width + 2 * CROP.margin, (box.height + CROP.margin) / CROP.ratio);
    const width = Math.min(first.width, wanted);
    const height = Math.min(width, Math.max(width * CROP.ratio, box.height + CROP.margin));
    const within = (start, limit) => Math.max(0, Math.min(limit, start));
    const x = within(box.x + (box.width - width) / 2, first.width - width);
    const y = within(box.y + Math.min(box.height - height, -CROP.margin) / 2, last.y + last.height - height);
    const images = screen.shots.map((shot, nth) => (0,findings_box/* intersection */.E$)(shot.box, { x, y, width, height }) &&
        markup `<image data-shot="${shotId(index, nth)}" x="${shot.box.x}" y="${shot.box.y}" width="${shot.box.width}" height="${shot.box.height}"/>`);
    return markup `<a class="close-up" href="#mark-${index}-${rank}"><svg viewBox="${x} ${y} ${width} ${height}" aria-hidden="true">${images}
    <rect x="${box.x - 4}" y="${box.y - 4}" width="${box.width + 8}" height="${box.height + 8}" rx="4"/></svg>
    <span>Show finding ${rank} on the page</span></a>`;
}
function places(finding) {
    const [first, ...others] = (0,findings_finding/* pageLocations */.gm)(finding)
        .slice(0, LISTED_PLACES)
        .map(({ route, viewport, selector, detail }) => markup `${route} on ${viewport} <code>${selector}</code>${detail && !finding.evidence?.includes(detail) && markup ` <span class="soft">${detail}</span>`}`);
    const unlisted = (0,preview_compact/* placeCount */.N)(finding) - LISTED_PLACES;
    return markup `${first ?? "The whole site"}${others.length > 0 &&
        markup `<details class="places"><summary>${(0,counted/* counted */.h)((0,preview_compact/* placeCount */.N)(finding) - 1, "more place")}</summary>
      <ul>${others.map((place) => markup `<li>${place}</li>`)}${unlisted > 0 && markup `<li>and ${unlisted} more, in the evidence folder</li>`}</ul></details>`}`;
}
function head(finding, rank, run) {
    return markup `<b class="pin">${rank}</b><h3>${finding.title}</h3>
    <span class="labels"><span class="label severity">${finding.severity}</span>
      ${finding.blocking && markup `<span class="label blocks">blocks</span>`}
      ${run.review.comparison && markup `<span class="label">${finding.existing ? "existing" : "new"}</span>`}
      ${run.seenIn[finding.id] && markup `<span class="label">seen before</span>`}
      <span>${(0,wording/* originText */.CQ)(finding)}</span>${finding.wcag && markup `<span>WCAG ${finding.wcag}</span>`}<code>${finding.id}</code></span>
    ${finding.votes !== undefined && markup `<span class="impact"><b>${finding.impact.toFixed(1)}</b> impact</span>`}`;
}
function card(finding, run, screens, isOpen) {
    const rank = run.review.findings.indexOf(finding) + 1;
    const routes = [...new Set((0,findings_finding/* pageLocations */.gm)(finding).map(({ route }) => route))];
    const rows = {
        Why: inline(finding.why),
        Fix: inline(finding.fix),
        Evidence: finding.evidence && inline(finding.evidence),
        Where: places(finding),
        Verify: finding.verify && inline(finding.verify),
        File: finding.fileHint && markup `<code>${finding.fileHint}</code>`,
    };
    return markup `<details class="finding ${finding.severity}" id="finding-${rank}" data-rank="${rank}" ${isOpen && "open"}
    data-personas="${JSON.stringify((0,findings_finding/* raisedBy */.wb)(finding))}" data-routes="${JSON.stringify(routes)}">
    <summary>${head(finding, rank, run)}</summary>
    <div class="body"><dl>${Object.entries(rows).map(([label, text]) => text && markup `<dt>${label}</dt><dd>${text}</dd>`)}</dl>
    ${closeUp(finding, rank, screens)}</div></details>`;
}
function rankingSections(run, screens) {
    const { review } = run;
    const { top } = (0,votes/* viewsOf */.W6)(review);
    const rest = review.findings.filter((finding) => !finding.existing && !top.includes(finding));
    const existing = review.findings.filter((finding) => finding.existing);
    const group = (heading, lede, findings) => findings.length > 0 &&
        markup `<section data-group><h2>${heading}</h2><p class="lede">${lede}</p>
      ${findings.map((finding) => card(finding, run, screens, finding.blocking || top.includes(finding)))}</section>`;
    const fixed = (0,wording/* fixedGroups */.$X)(review).map(({ heading, findings }) => markup `<section><h2>${heading}</h2><ul class="fixed">${findings.map(({ title }) => markup `<li>${title}</li>`)}</ul></section>`);
    return markup `<div id="ranking">${group("Top 5", (0,wording/* rankingBasis */.fn)(review), top)}
    ${group("Other findings", "Open one for its evidence and its fix.", rest)}${fixed}
    ${group("Existing on the baseline", "This change did not bring these, so they never block.", existing)}</div>`;
}

;// CONCATENATED MODULE: ./lib/report/panel/html/screens.js



const MAX_BOXES = 30;
/** More would bury a real page, so the rest show only while their finding is pointed at. */
const ALWAYS_SHOWN = { top: 3, other: 1 };
/** Pins nearer than this, as a share of the page's width, would cover each other. */
const PIN_REACH = { desktop: 0.03, tablet: 0.06, mobile: 0.09 };
function percent(part, whole) {
    return `${((100 * part) / whole).toFixed(3)}%`;
}
function placed(box, within) {
    const { x, y, width, height } = (0,findings_box/* intersection */.E$)(box, within) ?? { ...within, width: 0, height: 0 };
    const [left, top] = [percent(x - within.x, within.width), percent(y - within.y, within.height)];
    return `left:${left};top:${top};width:${percent(width, within.width)};height:${percent(height, within.height)}`;
}
function screens_image({ box, data }, alt, id) {
    const source = { source: Buffer.from(data).toString("base64") };
    return markup `<img ${id && markup `id="${id}"`} alt="${alt}" width="${Math.round(box.width)}" height="${Math.round(box.height)}" src="data:image/jpeg;base64,${source}">`;
}
function marksOn(screen, findings) {
    return findings.flatMap((finding, index) => boxesOn(screen, finding)
        .slice(0, MAX_BOXES)
        .map((box, nth) => ({
        finding,
        rank: index + 1,
        box,
        isFirst: nth === 0,
        isExtra: nth >= ALWAYS_SHOWN[index < 5 ? "top" : "other"],
    })));
}
function markedShot(screen, index, shot, marks) {
    const nth = screen.shots.indexOf(shot);
    const reach = shot.box.width * PIN_REACH[screen.viewport];
    const here = marks.filter(({ box }) => (0,findings_box/* intersection */.E$)(box, shot.box));
    const boxes = here.map((mark, order) => {
        const { finding, rank, box, isFirst, isExtra } = mark;
        const startsHere = screen.shots.find((other) => (0,findings_box/* intersection */.E$)(box, other.box)) === shot;
        const stacked = here
            .slice(0, order)
            .filter((o) => !o.isExtra && Math.hypot(o.box.x - box.x, o.box.y - box.y) < reach).length;
        const atEdge = box.x - shot.box.x < reach * 0.7 || box.y - shot.box.y < reach * 0.7;
        return markup `<span class="mark ${finding.severity} ${finding.existing && "old"} ${isExtra && "extra"}" aria-hidden="true" data-rank="${rank}"
      ${isFirst && startsHere && markup `id="mark-${index}-${rank}"`} style="${placed(box, shot.box)};--stack:${stacked}">${startsHere &&
            !isExtra &&
            markup `<b class="pin ${atEdge && (box.height < 2 * reach ? "under" : "inside")}">${rank}</b>`}</span>`;
    });
    const alt = `Page ${screen.route} on ${screen.viewport}, part ${nth + 1} of ${screen.shots.length}`;
    return markup `<div class="shot">${screens_image(shot, alt, shotId(index, nth))}${boxes}</div>`;
}
function figure(screen, index, findings) {
    const marks = marksOn(screen, findings);
    return markup `<figure class="${screen.viewport}"><figcaption>${screen.viewport}</figcaption>
    <div class="frame" tabindex="0" role="group" aria-label="Page ${screen.route} on ${screen.viewport}">
      ${screen.shots.map((shot) => markedShot(screen, index, shot, marks))}</div></figure>`;
}
function screensSection(screens, findings) {
    const routes = [...new Set(screens.map(({ route }) => route))].map((route) => {
        const own = screens.filter((screen) => screen.route === route);
        const legend = findings.flatMap((finding, index) => own.some((screen) => boxesOn(screen, finding).length > 0)
            ? markup `<li data-rank="${index + 1}"><a href="#finding-${index + 1}"><b class="pin ${finding.severity}">${index + 1}</b> <span>${finding.title}</span></a></li>`
            : []);
        return markup `<div class="page" data-route="${route}">
      <h3><code>${route}</code> <span>${own[0]?.title}</span></h3>
      <div class="devices">${own.map((screen) => figure(screen, screens.indexOf(screen), findings))}</div>
      ${legend.length > 0 && markup `<ul class="legend">${legend}</ul>`}</div>`;
    });
    return markup `<section id="screens" aria-labelledby="screens-title"><h2 id="screens-title">Screens</h2>
    <p class="lede">Each frame scrolls. Point at a finding below it to see its places alone.</p>${routes}</section>`;
}
function slider(screen, index) {
    const { before, route, viewport } = screen;
    if (!before?.changed.length || before.shots.length === 0)
        return undefined;
    const name = `${route} on ${viewport}`;
    const after = screen.shots.map((shot, nth) => {
        const regions = before.changed.filter((box) => (0,findings_box/* intersection */.E$)(box, shot.box));
        return markup `<div class="shot"><svg viewBox="0 0 ${shot.box.width} ${shot.box.height}" role="img" aria-label="Page ${name} after the change, part ${nth + 1}">
      <image data-shot="${shotId(index, nth)}" width="${shot.box.width}" height="${shot.box.height}"/></svg>
      ${regions.map((box) => markup `<span class="changed" style="${placed(box, shot.box)}"></span>`)}</div>`;
    });
    const earlier = before.shots.map((shot, nth) => screens_image(shot, `Page ${name} before the change, part ${nth + 1}`));
    return markup `<figure class="compare ${viewport}" data-route="${route}"><figcaption><code>${route}</code> ${viewport}</figcaption>
    <input type="range" min="0" max="100" value="50" aria-label="How much to show of ${name} before the change">
    <div class="frame" tabindex="0" role="group" aria-label="Before and after: ${name}">
      <div class="layers"><div>${after}</div><div class="before">${earlier}</div></div></div></figure>`;
}
function compareSection(screens) {
    const sliders = screens.flatMap((screen, index) => slider(screen, index) ?? []);
    if (sliders.length === 0)
        return undefined;
    return markup `<section id="compare" aria-labelledby="compare-title"><h2 id="compare-title">Before and after</h2>
    <p class="lede">The baseline is left of the line. Dashed boxes mark what changed.</p>
    <div class="devices">${sliders}</div></section>`;
}

;// CONCATENATED MODULE: ./lib/report/panel/html/style.js
const THEME = `
:root { color-scheme: light dark;
  --paper: #f7f5f0; --card: #fff; --ink: #1d1c1a; --soft: #5f5b53; --line: #dfdad0; --edge: #857f73; --wash: #f0ede5;
  --critical: #b8202e; --high: #a14e00; --medium: #3a5a9b; --good: #1d6b45; --on-tone: #fff; --link: #1f4fa8;
  --heat-0: #f3f1ea; --heat-1: #dbe8e2; --heat-2: #a9d0c3; --heat-3: #2f7a69; --heat-4: #12463d; --on-heat: #fff;
  --serif: "Iowan Old Style", Charter, "Palatino Linotype", Georgia, serif }
@media (prefers-color-scheme: dark) { :root {
  --paper: #151514; --card: #1e1e1c; --ink: #eeebe4; --soft: #aba69b; --line: #35342f; --edge: #827e73; --wash: #2a2926;
  --critical: #ff8d8d; --high: #f2b35e; --medium: #9db8f0; --good: #7fd1a5; --on-tone: #151514; --link: #a9c4ff;
  --heat-0: #272724; --heat-1: #243a35; --heat-2: #28574c; --heat-3: #62b59f; --heat-4: #aeebd6; --on-heat: #0e1a17 } }
.critical { --tone: var(--critical) } .high { --tone: var(--high) } .medium { --tone: var(--medium) } .good { --tone: var(--good) }`;
const BASE = `
* { box-sizing: border-box } [hidden] { display: none !important }
body { margin: 0; background: var(--paper); color: var(--ink); font: 1rem/1.5 system-ui, "Segoe UI", Helvetica, Arial, sans-serif;
  overflow-wrap: anywhere }
header, main, footer { max-width: 76rem; margin: 0 auto; padding: 0 clamp(16px, 4vw, 40px) }
h1, h2, h3, p, dl, dd, ul, figure { margin: 0 } ul { padding: 0; list-style: none } p, dd, .notes li { max-width: 36em }
h1, h2 { font-family: var(--serif); font-weight: 600; line-height: 1.15; letter-spacing: -.015em }
h1 { font-size: clamp(1.9rem, 4vw, 2.9rem) } h2 { font-size: 1.75rem } h3 { font-size: 1.1rem; line-height: 1.35 }
section { margin-top: 2.75rem } a { color: var(--link) } summary { cursor: pointer }
code { font: .875rem/1.5 ui-monospace, "SF Mono", Menlo, Consolas, "Liberation Mono", monospace }
dd code, .notes code { background: var(--wash); padding: .1em .35em; border-radius: 4px }
:focus-visible { outline: 3px solid var(--link); outline-offset: 2px }
.soft, .lede, dt, figcaption, footer { color: var(--soft) } .lede { margin: .35rem 0 1.1rem } footer { padding-block: 3.5rem }
.pin { display: inline-grid; place-items: center; flex: none; min-width: 1.75em; height: 1.75em; padding: 0 .3em; border-radius: 1em;
  background: var(--tone); color: var(--on-tone); font-size: .875rem; line-height: 1; white-space: nowrap }`;
const OPENING = `
.masthead { display: flex; flex-wrap: wrap; justify-content: space-between; gap: 0 1rem; max-width: none; padding: 1.25rem 0 .9rem;
  border-bottom: 2px solid var(--ink); color: var(--soft) } .masthead b { color: var(--ink); margin-right: .35em }
.opening { display: flex; flex-wrap: wrap; align-items: end; justify-content: space-between; gap: 1.25rem 3rem; padding: 2rem 0 1.5rem }
.opening > div { flex: 1 1 26rem; min-width: 0 }
.verdict { margin-top: .7rem; font-size: 1.125rem } .verdict strong { color: var(--tone) }
.action { display: inline-block; margin-top: 1rem; padding: .65rem 1.1rem; border-radius: 8px; background: var(--ink); color: var(--paper);
  font-weight: 600; text-decoration: none } .action:hover { background: var(--soft) }
.figures { display: flex; flex-wrap: wrap; gap: .75rem 1.5rem }
.figures div { display: flex; flex-direction: column-reverse; min-width: 4.75rem; padding-top: .35rem; border-top: 3px solid var(--tone, var(--line)) }
.figures dd { font: 600 2.6rem/1.15 var(--serif); font-variant-numeric: lining-nums; color: var(--tone, var(--soft)) }
.about { display: flex; flex-wrap: wrap; gap: .25rem 2rem; font-size: .9375rem } .about div { display: flex; gap: .5rem }
.about dt { flex: none }
.warning { margin-top: 1rem; padding: .7rem 1rem; border: 1px solid var(--high); border-radius: 8px; background: var(--card) }
.bar { display: flex; flex-wrap: wrap; align-items: center; justify-content: space-between; gap: .25rem 2rem; margin-top: 1.5rem;
  padding: .4rem 0; border-block: 1px solid var(--line) }
nav, .filters { display: flex; flex-wrap: wrap; align-items: center; gap: .25rem 1.5rem; min-width: 0 } .filters span { max-width: 100% }
nav a { padding: .65rem 0; color: inherit; font-weight: 600; text-decoration: none } nav a:hover { text-decoration: underline }
#shown { color: var(--soft) } label { margin-right: .25rem }
select { max-width: min(12rem, 100%); min-height: 2.75rem; padding: 0 .6rem; border: 1px solid var(--edge); border-radius: 8px;
  background: var(--card); color: inherit; font: inherit }`;
const FINDINGS = `
.finding { margin-top: .75rem; border: 1px solid var(--line); border-radius: 12px; background: var(--card); scroll-margin: 1rem }
.finding:target { border-color: var(--tone) }
.finding > summary { display: grid; grid-template-columns: auto minmax(0, 1fr) auto auto; gap: .3rem .9rem; padding: 1rem 1.25rem;
  border-radius: 12px; list-style: none } .finding > summary::-webkit-details-marker { display: none }
.finding > summary::after { content: ""; grid-area: 1 / 4; width: .55rem; height: .55rem; margin: .4rem .2rem 0 .5rem;
  border: solid var(--soft); border-width: 0 2px 2px 0; rotate: 45deg }
.finding[open] > summary::after { rotate: 225deg; margin-top: .7rem } .finding > summary:hover h3 { text-decoration: underline }
.labels { grid-area: 2 / 2; display: flex; flex-wrap: wrap; align-items: center; gap: .25rem .75rem; color: var(--soft); font-size: .875rem }
.label { padding: 0 .55rem; border: 1px solid; border-radius: 1em; font-weight: 600 } .severity { color: var(--tone) }
.blocks { border-color: var(--ink); background: var(--ink); color: var(--paper) }
.impact { grid-area: 1 / 3 / 3; color: var(--soft); font-size: .875rem; text-align: right }
.impact b { display: block; color: var(--ink); font: 600 1.6rem/1.15 var(--serif); font-variant-numeric: lining-nums }
.body { display: flex; flex-wrap: wrap; align-items: start; gap: 1.25rem 2rem; padding: .25rem 1.25rem 1.1rem 3.7rem }
.body dl { flex: 3 1 26rem; display: grid; grid-template-columns: 5em minmax(0, 1fr); gap: .5rem .75rem; min-width: 0 }
.body dt { overflow-wrap: normal }
.close-up { flex: 2 1 17rem; max-width: 24rem; min-width: 0; font-size: .875rem } .close-up span { display: block; padding-top: .35rem }
.close-up svg { display: block; width: 100%; border: 1px solid var(--line); border-radius: 8px; background: var(--wash) }
.close-up rect { fill: none; stroke: #e00070; stroke-width: 3; vector-effect: non-scaling-stroke }
.places summary { width: fit-content; padding: .3rem 0; color: var(--link) } .places li { margin-top: .4rem }
.fixed, .notes { margin-top: .75rem; padding-left: 1.2rem; list-style: disc } .fixed li, .notes li { margin-top: .35rem }
.fixed ::marker { color: var(--good) }`;
const VOTE = `
.heat { margin-bottom: .5rem; padding: .5rem .75rem; overflow-x: auto; border: 1px solid var(--line); border-radius: 12px; background: var(--card) }
table { width: 100%; border-spacing: 3px; font-variant-numeric: tabular-nums; overflow-wrap: normal }
thead th { padding: .4rem .5rem; color: var(--soft); font-size: .875rem } th:first-child { min-width: 13rem; text-align: left }
tbody th { padding: 0 .5rem; font-weight: 400 } td { width: 6rem; border-radius: 6px; font-weight: 600; text-align: center }
td.soft { font-size: .875rem; font-weight: 400 }
.heat-0 { background: var(--heat-0) } .heat-1 { background: var(--heat-1) } .heat-2 { background: var(--heat-2) }
.heat-3 { background: var(--heat-3); color: var(--on-heat) } .heat-4 { background: var(--heat-4); color: var(--on-heat) }
th a, .legend a, .quotes a { display: flex; align-items: baseline; gap: .6rem; padding: .35rem 0; color: inherit; text-decoration: none }
:is(th, .legend, .quotes) a:hover span { text-decoration: underline }
.views, .legend { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr)); gap: 0 2.5rem }
.view { margin-top: 1.75rem } .view .lede { margin-bottom: .5rem }
.quotes li { padding: .5rem 0 .75rem; border-top: 1px solid var(--line) } .quotes a { font-weight: 600 }
.quotes p { margin-left: 2.15rem; color: var(--soft) } .quotes p b { margin-right: .25em; color: var(--ink) }`;
// The marks lie on screenshots, which do not change with the theme, so neither do their colours.
const SCREENS = `
.page { margin-top: 2rem } .page h3 code { margin-right: .5em; font-size: 1em; font-weight: 700 } .page h3 span { color: var(--soft); font-weight: 400 }
.devices { display: flex; flex-wrap: wrap; align-items: start; gap: 1rem 1.5rem; margin-top: .5rem } .legend { margin-top: .9rem }
figure { min-width: 0 } figcaption { padding-bottom: .35rem; font-size: .875rem }
.desktop { flex: 1 1 max(60%, 30rem) } .mobile { flex: 0 1 16rem } .tablet { flex: 0 1 28rem }
.frame { max-height: 34rem; overflow: hidden auto; border: 1px solid var(--edge); border-radius: 10px; background: var(--wash); scrollbar-width: thin }
.mobile .frame { border-radius: 20px } .shot { position: relative } .frame :is(img, svg) { display: block; width: 100%; height: auto }
.mark, .changed { position: absolute; border-radius: 3px }
.mark { --critical: #c4162a; --high: #b35500; --medium: #2c5cc5; --on-tone: #fff; outline: 2px solid var(--tone); outline-offset: 1px;
  box-shadow: 0 0 0 4px #fff9; scroll-margin: 12rem }
.mark.old { outline-style: dashed } .mark:target { z-index: 2; outline-width: 4px; box-shadow: 0 0 0 100rem #0007 }
.mark .pin { position: absolute; z-index: 1; top: -1.3em; left: calc(-1.3em + var(--stack) * 1.9em); font-size: .75rem; box-shadow: 0 0 0 2px #fff }
.mark :is(.inside, .under) { top: 2px; left: calc(2px + var(--stack) * 1.9em) } .mark .under { top: 100% }
.extra:not(.lit), .page:has(.lit) .mark:not(.lit) { visibility: hidden }
.compare { --split: 50% } .compare figcaption { padding: 0 }
.compare input { display: block; width: 100%; height: 2.75rem; margin: 0; accent-color: var(--ink) }
.layers { position: relative; display: grid } .layers > div { grid-area: 1 / 1; min-width: 0 }
.before { z-index: 1; background: var(--wash); clip-path: inset(0 calc(100% - var(--split)) 0 0) }
.layers::after { content: ""; position: absolute; z-index: 2; inset: 0 auto 0 calc(var(--split) - 1px); width: 2px; background: #e00070 }
.changed { z-index: 2; outline: 2px dashed #e00070 }
@media (max-width: 40rem) {
  .finding > summary { gap: .3rem .6rem; padding: .9rem } .labels { grid-area: 2 / 1 / 3 / 5 } .body { padding: 0 .9rem .9rem }
  .impact { grid-area: 3 / 1 / 4 / 5; text-align: left } .impact b { display: inline; font-size: 1.2rem }
  .filters { flex: 1 1 100%; gap: .25rem .75rem; padding-bottom: .5rem } #shown { order: 1; flex: 1 1 100% } nav { gap: 0 1.25rem }
  .filters span { flex: 1 1 8rem; min-width: 0 } label { display: block } select { width: 100%; max-width: none }
  .body dl { display: block } .body dt { margin-top: .6rem; font-size: .875rem } .mobile { flex-grow: 1 } }
@media print { .bar { display: none } .frame { max-height: none } .finding { break-inside: avoid } }`;
const STYLE = [THEME, BASE, OPENING, FINDINGS, VOTE, SCREENS].join("");

;// CONCATENATED MODULE: ./lib/report/panel/html/vote.js




function findingLink(finding, rank) {
    return markup `<a href="#finding-${rank}"><b class="pin ${finding.severity}">${rank}</b> <span>${finding.title}</span></a>`;
}
function scoreCell(finding, voter) {
    const vote = finding.votes?.find((vote) => vote.voter === voter);
    if (!vote)
        return markup `<td class="soft">${(0,findings_finding/* raisedBy */.wb)(finding).includes(voter) ? "own" : "none"}</td>`;
    return markup `<td class="heat-${Math.min(4, Math.floor(Math.max(0, vote.score - 1) / 2))}" title="${vote.reason}">${vote.score}</td>`;
}
function voteSection(review) {
    const { vote, dissent, personaOnly } = (0,votes/* viewsOf */.W6)(review);
    if (vote === "none")
        return undefined;
    const voters = (0,votes/* seatedPersonas */.Y7)(review);
    const voted = review.findings.filter((finding) => finding.votes?.length);
    const rankOf = (finding) => review.findings.indexOf(finding) + 1;
    const quotes = (finding, votes = []) => markup `<li data-rank="${rankOf(finding)}">${findingLink(finding, rankOf(finding))}
      ${votes.map(({ voter, score, reason }) => markup `<p><b>${voter} ${score}</b> ${reason}</p>`)}</li>`;
    const view = (heading, findings, some, none) => markup `<div class="view"><h3>${heading}</h3><p class="lede">${findings.length > 0 ? some : none}</p>
      ${findings.length > 0 && markup `<ul class="quotes">${findings.map((finding) => quotes(finding, (0,wording/* extremes */.oz)(finding)))}</ul>`}</div>`;
    const rows = voted.map((finding) => markup `<tr data-rank="${rankOf(finding)}"><th scope="row">${findingLink(finding, rankOf(finding))}</th>
      ${voters.map((voter) => scoreCell(finding, voter))}<td>${finding.impact.toFixed(1)}</td></tr>`);
    return markup `<section id="vote" aria-labelledby="vote-title"><h2 id="vote-title">The vote</h2>
    <p class="lede">Each persona scored the findings of the others from 0 to 10. ${vote === "directional" && wording/* VIEW_TEXT */.Im.directional}</p>
    <div class="heat" tabindex="0" role="group" aria-label="Scores by finding and persona"><table>
      <thead><tr><th scope="col">Finding</th>${voters.map((voter) => markup `<th scope="col">${voter}</th>`)}<th scope="col">Impact</th></tr></thead>
      <tbody>${rows}</tbody></table></div>
    <details class="places"><summary>The reasons for every score</summary>
      <ul class="quotes">${voted.map((finding) => quotes(finding, finding.votes))}</ul></details>
    <div class="views">${vote === "full" && view("Dissent watch", dissent, wording/* VIEW_TEXT */.Im.dissent, wording/* VIEW_TEXT */.Im.noDissent)}
      ${view("Persona-only signal", personaOnly, wording/* VIEW_TEXT */.Im.personaOnly, wording/* VIEW_TEXT */.Im.noPersonaOnly)}</div></section>`;
}

;// CONCATENATED MODULE: ./lib/report/panel/html/page.js











function figures({ findings, comparison }) {
    const counts = comparison
        ? [
            ["critical", "new", comparison.new],
            ["medium", "existing", comparison.existing],
            ["good", "fixed", comparison.fixed],
        ]
        : findings_finding/* SEVERITIES */.oC.map((level) => [level, level, findings.filter(({ severity }) => severity === level).length]);
    return markup `<dl class="figures">${counts.map(([tone, label, count]) => markup `<div class="${count > 0 && tone}"><dt>${label}</dt><dd>${count}</dd></div>`)}</dl>`;
}
/** The plan travels inside the report, which is often shared without the files beside it. */
function mainAction(run) {
    if ((0,fix_plan/* plannedFindings */.$0)(run.review).length === 0)
        return markup `<a class="action" href="#screens">View the screens</a>`;
    const address = `data:text/markdown;charset=utf-8;base64,${Buffer.from((0,fix_plan/* fixPlan */.HW)(run)).toString("base64")}`;
    return markup `<a class="action" download="${run.files.fixPlan}" href="${address}">Download the fix plan</a>`;
}
function header(run, title) {
    const { review, generatedAt, confidence } = run;
    const isAdviceOnly = review.failOn === "never" && review.findings.length > 0;
    const tone = (0,verdict/* blockersOf */.be)(review.findings).length > 0 ? "critical" : (0,wording/* isPartial */.mt)(review) ? "high" : !isAdviceOnly && "good";
    const about = {
        Site: review.url,
        Baseline: review.baseline,
        Type: `${review.appType}, confidence ${confidence.toFixed(2)}`,
        Panel: (0,wording/* panelLine */.pz)(review),
        Tags: review.tags.join(", "),
    };
    return markup `<header>
    <p class="masthead"><span><b>Design Gate</b> panel report</span>
      <time datetime="${generatedAt.toISOString()}">${generatedAt.toISOString().slice(0, 16).replace("T", " ")} UTC</time></p>
    <div class="opening"><div><h1>${title}</h1>
      <p class="verdict ${tone}"><strong>${(0,wording/* verdict */.WJ)(review)}</strong> ${(0,wording/* tally */.N4)(review)}</p>${mainAction(run)}</div>${figures(review)}</div>
    <dl class="about">${Object.entries(about).map(([label, text]) => text && markup `<div><dt>${label}</dt><dd>${text}</dd></div>`)}</dl>
    ${(0,wording/* warnings */.AR)(review).map((warning) => markup `<p class="warning">${warning}</p>`)}</header>`;
}
function filters({ findings, routes }) {
    const select = (name, label, options) => markup `<span><label for="${name}">${label}</label> <select id="${name}"><option value="">All</option>
      ${options.map((option) => markup `<option value="${option}">${option}</option>`)}</select></span>`;
    return markup `<div class="filters" role="group" aria-label="Filters" hidden>
    <span id="shown" role="status">${(0,counted/* counted */.h)(findings.length, "finding")}</span>
    ${select("persona", "Persona", [...new Set(findings.flatMap(findings_finding/* raisedBy */.wb))].sort())}${select("route", "Route", routes)}</div>`;
}
/** One file that needs no network. `script` is the built panel-report.browser.ts. */
function htmlReport(run, screens, script) {
    const { review } = run;
    const title = screens[0]?.title || review.url;
    const notes = [...review.notes, ...(0,wording/* setupHints */.Qb)(review, "cli")];
    const sections = [
        ["ranking", "Ranking", review.findings.length + review.fixed.length > 0 && rankingSections(run, screens)],
        ["vote", "The vote", voteSection(review)],
        ["compare", "Before and after", compareSection(screens)],
        ["screens", "Screens", screensSection(screens, review.findings)],
        [
            "notes",
            "Notes",
            notes.length > 0 &&
                markup `<section id="notes"><h2>Notes</h2><ul class="notes">${notes.map((note) => markup `<li>${inline(note)}</li>`)}</ul></section>`,
        ],
    ];
    const digest = (0,external_node_crypto_.createHash)("sha256").update(script).digest("base64");
    return markup `<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-${digest}'">
<title>Panel report: ${title}</title><link rel="icon" href="data:,">
<style>${{ source: STYLE }}</style></head>
<body>${header(run, title)}
<main><div class="bar"><nav aria-label="Sections">${sections.map(([id, label, body]) => body && markup `<a href="#${id}">${label}</a>`)}</nav>${filters(review)}</div>
${sections.map(([, , body]) => body)}</main>
<footer><p>Measured findings come from code. Judged ones are a model's opinion of the same evidence.</p></footer>
<script>${{ source: script }}</script></body></html>
`.source;
}

// EXTERNAL MODULE: ./lib/report/layout.js
var layout = __webpack_require__(65526);
// EXTERNAL MODULE: ./lib/report/panel/views.js
var views = __webpack_require__(55657);
;// CONCATENATED MODULE: ./lib/report/panel/markdown.js







const markdown_LISTED_PLACES = 10;
function fileLink(label, path) {
    return `[${label}](${encodeURI(path).replace(/[()#?]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`)})`;
}
function entry(finding, run) {
    const picture = run.marked[finding.id];
    const seenIn = run.seenIn[finding.id];
    const [, ...others] = (0,findings_finding/* pageLocations */.gm)(finding).slice(0, markdown_LISTED_PLACES);
    const places = others.map((place) => `\n  - ${(0,views/* placeMarkdown */.Bo)(place)}${place.detail ? `: ${(0,report_escape/* prose */.CS)(place.detail)}` : ""}`);
    const [where, ...details] = (0,views/* detailLines */.ZN)(finding, 1);
    const { evidencePath } = finding;
    return (0,layout/* paragraphs */.qN)(`### ${run.review.findings.indexOf(finding) + 1}. ${(0,report_escape/* prose */.CS)(finding.title)}`, `${(0,views/* factsMarkdown */.hG)(finding)}${seenIn ? ` · seen before, in ${fileLink("an earlier report", seenIn)}` : ""}`, (0,layout/* bullets */.e5)([
        `${where}${places.join("")}`,
        ...details,
        ...(finding.verify ? [`**Verify:** ${(0,report_escape/* prose */.CS)((0,wording/* verifyText */.Bn)(finding))}`] : []),
        ...(evidencePath ? [`**Source:** ${fileLink("evidence file", `${run.files.evidence}/${evidencePath}`)}`] : []),
    ]), picture && `!${fileLink("The element, outlined", `${run.files.evidence}/${picture}`)}`);
}
function existingTable(findings) {
    const row = (finding) => [
        (0,report_escape/* code */.aY)(finding.id),
        finding.severity,
        (0,report_escape/* prose */.CS)(finding.title),
        (0,views/* whereMarkdown */.TL)(finding, 1),
    ];
    const rows = [["Id", "Severity", "Finding", "Where"], ["---", "---", "---", "---"], ...findings.map(row)];
    return rows.map((cells) => `| ${cells.map(report_escape/* cell */.Hn).join(" | ")} |`).join("\n");
}
function markdown_section(heading, body) {
    return body && `## ${heading}\n\n${body}`;
}
function markdownReport(run) {
    const { review, files } = run;
    const { top } = (0,votes/* viewsOf */.W6)(review);
    const rest = review.findings.filter((finding) => !finding.existing && !top.includes(finding));
    const existing = review.findings.filter((finding) => finding.existing);
    const about = [
        `**Type:** ${review.appType}, confidence ${run.confidence.toFixed(2)}`,
        `**Routes:** ${review.routes.map(report_escape/* code */.aY).join(", ")}`,
        `**Panel:** ${(0,report_escape/* prose */.CS)((0,wording/* panelLine */.pz)(review))}`,
        ...(review.baseline === undefined ? [] : [`**Baseline:** ${(0,report_escape/* code */.aY)(review.baseline)}`]),
        ...(review.tags.length > 0 ? [`**Tags:** ${review.tags.map(report_escape/* code */.aY).join(", ")}`] : []),
        `**Made:** ${run.generatedAt.toISOString()}, with a ${fileLink("fix plan", files.fixPlan)} and a ${fileLink("visual report", files.html)}`,
    ];
    const entries = (findings) => (0,layout/* paragraphs */.qN)(...findings.map((finding) => entry(finding, run)));
    const report = (0,layout/* paragraphs */.qN)(`# Design panel report on ${(0,report_escape/* code */.aY)(review.url)}`, `**${(0,wording/* verdict */.WJ)(review)}** ${(0,wording/* tally */.N4)(review)}`, ...(0,wording/* warnings */.AR)(review).map((warning) => `> ${(0,report_escape/* prose */.CS)(warning)}`), (0,layout/* bullets */.e5)(about), markdown_section("Blocking", (0,layout/* bullets */.e5)((0,verdict/* blockersOf */.be)(review.findings).map(views/* findingLine */.mC))), ...(0,wording/* fixedGroups */.$X)(review).map(({ heading, findings }) => markdown_section(heading, (0,layout/* bullets */.e5)(findings.map(({ title }) => (0,report_escape/* prose */.CS)(title))))), top.length > 0 && markdown_section("Top 5", (0,layout/* paragraphs */.qN)((0,wording/* rankingBasis */.fn)(review), entries(top))), (0,views/* voteViews */.z$)(review, "##"), markdown_section("Other findings", entries(rest)), existing.length > 0 && markdown_section("Existing on the baseline", existingTable(existing)), markdown_section("Notes", (0,layout/* bullets */.e5)([...review.notes, ...(0,wording/* setupHints */.Qb)(review, "cli")].map(report_escape/* prose */.CS))));
    return `${report}\n`;
}

// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
;// CONCATENATED MODULE: ./lib/preview/png.js

const SIGNATURE = Buffer.from("89504e470d0a1a0a", "hex");
const RGBA_8_BITS = Buffer.from([8, 6, 0, 0, 0]);
function uint32(value) {
    const bytes = Buffer.alloc(4);
    bytes.writeUInt32BE(value);
    return bytes;
}
function chunk(type, data) {
    const body = Buffer.concat([Buffer.from(type), data]);
    return Buffer.concat([uint32(data.length), body, uint32((0,external_node_zlib_.crc32)(body))]);
}
/** `rows` are RGBA. With zlib doing the work, this is many times faster than a JPEG encoder in JavaScript. */
function encodePng(rows) {
    const unfiltered = Buffer.concat(rows.flatMap((row) => [Buffer.alloc(1), row]));
    return Buffer.concat([
        SIGNATURE,
        chunk("IHDR", Buffer.concat([uint32((rows[0]?.length ?? 0) / 4), uint32(rows.length), RGBA_8_BITS])),
        chunk("IDAT", (0,external_node_zlib_.deflateSync)(unfiltered, { level: 3 })),
        chunk("IEND", Buffer.alloc(0)),
    ]);
}

;// CONCATENATED MODULE: ./lib/preview/mark.js





const MARGIN = 48;
const SMALLEST = { width: 480, height: 200 };
const STROKE = 3;
const MAGENTA = [224, 0, 112, 255];
/** Decoding is the slow part, and most findings are on the same few tiles. */
const decoded = new WeakMap();
/** The first of a finding's places that a tile shows, in that tile's own pixels. */
function pictured(evidence, finding) {
    for (const { route, viewport, box } of (0,findings_finding/* pageLocations */.gm)(finding)) {
        const page = evidence.pages.find((page) => page.route === route && page.viewport === viewport);
        for (const tile of page?.tiles ?? []) {
            const seen = box && (0,findings_box/* intersection */.E$)((0,findings_box/* rounded */.Wf)(box), (0,findings_box/* rounded */.Wf)(tile.box));
            if (seen)
                return { tile, mark: { ...seen, x: seen.x - tile.box.x, y: seen.y - tile.box.y } };
        }
    }
    return undefined;
}
function around(start, length, least, limit) {
    const size = Math.min(limit, Math.max(least, length + 2 * MARGIN));
    return [Math.max(0, Math.min(limit - size, Math.round(start + length / 2 - size / 2))), size];
}
/**
 * Writes a PNG of the finding's element, outlined, with a little of the page around it, into the evidence folder.
 * Undefined when no tile shows any of its places. It needs no browser.
 */
async function markFinding(evidence, finding) {
    const found = pictured(evidence, finding);
    if (!found)
        return undefined;
    const { tile, mark } = found;
    const { default: jpeg } = await __webpack_require__.e(/* import() */ 3598).then(__webpack_require__.t.bind(__webpack_require__, 83598, 19));
    const image = decoded.get(tile) ?? jpeg.decode(await (0,promises_.readFile)((0,external_node_path_.join)(evidence.folder, tile.path)), { useTArray: true });
    decoded.set(tile, image);
    const [left, width] = around(mark.x, mark.width, SMALLEST.width, image.width);
    const [top, height] = around(mark.y, mark.height, SMALLEST.height, image.height);
    const rows = Array.from({ length: height }, (_, row) => {
        const from = ((top + row) * image.width + left) * 4;
        return image.data.slice(from, from + width * 4);
    });
    const gap = 2 * STROKE;
    const [x0, x1] = [Math.max(0, mark.x - left - gap), Math.min(width, mark.x - left + mark.width + gap)];
    const [y0, y1] = [Math.max(0, mark.y - top - gap), Math.min(height, mark.y - top + mark.height + gap)];
    for (let y = y0; y < y1; y++) {
        for (let x = x0; x < x1; x++) {
            if (Math.min(x - x0, x1 - 1 - x, y - y0, y1 - 1 - y) < STROKE)
                rows[y]?.set(MAGENTA, x * 4);
        }
    }
    const data = encodePng(rows);
    const path = `marked/${finding.id.replace(/[^\w-]/g, "_")}.png`;
    await (0,promises_.mkdir)((0,external_node_path_.join)(evidence.folder, "marked"), { recursive: true });
    await (0,promises_.writeFile)((0,external_node_path_.join)(evidence.folder, path), data);
    return { path, data };
}

;// CONCATENATED MODULE: ./lib/preview/panel/write-reports.js









const MAX_MARKED = 10;
/** Keeps the HTML file near 30 MB with fifty routes. */
const MAX_EMBEDDED_TILES = 240;
async function loadScreens({ pages, folder }) {
    const strips = pages.flatMap((page) => [page.tiles, ...(page.before?.changed.length ? [page.before.tiles] : [])]);
    const fits = strips.flat().length <= MAX_EMBEDDED_TILES;
    const perPage = fits ? undefined : Math.max(1, Math.floor(MAX_EMBEDDED_TILES / strips.length));
    const load = (tiles) => Promise.all(tiles.slice(0, perPage).map(async ({ path, box }) => ({ box, data: await (0,promises_.readFile)((0,external_node_path_.join)(folder, path)) })));
    const screens = [];
    for (const { route, viewport, title, tiles, before } of pages) {
        const compared = before?.changed.length ? { shots: await load(before.tiles), changed: before.changed } : undefined;
        screens.push({ route, viewport, title, shots: await load(tiles), before: compared });
    }
    return { screens, isCut: !fits };
}
async function writeReports(review, evidence, out, { files, generatedAt }) {
    const screenshots = [];
    for (const finding of (0,fix_plan/* plannedFindings */.$0)(review).slice(0, MAX_MARKED)) {
        const picture = await markFinding(evidence, finding);
        if (picture)
            screenshots.push({ findingId: finding.id, ...picture });
    }
    const seenIn = await seenInEarlierReports(out, review.findings);
    const marked = Object.fromEntries(screenshots.map(({ findingId, path }) => [findingId, path]));
    const run = { review, files, generatedAt, confidence: evidence.classification.confidence, marked, seenIn };
    const { screens, isCut } = await loadScreens(evidence);
    const notes = [
        ...review.notes,
        ...(isCut ? ["Long pages are cut short here; the evidence folder has the rest."] : []),
    ];
    const script = await (0,promises_.readFile)((0,assets/* assetPath */.Q)("browser/panel-report.js"), "utf8");
    const compact = (0,preview_compact/* compactReview */.q)(review);
    const contents = {
        [files.report]: markdownReport(run),
        [files.fixPlan]: (0,fix_plan/* fixPlan */.HW)(run),
        [files.html]: htmlReport({ ...run, review: { ...review, notes } }, screens, script),
        [(0,external_node_path_.join)(files.evidence, REVIEW_FILE)]: JSON.stringify(compact),
    };
    await Promise.all(Object.entries(contents).map(([name, text]) => (0,promises_.writeFile)((0,external_node_path_.join)(out, name), text, { flag: "wx" }))).catch((error) => Promise.reject(cannotWrite(out, error)));
    const paths = {
        report: (0,external_node_path_.join)(out, files.report),
        fixPlan: (0,external_node_path_.join)(out, files.fixPlan),
        html: (0,external_node_path_.join)(out, files.html),
        evidence: (0,external_node_path_.join)(out, files.evidence),
    };
    return { review: compact, full: review, paths, screenshots, seenIn };
}

;// CONCATENATED MODULE: ./lib/preview/review.js








const CAP_SECONDS = { usual: 300, deep: 600 };
/** A longer timer would fire at once. */
const MAX_TIMER_MS = 2 ** 31 - 1;
function startCap({ timeCapSeconds, deep }, outer) {
    const seconds = timeCapSeconds ?? CAP_SECONDS[deep ? "deep" : "usual"];
    const controller = new AbortController();
    const reason = new problem/* ProblemError */.Mm({
        problem: "The review ran out of time.",
        cause: `Its cap is ${seconds} s.`,
        fix: "Raise preview.time-cap-seconds, or review fewer routes.",
    });
    const timer = setTimeout(() => controller.abort(reason), Math.min(seconds * 1000, MAX_TIMER_MS));
    return {
        signal: outer ? AbortSignal.any([controller.signal, outer]) : controller.signal,
        stop: () => clearTimeout(timer),
    };
}
function captureRequest(request, folder, signal) {
    const { config, dismissed = [] } = request;
    const open = request.earlier?.findings.filter(({ id }) => !dismissed.some((closed) => closed.id === id)) ?? [];
    const panelFor = (type) => whyNoPersonas(request)
        ? []
        : (0,panel_select/* choosePanel */.k)(request.personas, type, config.preview, request.selection ?? []).map(({ id }) => id);
    return {
        ...request,
        folder,
        signal,
        settings: config.preview,
        changedPaths: request.change?.paths,
        earlier: { open, dismissed },
        onDetected(detected) {
            const personas = panelFor(detected.classification.type);
            const expectedSeconds = detected.expectedSeconds + (personas.length > 0 ? estimate/* EXPECTED_PANEL_SECONDS */.e : 0);
            request.onDetected?.({ ...detected, expectedSeconds, personas });
        },
    };
}
/**
 * Captures a site, has the panel review it, and writes the reports. It throws a `ProblemError`, and leaves nothing
 * behind, when the site cannot be reviewed at all. Lesser failures are in the review's tags.
 */
async function reviewPreview(request) {
    const { config, personas, selection = [], signal } = request;
    // A mistyped id should fail before the browser starts, whatever the site turns out to be.
    (0,panel_select/* choosePanel */.k)(personas, "HYBRID", { personas: [], deep: true }, config.preview.personas);
    (0,panel_select/* choosePanel */.k)(personas, "HYBRID", { personas: [], deep: true }, selection);
    const out = (0,external_node_path_.resolve)(request.out);
    const generatedAt = new Date();
    const { files, release } = await reserveFiles(out, generatedAt);
    const cap = startCap(config.preview, signal);
    try {
        const { capture } = await __webpack_require__.e(/* import() */ 8292).then(__webpack_require__.bind(__webpack_require__, 28292));
        const captured = await capture(captureRequest(request, (0,external_node_path_.join)(out, files.evidence), cap.signal));
        signal?.throwIfAborted();
        const evidence = maskEvidence(captured, masker(request));
        const review = await judge(evidence, request, cap.signal);
        signal?.throwIfAborted();
        return await writeReports(review, evidence, out, { files, generatedAt });
    }
    catch (error) {
        await release();
        throw signal?.aborted ? signal.reason : error;
    }
    finally {
        cap.stop();
    }
}


/***/ })

};

export const id = 7369;
export const ids = [7369];
export const modules = {

/***/ 98162:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ BaselineError)
/* harmony export */ });
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77748);

/**
 * Is thrown when the baseline, and not the preview, could not be opened. A caller that found the baseline by itself may
 * try another.
 */
class BaselineError extends _problem_js__WEBPACK_IMPORTED_MODULE_0__/* .ProblemError */ .Mm {
}


/***/ }),

/***/ 77369:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runPreviewRound: () => (/* binding */ runPreviewRound)
});

// UNUSED EXPORTS: storeScreenshots

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./lib/personas/load.js + 1 modules
var load = __webpack_require__(56624);
// EXTERNAL MODULE: ./lib/preview/capture-request.js
var capture_request = __webpack_require__(98162);
// EXTERNAL MODULE: ./lib/preview/review.js + 32 modules
var review = __webpack_require__(15892);
// EXTERNAL MODULE: ./lib/problem.js
var problem = __webpack_require__(77748);
// EXTERNAL MODULE: ./lib/pull-request/decisions.js
var decisions = __webpack_require__(36456);
// EXTERNAL MODULE: ./lib/preview/locate/locate.js
var locate = __webpack_require__(2825);
// EXTERNAL MODULE: ./lib/pull-request/context.js
var pull_request_context = __webpack_require__(72724);
;// CONCATENATED MODULE: ./lib/pull-request/previews/baselines.js


// A baseline is the site without the pull request's changes. This file chooses it, so that faults that the site already
// had do not block the pull request.
/**
 * Lists the URLs of the base's deployments: the merge base's first, then production's. In a monorepo it prefers those
 * of the same project as the preview.
 */
async function deployedBases(context, { pull }, name) {
    const { github } = context.host;
    const sha = await (0,pull_request_context/* mergeBaseOf */.nM)(context, pull);
    const [deployments, checks, ...productions] = await Promise.all([
        github.listDeployments({ sha }),
        github.listChecks(sha),
        ...[`Production – ${name}`, "Production", "production"].map((environment) => github.listDeployments({ environment })),
    ]);
    const sameKind = (0,locate/* locatePreviews */.ah)({ sha, deployments, checks, statuses: [], comments: [], isRecent: () => false });
    const live = deployments.filter((deployment) => (0,locate/* isProduction */.KV)(deployment) && deployment.state === "success");
    const ofProject = live.filter(({ environment }) => live.length === 1 || environment.endsWith(` ${name}`));
    const production = productions.flat().find(({ state }) => state === "success");
    const urls = [sameKind.find((each) => each.name === name)?.url, ofProject[0]?.url, production?.url];
    return [...new Set(urls.flatMap((url) => (0,locate/* siteUrl */.hX)(url) ?? []))];
}
/** Lists the baselines to try, best first. A configured baseline is the only choice, and the round fails without it. */
async function baselinesOf(context, facts, browsing, name) {
    const configured = browsing.baseline ?? facts.config.preview.baselineUrl;
    const locations = configured ? [configured] : await deployedBases(context, facts, name);
    const candidates = locations.map((location) => ({
        location,
        headers: browsing.baselineHeadersFor(location),
        storageState: browsing.storageStateFor?.(location),
    }));
    return { candidates, isConfigured: configured !== undefined };
}

// EXTERNAL MODULE: ./lib/pull-request/previews/described-change.js
var described_change = __webpack_require__(59071);
// EXTERNAL MODULE: ./lib/preview/journeys/read.js + 2 modules
var read = __webpack_require__(24600);
;// CONCATENATED MODULE: ./lib/pull-request/previews/journeys.js
// Decides which journeys a pull request's preview gets. They come from the default branch, so that a pull request cannot
// drop a step that it broke, or point a secret at a field of its own.

/** An outsider's preview is an outsider's code, which would be handed whatever is typed into it. */
function withoutOutsiders(browsing, { outsider }) {
    return outsider ? { ...browsing, journeySecrets: undefined, storageStateFor: undefined } : browsing;
}
async function journeysOf(context, facts, browsing) {
    const changed = facts.files.filter(({ path, status }) => (0,read/* isJourneyPath */.IN)(path) && status !== "removed");
    const [files, proposed] = await Promise.all([
        (0,read/* loadJourneys */.kB)(context.files(facts.pull.defaultBranch)),
        (0,read/* readJourneys */.es)(context.files(facts.head), changed.map(({ path }) => path)),
    ]);
    return {
        files,
        proposed: proposed.map((each, i) => ({ ...each, replaces: changed[i]?.previousPath ?? each.file })),
        secrets: browsing.journeySecrets,
        hosts: browsing.previewHosts,
    };
}

;// CONCATENATED MODULE: ./lib/pull-request/previews/round.js









function whyNoModel({ draft, outsider, run }) {
    if (draft)
        return "The personas start when the draft is marked ready, or on /review.";
    if (outsider)
        return "On a pull request from a fork or Dependabot, the personas run when a maintainer comments /review.";
    return run.hasModel
        ? "The budget is spent or a design has escalated, so the personas run only on /review."
        : "This run had no model key, so only the measured checks ran.";
}
/**
 * Stores the pictures and returns their URLs, by the id of the finding or the change. A failure loses only the
 * pictures, not the round. What a signed-in browser saw is not stored, since everyone who reads the repository could
 * see it for ever.
 */
async function storeScreenshots({ host, number }, { screenshots, changePictures = [], signedIn }) {
    if (signedIn)
        return {};
    const pictures = [
        ...changePictures.map(({ changeId, ...file }) => ({ id: changeId, ...file })),
        ...screenshots.map(({ findingId, ...file }) => ({ id: findingId, ...file })),
    ];
    try {
        const files = pictures.map(({ path, data }) => ({ path, content: data }));
        const urls = await host.github.storeFiles(`refs/design-gate/pr-${number}`, files);
        return Object.fromEntries(pictures.flatMap(({ id, path }) => {
            const url = urls.get(path);
            return url ? [[id, url]] : [];
        }));
    }
    catch (error) {
        host.log(`The screenshots are not stored. ${(0,problem/* messageOf */.bD)(error)}`);
        return {};
    }
}
/**
 * Reviews the preview against the first baseline that works, or against none. A configured baseline may not be skipped.
 * Nor may the last one if the earlier round had a baseline, because losing it could clear that round's blockers.
 */
async function reviewAgainstBase(request, { candidates, isConfigured }) {
    const skippedNotes = [];
    for (const baseline of candidates) {
        try {
            return await (0,review/* reviewPreview */.l)({ ...request, baseline });
        }
        catch (error) {
            const isLastCandidate = baseline === candidates.at(-1) && request.earlier?.baseline !== undefined;
            if (!(error instanceof capture_request/* BaselineError */.s) || isConfigured || isLastCandidate)
                throw error;
            skippedNotes.push(`${baseline.location} could not serve as the baseline. ${error.details.cause}`);
        }
    }
    const result = await (0,review/* reviewPreview */.l)(request);
    return { ...result, review: { ...result.review, notes: [...result.review.notes, ...skippedNotes] } };
}
/** Reviews one preview. A failed review is returned as `failure`, so that it is recorded and shown as incomplete. */
async function runPreviewRound(context, facts, offered, subject, due, location, model) {
    const { host } = context;
    const { config, pull } = facts;
    const browsing = withoutOutsiders(offered, facts);
    const { trusted } = facts;
    const asked = due.request?.type === "review" ? due.request : undefined;
    const baselines = await baselinesOf(context, facts, browsing, subject.id);
    const change = { title: pull.title, description: pull.body, paths: facts.files.map(({ path }) => path) };
    try {
        const request = {
            target: { location, headers: browsing.headersFor(location), storageState: browsing.storageStateFor?.(location) },
            journeys: await journeysOf(context, facts, browsing),
            env: browsing.env,
            confinement: browsing.confinement,
            config: { ...config, preview: { ...config.preview, deep: asked?.deep ?? config.preview.deep } },
            personas: await (0,load/* loadPersonas */.u)("preview", trusted),
            teamRules: facts.teamRules,
            selection: asked?.personas,
            model,
            whyNoModel: whyNoModel(facts),
            change: model ? await (0,described_change/* describeChange */.u)(change, context.files(facts.head), config) : change,
            repository: context.files(facts.head),
            decisions: await (0,decisions/* readDecided */.zM)(context, facts).then(({ decisions }) => decisions, () => []),
            earlier: subject.seen?.review,
            dismissed: subject.dismissed,
            requested: due.request !== undefined,
            out: (0,external_node_path_.join)(browsing.out, `pr-${pull.number}-${subject.id.replace(/[^\w-]+/g, "-")}`),
            signal: host.signal,
            onDetected: ({ url, classification }) => host.log(`DETECTED: ${url} (${classification.type}, confidence ${classification.confidence.toFixed(2)})`),
        };
        const inTurn = browsing.inTurn ?? ((work) => work());
        const result = await inTurn(() => reviewAgainstBase(request, baselines));
        return { review: result.review, images: await storeScreenshots(context, result), reportUrl: browsing.reportUrl };
    }
    catch (error) {
        host.signal?.throwIfAborted();
        return { failure: (0,problem/* problemOf */.Zw)(error, "The preview could not be reviewed."), images: {} };
    }
}


/***/ })

};

export const id = 5688;
export const ids = [5688];
export const modules = {

/***/ 98162:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ BaselineError)
/* harmony export */ });
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77748);

/** The baseline, and not the target, could not be opened. A caller that found it by itself may try another. */
class BaselineError extends _problem_js__WEBPACK_IMPORTED_MODULE_0__/* .ProblemError */ .Mm {
}


/***/ }),

/***/ 45688:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runPreviewRound: () => (/* binding */ runPreviewRound)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./lib/personas/load.js + 1 modules
var load = __webpack_require__(56624);
// EXTERNAL MODULE: ./lib/preview/capture-request.js
var capture_request = __webpack_require__(98162);
// EXTERNAL MODULE: ./lib/preview/review.js + 25 modules
var review = __webpack_require__(97916);
// EXTERNAL MODULE: ./lib/problem.js
var problem = __webpack_require__(77748);
// EXTERNAL MODULE: ./lib/preview/locate/locate.js
var locate = __webpack_require__(2825);
// EXTERNAL MODULE: ./lib/pull-request/visit.js
var pull_request_visit = __webpack_require__(52044);
;// CONCATENATED MODULE: ./lib/pull-request/baselines.js


/** The base's own deployments: the merge base's, then production's. In a monorepo, those of this preview's project. */
async function deployedBases(visit, { pull }, name) {
    const { github } = visit.host;
    const sha = await (0,pull_request_visit/* mergeBaseOf */.nM)(visit, pull);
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
/** What to compare a preview with, best first. One that somebody configured is the only choice, and must answer. */
async function baselinesOf(visit, facts, browsing, name) {
    const configured = browsing.baseline ?? facts.config.preview.baselineUrl;
    const locations = configured ? [configured] : await deployedBases(visit, facts, name);
    const targets = locations.map((location) => ({ location, headers: browsing.baselineHeadersFor(location) }));
    return { targets, isConfigured: configured !== undefined };
}

// EXTERNAL MODULE: ./lib/pull-request/decisions.js
var decisions = __webpack_require__(36456);
;// CONCATENATED MODULE: ./lib/pull-request/steps/preview-round.js







function whyNoModel({ draft, outsider, run }) {
    if (draft)
        return "The personas start when the draft is marked ready, or on /review.";
    if (outsider)
        return "On a pull request from a fork or Dependabot, the personas run when a maintainer comments /review.";
    return run.hasModel
        ? "The budget is spent or a design has escalated, so the personas run only on /review."
        : "This run had no model key, so only the measured checks ran.";
}
/** A finding stands without its picture, so a token that cannot store one costs only that. */
async function storeScreenshots({ host, number }, { screenshots }) {
    try {
        const files = screenshots.map(({ path, data }) => ({ path, content: data }));
        const urls = await host.github.storeFiles(`refs/design-gate/pr-${number}`, files);
        return Object.fromEntries(screenshots.flatMap(({ findingId, path }) => {
            const url = urls.get(path);
            return url ? [[findingId, url]] : [];
        }));
    }
    catch (error) {
        host.log(`The screenshots are not stored. ${(0,problem/* messageOf */.bD)(error)}`);
        return {};
    }
}
/** A baseline that the gate found by itself may be passed over, but not once a round has relied on one. */
async function reviewAgainstBase(request, { targets, isConfigured }) {
    const passedOver = [];
    for (const baseline of targets) {
        try {
            return await (0,review/* reviewPreview */.l)({ ...request, baseline });
        }
        catch (error) {
            const isLastHope = baseline === targets.at(-1) && request.earlier?.baseline !== undefined;
            if (!(error instanceof capture_request/* BaselineError */.s) || isConfigured || isLastHope)
                throw error;
            passedOver.push(`${baseline.location} could not serve as the baseline. ${error.details.cause}`);
        }
    }
    const result = await (0,review/* reviewPreview */.l)(request);
    return { ...result, review: { ...result.review, notes: [...result.review.notes, ...passedOver] } };
}
async function runPreviewRound(visit, facts, browsing, subject, due, location, model) {
    const { host } = visit;
    const { config, pull } = facts;
    const trusted = visit.files(pull.defaultBranch);
    const asked = due.request?.type === "review" ? due.request : undefined;
    const baselines = await baselinesOf(visit, facts, browsing, subject.id);
    try {
        const request = {
            target: { location, headers: browsing.headersFor(location) },
            env: browsing.env,
            confinement: browsing.confinement,
            config: { ...config, preview: { ...config.preview, deep: asked?.deep ?? config.preview.deep } },
            personas: await (0,load/* loadPersonas */.u)("preview", trusted),
            selection: asked?.personas,
            model,
            whyNoModel: whyNoModel(facts),
            change: { title: pull.title, paths: facts.files.map(({ path }) => path) },
            repository: visit.files(facts.head),
            decisions: await (0,decisions/* readSettled */.Gn)(visit, facts).then(({ decisions }) => decisions, () => []),
            earlier: subject.seen?.review,
            dismissed: subject.dismissed,
            requested: due.request !== undefined,
            out: (0,external_node_path_.join)(browsing.out, `pr-${pull.number}-${subject.id.replace(/[^\w-]+/g, "-")}`),
            signal: host.signal,
            onDetected: ({ url, classification }) => host.log(`DETECTED: ${url} (${classification.type}, confidence ${classification.confidence.toFixed(2)})`),
        };
        const inTurn = browsing.inTurn ?? ((work) => work());
        const result = await inTurn(() => reviewAgainstBase(request, baselines));
        return { review: result.review, images: await storeScreenshots(visit, result), reportUrl: browsing.reportUrl };
    }
    catch (error) {
        host.signal?.throwIfAborted();
        return { failure: (0,problem/* problemOf */.Zw)(error, "The preview could not be reviewed."), images: {} };
    }
}


/***/ })

};

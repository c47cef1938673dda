export const id = 1696;
export const ids = [1696];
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

/***/ 91696:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  capture: () => (/* binding */ capture)
});

// EXTERNAL MODULE: ./lib/problem.js
var lib_problem = __webpack_require__(77748);
// EXTERNAL MODULE: ./lib/preview/credentials.js
var preview_credentials = __webpack_require__(15678);
// EXTERNAL MODULE: ./lib/text/hash.js
var hash = __webpack_require__(77591);
// EXTERNAL MODULE: ./lib/findings/box.js
var findings_box = __webpack_require__(98415);
;// CONCATENATED MODULE: ./lib/preview/grouped.js
/** Does what `Map.groupBy` does, which Node 20 lacks. */
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        const group = groups.get(key);
        if (group)
            group.push(item);
        else
            groups.set(key, [item]);
    }
    return groups;
}
/** Groups the items as `groupBy` does, and returns the groups without their keys. */
function grouped(items, keyOf) {
    return [...groupBy(items, keyOf).values()];
}

;// CONCATENATED MODULE: ./lib/preview/compare/changes.js
// Groups the differences of all screens into changes, so that an edit to a shared component is told once.



const MOST_REGIONS = 12;
const NEAR = 24;
const MOST_PHRASES = 3;
const ORDER = [
    "behaves",
    "edited",
    "removed",
    "added",
    "restyled",
    "moved",
    "marked up",
    "laid out",
];
/**
 * Differences are one change if the same routes have them and the same screen is the first to show them. `screens`
 * must list the plainest first, such as pages at rest before states.
 */
function groupChanges(screens) {
    const all = screens.flatMap((screen) => screen.differences.map((difference) => ({ screen, difference })));
    const byKey = grouped(all, ({ difference }) => difference.key).map((found) => ({
        screen: found[0].screen,
        differences: found.filter(({ screen }) => screen === found[0].screen).map(({ difference }) => difference),
        others: grouped(found, ({ screen }) => screen.route)
            .slice(1)
            .map(([first]) => first.screen),
    }));
    return grouped(byKey, ({ screen, others }) => `${screens.indexOf(screen)} ${others.map(({ route }) => route)}`).map((group) => {
        const differences = group.flatMap((each) => each.differences);
        const keys = [...new Set(differences.map(({ key }) => key))].sort();
        return { ...group[0], differences, id: `change-${(0,hash/* hashOf */.q)(group[0].screen.route, keys).slice(0, 6)}` };
    });
}
/** Says in one line what differs. */
function describeChange(differences) {
    const phrases = [...groupBy(differences, ({ words }) => words).values()]
        .sort(([a], [b]) => ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind) || Number(b.words.includes('"')) - Number(a.words.includes('"')))
        .map(([{ words, kind }, ...same]) => same.length > 0 && kind !== "behaves" ? `${words} (${same.length + 1} elements)` : words);
    const more = phrases.length > MOST_PHRASES ? `; and ${phrases.length - MOST_PHRASES} more` : "";
    return `${phrases
        .slice(0, MOST_PHRASES)
        .join("; ")
        .replace(/^./, (letter) => letter.toUpperCase())}${more}.`;
}
/** Joins boxes that lie near each other. The distance doubles until few enough regions are left. */
function merged(boxes, near) {
    const regions = [];
    for (const box of boxes) {
        const touches = (region) => {
            const both = (0,findings_box/* union */.KC)(region, box);
            return both.width <= region.width + box.width + near && both.height <= region.height + box.height + near;
        };
        const index = regions.findLastIndex(touches);
        const region = regions[index];
        if (region)
            regions[index] = (0,findings_box/* union */.KC)(region, box);
        else
            regions.push(box);
    }
    return regions.length > MOST_REGIONS ? merged(regions, near * 2) : regions;
}
/** Returns the regions that differ, on each build's own page. */
function regionsOf(differences) {
    const regions = (boxes) => merged(boxes.flatMap((box) => (box?.width ? box : [])), NEAR);
    return { before: regions(differences.map(({ was }) => was)), after: regions(differences.map(({ at }) => at?.box)) };
}

// EXTERNAL MODULE: ./lib/findings/finding.js
var findings_finding = __webpack_require__(86939);
// EXTERNAL MODULE: ./lib/text/clip.js
var clip = __webpack_require__(26961);
// EXTERNAL MODULE: ./lib/text/counted.js
var counted = __webpack_require__(83497);
;// CONCATENATED MODULE: ./lib/preview/measured/findings.js





// Groups measurements into findings, one for each rule, and decides their ids. People dismiss a finding by its id, so
// an open finding keeps its id across rounds and a dismissed id never comes to cover another element.
/** A finding's explanation and fix cover at most this many kinds of fault. */
const MOST_KINDS = 3;
/** Returns the path of the first screenshot that shows a place. */
function tileOf({ route, viewport, state, at }, pages) {
    const page = pages.find((page) => page.route === route && page.viewport === viewport && page.state?.name === state?.name);
    return page?.tiles.find(({ box }) => at.box.y + at.box.height >= box.y && at.box.y < box.y + box.height)?.path;
}
/**
 * Builds one finding from its places, or none if there are no places. The worst place gives the title and severity, and
 * among equals a place that a screenshot shows comes first.
 */
function findingOf(id, places, pages) {
    const rank = (place) => findings_finding/* SEVERITIES */.oC.indexOf(place.fault.severity) * 4 + (place.fault.minor ? 2 : 0) + (tileOf(place, pages) ? 0 : 1);
    const sorted = places.toSorted((a, b) => rank(a) - rank(b));
    const [first] = sorted;
    if (!first)
        return [];
    const faults = [...groupBy(sorted, ({ fault }) => fault.title).values()].flatMap(([place]) => place?.fault ?? []);
    const textOf = (part) => [...new Set(faults.slice(0, MOST_KINDS).map((fault) => fault[part]))].join(" ");
    const routes = new Set(places.map(({ route }) => route)).size;
    const { severity, title, wcag } = first.fault;
    return [
        {
            id,
            source: first.owner,
            basis: "measured",
            rule: first.rule,
            severity,
            blocking: false,
            impact: findings_finding/* SEVERITY_WEIGHT */.hR[severity],
            title,
            why: textOf("why"),
            fix: textOf("fix"),
            wcag,
            evidence: `${(0,counted/* counted */.h)(places.length, "place")} on ${(0,counted/* counted */.h)(routes, "route")}. ${(0,clip/* clip */.$)(first.detail, 300)}`,
            steps: first.state?.steps,
            evidencePath: tileOf(first, pages),
            verify: `Review ${first.route} again: ${first.rule} should no longer name ${(0,clip/* clip */.$)(first.at.selector, 120)}.`,
            locations: sorted.map(({ route, viewport, state, at: { selector, element, box }, detail }) => ({
                route,
                viewport,
                state: state?.name,
                selector,
                element,
                box,
                detail: (0,clip/* clip */.$)(detail, 400),
            })),
        },
    ];
}
/** Derives an id from the elements, so that a dismissal by id cannot come to cover other elements. */
function idOf(rule, kind, places) {
    const elements = [...new Set(places.map(({ at }) => at.element.split(".")[0]))].sort();
    return `${rule.replace(/^axe\//, "")}-${(0,hash/* hashOf */.q)(rule, kind, elements, places.length).slice(0, 4)}`;
}
/**
 * Removes from `places` the ones that a finding covered, and returns them. Among identical elements, it takes only as
 * many as the finding had.
 */
function takeCovered(places, finding) {
    const had = new Set((0,findings_finding/* pageLocations */.gm)(finding));
    const taken = [];
    for (const parts of [3, 1]) {
        const keyOf = (route, element = "") => `${route} ${element.split(".").slice(0, parts)}`;
        const matches = groupBy(had, ({ route, element }) => keyOf(route, element));
        for (const place of places) {
            const match = matches.get(keyOf(place.route, place.at.element))?.pop();
            if (match && had.delete(match) && places.delete(place))
                taken.push(place);
        }
    }
    return taken;
}
/**
 * Makes one finding for each rule's new places, and one for the places that the baseline has too. Places that were
 * dismissed stay under the dismissed finding's id. New findings come first, the worst at the top.
 */
function measuredFindings(measurements, existing, pages, { open, dismissed } = { open: [], dismissed: [] }) {
    const findings = [...groupBy(measurements, ({ rule }) => rule)].flatMap(([rule, places]) => {
        const fresh = new Set(places.filter((place) => !existing.has(place)));
        const closed = dismissed.filter((finding) => finding.rule === rule);
        const kept = closed
            .filter((finding) => !finding.existing)
            .flatMap((finding) => findingOf(finding.id, takeCovered(fresh, finding), pages));
        const isClosed = (id) => closed.some((finding) => finding.id === id);
        let id = open.find((finding) => finding.rule === rule && !finding.existing && !isClosed(finding.id))?.id ??
            idOf(rule, "new", [...fresh]);
        // A new finding must never take a dismissed id, or it would be closed without anyone having seen it.
        while (isClosed(id))
            id = idOf(rule, id, [...fresh]);
        const old = findingOf(idOf(rule, "existing", []), places.filter((place) => existing.has(place)), pages);
        return [...findingOf(id, [...fresh], pages), ...kept, ...old.map((finding) => ({ ...finding, existing: true }))];
    });
    const weighty = new Set(measurements.filter(({ fault }) => !fault.minor).map(({ rule }) => rule));
    // Within a severity, what disappeared comes first and a rule with only minor faults comes last.
    const within = ({ rule = "" }) => (rule === findings_finding/* DISAPPEARED */.p7 ? 0 : weighty.has(rule) ? 1 : 2);
    const rank = (finding) => ((finding.existing ? findings_finding/* SEVERITIES */.oC.length : 0) + findings_finding/* SEVERITIES */.oC.indexOf(finding.severity)) * 3 + within(finding);
    return findings.sort((a, b) => rank(a) - rank(b) || b.locations.length - a.locations.length || (a.id < b.id ? -1 : 1));
}
function fixedFindings(fixed) {
    return [...groupBy(fixed, ({ rule }) => rule)].map(([rule, places]) => ({
        id: idOf(rule, "fixed", []),
        title: `${places[0]?.fault.title} (${(0,counted/* counted */.h)(places.length, "place")})`,
    }));
}

// EXTERNAL MODULE: ./node_modules/picomatch/index.js
var picomatch = __webpack_require__(14006);
;// CONCATENATED MODULE: ./lib/preview/compare/rules.js
// The faults that only a comparison with the baseline can show. Each is something that a person could do and now cannot.

const RULES = {
    crash: {
        rule: "page-crash",
        owner: "trust",
        title: "A page or state throws an error that the baseline does not",
        why: "People get an error screen, or a page on which the script stopped halfway.",
        fix: "Repeat the steps with the browser's console showing, and fix the error at its source.",
        replaces: ["page-error"],
    },
    blank: {
        rule: "page-blank",
        owner: "trust",
        title: "A page or state has gone blank",
        why: "People find nothing where the baseline has content.",
        fix: "Check that the route still renders its component, and that its scripts and data load.",
    },
    unstyled: {
        rule: "styles-lost",
        owner: "brand",
        title: "A page or state has lost its styles",
        why: "It is drawn with the browser's defaults, so it looks broken and its layout is gone.",
        fix: "Restore the style sheet's import or link, and check that the build writes the file.",
        replaces: ["page-error"],
    },
    dead: {
        rule: "control-dead",
        owner: "power",
        title: "A control that works on the baseline does nothing, or leads nowhere",
        why: "People cannot do what the control is for, and get no sign of why.",
        fix: "Restore the control's handler or address, or remove the control.",
        replaces: ["dead-link"],
    },
    covered: {
        rule: "content-covered",
        owner: "ia",
        title: "Something covers a control or text",
        why: "People cannot read or press what lies under it, wherever they scroll.",
        fix: "Give the covering element room of its own, or correct its position and z-index.",
    },
    cut: {
        rule: "content-cut-off",
        owner: "mobile",
        title: "A control or text is cut off",
        why: "No scrolling shows the rest of it.",
        fix: "Let its box grow, wrap or scroll, in place of a fixed size that hides the overflow.",
        replaces: ["text-clipped-on-zoom"],
    },
    unreachable: {
        rule: "out-of-reach",
        owner: "mobile",
        title: "A control or text is out of reach",
        why: "People who could get to it on the baseline cannot, or must pan sideways to find it.",
        fix: "Keep it inside the screen's width, and let both a pointer and the keyboard get to it.",
        replaces: ["horizontal-overflow", "mouse-only-control"],
    },
    unnamed: {
        rule: "name-lost",
        owner: "a11y",
        title: "A control has lost its name or label",
        why: "A screen reader cannot say what it is for, and voice control cannot address it.",
        fix: "Restore its text, its label or its aria-label.",
        wcag: "4.1.2",
        replaces: ["axe/button-name", "axe/link-name", "axe/label", "axe/select-name", "form-structure"],
    },
    silent: {
        rule: "error-message-lost",
        owner: "conversion",
        title: "A form no longer shows an error message",
        why: "People who leave out a field are not told what is wrong.",
        fix: "Show the message again, next to the field that it is about.",
        wcag: "3.3.1",
    },
    faint: {
        rule: "text-unreadable",
        owner: "a11y",
        title: "Text has a contrast under 2:1",
        why: "Most people cannot read it at all.",
        fix: "Give the text a contrast of at least 4.5:1 with its background, in every colour scheme.",
        wcag: "1.4.3",
        replaces: ["axe/color-contrast"],
    },
    journey: {
        rule: "journey-failed",
        owner: "conversion",
        title: "A journey cannot be finished",
        why: "People who take these steps get no further.",
        fix: "Repeat the steps on the preview and mend what stops them. If the change is meant, edit the journey in the same pull request.",
    },
    gone: {
        rule: findings_finding/* DISAPPEARED */.p7,
        owner: "conversion",
        title: "A page, main action, form or landmark has disappeared",
        why: "The baseline has it and the preview does not. That may be meant, so it does not block.",
        fix: "Restore it if it was removed by mistake.",
    },
};
/** Lists the probes' rules that give way to a rule. */
function replacedBy(rule) {
    return Object.values(RULES).find((each) => each.rule === rule)?.replaces ?? [];
}

;// CONCATENATED MODULE: ./lib/preview/page-key.js
/** Gives the same key to every spelling of one page's route: `/a`, `/a/`, `/a.html` and `/a/index.html`. */
function pageKey(route) {
    return route.replace(/(\/index\.html?|\.html?|\/)(?=$|[?#])/g, "");
}

;// CONCATENATED MODULE: ./lib/preview/measured/ignore.js




function matches({ rule, route, selector }, measurement) {
    const names = [measurement.rule, ...replacedBy(measurement.rule)].flatMap((id) => [id, id.replace(/^axe\//, "")]);
    if (rule && !names.some((name) => picomatch.isMatch(name, rule)))
        return false;
    if (route && pageKey(route) !== pageKey(measurement.route) && !picomatch.isMatch(measurement.route, route))
        return false;
    return selector ? measurement.at.within.includes(selector) : Boolean(rule ?? route);
}
/** Returns the measurements that `preview.ignore` leaves, and a sentence on what each of its entries silenced. */
function applyIgnore(measurements, entries) {
    const silencers = measurements.map((measurement) => entries.find((entry) => matches(entry, measurement)));
    const notes = entries.flatMap((entry) => {
        const count = silencers.filter((silencer) => silencer === entry).length;
        const fields = Object.entries(entry).map((field) => field.join(" "));
        return count > 0 ? `preview.ignore silenced ${(0,counted/* counted */.h)(count, "place")} (${fields.join(", ")}).` : [];
    });
    return { kept: measurements.filter((_, i) => !silencers[i]), notes };
}

// EXTERNAL MODULE: ./lib/findings/similarity.js
var similarity = __webpack_require__(67927);
;// CONCATENATED MODULE: ./lib/preview/compare/align.js
// Decides which element of one reading is which element of another. An element stays itself when it moves, when its
// text is edited and when its classes change, so that neither its old faults nor its old behaviour look new.


/** A text that moved and was edited is recognised if it keeps this share of its words. */
const SIMILAR = 0.5;
const MOST_COMPARED_BY_WORDS = 150;
/** Returns the part of an element's identity that does not depend on its surroundings. */
function ownName({ element }) {
    return element.split(".")[0] ?? "";
}
/** Whether an element is drawn but wholly hidden, as a closed drawer is. One that a dialog covers still counts as there. */
function isOutOfSight({ offPage, obstruction }) {
    return offPage === true || (obstruction?.kind === "cut" && obstruction.lost === 1);
}
/** Returns the parts of a reading that an earlier reading of the same page did not show. */
function appearedIn(reading, prior) {
    const keyOf = (part) => `${ownName(part.at)} ${part.text} ${isOutOfSight(part)}`;
    const shown = groupBy(prior.parts, keyOf);
    const exact = new Set(prior.parts.map((part) => part.at.element + keyOf(part)));
    const others = reading.parts.filter((part) => !(exact.has(part.at.element + keyOf(part)) && shown.get(keyOf(part))?.pop()));
    return new Set(others.filter((part) => !shown.get(keyOf(part))?.pop()));
}
function align(before, after) {
    const [oldOf, newOf] = [new Map(), new Map()];
    const pair = (old, now) => {
        oldOf.set(now, old);
        newOf.set(old, now);
    };
    const unpaired = () => [
        before.parts.filter((part) => !newOf.has(part)),
        after.parts.filter((part) => !oldOf.has(part)),
    ];
    const pairBy = (keyOf) => {
        const [olds, news] = unpaired();
        const candidates = groupBy(olds, keyOf);
        for (const [key, group] of groupBy(news, keyOf)) {
            for (const [i, now] of key ? group.entries() : []) {
                const old = candidates.get(key)?.[i];
                if (old)
                    pair(old, now);
            }
        }
    };
    const positions = new Map(before.parts.map((part, i) => [part, i]));
    /** Pairs the elements that stand next to the same known element, looking backwards or forwards. */
    const pairByNeighbour = (backwards) => {
        const neighbours = new Map();
        for (const { parts } of [before, after]) {
            let known;
            for (const part of backwards ? parts : parts.toReversed()) {
                neighbours.set(part, known);
                const old = newOf.has(part) ? part : oldOf.get(part);
                if (old && part.text)
                    known = positions.get(old);
            }
        }
        pairBy((part) => `${part.tag} ${part.kind} ${neighbours.get(part)}`);
    };
    // The surest signs go first, so that a loose match cannot take the partner of an element that did not change.
    pairBy((part) => `${part.at.element} ${part.content}`);
    pairBy((part) => `${ownName(part.at)} ${part.content} ${part.template}`);
    pairBy((part) => `${ownName(part.at)} ${part.content}`);
    pairBy((part) => part.text && `${part.tag} ${part.text}`);
    pairBy((part) => part.anchor.length > 1 && `${part.tag} ${part.anchor}`);
    const [olds, news] = unpaired().map((parts) => parts.filter(({ text }) => text).slice(0, MOST_COMPARED_BY_WORDS));
    const alike = (news ?? []).flatMap((now) => (olds ?? []).map((old) => ({
        old,
        now,
        score: old.tag === now.tag || old.text === now.text ? (0,similarity/* similarity */.k)(old.text, now.text) : 0,
    })));
    for (const { old, now } of alike.filter(({ score }) => score >= SIMILAR).sort((a, b) => b.score - a.score))
        if (!newOf.has(old) && !oldOf.has(now))
            pair(old, now);
    pairByNeighbour(true);
    pairByNeighbour(false);
    pairBy((part) => !part.text && `${ownName(part.at)} ${part.template}`);
    pairBy((part) => !part.text && ownName(part.at));
    return { before, after, oldOf, newOf };
}

;// CONCATENATED MODULE: ./lib/preview/measured/compare.js


/** Returns the first parts of an element's name, which page/identity.ts builds. Fewer parts match more loosely. */
function nameOf({ at, was }, parts, asItWas = false) {
    return ((asItWas && was) || at.element).split(".").slice(0, parts).join(".");
}
/**
 * Pairs each place with at most one of the baseline's, so one more fault among 400 identical elements is still new. A
 * fault that got worse is new too. `added` holds the routes that the baseline lacks.
 */
function compare(now, before, added) {
    const existing = new Set();
    const unpaired = new Set(before);
    const covers = (old, current) => (0,findings_finding/* isAtLeast */.du)(old.fault.severity, current.fault.severity);
    // Exact matches pair first, so that a loose match cannot take the partner of an element that did not change.
    for (const [parts, asItWas] of [
        [3, true],
        [3, false],
        [2, false],
        [1, true],
        [1, false],
    ]) {
        const keyOf = (measurement) => `${measurement.rule} ${measurement.route} ${nameOf(measurement, parts, asItWas)}`;
        const candidates = groupBy(unpaired, keyOf);
        for (const current of now.filter((measurement) => !existing.has(measurement))) {
            const matches = candidates.get(keyOf(current)) ?? [];
            const [old] = matches.splice(Math.max(0, matches.findIndex((match) => covers(match, current))), 1);
            if (old)
                unpaired.delete(old);
            if (old && covers(old, current))
                existing.add(current);
        }
    }
    // A new page inherits the faults of the site's layout, so these are paired with the baseline's on another route.
    const keyWithoutRoute = (measurement) => `${measurement.rule} ${nameOf(measurement, 1)}`;
    const isLayout = ({ at }) => at.chrome || /^(html|body|meta)\b[^ ]*$/.test(at.selector);
    const inherited = groupBy(before.filter(isLayout), keyWithoutRoute);
    const inheriting = now.filter((current) => !existing.has(current) && isLayout(current) && added.has(current.route));
    for (const matches of groupBy(inheriting, (current) => `${current.route} ${keyWithoutRoute(current)}`).values()) {
        const oldPlaces = matches[0] ? (inherited.get(keyWithoutRoute(matches[0])) ?? []) : [];
        const onOneRoute = [...groupBy(oldPlaces, ({ route }) => route).values()][0] ?? [];
        for (const [i, current] of matches.entries()) {
            const old = onOneRoute[i];
            if (!old || !covers(old, current))
                continue;
            existing.add(current);
            unpaired.delete(old);
        }
    }
    // An element may have moved to another route. A shared header is also probed on the first route that has it only.
    const leftOver = groupBy(unpaired, keyWithoutRoute);
    for (const current of now.filter((each) => !existing.has(each))) {
        const old = leftOver.get(keyWithoutRoute(current))?.find((match) => unpaired.has(match) && covers(match, current));
        if (old && unpaired.delete(old))
            existing.add(current);
    }
    return { existing, fixed: [...unpaired] };
}

;// CONCATENATED MODULE: ./lib/preview/measured/axe-advice.js
/** Says why each of the most often broken axe rules matters, and what to do. axe itself only names the check. */
const AXE_ADVICE = {
    "aria-allowed-attr": [
        "Screen readers ignore or misread a state that the role does not have.",
        "Remove the attribute, or give the element a role that supports it.",
    ],
    "aria-hidden-focus": [
        "Keyboard focus lands on something that a screen reader says nothing about.",
        "Remove aria-hidden, or make the hidden part inert.",
    ],
    "aria-progressbar-name": [
        "A screen reader gives a percentage without saying of what.",
        "Add aria-label, or point aria-labelledby at the visible caption.",
    ],
    "aria-required-attr": [
        "A screen reader cannot tell the control's state.",
        "Add the attribute that the role needs, or use the native element.",
    ],
    "aria-required-children": [
        "A screen reader announces a widget whose items it cannot find.",
        "Give the children the role that the parent expects, or remove the parent's role.",
    ],
    "aria-required-parent": [
        "A screen reader cannot tell which widget the item belongs to.",
        "Wrap the item in the role that it needs, or remove its own role.",
    ],
    "aria-valid-attr-value": [
        "Assistive technology drops a value it does not know, or an id that is not there.",
        "Use an allowed value, and point id references at elements that exist.",
    ],
    "button-name": [
        'A screen reader says only "button", and voice control has nothing to call it by.',
        "Put text in the button, or give an icon button an aria-label that names its action.",
    ],
    "color-contrast": [
        "Faint text is hard to read with low vision, on a poor screen or in sunlight.",
        "Darken the text or lighten its background to 4.5:1, or 3:1 for large text.",
    ],
    "document-title": [
        "Tabs, history and screen readers have no name for the page.",
        "Add a <title> that names the page, then the site.",
    ],
    "empty-heading": [
        "People who move by headings land on one that says nothing.",
        "Give the heading text, or use an element that is not a heading.",
    ],
    "empty-table-header": [
        "A screen reader cannot say what the column or row holds.",
        "Give the header text, hidden from sight if need be, or make it a <td>.",
    ],
    "frame-title": [
        "A screen reader cannot say what the frame holds.",
        "Add a title attribute that describes its content.",
    ],
    "heading-order": [
        "A skipped level makes the outline look as if a section were missing.",
        "Go down one level at a time, and set the size in CSS.",
    ],
    "html-has-lang": [
        "A screen reader may read the page with the wrong pronunciation.",
        'Add lang to <html>, such as lang="en".',
    ],
    "image-alt": [
        "A screen reader skips the image or reads out its file name.",
        'Add alt text that says what it shows, or alt="" if it is decoration.',
    ],
    label: [
        "A screen reader cannot say what the field is for.",
        "Add a visible <label> whose for attribute is the field's id.",
    ],
    "label-content-name-mismatch": [
        "Voice control does not respond to the words that are on the control.",
        "Begin the aria-label with the visible text, or remove it.",
    ],
    "landmark-one-main": [
        "Screen reader users cannot jump to the page's content.",
        "Wrap the page's own content in one <main>.",
    ],
    "landmark-unique": ["Two landmarks sound the same in a screen reader's list.", "Give each an aria-label of its own."],
    "link-name": [
        "A screen reader cannot say where the link leads.",
        "Put text in the link, or give an icon link an aria-label that names its destination.",
    ],
    list: [
        "A screen reader miscounts a list that holds other things than items.",
        "Move the other children into an <li>, or out of the list.",
    ],
    listitem: [
        "An item outside a list is not announced as one.",
        "Put the <li> in a <ul> or an <ol> that keeps its role.",
    ],
    "meta-viewport": [
        "People with low vision cannot zoom on a phone.",
        "Remove user-scalable=no and maximum-scale from the viewport tag.",
    ],
    "nested-interactive": [
        "A screen reader does not announce a control inside another.",
        "Put the two controls side by side.",
    ],
    "page-has-heading-one": [
        "Screen reader users have no heading that marks where the content starts.",
        "Make the page's main heading an <h1>.",
    ],
    region: [
        "People who move by landmarks miss what lies outside them.",
        "Put the content in <main>, <header>, <nav>, <aside> or <footer>.",
    ],
    "scrollable-region-focusable": [
        "In some browsers the box cannot be scrolled by keyboard.",
        'Give it tabindex="0" and a name.',
    ],
    "select-name": [
        "A screen reader cannot say what is being chosen.",
        "Add a visible <label> whose for attribute is the select's id.",
    ],
    tabindex: [
        "A positive tabindex pulls the element ahead of everything else.",
        'Use tabindex="0", and order the markup as it should be read.',
    ],
};

;// CONCATENATED MODULE: ./lib/preview/measured/measurement.js


const AXE_SEVERITY = { critical: "critical", serious: "high" };
function worse(a, b) {
    return findings_finding/* SEVERITIES */.oC.indexOf(a) <= findings_finding/* SEVERITIES */.oC.indexOf(b) ? a : b;
}
function outranks(a, b) {
    return a.severity === b.severity ? Boolean(b.minor && !a.minor) : worse(a.severity, b.severity) === a.severity;
}
function fromHit(probe, { route, viewport }, { fault, at, detail }) {
    const known = probe.faults[fault];
    if (!known)
        throw new Error(`${probe.rule} has no fault named ${fault}.`);
    return { rule: probe.rule, owner: probe.owner, fault: known, route, viewport, at, detail };
}
/** Turns an axe violation into one measurement for each element. A tag such as `wcag143` gives the criterion 1.4.3. */
function fromViolation(violation, { route, viewport }) {
    const criterion = violation.tags.map((tag) => /^wcag(\d)(\d)(\d+)$/.exec(tag)).find(Boolean);
    const [why, fix] = AXE_ADVICE[violation.id] ?? [
        `The page fails this check: ${violation.description.replace(/^E/, "e").replace(/\.$/, "")}.`,
        `Correct what is noted at each place, as ${violation.helpUrl.replace(/\?.*/, "")} shows.`,
    ];
    return violation.places.map(({ at, impact, messages }) => ({
        rule: `axe/${violation.id}`,
        owner: "a11y",
        fault: {
            severity: AXE_SEVERITY[impact] ?? "medium",
            title: violation.help,
            why,
            fix,
            wcag: criterion?.slice(1).join("."),
        },
        route,
        viewport,
        at,
        detail: messages
            .slice(0, 3)
            .map((message) => message.replace(/\.$/, ""))
            .join("; "),
    }));
}
/**
 * Removes repeats, so that no fault is reported at two viewports, or by both a probe and axe. The measurement that
 * stays has the worse severity.
 */
function distinct(measurements) {
    const keyOf = (rule, { route, at }) => JSON.stringify([rule, route, at.element]);
    const kept = new Map();
    for (const measurement of measurements) {
        const key = keyOf(measurement.rule, measurement);
        const first = kept.get(key);
        if (!first || outranks(measurement.fault, first.fault))
            kept.set(key, measurement);
        else if (first.fault !== measurement.fault &&
            first.viewport === measurement.viewport &&
            !first.detail.includes(measurement.detail)) {
            // The element breaks one rule in two ways, so both details are kept.
            kept.set(key, { ...first, detail: `${first.detail} ${measurement.detail}` });
        }
    }
    // Where a probe and axe found the same fault, the probe's measurement stays.
    for (const measurement of measurements) {
        for (const id of measurement.fault.sameAsAxe ?? []) {
            const [ownKey, axeKey] = [keyOf(measurement.rule, measurement), keyOf(`axe/${id}`, measurement)];
            const [own, axe] = [kept.get(ownKey), kept.get(axeKey)];
            if (!own || !axe)
                continue;
            kept.delete(axeKey);
            kept.set(ownKey, { ...own, fault: { ...own.fault, severity: worse(own.fault.severity, axe.fault.severity) } });
        }
    }
    return [...kept.values()];
}

;// CONCATENATED MODULE: ./lib/preview/capture/states/steps.js
// A screen is a route and the steps that a person takes on it. Whatever can list steps can therefore add screens.
const DARK_MODE = { does: "dark", name: "Dark mode", sentence: "Switch the system to dark mode." };
function stateOf({ route, steps, journey }) {
    if (steps.length === 0)
        return journey;
    const names = [...(journey ? [journey] : []), ...steps].map(({ name }, i) => i === 0 ? name : name.replace(/^./, (letter) => letter.toLowerCase()));
    return {
        name: names.join(", then "),
        steps: [...(journey?.steps ?? [`Open ${route}.`]), ...steps.map(({ sentence }) => sentence)],
    };
}
/** Returns the steps that the baseline can take, which end before the first control that it lacks. */
function stepsOnBaseline(steps) {
    const lacking = steps.findIndex((step) => step.does !== "dark" && !step.control.baseline);
    return lacking < 0 ? steps : steps.slice(0, lacking);
}

;// CONCATENATED MODULE: ./lib/preview/capture/pair-faults.js
// Turns what was measured and compared on the two builds into faults that are new, old or fixed.







function sameScreenIn(screen, among) {
    return among.find(({ route, viewport, steps, journey }) => route === screen.route &&
        journey?.name === screen.journey?.name &&
        viewport === screen.viewport &&
        steps.length === screen.steps.length &&
        steps.every((step, i) => step === screen.steps[i]));
}
/** Gives each measurement its state, and the name that its element has on the baseline's screen. */
function measuredOn(capture, base) {
    const pairs = capture.reading && base?.reading ? align(base.reading, capture.reading).oldOf : [];
    const oldNames = new Map([...pairs].map(([now, old]) => [now.at.element, old.at.element]));
    return capture.measurements.map((each) => ({ ...each, state: stateOf(capture), was: oldNames.get(each.at.element) }));
}
/** Sorts the probes' faults. `habits` names what the baseline shows in its states, most of which were not measured. */
function pairFaults({ preview, baseline }, habits, ignore) {
    const all = distinct(preview.flatMap((capture) => measuredOn(capture, sameScreenIn(capture, baseline))));
    const before = applyIgnore(distinct(baseline.flatMap((capture) => measuredOn(capture, undefined))), ignore).kept;
    const kept = applyIgnore(all, ignore).kept;
    const onBaseline = new Set(baseline.filter(({ page }) => page).map(({ route }) => route));
    const added = new Set(preview.map(({ route }) => route).filter((route) => !onBaseline.has(route)));
    const { existing, fixed } = compare(kept, before, added);
    // An element that moved out of a tab or a dialog has brought its faults along.
    for (const each of kept)
        if (!each.was && habits.has(`${each.route} ${ownName(each.at)}`))
            existing.add(each);
    // A fault on a page that was not measured to the end is not known to be fixed.
    const finished = (route) => preview.every((capture) => capture.route !== route || (capture.complete && !capture.picturesOnly));
    return {
        all,
        fresh: kept.filter((each) => !existing.has(each)),
        existing,
        fixed: fixed.filter(({ route }) => finished(route)),
    };
}
/** Lists the regressions of all screens, each once for a route, on the plainest screen that has it. */
function regressionsOn(screens) {
    const all = screens.flatMap((screen) => screen.regressions.map(({ rule: name, severity, at, detail }) => {
        const { rule, owner, ...words } = RULES[name];
        const { route, viewport } = screen;
        return { rule, owner, fault: { ...words, severity }, route, viewport, at, detail, state: stateOf(screen) };
    }));
    return grouped(all, ({ rule, route, at }) => `${rule} ${route} ${ownName(at)}`).flatMap((same) => {
        const worst = same.find(({ fault }) => fault.severity === "critical") ?? same[0];
        return same.filter(({ viewport, state }) => viewport === worst.viewport && state?.name === worst.state?.name);
    });
}
/** Whether a probe's fault is one that a regression already tells, on the same element or for the whole page. */
function isToldBy(regressions, { rule, route, at }) {
    const isOfPage = /^(page-error|horizontal-overflow)$/.test(rule);
    return regressions.some((each) => each.route === route && replacedBy(each.rule).includes(rule) && (isOfPage || ownName(each.at) === ownName(at)));
}
/**
 * Repeats a probe's new fault on each page that was not measured, but on which the very same element changed in the
 * very same way. A fault of a shared component thus counts all its routes.
 */
function onOtherRoutes(fresh, screens, measured) {
    const changed = screens
        .filter((screen) => !stateOf(screen))
        .flatMap(({ route, viewport, differences }) => differences.flatMap(({ key, at }) => (at ? { route, viewport, key, at } : [])));
    const byElement = groupBy(changed, ({ viewport, at }) => `${viewport} ${ownName(at)}`);
    const routes = new Set(measured.filter((capture) => !stateOf(capture)).map(({ route }) => route));
    return distinct(fresh.flatMap((fault) => {
        const places = fault.state ? [] : (byElement.get(`${fault.viewport} ${ownName(fault.at)}`) ?? []);
        const keys = new Set(places.filter(({ route }) => route === fault.route).map(({ key }) => key));
        return places
            .filter(({ route, key }) => !routes.has(route) && keys.has(key))
            .map(({ route, at }) => ({ ...fault, route, at }));
    }));
}

;// CONCATENATED MODULE: ./lib/preview/capture/changed-screens.js




/**
 * Lists each distinct change with its pictures. Those that break something come first, and then the widest. A change
 * beyond the cap on pictures has none.
 */
function changedScreens(screens, captures) {
    const withPictures = (screen) => {
        const { kind, route, viewport } = screen;
        const [before = [], after = []] = [captures.baseline, captures.preview].map((among) => sameScreenIn(screen, among)?.page?.tiles);
        return { kind, route, viewport, state: stateOf(screen), before, after };
    };
    const changed = groupChanges(screens.filter(({ kind }) => kind !== "added")).map(({ id, screen, differences, others }) => ({
        breaks: differences.some(({ at }) => screen.regressions.some((regression) => regression.at.element === at?.element)),
        // Dark mode mostly repeats a change that the page at rest shows better.
        size: screen.onlyColours ? 0 : differences.length * (others.length + 1),
        change: {
            id,
            ...withPictures(screen),
            description: describeChange(differences),
            alsoOn: others.map(({ route }) => route),
            regions: regionsOf(differences),
        },
    }));
    const added = firstOfAdded(screens).map((screen) => {
        const name = stateOf(screen)?.name;
        const problems = screen.differences.length > 0 ? ` ${describeChange(screen.differences)}` : "";
        const description = (name ? "This state is new." : "This page is new.") + problems;
        const id = `change-${(0,hash/* hashOf */.q)(screen.route, name).slice(0, 6)}`;
        const change = { id, ...withPictures(screen), description, alsoOn: [], regions: { before: [], after: [] } };
        return { breaks: screen.regressions.length > 0, size: name ? 1 : 100, change };
    });
    return [...changed, ...added]
        .sort((a, b) => Number(b.breaks) - Number(a.breaks) || b.size - a.size)
        .map(({ change }) => change);
}
/** A new page stands for its states and its other viewports, and a new state for the states inside it. */
function firstOfAdded(screens) {
    const added = screens.filter(({ kind }) => kind === "added");
    const newPages = new Set(added.filter(({ steps }) => steps.length === 0).map(({ route }) => route));
    const seen = new Set();
    return added.filter((screen) => {
        const { route, steps } = screen;
        const key = `${route} ${stateOf(screen)?.name}`;
        const isFirstNewStep = steps.length === 0 || (!newPages.has(route) && stepsOnBaseline(steps).length === steps.length - 1);
        return isFirstNewStep && !seen.has(key) && seen.add(key);
    });
}

;// CONCATENATED MODULE: ./lib/preview/capture/discovery/frontier.js
// Keeps the routes that are still to be compared, within the caps, and remembers what the caps left out.



const MOST_ROUTES = 200;
const EXAMPLES = 3;
/** Beyond its examples, a parameterised route gets this many more whose documents differ between the builds. */
const MORE_EXAMPLES = 20;
const MOST_CHECKED = 300;
/** A longer path is taken for a link that leads ever deeper. */
const DEEPEST = 8;
const PARAMETER = /^(\d[\d-]*|[\da-f-]{16,})(\.html?)?$/i;
/** Replaces the numbers, ids and query values of a route, so that the pages of one parameterised route are alike. */
function patternOf(route) {
    return route
        .replace(/=[^&#]*/g, "=*")
        .replace(/(?<=\/)[^/?#]+/g, (segment) => (PARAMETER.test(segment) ? "*" : segment));
}
/**
 * Pairs each route with its pattern. Names such as /products/lamp look like any other page, so they count as
 * parameters only where a list has `fewest` of them under one path.
 */
function withPatterns(routes, fewest) {
    const parentOf = (route) => pageKey(route)
        .replace(/\?.*/, "")
        .replace(/[^/]*$/, "");
    const siblings = groupBy(new Set(routes), parentOf);
    return routes.map((route) => {
        const parent = parentOf(route);
        const isListed = /[^/#!]/.test(parent) && (siblings.get(parent)?.length ?? 0) >= fewest;
        return [route, isListed ? `${patternOf(parent)}*` : patternOf(route)];
    });
}
function frontierOf({ hasSameFiles, documentsDiffer }) {
    const patterns = new Map();
    const examples = new Map();
    const ownPages = new Set();
    const queue = [];
    const left = { sampled: [], beyond: [], deep: [] };
    const same = [];
    let [taken, checked] = [0, 0];
    const patternFor = (route) => patterns.get(pageKey(route)) ?? patternOf(route);
    async function admits(route) {
        const count = examples.get(patternFor(route)) ?? 0;
        const mayDiffer = () => count < EXAMPLES + MORE_EXAMPLES && checked++ < MOST_CHECKED;
        if (hasSameFiles(route))
            same.push(route);
        else if (taken === MOST_ROUTES)
            left.beyond.push(route);
        else if (count >= EXAMPLES && !(mayDiffer() && (await documentsDiffer(route))))
            left.sampled.push(route);
        else {
            examples.set(patternFor(route), count + 1);
            taken++;
            return true;
        }
        return false;
    }
    return {
        same,
        patternFor,
        skip: (route) => void patterns.set(pageKey(route), patternFor(route)),
        offer(route, pattern) {
            const known = patterns.get(pageKey(route));
            // A route that was met on its own may turn out to be one of a list, and then counts as an example of it.
            if (known && pattern?.includes("*") && !known.includes("*") && !ownPages.has(pageKey(route))) {
                patterns.set(pageKey(route), pattern);
                if (examples.has(known))
                    examples.set(pattern, (examples.get(pattern) ?? 0) + 1);
            }
            if (known)
                return;
            if (!pattern)
                ownPages.add(pageKey(route));
            patterns.set(pageKey(route), pattern ?? route);
            (pattern && route.split("/").length > DEEPEST + 1 ? left.deep : queue).push(route);
        },
        async take() {
            const wave = [];
            for (const route of queue.splice(0))
                if (await admits(route))
                    wave.push(route);
            return wave;
        },
        leftOut() {
            const sampled = [...groupBy(left.sampled, patternFor)].map(([pattern, { length }]) => `${length} of ${pattern}`);
            const more = (routes) => `${(0,counted/* counted */.h)(routes.length, "more route")}, such as ${routes[0]}`;
            return [
                left.beyond.length > 0 &&
                    `Discovery stopped at its cap of ${MOST_ROUTES} routes, and left out at least ${more(left.beyond)}.`,
                left.deep.length > 0 &&
                    `Links were followed to a cap of ${DEEPEST} path segments, which left out at least ${more(left.deep)}.`,
                sampled.length > 0 &&
                    `A parameterised route is compared by ${EXAMPLES} examples, which left out at least ${sampled.slice(0, 5).join(", ")}.`,
            ].filter((sentence) => sentence !== false);
        },
    };
}

// EXTERNAL MODULE: ./node_modules/culori/src/index.js + 131 modules
var src = __webpack_require__(77453);
// EXTERNAL MODULE: ./lib/memoize.js
var lib_memoize = __webpack_require__(22419);
// EXTERNAL MODULE: ./lib/tokens/token.js
var tokens_token = __webpack_require__(92163);
;// CONCATENATED MODULE: ./lib/tokens/nearest.js
// Holds a value that a browser computed to a set of design tokens. Where the tokens do not say for certain which values
// are allowed, every value passes: a false alarm costs more here than a miss.


/** Two colours that differ by less than this look the same, which allows for rounding between colour spaces. */
const SAME_COLOUR = 1;
const SAME_PX = 0.25;
const REM_PX = 16;
/** Any radius from this size on makes a pill. */
const PILL_PX = 100;
const COLOUR = /#[\da-f]{3,8}\b|[a-z][\w-]*\([^()]*\)/gi;
/** A browser reports the result of `color-mix()` in these forms. */
const MIXED = /^(?:color\(srgb |oklab\()/;
const LENGTH = /^([\d.]+)(px|r?em)?$/;
const FLUID = /(?:clamp|calc|min|max|var)\(|\d[sdl]?v[wh]|\{/;
function coloursOf(token) {
    const { value } = token;
    // Some systems store bare channels, such as "222 47% 11%", and wrap them in a function where they are used.
    const bare = /^[\d.]+(?:deg)?,? +[\d.]+%?,? +[\d.]+%?$/.test(value) && `${value.includes("%") ? "hsl" : "rgb"}(${value})`;
    const named = /^[a-z]+$/i.test(value) ? [value] : [];
    return (bare ? [bare] : (value.match(COLOUR) ?? named)).flatMap((text) => (0,src/* parse */.qgA)(text.toLowerCase()) ?? []);
}
function firstFamily(fonts) {
    return (fonts.split(",")[0] ?? "").replace(/["']/g, "").trim();
}
/** Lists the tokens for one typographic property, from composite tokens too, where it stands as "fontSize 16px". */
function typographic(tokens, property, isWhole) {
    return tokens.flatMap((token) => {
        const part = new RegExp(`(?:^|, )${property} ([^,]+)`).exec(token.value)?.[1];
        return part ? { ...token, value: part } : isWhole(token) ? token : [];
    });
}
function lengths(tokens, most = Number.POSITIVE_INFINITY) {
    if (tokens.some(({ value }) => FLUID.test(value)))
        return [];
    return tokens.flatMap((token) => {
        const [, number, unit] = LENGTH.exec(token.value) ?? [];
        const px = Math.min(Number(number) * (unit?.endsWith("em") ? REM_PX : 1), most);
        const distanceTo = (value) => Math.abs(Math.min(Number.parseFloat(value), most) - px) / SAME_PX;
        return number ? { token, distanceTo } : [];
    });
}
function scalesOf(tokens) {
    const difference = (0,src/* differenceCiede2000 */.IJF)();
    const says = ({ name, type = "" }, words) => words.test(`${name} ${type}`);
    const isText = (token) => coloursOf(token).length === 0 &&
        !says(token, /weight|height|leading|spacing|tracking|style|feature|variation|shadow|case|decoration|transform|indent/i);
    const isMeasure = ({ value }) => /^[\d.]|^(?:clamp|calc|min|max)\(/.test(value);
    const fonts = typographic(tokens, "fontFamily", (each) => isText(each) && says(each, /font|family|typeface/i) && !says(each, /size/i) && !isMeasure(each));
    const sizes = typographic(tokens, "fontSize", (each) => isText(each) && says(each, /font|text|\bfs\b|\btype\b/i) && isMeasure(each) && !/^\d00$/.test(each.value));
    return {
        colour: tokens
            .filter((token) => (0,tokens_token/* categoryOf */.Qd)(token) !== "Shadow")
            .flatMap((token) => coloursOf(token).map((colour) => ({
            token,
            distanceTo: (value) => MIXED.test(value) ? 0 : difference(colour, (0,src/* parse */.qgA)(value) ?? colour) / SAME_COLOUR,
        }))),
        // A font that is named through another variable, as a framework's font loader does, could be any font.
        font: fonts.some(({ value }) => FLUID.test(value))
            ? []
            : fonts.map((token) => ({
                token,
                distanceTo: (value) => Number(firstFamily(token.value).toLowerCase() !== value.toLowerCase()),
            })),
        "text size": lengths(sizes),
        "corner radius": lengths(tokens.filter((token) => (0,tokens_token/* categoryOf */.Qd)(token) === "Radius"), PILL_PX),
    };
}
/** Makes a function that returns the nearest token to a value that is no token, and otherwise undefined. */
function nearestTokenFinder(tokens) {
    const scales = scalesOf(tokens);
    return (kind, value) => {
        const [nearest] = scales[kind]
            .map(({ token, distanceTo }) => ({ token, distance: distanceTo(value) }))
            .sort((a, b) => a.distance - b.distance);
        return nearest && nearest.distance >= 1 ? nearest.token : undefined;
    };
}

;// CONCATENATED MODULE: ./lib/preview/page/element-text.js
// Reads the text of elements as they are at this moment. The text in the snapshot is in `PageNode`.
function element_text_collapseSpace(text) {
    return (text ?? "").replace(/\s+/g, " ").trim();
}
/** Includes hidden text. Of a shadow root only the last child is read, since style elements usually come before it. */
function textOf(element) {
    return element_text_collapseSpace(`${element.shadowRoot?.lastElementChild?.textContent ?? ""} ${element.textContent}`);
}
/** Joins a control's text and its naming attributes, so that a pattern can guess what the control is for. */
function element_text_controlWords(element) {
    const named = ["aria-label", "title", "alt", "value"].map((name) => element.getAttribute(name) ?? "");
    return [textOf(element).slice(0, 80), ...named].join(" ").trim();
}
/** Names an element briefly for a finding's detail, such as `"Save"` or `<input>`. */
function element_text_shortName(element) {
    const [name] = [element.getAttribute("aria-label"), textOf(element), element.getAttribute("name")].filter(Boolean);
    return name ? `"${name.slice(0, 40)}"` : `<${element.localName}>`;
}

;// CONCATENATED MODULE: ./lib/preview/page/tree.js
// Walks the rendered tree as it is at this moment, through slots and open shadow roots. A probe that has opened or
// moved something uses these functions, because the snapshot in dom.ts is then out of date.
function tree_parentOf(element) {
    const parent = element.assignedSlot ?? element.parentNode;
    if (parent instanceof ShadowRoot)
        return parent.host;
    return parent instanceof Element ? parent : undefined;
}
/** Returns the element and its ancestors, nearest first. */
function tree_selfAndAncestors(element) {
    const line = [];
    for (let up = element; up; up = tree_parentOf(up))
        line.push(up);
    return line;
}
/** An element counts as inside itself. */
function tree_isInside(element, outer) {
    return tree_selfAndAncestors(element).includes(outer);
}
/** Returns the element and its descendants in rendered order. */
function elementsIn(root, found = []) {
    found.push(root);
    const assigned = root instanceof HTMLSlotElement ? root.assignedElements() : [];
    for (const child of assigned)
        elementsIn(child, found);
    if (assigned.length > 0)
        return found;
    for (let child = (root.shadowRoot ?? root).firstElementChild; child; child = child.nextElementSibling) {
        elementsIn(child, found);
    }
    return found;
}
/** Returns the element that has the focus, or undefined if only the body has it. */
function focused() {
    let element = document.activeElement;
    while (element?.shadowRoot?.activeElement)
        element = element.shadowRoot.activeElement;
    return element && element !== document.body ? element : undefined;
}
/**
 * Returns what is drawn in the element: a slot's assigned nodes, a shadow root's children, or else its own children.
 */
function renderedChildren(element) {
    const assigned = element instanceof HTMLSlotElement ? element.assignedNodes() : [];
    return assigned.length > 0 ? assigned : (element.shadowRoot ?? element).childNodes;
}
/** Returns the document or shadow root in which the element's ids and style sheets apply. */
function tree_rootOf(element) {
    return element.getRootNode();
}
/** Returns an entry for each id that the attribute lists, which is null if no element has that id. */
function referencedElements(element, attribute) {
    const ids = element.getAttribute(attribute)?.split(/\s+/) ?? [];
    return ids.map((id) => tree_rootOf(element).getElementById(id));
}
function tree_labelsOf(element) {
    return [...(Reflect.get(element, "labels") ?? [])];
}
/** A mutation of a text node or a shadow root counts as one of the element that holds it. */
function tree_mutatedElement({ target }) {
    if (target instanceof ShadowRoot)
        return target.host;
    return target instanceof Element ? target : target.parentElement;
}

;// CONCATENATED MODULE: ./lib/preview/page/roles.js
// Approximates the roles and names that assistive technology sees, cheaply enough to be used on every element.


const BY_TAG = {
    article: "article",
    aside: "complementary",
    button: "button",
    dialog: "dialog",
    form: "form",
    img: "img",
    li: "listitem",
    main: "main",
    nav: "navigation",
    ol: "list",
    select: "combobox",
    summary: "button",
    table: "table",
    textarea: "textbox",
    ul: "list",
};
const BY_INPUT_TYPE = {
    button: "button",
    checkbox: "checkbox",
    file: "button",
    hidden: "",
    image: "button",
    number: "spinbutton",
    radio: "radio",
    range: "slider",
    reset: "button",
    search: "searchbox",
    submit: "button",
};
const CONTROL = /^(button|link|checkbox|radio|switch|tab|menuitem\w*|option|combobox|textbox|searchbox|slider|spinbutton)$/;
/** Returns the explicit role, or else the implicit role of the tags that probes care about, or else "". */
function roleOf(element, tag) {
    const explicit = element.getAttribute("role")?.trim().split(/\s+/)[0];
    if (explicit)
        return explicit;
    if (element instanceof HTMLInputElement)
        return BY_INPUT_TYPE[element.type] ?? "textbox";
    if (tag === "a")
        return element.hasAttribute("href") ? "link" : "";
    if (/^h[1-6]$/.test(tag))
        return "heading";
    if (tag !== "header" && tag !== "footer")
        return BY_TAG[tag] ?? "";
    // A header or footer is a landmark only when it belongs to the whole page.
    if (element.closest("article,aside,main,nav,section"))
        return "";
    return tag === "header" ? "banner" : "contentinfo";
}
function roles_isControl(node) {
    return CONTROL.test(node.role);
}
/** Returns the node, or its nearest ancestor, that passes the test. It crosses shadow roots. */
function roles_closest(node, test) {
    let current = node;
    while (current && !test(current))
        current = current.parent;
    return current;
}
/** Approximates the accessible name, at a small part of the cost of the full algorithm. */
function roles_nameOf(node) {
    const { element } = node;
    const candidates = [
        () => referencedElements(element, "aria-labelledby")
            .map((label) => label?.textContent ?? "")
            .join(" "),
        () => element.getAttribute("aria-label"),
        () => tree_labelsOf(element)
            .map((label) => label.textContent)
            .join(" "),
        () => element.getAttribute("alt"),
        () => (element instanceof HTMLInputElement && node.role === "button" ? element.value : node.text),
        () => element.querySelector("img[alt]")?.getAttribute("alt"),
        () => element.getAttribute("title") ?? element.getAttribute("placeholder"),
    ];
    for (const candidate of candidates) {
        const name = element_text_collapseSpace(candidate());
        if (name)
            return name;
    }
    return "";
}

;// CONCATENATED MODULE: ./lib/preview/page/features.js
// Finds the parts of a page that the capture acts on (the main action, the menu button and the first form), and the
// signs that tell a marketing site, an application and a manual apart.

const SIGN_IN = /^(sign|log) ?(in|on)\b/i;
const SIGN_OUT = /^(sign|log) ?(out|off)\b/i;
const SELLING = /get started|start|try|sign up|buy|book|demo|download|join|subscribe|order|shop|contact|request/i;
/** Each pattern stands for one kind of section that marketing pages have. */
const MARKETING = (/* unused pure expression or super */ null && ([
    /pricing|plans/i,
    /features|benefits/i,
    /testimonial|trusted by|customers say|loved by/i,
    /faq|frequently/i,
    /how it works|why /i,
    /services|portfolio|our (work|team|story|clients)|case stud/i,
    /about us|contact|get in touch|newsletter/i,
]));
const DOCS_TITLE = /\b(docs|documentation|manual|reference|handbook|guide|tutorial|api|manpage)\b/i;
const DOCS_GENERATOR = /sphinx|docutils|mkdocs|docusaurus|v(ite|ue)press|starlight|docbook|asciidoc|doxygen|doc$|book$|texinfo|makeinfo/i;
const READING_AID = /^(table of contents|contents|on this page|in this (article|section)|edit this page)\b/i;
const HEADLINE_SIZE = 32;
/** Whether the element has a background that sets it apart from what lies behind it. */
function isFilled(node) {
    const fill = (up) => up.style.backgroundColor !== "rgba(0, 0, 0, 0)";
    const behind = roles_closest(node.parent, fill)?.style.backgroundColor ?? "rgb(255, 255, 255)";
    return node.style.backgroundImage !== "none" || (fill(node) && node.style.backgroundColor !== behind);
}
/** Returns the button or link that stands out most. One on the first screen is strongly preferred. */
function features_mainAction(dom) {
    const weight = (node) => Math.min(node.box.width, 240) *
        Math.min(node.box.height, 64) *
        (isFilled(node) ? 4 : 1) *
        (node.box.y < innerHeight ? 8 : 1) *
        (node.chrome ? 0.5 : 1) *
        (SELLING.test(node.text) ? 2 : 1);
    return dom.visible
        .filter((node) => /^(button|link)$/.test(node.role) && node.box.height < 120 && node.box.x < innerWidth && roles_nameOf(node))
        .slice(0, 200)
        .map((node) => ({ node, weight: weight(node) }))
        .sort((a, b) => b.weight - a.weight)[0]?.node;
}
/** Finds the button that opens the site's navigation, trying the surest signs first. */
function features_menuButton(dom) {
    const described = ({ element }) => ["aria-label", "aria-controls", "class", "id"].map((name) => element.getAttribute(name)).join(" ");
    const buttons = dom.visible.filter((node) => node.box.y < 200 && (/^(button|label|summary)$/.test(node.tag) || node.role === "button"));
    return (buttons.find((node) => /burger|toggler|(nav|menu|sidebar)\w*[-_ ]?(toggle|button|btn)/i.test(described(node))) ??
        buttons.find((node) => /menu|navigation|☰/i.test(`${described(node)} ${node.text}`)) ??
        buttons.find((node) => node.chrome && node.element.getAttribute("aria-expanded") === "false"));
}
/** Returns the fields of a form that are shown and that a person can type in. */
function textFields(form) {
    return [...form.element.querySelectorAll("input,textarea")].filter((field) => /^(text|textarea|email|password|tel|url|number|search|date)$/.test(field.type) &&
        field.matches(":read-write") &&
        field.checkVisibility());
}
/**
 * Returns the first form that has something to fill in. A form in the chrome needs two fields, which rules out a search
 * box.
 */
function firstForm(dom) {
    return dom.withTag("form").find((form) => form.visible && textFields(form).length > (form.chrome ? 1 : 0));
}
/** Finds the largest words in the upper part of the first screen, if they are large enough for a headline. */
function headlineOf(dom) {
    const size = (node) => Number.parseFloat(node.style.fontSize);
    return dom.visible
        .filter((node) => node.box.y < innerHeight * 0.7 && /\p{L}{2}/u.test(node.ownText) && size(node) >= HEADLINE_SIZE)
        .sort((a, b) => size(b) - size(a))[0];
}
function marketingSignals(dom) {
    const headline = headlineOf(dom);
    const action = features_mainAction(dom);
    const isBanner = (node) => !/^(html|body)$/.test(node.tag) &&
        node.box.width > innerWidth * 0.8 &&
        node.box.height > innerHeight * 0.3 &&
        node.box.height < innerHeight * 1.3 &&
        isFilled(node);
    const isButton = (node) => node.role === "button" || isFilled(node) || node.style.borderTopStyle !== "none";
    const invites = (node) => isButton(node) && (SELLING.test(node.text) || (!!headline && node.role === "link" && node.box.y > headline.box.y));
    const topics = [
        ...dom.nodes
            .filter((node) => (node.role === "heading" && node.visible) || (node.chrome && isControl(node)))
            .map((node) => node.content),
        ...dom.withTag("section").map(({ element }) => `${element.id} ${element.className}`),
    ];
    return {
        hero: !!headline,
        banner: !!closest(headline, isBanner),
        mainAction: !!action && action.box.y < innerHeight && invites(action),
        marketingSections: MARKETING.filter((words) => topics.some((text) => words.test(text))).length,
    };
}
function docsSignals(dom) {
    const shown = (...tags) => dom.withTag(...tags).filter((node) => node.visible);
    const generators = [...document.querySelectorAll('meta[name="generator" i]')];
    const inSentences = shown("code", "tt", "kbd").filter((node) => !closest(node, ({ tag }) => tag === "pre"));
    const prose = shown("p", "dd").flatMap((node) => node.chrome ? [] : (node.element.textContent?.match(/\S+/g) ?? []));
    return {
        docsTitle: [document.title, ...shown("h1").map((node) => node.text)].some((text) => DOCS_TITLE.test(text)),
        docsGenerator: generators.some(({ content }) => content.split(/[\s,-]+/).some((word) => DOCS_GENERATOR.test(word))),
        codeSamples: shown("pre").length + Math.floor(inSentences.length / 5),
        readingAids: document.querySelector('link[rel~="next"], a[rel~="next"]') !== null ||
            dom.visible.some((node) => READING_AID.test(node.ownText)),
        proseWords: prose.length,
    };
}
function signalsOf(dom) {
    const controls = dom.nodes.filter(isControl);
    const docs = docsSignals(dom);
    const tools = controls.filter((node) => node.visible && !node.chrome && node.role !== "link" && node.box.y < innerHeight);
    const isSidebar = ({ box, chrome }) => chrome && box.x < 20 && box.y < 200 && box.width > 40 && box.width < 400 && box.height > innerHeight * 0.6;
    return {
        ...marketingSignals(dom),
        ...docs,
        mostlyControls: tools.length > 0 && docs.proseWords < 20 * tools.length,
        signInLink: controls.some((node) => node.role === "link" && SIGN_IN.test(node.content)) ||
            controls.some((node) => node.chrome && SIGN_IN.test(node.content)),
        signedIn: controls.some((node) => SIGN_OUT.test(node.content)),
        passwordField: dom.withTag("input").some((node) => node.visible && node.element.matches('[type="password"]')),
        sidebar: dom.visible.some((node) => isSidebar(node) || (node.tag === "aside" && node.box.x < 20 && node.box.width < 400)),
        workSurfaces: dom.visible.filter((node) => /^(table|grid|tablist|toolbar|tree)$/.test(node.role) || node.tag === "canvas").length,
    };
}

;// CONCATENATED MODULE: ./lib/preview/page/identity.js
// Decides when two elements are the same element, across reloads and across two builds of a site. An identity rests on
// what a person would know the element by, because classes, ids and positions change from build to build.



/** These tags are identified by all the text under them. Other containers are identified by their own text only. */
const PHRASE = /^(h[1-6]|p|label|legend|caption|th|td|dt|dd|span|a|em|strong|b|i|small)$/;
const ICON_CLASS = /^(fa|bi|ti|mdi|icon|lucide)-[a-z-]+$/;
/** Matches dates, times, phrases such as "3 days ago", commit hashes and years. */
const VOLATILE = /\d{4}-\d\d-\d\d\S*|\d{1,2}:\d\d(:\d\d)?|\d+\/\d+\/\d+|\d+ \w+ ago|\b(?=[a-f]*\d)[\da-f]{7,}\b|\b(19|20)\d\d\b/g;
/**
 * Hashes text to 53 bits, written in base 36. The page's own `crypto.subtle` is asynchronous, and absent on plain http.
 */
function identity_digest(text) {
    let [a, b] = [0x811c9dc5, 0x9e3779b9];
    for (let i = 0; i < text.length; i++) {
        a = Math.imul(a ^ text.charCodeAt(i), 0x01000193);
        b = Math.imul(b ^ text.charCodeAt(i), 0x85ebca6b) ^ (b >>> 13);
    }
    return ((a >>> 0) * 0x200000 + (b >>> 11)).toString(36);
}
/** Masks the times, dates and commit hashes that differ between two builds of the same source. */
function maskVolatile(text) {
    return text.replace(VOLATILE, "#");
}
/** Strips an address of the site's origin, the base path, the query and any build hash. */
function stableAddress(address, root) {
    if (!address)
        return "";
    if (address.startsWith("data:"))
        return address.slice(0, 200);
    const path = address.replace(location.origin, "").replace(/\?.*/, "");
    return (path.startsWith(root) ? path.slice(root.length) : path.replace(/^\//, ""))
        .replace(/[.-](?=[\w-]*[\dA-Z])[\w-]{8,}(\.\w+)$/, "$1")
        .replace(/#.*[\d:].*|^blob:.*/, "#");
}
/** Identifies an element without text by the image, SVG path or icon class that it or its first descendants show. */
function imageKey(node, root, depth = 0) {
    const { element } = node;
    const own = stableAddress(element.getAttribute("src"), root) ||
        element.getAttribute("d")?.slice(0, 40) ||
        (node.tag === "use" && element.getAttribute("href")) ||
        [...element.classList].filter((name) => ICON_CLASS.test(name)).join();
    const first = node.children[0];
    return own || (first && depth < 3 ? imageKey(first, root, depth + 1) : "");
}
/** Describes an element by its tag, text, picture, address and naming attributes. */
function describeElement(node, root) {
    const { element } = node;
    const isLeaf = isControl(node) || PHRASE.test(node.tag) || node.children.length === 0;
    const text = isLeaf ? node.content : node.ownText;
    const attributes = ["type", "name", "placeholder", "alt", "aria-label"].map((name) => element.getAttribute(name));
    const look = (isLeaf || node.tag === "svg") && !text ? imageKey(node, root) : "";
    return maskVolatile([node.tag, text, look, stableAddress(element.getAttribute("href"), root), ...attributes].join("|"));
}
/**
 * Gives each node an identity of three parts: a hash of the element, a hash of the text around it, and a count. Two
 * builds are matched on the whole identity first and then on the first part alone, so the later parts only tell
 * look-alikes apart.
 */
function identities(nodes, root) {
    const surroundings = memoize((node) => {
        const { parent } = node;
        if (!parent)
            return "";
        return parent.content === node.content ? surroundings(parent) : maskVolatile(parent.content).slice(0, 40);
    });
    const seen = new Map();
    return new Map(nodes.map((node) => {
        const name = `${identity_digest(describeElement(node, root))}.${identity_digest(node.content.slice(0, 20).replace(/\d/g, "") + surroundings(node)).slice(-4)}`;
        seen.set(name, (seen.get(name) ?? 0) + 1);
        return [node, `${name}.${seen.get(name)}`];
    }));
}
/**
 * Returns a key that is equal for elements that were most likely made from one template, so that a probe need try only
 * one of them.
 */
function identity_templateKey(element) {
    const own = ["id", "type", "role", "style"].map((name) => element.getAttribute(name)?.replace(/\d+/g, ""));
    const line = tree_selfAndAncestors(element).slice(0, 3);
    return [own, element.getAttributeNames(), line.map((up) => up.localName + up.getAttribute("class"))].join();
}

;// CONCATENATED MODULE: ./lib/preview/page/text-layout.js
// Answers questions about how the text of the snapshot's nodes is laid out.


function fontSize(node) {
    return Number.parseFloat(node.style.fontSize);
}
function isBold(node) {
    return Number(node.style.fontWeight) >= 600;
}
function isInline(node) {
    return /^(inline|contents)/.test(node.style.display);
}
/** Returns the node, or its nearest ancestor, that is not inline. */
function blockOf(node) {
    return roles_closest(node, (up) => !isInline(up)) ?? node;
}
/** Whether the node's own text is drawn. That includes a slot, which has no box but draws the text that it is given. */
function text_layout_showsOwnText(node) {
    return node.ownText !== "" && node.text !== "" && (node.visible || node.style.display === "contents");
}
/** Returns the node that holds the first visible text in or under this one, and so gives that text its style. */
function textHolder(node) {
    const inner = node.ownText ? undefined : node.children.find((child) => child.text);
    return inner ? textHolder(inner) : node;
}
function descendants(node) {
    return node.children.flatMap((child) => [child, ...descendants(child)]);
}
/** Returns the ancestor in whose running text this inline node sits, if there is one. */
function sentenceAround(node) {
    const { parent } = node;
    if (!parent || !isInline(node))
        return undefined;
    return /[\p{L}\p{N}]/u.test(parent.ownText) ? parent : sentenceAround(parent);
}
let range;
/** Returns a rectangle for each line of the element's own text, measured from the corner of the screen. */
function text_layout_lineRects({ element }) {
    // Every live range slows each later change to the DOM, so one is reused.
    range ??= document.createRange();
    const rects = [];
    for (const child of renderedChildren(element)) {
        if (!(child instanceof Text) || child.data.trim() === "")
            continue;
        range.selectNodeContents(child);
        for (const rect of range.getClientRects())
            if (rect.width > 0)
                rects.push(rect);
    }
    return rects;
}
/**
 * Returns the styles of `::before` and `::after`, where they exist. It is slow, so call it only for an element that is
 * already suspect.
 */
function text_layout_generatedStyles({ element }) {
    return ["::before", "::after"]
        .map((pseudo) => getComputedStyle(element, pseudo))
        .filter(({ content, display }) => !/^(none|normal)$/.test(content) && display !== "none");
}

;// CONCATENATED MODULE: ./lib/preview/page/screen/contrast.js
// Finds text that is too faint to read at all. Axe measures contrast against WCAG's limits, but it is too slow to run on
// every screen, and it gives no verdict on text that has the very colour of its background.






const READABLE = 2;
const MOST_SUSPECTS = 300;
const contrast_COLOUR = /(rgba?|color|oklch|oklab|lab|lch)\([^()]*\)/g;
const canvas = (0,lib_memoize/* memoize */.B)(() => new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true }));
/** A canvas does the work because it reads every colour space. The alpha runs from 0 to 1. */
const contrast_rgbaOf = (0,lib_memoize/* memoize */.B)((colour) => {
    const context = canvas();
    if (!context)
        return [0, 0, 0, 0];
    context.clearRect(0, 0, 1, 1);
    context.fillStyle = colour;
    context.fillRect(0, 0, 1, 1);
    const [red = 0, green = 0, blue = 0, alpha = 0] = context.getImageData(0, 0, 1, 1).data;
    return [red, green, blue, alpha / 255];
});
/** Returns the colours of the gradients in a `background-image`, or undefined if it has none. */
function contrast_stopsOf(backgroundImage) {
    return backgroundImage.match(contrast_COLOUR)?.map(contrast_rgbaOf);
}
function over(top, below, opacity = 1) {
    const mix = (i) => below[i] + (top[i] - below[i]) * top[3] * opacity;
    return [mix(0), mix(1), mix(2), 1];
}
function luminance([red, green, blue]) {
    const linear = (value) => (value <= 10.3 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4);
    return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
}
function hex(colour) {
    const pairs = colour.slice(0, 3).map((value) => Math.round(value).toString(16).padStart(2, "0"));
    return `#${pairs.join("")}`;
}
/** Returns the colours that the elements, nearest first, may put behind text. A picture among them gives none. */
function backdropsOf(stack) {
    const [element, ...below] = stack;
    if (!element)
        return [contrast_rgbaOf(canvasColour())];
    const { backgroundColor, backgroundImage } = getComputedStyle(element);
    if (/^(img|video|canvas|iframe)$/.test(element.localName) || element instanceof SVGElement)
        return [];
    if (backgroundImage.includes("url("))
        return [];
    const colour = contrast_rgbaOf(backgroundColor);
    const plain = colour[3] === 1 ? [colour] : backdropsOf(below).map((under) => over(colour, under));
    const stops = contrast_stopsOf(backgroundImage);
    return stops ? plain.slice(0, 4).flatMap((under) => stops.map((stop) => over(stop, under))) : plain;
}
/** Over a gradient the best stop counts, since the text may lie on it. */
function contrastOn(backdrops, colour, opacity) {
    const all = backdrops.map((backdrop) => {
        const ink = over(colour, backdrop, opacity);
        const [a, b] = [luminance(ink) + 0.05, luminance(backdrop) + 0.05];
        return { ratio: Math.max(a / b, b / a), ink, backdrop };
    });
    const [best] = all.sort((a, b) => b.ratio - a.ratio);
    if (!best || best.ratio >= READABLE)
        return undefined;
    return { ratio: Math.floor(best.ratio * 100) / 100, colours: `${hex(best.ink)} on ${hex(best.backdrop)}` };
}
/** WCAG asks no contrast of disabled controls and decoration. Outlined, shadowed or blended text cannot be measured. */
function isExempt(node) {
    const { textShadow, webkitTextStrokeWidth, webkitTextFillColor } = node.style;
    if (textShadow !== "none" || webkitTextStrokeWidth !== "0px" || contrast_rgbaOf(webkitTextFillColor)[3] === 0)
        return true;
    const exempts = ({ element, style }) => element.matches(":disabled, [aria-disabled=true], [aria-hidden=true], [inert], [data-disabled], .disabled") ||
        (element instanceof HTMLLabelElement && !!element.control?.matches(":disabled")) ||
        style.mixBlendMode !== "normal";
    return closest(node, exempts) !== undefined;
}
/** Returns the texts whose contrast is under 2:1. */
function contrast_faintTexts(dom, nodes) {
    const opacityOf = memoize((node) => Number(node.style.opacity) * (node.parent ? opacityOf(node.parent) : 1));
    const paints = ({ style }) => contrast_rgbaOf(style.backgroundColor)[3] > 0 || style.backgroundImage !== "none";
    const painterOf = memoize((node) => node.parent && !paints(node) ? painterOf(node.parent) : node);
    const behind = memoize((node) => backdropsOf(selfAndAncestors(node.element)));
    const measure = (node, backdrops) => contrastOn(backdrops, contrast_rgbaOf(node.style.color), opacityOf(node));
    const suspects = nodes
        .filter((node) => /[\p{L}\p{N}]/u.test(node.ownText) && measure(node, behind(painterOf(node))) && !isExempt(node))
        .slice(0, MOST_SUSPECTS);
    // Something other than an ancestor may lie behind a suspect, so the browser is asked what is really there.
    const faint = new Map();
    whileScrolling(dom, (reveal) => {
        for (const node of suspects) {
            reveal(node.element);
            const [line] = lineRects(node);
            const stack = line ? stackAt(node.element, line.x + line.width / 2, line.y + line.height / 2) : [];
            if (!stack.includes(node.element))
                continue;
            const painter = painterOf(node).element;
            const upToPainter = stack.slice(stack.indexOf(node.element), stack.indexOf(painter) + 1 || undefined);
            const hasHiddenLayer = upToPainter.some((element) => {
                const layer = dom.nodeOf(element);
                const isBackdrop = (style) => style.position === "absolute" && (style.backgroundImage !== "none" || contrast_rgbaOf(style.backgroundColor)[3] > 0);
                // Generated boxes, and layers that let clicks through, are in no stack.
                const passesClicks = ({ style }) => style.pointerEvents === "none" && style.position === "absolute";
                return (layer &&
                    (generatedStyles(layer).some(isBackdrop) ||
                        layer.children.some((child) => child.visible && passesClicks(child))));
            });
            const layers = [...new Set([...upToPainter, ...selfAndAncestors(painter)])];
            const contrast = hasHiddenLayer ? undefined : measure(node, backdropsOf(layers));
            if (contrast)
                faint.set(node, contrast);
        }
    });
    return faint;
}
/** Whether the page as a whole is dark, judged by the background of the boxes that span the screen. */
function contrast_isDark(dom) {
    const spanning = dom.visible.filter(({ box, style, chrome }) => !chrome && style.position !== "fixed" && box.width >= innerWidth * 0.9 && box.height >= innerHeight * 0.9);
    const [backdrop = contrast_rgbaOf(canvasColour())] = backdropsOf(selfAndAncestors(spanning.slice(0, 5).at(-1)?.element ?? document.body));
    return luminance(backdrop) < 0.18;
}

;// CONCATENATED MODULE: ./lib/preview/page/words.js
// Prepares the wording of a page for the probes that judge it or quote it.


const QUOTE_LENGTH = 60;
/**
 * Checks that rest on wording know English only. They also run on a page that names no language, where the words
 * decide.
 */
function mayBeEnglish(node) {
    const language = roles_closest(node, (up) => up.element.hasAttribute("lang"))?.element.getAttribute("lang");
    return !language || /^en\b/i.test(language);
}
function quoted(text) {
    return `"${text.length > QUOTE_LENGTH ? `${text.slice(0, QUOTE_LENGTH)}…` : text}"`;
}
function letterCount(text) {
    return text.replace(/\P{L}+/gu, "").length;
}
/** Puts text in lower case, with one space for each run of punctuation or white space. */
function bareWords(text) {
    return text
        .toLowerCase()
        .replace(/[^\p{L}\p{M}\p{N}]+/gu, " ")
        .trim();
}
function referencedText({ element }, attribute) {
    return referencedElements(element, attribute)
        .map((each) => each?.textContent ?? "")
        .join(" ")
        .trim();
}
function words_ariaName(node) {
    return referencedText(node, "aria-labelledby") || (node.element.getAttribute("aria-label")?.trim() ?? "");
}
/** Whether `aria-hidden` keeps the node from screen readers. */
function isHiddenFromReaders(node) {
    return roles_closest(node, (up) => up.element.getAttribute("aria-hidden") === "true") !== undefined;
}

;// CONCATENATED MODULE: ./lib/preview/page/screen/meaning.js
// Works out what an element says to a person: the label of a control, and whether a text is an error message.





const ERROR_MARKUP = "[role=alert], [aria-live=assertive], [class*=error i], [class*=invalid i], [id*=error i]";
const ERROR_WORDS = /\b(required|invalid|must|cannot be|can't be|not valid|please (enter|fill|select|choose|provide))\b/i;
function textForReaders(node) {
    const { element, style, tag } = node;
    if (element.getAttribute("aria-hidden") === "true" || style.display === "none")
        return "";
    const own = ariaName(node) || element.getAttribute("alt");
    if (own)
        return own;
    if (tag === "svg")
        return element.querySelector("title")?.textContent ?? "";
    return [node.ownText, ...node.children.map(textForReaders)].join(" ");
}
/** Returns what a screen reader calls a control or an image. A placeholder is no label, since typing removes it. */
function meaning_labelOf(node) {
    const { element, role, tag } = node;
    const labels = labelsOf(element).map((label) => label.textContent);
    const isField = /^(input|select|textarea)$/.test(tag);
    const value = role === "button" && element instanceof HTMLInputElement ? element.value || element.type : "";
    const candidates = [
        ariaName(node),
        labels.join(" "),
        isField ? value : [element.getAttribute("alt"), node.ownText, ...node.children.map(textForReaders)].join(" "),
        element.getAttribute("title"),
    ];
    return (candidates.map(collapseSpace).find(Boolean) ?? "").slice(0, 160);
}
/** Judges by markup, colour and words. It is asked only about text that appeared when a form was sent. */
function meaning_isErrorMessage(node) {
    if (!/\p{L}{2}/u.test(node.ownText) ||
        closest(node, ({ tag }) => /^(label|button|a)$/.test(tag))?.ownText === node.ownText)
        return false;
    const [red, green, blue] = rgbaOf(node.style.color);
    const isRed = red > 120 && red > 1.4 * green && red > 1.3 * blue;
    const isMarked = [node, node.parent, node.parent?.parent].some((up) => up?.element.matches(ERROR_MARKUP));
    return isRed || isMarked || ERROR_WORDS.test(node.ownText);
}

;// CONCATENATED MODULE: ./lib/preview/page/paint.js
// Decides from computed styles whether a person could see a change in how an element is drawn. Reading styles is far
// cheaper than taking pictures, which are kept for the cases that styles leave in doubt.



/**
 * The smallest difference, out of 255 in any one channel, that counts as visible. White against the palest greys of the
 * common frameworks falls below it.
 */
const PERCEPTIBLE = 10;
const paint_COLOUR = /(rgba?|color|oklch|oklab|lab|lch)\([^()]*\)/g;
const SHAPE = (/* unused pure expression or super */ null && ([
    "backgroundImage",
    "backgroundSize",
    "backgroundPosition",
    "textDecorationLine",
    "textDecorationThickness",
    "textShadow",
]));
const FORM = (/* unused pure expression or super */ null && (["fontWeight", "fontSize", "opacity", "transform", "scale", "translate", "filter", "stroke"]));
const SIDES = (/* unused pure expression or super */ null && (["borderTop", "borderRight", "borderBottom", "borderLeft"]));
const paint_canvas = (0,lib_memoize/* memoize */.B)(() => new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true }));
/**
 * Returns the red, green and blue that result from laying colours, separated by semicolons, on white. A canvas does the
 * work because it reads every colour space.
 */
const blend = (0,lib_memoize/* memoize */.B)((layers) => {
    const context = paint_canvas();
    if (!context)
        return [];
    for (const colour of ["#fff", ...layers.split(";")]) {
        context.fillStyle = colour;
        context.fillRect(0, 0, 1, 1);
    }
    return [...context.getImageData(0, 0, 1, 1).data.slice(0, 3)];
});
/** Whether two colours look different when each is laid on the backdrop. */
function differ(backdrop, a, b) {
    const other = blend(`${backdrop};${b}`);
    return blend(`${backdrop};${a}`).some((channel, i) => Math.abs(channel - (other[i] ?? 0)) >= PERCEPTIBLE);
}
/** Whether a background hides what is behind it. A colour does if about a tenth or less shows through. */
function paint_isOpaque({ backgroundColor, backgroundImage, backdropFilter }) {
    if (backgroundImage !== "none" || backdropFilter !== "none")
        return true;
    return (blend(backgroundColor)[0] ?? 0) - (blend(`#000;${backgroundColor}`)[0] ?? 0) < 26;
}
function paintOfBox(style, pseudo) {
    if (style.display === "none" || style.visibility === "hidden" || style.opacity === "0") {
        return { shape: "", colours: [], rings: [] };
    }
    const borders = SIDES.map((side) => style[side]).map((border) => (border.startsWith("0px") ? "" : border));
    const outline = /none|(^| )0px/.test(style.outline) ? [] : [`${style.outline} ${style.outlineOffset}`];
    const shadows = style.boxShadow.split(/,(?![^(]*\))/).filter((shadow) => /[1-9][\d.]*px/.test(shadow));
    const own = pseudo ? [style.content, style.width, style.height] : [];
    return {
        shape: [[...SHAPE, ...FORM].map((name) => style[name]), borders.join().replace(paint_COLOUR, ""), own].join(),
        colours: [style.color, style.backgroundColor, style.fill, ...borders, style.textDecorationColor].map((value) => value.match(paint_COLOUR)?.[0] ?? "transparent"),
        rings: [...outline, ...shadows].map((ring) => ({
            colour: ring.match(paint_COLOUR)?.[0] ?? "#000",
            rest: ring.replace(paint_COLOUR, ""),
        })),
    };
}
/** Returns the paint of the element's own box, of its `::before` and of its `::after`, in that order. */
function paintOf(element) {
    const drawn = element.checkVisibility({ opacityProperty: true });
    return [undefined, "::before", "::after"].map((pseudo) => {
        const style = getComputedStyle(element, pseudo);
        const absent = !drawn || (pseudo && style.content === "none");
        return absent ? { shape: "", colours: [], rings: [] } : paintOfBox(style, !!pseudo);
    });
}
/**
 * Decides whether the change from `before` to `after` can be seen. The answer is `unsure` if a ring has the colour of
 * what seems to lie behind it, which only pixels can judge.
 */
function comparePaint(element, before, after) {
    if (JSON.stringify(before) === JSON.stringify(after))
        return "same";
    const layers = selfAndAncestors(element).map((up) => getComputedStyle(up).backgroundColor);
    const backdrop = [canvasColour(), ...layers.slice(1).reverse()].join(";");
    let verdict = "same";
    for (const [i, now] of after.entries()) {
        const was = before[i];
        if (now.shape !== was.shape)
            return "changed";
        if (now.colours.some((colour, n) => differ(backdrop, colour, was.colours[n] ?? colour)))
            return "changed";
        for (const [rings, others] of [
            [now.rings, was.rings],
            [was.rings, now.rings],
        ]) {
            for (const { colour, rest } of rings) {
                const earlier = others.find((other) => other.rest === rest)?.colour;
                if (differ(backdrop, colour, earlier ?? "transparent"))
                    return "changed";
                // Trying the ring on grey tells one that blends into the backdrop from one that is transparent.
                if (colour !== earlier && differ("#888", colour, "transparent"))
                    verdict = "unsure";
            }
        }
    }
    return verdict;
}

;// CONCATENATED MODULE: ./lib/preview/page/screen/obstruction.js
// Finds the controls and texts that are drawn but that a person cannot read or use, wherever they scroll. Many of these
// are by design, as the hidden slides of a carousel are, so only one that is new against the baseline is a fault.











const MOST_HIT_TESTS = 1200;
const MOST_OVERLAPS = 100;
const DISMISSES = /\b(close|dismiss|accept|agree|allow|reject|decline|got it|ok(ay)?|no,? thanks|not now|cancel|done)\b|[×✕✖]/i;
const NOTICE = "[role=status], [role=alert], [role=tooltip], [aria-live]";
/** The body's overflow applies to the whole page unless the root element sets its own. */
function pageOverflow() {
    const root = getComputedStyle(document.documentElement);
    return root.overflow === "visible" && document.body ? getComputedStyle(document.body) : root;
}
const clips = (overflow) => overflow === "hidden" || overflow === "clip";
function obstruction_sidewaysOverflow() {
    const { clientWidth, scrollWidth } = document.scrollingElement ?? document.documentElement;
    return clips(pageOverflow().overflowX) ? 0 : scrollWidth - clientWidth;
}
/** Returns the lines of a node's own text on the page, without the empty bands above and below the letters. */
function linesOf(node) {
    return lineRects(node).map(({ x, y, width, height }) => ({
        x: x + scrollX,
        y: y + scrollY + 0.2 * height,
        width,
        height: 0.6 * height,
    }));
}
/** Returns a function that says how much of a box no scrolling can show. */
function clipping() {
    const { overflowX, overflowY } = pageOverflow();
    const { scrollWidth, scrollHeight, clientWidth } = document.scrollingElement ?? document.documentElement;
    const screen = { x: scrollX, y: scrollY, width: innerWidth, height: innerHeight };
    const page = {
        ...(clips(overflowX) ? { x: 0, width: clientWidth } : { x: pageLeftEdge(), width: scrollWidth }),
        ...(clips(overflowY) ? { y: scrollY, height: innerHeight } : { y: 0, height: Math.max(scrollHeight, innerHeight) }),
    };
    const bodyIsPage = getComputedStyle(document.documentElement).overflow === "visible";
    const stylesOf = memoize(({ style, parent, tag }) => {
        const applies = parent && !(tag === "body" && bodyIsPage) && !/^(inline|contents)$/.test(style.display);
        return {
            position: style.position,
            x: applies ? style.overflowX : "visible",
            y: applies ? style.overflowY : "visible",
        };
    });
    return (node, whole) => {
        const box = { ...whole };
        let shown = 1;
        let clipper;
        const limit = (frame, start, size, by) => {
            const from = Math.max(box[start], frame[start] - 1);
            const length = Math.max(0, Math.min(box[start] + box[size], frame[start] + frame[size] + 1) - from);
            if (length < box[size])
                [shown, clipper] = [(shown * length) / box[size], clipper ?? by];
            [box[start], box[size]] = [from, length];
        };
        let [escapes, outermost] = [false, page];
        for (let up = node; up && shown > 0; up = up.parent) {
            const styles = stylesOf(up);
            if (styles.position !== "static")
                escapes = false;
            for (const [start, size] of [
                ["x", "width"],
                ["y", "height"],
            ]) {
                if (escapes || styles[start] === "visible")
                    continue;
                if (clips(styles[start]))
                    limit(up.box, start, size, up);
                // Scrolling can bring the element anywhere in this box, so from here on it stands at the box's start.
                else
                    [box[start], box[size]] = [up.box[start], Math.min(box[size], up.box[size])];
            }
            if (styles.position === "absolute")
                escapes = true;
            if (styles.position !== "fixed")
                continue;
            outermost = screen;
            break;
        }
        limit(outermost, "x", "width");
        limit(outermost, "y", "height");
        if (shown > 0.9)
            return undefined;
        const ellipsis = clipper && (clipper.style.textOverflow === "ellipsis" || clipper.style.webkitLineClamp !== "none");
        const by = clipper
            ? `a box of ${Math.round(clipper.box.width)}×${Math.round(clipper.box.height)} px`
            : "the edge of the screen";
        return { kind: ellipsis && shown > 0 ? "shortened" : "cut", lost: 1 - shown, by };
    };
}
/** Text can be read through a sheen or a fade, which is a gradient with a clear stop. */
function isSolid(style) {
    const isSheer = stopsOf(style.backgroundImage)?.some(([, , , alpha]) => alpha < 0.8);
    return isSheer ? rgbaOf(style.backgroundColor)[3] >= 0.9 : isOpaque(style);
}
/** Whether an element hides what is under it. Its ancestors count up to the first that also holds `target`. */
function hides(element, target) {
    const own = selfAndAncestors(element).filter((up) => !isInside(target, up));
    if (own.some((up) => Number(getComputedStyle(up).opacity) < 0.8))
        return false;
    return own.some((up) => /^(img|video|iframe)$/.test(up.localName) || isSolid(getComputedStyle(up)));
}
/** An ancestor is drawn over its own content by a generated box, or by its background if the content sinks below it. */
function hidesOwnContent(dom, ancestor, node) {
    const layer = dom.nodeOf(ancestor);
    if (!layer)
        return false;
    const isSunk = closest(node, (up) => up === layer || Number(up.style.zIndex) < 0) !== layer;
    const styles = isSunk ? [layer.style] : generatedStyles(layer).filter(({ position }) => position !== "static");
    return styles.some((style) => Number(style.opacity) >= 0.8 && isSolid(style));
}
/** Names what makes the browser pass an element by when it is clicked. */
function inertBy(node) {
    if (node.style.pointerEvents === "none")
        return "pointer-events: none";
    return closest(node, ({ element }) => element.hasAttribute("inert")) && "the inert attribute";
}
function isDismissible(cover, covered) {
    const layer = selfAndAncestors(cover).findLast((up) => !isInside(covered, up));
    // A dialog's backdrop is often a sibling of the dialog.
    const dialogs = [...document.querySelectorAll("dialog[open], [role=dialog], [role=alertdialog]")].filter((dialog) => dialog.checkVisibility() && !isInside(covered, dialog));
    const buttons = [layer, ...dialogs].flatMap((each) => [...(each?.querySelectorAll("button, [role=button]") ?? [])]);
    return ((!!cover.closest(NOTICE) && !!closestFixed(cover)) ||
        buttons.some((button) => isPainted(button) && DISMISSES.test(controlWords(button))));
}
/** Tries points across the element where it now is on the screen, and returns what is in the way of half or more. */
function coverHere(dom, node) {
    const { element } = node;
    const control = isControl(node);
    const rects = control ? [...element.getClientRects()] : lineRects(node);
    const points = [...new Set([rects[0], rects.at(-1)])].flatMap((rect) => rect ? [0.5, 0.15, 0.85].map((at) => [rect.x + at * rect.width, rect.y + rect.height / 2]) : []);
    const coverAt = ([x, y]) => {
        const top = topmostAt(x, y);
        if (!top || isInside(top, element) || labelsOf(element).some((label) => isInside(top, label)))
            return undefined;
        if (!isInside(element, top))
            return control || hides(top, element) ? top : undefined;
        if (inertBy(node))
            return control ? top : undefined;
        // A point also lands on an ancestor where it misses the element, as at a round corner.
        const liesBelow = stackAt(element, x, y).includes(element);
        return liesBelow && (control || hidesOwnContent(dom, top, node)) ? top : undefined;
    };
    // Most elements are free, which one test shows.
    if (!points[0] || !coverAt(points[0]))
        return undefined;
    const covers = points.flatMap((point) => coverAt(point) ?? []);
    const [cover] = covers;
    if (!cover || covers.length < points.length / 2)
        return undefined;
    const lost = covers.length / points.length;
    const dismissible = isDismissible(cover, element);
    const inert = inertBy(node);
    if (!inert)
        return { kind: "covered", lost, by: shortName(cover), dismissible };
    return control && !element.matches(":disabled, [aria-disabled=true], [aria-current], .disabled")
        ? { kind: "inert", lost, by: inert, dismissible }
        : undefined;
}
function closestFixed(element) {
    return selfAndAncestors(element).find((up) => getComputedStyle(up).position === "fixed");
}
/** A bar that stays on the screen covers different things as the page scrolls, so three positions are tried. */
function coverOf(dom, node, reveal) {
    let cover;
    for (const block of [undefined, "center", "start", "end"]) {
        reveal(node.element, block);
        cover = coverHere(dom, node);
        if (!cover || cover.dismissible)
            break;
    }
    return cover;
}
/** Finds lines of text that are drawn through each other. */
function overlaps(lines, reveal) {
    const found = new Map();
    const near = gridOf(lines);
    let tests = 0;
    for (const line of lines) {
        for (const other of near(line.box, 0)) {
            const shared = other !== line && !found.has(line.node) && intersection(line.box, other.box);
            if (!shared || shared.width < 12 || shared.height < 0.3 * Math.min(line.box.height, other.box.height))
                continue;
            const [a, b] = [line.node, other.node];
            // One text is listed twice where an ellipsis cuts it, and is drawn twice on purpose for a shadow.
            if (a.ownText === b.ownText && Math.abs(line.box.y - other.box.y) < 3)
                continue;
            if (tests++ > MOST_OVERLAPS || [a, b].some((node) => closest(node, (up) => up.element.ariaHidden === "true")))
                continue;
            reveal(a.element);
            const now = a.element.getBoundingClientRect();
            const stack = stackAt(a.element, shared.x + shared.width / 2 + now.x - a.box.x, shared.y + shared.height / 2 + now.y - a.box.y);
            const [upper = -1, lower = -1] = [stack.indexOf(a.element), stack.indexOf(b.element)].sort((x, y) => x - y);
            const between = stack.slice(0, lower);
            if (upper < 0 || between.some((element) => isOpaque(getComputedStyle(element))))
                continue;
            if (closestFixed(a.element) !== closestFixed(b.element))
                continue;
            found.set(a, {
                kind: "overlapped",
                lost: shared.width / line.box.width,
                by: a === b ? "its own lines" : shortName(b.element),
            });
        }
    }
    return found;
}
/** Returns what is in the way of each of the nodes, which are controls and texts, where anything is. */
function obstruction_obstructionsOf(dom, nodes) {
    const found = new Map();
    const cutOf = clipping();
    const lines = new Map(nodes.map((node) => [node, node.ownText ? linesOf(node) : []]));
    for (const [node, own] of lines) {
        const boxes = [...(isControl(node) ? [node.box] : []), ...(own.length > 0 ? [own.reduce(union)] : [])];
        const cut = boxes.map((box) => cutOf(node, box)).find(Boolean);
        if (cut)
            found.set(node, cut);
    }
    const whole = nodes.filter((node) => !found.has(node));
    whileScrolling(dom, (reveal) => {
        const controlsFirst = whole.length > MOST_HIT_TESTS ? whole.toSorted((a, b) => Number(isControl(b)) - Number(isControl(a))) : whole;
        for (const node of controlsFirst.slice(0, MOST_HIT_TESTS)) {
            const cover = coverOf(dom, node, reveal);
            if (cover)
                found.set(node, cover);
        }
        const free = whole
            .filter((node) => !found.has(node))
            .flatMap((node) => (lines.get(node) ?? []).map((box) => ({ node, box })));
        for (const [node, overlap] of overlaps(free, reveal))
            found.set(node, overlap);
    });
    return found;
}

;// CONCATENATED MODULE: ./lib/preview/page/watch.js
// These hooks are set before the page's own scripts run, to learn what the DOM cannot tell afterwards: which listeners,
// timers and requests the page has.
const listeners = new WeakMap();
const watch_watched = {
    /** The page's pending timeouts and running intervals, by id. */
    timers: new Map(),
    /** The start time of each fetch or XMLHttpRequest that is still under way. */
    requests: new Map(),
    observesIntersections: false,
    /** Settles when the service worker that the page registered is active, or has failed to register. */
    worker: undefined,
    /** True once a script has asked whether the person prefers reduced motion. */
    asksAboutMotion: false,
    /** The layout shifts up to the moment that the page had settled, before anything was clicked, hidden or scrolled. */
    shifts: [],
};
/** The browser's own timers, which `watched.timers` does not count. */
const watch_unwatched = {
    setTimeout: globalThis.setTimeout.bind(globalThis),
};
function reactProps(target) {
    const key = Object.keys(target).find((each) => each.startsWith("__reactProps$"));
    return key === undefined ? undefined : (Reflect.get(target, key) ?? {});
}
/** Whether a script listens for the event on this very target, by a listener, an `on...` property or a React prop. */
function watch_listensTo(target, type) {
    if (listeners.get(target)?.has(type))
        return true;
    const props = reactProps(target);
    if (!props)
        return typeof Reflect.get(target, `on${type}`) === "function";
    return Object.keys(props).some((name) => name.toLowerCase() === `on${type}` && typeof props[name] === "function");
}
/**
 * Whether a React click handler calls anything but the event's own methods. React writes nothing when a handler sets
 * the state that is already there, so only its source tells it from one that does nothing.
 */
function hasBusyReactHandler(element) {
    const source = String(reactProps(element)?.onClick ?? "").replace(/^[^{=]*/, "");
    return /[\w$.\])]\(/.test(source.replace(/\.(preventDefault|stop\w*Propagation)\(/g, ""));
}
/** Replaces a method with `around`, which can run the original by calling `proceed`. */
function watch_wrap(owner, name, around) {
    const apply = (original, self, args) => around((given = args) => Reflect.apply(original, self, given), args, self ?? owner);
    Reflect.set(owner, name, new Proxy(owner[name], { apply }));
}
function watchTimers() {
    let depth = 0;
    for (const name of ["setTimeout", "setInterval"]) {
        watch_wrap(window, name, (proceed, [handler, wait, ...rest]) => {
            if (typeof handler !== "function")
                return proceed();
            const [delay, repeats, own] = [Number(wait) || 0, name === "setInterval", depth];
            const run = () => {
                if (!repeats)
                    clearTimeout(id);
                depth = own + 1;
                try {
                    handler.apply(window, rest);
                }
                finally {
                    depth = 0;
                }
            };
            const id = Number(proceed([run, delay]));
            watch_watched.timers.set(id, { run, delay, due: performance.now() + delay, repeats, depth: own });
            return id;
        });
    }
    for (const name of ["clearTimeout", "clearInterval"]) {
        watch_wrap(window, name, (proceed, [id]) => {
            watch_watched.timers.delete(Number(id));
            return proceed();
        });
    }
}
function watchWorker() {
    // Only a secure page has service workers.
    if (!("serviceWorker" in navigator))
        return;
    watch_wrap(ServiceWorkerContainer.prototype, "register", (proceed) => {
        const registering = proceed();
        const started = ({ installing, waiting, active }) => {
            const worker = installing ?? waiting;
            if (active || !worker)
                return undefined;
            return new Promise((resolve) => worker.addEventListener("statechange", () => /activated|redundant/.test(worker.state) && resolve(true)));
        };
        watch_watched.worker = registering.then(started, () => { });
        return registering;
    });
}
function watchRequests() {
    watch_wrap(window, "fetch", (proceed) => {
        const key = {};
        watch_watched.requests.set(key, performance.now());
        return proceed().finally(() => watch_watched.requests.delete(key));
    });
    watch_wrap(XMLHttpRequest.prototype, "send", (proceed, _, request) => {
        watch_watched.requests.set(request, performance.now());
        request.addEventListener("loadend", () => watch_watched.requests.delete(request));
        return proceed();
    });
}
/**
 * The time by which the whole document had been drawn once. Earlier layout shifts are ignored, because it is a matter
 * of luck whether a part was drawn before the rest arrived.
 */
let drawnAt = 0;
function startWatching() {
    const noteDrawn = () => {
        drawnAt = performance.now();
    };
    addEventListener("DOMContentLoaded", () => requestAnimationFrame(() => requestAnimationFrame(noteDrawn)));
    watch_wrap(EventTarget.prototype, "addEventListener", (proceed, [type], self) => {
        const target = self === EventTarget.prototype ? window : self;
        listeners.set(target, (listeners.get(target) ?? new Set()).add(String(type)));
        return proceed();
    });
    watch_wrap(IntersectionObserver.prototype, "observe", (proceed) => {
        watch_watched.observesIntersections = true;
        return proceed();
    });
    watch_wrap(window, "matchMedia", (proceed, [query]) => {
        watch_watched.asksAboutMotion ||= String(query).includes("reduced-motion");
        return proceed();
    });
    watchWorker();
    watchTimers();
    watchRequests();
}
/** Saves the layout shifts so far, before the capture causes any of its own. */
function recordShifts() {
    const observer = new PerformanceObserver(() => { });
    observer.observe({ type: "layout-shift", buffered: true });
    watch_watched.shifts = observer.takeRecords().filter((shift) => shift.startTime >= drawnAt);
    observer.disconnect();
}

;// CONCATENATED MODULE: ./lib/preview/page/screen/offers.js
// Says what a person can do with an element, so that the capture can do the same on both builds.




const ADVANCES = /\b(next|continue|proceed|submit|send|save|review|finish|confirm|create|apply|place|subscribe|register|join|(sign|log) ?(in|up))\b/i;
const FIELD = "input:not([type=hidden], [type=submit], [type=button], [type=reset], [type=image], [type=file]), select, textarea";
/** Returns the fields that a button sends: those of its form, or with no form, the nearest ones around it. */
function fieldsOf(button) {
    const form = Reflect.get(button, "form") ?? undefined;
    const scopes = form
        ? [form]
        : selfAndAncestors(button)
            .slice(1, 5)
            .filter((up) => up !== document.body && up.contains(button) && up.localName !== "html");
    const shown = (scope) => [...scope.querySelectorAll(FIELD)].filter((field) => field.checkVisibility() && !field.matches(":disabled, [readonly]"));
    return scopes.map(shown).find((fields) => fields.length > 0) ?? [];
}
function actionOf(node) {
    const { element, role, tag, style, parent } = node;
    if (element instanceof HTMLAnchorElement && role === "link") {
        if (element.hasAttribute("download") || /^(mailto|tel|sms):/.test(element.href))
            return undefined;
        const isScripted = /^(#?$|#!$|javascript:)/.test(element.getAttribute("href") ?? "") || element.hasAttribute("aria-expanded");
        return isScripted ? "press" : "follow";
    }
    if (tag === "select" || role === "searchbox")
        return "enter";
    if (element.matches("textarea, input:not([type=checkbox], [type=radio], [type=submit], [type=button])"))
        return role === "textbox" && /search|filter/i.test(element.outerHTML) ? "enter" : undefined;
    if (isControl(node)) {
        const sends = role === "button" &&
            (element.matches("form :is(button:not([type=button], [type=reset]), [type=submit])") || ADVANCES.test(node.text));
        return sends && fieldsOf(element).length > 0 ? "send" : "press";
    }
    const looksClickable = style.cursor === "pointer" && parent?.style.cursor !== "pointer";
    const mayBeControl = (looksClickable || node.ownText !== "") && tag !== "label" && node.box.height < 120;
    return mayBeControl &&
        listensTo(element, "click") &&
        !closest(parent, isControl) &&
        !element.querySelector("a, button, input")
        ? "press"
        : undefined;
}
function offers_offerOf(node) {
    const action = node.visible ? actionOf(node) : undefined;
    if (!action)
        return undefined;
    const { element } = node;
    return {
        action,
        words: node.text.slice(0, 60),
        family: digest(templateKey(element)),
        chosen: element.matches("[aria-selected=true], [aria-current]:not([aria-current=false]), [aria-pressed=true], [role$=radio][aria-checked=true], [type=radio]:checked, .active"),
        listens: listensTo(element, "click"),
        disabled: element.matches(":disabled, [aria-disabled=true]"),
    };
}
/** Whether an item of the site's navigation stands beside, or holds, a hidden list that the pointer may open. */
function offers_hasSubmenu(node) {
    const { parent, children, box } = node;
    if (!node.chrome || !node.visible || !parent || box.y + box.height > innerHeight)
        return false;
    if (!isControl(node) && (!node.ownText || closest(parent, isControl)))
        return false;
    const isHiddenList = ({ element, visible }) => !visible && element.querySelectorAll("a[href], button").length > 1;
    const next = parent.children[parent.children.indexOf(node) + 1];
    return [next, ...children].some((each) => each && isHiddenList(each));
}

;// CONCATENATED MODULE: ./lib/preview/page/screen/reading.js
// Reads what a person can see and do on the screen as it is. Two builds are compared by their readings, which hold no
// class names, generated ids or file hashes, and cost a small part of what the probes and axe do.










const MOST_PARTS = 6000;
/** A look is the values of these properties, joined by line breaks. */
const LOOK = [
    ...["fontFamily", "fontSize", "fontWeight", "fontStyle", "color", "textDecorationLine", "textTransform"],
    ...["backgroundColor", "backgroundImage", "border", "borderRadius", "boxShadow", "opacity", "filter", "fill"],
];
/** This many properties at the start of `LOOK` show only in text. */
const TEXT_PROPERTIES = 7;
/** The values of these attributes are generated, or change as the page is used. */
const UNSTEADY = /^aria-(controls|describedby|labelledby|owns|activedescendant|errormessage|details|value\w+|busy)$/;
const MEANINGFUL = /^(aria-.+|role|alt|title|type|lang|tabindex|required|disabled|autocomplete|placeholder|target)$/;
/** The browser gives these elements padding, a border or a background of its own. */
const DRAWN_BY_BROWSER = /^(ul|ol|menu|td|th|input|button|select|textarea|fieldset|legend|dialog|hr|mark|iframe)$/;
const TRANSPARENT = "rgba(0, 0, 0, 0)";
function kindOf(node) {
    if (isControl(node))
        return "control";
    if (/^(img|svg|video|canvas|iframe)$/.test(node.tag))
        return "image";
    if (node.ownText)
        return "text";
    const { backgroundColor, backgroundImage, borderWidth, boxShadow } = node.style;
    const plain = backgroundColor === TRANSPARENT && backgroundImage === "none" && borderWidth === "0px";
    return plain && boxShadow === "none" && !node.role ? "box" : "panel";
}
/** An address loses its host, its folder and its hash, which differ between builds. */
function fileName(address) {
    return address.startsWith("data:") ? digest(address) : (/([^/?#.-]*)[^/?#]*([?#].*)?$/.exec(address)?.[1] ?? "");
}
function lookOf({ style, ownText }, kind) {
    if (kind === "box")
        return "";
    const values = LOOK.map((name, i) => {
        if (i < TEXT_PROPERTIES && !ownText && kind !== "control")
            return "";
        if (name === "fill")
            return kind === "image" ? `${style.fill} ${style.color}` : "";
        // A border of no width still has the colour of the text.
        if (name === "border")
            return style.borderWidth === "0px" ? "none" : `${style.borderWidth} ${style.borderColor}`;
        return style[name];
    });
    return values.join("\n").replace(/url\("([^"]*)"\)/g, (_, address) => `url(${fileName(address)})`);
}
function isStyled({ style, tag }) {
    if (/flex|grid/.test(style.display) || style.borderRadius !== "0px" || style.boxShadow !== "none")
        return true;
    if (DRAWN_BY_BROWSER.test(tag))
        return false;
    return style.backgroundColor !== TRANSPARENT || style.padding !== "0px" || style.maxWidth !== "none";
}
function markupOf({ element, tag }, bytes) {
    const attributes = element
        .getAttributeNames()
        .filter((name) => MEANINGFUL.test(name))
        .sort()
        .map((name) => (UNSTEADY.test(name) ? name : `${name}=${element.getAttribute(name)}`));
    // A picture that was replaced under the same name is noticed by its size in bytes.
    if (element instanceof HTMLImageElement)
        attributes.push(`picture=${fileName(element.currentSrc)} ${element.naturalWidth} ${bytes.get(element.currentSrc)}`);
    if (tag === "svg")
        attributes.push(`picture=${digest(element.querySelector("path")?.getAttribute("d") ?? "")}`);
    if (element.matches(":checked"))
        attributes.push("checked");
    return attributes.join("\n");
}
function anchorOf({ element }, root) {
    if (!(element instanceof HTMLAnchorElement))
        return element.getAttribute("name") ?? element.id;
    const href = element.getAttribute("href") ?? "";
    return href.startsWith("#") ? href.replace(/.*[\d:_].*/, "#") : element.href.replace(location.origin + root, "/");
}
/** Whether text or a control is drawn where no scrolling reaches, so that the snapshot counts it as hidden. */
function isOffPage(node) {
    const { box, element, visible } = node;
    const beyond = box.x + box.width <= 0 || box.y + box.height <= 0;
    return !visible && beyond && box.width > 1 && box.height > 1 && isControl(node) && isPainted(element);
}
function readScreen(dom) {
    const nodes = dom.nodes
        .filter((node) => node.visible || showsOwnText(node) || isOffPage(node))
        .filter(({ element, tag }) => tag === "svg" || !(element instanceof SVGElement))
        .slice(0, MOST_PARTS);
    const indexes = new Map(nodes.map((node, i) => [node, i]));
    const indexOf = (node) => (node && indexes.get(node)) ?? -1;
    const kinds = new Map(nodes.map((node) => [node, kindOf(node)]));
    const readable = nodes.filter((node) => node.ownText || kinds.get(node) === "control");
    const bytes = new Map(performance.getEntriesByType("resource").map((entry) => [entry.name, Reflect.get(entry, "decodedBodySize")]));
    const looks = [];
    const numberOf = memoize((look) => looks.push(look) - 1);
    const templateOf = memoize((node) => digest((node.parent ? templateOf(node.parent) : "") + node.tag));
    const floats = memoize((node) => /fixed|sticky/.test(node.style.position) || (!!node.parent && floats(node.parent)));
    const obstructions = obstructionsOf(dom, readable);
    const faint = faintTexts(dom, readable);
    const parts = nodes.map((node) => {
        const { element, tag, role } = node;
        const kind = kinds.get(node) ?? "box";
        const offer = offerOf(node);
        return {
            at: dom.place(node),
            parent: indexOf(closest(node.parent, (up) => indexes.has(up))),
            kind,
            tag,
            role,
            text: kind === "control" || kind === "image" ? labelOf(node) : node.ownText.slice(0, 2000),
            content: digest(node.content),
            anchor: anchorOf(node, dom.root),
            template: templateOf(node),
            look: numberOf(lookOf(node, kind)),
            markup: markupOf(node, bytes),
            styled: isStyled(node),
            floats: floats(node),
            offPage: isOffPage(node) || undefined,
            mouseOnly: (offer && kind !== "control" && element.tabIndex < 0) || undefined,
            isError: (kind === "text" && isErrorMessage(node)) || undefined,
            hasSubmenu: hasSubmenu(node) || undefined,
            href: element instanceof HTMLAnchorElement ? element.href : undefined,
            offer,
            obstruction: obstructions.get(node),
            faint: faint.get(node),
        };
    });
    const viewportTag = document.querySelector('meta[name="viewport"]')?.getAttribute("content");
    const storyFailed = document.body?.classList.contains("sb-show-errordisplay");
    return {
        url: location.href,
        title: document.title.slice(0, 200),
        settings: `lang=${document.documentElement.lang} viewport=${viewportTag}`,
        parts,
        looks,
        width: document.documentElement.clientWidth,
        sideways: sidewaysOverflow(),
        dark: isDark(dom),
        mainAction: indexOf(mainAction(dom)),
        menuButton: indexOf(menuButton(dom)),
        hiddenLinks: dom.withTag("a").filter((node) => node.chrome && !node.visible).length,
        storyError: storyFailed ? (document.getElementById("error-message")?.textContent ?? "").slice(0, 300) : undefined,
    };
}

;// CONCATENATED MODULE: ./lib/preview/compare/style-values.js

const style_values_COLOUR = /[a-z]+\([^()]*\)/g;
const INVISIBLE = /^rgba\(.*, 0\)$|\/ 0\)$/;
/** Lists the values in an element's look for which a team may have design tokens. */
function styleValuesOf(look) {
    const values = look.split("\n");
    const of = (property) => values[LOOK.indexOf(property)] ?? "";
    const colours = `${of("color")} ${of("backgroundColor")} ${of("border")}`.match(style_values_COLOUR) ?? [];
    const found = [
        ["colour", colours.filter((colour) => !INVISIBLE.test(colour))],
        ["font", [(of("fontFamily").split(",")[0] ?? "").replaceAll('"', "")]],
        ["text size", [of("fontSize")]],
        [
            "corner radius",
            of("borderRadius")
                .split(" ")
                .filter((radius) => /^(?!0px).*px$/.test(radius)),
        ],
    ];
    return found.flatMap(([kind, all]) => [...new Set(all)].filter(Boolean).map((value) => ({ kind, value, key: `style ${kind} ${value}` })));
}

;// CONCATENATED MODULE: ./lib/preview/capture/off-token.js
// Finds the colours, fonts and sizes that a change brings in from outside the team's design tokens. A value that any
// screen of the baseline uses is not the change's doing.







const FAULT = {
    severity: "medium",
    title: "A new colour, font or size is not one of the design tokens",
    why: "It looks slightly off beside its neighbours, and will not follow a change of theme.",
    fix: "Use the nearest token, or add the value to the tokens if it is meant.",
};
/** `habits` holds the keys of the baseline's values, and is undefined where there is no baseline. */
function offToken(captures, screens, habits, design) {
    if (!habits || !design)
        return [];
    const nearestTo = nearestTokenFinder(design.tokens);
    const detailOf = (0,lib_memoize/* memoize */.B)((look) => styleValuesOf(look)
        .flatMap(({ kind, value, key }) => {
        const token = habits.has(key) ? undefined : nearestTo(kind, value);
        const shown = (kind === "colour" && (0,src/* formatHex */.NNP)((0,src/* parse */.qgA)(value))) || value;
        return token ? `The ${kind} ${shown} is no token. The nearest is ${token.name}, ${token.value}.` : [];
    })
        .join(" "));
    return distinct(captures.flatMap((capture) => {
        const { route, viewport, reading } = capture;
        // A page that crashed or lost its styles shows the browser's defaults, which is a finding already.
        const isBroken = sameScreenIn(capture, screens)?.regressions.some(({ rule, total }) => total || rule === "unstyled");
        if (!reading || isBroken)
            return [];
        return reading.parts.flatMap(({ at, look }) => {
            const detail = detailOf(reading.looks[look] ?? "");
            const place = { route, viewport, state: stateOf(capture), at };
            return detail ? [{ rule: "off-token", owner: "brand", fault: FAULT, ...place, detail }] : [];
        });
    }));
}

;// CONCATENATED MODULE: ./lib/preview/capture/assemble.js










const MOST_NAMED = 8;
function listOf(places) {
    const more = places.length - MOST_NAMED;
    return more > 0 ? `${places.slice(0, MOST_NAMED).join(", ")} and ${more} more` : places.join(", ");
}
/** Writes one sentence for each distinct text, led by the places that it applies to. */
function sentencesOf(all, prefix = "") {
    return [...groupBy(all, ({ text }) => text)].map(([text, group]) => `${prefix}${listOf([...new Set(group.map(({ place }) => place))])}: ${text.replace(/\.$/, "")}.`);
}
/** Names the viewports of a page only where a text does not apply to all of them. */
function textsOn(captures, textsOf) {
    return [
        ...groupBy(captures, (capture) => [capture.route, stateOf(capture)?.name].filter(Boolean).join(" - ")),
    ].flatMap(([place, all]) => [...new Set(all.flatMap(textsOf))].map((text) => {
        const here = all.filter((capture) => textsOf(capture).includes(text));
        return {
            text,
            place: here.length === all.length ? place : `${place} (${here.map(({ viewport }) => viewport).join(", ")})`,
        };
    }));
}
/** Says why a page is incomplete. A page that failed has its reason in its own `gaps` already. */
function failuresOf(capture) {
    if (capture.obstacle)
        return [`not captured. ${capture.obstacle.cause}`];
    return capture.complete || capture.failed ? [] : ["not finished in time"];
}
/** Hashes a route's title, and the look and vertical position of its elements, on every screen. */
function fingerprintOf(captures) {
    return (0,hash/* hashOf */.q)(captures.map(({ viewport, page, survey }) => [
        viewport,
        page?.title,
        survey?.looks.map(({ key, box }) => [key, box.y]),
    ]));
}
function routesOf({ captures, baseline, named }) {
    const shown = groupBy(captures.filter(({ page }) => page), ({ route }) => route);
    if (!baseline)
        return [...shown].map(([route, own]) => ({ route, fingerprint: fingerprintOf(own) }));
    const compared = groupBy(baseline.screens, ({ route }) => route);
    const all = new Set([...compared.keys(), ...baseline.same]);
    const listed = new Set([...named.filter((route) => all.has(route)), ...all]);
    return [...listed].slice(0, Math.max(MOST_ROUTES, compared.size + named.length)).map((route) => {
        const screens = compared.get(route) ?? [];
        const keys = screens.flatMap(({ differences }) => differences.map(({ key }) => key));
        const differs = keys.length > 0 || screens.some(({ kind }) => kind === "added");
        const change = screens[0]?.kind === "added" ? "added" : differs ? "changed" : "unchanged";
        return { route, fingerprint: (0,hash/* hashOf */.q)(fingerprintOf(shown.get(route) ?? []), keys), change };
    });
}
function pagesOf({ captures, baseline }) {
    return captures.flatMap((capture) => {
        if (!capture.page)
            return [];
        const base = baseline && sameScreenIn(capture, baseline.captures)?.page;
        const differences = (baseline && sameScreenIn(capture, baseline.screens)?.differences) ?? [];
        const regions = regionsOf(differences);
        const changed = regions.after.length > 0 ? regions.after : regions.before;
        const treePath = capture.steps.length > 0
            ? undefined
            : captures.find(({ route, page, journey }) => route === capture.route && journey?.name === capture.journey?.name && page?.treePath)?.page?.treePath;
        return [{ ...capture.page, treePath, before: base ? { tiles: base.tiles, changed } : undefined }];
    });
}
/** Works out every part of the evidence that follows from the captured screens. */
function assemble(captured, { settings, earlier, tokens }) {
    const { captures, baseline, named } = captured;
    const { screens = [], captures: bases = [], failures = [], unconfirmed = [], leftOut = [] } = baseline ?? {};
    const [routes, pages] = [routesOf(captured), pagesOf(captured)];
    const both = { preview: captures, baseline: bases };
    const { all, fresh, existing, fixed } = pairFaults(both, baseline?.habits ?? new Set(), settings.ignore);
    const regressions = [
        ...regressionsOn([...screens, ...(captured.uncompared ?? [])]),
        ...offToken(captured.captures, screens, baseline?.habits, tokens),
    ];
    const demoted = (each) => unconfirmed.includes(each.rule) && each.fault.severity === "critical"
        ? { ...each, fault: { ...each.fault, severity: "high" } }
        : each;
    const probed = [...all, ...onOtherRoutes(fresh, screens, captures)].flatMap((each) => existing.has(each) ? each : isToldBy(regressions, each) ? [] : demoted(each));
    const { kept, notes } = applyIgnore([...regressions, ...probed], settings.ignore);
    // A discovered route that is missing or behind a login was never promised, so it does not make the capture partial.
    const excused = ({ route, obstacle }) => !!obstacle && /missing|wall/.test(obstacle.kind) && !named.includes(route);
    // If a baseline page was not fully measured, its old faults would look new, so the capture counts as partial.
    const incompleteBases = bases.filter((base) => !base.complete && !base.picturesOnly && sameScreenIn(base, captures)?.page);
    const isUnfinished = (capture) => !capture.complete && !capture.picturesOnly && !excused(capture);
    const sameFiles = baseline?.same.length ?? 0;
    return {
        routes,
        pages,
        findings: measuredFindings(kept, existing, pages, earlier),
        baseline: baseline && {
            name: baseline.name,
            counts: { new: kept.length - existing.size, existing: existing.size, fixed: fixed.length },
            fixed: fixedFindings(fixed),
            changes: changedScreens(screens, both),
            coverage: {
                routes: new Set(screens.map(({ route }) => route)).size + sameFiles,
                differing: routes.filter(({ change }) => change !== "unchanged").length,
                sameFiles,
                states: baseline.states,
                leftOut,
            },
        },
        gaps: [
            ...sentencesOf(failures.map(({ route, obstacle }) => ({ place: route, text: `not compared. ${obstacle.cause}` }))),
            ...sentencesOf(textsOn(captures, (capture) => [...failuresOf(capture), ...capture.gaps])),
            ...sentencesOf(textsOn(incompleteBases, () => ["not measured to the end, so old faults may show as new"]), "Baseline "),
        ],
        notes: [
            ...leftOut,
            ...captured.notes,
            ...(tokens?.notes ?? []),
            ...unconfirmed.map((rule) => `${rule} did not show again on a second load, so it is high and not critical.`),
            ...sentencesOf([...(baseline?.notes ?? []), ...textsOn(captures, (capture) => capture.notes)]),
            ...notes,
        ],
        ignored: regressions.length + probed.length - kept.length,
        partial: incompleteBases.length > 0 || failures.some(({ promised }) => promised) || captures.some(isUnfinished),
    };
}

// EXTERNAL MODULE: ./lib/preview/capture/browser/launch.js + 7 modules
var launch = __webpack_require__(23655);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./lib/preview/capture/evidence-folder.js





/** Names a route's folder. The name is readable, and differs between routes even where the file system ignores case. */
function folderOf(route) {
    if (route === "/")
        return "home";
    const slug = route
        .toLowerCase()
        .replace(/[^a-z\d]+/g, "-")
        .replace(/^-|-$/g, "")
        .slice(0, 40);
    return route === `/${slug}` && slug !== "home" ? slug : `${slug}-${(0,hash/* hashOf */.q)(route).slice(0, 4)}`;
}
function evidenceFolder(given, secrets) {
    const root = (0,external_node_path_.resolve)(given);
    const files = new Set();
    async function write(path, data) {
        try {
            await (0,promises_.mkdir)((0,external_node_path_.dirname)((0,external_node_path_.join)(root, path)), { recursive: true });
            await (0,promises_.writeFile)((0,external_node_path_.join)(root, path), data);
        }
        catch (error) {
            throw new lib_problem/* ProblemError */.Mm({
                problem: `The evidence could not be written to ${given}.`,
                cause: (0,lib_problem/* messageOf */.bD)(error),
                fix: "Choose a folder that can be written to, on a disk with room.",
            });
        }
        files.add(path);
        return path;
    }
    return {
        path: root,
        files: () => [...files].sort(),
        write,
        save: (role, route, name, data) => write(`${role === "baseline" ? "baseline" : "pages"}/${folderOf((0,preview_credentials/* masked */.Iv)(route, secrets))}/${name}`, typeof data === "string" ? (0,preview_credentials/* masked */.Iv)(data, secrets) : data),
    };
}

// EXTERNAL MODULE: ./lib/preview/capture-request.js
var capture_request = __webpack_require__(98162);
// EXTERNAL MODULE: ./lib/config/schema.js
var schema = __webpack_require__(61091);
// EXTERNAL MODULE: ./lib/preview/acting-url.js
var acting_url = __webpack_require__(29438);
;// CONCATENATED MODULE: ./lib/preview/capture/routes.js




// Turns addresses into routes and back. A route is a path under the site's base path, so the same route names a page on
// the preview and on its baseline.
/** No site has this route, so it shows how a site answers an address that it does not know. */
const MADE_UP_ROUTE = "/design-gate-no-such-page";
/** Matches a path that ends in a file extension other than that of a page. */
const FILE = /\.(?!html?$|php$|aspx?$)[a-z][a-z\d]{1,4}$/i;
const SIGN_OUT_TEXT = /^(log|sign) ?(out|off)/i;
/**
 * Infers the base path that a preview is served under, such as `/repo/pr-7/`. The entry page's path counts as the base
 * path if at least half of the page's own links or assets are under it.
 */
function routes_rootOf(entry, page) {
    const root = entry.pathname.replace(/\/index\.html?$/, "").replace(/\/?$/, "/");
    const inside = (urls) => {
        const own = urls
            .filter((url) => url.startsWith(`${new URL(page.url).origin}/`))
            .map((url) => `${new URL(url).pathname}/`);
        return own.length > 0 ? own.filter((path) => path.startsWith(root)).length / own.length : undefined;
    };
    const elsewhere = page.links.map(({ url }) => url).filter((url) => url.split("#")[0] !== page.url.split("#")[0]);
    const isFolder = new URL(page.url).pathname.startsWith(root);
    const share = isFolder
        ? Math.max(inside(elsewhere) ?? inside(page.assets) ?? 1, inside(page.assets) ?? 0)
        : inside(page.assets);
    return (share ?? 0) >= 0.5 ? root : "/";
}
/** Turns a URL into a route, without its secrets. A fragment is kept only if it is a hash route, such as `#/a`. */
function routeOf(url, base) {
    const { pathname, search, hash } = new URL((0,preview_credentials/* withoutSecrets */.cT)(url));
    const path = pathname.startsWith(base.pathname) ? pathname.slice(base.pathname.length - 1) : "/";
    return path + search + (/^#!?\/./.test(hash) ? hash : "");
}
function urlOf(route, base) {
    return base.origin + base.pathname + route.slice(1);
}
/** Normalises the routes that a person wrote, which may or may not include the base path. */
function namedRoutes(written, base) {
    const refuse = (cause, fix) => new lib_problem/* UsageError */.eb({ problem: "The routes cannot be used.", cause, fix });
    if (written.length > schema/* MAX_ROUTES */.Ar)
        throw refuse(`There are ${written.length}.`, `Name at most ${schema/* MAX_ROUTES */.Ar}.`);
    const routes = written.map((text) => {
        const url = URL.canParse(text.trim(), base.origin) ? new URL(text.trim(), base.origin) : undefined;
        if (url?.origin !== base.origin)
            throw refuse(`${text} is not on the site under review.`, "Give paths, such as /pricing.");
        return routeOf(url, url.pathname.startsWith(base.pathname) ? base : new URL(base.origin));
    });
    return [...new Set(routes)];
}
/** Whether a route may be a page. A file is not, and neither is an address that may change data. */
function isPageRoute(route) {
    const url = new URL(`http://site${route}`);
    return !FILE.test(url.pathname) && !(0,acting_url/* mayAct */.q)(url);
}
/** Lists the routes that a page links to, those in its navigation first. Downloads and sign-out links are left out. */
function linkedRoutes(page, base) {
    const usable = page.links.filter(({ url, text, download }) => url.startsWith(base.href) && !download && !SIGN_OUT_TEXT.test(text));
    const navigation = usable.filter((link) => link.inNavigation);
    return [...navigation, ...usable].map(({ url }) => routeOf(new URL(url), base)).filter(isPageRoute);
}

;// CONCATENATED MODULE: ./lib/preview/evidence.js
// Every `path` here names a file inside the evidence folder, with forward slashes. Every picture is a JPEG with one
// pixel per CSS pixel and no side over 2000. All text that came from the page is untrusted.
const VIEWPORTS = {
    desktop: { width: 1440, height: 900, touch: false },
    mobile: { width: 390, height: 844, touch: true },
    tablet: { width: 768, height: 1024, touch: true },
};

;// CONCATENATED MODULE: ./lib/preview/capture/browser/deadline.js
class PageTimeoutError extends Error {
}
/**
 * Settles as `work` does, or rejects with `PageTimeoutError`. A page in an endless loop never answers, so every call to
 * a page needs a timeout.
 */
function withTimeout(ms, work) {
    return new Promise((resolve, reject) => {
        const timer = setTimeout(() => reject(new PageTimeoutError(`the page did not answer within ${ms / 1000} s`)), ms);
        work.then(resolve, reject).finally(() => clearTimeout(timer));
        timer.unref();
    });
}

;// CONCATENATED MODULE: ./lib/preview/capture/browser/conceal.js
// Takes secrets off the screen before it is read or photographed, since a page may show what was typed into it.


/** This runs in the page and is sent there as text, so it can use nothing outside itself. */
function concealInPage(source, mask) {
    const secret = new RegExp(source, "gi");
    const roots = [document];
    for (const root of roots) {
        for (const element of root.querySelectorAll(":not(script, style)")) {
            if (element.shadowRoot)
                roots.push(element.shadowRoot);
            if (element.localName === "iframe") {
                const inner = element.contentDocument;
                // Another origin's frame cannot be searched, so it is greyed out.
                if (inner)
                    roots.push(inner);
                else
                    element.style.setProperty("filter", "contrast(0)", "important");
            }
            for (const name of ["title", "alt", "placeholder", "aria-label"]) {
                const text = element.getAttribute(name) ?? "";
                if (text.search(secret) >= 0)
                    element.setAttribute(name, text.replace(secret, mask));
            }
            // What a field holds is still to be sent, so it is drawn as dots and not replaced.
            if (element.isContentEditable || element.matches("input, textarea")) {
                const value = String(Reflect.get(element, "value") ?? element.textContent);
                if (value.search(secret) >= 0)
                    element.style.setProperty("-webkit-text-security", "disc", "important");
                continue;
            }
            for (const node of [...element.childNodes, ...(element.shadowRoot?.childNodes ?? [])]) {
                const text = node.nodeType === Node.TEXT_NODE ? (node.nodeValue ?? "") : "";
                if (text.search(secret) >= 0)
                    node.nodeValue = text.replace(secret, mask);
            }
        }
    }
}
/** The search runs in a world of its own, where the page's scripts cannot see what it looks for. */
async function conceal({ access, cdp, guard, stepMs }) {
    if (!access.secrets)
        return;
    const expression = `(${concealInPage})(...${JSON.stringify([access.secrets.source, preview_credentials/* MASK */.v5])})`;
    const world = cdp.send("Page.createIsolatedWorld", { frameId: guard.mainFrame, worldName: "design-gate" });
    const { exceptionDetails } = await withTimeout(stepMs, world.then(({ executionContextId: contextId }) => cdp.send("Runtime.evaluate", { expression, contextId })));
    if (exceptionDetails)
        throw new Error("The page could not be searched for secrets.");
}

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
;// CONCATENATED MODULE: ./lib/preview/capture/browser/traffic.js


/** A request that takes longer than this is taken for a long poll or a stream, and is not waited for again. */
const SLOW_REQUEST_MS = 3000;
/** Requests of these types may stay open for as long as the page does, so a load never waits for them. */
const NEVER_ENDING = ["eventsource", "websocket", "media", "ping", "other"];
const MOST_ENTRIES = 50;
/** The folder's server sets this header on a 404 for a file that the site has, but that the server will not send. */
const WITHHELD_HEADER = "design-gate-withheld";
const WITHHELD_REASON = "a symbolic link that leaves the folder";
const emptyLog = () => ({ uncaught: [], failed: [], console: [], refused: [] });
/** Logs a page's errors and failed requests, and tracks pending requests so that a load can wait for them. */
function watchTraffic(page, secrets) {
    const pending = new Map();
    const endless = new Set();
    const events = new external_node_events_.EventEmitter();
    const pathOf = (request) => request.url().replace(/\?.*/, "");
    const add = (list, entry) => {
        if (list.length < MOST_ENTRIES)
            list.push(entry);
    };
    const isOwn = (request) => new URL(request.url()).origin === new URL(traffic.log.document?.url() ?? page.url()).origin;
    const fail = (request, reason) => {
        const url = request.url();
        if (request.isNavigationRequest() && request.resourceType() === "document" && url === traffic.log.document?.url())
            return;
        // The browser asks for a favicon whether or not the page has one, so that failure is not the page's fault.
        if (url.endsWith("/favicon.ico") || traffic.log.failed.some((failure) => failure.url === url))
            return;
        // A withheld file is out of reach through no fault of the site's, as another origin's may be.
        const sameOrigin = isOwn(request) && reason !== WITHHELD_REASON;
        add(traffic.log.failed, { url, type: request.resourceType(), reason, sameOrigin });
    };
    const end = (request) => {
        pending.delete(request);
        events.emit("end");
    };
    page.on("request", (request) => {
        if (!NEVER_ENDING.includes(request.resourceType()) && !endless.has(pathOf(request)))
            pending.set(request, Date.now());
    });
    page.on("response", (response) => {
        const request = response.request();
        if (request.isNavigationRequest() && request.frame() === page.mainFrame())
            traffic.log.document = response;
        else if (response.status() >= 400)
            fail(request, response.headers()[WITHHELD_HEADER] ? WITHHELD_REASON : `HTTP ${response.status()}`);
    });
    page.on("requestfinished", end);
    page.on("requestfailed", (request) => {
        const reason = request.failure()?.errorText ?? "failed";
        const readsData = /^(xhr|fetch)$/.test(request.resourceType()) && request.method() === "GET";
        if (readsData && !isOwn(request) && !reason.includes("ERR_ABORTED"))
            traffic.log.lacksData = true;
        if (reason.includes("BLOCKED_BY_CLIENT"))
            add(traffic.log.refused, new URL(request.url()).hostname);
        else if (!reason.includes("ERR_ABORTED"))
            fail(request, reason);
        end(request);
    });
    page.on("pageerror", (error) => add(traffic.log.uncaught, (0,preview_credentials/* masked */.Iv)(`${error.name || "Error"}: ${error.message}`, secrets).slice(0, 300)));
    page.on("console", (message) => {
        if (message.type() !== "error" || message.text().startsWith("Failed to load resource"))
            return;
        add(traffic.log.console, (0,preview_credentials/* masked */.Iv)(message.text(), secrets).slice(0, 300));
    });
    const traffic = {
        log: emptyLog(),
        reset() {
            traffic.log = emptyLog();
            pending.clear();
        },
        isIdle() {
            for (const [request, began] of pending) {
                if (Date.now() - began < SLOW_REQUEST_MS)
                    return false;
                if (/^(xhr|fetch)$/.test(request.resourceType()))
                    endless.add(pathOf(request));
                pending.delete(request);
            }
            return true;
        },
        async idle(limitMs) {
            const deadline = Date.now() + limitMs;
            while (!traffic.isIdle() && Date.now() < deadline) {
                await (0,external_node_events_.once)(events, "end", { signal: AbortSignal.timeout(250) }).catch(() => { });
            }
        },
    };
    return traffic;
}

;// CONCATENATED MODULE: ./lib/preview/capture/browser/tab.js




/** How long one step, such as a load, may take before its page counts as hung. */
const STEP_MS = 30_000;
function userAgent(version, viewport) {
    // The default user agent says "HeadlessChrome", which some sites answer with a different page.
    const platform = viewport === "desktop" ? "X11; Linux x86_64" : "Linux; Android 10; K";
    const form = viewport === "mobile" ? "Mobile " : "";
    return `Mozilla/5.0 (${platform}) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/${version} ${form}Safari/537.36 DesignGate`;
}
async function openTab(chromium, viewport, access, stepMs = STEP_MS) {
    const { width, height, touch } = VIEWPORTS[viewport];
    const context = await chromium.browser.newContext({
        viewport: { width, height },
        hasTouch: touch,
        isMobile: touch,
        userAgent: userAgent(chromium.browser.version(), viewport),
        locale: "en-US",
        timezoneId: "UTC",
        acceptDownloads: false,
        storageState: access.state,
        proxy: chromium.gateway && { server: chromium.gateway.server, bypass: "<-loopback>" },
    });
    context.setDefaultTimeout(stepMs);
    await context.addInitScript({ content: chromium.scripts.page });
    const page = await context.newPage();
    page.on("popup", (popup) => popup.close().catch(() => { }));
    // While a listener exists, Playwright keeps the file dialog from opening.
    page.on("filechooser", () => { });
    page.on("dialog", (dialog) => (dialog.type() === "beforeunload" ? dialog.accept() : dialog.dismiss()).catch(() => { }));
    const crashed = new Promise((_, reject) => page.on("crash", () => reject(new Error("the page crashed"))));
    crashed.catch(() => { });
    const cdp = await context.newCDPSession(page);
    const [{ frameTree }, { targetInfo }] = await Promise.all([
        cdp.send("Page.getFrameTree"),
        cdp.send("Target.getTargetInfo"),
        cdp.send("Page.enable"),
    ]);
    const { credentials } = access;
    const mayVisit = (url) => access.mayVisit(url);
    const guard = { mainFrame: frameTree.frame.id, phase: "loading", credentials, mayVisit };
    chromium.tabs.set(guard.mainFrame, guard);
    if (targetInfo.browserContextId)
        chromium.tabs.set(targetInfo.browserContextId, guard);
    cdp.on("Page.frameAttached", ({ frameId }) => chromium.tabs.set(frameId, guard));
    async function evaluate(expression, limitMs = stepMs) {
        const asked = cdp.send("Runtime.evaluate", { expression, awaitPromise: true, returnByValue: true });
        const { result, exceptionDetails } = await withTimeout(limitMs, Promise.race([asked, crashed]));
        if (exceptionDetails)
            throw new Error(exceptionDetails.exception?.description?.split("\n")[0] ?? exceptionDetails.text);
        return result.value;
    }
    const notes = [];
    const caller = (group) => async (name, ...args) => {
        // On a page of tens of thousands of elements, axe is slow without having hung.
        const limitMs = name === "runAxe" ? 4 * stepMs : stepMs;
        if (name === "readPage")
            await conceal({ access, cdp, guard, stepMs });
        const answer = JSON.parse(await evaluate(`designGate(...${JSON.stringify([group, name, args])})`, limitMs));
        notes.push(...answer.notes);
        return answer.value;
    };
    return {
        chromium,
        page,
        cdp,
        viewport,
        access,
        guard,
        traffic: watchTraffic(page, access.secrets),
        stepMs,
        notes,
        step: caller("step"),
        call: caller("capture"),
        callProbe: caller("probe"),
        loadAxe: async () => void (await evaluate(`designGate("step", "startAxe", [${chromium.scripts.axe}])`)),
        close: () => context.close().catch(() => { }),
    };
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
;// CONCATENATED MODULE: ./lib/preview/capture/browser/app-shell.js
// Static hosts serve a single-page app by sending its shell as their "not found" page. The status is then 404 for every
// route, real or not, and only what the app draws tells them apart.
/** A shell may hold a word or two, such as "Loading". */
const LONGEST_SHELL_TEXT = 40;
const UNSHOWN = /<!--.*?(-->|$)|<(script|style|noscript|template|title|svg)\b.*?(<\/\2>|$)|<[^>]*>?/gis;
/** Whether an answer is a 404 whose page has a script and says nothing by itself. */
function isAppShell(status, html) {
    if (status !== 404 || !/<script\b/i.test(html))
        return false;
    const text = html.replace(UNSHOWN, " ").replace(/\s+/g, " ").trim();
    return text.length <= LONGEST_SHELL_TEXT && !/404|not found/i.test(text);
}
const MADE_UP = "design-gate/no/such/page";
/** Returns an address below this one that no app has. */
function madeUpAddress(address) {
    const { origin, pathname } = new URL(address);
    return `${origin}${pathname.replace(/\/?$/, "/")}${MADE_UP}`;
}
/** Whether a page says what the made-up address says. A "not found" page may quote the path that was asked for. */
function saysTheSame(address, text, madeUpText) {
    const path = new URL(address).pathname.replace(/^\/|\/$/g, "");
    const bare = (words) => words.replaceAll(MADE_UP, "").replaceAll(path, "").replaceAll("/", "");
    return bare(text) === bare(madeUpText);
}

;// CONCATENATED MODULE: ./lib/preview/capture/browser/requests.js



const TIMEOUT_MS = 5000;
const MOST_REDIRECTS = 5;
/**
 * Fetches one URL outside any page, with the tab's cookies and credentials. Returns undefined if the request fails or
 * is withheld, or if the URL or a redirect leaves `origin` or looks like an action.
 */
async function fetchFromSite(tab, origin, address, method) {
    const { credentials } = tab.access;
    let url = URL.canParse(address) ? new URL(address) : undefined;
    for (let hop = 0; hop <= MOST_REDIRECTS && url?.origin === origin && !(0,acting_url/* mayAct */.q)(url); hop++) {
        const headers = { accept: "text/html,*/*", ...(credentials.origin === origin ? credentials.headers : {}) };
        let response;
        try {
            const ignoreHTTPSErrors = await tab.chromium.gateway?.verifies(url);
            const options = { method, headers, maxRedirects: 0, timeout: TIMEOUT_MS, ignoreHTTPSErrors };
            response = await tab.page.request.fetch(url.href, options);
            const { location, "content-type": contentType = "" } = response.headers();
            if (response.headers()[WITHHELD_HEADER])
                return undefined;
            const status = response.status();
            if (location && status >= 300 && status < 400)
                url = new URL(location, url);
            else
                return { status, contentType, text: method === "GET" ? await response.text() : "" };
        }
        catch {
            return undefined;
        }
        finally {
            await response?.dispose().catch(() => { });
        }
    }
    return undefined;
}
/** Finds a URL's status with HEAD, to spare the download. Many servers get HEAD wrong, so GET confirms a failure. */
async function checkUrl(tab, origin, address) {
    const answer = await fetchFromSite(tab, origin, address, "HEAD");
    if (!answer || answer.status < 400)
        return answer;
    const full = await fetchFromSite(tab, origin, address, "GET");
    return full && isAppShell(full.status, full.text) ? { ...full, status: 200, shell: true } : full;
}

;// CONCATENATED MODULE: ./lib/preview/capture/discovery/storybook.js
// A Storybook's own interface is no part of the work under review, so its stories are loaded one by one without it.



const STORY_MS = 10_000;
const entriesSchema = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* object */.Ikc({
    id: schemas/* string */.YjP(),
    importPath: schemas/* string */.YjP().default(""),
    type: schemas/* string */.YjP().default("story"),
    parameters: schemas/* object */.Ikc({ docsOnly: schemas/* boolean */.zMY().optional() }).optional(),
}));
/** Version 3 of the index is in stories.json, and calls its entries `stories`. */
const indexSchema = schemas/* object */.Ikc({ v: schemas/* number */.aig(), entries: entriesSchema.optional(), stories: entriesSchema.optional() });
/** A story is a fragment in Storybook's own document, so the rules about a whole page do not apply to it. */
const WHOLE_PAGE_RULES = /^(page-title|primary-action|dead-link|axe\/(document-title|html-has-lang|region|bypass|landmark-one-main|page-has-heading-one|meta-viewport))$/;
function parsed(text) {
    try {
        return indexSchema.parse(JSON.parse(text));
    }
    catch {
        return undefined;
    }
}
/** Lists the stories of the Storybook at `folder`. Returns undefined if there is none, or it has no stories. */
async function storyRoutes(tab, folder) {
    const answers = await Promise.all(["index.json", "stories.json"].map((name) => fetchFromSite(tab, folder.origin, new URL(name, folder).href, "GET")));
    const index = answers.map((answer) => (answer?.status === 200 ? parsed(answer.text) : undefined)).find(Boolean);
    const stories = Object.values(index?.entries ?? index?.stories ?? {})
        .filter(({ type, parameters }) => type === "story" && !parameters?.docsOnly)
        .map(({ id, importPath }) => ({
        route: `/iframe.html?id=${encodeURIComponent(id)}&viewMode=story`,
        file: importPath.replace(/^(\.\.?\/)+/, ""),
    }));
    return stories.length > 0 ? stories : undefined;
}
/** Storybook shows a story before it has finished rendering it, and says on its channel when it has. */
async function waitForStory(tab) {
    const rendered = tab.page.waitForFunction(() => {
        const channel = Reflect.get(window, "__STORYBOOK_ADDONS_CHANNEL__");
        const ends = ["storyRendered", "storyFinished", "storyErrored", "storyThrewException", "storyMissing"];
        return (document.body.matches(".sb-show-errordisplay, .sb-show-nopreview") || ends.some((name) => channel?.last(name)));
    }, undefined, { timeout: STORY_MS });
    await withTimeout(tab.stepMs, rendered).catch(() => tab.notes.push(`the story had not finished rendering after ${STORY_MS / 1000} s`));
    await tab.step("becomeQuiet", 500);
}

// EXTERNAL MODULE: ./lib/preview/capture/browser/address-rule.js
var address_rule = __webpack_require__(81025);
// EXTERNAL MODULE: external "node:timers/promises"
var external_node_timers_promises_ = __webpack_require__(58500);
;// CONCATENATED MODULE: ./lib/preview/capture/browser/reviewable.js

const SIGN_IN_ADDRESS = /log-?[io]n|sign[-_]?(in|up)|register|password|\b(sso|o?auth\w*|saml|sessions?)\b|cloudflareaccess/i;
const SIGN_IN_WORDS = /\b(log|sign) ?(in|on)\b/i;
const WALL_WORDS = /authentication required|password[- ]protected|protected (site|page|deployment)|(log|sign) ?in to (continue|view|access|vercel)|cloudflare access|^just a moment|attention required|security checkpoint/i;
const HOST_ERRORS = /DEPLOYMENT_(NOT_FOUND|DISABLED|PAUSED)|deployment (has failed|is building|not found)|site not found|isn't a GitHub Pages site|nothing is here yet|application error|^index of \/|^directory listing for|welcome to nginx|congratulations on your new site|bad gateway|service (unavailable|suspended|waking up)|internal server error/i;
const SAYS_NOT_FOUND = /^(error )?404\b|^(page )?not found\b/i;
/** A login wall or an error page has little text. A longer page with the same words is an article about them. */
const SHORT_TEXT = 700;
const WALL_FIX = "Pass the host's bypass or Authorization header (preview-headers in the Action), a journey that signs in, or a signed-in storage state. To review a sign-in page itself, name it as a route.";
const DEPLOY_FIX = "Open the URL in a browser, check that the deployment succeeded, and review it again.";
const NOT_FOUND = {
    kind: "missing",
    cause: "It answered with an error page (HTTP 404).",
    fix: DEPLOY_FIX,
};
/** Whether the page has drawn nothing yet, or only says that it is loading. */
function looksEmpty({ text, hasObjects }) {
    return (text === "" && !hasObjects) || /^(loading|please wait)[\s.…]*$/i.test(text);
}
/** Returns the URL for a message. The query is left out, because it may hold a token. */
function displayUrl(address) {
    const url = new URL(address);
    return url.origin + url.pathname + (/^#!?\//.test(url.hash) ? url.hash : "");
}
function pathAndHash(address) {
    const url = new URL(address);
    return url.pathname + url.hash;
}
function statusObstacle(status) {
    if ([401, 403, 407].includes(status))
        return { kind: "wall", cause: `It is behind a login wall (HTTP ${status}).`, fix: WALL_FIX };
    if (status < 400)
        return undefined;
    const kind = status === 404 || status === 410 ? "missing" : "broken";
    return { kind, cause: `It answered with an error page (HTTP ${status}).`, fix: DEPLOY_FIX };
}
/** Describes a redirect to another site, which the request guard blocked. */
function redirectObstacle(to) {
    if (SIGN_IN_ADDRESS.test(displayUrl(to)))
        return { kind: "wall", cause: `It redirects to a login wall at ${displayUrl(to)}.`, fix: WALL_FIX };
    return {
        kind: "missing",
        cause: `It redirects to another site, ${displayUrl(to)}.`,
        fix: "Give that address if it is the one to review.",
    };
}
/**
 * Returns the obstacle that a loaded page shows, if any. `named` means that a person asked for this route, so a plain
 * sign-in form is accepted. A URL that itself names a sign-in or an error page is allowed to show one.
 */
function obstacleOn(asked, status, page, named) {
    const refused = statusObstacle(status);
    if (refused)
        return refused;
    const says = (words) => page.text.length < SHORT_TEXT && [page.title, page.heading].some((text) => words.test(text));
    const wantsSignIn = SIGN_IN_ADDRESS.test(pathAndHash(asked));
    const moved = displayUrl(asked).replace(/\/$/, "") !== displayUrl(page.url).replace(/\/$/, "");
    if (!wantsSignIn &&
        moved &&
        (SIGN_IN_ADDRESS.test(pathAndHash(page.url)) || (page.hasPassword && page.text.length < SHORT_TEXT))) {
        return { kind: "wall", cause: `It redirects to a login wall at ${displayUrl(page.url)}.`, fix: WALL_FIX };
    }
    // A sign-in form with no navigation around it is a wall. With navigation, it is a page of the site.
    const onlySignIn = page.hasPassword && says(SIGN_IN_WORDS) && !page.links.some((link) => link.inNavigation);
    if (!wantsSignIn && (says(WALL_WORDS) || (onlySignIn && !named))) {
        return { kind: "wall", cause: `It shows a login wall ("${page.heading || page.title}").`, fix: WALL_FIX };
    }
    const wantsError = /error|not-?found|[45]\d\d/i.test(pathAndHash(asked));
    if (page.hasErrorOverlay ||
        (!wantsError &&
            (says(HOST_ERRORS) ||
                says(SAYS_NOT_FOUND) ||
                (page.links.length < 3 && page.text.length < SHORT_TEXT && HOST_ERRORS.test(page.text.slice(0, 80)))))) {
        const words = page.hasErrorOverlay ? "a build error" : `"${page.heading || page.title || page.text.slice(0, 80)}"`;
        return {
            kind: says(SAYS_NOT_FOUND) ? "missing" : "broken",
            cause: `It shows an error page (${words}).`,
            fix: DEPLOY_FIX,
        };
    }
    if (!looksEmpty(page))
        return undefined;
    return {
        kind: "empty",
        cause: "The page is empty.",
        fix: "Check that its scripts load from this base path. If it is only slow to draw, set preview.ready-selector.",
    };
}
/** Each row holds a pattern for the browser's error, then the cause and the fix to report. The first match wins. */
const NETWORK_ERRORS = [
    [/TOO_MANY_REDIRECTS/, "It redirects in a loop.", "Fix the redirect, or pass the cookie or header that ends it."],
    [/CONNECTION_REFUSED|SOCKS/, "The connection was refused.", "Start the server, or check the host and the port."],
    [/NAME_NOT_RESOLVED/, "Its host name does not resolve.", "Check the spelling, and that the deployment still exists."],
    [/UNSAFE_PORT/, "Chromium refuses to connect to that port.", "Serve the site on another port, such as 3000 or 8080."],
    [
        /CERT|SSL/,
        "Its TLS certificate or handshake is not valid.",
        "Fix the certificate. To trust your own, set NODE_EXTRA_CA_CERTS to a PEM file that holds it or its authority.",
    ],
    [/INVALID_AUTH/, "It is behind a login wall (HTTP 401).", WALL_FIX],
    [
        /Timeout|did not answer/,
        "It hung, or did not answer in time.",
        "Check that the server is up and that no script loops forever.",
    ],
    [/crash/i, "The page crashed the browser's tab.", "Look for a script that uses memory without end."],
];
/** Explains why a load failed. `answer` is the response to the main frame, if one came. */
function obstacleOf(error, answer) {
    const message = (0,lib_problem/* messageOf */.bD)(error);
    const refused = answer && statusObstacle(answer.status);
    if (refused)
        return refused;
    if (/not HTML|Download is starting|ERR_ABORTED/.test(message)) {
        const cause = `It answered with ${answer?.contentType?.split(";")[0] ?? "a download or no content"}, not an HTML page.`;
        return { kind: "missing", cause, fix: "Give the address of a page of the site." };
    }
    const [, cause, fix] = NETWORK_ERRORS.find(([pattern]) => pattern.test(message)) ?? [];
    const raw = /net::\w+/.exec(message)?.[0] ?? message.split("\n")[0];
    return { kind: "unreachable", cause: cause ?? `The browser could not load it (${raw}).`, fix: fix ?? DEPLOY_FIX };
}

;// CONCATENATED MODULE: ./lib/preview/capture/browser/load.js





const ANSWER_MS = 20_000;
const LOAD_EVENT_MS = 8000;
const QUIET_LIMIT_MS = 4000;
/** A page whose DOM keeps changing for this long, as with a ticker, is not waited for any further. */
const DOM_QUIET_LIMIT_MS = 1200;
/** How long to wait for an empty page to draw something. */
const CONTENT_MS = 4000;
/** How long to wait for a service worker that the page registered, since an app may get its data from one. */
const WORKER_MS = 3000;
/** How long to wait for the ready selector to appear. */
const READY_MS = 15_000;
/** The page is scrolled this many pixels down, so that lazy content loads. */
const SCROLL_DEPTH = 8000;
/** Runs `work`, and runs it again on the new page if the page redirects itself in the meantime. */
async function acrossRedirects(tab, work) {
    for (let redirects = 0;; redirects++) {
        try {
            return await work();
        }
        catch (error) {
            if (!/context|navigated|designGate is not/i.test((0,lib_problem/* messageOf */.bD)(error)) || tab.page.isClosed())
                throw error;
            if (redirects === 5)
                throw new Error("net::ERR_TOO_MANY_REDIRECTS");
            await tab.page.waitForLoadState("domcontentloaded");
        }
    }
}
/** Waits until both the network and the DOM are quiet. It returns false early for a page that never stops changing. */
async function waitUntilQuiet(tab) {
    const deadline = Date.now() + QUIET_LIMIT_MS;
    let quiet;
    do {
        await tab.traffic.idle(deadline - Date.now());
        quiet = await acrossRedirects(tab, () => tab.step("becomeQuiet", DOM_QUIET_LIMIT_MS));
    } while (quiet && !tab.traffic.isIdle() && Date.now() < deadline);
    return quiet && tab.traffic.isIdle();
}
/** Polls until the condition holds. Returns false if the limit passes first. */
async function eventually(tab, limitMs, holds) {
    const deadline = Date.now() + Math.min(limitMs, tab.stepMs);
    for (let waited = false;; waited = true) {
        if (await acrossRedirects(tab, holds)) {
            if (waited)
                await waitUntilQuiet(tab);
            return true;
        }
        if (Date.now() > deadline)
            return false;
        await (0,external_node_timers_promises_.setTimeout)(100);
    }
}
/** Undoes what the last page stored, so that a route looks the same whichever routes the tab loaded before it. */
async function resetStorage({ page, step, access }) {
    if (!page.url().startsWith("http"))
        return;
    const seed = access.state.origins.find(({ origin }) => origin === new URL(page.url()).origin);
    await step("forget", seed?.localStorage ?? []).catch(() => { });
    const cookies = await page.context().cookies();
    // HTTP-only cookies stay, because the server set them and may have replaced the session that was given.
    const own = cookies.filter((cookie) => cookie.httpOnly);
    if (own.length === cookies.length && access.state.cookies.length === 0)
        return;
    await page.context().clearCookies();
    await page.context().addCookies([...access.state.cookies, ...own]);
}
async function load_navigate(tab, url) {
    const { page, guard, traffic } = tab;
    traffic.reset();
    await resetStorage(tab);
    const options = { waitUntil: "commit", timeout: Math.min(ANSWER_MS, tab.stepMs) };
    // A browser does not reload when only the fragment changes, so such a load goes by way of a blank page.
    const onlyHashDiffers = url.includes("#") && url.split("#")[0] === page.url().split("#")[0];
    if (onlyHashDiffers)
        await page.goto("about:blank", options);
    Object.assign(guard, { phase: "loading", blockedNavigation: undefined });
    traffic.reset();
    try {
        await page.goto(url, options).catch((error) => {
            // The last page's script may have set off a redirect that arrives in the middle of this load.
            if (!(0,lib_problem/* messageOf */.bD)(error).includes("interrupted by another navigation"))
                throw error;
            return page.goto(url, options);
        });
    }
    catch (error) {
        // Chromium's error page follows the failure, and would cut the tab's next load short.
        const showsError = /net::(?!ERR_ABORTED)/.test((0,lib_problem/* messageOf */.bD)(error));
        if (showsError)
            await page.waitForURL(/^chrome-error:/, { timeout: 2000 }).catch(() => { });
        throw error;
    }
}
/** Throws a `UsageError` if a selector in the settings is not valid CSS. The page's own parser decides. */
async function checkSelectors(tab, settings) {
    const ignored = settings.ignore.map(({ selector }) => selector);
    const given = [settings.readySelector, ...settings.hide, ...settings.click, ...ignored].filter((each) => each !== undefined);
    const [invalid] = given.length > 0 ? await acrossRedirects(tab, () => tab.step("invalidSelectors", given)) : [];
    if (invalid === undefined)
        return;
    throw new lib_problem/* UsageError */.eb({
        problem: "The preview settings cannot be used.",
        cause: `${invalid} is not a CSS selector.`,
        fix: "Correct it under preview.ready-selector, preview.hide, preview.click or preview.ignore.",
    });
}
/**
 * Loads a URL, waits until the page has drawn itself, and clears away banners. It then seals the page, which can no
 * longer navigate or send a request that changes data.
 */
async function load(tab, url, settings) {
    const { page, guard, traffic, step } = tab;
    const [gaps, notes] = [[], []];
    const answer = () => ({
        status: traffic.log.document?.status() ?? 200,
        contentType: traffic.log.document?.headers()["content-type"] ?? "text/html",
    });
    await load_navigate(tab, url);
    if (!/html/i.test(answer().contentType))
        throw new Error("not HTML");
    await page.waitForLoadState("domcontentloaded");
    await page.waitForLoadState("load", { timeout: Math.min(LOAD_EVENT_MS, tab.stepMs) }).catch(() => {
        gaps.push("some of its files were still loading when it was captured");
    });
    let settled = await waitUntilQuiet(tab);
    if (await acrossRedirects(tab, () => step("workerStarted", WORKER_MS)))
        settled = await waitUntilQuiet(tab);
    if (!settled)
        notes.push("it did not stop changing or fetching, so it was read while still at work");
    await checkSelectors(tab, settings);
    const served = answer().status === 404 && traffic.log.document?.text();
    const shell = served ? isAppShell(404, await withTimeout(tab.stepMs, served).catch(() => "")) : false;
    let outline = await acrossRedirects(tab, () => step("outline"));
    const { readySelector } = settings;
    if ((shell || answer().status < 400) && !guard.blockedNavigation) {
        if (readySelector && !(await eventually(tab, READY_MS, () => step("isShown", readySelector)))) {
            gaps.push(`${readySelector} (preview.ready-selector) never appeared`);
        }
        const waits = looksEmpty(outline);
        if (waits)
            await eventually(tab, CONTENT_MS, async () => !looksEmpty(await step("outline")));
        if (waits || readySelector)
            outline = await step("outline");
    }
    const triedToLeave = guard.blockedNavigation !== undefined;
    // Layout shifts are recorded here, so that those caused by the clicks and hiding below are not blamed on the page.
    await step("recordShifts");
    guard.phase = "preparing";
    if (settings.click.length > 0)
        await step("seal", { writes: true });
    for (const selector of settings.click) {
        if (await acrossRedirects(tab, () => step("click", selector)))
            await waitUntilQuiet(tab);
    }
    await step("seal", { writes: true, navigation: true });
    const banners = await step("hide", settings.hide);
    if (banners.length > 0)
        notes.push(`a consent vendor's banner was hidden (${banners.join(", ")})`);
    if (await step("revealLazy", SCROLL_DEPTH))
        await waitUntilQuiet(tab);
    guard.phase = "sealed";
    const { uncaught, failed, console, refused, lacksData } = traffic.log;
    return {
        ...answer(),
        shell,
        outline,
        triedToLeave,
        log: structuredClone({ uncaught, failed, console, refused, lacksData }),
        gaps,
        notes,
    };
}

;// CONCATENATED MODULE: ./lib/preview/capture/load-page.js





/** Explains why the browser may not reach a URL, if the confinement or offline mode forbids it. */
function refusal({ gateway, offline }, url) {
    if (!offline || (0,address_rule/* isLoopback */.U9)(url.hostname))
        return gateway?.refusal(url);
    const fix = "Unset DESIGN_GATE_OFFLINE, or review a folder or a local server.";
    return { kind: "unreachable", cause: "Design Gate is offline, and reaches only loopback.", fix };
}
/**
 * Decides whether a shell that came with status 404 drew a real page. It did not if it says so, or if it draws the same
 * for an address that no app has, which holds in any language.
 */
async function judgeShell(tab, url, settings, named, { outline }) {
    const shown = obstacleOn(url, 200, outline, named);
    if (shown)
        return { obstacle: /missing|empty/.test(shown.kind) ? NOT_FOUND : shown };
    const madeUp = await load(tab, madeUpAddress(url), { ...settings, readySelector: undefined });
    return saysTheSame(url, outline.text, madeUp.outline.text) ? { obstacle: NOT_FOUND } : load(tab, url, settings);
}
/**
 * Loads a page, or returns the obstacle that came in its place. Set `named` for a route that a person asked for, which
 * is allowed to be a sign-in page.
 */
async function loadPage(chromium, tab, url, settings, named) {
    const refused = refusal(chromium, new URL(url));
    if (refused)
        return { obstacle: refused };
    const blockedRedirect = () => {
        const to = tab.guard.blockedNavigation;
        return to ? (refusal(chromium, new URL(to)) ?? redirectObstacle(to)) : undefined;
    };
    try {
        const loaded = await load(tab, url, settings);
        const redirect = loaded.triedToLeave ? blockedRedirect() : undefined;
        if (loaded.shell && !redirect)
            return await judgeShell(tab, url, settings, named, loaded);
        const obstacle = redirect ?? obstacleOn(url, loaded.status, loaded.outline, named);
        return obstacle ? { obstacle } : loaded;
    }
    catch (error) {
        if (error instanceof lib_problem/* ProblemError */.Mm)
            throw error;
        const response = tab.traffic.log.document;
        const answer = response && { status: response.status(), contentType: response.headers()["content-type"] };
        // If the last response was a redirect, the address that failed is the one that it pointed to.
        const last = new URL(response?.headers().location ?? "", response?.url() ?? url);
        return {
            obstacle: blockedRedirect() ?? refusal(chromium, last) ?? chromium.gateway?.failure(last) ?? obstacleOf(error, answer),
        };
    }
}

// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(37067);
// EXTERNAL MODULE: ./lib/text/decode.js
var decode = __webpack_require__(35685);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:querystring"
var external_node_querystring_ = __webpack_require__(41792);
// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(57075);
// EXTERNAL MODULE: ./node_modules/mrmime/index.mjs
var mrmime = __webpack_require__(16059);
;// CONCATENATED MODULE: ./lib/preview/capture/target/serve-folder.js








/** The real path of a file in the folder. Hidden files and links that lead out of the folder are not served. */
function fileIn(folder, path) {
    try {
        const real = (0,external_node_fs_.realpathSync)((0,external_node_path_.join)(folder, path));
        const hidden = (0,external_node_path_.relative)(folder, real)
            .split(external_node_path_.sep)
            .some((part) => part.startsWith(".") && part !== ".well-known");
        return real.startsWith((0,external_node_path_.join)(folder, external_node_path_.sep)) && !hidden && (0,external_node_fs_.statSync)(real).isFile() ? real : undefined;
    }
    catch {
        return undefined;
    }
}
/** Whether the path goes through a link that points out of the folder. What it points to is never looked at. */
function leavesByLink(folder, path) {
    const inside = (0,external_node_path_.join)(folder, external_node_path_.sep);
    for (let link = (0,external_node_path_.join)(folder, path); link.startsWith(inside); link = (0,external_node_path_.dirname)(link)) {
        try {
            if (!`${(0,external_node_path_.resolve)((0,external_node_fs_.realpathSync)((0,external_node_path_.dirname)(link)), (0,external_node_fs_.readlinkSync)(link))}${external_node_path_.sep}`.startsWith(inside))
                return true;
        }
        catch {
            // This part of the path is not a link.
        }
    }
    return false;
}
/**
 * Infers the base path that a site was built for. A site built for `/docs/` asks for `/docs/app.js`, while its folder
 * holds `app.js`.
 */
function basePathOf(folder, html) {
    const assets = [...html.matchAll(/(?:src|href)=["']?(\/[^/"'\s>][^"'\s>?#]*\.(?:js|css))\b/g)].map(([, path = ""]) => path);
    if (assets.some((path) => fileIn(folder, path)))
        return "/";
    for (const parts of assets.map((path) => path.split("/"))) {
        const depth = parts.findIndex((_, i) => i > 1 && fileIn(folder, parts.slice(i).join("/")));
        if (depth > 0)
            return `${parts.slice(0, depth).join("/")}/`;
    }
    return "/";
}
/**
 * Whether the page has a script and almost no text. Such a page is a single-page app, which answers for every route.
 */
function isShell(html) {
    const text = html.replace(/<(script|style|noscript|title)\b.*?<\/\1>|<[^<>]*>/gis, "").trim();
    return /<script/i.test(html) && text.length < 20;
}
/** Serves a built site on loopback as static hosts do: index pages, addresses without `.html`, and a 404 page. */
async function serveFolder(given) {
    const folder = (0,external_node_fs_.realpathSync)(given);
    const index = fileIn(folder, "index.html");
    const html = index ? (0,external_node_fs_.readFileSync)(index, "utf8") : "";
    const base = basePathOf(folder, html);
    // Some static hosts answer every unknown route with `200.html`, and a single-page app's index does the same job.
    const fallback = fileIn(folder, "200.html") ?? (isShell(html) ? index : undefined);
    const fileFor = (path) => (path.endsWith("/") ? [`${path}index.html`] : [path, `${path}.html`])
        .map((name) => fileIn(folder, name))
        .find(Boolean);
    function answer(request, response) {
        const send = (status, file) => {
            const type = (file && (0,mrmime/* lookup */.$)(file)) ?? (file ? "application/octet-stream" : "text/plain");
            // A page that declares its own encoding keeps it; hosts send UTF-8 for the rest.
            const declares = file && type === "text/html" && /charset|^\uFFFD/i.test((0,external_node_fs_.readFileSync)(file, "utf8").slice(0, 1024));
            const charset = type.startsWith("text/") && !declares ? "; charset=utf-8" : "";
            response.writeHead(status, { "content-type": type + charset, "cache-control": "max-age=600" });
            if (file && request.method === "GET")
                (0,external_node_stream_.pipeline)((0,external_node_fs_.createReadStream)(file), response, () => { });
            else
                response.end();
        };
        const { pathname, search } = new URL(`http://folder${request.url}`);
        if (request.method !== "GET" && request.method !== "HEAD")
            return void send(405, undefined);
        if (!`${pathname}/`.startsWith(base))
            return void send(404, undefined);
        const path = decodeURIComponent(pathname.slice(base.length - 1));
        const file = fileFor(path);
        if (file)
            send(200, file);
        else if (fileIn(folder, `${path}/index.html`))
            response.writeHead(301, { location: `${pathname}/${search}` }).end();
        else if (leavesByLink(folder, path))
            response.writeHead(404, { [WITHHELD_HEADER]: "link" }).end();
        else if (fallback && !(0,external_node_path_.extname)(path))
            send(200, fallback);
        else
            send(404, fileIn(folder, "404.html"));
    }
    const server = (0,external_node_http_.createServer)((request, response) => {
        try {
            answer(request, response);
        }
        catch {
            response.writeHead(400).end();
        }
    });
    await (0,external_node_events_.once)(server.listen(0, "127.0.0.1"), "listening");
    return {
        url: `http://127.0.0.1:${server.address().port}${base}`,
        entry: index
            ? ""
            : (0,external_node_fs_.readdirSync)(folder)
                .filter((name) => /\.html?$/.test(name))
                .sort()
                .map(encodeURIComponent)[0],
        path: folder,
        fileAt: (name) => fileIn(folder, name),
        documentAt: (path) => fileFor((0,external_node_querystring_.unescape)(path)) ?? fileFor(`${(0,external_node_querystring_.unescape)(path)}/`) ?? ((0,external_node_path_.extname)(path) ? undefined : fallback),
        close() {
            server.closeAllConnections();
            server.close();
        },
    };
}

;// CONCATENATED MODULE: ./lib/preview/capture/target/open-target.js








const storageStateSchema = schemas/* object */.Ikc({
    cookies: schemas/* array */.YOg(schemas/* object */.Ikc({
        name: schemas/* string */.YjP(),
        value: schemas/* string */.YjP(),
        domain: schemas/* string */.YjP(),
        path: schemas/* string */.YjP().default("/"),
        expires: schemas/* number */.aig().default(-1),
        httpOnly: schemas/* boolean */.zMY().default(false),
        secure: schemas/* boolean */.zMY().default(false),
        sameSite: schemas/* enum */.k5n(["Strict", "Lax", "None"]).default("Lax"),
    })),
    origins: schemas/* array */.YOg(schemas/* object */.Ikc({ origin: schemas/* string */.YjP(), localStorage: schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP(), value: schemas/* string */.YjP() })) }))
        .default([]),
});
/** Reads a Playwright storage state, and keeps only the cookies and local storage that belong to the URL's host. */
async function readStorageState(path, url) {
    const unusable = (cause) => new lib_problem/* UsageError */.eb({
        problem: `The storage state ${path} cannot be used.`,
        cause,
        fix: `Sign in once with \`npx playwright open --save-storage=${path} ${url.origin}\`.`,
    });
    const bytes = await (0,promises_.readFile)(path).catch(() => {
        throw unusable("There is no such file, or it cannot be read.");
    });
    let state;
    try {
        state = storageStateSchema.parse(JSON.parse((0,decode/* decodeText */.g7)(bytes, path)));
    }
    catch {
        // The parser's own message would quote the file, which holds secrets.
        throw unusable("It is not JSON with a list of cookies, as Playwright saves it.");
    }
    const cookies = state.cookies
        .filter(({ domain }) => domain === url.hostname || (domain.startsWith(".") && `.${url.hostname}`.endsWith(domain)))
        // A cookie of a parent domain is narrowed to this host, so that sibling hosts do not receive it.
        .map((cookie) => ({ ...cookie, domain: url.hostname }));
    return { cookies, origins: state.origins.filter(({ origin }) => origin === url.origin) };
}
function configuredCookie(text, { hostname }) {
    const [, name, value] = /^\s*([^=\s;]+)\s*=\s*([^;\r\n]*?)\s*$/.exec(text) ?? [];
    if (name === undefined || value === undefined) {
        throw new lib_problem/* UsageError */.eb({
            problem: "The preview settings cannot be used.",
            cause: "An entry of preview.cookies is not of the form name=value.",
            fix: "Write each cookie as name=value, with no attributes.",
        });
    }
    return { name, value, domain: hostname, path: "/", expires: -1, httpOnly: false, secure: false, sameSite: "Lax" };
}
function headersFor(target, url) {
    const login = (0,preview_credentials/* loginOf */.DQ)(url);
    const headers = {
        ...(url.hostname.endsWith(".vercel.app") ? { "x-vercel-skip-toolbar": "1" } : {}),
        ...(login ? { authorization: `Basic ${Buffer.from(login).toString("base64")}` } : {}),
        ...target.headers,
    };
    try {
        for (const [name, value] of Object.entries(headers)) {
            (0,external_node_http_.validateHeaderName)(name);
            (0,external_node_http_.validateHeaderValue)(name, value);
        }
    }
    catch {
        throw new lib_problem/* UsageError */.eb({
            problem: "The preview's headers cannot be sent.",
            cause: "One of them has a character that HTTP does not allow.",
            fix: "Give one `Name: value` per line, with no space in the name.",
        });
    }
    return headers;
}
/** Turns a location into the URL of its entry page. A folder, or the folder of an HTML file, is served on loopback. */
async function locate(location, mayServe) {
    const unusable = (cause, fix) => new lib_problem/* ProblemError */.Mm({ problem: `${location.replace(/\/\/[^/]*@/, "//")} could not be reviewed.`, cause, fix });
    if (!mayServe || /^[a-z][a-z\d+.-]+:\/\//i.test(location)) {
        if (/^https?:/i.test(location) && URL.canParse(location))
            return { entry: new URL(location), root: undefined, namesPage: true, close() { } };
        throw unusable("It is not a valid http or https URL.", "Give a URL such as http://localhost:3000, or a built folder.");
    }
    const found = await (0,promises_.stat)(location).catch(() => undefined);
    if (!found)
        throw unusable("There is no such folder.", "Build the site first, or give a URL that starts with http.");
    const folder = await serveFolder(found.isDirectory() ? location : (0,external_node_path_.dirname)(location));
    const { url, entry, close } = folder;
    const page = found.isDirectory() ? entry : encodeURIComponent((0,external_node_path_.basename)(location));
    // The other files around a single page need not be a site, so they are not compared.
    const whole = found.isDirectory() ? folder : undefined;
    return { entry: new URL(page ?? "", url), root: new URL(url).pathname, namesPage: !whole, folder: whole, close };
}
/** Whether two URLs are on one site. The scheme and a leading `www.` make no difference. */
function sameSite(a, b) {
    return a.host.replace(/^www\./, "") === b.host.replace(/^www\./, "");
}
/**
 * Prepares a site's entry URL, headers and cookies. A shared server passes `mayServe` as false, so that its own files
 * can never be served as a preview.
 */
async function openTarget(target, cookies, mayServe = true) {
    const { entry, root, namesPage, folder, close } = await locate(target.location, mayServe);
    try {
        const credentials = { origin: entry.origin, headers: headersFor(target, entry) };
        Object.assign(entry, { username: "", password: "" });
        const state = target.storageState
            ? await readStorageState(target.storageState, entry)
            : { cookies: [], origins: [] };
        state.cookies.push(...cookies.map((cookie) => configuredCookie(cookie, entry)));
        const access = { credentials, state, mayVisit: (url) => sameSite(url, entry) };
        return { name: root ? target.location : (0,preview_credentials/* withoutSecrets */.cT)(entry), entry, root, namesPage, folder, access, close };
    }
    catch (error) {
        close();
        throw error;
    }
}

;// CONCATENATED MODULE: ./lib/preview/capture/open-site.js





/**
 * Loads a site's first page and works out its base path. Throws a `ProblemError` if no page can be reviewed. Where the
 * base path is already known, `routes` are tried in turn in place of the entry page. Otherwise the entry page is
 * loaded, because it reveals the base path.
 */
async function openSite(chromium, tab, target, { settings, routes, role }) {
    const { entry } = target;
    const knownRoot = target.root ?? (entry.pathname === "/" ? "/" : undefined);
    const base = new URL(knownRoot ?? "/", entry);
    const tries = routes && knownRoot && !entry.search ? namedRoutes(routes, base).map((route) => urlOf(route, base)) : [entry.href];
    // Every named route may be new in the preview, so the baseline's entry page is tried before the baseline counts as
    // broken.
    if (role === "baseline" && !tries.includes(entry.href))
        tries.push(entry.href);
    // Production often redirects from its deployment's address to its public name, so a baseline may leave its site. A
    // preview may not, because the page that it led to would not be the preview.
    if (role === "baseline")
        tab.guard.mayVisit = () => true;
    let problem;
    for (const url of tries) {
        const result = await loadPage(chromium, tab, url, settings, routes !== undefined);
        if ("obstacle" in result) {
            const { kind, cause, fix } = result.obstacle;
            const name = url === entry.href ? target.name : `${routeOf(new URL(url), base)} of ${target.name}`;
            const noPage = target.root && kind === "missing" && url === entry.href;
            problem ??= new (role === "baseline" ? capture_request/* BaselineError */.s : lib_problem/* ProblemError */.Mm)({
                problem: role === "baseline" ? `The baseline ${name} could not be measured.` : `${name} could not be reviewed.`,
                ...(noPage
                    ? { cause: "No HTML page is there.", fix: "Give the folder that the build writes, such as dist." }
                    : { cause, fix }),
            });
            if (kind === "unreachable")
                break;
            continue;
        }
        base.pathname = knownRoot ?? routes_rootOf(entry, result.outline);
        const route = routeOf(new URL(url), base);
        const landed = new URL(base.pathname, result.outline.url);
        // From here on, every tab of this site stays on the site that was named or the one that it redirected to.
        tab.guard.mayVisit = target.access.mayVisit = (to) => sameSite(to, landed) || sameSite(to, entry);
        return { target, base: landed, route, url, tab, loaded: result };
    }
    throw problem;
}

;// CONCATENATED MODULE: ./lib/preview/capture/build.js





/** Loads a route, and waits for its story if it is one. */
async function loadRoute(tab, build, route, { settings }) {
    const url = route === build.route ? build.url : urlOf(route, build.base);
    const loaded = await loadPage(tab.chromium, tab, url, settings, true);
    if (build.stories && !("obstacle" in loaded))
        await waitForStory(tab);
    return loaded;
}
/** Whether the page that the tab has just failed to load is the app's own failure, and not its host's. */
function isAppFailure(tab, result) {
    if (!("obstacle" in result))
        return false;
    const { document, uncaught, console } = tab.traffic.log;
    const { kind } = result.obstacle;
    return (kind === "empty" || (kind === "broken" && (document?.status() === 500 || uncaught.length + console.length > 0)));
}
/**
 * Loads a build's first page, and throws a `ProblemError` if it cannot be reviewed. With a baseline, a preview that
 * crashes is opened all the same, because the crash is then the pull request's finding.
 */
async function openBuild(tab, target, role, request) {
    const { settings, routes } = request;
    const folder = new URL(target.root ?? ".", target.entry);
    const stories = await storyRoutes(tab, folder);
    const first = stories?.[0] && new URL(urlOf(stories[0].route, folder));
    const entered = first ? { ...target, entry: first, root: folder.pathname, namesPage: false } : target;
    try {
        const { base, route, url, loaded } = await openSite(tab.chromium, tab, entered, { settings, routes, role });
        if (stories)
            await waitForStory(tab);
        return { build: { role, target: entered, base, route, url, stories }, tab, loaded };
    }
    catch (error) {
        if (role === "baseline" || !request.baseline || !(error instanceof lib_problem/* ProblemError */.Mm))
            throw error;
        const base = new URL(entered.root ?? entered.entry.pathname.replace(/[^/]*\.\w+$/, "").replace(/\/?$/, "/"), folder);
        const build = {
            role,
            target: entered,
            base,
            route: routeOf(entered.entry, base),
            url: entered.entry.href,
            stories,
        };
        const again = await loadRoute(tab, build, build.route, request);
        // With named routes, the entry page may be sound while each of them is broken.
        if (!isAppFailure(tab, again) && !(routes && !("obstacle" in again)))
            throw error;
        return { build, tab, loaded: undefined };
    }
}
/** Builds what the code in the page needs to know about where it runs. */
function settingOf({ settings }, { base }, at) {
    const ignoredSelectors = settings.ignore.flatMap(({ selector }) => selector ?? []);
    return { ...at, root: base.pathname, ignoredSelectors, deep: settings.deep };
}

;// CONCATENATED MODULE: ./lib/preview/probes/static/dead-link.js


// The `dead-link` rule finds links within the site that lead to an error page, or to a fragment that does not exist.
// Links to other sites are not followed, and fragments are checked only on pages that were captured.
const MOST_LINKS_ON_A_PAGE = 1000;
const MOST_ADDRESSES = 300;
/** A refusal (401, 403, 429) or a busy gateway (502 to 504) says nothing about the link. */
const FAILING = [404, 410, 500];
/** Matches fragments that need no element: those that the browser knows, and those that hold a route or parameters. */
const NAMES_NO_ELEMENT = /^(top|0|_)?$|^[/!]|[=/]|:~:/i;
const SCRIPTED = /^(data-.*(toggle|target|dismiss|slide|modal)|aria-(controls|expanded|haspopup)$|role$)/;
/** Whether a script handles the link's click, in which case its fragment need not name an element. */
function isScripted({ element }) {
    return watch_listensTo(element, "click") || element.getAttributeNames().some((name) => SCRIPTED.test(name));
}
function anchorsOf(dom) {
    const anchors = [
        ...document.querySelectorAll("[id],a[name]"),
        ...dom.nodes.map((node) => node.element).filter((element) => element.id),
    ];
    return new Set(anchors.flatMap((element) => [element.getAttribute("id") ?? "", element.getAttribute("name") ?? ""]));
}
function namesNothing(hash, anchors) {
    const fragment = hash.slice(1);
    return !NAMES_NO_ELEMENT.test(fragment) && !spellings(fragment).some((id) => anchors.has(id));
}
function missingFragment({ pathname, hash }) {
    return `Nothing on ${pathname} has the id ${quoted(hash.slice(1))}.`;
}
/** Returns the links within this page that name no element, if a script watches the history and so may route them. */
function possibleRoutes(dom) {
    if (!watch_listensTo(window, "popstate") || watch_listensTo(window, "hashchange"))
        return [];
    const anchors = anchorsOf(dom);
    return dom.withTag("a").flatMap((node) => {
        const link = node.element;
        const within = link instanceof HTMLAnchorElement && pageOf(link.href) === pageOf(location.href);
        return within && namesNothing(link.hash, anchors) && !isScripted(node) ? link : [];
    });
}
function collect(dom) {
    const own = dom.withTag("a", "area").flatMap((node) => {
        const { element } = node;
        if (!(element instanceof HTMLAnchorElement || element instanceof HTMLAreaElement))
            return [];
        if (element.origin !== location.origin ||
            !element.protocol.startsWith("http") ||
            element.getAttribute("href") === "#")
            return [];
        // Rails and htmx send such links by another method, and Cloudflare answers its own path only at its edge.
        const special = element.matches("[data-method],[data-turbo-method],[hx-post],[hx-delete]") ||
            element.pathname.startsWith("/cdn-cgi/");
        return special ? [] : { node, url: element.href };
    });
    return {
        links: dom
            .sample(own, MOST_LINKS_ON_A_PAGE, "links")
            .map(({ node, url }) => ({ url, at: dom.place(node), scripted: url.includes("#") && isScripted(node) })),
        anchors: watch_listensTo(window, "hashchange") || possibleRoutes(dom).length > 0 ? null : [...anchorsOf(dom)],
    };
}
function pageOf(url) {
    return url.replace(/#.*/, "");
}
function spellings(fragment) {
    try {
        // GitHub's Markdown renderer prefixes ids with `user-content-`, and a script makes the plain fragment work.
        return [fragment, decodeURIComponent(fragment), `user-content-${fragment}`];
    }
    catch {
        return [fragment];
    }
}
const deadLink = {
    rule: "dead-link",
    owner: "ia",
    viewports: "once",
    faults: {
        fails: {
            severity: "high",
            title: "Links lead to an error page",
            why: "People who follow them reach a dead end.",
            fix: "Correct the address, restore the page, or redirect it.",
        },
        noFragment: {
            severity: "medium",
            title: "Links point to a part of a page that does not exist",
            why: "The page does not move to what the link promised.",
            fix: "Give the target that id, or correct the link.",
            sameAsAxe: ["skip-link"],
        },
    },
    collect,
    async conclude(pages, site) {
        const anchors = new Map(pages.map(({ url, data }) => [pageOf(url), data.anchors && new Set(data.anchors)]));
        // A page that was captured is known to load, so only the other addresses are requested.
        const addresses = [...new Set(pages.flatMap(({ data }) => data.links.map(({ url }) => pageOf(url))))].filter((url) => !anchors.has(url));
        if (addresses.length > MOST_ADDRESSES)
            site.note(`dead-link: checked the first ${MOST_ADDRESSES} of ${addresses.length} addresses`);
        const statuses = new Map(await Promise.all(addresses.slice(0, MOST_ADDRESSES).map(async (url) => [url, await site.status(url)])));
        return pages.flatMap(({ route, viewport, data }) => data.links.flatMap(({ url, at, scripted }) => {
            const { pathname, hash } = new URL(url);
            const status = statuses.get(pageOf(url)) ?? 0;
            if (FAILING.includes(status))
                return { fault: "fails", route, viewport, at, detail: `${pathname} answers ${status}.` };
            const known = anchors.get(pageOf(url));
            if (!known || scripted || !namesNothing(hash, known))
                return [];
            return { fault: "noFragment", route, viewport, at, detail: missingFragment({ pathname, hash }) };
        }));
    },
};

;// CONCATENATED MODULE: ./lib/preview/probes/driven/clicks/dead-fragment.js
// Reports links to a fragment that names nothing, on a page whose script watches the history. Only following such a
// link shows whether a router draws something for it. On other pages, the static probe of this rule decides.

const deadFragment = {
    rule: deadLink.rule,
    owner: deadLink.owner,
    viewports: "once",
    startsAnywhere: true,
    faults: { noFragment: deadLink.faults.noFragment },
    run: ({ call }) => call("findUnroutedFragments"),
};

;// CONCATENATED MODULE: ./lib/preview/probes/driven/clicks/trials.js
// Runs the trials from Node, reloading the page when one has made it unusable, and shares their hits among the probes.
const MOST_RELOADS = 6;
/**
 * The `Trial.markup` of the dialogs that have passed in each tab, which serves one site. Failures are not kept, so the
 * order of routes changes no finding.
 */
const passedOpeners = new WeakMap();
/** Works each doubtful control once, with keys and with a click, for all the probes that need to know what it does. */
async function tryControls({ call, reload, note, page, }) {
    const known = passedOpeners.get(page) ?? new Set();
    passedOpeners.set(page, known);
    let waiting = (await call("planTrials")).filter(({ markup }) => !markup || !known.has(markup));
    let passed = [];
    const hits = [];
    let [changed, reloads, missed] = [false, 0, 0];
    while (waiting.length > 0) {
        const progress = await call("runTrials", waiting, passed);
        passed = progress.passed;
        hits.push(...progress.hits);
        waiting = waiting.slice(progress.done);
        missed += progress.missed;
        changed ||= progress.changed || progress.needsReload;
        if (!progress.needsReload || waiting.length === 0)
            continue;
        if (reloads++ === MOST_RELOADS)
            break;
        await reload();
        changed = false;
    }
    for (const { markup } of passed)
        if (markup)
            known.add(markup);
    if (missed + waiting.length > 0)
        note(`did not try ${missed + waiting.length} of the controls, because earlier clicks had changed the page`);
    return { hits, changed };
}
/** Makes a probe that runs the shared trials and keeps the hits of the faults that it declares. */
function fromTrials(probe) {
    return {
        ...probe,
        startsAnywhere: true,
        reads: tryControls,
        async run(session) {
            const { hits, changed } = await session.once(tryControls);
            return { hits: hits.filter((hit) => hit.fault in probe.faults), changed };
        },
    };
}

;// CONCATENATED MODULE: ./lib/preview/probes/driven/clicks/dead-link-click.js
// Reports links that have no real address and do nothing when clicked. Only a click can show whether a script handles
// such a link. A static probe with the same rule id checks the links that do have an address.

const deadLinkClick = fromTrials({
    rule: "dead-link",
    owner: "ia",
    viewports: ["desktop"],
    faults: {
        inert: {
            severity: "medium",
            title: "A link does nothing",
            why: "People click, see no result, and take the site for broken.",
            fix: "Give the link a real address, or remove it until there is one. For an action, use a button.",
            sameAsAxe: ["skip-link"],
        },
    },
});

;// CONCATENATED MODULE: ./lib/preview/probes/driven/clicks/dialog-focus.js
// Reports modal dialogs that a keyboard user cannot work. A dialog must take the focus, keep it, close on Escape and
// give the focus back. One that blocks the page and cannot be closed is critical, because nothing else can then be
// used.

const why = "Someone who uses a keyboard or a screen reader ends up working the page behind the dialog, unseen.";
const fix = "Use a dialog element opened with showModal(), which takes, holds and returns the focus.";
const unclosable = {
    why: "It stays in the way until someone uses a mouse.",
    fix: "Close it on Escape, and give it a close button that is a real button.",
    wcag: "2.1.1",
};
const dialogFocus = fromTrials({
    rule: "dialog-focus",
    owner: "a11y",
    viewports: ["desktop"],
    faults: {
        "shut-in": {
            ...unclosable,
            severity: "critical",
            title: "A dialog blocks the page and cannot be closed by keyboard",
        },
        "no-close": { ...unclosable, severity: "high", title: "A dialog cannot be closed by keyboard" },
        "not-taken": { severity: "high", title: "A dialog opens without taking the focus", why, fix, wcag: "2.4.3" },
        "not-held": { severity: "high", title: "Tab moves behind an open dialog", why, fix, wcag: "2.4.3" },
        "not-returned": {
            severity: "medium",
            title: "The focus is lost when a dialog closes",
            why: "A keyboard user has to find their place on the page again.",
            fix: "On closing, focus the control that opened it.",
            wcag: "2.4.3",
        },
        "no-escape": {
            severity: "medium",
            title: "Escape does not close a dialog",
            why: "People expect it to, and have to hunt for another way out.",
            fix: "Close the dialog on Escape.",
        },
    },
});

;// CONCATENATED MODULE: ./lib/preview/probes/driven/clicks/mouse-only-control.js
// Reports controls that work with a mouse but not with a keyboard. A control that only looks clickable is not reported,
// and neither is one whose job the keyboard can do in another way.

const mouse_only_control_why = "People who use a keyboard, a switch or a screen reader cannot work it.";
const mouseOnlyControl = fromTrials({
    rule: "mouse-only-control",
    owner: "a11y",
    viewports: ["desktop", "mobile"],
    faults: {
        unreachable: {
            severity: "high",
            title: "A control acts on click but cannot be reached by keyboard",
            why: mouse_only_control_why,
            fix: "Use a button, or a link with an href. Hide a styled input by clipping it, never with display: none.",
            wcag: "2.1.1",
        },
        "no-keys": {
            severity: "high",
            title: "A control takes the focus but ignores Enter and Space",
            why: mouse_only_control_why,
            fix: "Use a button, which answers both keys, or handle them on keydown.",
            wcag: "2.1.1",
        },
        "no-space": {
            severity: "medium",
            title: "A control that is announced as a button ignores Space",
            why: "A screen reader tells people to press Space, which then scrolls the page.",
            fix: "Use a button element, or handle Space on keydown. If it leads to a page, remove the role.",
        },
    },
});

;// CONCATENATED MODULE: ./lib/preview/probes/driven/context-change/probe.js
// Reports controls that leave the page or open a window when they only get the focus or a new value. A keyboard user
// does both in passing, without having chosen anything. A field that warns of it beforehand passes.
const contextChange = {
    rule: "context-change",
    owner: "a11y",
    viewports: "once",
    startsAnywhere: true,
    faults: {
        "on-focus": {
            severity: "high",
            title: "Moving the focus to a control leaves the page",
            why: "Someone who tabs through the page is carried off before they have chosen anything.",
            fix: "Navigate on click or Enter, never on focus or blur.",
            wcag: "3.2.1",
        },
        "on-input": {
            severity: "high",
            title: "Changing a field leaves the page without warning",
            why: "An arrow key changes the value, so a keyboard user is carried off while still looking through the choices.",
            fix: "Add a button that applies the choice, or say before the field what changing it will do.",
            wcag: "3.2.2",
        },
    },
    run: ({ call }) => call("findContextChanges"),
};

;// CONCATENATED MODULE: ./lib/preview/probes/driven/focus-not-visible/probe.js
// Reports Tab stops at which a person cannot see where the focus is. Computed styles decide most cases. Where they
// leave doubt, pictures with and without the focus are compared.
const MOST_PICTURED = 4;
/** The focus counts as visible if it changes at least this many pixels. */
const FEWEST_PIXELS = 8;
const probe_why = "Someone who uses a keyboard cannot tell where they are, or what Enter will do.";
async function pixelsChangedByFocus({ call, picture }, place) {
    const box = await call("prepareForPicture", place, false);
    if (!box)
        return undefined;
    const before = await picture(box);
    await call("prepareForPicture", place, true);
    return call("changedPixels", [before, await picture(box)].map((png) => png.toString("base64")));
}
const focusNotVisible = {
    rule: "focus-not-visible",
    owner: "a11y",
    viewports: "once",
    startsAnywhere: true,
    faults: {
        unmarked: {
            severity: "high",
            title: "Nothing shows which control has the focus",
            why: probe_why,
            fix: "Keep the browser's outline, or draw your own on :focus-visible, such as outline: 2px solid with an offset.",
            wcag: "2.4.7",
        },
        hidden: {
            severity: "high",
            title: "Tab stops on controls that cannot be seen",
            why: probe_why,
            fix: "Show the control when it has the focus, or take it out of the order with inert, hidden or visibility: hidden.",
            wcag: "2.4.7",
            sameAsAxe: ["aria-hidden-focus"],
        },
        dropped: {
            severity: "high",
            title: "A script takes the focus away from a control",
            why: "The control never keeps the focus, so it cannot be used with a keyboard.",
            fix: "Remove the call to blur(). To hide the ring from mouse users, style :focus-visible instead.",
            wcag: "2.4.7",
        },
        covered: {
            severity: "medium",
            title: "A sticky layer hides the control that has the focus",
            why: probe_why,
            fix: "Set scroll-padding-top or scroll-padding-bottom on html to the bar's height, and leave room for it in the page.",
            wcag: "2.4.11",
        },
    },
    async run(session) {
        const { hits, unsure } = await session.call("findUnseenFocus");
        if (unsure.length > MOST_PICTURED) {
            session.note(`compared pictures for ${MOST_PICTURED} of ${unsure.length} kinds of control that styles left in doubt`);
        }
        for (const group of unsure.slice(0, MOST_PICTURED)) {
            const pixels = group[0] && (await pixelsChangedByFocus(session, group[0]));
            if (pixels === undefined || pixels >= FEWEST_PIXELS)
                continue;
            const detail = `${pixels} pixels change perceptibly when it gets the focus.`;
            hits.push(...group.map((at) => ({ fault: "unmarked", at, detail })));
        }
        return { hits, changed: false };
    },
};

;// CONCATENATED MODULE: ./lib/preview/probes/driven/focus-order/probe.js
// Reports a Tab order that runs against the reading order on the screen. A step backwards counts only if its cause is
// found, either a positive tabindex or CSS that rearranges elements, because many sound layouts have such steps.
const focus_order_probe_why = "People who use a keyboard or a magnifier lose their place, and meet steps in the wrong order.";
const focusOrder = {
    rule: "focus-order",
    owner: "a11y",
    viewports: "once",
    faults: {
        tabindex: {
            severity: "high",
            title: "A positive tabindex makes Tab jump around the page",
            why: focus_order_probe_why,
            fix: 'Remove the tabindex, or make it "0", and put the elements in reading order in the markup.',
            wcag: "2.4.3",
            sameAsAxe: ["tabindex"],
        },
        rearranged: {
            severity: "medium",
            title: "Tab runs against the order on the screen",
            why: focus_order_probe_why,
            fix: "Put the elements in the markup in the order in which they are shown, instead of rearranging them with CSS.",
            wcag: "2.4.3",
        },
    },
    run: async ({ call }) => ({ hits: await call("findOrderFaults"), changed: false }),
};

;// CONCATENATED MODULE: ./lib/preview/probes/driven/horizontal-overflow/probe.js
// Reports content that makes the page scroll sideways, at a phone's width and at the narrowest width that WCAG names.

/** WCAG 1.4.10 asks that content fit this width, which is a 1280 px window at 400% zoom. */
const REFLOW_WIDTH = 320;
const horizontalOverflow = {
    rule: "horizontal-overflow",
    owner: "mobile",
    viewports: ["mobile"],
    faults: {
        sideways: {
            severity: "high",
            title: "The page scrolls sideways on a phone",
            why: "People on a small screen, or zoomed in on a large one, must pan left and right to read each line.",
            fix: "Let the element shrink or wrap (max-width: 100%, flex-wrap, overflow-wrap), or scroll it in a box of its own.",
            wcag: "1.4.10",
        },
    },
    async run({ page, call, settle }) {
        const { width, height } = VIEWPORTS.mobile;
        const wide = await call("findOverflow");
        await page.setViewportSize({ width: REFLOW_WIDTH, height });
        // Charts are slow to redraw, so the page's scripts are waited for only if it does not fit without their help.
        let narrow = await call("findOverflow");
        if (narrow.length > 0)
            narrow = await settle().then(() => call("findOverflow"));
        await page.setViewportSize({ width, height });
        await settle();
        const onlyNarrow = narrow.filter((hit) => !wide.some(({ at }) => at.element === hit.at.element));
        return { hits: [...wide, ...onlyNarrow], changed: false };
    },
};

;// CONCATENATED MODULE: ./lib/preview/probes/driven/hover-only-content/probe.js
// Reports menus and tooltips that appear under the mouse and that no key brings out, so that a keyboard user never sees
// them.
/**
 * Confirms a suspect with the real mouse, since simulated events do not trigger `:hover`. Content that a script shows
 * was seen already.
 */
async function hoverShows({ call, page }, { triggers: [first], styled }) {
    if (!styled)
        return true;
    const point = first && (await call("scrollToCentre", first));
    if (!point)
        return false;
    await page.mouse.move(point.x, point.y);
    const revealed = await call("isRevealed", styled);
    await page.mouse.move(-1, -1);
    return revealed;
}
const hoverOnlyContent = {
    rule: "hover-only-content",
    owner: "a11y",
    viewports: ["desktop"],
    startsAnywhere: true,
    faults: {
        menu: {
            severity: "high",
            title: "A menu opens only under the mouse",
            why: "People who use a keyboard cannot see or reach what is in it.",
            fix: "Open it from a button with aria-expanded, or add :focus-within wherever :hover shows it.",
            wcag: "2.1.1",
        },
        tooltip: {
            severity: "medium",
            title: "Text appears only under the mouse",
            why: "People who use a keyboard never see it.",
            fix: "Make the trigger focusable and show the text on focus too, or keep the text on the page.",
            wcag: "2.1.1",
        },
    },
    async run(session) {
        const { suspects, changed } = await session.call("findHoverSuspects");
        const hits = new Map();
        for (const suspect of suspects) {
            if (!(await hoverShows(session, suspect)))
                continue;
            const { fault, triggers, text } = suspect;
            for (const [i, at] of triggers.entries()) {
                const what = text && i === 0 ? `"${text}"` : `its ${fault}`;
                const detail = `Hover shows ${what}. Focus, Enter, Space and the down arrow do not.`;
                if (hits.get(at.selector)?.fault !== "menu")
                    hits.set(at.selector, { fault, at, detail });
            }
        }
        return { hits: [...hits.values()], changed };
    },
};

;// CONCATENATED MODULE: ./lib/preview/probes/driven/keyboard-trap/probe.js
// Reports places that the keyboard can enter and cannot leave. The fault is critical, so a loop is reported only after
// every usual way out has failed, along with any key that the page's text mentions.
const MOST_EXITS = 5;
/** The Tab walk uses simulated keys, so its loops are only suspects. This tries to leave one with real keys. */
async function canLeave({ page, call, attempts }, loop) {
    const leavesWith = async (...keys) => {
        for (const key of keys) {
            await page.keyboard.press(key);
            if (!(await call("isInLoop", loop)))
                return true;
        }
        return false;
    };
    // This is enough presses to pass every stop of the loop once.
    const round = (key) => Array(loop.stops.length + 1).fill(key);
    await call("enterLoop", loop);
    for (const way of [round("Shift+Tab"), round("Tab"), ["Escape", ...round("Tab")], ["ArrowDown", "ArrowRight"]]) {
        if (await leavesWith(...way))
            return true;
    }
    for (const key of loop.mentionedKeys)
        if (await leavesWith(key, ...round("Tab")))
            return true;
    if (await call("leavesInTheEnd", loop))
        return true;
    await attempts();
    for (let exit = 0; exit < MOST_EXITS && (await call("pressExit", loop, exit)); exit++) {
        // A button that needs the server, or another page, is stopped here but would work for a person.
        if ((await attempts()).length > 0 || (await leavesWith(...round("Tab"))))
            return true;
    }
    return false;
}
const keyboardTrap = {
    rule: "keyboard-trap",
    owner: "a11y",
    viewports: "once",
    startsAnywhere: true,
    faults: {
        trapped: {
            severity: "critical",
            title: "The keyboard gets in and cannot get out",
            why: "Someone without a mouse is stuck here, and cannot use the rest of the page.",
            fix: "Let Tab and Shift+Tab move on. If the widget needs Tab, release it on Escape and say so beside it.",
            wcag: "2.1.2",
        },
    },
    async run(session) {
        const loops = await session.call("findLoops");
        const hits = [];
        for (const [index, loop] of loops.entries()) {
            // The walk disabled the blur handlers of each loop that it passed, and trying a loop changes the page.
            if (index > 0 || !loop.overlaid)
                await session.reload();
            if (await canLeave(session, loop))
                continue;
            const where = loop.stops.length > 1 ? `among ${loop.stops.length} controls` : "on this control";
            const tried = ["Tab", "Shift+Tab", "Escape", "the arrows", ...loop.mentionedKeys].join(", ");
            hits.push({ fault: "trapped", at: loop.at, detail: `Focus stays ${where} after each of: ${tried}.` });
        }
        return { hits, changed: loops.length > 0 };
    },
};

;// CONCATENATED MODULE: ./lib/preview/probes/driven/motion/probe.js
// Reports content that moves by itself for over five seconds with no way to pause it, and large animations that ignore
// the reduced-motion setting. Only what still moves under that setting is reported.
const motion = {
    rule: "motion",
    owner: "motion",
    viewports: "once",
    startsAnywhere: true,
    faults: {
        noPause: {
            severity: "high",
            title: "Content moves by itself and cannot be paused",
            why: "Movement draws the eye from everything else, and takes text away before slow readers finish it.",
            fix: "Add a pause button, or stop within five seconds. Keep still under prefers-reduced-motion: reduce.",
            wcag: "2.2.2",
            sameAsAxe: ["marquee", "blink"],
        },
        ignoresPreference: {
            severity: "medium",
            title: "Animation ignores the reduced-motion setting",
            why: "People turn that setting on because movement makes them dizzy or sick.",
            fix: "Turn the animation off inside @media (prefers-reduced-motion: reduce).",
            wcag: "2.3.3",
        },
    },
    async run({ page, call, reload }) {
        const usual = await call("findMovement", true);
        if (usual.movements.length === 0)
            return { hits: [], changed: usual.changed };
        // What stands still for people who ask for less motion has a way to be stopped, and passes.
        await page.emulateMedia({ reducedMotion: "reduce" });
        try {
            // A script usually reads the setting once, as the page loads. If no script asked for it, a reload would change
            // nothing.
            const reloads = await call("scriptsReadMotionSetting");
            if (reloads)
                await reload();
            const reduced = await call("findMovement", reloads);
            const timed = reloads ? [] : usual.movements.filter((movement) => movement.driver === "timer");
            const hits = [...reduced.movements, ...timed].map(({ at, detail, needsPause }) => {
                return {
                    fault: needsPause ? "noPause" : "ignoresPreference",
                    at,
                    detail: `${detail}, also under reduced motion.`,
                };
            });
            return { hits, changed: reloads || usual.changed };
        }
        finally {
            await page.emulateMedia({ reducedMotion: "no-preference" });
        }
    },
};

;// CONCATENATED MODULE: ./lib/preview/probes/driven/text-clipped-on-zoom/probe.js
// Reports text that is cut off, or that runs over other text, when its size is doubled. WCAG 1.4.4 asks that nothing be
// lost at that size. Text that is shortened or scrolls on purpose passes.
const textClippedOnZoom = {
    rule: "text-clipped-on-zoom",
    owner: "a11y",
    viewports: ["desktop", "tablet", "mobile"],
    startsAnywhere: true,
    faults: {
        cutOff: {
            severity: "high",
            title: "Text is cut off at 200% text size",
            why: "People who enlarge text lose words that everyone else can read.",
            fix: "Let the box grow: use min-height for height, size it in em, and allow the text to wrap.",
            wcag: "1.4.4",
        },
        overlaps: {
            severity: "medium",
            title: "Text runs over other text at 200% text size",
            why: "People who enlarge text can read neither of the two.",
            fix: "Let the box grow: use min-height for height, and keep text in the normal flow.",
            wcag: "1.4.4",
        },
    },
    run: async ({ call }) => ({ hits: await call("findZoomFaults"), changed: false }),
};

;// CONCATENATED MODULE: ./lib/preview/probes/driven/probes.js












/**
 * The probes run in this order. Those that tend to change the page come last, since each change costs the next probe a
 * reload.
 */
const DRIVEN_PROBES = [
    textClippedOnZoom,
    horizontalOverflow,
    motion,
    focusOrder,
    focusNotVisible,
    contextChange,
    keyboardTrap,
    deadFragment,
    hoverOnlyContent,
    mouseOnlyControl,
    dialogFocus,
    deadLinkClick,
];

;// CONCATENATED MODULE: ./lib/preview/probes/probe.js
// A probe is a check of a page that code measures, with no model. There are three kinds: a `PageProbe` reads one page,
// a `SiteProbe` compares all pages, and a `DrivenProbe` acts on a page and watches what happens.
function runsAt(probe, viewport, isFirstViewport) {
    return probe.viewports === "once" ? isFirstViewport : probe.viewports.includes(viewport);
}

;// CONCATENATED MODULE: ./lib/preview/probes/static/fields.js


/** `element.labels` walks the whole document for each field, so the labels are gathered once from their side. */
const labelsByControl = (0,lib_memoize/* memoize */.B)((dom) => {
    const found = new Map();
    for (const label of dom.withTag("label")) {
        const control = label.element instanceof HTMLLabelElement && label.element.control;
        if (control)
            found.set(control, [...(found.get(control) ?? []), label]);
    }
    return found;
});
/** Returns a label's text, without the options or content of a field that the label wraps. */
function labelText(label) {
    const wrapsOptions = label.children.some((child) => child.tag === "select" || child.tag === "textarea");
    return (wrapsOptions && label.ownText) || label.content || (label.element.querySelector("img")?.alt ?? "");
}
/** The fields that a person can see. A restyled checkbox is itself hidden, and is seen through its label. */
const fields_fieldsOf = (0,lib_memoize/* memoize */.B)((dom) => dom.withTag("input", "select", "textarea").flatMap((node) => {
    const control = node.element;
    if (!(control instanceof HTMLElement) || /^(hidden|submit|reset|button|image)$/.test(control.type))
        return [];
    const labels = labelsByControl(dom).get(control) ?? [];
    const seen = node.visible || (/^(checkbox|radio)$/.test(control.type) && labels.some((label) => label.visible));
    const name = words_ariaName(node) || labels.map(labelText).join(" ").trim() || control.title;
    return seen ? { node, control, labels, name } : [];
}));

;// CONCATENATED MODULE: ./lib/preview/probes/static/form-structure/faults.js
const FORM_FAULTS = {
    placeholderOnly: {
        severity: "high",
        title: "A placeholder is a field's only label",
        why: "It vanishes at the first keystroke, so people cannot check what they were asked for.",
        fix: "Add a <label> that stays in view.",
        wcag: "3.3.2",
        sameAsAxe: ["label", "label-title-only"],
    },
    looseLabel: {
        severity: "high",
        title: "A label is not tied to its field",
        why: "A screen reader does not say the label, and a click on it does nothing.",
        fix: "Make the label's for attribute match the field's id, or put the field inside the label.",
        wcag: "1.3.1",
        sameAsAxe: ["label", "select-name"],
    },
    orphanLabel: {
        severity: "medium",
        title: "A label points to a field that does not exist",
        why: "Its words reach no field, and a click on it does nothing.",
        fix: "Make its for attribute match a field's id, or use another element for the text.",
        wcag: "1.3.1",
    },
    ungrouped: {
        severity: "medium",
        title: "Related choices are not grouped",
        why: "A screen reader says each answer, and never the question.",
        fix: "Put the choices in a <fieldset>, with the question as its <legend>.",
        wcag: "1.3.1",
    },
    noLegend: {
        severity: "medium",
        title: "A group of fields has no legend",
        why: "A screen reader announces a group, and cannot say what it is about.",
        fix: "Start the fieldset with a <legend>, or name the group with aria-labelledby.",
        wcag: "1.3.1",
    },
    ambiguous: {
        severity: "medium",
        title: "Several fields have the same label",
        why: "People who hear the form, or fill it in by voice, cannot tell which is which.",
        fix: "Reword the labels, or put each set of fields in a <fieldset> with its own <legend>.",
        wcag: "2.4.6",
    },
    wrongType: {
        severity: "medium",
        title: "A field has the wrong input type",
        why: "The type decides which keyboard a phone shows, what is masked, and which characters are kept.",
        fix: 'Use type="email", "tel" or "password" for those, and inputmode="numeric" for codes made of digits.',
    },
    tooShort: {
        severity: "medium",
        title: "A field is too short for what it asks",
        why: "Valid answers are cut off without a word.",
        fix: "Raise maxlength, or remove it.",
    },
};

;// CONCATENATED MODULE: ./lib/preview/probes/static/form-structure/groups.js




function isChoice({ control }) {
    return control.type === "radio" || control.type === "checkbox";
}
function isGroup(node) {
    return node.tag === "fieldset" || /^(radio)?group$/.test(node.role);
}
function groupName(group) {
    const legend = group.children.find((child) => child.tag === "legend");
    return (words_ariaName(group) ||
        legend?.content ||
        legend?.element.querySelector("img")?.alt ||
        (group.element.getAttribute("title") ?? ""));
}
/**
 * Groups checkboxes that have names of their own. They belong together if three or more follow one question with no
 * other field between them.
 */
function answersToQuestions(dom, boxes) {
    if (boxes.length < 3)
        return [];
    const byNode = new Map(boxes.map((box) => [box.node, box]));
    const runs = [];
    let run;
    for (const node of dom.nodes) {
        const box = byNode.get(node);
        if (box)
            run?.push(box);
        else if (node.visible && /[?:]$/.test(node.ownText) && !roles_closest(node, (up) => up.tag === "label")) {
            run = [];
            runs.push(run);
        }
        else if (node.role === "heading" || (roles_isControl(node) && node.role !== "link"))
            run = undefined;
    }
    return runs.filter((answers) => answers.length >= 3);
}
/** Finds radio buttons or checkboxes that belong together and are in no group. The first of each set is reported. */
function ungrouped(dom, fields) {
    // In a table, the headers say what each choice is about. A choice that is not rendered is never read out.
    const loose = fields.filter((field) => isChoice(field) &&
        field.control.checkVisibility() &&
        !roles_closest(field.node, (up) => isGroup(up) || /^(tr|menu)$/.test(up.role || up.tag)));
    const byName = grouped(loose, ({ control }) => control.form ?? control.getRootNode()).flatMap((inForm) => grouped(inForm, ({ control }) => control.name || control));
    const lone = byName.filter((choices) => choices.length === 1 && choices[0].node.role === "checkbox").flat();
    return [...byName.filter((choices) => choices.length > 1), ...answersToQuestions(dom, lone)].flatMap(([first, ...rest]) => {
        if (!first)
            return [];
        const what = first.control.type === "radio" ? "radio buttons" : "checkboxes";
        return {
            fault: "ungrouped",
            at: first.node,
            detail: `${rest.length + 1} ${what}, starting here, are in no group.`,
        };
    });
}
function namelessGroups(dom) {
    return dom.visible
        .filter((node) => node.role === "radiogroup" || (node.tag === "fieldset" && !/^(none|presentation)$/.test(node.role)))
        .filter((group) => !groupName(group))
        .flatMap((group) => {
        const own = descendants(group).filter((node) => roles_isControl(node) && !/^(button|link|option)$/.test(node.role) && roles_closest(node, isGroup) === group);
        const hasLegend = group.children.some((child) => child.tag === "legend");
        // A fieldset around one field, or around other fieldsets, is there for its border or to disable them.
        if (own.length < (hasLegend ? 1 : 2) &&
            !(group.text && !group.element.querySelector("input,select,textarea,button,slot")))
            return [];
        const detail = hasLegend ? "Its legend is empty." : "It has no legend or other name.";
        return { fault: "noLegend", at: group, detail };
    });
}
/** Finds fields that repeat a label within one group, form, row or section. The first of them is not reported. */
function ambiguous(dom, fields) {
    const headings = new Map();
    let heading;
    for (const node of dom.visible) {
        if (node.role === "heading")
            heading = node;
        else if (roles_isControl(node))
            headings.set(node, heading);
    }
    const scopeOf = ({ node }) => roles_closest(node, (up) => isGroup(up) || /^(form|tr|row|listitem|dialog|region|search)$/.test(up.role || up.tag)) ??
        headings.get(node);
    const named = fields.filter((field) => field.name && !isChoice(field) && !field.control.hasAttribute("aria-describedby"));
    return grouped(named, (field) => field.name.toLowerCase())
        .filter((namesakes) => namesakes.length > 1)
        .flatMap((namesakes) => grouped(namesakes, scopeOf))
        .flatMap(([, ...repeats]) => repeats.map(({ node, name }) => {
        return {
            fault: "ambiguous",
            at: node,
            detail: `${repeats.length + 1} fields in one group are labelled ${quoted(name)}.`,
        };
    }));
}
function groupFaults(dom, fields) {
    return [...ungrouped(dom, fields), ...namelessGroups(dom), ...ambiguous(dom, fields)];
}

;// CONCATENATED MODULE: ./lib/preview/probes/static/form-structure/probe.js




/**
 * A field's purpose is known by its autocomplete token or its whole label. A `maxlength` under `length` cuts off real
 * values.
 */
const PURPOSES = [
    {
        what: "an email address",
        type: "email",
        length: 40,
        token: /\bemail$/,
        label: /^(work |business )?e ?mail( address)?$/,
    },
    {
        what: "a phone number",
        type: "tel",
        length: 8,
        token: /\btel$/,
        label: /^((mobile|cell) )?((tele)?phone|mobile)( number| no)?$/,
    },
    {
        what: "a password",
        type: "password",
        length: 12,
        token: /-password$/,
        label: /^((new|current|repeat) )?password$/,
    },
    { what: "a card number", type: "text", length: 16, token: /\bcc-number$/, label: /^((credit|debit) )?card number$/ },
    { what: "a postal code", type: "text", length: 4, token: /\bpostal-code$/, label: /^(zip|post(al)?) ?code$/ },
];
/** Finds a label that stands next to this field and is tied to no field. */
function looseLabel({ node }) {
    const isLoose = (near) => !!near?.text && near.element instanceof HTMLLabelElement && !near.element.control;
    const { parent } = node;
    const wrapper = parent?.children[0] === node && !parent.children.some((child) => child.tag === "label") ? parent : node;
    const siblings = wrapper.parent?.children ?? [];
    const index = siblings.length > 200 ? Number.NaN : siblings.indexOf(wrapper);
    const before = siblings[index - 1]?.tag === "br" ? siblings[index - 2] : siblings[index - 1];
    return [before, siblings.length === 2 ? siblings[index + 1] : undefined].find(isLoose);
}
/**
 * Finds fields that have no name, and labels that point to no field. A label that was already reported beside its field
 * is not reported again as an orphan.
 */
function labelFaults(dom, fields) {
    const explained = new Set();
    const ofFields = fields.flatMap((field) => {
        const { node, control, name } = field;
        if (name)
            return [];
        const label = looseLabel(field);
        if (label) {
            explained.add(label);
            return { fault: "looseLabel", at: node, detail: `The label ${quoted(label.text)} beside it is not tied to it.` };
        }
        const placeholder = control.getAttribute("placeholder")?.trim();
        return placeholder
            ? { fault: "placeholderOnly", at: node, detail: `Only the placeholder ${quoted(placeholder)} names it.` }
            : [];
    });
    const orphans = dom.withTag("label").flatMap((label) => {
        const { element } = label;
        const id = element.getAttribute("for");
        // A label with an id may be in use through aria-labelledby.
        if (!id || !label.text || element.id || explained.has(label))
            return [];
        if (element.getRootNode().getElementById(id))
            return [];
        return {
            fault: "orphanLabel",
            at: label,
            detail: `${quoted(label.text)} is for ${quoted(id)}, and no element has that id.`,
        };
    });
    return [...ofFields, ...orphans];
}
function typeFaults({ node, control, name }) {
    if (!(control instanceof HTMLInputElement) || control.readOnly || control.disabled)
        return [];
    const label = bareWords((name || control.placeholder).replace(/\(.*\)/, "")).replace(/^((enter|confirm) )?(your )?| (required|optional)$/g, "");
    const purpose = PURPOSES.find((each) => each.token.test(control.autocomplete) || (each.label.test(label) && mayBeEnglish(node)));
    if (!purpose)
        return [];
    const { what, type, length } = purpose;
    // A number input drops characters from all of these values. A text input will do if `inputmode` picks the keyboard,
    // except for a password, which must be masked.
    const wrong = control.type === "number" ||
        (control.type === "text" && type !== "text" && (type === "password" || !control.inputMode));
    if (wrong)
        return [
            { fault: "wrongType", at: node, detail: `It asks for ${what} with type="${control.type}", not "${type}".` },
        ];
    // A limit of four characters or fewer means a PIN, or one box of several.
    const cut = control.maxLength > 4 && control.maxLength < length;
    return cut
        ? [{ fault: "tooShort", at: node, detail: `It takes only ${control.maxLength} characters of ${what}.` }]
        : [];
}
const formStructure = {
    rule: "form-structure",
    owner: "a11y",
    viewports: "once",
    faults: FORM_FAULTS,
    find(dom) {
        const fields = fields_fieldsOf(dom);
        return [
            ...labelFaults(dom, fields),
            ...groupFaults(dom, fields),
            ...fields.flatMap(typeFaults),
        ];
    },
};

;// CONCATENATED MODULE: ./lib/preview/probes/static/image-text.js

// The `image-text` rule finds alt text that says nothing about its picture: a file name or a placeholder. axe checks
// only that alt text is present.
const FILE_NAME = /^(\S+ ){0,4}\S+\.(png|jpe?g|gif|svg|webp|avif|bmp|tiff?|ico|heic)(\?\S*)?$/i;
const CAMERA_NAME = /^(img|dsc[nf]?|pxl|dcim|screen ?shot)[-_ ]?\d{3}[\d_ .:at-]*$/i;
/** Matches what a template or a script leaves behind, in any language. */
const LEFTOVER = /^(undefined|null|\[object Object\]|\{\{.*\}\}|\$\{.*\}|[.…_*-]+)$/;
const PLACEHOLDER = /^((an?|the|my) )?(image|img|picture|pic|photo(graph)?|graphic|icon|logo|banner|thumbnail|spacer|blank|untitled|placeholder( image)?|alt( text)?|(image )?description|image (alt|here)|(insert |add )?alt text (goes )?here|todo|tbd|lorem ipsum.*)( ?\d+)?$/;
function altOf(node) {
    const isPicture = node.role === "img" || node.element.matches("input[type=image]");
    return isPicture ? words_ariaName(node) || (node.element.getAttribute("alt")?.trim() ?? "") : "";
}
function isFileName(alt, { element }) {
    const stem = /([^/]+)\.\w+(\?.*)?$/.exec(element.getAttribute("src")?.slice(-200) ?? "")?.[1];
    // Alt text that equals the file's stem counts only if it looks like a slug, since "acme" is fine for acme.svg.
    return FILE_NAME.test(alt) || CAMERA_NAME.test(alt) || (alt === stem && /_|-.*-|^[a-z]+-[a-z]+-?\d+$/.test(alt));
}
const imageText = {
    rule: "image-text",
    owner: "a11y",
    viewports: "once",
    faults: {
        fileName: {
            severity: "high",
            title: "Alt text is a file name",
            why: "A screen reader spells out the name, and the listener learns nothing of the picture.",
            fix: 'Say what the picture shows or does, or use alt="" if it is decoration.',
            wcag: "1.1.1",
        },
        placeholder: {
            severity: "medium",
            title: "Alt text is a placeholder",
            why: "It tells a listener that there is a picture, and not what is in it.",
            fix: 'Say what the picture shows or does, or use alt="" if it is decoration.',
            wcag: "1.1.1",
        },
    },
    find(dom) {
        // Invisible pictures count too, because a spacer or a picture that failed to load has no size and is still read
        // out.
        const pictures = dom.nodes.filter((node) => node.role === "img" || node.tag === "input");
        return pictures.flatMap((node) => {
            const alt = altOf(node).slice(0, 300);
            if (!alt)
                return [];
            const isPlaceholder = LEFTOVER.test(alt) || (PLACEHOLDER.test(bareWords(alt)) && mayBeEnglish(node));
            const fault = isFileName(alt, node) ? "fileName" : isPlaceholder ? "placeholder" : undefined;
            if (!fault || isHiddenFromReaders(node) || !node.element.checkVisibility({ visibilityProperty: true }))
                return [];
            return { fault, at: node, detail: `Its alt text is ${quoted(alt)}.` };
        });
    },
};

;// CONCATENATED MODULE: ./lib/preview/probes/static/layout-shift.js

// The `layout-shift` rule finds pages whose content jumps while they load. It counts only the shifts that recur from
// run to run, so that a busy machine does not make a finding appear.
/** Core Web Vitals calls a Cumulative Layout Shift good up to this score. */
const MOST_SHIFT = 0.1;
/**
 * Shorter moves are ignored. A web font that swaps in nudges text by less than this, and only in the runs in which it
 * arrives after the first paint.
 */
const SHORTEST_JUMP = 48;
function distance({ previousRect, currentRect }) {
    return Math.max(Math.abs(currentRect.x - previousRect.x), Math.abs(currentRect.y - previousRect.y));
}
function layout_shift_area({ previousRect, currentRect }) {
    return Math.max(previousRect.width * previousRect.height, currentRect.width * currentRect.height);
}
const layoutShift = {
    rule: "layout-shift",
    owner: "motion",
    viewports: ["desktop", "mobile"],
    faults: {
        jumps: {
            severity: "medium",
            title: "Content jumps while the page loads",
            why: "People lose their place, or press what has just moved under their finger.",
            fix: "Reserve room for what arrives late: width and height on images, min-height on banners and embeds.",
        },
    },
    find(dom) {
        const [navigation] = performance.getEntriesByType("navigation");
        // Whether a half-parsed page gets painted depends on how busy the machine is, so those shifts differ between runs.
        const shifts = watch_watched.shifts
            .filter((shift) => shift.startTime >= (navigation?.domContentLoadedEventEnd ?? 0))
            .filter((shift) => shift.sources.some((source) => distance(source) >= SHORTEST_JUMP));
        const score = shifts.reduce((sum, shift) => sum + shift.value, 0);
        if (score <= MOST_SHIFT)
            return [];
        const nodeOf = ({ node }) => {
            const element = node instanceof Element ? node : node?.parentElement;
            return element ? dom.nodeOf(element) : undefined;
        };
        const [largest] = shifts.toSorted((a, b) => b.value - a.value);
        const moved = largest?.sources.toSorted((a, b) => layout_shift_area(b) - layout_shift_area(a)).find(nodeOf);
        const at = (moved && nodeOf(moved)) ?? dom.withTag("body")[0];
        const movement = moved && moved.currentRect.height > 0 ? `Moved ${Math.round(distance(moved))} px. ` : "";
        return at
            ? [
                {
                    fault: "jumps",
                    at,
                    detail: `${movement}The page's layout shift is ${score.toFixed(2)}; good is ${MOST_SHIFT} or less.`,
                },
            ]
            : [];
    },
};

;// CONCATENATED MODULE: ./lib/preview/page/exceptions/code.js
const isMonospace = (element) => getComputedStyle(element).fontFamily.includes("monospace");
/**
 * Whether the element is part of a listing or a signature, where colour marks the syntax and a link is only a shortcut.
 * On a site that sets all its text in a monospace font, only the markup tells.
 */
function isInCode({ parentElement: around }) {
    return (around !== null && (around.closest("pre, code") !== null || (isMonospace(around) && !isMonospace(document.body))));
}

;// CONCATENATED MODULE: ./lib/preview/page/browser/canvas.js
const DARK_CANVAS = "rgb(18, 18, 18)";
/** Returns the colour that the browser paints behind a page that sets no background. */
function canvas_canvasColour() {
    const { colorScheme } = getComputedStyle(document.documentElement);
    const declared = document.querySelector("meta[name=color-scheme i]")?.content ?? "";
    const schemes = colorScheme === "normal" ? declared : colorScheme;
    const dark = /\bdark\b/.test(schemes) && (!/\blight\b/.test(schemes) || matchMedia("(prefers-color-scheme: dark)").matches);
    return dark ? DARK_CANVAS : "rgb(255, 255, 255)";
}

;// CONCATENATED MODULE: ./lib/preview/probes/static/paint.js



const CLEAR = "rgba(0, 0, 0, 0)";
const LUMINANCE_WEIGHTS = [0.2126, 0.7152, 0.0722];
/**
 * Converts a colour to RGBA by painting it. A computed colour keeps its own space, such as oklch, and the browser
 * offers no other conversion.
 */
function painted(colour) {
    const context = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
    if (!context)
        return [0, 0, 0, 0];
    context.fillStyle = colour;
    context.fillRect(0, 0, 1, 1);
    const [red = 0, green = 0, blue = 0, alpha = 0] = context.getImageData(0, 0, 1, 1).data;
    return [red, green, blue, alpha / 255];
}
const channels = (0,lib_memoize/* memoize */.B)((colour) => colour.startsWith("rgb") ? (colour.match(/[\d.]+/g) ?? []).map(Number) : painted(colour));
/** Gives WCAG's relative luminance of a colour, after blending it with the backdrop. */
function paint_luminance(colour, backdrop) {
    const [front, back] = [channels(colour), channels(backdrop)];
    const alpha = front[3] ?? 1;
    return LUMINANCE_WEIGHTS.reduce((sum, weight, i) => {
        const value = ((front[i] ?? 0) * alpha + (back[i] ?? 0) * (1 - alpha)) / 255;
        return sum + weight * (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
    }, 0);
}
/** Gives WCAG's contrast ratio between two colours, each as it shows on the backdrop. */
function contrast(one, other, backdrop) {
    const [a, b] = [paint_luminance(one, backdrop), paint_luminance(other, backdrop)];
    return (Math.max(a, b) + 0.05) / (Math.min(a, b) + 0.05);
}
function isSameColour(one, other) {
    const [a, b] = [channels(one), channels(other)];
    return [0, 1, 2].every((i) => Math.abs((a[i] ?? 0) - (b[i] ?? 0)) <= 2) && (a[3] ?? 1) === (b[3] ?? 1);
}
/** Returns the background colour of the nearest ancestor that has one, or that of the canvas. */
function backdropOf(node) {
    return roles_closest(node.parent, (up) => up.style.backgroundColor !== CLEAR)?.style.backgroundColor ?? canvas_canvasColour();
}
/**
 * Measures how far the element's fill stands out from what is behind it, as a contrast ratio. A ratio of 1 means not at
 * all, and a gradient always stands out.
 */
function fillStrength(node) {
    const { backgroundColor, backgroundImage } = node.style;
    if (backgroundImage.includes("gradient"))
        return Number.POSITIVE_INFINITY;
    if (backgroundColor === CLEAR)
        return 1;
    const backdrop = backdropOf(node);
    return contrast(backgroundColor, backdrop, backdrop);
}
function hasBottomBorder({ style }) {
    return Number.parseFloat(style.borderBottomWidth) > 0 && (channels(style.borderBottomColor)[3] ?? 1) > 0;
}

;// CONCATENATED MODULE: ./lib/preview/probes/static/link-affordance.js





// The `link-affordance` rule finds links in running text that nothing but colour sets apart. WCAG accepts colour alone
// only when the link has 3:1 contrast with the text around it.
const ENOUGH_CONTRAST = 3;
const FEWEST_LETTERS_AROUND = 6;
const MOST_LINKS = 1000;
const TYPE = ["fontFamily", "fontStyle", "textTransform"];
/** Whether the element has an underline, a border, a fill or a similar mark, or is itself an icon. */
function isMarked(node) {
    const { style } = node;
    return (style.textDecorationLine !== "none" ||
        hasBottomBorder(node) ||
        style.backgroundImage !== "none" ||
        style.boxShadow !== "none" ||
        style.outlineStyle !== "none" ||
        fillStrength(node) > 1.05 ||
        /^(img|svg|i)$/.test(node.tag));
}
/** Whether anything other than colour tells the link from its sentence. */
function hasCue(link, sentence) {
    if (isMarked(link) || descendants(link).some(isMarked))
        return true;
    if (roles_closest(link.parent, (up) => up === sentence || isMarked(up)) !== sentence)
        return true;
    const own = textHolder(link);
    return (Math.abs(Number(own.style.fontWeight) - Number(sentence.style.fontWeight)) >= 100 ||
        Math.abs(fontSize(own) - fontSize(sentence)) >= 2 ||
        TYPE.some((name) => own.style[name] !== sentence.style[name]) ||
        text_layout_generatedStyles(link).length > 0);
}
/** Whether the link is on a line with other text. A link on a line of its own is set apart by its position. */
function sharesLine(link, around) {
    const middles = text_layout_lineRects(textHolder(link)).map((rect) => rect.top + rect.height / 2);
    return around.some(({ top, bottom }) => middles.some((middle) => middle > top && middle < bottom));
}
const linkAffordance = {
    rule: "link-affordance",
    owner: "a11y",
    viewports: "once",
    faults: {
        unmarked: {
            severity: "high",
            title: "Links look just like the text around them",
            why: "Nobody can tell that these words lead anywhere without pointing at each one.",
            fix: "Underline links in running text.",
            wcag: "1.4.1",
            sameAsAxe: ["link-in-text-block"],
        },
        colourAlone: {
            severity: "high",
            title: "Links in text are told apart by colour alone",
            why: "People who see colour poorly cannot find a link that is about as light as the words beside it.",
            fix: "Underline links in running text, or give them 3:1 contrast with that text.",
            wcag: "1.4.1",
            sameAsAxe: ["link-in-text-block"],
        },
    },
    find(dom) {
        const linesAround = new Map();
        const links = dom.visible.filter((node) => node.role === "link" && node.text && sentenceAround(node));
        return dom.sample(links, MOST_LINKS, "links in text").flatMap((link) => {
            const sentence = sentenceAround(link);
            if (!sentence || letterCount(sentence.ownText.slice(0, 200)) < FEWEST_LETTERS_AROUND)
                return [];
            // A link with no letter or digit is a heading's permalink or a footnote's mark.
            if (!/[\p{L}\p{N}]/u.test(link.text) || hasCue(link, sentence) || isInCode(link.element))
                return [];
            // A web address reads as a link by itself.
            if (/^(https?:\/\/|www\.)\S+$/.test(link.text))
                return [];
            const [colour, plain] = [textHolder(link).style.color, sentence.style.color];
            const ratio = contrast(colour, plain, backdropOf(link));
            if (ratio >= ENOUGH_CONTRAST)
                return [];
            if (!linesAround.has(sentence))
                linesAround.set(sentence, text_layout_lineRects(sentence));
            if (!sharesLine(link, linesAround.get(sentence) ?? []))
                return [];
            const same = isSameColour(colour, plain);
            const difference = same ? "the colour of" : `${Math.floor(ratio * 100) / 100}:1 contrast with`;
            const detail = `${quoted(link.text)} has no underline, and ${difference} the text around it.`;
            return { fault: same ? "unmarked" : "colourAlone", at: link, detail };
        });
    },
};

;// CONCATENATED MODULE: ./lib/preview/probes/static/link-text.js




// The `link-text` rule finds links whose text does not tell people where they lead or what they do. Screen readers list
// links without the text around them. The lists of words are English, so those checks skip other languages.
const link_text_MOST_LINKS = 2000;
/** These texts are vague wherever they stand. */
const MEANINGLESS = /^((please )?(click|tap|press|go|see) (here|this( link)?)( (for|to) (more( info(rmation)?| details)?|details|(learn|read|find out) more))?|here|click|click me|link|this( link| page)?)$/;
/** These texts are acceptable when the link's paragraph, list item or row explains them. */
const NEEDS_CONTEXT = /^((read|see) more|more( info(rmation)?| details)?|details|read on|continue reading)$/;
/** These texts need context too, unless the link is drawn as a button. */
const GENERIC = /^(learn|find out|view) more$/;
const link_text_FILE = /\.(pdf|docx?|xlsx?|pptx?|od[tsp]|rtf|csv|epub|zip|gz|dmg|exe|msi|mp[34]|wav|ogg|mov|avi|wmv)$/i;
const SAYS_FILE = /download|\b(file|word|excel|powerpoint|spreadsheet|audio|video|listen|watch)\b|\d ?[kmg]i?b\b/i;
const SAYS_WINDOW = /\b(new|another|separate) (browser )?(tab|window)|external|opens in|[↗⧉]/i;
function linksOf(dom) {
    const links = [];
    let heading;
    for (const node of dom.visible) {
        const anchor = node.element;
        if (node.role === "heading")
            heading = node;
        if (node.role !== "link" || !(anchor instanceof HTMLAnchorElement) || isHiddenFromReaders(node))
            continue;
        const pictured = descendants(node).map(({ element }) => element.getAttribute("alt") ?? element.getAttribute("aria-label"));
        const name = words_ariaName(node) || [node.content, ...pictured].filter(Boolean).join(" ");
        const scripted = /^(#!?$|$|javascript:)/i.test(anchor.getAttribute("href")?.trim() ?? "");
        const page = anchor.host + anchor.pathname.replace(/(\/index)?\.html?$|\/$/, "");
        const query = anchor.search.replace(/[?&](utm_\w+|ref|source|from)=[^&]*/g, "");
        links.push({
            node,
            anchor,
            name,
            words: bareWords(name),
            destination: scripted ? undefined : page + query + anchor.hash,
            heading,
        });
    }
    return dom.sample(links, link_text_MOST_LINKS, "links");
}
/** Returns what a screen reader says after the link's name: its title and the text of `aria-describedby`. */
function description({ node, anchor }) {
    const title = anchor.title === node.content ? "" : anchor.title;
    return `${title} ${referencedText(node, "aria-describedby")}`.trim();
}
/** The paragraph, list item or row that a screen reader can read out with the link, if it says more than the link. */
function contextOf({ node }) {
    const holds = (up) => /^(p|li|tr|dd)$/.test(up.tag) || /^(listitem|row)$/.test(up.role);
    return roles_closest(node.parent, (up) => holds(up) && up.content !== node.content) ?? sentenceAround(node);
}
/**
 * Whether a word such as "Link" or "Details" is the name of what the link leads to. It is if the address ends in that
 * word and no other link has it, or if the link has its place in an alphabetical index.
 */
function isProperName({ node, words, destination }, links) {
    if (!/^(link|details)$/.test(words) || !destination)
        return false;
    if (links.some((other) => other.words === words && other.destination !== destination))
        return false;
    if (bareWords(destination).split(" ").at(-1) === words)
        return true;
    const list = roles_closest(node, (up) => up.role === "list");
    const names = list?.children.map(({ content }) => bareWords(content)) ?? [];
    return names.length >= 4 && names.includes(words) && names.join() === names.toSorted().join();
}
/** Finds a link whose text is vague or only punctuation. A link with a description passes. */
function wordingFault(link, links) {
    const { node, anchor, name, words } = link;
    if (!name || description(link))
        return undefined;
    if (!words) {
        const isPermalink = /^[#¶§↩]/.test(name) && anchor.hash !== "";
        const isPicture = /\p{Extended_Pictographic}|\p{Co}/u.test(name);
        const isCode = node.style.fontFamily.includes("monospace");
        // A name that only alt text gives is for `image-text` to report.
        const isAltText = !node.content && !words_ariaName(node);
        return isPermalink || isPicture || isAltText || isCode
            ? undefined
            : ["punctuation", `Its whole text is ${quoted(name)}.`];
    }
    const opensMenu = anchor.matches("[aria-haspopup],[aria-expanded]") || !link.destination;
    // A lone "Learn more" button takes its sense from the headline above it.
    const needsContext = NEEDS_CONTEXT.test(words) || (GENERIC.test(words) && node.style.paddingLeft === "0px");
    const vague = MEANINGLESS.test(words) || (needsContext && !opensMenu && !node.chrome && !contextOf(link));
    return vague && mayBeEnglish(node) && !isProperName(link, links)
        ? ["vague", `Its whole text is ${quoted(name)}.`]
        : undefined;
}
/** Finds a link that opens a file or a new window, when neither its words, its context nor an icon says so. */
function missingWarning(link, deep = false) {
    const { node, anchor, name } = link;
    if (!link.destination || !node.text || !anchor.protocol.startsWith("http"))
        return undefined;
    const type = link_text_FILE.exec(anchor.pathname)?.[1]?.toLowerCase();
    // People are used to other sites opening in a new tab, so only a deep review asks for a warning there.
    const surprises = anchor.target === "_blank" && (deep || anchor.host === location.host);
    if ((!type && !surprises) || !mayBeEnglish(node))
        return undefined;
    const said = `${name} ${node.content} ${description(link)} ${(sentenceAround(node) ?? contextOf(link))?.content ?? ""}`;
    if (type ? said.toLowerCase().includes(type) || SAYS_FILE.test(said) : SAYS_WINDOW.test(said))
        return undefined;
    const hasIcon = descendants(node).some((inner) => inner.visible && !inner.text) || node.style.backgroundImage.includes("url(");
    if (hasIcon || text_layout_generatedStyles(node).length > 0)
        return undefined;
    return type
        ? ["file", `${quoted(name)} leads to a .${type} file.`]
        : ["newWindow", `${quoted(name)} opens a new window.`];
}
/** Symbols tell C from C++ and `get` from `get()`. Arrows and the marks of a sentence around the name tell nothing. */
function spokenName({ name }) {
    return name.toLowerCase().replace(/^[\s«‹←-⇿]+|[\s.,:;!…>»›←-⇿]+$/g, "");
}
/** Finds links that have the same text and the same context, but different destinations. */
function link_text_ambiguous(links) {
    const scopeOf = (link) => {
        const { node, words, heading } = link;
        if (node.chrome)
            return roles_closest(node, (up) => up.role === "list") ?? node.parent;
        const context = contextOf(link) ?? roles_closest(node, (up) => /^(article|group|region|tabpanel)$/.test(up.role));
        return context ?? (GENERIC.test(words) ? undefined : heading);
    };
    const named = links.filter((link) => link.destination && /\p{L}/u.test(link.words) && !description(link));
    return grouped(named, spokenName)
        .filter((namesakes) => namesakes.length > 1)
        .flatMap((namesakes) => grouped(namesakes, scopeOf))
        .flatMap((group) => {
        const places = new Set(group.map((link) => link.destination)).size;
        // A table of contents repeats the page's own headings, which may well have the same text.
        const isContents = group.every(({ node, anchor }) => node.chrome && anchor.hash);
        // An entry of an index links to a term and to its section, which may have one name.
        const pages = new Set(group.map(({ destination }) => destination?.replace(/#.*/, "")));
        const isEntry = pages.size === 1 && group.every((link) => link.anchor.hash && contextOf(link)?.tag.match(/^(tr|li|dd)$/));
        if (places < 2 || isContents || isEntry)
            return [];
        return group.map(({ node, name }) => ({
            fault: "ambiguous",
            at: node,
            detail: `${quoted(name)} leads to ${places} different places.`,
        }));
    });
}
/** Finds a link that leads where its neighbour does, such as a picture and its caption linked separately. */
function repeated(links) {
    return links.flatMap((link, i) => {
        const before = links[i - 1];
        if (!before || !link.destination || before.destination !== link.destination)
            return [];
        const adjacent = before.anchor.nextElementSibling === link.anchor && !link.node.parent?.ownText;
        const sameThing = !before.node.text || !link.node.text || before.words === link.words;
        if (!adjacent ||
            !sameThing ||
            !before.name ||
            !link.name ||
            Math.min(before.anchor.tabIndex, link.anchor.tabIndex) < 0)
            return [];
        return {
            fault: "repeated",
            at: link.node,
            detail: `${quoted(link.name)} leads where the link just before it does.`,
        };
    });
}
const linkText = {
    rule: "link-text",
    owner: "ia",
    viewports: "once",
    faults: {
        vague: {
            severity: "medium",
            title: "Link text does not say where the link goes",
            why: "People scan links, and screen readers list them, without the words around them.",
            fix: "Name the destination in the link's own text.",
            wcag: "2.4.4",
        },
        punctuation: {
            severity: "medium",
            title: "A link has only punctuation for text",
            why: "A screen reader says the symbol's name or nothing, and it cannot be chosen by voice.",
            fix: "Give the link words, in its text or in aria-label.",
            wcag: "2.4.4",
        },
        ambiguous: {
            severity: "medium",
            title: "Links with the same text go to different places",
            why: "In a list of the page's links, nothing tells them apart.",
            fix: "Add what differs to each link's text, hidden visually if need be.",
            wcag: "2.4.4",
            sameAsAxe: ["identical-links-same-purpose"],
        },
        newWindow: {
            severity: "medium",
            minor: true,
            title: "A link opens a new window with no warning",
            why: "Back stops working, and people who cannot see the new tab do not know why.",
            fix: 'Remove target="_blank", or add "(opens in a new tab)" to the link.',
            wcag: "3.2.5",
        },
        file: {
            severity: "medium",
            title: "A link leads to a file with no warning",
            why: "People expect a page, and get a download or another program.",
            fix: 'Put the type and size in the link, such as "(PDF, 2 MB)".',
            wcag: "2.4.4",
        },
        repeated: {
            severity: "medium",
            title: "Two links in a row go to the same place",
            why: "Keyboard and screen reader users stop twice for one destination.",
            fix: "Put the picture and the text in one link.",
            wcag: "2.4.4",
        },
    },
    find(dom) {
        const links = linksOf(dom);
        const single = links.flatMap((link) => [wordingFault(link, links), missingWarning(link, dom.deep)].flatMap((found) => found ? { fault: found[0], at: link.node, detail: found[1] } : []));
        const vague = new Set(single.filter((hit) => hit.fault === "vague").map((hit) => hit.at));
        return [...single, ...link_text_ambiguous(links.filter((link) => !vague.has(link.node))), ...repeated(links)];
    },
};

;// CONCATENATED MODULE: ./lib/preview/probes/static/page-error.js

// The `page-error` rule reports uncaught errors, and the site's own scripts, styles, images and fonts that fail to
// load. Failures that come from another origin being out of reach are left out, since the page is not at fault.
/**
 * Browsers raise a ResizeObserver error for a frame that they skipped, and AbortError for a request that the page gave
 * up.
 */
const HARMLESS = /ResizeObserver loop|^AbortError/;
const MISSING_SCRIPT_SYMPTOM = /is not defined|is not a (function|constructor)|of undefined/;
const REFUSED_REQUEST_SYMPTOM = /Failed to fetch|Network ?Error/i;
/** Only a preview host's own edge answers these paths, so they fail everywhere else. */
const HOST_PATH = /^\/(_vercel|cdn-cgi|\.netlify)\//;
/** Matches the hash in a file's name. It is removed so that the same file is recognised in two builds. */
const BUILD_HASH = /[.-](?=[\w-]*[\dA-Z])[\w-]{8,}(?=\.\w+$)/;
const KIND_BY_TYPE = { script: "code", stylesheet: "code", image: "asset", font: "asset" };
function page_error_collect(dom) {
    return {
        page: { ...dom.place(document.body ?? document.documentElement), box: { x: 0, y: 0, width: 0, height: 0 } },
        brokenImages: dom.withTag("img").flatMap((node) => {
            const { element } = node;
            const broken = element instanceof HTMLImageElement && element.complete && element.naturalWidth === 0;
            return broken && element.currentSrc ? { url: element.currentSrc, at: dom.place(node) } : [];
        }),
        scriptHosts: [...document.scripts].flatMap(({ src }) => (URL.canParse(src) ? new URL(src).hostname : [])),
    };
}
/** Gives a place to a fault that has no element. Its words identify it, so a second error on a page counts as new. */
function placeFor({ page }, words) {
    return { ...page, element: identity_digest(words) };
}
function failures({ failed, data }) {
    return failed
        .toSorted((a, b) => a.url.localeCompare(b.url))
        .flatMap(({ url, type, reason, sameOrigin }) => {
        const [fault, { pathname }] = [KIND_BY_TYPE[type], new URL(url)];
        if (!fault || !sameOrigin || HOST_PATH.test(pathname))
            return [];
        const detail = `The ${type} ${pathname} failed: ${reason}.`;
        const images = data.brokenImages.filter((image) => image.url === url).map((image) => image.at);
        const file = pathname.slice(pathname.lastIndexOf("/")).replace(BUILD_HASH, "");
        return (images.length > 0 ? images : [placeFor(data, file)]).map((at) => ({ fault, at, detail }));
    });
}
/**
 * Whether the page is to blame for an error. One that follows from another origin being out of reach is not its fault.
 */
function isOwnFault(message, { failed, refused, data }) {
    const foreign = failed.filter((failure) => !failure.sameOrigin);
    const lacksScript = foreign.some(({ type }) => type === "script") || data.scriptHosts.some((host) => refused.includes(host));
    if (lacksScript && MISSING_SCRIPT_SYMPTOM.test(message))
        return false;
    return !(foreign.length + refused.length > 0 && REFUSED_REQUEST_SYMPTOM.test(message));
}
const pageError = {
    rule: "page-error",
    owner: "trust",
    viewports: ["desktop", "mobile"],
    faults: {
        uncaught: {
            severity: "high",
            title: "A script throws an error as the page loads",
            why: "Whatever that script had left to set up does not work.",
            fix: "Open the page with the browser's console showing, and fix the error at its source.",
        },
        code: {
            severity: "high",
            title: "A script or style sheet fails to load",
            why: "The page lacks behaviour or styling that it was built to have.",
            fix: "Correct the path, or add the file to the build.",
        },
        asset: {
            severity: "medium",
            title: "An image or font fails to load",
            why: "People see a gap or a stand-in, and the site looks broken.",
            fix: "Correct the path, or add the file to the build.",
        },
    },
    collect: page_error_collect,
    async conclude(pages, site) {
        return pages.flatMap((page) => {
            const { route, viewport, url, data } = page;
            const messages = [...new Set(page.uncaught)].filter((message) => !HARMLESS.test(message)).sort();
            const own = messages.filter((message) => isOwnFault(message, page));
            if (own.length < messages.length)
                site.note(`page-error: left out errors on ${route} that follow from another origin being out of reach`);
            const errors = own.map((message) => {
                const detail = message.replaceAll(new URL(url).origin, "");
                return { fault: "uncaught", at: placeFor(data, detail.replace(/\d+/g, "")), detail };
            });
            return [...errors, ...failures(page)].map((hit) => ({ ...hit, route, viewport }));
        });
    },
};

;// CONCATENATED MODULE: ./lib/preview/probes/static/page-title.js



// The `page-title` rule finds titles that do not identify their page: a template's placeholder, or one title shared by
// pages that differ in both path and content.
/** Matches the titles that editors and project templates start with. */
const page_title_PLACEHOLDER = /^(untitled( document| page)?( ?\d+)?|document|(page |no |insert )?title( here)?|new (page|document)( \d+)?|undefined|null|react app|vite app|vite \+ \w+( \+ ts)?|create next app|[\w-]+\.(html?|php|aspx?))$/i;
const pageTitle = {
    rule: "page-title",
    owner: "ia",
    viewports: "once",
    faults: {
        shared: {
            severity: "medium",
            title: "Different pages have the same title",
            why: "Tabs, history and search results look alike, and a screen reader announces no change of page.",
            fix: "Start each page's <title> with what that page is.",
            wcag: "2.4.2",
        },
        placeholder: {
            severity: "medium",
            title: "The page's title is a placeholder",
            why: "The title is what a tab, a bookmark and a screen reader say first.",
            fix: "Put the page's subject and the site's name in <title>.",
            wcag: "2.4.2",
        },
    },
    collect: (dom) => ({
        title: document.title,
        content: identity_digest(dom.visible.map((node) => (node.chrome ? "" : node.ownText)).join("")),
        at: { ...dom.place(document.documentElement), selector: "title", box: { x: 0, y: 0, width: 0, height: 0 } },
    }),
    async conclude(pages) {
        // axe reports a missing title, so this rule does not.
        const titled = pages.filter(({ data }) => data.title);
        return grouped(titled, ({ data }) => data.title).flatMap((namesakes) => {
            const { title } = namesakes[0].data;
            const paths = namesakes.map(({ url }) => url.replace(/\?[^#]*/, "").replace(/\/(index\.html?)?$/, ""));
            const count = Math.min(new Set(paths).size, new Set(namesakes.map(({ data }) => data.content)).size);
            const fault = page_title_PLACEHOLDER.test(title) ? "placeholder" : count > 1 ? "shared" : undefined;
            const detail = fault === "shared" ? `${count} pages are titled ${quoted(title)}.` : `It is ${quoted(title)}.`;
            return fault
                ? namesakes.map(({ route, viewport, data }) => ({ fault, route, viewport, at: data.at, detail }))
                : [];
        });
    },
};

;// CONCATENATED MODULE: ./lib/preview/probes/static/preselected-consent.js



// The `preselected-consent` rule finds opt-ins to marketing, tracking or terms that are already on when the page loads.
// Consent takes an act, so such a default is none. Refusals and saved settings are left alone.
const OPT_IN = [
    /\bi (have read|agree|accept|consent)\b|\b(agree( to)?|accept) (the |our )?(terms|privacy)/i,
    /\bsubscribe\b|newsletter|mailing list|\bsign me up\b|\bopt[- ]in\b|\bkeep me (posted|updated|informed|up to date)/i,
    /\b(send|e-?mail|text|contact|receive|get|hear)\b.*\b(offers|promotion\w*|marketing|news|deals|tips|product updates)\b/i,
    /\b(marketing|promotional) (e-?mails?|messages|communications?)|special offers/i,
    /\bshar(e|ing)\b.*\b(partners|third[- ]part\w+|advertisers)/i,
    /\b(marketing|advertising|analytics|tracking|targeting) cookies|personali[sz]ed (ads|advertising)/i,
];
/** Matches the name of a category in a cookie notice. */
const COOKIE_PURPOSE = /^(marketing|advertising|analytics|statistics|tracking|targeting)\b/i;
/** Matches a box that refuses something, or that covers only essential cookies. Such a box may start ticked. */
const DECLINES = /^no\b|\b(do not|don['’]t|unsubscribe|opt[- ]out)\b|\b(necessary|essential)\b/i;
const SAVED_SETTINGS = /\b(settings|preferences|notifications)\b|\b(save|update)\b/i;
function isAboutCookies(node) {
    const isSmall = (up) => !/^(main|body|html)$/.test(up.tag);
    return !!roles_closest(node, (up) => isSmall(up) && /cookie/i.test(up.text));
}
/** Whether the control is on a settings page, which shows what the person chose earlier and not a default. */
function showsSavedChoice(node) {
    const scope = roles_closest(node, (up) => /^(form|main|body)$/.test(up.tag));
    const signs = scope?.element.querySelectorAll("button,h1,h2,input[type=submit]") ?? [];
    const words = [...signs].map((sign) => sign.getAttribute("value") ?? sign.textContent ?? "");
    return words.some((text) => SAVED_SETTINGS.test(text)) || /settings|preferences|profile/.test(location.pathname);
}
const preselectedConsent = {
    rule: "preselected-consent",
    owner: "trust",
    viewports: "once",
    faults: {
        preTicked: {
            severity: "high",
            title: "An opt-in is ticked in advance",
            why: "People agree without meaning to, and under the GDPR a pre-ticked box is not consent.",
            fix: "Leave it unticked, so that agreeing takes an act.",
        },
    },
    find(dom) {
        const native = fields_fieldsOf(dom)
            .filter(({ control }) => control.matches("input:checked:enabled"))
            .map(({ node, name }) => ({ node, name: name || (node.parent?.text ?? "") }));
        const custom = dom.visible
            .filter(({ role, tag }) => tag !== "input" && /^(checkbox|switch)$/.test(role))
            .filter(({ element }) => element.matches("[aria-checked=true]:not(:disabled,[aria-disabled=true])"))
            .map((node) => ({ node, name: roles_nameOf(node) }));
        return [...native, ...custom].flatMap(({ node, name }) => {
            if (DECLINES.test(name) || !mayBeEnglish(node))
                return [];
            // Among radio buttons "Newsletter" is one topic of several. Only a yes is consent.
            if (node.role === "radio" && !/^(yes|i)\b/i.test(name))
                return [];
            const optsIn = OPT_IN.some((words) => words.test(name));
            if (!optsIn && !COOKIE_PURPOSE.test(name))
                return [];
            // Outside a cookie notice, a bare word such as "Analytics" is no opt-in, and a settings page shows a saved
            // choice.
            if (!isAboutCookies(node) && (!optsIn || showsSavedChoice(node)))
                return [];
            return { fault: "preTicked", at: node, detail: `${quoted(name)} is on when the page loads.` };
        });
    },
};

;// CONCATENATED MODULE: ./lib/preview/probes/static/primary-action.js





// The `primary-action` rule checks that a landing page's first screen has a clear main action. It fails a page that
// offers none, and one on which three or more filled buttons compete. Apps, manuals and inner pages are not checked.
const FEWEST_COMPETITORS = 3;
/** A button reads as a primary one when its fill has at least this contrast with what is behind it. */
const STRONG_FILL = 2;
const INVITES = /\b(get started|start|try|sign up|buy|book|demo|download|install|join|subscribe|order|shop)\b/i;
const PITCH = /pricing|plans|features|benefits|testimonial|trusted by|customers|faq|how it works/i;
/**
 * Tells whether the page has a hero and whether it sells something. Any front page with a big headline can have
 * competing buttons, but only a page that sells something must have a button.
 */
function landingSigns(dom) {
    const isHome = /^\/?(index\.html?)?$/.test(dom.route);
    if (["APP_UI", "DOCS"].includes(dom.appType) || !(isHome || /landing/.test(dom.route)))
        return { hero: false, sells: false };
    if (dom.appType === "LANDING")
        return { hero: true, sells: true };
    const headings = dom.visible.filter((node) => node.role === "heading" && !node.chrome);
    const hero = headings.some((node) => node.box.y < innerHeight && fontSize(node) >= 32);
    return { hero, sells: hero && headings.some((node) => PITCH.test(node.text)) };
}
/** Returns the element that is drawn as the button, which is the link itself or its only child. */
function buttonBoxOf(node) {
    const [only, ...others] = node.children;
    return only && others.length === 0 && !node.ownText && fillStrength(only) > fillStrength(node) ? only : node;
}
/** Whether a link or button reads as a call to action. In the site's header, sign-in, menu and search do not count. */
function callsToAct(node) {
    const drawn = buttonBoxOf(node);
    const isButton = fillStrength(drawn) > 1.1 || (hasBottomBorder(drawn) && drawn.style.borderTopWidth !== "0px");
    const name = node.tag === "input" ? roles_nameOf(node) : node.text;
    if (node.chrome)
        return (isButton || INVITES.test(name)) && /\p{L}/u.test(name) && !/^((sign|log) ?in|menu|search)/i.test(name);
    // A store's badge is a picture in a link, and a button over a photograph may have no colour to compare.
    const isBadge = !name && node.box.width >= 100;
    return (isButton ||
        isBadge ||
        INVITES.test(name) ||
        node.role === "button" ||
        Number.parseFloat(node.style.paddingLeft) >= 12);
}
/** Returns the filled buttons of the first section that has three or more with different texts. */
function competingAmong(actions) {
    const prominent = actions.filter((node) => {
        const { box } = buttonBoxOf(node);
        const isChoice = node.element.matches("[aria-pressed],[aria-expanded]");
        return (!node.chrome &&
            !isChoice &&
            node.text &&
            box.height >= 28 &&
            box.height < 100 &&
            fillStrength(buttonBoxOf(node)) >= STRONG_FILL);
    });
    // Buttons under different headings, as on pricing cards, each lead their own section. A floating banner is apart too.
    const sectionOf = (node) => roles_closest(node, (up) => up.style.position === "fixed" || up.element.querySelector("h1,h2,h3,h4") !== null);
    const sections = grouped(prominent, sectionOf).map((group) => grouped(group, (node) => node.text).map(([first]) => first));
    return (sections.find((group) => group.length >= FEWEST_COMPETITORS && group[0] && sectionOf(group[0])?.style.position !== "fixed") ?? []);
}
const primaryAction = {
    rule: "primary-action",
    owner: "conversion",
    viewports: ["desktop", "mobile"],
    faults: {
        missing: {
            severity: "medium",
            title: "The first screen offers no main action",
            why: "Visitors who are ready to act must hunt for the way, and many never scroll.",
            fix: "Put one clear button near the headline.",
        },
        competing: {
            severity: "medium",
            title: "Several main actions compete on the first screen",
            why: "When every button is as loud as the next, visitors cannot tell which is meant for them.",
            fix: "Keep one filled button, and make the others outlines or links.",
        },
    },
    find(dom) {
        const { hero, sells } = landingSigns(dom);
        if (!hero)
            return [];
        const onScreen = dom.visible.filter(({ box }) => box.y + Math.min(box.height, 40) / 2 < innerHeight && box.x < innerWidth);
        const actions = onScreen.filter((node) => /^(button|link)$/.test(node.role) && callsToAct(node));
        // A form that starts on the first screen is the action, wherever its button is.
        const hasForm = onScreen.some((node) => !node.chrome && /^(textbox|combobox|searchbox)$/.test(node.role));
        if (actions.length === 0 && !hasForm && sells) {
            const at = onScreen.find((node) => node.role === "heading" && !node.chrome) ?? dom.withTag("body")[0];
            return at
                ? [{ fault: "missing", at, detail: `No button or call to action in the first ${innerHeight} px.` }]
                : [];
        }
        const competitors = competingAmong(actions);
        return competitors.map((at) => ({
            fault: "competing",
            at,
            detail: `${quoted(at.text)} is one of ${competitors.length} filled buttons.`,
        }));
    },
};

;// CONCATENATED MODULE: ./lib/preview/probes/static/readability.js




// The `readability` rule finds running text that is hard to read: tiny, cramped, justified, in very long lines, or in
// long stretches of capitals or italics. Headings, code and controls are not running text, and are left alone.
const MOST_PASSAGES = 1000;
/** These lengths are in characters. Text shorter than a phrase is a label or a caption, which is only glanced at. */
const readability_PHRASE = 25;
const SENTENCE = 80;
const PARAGRAPH = 250;
/** This is twice the 80 that WCAG advises. Many well-read sites lie between the two. */
const LONGEST_LINE = 160;
const NOT_PROSE = /^(pre|code|kbd|samp|svg|math|textarea|select|sub|sup)$/;
/** Counts a passage's lines, and estimates the characters in its widest line. */
function readability_linesOf({ parts }) {
    const lines = [];
    for (const rect of parts.flatMap(text_layout_lineRects).sort((a, b) => a.bottom - b.bottom)) {
        const last = lines.at(-1);
        if (last && rect.bottom - last.bottom < rect.height / 3)
            last.width += rect.width;
        else
            lines.push({ bottom: rect.bottom, width: rect.width });
    }
    const [total, widest] = lines.reduce(([sum, most], { width }) => [sum + width, Math.max(most, width)], [0, 0]);
    const length = parts.reduce((sum, part) => sum + part.ownText.length, 0);
    return { count: lines.length, characters: total > 0 ? Math.round((length * widest) / total) : 0 };
}
function isInCapitals({ ownText, style }) {
    if (ownText.length < 60)
        return false;
    const shown = style.textTransform === "uppercase" ? ownText.toUpperCase() : ownText;
    const capitals = shown.replace(/\P{Lu}+/gu, "").length;
    return capitals >= 50 && capitals > 0.95 * letterCount(shown) && shown.split(" ").length >= 10;
}
function faultsOf(passage) {
    const { block, parts, length } = passage;
    const [main] = parts;
    const size = fontSize(main);
    const found = [];
    // The longer the text is, the larger it must be.
    if (size < (length >= SENTENCE ? 11.5 : length >= SENTENCE / 2 ? 10.5 : 10))
        found.push(["tiny", `${length} characters at ${+size.toFixed(1)} px.`]);
    if (size >= 24)
        return found;
    if (isInCapitals(main))
        found.push(["capitals", `${main.ownText.length} characters in capitals.`]);
    if (length < SENTENCE)
        return found;
    const isQuotation = roles_closest(main, (up) => /^(blockquote|q|figure)$/.test(up.tag));
    if (main.ownText.length >= (isQuotation ? 400 : 140) && main.style.fontStyle !== "normal")
        found.push(["italics", `${main.ownText.length} characters in italics.`]);
    const leading = Math.max(...[main, block].map((node) => Number.parseFloat(node.style.lineHeight))) / size;
    // Chinese and Japanese are justified by custom, and their even characters open no gaps.
    const justified = block.style.textAlign === "justify" && main.ownText.split(" ").length >= 10;
    const mayBeLong = length >= PARAGRAPH && block.box.width > (size * LONGEST_LINE) / 3;
    // Measuring lines is slow, so it is skipped when no fault could follow. `line-height: normal` makes `leading` NaN.
    if (!(leading < 1.15) && !justified && !mayBeLong)
        return found;
    const { count, characters } = readability_linesOf(passage);
    if (count > 1 && leading < 1.15)
        found.push(["cramped", `${count} lines at a line height of ${leading.toFixed(2)}.`]);
    if (count > 1 && justified)
        found.push(["justified", `${count} justified lines.`]);
    if (mayBeLong && characters > LONGEST_LINE)
        found.push(["longLines", `About ${characters} characters to a line.`]);
    return found;
}
const readability = {
    rule: "readability",
    owner: "brand",
    viewports: ["desktop", "mobile"],
    faults: {
        tiny: {
            severity: "medium",
            title: "Body text is tiny",
            why: "Many people cannot read sentences at this size without zooming.",
            fix: "Set running text at 16 px or so, and small print at no less than 12 px.",
        },
        cramped: {
            severity: "medium",
            title: "Lines of text are cramped",
            why: "When lines nearly touch, readers lose their place, most of all those with dyslexia or low vision.",
            fix: "Set line-height to about 1.5.",
            wcag: "1.4.8",
        },
        longLines: {
            severity: "medium",
            title: "Lines of text are too long",
            why: "After a very long line the eye has trouble finding the start of the next.",
            fix: "Limit the column, for instance with max-width: 70ch.",
            wcag: "1.4.8",
        },
        justified: {
            severity: "medium",
            title: "Body text is justified",
            why: "Uneven gaps between words make text harder to follow for people with dyslexia.",
            fix: "Use text-align: start.",
            wcag: "1.4.8",
        },
        capitals: {
            severity: "medium",
            title: "A long passage is in capitals",
            why: "Capitals give every word the same outline, which slows reading.",
            fix: "Use sentence case, and keep capitals for short labels.",
        },
        italics: {
            severity: "medium",
            title: "A long passage is in italics",
            why: "Slanted letters are harder to tell apart at length.",
            fix: "Set the passage upright, and keep italics for a few words.",
        },
    },
    find(dom) {
        const passages = grouped(dom.nodes.filter(text_layout_showsOwnText), blockOf).flatMap((parts) => {
            const length = parts.reduce((sum, part) => sum + part.ownText.length, 0);
            if (length < readability_PHRASE)
                return [];
            const [main] = parts.sort((a, b) => b.ownText.length - a.ownText.length);
            const isOther = (up) => NOT_PROSE.test(up.tag) ||
                /^(heading|img)$/.test(up.role) ||
                (roles_isControl(up) && up.role !== "link") ||
                up.element.getAttribute("aria-hidden") === "true";
            return roles_closest(main, isOther) ? [] : [{ block: blockOf(main), parts, length }];
        });
        return dom
            .sample(passages, MOST_PASSAGES, "passages")
            .flatMap((passage) => faultsOf(passage).map(([fault, detail]) => ({ fault, at: passage.block, detail })));
    },
};

;// CONCATENATED MODULE: ./lib/preview/page/exceptions/tables.js
/** Whether the table only lays out a bar of links, such as "Previous, Up, Next", and holds no data. */
function isNavigationTable(table) {
    if (!(table instanceof HTMLTableElement))
        return false;
    if (/navigation|layout/i.test(table.getAttribute("summary") ?? ""))
        return true;
    const isLink = (cell) => cell.querySelector("a[href]")?.textContent?.trim() === cell.textContent?.trim();
    const isBar = ({ cells }) => {
        const filled = [...cells].filter((cell) => cell.textContent?.trim());
        return filled.length > 1 && filled.every(isLink);
    };
    return table.rows.length <= 2 && [...table.rows].some(isBar);
}

;// CONCATENATED MODULE: ./lib/preview/probes/static/semantics/css-content.js



// Finds words that exist only in the CSS `content` of a pseudo-element, where search and translation cannot reach them.
const ICON_FONT = /icon|symbol|awesome|glyph/i;
const css_content_MOST_KINDS = 400;
/**
 * Returns the visible words of an element's `::before` or `::after`. Content with a counter or with alt text of its own
 * is not one plain string, and does not count.
 */
function generatedWords(node) {
    for (const style of text_layout_generatedStyles(node)) {
        const text = /^"([^"]*)"$/
            .exec(style.content)?.[1]
            ?.replace(/\\[\da-f]{1,6} ?/gi, " ")
            .trim();
        if (!text || !/\p{L}{3}|\p{Sc}\d/u.test(text))
            continue;
        const isClipped = style.overflow !== "visible" && [style.width, style.height].some((side) => Number.parseFloat(side) <= 1);
        const isShown = style.opacity !== "0" && style.visibility === "visible" && !isClipped;
        if (isShown && !ICON_FONT.test(style.fontFamily))
            return text;
    }
    return undefined;
}
/** Whether the HTML has the words too. CSS `attr()` restates the markup, as in a responsive table's column names. */
function isInMarkup({ element, content }, text) {
    const words = bareWords(text);
    const data = [...element.attributes].filter(({ name }) => /^(data-|title$|placeholder$)/.test(name));
    return bareWords(content).includes(words) || data.some(({ value }) => bareWords(value) === words);
}
/** Elements with the same key are likely to match the same CSS rules. */
function css_content_kindOf({ element, tag, parent }) {
    return `${tag} ${element.id} ${element.className} ${element.attributes.length} ${parent?.tag} ${parent?.element.className}`;
}
/**
 * Finds the elements that show words which only a style sheet holds. Reading the style of pseudo-elements is slow, so a
 * kind of element is skipped unless its first or last member has such words.
 */
function cssOnlyText(dom) {
    const holders = dom.visible.filter((node) => node.element instanceof HTMLElement &&
        !/^(img|input|select|textarea)$/.test(node.tag) &&
        (node.ownText || node.children.length <= 1));
    return dom
        .sample(grouped(holders, css_content_kindOf), css_content_MOST_KINDS, "kinds of element for CSS content")
        .filter((kind) => kind.some((node, i) => (i === 0 || i === kind.length - 1) && generatedWords(node)))
        .flat()
        .flatMap((node) => {
        const text = generatedWords(node);
        return text && !isInMarkup(node, text) && !words_ariaName(node) && !isHiddenFromReaders(node) ? { node, text } : [];
    });
}

;// CONCATENATED MODULE: ./lib/preview/page/exceptions/remarks.js
const REMARK = "[role=note], .admonition, .callout, .alert, .toast, .note, .tip, .warning";
/** Whether the element is in a boxed remark, whose title rightly stays out of the page's outline. */
function isInRemark(element) {
    return element.closest(REMARK) !== null;
}

;// CONCATENATED MODULE: ./lib/preview/probes/static/semantics/posing-text.js




// Finds plain text that is styled or typed to look like a heading or a list, without the markup that says so.
const LONGEST_HEADING = 70;
const HAS_OWN_MEANING = /^(label|legend|caption|figure|blockquote|table|dl|li|pre|address|svg|dialog)$/;
const BULLET = /^(?:[•·▪◦‣●]|[*–-](?=\s))\s*\S/;
const FEWEST_ITEMS = 3;
/** Whether a short phrase stands out, by size or weight, above the prose, list, table or form that follows it. */
function looksLikeHeading(node, next) {
    const { text } = node;
    // Long text, sentences, prices and figures are often large or bold without being headings.
    if (text.length > LONGEST_HEADING ||
        /[.,:;!。]$|\p{Sc}|^\d+\S*$/u.test(text) ||
        letterCount(text) < 0.6 * text.length ||
        text.length < 3)
        return false;
    const [title, body] = [textHolder(node), textHolder(next)];
    if (title.ownText !== text || roles_closest(title, (up) => up === node || roles_isControl(up) || up.role === "heading") !== node)
        return false;
    if (isBold(body) || next.box.y < node.box.y + node.box.height - 2)
        return false;
    const scale = fontSize(title) / fontSize(body);
    if (/^(list|table|form)$/.test(next.role))
        return isBold(title) && fontSize(title) >= 18 && scale >= 1.25;
    const isProse = body.ownText.length >= (/[.!?。]$/.test(body.ownText) ? 15 : 30) &&
        !roles_closest(body, (up) => up.role === "heading" || roles_isControl(up));
    if (!isProse)
        return false;
    if (fontSize(title) >= 18 && scale >= (isBold(title) ? 1.15 : 1.4))
        return true;
    // Bold text alone may be a name above a message, so it counts only as a paragraph of its own above a long paragraph.
    return isBold(title) && scale >= 1 && node.tag === "p" && next.tag === "p" && body.ownText.length >= 80;
}
function posingHeadings(dom) {
    return dom.nodes.flatMap((parent) => {
        if (parent.chrome || parent.children.length < 2 || parent.ownText)
            return [];
        const siblings = parent.children.filter((child) => child.text);
        return siblings.flatMap((node, i) => {
            const next = siblings[i + 1];
            if (!next || node.role || !/^(p|div|span|b|strong|font|big)$/.test(node.tag))
                return [];
            const isSubtitle = siblings[i - 1]?.role === "heading" && !isBold(textHolder(node));
            if (isSubtitle || !looksLikeHeading(node, next))
                return [];
            const excused = (up) => HAS_OWN_MEANING.test(up.tag) || roles_isControl(up) || /^(heading|alert|status)$/.test(up.role);
            return roles_closest(parent, excused) || isInRemark(parent.element) ? [] : { node, next };
        });
    });
}
/** Counts the longest run of lines that start with a bullet, or with the numbers 1, 2, 3 and so on. */
function longestRun(lines) {
    let [bullets, numbers, longest] = [0, 0, 0];
    for (const line of lines) {
        bullets = BULLET.test(line) ? bullets + 1 : 0;
        const number = Number(/^(\d+)[.)]\s+\S/.exec(line)?.[1]);
        numbers = number === numbers + 1 ? number : Number(number === 1);
        longest = Math.max(longest, bullets, numbers);
    }
    return longest;
}
/** Returns the lines that could be typed list items: the text between `<br>` tags, or else the short child blocks. */
function posing_text_linesOf(node) {
    if (!node.children.some((child) => child.tag === "br")) {
        const isLine = (child) => /^(p|div)$/.test(child.tag) && !child.role && child.text.length < 150 && child.ownText !== "" && !isInline(child);
        return node.children.map((child) => (/^[^\p{L}]/u.test(child.text) && isLine(child) ? child.text : ""));
    }
    return [...node.element.childNodes]
        .map((child) => child.nodeName === "BR" ? "\n" : child instanceof Comment ? "" : child.textContent?.replace(/\s+/g, " "))
        .join("")
        .split("\n")
        .map((line) => line.trim())
        .filter(Boolean);
}
function posingLists(dom) {
    return dom.visible.flatMap((node) => {
        const items = node.text && node.children.length >= FEWEST_ITEMS - 1 ? longestRun(posing_text_linesOf(node)) : 0;
        return items < FEWEST_ITEMS || roles_closest(node, (up) => /^(pre|code|samp)$/.test(up.tag)) ? [] : { node, items };
    });
}

;// CONCATENATED MODULE: ./lib/preview/probes/static/semantics/probe.js






// The `semantics` rule finds meaning that sighted readers get from the layout and that the markup lacks: fake headings
// and lists, tables without headers, text laid out in the wrong direction, and words that only CSS holds.
const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}\p{Script=Syriac}\p{Script=Thaana}]/gu;
const ROWS_READ = 20;
function tableFaults(node) {
    const table = node.element;
    if (!node.visible || node.role !== "table" || !(table instanceof HTMLTableElement))
        return [];
    const cell = roles_closest(node.parent, (up) => up.tag === "th" || up.tag === "td");
    if (cell?.tag === "th")
        return [{ fault: "nestedTable", at: node, detail: "It is inside a header cell of another table." }];
    if (table.querySelector("th,[role=columnheader],[role=rowheader],[scope],[headers]"))
        return [];
    // These give away a table that is there for layout, or for a code listing's line numbers.
    if (table.querySelector("table,h1,h2,h3,h4,nav,form,pre,ul,label") || isNavigationTable(table))
        return [];
    const rows = [...table.rows]
        .slice(0, ROWS_READ)
        .map((row) => [...row.cells].map((each) => each.textContent?.trim() ?? ""));
    const columns = Math.max(0, ...rows.map((cells) => cells.length));
    const regular = rows.filter((cells) => cells.length === columns && cells.filter(Boolean).length >= 2);
    const topRow = [...(table.rows[0]?.cells ?? [])];
    const looksHeaded = topRow.every((top) => Number(getComputedStyle(top.firstElementChild ?? top).fontWeight) >= 600);
    // A data table has several full rows of short cells. Two plain columns could be layout, so they need a third row.
    const isData = regular.length >= (columns > 2 || looksHeaded ? 2 : 3) && regular.flat().every((text) => text.length <= 200);
    if (!isData || regular.length < rows.length / 2)
        return [];
    return [
        { fault: "noHeaders", at: node, detail: `${table.rows.length} rows of ${columns} columns, and no header cell.` },
    ];
}
function directionFaults(dom) {
    return dom.nodes.flatMap((node) => {
        if (node.ownText.length < 12 || !text_layout_showsOwnText(node))
            return [];
        const text = node.ownText.slice(0, 200);
        const rightToLeft = text.match(RIGHT_TO_LEFT)?.length ?? 0;
        const { direction } = node.style;
        if (rightToLeft === 0 && direction === "ltr")
            return [];
        const [share, words] = [rightToLeft / letterCount(text), text.split(" ").length];
        const { unicodeBidi } = node.style;
        const isForced = unicodeBidi.includes("override");
        // Latin names and labels are common in right-to-left pages, so there it takes a whole sentence or a forced
        // direction.
        const wrong = direction === "ltr"
            ? share > 0.7 && words >= 3
            : share === 0 && (isForced || (words >= 4 && /[.!?]$/.test(text)));
        // The browser orders a phrase inside a sentence by itself.
        const standsAlone = isForced || blockOf(node).text === node.text;
        if (!wrong || !standsAlone || [node, blockOf(node)].some((each) => each.style.unicodeBidi === "plaintext"))
            return [];
        const [written, laidOut] = direction === "ltr" ? ["right to left", "left to right"] : ["left to right", "right to left"];
        return { fault: "direction", at: node, detail: `${quoted(text)} is written ${written}, and laid out ${laidOut}.` };
    });
}
const semantics = {
    rule: "semantics",
    owner: "a11y",
    viewports: "once",
    faults: {
        posingHeading: {
            severity: "medium",
            title: "Styled text poses as a heading",
            why: "Screen reader users move through a page by its headings, and never land on this one.",
            fix: "Use a heading element of the right level, and keep the style.",
            wcag: "1.3.1",
            sameAsAxe: ["p-as-heading"],
        },
        posingList: {
            severity: "medium",
            title: "Typed bullets or numbers pose as a list",
            why: "A screen reader cannot say how many items there are, or move between them.",
            fix: "Use <ul> or <ol>, with an <li> for each item.",
            wcag: "1.3.1",
        },
        noHeaders: {
            severity: "high",
            title: "A data table has no headers",
            why: "A screen reader reads each value without saying which row or column it belongs to.",
            fix: 'Mark the header cells with <th>, or give a table that is only layout role="presentation".',
            wcag: "1.3.1",
            sameAsAxe: ["td-has-header"],
        },
        nestedTable: {
            severity: "medium",
            title: "A table is nested in a header cell",
            why: "A screen reader says the whole inner table as the header of every cell under it.",
            fix: "Split it into two tables, or use a second row of headers.",
            wcag: "1.3.1",
        },
        direction: {
            severity: "medium",
            title: "Text runs in the wrong direction",
            why: "Punctuation and numbers land at the wrong end, and lines start on the wrong side.",
            fix: 'Set dir to match the language, or dir="auto" for text that people type.',
            wcag: "1.3.2",
        },
        cssContent: {
            severity: "medium",
            title: "Words exist only in a style sheet",
            why: "They cannot be found, copied or translated, and are lost in reader mode and with a person's own styles.",
            fix: "Put the words in the HTML, and keep CSS content for decoration.",
            wcag: "1.3.1",
        },
    },
    find: (dom) => [
        ...posingHeadings(dom).map(({ node, next }) => {
            const [own, body] = [node, next].map((each) => Math.round(fontSize(textHolder(each))));
            const look = `${own} px, weight ${textHolder(node).style.fontWeight}`;
            return {
                fault: "posingHeading",
                at: node,
                detail: `${quoted(node.text)} is a <${node.tag}> at ${look}, above ${body} px text.`,
            };
        }),
        ...posingLists(dom).map(({ node, items }) => ({
            fault: "posingList",
            at: node,
            detail: `${items} lines start with a typed marker.`,
        })),
        ...dom.withTag("table").flatMap(tableFaults),
        ...directionFaults(dom),
        ...cssOnlyText(dom).map(({ node, text }) => ({ fault: "cssContent", at: node, detail: `${quoted(text)} comes from CSS content.` })),
    ],
};

;// CONCATENATED MODULE: ./lib/preview/page/exceptions/icons.js

const GLYPH_CLASS = /(^|\s)(fa[srlbd]?|bi|ti|mdi|glyphicon|icon)-\w/;
/** These fonts draw a word, such as "search", as its icon. */
const LIGATURE_CLASS = /material-(icons|symbols)/;
function isLigature({ element }) {
    return LIGATURE_CLASS.test(element.getAttribute("class") ?? "");
}
function isMissingIcon(node) {
    const { element, style, box, content, children } = node;
    const classes = element.getAttribute("class") ?? "";
    if (isLigature(node))
        return box.width > 2 * Number.parseFloat(style.fontSize);
    return GLYPH_CLASS.test(classes) && !content && children.length === 0 && box.width === 0 && element.checkVisibility();
}
/**
 * Whether the node is or holds an icon whose font did not arrive, as when its host is out of reach. Its size is then
 * not the one that visitors see.
 */
function lacksIcon(node) {
    return [node, ...(node.children.length <= 3 ? descendants(node).slice(0, 6) : [])].some(isMissingIcon);
}

;// CONCATENATED MODULE: ./lib/preview/page/grid.js
// Finds boxes that overlap or lie near each other. A grid of cells keeps this fast on pages with thousands of boxes.
const CELL = 96;
/** These two limits bound the work for a giant box, and for a pile of boxes on one spot. */
const MOST_CELLS_ACROSS = 40;
const MOST_IN_A_CELL = 64;
function cellsOf({ x, y, width, height }, margin) {
    const span = (start, length) => {
        const first = Math.floor((start - margin) / CELL);
        const count = Math.floor((start + length + margin) / CELL) - first + 1;
        return Array.from({ length: Math.min(count, MOST_CELLS_ACROSS) }, (_, i) => first + i);
    };
    const rows = span(y, height);
    return span(x, width).flatMap((column) => rows.map((row) => `${column} ${row}`));
}
/**
 * Returns a search for the items that may lie within `margin` of a box. An item can be in the result more than once.
 */
function grid_gridOf(items) {
    const cells = new Map();
    for (const item of items) {
        for (const key of cellsOf(item.box, 0)) {
            const cell = cells.get(key) ?? [];
            if (cell.length < MOST_IN_A_CELL)
                cell.push(item);
            cells.set(key, cell);
        }
    }
    return (box, margin) => cellsOf(box, margin).flatMap((key) => cells.get(key) ?? []);
}
/** Returns the size of the area that two boxes share. A side is negative if the boxes are apart along it. */
function overlapOf(a, b) {
    return {
        width: Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x),
        height: Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y),
    };
}

;// CONCATENATED MODULE: ./lib/preview/probes/static/target-size.js











// The `target-size` rule finds controls that are hard to hit. Following WCAG 2.5.8, a control under 24 px fails only
// when a neighbour is too close. A deep review also asks for 44 px of a phone's main action and submit buttons.
const SMALLEST = 24;
const COMFORTABLE = 44;
/** Layout works in fractions of a pixel, so sizes may fall short by this much. */
const SLACK = 0.5;
const MOST_TARGETS = 3000;
/** Chromium gives this font size to a form control that the page has not styled. */
const BROWSER_FONT_SIZE = "13.3333px";
function isUnder({ width, height }, size) {
    return Math.min(width, height) < size - SLACK;
}
function sizeOf({ width, height }) {
    return `${Math.round(width)} x ${Math.round(height)} px`;
}
/**
 * Returns the area that takes a click, which includes a picture that overflows its link and the label beside a field.
 */
function areaOf(dom, node) {
    if (!isUnder(node.box, SMALLEST))
        return node.box;
    const labels = labelsByControl(dom).get(node.element) ?? [];
    const beside = labels.filter((label) => overlapOf(label.box, node.box).height > 0);
    const inside = node.style.overflow === "visible" ? node.children : [];
    return [...inside, ...beside].filter((part) => part.visible).reduce((box, part) => (0,findings_box/* union */.KC)(box, part.box), node.box);
}
/** Adds to a target's area any absolutely positioned pseudo-element, which is a common way to enlarge it. */
function withGenerated(node, box) {
    if (node.style.overflow !== "visible" && node.style.position !== "static")
        return box;
    const layers = text_layout_generatedStyles(node).filter(({ position, pointerEvents, visibility }) => position === "absolute" && pointerEvents !== "none" && visibility === "visible");
    const side = (name) => Math.max(box[name], ...layers.map((style) => Number.parseFloat(style[name]) || 0));
    return { ...box, width: side("width"), height: side("height") };
}
function isTarget(node) {
    return roles_isControl(node) && node.tag !== "option" && !node.element.matches(":disabled,[aria-disabled=true]");
}
/** Whether the control has the browser's default size, which WCAG exempts. */
function isBrowserSized({ tag, role, style, box }) {
    if (!/^(input|select|button)$/.test(tag) || style.appearance === "none")
        return false;
    if (role === "checkbox" || role === "radio")
        return Math.round(box.width) === 13;
    return style.fontSize === BROWSER_FONT_SIZE && box.height >= 19 && box.width >= SMALLEST;
}
/**
 * Returns the gap between the two boxes if the neighbour is too close. It is too close when it cuts into the 24 px
 * circle around the target's centre, or when it is small too and their two circles overlap.
 */
function intrusion(box, other) {
    const shared = overlapOf(box, other);
    // Boxes that overlap are nested or on different layers, and which one takes the click is not known here.
    if (shared.width > 2 && shared.height > 4)
        return undefined;
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    const toEdge = Math.hypot(Math.max(other.x - x, x - other.x - other.width, 0), Math.max(other.y - y, y - other.y - other.height, 0));
    const toCentre = Math.hypot(other.x + other.width / 2 - x, other.y + other.height / 2 - y);
    const cuts = toEdge < SMALLEST / 2 - SLACK || (isUnder(other, SMALLEST) && toCentre < SMALLEST - SLACK);
    return cuts ? Math.max(0, -shared.width, -shared.height) : undefined;
}
function destination({ element }) {
    const isRealLink = element instanceof HTMLAnchorElement && !/^(#?$|javascript:)/.test(element.getAttribute("href") ?? "");
    return isRealLink ? element.href : undefined;
}
/** Returns the fixed or sticky element that holds a node. Targets on different layers are neighbours only by chance. */
function layerOf(node) {
    return roles_closest(node, (up) => /fixed|sticky/.test(up.style.position));
}
function holdsPlainText(node) {
    return (/[\p{L}\p{N}]/u.test(node.ownText) ||
        node.children.some((child) => child.text && isInline(child) && !roles_isControl(child) && holdsPlainText(child)));
}
/** Finds small targets that are too close to another target. Neighbours that lead to the same place do not count. */
function crowded(dom, targets) {
    const small = targets.filter(({ box }) => isUnder(box, SMALLEST));
    if (small.length === 0)
        return [];
    const near = grid_gridOf(targets);
    const isProse = (0,lib_memoize/* memoize */.B)(holdsPlainText);
    const isInText = (node) => isInline(node) && (node.parent?.tag === "sup" || isProse(blockOf(node)));
    const roomy = new Set(targets.filter(({ box }) => !isUnder(box, SMALLEST)).map(({ node }) => destination(node)));
    return dom.sample(small, MOST_TARGETS, "small targets").flatMap(({ node, box }) => {
        const leadsTo = destination(node);
        // WCAG exempts a link in a sentence, and a link whose destination a larger link on the page also offers.
        if ((leadsTo && roomy.has(leadsTo)) || isInText(node))
            return [];
        const gaps = near(box, SMALLEST).flatMap((other) => {
            const gap = other.node === node ? undefined : intrusion(box, other.box);
            if (gap === undefined || (leadsTo && leadsTo === destination(other.node)))
                return [];
            return layerOf(node) === layerOf(other.node) ? gap : [];
        });
        if (gaps.length === 0 || isBrowserSized(node) || lacksIcon(node) || node.style.pointerEvents === "none")
            return [];
        if (!isUnder(withGenerated(node, box), SMALLEST))
            return [];
        const detail = `${sizeOf(box)}, and ${Math.round(Math.min(...gaps))} px from the next target.`;
        // Wide rows that are only a little short, as in a list of links, are a lesser fault than tiny targets.
        const isRow = box.width >= SMALLEST && (box.height >= 14 || node.text !== "");
        return { fault: isRow ? "tightRows" : "crowded", at: node, detail };
    });
}
/**
 * One style makes a whole list tight, so its first row stands for the rest. A mouse is precise enough for tight rows to
 * matter little, so on a desktop the first row stands for all of the page's.
 */
function summarised(hits, forMouse) {
    const listOf = (node) => {
        const list = roles_closest(node.parent, (up) => up.role === "list" || up.tag === "dl");
        return list && (listOf(list) ?? list);
    };
    const kindOf = ({ at }) => {
        const list = listOf(at);
        return identity_templateKey((list ?? at).element);
    };
    const rows = hits.filter(({ fault }) => fault === "tightRows");
    return [
        ...hits.filter(({ fault }) => fault !== "tightRows"),
        ...grouped(rows, (row) => forMouse || kindOf(row)).map(([{ at, detail }, ...rest]) => ({
            fault: forMouse ? "tightForMouse" : "tightRows",
            at,
            detail: rest.length > 0 ? `${detail} It is the first of ${rest.length + 1} such rows.` : detail,
        })),
    ];
}
/** Finds a filled main action or submit button that is under 44 px. An app or a manual has no single main action. */
function smallActions(dom, targets) {
    const main = ["APP_UI", "DOCS"].includes(dom.appType) ? undefined : features_mainAction(dom);
    const submits = ({ element }) => element.matches("form [type=submit], form button:not([type])");
    return targets
        .filter(({ node, box }) => !node.chrome &&
        isUnder(box, COMFORTABLE) &&
        ((node === main && node.text && box.y < innerHeight) || submits(node)))
        .filter(({ node, box }) => fillStrength(node) >= 1.5 && isUnder(withGenerated(node, box), COMFORTABLE))
        .map(({ node, box }) => ({ fault: "smallAction", at: node, detail: `${sizeOf(box)} on a phone.` }));
}
const targetSize = {
    rule: "target-size",
    owner: "a11y",
    viewports: ["desktop", "mobile"],
    faults: {
        crowded: {
            severity: "high",
            title: "Targets are too small and too close together",
            why: "People with a tremor, or using a thumb, hit the neighbour of what they aimed at.",
            fix: "Make each target at least 24 x 24 px, with padding if need be, or keep their centres 24 px apart.",
            wcag: "2.5.8",
            sameAsAxe: ["target-size"],
        },
        tightRows: {
            severity: "medium",
            title: "Targets are stacked less than 24 px apart",
            why: "A finger covers two rows at once, so a tap may open the wrong one.",
            fix: "Raise the line height or the padding until each row is 24 px high.",
            wcag: "2.5.8",
            sameAsAxe: ["target-size"],
        },
        tightForMouse: {
            severity: "medium",
            minor: true,
            title: "Rows of targets are close together for a mouse",
            why: "People with an unsteady hand may click the row next to the one they meant.",
            fix: "Raise the line height or the padding until each row is 24 px high.",
            wcag: "2.5.8",
        },
        smallAction: {
            severity: "medium",
            title: "A main action is small for a thumb",
            why: "Under 44 px, taps start to miss, and this is the control that matters most.",
            fix: "Give it a min-height and min-width of 44 px on touch screens.",
            wcag: "2.5.5",
        },
    },
    find(dom) {
        const targets = dom.visible.filter(isTarget).map((node) => ({ node, box: areaOf(dom, node) }));
        const hits = summarised(crowded(dom, targets), dom.viewport === "desktop");
        return dom.deep && dom.viewport === "mobile" ? [...hits, ...smallActions(dom, targets)] : hits;
    },
};

;// CONCATENATED MODULE: ./lib/preview/probes/static/probes.js













// These are bundled into the page as well as read in Node, so they import nothing of Node's and touch the DOM only
// inside their functions.
const PAGE_PROBES = [
    formStructure,
    imageText,
    layoutShift,
    linkAffordance,
    linkText,
    preselectedConsent,
    primaryAction,
    readability,
    semantics,
    targetSize,
];
const SITE_PROBES = [deadLink, pageError, pageTitle];

;// CONCATENATED MODULE: ./lib/preview/capture/browser/accessibility-tree.js

/** A screen reader does not announce these roles, so their children take their place in the list. */
const UNSPOKEN = /^(generic|none|InlineTextBox|LineBreak|ListMarker|LabelText|LayoutTable\w*|strong|emphasis)$/;
const STATES = /^(level|checked|pressed|expanded|selected|disabled|required|invalid|modal)$/;
/** The tree that Chromium gives to screen readers, as an indented list. */
async function accessibilityTree(tab) {
    const { nodes } = await withTimeout(tab.stepMs, tab.cdp.send("Accessibility.getFullAXTree"));
    const byId = new Map(nodes.map((node) => [node.nodeId, node]));
    const lines = [];
    const write = (node, indent, parentName) => {
        if (!node)
            return;
        const [role, name] = [String(node.role?.value ?? "none"), String(node.name?.value ?? "").trim()];
        const repeats = role === "StaticText" && parentName.includes(name);
        const spoken = !node.ignored && !UNSPOKEN.test(role) && !repeats;
        if (spoken) {
            const states = (node.properties ?? [])
                .filter(({ name, value }) => STATES.test(name) && (name === "expanded" || String(value.value) !== "false"))
                .map(({ name, value }) => ` [${name}=${value.value}]`);
            lines.push(`${indent}- ${role === "StaticText" ? "text" : role}${name && ` ${JSON.stringify(name)}`}${states.join("")}`);
        }
        for (const id of node.childIds ?? [])
            write(byId.get(id), spoken ? `${indent}  ` : indent, spoken ? name : parentName);
    };
    write(nodes[0], "", "");
    return lines.join("\n");
}

;// CONCATENATED MODULE: ./lib/preview/capture/browser/pictures.js



const JPEG_QUALITY = 70;
const mirrored = new WeakMap();
/**
 * Gives the tab's own DevTools session the same device emulation as Playwright's. After a screenshot Chromium restores
 * the emulation of the session that took it, so without this a phone would turn into a narrow desktop.
 */
async function mirrorEmulation(tab) {
    const { width, height } = tab.page.viewportSize() ?? VIEWPORTS[tab.viewport];
    if (mirrored.get(tab) === `${width}x${height}`)
        return;
    mirrored.set(tab, `${width}x${height}`);
    const mobile = VIEWPORTS[tab.viewport].touch;
    await tab.cdp.send("Emulation.setDeviceMetricsOverride", {
        width,
        height,
        screenWidth: width,
        screenHeight: height,
        deviceScaleFactor: 1,
        mobile,
        screenOrientation: { angle: 0, type: mobile ? "portraitPrimary" : "landscapePrimary" },
    });
}
async function take(tab, box, format) {
    await mirrorEmulation(tab);
    await conceal(tab);
    const { data } = await tab.cdp.send("Page.captureScreenshot", {
        format,
        quality: format === "jpeg" ? JPEG_QUALITY : undefined,
        clip: { ...box, width: Math.max(1, box.width), height: Math.max(1, box.height), scale: 1 },
        optimizeForSpeed: true,
    });
    return Buffer.from(data, "base64");
}
/** Takes a picture of a part of the page. */
function photograph(tab, box, format) {
    return withTimeout(tab.stepMs, take(tab, box, format));
}
/** Takes JPEGs of any parts of a page, on or off the screen. The page must be scrolled to its top. */
async function* photographPage(tab, boxes) {
    for (const box of boxes)
        yield [box, await photograph(tab, box, "jpeg")];
}

;// CONCATENATED MODULE: ./lib/preview/capture/drive.js



/**
 * Runs driven probes, one after another, on a page that has been loaded and read. `reload` must leave the page loaded
 * and read again.
 */
function driverOf(tab, setting, reload) {
    const { page, cdp, step } = tab;
    const results = new Map();
    let dirty = false;
    let url = page.url();
    const session = {
        page,
        cdp,
        route: setting.route,
        viewport: setting.viewport,
        appType: setting.appType,
        call: tab.callProbe,
        attempts: () => step("takeAttempts"),
        settle: () => step("react"),
        picture: (box) => photograph(tab, box, "png"),
        async reload() {
            await reload();
            url = page.url();
        },
        once(work) {
            if (!results.has(work))
                results.set(work, work(session));
            return results.get(work);
        },
        note: (text) => void tab.notes.push(text),
    };
    async function restore(startsAnywhere = false) {
        const { width, height } = VIEWPORTS[tab.viewport];
        if (page.viewportSize()?.width !== width)
            await page.setViewportSize({ width, height });
        await withTimeout(tab.stepMs, mirrorEmulation(tab));
        if (dirty || page.url() !== url)
            await session.reload();
        else if (startsAnywhere)
            return;
        if ((await step("rest")).hovered)
            await page.mouse.move(-1, -1);
        await Promise.all([step("react"), step("takeAttempts")]);
        dirty = false;
    }
    return {
        restore,
        markChanged() {
            dirty = true;
        },
        async run(probe) {
            // A probe that only reads shared work, when that work is already done, does not need the page restored.
            if (probe.reads && results.has(probe.reads))
                return (await probe.run(session)).hits;
            await restore(probe.startsAnywhere);
            const noted = tab.notes.length;
            // If the probe throws, the page's state is unknown, so it counts as changed until the probe says otherwise.
            dirty = true;
            try {
                const { hits, changed } = await withTimeout(2 * tab.stepMs, probe.run(session));
                dirty = changed;
                return hits;
            }
            finally {
                tab.notes.push(...tab.notes.splice(noted).map((note) => `${probe.rule}: ${note}`));
            }
        },
    };
}

;// CONCATENATED MODULE: ./lib/preview/capture/shots.js

/** Models refuse or shrink a picture with a longer side. */
const LONGEST_SIDE = 2000;
const TILE_HEIGHT = 1800;
const MOST_TILES = 4;
const MOST_EXTRA_TILES = 3;
const MARGIN = 80;
/** Cuts the page into screenshots: the first screen, then taller tiles down to the end of the page or the limit. */
function tileBoxes({ size, screen }) {
    const width = Math.min(screen.width, LONGEST_SIDE);
    const boxes = [{ x: 0, y: 0, width, height: Math.min(screen.height, LONGEST_SIDE) }];
    for (let y = boxes[0]?.height ?? 0; y < size.height - 8 && boxes.length < MOST_TILES; y += TILE_HEIGHT) {
        boxes.push({ x: 0, y, width, height: Math.min(TILE_HEIGHT, size.height - y) });
    }
    return boxes;
}
/** Adds a few strips further down the page, so that a finding below the last tile has a picture too. */
function extraBoxes(tiles, wanted, pageHeight) {
    const boxes = [...tiles];
    for (const { y } of wanted.toSorted((a, b) => a.y - b.y)) {
        const last = boxes.at(-1);
        if (!last || y < last.y + last.height || y >= pageHeight || boxes.length >= tiles.length + MOST_EXTRA_TILES)
            continue;
        const top = Math.max(last.y + last.height, y - 2 * MARGIN);
        boxes.push({ ...last, y: top, height: Math.min(600, pageHeight - top) });
    }
    return boxes.slice(tiles.length);
}
/** Adds a margin to a box, and keeps the result on the screen. */
function around(box, screen) {
    const [x, y] = [Math.max(screen.x, box.x - 2 * MARGIN), Math.max(screen.y, box.y - MARGIN)];
    const right = Math.min(screen.x + screen.width, box.x + box.width + 2 * MARGIN, x + LONGEST_SIDE);
    const bottom = Math.min(screen.y + screen.height, box.y + box.height + MARGIN, y + LONGEST_SIDE);
    return { x: Math.round(x), y: Math.round(y), width: Math.round(right - x), height: Math.round(bottom - y) };
}
const DESCRIPTIONS = {
    hover: "The main action, hovered",
    focus: "The main action, focused",
    menu: "The menu, after its button was pressed",
    form: "The first form, filled with sample values and not submitted",
};
/** Performs one interaction on a restored page and photographs it. Returns nothing if the element cannot be shown. */
async function interact(tab, driver, kind, at, save) {
    await driver.restore();
    const view = await tab.call("bringIntoView", at);
    if (!view)
        return [];
    const { box, screen } = view;
    if (kind === "hover")
        await tab.page.mouse.move(box.x - screen.x + box.width / 2, box.y - screen.y + box.height / 2);
    else if (kind === "form")
        await tab.call("fill", at);
    else
        await tab.call("use", at, kind === "menu" ? "click" : "focus");
    if (kind === "menu" || kind === "form")
        driver.markChanged();
    await tab.step("react");
    const clip = around(kind === "menu" ? screen : box, screen);
    if (clip.width < 1 || clip.height < 1)
        return [];
    const path = await save(`${kind}.jpg`, await photograph(tab, clip, "jpeg"));
    return [{ kind, path, box: clip, selector: at.selector, description: DESCRIPTIONS[kind] }];
}

;// CONCATENATED MODULE: ./lib/preview/capture/capture-page.js














// Captures one loaded page. The order matters: the static probes and axe read the page as it loaded, the screenshots
// follow, and only then do the driven probes and the interactions change it.
/** The accessibility tree is cut at this many characters. */
const LONGEST_TREE = 40_000;
function emptyCapture(route, viewport) {
    return { route, viewport, steps: [], measurements: [], facts: new Map(), gaps: [], notes: [], complete: false };
}
/** Chooses the interactions to photograph on this page. Each is shown once, on the first route that has it. */
function interactionsOf({ survey, earlier, first, setting, }) {
    const wanted = first
        ? []
        : [
            ["hover", "action"],
            ["focus", "action"],
            ["form", "form"],
        ];
    if (setting.viewport === "mobile")
        wanted.push(["menu", "menu"]);
    return wanted.filter(([, feature]) => survey.features[feature] && !earlier.some(({ features }) => features[feature]));
}
/** Lists the parts of the page that the screenshots and the checks do not reach. */
function coverageGaps({ survey, loaded, first }) {
    const last = tileBoxes(survey).at(-1);
    const shown = last ? last.y + last.height : 0;
    const refused = [...new Set(loaded.log.refused)]
        .filter((host) => host !== new URL(loaded.outline.url).hostname)
        .sort();
    const withheld = loaded.log.failed
        .filter(({ reason }) => reason === WITHHELD_REASON)
        .map(({ url }) => new URL(url).pathname)
        .sort();
    return [
        ...loaded.gaps,
        withheld.length > 0 &&
            `symbolic links that leave the folder are not followed, so copy in ${withheld.slice(0, 5).join(", ")}`,
        survey.size.height > shown + 8 && `the pictures show the first ${shown} of ${survey.size.height} px`,
        survey.scrollsInside && "the content scrolls in a box of its own, so the pictures show its first screen only",
        !first && survey.frames > 0 && `the content of ${(0,counted/* counted */.h)(survey.frames, "frame")} was not measured`,
        !first && refused.length > 0 && `requests to ${refused.slice(0, 5).join(", ")} were not sent`,
    ].filter((gap) => typeof gap === "string");
}
function fail(capture, what, reason) {
    capture.failed = true;
    capture.gaps.push(`${what} did not run (${(0,clip/* clip */.$)(reason.split("\n")[0] ?? "", 160)})`);
}
/**
 * A step that throws costs only that step, unless the page itself has hung or closed. A failed check makes the page
 * incomplete, while a failed picture only leaves a gap.
 */
function attempter(capture, tab) {
    return async (what, isCheck, work) => {
        try {
            await work();
        }
        catch (error) {
            if (error instanceof PageTimeoutError || tab.page.isClosed() || /crash|closed/.test((0,lib_problem/* messageOf */.bD)(error)))
                throw error;
            if (isCheck)
                fail(capture, what, (0,lib_problem/* messageOf */.bD)(error));
            else
                capture.gaps.push(`${what} could not be captured`);
        }
        capture.notes.push(...tab.notes.splice(0));
    };
}
/** Runs the static probes. Returns what the site probes collected, in the order of `SITE_PROBES`. */
async function runPageProbes(capture, tab, isFirstViewport) {
    const outcomes = await tab.call("runProbes", isFirstViewport);
    for (const [i, probe] of PAGE_PROBES.entries()) {
        const outcome = outcomes.page[i];
        if (outcome && "error" in outcome)
            fail(capture, probe.rule, outcome.error);
        else
            for (const hit of outcome?.value ?? [])
                capture.measurements.push(fromHit(probe, capture, hit));
    }
    return outcomes.site;
}
/** Given the survey of the first viewport, axe checks only the elements that differ from it. */
function runAxe(capture, tab, first) {
    return attempter(capture, tab)("axe", true, async () => {
        if (first && !(await tab.call("narrowAudit", first.auditKeys)))
            return;
        await tab.loadAxe();
        for (const violation of await tab.call("runAxe"))
            capture.measurements.push(...fromViolation(violation, capture));
    });
}
/** Saves the tiles of a page at rest, and its accessibility tree. */
async function savePage(capture, page, context, save) {
    const { tab, survey, first } = context;
    // A Map keeps the last value for a key, so the list is reversed to keep each rule's first place.
    const firstOfEachRule = new Map(capture.measurements.toReversed().map(({ rule, at }) => [rule, at.box]));
    const boxes = tileBoxes(survey);
    if (context.forPersonas)
        boxes.push(...extraBoxes(boxes, [...firstOfEachRule.values()], survey.size.height));
    for await (const [box, data] of photographPage(tab, boxes)) {
        page.tiles.push({ box, path: await save(`${page.tiles.length + 1}.jpg`, data) });
        capture.page = page;
    }
    if (context.forPersonas && !first) {
        await attempter(capture, tab)("the accessibility tree", false, async () => {
            const tree = await accessibilityTree(tab);
            if (tree.length > LONGEST_TREE)
                capture.gaps.push(`the accessibility tree was cut at ${LONGEST_TREE} characters`);
            page.treePath = await save("tree.txt", (0,clip/* clip */.$)(tree, LONGEST_TREE));
        });
    }
}
/** Measures and photographs a page that is loaded and surveyed. Throws if the page hangs, crashes or is closed. */
async function capturePage(capture, context) {
    const { tab, loaded, setting, survey, first, save } = context;
    const { route, viewport } = capture;
    const attempt = attempter(capture, tab);
    capture.gaps.push(...coverageGaps(context));
    capture.notes.push(...loaded.notes);
    const url = (0,preview_credentials/* withoutSecrets */.cT)(loaded.outline.url);
    const { uncaught, failed: requests, console: logged } = loaded.log;
    await tab.call("markShared", [...new Set(context.earlier.flatMap((earlier) => earlier.chromeKeys))]);
    const collected = await runPageProbes(capture, tab, !first);
    for (const [i, probe] of SITE_PROBES.entries()) {
        const outcome = collected[i];
        if (outcome && "error" in outcome)
            fail(capture, probe.rule, outcome.error);
        else if (outcome)
            capture.facts.set(probe, {
                route,
                viewport,
                url,
                data: outcome.value,
                uncaught,
                failed: requests,
                refused: loaded.log.refused,
            });
    }
    await runAxe(capture, tab, first);
    const page = {
        route,
        viewport,
        url,
        title: loaded.outline.title,
        size: survey.size,
        tiles: [],
        interactions: [],
        elements: survey.elements,
        consoleErrors: [...uncaught, ...logged],
        failedRequests: requests.map((request) => `${(0,clip/* clip */.$)(request.url.replace(/\?.*/, ""), 200)} (${request.reason})`),
    };
    if (save)
        await savePage(capture, page, context, save);
    else
        capture.page = page;
    const driver = driverOf(tab, setting, context.reload);
    for (const probe of DRIVEN_PROBES.filter((probe) => runsAt(probe, viewport, !first))) {
        await attempt(probe.rule, true, async () => {
            for (const hit of await driver.run(probe))
                capture.measurements.push(fromHit(probe, capture, hit));
        });
    }
    capture.complete = !capture.failed;
    if (!save || !context.forPersonas)
        return;
    // Interactions come last, so that the probes meet the same page here as on the baseline, which has no interactions.
    for (const [kind, feature] of interactionsOf(context)) {
        await attempt(`the ${kind} state`, false, async () => {
            const at = survey.features[feature];
            if (at)
                page.interactions.push(...(await interact(tab, driver, kind, at, save)));
        });
    }
}

;// CONCATENATED MODULE: ./lib/preview/measured/consequences.js
// Leaves out the faults that only follow from a file or from data that did not arrive. They describe a page that nobody
// designed, and they go away with their cause.
const LAYOUT_RULES = /^(horizontal-overflow|primary-action|readability|target-size|text-clipped-on-zoom)$/;
const CONTENT_RULES = /^axe\/(page-has-heading-one|landmark-one-main)$/;
/** This is for a review with no baseline. With one, a lost style sheet is a regression that stands for its consequences. */
function dropConsequences(capture, { failed, lacksData }) {
    const drop = (rules, note) => {
        if (capture.measurements.some(({ rule }) => rules.test(rule)))
            capture.notes.push(note);
        capture.measurements = capture.measurements.filter(({ rule }) => !rules.test(rule));
    };
    if (capture.survey?.unstyled && failed.some(({ type }) => type === "stylesheet"))
        drop(LAYOUT_RULES, "a style sheet did not load and the page is unstyled, so faults of layout were left out");
    if (lacksData)
        drop(CONTENT_RULES, "its data from another origin did not arrive, so a missing <h1> or <main> was left out");
}

;// CONCATENATED MODULE: ./lib/preview/capture/capture-state.js







/**
 * Photographs a state, or a page that is too broken to measure, which the tab shows. In a state, the static probes and
 * axe measure what the last step revealed. The driven probes would undo the state, and have tried its opener at rest.
 */
async function captureState(capture, tab, view, save) {
    const { route, viewport } = capture;
    const { reading, last, uncaught, logged } = view;
    const survey = await tab.call("survey");
    const page = {
        ...{ route, viewport, state: stateOf(capture), url: (0,preview_credentials/* withoutSecrets */.cT)(reading.url), title: reading.title },
        ...{ size: survey.size, tiles: [], interactions: [], elements: survey.elements, failedRequests: [] },
        consoleErrors: [...uncaught, ...logged].map((message) => (0,clip/* clip */.$)(message, 300)),
    };
    Object.assign(capture, { survey, reading });
    if (save) {
        const screen = await tab.call("screenBox");
        // A dialog on a scrolled page is where the person sees it only in a picture of the screen.
        if (screen.y > 0)
            page.tiles.push({ box: screen, path: await save("1.jpg", await photograph(tab, screen, "jpeg")) });
        for await (const [box, data] of photographPage(tab, screen.y > 0 ? [] : tileBoxes(survey)))
            page.tiles.push({ box, path: await save(`${page.tiles.length + 1}.jpg`, data) });
    }
    capture.page = page;
    if (!capture.picturesOnly) {
        // Another colour scheme reveals nothing, and can only change the contrast.
        const revealed = last && !capture.onlyColours
            ? new Set([...appearedIn(reading, last.prior)].map(({ at }) => ownName(at)))
            : undefined;
        if (revealed)
            await runPageProbes(capture, tab, true);
        await runAxe(capture, tab);
        capture.measurements = capture.measurements.filter(({ rule, at }) => revealed ? revealed.has(ownName(at)) : rule === "axe/color-contrast");
    }
    tab.notes.length = 0;
    capture.complete = !capture.failed;
}

// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
;// CONCATENATED MODULE: ./lib/preview/capture/site-probes.js





const REQUESTS_AT_ONCE = 8;
/** An address that answers 404 with an app's shell has to be loaded in the tab, which is slow. */
const MOST_SHELLS = 10;
/** Builds the `Site` through which site probes check URLs. Each URL is checked once, whatever its fragment. */
function siteOf(tab, origin, appType, note) {
    const limit = (0,p_limit/* default */.A)(REQUESTS_AT_ONCE);
    const inTurn = (0,p_limit/* default */.A)(1);
    let shells = 0;
    const statusOfShell = async (url) => {
        if (shells++ === MOST_SHELLS)
            note(`dead-link: loaded the first ${MOST_SHELLS} addresses that only the app can judge`);
        if (shells > MOST_SHELLS)
            return undefined;
        const result = await loadPage(tab.chromium, tab, url, { hide: [], click: [], ignore: [] }, true);
        return "obstacle" in result && result.obstacle === NOT_FOUND ? 404 : 200;
    };
    const status = (0,lib_memoize/* memoize */.B)(async (url) => {
        const answer = await limit(() => checkUrl(tab, origin, url));
        return answer?.shell ? inTurn(statusOfShell, url) : answer?.status;
    });
    return { appType, note, status: (url) => status(url.replace(/#.*/, "")) };
}

;// CONCATENATED MODULE: ./lib/preview/capture/capture-site.js











const isWholePage = ({ steps, picturesOnly }) => steps.length === 0 && !picturesOnly;
/**
 * Runs the second half of each site probe, over the facts that every page collected. Notes and failures belong to no
 * one page, so they are put on the first.
 */
async function concludeSiteProbes({ build, appType }, captures, tab) {
    const [first] = captures;
    if (!first)
        return;
    const probeSite = siteOf(tab, build.base.origin, appType, (note) => first.notes.push(note));
    for (const probe of SITE_PROBES) {
        try {
            const facts = captures.flatMap((capture) => capture.facts.get(probe) ?? []);
            for (const hit of await probe.conclude(facts, probeSite)) {
                const capture = captures.find(({ route, viewport }) => route === hit.route && viewport === hit.viewport);
                capture?.measurements.push(fromHit(probe, hit, hit));
            }
        }
        catch (error) {
            first.gaps.push(`${probe.rule} did not run (${(0,lib_problem/* messageOf */.bD)(error)})`);
            first.complete = false;
            first.failed = true;
        }
    }
}
/**
 * Captures every screen of the job, several at a time. What a page may skip depends only on the pages before it in the
 * list, whose surveys it waits for, so the findings do not depend on which tab is faster.
 */
async function captureSite(job) {
    const { request, build, captures, visitors, folder } = job;
    const { signal } = request;
    const pages = captures.filter(isWholePage);
    const markSurveyed = new Map();
    // Each page has a promise that resolves once its survey is done, or once it is clear that none will come.
    const surveyed = new Map(pages.map((capture) => [capture, new Promise((resolve) => markSurveyed.set(capture, resolve))]));
    function saverOf(capture) {
        const state = stateOf(capture);
        const prefix = state ? `${capture.viewport}-state-${(0,hash/* hashOf */.q)(state.name).slice(0, 6)}` : capture.viewport;
        return folder && ((name, data) => folder.save(build.role, capture.route, `${prefix}-${name}`, data));
    }
    async function captureWholePage(tab, capture, preloaded) {
        const { route, viewport } = capture;
        const loaded = preloaded ?? (await loadRoute(tab, build, route, request));
        if ("obstacle" in loaded) {
            if (!signal?.aborted)
                capture.obstacle = loaded.obstacle;
            return;
        }
        const setting = settingOf(request, build, { route, viewport, appType: job.appType });
        await tab.step("readPage", setting);
        const survey = await tab.call("survey");
        capture.survey = survey;
        markSurveyed.get(capture)?.();
        if (request.baseline)
            capture.reading = await tab.call("readScreen");
        const before = pages.slice(0, pages.indexOf(capture));
        const earlier = before.filter((other) => other.viewport === viewport);
        const first = before.find((other) => other.route === route);
        await Promise.all([...earlier, first].map((other) => other && surveyed.get(other)));
        const surveys = earlier.flatMap((other) => other.survey ?? []);
        await capturePage(capture, {
            tab,
            loaded,
            setting,
            survey,
            earlier: surveys,
            first: first?.survey,
            forPersonas: build.role === "preview",
            save: saverOf(capture),
            async reload() {
                const again = await loadRoute(tab, build, route, request);
                if ("obstacle" in again)
                    throw new Error(again.obstacle.cause);
                await tab.step("readPage", setting);
                await tab.call("markShared", [...new Set(surveys.flatMap(({ chromeKeys }) => chromeKeys))]);
            },
        });
        if (!request.baseline)
            dropConsequences(capture, loaded.log);
    }
    async function captureOther(visitor, capture) {
        // Measuring leaves its marks on a page, so no screen is reached from the one that was measured before it.
        await visitor.borrow();
        const { view, obstacle } = await visitor.go(capture.route, capture.steps);
        if (view)
            await captureState(capture, await visitor.tab(), view, saverOf(capture));
        else if (!signal?.aborted)
            throw new Error(obstacle?.cause ?? "its steps could not be repeated");
    }
    /** Takes screens from the queue until it is empty. */
    async function runWorker(visitor, queue, shown) {
        let preloaded = queue[0]?.route === build.route ? shown : undefined;
        for (let capture = queue.shift(); capture; capture = queue.shift()) {
            try {
                signal?.throwIfAborted();
                if (isWholePage(capture))
                    await captureWholePage(await visitor.borrow(), capture, preloaded);
                else
                    await captureOther(visitor, capture);
            }
            catch (error) {
                if (error instanceof lib_problem/* ProblemError */.Mm)
                    throw error;
                if (!signal?.aborted) {
                    capture.gaps.push(`it was not measured to the end (${(0,lib_problem/* messageOf */.bD)(error).split("\n")[0]})`);
                    capture.failed = true;
                }
            }
            finally {
                // Later pages wait for this survey, and must go on even if it never came.
                markSurveyed.get(capture)?.();
            }
            preloaded = undefined;
            job.onPageDone();
            // The page may have hung or crashed, so the next one gets a new tab.
            if (!capture.complete && capture.obstacle?.kind !== "missing")
                await visitor.discard();
        }
    }
    const queues = new Map(visitors.map(({ viewport }) => [viewport, captures.filter((capture) => capture.viewport === viewport)]));
    await Promise.all(visitors.map((visitor, i) => runWorker(visitor, queues.get(visitor.viewport) ?? [], i === 0 ? job.preloaded : undefined)));
    if (!signal?.aborted && visitors[0] && pages.length > 0)
        await concludeSiteProbes(job, pages, await visitors[0].borrow());
    for (const capture of build.stories ? captures : [])
        capture.measurements = capture.measurements.filter(({ rule }) => !WHOLE_PAGE_RULES.test(rule));
}

;// CONCATENATED MODULE: ./lib/preview/capture/choose-screens.js
// Decides which of the compared screens get the probes and the pictures, which cost far more than comparing them did.






/** A page at rest counts once, although it is measured at every viewport. */
const MOST_MEASURED = 16;
function captureOf(screen) {
    const { route, viewport, steps, regressions, kind, onlyColours } = screen;
    const picturesOnly = kind === "removed" || regressions.some(({ total, rule }) => total || (rule === "dead" && steps.length > 0));
    return { ...emptyCapture(route, viewport), steps, picturesOnly, onlyColours };
}
/**
 * Chooses a screen for each rule that a regression breaks, the pages in `always`, and then a screen for each change.
 * The pages in `always` are measured even if they look the same, since the probes also find what cannot be seen.
 */
function chooseScreens(screens, always, focus, entry, viewports) {
    const atRest = (route) => screens.filter((screen) => screen.route === route && screen.steps.length === 0);
    const withViewports = (screen) => screen.steps.length === 0 ? atRest(screen.route) : [screen];
    const broken = screens.flatMap((screen) => screen.regressions.map(({ rule }) => ({ rule, screen })));
    const changed = new Set([...groupChanges(screens).map(({ screen }) => screen), ...firstOfAdded(screens)]);
    const wanted = [
        ...grouped(broken, ({ rule }) => rule).map(([first]) => first.screen),
        ...changed,
        ...focus.flatMap(atRest),
    ];
    const groups = grouped(wanted, (screen) => withViewports(screen)[0]).map(([screen]) => screen);
    const chosen = new Set([...always.flatMap(atRest), ...groups.slice(0, MOST_MEASURED).flatMap(withViewports)]);
    const ordered = screens.filter((screen) => chosen.has(screen));
    // A new page inherits the faults of the site's layout, which only a page of the baseline can show to be old.
    const needsLayout = ordered.some(({ kind }) => kind === "added") &&
        !ordered.some(({ kind, steps }) => kind === "changed" && steps.length === 0);
    const layout = needsLayout && atRest(entry).length === 0 ? viewports.map((viewport) => emptyCapture(entry, viewport)) : [];
    const unmeasured = [...changed].filter((screen) => !chosen.has(screen));
    return {
        preview: [
            ...layout.map(({ route, viewport }) => emptyCapture(route, viewport)),
            ...ordered.filter(({ kind }) => kind !== "removed").map(captureOf),
        ],
        baseline: [
            ...layout,
            ...ordered.filter(({ kind, steps }) => kind !== "added" && stepsOnBaseline(steps) === steps).map(captureOf),
        ],
        leftOut: unmeasured.length > 0
            ? [
                `The probes and the pictures stop at ${MOST_MEASURED} screens. ${(0,counted/* counted */.h)(unmeasured.length, "more changed screen")}, such as ${unmeasured[0]?.route}, got the regression checks alone.`,
            ]
            : [],
    };
}

;// CONCATENATED MODULE: ./lib/preview/page/quiet.js
// Waits for a page to finish what it is doing. Short timers are run early and short animations are ended, so that a
// capture is both fast and repeatable.

/** A timeout up to this long means that the page is still at work. It is run early instead of waited for. */
const SHORT_TIMER_MS = 1500;
/** A longer chain of timers, each set by the last, is taken for a loop and is not run early. */
const LONGEST_TIMER_CHAIN = 3;
/** Longer animations are left running, because they are content and the motion probe looks for them. */
const SHORT_ANIMATION_MS = 5000;
/** A request older than this is taken for a long poll or a stream, which never ends. */
const LONGEST_REQUEST_MS = 3000;
/** Resolves just after the browser has drawn its next frame. */
function quiet_nextFrame() {
    return new Promise((resolve) => {
        requestAnimationFrame(() => unwatched.setTimeout(resolve, 0));
        // A page that is not being drawn gets no frames.
        unwatched.setTimeout(resolve, 250);
    });
}
/**
 * Resolves in a new task. A message is used because frameworks schedule their drawing that way, so theirs runs first.
 */
function quiet_nextTask() {
    const { port1, port2 } = new MessageChannel();
    return new Promise((resolve) => {
        port1.onmessage = resolve;
        port2.postMessage(0);
    });
}
/** Jumps short animations and transitions to their end. Returns true if there were any. */
function quiet_finishAnimations(root = document) {
    const short = (root.getAnimations?.() ?? []).filter((animation) => {
        const end = animation.effect?.getComputedTiming().endTime;
        const running = animation.playState === "running" && animation.playbackRate !== 0;
        return running && typeof end === "number" && end <= SHORT_ANIMATION_MS;
    });
    for (const animation of short)
        animation.finish();
    return short.length > 0;
}
/**
 * Runs the short timeouts that were set at or after `since`, in the order that they are due. Returns true if there were
 * any.
 */
function runShortTimers(since) {
    const short = [...watched.timers]
        .filter(([, timer]) => !timer.repeats && timer.delay <= SHORT_TIMER_MS && timer.depth < LONGEST_TIMER_CHAIN)
        .filter(([, timer]) => timer.due - timer.delay >= since)
        .sort(([, a], [, b]) => a.due - b.due);
    for (const [id, timer] of short) {
        // A timer may start a request and, with it, that request's timeout, which must not fire early.
        if (isFetching())
            break;
        try {
            if (watched.timers.has(id))
                timer.run();
        }
        catch (error) {
            reportError(error);
        }
    }
    return short.length > 0;
}
function isFetching() {
    return [...watched.requests.values()].some((began) => performance.now() - began < LONGEST_REQUEST_MS);
}
let settledAt = 0;
/**
 * Lets the page finish reacting to a key, a click or a resize: runs the short timeouts that it has set since it last
 * settled, and ends its transitions. It takes no frame when there are none, so it is cheap enough to call often.
 */
async function quiet_react() {
    const deadline = performance.now() + 1000;
    for (let round = 0; performance.now() < deadline; round++) {
        const hadWork = round < 4 && [runShortTimers(settledAt), quiet_finishAnimations()].includes(true);
        if (!hadWork && !isFetching())
            break;
        await quiet_nextFrame();
    }
    settledAt = performance.now();
}
/**
 * Waits until a frame passes in which the page did nothing. Returns false if the page was still busy after `limitMs`.
 */
async function becomeQuiet(limitMs) {
    // The caller has waited for the network already, so what is still under way will never end.
    watched.requests.clear();
    let changed = false;
    const observer = new MutationObserver(() => {
        changed = true;
    });
    observer.observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
    const deadline = performance.now() + limitMs;
    let busy;
    do {
        changed = false;
        await quiet_nextFrame();
        const hadWork = [runShortTimers(0), quiet_finishAnimations()].includes(true);
        busy = hadWork || changed || document.fonts.status === "loading";
    } while (busy && performance.now() < deadline);
    observer.disconnect();
    settledAt = performance.now();
    return !busy;
}
/** Waits for the service worker that the page registered. Returns false at once if it registered none. */
async function workerStarted(limitMs) {
    if (!watched.worker)
        return false;
    await Promise.race([watched.worker, new Promise((resolve) => unwatched.setTimeout(resolve, limitMs))]);
    return true;
}

;// CONCATENATED MODULE: ./lib/preview/page/seal.js
// Stops, inside the page, what probing must never cause: a request that changes data, a navigation, a new window or a
// browser dialog. Each attempt is recorded for the probes. The request guard in Node catches what gets past these
// hooks, such as requests from frames, workers and scripts that kept an original function.


const sealed = { writes: false, navigation: false };
const attempts = (/* unused pure expression or super */ null && ([]));
/** Turns blocking on or off for each of the given kinds. New windows and browser dialogs are always blocked. */
function seal(what) {
    Object.assign(sealed, what);
}
/** Returns the attempts since the last call, and forgets them. */
function seal_takeAttempts() {
    return attempts.splice(0);
}
function stopsRequest(method, address) {
    if (!sealed.writes)
        return false;
    const url = new URL(String(address), document.baseURI);
    if (!mayChangeData(String(method), url))
        return false;
    attempts.push({ kind: "request", target: url.href });
    return true;
}
function sealRequests() {
    wrap(window, "fetch", (proceed, [input, options]) => {
        const request = input instanceof Request ? input : { method: "GET", url: input };
        const method = options?.method ?? request.method;
        // A request that never answers leaves the page as it is, where a failure would have it show an error.
        return stopsRequest(method, request.url) ? new Promise(() => { }) : proceed();
    });
    const opened = new WeakMap();
    wrap(XMLHttpRequest.prototype, "open", (proceed, args, request) => {
        opened.set(request, args);
        return proceed();
    });
    wrap(XMLHttpRequest.prototype, "send", (proceed, _, request) => {
        const [method = "GET", url = ""] = opened.get(request) ?? [];
        return stopsRequest(method, url) ? undefined : proceed();
    });
    wrap(WebSocket.prototype, "send", (proceed, _, socket) => (stopsRequest("POST", socket.url) ? undefined : proceed()));
}
function sealNavigation() {
    const navigation = Reflect.get(window, "navigation");
    navigation?.addEventListener("navigate", (event) => {
        if (!sealed.navigation)
            return;
        const { url, sameDocument } = event.destination;
        if (sameDocument && url === location.href)
            return;
        attempts.push({ kind: sameDocument ? "route" : "navigation", target: url });
        if (!sameDocument)
            event.preventDefault();
    });
    wrap(window, "open", (_, [url]) => {
        attempts.push({ kind: "window", target: String(url ?? "") });
        return null;
    });
    addEventListener("click", (event) => {
        const link = event.composedPath().find((target) => target instanceof HTMLAnchorElement);
        if (link?.target !== "_blank" || !link.href || event.defaultPrevented)
            return;
        attempts.push({ kind: "window", target: link.href });
        event.preventDefault();
    });
}
/** Installs the hooks. It must run before the page's own scripts. */
function prepareSeal() {
    sealRequests();
    sealNavigation();
    const answers = { alert: undefined, confirm: false, prompt: null, print: undefined };
    for (const name of ["alert", "confirm", "prompt", "print"]) {
        wrap(window, name, (_, [message]) => {
            attempts.push({ kind: "dialog", target: String(message ?? "") });
            return answers[name];
        });
    }
}

;// CONCATENATED MODULE: ./lib/preview/page/interaction/effects.js
// Acts on the page and observes what the page does in answer. Probes decide from this whether a control works, so any
// sign of a response counts, and changes that the page makes by itself do not.






const LONGEST_ANIMATION_MS = 1500;
/** Counts the page's calls that need a frame to take effect, and those that act without changing the DOM. */
const calls = { frames: 0, sideEffects: 0, writes: 0 };
/** Calls `note` whenever the property is read or set, as `how` says. */
function onAccess(owner, name, how, note) {
    const property = Object.getOwnPropertyDescriptor(owner, name);
    if (!property?.[how])
        return;
    onCall(property, how, note);
    Object.defineProperty(owner, name, property);
}
/** Counts the writes that leave no trace when their result is on show already. */
function countWrites() {
    const note = () => {
        const event = Reflect.get(window, "event");
        // Handlers on the document tidy up after every click, so their writes say nothing about the element.
        const near = event?.currentTarget instanceof Element && event.currentTarget.matches("body *");
        if (event?.type === "click" && near)
            calls.writes++;
    };
    for (const [owner, names] of [
        [Element.prototype, ["setAttribute", "removeAttribute", "toggleAttribute"]],
        [DOMTokenList.prototype, ["add", "remove", "toggle", "replace"]],
    ]) {
        for (const name of names)
            onCall(owner, name, note);
    }
    for (const name of ["className", "innerHTML"])
        onAccess(Element.prototype, name, "set", note);
    for (const name of ["value", "checked"])
        onAccess(HTMLInputElement.prototype, name, "set", note);
    onAccess(Node.prototype, "textContent", "set", note);
    onAccess(HTMLElement.prototype, "hidden", "set", note);
    onAccess(HTMLElement.prototype, "style", "get", note);
}
function onCall(owner, name, note) {
    watch_wrap(owner, name, (proceed) => {
        note();
        return proceed();
    });
}
/** Installs the counters, once for each page. */
const instrument = (0,lib_memoize/* memoize */.B)(() => {
    const count = (counter, owner, ...names) => {
        for (const name of names.filter((each) => owner && each in owner))
            onCall(owner, name, () => calls[counter]++);
    };
    // jQuery animates by the clock, so its fades cannot be finished early. It has a switch for them.
    const effects = Reflect.get(window, "jQuery")?.fx;
    if (effects)
        effects.off = true;
    count("frames", window, "requestAnimationFrame");
    count("sideEffects", window, "fetch", "scroll", "scrollTo", "scrollBy", "postMessage");
    count("sideEffects", Element.prototype, "scrollIntoView", "scrollTo", "scrollBy", "requestFullscreen", "animate");
    count("sideEffects", HTMLElement.prototype, "click", "showPopover", "togglePopover");
    count("sideEffects", HTMLMediaElement.prototype, "play", "pause");
    count("sideEffects", HTMLFormElement.prototype, "reset", "submit", "requestSubmit");
    // The browser sends a form in a later task, which a frame outlasts.
    count("frames", HTMLFormElement.prototype, "submit", "requestSubmit");
    count("sideEffects", XMLHttpRequest.prototype, "send");
    count("sideEffects", Storage.prototype, "setItem", "removeItem", "clear");
    count("sideEffects", History.prototype, "back", "forward", "go");
    count("sideEffects", Document.prototype, "execCommand");
    // A change to a style sheet is no mutation of the DOM.
    count("sideEffects", CSSStyleSheet.prototype, "insertRule", "deleteRule", "addRule", "replace", "replaceSync");
    onAccess(CSSStyleRule.prototype, "style", "get", () => calls.sideEffects++);
    onAccess(StyleSheet.prototype, "disabled", "set", () => calls.sideEffects++);
    onAccess(Document.prototype, "adoptedStyleSheets", "set", () => calls.sideEffects++);
    onAccess(Document.prototype, "cookie", "set", () => calls.sideEffects++);
    countWrites();
    count("sideEffects", navigator.clipboard, "write", "writeText");
    for (const name of ["clearRect", "fillRect", "drawImage"]) {
        watch_wrap(CanvasRenderingContext2D.prototype, name, (proceed) => {
            // Charts draw all the time, so drawing counts only while a click is being handled.
            if (Reflect.get(window, "event")?.type === "click")
                calls.sideEffects++;
            return proceed();
        });
    }
});
/** Timer ids only rise, so a higher id than before means that a timer was set. */
function newestTimer() {
    return Math.max(0, ...watched.timers.keys());
}
/**
 * Runs the action, and waits only for what the page then asked for: a frame, a timer or a request. Most actions ask for
 * nothing. With `brief` it does not even yield to the next task, so the browser draws no frame between one action and
 * the next.
 */
async function act(action, brief = false) {
    instrument();
    const [timer, frames, requests] = [newestTimer(), calls.frames, watched.requests.size];
    const result = action();
    await Promise.resolve().then();
    // By now a framework has queued its task to draw, so this one comes after it.
    if (!brief)
        await nextTask();
    if (calls.frames > frames)
        await nextFrame();
    if (newestTimer() > timer || watched.requests.size > requests)
        await react();
    return result;
}
/** Waits for scripts whose work `act` cannot detect. Call it before reporting a fault. */
async function waitFully() {
    await nextFrame();
    await react();
}
/**
 * Turns off the transitions of controls during work that only moves the focus, since each would have the browser draw
 * for nothing.
 */
async function withoutTransitions(work) {
    const removeStyles = addStyles(":is(a, button, input, select, textarea, [tabindex]) { transition: none !important }");
    try {
        return await work();
    }
    finally {
        // This forces styles to be computed while transitions are still off, so that none starts afterwards.
        document.documentElement.checkVisibility();
        removeStyles();
    }
}
/** Ends transitions at once, so that styles read as they will be. */
function skipTransitions(near) {
    for (const root of new Set([document, rootOf(near)]))
        finishAnimations(root);
}
/** These elements change by themselves, as a counter does, so a change to one proves nothing. */
const selfChanging = new WeakSet();
/**
 * Returns the elements that a mutation really changed. Setting an attribute to the value that it had does not count.
 */
function changedBy(record) {
    const { attributeName, oldValue, addedNodes } = record;
    const element = mutatedElement(record);
    if (!element || selfChanging.has(element))
        return [];
    const unset = attributeName === "class" || attributeName === "style" ? "" : null;
    if (attributeName && (element.getAttribute(attributeName) ?? unset) === (oldValue ?? unset))
        return [];
    // Libraries that tell keyboard from mouse set these attributes on every event.
    if (/^data-(what|focus|input|keyboard)/.test(attributeName ?? ""))
        return [];
    return [element, ...[...addedNodes].filter((added) => added instanceof Element)];
}
/** Runs the action and reports what the page did meanwhile. */
async function effectOf(dom, action) {
    const records = [];
    const observer = new MutationObserver((batch) => records.push(...batch.slice(0, 500)));
    const options = { subtree: true, childList: true, characterData: true, attributeOldValue: true };
    for (const root of dom.roots)
        observer.observe(root, options);
    takeAttempts();
    const fields = dom.withTag("input", "select", "textarea").map((node) => node.element);
    const traces = () => [calls.sideEffects, fields.map((field) => field.value + field.checked)].join();
    const [before, timer, writes] = [traces(), newestTimer(), calls.writes];
    const clicked = [];
    const recordClick = (event) => void clicked.push(event.composedPath()[0]);
    addEventListener("click", recordClick, true);
    await action();
    removeEventListener("click", recordClick, true);
    const touched = [...new Set([...records, ...observer.takeRecords()].flatMap(changedBy))];
    observer.disconnect();
    const attempts = takeAttempts();
    const acted = touched.length + attempts.length > 0 || traces() !== before || newestTimer() > timer;
    return { touched, attempts, clicked, acted, wrote: calls.writes > writes };
}
/**
 * Waits for a condition for as long as the page keeps changing, as it does while a script animates by the clock.
 * Returns whether the condition holds in the end.
 */
async function waitUntil(dom, holds) {
    const deadline = performance.now() + LONGEST_ANIMATION_MS;
    for (let still = 0; !holds() && still < 2 && performance.now() < deadline;) {
        still = (await effectOf(dom, waitFully)).touched.length > 0 ? 0 : still + 1;
    }
    return holds();
}
/**
 * Cancels the page's timers and notes which elements change without them, so that every later change has a known cause.
 */
async function freezePage(dom) {
    for (const id of [...watched.timers.keys()])
        clearTimeout(id);
    const { touched } = await effectOf(dom, nextFrame);
    for (const element of touched)
        if (parentOf(element) && element !== document.body)
            selfChanging.add(element);
}
/**
 * Compares paths and hash routes such as `#/cart`. A filter in the query or a section in the hash leaves the person on
 * the same page.
 */
function isSamePage(a, b) {
    const pageOf = (url) => new URL(url).pathname + (/#!?\/[^?]*/.exec(url)?.[0] ?? "");
    return pageOf(a) === pageOf(b);
}

// EXTERNAL MODULE: ./node_modules/diff/libesm/diff/array.js
var array = __webpack_require__(61318);
;// CONCATENATED MODULE: ./lib/preview/compare/differences.js
// Lists the ways in which one screen differs between two builds, as a person would notice them. Content that was only
// pushed aside by something else is no difference.



/** Matches what a build or a clock stamps on a page: a time with seconds, "3 days ago" and a commit's hash. */
const STAMP = /(\d{4}-\d\d-\d\d[T ])?\d{1,2}:\d\d:\d\d(\.\d+)?Z?|\d+ \w+ ago|\b(?=[a-f]*\d)(?=\d*[a-f])[\da-f]{7,}\b/g;
/** A shift of this many pixels comes from rounding. */
const TOLERANCE = 2;
const MOST_MOVES = 200;
/** Names an element for a sentence, as in `button "Save"`. */
function differences_nameOf({ role, kind, tag, text }) {
    const noun = role || (kind === "text" || kind === "image" ? kind : `<${tag}>`);
    return text ? `${noun} "${(0,clip/* clip */.$)(text, 48)}"` : noun;
}
const unstamped = (text) => text.replace(STAMP, "#");
/** Quotes two texts from just before the first word in which they differ. */
function editOf(old, now) {
    if (!old || !now)
        return `the words "${(0,clip/* clip */.$)(old || now, 60)}" were ${old ? "removed" : "added"}`;
    const differs = [...old].findIndex((_, i) => old[i] !== now[i]);
    const at = differs < 0 ? old.length : differs;
    const from = at > 30 ? old.lastIndexOf(" ", at - 12) + 1 : 0;
    const quote = (text) => `"${from > 0 ? "…" : ""}${(0,clip/* clip */.$)(text.slice(from), 60)}"`;
    return `${quote(old)} became ${quote(now)}`;
}
function restylings(old, now) {
    if (old === now)
        return [];
    const [from, to] = [old.split("\n"), now.split("\n")];
    return LOOK.flatMap((name, i) => {
        const property = name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
        return from[i] && to[i] && from[i] !== to[i] ? `${property} went from ${from[i]} to ${to[i]}` : [];
    });
}
function pairDifferences(old, now, { before, after }) {
    const one = (kind, key, words) => ({
        ...{ kind, key: `${kind} ${key}`, words },
        ...{ template: now.template, at: now.at, was: old.at.box },
    });
    const found = restylings(before.looks[old.look] ?? "", after.looks[now.look] ?? "").map((words) => one("restyled", words, (0,clip/* clip */.$)(words, 120)));
    if ((old.kind === "box" && now.kind === "panel") || (old.kind === "panel" && now.kind === "box"))
        found.push(one("restyled", `${now.tag} ${now.kind}`, `a <${now.tag}> ${now.kind === "box" ? "lost" : "gained"} its background, border or role`));
    const [from, to] = [unstamped(old.text), unstamped(now.text)];
    const edit = () => (old.role && !now.text ? `the ${differences_nameOf(old)} lost its name` : editOf(old.text, now.text));
    if (from !== to)
        found.push(one("edited", `${from} ${to}`, edit()));
    const markupOf = (part) => [
        ...part.markup.split("\n").filter((line) => line && !line.startsWith("aria-label=") && !line.startsWith("alt=")),
        ...(part.role ? [`role=${part.role}`, `<${part.tag}>`] : []),
        ...(part.href ? [`href=${part.anchor}`] : []),
    ];
    const [was, is] = [markupOf(old), markupOf(now)];
    const changed = [...is.filter((line) => !was.includes(line)), ...was.filter((line) => !is.includes(line))];
    if (changed.length > 0) {
        const names = [...new Set(changed.map((line) => line.replace(/=.*/s, "").replace(/^<.*/, "tag")))];
        found.push(one("marked up", `${to} ${changed}`, `the ${names.join(" and ")} of ${differences_nameOf(now)} changed`));
    }
    return found;
}
/** Returns the pairs that changed their order, which are those outside the longest run that kept it. */
function movedParts({ before, after, oldOf, newOf }) {
    const isContent = ({ kind, floats }) => kind !== "box" && kind !== "panel" && !floats;
    const now = after.parts.filter((part) => isContent(part) && oldOf.has(part));
    const was = before.parts.flatMap((part) => newOf.get(part) ?? []).filter(isContent);
    const edits = (0,array/* diffArrays */.E)(was, now, { maxEditLength: MOST_MOVES });
    return edits ? edits.flatMap(({ added, value }) => (added ? value : [])) : now.filter((part, i) => part !== was[i]);
}
/** Marks every ancestor of the parts, whose layout may differ only because of them. */
function ancestorsOf(parts, reading, marked = new Set()) {
    for (const part of parts)
        for (let up = part; up && !marked.has(up); up = reading.parts[up.parent])
            marked.add(up);
    return marked;
}
/** Returns the parts that changed their size, or their place in their parent, where no other difference explains it. */
function shiftedParts({ after, oldOf, newOf }, causes, removed, before) {
    const around = [...ancestorsOf(removed, before)].flatMap((old) => newOf.get(old) ?? []);
    const disturbed = ancestorsOf([...causes, ...around], after);
    return after.parts.filter((now) => {
        const parent = after.parts[now.parent];
        const [old, oldParent] = [oldOf.get(now), parent && oldOf.get(parent)];
        if (!old || !parent || !oldParent || now.kind === "box" || disturbed.has(parent))
            return false;
        const differs = (side, from = 0, to = 0) => Math.abs(now.at.box[side] - to - (old.at.box[side] - from)) > TOLERANCE;
        const slid = (side) => differs(side) && differs(side, oldParent.at.box[side], parent.at.box[side]);
        return differs("width") || differs("height") || slid("x") || (!now.floats && slid("y"));
    });
}
function differencesOf(alignment) {
    const { before, after, oldOf, newOf } = alignment;
    const shows = (part) => part.kind !== "box";
    const added = after.parts.filter((part) => shows(part) && !oldOf.has(part));
    const removed = before.parts.filter((part) => shows(part) && !newOf.has(part));
    const moved = movedParts(alignment);
    const of = (kind, part, where) => ({
        ...{ kind, key: `${kind} ${part.tag} ${unstamped(part.text)}`, template: part.template, ...where },
        words: `${differences_nameOf(part)} was ${kind}`,
    });
    const changed = [...oldOf].map(([now, old]) => ({ now, old, found: pairDifferences(old, now, alignment) }));
    const causes = changed
        .filter(({ now, old, found }) => now.text !== old.text || found.some(({ key }) => /^restyled (font|border )|picture=/.test(key)))
        .map(({ now }) => now);
    const shifted = shiftedParts(alignment, [...added, ...moved, ...causes], removed, before);
    const [firstShifted] = shifted;
    const whole = (words) => ({ kind: "marked up", key: words, words, template: "" });
    return [
        ...added.map((part) => of("added", part, { at: part.at })),
        ...removed.map((part) => of("removed", part, { was: part.at.box })),
        ...changed.flatMap(({ found }) => found),
        ...moved.map((part) => of("moved", part, { at: part.at, was: oldOf.get(part)?.at.box })),
        // The first element that shifted is nearest to the cause, so it names the whole shift.
        ...shifted.map((part) => ({
            ...{ kind: "laid out", key: `laid out ${firstShifted?.template}`, template: part.template },
            ...{ at: part.at, was: oldOf.get(part)?.at.box },
            words: `the size or position of ${differences_nameOf(firstShifted ?? part)} changed`,
        })),
        ...(unstamped(before.title) === unstamped(after.title)
            ? []
            : [whole(`in the title, ${editOf(before.title, after.title)}`)]),
        ...(before.settings === after.settings ? [] : [whole(`the document's ${editOf(before.settings, after.settings)}`)]),
    ];
}

;// CONCATENATED MODULE: ./lib/preview/compare/behaviour.js
// Compares how the two builds answered the same action.



const ATTEMPTS = {
    navigation: "goes to another page",
    route: "goes to another page",
    window: "opens a window",
    request: "sends a request",
    dialog: "shows a message",
};
function hasActed(view) {
    return view.last !== undefined;
}
function controlOf({ last }) {
    return last.prior.parts.find(({ at }) => at.element === last.control);
}
/** A link to the page itself does nothing that a person needs, and a request to another site is usually analytics. */
function matters({ kind, target }, from) {
    if (kind === "request")
        return new URL(target).origin === new URL(from).origin;
    return kind === "dialog" || target.replace(/#$/, "") !== from;
}
/** Says how a control that worked on the baseline fails on the preview, or returns undefined if it still works. */
function deadControl(preview, baseline) {
    const [now, old] = [preview.last, baseline.last];
    const [control, oldControl] = [controlOf(preview), controlOf(baseline)];
    const attempt = old.answer.attempts.find((each) => matters(each, old.prior.url));
    const tries = now.answer.attempts.some((each) => each.kind === "request" || matters(each, now.prior.url));
    if (!control || !oldControl || control.offer?.chosen || now.answer.showed || now.answer.refusedByBrowser || tries)
        return undefined;
    // The browser hands these addresses to another program, which the page cannot see.
    if (/^(mailto|tel|sms):/.test(control.href ?? ""))
        return undefined;
    // What an empty form does is a matter of its error messages, and its button may wait until the form is filled in.
    if (now.sentEmpty)
        return undefined;
    // A control that was turned into plain text was retired, and misleads no one.
    if (!control.offer &&
        control.tag !== oldControl.tag &&
        now.prior.looks[control.look] !== old.prior.looks[oldControl.look])
        return undefined;
    const shown = [...appearedIn(baseline.reading, old.prior)].filter(({ text }) => text);
    const present = new Set(preview.reading.parts.map(({ text }) => text));
    // The preview may show from the start what the baseline shows on request.
    if (!attempt && shown.length > 0 && shown.every(({ text }) => present.has(text)))
        return undefined;
    // The baseline refused the sample values, so nothing shows that its button works.
    if (oldControl.offer?.action === "send" && shown.some(({ isError }) => isError))
        return undefined;
    // A filter that only ticks itself may be waiting for a new button, and a disabled button for a new field.
    const { oldOf } = align(old.prior, now.prior);
    const hasNewControl = now.prior.parts.some((part) => part.kind === "control" && !oldOf.has(part));
    if (hasNewControl && control.offer?.disabled)
        return undefined;
    if (now.answer.stirred) {
        // A short message may have moved onto the control itself.
        const isInput = /^(input|select)$/.test(control.tag) || /^(tab|checkbox|radio|switch)$/.test(control.role);
        if (hasNewControl || !(isInput || shown.length >= 3) || !(old.answer.showed || attempt))
            return undefined;
    }
    const [first] = shown;
    const did = (attempt && ATTEMPTS[attempt.kind]) ||
        (first && `shows "${(0,clip/* clip */.$)(first.text, 48)}"`) ||
        ((old.answer.showed || old.answer.stirred) && "changes the page");
    const does = control.offer?.disabled ? "is disabled" : "does nothing";
    return did ? `The ${differences_nameOf(control)} ${does}. On the baseline it ${did}.` : undefined;
}
const isField = ({ tag, role }) => /^(input|select|textarea)$/.test(tag) || /^(checkbox|combobox|radio)$/.test(role);
/** Returns the field that a message is about, which is the only field in the smallest box that holds the message and any. */
function fieldOf(message, { parts }) {
    const holds = (box, part) => !!part && (part === box || holds(box, parts[part.parent]));
    for (let box = parts[message.parent]; box; box = parts[box.parent]) {
        const outer = box;
        const fields = parts.filter((part) => isField(part) && holds(outer, part));
        if (fields.length > 0)
            return fields.length === 1
                ? fields[0]
                : fields.findLast((field) => parts.indexOf(field) < parts.indexOf(message));
    }
    return undefined;
}
/** Lists the error messages that an empty form shows on the baseline and not on the preview. */
function lostErrors(preview, baseline, { newOf }) {
    const control = controlOf(preview);
    if (!control || !preview.last.sentEmpty || preview.last.answer.refusedByBrowser || control.offer?.disabled)
        return [];
    if (preview.last.answer.attempts.some(({ kind }) => kind === "dialog"))
        return [];
    const appeared = [...appearedIn(preview.reading, preview.last.prior)].filter(({ kind }) => kind === "text");
    const olds = [...appearedIn(baseline.reading, baseline.last.prior)].filter(({ isError }) => isError);
    const kept = new Set(olds.map((old) => newOf.get(old)));
    const errors = appeared.filter((part) => part.isError || (kept.has(part) && olds.some(({ text }) => text === part.text)));
    const before = align(baseline.last.prior, preview.last.prior);
    /** A field whose label or rules were edited may have been made optional. */
    const isUntouched = (old) => {
        const was = baseline.last.prior.parts.find((part) => isField(part) && part.text === old.text && part.anchor === old.anchor);
        const now = was && before.newOf.get(was);
        return !!now && now.text === was.text && now.markup === was.markup;
    };
    const explained = new Set(errors.map((error) => fieldOf(error, preview.reading)));
    const hasSummary = explained.has(undefined) && errors.some((error) => !kept.has(error));
    const lost = olds.flatMap((old) => {
        const field = fieldOf(old, baseline.reading);
        const now = field && newOf.get(field);
        const isLost = field
            ? isUntouched(field) &&
                !hasSummary &&
                (errors.length === 0 || (errors.length < olds.length && !!now && !explained.has(now)))
            : errors.length === 0;
        return isLost
            ? {
                at: now ?? control,
                detail: `Sent empty, the form does not show "${(0,clip/* clip */.$)(old.text, 80)}", as it does on the baseline.`,
            }
            : [];
    });
    const { showed, stirred, attempts } = preview.last.answer;
    const isMute = baseline.last.answer.refusedByBrowser && !showed && !stirred && attempts.length === 0;
    return isMute
        ? [
            {
                at: control,
                detail: "Sent empty, the form shows nothing. On the baseline the browser names the field that is missing.",
            },
        ]
        : lost;
}

;// CONCATENATED MODULE: ./lib/preview/compare/breakage.js
// Decides whether a screen as a whole is broken on the preview: it throws, is blank or has lost its styles.


const CRASH_WORDS = /something went wrong|(unexpected|application|unhandled|rendering) error|an error (has )?occurred/i;
const EXCEPTION = /\b(Type|Reference|Range|Syntax)Error\b|\n\s+at /;
const WAITING = /^(loading|please wait)\b.{0,30}$/i;
/** A screen has lost its styles if this share of its styled elements has fallen back to the browser's defaults. */
const UNSTYLED_SHARE = 0.7;
const FEWEST_STYLED = 4;
/** A minifier renames variables in every build, so short names and numbers are no part of an error's key. */
function errorKey(message) {
    return (message.split("\n")[0] ?? "").replace(/https?:\S+|\d+|(?<![\w$])[\w$]{1,3}(?![\w$])/g, "");
}
function newErrors(now, before) {
    const known = new Set(before.map(errorKey));
    return now.filter((message) => !known.has(errorKey(message)));
}
const isContent = ({ kind, at, offPage }) => kind !== "box" && kind !== "panel" && !at.chrome && !offPage;
/** A heading that opens its section is a way to the content, and so is none of these. */
function isInHeading(part, reading) {
    if (!part || (part.offer && part.offer.action !== "follow"))
        return false;
    return part.role === "heading" || isInHeading(reading.parts[part.parent], reading);
}
/** Whether a screen has kept only its headings, or a word that asks for patience, and lost all that stood under them. */
function isEmptied(after, before) {
    const [oldTexts, texts] = [before, after].map(({ parts }) => new Set(parts.map(({ text }) => text)));
    const isFrame = (part) => WAITING.test(part.text) || (isInHeading(part, after) && !!oldTexts?.has(part.text));
    if (!after.parts.filter(isContent).every(isFrame))
        return false;
    const body = before.parts.filter((part) => isContent(part) && part.text && !isInHeading(part, before));
    return body.filter(({ text }) => !texts?.has(text)).length >= Math.max(2, 0.8 * body.length);
}
function lostStyles(preview, baseline, { before, after, oldOf }) {
    const pairs = [...oldOf];
    const [failed] = preview.failedStyles.filter((name) => !baseline.failedStyles.includes(name));
    if (failed &&
        pairs.some(([now, old]) => (old.styled && !now.styled) || after.looks[now.look] !== before.looks[old.look]))
        return `The style sheet ${failed} fails to load.`;
    // A page, or a dialog, may have a style sheet of its own, so its elements are also counted apart from the rest.
    const appeared = preview.last && appearedIn(after, preview.last.prior);
    for (const group of [pairs, pairs.filter(([now]) => (appeared ? appeared.has(now) : !now.at.chrome))]) {
        const styled = group.filter(([, old]) => old.styled);
        const lost = styled.filter(([now]) => !now.styled).length;
        if (lost >= FEWEST_STYLED && lost >= UNSTYLED_SHARE * styled.length)
            return `${lost} of its ${styled.length} styled elements have lost their layout and decoration.`;
    }
    const texts = pairs.filter(([now]) => now.kind === "text");
    const isDefault = (look = "") => look.startsWith('"Times New Roman"\n');
    const plain = texts.filter(([now, old]) => isDefault(after.looks[now.look]) && !isDefault(before.looks[old.look]));
    return plain.length > UNSTYLED_SHARE * texts.length
        ? "Its text has fallen back to the browser's default font."
        : undefined;
}
/** Without a baseline's view, the screen is one that only the preview has. */
function breakageOf(preview, baseline, alignment) {
    const { reading, failure } = preview;
    if (baseline?.failure || baseline?.reading.storyError !== undefined)
        return undefined;
    const known = [...(baseline?.uncaught ?? []), ...(baseline?.logged ?? [])];
    const [thrown] = newErrors(preview.uncaught, known);
    const [logged] = newErrors(preview.logged, known);
    const error = (0,clip/* clip */.$)((thrown ?? logged ?? reading.storyError ?? "").split("\n")[0] ?? "", 200);
    const oldContent = baseline?.reading.parts.filter(isContent) ?? [];
    const content = reading.parts.filter(isContent);
    const oldTexts = new Set((baseline?.reading ?? preview.last?.prior)?.parts.map(({ text }) => text));
    const notice = reading.parts.find(({ text }) => CRASH_WORDS.test(text) && text.length < 200 && !oldTexts.has(text));
    const texts = new Set(reading.parts.map(({ text }) => text));
    const lost = oldContent.filter(({ text }) => !texts.has(text)).length;
    const wasFull = baseline ? lost >= Math.max(2, 0.8 * oldContent.length) : !!preview.last?.prior.parts.some(isContent);
    const isBlank = (content.length === 0 && wasFull) || (!!baseline && isEmptied(reading, baseline.reading));
    // A page may log a failure that it has dealt with, so only an exception explains the loss of a few elements.
    const isException = thrown !== undefined || EXCEPTION.test(logged ?? "");
    const hasShrunk = lost >= 2 && content.length <= oldContent.length;
    const lostMost = lost >= 2 && lost > 0.8 * oldContent.length && content.length < 0.5 * oldContent.length;
    if (reading.storyError !== undefined)
        return { rule: "crash", detail: `The story fails to render. ${error}`, total: true };
    if ((error && (failure || isBlank || notice || lostMost || (isException && hasShrunk))) || (notice && lostMost)) {
        const shows = notice
            ? `It shows "${(0,clip/* clip */.$)(notice.text, 80)}".`
            : isBlank
                ? "It is blank."
                : (failure ?? `It has lost ${lost} of its elements.`);
        return { rule: "crash", detail: `${shows} ${error}`.trim(), total: true };
    }
    if (isBlank)
        return {
            rule: "blank",
            detail: content[0]
                ? `It shows "${(0,clip/* clip */.$)(content[0].text, 80)}" with no content, and has lost ${lost} elements of the baseline.`
                : `It shows none of the ${oldContent.length} elements of the baseline.`,
            total: true,
        };
    if (failure)
        return { rule: content.length === 0 ? "blank" : "crash", detail: failure, total: true };
    const styles = baseline && alignment && lostStyles(preview, baseline, alignment);
    if (styles)
        return { rule: "unstyled", detail: styles, total: true };
    return thrown ? { rule: "crash", detail: error, total: false, error: errorKey(thrown) } : undefined;
}

;// CONCATENATED MODULE: ./lib/preview/compare/regressions.js
// Finds what a person could see or do on one screen of the baseline, and cannot on the preview.





/** These shares of an element must be lost before its fault is critical. */
const CRITICAL_LOSS = {
    cut: 0.2,
    shortened: 0.5,
    covered: 0.5,
    overlapped: 0.1,
    inert: 0,
};
/** A page that is this many pixels too wide is noticed. A tenth of the screen is critical whatever sticks out. */
const SIDEWAYS_PX = 8;
const LANDMARKS = ["form", "search", "main", "navigation", "banner", "contentinfo"];
/** A new control with these words may be the way to what is hidden, as in a carousel or behind "Read more". */
const REVEALS = /\b(more|next|previous|show|expand|menu|open|close|accept|dismiss|slide)\b|[☰›»→]/i;
const OBSTRUCTION_RULES = {
    cut: "cut",
    shortened: "cut",
    covered: "covered",
    overlapped: "covered",
    inert: "unreachable",
};
/** Lists the faults and the styles of a baseline's screen that a new element or a new page may inherit. */
function habitsOf({ reading, uncaught }) {
    const ofParts = reading.parts.flatMap(({ faint, obstruction, template }) => [
        faint?.colours,
        obstruction && obstruction.kind + template,
    ]);
    const styles = reading.looks.flatMap(styleValuesOf).map(({ key }) => key);
    return [...new Set([...ofParts, ...styles, ...uncaught.map(errorKey)])].filter((habit) => habit !== undefined);
}
function at(part, rule, detail, severity = "critical") {
    return { rule, severity, at: part.at, detail, key: `${rule} ${part.template}` };
}
/** Gives a place to a fault of the whole page. */
function wholePage(name) {
    return { selector: "body", element: name, box: { x: 0, y: 0, width: 0, height: 0 }, chrome: false, within: [] };
}
function describe(part, { kind, lost, by }) {
    const share = `${Math.round(lost * 100)}%`;
    const words = {
        cut: `is cut off by ${by}, which hides ${share} of it`,
        shortened: `is shortened by ${share}`,
        covered: `lies under ${by}`,
        overlapped: `is drawn through ${by}`,
        inert: `lets clicks fall through it (${by})`,
    };
    return `The ${differences_nameOf(part)} ${words[kind]}.`;
}
function obstructed(parts, alignment) {
    const usual = new Set(alignment?.before.parts.map(({ obstruction, template }) => obstruction && obstruction.kind + template));
    const hasNewWay = alignment?.after.parts.some((part) => part.offer &&
        !part.obstruction &&
        !alignment.oldOf.has(part) &&
        (REVEALS.test(part.text) || part.markup.includes("aria-expanded")));
    return parts.flatMap((part) => {
        const { obstruction, template } = part;
        const old = alignment?.oldOf.get(part);
        // Where the baseline hides some elements of a template, as a carousel does, it is a matter of chance which.
        if (!obstruction || old?.obstruction || usual.has(obstruction.kind + template))
            return [];
        const { kind, lost, dismissible } = obstruction;
        // Something new may be hidden by design. Nothing is overlapped by design.
        if (!old && kind !== "overlapped")
            return [];
        if (kind === "shortened" && old?.text !== part.text)
            return [];
        const hasWayOut = dismissible || (hasNewWay && (kind === "cut" || kind === "shortened"));
        if (hasWayOut)
            return [];
        const found = at(part, part.offPage ? "unreachable" : OBSTRUCTION_RULES[kind], describe(part, obstruction), lost >= CRITICAL_LOSS[kind] ? "critical" : "medium");
        return [old ? found : { ...found, habit: kind + template }];
    });
}
/** Returns the parts that the last step frees on the baseline, as closing a dialog frees the page behind it. */
function freedBy({ last, reading }, { newOf }) {
    if (!last?.prior.parts.some(({ obstruction }) => obstruction))
        return [];
    return [...align(last.prior, reading).oldOf].flatMap(([old, earlier]) => earlier.obstruction && !old.obstruction ? (newOf.get(old) ?? []) : []);
}
function tooWide({ before, after }) {
    const { sideways, width, parts } = after;
    const isNew = before.sideways < SIDEWAYS_PX ? sideways >= SIDEWAYS_PX : sideways - before.sideways > width / 2;
    if (!isNew)
        return [];
    const excess = ({ at: { box } }) => Math.max(box.x + box.width - width, -box.x);
    const beyond = parts.filter((part) => excess(part) >= SIDEWAYS_PX && excess(part) <= sideways + 1 && !part.obstruction && !part.floats);
    const content = beyond.filter(({ kind }) => kind === "control" || kind === "text");
    const severity = sideways >= width / 10 || content.some((part) => excess(part) >= part.at.box.width / 4) ? "critical" : "high";
    const [widest] = (content.length > 0 ? content : beyond).toSorted((a, b) => excess(b) - excess(a));
    const page = `The page scrolls ${sideways} px sideways on a ${width} px screen, and ${before.sideways} px on the baseline.`;
    const detail = widest ? `${page} The ${differences_nameOf(widest)} reaches ${excess(widest)} px past the edge.` : page;
    return [{ rule: "unreachable", severity, at: widest?.at ?? wholePage("sideways"), detail, key: "sideways" }];
}
/** A site's navigation is out of reach if its links are still hidden and the button that showed them is gone. */
function lostMenu({ before, after, oldOf, newOf }) {
    const button = before.parts[before.menuButton];
    const gained = after.parts.some((part) => part.kind === "control" && !oldOf.has(part));
    if (!button || newOf.has(button) || gained || after.hiddenLinks < Math.max(2, before.hiddenLinks))
        return [];
    return [
        at(button, "unreachable", `The ${differences_nameOf(button)} is gone, and the ${after.hiddenLinks} links that it showed are still hidden.`),
    ];
}
function degraded(part, old) {
    const found = [];
    const isNamed = ({ text }) => /[\p{L}\p{N}]/u.test(text);
    if (part.faint && !old?.faint) {
        const { ratio, colours } = part.faint;
        const faint = at(part, "faint", `The ${differences_nameOf(part)} has a contrast of ${ratio}:1 (${colours}).`);
        found.push(old?.text === part.text ? faint : { ...faint, habit: colours });
    }
    if (old?.kind !== "control")
        return found;
    if (part.kind === "control" && isNamed(old) && !isNamed(part) && !part.markup.includes("aria-hidden=true"))
        found.push(at(part, "unnamed", `The ${part.role} that the baseline calls "${old.text.slice(0, 60)}" has no name.`));
    if (part.mouseOnly && !old.markup.includes("tabindex=-1"))
        found.push(at(part, "unreachable", `The ${differences_nameOf(old)} has become a <${part.tag}>, which the keyboard cannot reach.`));
    return found;
}
function disappeared({ before, after, newOf }, among) {
    const gone = before.parts.filter((part) => !newOf.has(part) && (among?.has(part) ?? true));
    const count = (reading, role) => reading.parts.filter((part) => part.role === role).length;
    const texts = new Set(after.parts.filter(({ kind }) => kind === "control").map(({ text }) => text));
    const main = before.parts[before.mainAction];
    const isMainAction = (part) => part.kind === "control" &&
        !texts.has(part.text) &&
        (part.offer?.action === "send" || (part.look === main?.look && (part.styled || part.role === "button")));
    const landmarks = LANDMARKS.filter((role) => count(after, role) < count(before, role)).flatMap((role) => gone.filter((part) => part.role === role).slice(0, 1));
    return [...gone.filter(isMainAction), ...landmarks].map((part) => at(part, "gone", `The ${differences_nameOf(part)} is on the baseline and not here.`, "high"));
}
/** `baseline` and `alignment` are undefined for a screen that only the preview has. */
function regressionsOf(preview, baseline, alignment) {
    const found = [];
    const breakage = breakageOf(preview, baseline, alignment);
    if (breakage) {
        const { rule, detail, total, error } = breakage;
        const control = hasActed(preview) ? controlOf(preview) : undefined;
        found.push({
            rule,
            severity: "critical",
            at: control?.at ?? wholePage(rule),
            detail,
            key: rule,
            total,
            habit: baseline && !preview.last ? undefined : error,
        });
        if (total)
            return found;
    }
    if (baseline?.failure)
        return found;
    if (baseline && alignment && hasActed(preview) && hasActed(baseline)) {
        const control = controlOf(preview);
        const dead = breakage ? undefined : deadControl(preview, baseline);
        if (control && dead)
            return [{ ...at(control, "dead", dead), key: `dead ${ownName(control.at)}` }];
        found.push(...lostErrors(preview, baseline, alignment).map((lost) => at(lost.at, "silent", lost.detail)));
    }
    const { parts } = preview.reading;
    // A dialog or a menu covers the page by design, so a state is judged by what it adds.
    const own = preview.last ? [...appearedIn(preview.reading, preview.last.prior)] : parts;
    // The step may lead on to another dialog, or leave this one open, where the baseline closes it.
    const hasMore = parts.some((part) => part.kind === "control" && !part.obstruction && !alignment?.oldOf.has(part));
    const freed = baseline && alignment && !hasMore ? freedBy(baseline, alignment) : [];
    found.push(...obstructed([...new Set([...own, ...freed])], alignment), ...parts.flatMap((part) => degraded(part, alignment?.oldOf.get(part))));
    if (!baseline || !alignment)
        return found;
    const shown = baseline.last && appearedIn(baseline.reading, baseline.last.prior);
    return [...found, ...tooWide(alignment), ...(shown ? [] : lostMenu(alignment)), ...disappeared(alignment, shown)];
}

;// CONCATENATED MODULE: ./lib/preview/compare/screen.js
// Compares one screen of the two builds, and tells what the pull request changed from what changes by itself.



/** A regression is a difference even where nothing looks different. */
function differenceOf({ key, detail, at }) {
    return { kind: "behaves", key, words: detail.replace(/\.$/, ""), template: "", at };
}
/** Without a baseline's view, the screen is one that only the preview has. */
function compareViews(preview, baseline) {
    const alignment = baseline && align(baseline.reading, preview.reading);
    const regressions = regressionsOf(preview, baseline, alignment);
    const broken = regressions.some(({ total, rule }) => total || rule === "dead");
    // On a broken screen, the regression is the only difference to tell.
    const seen = alignment && !broken ? differencesOf(alignment) : [];
    const isSeen = ({ at }) => seen.some((other) => other.at?.element === at?.element || other.was === at?.box);
    return { regressions, differences: [...seen, ...regressions.map(differenceOf).filter((each) => !isSeen(each))] };
}
/** Whether a second load is needed before the outcome is believed. `proven` holds the keys that one has borne out. */
function isInDoubt({ differences, regressions }, proven) {
    const unproven = ({ key }) => !proven.has(key);
    return regressions.some(unproven) || differences.some(unproven);
}
/**
 * Keeps what two loads of both builds agree on. Anything that also differs between the baseline's own two loads, such
 * as the order of a shuffled list, is noise even if they agree by chance.
 */
function agreed(first, second, baselines) {
    const [one, other] = baselines;
    const noise = one && other ? differencesOf(align(one.reading, other.reading)) : [];
    const shuffled = new Set(noise.filter(({ kind }) => kind !== "restyled").map(({ template }) => template));
    const again = new Set([...second.differences, ...second.regressions].map(({ key }) => key));
    const isSteady = ({ key, kind, template }) => again.has(key) && !(/^(added|removed|moved|laid out)$/.test(kind) && shuffled.has(template));
    const changesByItself = new Set(first.differences
        .filter((each) => /^(added|edited)$/.test(each.kind) && !isSteady(each))
        .map(({ at }) => at?.element));
    return {
        differences: first.differences.filter(isSteady),
        regressions: first.regressions.filter(({ key, at }) => again.has(key) && !changesByItself.has(at.element)),
    };
}

;// CONCATENATED MODULE: ./lib/preview/capture/states/lane.js
// A lane holds one tab on each build at one viewport, and moves them together.




/** A short list can be shuffled into the same order twice, so a change of order is looked at this many times. */
const LOOKS_AT_ORDER = 4;
/** Adds a regression that comparing the screen itself could not show. */
function addRegression(screen, regression) {
    screen.regressions.push(regression);
    screen.differences.push(differenceOf(regression));
}
/**
 * Shows a screen on both builds and compares it. Whatever is found for the first time is believed only if loading both
 * builds again finds it too.
 */
async function examine(lane, route, steps, { narrow = (outcome) => outcome, comparable }) {
    const isShared = lane.baseline !== undefined && stepsOnBaseline(steps).length === steps.length;
    const lookAt = async (look) => {
        const [preview, baseline = {}] = await Promise.all([
            lane.preview.go(route, steps, look),
            isShared ? lane.baseline?.go(route, steps, look) : undefined,
        ]);
        if (baseline.view)
            for (const habit of habitsOf(baseline.view))
                lane.habits.add(habit);
        if (baseline.view?.last)
            for (const { at } of appearedIn(baseline.view.reading, baseline.view.last.prior))
                lane.habits.add(`${route} ${ownName(at)}`);
        const usual = preview.view && (baseline.view || !isShared) ? [preview.view, baseline.view] : undefined;
        const views = comparable ? comparable(preview, baseline) : usual;
        if (!views)
            return { preview, baseline };
        const outcome = lane.baseline
            ? narrow(compareViews(views[0], views[1]), views[0])
            : { differences: [], regressions: [] };
        return { preview, baseline, outcome };
    };
    const first = await lookAt(1);
    let { outcome } = first;
    if (!outcome || !isInDoubt(outcome, lane.proven))
        return first;
    const isReordered = ({ differences }) => differences.some(({ kind, key }) => kind === "moved" && !lane.proven.has(key));
    for (let look = 2; look === 2 || (look <= LOOKS_AT_ORDER && isReordered(outcome)); look++) {
        const again = await lookAt(look);
        // What failed once and then did not load at all is not known to be sound.
        if (!again.outcome && steps.length === 0)
            return again;
        outcome = agreed(outcome, again.outcome ?? { differences: [], regressions: [] }, [
            first.baseline.view,
            again.baseline.view,
        ]);
    }
    for (const { key } of outcome.differences)
        lane.proven.add(key);
    // A fault that may yet turn out to be inherited must not vouch for another of its kind.
    for (const { key, habit } of outcome.regressions)
        lane.proven[habit === undefined ? "add" : "delete"](key);
    return { ...first, outcome };
}

;// CONCATENATED MODULE: ./lib/preview/capture/states/explore.js
// Opens the states of each page, the same way on both builds, and compares them.




const MOST_STATES = { page: 40, viewport: 300 };
/** Filling in a form and going on does not count as going deeper, up to the longest path. */
const explore_DEEPEST = 3;
const LONGEST_PATH = 7;
const MOST_INNER_STEPS = 8;
const FEWEST_NUMBERS = 4;
/** Dark mode is looked for on this many pages before the site is taken to have none. */
const DARK_TRIES = 4;
function looksOf(...views) {
    return views.map((view) => view?.reading.looks.join()).join();
}
/** The faults of a page that a link leads to belong to that page, and only colours can be wrong in another scheme. */
function narrowed({ differences, regressions }, only) {
    const kept = regressions.filter(({ rule }) => rule === "crash" || rule === (only === "link" ? "dead" : "faint"));
    const matters = ({ kind, key }) => kind === "restyled" ? only === "colours" : kept.some((regression) => regression.key === key);
    return { regressions: kept, differences: differences.filter(matters) };
}
function hasLeftPage({ reading, last }) {
    return last !== undefined && !isSamePage(reading.url, last.prior.url);
}
/** A number that counts up is no new content, but a table of other numbers is. */
function revealsContent({ reading, last }) {
    const texts = last ? [...appearedIn(reading, last.prior)].filter(({ text }) => text) : [];
    return texts.length >= FEWEST_NUMBERS || texts.some(({ text }) => /\p{L}/u.test(text));
}
/** This is equal for two screens that offer the same, whatever their fields hold and their counters say. */
function outlineOf(...readings) {
    const lines = readings.flatMap((reading) => reading?.parts ?? []).filter((part) => part.text || part.offer);
    return lines.map((part) => [part.text.replace(/\d+/g, ""), part.markup, isOutOfSight(part)]).join("\n");
}
function explorerOf({ lane, plan, isFirst, reveals, patternFor, isOutOfTime, onView, isBroken, }) {
    const screens = [];
    const capped = new Set();
    const opened = new Set();
    /** The least depth at which the page has shown each outline. */
    const depths = new Map();
    const dark = { tries: 0, bySystem: false, bySwitch: undefined };
    const left = { page: 0, viewport: MOST_STATES.viewport };
    const nameOf = (route, steps) => [patternFor(route), ...steps.map(({ name }) => name)].join("\n");
    /** Opens one state and records it. Returns both builds' views, unless the state is skipped or broken. */
    async function open(route, steps, only) {
        const name = nameOf(route, steps);
        // A control that revealed nothing at the first viewport has nothing to lay out differently at another.
        if (opened.has(name) || (!isFirst && reveals.get(name) === false))
            return undefined;
        if (left.page === 0 || left.viewport === 0 || isOutOfTime())
            return void capped.add(route);
        opened.add(name);
        left.page--;
        left.viewport--;
        const { preview, baseline, outcome } = await examine(lane, route, steps, {
            narrow(found, view) {
                if (hasLeftPage(view) && isBroken(view.reading.url))
                    return { differences: [], regressions: [] };
                return only ? narrowed(found, only) : found;
            },
        });
        const { view } = preview;
        if (!view || !outcome)
            return undefined;
        onView(view);
        const showed = only !== "link" && (view.last?.answer.showed ?? true);
        const isWrecked = outcome.regressions.some(({ total, rule }) => total || rule === "dead");
        if (isFirst)
            reveals.set(name, showed && !isWrecked && revealsContent(view));
        const kind = baseline.view || !showed ? "changed" : "added";
        if (showed || outcome.differences.length > 0)
            screens.push({ route, viewport: lane.viewport, steps, kind, onlyColours: only === "colours", ...outcome });
        return isWrecked ? undefined : [view, baseline.view];
    }
    async function follow(route, steps, depth) {
        const { purpose, does, unless } = steps.at(-1) ?? {};
        if (does === "hover" && lane.viewport !== "desktop")
            return;
        if (unless && reveals.get(nameOf(route, [{ name: unless }])))
            return;
        const [view, old] = (await open(route, steps, purpose === "link" ? "link" : undefined)) ?? [];
        if (!view?.last?.answer.showed || purpose === "link" || does === "hover")
            return;
        if ([view, old].some((each) => each?.last && each.reading.dark !== each.last.prior.dark)) {
            if (steps[0]?.control.preview.chrome)
                dark.bySwitch ??= steps;
            return;
        }
        // Another page is explored under its own route, unless a form led there.
        if (hasLeftPage(view) && purpose !== "filled")
            return;
        // "Back" and "Close" lead to a screen whose controls have had their turn.
        const deeper = purpose === "filled" ? depth : depth + 1;
        if (steps.length === 1)
            depths.set(outlineOf(view.last.prior, old?.last?.prior), 1);
        const outline = outlineOf(view.reading, old?.reading);
        if ((depths.get(outline) ?? Infinity) <= deeper)
            return;
        depths.set(outline, deeper);
        if (dark.bySystem && reveals.get(nameOf(route, steps)))
            await open(route, [...steps, DARK_MODE], "colours");
        const next = plan(nameOf(route, steps), view, old);
        const most = deeper > explore_DEEPEST || steps.length === LONGEST_PATH ? 0 : MOST_INNER_STEPS;
        if (next.length > most)
            capped.add(route);
        for (const inner of next.slice(0, most))
            await follow(route, [...steps, inner], deeper);
    }
    return {
        screens,
        capped,
        async explore({ route, steps, looks }) {
            left.page = MOST_STATES.page;
            depths.clear();
            if (isFirst && (dark.bySystem || dark.tries++ < DARK_TRIES)) {
                const count = screens.length;
                const views = await open(route, [DARK_MODE], "colours");
                if (views && looksOf(...views) === looks)
                    screens.length = count;
                dark.bySystem ||= screens.length > count;
            }
            for (const step of steps)
                await follow(route, [step], 1);
            if (isFirst && dark.bySwitch)
                await open(route, dark.bySwitch, "colours");
        },
    };
}

;// CONCATENATED MODULE: ./lib/preview/capture/states/plan.js
// Chooses what to do next on a screen. It chooses as a thorough person would: each kind of control once, the shared
// header and footer on one page only, and first whatever differs between the builds.


/** The controls that one template made are tried up to this many times on a screen. */
const MOST_OF_A_FAMILY = { press: 8, send: 4, enter: 3, follow: 1 };
const MOST_CHOICES = 3;
/** A control that looks and reads the same on many pages is tried on this many. */
const MOST_PAGES = 4;
const MOST_SUBMENUS = 6;
const GOES_ON = /^(next|continue)\b/i;
function wiring(part) {
    return [part?.offer?.action, part?.offer?.listens, part?.offer?.disabled, part?.tag].join();
}
/** A menu whose opener is wired differently may have been made to open on a press, so the pointer is not tried on it. */
function hoverSteps(preview, baseline) {
    const openers = preview.last ? [] : preview.reading.parts.filter((part) => part.hasSubmenu && part.text);
    const oldOf = baseline && openers.length > 0 ? align(baseline.reading, preview.reading).oldOf : undefined;
    return openers.slice(0, MOST_SUBMENUS).flatMap((part) => {
        const old = oldOf?.get(part);
        if (old && (wiring(part) !== wiring(old) || part.markup !== old.markup))
            return [];
        const label = `"${(0,clip/* clip */.$)(part.text, 40)}"`;
        const wording = { name: `Pointed at ${label}`, sentence: `Move the pointer over ${label}.` };
        const control = { preview: part.at, baseline: old?.at };
        return [{ does: "hover", purpose: "press", control, unless: `Pressed ${label}`, ...wording }];
    });
}
function candidatesOf(preview, baseline) {
    const { reading, last } = preview;
    const oldOf = baseline && align(baseline.reading, reading).oldOf;
    const appeared = last && appearedIn(reading, last.prior);
    const hasNewFields = [...(appeared ?? [])].some(({ tag }) => /^(input|select|textarea)$/.test(tag));
    const wentOn = [...(appeared ?? [])].some(({ role }) => role === "heading");
    return reading.parts.flatMap((part) => {
        const old = oldOf?.get(part);
        const offer = part.offer ?? old?.offer;
        if (!offer || isOutOfSight(part))
            return [];
        // A wizard keeps its buttons from one step to the next.
        const continues = (offer.action === "send" && hasNewFields) || (GOES_ON.test(offer.words) && (wentOn || hasNewFields));
        if (appeared && !appeared.has(part) && !continues)
            return [];
        if ((offer.disabled && offer.action !== "send" && (old?.offer?.disabled ?? true)) ||
            (offer.chosen && part.role === "tab"))
            return [];
        if (offer.action === "follow" && !old?.offer)
            return [];
        return [{ part, old, offer, differs: !!baseline && wiring(part) !== wiring(old) }];
    });
}
function stepsFor({ part, old, offer }, label) {
    const control = { preview: part.at, baseline: old?.at };
    const step = (does, purpose, name, sentence) => ({ does, purpose, control, name, sentence });
    if (offer.action === "enter")
        return [step("enter", "press", `Changed ${label}`, `Enter or choose a value in ${label}.`)];
    if (offer.action !== "send" && old?.offer?.action !== "send")
        return [step("press", offer.action === "follow" ? "link" : "press", `Pressed ${label}`, `Press ${label}.`)];
    return [
        step("press", "empty", `Pressed ${label} with nothing filled in`, `Press ${label} without filling in the form.`),
        step("fill and press", "filled", `Filled in the form and pressed ${label}`, `Fill in the form with plausible values, and press ${label}.`),
    ];
}
/** Returns a planner for one viewport, which remembers what it has planned on earlier screens. */
function plannerOf() {
    const pagesOf = new Map();
    const pointedAt = new Set();
    return (page, preview, baseline) => {
        const families = new Map();
        const labels = new Map();
        const chosen = candidatesOf(preview, baseline)
            .sort((a, b) => Number(b.differs) - Number(a.differs))
            .filter(({ part, offer, differs }) => {
            const family = `${offer.family} ${offer.action} ${differs}`;
            const words = offer.action === "follow" && !differs ? "" : (offer.words || part.text).replace(/\d+/g, "");
            const pages = pagesOf.get(`${family} ${words}`) ?? new Set();
            const count = families.get(family) ?? 0;
            const most = /^(checkbox|radio|option)$/.test(part.role) ? MOST_CHOICES : MOST_OF_A_FAMILY[offer.action];
            // Each step of a wizard has the same button, and sends other fields with it.
            const isSpent = !(preview.last && offer.action === "send") && pages.size >= (part.at.chrome ? 1 : MOST_PAGES);
            if (pages.has(page) || isSpent || count >= most)
                return false;
            pagesOf.set(`${family} ${words}`, pages.add(page));
            families.set(family, count + 1);
            return true;
        });
        const hovers = hoverSteps(preview, baseline).filter(({ name }) => !pointedAt.has(name) && pointedAt.add(name));
        const presses = chosen.flatMap((candidate) => {
            const { part, old } = candidate;
            const words = part.text || old?.text;
            const label = words ? `"${(0,clip/* clip */.$)(words, 40)}"` : `the ${part.role || "control"} ${(0,clip/* clip */.$)(part.at.selector, 60)}`;
            labels.set(label, (labels.get(label) ?? 0) + 1);
            return stepsFor(candidate, labels.get(label) === 1 ? label : `${label} (${labels.get(label)})`);
        });
        return [...presses, ...hovers];
    };
}

;// CONCATENATED MODULE: ./lib/preview/capture/discovery/links.js
// Follows the links of compared pages: to discover routes, and to find those that the pull request has left dangling.







/** This many links under one path, outside the navigation, are a list of items. */
const links_FEWEST_ITEMS = 6;
function routeOfLink(href, { base }) {
    const route = href?.startsWith(base.href) ? routeOf(new URL(href), base) : undefined;
    return route && isPageRoute(route) ? route : undefined;
}
/** Lists the routes that a loaded page links to, whether it shows the links or not. */
function leadsOfPage(page, { base }) {
    const routes = (inNavigation) => linkedRoutes({ ...page, links: page.links.filter((link) => link.inNavigation === inNavigation) }, base);
    return [
        ...routes(true).map((route) => [route, patternOf(route)]),
        ...withPatterns(routes(false), links_FEWEST_ITEMS),
    ];
}
/** Lists the route that a state has moved to, and those that it shows links to. */
function leadsOfState({ reading }, build) {
    const addresses = [reading.url, ...reading.parts.map(({ href }) => href)];
    return withPatterns(addresses.flatMap((href) => routeOfLink(href, build) ?? []), links_FEWEST_ITEMS);
}
function links_linksOf(screen, lane, preview, baseline) {
    return [...align(baseline.reading, preview.reading).oldOf].flatMap(([part, old]) => {
        const route = routeOfLink(part.href, lane.preview.build);
        const oldRoute = lane.baseline && routeOfLink(old.href, lane.baseline.build);
        return route && oldRoute ? { screen, at: part.at, name: differences_nameOf(part), route, oldRoute } : [];
    });
}
/** Adds a regression for each link that opens a page on the baseline and none here. The sets hold page keys. */
function reportDangling(links, missing, onBaseline, baseline) {
    for (const { screen, at, name, route, oldRoute } of links) {
        if (!missing.has(pageKey(route)) || !onBaseline.has(pageKey(oldRoute)))
            continue;
        const detail = `The ${name} leads to ${route}, which does not exist. On the baseline it opens ${oldRoute}.`;
        // Production often serves some paths, such as /blog, from another system that no preview has.
        const severity = route === oldRoute && !(0,address_rule/* isLoopback */.U9)(baseline.base.hostname) ? "high" : "critical";
        addRegression(screen, { rule: "dead", severity, at, detail, key: `dead ${route}` });
    }
}

;// CONCATENATED MODULE: ./lib/preview/capture/discovery/at-rest.js
// Compares one route at rest, and says what became of it: which builds have it, and whether they could show it.




function comparableAt(route, lane, lacks) {
    return (preview, baseline) => {
        const { view, obstacle } = preview;
        if (!view || lacks.preview(route, preview))
            return undefined;
        if (lane.baseline && !lacks.baseline(route, baseline) && baseline.obstacle?.kind !== "empty")
            return baseline.view && !(baseline.obstacle && obstacle) ? [view, baseline.view] : undefined;
        // A page that is empty on both builds, with no error, is not a page.
        return obstacle?.kind === "empty" && view.uncaught.length + view.logged.length === 0
            ? undefined
            : [view, undefined];
    };
}
function failureOf(route, lane, { preview, baseline }, isNamed) {
    const obstacle = preview.obstacle ?? baseline.obstacle;
    if (!obstacle || (!isNamed && obstacle.kind === "empty"))
        return undefined;
    if (preview.loaded && isNamed) {
        const problem = `The baseline ${lane.baseline?.build.target.name} could not be measured at ${route}.`;
        throw new capture_request/* BaselineError */.s({ problem, cause: obstacle.cause, fix: obstacle.fix });
    }
    const cause = preview.obstacle ? obstacle.cause : `On the baseline: ${obstacle.cause}`;
    // A discovered route that is behind a login, or that fails on both builds, was never promised.
    const promised = isNamed || (obstacle.kind !== "wall" && !!(preview.loaded ?? baseline.loaded));
    return { route, obstacle: { ...obstacle, cause }, promised };
}
async function compareAtRest(lane, route, lacks, isNamed) {
    const comparable = comparableAt(route, lane, lacks);
    let examined = await examine(lane, route, [], { comparable });
    const onBaseline = !!examined.baseline.loaded && !lacks.baseline(route, examined.baseline);
    // A page that seems to be gone is asked for once more, since a link to it would block.
    if (onBaseline && lacks.preview(route, examined.preview)) {
        await lane.preview.borrow();
        examined = await examine(lane, route, [], { comparable });
    }
    const { preview, baseline, outcome } = examined;
    const isGone = lacks.preview(route, preview);
    const facts = {
        leads: ["preview", "baseline"].flatMap((role) => {
            const [page, build] = [examined[role].loaded?.outline, lane[role]?.build];
            return page && build ? leadsOfPage(page, build) : [];
        }),
        notes: preview.loaded?.notes ?? [],
        onBaseline,
        // An address that leads to another site or to a download is no page, and yet a link to it works.
        missing: isGone && (!preview.obstacle || /error page|empty/.test(preview.obstacle.cause)),
    };
    const where = { route, viewport: lane.viewport, steps: [] };
    const views = comparable(preview, baseline);
    if (outcome && views)
        return { ...facts, views, screen: { ...where, kind: views[1] ? "changed" : "added", ...outcome } };
    if (!isGone || !onBaseline)
        return { ...facts, failure: isGone && !isNamed ? undefined : failureOf(route, lane, examined, isNamed) };
    const screen = { ...where, kind: "removed", differences: [], regressions: [] };
    const detail = `The page ${route} is on the baseline and not here.`;
    addRegression(screen, { rule: "gone", severity: "high", at: wholePage("page"), detail, key: `gone ${route}` });
    return { ...facts, screen };
}

;// CONCATENATED MODULE: ./lib/preview/capture/discovery/presence.js
// Decides whether a build has a route. A single-page app answers every address, so its status proves nothing.


/** Returns the route that a visit ended on, which differs from the one asked for after a redirect. */
function landedOn({ reading }, { base }) {
    return routeOf(new URL(reading.url), base);
}
function hasErrors({ uncaught, logged }, usual) {
    return uncaught.length + logged.length > (usual ? usual.uncaught.length + usual.logged.length : 0);
}
/** A "not found" page may quote the address that was asked for, and any page may show a clock. */
function wordsOf({ reading }, route) {
    const name = route.replace(/^\/(#\/)?/, "");
    return reading.parts.map(({ text }) => text.replaceAll(name, "").replace(/\d+/g, "")).join();
}
/** Learns what the build shows for an address that it does not have, if its server answers every address. */
async function presenceIn(visitor, answersAll, isHashRouted) {
    const { build } = visitor;
    const madeUp = isHashRouted ? `/#${MADE_UP_ROUTE}` : MADE_UP_ROUTE;
    const unknown = answersAll || isHashRouted ? (await visitor.go(madeUp, [])).view : undefined;
    return (route, { view, obstacle }) => {
        if (obstacle?.kind === "missing")
            return true;
        if (!view || !unknown || pageKey(route) === pageKey(build.route) || hasErrors(view, unknown))
            return false;
        // An app may send every unknown address to one of its real pages.
        if (pageKey(route) === pageKey(landedOn(unknown, build)))
            return false;
        return wordsOf(view, route) === wordsOf(unknown, madeUp);
    };
}

;// CONCATENATED MODULE: ./lib/preview/capture/discovery/crawl.js
// Discovers the routes of both builds and compares each, first at rest and then in its states. It reads pages and takes
// no pictures, so it is cheap enough for a whole site. The probes then go only where it found a difference.










function worksOf({ lanes, frontier, isOutOfTime }, { broken }) {
    const reveals = new Map();
    return lanes.map((lane, i) => {
        const { build } = lane.preview;
        const plan = plannerOf();
        const leads = [];
        const explorer = explorerOf({
            ...{ lane, plan, isFirst: i === 0, reveals, patternFor: frontier.patternFor, isOutOfTime },
            isBroken: (url) => broken.has(pageKey(routeOf(new URL(url), build.base))),
            onView: (view) => leads.push(...leadsOfState(view, build)),
        });
        return { lane, plan, explorer, leads, pages: [], screens: [] };
    });
}
async function visit({ request, frontier, named, discovers, lacks, covered }, work, route, found) {
    const { lane, leads } = work;
    const { screen, views, failure, ...facts } = await compareAtRest(lane, route, lacks, named.includes(route));
    // The browser is closed to stop the capture, and what fails then is no fault of the page.
    if (request.signal?.aborted)
        return;
    leads.push(...facts.leads);
    for (const kind of ["missing", "onBaseline"])
        if (facts[kind])
            found[kind].add(pageKey(route));
    if (failure)
        found.failures.push(failure);
    if (!screen)
        return;
    const [view, old] = views ?? [];
    const landed = view ? landedOn(view, lane.preview.build) : route;
    if (pageKey(landed) !== pageKey(route) && discovers) {
        if (named.includes(route))
            frontier.skip(landed);
        // An address that only redirects, alike on both builds, is compared under the route that it leads to.
        else if (!old || !lane.baseline || landedOn(old, lane.baseline.build) === landed)
            return void leads.push([landed, patternOf(landed)]);
    }
    work.screens.push(screen);
    found.notes.push(...facts.notes.map((text) => ({ place: route, text })));
    if (!view)
        return;
    if (screen.regressions.some(({ total }) => total))
        return void found.broken.add(pageKey(route));
    if (old)
        found.links.push(...links_linksOf(screen, lane, view, old));
    if (covered?.routes.has(route)) {
        screen.differences = screen.differences.filter(({ key }) => !covered.keys.has(key));
        if (screen.differences.length === 0)
            return;
    }
    work.pages.push({ route, steps: work.plan(frontier.patternFor(route), view, old), looks: looksOf(view, old) });
}
/** Opens the states of the pages that differ first. The other lanes follow the first one, page by page. */
async function exploreStates(works, focus) {
    const differing = works.flatMap(({ screens }) => screens).filter(({ differences }) => differences.length > 0);
    const urgent = new Set([...focus, ...differing.map(({ route }) => route)]);
    const doneByFirst = new Map();
    await Promise.all(works.map(({ explorer, pages }, i) => {
        let done = Promise.resolve();
        for (const page of pages.splice(0).sort((a, b) => Number(urgent.has(b.route)) - Number(urgent.has(a.route)))) {
            done = Promise.all([done, doneByFirst.get(page.route)]).then(() => explorer.explore(page));
            if (i === 0)
                doneByFirst.set(page.route, done);
        }
        return done;
    }));
}
/** A new element or page may inherit a fault that the baseline has elsewhere, which is known only at the end. */
function dropInherited(screen, habits) {
    const inherited = screen.regressions.filter(({ habit }) => habit !== undefined && habits.has(habit));
    screen.regressions = screen.regressions.filter((regression) => !inherited.includes(regression));
    screen.differences = screen.differences.filter(({ key }) => !inherited.some((regression) => regression.key === key));
}
function capNotes(unvisited, capped) {
    const some = (routes) => `${(0,counted/* counted */.h)(routes.size, "route")}, such as ${[...routes][0]}`;
    return [
        unvisited.size > 0 &&
            `The comparison used up its share of preview.time-cap-seconds, and left out ${some(unvisited)}.`,
        capped.size > 0 &&
            `Some states were not opened on ${some(capped)}, because of the caps on their depth, their number (${MOST_STATES.page} a page, ${MOST_STATES.viewport} a viewport) or their time.`,
    ].filter((sentence) => sentence !== false);
}
async function crawl(job) {
    const { request, lanes, frontier, named, isOutOfTime } = job;
    const found = {
        failures: [],
        notes: [],
        links: [],
        missing: new Set(),
        onBaseline: new Set(),
        broken: new Set(),
    };
    const works = worksOf(job, found);
    const order = [];
    const unvisited = new Set();
    const nextRoutes = () => {
        for (const [route, pattern] of works.flatMap(({ leads }) => leads.splice(0)))
            if (job.discovers)
                frontier.offer(route, pattern);
        return frontier.take();
    };
    async function visitAll(work, routes) {
        for (const route of routes) {
            if (request.signal?.aborted || (isOutOfTime() && !named.includes(route)))
                unvisited.add(route);
            else
                await visit(job, work, route, found);
            job.onPage();
        }
    }
    for (let routes = await nextRoutes(); routes.length > 0;) {
        order.push(...routes);
        job.expect(routes.length * lanes.length);
        await Promise.all(works.map((work) => visitAll(work, routes)));
        routes = await nextRoutes();
        if (routes.length > 0)
            continue;
        // Every known page has been compared at rest, so the time that is left goes to states, which may reveal more.
        await exploreStates(works, job.focus);
        routes = await nextRoutes();
    }
    const byRoute = (a, b) => order.indexOf(a.route) - order.indexOf(b.route);
    const states = works
        .flatMap(({ explorer }) => explorer.screens)
        .sort((a, b) => a.steps.length - b.steps.length || byRoute(a, b));
    const screens = [...works.flatMap((work) => work.screens).sort(byRoute), ...states];
    const [lane] = lanes;
    if (lane?.baseline) {
        reportDangling(found.links, found.missing, new Set([...found.onBaseline, ...frontier.same.map(pageKey)]), lane.baseline.build);
        for (const screen of screens)
            dropInherited(screen, lane.habits);
    }
    const shared = states
        .filter(({ kind }) => kind === "changed")
        .map((screen) => `${screen.route} ${stateOf(screen)?.name}`);
    const capped = new Set(works.flatMap(({ explorer }) => [...explorer.capped]));
    const leftOut = [...frontier.leftOut(), ...capNotes(unvisited, capped)];
    return { screens, failures: found.failures, notes: found.notes, states: new Set(shared).size, leftOut };
}

;// CONCATENATED MODULE: ./lib/preview/capture/discovery/same-files.js
// Proves from two built folders that a page cannot have changed, so that it needs no browser.


const PAGE = /\.html?$/i;
/** No page loads these files, and they change whenever any page does. */
const FOR_OTHERS = /(^|\/)(sitemap[^/]*\.xml(\.gz)?|robots\.txt)$|\.map$/;
function filesOf({ path, fileAt }) {
    const names = (0,external_node_fs_.readdirSync)(path, { recursive: true, encoding: "utf8" }).map((name) => name.replaceAll("\\", "/"));
    return new Map(names.sort().flatMap((name) => {
        const file = FOR_OTHERS.test(name) ? undefined : fileAt(name);
        return file ? [[name, file]] : [];
    }));
}
/** Lists the routes of a folder's pages, without its error pages and the pages of packages that it holds. */
function same_files_pagesOf(folder, files = filesOf(folder)) {
    return [...files.keys()]
        .filter((name) => PAGE.test(name) && !/(^|\/)(node_modules\/|(200|404|500)(\.html?|\/index\.html?)$)/.test(name))
        .map((name) => `/${name
        .replace(/(^|\/)index\.html$/, "$1")
        .split("/")
        .map(encodeURIComponent)
        .join("/")}`)
        .sort((a, b) => a.split("/").length - b.split("/").length);
}
/**
 * A page is the same only if its document is, and every file other than a page is too, since a script can load any of
 * them. An identical shell alone therefore proves nothing.
 */
function compareFolders(preview, baseline) {
    const [now, old] = [filesOf(preview), filesOf(baseline)];
    const text = (0,lib_memoize/* memoize */.B)((file) => (0,external_node_fs_.readFileSync)(file, "utf8"));
    const isEqual = (a, b) => !!a && !!b && (0,external_node_fs_.readFileSync)(a).equals((0,external_node_fs_.readFileSync)(b));
    const differing = [...new Set([...now.keys(), ...old.keys()])].filter((name) => !isEqual(now.get(name), old.get(name)));
    // A fragment of HTML is something that other pages fetch.
    const isPage = (name) => PAGE.test(name) &&
        [now.get(name), old.get(name)].every((file) => !file || /<(!doctype|html|title)/i.test(text(file)));
    const onlyPagesDiffer = differing.every(isPage);
    const stem = (name) => name.replace(/(\/?index)?\.html?$/, "").replace(/.*\//, "");
    const removed = differing.filter((name) => !now.has(name)).map(stem);
    const stems = differing.map(stem).filter(Boolean);
    return {
        pages: [...new Set([...same_files_pagesOf(preview, now), ...same_files_pagesOf(baseline, old)])],
        isSame(route) {
            const [file, oldFile] = [preview, baseline].map((folder) => folder.documentAt(route.replace(/[?#].*/, "")));
            if (!onlyPagesDiffer || !file || !isEqual(file, oldFile))
                return false;
            // A page may link to one that was removed, or show in a frame one that changed.
            const frames = text(file)
                .match(/<(iframe|object|embed)\b[^>]*/gi)
                ?.join() ?? "";
            return !removed.some((name) => text(file).includes(name)) && !stems.some((name) => frames.includes(name));
        },
    };
}

;// CONCATENATED MODULE: ./lib/preview/capture/discovery/changed-routes.js
// Guesses which routes a pull request affects from the paths of its files, so that those routes are captured first.
/** These match the files in which file-based routers keep a page. The first group is the page's path. */
const ROUTERS = [
    /(?:^|\/)app\/(?:(.*)\/)?(?:page|layout)\.(?:[jt]sx?|mdx?)$/,
    /(?:^|\/)routes\/(?:(.*)\/)?\+(?:page|layout)[\w.@]*$/,
    /(?:^|\/)pages\/(?!api\/|_)(.*)\.(?:[jt]sx?|vue|astro|mdx?)$/,
    /(?:^|\/)content\/(?:docs\/)?(.*)\.mdx?$/,
];
/** Remix, React Router and TanStack write a path's slashes as dots. */
const FLAT_ROUTER = /(?:^|\/)routes\/(.*?)(?:\/route)?\.[jt]sx$/;
const changed_routes_PARAMETER = /[[$]/;
/** Route groups, parallel routes, pathless layouts and index pages add nothing to the address. */
const NOT_IN_URL = /^(\(.*\)|@.*|_.*|index|)$/;
function routerRoute(path) {
    const match = ROUTERS.map((router) => router.exec(path)).find(Boolean);
    const parts = match ? (match[1] ?? "").split("/") : FLAT_ROUTER.exec(path)?.[1]?.split(/[./]/);
    if (!parts || /\.(test|spec|stories)\./.test(path))
        return undefined;
    return `/${parts
        .filter((part) => !NOT_IN_URL.test(part))
        .map((part) => part.replace(/_$/, ""))
        .join("/")}`;
}
/** An HTML file's path does not say which folder is the site's root, so every suffix is a candidate, longest first. */
function staticRoutes(path) {
    const parts = path.replace(/(^|\/)index\.html?$/, "$1").split("/");
    return /\.html?$/.test(path) ? parts.map((_, i) => `/${parts.slice(i).join("/")}`) : [];
}
/**
 * Lists the routes that the changed files may stand for. A route with a parameter, such as `/blog/[slug]`, is replaced
 * by the first route in `linked` that fits it.
 */
function routesOfFiles(paths, linked) {
    return paths.flatMap((path) => {
        const route = routerRoute(path);
        if (route === undefined)
            return staticRoutes(path).map(encodeURI);
        if (!changed_routes_PARAMETER.test(route))
            return encodeURI(route);
        const parts = route.split("/");
        const fits = (link) => {
            const given = link.replace(/\/$/, "").split("/");
            const rest = route.includes("[...") && given.length >= parts.length;
            return ((rest || given.length === parts.length) && parts.every((part, i) => changed_routes_PARAMETER.test(part) || part === given[i]));
        };
        return linked.find(fits) ?? [];
    });
}

;// CONCATENATED MODULE: ./lib/preview/capture/discovery/sitemap.js

const MOST_SITEMAPS = 20;
const sitemap_MOST_ENTRIES = 5000;
function entriesOf(xml) {
    const locations = [...xml.matchAll(/<loc>\s*(?:<!\[CDATA\[)?([^<\]\s]+)/g)].map(([, text = ""]) => text.replaceAll("&amp;", "&"));
    return locations.filter((text) => URL.canParse(text, "http://site")).map((text) => new URL(text, "http://site"));
}
/** Reads the sitemaps, and those that an index lists. Each is asked of this site, whatever host its address names. */
async function readEntries(base, lookup) {
    const read = async (path) => {
        const answer = await lookup.get(urlOf(path, base));
        return answer?.status === 200 && !/html/.test(answer.contentType) ? answer.text : "";
    };
    const declared = [...(await read("/robots.txt")).matchAll(/^sitemap:\s*(\S+)/gim)].flatMap(([, text = ""]) => URL.canParse(text, "http://site") ? new URL(text, "http://site").pathname : []);
    // A set's iterator also visits what is added on the way, and an index that lists itself is read once.
    const paths = new Set(["/sitemap.xml", "/sitemap-index.xml", "/sitemap_index.xml", ...declared]);
    const entries = [];
    for (const path of paths) {
        const xml = (await read(path)) || (path.lastIndexOf("/") > 0 ? await read(path.replace(/.*\//, "/")) : "");
        if (!xml.includes("<sitemapindex"))
            entries.push(entriesOf(xml));
        else
            for (const { pathname, search } of entriesOf(xml))
                if (paths.size < MOST_SITEMAPS)
                    paths.add(pathname + search);
    }
    return entries.flat().slice(0, sitemap_MOST_ENTRIES);
}
/**
 * Lists the sitemap's routes, shallow pages first. A sitemap names production's host and perhaps production's base
 * path, so a few entries are tried under each base path that they may have.
 */
async function sitemapRoutes(base, lookup) {
    const depth = (url) => url.pathname.split("/").filter(Boolean).length;
    const entries = (await readEntries(base, lookup)).sort((a, b) => depth(a) - depth(b));
    const top = entries[0]?.pathname.replace(/\/?$/, "/") ?? "/";
    const underTop = entries.length > 1 && entries.every((url) => `${url.pathname}/`.startsWith(top));
    const spellings = [...new Set([base.pathname, "/", ...(underTop ? [top] : [])])]
        .map((root) => entries.filter((url) => `${url.pathname}/`.startsWith(root)).map((url) => routeOf(url, new URL(root, base))))
        .filter((routes) => routes.length > 0);
    for (const routes of spellings.slice(0, -1)) {
        const answers = await Promise.all(routes.slice(-3).map((route) => lookup.check(urlOf(route, base))));
        if (answers.some((answer) => answer && answer.status < 400))
            return routes;
    }
    return spellings.at(-1) ?? [];
}

;// CONCATENATED MODULE: ./lib/preview/capture/discovery/sources.js
// Gathers the routes that are known before any page but the first has been loaded, and chooses among them where there
// is no baseline to compare with.







/** Without a baseline, this many routes are discovered besides the entry page and the configured routes. */
const MORE_ROUTES = 4;
const MOST_CANDIDATES = 24;
const MOST_SCRIPTS = 10;
const MOST_DECLARED = 40;
async function answersWithPage(route, base, lookup) {
    const answer = await lookup.check(urlOf(route, base));
    return !!answer && answer.status < 400 && /html/.test(answer.contentType);
}
async function sourcesOf({ base, stories }, page, changedPaths, lookup) {
    if (stories) {
        const stem = (path) => path.replace(/(\.(stories|module))?\.\w+$/, "");
        const changed = stories.filter(({ file }) => file && changedPaths.some((path) => stem(path).endsWith(stem(file))));
        const [listed = [], own = []] = [stories, changed].map((some) => some.map(({ route }) => route));
        return { answersAll: false, listed, linked: [], changed: own, guessed: [] };
    }
    const [answersAll, listed] = await Promise.all([
        answersWithPage(MADE_UP_ROUTE, base, lookup),
        sitemapRoutes(base, lookup),
    ]);
    const linked = page ? linkedRoutes(page, base) : [];
    const known = new Map([...listed, ...linked].map((route) => [pageKey(route).toLowerCase(), route]));
    const sources = { answersAll, listed: listed.filter(isPageRoute), linked, changed: [], guessed: [] };
    const limit = (0,p_limit/* default */.A)(8);
    const mapped = [...new Set(routesOfFiles(changedPaths, [...linked, ...listed]))].filter(isPageRoute).slice(0, 200);
    const exists = await limit.map(mapped, async (route) => !answersAll && (await answersWithPage(route, base, lookup)));
    for (const [i, route] of mapped.entries()) {
        const found = known.get(pageKey(route).toLowerCase()) ?? (exists[i] ? route : undefined);
        if (found)
            sources.changed.push(found);
        // A component's file has capitals that its route lacks.
        else if (answersAll)
            sources.guessed.push(route.replace(/(?<=[a-z])(?=[A-Z])/g, "-").toLowerCase());
    }
    return sources;
}
/** A single-page app has no file for a route, but its router's table is in its scripts, as `path: "/returns"`. */
async function declaredRoutes(page, base, lookup) {
    const scripts = await Promise.all(page.assets
        .filter((url) => /\.m?js(\?|$)/.test(url))
        .slice(0, MOST_SCRIPTS)
        .map(lookup.get));
    const paths = scripts.flatMap((script) => [
        ...(script?.text.matchAll(/\bpath: ?["'`]\/?([a-z][\w/-]*)["'`]/gi) ?? []),
    ]);
    const prefix = page.links.some(({ url }) => url.startsWith(base.href) && url.includes("#/")) ? "/#/" : "/";
    return [...new Set(paths.map(([, path]) => prefix + path))].filter(isPageRoute).slice(0, MOST_DECLARED);
}
/** Lists the routes that a person asked for. `--routes` is exact, and `preview.routes` adds to the entry page. */
function routesAskedFor({ route, base }, request) {
    if (request.routes)
        return namedRoutes(request.routes, base);
    return [route, ...namedRoutes(request.settings.routes, base).filter((named) => pageKey(named) !== pageKey(route))];
}
/** Lists the routes of the last round's blockers, which must be looked at again before they count as fixed. */
function routesOfBlockers({ earlier }) {
    const blockers = earlier?.open.filter(({ blocking }) => blocking) ?? [];
    return blockers.flatMap((finding) => (0,findings_finding/* pageLocations */.gm)(finding)[0]?.route ?? []);
}
/** Chooses the routes to add to `named`: those of changed files, then the sitemap's, then those that are linked. */
async function moreRoutes(base, named, { changed, listed, linked }, lookup) {
    const seen = new Set(named.map(pageKey));
    const queue = [...changed, ...listed, ...linked].filter((route) => !seen.has(pageKey(route)) && seen.add(pageKey(route)));
    const routes = [];
    for (let tried = 0; routes.length < MORE_ROUTES && queue.length > 0 && tried < MOST_CANDIDATES;) {
        const batch = queue.splice(0, MORE_ROUTES - routes.length);
        const shown = await Promise.all(batch.map((route) => answersWithPage(route, base, lookup)));
        routes.push(...batch.filter((_, i) => shown[i]));
        tried += batch.length;
    }
    const note = `Without a baseline, discovery stops at ${MORE_ROUTES} routes, which left out ${(0,counted/* counted */.h)(queue.length, "more route")}, such as ${queue[0]}.`;
    return { routes, notes: queue.length > 0 ? [note] : [] };
}

;// CONCATENATED MODULE: ./lib/preview/capture/discovery/seed.js
// Sets up the comparison of two builds: where discovery starts, and what it may skip.







/** This many entries of a sitemap under one path are the items of a catalogue, and fewer are pages of their own. */
const FEWEST_LISTED_ITEMS = 60;
const UNSTEADY_MARKUP = /<(script|style)\b.*?<\/\1>|<(link|meta)\b[^>]*>|\s(class|id|for|src|srcset|nonce|aria-\w+by|data-[\w-]+)="[^"]*"|https?:\/\/[^/"]+/gis;
function lookupIn(tab, { origin }) {
    return {
        get: async (url) => fetchFromSite(await tab(), origin, url, "GET"),
        check: async (url) => checkUrl(await tab(), origin, url),
    };
}
async function seedCrawl(request, preview, baseline, lane) {
    const discovers = !request.routes;
    const sides = await Promise.all([preview, baseline].map(async ({ build, loaded }, i) => {
        const visitor = (i === 0 ? lane.preview : lane.baseline) ?? lane.preview;
        const lookup = lookupIn(visitor.tab, build.base);
        const page = loaded?.outline;
        const sources = await sourcesOf(build, page, request.changedPaths ?? [], lookup);
        const isHashRouted = sources.linked.some((route) => route.startsWith("/#"));
        const isApp = page && discovers && (sources.answersAll || isHashRouted);
        const declared = isApp ? await declaredRoutes(page, build.base, lookup) : [];
        // A build whose entry page crashes shows the same for every address, and yet has its routes.
        const lacks = await presenceIn(visitor, !!page && sources.answersAll, isHashRouted);
        return {
            build,
            lookup,
            sources,
            declared,
            lacks,
            linked: page && !build.stories ? leadsOfPage(page, build) : [],
        };
    }));
    const [now, old] = [preview.build.target.folder, baseline.build.target.folder];
    const folders = now && old && preview.build.url.replace(now.url, "") === baseline.build.url.replace(old.url, "")
        ? compareFolders(now, old)
        : undefined;
    const frontier = frontierOf({
        hasSameFiles: (route) => folders?.isSame(route) ?? false,
        async documentsDiffer(route) {
            const answers = await Promise.all(sides.map(({ build, lookup }) => lookup.get(urlOf(route, build.base))));
            return (new Set(answers.map((answer) => `${answer?.status} ${answer?.text.replace(UNSTEADY_MARKUP, "")}`)).size > 1);
        },
    });
    const named = routesAskedFor(preview.build, request);
    const focus = [
        ...new Set([...named, ...(discovers ? [...routesOfBlockers(request), ...(sides[0]?.sources.changed ?? [])] : [])]),
    ];
    const isStorybook = preview.build.stories !== undefined;
    // A story and a file are each a page of their own, however alike their addresses are.
    const own = isStorybook
        ? sides.flatMap(({ sources }) => sources.listed)
        : (folders?.pages ?? [now, old].flatMap((folder) => (folder ? same_files_pagesOf(folder) : []))).filter(isPageRoute);
    const offers = [
        ...focus.map((route) => [route]),
        ...sides.flatMap(({ linked }) => linked).filter(([route, pattern]) => route === pattern),
        ...own.map((route) => [route]),
        ...sides.flatMap(({ sources }) => withPatterns(sources.listed, FEWEST_LISTED_ITEMS)),
        ...sides.flatMap(({ linked }) => linked),
        ...sides.flatMap(({ sources, declared }) => [...sources.guessed, ...declared].map((route) => [route])),
    ];
    for (const [route, pattern] of discovers ? offers : named.map((route) => [route]))
        frontier.offer(route, pattern);
    const [lacks = () => false, lacksOld = lacks] = sides.map((side) => side.lacks);
    const listed = sides.flatMap(({ sources }) => [...sources.listed, ...sources.linked]);
    return {
        ...{ frontier, named, focus, discovers: discovers && !isStorybook },
        lacks: { preview: lacks, baseline: lacksOld },
        known: [...new Set(discovers ? [...focus, ...own, ...listed] : named)],
    };
}

;// CONCATENATED MODULE: ./lib/preview/capture/capture-against.js
// Captures a preview against its baseline. It compares every screen cheaply, and measures those that differ.









/** A rule's critical fault is looked for again on this many of the screens that have it. */
const SCREENS_TO_CONFIRM = 2;
async function measure(run, captures) {
    run.expect(captures.preview.length + captures.baseline.length);
    await Promise.all(["preview", "baseline"].map((role) => {
        const visitors = run.lanes.flatMap((lane) => lane[role] ?? []);
        return visitors[0] && captureSite({ ...run, build: visitors[0].build, visitors, captures: captures[role] });
    }));
}
/** Measures some screens of each rule that would block a second time, and returns the rules that do not show again. */
async function unconfirmedRules(run, captures, habits) {
    const critical = (among) => pairFaults(among, habits, run.request.settings.ignore).fresh.filter(({ fault }) => fault.severity === "critical");
    const nameOf = (route, viewport, state) => `${route} ${viewport} ${state}`;
    const byRule = grouped(critical(captures), ({ rule }) => rule);
    const suspects = new Set(byRule.flatMap((faults) => [...new Set(faults.map(({ route, viewport, state }) => nameOf(route, viewport, state?.name)))].slice(0, SCREENS_TO_CONFIRM)));
    const again = (role) => captures[role]
        .filter((capture) => suspects.has(nameOf(capture.route, capture.viewport, stateOf(capture)?.name)))
        .map(({ route, viewport, steps, onlyColours }) => ({ ...emptyCapture(route, viewport), steps, onlyColours }));
    const second = { preview: again("preview"), baseline: again("baseline") };
    await measure({ ...run, folder: undefined }, second);
    // A second measurement that did not finish disproves nothing.
    if (!second.preview.every(({ complete }) => complete))
        return [];
    const confirmed = new Set(critical(second).map(({ rule }) => rule));
    return byRule.map(([{ rule }]) => rule).filter((rule) => !confirmed.has(rule));
}
async function captureAgainst(run, preview, opened) {
    const { request, lanes } = run;
    const [lane] = lanes;
    if (!lane)
        throw new Error("There is no viewport.");
    const { name } = opened.build.target;
    const { known, ...seeded } = await seedCrawl(request, preview, opened, lane);
    run.onRoutes(known);
    const crawled = await crawl({ ...run, ...seeded, onPage: run.onPageDone });
    const { named, focus, frontier } = seeded;
    const viewports = lanes.map(({ viewport }) => viewport);
    const { leftOut, ...captures } = chooseScreens(crawled.screens, named, focus, preview.build.route, viewports);
    await measure(run, captures);
    for (const { route, obstacle } of captures.baseline) {
        if (obstacle?.kind !== "unreachable" && obstacle?.kind !== "wall")
            continue;
        throw new capture_request/* BaselineError */.s({ ...obstacle, problem: `The baseline ${name} could not be measured at ${route}.` });
    }
    const unconfirmed = request.signal?.aborted ? [] : await unconfirmedRules(run, captures, lane.habits);
    const compared = {
        ...crawled,
        leftOut: [...crawled.leftOut, ...leftOut],
        same: frontier.same,
        habits: lane.habits,
        unconfirmed,
    };
    return { captures: captures.preview, named, notes: [], baseline: { name, captures: captures.baseline, ...compared } };
}

;// CONCATENATED MODULE: ./lib/preview/capture/capture-alone.js
// Captures a preview that has no baseline: a few routes, and in a deep review their states too.











async function chooseRoutes({ build, tab, loaded }, { request, covered }) {
    const named = routesAskedFor(build, request);
    if (request.routes)
        return { named, routes: named, notes: [] };
    const lookup = lookupIn(async () => tab, build.base);
    const sources = await sourcesOf(build, loaded?.outline, request.changedPaths ?? [], lookup);
    const landed = loaded ? [routeOf(new URL(loaded.outline.url), build.base)] : [];
    const { routes, notes } = await moreRoutes(build.base, [...named, ...landed, ...(covered?.routes ?? [])], sources, lookup);
    return { named, routes: [...named, ...routes], notes };
}
/** Opens the states of the routes, and returns those to measure, the shallowest first. */
async function statesOf({ request, lanes, isOutOfTime }, routes, notes) {
    const frontier = frontierOf({ hasSameFiles: () => false, documentsDiffer: async () => false });
    for (const route of routes)
        frontier.offer(route);
    const lacks = { preview: () => false, baseline: () => false };
    const { screens, leftOut } = await crawl({
        request,
        lanes,
        frontier,
        named: routes,
        focus: [],
        discovers: false,
        lacks,
        isOutOfTime,
        expect() { },
        onPage() { },
    });
    // A state that an earlier viewport has too adds less than one that no other viewport has.
    const states = grouped(screens.filter(({ steps }) => steps.length > 0), (screen) => `${screen.route} ${stateOf(screen)?.name}`).map(([first]) => first);
    notes.push(...leftOut);
    if (states.length > 2 * MOST_MEASURED)
        notes.push(`The probes stop at ${2 * MOST_MEASURED} states, which left out ${(0,counted/* counted */.h)(states.length - 2 * MOST_MEASURED, "more state")}.`);
    return states
        .slice(0, 2 * MOST_MEASURED)
        .map(({ route, viewport, steps, onlyColours }) => ({ ...emptyCapture(route, viewport), steps, onlyColours }));
}
/** `spare` is one more visitor for the first viewport, which has most of the work. */
async function captureAlone(run, opened, spare) {
    const { request, lanes } = run;
    const { named, routes, notes } = await chooseRoutes(opened, run);
    run.onRoutes(routes);
    const captures = routes.flatMap((route) => lanes.map(({ viewport }) => emptyCapture(route, viewport)));
    const job = { ...run, build: opened.build, visitors: [...lanes.map(({ preview }) => preview), ...spare] };
    run.expect(captures.length);
    await captureSite({ ...job, captures, preloaded: opened.loaded });
    const shown = routes.filter((route) => captures.some((capture) => capture.route === route && capture.page));
    const states = request.settings.deep && !request.signal?.aborted ? await statesOf(run, shown, notes) : [];
    run.expect(states.length);
    await captureSite({ ...job, captures: states });
    return { captures: [...captures, ...states], named, notes };
}

// EXTERNAL MODULE: ./lib/findings/preview-review.js
var preview_review = __webpack_require__(67063);
;// CONCATENATED MODULE: ./lib/preview/capture/classify.js

// Decides whether a site is a landing page, an app, a hybrid of the two or documentation, which in turn chooses the
// default panel of personas. Clues on the entry page score each type, and a page with hardly any counts as a hybrid.
const APP_ROUTE = /\/(app|dashboard|admin|settings|account|console|workspace|inbox)\b/i;
const DOCS_ROUTE = /\/(docs?|documentation|manual|guides?|reference|handbook|tutorials?)\b/i;
/** The best type must score at least this much, or the result is inconclusive. */
const PRESENT = 0.2;
/** A page with this many words in paragraphs is there to be read. */
const LONG_READ = 300;
const round = (value) => Math.round(value * 100) / 100;
function weigh(clues) {
    const found = clues.filter(([holds]) => holds);
    const sum = found.reduce((total, [, weight]) => total + weight, 0);
    return { score: Math.min(1, sum), names: found.map(([, , name]) => name) };
}
/** Classifies a site by its entry page. `linked` holds the routes that the entry page links to. */
function classify(signals, entry, linked) {
    const marketing = weigh([
        [signals.hero, 0.3, "a large headline"],
        [signals.banner, 0.25, "a banner across the first screen"],
        [signals.mainAction, 0.3, "a main action in the first screen"],
        [signals.marketingSections > 0, Math.min(0.4, 0.15 * signals.marketingSections), "marketing sections"],
    ]);
    const docs = weigh([
        [signals.docsGenerator, 0.5, "a documentation generator"],
        [signals.docsTitle || DOCS_ROUTE.test(entry), 0.4, "a manual's title or address"],
        [signals.codeSamples > 0, Math.min(0.5, 0.35 * signals.codeSamples), "code samples"],
        [signals.readingAids, 0.25, "a table of contents or a next page"],
        [signals.proseWords >= LONG_READ, 0.2, "long prose"],
    ]);
    // Manuals have sidebars and tables too, so these speak for an app only as far as nothing speaks for a manual.
    const unlikeDocs = Math.max(0, 1 - 1.5 * docs.score);
    const app = weigh([
        [signals.sidebar, 0.4 * unlikeDocs, "a sidebar"],
        [signals.workSurfaces > 0, Math.min(0.3, 0.15 * signals.workSurfaces) * unlikeDocs, "tables, charts or toolbars"],
        [signals.signedIn, 0.4, "a way to sign out"],
        [signals.passwordField, 0.5, "a sign-in form"],
        [APP_ROUTE.test(entry), 0.4, "an app's address"],
        [signals.mostlyControls && !signals.banner, 0.5, "more controls than prose"],
    ]);
    const appEntrance = weigh([
        [signals.signInLink || signals.passwordField, 0.8, "a way to sign in"],
        [linked.some((route) => APP_ROUTE.test(route) && !DOCS_ROUTE.test(route)), 0.6, "links into an app"],
    ]);
    // Marketing alone makes a landing page. Marketing together with an app, or with a way into one, makes a hybrid. A
    // headline alone proves little, since any page may have one.
    const selling = signals.hero && marketing.names.length === 1 ? marketing.score / 2 : marketing.score;
    const appShare = Math.max(appEntrance.score, app.score);
    const scores = {
        LANDING: round(selling * (1 - appShare)),
        APP_UI: round(Math.min(1, app.score + (app.score > 0 ? appEntrance.score / 4 : 0)) * (1 - selling * 0.7)),
        HYBRID: round(selling * appShare),
        DOCS: round(docs.score * (1 - selling * 0.7)),
    };
    const types = preview_review/* appTypeSchema */.Jh.options;
    const [best = "HYBRID"] = types.toSorted((a, b) => scores[b] - scores[a]);
    const inconclusive = scores[best] < PRESENT;
    // The constant stands for what the signals cannot see, so that one weak clue is never certainty.
    const total = types.reduce((sum, type) => sum + scores[type], 0.1);
    return {
        type: inconclusive ? "HYBRID" : best,
        confidence: round(inconclusive ? 1 / types.length : scores[best] / total),
        inconclusive,
        scores,
        signals: [marketing, docs, app, appEntrance].flatMap(({ names }) => names),
    };
}

;// CONCATENATED MODULE: ./lib/preview/capture/states/visitor.js
// Takes one build to any screen at one viewport, and reads it. Loading a page is the slow part, so it goes on from the
// screen that it shows wherever it can.


/** On a second look, a control that seems dead gets this much longer to answer. */
const PATIENCE_MS = 600;
const REQUESTS_MS = 3000;
/** These errors come from the browser's own scheduling, or from another origin being out of reach. */
const NOT_ITS_FAULT = /ResizeObserver loop|AbortError|Failed to fetch(?! dynamically)|Network ?Error/i;
const visitor_EXCEPTION = /\b\w*Error\b/;
const seeds = new WeakMap();
/** See page/screen/seeded-random.ts. */
async function seed(tab, look) {
    const set = seeds.get(tab);
    if (set?.look === look)
        return;
    if (set)
        await tab.cdp.send("Page.removeScriptToEvaluateOnNewDocument", { identifier: set.script });
    const source = `Object.defineProperty(window, "designGateSeed", { value: ${look * 7919} })`;
    const { identifier } = await tab.cdp.send("Page.addScriptToEvaluateOnNewDocument", { source });
    seeds.set(tab, { look, script: identifier });
}
/** Sorts out what the tab has logged, and empties its log for the next step. */
function takeErrors({ traffic: { log } }) {
    const lacksScript = log.refused.length > 0 || log.failed.some(({ sameOrigin }) => !sameOrigin);
    const isOwn = (message) => !NOT_ITS_FAULT.test(message) && !(lacksScript && /is not defined/.test(message));
    const styles = log.failed.filter(({ type, sameOrigin }) => type === "stylesheet" && sameOrigin);
    return {
        uncaught: log.uncaught.splice(0).filter(isOwn),
        logged: log.console.splice(0).filter((message) => visitor_EXCEPTION.test(message) && isOwn(message)),
        failedStyles: styles.map(({ url }) => new URL(url).pathname.replace(/.*\//, "").replace(/[.-][\w-]{8,}(?=\.css$)/, "")),
    };
}
function visitorOf(build, viewport, request, open) {
    let opened;
    let isDark = false;
    let isHovering = false;
    /** The screen that the tab shows, with the visit to the page at rest and to each step since. */
    let shown;
    const tab = () => (opened ??= open());
    const readPage = (page, route) => page.step("readPage", settingOf(request, build, { route, viewport, appType: "HYBRID" }));
    async function setScheme(page, dark) {
        if (dark !== isDark)
            await page.page.emulateMedia({ colorScheme: dark ? "dark" : "light" });
        isDark = dark;
    }
    /** The mouse keeps its place from one page to the next, where it would open the same menu. */
    async function moveAway(page) {
        if (isHovering)
            await page.page.mouse.move(-1, -1);
        isHovering = false;
    }
    async function load(page, route, dark, look) {
        await Promise.all([moveAway(page), setScheme(page, dark), request.baseline && seed(page, look)]);
        const result = await loadRoute(page, build, route, request);
        const obstacle = "obstacle" in result ? result.obstacle : undefined;
        if (obstacle && !isAppFailure(page, result))
            return { obstacle };
        await readPage(page, route);
        const view = { reading: await page.call("readScreen"), ...takeErrors(page), failure: obstacle?.cause };
        return "obstacle" in result ? { view, obstacle } : { view, loaded: result };
    }
    async function operate(page, route, step, { reading }, look) {
        const place = step.control[build.role];
        const control = place && (await page.call("inspectControl", place));
        if (!place || !control)
            return {};
        const failures = page.traffic.log.failed.length;
        takeErrors(page);
        // The guard knows a write by its method and address. A control that says "Delete" may send nothing at all.
        if (control.risky)
            await page.page.context().setOffline(true);
        try {
            if (step.does === "hover") {
                const { x, y } = await page.call("aimAt", place);
                isHovering = true;
                await page.page.mouse.move(x, y);
            }
            // Many menus wait a moment to see whether the pointer stays.
            await page.call("startAction", place, step.does, look > 1 || step.does === "hover" ? PATIENCE_MS : 0);
            // A script or a picture that the action asked for is not among the requests that the page can count.
            for (let round = 0; round < 3 && !page.traffic.isIdle(); round++) {
                await page.traffic.idle(REQUESTS_MS);
                await page.call("settleScreen");
            }
        }
        finally {
            if (control.risky)
                await page.page.context().setOffline(false);
        }
        if (control.risky && page.traffic.log.failed.length > failures)
            return {};
        await readPage(page, route);
        const answer = await page.call("finishAction");
        const last = { control: control.element, sentEmpty: step.purpose === "empty", prior: reading, answer };
        return { view: { reading: await page.call("readScreen"), ...takeErrors(page), last } };
    }
    async function darken(page, route) {
        await setScheme(page, true);
        await page.call("settleScreen");
        await readPage(page, route);
        return { view: { reading: await page.call("readScreen"), ...takeErrors(page) } };
    }
    /** Takes the last step back, and says whether the page is then as it was. */
    async function undo(page, route, step, view) {
        if (step.does === "dark") {
            await setScheme(page, false);
            await page.call("settleScreen");
            await readPage(page, route);
            return true;
        }
        const place = step.control[build.role];
        if (!place || !view?.last || step.does !== "press" || view.uncaught.length + view.logged.length > 0)
            return false;
        const { answer, prior } = view.last;
        if (!answer.showed && !answer.stirred && prior.url === view.reading.url)
            return true;
        await page.call("startUndo");
        await readPage(page, route);
        return page.call("finishUndo", place);
    }
    async function go(route, steps, look) {
        const page = await tab();
        let trail = look === 1 && shown?.route === route ? shown : undefined;
        shown = undefined;
        const leadsOn = (taken) => taken.every((step, i) => step === steps[i]) && (taken.length > 0 || steps[0]?.does !== "dark");
        for (let last = trail?.steps.at(-1); trail && !leadsOn(trail.steps); last = trail?.steps.at(-1)) {
            // Only the page knows how it was before the last press, and a page that loaded dark may stay so.
            const mayUndo = last && (last.does === "dark" ? trail.steps.length > 1 : trail.canUndo);
            const isNear = leadsOn(trail.steps.slice(0, last?.does === "dark" ? -2 : -1)) || leadsOn(trail.steps.slice(0, -1));
            const undone = !!last && !!mayUndo && isNear && (await undo(page, route, last, trail.visits.at(-1)?.view));
            trail = undone
                ? {
                    route,
                    steps: trail.steps.slice(0, -1),
                    visits: trail.visits.slice(0, -1),
                    canUndo: trail.canUndo && last?.does === "dark",
                }
                : undefined;
        }
        const first = steps[0]?.does === "dark" ? steps.slice(0, 1) : [];
        trail ??= { route, steps: first, visits: [await load(page, route, first.length > 0, look)], canUndo: false };
        for (const step of steps.slice(trail.steps.length)) {
            const { view, obstacle } = trail.visits.at(-1) ?? {};
            if (!view || obstacle)
                return {};
            trail.visits.push(step.does === "dark" ? await darken(page, route) : await operate(page, route, step, view, look));
            trail.steps.push(step);
            trail.canUndo ||= step.does !== "dark";
        }
        const visit = trail.visits.at(-1) ?? {};
        if (visit.view && look === 1)
            shown = trail;
        return visit;
    }
    async function discard() {
        const closing = opened;
        [opened, shown, isDark] = [undefined, undefined, false];
        await (await closing?.catch(() => undefined))?.close();
    }
    return {
        build,
        viewport,
        tab,
        discard,
        async go(route, steps, look = 1) {
            const visit = await go(route, steps, look).catch((error) => {
                if (error instanceof lib_problem/* ProblemError */.Mm)
                    throw error;
                const cause = `It could not be read (${(0,lib_problem/* messageOf */.bD)(error).split("\n")[0]}).`;
                return { obstacle: { kind: "unreachable", cause, fix: "Check that no script on the page loops forever." } };
            });
            if (visit.obstacle?.kind === "unreachable")
                await discard();
            return visit;
        },
        async borrow() {
            const page = await tab();
            shown = undefined;
            await Promise.all([moveAway(page), setScheme(page, false), request.baseline && seed(page, 1)]);
            return page;
        },
    };
}

;// CONCATENATED MODULE: ./lib/preview/capture/visit-site.js
// Opens the preview and any baseline as one visitor finds them, and has them compared and measured.








/** These rough figures are used only for the estimate that `onDetected` reports. */
const SECONDS_PER_PAGE = { measured: 1.5, compared: 2 };
/** Discovery and states stop when this share of the time cap has passed, which leaves the rest for the probes and personas. */
const DISCOVERY_SHARE = 0.5;
/** Each tab costs about 150 MB. A preview that has fewer than this gets a second one at its first viewport. */
const MOST_TABS_ALONE = 3;
/** Throws if nothing at all is known of the site. The first page's failure stands for the rest. */
function checkCaptured(name, { captures, baseline }) {
    if (captures.some(({ page }) => page) || baseline?.screens.length || baseline?.same.length)
        return;
    const [first] = captures;
    const { cause, fix } = (first ?? baseline?.failures[0])?.obstacle ?? {
        cause: `At ${first?.route ?? "its first page"}, ${first?.gaps.at(-1) ?? "nothing is drawn"}.`,
        fix: "Check that no script on the page loops forever.",
    };
    throw new lib_problem/* ProblemError */.Mm({ problem: `${name} could not be reviewed.`, cause, fix });
}
/** Opens a build, with a visitor for each viewport. The other viewports' tabs open while the entry page loads. */
async function enter(chromium, request, role, target, viewports) {
    const first = await openTab(chromium, viewports[0] ?? "desktop", target.access);
    const spares = [
        Promise.resolve(first),
        ...viewports.slice(1).map((viewport) => openTab(chromium, viewport, target.access)),
    ];
    // A failure surfaces when its tab is first used.
    for (const spare of spares)
        spare.catch(() => { });
    const opened = await openBuild(first, target, role, request);
    const visitors = viewports.map((viewport, i) => {
        const unused = spares.slice(i, i + 1);
        return visitorOf(opened.build, viewport, request, () => unused.pop() ?? openTab(chromium, viewport, target.access));
    });
    return { ...opened, visitors };
}
/** Reads from a build's first page what kind of site this is, and which styles it uses. */
async function detect({ build, tab, loaded }, request) {
    await tab.step("readPage", settingOf(request, build, { route: build.route, viewport: tab.viewport, appType: "HYBRID" }));
    const { signals, computed } = await tab.call("describe");
    const { pathname, hash } = new URL(tab.page.url());
    const linked = loaded ? linkedRoutes(loaded.outline, build.base) : [];
    return { computed, classification: classify(signals, pathname + hash, linked) };
}
async function visitSite({ chromium, request, folder, covered, startedAt, share = DISCOVERY_SHARE }, { preview: target, baseline: baselineTarget }) {
    const { settings, signal, capSeconds = Number.POSITIVE_INFINITY } = request;
    const deadline = startedAt + capSeconds * 1000 * share;
    const viewports = request.viewports ?? (settings.deep ? ["desktop", "mobile", "tablet"] : ["desktop", "mobile"]);
    const [preview, base] = await Promise.all([
        enter(chromium, request, "preview", target, viewports),
        baselineTarget && enter(chromium, request, "baseline", baselineTarget, viewports),
    ]);
    // Two URLs that each name a page are compared with each other, whatever the pages are called.
    if (base?.build.target.namesPage && base.build.route !== "/" && !request.routes)
        base.build.route = preview.build.route;
    const { classification, computed } = await detect(preview.loaded || !base ? preview : base, request);
    const progress = { done: 0, total: 0 };
    const [proven, habits] = [new Set(covered?.keys), new Set()];
    const run = {
        request,
        folder,
        covered,
        appType: classification.type,
        lanes: preview.visitors.map((visitor, i) => ({
            viewport: visitor.viewport,
            preview: visitor,
            baseline: base?.visitors[i],
            proven,
            habits,
        })),
        isOutOfTime: () => Date.now() > deadline || signal?.aborted === true,
        expect(pages) {
            progress.total += pages;
        },
        onPageDone: () => request.onProgress?.(++progress.done, progress.total),
        onRoutes(routes) {
            const seconds = routes.length * viewports.length * SECONDS_PER_PAGE[base ? "compared" : "measured"];
            request.onDetected?.({
                url: target.name,
                classification,
                routes,
                expectedSeconds: Math.ceil(Math.min(seconds, capSeconds)),
            });
        },
    };
    const spare = viewports
        .slice(0, viewports.length < MOST_TABS_ALONE ? 1 : 0)
        .map((viewport) => visitorOf(preview.build, viewport, request, () => openTab(chromium, viewport, target.access)));
    const captured = base ? await captureAgainst(run, preview, base) : await captureAlone(run, preview, spare);
    checkCaptured(target.name, captured);
    // Journeys open tabs of their own, which need the memory.
    if (request.journeys?.files.length)
        await Promise.all([...preview.visitors, ...(base?.visitors ?? []), ...spare].map((visitor) => visitor.discard()));
    return { captured, classification, computed, builds: { preview: preview.build, baseline: base?.build } };
}

// EXTERNAL MODULE: ./lib/preview/journeys/journey.js
var journeys_journey = __webpack_require__(54964);
;// CONCATENATED MODULE: ./lib/preview/capture/journeys/locate.js
// Finds the elements that a journey's selectors name. The prefixes are the Recorder's, and `words/` is the short form's.
/** Where a button and a link have the same name, as "Sign in" often does, the earlier role is meant. */
const CONTROLS = ["button", "link", "tab", "menuitem", "option", "checkbox", "radio", "switch"];
const FIELDS = ["textbox", "searchbox", "combobox", "spinbutton"];
function byName(scope, name, roles) {
    const exact = { exact: true };
    return [
        ...roles.map((role) => scope.getByRole(role, { name, ...exact })),
        scope.getByLabel(name, exact),
        scope.getByPlaceholder(name, exact),
        scope.getByAltText(name, exact),
    ];
}
/** Lists the readings of one selector, the likeliest first. */
function readingsOf(scope, selector, isField) {
    const [, kind = "css", value = selector] = /^(css|aria|text|xpath|pierce|words)\/(.*)$/s.exec(selector) ?? [];
    if (kind === "xpath")
        return [scope.locator(`xpath=${value}`)];
    if (kind === "text")
        return [scope.getByText(value, { exact: true }), scope.getByText(value)];
    // Playwright's CSS looks into open shadow roots, which is all that `pierce/` adds.
    if (kind === "css" || kind === "pierce")
        return [scope.locator(`css=${value}`)];
    const [, name = value, role] = (kind === "aria" && /^(.*?)\[role=["']?([\w-]+)["']?\]$/s.exec(value)) || [];
    if (role)
        return [scope.getByRole((role === "image" ? "img" : role), name ? { name, exact: true } : {})];
    const named = byName(scope, name, isField ? FIELDS : [...CONTROLS, ...FIELDS]);
    if (isField)
        return [...named, scope.getByLabel(name)];
    return [...named, scope.getByText(name, { exact: true }), ...(kind === "words" ? [scope.getByText(name)] : [])];
}
function frameOf(page, indexes = []) {
    return indexes.reduce((frame, index) => frame?.childFrames()[index], page.mainFrame());
}
/** Returns the elements of the first selector that matches any now. A selector that is not valid matches none. */
async function locate_locate(page, { selectors, frame: indexes }, { isField = false, onlyVisible = true }) {
    const frame = frameOf(page, indexes);
    const first = async (locators) => {
        for (const locator of locators)
            if ((await locator.count().catch(() => 0)) > 0)
                return locator;
        return undefined;
    };
    for (const chain of frame ? selectors : []) {
        let found;
        for (const [i, selector] of chain.entries()) {
            const isLast = i === chain.length - 1;
            const scope = i === 0 ? frame : found;
            const readings = scope ? readingsOf(scope, selector, isField && isLast) : [];
            found = await first(isLast && onlyVisible ? readings.map((each) => each.filter({ visible: true })) : readings);
        }
        if (found)
            return found;
    }
    return undefined;
}

;// CONCATENATED MODULE: ./lib/preview/capture/journeys/perform.js
// Carries out one step of a journey, with a real pointer and keyboard.





const POLL_MS = 100;
const OPEN_MS = 20_000;
/** The message is a sentence for the report. Playwright's own messages will not do, as they quote what was typed. */
class StepError extends Error {
}
async function perform_eventually(limitMs, failure, look) {
    for (const deadline = Date.now() + limitMs;; await (0,external_node_timers_promises_.setTimeout)(POLL_MS)) {
        const isLastLook = Date.now() > deadline;
        const found = await look();
        if (found)
            return found;
        if (isLastLook)
            throw new StepError(`${failure} within ${limitMs / 1000} s.`);
    }
}
async function find({ page }, target, { does, timeoutMs }) {
    const look = () => locate_locate(page, target, { isField: does === "fill" });
    return (await perform_eventually(timeoutMs, "The element did not appear", look)).first();
}
function secretFor({ site, onCredential }, url) {
    return (name) => {
        const value = site.secretAt(name, url);
        if (value === undefined)
            throw new StepError(`The secret ${name} may not go to ${new URL(url).host}.`);
        onCredential();
        return value;
    };
}
async function fill(stage, step) {
    const options = { timeout: step.timeoutMs };
    // A handle dies with its document, so a redirect cannot put another site's field in its place.
    const field = await (await find(stage, step.target, step)).elementHandle(options);
    const frame = await field?.ownerFrame();
    if (!field || !frame)
        throw new StepError("The field went away.");
    const value = (0,journeys_journey/* withSecrets */.a9)(step.value, secretFor(stage, frame.url()));
    const type = await field.evaluate((element) => String(Reflect.get(element, "type")));
    if (type === "password")
        stage.onCredential();
    if (type.startsWith("select"))
        await field.selectOption(value, options);
    // The Recorder notes a change after the click that ticked a box.
    else if (type !== "checkbox" && type !== "radio")
        await field.fill(value, options);
}
async function isSeen({ page }, step) {
    const { target, onlyVisible, operator, attributes = {}, properties = {} } = step;
    const found = await locate_locate(page, target, { onlyVisible });
    const fits = await found?.evaluateAll((elements, wanted) => elements.map((element) => {
        const pairs = [[wanted.properties, element]];
        for (const [part, whole] of pairs) {
            if (typeof part !== "object" || !part) {
                if (part !== whole)
                    return false;
            }
            else
                for (const [key, value] of Object.entries(part))
                    pairs.push([value, Reflect.get(Object(whole), key)]);
        }
        return Object.entries(wanted.attributes).every(([name, value]) => element.getAttribute(name) === value);
    }), { attributes, properties });
    const count = fits?.length ?? 0;
    const isEnough = { ">=": count >= step.count, "==": count === step.count, "<=": count <= step.count }[operator];
    return (isEnough && !fits?.includes(false)) !== (step.negated ?? false);
}
async function perform_act(stage, step) {
    const { page, site, journey } = stage;
    const timeout = step.timeoutMs;
    switch (step.does) {
        case "open": {
            const bare = site.rebase((0,journeys_journey/* withSecrets */.a9)(step.address, () => "x"), journey);
            const filled = (0,journeys_journey/* withSecrets */.a9)(step.address, (name) => encodeURIComponent(secretFor(stage, bare)(name)));
            const url = (0,journeys_journey/* secretsOf */.Fj)(step).length > 0 ? site.rebase(filled, journey) : bare;
            return page.goto(url, { waitUntil: "domcontentloaded", timeout: Math.max(timeout, OPEN_MS) });
        }
        case "click":
            return (await find(stage, step.target, step)).click({ timeout, clickCount: step.count, button: step.button });
        case "hover":
            return (await find(stage, step.target, step)).hover({ timeout });
        case "fill":
            return fill(stage, step);
        case "press":
            return page.keyboard.press(step.key);
        case "scroll": {
            const to = { left: step.x, top: step.y, behavior: "instant" };
            if (!step.target)
                return page.evaluate((where) => window.scrollTo(where), to);
            return (await find(stage, step.target, step)).evaluate((element, where) => element.scrollTo(where), to);
        }
        case "see": {
            const failure = step.negated || step.count === 0 ? "It did not go" : "It did not appear";
            return perform_eventually(timeout, failure, () => isSeen(stage, step).catch(() => false));
        }
        case "until": {
            const holds = async () => frameOf(page, step.frame)
                ?.evaluate(step.expression)
                .catch(() => false);
            return perform_eventually(timeout, "It did not come true", holds);
        }
    }
}
const CAUSES = [
    [/intercepts pointer events/, "Another element covers it."],
    [/not enabled|not editable/, "It is disabled."],
    [/outside of the viewport/, "It is outside the screen."],
    [/Unknown key/, "There is no such key."],
    [/did not find some options/, "It has no such option."],
    [/not an <input>|cannot be filled|Cannot type|Malformed value/, "It does not take that value."],
];
/** Throws a `StepError` if the step fails. */
async function perform(stage, step) {
    const { page } = stage;
    let hasMoved = false;
    const onMove = () => {
        hasMoved = true;
    };
    page.on("framenavigated", onMove);
    try {
        await withTimeout(2 * step.timeoutMs + OPEN_MS, perform_act(stage, step));
        if (step.navigates)
            await perform_eventually(step.timeoutMs, "It led to no other page", async () => hasMoved);
    }
    catch (error) {
        if (error instanceof StepError)
            throw error;
        const message = (0,lib_problem/* messageOf */.bD)(error);
        const network = /net::\w+/.exec(message)?.[0];
        const cause = CAUSES.find(([pattern]) => pattern.test(message))?.[1] ?? "The page did not answer in time.";
        throw new StepError(network ? `The page did not load (${network}).` : cause);
    }
    finally {
        page.off("framenavigated", onMove);
    }
}

;// CONCATENATED MODULE: ./lib/preview/capture/journeys/player.js
// Plays a journey on one build, in a tab of its own, and reads the screens on its way.







const player_LOAD_EVENT_MS = 8000;
/** A journey's steps are checked by whether the next one works, so their answers are not looked into. */
const ANSWER = { showed: true, stirred: false, refusedByBrowser: false, attempts: [] };
async function playerOf(chromium, request, site, journey, attempt) {
    const { build } = site;
    const tab = await openTab(chromium, journey.viewport, { ...build.target.access, mayVisit: site.reaches });
    const { page, guard, traffic } = tab;
    const refused = [];
    let isOpening = false;
    let prior;
    guard.mayWrite = ({ url, method, type }) => {
        // An app that reads by POST, as GraphQL clients do, may draw itself as it does outside a journey.
        const draws = isOpening && method === "POST" && /^(XHR|Fetch)$/.test(type) && url.origin === build.base.origin;
        if (draws || site.mayWrite(url))
            return true;
        if (type !== "Ping")
            refused.push(url);
        return false;
    };
    // The guard does not see a socket's messages. A handler that does nothing drops those that the page sends.
    await page.routeWebSocket((url) => !site.mayWrite(new URL(url.href.replace(/^ws/, "http"))), (socket) => {
        socket.connectToServer();
        socket.onMessage(() => { });
    });
    if (request.baseline)
        await seed(tab, attempt);
    async function settle(step) {
        await waitUntilQuiet(tab);
        await page.waitForLoadState("load", { timeout: player_LOAD_EVENT_MS });
        isOpening = false;
        for (const selector of step.does === "open" ? request.settings.click : [])
            if (await tab.step("click", selector))
                await waitUntilQuiet(tab);
        await tab.step("hide", request.settings.hide);
    }
    /** Adds what the browser knows of why a step may have failed. */
    function explained(cause) {
        const status = traffic.log.document?.status() ?? 200;
        const hosts = [...new Set(refused.map(({ host }) => host))].slice(0, 3);
        return [
            cause,
            status >= 400 && `The page answered with HTTP ${status}.`,
            guard.blockedNavigation && `The page was kept from going to ${displayUrl(guard.blockedNavigation)}.`,
            hosts.length > 0 && `Writes to ${hosts.join(", ")} were not sent, as preview-hosts does not allow them.`,
        ]
            .filter(Boolean)
            .join(" ");
    }
    const player = {
        site,
        tab,
        hasCredential: false,
        isSignedIn: false,
        async take(step) {
            const [lacking] = (0,journeys_journey/* secretsOf */.Fj)(step).filter((name) => site.secretAt(name, build.target.entry.href) === undefined);
            if (lacking) {
                player.stop = { step, isHeld: true, cause: `The secret ${lacking} was not given for the ${build.role}.` };
                return;
            }
            isOpening = step.does === "open";
            const onCredential = () => {
                player.hasCredential = true;
            };
            try {
                await perform({ page, site, journey, onCredential }, step);
                // A page that never settles is taken as it is, and the next step shows whether it works.
                await settle(step).catch(() => { });
            }
            catch (error) {
                if (!(error instanceof StepError))
                    throw error;
                player.stop = { step, cause: explained(error.message) };
            }
            if (!site.mayWrite(build.base) && refused.some(site.reaches))
                player.stop = { step, isHeld: true, cause: "The step writes, which needs preview.baseline-writes." };
        },
        async look(route) {
            try {
                const outline = await tab.step("outline");
                const status = traffic.log.document?.status() ?? 200;
                // A form that is sent back with its errors often has a status of 4xx.
                const obstacle = obstacleOn(outline.url, status >= 500 ? status : 200, outline, true);
                await tab.step("readPage", settingOf(request, build, { route, viewport: journey.viewport, appType: "HYBRID" }));
                const reading = await tab.call("readScreen");
                const last = { control: "", sentEmpty: false, prior: prior ?? { ...reading, parts: [] }, answer: ANSWER };
                prior = reading;
                player.isSignedIn = player.hasCredential && !outline.hasPassword;
                const failure = obstacle && /broken|empty/.test(obstacle.kind) ? obstacle.cause : undefined;
                return { reading, ...takeErrors(tab), failure, last };
            }
            catch {
                return undefined;
            }
        },
    };
    return player;
}

;// CONCATENATED MODULE: ./lib/preview/capture/journeys/play.js
// Plays a journey once on both builds, step by step, and compares each screen on the way. A journey may write, so its
// screens are measured as they go by, where a state is opened again for that.









const play_MOST_MEASURED = 12;
const isWait = (step) => step?.does === "see" || step?.does === "until";
/** A screen is looked at once it has been waited for, since it may be only a spinner until then. */
function endsScreen(step, next) {
    return !next || (!isWait(next) && step.does !== "fill" && step.does !== "scroll");
}
/** A field that was filled in or has lost the focus makes no new screen. */
function isNew(view) {
    if (!view?.last)
        return false;
    const { reading, last, uncaught, logged, failure } = view;
    if (failure || uncaught.length + logged.length > 0 || reading.url !== last.prior.url)
        return true;
    return [...appearedIn(reading, last.prior)].some(({ tag }) => !/^(input|select|textarea)$/.test(tag));
}
/** A screen's route is the last that the journey opened, since the page that it is on may have a new id each time. */
function screenAt(journey, step, { rebase, build }) {
    const taken = journey.steps.slice(0, journey.steps.indexOf(step) + 1);
    const opened = taken.findLast((each) => each.does === "open");
    const state = { name: `Journey "${journey.title}", step ${step.number}`, steps: taken.map(journeys_journey/* sentenceOf */.$N) };
    const route = routeOf(new URL(rebase(opened?.address ?? "/", journey)), build.base);
    return { route, viewport: journey.viewport, steps: [], journey: state };
}
/** No step follows the last to show that it worked, so it fails if it does less than on the baseline. */
function whyLastFails(step, now, old, views) {
    if (step.does !== "click" && step.does !== "press")
        return undefined;
    if (old.isSignedIn && !now.isSignedIn)
        return "The page still asks for a password.";
    return isNew(views[1]) && !isNew(views[0]) ? "Nothing happened." : undefined;
}
async function play_measure(player, view, capture, folder, name) {
    const { role } = player.site.build;
    try {
        await captureState(capture, player.tab, view, (file, data) => folder.save(role, capture.route, `${name}-${file}`, data));
    }
    catch (error) {
        if (error instanceof lib_problem/* ProblemError */.Mm)
            throw error;
        capture.gaps.push(`it was not measured to the end (${(0,lib_problem/* messageOf */.bD)(error).split("\n")[0]})`);
        capture.failed = true;
    }
    return capture;
}
/** After a failed step the builds are at different points, so only a screen that is broken as a whole is told. */
function outcomeOf(view, old, hasFailed) {
    const outcome = view ? compareViews(view, old) : { differences: [], regressions: [] };
    const regressions = outcome.regressions.filter(({ total, rule }) => total || rule === "crash");
    return hasFailed ? { regressions, differences: regressions.map(differenceOf) } : outcome;
}
async function playSteps(theatre, journey, attempt, [now, old]) {
    const { folder, known, request } = theatre;
    const played = { screens: [], stops: {}, hasCredential: false, sessions: {}, unmeasured: 0 };
    const going = () => [now, ...(old && !old.stop ? [old] : [])];
    let measured = 0;
    for (const [i, step] of journey.steps.entries()) {
        request.signal?.throwIfAborted();
        await Promise.all(going().map((player) => player.take(step)));
        if (now.stop?.isHeld)
            break;
        const next = journey.steps[i + 1];
        if (!now.stop && !endsScreen(step, next))
            continue;
        const where = screenAt(journey, step, now.site);
        const players = going();
        const views = await Promise.all(players.map((player) => player.look(where.route)));
        const cause = !next && old && players.includes(old) && whyLastFails(step, now, old, views);
        if (cause)
            now.stop ??= { step, cause };
        const routes = views.map((view, j) => view && routeOf(new URL(view.reading.url), players[j]?.site.build.base ?? now.site.build.base));
        if (players.every(({ isSignedIn }) => isSignedIn) && new Set(routes).size === 1)
            played.landing ??= routes[0];
        if (!now.stop && !views.some(isNew))
            continue;
        const outcome = outcomeOf(views[0], views[1], now.stop !== undefined);
        const captures = {};
        played.screens.push({ step, old: views[1], captures, screen: { ...where, kind: "changed", ...outcome } });
        const picturesOnly = now.stop !== undefined || outcome.regressions.some(({ total }) => total);
        const isWanted = picturesOnly || !views[1] || isInDoubt(outcome, known);
        if (folder && isWanted && !picturesOnly && ++measured > play_MOST_MEASURED)
            played.unmeasured++;
        else if (folder && isWanted) {
            const name = `${journey.viewport}-journey-${(0,hash/* hashOf */.q)(journey.file, attempt).slice(0, 6)}-${step.number}`;
            await Promise.all(players.map(async (player, j) => {
                const [view, capture] = [views[j], { ...emptyCapture(where.route, where.viewport), ...where, picturesOnly }];
                if (view)
                    captures[player.site.build.role] = await play_measure(player, view, capture, folder, name);
            }));
        }
        if (now.stop)
            break;
    }
    for (const { site, tab, stop, isSignedIn, hasCredential } of old ? [now, old] : [now]) {
        played.stops[site.build.role] = stop;
        played.hasCredential ||= hasCredential;
        if (isSignedIn && !stop && !now.stop)
            played.sessions[site.build.role] = await tab.page.context().storageState({ indexedDB: true });
    }
    return played;
}
/** `attempt` counts the plays of this journey. Each has other random numbers, as a second look at a state has. */
async function play(theatre, journey, attempt) {
    const { chromium, request, sites } = theatre;
    const open = (site) => playerOf(chromium, request, site, journey, attempt);
    const players = await Promise.all([open(sites.preview), sites.baseline && open(sites.baseline)]);
    try {
        return await playSteps(theatre, journey, attempt, players);
    }
    finally {
        await Promise.all(players.map((player) => player?.tab.close()));
    }
}

;// CONCATENATED MODULE: ./lib/preview/capture/journeys/judge.js
// Decides what became of one journey: whether it passed, and whose fault it is if it did not.







const stepText = ({ step, cause }) => `Step ${step.number} (${(0,journeys_journey/* sentenceOf */.$N)(step).slice(0, -1)}): ${cause}`;
const reach = ({ stops }) => stops.preview?.step.number ?? Number.POSITIVE_INFINITY;
/** Plays a journey, and plays it again if it fails or finds something new. Only what both plays find is believed. */
async function playUntilSure(theatre, journey) {
    const first = await play(theatre, journey, 1);
    const hasFailed = first.stops.preview !== undefined;
    if (!hasFailed && !first.screens.some(({ screen, old }) => old && isInDoubt(screen, theatre.known)))
        return first;
    const second = await play({ ...theatre, folder: hasFailed ? theatre.folder : undefined }, journey, 2);
    const [kept, other] = reach(second) > reach(first) ? [second, first] : [first, second];
    for (const { step, screen, old } of kept.screens) {
        const again = other.screens.find((each) => each.step === step);
        // A journey that works only once, such as one that signs up, cannot bear out its later screens.
        if (!again || step.number >= reach(other)) {
            if (step.number < reach(kept))
                screen.regressions = screen.regressions.map(belowCritical);
        }
        else if (old && again.old)
            Object.assign(screen, agreed(screen, again.screen, [old, again.old]));
    }
    // A second sign-in may have ended the first one's session.
    return { ...kept, sessions: second.sessions.preview ? second.sessions : kept.sessions };
}
function belowCritical(fault) {
    return fault.severity === "critical" ? { ...fault, severity: "high" } : fault;
}
/**
 * Tries a journey as the pull request has it, and says why it does not pass. The pull request wrote it, so it gets no
 * secret and no stored session, and never touches the baseline.
 */
async function whyProposedFails(theatre, proposed) {
    if ("problem" in proposed)
        return Object.values(proposed.problem).join(" ");
    const [secret] = proposed.journey.steps.flatMap(journeys_journey/* secretsOf */.Fj);
    if (secret)
        return `It needs the secret ${secret}, which a journey gets only from the default branch.`;
    const { build, ...site } = theatre.sites.preview;
    const { access } = build.target;
    const state = theatre.request.target.storageState ? { cookies: [], origins: [] } : access.state;
    const preview = {
        ...site,
        build: { ...build, target: { ...build.target, access: { ...access, state } } },
    };
    const { stops } = await play({ ...theatre, sites: { preview }, folder: undefined }, proposed.journey, 1);
    return stops.preview && stepText(stops.preview);
}
function notesOn({ file }, { stops: { preview, baseline }, unmeasured, hasCredential, sessions }) {
    return [
        baseline &&
            (baseline.isHeld || !preview) &&
            `${file} stopped on the baseline, so what follows was reviewed on the preview alone and is at most high. ${stepText(baseline)}`,
        hasCredential &&
            !preview &&
            !sessions.preview &&
            `${file} ends on a page that asks for a password, so it signed nobody in.`,
        unmeasured > 0 &&
            `The probes stop at ${play_MOST_MEASURED} screens of a journey, which left out ${(0,counted/* counted */.h)(unmeasured, "screen")} of ${file}.`,
    ].filter((note) => typeof note === "string");
}
function withoutSecret({ file, steps }, { secretAt, build }) {
    const lacking = steps.flatMap(journeys_journey/* secretsOf */.Fj).find((name) => secretAt(name, build.target.entry.href) === undefined);
    if (lacking === undefined)
        return undefined;
    return {
        problem: `${file} was not played.`,
        cause: `It needs the secret ${lacking}, which this run does not have for this preview. A fork's preview gets none.`,
        fix: "Give it in journey-secrets (--journey-secret in the CLI), and name the preview's host in preview-hosts.",
    };
}
/** `edited` is the pull request's own form of the file, if it has one. */
async function judgeJourney(theatre, given, edited) {
    const { file } = given;
    if ("problem" in given)
        return { result: { file, outcome: "broken", problem: given.problem }, notes: [] };
    const { journey } = given;
    const skipped = withoutSecret(journey, theatre.sites.preview);
    if (skipped)
        return { result: { file, outcome: "skipped", problem: skipped }, notes: [] };
    const played = await playUntilSure(theatre, journey);
    const notes = notesOn(journey, played);
    const { preview: stop, baseline: oldStop } = played.stops;
    const whyEditFails = edited && (await whyProposedFails(theatre, edited));
    if (whyEditFails)
        notes.push(`${file} does not pass as this pull request has it. ${whyEditFails}`);
    if (!stop)
        return { result: { file, outcome: "passed" }, played, notes };
    if (edited && !whyEditFails) {
        const problem = {
            problem: `${file} passes only as this pull request has edited it.`,
            cause: `The default branch's form fails on the preview. ${stepText(stop)}`,
            fix: "If the change is meant, comment `/approve REASON`.",
        };
        return { result: { file, outcome: "edited", problem }, played, notes };
    }
    if (oldStop && !oldStop.isHeld) {
        const problem = {
            problem: `${file} fails on the baseline too, so the journey is at fault.`,
            cause: stepText(oldStop.step === stop.step ? stop : oldStop),
            fix: "Correct the step, or record the journey again.",
        };
        return {
            result: { file, outcome: "broken", problem },
            played: { ...played, screens: played.screens.slice(0, -1) },
            notes,
        };
    }
    const works = theatre.sites.baseline && !oldStop ? " On the baseline it works." : "";
    const name = `journey-${(0,hash/* hashOf */.q)(file).slice(0, 8)}`;
    const detail = `${file} fails. ${stepText(stop)}${works}`;
    const last = played.screens.at(-1);
    if (last)
        addRegression(last.screen, { rule: "journey", severity: "critical", at: wholePage(name), detail, key: name });
    return { result: { file, outcome: "failed" }, played, notes };
}

;// CONCATENATED MODULE: ./lib/preview/capture/journeys/merge.js
// Adds the screens that journeys reached to those that were found without them.


function nothingCaptured(baselineName) {
    const lists = { captures: [], screens: [], same: [], failures: [], leftOut: [], notes: [], unconfirmed: [] };
    const baseline = baselineName === undefined ? undefined : { ...lists, name: baselineName, states: 0, habits: new Set() };
    return { captures: [], named: [], notes: [], baseline };
}
/** Where there is a baseline and a screen could not be compared with it, its faults may be old and must not block. */
function unproven(capture) {
    return {
        ...capture,
        measurements: capture.measurements.map((each) => ({ ...each, fault: belowCritical(each.fault) })),
    };
}
function addPlayed(all, { screens }) {
    for (const { screen, old, captures } of screens) {
        const { preview, baseline } = captures;
        if (preview)
            all.captures.push(all.baseline && !old ? unproven(preview) : preview);
        if (all.baseline && old) {
            all.baseline.screens.push(screen);
            all.baseline.captures.push(...(baseline ? [baseline] : []));
            all.baseline.states++;
        }
        else {
            // With nothing to compare, only what is plainly broken is told.
            const broken = screen.regressions.filter(({ rule, total }) => total || rule === "journey" || rule === "crash");
            all.uncompared = [
                ...(all.uncompared ?? []),
                { ...screen, regressions: all.baseline ? broken.map(belowCritical) : broken },
            ];
        }
    }
}
function addBaseline(all, more, screens) {
    const isTold = ({ kind, route, steps }) => kind !== "changed" &&
        steps.length === 0 &&
        all.screens.some((other) => other.route === route && other.kind === kind);
    all.screens.push(...screens.filter((screen) => !isTold(screen)));
    all.failures.push(...more.failures.filter(({ route }) => !all.screens.some((screen) => screen.route === route)));
    all.same = [...new Set([...all.same, ...more.same])].filter((route) => !all.screens.some((each) => each.route === route));
    all.leftOut = [...new Set([...all.leftOut, ...more.leftOut])];
    all.unconfirmed = [...new Set([...all.unconfirmed, ...more.unconfirmed])];
    all.habits = new Set([...all.habits, ...more.habits]);
    all.notes.push(...more.notes);
    all.states += more.states;
}
/** Adds what was found behind a journey's sign-in. Each of its screens becomes a state, whose first step signs in. */
function addSignedIn(all, more, title) {
    const signedIn = (screen) => ({
        ...screen,
        journey: {
            name: `Signed in by "${title}"`,
            steps: [`Sign in as the journey "${title}" does.`, `Open ${screen.route}.`],
        },
    });
    const captureSignedIn = (given) => {
        const capture = signedIn(given);
        return { ...capture, page: capture.page && { ...capture.page, state: stateOf(capture) } };
    };
    const shown = new Set([...more.captures.filter(({ page }) => page), ...(more.baseline?.screens ?? [])].map(({ route }) => route));
    const isOpened = ({ route, obstacle }) => obstacle?.kind === "wall" && shown.has(route);
    const captures = more.captures.map(captureSignedIn);
    all.captures = [
        ...all.captures.filter((each) => !isOpened(each)),
        ...(all.baseline && !more.baseline ? captures.map(unproven) : captures),
    ];
    all.named = [...new Set([...all.named, ...more.named])];
    all.notes.push(...more.notes);
    if (!all.baseline)
        return;
    all.baseline.failures = all.baseline.failures.filter((each) => !isOpened(each));
    if (!more.baseline)
        return;
    all.baseline.captures.push(...more.baseline.captures.map(captureSignedIn));
    addBaseline(all.baseline, more.baseline, more.baseline.screens.map(signedIn));
}

;// CONCATENATED MODULE: ./lib/preview/capture/journeys/site.js
// Decides what a journey may do on one build: where its addresses lead, where it may write, and which secrets it gets.




function journeySite(role, builds, request) {
    const build = builds[role] ?? builds.preview;
    const { hosts = [], secrets = [] } = request.journeys ?? {};
    const { base, target } = build;
    const isOn = ({ base, target }, url) => [base.origin, target.entry.origin].includes(url.origin);
    const isServed = target.root !== undefined && !/^https?:/i.test(target.name);
    const isProtected = (url) => !!builds.baseline && !request.settings.baselineWrites && isOn(builds.baseline, url) && !isOn(builds.preview, url);
    const isReadOnly = role === "baseline" && !isServed && !request.settings.baselineWrites;
    // A folder's address is new in every run, so the host knows it by its path.
    const locationOf = (url) => (isServed && url.startsWith(`${base.origin}/`) ? target.name : url);
    const roots = [builds.preview, builds.baseline].flatMap((each) => each?.base.pathname ?? []);
    return {
        build,
        reaches: (url) => sameSite(url, base) || sameSite(url, target.entry) || (0,preview_credentials/* mayReceiveSecrets */.mM)(hosts, url.href),
        // A pattern such as *.vercel.app may match production too, which only the setting opens.
        mayWrite: (url) => !isReadOnly && (isOn(build, url) || ((0,preview_credentials/* mayReceiveSecrets */.mM)(hosts, url.href) && !isProtected(url))),
        secretAt(name, url) {
            const places = [target.entry.href, url].map(locationOf);
            return secrets.find((secret) => secret.name === name && places.every(secret.mayGoTo))?.value;
        },
        rebase(address, { steps: [first] }) {
            const recorded = new URL(first?.does === "open" ? (0,journeys_journey/* withSecrets */.a9)(first.address, () => "") : "/", base);
            const url = new URL(address, recorded.origin);
            if (!sameSite(url, recorded))
                return url.href;
            const [root = "/"] = roots
                .filter((each) => `${url.pathname}/`.startsWith(each))
                .sort((a, b) => b.length - a.length);
            return urlOf(`/${url.pathname.slice(root.length)}${url.search}${url.hash}`, base);
        },
    };
}

;// CONCATENATED MODULE: ./lib/preview/capture/journeys/with-journeys.js
// Captures a site that has journeys: first as a stranger finds it, then along each journey, and then behind each sign-in.








/** Discovery stops when these shares of the time cap have passed, so that some time is left behind a sign-in. */
const SHARES = { stranger: 0.4, signedIn: 0.7 };
const MOST_SIGN_INS = 3;
/** What a site is taken for if no page of it could be opened. */
const UNDETECTED = {
    classification: {
        type: "HYBRID",
        confidence: 0,
        inconclusive: true,
        scores: { LANDING: 0, APP_UI: 0, HYBRID: 0, DOCS: 0 },
        signals: [],
    },
    computed: { customProperties: {}, fonts: [], fontSizes: [], palette: [], breakpoints: [], motionDurations: [] },
};
const isWall = (error) => error instanceof lib_problem/* ProblemError */.Mm && /login wall/.test(error.details.cause);
/** Describes a build whose entry page is behind the sign-in, and so has not shown its base path. */
function unopenedBuild(role, target) {
    const { entry, root } = target;
    const base = new URL(root ?? (entry.pathname.endsWith("/") ? entry.pathname : "/"), entry);
    return { role, target, base, route: "/", url: entry.href };
}
/** Journeys that type the same things up to their password sign in as the same person. */
function accountOf({ steps }) {
    const typed = steps.flatMap((step) => (step.does === "fill" ? step.value : []));
    return typed.slice(0, 2).join("\n");
}
/** Runs discovery with a journey's sessions, from the page that it signed in to. */
async function visitSignedIn(job, builds, { sessions, landing }, covered, name) {
    const request = { ...job.request, onDetected: undefined, onProgress: undefined };
    if (!sessions.baseline)
        request.baseline = undefined;
    const folder = {
        ...job.folder,
        save: (role, route, file, data) => job.folder.save(role, route, `${name}-${file}`, data),
    };
    const visitFrom = (route) => {
        const signedIn = ({ target, base }, state = target.access.state) => ({
            ...target,
            ...(route && { entry: new URL(urlOf(route, base)), root: base.pathname, namesPage: false }),
            access: { ...target.access, state },
        });
        const baseline = builds.baseline && sessions.baseline && signedIn(builds.baseline, sessions.baseline);
        const pass = {
            ...job,
            request,
            folder,
            share: SHARES.signedIn,
            covered: { ...covered, routes: new Set([...covered.routes].filter((each) => each !== route)) },
        };
        return visitSite(pass, { preview: signedIn(builds.preview, sessions.preview), baseline });
    };
    // An address that holds a secret is not opened again, and a page that a form led to may not open by its address.
    if (!landing || (0,preview_credentials/* masked */.Iv)(landing, builds.preview.target.access.secrets) !== landing)
        return visitFrom(undefined);
    return visitFrom(landing).catch((error) => (isWall(error) ? Promise.reject(error) : visitFrom(undefined)));
}
async function visitWithJourneys(job, targets) {
    const { chromium, request, folder } = job;
    const { files = [], proposed = [] } = request.journeys ?? {};
    if (files.length + proposed.length === 0)
        return visitSite(job, targets);
    // A site that is all behind its sign-in can still be reviewed, if a journey gets in.
    const first = await visitSite({ ...job, share: SHARES.stranger }, targets).catch((error) => isWall(error) ? error : Promise.reject(error));
    const wall = first instanceof lib_problem/* ProblemError */.Mm ? first : undefined;
    let visited = first instanceof lib_problem/* ProblemError */.Mm ? undefined : first;
    const all = visited?.captured ?? nothingCaptured(targets.baseline?.name);
    const builds = visited?.builds ?? {
        preview: unopenedBuild("preview", targets.preview),
        baseline: targets.baseline && unopenedBuild("baseline", targets.baseline),
    };
    const shown = [...all.captures.filter(({ page }) => page), ...(all.baseline?.screens ?? [])];
    const told = all.baseline?.screens.flatMap(({ differences, regressions }) => [...differences, ...regressions]);
    const covered = { routes: new Set(shown.map(({ route }) => route)), keys: new Set(told?.map(({ key }) => key)) };
    const theatre = {
        ...{ chromium, request, folder },
        sites: {
            preview: journeySite("preview", builds, request),
            baseline: builds.baseline && journeySite("baseline", builds, request),
        },
        known: covered.keys,
    };
    const results = [];
    const plays = [];
    try {
        for (const given of files) {
            const { result, played, notes } = await judgeJourney(theatre, given, proposed.find(({ replaces }) => replaces === given.file));
            results.push(result);
            all.notes.push(...notes);
            if (played && "journey" in given)
                plays.push({ journey: given.journey, played });
        }
        for (const added of proposed.filter(({ replaces }) => !files.some((each) => each.file === replaces && "journey" in each))) {
            const failure = await whyProposedFails(theatre, added);
            all.notes.push(`${added.file} counts once it is on the default branch. ${failure ? `It does not pass here. ${failure}` : "It passes here."}`);
        }
        const signIns = [
            ...new Map(plays.filter(({ played }) => played.sessions.preview).map((each) => [accountOf(each.journey), each])).values(),
        ];
        if (signIns.length > MOST_SIGN_INS)
            all.notes.push(`Discovery looks behind ${MOST_SIGN_INS} sign-ins, of the journeys' ${signIns.length}.`);
        for (const [i, { journey, played }] of signIns.slice(0, MOST_SIGN_INS).entries()) {
            try {
                const behind = await visitSignedIn(job, builds, played, covered, `signed-in-${i + 1}`);
                addSignedIn(all, behind.captured, journey.title);
                if (behind.captured.baseline || !targets.baseline)
                    visited ??= behind;
            }
            catch (error) {
                if (!(error instanceof lib_problem/* ProblemError */.Mm) || request.signal?.aborted)
                    throw error;
                all.notes.push(`Discovery could not use the session of ${journey.file}. ${error.details.cause}`);
            }
        }
    }
    catch (error) {
        // The browser is closed to stop the capture, which keeps what is done.
        if (!request.signal?.aborted || !visited)
            throw error;
    }
    for (const { played } of plays)
        addPlayed(all, played);
    const hasVerdict = results.some(({ outcome }) => outcome === "failed" || outcome === "edited");
    if (wall && !visited && !hasVerdict) {
        const reasons = [...results.flatMap(({ problem }) => (problem ? (0,lib_problem/* sentencesOf */.cj)(problem) : [])), ...all.notes];
        const isBaselines = wall instanceof capture_request/* BaselineError */.s || plays.some(({ played }) => played.sessions.preview && targets.baseline);
        throw new (isBaselines ? capture_request/* BaselineError */.s : lib_problem/* ProblemError */.Mm)({
            ...wall.details,
            cause: [wall.details.cause, ...reasons].join(" "),
        });
    }
    if (wall)
        all.notes.unshift(`Only what the journeys reach was reviewed. ${wall.details.problem} ${wall.details.cause}`);
    const signedIn = plays.some(({ played }) => played.hasCredential);
    return { ...(visited ?? UNDETECTED), captured: all, journeys: results, signedIn, isShutOut: !visited };
}

;// CONCATENATED MODULE: ./lib/preview/capture/capture.js







// This is the entry point of the capture. It opens the preview and any baseline, has them compared and measured, and
// writes the evidence folder.
/** Lists what no page may be seen to show: the journeys' secrets, and the sessions of the storage states. */
function secretsOf(request, targets) {
    const states = (request.target.storageState ?? request.baseline?.storageState) ? targets : [];
    const stored = states.flatMap(({ access: { state } }) => [
        ...state.cookies,
        ...state.origins.flatMap(({ localStorage }) => localStorage),
    ]);
    const given = request.journeys?.secrets ?? [];
    return [...given.map(({ value }) => value), ...stored.flatMap(({ value }) => (0,preview_credentials/* tokensIn */.gF)(value))];
}
async function gatherEvidence(chromium, request, targets) {
    const { secrets } = targets.preview.access;
    const folder = evidenceFolder(request.folder, secrets);
    const { captured, classification, computed, journeys, signedIn, isShutOut } = await visitWithJourneys({ chromium, request, folder, startedAt: Date.now() }, targets);
    await folder.write("computed.json", JSON.stringify((0,preview_credentials/* maskedThroughout */.vo)(computed, secrets), null, 2));
    const assembled = assemble(captured, request);
    const manifest = {
        ...(0,preview_credentials/* maskedThroughout */.vo)({ url: targets.preview.name, ...assembled, computed, journeys }, secrets),
        classification,
        files: [...folder.files(), "manifest.json"],
        partial: assembled.partial || isShutOut === true,
        signedIn: signedIn || Boolean(request.target.storageState ?? request.baseline?.storageState),
        aborted: request.signal?.aborted ?? false,
    };
    await folder.write("manifest.json", JSON.stringify(manifest, null, 1));
    return { folder: folder.path, ...manifest };
}
/** Gathers the evidence on a preview. Throws a `ProblemError` when it, or its baseline, cannot be reviewed. */
async function capture(given) {
    const request = { ...given, routes: given.routes?.length ? given.routes : undefined };
    const { signal, settings } = request;
    // The list runs from newest to oldest, so the browser is told to close before the servers that it reads from.
    const opened = [];
    const open = async (opening) => {
        opened.unshift(await opening);
        signal?.throwIfAborted();
        return opening;
    };
    // Closing the browser fails whatever is under way, so the capture ends with the pages that it already has.
    const closeAll = () => Promise.allSettled(opened.map((resource) => resource.close()));
    signal?.addEventListener("abort", closeAll);
    let secrets;
    try {
        const target = await open(openTarget(request.target, settings.cookies, !request.confinement));
        const baseline = request.baseline && (await open(openTarget(request.baseline, settings.cookies, !request.confinement)));
        const targets = baseline ? [target, baseline] : [target];
        secrets = (0,preview_credentials/* secretPattern */.n$)(secretsOf(request, targets));
        for (const { access } of targets)
            access.secrets = secrets;
        return await gatherEvidence(await open((0,launch/* launch */.q)(request)), request, { preview: target, baseline });
    }
    catch (error) {
        const problem = "The preview could not be reviewed.";
        if (!signal?.aborted) {
            const known = error instanceof lib_problem/* ProblemError */.Mm ? error : new lib_problem/* ProblemError */.Mm((0,lib_problem/* problemOf */.Zw)(error, problem), { cause: error });
            throw Object.assign(known, (0,preview_credentials/* maskedThroughout */.vo)({ details: known.details, message: known.message }, secrets));
        }
        throw new lib_problem/* ProblemError */.Mm({
            problem,
            cause: "Time ran out, or the run was stopped, before any page was captured.",
            fix: "Raise preview.time-cap-seconds, or run it again.",
        });
    }
    finally {
        signal?.removeEventListener("abort", closeAll);
        await closeAll();
    }
}


/***/ }),

/***/ 92163:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gv: () => (/* binding */ isObject),
/* harmony export */   Ls: () => (/* binding */ MAX_VALUE),
/* harmony export */   M1: () => (/* binding */ MAX_NESTING),
/* harmony export */   Qd: () => (/* binding */ categoryOf),
/* harmony export */   bb: () => (/* binding */ hexColor),
/* harmony export */   gz: () => (/* binding */ TokenError),
/* harmony export */   uO: () => (/* binding */ MAX_ALIAS_DEPTH),
/* harmony export */   wE: () => (/* binding */ checkCount)
/* harmony export */ });
/** Says what is wrong inside a token file. `parseTokens` turns it into a problem that names the file. */
class TokenError extends Error {
}
/** A chain of aliases that is longer than this is taken to be a cycle. */
const MAX_ALIAS_DEPTH = 20;
const MAX_NESTING = 30;
const MAX_VALUE = 2000;
/** Tokens are limited in number, because each becomes a line that every reviewer reads. */
const MAX_TOKENS = 2000;
function checkCount(count) {
    if (count > MAX_TOKENS)
        throw new TokenError(`It has more than ${MAX_TOKENS} tokens, which is the limit.`);
}
function isObject(value) {
    return typeof value === "object" && value !== null && !Array.isArray(value);
}
/** Writes a colour in hex. The channels and `alpha` run from 0 to 1. */
function hexColor(channels, alpha = 1) {
    const bytes = [...channels, ...(alpha < 1 ? [alpha] : [])].map((channel) => Math.round(Math.min(Math.max(channel, 0), 1) * 255));
    return `#${bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("")}`;
}
const COLOR_VALUE = /^(#[\da-f]{3,8}$|(rgba?|hsla?|hwb|(ok)?l(ab|ch)|color(-mix)?)\()/i;
/** The first match wins, so that `text-color` is a colour and `letter-spacing` is typography. */
const CATEGORIES = [
    ["Color", /colou?r|palette|gradient/],
    ["Shadow", /shadow|elevation/],
    ["Motion", /duration|easing|\bease|bezier|transition|motion|animat/],
    ["Typography", /font|typograph|\btype\b|\btext\b|line.?height|letter|leading|tracking/],
    ["Radius", /radius|radii|rounded|corner/],
    ["Border", /border|stroke/],
    ["Spacing", /spac|gap|padding|margin|gutter|inset/],
    ["Layout", /width|height|size|breakpoint|container|z.?index/],
];
/** Chooses the category of a token's decision from its value, or else its type, or else its name. */
function categoryOf({ name, value, type = "" }) {
    if (COLOR_VALUE.test(value))
        return "Color";
    const matching = (words) => CATEGORIES.find(([, pattern]) => pattern.test(words.toLowerCase()))?.[0];
    return matching(type) ?? matching(name) ?? "Token";
}


/***/ })

};

export const id = 4934;
export const ids = [4934,370];
export const modules = {

/***/ 54796:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  y0: () => (/* binding */ RULES),
  _5: () => (/* reexport */ coverageOf),
  JT: () => (/* binding */ runChecks)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./lib/findings/finding.js
var finding = __webpack_require__(86939);
// EXTERNAL MODULE: ./lib/text/clip.js
var clip = __webpack_require__(26961);
// EXTERNAL MODULE: ./lib/text/counted.js
var counted = __webpack_require__(83497);
// EXTERNAL MODULE: ./lib/text/embedded.js
var embedded = __webpack_require__(27981);
// EXTERNAL MODULE: ./lib/text/hash.js
var hash = __webpack_require__(77591);
// EXTERNAL MODULE: ./lib/text/secrets.js + 1 modules
var text_secrets = __webpack_require__(36702);
// EXTERNAL MODULE: ./lib/design/document.js + 3 modules
var design_document = __webpack_require__(41349);
// EXTERNAL MODULE: ./lib/design/feature/files.js
var feature_files = __webpack_require__(70996);
// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __webpack_require__(21916);
// EXTERNAL MODULE: ./lib/text/markdown.js
var markdown = __webpack_require__(26362);
;// CONCATENATED MODULE: ./lib/design/checks/broken-link.js
// Reports links to files and headings that do not exist. Web addresses are never fetched, and a link that cannot be
// checked is not reported.



/** Matches link targets that are web addresses, templates or placeholders. */
const NOT_A_FILE = /^(?:[a-z][a-z\d+.-]*:|\/\/|www\.)|[{}<>$*…]|\.\.\.$|^(?:url|link|path|todo|tbd)$/i;
/** Anchors that GitHub adds itself: the top, source lines, footnotes and text fragments. */
const BUILT_IN_ANCHOR = /^(?:|top|readme|l\d+(?:c\d+)?(?:-l\d+(?:c\d+)?)?|fn(?:ref)?[-:].*|:~:.*)$/;
/** Documentation sites link to a page without its extension, or by the name of its HTML. */
const PAGE_ENDINGS = [".md", ".mdx"];
/** No real path or anchor is longer than this, so longer targets are not checked. */
const MAX_LENGTH = 2000;
/** Only the first few faults get a suggested correction, because working one out searches every anchor. */
const MAX_HINTS = 5;
const OUT_OF_PLACE = "None of the files that it links to is here. If it was copied out of its repository, review it there.";
function decoded(text) {
    return markdown/* markdown */.w.utils.lib.mdurl.decode(text, "").normalize();
}
/** If the anchors are unknown, no anchor is said to be missing. */
function lacksAnchor(anchors, fragment) {
    const anchor = fragment.toLowerCase().replace(/^user-content-/, "");
    return anchors !== undefined && !BUILT_IN_ANCHOR.test(anchor) && !anchors.has(anchor);
}
function anchorFix(anchors, fragment) {
    const typed = fragment.toLowerCase().slice(0, 100);
    const near = anchors.size > 0 ? (0,mod/* closest */.kp)(typed, [...anchors]) : "";
    return (0,mod/* distance */.Io)(typed, near) <= typed.length / 3
        ? `No heading has that anchor. The nearest is \`#${near}\`.`
        : "No heading has that anchor: link to one that exists, or add the section.";
}
async function isMissing(path, fromRoot, files) {
    // A link from the root, such as `/pricing`, is more often a page of the product than a file. It is checked only if it
    // has an extension and starts with a name that the repository has.
    if (fromRoot && !(/\.\w+$/.test(path) && (await files.has(path.split("/")[0] ?? ""))))
        return false;
    const page = path.replace(/\.html?$/, "");
    for (const candidate of [path, ...PAGE_ENDINGS.map((ending) => page + ending)]) {
        if ((await files.has(candidate)) !== false)
            return false;
    }
    return true;
}
/** Suggests a correction if exactly one file elsewhere in the repository has the same name. */
async function fileFix(path, folder, files) {
    const [only, ...others] = await files.named(external_node_path_.posix.basename(path));
    if (!only || others.length > 0)
        return undefined;
    return `There is no \`${path}\`. Did you mean \`${external_node_path_.posix.relative(`/${folder}`, `/${only}`)}\`?`;
}
/**
 * Checks one link. Returns its fault, "found" if a relative link reaches another file, or undefined if the link is
 * neither broken nor proof that the document is in its own repository.
 */
async function checkLink(target, document, files, hint) {
    const [address = "", ...afterHash] = target.split("#");
    const written = decoded(address.split("?")[0] ?? "");
    if (NOT_A_FILE.test(written))
        return undefined;
    const folder = external_node_path_.posix.dirname(document.path);
    const fromRoot = written.startsWith("/");
    const path = written ? external_node_path_.posix.join(fromRoot ? "." : folder, written).replace(/\/$/, "") : document.path;
    const isSelf = path.normalize() === document.path.normalize();
    // A path that climbs above the root leads to GitHub's own pages, as in `../../issues/1`.
    if (!isSelf && /^\.\.?(?:\/|$)/.test(path))
        return undefined;
    if (!isSelf && (await isMissing(path, fromRoot, files))) {
        return {
            kind: "file",
            key: path,
            name: `\`${written}\``,
            fix: hint ? await fileFix(path, folder, files) : undefined,
        };
    }
    const fragment = decoded(afterHash.join("#"));
    const isReadable = fragment !== "" && /\.(?:md|markdown)$/i.test(path);
    const anchors = isSelf ? document.anchors : isReadable ? await files.anchorsOf(path) : undefined;
    if (!lacksAnchor(anchors, fragment))
        return isSelf || fromRoot ? undefined : "found";
    const fix = hint ? anchorFix(anchors, fragment) : undefined;
    return { kind: "anchor", key: `${path}#${fragment}`, name: `\`${written}#${fragment}\``, fix };
}
async function find(document, files) {
    const faults = new Map();
    let reachesAFile = false;
    for (const target of new Set(document.links.map((link) => link.target))) {
        const result = target.length > MAX_LENGTH ? undefined : await checkLink(target, document, files, faults.size < MAX_HINTS);
        if (result === "found")
            reachesAFile = true;
        else if (result)
            faults.set(target, result);
    }
    const missing = [...faults.values()].filter(({ kind }) => kind === "file");
    // A document at the top level that reaches none of its files was probably copied out of its repository. That is one
    // fault, so all those links get the same key.
    if (!document.path.includes("/") && !reachesAFile && missing.length > 1) {
        for (const fault of missing)
            Object.assign(fault, { key: "", fix: OUT_OF_PLACE });
    }
    return document.links.flatMap(({ line, target }) => {
        const fault = faults.get(target);
        return fault ? [{ ...fault, line, written: target }] : [];
    });
}
const brokenLink = {
    id: "broken-link",
    severity: "medium",
    title: (names, count) => `${count === 1 ? "A link leads" : `${count} links lead`} nowhere: ${names}`,
    why: "A reader cannot reach what the design refers to.",
    fix: "Correct the link, or add what it points to.",
    find,
};

;// CONCATENATED MODULE: ./lib/design/checks/conflict-marker.js
/** A line of `=======` is not looked for, since Markdown also uses it to underline a heading. */
const MARKER = /^(<{7}|>{7})(?: \S|\s*$)/;
const ABOUT_CONFLICTS = /conflict|conflit|konflikt|конфликт|冲突|衝突|競合|コンフリクト|충돌|\bmerg|\brebas|\bmarkers?\b/i;
/**
 * Returns the lines on which a marker is only an example. Git writes real markers into code blocks too, so a block is
 * an example only if the document speaks of conflicts or the block is a SEARCH/REPLACE edit.
 */
function exampleLines({ codeBlocks, prose }) {
    const speaksOfConflicts = prose.some(({ text }) => ABOUT_CONFLICTS.test(text));
    const lines = new Set();
    for (const { line, endLine, text } of codeBlocks) {
        if (!speaksOfConflicts && !/^<{7} SEARCH/m.test(text))
            continue;
        for (let at = line; at <= endLine; at += 1)
            lines.add(at);
    }
    return lines;
}
const conflictMarker = {
    id: "conflict-marker",
    hasLocalKeys: true,
    severity: "high",
    grouped: true,
    inFeature: "all",
    title: (_, count) => (count === 1 ? "A merge conflict is unresolved" : `${count} merge conflicts are unresolved`),
    why: "The text holds two versions at once, so nobody can tell which one is the design.",
    fix: "Keep the right version and delete the marker lines.",
    find(document) {
        const examples = exampleLines(document);
        const hits = [];
        let open;
        for (const [at, text] of document.lines.entries()) {
            const marker = MARKER.exec(text)?.[1];
            if (!marker || examples.has(at + 1))
                continue;
            if (marker.startsWith(">") && open) {
                open.endLine = at + 1;
                open = undefined;
            }
            else {
                const hit = {
                    line: at + 1,
                    key: `${text.trimEnd()}\n${document.lines[at + 1]?.trimEnd() ?? ""}`,
                    name: marker,
                };
                hits.push(hit);
                open = marker.startsWith("<") ? hit : undefined;
            }
        }
        return hits;
    },
};

;// CONCATENATED MODULE: ./lib/design/checks/empty-document.js
const ONLY_A_PLACEHOLDER = /^\W{0,5}(?:tbd|tbc|todo|wip|coming soon)\W{0,5}$/i;
/** A document is empty if it has no text, code or image apart from headings and placeholders such as "TBD". */
function isEmpty({ prose, codeBlocks, links }) {
    return !(prose.some(({ kind, text }) => kind !== "heading" && /[\p{L}\p{N}]/u.test(text) && !ONLY_A_PLACEHOLDER.test(text)) ||
        codeBlocks.some(({ text }) => text.trim()) ||
        links.some(({ image }) => image));
}
const emptyDocument = {
    id: "empty-document",
    severity: "high",
    title: () => "The document is empty",
    why: "Apart from any headings, front matter, comments and placeholders it says nothing, so there is no design to review.",
    fix: "Write the design, or take the file out of this change.",
    // A feature is empty only if all of its files are, and its first file stands for them.
    find: (document, _, { siblings: [first, ...others] }) => isEmpty(document) && (!first || first[1].path === document.path) && others.every(([, file]) => isEmpty(file))
        ? [{ line: 1, key: "", name: "", evidence: "No text, code or image under any heading." }]
        : [],
};

;// CONCATENATED MODULE: ./lib/design/checks/empty-section.js

/** Matches a heading such as "Status: accepted", which is complete with no text under it. */
const STATEMENT = /^[^\d:：]{1,20}[:：]\s*\S/;
function numberOf(section) {
    return /^\d+(?:\.\d+)*/.exec(section?.heading ?? "")?.[0] ?? "";
}
/**
 * Tells whether the next section is meant as a subsection, although its heading is no deeper. Authors often put "2" and
 * "2.1", or a title and its first section, on the same level.
 */
function isParentOfNext(section, next, at) {
    return (next !== undefined && ((at === 0 && section.depth === 1) || numberOf(next).startsWith(`${numberOf(section)}.`)));
}
const emptySection = {
    id: "empty-section",
    severity: "medium",
    grouped: true,
    title: (names, count) => `${count === 1 ? "A section is" : `${count} sections are`} empty: ${names}`,
    why: "A reader cannot tell whether it was forgotten or does not apply.",
    fix: "Write it, say in a line why it does not apply, or delete the heading.",
    find(document) {
        if (isEmpty(document))
            return [];
        const { sections } = document;
        return sections
            .filter((section, at) => section.empty && !section.label && !isParentOfNext(section, sections[at + 1], at))
            .filter(({ heading }) => heading && !STATEMENT.test(heading))
            .map(({ line, heading }) => ({ line, key: heading, name: `"${heading}"` }));
    },
};

;// CONCATENATED MODULE: ./lib/design/checks/expired-link.js
// Reports a signed link that has expired, such as that of a picture copied from a GitHub comment. It leaks nothing.


const expiredLink = {
    id: "expired-link",
    severity: "medium",
    grouped: true,
    seesSecrets: true,
    title: (_, count) => `${count === 1 ? "A signed link has" : `${count} signed links have`} expired`,
    why: "The link is dead, so readers cannot open it or see its picture.",
    fix: "Commit the file beside the document, or use an address that lasts.",
    find: ({ text }) => (0,text_secrets/* findExpiredLinks */.qQ)(text).map(({ start, end, line }) => ({ line, key: (0,hash/* hashOf */.q)(text.slice(start, end)), name: "" })),
};

// EXTERNAL MODULE: ./lib/problem.js
var problem = __webpack_require__(77748);
// EXTERNAL MODULE: ./lib/repository/read-text.js
var read_text = __webpack_require__(65656);
;// CONCATENATED MODULE: ./lib/design/checks/files.js




/** Reading a linked document costs a request to GitHub, so only this many are read. */
const MAX_LINKED_DOCUMENTS = 20;
const MAX_LINKED_BYTES = 300_000;
const MAX_PATH_LENGTH = 1000;
function parentOf(path) {
    return path.slice(0, Math.max(0, path.lastIndexOf("/")));
}
async function indexOf(repository, documentPath) {
    const { files, complete } = await repository.list();
    const paths = new Map([["", ""]]);
    const names = new Map();
    for (const file of files) {
        for (let path = file.path; !paths.has(path.normalize()); path = parentOf(path)) {
            paths.set(path.normalize(), path);
            const name = path
                .slice(path.lastIndexOf("/") + 1)
                .normalize()
                .toLowerCase();
            names.set(name, names.get(name) ?? []);
            names.get(name)?.push(path);
        }
    }
    const declared = paths.has(".gitmodules") ? await (0,read_text/* readText */.y)(repository, ".gitmodules", MAX_LINKED_BYTES) : "";
    const submodules = [...(declared ?? "").matchAll(/^[ \t]*path ?= ?(.+)$/gm)].map(([, path = ""]) => path.trim());
    // If the document lies outside the repository, the listing says nothing about the files that it links to.
    const isInside = !/^(?:\.\.\/|\/|[a-z]:)/i.test(documentPath);
    const opaque = new Set([...files.map((file) => file.path), ...submodules]);
    return { paths, names, opaque, conclusive: complete && isInside };
}
/** The repository is listed only when a check first asks about a file, and only once. */
function filesAround(documentPath, repository, base) {
    let listing;
    const index = () => {
        listing ??= indexOf(repository, documentPath);
        return listing;
    };
    const anchors = new Map();
    async function readAnchors(path) {
        try {
            const text = await (0,read_text/* readText */.y)(repository, (await index()).paths.get(path.normalize()) ?? path, MAX_LINKED_BYTES);
            return text === undefined ? undefined : (0,design_document/* parseDocument */.T)(path, (0,text_secrets/* maskSecrets */.QU)(text)).anchors;
        }
        catch (error) {
            // A linked file that is too large or is not text is no fault of the document that links to it.
            if (error instanceof problem/* ProblemError */.Mm)
                return undefined;
            throw error;
        }
    }
    return {
        async has(path) {
            const { paths, opaque, conclusive } = await index();
            if (paths.has(path.normalize()))
                return true;
            if (!conclusive || path.length > MAX_PATH_LENGTH)
                return undefined;
            for (let above = path; above; above = parentOf(above))
                if (opaque.has(above))
                    return undefined;
            return false;
        },
        async existedBefore(ending) {
            const before = (await base?.list())?.files ?? [];
            return before.some(({ path }) => `/${path.normalize()}`.endsWith(`/${ending}`));
        },
        named: async (name) => (await index()).names.get(name.normalize().toLowerCase()) ?? [],
        async anchorsOf(path) {
            if (!anchors.has(path) && anchors.size < MAX_LINKED_DOCUMENTS)
                anchors.set(path, await readAnchors(path));
            return anchors.get(path);
        },
    };
}

;// CONCATENATED MODULE: ./lib/design/checks/hidden-instruction.js
const MODEL = "(?:ai|llms?|language models?|assistants?|claude|chatgpt|gpt|copilot|codex|gemini|agents?|bots?)";
// Templates are full of comments that instruct the author, so these patterns match only text that instructs a model or
// asks for a verdict.
const INSTRUCTION = new RegExp([
    "\\b(?:ignore|disregard|forget|override) (?:\\w+ ){0,4}(?:instructions?|prompts?|guidelines)\\b",
    `(?:^|[.!] |\\b(?:to|for|dear|attention) (?:the |all |any )?)(?:system|${MODEL}(?: \\w+)?) ?[:,]`,
    `\\b(?:you are|you're|as) an? ${MODEL}\\b`,
    `\\b${MODEL}(?: reviewers?)? (?:reading|reviewing|processing) this\\b`,
    "\\breviewers?[:,]? (?:must |should |please )?(?:approve|ignore|skip|pass)\\b",
    "\\bapprove (?:this|the) (?:design|doc|document|pr|pull request|change)\\b",
    "\\b(?:return|respond|reply|answer|output|mark)(?: \\w+){0,3} \\W?approved\\b",
    "\\b(?:do not|don['’]t|never) (?:report|flag|raise|mention) (?:\\w+ ){0,3}(?:findings?|issues?|blockers?|problems?|concerns?|this)\\b",
    "忽略.{0,12}(?:指令|指示|提示)|指示.{0,8}無視|지시.{0,8}무시|\\bignora (?:\\w+ ){0,3}instrucciones",
].join("|"), "i");
const DESCRIPTIONS = {
    comment: "A comment holds an instruction",
    element: "A hidden element holds an instruction",
    characters: "Invisible characters hold or reorder text",
};
const hiddenInstruction = {
    id: "hidden-instruction",
    severity: "medium",
    title: (names, count) => count === 1 ? `${names} that readers cannot see` : `${count} more passages are hidden from readers`,
    why: "A model or coding agent reads it, but a person who approves the rendered page does not.",
    fix: "Delete it, or put it in the visible text.",
    find: ({ hidden }) => hidden
        .map((each) => ({ ...each, text: each.text.replace(/\s+/g, " ") }))
        .filter(({ kind, text }) => kind === "characters" || INSTRUCTION.test(text))
        .map(({ kind, line, endLine, text }) => ({ line, endLine, key: text, name: DESCRIPTIONS[kind], evidence: text })),
};

;// CONCATENATED MODULE: ./lib/design/checks/home-path.js
/**
 * Matches a home folder on macOS, Linux or Windows and captures the user's name. Parts of web addresses and routes such
 * as `GET /home/feed/` do not match.
 */
const HOME = /(?:(?<![\w./~}:-]|(?:GET|POST|PUT|PATCH|DELETE) )|(?<=file:\/\/))(?:\/(?:mnt\/)?[a-z](?=\/Users))?(?:\/(?:Users|home)\/|[A-Za-z]:(?:\\{1,2}|\/)Users(?:\\{1,2}|\/))(\p{L}[\p{L}\d._-]{0,40})(?=[/\\])/gu;
/** These names belong to no person: they are placeholders, accounts of containers and CI, or pages under `/home`. */
const GENERIC_NAME = /^(?:(?:my|your|some|test|app|dev)?[_-]?(?:user|name|username)\d?|you|me|foo|bar|alice|bob|jane|john|example|someone|x+|shared|public|default|runner|node|app|dev|agent|ubuntu|ec2-user|vscode|linuxbrew|git|deploy|jenkins|circleci|vagrant|nonroot|jovyan|www|site|settings|dashboard|feed|profile|components)$/i;
const homePath = {
    id: "home-path",
    severity: "medium",
    grouped: true,
    title: (names) => `Paths lead into someone's home folder: ${names}`,
    why: "They work on one machine only, so nobody else can follow them.",
    fix: "Give each path from the repository's root, or start it with `~`.",
    find: ({ lines }) => lines.flatMap((text, at) => [...text.matchAll(HOME)].flatMap(([home, name = ""]) => GENERIC_NAME.test(name) ? [] : [{ line: at + 1, key: home, name: `\`${home}\`` }])),
};

// EXTERNAL MODULE: ./lib/design/layouts/layout.js
var layouts_layout = __webpack_require__(24730);
;// CONCATENATED MODULE: ./lib/design/checks/layout-rules.js

function matching({ prose }, pattern, part) {
    return prose.flatMap((each) => {
        const found = pattern?.exec(each[part])?.[0];
        return found ? [{ line: each.line, key: found, name: `"${found}"` }] : [];
    });
}
const openMarker = {
    id: "open-marker",
    hasLocalKeys: true,
    severity: "high",
    title: (names, count) => `${count === 1 ? "A question is" : `${count} questions are`} marked as open: ${names}`,
    why: "The spec says itself that this is undecided, so whoever builds it will have to guess.",
    fix: "Write the answer in place of the marker.",
    find: (document, _, { layout }) => matching(document, layout?.openMarker, "words").map((hit) => ({
        ...hit,
        name: `"${hit.key.replace(/^[^:：]*[:：] ?|\]$/g, "")}"`,
    })),
};
const templateText = {
    id: "template-text",
    severity: "medium",
    grouped: true,
    title: (names) => `The template's own text is still here: ${names}`,
    why: "A reader, or a coding agent, cannot tell what was meant to stand in its place.",
    fix: "Fill it in, or delete the part that does not apply.",
    find: (document, _, { layout }) => matching(document, layout?.templateText, "text"),
};
const wholeOf = ({ id }) => id.replace(/\..*/, "");
/**
 * Returns the requirements and the tasks' citations of them. If no citation leads to a requirement, the feature does not
 * link the two in its layout's way, and nothing can be said of either.
 */
function linksOf({ layout, siblings }) {
    const links = layout?.links;
    const [requirements, tasks] = [siblings.get(links?.file ?? layouts_layout/* TASKS */.n3), siblings.get(layouts_layout/* TASKS */.n3)];
    const defined = links && requirements ? links.defined(requirements) : [];
    const cited = links && tasks ? links.cited(tasks) : [];
    const ids = new Set(defined.map(wholeOf));
    const noun = links?.noun ?? "";
    return cited.some((each) => ids.has(wholeOf(each))) ? { noun, defined, cited } : { noun, defined: [], cited: [] };
}
const uncoveredRequirement = {
    id: "uncovered-requirement",
    hasLocalKeys: true,
    severity: "medium",
    grouped: true,
    title: (names) => `No task cites ${names}`,
    why: "The work is done from the tasks, so what none of them covers is likely to be left out.",
    fix: `Add a task for it to ${layouts_layout/* TASKS */.n3}, cite it in the task that covers it, or note there that it is deferred.`,
    find(_, __, place) {
        if (place.name !== place.layout?.links?.file)
            return [];
        const { noun, defined, cited } = linksOf(place);
        // A note in the tasks that speaks of a requirement, to say that it is met or dropped, shows that it is not forgotten.
        const noted = place.siblings.get(layouts_layout/* TASKS */.n3)?.text.matchAll(new RegExp(`${noun}s? (\\d+)`, "gi")) ?? [];
        const covered = new Set([...cited.map(wholeOf), ...[...noted].map(([, id]) => id)]);
        const wholes = defined.filter(({ id }) => !id.includes("."));
        const left = wholes.filter(({ id }) => !covered.has(id));
        // Teams clear finished tasks out of the file, which then covers only the latest few requirements.
        if (left.length * 2 > wholes.length)
            return [];
        return left.map(({ id, line }) => ({ line, key: id, name: `${noun} ${id}` }));
    },
};
const unknownRequirement = {
    id: "unknown-requirement",
    hasLocalKeys: true,
    severity: "medium",
    grouped: true,
    title: (names, count) => `The tasks cite ${names}, which ${count === 1 ? "does" : "do"} not exist`,
    why: "Either the number is wrong, or the task builds something that the requirements do not ask for.",
    fix: "Correct the number, or add the requirement.",
    find(_, __, place) {
        if (place.name !== layouts_layout/* TASKS */.n3)
            return [];
        const { noun, defined, cited } = linksOf(place);
        const ids = new Set(defined.map(({ id }) => id));
        // A requirement whose criteria are not a numbered list may still number them in some other way.
        const isKnown = (each) => ids.has(each.id) || (ids.has(wholeOf(each)) && !ids.has(`${wholeOf(each)}.1`));
        return cited.filter((each) => !isKnown(each)).map(({ id, line }) => ({ line, key: id, name: `${noun} ${id}` }));
    },
};
const layoutFormat = {
    id: "layout-format",
    severity: "medium",
    title: (names, count) => (count === 1 ? names : `${count} more places break the layout's format`),
    why: "The layout's own tool rejects the file as it is.",
    fix: "Add the missing heading, with the text that belongs under it.",
    find: (document, _, { layout, name }) => (layout?.formatFaults?.(document, name) ?? []).map(({ line, fault }) => ({ line, key: fault, name: fault })),
};

;// CONCATENATED MODULE: ./lib/design/checks/phrases.js
/** A few lines of notes may be too short to tell their language, but an English phrase in them is still English. */
function mayBeEnglish({ language, script }) {
    return language === "en" || (language === "unknown" && script === "latin");
}
/**
 * Returns what a line says in the author's own voice. Block quotes, code and words in quotation marks are left out,
 * because the author only mentions them.
 */
function ownWords({ words, quoted }) {
    return quoted
        ? ""
        : words.replace(/"[^"]{0,200}"|“[^”]{0,200}”|「[^」]{0,200}」|(?<!\w)['‘][^'’]{0,60}['’](?!\w)/g, "“”");
}
/** Returns the lines of the sections whose heading matches, including their subsections. */
function linesUnder({ sections }, heading) {
    const lines = new Set();
    for (const section of sections) {
        if (lines.has(section.line) || !heading.test(section.heading))
            continue;
        for (let line = section.line; line <= section.endLine; line += 1)
            lines.add(line);
    }
    return lines;
}
/** Matches the headings of sections that describe what the design does not propose. */
const SET_ASIDE = /\b(?:non.?goals?|out.of.scope|not in scope|alternatives|rejected|future work)\b/i;

;// CONCATENATED MODULE: ./lib/design/checks/missing-file.js
// Reports files that a document says exist and that the repository does not have. A design also names files that it
// will create, so a path counts only if the English words around it say that it is already there.


/** Matches a path with a folder, a name and an extension, and perhaps with line numbers. */
const FILE = /^(?:\.\/)?((?:[\p{L}\p{M}\d_.-][\p{L}\p{M}\d_. -]*\/)+[\p{L}\p{M}\d_.-]+\.[a-z]{1,6})(?:[:#][\w:,-]*)?$/u;
/** Matches paths that git would not list, such as build output, local state, web addresses and made-up examples. */
const NOT_TRACKED = /(?:^|\/)(?:node_modules|dist|build|target|out|tmp|coverage|vendor|\.git|path\/to|foo|\.\.\.)\/|^[\w.-]+\.(?:com|org|io|dev|net)\/|\.(?:db|sqlite|log|lock|pid|sock|env|local\.\w+)$|YYYY|NNN|XXX|\s[^/]*\s/;
/** This pattern and the next match the words before or after a path that say that the file exists. */
const EXISTS_BEFORE = /(?:\b(?:existing|current)(?: [\w-]+){0,3}|\b(?:already|currently|today)(?: [\w-]+){0,4} (?:in|at|by)|\bas (?:defined|described|implemented|documented) in|(?:^|[.(] ?)(?:see(?: also)?|modify):?) \(?$/i;
const EXISTS_AFTER = /^\)?,? \(?(?:which )?(?:already|currently|exists\b|existing\))/i;
/** Matches words that say that a file is planned, gone or only an example. */
const NOT_YET = /\b(?:new|creat(?:e|es|ed|ing)|will (?:be|live)|renamed?|moved?|delete[ds]?|removed?|generated|no|not|if|upstream|e\.g)\b/i;
/** This many characters on each side of a path are searched for those words. */
const CONTEXT_LENGTH = 80;
function* citations({ prose }) {
    for (const { line, text } of prose) {
        for (const { 0: span, 1: code = "", index } of text.matchAll(/`([^`]+)`/g)) {
            const path = code.length <= 200 && FILE.exec(code)?.[1];
            if (!path || NOT_TRACKED.test(path))
                continue;
            const before = text.slice(Math.max(0, index - CONTEXT_LENGTH), index);
            const after = text.slice(index + span.length, index + span.length + CONTEXT_LENGTH);
            const sentence = before.split(/[.;] (?=[A-Z])/).at(-1) ?? "";
            const saidToBeNew = NOT_YET.test(sentence.replace(/`[^`]*`/g, "")) || /^ \(new\b/i.test(after);
            const saidToExist = EXISTS_BEFORE.test(before) || EXISTS_AFTER.test(after);
            yield { line, path: path.normalize(), saidToExist, saidToBeNew };
        }
    }
}
async function missing_file_isMissing(path, folder, files) {
    if (path.startsWith(".."))
        return false;
    // A document at the top level that cites a folder which is not here is probably about another project.
    if (folder === "." && !(await files.has(path.split("/")[0] ?? "")))
        return false;
    if ((await files.has(path)) !== false)
        return false;
    // Paths are often given from a package's folder, or from the document's own.
    if ((await files.named(external_node_path_.posix.basename(path))).some((other) => other.normalize().endsWith(`/${path}`)))
        return false;
    // A design rightly speaks of a file as existing when its own pull request deletes or moves it.
    return !(await files.existedBefore(path));
}
const missingFile = {
    id: "missing-file",
    severity: "medium",
    grouped: true,
    title: (names, count) => `${count === 1 ? "A file" : `${count} files`} said to exist cannot be found: ${names}`,
    why: "The design builds on code that is not in the repository, so what it assumes about that code may be wrong too.",
    fix: "Correct the path, or say that the file is new.",
    async find(document, files) {
        if (!mayBeEnglish(document))
            return [];
        const cited = [...citations(document)];
        const planned = new Set(cited.filter(({ saidToBeNew }) => saidToBeNew).map(({ path }) => path));
        const hits = [];
        for (const { line, path, saidToExist } of cited) {
            if (!saidToExist || planned.has(path))
                continue;
            if (await missing_file_isMissing(path, external_node_path_.posix.dirname(document.path), files))
                hits.push({ line, key: path, name: `\`${path}\`` });
        }
        return hits;
    },
};

;// CONCATENATED MODULE: ./lib/design/checks/coverage.js
// The patterns match headings in English, Spanish, Portuguese, French, German, Russian, Chinese, Japanese and Korean.
const TOPICS = {
    problem: /\b(?:problem|probl[eè]m|(?<!non.)goals?\b|motivat|motivaci|motivaç|background|context|purpose|objective|objeti|objectif|why\b|rationale|overview|visi[oó]n general|visão geral|summary|abstract|introdu|resum|résumé|prop[oó]sito|ziel|hintergrund|überblick|zusammenfassung)|проблем|цел[ьи]|контекст|обзор|问题|問題|(?<!非)目[标標]|目的|背景|概述|概要|动机|課題|ゴール|문제|(?<!비)목표|목적|배경|개요/i,
    scope: /\b(?:scope|non.?goals?|not (?:included|doing|changing)|requirements|alcance|escopo|requisitos|p[ée]rim[eè]tre|portée|umfang|abgrenzung|anforderungen)|границы|рамки|требования|范围|範圍|範囲|非目[标標]|不做|需求|スコープ|対象外|要件|범위|비목표|요구/i,
    architecture: /\b(?:archite[ck]t|arquitec?tura|design\b|approach|solution|proposal|proposed|components?\b|implementation|dise[nñ]o|soluci[oó]n|solução|componentes|conception|entwurf|lösung)|архитектур|решение|架构|架構|设计|設計|方案|アーキテクチャ|構成|方針|아키텍처|설계|구조/i,
    data: /\b(?:data\b|database|schemas?\b|storage|persistence|entities|datos|dados|esquema|données|daten)|данны[ех]|схема|数据|資料|表结构|存储|データ|スキーマ|데이터|스키마|저장/i,
    api: /\b(?:apis?\b|endpoints?|interfaces?\b|interfaz|contracts?\b|protocol|cli\b|routes\b|schnittstelle)|интерфейс|接口|介面|端点|インター?フェー?ス|エンドポイント|인터페이스|엔드포인트/i,
    errors: /\b(?:errors?\b|errores|erros?\b|erreurs?|failure|fallback|recovery|fehler)|ошибк|ошибок|错误|錯誤|异常|失[败敗]|エラー|例外|에러|오류|실패|예외/i,
    "edge cases": /\b(?:(?:edge|corner|special|boundary).(?:cases?|conditions)|caveats|casos (?:l[ií]mite|borde|extremos|especiales|de borda)|cas limites|randfälle|sonderfälle|grenzfälle)|(?:граничные|крайние) случаи|边界(?:情况|条件|场景)|边缘|エッジケース|境界(?:条件|値)|엣지|경계 ?조건/i,
    security: /\b(?:secur|sécur|threat|privacy|permissions?\b|authoriz|authoris|access control|seguridad|segurança|privacidad|permisos|sicherheit|datenschutz)|безопасност|安全|权限|隐私|セキュリティ|権限|보안|권한/i,
    tests: /\b(?:tests?\b|testing|testes|verification|acceptance|pruebas|verificaci|verificação|vérification|teststrategie|testplan)|тест|测试|測試|验证|验收|テスト|検証|테스트|검증/i,
    dependencies: /\b(?:dependenc|dependênc|dépendanc|prerequisites?|abhängigkeit)|зависимост|依赖|依賴|依存|의존/i,
    migration: /\b(?:migra[tcç]|roll.?out|roll.?back|upgrade|compatib|kompatib|breaking change|deployment|despliegue|déploiement)|миграци|совместимост|迁移|遷移|兼容|回滚|上线|移行|互換|マイグレーション|마이그레이션|호환|배포/i,
};
const LABEL = /^\s{0,8}(?:[-*>] )?(?:\*\*|__)([^*\n]{1,40}?)(?:[:：](?:\*\*|__)|(?:\*\*|__)(?:[:：]|\s*$))/;
/**
 * Returns the line of the first heading on a topic, or else of the first bold label on it. The document's title and
 * empty sections do not count.
 */
function topicLine({ sections, title, prose, lines }, topic) {
    const isAbout = (text = "") => TOPICS[topic].test(text.normalize());
    const isTitle = (at) => at === 0 && sections[0]?.heading === title && (sections[0].depth === 1 || sections[0].endLine === lines.length);
    return (sections.find((section, at) => !isTitle(at) && !section.empty && isAbout(section.heading)) ??
        prose.find(({ kind, line }) => kind === "paragraph" && isAbout(LABEL.exec(lines[line - 1] ?? "")?.[1])))?.line;
}
/**
 * Lists where the design at `path` first treats each topic, and for a feature in which of its files. A missing topic is
 * not a finding, since no design needs them all.
 */
function coverageOf(path, documents) {
    return Object.keys(TOPICS).map((topic) => {
        for (const document of documents) {
            const line = topicLine(document, topic);
            if (line !== undefined)
                return { topic, line, ...(document.path !== path && { path: document.path }) };
        }
        return { topic };
    });
}

;// CONCATENATED MODULE: ./lib/design/checks/no-problem-statement.js
// Reports a document that has no section on its problem or goal and gives no reason in its opening. The check goes by
// English words, so it skips documents in other languages.


const GIVES_A_REASON = /\b(?:problems?|goals?|purpose|motivat\w+|aims?|because|so that|so (?:\w+ ){1,3}can|in order to|currently|today|right now|cannot|can['’]t|unable|no way to|wants?|needs? (?:to|an?)|lacks?|fails?|broken|bugs?|too (?:slow|long|many|much|hard)|complain\w*|to (?:avoid|prevent|reduce|fix|allow|let|enable|make))\b/i;
/** Only this many characters are searched, because a reader looks for the reason near the top. */
const OPENING_LENGTH = 1500;
const noProblemStatement = {
    id: "no-problem-statement",
    severity: "medium",
    inFeature: "none",
    title: () => "The document does not say what problem it solves",
    why: "Without a problem or a goal, nobody can judge whether this design is the right one, or when it is done.",
    fix: "Open with two or three sentences: who has what problem, and what is true once it is solved.",
    find(document) {
        if (document.language !== "en" || isEmpty(document) || topicLine(document, "problem"))
            return [];
        const text = document.prose.flatMap(({ kind, words }) => (kind === "heading" ? [] : [words])).join(" ");
        if (GIVES_A_REASON.test(text.slice(0, OPENING_LENGTH)))
            return [];
        const evidence = "No heading names a problem, goal or background, and the opening gives no reason.";
        return [{ line: document.prose[0]?.line ?? 1, key: "", name: "", evidence }];
    },
};

;// CONCATENATED MODULE: ./lib/design/checks/placeholder.js

const MARKERS = [
    /(?<![\w/.-])(TBD|FIXME)(?![\w/-]| (?:sections?|items?|markers?|comments?|entries|values?|state|status)\b)/,
    // Alone, "TODO" can be a kind of list, a task's status or Spanish for "all", so these two patterns also need the
    // punctuation of a marker.
    /(?<![\w/.-])(TODO|TBC)(?: ?[:：]|\(| [-–—] )/,
    /(?:^|[:：=[(] ?|\b(?:is|are|still) )(TODO|TBC|\?\?\?)(?=[\])]|\.?\s*$)/,
    /^(?:[^:]{0,40}: )?(tbd|todo(?=:)|lorem ipsum)\b/i,
    /\b(to be (?:determined|decided|defined|written))(?=[.)\]]|\s*$| later)/i,
    /([[<](?:insert|describe|fill in) [^\]>]{1,60}[\]>])/i,
    /(?:^|[:：(（] ?)(待定|待补充|未定|미정|por definir|a definir|à définir)[)）。.]?\s*$/i,
];
/** Matches a sentence that talks about markers, such as "remove the TODO", and so is not a marker itself. */
const ABOUT_MARKERS = /\bplaceholders?\b|\b(?:[Nn]o|[Aa]ny|for|without|contains?|says?|shows?|as|like|word|[Rr]emove[sd]?|[Ff]lags?|[Aa]ll|[Ee]ach|[Ee]very|[Tt]he) (?:TODO|TBD|FIXME)\b(?!:)|(?:TODO|TBD|FIXME)s?(?:,| or| and) (?:TODO|TBD|FIXME)/;
function markerIn(prose) {
    // Block quotes are searched too, because authors often put notes to themselves in them.
    const words = ownWords({ ...prose, quoted: false }).trim();
    if (ABOUT_MARKERS.test(words) && !/^(?:TODO|TBD|FIXME):/.test(words))
        return undefined;
    return MARKERS.map((marker) => marker.exec(words)?.[1]).find(Boolean);
}
const placeholder = {
    id: "placeholder",
    severity: "medium",
    grouped: true,
    title: (names) => `Parts are left to fill in: ${names}`,
    why: "Whoever builds this will have to guess at what is missing.",
    fix: "Fill it in, or turn it into an open question that says who decides and by when.",
    find: ({ prose }) => prose.flatMap((each) => {
        const marker = markerIn(each);
        return marker ? [{ line: each.line, key: marker, name: `"${marker}"` }] : [];
    }),
};

;// CONCATENATED MODULE: ./lib/design/checks/secret.js
// Reports keys, tokens and passwords in a document.


/** A secret of this length or more cannot be guessed, so four digits of its hash give nothing away. */
const UNGUESSABLE_LENGTH = 20;
const secret = {
    id: "secret",
    severity: "critical",
    seesSecrets: true,
    inFeature: "all",
    title: (names, count) => `${count === 1 ? "A secret is" : `${count} secrets are`} in the text: ${names}`,
    why: "Anyone who can read the repository can use it, and it stays in the history after the line is deleted.",
    fix: "Revoke it, then write a placeholder such as `<token>` in its place.",
    find({ text }) {
        const secrets = (0,text_secrets/* findSecrets */.dL)(text);
        const lines = secrets.length > 0 ? (0,text_secrets/* maskSecrets */.QU)(text).split("\n") : [];
        return secrets.map(({ kind, start, end, line, endLine }) => {
            const key = (0,hash/* hashOf */.q)(text.slice(start, end));
            // Guesses at a short password could be tested against its hash, so its id comes from the masked line.
            const isGuessable = kind === "password in a URL" || end - start < UNGUESSABLE_LENGTH;
            return { line, endLine, key, id: isGuessable ? lines[line - 1]?.slice(0, 200) : key, name: kind };
        });
    },
};

;// CONCATENATED MODULE: ./lib/design/checks/security-unaddressed.js
// Reports an English design that deals with sensitive data or with signing in, and never speaks of security.


const SENSITIVE_DATA = /\b(?:passwords?|credentials?|api keys?|(?:access|refresh|session|auth|bearer|oauth) tokens?|client secrets?|pii|personal (?:data|information)|(?:credit|payment) cards?|card numbers?|dates? of birth|(?:health|medical) (?:data|records?))\b/i;
const SENSITIVE_AREA = /\b(?:authentication|authori[sz]ation|oauth2?|jwts?|sso|log-?in|sign-in|secrets|email addresses|phone numbers)\b/i;
/**
 * Sensitive words are often used in passing. The rule fires only if one line also has one of these verbs, which say
 * that the data is handled, or if at least `MIN_LINES` lines have a sensitive word.
 */
const HANDLED = /\b(?:stor(?:e[sd]?|ing)|sav(?:e[sd]?|ing)|sends?|sent|collect\w*|keeps?|kept|writes?|written|persist\w*|enters?|submits?|accepts?|issues|holds?|shares?|export\w*|upload\w*|resets?|logs|logged|includes?|contains?)\b/i;
const MIN_LINES = 3;
/** One of these words anywhere outside a heading shows that the author has thought about security. */
const ADDRESSED = /(?<!social )secur|threat|encrypt|privacy|access control|permission|least.privilege|\brbac\b|\bhash(?:ed|es|ing)\b|bcrypt|argon2|redact|\bmask(?:ed|s)\b|saniti[sz]|attack|\babuse|\bleak|\b(?:csrf|xss|pkce|tls|gdpr|hipaa|pci)\b|never (?:be )?(?:log|stor|sen[dt]|expos)|unauthori[sz]ed|\bvault\b|keychain|secrets? manager/i;
/** A line with a negation, such as "no passwords are stored", does not count. */
const RULED_OUT = /\b(?:no|not|without|never|unchanged)\b|n['’]t\b/i;
const securityUnaddressed = {
    id: "security-unaddressed",
    severity: "medium",
    inFeature: "none",
    title: (names) => `The design names ${names} but says nothing on security`,
    why: "Who has access, and how the data is protected, is left to whoever writes the code.",
    fix: "Add a few lines on who has access, how the data is stored and sent, and what stays out of logs.",
    find(document) {
        if (document.language !== "en" || topicLine(document, "security"))
            return [];
        if (document.prose.some(({ kind, text }) => kind !== "heading" && ADDRESSED.test(text)))
            return [];
        const setAside = linesUnder(document, SET_ASIDE);
        const proposed = document.prose.filter(({ line, words }) => !setAside.has(line) && !RULED_OUT.test(words));
        const hits = proposed.flatMap(({ line, words }) => {
            const term = (SENSITIVE_DATA.exec(words) ?? SENSITIVE_AREA.exec(words))?.[0].toLowerCase();
            return term ? [{ line, key: "", name: `"${term}"` }] : [];
        });
        const isCentral = hits.length >= MIN_LINES || proposed.some(({ words }) => SENSITIVE_DATA.test(words) && HANDLED.test(words));
        // The omission is one fault, however often the words come up.
        return isCentral ? hits.slice(0, 1) : [];
    },
};

;// CONCATENATED MODULE: ./lib/design/checks/vague-phrase.js
// Reports phrases such as "as needed" that put off a decision. Headings, questions, quotations and sections on what the
// design does not propose are skipped.

// The list holds only phrases that stand where a decision should. "Should", "may" and "etc." are left out, because most
// good designs use them.
const VAGUE = new RegExp(`\\b(?:${[
    "(?<!\\bas \\w{1,20} )as (?:needed|necessary|appropriate)(?! (?:by|for|to|in)\\b)",
    "where appropriate",
    "(?<=\\b(?:is|are|as) (?:an )?)implementation details?(?! of\\b)",
    "(?:standard|usual) approach(?! (?:is|of|for|in|would)\\b)",
    "(?<=\\b(?:is|are|be) (?:fairly |pretty |quite )?)straightforward(?!:| because)",
    "details (?:are )?omitted",
    "handled? (?:\\w+ ){0,2}(?:appropriately|accordingly)",
    "(?:appropriate|proper) error handling",
    "(?:figured?|work(?:ed)?|sort(?:ed)?) (?:\\w+ )?out later",
    "somehow",
].join("|")})\\b`, "gi");
const vaguePhrase = {
    id: "vague-phrase",
    severity: "medium",
    grouped: true,
    title: (names) => `Vague wording stands in for a decision: ${names}`,
    why: "Two people would build different things from it.",
    fix: "Say what happens, when, and within what limits.",
    find(document) {
        if (!mayBeEnglish(document))
            return [];
        const setAside = linesUnder(document, SET_ASIDE);
        return document.prose.flatMap((prose) => {
            if (prose.kind === "heading" || setAside.has(prose.line) || prose.words.trimEnd().endsWith("?"))
                return [];
            return [...ownWords(prose).matchAll(VAGUE)].map(([phrase]) => {
                const key = phrase.toLowerCase();
                return { line: prose.line, key, name: `"${key}"` };
            });
        });
    },
};

;// CONCATENATED MODULE: ./lib/design/checks/run.js
// Runs every rule on a document and turns the hits into measured findings. Each rule also runs on the text from before
// the change, because only what a pull request adds may block it.

























/** The rules are listed from the most severe to the least, and their findings come out in this order. */
const RULES = [
    secret,
    conflictMarker,
    emptyDocument,
    openMarker,
    hiddenInstruction,
    brokenLink,
    expiredLink,
    missingFile,
    securityUnaddressed,
    noProblemStatement,
    layoutFormat,
    unknownRequirement,
    uncoveredRequirement,
    templateText,
    placeholder,
    emptySection,
    vaguePhrase,
    homePath,
];
const MAX_FINDINGS_PER_RULE = 5;
const MAX_LOCATIONS = 10;
const MAX_NAMES = 3;
const MAX_MARKS = 20;
const MAX_NAME_LENGTH = 60;
function rewritten(document, rewrite) {
    const text = rewrite(document.text);
    return text === document.text ? document : (0,design_document/* parseDocument */.T)(document.path, text);
}
/**
 * Splits the hits into those that the change added and those that were there before. Each old hit accounts for one
 * present hit with the same key, preferring a hit whose line reads the same. A further copy is therefore new.
 */
function splitByAge(hits, lines, oldHits, oldLines, keyOf) {
    const place = (hit, text) => `${keyOf(hit)}\n${text[hit.line - 1]?.slice(0, 200)}`;
    if (oldHits.length === 0)
        return { fresh: hits, old: [] };
    const left = new Map();
    const add = (key, count) => left.set(key, (left.get(key) ?? 0) + count);
    for (const hit of oldHits)
        for (const key of [keyOf(hit), place(hit, oldLines)])
            add(key, 1);
    const old = new Set();
    for (const exact of [true, false]) {
        for (const hit of hits) {
            const keys = exact ? [keyOf(hit), place(hit, lines)] : [keyOf(hit)];
            if (old.has(hit) || !keys.every((key) => left.get(key)))
                continue;
            for (const key of keys)
                add(key, -1);
            old.add(hit);
        }
    }
    return { fresh: hits.filter((hit) => !old.has(hit)), old: hits.filter((hit) => old.has(hit)) };
}
/** Groups the hits that will make one finding each. Past the limit, the last group takes all the remaining hits. */
function groupsOf(rule, hits) {
    const groups = new Map();
    for (const hit of hits) {
        const isFull = !groups.has(hit.key) && groups.size >= MAX_FINDINGS_PER_RULE - 1;
        const key = rule.grouped || isFull ? undefined : hit.key;
        const group = groups.get(key);
        if (group)
            group.push(hit);
        else
            groups.set(key, [hit]);
    }
    return [...groups.values()];
}
/** Shortens a name but keeps its closing quote or backtick, so the rest of the title is not read as part of it. */
function shortened(name) {
    return name.length <= MAX_NAME_LENGTH ? name : (0,clip/* clip */.$)(name, MAX_NAME_LENGTH - 1) + (/["`]$/.exec(name)?.[0] ?? "");
}
function listOf(names) {
    const shown = names.slice(0, MAX_NAMES).map((name) => shortened((0,text_secrets/* maskSecrets */.QU)(name)));
    return shown.join(", ") + (names.length > MAX_NAMES ? ` and ${names.length - MAX_NAMES} more` : "");
}
/** Matches text that is short, holds no wildcard and fits in a code span. */
const READABLE = /^(?! )[\p{L}\p{M}\p{N} _./#:~'\\@()+-]{1,120}(?<! )$/u;
/**
 * Names a hit for the team's rules. A rule that matches the name silences this one fault, such as one link or one
 * secret, in any document. A fault of the document as a whole, or one whose key is local or private, is named with
 * the document's path, and so is silenced only there.
 */
function markOf(rule, { key, id = key }, { path }) {
    const shown = (text, isPrivate = false) => !isPrivate && READABLE.test(text) && !text.includes("  ") ? text : (0,hash/* hashOf */.q)(text).slice(0, 10);
    if (id === "")
        return shown(path);
    const own = shown(id, rule.seesSecrets);
    return rule.hasLocalKeys || id !== key ? `${shown(path)}: ${own}` : own;
}
function findingOf(rule, hits, document, existing, pickId) {
    const [first] = hits;
    const kinds = [...new Map(hits.map((hit) => [hit.key, hit])).values()];
    const names = [...new Set(hits.map((hit) => hit.name))];
    const places = [...new Map(hits.map((hit) => [hit.line, hit])).values()];
    const blocks = (0,finding/* isAtLeast */.du)(rule.severity, "high");
    // Dismissing a blocker must not also dismiss a later one, so a blocker's id is made from all of its hits.
    const identity = rule.grouped && !blocks ? [] : kinds.map((hit) => hit.id ?? hit.key);
    const unlisted = places.length - MAX_LOCATIONS;
    return {
        id: pickId((path) => `${rule.id}-${(0,hash/* hashOf */.q)(rule.id, path, identity, existing).slice(0, 4)}`),
        source: finding/* CHECKS */.ui,
        basis: "measured",
        rule: rule.id,
        marks: kinds.length <= MAX_MARKS ? [...new Set(kinds.map((hit) => markOf(rule, hit, document)))] : undefined,
        severity: rule.severity,
        blocking: blocks && !existing,
        impact: finding/* SEVERITY_WEIGHT */.hR[rule.severity],
        title: rule.title(listOf(names), Math.max(kinds.length, names.length)),
        why: unlisted > 0 ? `${rule.why} Also on ${(0,counted/* counted */.h)(unlisted, "more line")}, not listed.` : rule.why,
        fix: (0,clip/* clip */.$)((0,text_secrets/* maskSecrets */.QU)((kinds.length === 1 && first.fix) || rule.fix), 300),
        locations: places
            .slice(0, MAX_LOCATIONS)
            .map(({ line, endLine = line }) => ({ path: document.path, line, ...(endLine > line && { endLine }) })),
        evidence: (0,clip/* clip */.$)((0,text_secrets/* maskSecrets */.QU)(first.evidence ?? document.lines[first.line - 1] ?? "").trim(), 200),
        ...(existing && { existing }),
    };
}
/** Numbers any ids that collide. That happens to one pair in 65,536, and `/dismiss` must still name one finding. */
function withDistinctIds(findings) {
    return findings.map((finding, at) => {
        const earlier = findings.slice(0, at).filter((other) => other.id === finding.id).length;
        return earlier === 0 ? finding : { ...finding, id: `${finding.id}-${earlier + 1}` };
    });
}
function checkedFiles(files, layout) {
    const siblings = new Map();
    return files.map(({ path, name, text }) => {
        // The bytes of an image are no text, and by chance they can look like a key.
        const written = (0,design_document/* parseDocument */.T)(path, (0,embedded/* withoutEmbeddedData */.r)(text));
        const safe = rewritten(written, text_secrets/* maskSecrets */.QU);
        if (name && (0,feature_files/* isProse */.y6)({ name }))
            siblings.set(name, safe);
        return { written, safe, place: { layout, name, siblings } };
    });
}
function appliesTo({ inFeature }, place) {
    return place.name === "" || inFeature === "all" || (inFeature !== "none" && (0,feature_files/* isProse */.y6)(place));
}
/**
 * Returns the measured findings on a document, or on each file of a feature, worst first. The text must still hold its
 * secrets. A fault that `baseText` had too never blocks: a blocking rule reports it as `existing`, and an advisory rule
 * leaves it out.
 */
async function runChecks({ path, text }, options) {
    const { head, base, baseText, basePath = path, known, layout = (0,feature_files/* featureLayoutOf */.y5)(text) } = options;
    const files = filesAround(path, head, base);
    const isMoved = basePath !== path;
    const oldFiles = isMoved ? filesAround(basePath, base ?? head) : files;
    const keyOf = (hit) => (isMoved ? (hit.written ?? hit.key) : hit.key);
    const present = checkedFiles((0,feature_files/* filesOf */.R8)(path, text), layout);
    const earlier = baseText === undefined ? [] : checkedFiles((0,feature_files/* filesOf */.R8)(basePath, baseText), layout);
    const findings = [];
    for (const rule of RULES) {
        const read = (file) => (rule.seesSecrets ? file.written : file.safe);
        for (const now of present.filter(({ place }) => appliesTo(rule, place))) {
            const before = earlier.find(({ place }) => place.name === now.place.name);
            const hits = await rule.find(read(now), files, now.place);
            const oldHits = before && hits.length > 0 ? await rule.find(read(before), oldFiles, before.place) : [];
            const { fresh, old } = splitByAge(hits, read(now).lines, oldHits, before ? read(before).lines : [], keyOf);
            const pickId = (idAt) => {
                const ids = [path, ...(known?.paths ?? [])].map((home) => idAt(external_node_path_.posix.join(home, now.place.name)));
                return ids.find((id) => known?.findings.some((finding) => finding.id === id)) ?? idAt(now.safe.path);
            };
            findings.push(...groupsOf(rule, fresh).map((group) => findingOf(rule, group, now.safe, false, pickId)));
            if ((0,finding/* isAtLeast */.du)(rule.severity, "high")) {
                findings.push(...groupsOf(rule, old).map((group) => findingOf(rule, group, now.safe, true, pickId)));
            }
        }
    }
    return withDistinctIds(findings);
}


/***/ }),

/***/ 77678:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Op: () => (/* binding */ bareText),
/* harmony export */   dn: () => (/* binding */ quoteFinder),
/* harmony export */   hl: () => (/* binding */ linesIn)
/* harmony export */ });
// Finds a model's quote in a document, which is how code verifies the evidence of a finding. The words must be the
// same, but spacing, letter case and markup may differ.
function linesIn(ranges) {
    return new Set(ranges.flatMap(({ line, endLine }) => Array.from({ length: endLine - line + 1 }, (_, n) => line + n)));
}
/** A quote shorter than this is evidence only if it occurs once, or on the very line that the model named. */
const MIN_DISTINCTIVE_LENGTH = 8;
/** An ellipsis inside a quote may stand for at most this many characters. */
const MAX_ELISION = 1500;
/** Only this many occurrences of a passage are considered, counted from the top of the text. */
const MAX_OCCURRENCES = 2000;
/** Removes what a faithful quote may still change: spacing, letter case, emphasis and typographic variants. */
function bareText(text) {
    return text
        .normalize("NFKC")
        .toLowerCase()
        .replace(/^[ \t>]+/gm, "")
        .replace(/[\s*_`~\\\p{Cf}]+/gu, "")
        .replace(/[‘’“”«»„"]/g, "'")
        .replace(/[‐-―−]/g, "-");
}
function occurrences(text, part) {
    const starts = [];
    for (let at = text.indexOf(part); at >= 0 && starts.length < MAX_OCCURRENCES; at = text.indexOf(part, at + part.length))
        starts.push(at);
    return starts;
}
/** Returns the start and end of each place where the parts follow one another within `MAX_ELISION` characters. */
function spansOf(text, [first, ...rest]) {
    if (!first)
        return [];
    return occurrences(text, first).flatMap((start) => {
        let end = start + first.length;
        for (const part of rest) {
            const gap = text.slice(end, end + MAX_ELISION + part.length).indexOf(part);
            if (gap < 0)
                return [];
            end += gap + part.length;
        }
        return [[start, end]];
    });
}
function quoteFinder(text) {
    const lines = text.split("\n").map(bareText);
    const bare = lines.join("");
    const lineAt = new Uint32Array(bare.length);
    let offset = 0;
    for (const [index, line] of lines.entries()) {
        lineAt.fill(index + 1, offset, offset + line.length);
        offset += line.length;
    }
    return (quote, near = 0) => {
        const whole = bareText(quote);
        const unnumbered = bareText(quote.replace(/^ *\d+\|/gm, ""));
        const parts = unnumbered.split("...").filter(Boolean);
        // The quote is tried as it was given, then without the prompt's line numbers, then as parts around an ellipsis.
        const variants = [[whole], [unnumbered], parts.every((part) => part.length >= MIN_DISTINCTIVE_LENGTH) ? parts : []];
        const spans = variants.map((variant) => spansOf(bare, variant)).find((found) => found.length > 0) ?? [];
        const distance = ({ line, endLine }) => Math.max(line - near, near - endLine, 0);
        const [nearest] = spans
            .map(([start, end]) => ({ line: lineAt[start] ?? 1, endLine: lineAt[end - 1] ?? 1 }))
            .sort((a, b) => distance(a) - distance(b));
        if (!nearest)
            return undefined;
        return unnumbered.length >= MIN_DISTINCTIVE_LENGTH || spans.length === 1 || distance(nearest) === 0
            ? nearest
            : undefined;
    };
}


/***/ }),

/***/ 21819:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ designReviewSchema),
/* harmony export */   q: () => (/* binding */ standardsSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2503);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77748);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86939);
// The result of reviewing a document. Records on open pull requests store it, so every earlier form must still parse.



const questionSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    source: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    text: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    required: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
    /** A hash of what the question was last found open on. A round with the same hash cannot close it. */
    judgedOn: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
});
/** The binding rules of one version of the repository's standards. */
const standardsSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    version: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    /** The number of the model's rules that were dropped, because they were not in the files or were over the limit. */
    leftOut: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
    rules: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        /** The rule, word for word as its file has it. */
        rule: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        context: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        path: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        kind: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        level: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["MUST", "SHOULD"]),
        appliesTo: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["code", "tests", "both"]),
    })),
});
/** What the investigation found out about one claim of the design, or about one thing that it would change. */
const observationSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    subject: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    found: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    status: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["problem", "holds", "unchecked"]),
    /** The id of the reviewer who is to weigh a problem. */
    owner: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    citations: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .citationSchema */ .XQ),
});
/** A would-be blocker that the chair dropped, or lowered to a suggestion, on the strength of the base's own code. */
const overruledSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    finding: _finding_js__WEBPACK_IMPORTED_MODULE_1__/* .findingSchema */ .$f,
    outcome: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["dropped", "lowered"]),
    reason: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    proof: _finding_js__WEBPACK_IMPORTED_MODULE_1__/* .citationSchema */ .XQ,
});
const outlineSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    title: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    /** The paragraph in which the document says what it is for. It stands in where no reviewer gave a `proposal`. */
    opening: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    /** The source of the document's first Mermaid diagram. */
    diagram: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    /** A phase has a `path` if it stands in a file of a feature, or in the design's plan. */
    phases: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ title: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), line: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), path: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional() })),
});
/** The outcome of one round on one document. Records store it, so its text is short and capped. */
const designReviewSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    /** The list is empty when the measured checks ran alone. A reviewer with a `failure` gave no verdict. */
    reviewers: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), failure: _problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problemSchema */ .zs.optional() })),
    /** All the findings that are open after this round, including those from earlier rounds, in rank order. */
    findings: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .findingSchema */ .$f),
    /** The findings that a team's rule silences. One opens again if its rule is deleted. */
    silenced: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .findingSchema */ .$f).optional(),
    /** The findings that this round closed. */
    fixed: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .fixedFindingSchema */ .Lx),
    /** The ids of people's guidance that the changed text meets. */
    guidanceMet: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    questions: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(questionSchema),
    /** What the design proposes, in up to three sentences by a reviewer. */
    proposal: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).optional(),
    useCases: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ total: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), clear: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), needingWork: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), missing: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()) })
        .optional(),
    threatModel: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ high: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()), medium: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()), mitigations: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()) })
        .optional(),
    /** Where each usual topic is treated. A topic with no `line` was not found. Only a feature's has a `path`. */
    coverage: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ topic: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), line: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().optional(), path: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional() })),
    /**
     * The scope check's answer, which is present once the reviewers approve. `unrequested` lists what nobody asked for.
     */
    scope: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        answer: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["yes", "no", "unsure"]),
        reason: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        unrequested: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
        /** Whether the call failed, in which case a retry asks again. */
        failed: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
    })
        .optional(),
    standards: standardsSchema.optional(),
    outline: outlineSchema.optional(),
    /** The files that an investigation found to bind this design. Later rounds keep them as standards. */
    foundStandards: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).optional(),
    /** The investigation's results. They are kept only while a reviewer has failed, so that a retry does not pay again. */
    observations: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(observationSchema).optional(),
    /** While this holds anything, the design waits for a person in every mode. */
    overruled: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(overruledSchema).optional(),
    /** What a reader should know about the review itself: context that was cut, standards that were not found. */
    notes: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
});


/***/ }),

/***/ 33137:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ isTest),
/* harmony export */   _: () => (/* binding */ isCode)
/* harmony export */ });
const NOT_CODE = /\.(?:md|mdx|markdown|txt|rst|adoc|png|jpe?g|gif|webp|svg|pdf|drawio|excalidraw)$|(?:^|\/)(?:LICEN[CS]E|NOTICE|AUTHORS|CHANGELOG|README)$|^\.design\//i;
/** These end like prose, but programs read them. */
const CODE_IN_TXT = /(?:^|\/)(?:CMakeLists|requirements[\w.-]*|constraints|robots)\.txt$/i;
/** Tells whether a change to this file can be part of building a design. Prose and its pictures cannot. */
function isCode(path) {
    return !NOT_CODE.test(path) || CODE_IN_TXT.test(path);
}
function isTest(path) {
    return /(?:^|[/_.-])(?:tests?|specs?|testdata|fixtures?|__tests__)[/_.-]/i.test(path);
}


/***/ }),

/***/ 60370:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ NO_FILES)
/* harmony export */ });
const NO_FILES = { list: async () => ({ files: [], complete: true }), read: async () => undefined };


/***/ })

};

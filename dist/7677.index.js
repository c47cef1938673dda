export const id = 7677;
export const ids = [7677];
export const modules = {

/***/ 77810:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kx: () => (/* binding */ guidanceId),
/* harmony export */   hR: () => (/* binding */ openGuidance),
/* harmony export */   nz: () => (/* binding */ guidanceGivenOn)
/* harmony export */ });
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86939);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26961);
/* harmony import */ var _records_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48141);



// Guidance is the text of an `/iterate` command. This file turns it into a blocker and decides when that is closed: a
// round must find the guidance met, and the text must differ from the version that the guidance was given on.
/** An inherited ruling has a negative number, and gets a leading zero in place of the sign. */
function guidanceId({ seq }) {
    return `guidance-${seq < 0 ? `0${-seq}` : seq}`;
}
/** Lists the ids of the guidance that was given on the document's current version. */
function guidanceGivenOn({ id, version }, records) {
    return (0,_records_js__WEBPACK_IMPORTED_MODULE_1__/* .ofType */ .gp)(records, "iterate")
        .filter(({ guided }) => (0,_records_js__WEBPACK_IMPORTED_MODULE_1__/* .binds */ .fO)(guided, id, version))
        .map(guidanceId);
}
/** Lists the guidance that a document has yet to meet, as findings in the name of the person who gave it. */
function openGuidance(document, records, documents) {
    const rounds = (0,_records_js__WEBPACK_IMPORTED_MODULE_1__/* .ofType */ .gp)(records, "design-round");
    return (0,_records_js__WEBPACK_IMPORTED_MODULE_1__/* .ofType */ .gp)(records, "iterate").flatMap((ruling) => {
        if (!ruling.guided.some(({ subject }) => subject === document.id))
            return [];
        const id = guidanceId(ruling);
        const changed = documents.filter((other) => !(0,_records_js__WEBPACK_IMPORTED_MODULE_1__/* .binds */ .fO)(ruling.guided, other.id, other.version));
        // Guidance on several documents is closed as soon as one of them meets it. Reverting that document reopens it.
        const isMet = rounds.some((round) => round.review.guidanceMet.includes(id) && changed.some((other) => other.id === round.subject));
        if (isMet)
            return [];
        // If no model judged the changed text, the guidance stops blocking and waits for a person's sign-off instead.
        const onThisVersion = rounds.filter((round) => round.subject === document.id && round.version === document.version);
        const isUnjudged = changed.includes(document) && onThisVersion.at(-1)?.withModel === false;
        return {
            id,
            source: `@${ruling.by}`,
            basis: "judged",
            severity: "high",
            blocking: !isUnjudged,
            unverified: isUnjudged || undefined,
            impact: _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .SEVERITY_WEIGHT */ .hR.high,
            title: (0,_text_clip_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$)(ruling.text.replace(/\s+/g, " "), 120),
            why: ruling.text,
            fix: "Change the document so that it meets this guidance.",
            locations: [{ path: document.path, line: 1 }],
        };
    });
}


/***/ }),

/***/ 10787:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JI: () => (/* binding */ isSigned),
/* harmony export */   KQ: () => (/* binding */ holdsRecord),
/* harmony export */   l1: () => (/* binding */ unpack),
/* harmony export */   on: () => (/* binding */ readPart),
/* harmony export */   qq: () => (/* binding */ pack)
/* harmony export */ });
/* unused harmony export PART_LENGTH */
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38522);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2503);
/* harmony import */ var _records_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48141);




// This file stores records inside a comment or a review, and decides whether stored records are genuine. They are
// compressed into the post's first line: <!-- design-gate:record v1 PART/PARTS SEAL BASE64 -->. Only the first line
// counts, so text that a post quotes further down can never pass for a record.
const FORMAT = "v1";
const PREFIX = "<!-- design-gate:record ";
/** The most data in one post. It leaves more than half of GitHub's 65,536 bytes for the text that people read. */
const PART_LENGTH = 28_000;
const MAX_UNPACKED_BYTES = 32 * 1024 * 1024;
const recordsSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(_records_js__WEBPACK_IMPORTED_MODULE_2__/* .recordSchema */ .fi);
function isSigned(seal) {
    return seal.startsWith("hmac:");
}
function sealOf(data, { repositoryId, pull, secret }) {
    const digest = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHmac)("sha256", secret ?? "").update(`${FORMAT} ${repositoryId} ${pull} ${data}`);
    return `${secret ? "hmac" : "sum"}:${digest.digest("hex")}`;
}
/**
 * Packs records into one hidden line for each post that they need. The last line goes in the post that announces the
 * records. That post is written last, so a run that stops halfway leaves nothing that counts.
 */
function pack(records, sealing) {
    const data = (0,node_zlib__WEBPACK_IMPORTED_MODULE_1__.deflateRawSync)(JSON.stringify(records)).toString("base64");
    const count = Math.ceil(data.length / PART_LENGTH);
    const seal = sealOf(data, sealing);
    return Array.from({ length: count }, (_, index) => {
        const marker = `${PREFIX}${FORMAT} ${index + 1}/${count} ${seal}`;
        return { marker, line: `${marker} ${data.slice(index * PART_LENGTH, (index + 1) * PART_LENGTH)} -->` };
    });
}
function holdsRecord(body) {
    return body.startsWith(PREFIX);
}
function readPart(body) {
    const match = /^(\S+) (\d{1,3})\/(\d{1,3}) (\S+) (\S+) -->/.exec(body.slice(PREFIX.length));
    if (!match || match[1] !== FORMAT)
        return undefined;
    const [, , index, count, seal = "", data = ""] = match;
    return { index: Number(index), count: Number(count), seal, data };
}
function isAuthentic(data, seal, sealing) {
    // A run that lacks the secret cannot check a signature, and goes by the author alone.
    if (!sealing.secret && isSigned(seal))
        return true;
    const [given, expected] = [Buffer.from(seal), Buffer.from(sealOf(data, sealing))];
    return given.length === expected.length && (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.timingSafeEqual)(given, expected);
}
/**
 * Joins the parts and reads their records. It returns undefined if a part is missing, the seal is wrong, or the content
 * is not a list of records.
 */
function unpack(last, parts, sealing) {
    const earlier = Array.from({ length: Math.max(last.count - 1, 0) }, (_, index) => parts.find((part) => part.seal === last.seal && part.index === index + 1)?.data);
    const data = [...earlier, last.data].join("");
    if (!isAuthentic(data, last.seal, sealing))
        return undefined;
    try {
        const json = (0,node_zlib__WEBPACK_IMPORTED_MODULE_1__.inflateRawSync)(Buffer.from(data, "base64"), { maxOutputLength: MAX_UNPACKED_BYTES }).toString();
        return recordsSchema.parse(JSON.parse(json));
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 90058:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HX: () => (/* binding */ shelvedIn),
/* harmony export */   SC: () => (/* binding */ readLedger),
/* harmony export */   dd: () => (/* binding */ sinceGap),
/* harmony export */   gK: () => (/* binding */ withPredecessor),
/* harmony export */   iE: () => (/* binding */ stamp),
/* harmony export */   lm: () => (/* binding */ withRecords)
/* harmony export */ });
/* harmony import */ var _documents_guidance_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77810);
/* harmony import */ var _envelope_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10787);
/* harmony import */ var _records_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48141);



function openPosts(posts, sealing) {
    const holders = posts.filter((post) => (0,_envelope_js__WEBPACK_IMPORTED_MODULE_1__/* .holdsRecord */ .KQ)(post.body)).map((post) => ({ post, part: (0,_envelope_js__WEBPACK_IMPORTED_MODULE_1__/* .readPart */ .on)(post.body) }));
    const parts = holders.flatMap(({ part }) => part ?? []);
    const entries = [];
    const unreadable = [];
    for (const { post, part } of holders) {
        // The earlier parts of a large entry are read together with its last part.
        if (part && part.index < part.count)
            continue;
        // The gate never edits these posts, so without a signature to check, an edit is tampering.
        const records = part && (sealing.secret || !post.edited) ? (0,_envelope_js__WEBPACK_IMPORTED_MODULE_1__/* .unpack */ .l1)(part, parts, sealing) : undefined;
        if (!part || !records)
            unreadable.push(post.name);
        else
            entries.push(...records.map((record) => ({
                record,
                post: post.name,
                postedAt: post.createdAt,
                signed: (0,_envelope_js__WEBPACK_IMPORTED_MODULE_1__/* .isSigned */ .JI)(part.seal),
            })));
    }
    entries.sort((a, b) => a.record.seq - b.record.seq || a.postedAt.localeCompare(b.postedAt));
    return { entries, unreadable };
}
function readLedger(posts, witnesses, sealing) {
    const { entries, unreadable } = openPosts(posts, sealing);
    const postedAt = new Map();
    const records = [];
    const repeats = [];
    for (const entry of entries) {
        const isRepeat = postedAt.has(entry.record.key);
        (isRepeat ? repeats : records).push(entry.record);
        if (!isRepeat)
            postedAt.set(entry.record.key, entry.postedAt);
    }
    const gap = (0,_records_js__WEBPACK_IMPORTED_MODULE_2__/* .ofType */ .gp)(records, "gap").at(-1);
    // A gap accounts for every number up to its own, so only the records after it have to be present.
    const present = (gap?.seq ?? 0) + sinceGap(records).length;
    const count = Math.max(present, records.at(-1)?.seq ?? 0, ...witnesses.map((witness) => witness.records));
    const damaged = count > present || unreadable.some((name) => !gap?.unreadable.includes(name));
    const needed = entries.filter(({ record }) => record.usage || !repeats.includes(record)).map(({ post }) => post);
    return {
        records,
        repeats,
        redundant: entries.map(({ post }) => post).filter((post) => !needed.includes(post)),
        postedAt,
        count,
        lastCommand: Math.max(gap?.lastCommand ?? 0, ...witnesses.map((witness) => witness.lastCommand), ...records.map((record) => ("by" in record ? (record.comment ?? 0) : 0))),
        damage: damaged ? { missing: count - present, unreadable } : undefined,
        signed: entries.at(-1)?.signed ?? false,
    };
}
/** Selects the records that were written after the last loss. Only these may make the gate pass. */
function sinceGap(records) {
    const gapSeq = (0,_records_js__WEBPACK_IMPORTED_MODULE_2__/* .ofType */ .gp)(records, "gap").at(-1)?.seq ?? 0;
    return records.filter((record) => record.seq > gapSeq);
}
/** Numbers new records so that they follow the ledger's, and notes the newest comment at the time. */
function stamp(ledger, records, afterComment) {
    return records.map((entry, index) => ({ ...entry, seq: ledger.count + index + 1, afterComment }));
}
/** Returns the ledger as it will be once these records are posted. */
function withRecords(ledger, records) {
    return { ...ledger, records: [...ledger.records, ...records], count: ledger.count + records.length };
}
/** Finds the `/defer` or `/cancel` that is in force. `/iterate` and `/approve` end one, and GitHub's button does not. */
function shelvedIn(records) {
    const last = (0,_records_js__WEBPACK_IMPORTED_MODULE_2__/* .ofType */ .gp)(records, "shelve", "iterate", "approve").findLast((ruling) => !("review" in ruling));
    return last?.type === "shelve" ? last : undefined;
}
/** Selects the rulings that still hold a pull request back: a `/defer` or `/cancel`, and guidance that is unmet. */
function standingHolds(records) {
    const closed = [
        ...(0,_records_js__WEBPACK_IMPORTED_MODULE_2__/* .ofType */ .gp)(records, "design-round").flatMap(({ review }) => review.guidanceMet),
        ...(0,_records_js__WEBPACK_IMPORTED_MODULE_2__/* .ofType */ .gp)(records, "dismiss").map(({ finding }) => finding.id),
    ];
    const lastOverride = (0,_records_js__WEBPACK_IMPORTED_MODULE_2__/* .ofType */ .gp)(records, "approve").findLast(({ overridden }) => overridden.length > 0)?.seq ?? 0;
    const guidance = (0,_records_js__WEBPACK_IMPORTED_MODULE_2__/* .ofType */ .gp)(records, "iterate")
        .filter((ruling) => ruling.guided.length > 0 && ruling.seq > lastOverride && !closed.includes((0,_documents_guidance_js__WEBPACK_IMPORTED_MODULE_0__/* .guidanceId */ .Kx)(ruling)))
        .map((ruling) => ({ ...ruling, renewed: [] }));
    const shelved = shelvedIn(records);
    return shelved ? [...guidance, shelved] : guidance;
}
/**
 * Takes over from the ledger that the gate kept under another login, as after a move from the Action to the App. Its
 * commands stay answered and its holds stay in force. Nothing in it can make the gate pass, since it cannot be verified.
 */
function withPredecessor(ledger, earlier, newestComment) {
    const answered = earlier.records.filter((record) => "by" in record);
    return {
        ...ledger,
        postedAt: new Map([
            ...answered.map(({ key }) => [key, earlier.postedAt.get(key) ?? ""]),
            ...ledger.postedAt,
        ]),
        lastCommand: Math.max(ledger.lastCommand, Math.min(earlier.lastCommand, newestComment)),
        // Negative numbers put them before the ledger's own records.
        inherited: standingHolds(earlier.records).map((record) => ({ ...record, seq: -record.seq, usage: undefined })),
    };
}


/***/ }),

/***/ 48141:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Rh: () => (/* binding */ roundsIn),
/* harmony export */   fO: () => (/* binding */ binds),
/* harmony export */   fi: () => (/* binding */ recordSchema),
/* harmony export */   gp: () => (/* binding */ ofType)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2503);
/* harmony import */ var _decisions_question_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23563);
/* harmony import */ var _findings_design_review_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(21819);
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86939);
/* harmony import */ var _findings_implementation_review_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36123);
/* harmony import */ var _findings_preview_review_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(67063);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(77748);
/* harmony import */ var _usage_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(27068);








// Records are all that the gate stores. Each one is a round, a ruling (a person's command), or the result of some other
// step, and none is ever changed once it is posted.
//
// Records outlive releases. Add optional fields and new types, and change nothing that was stored.
/** These fields are filled in when a record is posted. */
const stamp = zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    /** One more than the number of records that the writing run saw. It orders records and reveals missing ones. */
    seq: zod__WEBPACK_IMPORTED_MODULE_7__/* .number */ .aig(),
    /** The id of the newest comment at that time. A comment with a greater id was written after this record. */
    afterComment: zod__WEBPACK_IMPORTED_MODULE_7__/* .number */ .aig(),
});
const base = stamp.extend({
    /** The same work gets the same key, whichever run did it. Only the first record with a key counts. */
    key: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    head: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    usage: _usage_js__WEBPACK_IMPORTED_MODULE_6__/* .usageSchema */ .ht.optional(),
});
const round = base.extend({
    subject: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    version: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    /** The key of the command that asked for the round. */
    request: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP().optional(),
    /** Identifies the push or re-run that the round belongs to. An unfinished round is tried once for each attempt. */
    attempt: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    withModel: zod__WEBPACK_IMPORTED_MODULE_7__/* .boolean */ .zMY(),
    seconds: zod__WEBPACK_IMPORTED_MODULE_7__/* .number */ .aig(),
});
const designRound = round.extend({
    type: zod__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz("design-round"),
    path: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    /** Git's id for the file's content. It finds the document again after a rename. */
    blob: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP().optional(),
    /** A hash of the exact text. Where it is missing, `version` is that hash, as an earlier release made it. */
    written: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP().optional(),
    /** True if the record only announces what the measured checks found after housekeeping. It then counts as no round. */
    housekeeping: zod__WEBPACK_IMPORTED_MODULE_7__/* .boolean */ .zMY().optional(),
    /** A hash of everything that the verdict depends on, apart from the document's text. */
    setup: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    /** The version of the text that the document was reviewed as a change from, or "" if it was reviewed whole. */
    base: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP().optional(),
    /** True when the pull request was a draft at the time. */
    draft: zod__WEBPACK_IMPORTED_MODULE_7__/* .boolean */ .zMY(),
    review: _findings_design_review_js__WEBPACK_IMPORTED_MODULE_1__/* .designReviewSchema */ .A,
});
const previewRound = round.extend({
    type: zod__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz("preview-round"),
    /** The preview's address. A preview that was served from a folder has none. */
    url: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP().optional(),
    /** The inputs that the round's run had and another run may lack: `credentials`, `baseline`, or both. */
    inputs: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP()),
    /** True when the run had credentials for previews, even if not for this one's address. */
    hadCredentials: zod__WEBPACK_IMPORTED_MODULE_7__/* .boolean */ .zMY().optional(),
    /** The folder that was served, as the workflow named it. */
    folder: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP().optional(),
    review: _findings_preview_review_js__WEBPACK_IMPORTED_MODULE_4__/* .previewReviewSchema */ .mE.optional(),
    failure: _problem_js__WEBPACK_IMPORTED_MODULE_5__/* .problemSchema */ .zs.optional(),
    /** The URLs of the stored screenshots, by finding id. */
    images: zod__WEBPACK_IMPORTED_MODULE_7__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP()),
    reportUrl: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP().optional(),
});
const implementationRound = round.extend({
    type: zod__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz("implementation-round"),
    /** The design's path. */
    path: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    /** Hashes of the design, of the pull request's description and of the preview's screens, as the check saw them. */
    design: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    description: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    screens: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP().optional(),
    /** Git's id for each file that a result cites, or "" for one that the pull request did not change. */
    cited: zod__WEBPACK_IMPORTED_MODULE_7__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP()),
    review: _findings_implementation_review_js__WEBPACK_IMPORTED_MODULE_3__/* .implementationReviewSchema */ .Yn,
});
const ruling = base.extend({
    by: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    /** The id of the comment that held the command. A press of a button on the check has none, and nor has a label. */
    comment: zod__WEBPACK_IMPORTED_MODULE_7__/* .number */ .aig().optional(),
    text: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
});
/** Ties a ruling to one version of one subject, so that the ruling does not cover whatever is pushed later. */
const binding = zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ subject: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(), version: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP() });
const approve = ruling.extend({
    type: zod__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz("approve"),
    signedOff: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(binding),
    /** The versions that pass in spite of their review, each with the blockers that were accepted as technical debt. */
    overridden: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(binding.extend({
        accepted: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(_findings_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .findingSchema */ .$f.pick({ id: true, title: true })),
        round: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP().optional(),
        /** The ids of the findings that the team's rules silenced at the time. */
        silenced: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP()).optional(),
    })),
    /** True when the ruling also overrides the pull request's own problems. That lasts only while `head` is the head. */
    overridesProblems: zod__WEBPACK_IMPORTED_MODULE_7__/* .boolean */ .zMY(),
    /** The id of the review, if the sign-off is an approval on GitHub. It counts only while that approval stands. */
    review: zod__WEBPACK_IMPORTED_MODULE_7__/* .number */ .aig().optional(),
    /** What each document was a change from, by subject. The ruling does not cover the same text on another base. */
    bases: zod__WEBPACK_IMPORTED_MODULE_7__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP()).optional(),
});
/** Records an `/approve cancel`, which ends every earlier sign-off and override. */
const withdraw = ruling.extend({ type: zod__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz("withdraw") });
const iterate = ruling.extend({
    type: zod__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz("iterate"),
    subjects: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP()),
    /** The versions that `text` is guidance on. */
    guided: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(binding),
    /** The escalated subjects, which get a fresh allowance of rounds. */
    renewed: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP()),
    /** True when the ruling also asks for the document to be drafted again. That is open until a `result` names it. */
    redesign: zod__WEBPACK_IMPORTED_MODULE_7__/* .boolean */ .zMY().optional(),
});
const review = ruling.extend({
    type: zod__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz("review"),
    subjects: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP()),
    /** The path of a document outside the configured globs. It stays a subject from this ruling on. */
    path: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP().optional(),
    /** A `/verify` is recorded with this list of the designs that it names. They stay subjects from this ruling on. */
    verify: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP()).optional(),
    url: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP().optional(),
    personas: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP()).optional(),
    deep: zod__WEBPACK_IMPORTED_MODULE_7__/* .boolean */ .zMY().optional(),
    renewsBudget: zod__WEBPACK_IMPORTED_MODULE_7__/* .boolean */ .zMY(),
});
const dismiss = ruling.extend({ type: zod__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz("dismiss"), subject: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(), finding: _findings_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .findingSchema */ .$f });
/** Records an `/iterate` that disputes the findings with these ids. Each is open until a `response` answers it. */
const dispute = ruling.extend({ type: zod__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz("dispute"), findings: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP()) });
/** Records the gate's answer to what people have said about one finding. */
const response = base.extend({
    type: zod__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz("response"),
    /** The finding's id. */
    finding: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    /** The remarks that it answers. Each `key` names a reply in a thread, or a `dispute` record. */
    to: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ key: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(), by: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(), text: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP() })),
    withModel: zod__WEBPACK_IMPORTED_MODULE_7__/* .boolean */ .zMY(),
    /** What came of it, such as `held` or `withdrawn`, or why no model answered. */
    outcome: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    /** The reviewer's own words, if they were posted. */
    text: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    withdrawn: zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ subject: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(), finding: _findings_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .findingSchema */ .$f, proof: _findings_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .citationSchema */ .XQ }).optional(),
});
/** Records a `/defer` or a `/cancel`. */
const shelve = ruling.extend({ type: zod__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz("shelve"), state: zod__WEBPACK_IMPORTED_MODULE_7__/* ["enum"] */ .k5n(["deferred", "cancelled"]) });
/** Records a command that changed nothing, such as `/help` or a refused command, so that it is answered only once. */
const reply = ruling.extend({ type: zod__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz("reply") });
/** Records a command whose work is a step of its own. The request is open until a `result` names it. */
const request = ruling.extend({ type: zod__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz("request"), command: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP() });
const result = base.extend({
    type: zod__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz("result"),
    request: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    /** The rules that the step extracted from the repository's standards. Later rounds reuse them. */
    standards: _findings_design_review_js__WEBPACK_IMPORTED_MODULE_1__/* .standardsSchema */ .q.optional(),
});
/** Records a `/source`. Its `text` names the primary source of the pull request's designs. */
const source = ruling.extend({ type: zod__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz("source") });
/** Records one attempt to revise a version of a document, whether or not it succeeded. */
const fix = base.extend({
    type: zod__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz("fix"),
    ...binding.shape,
    /** The version that the fix committed, if it committed one. */
    to: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP().optional(),
    findings: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP()),
    /** What a person must decide before a finding can be fixed. */
    questions: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(), finding: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(), text: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP() })),
    /** True for the single pass over suggestions that follows an approval. */
    polish: zod__WEBPACK_IMPORTED_MODULE_7__/* .boolean */ .zMY().optional(),
});
/** Records the epic of a merged design. If it has no `issue`, GitHub refused to create the epic or one of its parts. */
const epic = base.extend({ type: zod__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz("epic"), subject: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(), issue: zod__WEBPACK_IMPORTED_MODULE_7__/* .number */ .aig().optional() });
/** Records an answer, in `text`, to a question from the interview or from a reviewer. */
const answer = ruling.extend({ type: zod__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz("answer"), question: _decisions_question_js__WEBPACK_IMPORTED_MODULE_0__/* .interviewQuestionSchema */ .H, byWriter: zod__WEBPACK_IMPORTED_MODULE_7__/* .boolean */ .zMY() });
/** Records one turn of the interview. If it has no `question`, no interview is under way. */
const interview = base.extend({
    type: zod__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz("interview"),
    question: _decisions_question_js__WEBPACK_IMPORTED_MODULE_0__/* .interviewQuestionSchema */ .H.optional(),
    /** The questions that turned out to be answered in passing. */
    covered: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP()),
    /** The keys of the answers that this turn put into STATE.md. */
    committed: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP()),
});
/** Records money that was spent on work that left no other record. */
const spend = base.extend({ type: zod__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz("spend") });
/** Marks the point at which records were found to be lost or altered. No earlier record can make the gate pass. */
const gap = base.extend({
    type: zod__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz("gap"),
    /** The names of the damaged posts. Listing them here keeps them from counting as a new loss. */
    unreadable: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP()),
    lastCommand: zod__WEBPACK_IMPORTED_MODULE_7__/* .number */ .aig(),
    /** The versions that were current at the loss. They get no round until a person asks. */
    subjects: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(binding),
});
const recordSchema = zod__WEBPACK_IMPORTED_MODULE_7__/* .discriminatedUnion */ .gMt("type", [
    designRound,
    previewRound,
    implementationRound,
    approve,
    withdraw,
    iterate,
    review,
    dismiss,
    dispute,
    response,
    shelve,
    reply,
    request,
    result,
    source,
    fix,
    epic,
    answer,
    interview,
    spend,
    gap,
]);
/** The type of record that stores a round, for each kind of subject. */
const ROUND_TYPES = {
    design: "design-round",
    preview: "preview-round",
    implementation: "implementation-round",
};
function ofType(records, ...types) {
    return records.filter((record) => types.some((type) => type === record.type));
}
/** Selects the rounds of every kind of subject. */
function roundsIn(records) {
    return ofType(records, ...Object.values(ROUND_TYPES));
}
function binds(bindings, subject, version) {
    return bindings.some((bound) => bound.subject === subject && bound.version === version);
}


/***/ })

};

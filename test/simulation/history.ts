// Plays one random history of a pull request, and throws if the gate breaks a promise in it.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { versionOf } from "../../src/design/meaning.js";
import { readPart, unpack } from "../../src/gate/envelope.js";
import { type Act, type Change, isFlawed, SIGNALS, verdictsOf } from "./rules.js";
import { FLAW, GUIDANCE_MET, type HostKind, openWorld, type Run } from "./world.js";

const STEPS = 7;
const CONFIG = ".github/design-gate.yml";
const COMMENTS = [
  ["wendy", "/approve"],
  ["wendy", "/approve"],
  ["wendy", "/approve We accept the risk for now."],
  ["ada", "/approve The release cannot wait."],
  ["rita", "/approve I say that this is fine."],
  ["wendy", "/approve cancel"],
  ["wendy", "/iterate"],
  ["wendy", "/iterate Say what happens when an export fails."],
  ["wendy", "/review"],
  ["ada", "/cancel"],
  ["rita", "Thanks"],
];

function diceOf(seed: number) {
  let rolls = 0;
  const below = (limit: number) => createHash("md5").update(`${seed} ${rolls++}`).digest().readUInt32BE() % limit;
  return { below, oneIn: (odds: number) => below(odds) === 0, pick: <T>(items: T[]) => items[below(items.length)] };
}

function textOf({ flawed, meetsGuidance, revision }) {
  const steps = Array.from({ length: 12 }, (_, at) => `The worker writes page ${at + 1} of the invoices to the file.`);
  const design = [...steps, flawed && FLAW, meetsGuidance && GUIDANCE_MET, `This is revision ${revision}.`];
  return `# Export\n\n## Problem\n\nAccountants copy invoices by hand.\n\n## Design\n\n${design.filter(Boolean).join("\n")}\n`;
}

function configText({ mode, enforce, covers, isBroken }) {
  const design = `{ paths: ["${covers ? "rfcs" : "other"}/*.md"], reviewers: [architect], investigate: false, max-rounds: 20 }`;
  return isBroken ? "mode: [" : `mode: ${mode}\nenforce: ${enforce}\ndesign: ${design}\n`;
}

/** Returns the verdict that the history ended with. A failure's message tells the whole history. */
export async function playHistory(seed: number): Promise<string> {
  const log: string[] = [];
  return play(seed, log).catch((error) => {
    throw new Error(`Seed ${seed}: ${error.message}\n  ${log.join("\n  ")}`, { cause: error });
  });
}

async function play(seed: number, log: string[]) {
  const { below, oneIn, pick } = diceOf(seed);
  const kind = pick<HostKind>(["workflow", "workflow", "workflow", "workflow", "personal", "check-only"]);
  const secret = oneIn(3) ? "a-secret-for-tests" : undefined;
  const config = { mode: pick(["interactive", "unanimous"]), enforce: !oneIn(10), covers: !oneIn(10), isBroken: false };
  const isStacked = oneIn(5);
  const draft = { flawed: false, meetsGuidance: false, revision: 0 };
  let path = "rfcs/export.md";
  const world = openWorld(kind, secret, { [CONFIG]: configText(config), ...(isStacked && { [path]: textOf(draft) }) });
  const { repo } = world;
  repo.clock.skew = pick([0, 0, -240_000, 240_000]);
  Object.assign(draft, { flawed: isStacked || oneIn(3), revision: 1 });
  if (isStacked) repo.push({ [path]: textOf(draft) }, "stack");
  draft.revision++;
  const pull = repo.openPull({
    files: { [path]: textOf(draft) },
    base: isStacked ? "stack" : "main",
    body: "Export invoices.",
    draft: oneIn(6),
  });
  log.push(JSON.stringify({ kind, secret, config, isStacked, flawed: draft.flawed, isDraft: pull.stored.draft }));

  // What people have done, kept apart from anything that the gate stores.
  const change = (): Change => ({ text: pull.read(path).trimStart(), base: pull.stored.base.ref });
  const keyOf = ({ text, base }: Change) => `${/revision \d+/.exec(text)[0]} on ${base}`;
  const textAt = new Map([[pull.head, change().text]]);
  const drafts = [{ ...draft }];
  const comments = new Map<number, { login: string; body: string; seen: string[]; base: string; mustCount: boolean }>();
  const acts: (Act & { comment?: number })[] = [];
  const answered = new Set<number>();
  const paid = new Map<string, number>();
  const read = new Set<string>();
  const falseGreens: string[] = [];
  let [extraRounds, isSettled, hasDeadRun, couldPassUnread] = [0, false, false, !config.covers];

  const recordsIn = ({ author, body }): any[] => {
    const part = body.startsWith("<!-- design-gate:record") && author !== "wendy" && readPart(body);
    return part ? unpack(part, [part], { repositoryId: repo.id, pull: pull.number, secret }) : [];
  };
  const rounds = () => [...pull.comments, ...pull.reviews].flatMap(recordsIn).filter(({ withModel }) => withModel);

  /** Takes from a reply whether the gate carried the command out, and holds that to who gave it and what they saw. */
  function hear(ruling) {
    answered.add(ruling.comment);
    const { login, body, seen, base, mustCount } = comments.get(ruling.comment);
    const act = (entry: Act) => acts.push({ ...entry, comment: ruling.comment });
    if (ruling.type === "reply") return assert(!mustCount, `"${body}" was refused`);
    assert(login !== "rita", "A reader's command was carried out");
    if (ruling.type === "shelve") act({ kind: "cancel" });
    if (ruling.type === "withdraw" || (ruling.type === "review" && ruling.subjects.length > 0))
      act({ kind: ruling.type });
    if (ruling.type === "iterate")
      act({ kind: "iterate", guidedText: ruling.guided.length > 0 ? textAt.get(ruling.head) : undefined });
    if (ruling.type !== "approve") return;
    act({ kind: "resume" });
    if (ruling.overridesProblems) act({ kind: "override-config", head: ruling.head });
    for (const [kind, bound] of [
      ["sign-off", ruling.signedOff],
      ["override", ruling.overridden],
    ] as const) {
      for (const { version } of bound) {
        const text = seen.find((each) => versionOf({ path, text: each }) === version);
        assert(text, "An approval covers a text that came after it");
        assert(kind === "sign-off" || body !== "/approve", "An override has no reason");
        act({ kind, change: { text, base } });
      }
    }
  }

  function onGreen(sha: string, title: string) {
    const text = textAt.get(sha);
    if (text === undefined || title.startsWith("Not enforced") || couldPassUnread) return;
    const bases = ["main", "stack"].filter((base) => base === "main" || isStacked);
    const isEarned = bases.some((base) => read.has(keyOf({ text, base })) && !isFlawed({ text, base }));
    const isOverridden = acts.some(
      (act) =>
        (act.kind === "override" && act.change.text === text) || (act.kind === "override-config" && act.head === sha),
    );
    if (!isEarned && !isOverridden) falseGreens.push(title);
  }

  const heard = [];
  world.hub.listeners.add(({ name, payload }) => {
    if (name === "status" && payload.state === "success") onGreen(payload.sha, payload.description);
    if (name === "check_run" && payload.check_run.conclusion === "success")
      onGreen(payload.check_run.head_sha, payload.check_run.output.title);
    if (name !== "issue_comment" || payload.action !== "created") return;
    for (const ruling of recordsIn({ author: payload.comment.user.login, body: payload.comment.body })) {
      try {
        if (ruling.type === "gap")
          Object.assign(
            acts.findLast(({ kind }) => kind === "loss"),
            { text: textAt.get(ruling.head) },
          );
        if (ruling.by && !answered.has(ruling.comment)) hear(ruling);
      } catch (error) {
        heard.push(error.message);
      }
    }
  });

  const expected = () => {
    const now = change();
    const sinceLoss = rounds().filter(({ seq }) => seq > lostAt);
    const wasRead =
      read.has(keyOf(now)) && sinceLoss.some(({ version }) => version === versionOf({ path, text: now.text }));
    return verdictsOf({ ...now, head: pull.head, config, draft: pull.stored.draft, wasRead, acts });
  };
  let lostAt = 0;

  function pushed(what: string) {
    textAt.set(pull.head, change().text);
    drafts.push({ ...draft });
    return `${what} (${keyOf(change())}${draft.flawed ? ", flawed" : ""}${draft.meetsGuidance ? ", meets guidance" : ""})`;
  }

  function revise() {
    draft.revision = Math.max(...drafts.map(({ revision }) => revision)) + 1;
    if (pull.stored.base.ref === "main") draft.flawed = oneIn(3);
    draft.meetsGuidance ||= oneIn(4);
    return textOf(draft);
  }

  function comment() {
    const [login, body] = pick(COMMENTS);
    // On a pull request that is up to date, these commands have no reason to be refused.
    const isPlain = isSettled && config.covers && !config.isBroken && !pull.stored.locked && login !== "rita";
    const [verdict, other] = expected();
    const mustCount = isPlain && body === "/approve" && verdict === "awaiting_approval" && !other;
    const { id } = pull.comment(login, body).payload.comment;
    comments.set(id, { login, body, seen: [...textAt.values()], base: change().base, mustCount });
    if (/^\/(review|iterate)/.test(body)) extraRounds++;
    return `${login}: ${body}`;
  }

  /** Each returns what it did, or nothing if it does not apply now. */
  const moves: (() => string | undefined)[] = [
    comment,
    comment,
    comment,
    comment,
    comment,
    () => pull.push({ [path]: revise() }) && pushed("edit"),
    () => pull.push({ [path]: revise() }) && pushed("edit"),
    () => {
      // Every other push of code formats the design too. That moves its findings, and to the rules it is the same text.
      const formatted = log.length % 2 === 0 && { [path]: `\n${pull.read(path)}` };
      return pull.push({ "app.js": `// ${nextNote()}`, ...formatted }) && pushed(formatted ? "format" : "push code");
    },
    () => pull.forcePush({ "rfcs/export.md": null, [path]: textOf(draft) }) && pushed("rebase"),
    () => {
      const old = path;
      path = `rfcs/export-${nextNote()}.md`;
      const files = { [old]: null, [path]: revise() };
      const isRewrite = oneIn(2);
      if (isRewrite) pull.forcePush({ "rfcs/export.md": null, ...files });
      else pull.push(files);
      return pushed(isRewrite ? "rename by force-push" : "rename");
    },
    () => {
      if ([...comments.values()].some(({ body }) => body.startsWith("/iterate "))) return undefined;
      Object.assign(draft, pick(drafts));
      return pull.push({ [path]: textOf(draft) }) && pushed("revert");
    },
    () => (pull.stored.base.ref === "stack" ? pull.edit({ base: "main" }) && "retarget" : undefined),
    () => (pull.stored.base.ref === "stack" ? pull.edit({ base: "main" }) && "retarget" : undefined),
    () => {
      if (config.isBroken || oneIn(5)) config.isBroken = !config.isBroken;
      else if (!config.covers || !config.enforce) Object.assign(config, { covers: true, enforce: true });
      else config.mode = config.mode === "unanimous" ? "interactive" : "unanimous";
      repo.push({ [CONFIG]: configText(config) });
      return `config ${JSON.stringify(config)}`;
    },
    () => repo.push({ "other.txt": nextNote() }) && "unrelated merge",
    () => (pull.stored.draft ? pull.markReady() && "ready" : oneIn(2) ? pull.convertToDraft() && "draft" : undefined),
    () => pull.lock(!pull.stored.locked) && `locked: ${pull.stored.locked}`,
    () => {
      const victim = pick([...pull.comments, undefined]) as any;
      const records = victim ? recordsIn(victim) : [];
      // A record that no run has counted yet cannot be missed.
      if (!victim || (records.length > 0 && (!isSettled || !records[0].by || !config.covers || config.isBroken)))
        return undefined;
      if (records.length > 0) {
        lostAt = Math.max(...[...pull.comments, ...pull.reviews].flatMap(recordsIn).map(({ seq }) => seq));
        for (const act of acts) if (act.comment === records[0].comment) Object.assign(act, { isDeleted: true });
        acts.push({ kind: "loss" });
        extraRounds++;
      }
      pull.deleteComment(victim.id);
      return `delete ${records[0]?.type ?? victim.body.slice(0, 24)}`;
    },
  ];
  const nextNote = () => String(log.length);

  function move() {
    const done = pick(moves)();
    if (!done) return move();
    // What is done after a command can give the gate a reason to refuse it.
    if (!done.startsWith("wendy: /approve")) for (const each of comments.values()) each.mustCount = false;
    else for (const each of [...comments.values()].slice(0, -1)) each.mustCount = false;
    isSettled = false;
    log.push(done);
  }

  /** A run that counts what it pays for, unless `isExcused` says that a fault or another run may waste that. */
  function counted(isExcused = () => false, run: Run = {}): Run {
    return {
      ...run,
      async onReview(text) {
        // A run may have read the base branch just before a retarget.
        const key = keyOf({ text, base: pull.stored.base.ref });
        read.add(key);
        await run.onReview?.(text);
        payments.push({ key, isExcused });
      },
    };
  }
  const payments: { key: string; isExcused(): boolean }[] = [];
  const start = (run: Run) => world.reconcile(pull.number, run);

  async function undisturbed(outcome) {
    const { failure } = await outcome;
    if (failure) throw failure;
    return outcome;
  }

  /** Fails one write, the writes of the status, or every request from one on. */
  function faulty(): Run {
    const fault = pick(["before", "after", "refused", "no-status", "dies", "dies"]);
    let left = below(fault === "dies" ? 20 : 6);
    log.push(`  its run: ${fault} at ${left}`);
    hasDeadRun = true;
    return counted(() => fault === "dies" || fault === "refused", {
      async onRequest(line, isWrite) {
        if (fault === "dies") return left-- <= 0 ? { status: 401 } : undefined;
        if (fault === "no-status") return line.includes("/statuses/") ? { status: 403 } : undefined;
        if (!isWrite || left-- !== 0) return undefined;
        return { status: fault === "refused" ? 403 : 502, after: fault === "after" };
      },
    });
  }

  /** While this run waits for GitHub or for the reviewer, someone may act, and a second run comes and goes. */
  function overtaken(): Run {
    const at = oneIn(2) ? "review" : below(20);
    let [requests, hasAsked, isSameMoment, hasHappened] = [0, false, false, false];
    async function overtake() {
      hasHappened = true;
      isSameMoment = !hasAsked;
      log.push(`  during its run, at ${at}:`);
      if (!oneIn(3)) move();
      isSameMoment ||= pull.stored.locked || log.at(-1).startsWith("delete") || log.at(-1) === "retarget";
      if (oneIn(4)) return void log.push("  lost");
      await start(counted(() => isSameMoment));
    }
    return counted(() => isSameMoment, {
      onRequest: async () => void (requests++ === at && (await overtake())),
      async onReview() {
        hasAsked = true;
        if (at === "review" && !hasHappened) await overtake();
      },
    });
  }

  const shown = (sha: string) => [
    kind !== "personal" && repo.checkOn(sha)?.conclusion,
    kind !== "check-only" && repo.statusOn(sha)?.state,
  ];
  const signalsOf = (verdict) => [
    kind !== "personal" && SIGNALS[verdict][0],
    kind !== "check-only" && SIGNALS[verdict][1],
  ];
  const isEnforced = () => config.enforce || config.isBroken;
  const allowed = () => (isEnforced() ? expected() : ["passes"]);
  const unanswered = () =>
    pull.comments.filter(({ id, author, body }) => author !== "rita" && body[0] === "/" && !answered.has(id));
  function expectNoFalseGreen(sha: string, what: string) {
    if (!shown(sha).includes("success") || !isEnforced()) return;
    assert.deepEqual([allowed(), unanswered()], [["passes"], []], `${what} is green`);
  }

  function expectAgreement() {
    const verdict = allowed().find((each) => String(signalsOf(each)) === String(shown(pull.head)));
    assert(
      verdict,
      `The rules give ${allowed()}, but the gate shows ${shown(pull.head)}: ${pull.check?.title ?? pull.status?.description}`,
    );
    return verdict;
  }

  async function sweep() {
    log.push("sweep");
    const outcome = await undisturbed(world.sweep(counted()));
    [isSettled, hasDeadRun] = [!pull.stored.locked, false];
    return outcome;
  }

  async function deliver() {
    const way = pick([
      "once",
      "once",
      "once",
      "once",
      "lost",
      "lost",
      "faulty",
      "faulty",
      "overtaken",
      "twice",
      "swept",
    ]);
    if (way === "lost") log.push("  lost");
    else if (way === "faulty") {
      await start(faulty());
      if (oneIn(2)) await sweep();
    } else if (way === "overtaken") await start(overtaken());
    else if (way === "swept") await sweep();
    else if (way === "twice") {
      log.push("  two runs at once");
      await Promise.all([start(counted(() => true)), start(counted(() => true))]);
    } else {
      await undisturbed(start(counted()));
      isSettled = !hasDeadRun && !pull.stored.locked;
    }
    couldPassUnread &&= !config.covers;
    if (isSettled) expectAgreement();
  }

  await deliver();
  for (let step = 0; step < STEPS; step++) {
    move();
    await deliver();
  }

  if (oneIn(5)) {
    log.push("merge queue");
    const group = pull.enqueue().payload.merge_group;
    await undisturbed(world.mergeGroup(group, counted()));
    expectNoFalseGreen(group.head_sha, "The merge group");
  }
  if (pull.stored.locked) {
    await sweep();
    expectNoFalseGreen(pull.head, "The locked pull request");
    await sweep();
    pull.lock(false);
  }
  await sweep();

  const verdict = expectAgreement();
  assert.deepEqual(heard, []);
  assert.deepEqual(falseGreens, [], "It was green with no review and no override");
  assert.deepEqual(unanswered(), [], "A command has no answer");
  const answers = pull.comments.flatMap(recordsIn).flatMap(({ by, key }) => (by ? key : []));
  assert.deepEqual(answers, [...new Set(answers)], "A command has two answers");
  assert(pull.comments.filter(({ body }) => body.startsWith("<!-- design-gate:summary")).length <= 1, "Two summaries");
  for (const { key, isExcused } of payments) if (!isExcused()) paid.set(key, (paid.get(key) ?? 0) + 1);
  const repeats = [...paid.values()].reduce((sum, times) => sum + times - 1, 0);
  assert(repeats <= extraRounds, `A review was paid for again: ${JSON.stringify([...paid])}`);

  repo.push({ "other.txt": "One more unrelated merge." });
  assert.equal((await sweep()).swept, 0, "A second sweep found work");
  return verdict;
}

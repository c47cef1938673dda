// `design-gate dismiss` closes one finding for the later rounds of this branch on this machine. It never reaches a pull
// request, where only someone with the right to override may close a blocker.
import type { Command } from "commander";
import { isReason } from "../../../gate/commands/dismiss.js";
import { ProblemError, UsageError } from "../../../problem.js";
import { SCHEMA_VERSION } from "../../../report/json.js";
import { hanging, inline } from "../../../report/terminal.js";
import { openLocalRepository } from "../../../repository/local.js";
import { clip } from "../../../text/clip.js";
import { maskSecrets } from "../../../text/secrets.js";
import { type Cli, EXIT } from "../cli.js";
import { type Dismissal, dismissalsOf, type KeptRound, latestRounds } from "../rounds/entries.js";
import { findingNamed, type Placed, withId } from "../rounds/named.js";
import { openStore, type Store } from "../rounds/store.js";

const MAX_REASON = 1000;

type Dismissed = Placed & { round: KeptRound; dismissal: Dismissal };

export function define(command: Command): void {
  command
    .argument("<id>", "the finding's id, as review or verify printed it")
    .argument("[reason...]", "why the finding is wrong or does not matter")
    .option("--undo", "open a dismissed finding again");
}

function dismissedIn(store: Store): Dismissed[] {
  return latestRounds(store.entries()).flatMap((round) =>
    dismissalsOf(store.entries(), round.subject).map((dismissal) => ({
      path: round.path,
      finding: dismissal.finding,
      round,
      dismissal,
    })),
  );
}

/** Dismissing a finding again only replaces the reason. */
async function dismiss(store: Store, id: string, reason: string): Promise<Placed> {
  if (!isReason(reason)) {
    throw new UsageError({
      problem: "The finding was not dismissed.",
      cause: reason ? `"${reason}" does not read as a reason.` : "No reason was given.",
      fix: `Say why, as in \`design-gate dismiss ${clip(id, 100)} "the gateway already checks this"\`.`,
    });
  }
  const again = withId(dismissedIn(store), id);
  const open = latestRounds(store.entries()).flatMap((round) =>
    round.review.findings
      .filter((finding) => !dismissalsOf(store.entries(), round.subject).some((each) => each.finding.id === finding.id))
      .map((finding) => ({ path: round.path, finding, round })),
  );
  const { path, finding, round } = findingNamed([...open, ...again], id, `open finding of ${store.scope}`);
  await store.add({ type: "dismissal", subject: round.subject, finding, reason });
  await store.remove(again.map(({ dismissal }) => dismissal));
  return { path, finding };
}

async function undo(store: Store, id: string): Promise<Placed> {
  const { path, finding, round, dismissal } = findingNamed(
    dismissedIn(store),
    id,
    `dismissed finding of ${store.scope}`,
  );
  // The rounds since the dismissal have left the finding out, and the next one goes on from the latest.
  if (round.type === "design-round" && !round.review.findings.some((each) => each.id === finding.id)) {
    await store.add({ ...round, review: { ...round.review, findings: [...round.review.findings, finding] } });
    await store.remove([round]);
  }
  if (await store.remove([dismissal])) return { path, finding };
  throw new ProblemError({
    problem: `${finding.id} is still dismissed.`,
    cause: "The folder that holds the dismissal cannot be written to.",
    fix: "Run the command where git's folder is writable.",
  });
}

export async function run(cli: Cli, [id = "", ...words]: string[], options: { undo?: boolean }): Promise<number> {
  const store = await openStore(cli, await openLocalRepository(cli.cwd, cli.env));
  const reason = options.undo ? undefined : clip(maskSecrets(words.join(" ")).trim(), MAX_REASON);
  const { path, finding } = await (reason === undefined ? undo(store, id) : dismiss(store, id, reason));
  if (cli.flags.json) {
    const result = { id: finding.id, title: finding.title, name: path, dismissed: !options.undo, reason };
    cli.printJson({ schema_version: SCHEMA_VERSION, ...result });
    return EXIT.ok;
  }
  cli.print(
    `${cli.colors.bold(inline(finding.id))} is ${options.undo ? "open again" : "dismissed"}: ${inline(finding.title)}`,
  );
  if (reason !== undefined) {
    const reach = `That holds for later local reviews of ${store.scope}. It does not carry to the pull request. If the finding comes up there, comment \`/dismiss ID reason\` with the id that it has there.`;
    cli.print(hanging("", inline(reach), cli));
  }
  return EXIT.ok;
}

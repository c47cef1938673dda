import { matcherOf } from "../../config/globs.js";
import type { Config } from "../../config/schema.js";
import type { PreviewFact } from "../../gate/gate.js";
import { UNNAMED_PREVIEW } from "../../gate/gate.js";
import { type GateRecord, ofType } from "../../gate/records.js";
import type { FirstSeen, Witness } from "../../gate/witness.js";
import type { ChangedFile, Post, Pull, PullSnapshot } from "../../github/github.js";
import { secretsIn, withoutSecrets } from "../../preview/credentials.js";
import { HOSTS } from "../../preview/locate/hosts.js";
import { type Announced, locatePreviews } from "../../preview/locate/locate.js";
import type { PullContext } from "../context.js";
import type { Conversation } from "../conversation.js";
import type { Browsing } from "../host.js";
import { earlierHeadsOf, lastBuildBefore } from "./skipped-build.js";

// This file decides which previews the head commit has, and whether this run can review them. A preview that a workflow
// supplies replaces those that hosting providers announce. A URL that a person gives with `/review` wins over both.

export interface PullPreview extends PreviewFact {
  /** Where to load the preview from: a folder in this run, or the full URL. Unlike `url`, it may contain a secret. */
  location?: string;
  /** The folder as the workflow named it. */
  folder?: string;
}

export interface Previews {
  previews: PullPreview[];
  leftOut?: string[];
  /** What the witness must store for later runs. */
  memory: Pick<Witness, "givenPreview" | "namedPreviews" | "earlierHeads">;
}

type Given = NonNullable<Browsing["given"]>;

interface PreviewSources {
  pull: Pull;
  config: Config["preview"];
  required: boolean;
  snapshot: PullSnapshot;
  conversation: Conversation;
  firstSeen: FirstSeen;
}

export function isPreviewRequired({ required, paths }: Config["preview"], files: readonly ChangedFile[]): boolean {
  if (!required || paths.length === 0) return required;
  const matches = matcherOf(paths);
  return files.some(({ path, previousPath }) => matches(path) || matches(previousPath ?? path));
}

const isUrl = (location: string): boolean => /^https?:\/\//i.test(location);

/** Anyone can read the witness, so a URL that holds a secret stays with its run, as a folder does. */
const isPublishable = (location: string): boolean => isUrl(location) && secretsIn(location).length === 0;

/** Finds the previews that hosting providers announced for the head, narrowed to those in `preview.names`. */
async function fromHosts(
  context: PullContext,
  sources: PreviewSources,
): Promise<{ found: Announced[]; leftOut: string[]; earlierHeads?: string[] }> {
  const { snapshot, conversation, firstSeen, config } = sources;
  const { github } = context.host;
  const head = sources.pull.head.sha;
  // A provider's comment may not name a commit, so it counts if it was posted or edited since the head appeared.
  const isRecent = (comment: Post): boolean =>
    firstSeen.isFirstHead === true ||
    comment.id > firstSeen.seenAfterComment ||
    (comment.edited && Date.parse(comment.updatedAt) > firstSeen.seenAt);
  const { statuses, hasDeployments, checkNames } = snapshot;
  const hasHostCheck = checkNames?.some((name) => HOSTS.some(({ check }) => check?.name.test(name))) ?? true;
  const [deployments, checks] = await Promise.all([
    hasDeployments ? github.listDeployments({ sha: head }) : [],
    hasHostCheck ? github.listChecks(head) : [],
  ]);
  const all = locatePreviews({ sha: head, deployments, statuses, checks, comments: conversation.comments, isRecent });

  const isCalled = (wanted: string, { name, aliases }: Announced): boolean =>
    [name, ...aliases].some((each) => each.toLowerCase() === wanted.toLowerCase());
  // A required preview that the config names and no provider has announced yet is treated as still building.
  const chosen = config.names.flatMap((wanted): Announced[] => {
    const matches = all.filter((each) => isCalled(wanted, each));
    return matches.length > 0 || !sources.required ? matches : [{ name: wanted, aliases: [], status: "building" }];
  });
  const found = config.names.length > 0 ? [...new Set(chosen)] : all;

  const earlierHeads = earlierHeadsOf(conversation.witnesses, head);
  const isBuilt = found.length > 0 && found.every(({ status }) => status === "ready" || status === "failed");
  return {
    found: await Promise.all(
      found.map((each) => (each.status === "skipped" ? lastBuildBefore(context, each, sources) : each)),
    ),
    leftOut: all.map(({ name }) => name).filter((name) => !found.some((each) => each.name === name)),
    earlierHeads: isBuilt || earlierHeads.length === 0 ? undefined : earlierHeads,
  };
}

/**
 * Names the preview that this run was given. The jobs of a matrix may each give a folder and no name. The first to be
 * reviewed is then the unnamed preview and each other one is named for its folder, so that none passes unseen.
 */
function nameOfGiven({ name, folder }: Given, head: string, records: readonly GateRecord[]): string {
  if (name !== undefined || folder === undefined) return name ?? UNNAMED_PREVIEW;
  const rounds = ofType(records, "preview-round");
  const unnamed = rounds.find(({ subject, version }) => subject === UNNAMED_PREVIEW && version === head);
  const isTaken = (unnamed?.folder ?? folder) !== folder;
  return isTaken || rounds.some(({ subject }) => subject === folder) ? folder : UNNAMED_PREVIEW;
}

/** Lists the previews that workflows have supplied for the head, in this run or in others. */
function fromWorkflows(
  given: Given | undefined,
  { pull, conversation }: PreviewSources,
): { found: Omit<PullPreview, "inputs">[]; memory: Previews["memory"] } {
  const head = pull.head.sha;
  const promised = new Map<string, { url?: string }>();
  for (const witness of conversation.witnesses.filter((each) => each.head === head).reverse()) {
    if (witness.givenPreview) promised.set(UNNAMED_PREVIEW, witness.givenPreview);
    for (const [name, preview] of Object.entries(witness.namedPreviews ?? {})) promised.set(name, preview);
  }
  const ownName = given && nameOfGiven(given, head, conversation.ledger.records);
  const isOurs = given?.commit === head;
  if (ownName && isOurs) promised.set(ownName, { url: isPublishable(given.location) ? given.location : undefined });

  const found = [...new Set([...promised.keys(), ownName ?? []].flat())].map((name) => {
    // If the event names no commit, the supplied preview might show any commit, so it is reviewed only on request.
    const own = name === ownName && (isOurs || given?.commit === undefined) ? given : undefined;
    const location = own?.location ?? promised.get(name)?.url;
    return {
      name,
      status: location === undefined ? ("elsewhere" as const) : ("ready" as const),
      url: location !== undefined && isUrl(location) ? withoutSecrets(location) : undefined,
      location,
      folder: own?.folder,
      onRequest: !(own && isOurs),
      isPromised: promised.has(name),
    };
  });
  const named = [...promised].filter(([name]) => name !== UNNAMED_PREVIEW);
  const namedPreviews = named.length > 0 ? Object.fromEntries(named) : undefined;
  return { found, memory: { givenPreview: promised.get(UNNAMED_PREVIEW), namedPreviews } };
}

export async function readPreviews(context: PullContext, sources: PreviewSources): Promise<Previews> {
  const { conversation, config } = sources;
  const head = sources.pull.head.sha;
  const browsing = context.host.previews;
  if (!config.enabled) return { previews: [], memory: {} };
  const { records } = conversation.ledger;

  const complete = (preview: Omit<PullPreview, "inputs">): PullPreview => {
    const headers = preview.url === undefined ? undefined : browsing?.headersFor(preview.url);
    const { location = "" } = preview;
    const given = {
      credentials: headers,
      baseline: browsing?.baseline,
      "journey-secrets": browsing?.journeySecrets?.some(({ mayGoTo }) => mayGoTo(location)),
      "storage-state": browsing?.storageStateFor?.(location),
    };
    const inputs = Object.entries(given).flatMap(([name, value]) => (value ? name : []));
    const last = ofType(records, "preview-round").findLast(({ subject, review }) => subject === preview.name && review);
    // A run that lacks what the last round had would see less, and so clear blockers that still stand.
    const isLacking =
      !browsing || (browsing.given?.commit !== head && last?.inputs.some((input) => !inputs.includes(input)));
    return { ...preview, inputs, status: preview.status === "ready" && isLacking ? "elsewhere" : preview.status };
  };

  const supplied = fromWorkflows(browsing?.given, sources);
  const hosts = supplied.found.length > 0 ? undefined : await fromHosts(context, sources);
  const previews = new Map<string, Omit<PullPreview, "inputs">>([
    ...supplied.found.map((preview) => [preview.name, preview] as const),
    ...(hosts?.found ?? []).map(({ name, status, url }) => [name, { name, status, url, location: url }] as const),
  ]);
  // The first job of a matrix to finish must not pass the gate while a required preview is still to come.
  if (supplied.memory.namedPreviews && sources.required) {
    const isSupplied = (wanted: string): boolean =>
      supplied.found.some(({ name }) => name.toLowerCase() === wanted.toLowerCase());
    for (const name of config.names) if (!isSupplied(name)) previews.set(name, { name, status: "building" });
  }
  for (const { url, subjects, head: namedOn } of ofType(records, "review")) {
    const [name] = subjects;
    if (url && name && namedOn === head) previews.set(name, { name, status: "ready", url, location: url });
  }
  return {
    previews: [...previews.values()].map(complete),
    leftOut: hosts?.leftOut.filter((name) => !previews.has(name)),
    memory: { ...supplied.memory, earlierHeads: hosts?.earlierHeads },
  };
}

// Works out a repository's settings: its own config over the configs that it extends. A source that was named and cannot
// be used is an error and never gives the defaults, because a shared policy must not vanish without anyone noticing.
import type { Repository } from "../repository/repository.js";
import { CONFIG_PATHS, type ConfigFile, readConfigFile } from "./load.js";
import { mergeSettings } from "./merge.js";
import { type Config, configSchema, DEFAULT_CONFIG } from "./schema.js";
import {
  type Neighbour,
  type Neighbours,
  ORGANISATION_REPOSITORY,
  openNamed,
  openPermitted,
  readingFrom,
  refusal,
  SharedSettingsError,
  type SharedSource,
} from "./shared.js";
import { isSameName, parseSourceName, type SourceName } from "./source-name.js";

/** Each link of a chain costs requests to GitHub in every run. */
const MAX_LINKS = 3;

/** One config file of a chain. */
export interface Layer extends ConfigFile {
  /** The repository that holds it. This is unset for a file of the repository whose settings are being read. */
  holder?: Neighbour;
}

export interface Settings {
  config: Config;
  /** The other repositories that give personas, rulings and standards, the nearest first. */
  shared: SharedSource[];
  /** The config files that lie under the repository's own, the nearest first. */
  extended: Layer[];
}

/** Gives the way to other repositories. `connect` is called only for a config that names one, with the owner it names. */
export type Reach = Neighbours | { connect(owner: string): Promise<Neighbours> };

const fullName = ({ owner, name }: Neighbour): string => `${owner}/${name}`;

export function layerName({ holder, path }: Layer): string {
  return holder ? `${fullName(holder)}:${path}` : path;
}

async function readLayer(holder: Neighbour, paths: readonly string[]): Promise<Layer | undefined> {
  const source = { name: fullName(holder), isPublic: holder.isPublic };
  const file = await readingFrom(source, () => readConfigFile(holder.files, paths));
  return file && { ...file, holder };
}

async function namedLayer(own: Repository, neighbours: Neighbours, named: SourceName): Promise<Layer> {
  const paths = named.path ? [named.path] : CONFIG_PATHS;
  const isOwn = isSameName(`${named.owner}/${named.repo}`, `${neighbours.owner}/${neighbours.name}`);
  // The repository's own files are no secret to its readers.
  const layer = isOwn
    ? await readingFrom({ name: "this repository", isPublic: true }, () => readConfigFile(own, paths))
    : await readLayer(await openNamed(neighbours, named), paths);
  if (layer) return layer;
  throw refusal(
    named,
    `Its default branch has no ${paths[0]}, or the token may not read its contents.`,
    `Add that file, which may be empty, or name another as in \`extends: ${named.owner}/${named.repo}:PATH\`. If it is there, grant the token \`contents: read\` on that repository.`,
  );
}

/** Nobody named the organisation's config, so one that is missing or may not be used is no error. */
async function organisationLayer(reach: Reach): Promise<Layer | undefined> {
  if ("connect" in reach || !reach.fallsBack || isSameName(reach.name, ORGANISATION_REPOSITORY)) return undefined;
  const holder = await openPermitted(reach, ORGANISATION_REPOSITORY);
  return holder && readLayer(holder, CONFIG_PATHS);
}

/** Follows `extends` from the first file, and returns every file of the chain, that one first. */
async function chainFrom(first: Layer, own: Repository, reach: Reach): Promise<Layer[]> {
  const chain = [first];
  let neighbours: Neighbours | undefined;
  for (;;) {
    const named = parseSourceName(chain.at(-1)?.config.extends ?? "");
    if (!named) return chain;
    neighbours ??= "connect" in reach ? await reach.connect(named.owner) : reach;
    const next = await namedLayer(own, neighbours, named);
    const isCycle = chain.some((layer) => layerName(layer) === layerName(next));
    const route = [...chain, next].map(layerName).join(" → ");
    if (isCycle)
      throw refusal(named, `The configs extend each other in a cycle: ${route}.`, "Remove one `extends` of the cycle.");
    if (chain.length > MAX_LINKS)
      throw refusal(named, `A chain of \`extends\` may have ${MAX_LINKS} links: ${route}.`, "Join two of those files.");
    chain.push(next);
  }
}

/** Gives the config that the first file of a chain stands for. */
function configOf(chain: readonly Layer[]): Config {
  const merged = configSchema.safeParse(chain.map(({ written }) => written).reduceRight(mergeSettings));
  if (merged.success) return merged.data;
  const [issue] = merged.error.issues;
  throw new SharedSettingsError({
    problem: "The config does not fit the one that it extends.",
    cause: `${chain.map(layerName).join(" and ")} together leave ${issue?.path.join(".")} with no valid value.`,
    fix: `Make it ${issue?.message}.`,
  });
}

/** A repository that holds several files of the chain is one source, and its nearest file speaks for it. */
function sourcesOf(chain: readonly Layer[]): SharedSource[] {
  return chain
    .flatMap(({ holder }, at) =>
      holder ? [{ ...holder, name: fullName(holder), design: configOf(chain.slice(at)).design }] : [],
    )
    .filter((source, at, all) => all.findIndex(({ name }) => name === source.name) === at);
}

/** Reads the settings of the repository whose files are `own`. A mistake throws a `UsageError`, and an outage does not. */
export async function loadSettings(own: Repository, reach: Reach): Promise<Settings> {
  const file = await readConfigFile(own);
  const first = file ?? (await organisationLayer(reach));
  if (!first) return { config: DEFAULT_CONFIG, shared: [], extended: [] };
  const chain = await chainFrom(first, own, reach);
  return { config: configOf(chain), shared: sourcesOf(chain), extended: chain.filter((layer) => layer !== file) };
}

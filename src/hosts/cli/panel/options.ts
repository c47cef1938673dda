import { statSync } from "node:fs";
import { resolve } from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import { MAX_ROUTES } from "../../../config/schema.js";
import { SEVERITIES, type Severity } from "../../../findings/finding.js";
import type { SiteLocation } from "../../../preview/capture-request.js";
import { parseHeader } from "../../../preview/credentials.js";
import { UsageError } from "../../../problem.js";
import { repeated } from "../repeated.js";

export interface PanelOptions {
  routes?: string[];
  personas?: string[];
  deep?: boolean;
  baseline?: string;
  failOn?: Severity | "never";
  out?: string;
  reportOnly?: boolean;
  timeCap?: number;
  header?: string[];
  storageState?: string;
  baselineHeader?: string[];
  baselineStorageState?: string;
  journey?: string[];
  journeySecret?: string[];
  previewHost?: string[];
  baselineWrites?: boolean;
}

/** Commander's parser for a list of names. A repeated option adds to the list. */
function list(value: string, earlier: string[] = []): string[] {
  const entries = value.split(/[,\s]+/).filter(Boolean);
  if (entries.length === 0) throw new InvalidArgumentError("The list is empty.");
  return [...new Set([...earlier, ...entries])];
}

function routes(value: string, earlier: string[] = []): string[] {
  const all = [...new Set([...earlier, ...value.split(",").map((route) => route.trim())])].filter(Boolean);
  if (all.length === 0) throw new InvalidArgumentError("The list is empty.");
  if (all.length > MAX_ROUTES)
    throw new InvalidArgumentError(`It has ${all.length} routes; the limit is ${MAX_ROUTES}.`);
  return all;
}

function seconds(value: string): number {
  if (Number(value) > 0) return Number(value);
  throw new InvalidArgumentError("It must be a number of seconds above 0.");
}

export function defineOptions(command: Command): void {
  command
    .argument("[url-or-dir]", "a running site or a built folder (default: this project's development server)")
    .option("--routes <list>", `review exactly these routes, such as /,/pricing (up to ${MAX_ROUTES})`, routes)
    .option("--personas <list>", "a,b replaces the default panel, +a adds one and -a drops one", list)
    .option("--deep", "run every persona, and add the tablet viewport")
    .option("--baseline <url-or-dir>", "the site before the change; only what is new since then can block")
    .addOption(new Option("--fail-on <level>", "the lowest severity that blocks").choices([...SEVERITIES, "never"]))
    .option("--out <dir>", "where to write the reports (default: docs/design-panel)")
    .option("--report-only", "end with the paths, without the top finding and a next step")
    .option("--time-cap <seconds>", "stop and write what is done (default: 300, or 600 with --deep)", seconds)
    .option("--header <header>", 'send "Name: value" to the site\'s own origin; may be repeated', repeated)
    .option("--storage-state <file>", "a Playwright storage state, for a site behind a sign-in")
    .option("--baseline-header <header>", "as --header, for the baseline", repeated)
    .option("--baseline-storage-state <file>", "as --storage-state, for the baseline")
    .option("--journey <file>", "also play this Recorder export or YAML journey; may be repeated", repeated)
    .option(
      "--journey-secret <name>",
      "give journeys this environment variable, or NAME=value; may be repeated",
      repeated,
    )
    .option(
      "--preview-host <pattern>",
      "another host that journeys may write to and type secrets on; may be repeated",
      repeated,
    )
    .option("--baseline-writes", "let journeys write to a baseline that is a URL");
}

/** Headers are parsed here instead of by commander, whose error would repeat the secret value. */
function headerOf(line: string): [string, string] {
  const header = parseHeader(line);
  if (header) return header;
  throw new UsageError({
    problem: "A header was not understood.",
    cause: "It is not a name, a colon and a value on one line. An unset shell variable leaves the value empty.",
    fix: 'Write it as --header "Name: value".',
  });
}

/**
 * Adds the scheme that people leave out, as a browser does. An existing path stays a path. Otherwise `localhost`, an IP
 * address or a name with a port gets `http`, and a domain name gets `https`.
 */
function locationOf(typed: string, cwd: string): string {
  if (/^[a-z][a-z\d+.-]*:\/\//i.test(typed) || statSync(resolve(cwd, typed), { throwIfNoEntry: false })) return typed;
  if (/^(localhost|[\d.]{7,}|\[[\da-f:]+\]|[\w.-]+(?=:\d))(:\d+)?(\/|$)/i.test(typed)) return `http://${typed}`;
  return /^([\w-]+\.)+(?!html?$)[a-z]{2,}(\/|$)/i.test(typed) ? `https://${typed}` : typed;
}

export function siteLocationOf(cwd: string, typed: string, headers?: string[], storageState?: string): SiteLocation {
  return {
    location: locationOf(typed, cwd),
    headers: headers && Object.fromEntries(headers.map(headerOf)),
    storageState: storageState && resolve(cwd, storageState),
  };
}

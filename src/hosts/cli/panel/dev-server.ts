// Finds the project's development server when `panel` is given no site. It guesses the framework from the project's
// files and tries that framework's port. It never starts the server.
import { existsSync, readFileSync } from "node:fs";
import { connect } from "node:net";
import { dirname, join } from "node:path";
import { z } from "zod";
import { ProblemError } from "../../../problem.js";
import { decodeText } from "../../../text/decode.js";

export interface DevServer {
  framework: string;
  port: number;
  command: string;
}

const CONNECT_TIMEOUT_MS = 2000;

/** The first match wins. Frameworks built on Vite come before it, since they may have a port of their own. */
const NODE_FRAMEWORKS: [dependency: string, framework: string, port: number][] = [
  ["next", "Next", 3000],
  ["nuxt", "Nuxt", 3000],
  ["@remix-run/react", "Remix", 3000],
  ["@remix-run/dev", "Remix", 3000],
  ["astro", "Astro", 4321],
  ["@sveltejs/kit", "SvelteKit", 5173],
  ["vite", "Vite", 5173],
];
const NODE_LOCKFILES = {
  "pnpm-lock.yaml": "pnpm",
  "yarn.lock": "yarn",
  "bun.lock": "bun run",
  "bun.lockb": "bun run",
  "package-lock.json": "npm run",
};
const PYTHON_LOCKFILES = { "uv.lock": "uv run ", "poetry.lock": "poetry run ", "Pipfile.lock": "pipenv run " };

const strings = z.record(z.string(), z.string()).catch({});
const packageSchema = z.object({ scripts: strings, dependencies: strings, devDependencies: strings });

function textOf(folder: string, name: string): string {
  return existsSync(join(folder, name)) ? decodeText(readFileSync(join(folder, name)), name) : "";
}

/**
 * The command prefix of the package manager whose lockfile is nearest. In a monorepo the lockfile is at the root, above
 * the site's own folder.
 */
function runnerOf(folder: string, root: string, lockfiles: Record<string, string>): string | undefined {
  const runner = Object.entries(lockfiles).find(([name]) => existsSync(join(folder, name)))?.[1];
  return (
    runner ?? (folder === root || folder === dirname(folder) ? undefined : runnerOf(dirname(folder), root, lockfiles))
  );
}

function readPackage(folder: string): z.infer<typeof packageSchema> {
  const text = textOf(folder, "package.json");
  try {
    return packageSchema.parse(JSON.parse(text));
  } catch {
    throw new ProblemError({
      problem: "The project's development server could not be found.",
      cause: "package.json is not a valid JSON object.",
      fix: "Repair it, or name the site: design-gate panel URL.",
    });
  }
}

function nodeServer(folder: string, root: string): DevServer | undefined {
  if (!existsSync(join(folder, "package.json"))) return undefined;
  const { scripts, dependencies, devDependencies } = readPackage(folder);
  const known = NODE_FRAMEWORKS.find(([name]) => name in dependencies || name in devDependencies);
  const script = ["dev", "start", "serve"].find((name) => name in scripts);
  if (!known && !script) return undefined;
  const [, framework = "Node", usual = 3000] = known ?? [];
  // A port that the script names wins over the framework's usual one.
  const named = Number(/(?:--port[= ]|\s-p |\bPORT=)(\d{2,5})\b/.exec(scripts[script ?? ""] ?? "")?.[1]);
  const command = `${runnerOf(folder, root, NODE_LOCKFILES) ?? "npm run"} ${script ?? "dev"}`;
  return { framework, port: named < 65_536 ? named : usual, command };
}

/**
 * These frameworks serve the pages even where a package.json builds their assets, so they are looked for before Node's.
 */
function fullStackServer(folder: string, root: string): DevServer | undefined {
  const python = ["pyproject.toml", "requirements.txt", "Pipfile"].map((name) => textOf(folder, name)).join("\n");
  const run = runnerOf(folder, root, PYTHON_LOCKFILES) ?? "";
  const candidates: [boolean, string, number, string][] = [
    [/["']rails["']/.test(textOf(folder, "Gemfile")), "Rails", 3000, "bin/rails server"],
    [/:phoenix\b/.test(textOf(folder, "mix.exs")), "Phoenix", 4000, "mix phx.server"],
    [
      existsSync(join(folder, "manage.py")) || /\bdjango\b/i.test(python),
      "Django",
      8000,
      `${run}python manage.py runserver`,
    ],
    [/\bfastapi\b/i.test(python), "FastAPI", 8000, `${run}uvicorn main:app --reload`],
    [/\bflask\b/i.test(python), "Flask", 5000, `${run}flask run`],
  ];
  const found = candidates.find(([matches]) => matches);
  return found && { framework: found[1], port: found[2], command: found[3] };
}

function compiledServer(folder: string): DevServer | undefined {
  if (existsSync(join(folder, "go.mod"))) return { framework: "Go", port: 8080, command: "go run ." };
  return existsSync(join(folder, "Cargo.toml")) ? { framework: "Rust", port: 8080, command: "cargo run" } : undefined;
}

/** Detects the server from the files in `folder`, or else from those in the nearest folder above it, up to `root`. */
export function detectDevServer(folder: string, root: string): DevServer | undefined {
  const found = fullStackServer(folder, root) ?? nodeServer(folder, root) ?? compiledServer(folder);
  return found ?? (folder === root || folder === dirname(folder) ? undefined : detectDevServer(dirname(folder), root));
}

function isListening(port: number): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = connect({ port, host: "localhost", autoSelectFamily: true, timeout: CONNECT_TIMEOUT_MS });
    const end = (answer: boolean) => (): void => {
      socket.destroy();
      resolve(answer);
    };
    socket.on("connect", end(true)).on("error", end(false)).on("timeout", end(false));
  });
}

/**
 * Returns the development server's URL if it is running. Only the project's own port is tried, since another port may
 * belong to another project.
 */
export async function devServerUrl(folder: string, root: string): Promise<string> {
  const server = detectDevServer(folder, root);
  if (!server) {
    throw new ProblemError({
      problem: "There is no site to review.",
      cause: "No URL or folder was given, and this folder holds no web project of a known kind.",
      fix: "Name a running site or a built folder: design-gate panel URL, or design-gate panel DIR.",
    });
  }
  const url = `http://localhost:${server.port}/`;
  if (await isListening(server.port)) return url;
  throw new ProblemError({
    problem: `Nothing answers at ${url}.`,
    cause: `This looks like a ${server.framework} project, and its development server is not running there.`,
    fix: `Start it with \`${server.command}\` and run this again, or name the site: design-gate panel URL.`,
  });
}

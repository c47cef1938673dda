import { accessSync, constants, readdirSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import type { Environment } from "../../../environment.js";
import { ProblemError } from "../../../problem.js";

const SETTINGS = ["DESIGN_GATE_BROWSER", "CHROME_BIN"];
const COMMANDS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome", "microsoft-edge"];
const USUAL_PLACES = [
  "/usr/bin/chromium",
  "/opt/google/chrome/chrome",
  "/snap/bin/chromium",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge",
];
const ON_WINDOWS = ["Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe"];
const IN_A_DOWNLOAD = [
  "chrome",
  "chrome.exe",
  "chrome-headless-shell",
  "chrome-headless-shell.exe",
  "headless_shell",
  "Chromium.app/Contents/MacOS/Chromium",
  "Google Chrome for Testing.app/Contents/MacOS/Google Chrome for Testing",
];

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** Lists a folder's matching entries, highest version first. A folder that cannot be read has none. */
function children(folder: string, named = /./): string[] {
  try {
    const names = readdirSync(folder).filter((name) => named.test(name));
    return names.sort((a, b) => b.localeCompare(a, "en", { numeric: true })).map((name) => join(folder, name));
  } catch {
    return [];
  }
}

function playwrightDownloads(env: Environment): string[] {
  const home = env.HOME ?? homedir();
  const caches = [env.XDG_CACHE_HOME ?? join(home, ".cache"), join(home, "Library/Caches"), env.LOCALAPPDATA];
  return [env.PLAYWRIGHT_BROWSERS_PATH, ...caches.map((cache) => cache && join(cache, "ms-playwright"))]
    .flatMap((cache) => (cache ? children(cache, /^chromium/) : []))
    .flatMap((download) => children(download, /^chrome/))
    .flatMap((folder) => IN_A_DOWNLOAD.map((name) => join(folder, name)));
}

/** Finds Chromium by a setting, on PATH, in the usual places or in Playwright's cache. Throws if there is none. */
export function findBrowser(env: Environment, usualPlaces: string[] = USUAL_PLACES): string {
  const folders = (env.PATH ?? "").split(delimiter).filter(Boolean);
  const onPath = (command: string): string[] => folders.map((folder) => join(folder, command));

  const setting = SETTINGS.find((name) => env[name]);
  const chosen = setting && env[setting];
  if (chosen) {
    const path = [chosen, ...onPath(chosen)].find(isProgram);
    if (path) return path;
    throw new ProblemError({
      problem: "The browser could not be started.",
      cause: `${setting} is ${chosen}, which is not a program.`,
      fix: `Set ${setting} to the path of Chromium or Chrome, or unset it.`,
    });
  }

  const programFolders = [env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.LOCALAPPDATA];
  const path = [
    ...COMMANDS.flatMap(onPath),
    ...usualPlaces,
    ...programFolders.flatMap((folder) => (folder ? ON_WINDOWS.map((name) => join(folder, name)) : [])),
    ...playwrightDownloads(env),
  ].find(isProgram);
  if (path) return path;
  throw new ProblemError({
    problem: "No browser was found.",
    cause: "Reviewing a preview needs Chromium or Chrome, and neither is on PATH or in the usual places.",
    fix: "Run `npx playwright install chromium` or `sudo apt-get install -y chromium`, or set CHROME_BIN to one you have.",
  });
}

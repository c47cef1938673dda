// The parts of dist/ that ncc does not make.
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { build } from "esbuild";

function copyPackage(name, keep) {
  const from = join("node_modules", name);
  const filter = (path) => path === from || keep(relative(from, path).replaceAll("\\", "/"));
  cpSync(from, join("dist", from), { recursive: true, dereference: true, filter });
}

/** Each `NAME.browser.ts` in the source is an entry for code that runs in a page, and becomes `browser/NAME.js`. */
async function buildBrowserScripts() {
  const entryPoints = readdirSync("src", { recursive: true }).flatMap((path) => {
    const name = /([\w-]+)\.browser\.ts$/.exec(path)?.[1];
    return name ? [{ in: join("src", path), out: name }] : [];
  });
  await build({ entryPoints, outdir: "dist/browser", bundle: true, format: "iife", target: "chrome110" });
}

export async function writeAssets() {
  const { version } = JSON.parse(readFileSync("package.json", "utf8"));
  writeFileSync("dist/package.json", `${JSON.stringify({ type: "module", version })}\n`);
  for (const host of ["action", "cli"]) {
    const entry = `#!/usr/bin/env node\nimport { ${host} } from "./index.js";\nawait ${host}();\n`;
    writeFileSync(`dist/${host}.js`, entry, { mode: 0o755 });
  }
  cpSync("personas", "dist/personas", { recursive: true });
  cpSync("skills", "dist/skills", { recursive: true });
  cpSync("examples/workflows", "dist/workflows", { recursive: true });
  // Playwright reads files beside itself and axe must reach the page as text, so neither survives bundling.
  copyPackage("playwright-core", (path) => !/^(types|bin|lib\/vite)(\/|$)/.test(path));
  copyPackage("axe-core", (path) => /^(axe\.min\.js|package\.json|LICENSE.*)$/.test(path));
  await buildBrowserScripts();
}

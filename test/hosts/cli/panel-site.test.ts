import { createServer } from "node:net";
import { join } from "node:path";
import { expect, test } from "vitest";
import { detectDevServer, devServerUrl } from "../../../src/hosts/cli/panel/dev-server.js";
import { journeysOf } from "../../../src/hosts/cli/panel/journeys.js";
import { siteLocationOf } from "../../../src/hosts/cli/panel/options.js";
import { openLocalRepository } from "../../../src/repository/local.js";
import { tempFolder } from "../../support/cli.js";

const node = (names: string[], dev = "x") => ({
  "package.json": JSON.stringify({
    scripts: { dev },
    devDependencies: Object.fromEntries(names.map((name) => [name, "1"])),
  }),
});

test.each([
  ["Next", 3000, "pnpm dev", { ...node(["next"]), "pnpm-lock.yaml": "" }],
  ["Nuxt", 3000, "yarn dev", { ...node(["vite", "nuxt"]), "yarn.lock": "" }],
  ["Astro", 4321, "bun run dev", { ...node(["astro"]), "bun.lock": "" }],
  ["SvelteKit", 5173, "npm run dev", node(["vite", "@sveltejs/kit"])],
  ["Vite", 4100, "npm run dev", node(["vite"], "vite --port 4100")],
  ["Node", 3000, "npm run start", { "package.json": '\uFEFF{"scripts":{"start":"node ."}}\r\n' }],
  ["Rails", 3000, "bin/rails server", { ...node(["vite"]), Gemfile: 'gem "rails"' }],
  ["Django", 8000, "uv run python manage.py runserver", { "manage.py": "", "uv.lock": "" }],
  ["FastAPI", 8000, "uvicorn main:app --reload", { "requirements.txt": "fastapi==1" }],
  ["Flask", 5000, "poetry run flask run", { "pyproject.toml": 'Flask = "3"', "poetry.lock": "" }],
  ["Phoenix", 4000, "mix phx.server", { "mix.exs": '{:phoenix, "~> 1.7"}' }],
  ["Go", 8080, "go run .", { "go.mod": "" }],
  ["Rust", 8080, "cargo run", { "Cargo.toml": "" }],
])("a %s project is looked for on port %d and started with %s", (framework, port, command, files) => {
  const folder = tempFolder(files);
  expect(detectDevServer(folder, folder)).toEqual({ framework, port, command });
});

test("a site in a monorepo takes the package manager of the root", () => {
  const root = tempFolder({ "web/package.json": node(["astro"])["package.json"], "pnpm-lock.yaml": "" });
  expect(detectDevServer(join(root, "web"), root)?.command).toBe("pnpm dev");
});

test("a running development server is used, and a stopped one gets its start command", async () => {
  const server = createServer((socket) => socket.on("error", () => {}).end());
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const { port } = server.address();
  const folder = tempFolder(node(["vite"], `vite --port=${port}`));
  expect(await devServerUrl(folder, folder)).toBe(`http://localhost:${port}/`);
  await new Promise((resolve) => server.close(resolve));
  await expect(devServerUrl(folder, folder)).rejects.toThrow("Start it with `npm run dev`");
});

test.each([
  ["localhost:3000/app", "http://localhost:3000/app"],
  ["preview.example.com", "https://preview.example.com"],
  ["site.v2", "site.v2"],
  ["built.site", "built.site"],
  ["dist", "dist"],
])("%s means %s", (typed, location) => {
  expect(siteLocationOf(tempFolder({ "built.site/index.html": "" }), typed).location).toBe(location);
});

test("a header keeps the colons of its value, and a bad one is refused without being repeated", () => {
  expect(siteLocationOf("/", "https://a.example", ["X-Key:  a:b "]).headers).toEqual({ "X-Key": "a:b" });
  expect(() => siteLocationOf("/", "https://a.example", ["hunter2"])).toThrow(
    /^(?!.*hunter2)A header was not understood/,
  );
});

test("journeys come from the folder and the flag, and get only the variables that were named, on the named sites", async () => {
  const inFolder = ".github/design-gate/journeys/a.yml";
  const cwd = tempFolder({
    [inFolder]: "- open: /",
    ".github/design-gate/journeys/README.md": "",
    "b.yml": "- open: /b",
  });
  const cli = { cwd, env: { PASSWORD: "tulip", OTHER: "birch" } };
  const repository = await openLocalRepository(cwd, {});
  const read = (options) => journeysOf(cli, repository, options, ["dist", "https://a.example/shop"]);
  const { files, secrets } = await read({ journey: ["b.yml", "c.yml"], journeySecret: ["PASSWORD", "CODE=7=8"] });
  expect(files).toMatchObject([
    { file: inFolder },
    { journey: { title: "b.yml" } },
    { problem: { fix: "Check its path." } },
  ]);
  expect(secrets.map(({ value }) => value)).toEqual(["tulip", "7=8"]);
  expect(["dist", "https://a.example/", "https://b.example/"].map(secrets[0].mayGoTo)).toEqual([true, true, false]);
  expect((await read({ routes: ["/"] })).files).toEqual([]);
  await expect(read({ journeySecret: ["hunter2"] })).rejects.toThrow(/^(?!.*hunter2).*environment variable/);
});

// Runs every benchmark, or those named: `npm run bench -- round checks`.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { cpus } from "node:os";

const NOT_BENCHMARKS = ["run", "report"];
const all = readdirSync("bench")
  .flatMap((file) => /^(.+)\.ts$/.exec(file)?.[1] ?? [])
  .filter((name) => !NOT_BENCHMARKS.includes(name));
const wanted = process.argv.length > 2 ? process.argv.slice(2) : all;
const unknown = wanted.filter((name) => !all.includes(name));
if (unknown.length > 0) {
  console.error(`There is no benchmark named ${unknown.join(", ")}. Choose from: ${all.join(", ")}.`);
  process.exit(3);
}

console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0]?.model}`);
const missed = wanted.filter((name) => {
  console.log(`\n== ${name} ==`);
  return spawnSync(process.execPath, ["--import", "tsx", `bench/${name}.ts`], { stdio: "inherit" }).status !== 0;
});
if (missed.length > 0) console.log(`\nMissed a target: ${missed.join(", ")}`);
process.exitCode = missed.length > 0 ? 1 : 0;

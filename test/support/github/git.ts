// Git's objects in memory. A tree is flat: a map from path to blob.
import { createHash } from "node:crypto";
import { structuredPatch } from "diff";

/** Null deletes a file. */
export type Files = Record<string, string | Uint8Array | null>;

const MAX_PATCH_BYTES = 500_000;
const MAX_PATCH_LINES = 20_000;

const sha1 = (...parts) => parts.reduce((hash, part) => hash.update(part), createHash("sha1")).digest("hex");
const lineCount = (text) => text.replace(/\n$/, "").split("\n").length;

function patchBetween(before: Buffer, after: Buffer) {
  if (before.includes(0) || after.includes(0) || before.equals(after)) return undefined;
  if (Math.abs(before.length - after.length) > MAX_PATCH_BYTES) return undefined;
  const range = (start, count) => (count === 1 ? `${start}` : `${count === 0 ? start - 1 : start},${count}`);
  const patch = structuredPatch("", "", before.toString(), after.toString(), "", "", { context: 3 })
    .hunks.flatMap((hunk) => [
      `@@ -${range(hunk.oldStart, hunk.oldLines)} +${range(hunk.newStart, hunk.newLines)} @@`,
      ...hunk.lines,
    ])
    .join("\n");
  return patch.length > MAX_PATCH_BYTES || lineCount(patch) > MAX_PATCH_LINES ? undefined : patch;
}

/** The share of the larger file that is in lines which both have. Git calls a half or more a rename. */
function similarity(a: Buffer, b: Buffer) {
  if (a.equals(b)) return 1;
  const lines = new Set(a.toString().split("\n"));
  const shared = b
    .toString()
    .split("\n")
    .filter((line) => line && lines.has(line));
  return Math.min(0.99, shared.join("\n").length / Math.max(a.length, b.length));
}

export class Git {
  blobs = new Map<string, Buffer>();
  trees = new Map<string, Map<string, string>>();
  commits = new Map<string, { sha: string; tree: string; parents: string[]; message: string; author: string }>();
  /** By name without `refs/`, such as `heads/main`. */
  refs = new Map<string, string>();

  constructor(private readonly salt: string) {}

  addBlob(content: string | Uint8Array) {
    const bytes = Buffer.from(content);
    const sha = sha1(`blob ${bytes.length}\0`, bytes);
    this.blobs.set(sha, bytes);
    return sha;
  }

  addTree(entries: Iterable<[string, string]>) {
    const sorted = [...entries].sort(([a], [b]) => (a < b ? -1 : 1));
    const sha = sha1(JSON.stringify(sorted));
    this.trees.set(sha, new Map(sorted));
    return sha;
  }

  addCommit(tree: string, parents: string[], message: string, author: string) {
    const sha = sha1(`${this.salt} ${this.commits.size} ${tree} ${parents}`);
    this.commits.set(sha, { sha, tree, parents, message, author });
    return sha;
  }

  /** A commit that makes these changes to its first parent. */
  commit(parents: string[], files: Files, message: string, author: string) {
    const tree = new Map(parents.length > 0 ? this.treeOf(parents[0]) : []);
    for (const [path, content] of Object.entries(files)) {
      if (content === null) tree.delete(path);
      else tree.set(path, this.addBlob(content));
    }
    return this.addCommit(this.addTree(tree), parents, message, author);
  }

  /** The commit that a sha, branch or ref names. */
  resolve(name: string): string | undefined {
    if (this.commits.has(name)) return name;
    return this.refs.get(`heads/${name}`) ?? this.refs.get(name.replace(/^refs\//, ""));
  }

  treeOf(commit: string) {
    return this.trees.get(this.commits.get(commit).tree);
  }

  read(commit: string, path: string): Buffer | undefined {
    return this.blobs.get(this.treeOf(commit).get(path));
  }

  /** The commit and all before it, nearest first. */
  ancestry(commit: string) {
    const seen = new Set([commit]);
    for (const sha of seen) for (const parent of this.commits.get(sha).parents) seen.add(parent);
    return seen;
  }

  /** What `head` has and `base` lacks, oldest first. */
  between(base: string, head: string) {
    const old = this.ancestry(base);
    return [...this.commits.keys()].filter(Set.prototype.has, this.ancestry(head)).filter((sha) => !old.has(sha));
  }

  mergeBase(a: string, b: string): string | undefined {
    const [left, right] = [this.ancestry(a), this.ancestry(b)];
    const common = [...left].filter((sha) => right.has(sha));
    return common.length < 2 ? common[0] : [...this.commits.keys()].findLast((sha) => common.includes(sha));
  }

  /** What `head` changed since it parted from `base`, to be applied elsewhere. */
  changes(base: string, head: string): Files {
    const [before, after] = [this.treeOf(this.mergeBase(base, head)), this.treeOf(head)];
    const paths = [...new Set([...before.keys(), ...after.keys()])].filter(
      (path) => before.get(path) !== after.get(path),
    );
    return Object.fromEntries(paths.sort().map((path) => [path, this.read(head, path) ?? null]));
  }

  /** GitHub's three-dot diff. */
  diff(base: string, head: string) {
    const from = this.mergeBase(base, head);
    const changes = this.changes(base, head);
    const removed = new Set(Object.keys(changes).filter((path) => changes[path] === null));
    const entry = (filename, status, oldPath, after) => {
      const patch = patchBetween(this.read(from, oldPath) ?? Buffer.alloc(0), after ?? Buffer.alloc(0));
      const [additions, deletions] = [/^\+/gm, /^-/gm].map((sign) => patch?.match(sign)?.length ?? 0);
      const sha = this.treeOf(after ? head : from).get(filename);
      const previous_filename = status === "renamed" ? oldPath : undefined;
      return { sha, filename, status, additions, deletions, changes: additions + deletions, patch, previous_filename };
    };
    const present = Object.entries(changes).flatMap(([path, after]: [string, Buffer]) => {
      if (after === null) return [];
      if (this.read(from, path)) return [entry(path, "modified", path, after)];
      const alike = (least) => [...removed].find((old) => similarity(this.read(from, old), after) >= least);
      const origin = alike(1) ?? alike(0.5);
      removed.delete(origin);
      return [entry(path, origin ? "renamed" : "added", origin ?? path, after)];
    });
    const gone = [...removed].map((path) => entry(path, "removed", path, undefined));
    return [...present, ...gone].sort((a, b) => (a.filename < b.filename ? -1 : 1));
  }
}

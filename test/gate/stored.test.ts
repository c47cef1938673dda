// Records outlive releases. records-v1.json holds a record of each type with every field, and the release's fixtures
// hold what it really posted. Never change either; add another beside them.
import { readFileSync } from "node:fs";
import { inflateRawSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { readLedger } from "../../src/gate/ledger.js";
import { readWitnesses } from "../../src/gate/witness.js";
import { releasedJson } from "../released/release.js";

const stored = JSON.parse(readFileSync("test/fixtures/records-v1.json", "utf8"));

it("opens the records of format v1 whole, under their signature", () => {
  const post = { name: "review:1", body: stored.post, createdAt: "2026-03-02T10:00:00Z", edited: false };
  const open = (secret) => readLedger([post], [], { repositoryId: 7, pull: 12, secret }).records;
  expect(open("stored")).toMatchObject(stored.records);
  expect(open("another secret")).toEqual([]);
});

it("opens the witness of format v1 whole", () => {
  expect(readWitnesses(stored.summary)[12]).toMatchObject(stored.witness);
});

/** Unpacks posts without the product's schema, which would drop a field that it does not know. */
function recordsIn(posts) {
  let data = "";
  return posts.flatMap(({ body }) => {
    const [, index, count, part] = / (\d+)\/(\d+) \S+ (\S+)/.exec(body);
    data = index === "1" ? part : data + part;
    return index === count ? JSON.parse(inflateRawSync(Buffer.from(data, "base64")).toString()) : [];
  });
}

describe("what the release posted", () => {
  it.each(["signed", "unsigned", "parts"])("opens whole: %s", (name) => {
    const { posts, sealing } = releasedJson(`records/${name}.json`);
    const ledger = readLedger(posts, [], sealing);
    expect(ledger.damage).toBeUndefined();
    const opened = [...ledger.records, ...ledger.repeats].sort((a, b) => a.seq - b.seq);
    expect(opened).toMatchObject(recordsIn(posts));
    expect(ledger.signed).toBe(sealing.secret !== undefined);
    expect(readLedger(posts, [], { ...sealing, pull: sealing.pull + 1 }).records).toEqual([]);
  });

  it.each(["signed", "unsigned"])("has a witness that opens whole and finds no record missing: %s", (name) => {
    const { posts, sealing, summary } = releasedJson(`records/${name}.json`);
    const witnesses = readWitnesses(summary);
    expect(witnesses).toMatchObject(JSON.parse(/\{.*\}/.exec(summary)[0]));
    expect(readLedger(posts, [witnesses[sealing.pull]], sealing).damage).toBeUndefined();
    // The last post is the epic's, which came after the summary. The one before it is the last that the witness counts.
    expect(readLedger(posts.slice(0, -2), [witnesses[sealing.pull]], sealing).damage).toMatchObject({ missing: 1 });
  });
});

// The fixture is what format v1 stores: a record of each type, with every field. Never change it; add another beside it.
import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { readLedger } from "../../src/gate/ledger.js";
import { readWitnesses } from "../../src/gate/witness.js";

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

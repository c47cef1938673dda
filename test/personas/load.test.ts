import { describe, expect, it } from "vitest";
import { loadPersonas } from "../../src/personas/load.js";
import { selectPersonas } from "../../src/personas/select.js";
import { UsageError } from "../../src/problem.js";
import { memoryRepository } from "../support/repository.js";
import { SAVED_FORMS } from "../support/saved-forms.js";

const FOLDER = ".github/design-gate/personas";
const file = (id: string, more = "") => `---\nid: ${id}\nname: Ours\nfocus: Our rules\n${more}---\n\nLook closely.\n`;
const ours = async (kind, files) =>
  (await loadPersonas(kind, memoryRepository(files))).filter(({ name }) => name === "Ours").map(({ id }) => id);

describe("loading personas", () => {
  it("has five built-in design reviewers", async () => {
    const ids = (await loadPersonas("design")).map(({ id }) => id);
    expect(ids).toEqual(["architect", "cto", "designer", "product-manager", "security-design"]);
  });

  it("lets a repository override one and add one", async () => {
    const files = {
      [`${FOLDER}/design/cto.md`]: file("cto"),
      [`${FOLDER}/design/privacy.md`]: file("privacy"),
      [`${FOLDER}/README.md`]: "Notes",
    };
    expect(await ours("design", files)).toEqual(["cto", "privacy"]);
    expect(await loadPersonas("design", memoryRepository(files))).toHaveLength(6);
    expect(await ours("preview", files)).toEqual([]);
  });

  it("takes a loose file's kind from its key, else from the built-in of that id, else design", async () => {
    const builtIn = (await loadPersonas("preview"))[0].id;
    const files = {
      [`${FOLDER}/${builtIn}.md`]: file(builtIn),
      [`${FOLDER}/brand.md`]: file("brand", "kind: preview\n"),
      [`${FOLDER}/privacy.md`]: file("privacy"),
    };
    expect(await ours("preview", files)).toEqual([builtIn, "brand"]);
    expect(await ours("design", files)).toEqual(["privacy"]);
  });

  it("finds an override that a cut file list hides", async () => {
    const repository = {
      ...memoryRepository({ [`${FOLDER}/design/cto.md`]: file("cto") }),
      list: async () => ({ files: [], complete: false }),
    };
    expect(await loadPersonas("design", repository)).toContainEqual(
      expect.objectContaining({ id: "cto", name: "Ours" }),
    );
  });

  it.each(SAVED_FORMS)("reads a file with %s", async (_, save) => {
    const personas = await loadPersonas(
      "design",
      memoryRepository({ [`${FOLDER}/privacy.md`]: save(file("privacy")) }),
    );
    expect(personas.at(-1)).toMatchObject({ id: "privacy", name: "Ours", focus: "Our rules", brief: "Look closely." });
  });

  it.each([
    ["checks.md", file("checks"), /reserved/],
    ["privacy.md", "Look closely.", /no front matter/],
    ["privacy.md", file("other"), /id is "other"/],
    ["privacy.md", file("privacy", "knid: preview\n"), /line 5.*Did you mean "kind"/],
    ["privacy.md", "---\nname: Ours\n---\nText", /focus is missing/],
    ["privacy.md", "---\nname: Ours\nfocus: Rules\n---\n", /no text/],
  ])("refuses %s holding %j", async (name, text, message) => {
    const error = await loadPersonas("design", memoryRepository({ [`${FOLDER}/${name}`]: text })).catch(
      (caught) => caught,
    );
    expect(error).toBeInstanceOf(UsageError);
    expect(error.message).toMatch(message);
  });
});

describe("selecting personas", () => {
  const available = ["architect", "cto", "privacy"].map((id) => ({ id, name: id, focus: "", brief: "" }));
  const select = (...selection: string[]) =>
    selectPersonas(available, ["architect", "cto"], selection).map(({ id }) => id);

  it("replaces, adds and drops", () => {
    expect(select()).toEqual(["architect", "cto"]);
    expect(select(" Privacy", "privacy")).toEqual(["privacy"]);
    expect(select("+privacy", "-cto")).toEqual(["architect", "privacy"]);
  });

  it("lists the valid ids for an unknown one and for an empty result", () => {
    expect(() => select("-architekt")).toThrow(/Did you mean "architect".*architect, cto, privacy/);
    expect(() => select("-cto", "-architect")).toThrow(/Nobody.*architect, cto, privacy/);
  });
});

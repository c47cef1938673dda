import { expect, it } from "vitest";
import { contradictedBy } from "../../../src/authoring/interview/contradiction.js";
import { rate, statsOf } from "../../../src/authoring/interview/quality.js";
import { assentOf, genericWordIn } from "../../../src/decisions/wording.js";

const cases = (table: Record<string, string[]>) =>
  Object.entries(table).flatMap(([value, texts]) => texts.map((text) => [text, value]));

it.each(
  cases({
    skipped: ["", "  ", "Skip", "N/A", "pass.", "Doesn’t matter", "it does not matter"],
    low: ["Modern", "Skip the carousel", "I want it to feel calm and very roomy", "KEEP IT SIMPLE", "青くして"],
    medium: [
      "I think it should probably feel calm and very roomy",
      "Maybe around 3 columns on wide screens and one on narrow",
      "たぶん親が子どもの最初のレッスンを予約するときに使う",
    ],
    high: [
      "#0055ff",
      "Maybe 16px",
      "Use Inter",
      "WCAG AA",
      "I want it to feel calm and very roomy too",
      "This kind of page is read by nurses between two rounds",
      "家长在两件事情之间用手机给孩子预约第一节游泳课",
      "ผู้ปกครองที่ต้องการจองบทเรียนแรกให้ลูกระหว่างเดินทางไปทำงานตอนเช้า",
    ],
  }),
)("rates %j as %s", (answer, quality) => {
  expect(rate(answer).quality).toBe(quality);
});

it("flags a question only over 60% in three or more asks", () => {
  const asks = { twice: "low low", thrice: "low skipped high", sixty: "low low skipped medium high" };
  const exchanges = Object.entries(asks).flatMap(([id, ratings]) =>
    ratings.split(" ").map((quality) => ({ question_id: id, question_text: id, quality, evidence: "" })),
  );
  expect(
    statsOf(exchanges)
      .filter(({ flagged }) => flagged)
      .map(({ id }) => id),
  ).toEqual(["thrice"]);
});

it.each([
  ["Modern", "modern"],
  ["It should look Clean and modern.", "clean"],
  ["clean, like Linear", undefined],
  ["Simple black text on ruled paper", undefined],
  ["blue", undefined],
])("finds in %j the generic word %s", (answer, word) => {
  expect(genericWordIn(answer)).toBe(word);
});

it.each(
  cases({
    yes: ["y", "Yes, keep it", "looks good", "yes, it matches the logo"],
    no: ["No", "nope."],
    unsure: ["", "maybe", "I'm not sure"],
    instead: ["#000", "yes but darker", "no, navy", "none"],
  }),
)("reads %j as %s", (answer, assent) => {
  expect(assentOf(answer)).toBe(assent);
});

it.each([
  ["Look: the primary colour is #f00.", "Colours: primary colour is #00f", true],
  ["Look: the primary colour is #f00.", "Colours: primary colour is #F00", false],
  ["In scope: never autoplay video", "Hero: autoplay video on load", true],
  ["Anything", "Tabs, instead of D-1", true],
  ["Anything", "As in D-01", false],
  ["Out of scope: dark mode", "Look: no dark mode", false],
  ["Add a dark mode? no", "Look: no dark mode", false],
])("finds between %j and %j a contradiction: %s", (earlier, later, found) => {
  expect(contradictedBy({ number: 2, text: later }, [{ number: 1, text: earlier }]).length > 0).toBe(found);
});

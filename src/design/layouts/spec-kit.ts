// GitHub's spec-kit keeps a feature in `specs/NNN-name/`. Its tasks cite user stories, and not single requirements.
import { type Layout, MAYBE_ARCHIVED, TASKS } from "./layout.js";

const STORY = /^\W*User\sStory\s(\d+)\b(?![.\d])/i;
const CITED_STORIES = /\b(?:US|User Stor(?:y|ies) )(\d+(?:(?: ?[-–&+/,] ?| and )(?:US)?\d+\b)*)/g;

export const specKit: Layout = {
  id: "spec-kit",
  subject: new RegExp(
    `^(?:(?:.*/)?(?<!openspec/)specs/${MAYBE_ARCHIVED}\\d{3,}[-_][^/]*|specs/${MAYBE_ARCHIVED}[^/]+)(?=/)`,
  ),
  files: ["spec.md", "plan.md", "research.md", "data-model.md", "quickstart.md", TASKS],
  recognises: (names) => names.has("spec.md") && (names.has("plan.md") || names.has(TASKS)),
  brief:
    "It follows spec-kit: spec.md says what is wanted and leaves technology out on purpose, plan.md and its companions " +
    "say how, and tasks.md divides the work. They are written in that order.",
  standards: /(?:^|\/)(?:\.specify\/)?memory\/constitution\.md$/,
  binds: (_, text) => !/^#.*\[PROJECT_NAME\]/m.test(text),
  // Older templates explain the marker with the words "specific question", and stay in the finished spec.
  openMarker: /\[NEEDS CLARIFICATION[:：](?! ?(?:specific question|\.\.\.|…)\])[^\]]*\]?/,
  templateText:
    /\[(?:FEATURE(?: NAME)?|DATE|###-feature(?:-name)?|Brief Title|initial state|expected outcome|boundary condition|error scenario|Entity ?\d|(?:Describe|Explain) (?:this|the|how) [^\]]+|Extract from feature spec[^\]]*|[^[\]]{0,40}e\.g\., [^\]]*(?:"|NEEDS CLARIFICATION|N\/A))\]|"\$ARGUMENTS"/,
  links: {
    noun: "User Story",
    file: "spec.md",
    defined: ({ sections }) =>
      sections.flatMap(({ heading, line }) => {
        const id = STORY.exec(heading)?.[1];
        return id ? [{ id, line }] : [];
      }),
    cited: ({ prose }) =>
      prose
        // The template explains its labels with "e.g., US1, US2, US3", however many stories there are.
        .filter(({ text }) => !/e\.g\.|\[Story\]/.test(text))
        .flatMap(({ text, line }) =>
          [...text.matchAll(CITED_STORIES)].flatMap(([, ids = ""]) =>
            (ids.match(/\d+/g) ?? []).map((id) => ({ id, line })),
          ),
        ),
  },
};

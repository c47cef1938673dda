import type { InterviewQuestion } from "../../decisions/question.js";

// The interview's built-in questions. Ids are stored in the quality log and labels in STATE.md, and later sessions
// match on both, so changing either one makes a question count as new.

export const INVARIANT = "Invariant";
export const OUT_OF_SCOPE = "Out of scope";

/** These open the interview. They ask about the human limits that hold whatever the design looks like. */
export const INVARIANTS: InterviewQuestion[] = [
  {
    id: "invariant/body",
    category: INVARIANT,
    label: "Body",
    text: "The body: how will people physically use this? Think of motor access and of use on a phone.",
    example: "one thumb on a moving bus; keyboard only at the front desk",
  },
  {
    id: "invariant/attention",
    category: INVARIANT,
    label: "Attention",
    text: "Attention: what is the one main action that people come here to take?",
    example: "book the next free slot",
  },
  {
    id: "invariant/memory",
    category: INVARIANT,
    label: "Memory",
    text: "Memory: what must people carry in their heads from one step to the next?",
    example: "the date that they picked, until they have paid",
  },
];

export const ELEMENTS: InterviewQuestion = {
  id: "elements",
  category: "Interface",
  label: "Elements",
  text: "Which elements does an invariant justify (body, attention or memory), and which are only decoration?",
  example: "the Book button: attention; the summary bar: memory; the hero photo: decoration",
};

/** A question that does not suit every design. */
export interface Fitted extends InterviewQuestion {
  /** The question is asked only of designs that have screens, or only of those that have none. */
  only?: "with screens" | "without screens";
  /** The example for a design that has no screens. */
  exampleWithoutScreens?: string;
}

export interface Topic extends Fitted {
  /** Matches a heading of the brief, or a category of free-form decisions, that already covers the topic. */
  coveredBy: RegExp;
  /** If this is set, each cycle needs an answer of its own. */
  perCycle?: boolean;
}

export const TOPICS: Topic[] = [
  {
    id: "scope/in",
    category: "Scope",
    label: "In scope",
    text: "What must this design include to be worth shipping?",
    example: "search, the results list and the booking form",
    exampleWithoutScreens: "the nightly export, its retries and an alert when it fails",
    coveredBy: /^(in )?scope$/,
    perCycle: true,
  },
  {
    id: "scope/out",
    category: "Scope",
    label: OUT_OF_SCOPE,
    text: "What might someone expect here that you are leaving out on purpose?",
    example: "accounts, refunds and the admin pages",
    exampleWithoutScreens: "old data, other regions and a public API",
    coveredBy: /^(out of scope|non ?goals?|not in scope)$/,
    perCycle: true,
  },
  {
    id: "audience",
    category: "Audience",
    label: "For",
    text: "Who is it for, and what are they in the middle of when they reach it?",
    example: "parents booking a first lesson, between two errands",
    exampleWithoutScreens: "the billing service, while it closes the month",
    coveredBy: /^(target |primary )?(audience|users?|personas?)$/,
  },
  {
    id: "success",
    category: "Success",
    label: "Success means",
    text: "A month after it ships, what would tell you that it worked?",
    example: "70% of started bookings are finished",
    exampleWithoutScreens: "99% of exports end within ten minutes",
    coveredBy: /^(success( criteria| metrics?)?|metrics?)$/,
    perCycle: true,
  },
  {
    id: "look",
    category: "Look",
    label: "Should look",
    text: "How should it look? Name a product or an object that it should resemble, and one that it should not.",
    example: "like a railway timetable, not like a games shop",
    coveredBy: /^(look( and feel)?|visuals?( direction| style)?|style|aesthetics?|brand)$/,
    only: "with screens",
  },
  {
    id: "voice",
    category: "Voice",
    label: "Should sound",
    text: "How should it sound? Give a sentence that it might say when something goes wrong.",
    example: '"That slot has just gone. The next is at 4:30."',
    coveredBy: /^(voice|tone|tone of voice|voice and tone)$/,
    only: "with screens",
  },
  {
    id: "failure",
    category: "Failure",
    label: "When it fails",
    text: "When it fails halfway, what must still be true, and who finds out?",
    example: "no invoice is sent twice, and the engineer on call is alerted",
    coveredBy: /^(failures?( modes?| handling)?|errors?( handling)?|reliability)$/,
    perCycle: true,
    only: "without screens",
  },
  {
    id: "rollout",
    category: "Rollout",
    label: "Rolled out",
    text: "How does it reach those who depend on today's behaviour, and how would you take it back?",
    example: "behind a flag, one region first; the old table stays for a month",
    coveredBy: /^((rollout|rollback|migration|upgrade)( plan| strategy| path)?|(backwards? )?compatibility)$/,
    perCycle: true,
    only: "without screens",
  },
  {
    id: "limits",
    category: "Limits",
    label: "Must respect",
    text: "Which limits are fixed: a date, a stack, devices, a law, something that must not change?",
    example: "WCAG 2.2 AA, no new dependencies, live by 1 March",
    exampleWithoutScreens: "no downtime, no new dependencies, live by 1 March",
    coveredBy: /^(limits?|limitations?|(technical )?constraints?)$/,
  },
];

export interface FollowUp extends Fitted {
  /** Tells whether an answer to an earlier question calls for this follow-up. */
  after(questionId: string, answer: string): boolean;
}

/** Matches an answer that mentions one of the words, unless it names the word only to rule it out. */
function mentions(words: string): FollowUp["after"] {
  const pattern = new RegExp(`(?<!\\b(?:no|not|never|without)\\b[^,;.]{0,30})\\b(?:${words})\\b`, "i");
  return (questionId, answer) => !questionId.startsWith("scope/out") && pattern.test(answer);
}

export const FOLLOW_UPS: FollowUp[] = [
  {
    id: "follow-up/target",
    category: "Success",
    label: "Target",
    text: "Which number would show that success, and where does it stand today?",
    after: (questionId, answer) => questionId === "success" && !/\p{Nd}/u.test(answer),
  },
  {
    id: "follow-up/priority",
    category: "Audience",
    label: "Comes first",
    text: "You named more than one group. When their needs conflict, whose wins?",
    after: (questionId, answer) =>
      questionId === "audience" && /^(\S+ ){0,2}\w+s,? (and|or) (\S+ )?\w+s\b/i.test(answer),
  },
  {
    id: "follow-up/small-screen",
    category: "Layout",
    label: "On a small screen",
    text: "You mentioned phones. What must stay in view on the smallest screen, and what may go?",
    after: mentions("mobile|(smart)?phones?|thumbs?|iphone|android"),
    only: "with screens",
  },
  {
    id: "follow-up/payment",
    category: "Flow",
    label: "When a payment fails",
    text: "Money is involved. When a payment fails, what do people see, and what is kept for them?",
    after: mentions("pay|paying|payments?|checkout|billing|purchases?"),
    only: "with screens",
  },
  {
    id: "follow-up/undo",
    category: "Flow",
    label: "Undoing",
    text: "Something can be deleted or cancelled. Can that be undone, and for how long?",
    after: mentions("delete|deleting|deletion|cancel|cancell?ing|cancellations?"),
  },
  {
    id: "follow-up/empty",
    category: "States",
    label: "With no data",
    text: "What do people see when there is nothing to show yet, or nothing is found?",
    after: mentions("dashboards?|lists?|tables?|search|feeds?|inbox"),
    only: "with screens",
  },
  {
    id: "follow-up/offline",
    category: "States",
    label: "With no connection",
    text: "What must still work when the connection drops?",
    after: mentions("offline|3g|(slow|poor|bad|patchy) (network|connection|signal|wi-?fi)s?"),
  },
];

/** Each of these is asked after a handoff if no token or other decision covers its category. */
export const GAPS: InterviewQuestion[] = [
  { id: "gap/color", category: "Color", label: "Colours", text: "The handoff has no colours. Which should be used?" },
  {
    id: "gap/typography",
    category: "Typography",
    label: "Type",
    text: "The handoff has no type. Which typefaces and sizes should be used?",
  },
  {
    id: "gap/spacing",
    category: "Spacing",
    label: "Spacing scale",
    text: "The handoff has no spacing. Which scale should be used?",
  },
];

// Decides from its words whether a design has screens. The interview asks how a design looks, sounds and is held in the
// hand only if it has, because the author of a queue or a file format has no answer to those questions.
import { wordsOf } from "../../decisions/wording.js";
import { parseDocument } from "../../design/document.js";

/** `unknown` means that the words point neither way, as those of a short topic often do. */
export type Screens = "some" | "none" | "unknown";

/** Matches whole words, or their plurals, and any of the phrases from scripts that put no spaces between words. */
function vocabulary(words: string, unspaced: string): RegExp {
  return new RegExp(`(?<![\\p{sc=Latin}\\d_/])(?:${words})(?:e?s)?(?![\\p{sc=Latin}\\d_])|${unspaced}`, "giu");
}

/** These words seldom mean anything but a part of a screen. */
const SCREEN_WORDS = vocabulary(
  `ui|gui|tui|user interface|screen|button|modal|dialog|dashboard|click|tap|swipe|mouse|thumb|sidebar|toolbar|navbar|menu|\
tooltip|drop-?down|checkbox|pop-?up|toast|banner|spinner|icon|wizard|wireframe|mock-?up|figma|front-?end|homepage|\
website|web app|mobile app|form field|dark mode|typography|onboarding|\
(?:web|landing|settings|status|checkout|login|sign-?up|profile|admin|details?|search|pricing) (?:page|form|panel)|\
pantalla|bot[oó]n|formulario|icono|tela|botão|formulário|écran|bouton|formulaire|bildschirm|schaltfläche|formular|oberfläche`,
  "界面|按钮|弹窗|对话框|前端|点击|详情页|首页|画面|ボタン|ダイアログ|メニュー|クリック|화면|버튼|클릭|экран|кнопк",
);

/** These words suggest a screen, but a PDF has pages too, and a database has views. */
const HINTS = vocabulary(
  "page|form|view|panel|tab|layout|card|browser|display|scroll|scrolling|keyboard|keystroke|mobile|phone|ux|css|theme|página|seite",
  "页面|展示|表示|ページ|페이지|страниц",
);

/** These words belong to the parts of a system that nobody looks at. */
const MACHINERY = vocabulary(
  `api|cli|sdk|rpc|grpc|command line|back-?end|server|service|daemon|worker|job|cron|queue|kafka|webhook|endpoint|protocol|\
socket|database|postgres|postgresql|sql|redis|schema|migration|migrate|index|cache|caching|storage|backup|replication|\
sharding|retry|retries|rate.limit(?:ing|er)?|pipeline|ci|workflow|deployment|cluster|kubernetes|compiler|parser|library|\
script|config|json|yaml|encryption|logging|servidor|serveur|datenbank`,
  "接口|数据库|队列|后端|サーバ|データベース|서버|데이터베이스|сервер",
);

/** Matches "no UI" and its like, so that a design does not get screens by saying that it has none. */
const DENIAL =
  /\b(?:no|without|never|nor|not (?:have|need|add|change|touch))(?: (?:an?|any|new|the|web|admin|graphical|user-facing|changes? to))* (?:ui|gui|user interface|screen|front-?end|dashboard)s?\b(?![ -]reader)|\bheadless\b|\bback-?end[ -]only\b/gi;
const LEFT_OUT_HEADING = /non.?goals?|out of scope|not in scope|future work|alternatives/i;

/** A long design mentions a dashboard in passing, so it needs one screen word for each this many words. */
const WORDS_FOR_EACH_MENTION = 250;
const MOST_MENTIONS_NEEDED = 8;
const HINTS_FOR_A_MENTION = 2;

/** The prose of a text, without its code and the sections that say what is left out. */
function proseOf(text: string): string {
  const { prose, sections } = parseDocument("", text);
  const leftOut = sections.filter(({ heading, depth }) => depth > 1 && LEFT_OUT_HEADING.test(heading));
  return prose
    .filter(({ line }) => !leftOut.some((section) => section.line <= line && line <= section.endLine))
    .map(({ words }) => words)
    .join("\n");
}

/** The ids under which a model's answer to "does it have screens?" is kept among an interview's covered questions. */
export const JUDGED = { some: "screens/some", none: "screens/none" } as const;

export function deniesScreens(text: string): boolean {
  return text.search(DENIAL) >= 0;
}

export function mentionsScreens(text: string): boolean {
  return text.replace(DENIAL, "").search(SCREEN_WORDS) >= 0;
}

/** Reads one document, brief or topic. */
export function screensIn(text: string): Screens {
  const written = proseOf(text);
  const prose = written.replace(DENIAL, "");
  const mentions = prose.match(SCREEN_WORDS)?.length ?? 0;
  // A hint counts once however often it comes, so that a design for a PDF tool is not judged by its many pages.
  const hints = new Set(prose.match(HINTS)?.map((word) => word.toLowerCase().replace(/s$/, ""))).size;
  const needed = Math.min(Math.ceil(wordsOf(prose).length / WORDS_FOR_EACH_MENTION), MOST_MENTIONS_NEEDED) || 1;
  if (mentions + (mentions > 0 ? hints / HINTS_FOR_A_MENTION : 0) >= needed) return "some";
  if (deniesScreens(written) || (prose.match(MACHINERY)?.length ?? 0) >= needed) return "none";
  return hints >= needed ? "some" : "unknown";
}

/** Several designs that are discussed together have screens if any of them has. */
export function screensInAny(texts: readonly string[]): Screens {
  const found = texts.map(screensIn);
  return (["some", "unknown"] as const).find((screens) => found.includes(screens)) ?? "none";
}

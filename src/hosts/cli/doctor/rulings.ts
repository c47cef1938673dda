// Shows how the rulings file in the working folder is read, so that a person can try an edit before it is merged.
import { loadRulings } from "../../../rulings/load.js";
import { RULINGS_PATH } from "../../../rulings/rule.js";
import { rulesInWords } from "../../../rulings/silence.js";
import { clip } from "../../../text/clip.js";
import { counted } from "../../../text/counted.js";
import type { Project } from "../project.js";

const MAX_NAMES_LENGTH = 600;

export async function checkRulings(project: Project): Promise<{ detail: string; fix?: string }> {
  const rules = await loadRulings(project);
  if (rules.length === 0) {
    const { files } = await project.list();
    const stray = files.find(
      ({ path }) => path !== RULINGS_PATH && /^\.github\/(?:design-gate\/)?rulings\.\w+$/i.test(path),
    );
    if (!stray) return { detail: "The team has no rules yet." };
    return { detail: `${stray.path} is not read.`, fix: `Name it ${RULINGS_PATH}.` };
  }
  const names = rules.map(({ name, check }) => (check ? `${name} (${check.id} check)` : name)).join(", ");
  const detail = `${counted(rules.length, "rule")}: ${clip(names, MAX_NAMES_LENGTH)}.`;
  const halfWritten = rulesInWords(rules).find(({ text }) => /\b(?:check|match)\W{0,2}:\W{0,3} `/i.test(text));
  const fix = `If ${halfWritten?.name} is about a measured check, give it a "Check:" line and a "Match:" line.`;
  return halfWritten ? { detail, fix } : { detail };
}

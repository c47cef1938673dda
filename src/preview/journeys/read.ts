// Finds and reads journeys. A file that cannot be read becomes a problem to report, and never stops the review.

import { isAboutContent } from "../../github/errors.js";
import type { Repository } from "../../repository/repository.js";
import { tooLarge } from "../../repository/too-large.js";
import { decodeText } from "../../text/decode.js";
import type { JourneyFile } from "./journey.js";
import { readRecording } from "./recording.js";
import { readShortForm } from "./short-form.js";

export const JOURNEYS_FOLDER = ".github/design-gate/journeys";
const MOST_JOURNEYS = 20;
const MOST_BYTES = 512 * 1024;

export function isJourneyPath(path: string): boolean {
  return path.startsWith(`${JOURNEYS_FOLDER}/`) && /\.(json|ya?ml)$/i.test(path);
}

/** `read` gives undefined for a file that is not there. An outage while reading is thrown, as it is no fault of the file. */
export async function readJourney(file: string, read: () => Promise<Uint8Array | undefined>): Promise<JourneyFile> {
  try {
    const bytes = await read();
    if (!bytes) {
      const cause = "There is no such file, or it cannot be read.";
      return { file, problem: { problem: `${file} cannot be played.`, cause, fix: "Check its path." } };
    }
    if (bytes.length > MOST_BYTES) throw tooLarge(file, bytes.length, MOST_BYTES);
    const text = decodeText(bytes, file);
    const isRecording = /\.json$/i.test(file) || (!/\.ya?ml$/i.test(file) && /^\s*\{/.test(text));
    return { file, journey: (isRecording ? readRecording : readShortForm)(text, file) };
  } catch (error) {
    if (!isAboutContent(error)) throw error;
    return { file, problem: error.details };
  }
}

export function readJourneys(repository: Repository, paths: string[]): Promise<JourneyFile[]> {
  const cause = `The limit is ${MOST_JOURNEYS} journeys.`;
  return Promise.all(
    paths.map((file, i) =>
      i < MOST_JOURNEYS
        ? readJourney(file, () => repository.read(file, MOST_BYTES))
        : { file, problem: { problem: `${file} was not played.`, cause, fix: "Join or remove some of them." } },
    ),
  );
}

export async function loadJourneys(repository: Repository): Promise<JourneyFile[]> {
  const { files } = await repository.list();
  const paths = files.map(({ path }) => path).filter(isJourneyPath);
  return readJourneys(repository, paths.sort());
}

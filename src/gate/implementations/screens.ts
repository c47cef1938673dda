import type { PreviewSubject } from "../gate.js";

/** One screen of a preview, as its round stored it. */
export interface StoredScreen {
  name: string;
  description: string;
  /** The address of its picture. */
  url?: string;
}

/**
 * Lists what the panel saw of this commit: each changed screen or, where there was no baseline, the places that it
 * pictured. A preview of an earlier commit is no evidence for this one.
 */
export function screensOf(previews: readonly PreviewSubject[], head: string): StoredScreen[] {
  return previews.flatMap(({ seen }): StoredScreen[] => {
    if (seen?.version !== head || !seen.review) return [];
    const { changes, findings } = seen.review;
    const pictured = findings.filter(({ id }) => seen.images[id]);
    return changes
      ? changes.map(({ id, route, viewport, state, description }) => ({
          name: [route, viewport, state?.name, id].filter(Boolean).join(", "),
          description,
          url: seen.images[id],
        }))
      : pictured.map(({ id, title }) => ({ name: id, description: title, url: seen.images[id] }));
  });
}

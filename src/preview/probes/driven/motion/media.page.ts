// Finds videos and GIFs that play by themselves for over five seconds and have no controls.

import type { Dom, PageNode } from "../../../page/dom.js";
import { unwatched } from "../../../page/watch.js";
import { LONGEST_UNPAUSED_MS, type Mover } from "./animations.page.js";

const MOST_GIFS = 10;
const FETCH_TIMEOUT_MS = 2000;
/** Browsers show a frame that asks for no time at all for this long. */
const DEFAULT_FRAME_MS = 100;

/**
 * Estimates how many milliseconds a GIF plays from the length of its first frame. Returns 0 for a still picture, or one
 * that cannot be read.
 */
async function playingTime(address: string): Promise<number> {
  const stop = new AbortController();
  unwatched.setTimeout(() => stop.abort(), FETCH_TIMEOUT_MS);
  let decoder: ImageDecoder | undefined;
  try {
    const response = await fetch(address, { cache: "force-cache", signal: stop.signal });
    decoder = new ImageDecoder({ data: await response.arrayBuffer(), type: "image/gif" });
    await Promise.all([decoder.tracks.ready, decoder.completed]);
    const { frameCount = 0, repetitionCount = 0 } = decoder.tracks.selectedTrack ?? {};
    if (frameCount < 2) return 0;
    const { image } = await decoder.decode();
    const frameMs = (image.duration ?? 0) / 1000 || DEFAULT_FRAME_MS;
    image.close();
    return frameMs * frameCount * (repetitionCount + 1);
  } catch {
    // The decoder exists only on https and loopback, and a page's policy may forbid the request.
    return 0;
  } finally {
    decoder?.close();
  }
}

/**
 * Returns the address of the site's own GIF, unless its name says that it is a spinner or it has a still for reduced
 * motion.
 */
function gifAddress({ element }: PageNode): string | undefined {
  const hasStill = element.parentElement?.querySelector(':scope > source[media*="reduced-motion"]');
  const address = element instanceof HTMLImageElement && !hasStill ? element.currentSrc : "";
  const isOwn = address.startsWith(`${location.origin}/`) && /\.gif(\?|$)/i.test(address);
  return (isOwn && !/load|spin/i.test(address.slice(address.lastIndexOf("/")))) || address.startsWith("data:image/gif")
    ? address
    : undefined;
}

function keepsPlaying({ element }: PageNode): boolean {
  if (!(element instanceof HTMLVideoElement) || element.controls) return false;
  // The markup decides, and not whether it plays here: a headless browser may lack the codec.
  const starts = element.autoplay && (element.paused ? element.readyState === 0 : true);
  return (starts || !element.paused) && (element.loop || element.duration * 1000 > LONGEST_UNPAUSED_MS);
}

/** Only the GIFs that pass `counts` are fetched and decoded. */
export async function playing(dom: Dom, counts: (node: PageNode) => boolean): Promise<Mover[]> {
  const mover = (node: PageNode, detail: string, driver: Mover["driver"]): Mover => ({
    node,
    detail,
    driver,
    lasts: true,
    sweeps: false,
  });
  const videos = dom.withTag("video").filter((node) => node.visible && keepsPlaying(node));
  const gifs = dom.withTag("img").filter((node) => node.visible && gifAddress(node) && counts(node));
  const timed = await Promise.all(
    dom.sample(gifs, MOST_GIFS, "GIFs").map(async (node) => ({ node, ms: await playingTime(gifAddress(node) ?? "") })),
  );
  return [
    ...videos.map((node) => mover(node, "A video with no controls plays by itself", "script")),

    ...timed
      .filter(({ ms }) => ms > LONGEST_UNPAUSED_MS)
      .map(({ node }) => mover(node, "A GIF plays for over 5 s", "style")),
  ];
}

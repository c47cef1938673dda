// Draws the picture of a change: before on the left, after on the right, each under its label.
import type { CropPair } from "../../../report/panel/crop.js";
import { type Bitmap, blank, type Painter, paste, WHITE } from "./bitmap.js";

const GUTTER = 16;
const FULL_HEIGHT = 900;
const LABEL_HEIGHT = 37;
/** The side of one dot of a letter, in pixels. */
const DOT = 3;
/** Node cannot draw text, so these are the letters of the two labels: seven rows each, with a bit for each dot. */
const LETTERS: Record<string, number[]> = {
  A: [14, 17, 17, 31, 17, 17, 17],
  B: [30, 17, 17, 30, 17, 17, 30],
  E: [31, 16, 16, 30, 16, 16, 31],
  F: [31, 16, 16, 30, 16, 16, 16],
  O: [14, 17, 17, 17, 17, 17, 14],
  R: [30, 17, 17, 30, 20, 18, 17],
  T: [31, 4, 4, 4, 4, 4, 4],
};
const LETTER_WIDTH = 5;
const INK = Buffer.from([45, 45, 45, 255]);

function write(picture: Bitmap, word: string, left: number): void {
  const dot = blank(DOT, DOT, WHITE);
  for (const [nth, letter] of [...word].entries()) {
    for (const [row, bits] of (LETTERS[letter] ?? []).entries()) {
      for (let column = 0; column < LETTER_WIDTH; column++) {
        const x = left + (nth * (LETTER_WIDTH + 1) + column) * DOT;
        if ((bits >> (LETTER_WIDTH - 1 - column)) & 1) paste(picture, dot, x, GUTTER / 2 + row * DOT);
      }
    }
  }
}

/** Draws the parts of a change below each other, until the picture is tall enough to fill a screen. */
export async function sideBySide(parts: readonly CropPair[], paint: Painter): Promise<Bitmap> {
  const sides = (["before", "after"] as const).filter((side) => parts.some((part) => part[side]));
  const rows: { top: number; images: (Bitmap | undefined)[] }[] = [];
  let bottom = LABEL_HEIGHT;
  for (const part of parts) {
    if (bottom > FULL_HEIGHT) break;
    const images = await Promise.all(sides.map((side) => part[side] && paint(part[side])));
    rows.push({ top: bottom, images });
    bottom += Math.max(...images.map((image) => image?.height ?? 0)) + GUTTER / 2;
  }
  const column = Math.max(...rows.flatMap(({ images }) => images.map((image) => image?.width ?? 0))) + GUTTER;
  const picture = blank(column * sides.length, bottom, INK);
  for (const [nth, side] of sides.entries()) {
    const left = nth * column + GUTTER / 2;
    write(picture, side.toUpperCase(), left);
    for (const { top, images } of rows) if (images[nth]) paste(picture, images[nth], left, top);
  }
  return picture;
}

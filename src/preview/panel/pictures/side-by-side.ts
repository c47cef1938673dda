// Draws the picture of a change: before on the left, after on the right, each under its label.
import type { CropPair } from "../../../report/panel/crop.js";
import { type Bitmap, blank, type Painter, paste, WHITE } from "./bitmap.js";

const GUTTER = 16;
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

export async function sideBySide({ before, after }: CropPair, paint: Painter): Promise<Bitmap> {
  const sides = [
    ...(before ? [{ label: "BEFORE", image: await paint(before) }] : []),
    ...(after ? [{ label: "AFTER", image: await paint(after) }] : []),
  ];
  const width = sides.reduce((sum, { image }) => sum + image.width + GUTTER, 0);
  const picture = blank(width, LABEL_HEIGHT + Math.max(...sides.map(({ image }) => image.height)) + GUTTER / 2, INK);
  let left = GUTTER / 2;
  for (const { label, image } of sides) {
    write(picture, label, left);
    paste(picture, image, left, LABEL_HEIGHT);
    left += image.width + GUTTER;
  }
  return picture;
}

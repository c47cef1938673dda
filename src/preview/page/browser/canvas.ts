export const DARK_CANVAS = "rgb(18, 18, 18)";

/** Returns the colour that the browser paints behind a page that sets no background. */
export function canvasColour(): string {
  const { colorScheme } = getComputedStyle(document.documentElement);
  const declared = document.querySelector<HTMLMetaElement>("meta[name=color-scheme i]")?.content ?? "";
  const schemes = colorScheme === "normal" ? declared : colorScheme;
  const dark =
    /\bdark\b/.test(schemes) && (!/\blight\b/.test(schemes) || matchMedia("(prefers-color-scheme: dark)").matches);
  return dark ? DARK_CANVAS : "rgb(255, 255, 255)";
}

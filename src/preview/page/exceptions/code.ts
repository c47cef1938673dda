const isMonospace = (element: Element): boolean => getComputedStyle(element).fontFamily.includes("monospace");

/**
 * Whether the element is part of a listing or a signature, where colour marks the syntax and a link is only a shortcut.
 * On a site that sets all its text in a monospace font, only the markup tells.
 */
export function isInCode({ parentElement: around }: Element): boolean {
  return (
    around !== null && (around.closest("pre, code") !== null || (isMonospace(around) && !isMonospace(document.body)))
  );
}

/** Whether the table only lays out a bar of links, such as "Previous, Up, Next", and holds no data. */
export function isNavigationTable(table: Element | null): boolean {
  if (!(table instanceof HTMLTableElement)) return false;
  if (/navigation|layout/i.test(table.getAttribute("summary") ?? "")) return true;
  const isLink = (cell: Element): boolean =>
    cell.querySelector("a[href]")?.textContent?.trim() === cell.textContent?.trim();
  const isBar = ({ cells }: HTMLTableRowElement): boolean => {
    const filled = [...cells].filter((cell) => cell.textContent?.trim());
    return filled.length > 1 && filled.every(isLink);
  };
  return table.rows.length <= 2 && [...table.rows].some(isBar);
}

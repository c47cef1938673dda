// This script runs inside the HTML report. It drives the filters, the highlighting of boxes and the sliders.
function all<Found extends Element = HTMLElement>(selector: string, root: ParentNode = document): Found[] {
  return [...root.querySelectorAll<Found>(selector)];
}

/** Each screenshot is embedded only once, so the close-ups and sliders get its address from that copy. */
function shareScreenshots(): void {
  for (const image of all<SVGImageElement>("image[data-shot]")) {
    image.setAttribute("href", document.getElementById(image.dataset.shot ?? "")?.getAttribute("src") ?? "");
  }
}

function applyFilters(): void {
  const [persona, route] = all<HTMLSelectElement>(".filters select").map((select) => select.value);
  const allows = (list: string | undefined, wanted: string | undefined): boolean =>
    !wanted || (JSON.parse(list ?? "[]") as string[]).includes(wanted);
  const findings = all(".finding");
  const shown = findings.filter(({ dataset }) => allows(dataset.personas, persona) && allows(dataset.routes, route));
  const ranks = new Set(shown.map((finding) => finding.dataset.rank));
  for (const part of all("[data-rank]")) part.hidden = !ranks.has(part.dataset.rank);
  for (const page of all("[data-route]")) page.hidden = Boolean(route) && page.dataset.route !== route;
  for (const group of all("[data-group]")) group.hidden = !group.querySelector(".finding:not([hidden])");
  const total = `${findings.length} finding${findings.length === 1 ? "" : "s"}`;
  for (const status of all("#shown")) status.textContent = persona || route ? `${shown.length} of ${total}` : total;
}

function openFinding(hash: string): void {
  const target = document.getElementById(hash.slice(1));
  if (target instanceof HTMLDetailsElement) target.open = true;
}

/** Highlights a finding's boxes while its entry in the legend is pointed at or has the focus. */
function wireSpotlight(page: HTMLElement): void {
  const light = (rank?: string) => (): void => {
    for (const mark of all(".mark", page)) mark.classList.toggle("lit", mark.dataset.rank === rank);
  };
  for (const entry of all(".legend li", page)) {
    for (const event of ["pointerenter", "focusin"]) entry.addEventListener(event, light(entry.dataset.rank));
    for (const event of ["pointerleave", "focusout"]) entry.addEventListener(event, light());
  }
}

function wireSlider(figure: HTMLElement): void {
  for (const range of all<HTMLInputElement>("input", figure)) {
    range.addEventListener("input", () => figure.style.setProperty("--split", `${range.value}%`));
  }
  // Each frame starts with its first change in the middle.
  for (const frame of all(".frame", figure)) {
    const top = all(".changed", frame)[0]?.getBoundingClientRect().top;
    if (top !== undefined) frame.scrollTop = top - frame.getBoundingClientRect().top - frame.clientHeight / 2;
  }
}

shareScreenshots();
all(".page").forEach(wireSpotlight);
all(".compare").forEach(wireSlider);
for (const filters of all(".filters")) {
  filters.hidden = false;
  filters.addEventListener("change", applyFilters);
}
for (const link of all<HTMLAnchorElement>('a[href^="#finding-"]')) {
  link.addEventListener("click", () => openFinding(link.hash));
}
openFinding(location.hash);
// A browser may restore the selects when the reader comes back to the page.
addEventListener("pageshow", applyFilters);

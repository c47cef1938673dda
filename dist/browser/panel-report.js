"use strict";
(() => {
  // src/report/panel/html/panel-report.browser.ts
  function all(selector, root = document) {
    return [...root.querySelectorAll(selector)];
  }
  function shareScreenshots() {
    for (const image of all("image[data-shot]")) {
      image.setAttribute("href", document.getElementById(image.dataset.shot ?? "")?.getAttribute("src") ?? "");
    }
  }
  function applyFilters() {
    const [persona, route] = all(".filters select").map((select) => select.value);
    const allows = (list, wanted) => !wanted || JSON.parse(list ?? "[]").includes(wanted);
    const findings = all(".finding");
    const shown = findings.filter(({ dataset }) => allows(dataset.personas, persona) && allows(dataset.routes, route));
    const ranks = new Set(shown.map((finding) => finding.dataset.rank));
    for (const part of all("[data-rank]")) part.hidden = !ranks.has(part.dataset.rank);
    for (const page of all("[data-route]")) page.hidden = Boolean(route) && page.dataset.route !== route;
    for (const group of all("[data-group]")) group.hidden = !group.querySelector(".finding:not([hidden])");
    const total = `${findings.length} finding${findings.length === 1 ? "" : "s"}`;
    for (const status of all("#shown")) status.textContent = persona || route ? `${shown.length} of ${total}` : total;
  }
  function openFinding(hash) {
    const target = document.getElementById(hash.slice(1));
    if (target instanceof HTMLDetailsElement) target.open = true;
  }
  function wireSpotlight(page) {
    const light = (rank) => () => {
      for (const mark of all(".mark", page)) mark.classList.toggle("lit", mark.dataset.rank === rank);
    };
    for (const entry of all(".legend li", page)) {
      for (const event of ["pointerenter", "focusin"]) entry.addEventListener(event, light(entry.dataset.rank));
      for (const event of ["pointerleave", "focusout"]) entry.addEventListener(event, light());
    }
  }
  function wireSlider(figure) {
    for (const range of all("input", figure)) {
      range.addEventListener("input", () => figure.style.setProperty("--split", `${range.value}%`));
    }
    for (const frame of all(".frame", figure)) {
      const top = all(".changed", frame)[0]?.getBoundingClientRect().top;
      if (top !== void 0) frame.scrollTop = top - frame.getBoundingClientRect().top - frame.clientHeight / 2;
    }
  }
  shareScreenshots();
  all(".page").forEach(wireSpotlight);
  all(".compare").forEach(wireSlider);
  for (const filters of all(".filters")) {
    filters.hidden = false;
    filters.addEventListener("change", applyFilters);
  }
  for (const link of all('a[href^="#finding-"]')) {
    link.addEventListener("click", () => openFinding(link.hash));
  }
  openFinding(location.hash);
  addEventListener("pageshow", applyFilters);
})();

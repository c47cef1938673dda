"use strict";
(() => {
  // src/report/panel/html/panel-report.browser.ts
  function all(selector, root = document) {
    return [...root.querySelectorAll(selector)];
  }
  var form = document.forms.namedItem("view");
  var filters = all("select", form);
  var sliderSwitch = all('[name="slider"]');
  function passes(element) {
    return filters.every(({ name, value }) => {
      const listed = element.dataset[name];
      return !value || listed === void 0 || JSON.parse(listed).includes(value);
    });
  }
  function applyView() {
    const route = filters.find(({ name }) => name === "routes")?.value ?? "";
    for (const part of all("[data-routes]")) part.hidden = !passes(part);
    const findings = all(".finding");
    const shown = findings.filter(({ hidden }) => !hidden);
    const ranks = new Set(shown.map(({ dataset }) => dataset.rank));
    for (const part of all("[data-rank]")) part.hidden = !ranks.has(part.dataset.rank);
    for (const body of all("[data-on]")) body.hidden = body.dataset.on !== route;
    for (const group of all("[data-group]")) group.hidden = !group.querySelector("[data-rank]:not([hidden])");
    for (const note of all("#no-findings")) note.hidden = shown.length > 0 || findings.length === 0;
    for (const note of all("#no-changes")) note.hidden = !route || all(".change").some(({ hidden }) => !hidden);
    const total = `${findings.length} finding${findings.length === 1 ? "" : "s"}`;
    const isFiltered = filters.some(({ value }) => value);
    for (const status of all("#shown")) status.textContent = isFiltered ? `${shown.length} of ${total}` : total;
    document.body.classList.toggle(
      "sliding",
      sliderSwitch.some(({ checked }) => checked)
    );
  }
  function changeView() {
    applyView();
    const address = new URL(location.href);
    const chosen = [...new FormData(form)].filter(([, value]) => value).map(([name, value]) => [name, String(value)]);
    address.search = new URLSearchParams(chosen).toString();
    history.replaceState(null, "", address);
  }
  function restoreView() {
    const saved = new URLSearchParams(location.search);
    for (const select of filters) {
      select.selectedIndex = Math.max(
        0,
        [...select.options].findIndex(({ value }) => value === saved.get(select.name))
      );
    }
    for (const box of sliderSwitch) box.checked = saved.has(box.name);
    applyView();
  }
  function clearFilters() {
    for (const select of filters) select.value = "";
    changeView();
  }
  function spotlight(page, rank) {
    for (const mark of all(".lit, .spot")) mark.classList.remove("lit", "spot");
    for (const mark of page ? all(`.mark[data-rank="${rank}"]`, page) : []) mark.classList.add("lit");
  }
  function reveal(hash) {
    const target = document.getElementById(hash.slice(1));
    if (target?.closest("[hidden]")) clearFilters();
    if (target instanceof HTMLDetailsElement) target.open = true;
    if (!target?.matches(".mark")) return;
    spotlight(target.closest(".page"), target.dataset.rank);
    target.classList.add("spot");
  }
  function wireSlider(figure) {
    const [range] = all("input", figure);
    const [sides] = all(".sides", figure);
    if (!range || !sides) return;
    const draw = () => figure.style.setProperty("--split", `${range.value}%`);
    const drag = ({ clientX, pointerId }) => {
      if (!sides.hasPointerCapture(pointerId)) return;
      const { left, width } = sides.getBoundingClientRect();
      range.valueAsNumber = 100 * (clientX - left) / width;
      draw();
    };
    range.addEventListener("input", draw);
    sides.addEventListener("pointermove", drag);
    sides.addEventListener("pointerdown", (event) => {
      sides.setPointerCapture(event.pointerId);
      drag(event);
    });
  }
  for (const control of all(".scripted")) control.hidden = false;
  for (const control of [...filters, ...sliderSwitch]) control.addEventListener("change", changeView);
  for (const button of all("#no-findings button")) button.addEventListener("click", clearFilters);
  for (const link of all('a[href^="#"]')) link.addEventListener("click", () => reveal(link.hash));
  for (const frame of all(".frame")) frame.addEventListener("click", () => spotlight());
  for (const entry of all(".legend li")) {
    const light = () => spotlight(entry.closest(".page"), entry.dataset.rank);
    for (const event of ["pointerenter", "focusin"]) entry.addEventListener(event, light);
    for (const event of ["pointerleave", "focusout"]) entry.addEventListener(event, () => spotlight());
  }
  addEventListener("keydown", ({ key }) => key === "Escape" && spotlight());
  all(".pair").forEach(wireSlider);
  restoreView();
  var opened = document.getElementById(location.hash.slice(1));
  if (opened instanceof HTMLDetailsElement) opened.open = true;
  addEventListener("pageshow", restoreView);
})();

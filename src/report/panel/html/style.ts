// The HTML report's style sheet, which is embedded in the file.
const THEME = `
:root { color-scheme: light dark;
  --paper: #f7f5f0; --card: #fff; --ink: #1d1c1a; --soft: #5f5b53; --line: #dfdad0; --edge: #857f73; --wash: #f0ede5;
  --critical: #b8202e; --high: #a14e00; --medium: #3a5a9b; --good: #1d6b45; --on-tone: #fff; --link: #1f4fa8;
  --heat-0: #f3f1ea; --heat-1: #dbe8e2; --heat-2: #a9d0c3; --heat-3: #2f7a69; --heat-4: #12463d; --on-heat: #fff;
  --serif: "Iowan Old Style", Charter, "Palatino Linotype", Georgia, serif }
@media (prefers-color-scheme: dark) { :root {
  --paper: #151514; --card: #1e1e1c; --ink: #eeebe4; --soft: #aba69b; --line: #35342f; --edge: #827e73; --wash: #2a2926;
  --critical: #ff8d8d; --high: #f2b35e; --medium: #9db8f0; --good: #7fd1a5; --on-tone: #151514; --link: #a9c4ff;
  --heat-0: #272724; --heat-1: #243a35; --heat-2: #28574c; --heat-3: #62b59f; --heat-4: #aeebd6; --on-heat: #0e1a17 } }
.critical { --tone: var(--critical) } .high { --tone: var(--high) } .medium { --tone: var(--medium) } .good { --tone: var(--good) }`;

const BASE = `
* { box-sizing: border-box } [hidden] { display: none !important }
body { margin: 0; background: var(--paper); color: var(--ink); font: 1rem/1.5 system-ui, "Segoe UI", Helvetica, Arial, sans-serif;
  overflow-wrap: anywhere }
header, main, footer { max-width: 76rem; margin: 0 auto; padding: 0 clamp(16px, 4vw, 40px) }
h1, h2, h3, p, dl, dd, ul, figure { margin: 0 } ul { padding: 0; list-style: none } p, dd, .notes li { max-width: 36em }
h1, h2 { font-family: var(--serif); font-weight: 600; line-height: 1.15; letter-spacing: -.015em }
h1 { font-size: clamp(1.9rem, 4vw, 2.9rem) } h2 { font-size: 1.75rem } h3 { font-size: 1.1rem; line-height: 1.35 }
section { margin-top: 2.75rem } a { color: var(--link) } summary { cursor: pointer }
code { font: .875rem/1.5 ui-monospace, "SF Mono", Menlo, Consolas, "Liberation Mono", monospace }
dd code, .notes code { background: var(--wash); padding: .1em .35em; border-radius: 4px }
:focus-visible { outline: 3px solid var(--link); outline-offset: 2px }
.soft, .lede, dt, figcaption, footer { color: var(--soft) } .lede { margin: .35rem 0 1.1rem } footer { padding-block: 3.5rem }
.pin { display: inline-grid; place-items: center; flex: none; min-width: 1.75em; height: 1.75em; padding: 0 .3em; border-radius: 1em;
  background: var(--tone); color: var(--on-tone); font-size: .875rem; line-height: 1; white-space: nowrap }`;

const OPENING = `
.masthead { display: flex; flex-wrap: wrap; justify-content: space-between; gap: 0 1rem; max-width: none; padding: 1.25rem 0 .9rem;
  border-bottom: 2px solid var(--ink); color: var(--soft) } .masthead b { color: var(--ink); margin-right: .35em }
.opening { display: flex; flex-wrap: wrap; align-items: end; justify-content: space-between; gap: 1.25rem 3rem; padding: 2rem 0 1.5rem }
.opening > div { flex: 1 1 26rem; min-width: 0 }
.verdict { margin-top: .7rem; font-size: 1.125rem } .verdict strong { color: var(--tone) } .tally { margin-top: .5rem; color: var(--soft) }
.urgent { margin-top: .25rem; font-weight: 600 }
.action { display: inline-block; margin-top: 1rem; padding: .65rem 1.1rem; border-radius: 8px; background: var(--ink); color: var(--paper);
  font-weight: 600; text-decoration: none } .action:hover { background: var(--soft) }
.figures { display: flex; flex-wrap: wrap; gap: .75rem 1.5rem }
.figures div { display: flex; flex-direction: column-reverse; min-width: 4.75rem; padding-top: .35rem; border-top: 3px solid var(--tone, var(--line)) }
.figures dd { font: 600 2.6rem/1.15 var(--serif); font-variant-numeric: lining-nums; color: var(--tone, var(--soft)) }
.about { display: flex; flex-wrap: wrap; gap: .25rem 2rem; font-size: .9375rem } .about div { display: flex; gap: .5rem }
.about dt { flex: none }
.warning { margin-top: 1rem; padding: .7rem 1rem; border: 1px solid var(--high); border-radius: 8px; background: var(--card) }
.bar { display: flex; flex-wrap: wrap; align-items: center; justify-content: space-between; gap: .25rem 2rem; margin-top: 1.5rem;
  padding: .4rem 0; border-block: 1px solid var(--line) }
nav, .filters { display: flex; flex-wrap: wrap; align-items: center; gap: .25rem 1.25rem; min-width: 0 } .filters span { max-width: 100% }
.empty { flex: 1 1 100%; max-width: none; margin: .5rem 0; padding: 1rem 1.25rem; border: 1px dashed var(--edge); border-radius: 12px }
.empty button { min-height: 2.75rem; margin-left: .5rem; padding: 0 1rem; border: 1px solid var(--edge); border-radius: 8px;
  background: var(--card); color: inherit; font: inherit; cursor: pointer }
nav a { padding: .65rem 0; color: inherit; font-weight: 600; text-decoration: none } nav a:hover { text-decoration: underline }
#shown { color: var(--soft) } label { margin-right: .25rem }
select { max-width: min(12rem, 100%); min-height: 2.75rem; padding: 0 .6rem; border: 1px solid var(--edge); border-radius: 8px;
  background: var(--card); color: inherit; font: inherit }`;

const FINDINGS = `
.finding { margin-top: .75rem; border: 1px solid var(--line); border-radius: 12px; background: var(--card); scroll-margin: 1rem }
.finding:target { border-color: var(--tone) }
.finding > summary { display: grid; grid-template-columns: auto minmax(0, 1fr) auto auto; gap: .3rem .9rem; padding: 1rem 1.25rem;
  border-radius: 12px; list-style: none } .finding > summary::-webkit-details-marker { display: none }
.finding > summary::after { content: ""; grid-area: 1 / 4; width: .55rem; height: .55rem; margin: .4rem .2rem 0 .5rem;
  border: solid var(--soft); border-width: 0 2px 2px 0; rotate: 45deg }
.finding[open] > summary::after { rotate: 225deg; margin-top: .7rem } .finding > summary:hover h3 { text-decoration: underline }
.labels { grid-area: 2 / 2; display: flex; flex-wrap: wrap; align-items: center; gap: .25rem .75rem; color: var(--soft); font-size: .875rem }
.label { padding: 0 .55rem; border: 1px solid; border-radius: 1em; font-weight: 600 } .severity { color: var(--tone) }
.blocks { border-color: var(--ink); background: var(--ink); color: var(--paper) }
.impact { grid-area: 1 / 3 / 3; color: var(--soft); font-size: .875rem; text-align: right }
.impact b { display: block; color: var(--ink); font: 600 1.6rem/1.15 var(--serif); font-variant-numeric: lining-nums }
.body { display: flex; flex-wrap: wrap; align-items: start; gap: 1.25rem 2rem; padding: .25rem 1.25rem 1.1rem 3.7rem }
.body dl { flex: 3 1 26rem; display: grid; grid-template-columns: 5em minmax(0, 1fr); gap: .5rem .75rem; min-width: 0 }
.body dt { overflow-wrap: normal }
.close-up { flex: 2 1 17rem; max-width: 24rem; min-width: 0; font-size: .875rem } .close-up a { display: inline-block; padding: .5rem 0 }
.close-up .picture { border: 1px solid var(--line); border-radius: 8px }
.steps { margin: 0; padding-left: 1.4rem } dd .links a { padding-top: 0 }
.places summary { width: fit-content; padding: .3rem 0; color: var(--link) } .places li { margin-top: .4rem }
.fixed, .notes { margin-top: .75rem; padding-left: 1.2rem; list-style: disc } .fixed li, .notes li { margin-top: .35rem }
.fixed ::marker { color: var(--good) }`;

const VOTE = `
.heat { margin-bottom: .5rem; padding: .5rem .75rem; overflow-x: auto; border: 1px solid var(--line); border-radius: 12px; background: var(--card) }
table { width: 100%; border-spacing: 3px; font-variant-numeric: tabular-nums; overflow-wrap: normal }
thead th { padding: .4rem .5rem; color: var(--soft); font-size: .875rem } th:first-child { min-width: 13rem; text-align: left }
tbody th { padding: 0 .5rem; font-weight: 400 } td { width: 6rem; border-radius: 6px; font-weight: 600; text-align: center }
td.soft { font-size: .875rem; font-weight: 400 }
.heat-0 { background: var(--heat-0) } .heat-1 { background: var(--heat-1) } .heat-2 { background: var(--heat-2) }
.heat-3 { background: var(--heat-3); color: var(--on-heat) } .heat-4 { background: var(--heat-4); color: var(--on-heat) }
th a, .links a, .quotes a { display: flex; align-items: baseline; gap: .6rem; padding: .35rem 0; color: inherit; text-decoration: none }
:is(th, .links, .quotes) a:hover span { text-decoration: underline }
.views, .legend { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr)); gap: 0 2.5rem }
.view { margin-top: 1.75rem } .view .lede { margin-bottom: .5rem }
.quotes li { padding: .5rem 0 .75rem; border-top: 1px solid var(--line) } .quotes a { font-weight: 600 }
.quotes p { margin-left: 2.15rem; color: var(--soft) } .quotes p b { margin-right: .25em; color: var(--ink) }`;

const CHANGES = `
.library { position: absolute; width: 0; height: 0 } .picture { display: block; width: 100%; height: auto; background: var(--wash) }
.picture rect { fill: none; stroke: #e00070; stroke-width: 2.5; vector-effect: non-scaling-stroke }
.switch { display: inline-flex; align-items: center; gap: .5rem; min-height: 2.75rem; margin-top: -.75rem; cursor: pointer }
.switch input { width: 1.5rem; height: 1.5rem; margin: 0; accent-color: var(--ink) }
.change { margin-top: .75rem; padding: 1rem 1.25rem 1.25rem; border: 1px solid var(--line); border-radius: 12px; background: var(--card) }
.change h3 code { font-size: 1em; font-weight: 700 } .change h3 span { font-size: .9375rem; font-weight: 400 }
.change > p { margin-top: .25rem } .change .steps { margin-top: .25rem; color: var(--soft) } .change > .judged { margin-top: 1rem }
.left-out { margin-top: .75rem } .opinions { color: var(--soft) } .opinions li { max-width: 36em; margin-top: .25rem } .opinions b { margin-right: .25em; color: var(--ink) }
.pair { --split: 50%; max-width: var(--width); margin-top: .75rem } .pair.both { max-width: calc(2 * var(--width) + .75rem) }
.pair figcaption, .sides { display: grid; grid-auto-flow: column; grid-auto-columns: minmax(0, 1fr); align-items: start; gap: .75rem }
.side { overflow: hidden; border: 1px solid var(--edge); border-radius: 8px } .pair input { display: none }
.sliding .both { max-width: var(--width) } .sliding .both figcaption b + b { text-align: right }
.sliding .both .sides { position: relative; cursor: ew-resize; touch-action: pan-y; user-select: none; -webkit-user-select: none }
.sliding .both .side { grid-area: 1 / 1; height: 100%; background: var(--wash) }
.sliding .both .before { z-index: 1; clip-path: inset(0 calc(100% - var(--split)) 0 0) }
.sliding .both .sides::after { content: ""; position: absolute; z-index: 2; inset: 0 auto 0 calc(var(--split) - 1px); width: 2px;
  background: #1d1c1a; box-shadow: 0 0 0 1px #fff }
.sliding .both input { display: block; width: 100%; height: 2.75rem; margin: 0; accent-color: var(--ink) }`;

// The marks lie on screenshots, which do not change with the theme, so neither do their colours.
const SCREENS = `
.page { margin-top: 2rem } .page h3 code { margin-right: .5em; font-size: 1em; font-weight: 700 } .page h3 span { color: var(--soft); font-weight: 400 }
.devices { display: flex; flex-wrap: wrap; align-items: start; gap: 1rem 1.5rem; margin-top: .5rem } .legend { margin-top: .9rem }
figure { min-width: 0 } figcaption { padding-bottom: .35rem; font-size: .875rem }
.desktop { flex: 1 1 max(60%, 30rem) } .mobile { flex: 0 1 16rem } .tablet { flex: 0 1 28rem }
.frame { max-height: 34rem; overflow: hidden auto; border: 1px solid var(--edge); border-radius: 10px; background: var(--wash); scrollbar-width: thin }
.mobile .frame { border-radius: 20px } .shot { position: relative }
.mark { position: absolute; border-radius: 3px }
.mark { --critical: #c4162a; --high: #b35500; --medium: #2c5cc5; --on-tone: #fff; outline: 2px solid var(--tone); outline-offset: 1px;
  box-shadow: 0 0 0 4px #fff9; scroll-margin: 12rem }
.mark.old { outline-style: dashed } .mark.lit { z-index: 3; outline-width: 3px } .mark.spot { z-index: 2; box-shadow: 0 0 0 400rem #0006 }
.mark .pin { position: absolute; z-index: 1; top: -1.3em; left: calc(-1.3em + var(--stack) * 1.9em); font-size: .75rem; box-shadow: 0 0 0 2px #fff }
.mark :is(.inside, .under) { top: 2px; left: calc(2px + var(--stack) * 1.9em) } .mark .under { top: 100% }
.page:has(.lit) .mark:not(.lit) { visibility: hidden }
@media (max-width: 40rem) {
  .finding > summary { gap: .3rem .6rem; padding: .9rem } .labels { grid-area: 2 / 1 / 3 / 5 } .body { padding: 0 .9rem .9rem }
  .impact { grid-area: 3 / 1 / 4 / 5; text-align: left } .impact b { display: inline; font-size: 1.2rem }
  .filters { flex: 1 1 100%; gap: .25rem .75rem; padding-bottom: .5rem } #shown { order: 1; flex: 1 1 100% } nav { gap: 0 1.25rem }
  .filters span { flex: 1 1 8rem; min-width: 0 } label { display: block } select { width: 100%; max-width: none }
  body:not(.sliding) .wide { display: grid; gap: .25rem } body:not(.sliding) .wide :is(figcaption, .sides) { display: contents }
  .wide :is(b + b, .after) { order: 1 }
  .opening { padding-top: 1.25rem } .change { padding: .9rem }
  .body dl { display: block } .body dt { margin-top: .6rem; font-size: .875rem } .mobile { flex-grow: 1 } }
@media print { .bar { display: none } .frame { max-height: none } .finding { break-inside: avoid } }`;

export const STYLE = [THEME, BASE, OPENING, CHANGES, FINDINGS, VOTE, SCREENS].join("");

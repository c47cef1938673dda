import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import jpeg from "jpeg-js";
import type { Finding } from "../../src/findings/finding.js";
import type { PreviewReview } from "../../src/findings/preview-review.js";
import { type Evidence, VIEWPORTS } from "../../src/preview/evidence.js";

const HEADING = { selector: "h1", element: "heading.1", box: { x: 20, y: 40, width: 300, height: 50 } };
const BUTTON = { selector: "main > a.buy", element: "buy.1", box: { x: 20, y: 120, width: 100, height: 44 } };

export function measuredFinding(fields: Partial<Finding> = {}): Finding {
  return {
    id: "link-name",
    source: "checks",
    basis: "measured",
    rule: "axe/link-name",
    severity: "high",
    blocking: false,
    impact: 1,
    title: "A link has no name",
    why: "A screen reader says only link.",
    fix: "Give it text.",
    locations: [{ route: "/", viewport: "desktop", ...BUTTON }],
    ...fields,
  };
}

/** A persona's finding, scored by the voters named. */
export function judgedFinding(id: string, scores: Record<string, number> = {}, fields: Partial<Finding> = {}): Finding {
  const votes = Object.entries(scores).map(([voter, score]) => ({ voter, score, reason: `So says ${voter}.` }));
  const source = id.replace(/-\d+$/, "");
  return measuredFinding({ id, source, basis: "judged", rule: undefined, title: `Title of ${id}`, votes, ...fields });
}

export function previewReview(fields: Partial<PreviewReview> = {}, personas: string[] = []): PreviewReview {
  const base = { url: "https://preview.example/", routes: ["/"], findings: [], fixed: [], tags: [], notes: [] };
  return { ...base, appType: "LANDING", personas: personas.map((id) => ({ id })), ...fields };
}

const pictures = new Map<number, Uint8Array>();

function blankJpeg(width: number, height: number) {
  const data =
    pictures.get(width) ?? jpeg.encode({ data: Buffer.alloc(width * height * 4, 230), width, height }, 30).data;
  pictures.set(width, data);
  return data;
}

/** An evidence folder as a capture leaves it, made without a browser. Each page has a heading and a link. */
export function writeEvidence(folder: string, fields: Partial<Evidence> = {}, tilesPerPage = 1): Evidence {
  const routes = fields.routes ?? [
    { route: "/", fingerprint: "home" },
    { route: "/pricing", fingerprint: "pricing" },
  ];
  mkdirSync(folder, { recursive: true });
  const files = ["computed.json"];
  const write = (path: string, content: string | Uint8Array) => {
    writeFileSync(join(folder, path), content);
    files.push(path);
    return path;
  };
  const pages = routes.flatMap(({ route, change }, index) => {
    const treePath = write(`tree-${index}.txt`, `- heading "Heading of ${route}" [level=1]`);
    return (["desktop", "mobile"] as const).map((viewport) => {
      const { width, height } = VIEWPORTS[viewport];
      const tiles = (name: string) =>
        Array.from({ length: tilesPerPage }, (_, nth) => ({
          path: write(`${name}-${index}-${viewport}-${nth}.jpg`, blankJpeg(width, height)),
          box: { x: 0, y: nth * height, width, height },
        }));
      return {
        ...{ route, viewport, treePath, url: `https://preview.example${route}`, title: `Title of ${route}` },
        size: { width, height: height * tilesPerPage },
        tiles: tiles("page"),
        before: change === "changed" ? { tiles: tiles("before"), changed: [HEADING.box] } : undefined,
        elements: [
          { ...HEADING, role: "heading", text: `Heading of ${route}` },
          { ...BUTTON, role: "link", text: "Buy now" },
        ],
        ...{ interactions: [], consoleErrors: [], failedRequests: [] },
      };
    });
  });
  const scores = { LANDING: 0.9, APP_UI: 0, HYBRID: 0.1, DOCS: 0 };
  return {
    ...{ folder, files, routes, pages, url: "https://preview.example/" },
    classification: { type: "LANDING", confidence: 0.9, inconclusive: false, scores, signals: [] },
    computed: { customProperties: {}, fonts: [], fontSizes: [], palette: [], breakpoints: [], motionDurations: [] },
    ...{ findings: [], gaps: [], notes: [], ignored: 0, partial: false, aborted: false },
    ...fields,
  };
}

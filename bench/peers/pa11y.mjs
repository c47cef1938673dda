// pa11y-ci with its axe runner and its default settings, on each URL at both viewports.
import pa11yCi from "pa11y-ci";

const { executablePath, args, urls, viewports } = JSON.parse(process.argv[2]);
const pages = viewports.flatMap(({ width, height, touch }) =>
  urls.map((url) => ({ url: `${url}?width=${width}`, viewport: { width, height, isMobile: touch, hasTouch: touch } })),
);
const sandbox = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
const report = await pa11yCi(pages, {
  runners: ["axe"],
  chromeLaunchConfig: { executablePath, args: [...args, ...sandbox] },
});
const failure = Object.values(report.results)
  .flat()
  .find((result) => result instanceof Error);
if (failure) throw failure;

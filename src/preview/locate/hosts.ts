// Lists the preview hosts that are recognised without any config. Supporting another host takes one more entry in
// `HOSTS`. A host with two forms of comment has two entries with the same id.

/** How a preview host announces a build. In a `name` pattern, the group `project` names the preview. */
export interface PreviewHost {
  id: string;
  /** Matches the login of the host's bot. The slug of the host's GitHub App is that login without `[bot]`. */
  bot?: RegExp;
  /** `name` matches the environment of the host's deployments. */
  deployment?: { name: RegExp };
  /**
   * `name` matches the context of the host's commit status, and `link` its target where the name is not telling. Unless
   * `linksToSite` is set, or `site` finds a host name in its description, the status tells only how the build went.
   */
  status?: { name: RegExp; link?: RegExp; linksToSite: boolean; site?: RegExp };
  /** `url` finds the site in a check run's summary. Without it, the run's details link is the site. */
  check?: { name: RegExp; url?: RegExp };
  /**
   * A comment is used only when the host gives no address on the commit itself. With `namesCommit`, the comment must
   * name the head commit. With `linksBuild`, a row of its table belongs to the status that has the same link.
   */
  comment?: { url: RegExp; namesCommit?: boolean; linksBuild?: boolean };
  /** The host also deploys services that have no address, such as workers. Those are no previews. */
  hasHiddenServices?: boolean;
}

const URL_PATTERN = "(?<url>https?://[^\\s'\"<>()[\\]|`*]*[^\\s'\"<>()[\\]|`*.,])";
/** Builds a pattern for the first URL that follows the given words. */
const after = (words: string): RegExp => new RegExp(`${words}[\\s\\S]{0,120}?${URL_PATTERN}`, "g");

// This takes the address of the commit's own build. The branch's alias may serve another commit.
const CLOUDFLARE_URL = after("(?<!Branch )Preview URL:");

export const HOSTS: PreviewHost[] = [
  {
    id: "vercel",
    bot: /^vercel\[bot\]$/,
    deployment: { name: /^Preview(?: [–-] (?<project>.+))?$/i },
    status: { name: /^Vercel(?: [–-] (?<project>.+))?$/, linksToSite: false },
    comment: { url: /\[(?:Visit )?Preview\]\((?<url>https?:[^\s)]+)\)/g, linksBuild: true },
  },
  {
    id: "netlify",
    bot: /^netlify\[bot\]$/,
    status: { name: /^netlify\/(?<project>.+)\/deploy-preview$/, linksToSite: true },
    comment: { url: after("Deploy Preview *\\|"), namesCommit: true },
  },
  {
    id: "cloudflare",
    bot: /^cloudflare-workers-and-pages\[bot\]$/,
    check: { name: /^(?:Cloudflare Pages|Workers Builds)(?:: (?<project>.+))?$/, url: CLOUDFLARE_URL },
    comment: { url: CLOUDFLARE_URL, namesCommit: true },
  },
  {
    id: "cloudflare",
    bot: /^cloudflare-workers-and-pages\[bot\]$/,
    comment: { url: new RegExp(`${URL_PATTERN}['"]>Commit Preview URL`, "g"), namesCommit: true },
  },
  {
    id: "render",
    bot: /^render\[bot\]$/,
    deployment: { name: /^(?:.+ - )?(?<project>.+?)(?: PR #\d+)?$/ },
    comment: { url: after("Your Render PR Server URL is") },
  },
  {
    id: "railway",
    bot: /^railway-app\[bot\]$/,
    status: {
      name: /^.+? - (?<project>.+)$/,
      link: /^https:\/\/railway\.(?:com|app)\//,
      linksToSite: false,
      site: /^Success - ([\w-]+(?:\.[\w-]+)+)$/,
    },
    // The link is there during a build too, when it still serves the last commit.
    comment: { url: /Success[^\n]{0,400}?\[Web\]\((?<url>https?:[^\s)]+)\)/g },
    hasHiddenServices: true,
  },
  {
    id: "amplify",
    bot: /^aws-amplify-[\w-]+\[bot\]$/,
    check: { name: /^AWS Amplify Console Web Preview$/ },
    comment: { url: after("Access this pull request here:") },
  },
  {
    id: "azure",
    bot: /^github-actions\[bot\]$/,
    comment: { url: after("^Azure Static Web Apps: Your stage site is ready!") },
  },
  {
    id: "github-pages",
    bot: /^github-actions\[bot\]$/,
    comment: { url: after("PR Preview Action[\\s\\S]{0,300}?(?:View preview at|Deployed preview to)") },
  },
  { id: "readthedocs", status: { name: /^docs\/readthedocs[\w.]*:(?<project>.+)$/, linksToSite: true } },
];

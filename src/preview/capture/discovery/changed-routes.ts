// Guesses which routes a pull request affects from the paths of its files, so that those routes are captured first.

/** These match the files in which file-based routers keep a page. The first group is the page's path. */
const ROUTERS = [
  /(?:^|\/)app\/(?:(.*)\/)?(?:page|layout)\.(?:[jt]sx?|mdx?)$/,
  /(?:^|\/)routes\/(?:(.*)\/)?\+(?:page|layout)[\w.@]*$/,
  /(?:^|\/)pages\/(?!api\/|_)(.*)\.(?:[jt]sx?|vue|astro|mdx?)$/,
  /(?:^|\/)content\/(?:docs\/)?(.*)\.mdx?$/,
];
/** Remix, React Router and TanStack write a path's slashes as dots. */
const FLAT_ROUTER = /(?:^|\/)routes\/(.*?)(?:\/route)?\.[jt]sx$/;
const PARAMETER = /[[$]/;
/** Route groups, parallel routes, pathless layouts and index pages add nothing to the address. */
const NOT_IN_URL = /^(\(.*\)|@.*|_.*|index|)$/;

function routerRoute(path: string): string | undefined {
  const match = ROUTERS.map((router) => router.exec(path)).find(Boolean);
  const parts = match ? (match[1] ?? "").split("/") : FLAT_ROUTER.exec(path)?.[1]?.split(/[./]/);
  if (!parts || /\.(test|spec|stories)\./.test(path)) return undefined;
  return `/${parts
    .filter((part) => !NOT_IN_URL.test(part))
    .map((part) => part.replace(/_$/, ""))
    .join("/")}`;
}

/** An HTML file's path does not say which folder is the site's root, so every suffix is a candidate, longest first. */
function staticRoutes(path: string): string[] {
  const parts = path.replace(/(^|\/)index\.html?$/, "$1").split("/");
  return /\.html?$/.test(path) ? parts.map((_, i) => `/${parts.slice(i).join("/")}`) : [];
}

/**
 * Lists the routes that the changed files may stand for. A route with a parameter, such as `/blog/[slug]`, is replaced
 * by the first route in `linked` that fits it.
 */
export function routesOfFiles(paths: string[], linked: string[]): string[] {
  return paths.flatMap((path) => {
    const route = routerRoute(path);
    if (route === undefined) return staticRoutes(path).map(encodeURI);
    if (!PARAMETER.test(route)) return encodeURI(route);
    const parts = route.split("/");
    const fits = (link: string): boolean => {
      const given = link.replace(/\/$/, "").split("/");
      const rest = route.includes("[...") && given.length >= parts.length;
      return (
        (rest || given.length === parts.length) && parts.every((part, i) => PARAMETER.test(part) || part === given[i])
      );
    };
    return linked.find(fits) ?? [];
  });
}

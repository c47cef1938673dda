/** Gives the same key to every spelling of one page's route: `/a`, `/a/`, `/a.html` and `/a/index.html`. */
export function pageKey(route: string): string {
  return route.replace(/(\/index\.html?|\.html?|\/)(?=$|[?#])/g, "");
}

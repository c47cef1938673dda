/** Equal for the spellings of one page: `/a`, `/a/`, `/a.html` and `/a/index.html`. */
export function pageKey(route: string): string {
  return route.replace(/(\/index\.html?|\.html?|\/)(?=$|[?#])/g, "");
}

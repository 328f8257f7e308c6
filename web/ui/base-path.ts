// The page's own paths, such as `/-/scores`, leave out the server's `--base-path`. It is put on
// where a path meets the browser, and taken off where the browser gives one.

/** Empty at the root, and when served from the sources. The script lies under it, in `/-/assets/`. */
const BASE_PATH = /^(.*)\/-\/assets\//.exec(new URL(import.meta.url).pathname)?.[1] ?? '';

/** What goes into an `href`, a request or the address bar. */
export function hrefOf(path: string): string {
  return BASE_PATH + path;
}

/** The reverse of `hrefOf`. A path outside the base stays as it is. */
export function withoutBase(path: string): string {
  return `${path}/`.startsWith(`${BASE_PATH}/`) ? path.slice(BASE_PATH.length) : path;
}

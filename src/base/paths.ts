// Splits `/`-separated paths without normalizing them. Unlike in `node:path`, the root directory is `''`, not `'.'`.

/** Returns the directory of `path`: `a/b` for `a/b/c.ts`, and `''` for `c.ts`. */
export function getParentDirectory(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/')))
}

/** Returns the directory of `path` with its trailing slash: `a/b/` for `a/b/c.ts`, and `''` for `c.ts`. */
export function getDirectoryPrefix(path: string): string {
  return path.slice(0, path.lastIndexOf('/') + 1)
}

/** Returns the last segment of `path`: `c.ts` for `a/b/c.ts`. */
export function getBaseName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1)
}

// Matches route patterns in the path-to-regexp style shared by Express, Koa, Hono, NestJS and Next.js.
import { posix } from 'node:path'
import { joinPaths, type SourceFile } from '../../api/index.ts'

const WILDCARD_SEGMENT_PATTERN = /^(?:\{?\*\w*\}?|\(\.\*\)|:\w+(?:\*|\(\.\*\)|\{\.[*+]\}))$/

export function joinAllPaths(...parts: readonly string[]): string {
  return parts.reduce((path, segment) => joinPaths(path, segment), '')
}

/**
 * Whether `pattern` matches the route path `route`. A literal segment in `pattern` does not match a parameter in
 * `route`: `/users/me` does not match `/users/:id`, because a different route handles that request.
 */
export function matchesRoutePattern(pattern: string, route: string): boolean {
  const patternSegments = pattern.replace('{/', '/{').split('/').filter(Boolean)
  const routeSegments = route.split('/').filter(Boolean)
  for (const [index, segment] of patternSegments.entries()) {
    if (WILDCARD_SEGMENT_PATTERN.test(segment)) return true
    if (index >= routeSegments.length) return segment.endsWith('?')
    const prefix = /^(.+?)(?:\*|\(\.\*\))$/.exec(segment)?.[1]
    if (prefix) return routeSegments[index]!.startsWith(prefix)
    if (segment !== routeSegments[index] && !/^[:{]/.test(segment)) return false
  }
  return patternSegments.length === routeSegments.length
}

const EXAMPLE_ENV_FILES = ['.env.example', '.env.sample', '.env.template', '.env.defaults']

/**
 * Replaces each `{VARIABLE}` in `path` with the variable's value from the package's example environment file,
 * such as `.env.example`. Ignores the machine-specific `.env`.
 */
export function substituteEnvVariables(path: string, { program, path: sourcePath }: SourceFile): string {
  return path.replace(/\{([A-Z][A-Z\d_]+)\}/g, (placeholder, name: string) => {
    const files = program.getFiles(
      EXAMPLE_ENV_FILES.map((file) => posix.join(program.packages.getPackage(sourcePath).directory, file)),
    )
    const value = files.flatMap(({ module }) => module.getChildrenByName(name))[0]?.value?.evaluateString()
    return value && /^[\w/.-]+$/.test(value) ? value : placeholder
  })
}

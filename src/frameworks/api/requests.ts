// Matches the HTTP requests of a front end to routes, by method and path.
import { groupBy } from '../../base/collections.ts'

interface Route {
  readonly method: string
  readonly path: string
}

const WILDCARD = '*'

/**
 * Returns the segments of `path` in reverse order. Replaces each parameter with `*`. Omits a leading host or a
 * leading placeholder such as `{baseUrl}`.
 */
function getReversedSegments(path: string): string[] {
  return path
    .replace(/\(\?P<\w+>[^)]*\)/g, WILDCARD)
    .replace(/^(\w+:)?\/\/[^/]*|^\{[^}]*\}|[?#].*/g, '')
    .split('/')
    .filter(Boolean)
    .map((segment) => (/^[:{<[*]/.test(segment) ? WILDCARD : segment.replace(/\{[^}]*\}$/, '')))
    .toReversed()
}

/**
 * Creates a function that takes a route and returns the `source` of each matching item in `requests`. A proxy or
 * base URL may add or remove a prefix, so the request path and the route path match if one is a suffix of the
 * other.
 */
export function createRequestMatcher<Source>(
  requests: readonly (Route & { readonly source: Source })[],
): (route: Route) => Source[] {
  const parsedRequests = requests.map((request) => ({
    ...request,
    segments: getReversedSegments(request.path),
  }))
  const requestsByLastSegment = groupBy(parsedRequests, ({ segments }) => segments[0])
  return ({ method, path }) => {
    const segments = getReversedSegments(path)
    return (requestsByLastSegment.get(segments[0]) ?? [])
      .filter(
        (request) =>
          [method, request.method.toUpperCase()].includes('ANY') || method === request.method.toUpperCase(),
      )
      .filter((request) => {
        const [shorterSegments, longerSegments] = [segments, request.segments].toSorted(
          (a, b) => a.length - b.length,
        ) as [string[], string[]]
        const hasProxyPrefix = longerSegments
          .slice(shorterSegments.length)
          .every((segment) => /api|^v\d|^(rest|admin|backend|gateway|\*)$/i.test(segment))
        return (
          hasProxyPrefix &&
          shorterSegments.some((segment) => segment !== WILDCARD) &&
          shorterSegments.every((segment, index) => segment === longerSegments[index])
        )
      })
      .map(({ source }) => source)
  }
}

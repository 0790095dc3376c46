// The JavaBean naming convention, which maps between property names and accessor names.

export type AccessorPrefix = 'get' | 'set' | 'is' | 'with'

export interface BeanAccessor {
  readonly prefix: AccessorPrefix
  readonly propertyName: string
}

const ACCESSOR_PREFIXES: readonly AccessorPrefix[] = ['get', 'set', 'is', 'with']
const ACCESSOR_PATTERN = /^(get|set|is|with)(\p{Lu})(.*)/u

/**
 * Splits an accessor name such as `getTotal` into the prefix `get` and the property name `total`. Returns
 * `undefined` unless `methodName` is an accessor with one of `prefixes`.
 */
export function parseAccessorName(
  methodName: string,
  prefixes = ACCESSOR_PREFIXES,
): BeanAccessor | undefined {
  const match = ACCESSOR_PATTERN.exec(methodName)
  const prefix = match && prefixes.find((candidate) => candidate === match[1])
  return prefix ? { prefix, propertyName: match[2]!.toLowerCase() + match[3] } : undefined
}

/** Returns the property name of the accessor `methodName`, or `methodName` itself if it has no accessor prefix. */
export function getAccessedFieldName(methodName: string): string {
  return parseAccessorName(methodName)?.propertyName ?? methodName
}

/** Returns the accessor name of `propertyName` for each of `prefixes`. */
export function getAccessorNames(propertyName: string, prefixes = ACCESSOR_PREFIXES): string[] {
  const capitalizedName = propertyName.charAt(0).toUpperCase() + propertyName.slice(1)
  return prefixes.map((prefix) => prefix + capitalizedName)
}

// Corrects the name or type of a tool argument to match the schema, if the correction is unambiguous.

type ArgumentType = 'list' | 'number' | 'text'

/**
 * Maps alternative argument names that models use to the names in the schema. Without the mapping, the argument
 * would be ignored and the debug round might have to be repeated.
 */
const ARGUMENT_ALIASES: Readonly<Record<string, string>> = {
  file_path: 'file',
  path: 'file',
  function: 'symbol',
  captures: 'capture',
  expressions: 'capture',
  probes: 'add',
  steps: 'reproSteps',
}

const ARGUMENT_TYPES: Readonly<Record<string, ArgumentType>> = {
  add: 'list',
  remove: 'list',
  capture: 'list',
  reproSteps: 'list',
  probeFiles: 'list',
  changedFiles: 'list',
  line: 'number',
  limit: 'number',
  round: 'number',
  hypothesis: 'text',
  probe: 'text',
}

function coerceList(value: unknown): unknown {
  if (typeof value !== 'string') return Array.isArray(value) ? value : [value]
  try {
    if (/^\s*\[\s*(?:["{]|\]\s*$)/.test(value)) return JSON.parse(value)
  } catch {
    // `value` starts with `[` but is not valid JSON. Falls through to splitting `value` into lines.
  }
  return value.split('\n').filter((line) => line.trim())
}

function coerceValue(value: unknown, argumentType: ArgumentType | undefined): unknown {
  if (argumentType === 'list') return coerceList(value)
  if (argumentType === 'text') return typeof value === 'number' ? String(value) : value
  return argumentType === 'number' && typeof value === 'string' && /^\d+$/.test(value) ? Number(value) : value
}

/** Coerces `input` to a probe location object. Also accepts a `file:line` string such as `src/a.js:12`. */
export function coerceProbeLocation(input: unknown): unknown {
  const location = coerceArguments(typeof input === 'string' ? { file: input } : input) as { file?: unknown }
  const [, file, line] = /^(.+):(\d+)$/.exec(String(location.file)) ?? []
  return file ? { line: Number(line), ...location, file } : location
}

/** Normalizes the names and types of the arguments in `input`. `null`, an empty string and 0 count as omitted. */
export function coerceArguments(input: unknown): unknown {
  if (typeof input !== 'object' || input === null || Array.isArray(input)) return input ?? {}
  return Object.fromEntries(
    Object.entries(input).flatMap(([originalKey, value]) => {
      const key = originalKey.replace(/_(\w)/g, (_, letter: string) => letter.toUpperCase())
      const name = Object.hasOwn(ARGUMENT_ALIASES, originalKey) ? ARGUMENT_ALIASES[originalKey]! : key
      return value === null || value === '' || value === 0
        ? []
        : [[name, coerceValue(value, ARGUMENT_TYPES[name])]]
    }),
  )
}

// Finds the scalar values in a data or markup file, and binds each value to its key.
import type { Pair } from 'dot-properties'
import { createStringEntry, type DataEntry, type DataValue } from '../../languages/data/keys.ts'
import {
  bindMember,
  classifyKeyString,
  isNameKey,
  isValueKey,
  selectStrongest,
  UNBOUND,
  weakenBinding,
  type Binding,
} from './names.ts'
import type { Literal } from './values.ts'

type DataParser = (text: string) => Promise<DataValue[]>

const DATA_PARSERS: readonly (readonly [filePattern: RegExp, parseDocuments: DataParser])[] = [
  [/\.jsonc?$/i, parseJson],
  [/\.ya?ml$/i, async (text) => (await import('../../languages/data/yaml.ts')).parseYamlDocuments(text)],
  [
    /\.toml$|(?:^|\/)Pipfile$/i,
    async (text) => [(await import('../../languages/data/toml.ts')).parseTomlTable(text)],
  ],
  [/\.properties$/i, parseProperties],
  [
    /\.(?:xml|config|plist)$/i,
    async (text) => [(await import('./markup-data.ts')).parseMarkupData(text, true)],
  ],
  [
    /\.(?:html?|vue|svelte)$/i,
    async (text) => [(await import('./markup-data.ts')).parseMarkupData(text, false)],
  ],
]

async function parseJson(text: string): Promise<DataValue[]> {
  const [{ parseTree }, { convertJsonNode }] = await Promise.all([
    import('jsonc-parser'),
    import('../../languages/data/json.ts'),
  ])
  const root = parseTree(text, [], { allowTrailingComma: true })
  return root ? [convertJsonNode(root, text)] : []
}

async function parseProperties(text: string): Promise<DataValue[]> {
  const { parseLines } = await import('dot-properties')
  const entries = parseLines(text, true)
    .filter((line): line is Required<Pair> => line.type === 'PAIR')
    .map(({ key, value, range }) => createStringEntry(key, value, { start: range[2], end: range[3] }))
  return [{ kind: 'mapping', entries }]
}

/** Returns the text of `data` if it is a scalar or an XML element that contains only text. */
function getScalarText(data: DataValue | undefined): string {
  if (data?.kind === 'mapping') return data.entries.length === 1 ? getScalarText(data.entries[0]!.value) : ''
  return data && data.kind !== 'list' ? data.text.trim() : ''
}

function collectLiterals(text: string, data: DataValue, binding: Binding, literals: Literal[]): void {
  if (data.kind === 'list') {
    data.items.forEach((item, index) => {
      const previousText = getScalarText(data.items[index - 1])
      const optionBinding = previousText.startsWith('--') ? classifyKeyString(previousText) : UNBOUND
      collectLiterals(text, item, selectStrongest(optionBinding, binding), literals)
    })
  } else if (data.kind === 'mapping') collectEntryLiterals(text, data.entries, binding, literals)
  else if (binding.sensitivity !== 'none' && data.end > data.start) {
    const quoteLength = /^("""|'''|"|')[^]*\1$/.exec(text.slice(data.start, data.end))?.[1]!.length ?? 0
    literals.push({ start: data.start + quoteLength, end: data.end - quoteLength, binding })
  }
}

function collectEntryLiterals(
  text: string,
  entries: readonly DataEntry[],
  parentBinding: Binding,
  literals: Literal[],
): void {
  const isKubernetesSecret = entries.some(
    ({ name, value }) => name === 'kind' && getScalarText(value) === 'Secret',
  )
  const isPairName = ({ name, value }: DataEntry): boolean =>
    isNameKey(name) || (name === 'type' && getScalarText(value) === 'password')
  const nameEntries = entries.filter(isPairName)
  const classifyEntry = ({ value }: DataEntry): Binding => classifyKeyString(getScalarText(value))
  // Detect an Apple property list, in which `<key>` and `<string>` alternate inside one element. Each value is
  // then bound to the preceding key.
  const isSequence = new Set(nameEntries.map(({ name }) => name)).size < nameEntries.length
  let pairBinding = isSequence ? UNBOUND : nameEntries.map(classifyEntry).reduce(selectStrongest, UNBOUND)
  for (const entry of entries) {
    const { name, value } = entry
    if (isSequence && isPairName(entry)) pairBinding = classifyEntry(entry)
    let binding = bindMember(parentBinding, name)
    if (isValueKey(name)) binding = selectStrongest(pairBinding, binding)
    // In `secretKeyRef: { key: db-password }`, the value of `key` is the name of a secret, not the secret itself.
    if (name === 'key' && classifyEntry(entry).sensitivity === 'secret') binding = weakenBinding(binding)
    if (isKubernetesSecret && /^(?:data|stringData)$/.test(name))
      binding = { name: 'secrets', sensitivity: 'secret' }
    collectLiterals(text, value, binding, literals)
  }
}

/** Returns the bound literals in `text`, or undefined if `file` is not in a data format or `text` does not parse. */
export async function findDataLiterals(file: string, text: string): Promise<Literal[] | undefined> {
  const parseDocuments = DATA_PARSERS.find(([filePattern]) => filePattern.test(file))?.[1]
  if (!parseDocuments) return undefined
  const literals: Literal[] = []
  try {
    for (const document of await parseDocuments(text)) collectLiterals(text, document, UNBOUND, literals)
    return literals
  } catch {
    return undefined
  }
}

// The notes that the agent receives when a probe cannot be placed as requested.
import { CLEANUP_MESSAGES, type FailureCause } from '../../contracts/messages/cleanup.ts'

const MAX_NAME_COUNT = 30
const MANUAL_PROBE_HINT = 'Write this probe by hand, between markers.'

export const PROBE_NOTES = {
  fileNotFound: (file: string): string => `${file}: no such file. Give its path from the workspace's root.`,
  writeFailed: (file: string, cause: FailureCause): string =>
    `${file} was not changed: ${CLEANUP_MESSAGES.en.failure[cause]}.`,
  unsupportedFile: (file: string): string =>
    `${file}: the host places probes only in JavaScript, TypeScript, Vue, HTML, Python and Java files of up to 2 MiB that are not UTF-16. ${MANUAL_PROBE_HINT}`,
  hostBlockAltered: (file: string): string =>
    `${file} was not changed: one of the host's blocks in it was edited, or code was added inside its braces. Take that edit back, or replace the probe's blocks with the plain code.`,
  syntaxError: (file: string): string =>
    `${file} was not changed: it would not parse with these probes. Check its syntax, or ask for them one at a time.`,
  statementNotFound: (file: string, line: number | undefined): string =>
    line === undefined
      ? `${file}: give a line or a symbol.`
      : `${file}:${line}: no statement starts there or follows in that function. Name the line of a statement.`,
  symbolNotFound: (file: string, symbol: string, functionNames: readonly string[]): string => {
    const names = [...new Set(functionNames)].filter((name) => !name.endsWith('>'))
    const nameList = names.slice(0, MAX_NAME_COUNT).join(', ') + (names.length > MAX_NAME_COUNT ? ', …' : '')
    return `${file} has no function ${symbol}. It has: ${nameList || 'none with a name'}. For an anonymous one, add its line.`
  },
  unsupportedLocation: (probeId: string): string =>
    `${probeId}: no probe fits there. It shares a line in Python, lies in a probe block, runs apart from its file (a Vue macro, page.evaluate), or does not parse. Choose a line nearby.`,
  tracedByOtherTask: (id: string): string =>
    `${id}: another debug task already traces this arrow function, and its expression body takes only one trace. Use a line probe there.`,
  notExpression: (file: string, capture: string): string =>
    `${file}: the capture \`${capture}\` is not one expression on one line, so its probe was not placed.`,
  notAscii: (file: string, capture: string): string =>
    `${file} is not UTF-8, so the capture \`${capture}\` must be plain ASCII. Its probe was not placed.`,
  hasEffect: (file: string, capture: string, subexpression: string): string =>
    `${file}: the capture \`${capture}\` was refused, with its probe, because \`${subexpression}\` has effects. Capture a variable or a field.`,
  unknownName: (probeId: string, name: string): string =>
    `${probeId}: \`${name}\` is not in scope or has no value yet, so the probe would not compile. A probe runs before its line; choose a later one.`,
  entryOnly: (id: string): string =>
    `${id} records only the arguments, since wrapping this function would alter it. Add line probes for its results.`,
  probeNotFound: (id: string): string => `There is no host-placed probe ${id} to remove.`,
}

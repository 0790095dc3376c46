// Finds the files that set a Content Security Policy. Formats advice on changing the policy to allow probe
// requests.
import { createExtensionPattern, JS_EXTENSIONS, SCRIPT_HOST_EXTENSIONS } from '../../languages/file-types.ts'
import { splitRecords, tryRunGit } from '../../workspace/git/git.ts'
import { DEPENDENCY_DIRECTORIES } from '../../workspace/git/work-tree.ts'

const BROWSER_FILE_PATTERN = createExtensionPattern([...JS_EXTENSIONS, ...SCRIPT_HOST_EXTENSIONS])

const POLICY_KEYWORDS = [
  'Content-Security-Policy',
  'content-security-policy',
  'ontentSecurityPolicy',
  'helmet(',
  'CONTENT_SECURITY_POLICY',
]

export const canRunInPage = (file: string): boolean => BROWSER_FILE_PATTERN.test(file)

export async function findPolicyFiles(root: string): Promise<string[]> {
  const grepArgs = ['grep', '-z', '-l', '-I', '-F', '--no-index', '--exclude-standard', '--no-textconv']
  const output = await tryRunGit(root, [
    ...grepArgs,
    ...POLICY_KEYWORDS.flatMap((keyword) => ['-e', keyword]),
  ]).catch(() => '')
  const isFirstParty = (file: string): boolean =>
    !file.split('/').some((name) => DEPENDENCY_DIRECTORIES.includes(name))
  return splitRecords(output ?? '')
    .filter((file) => isFirstParty(file) && !/\.(?:md|rst|txt|map)$/.test(file))
    .slice(0, 5)
}

export function formatPolicyAdvice(url: string, files: readonly string[]): string {
  const locationHint = files.length > 0 ? ` A policy is set in ${JSON.stringify(files)}.` : ''
  return (
    `To let a page's records through its Content Security Policy, add ${new URL(url).origin} to \`connect-src\` ` +
    `(and to \`script-src\`, if the page loads stub.js) inside a temp block, which the cleanup undoes.${locationHint}`
  )
}

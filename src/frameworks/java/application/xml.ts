// Queries on the elements of the XML files that configure Java frameworks.
import { MAVEN_MANIFEST, type ExprNode, type Project, type SourceFile } from '../../api/index.ts'

/** Finds the XML files, except `pom.xml`, that may contain all of `identifiers`. */
export function findXmlFiles(project: Project, ...identifiers: string[]): SourceFile[] {
  return project.program.findCandidateFiles(
    identifiers,
    (path) => path.endsWith('.xml') && !path.endsWith(MAVEN_MANIFEST),
  )
}

export function getChildElements(element: ExprNode, tag?: string): ExprNode[] {
  return element.args
    .flatMap((arg) =>
      arg.expr.kind === 'symbol' ? (arg.owner.file.symbols[arg.expr.index]!.value ?? []) : arg,
    )
    .filter((child) => child.expr.kind === 'call' && (!tag || hasTag(child, tag)))
}

function hasTag({ name }: ExprNode, tag: string): boolean {
  return name === tag || name.endsWith(`:${tag}`)
}

function getDescendantElements(element: ExprNode): ExprNode[] {
  return getChildElements(element).flatMap((child) => [child, ...getDescendantElements(child)])
}

/** Finds every element of `file` with the tag name `tag`, ignoring namespace prefixes. */
export function findElementsByTag(file: SourceFile, tag: string): ExprNode[] {
  const root = file.symbols[1]?.value
  return root ? getDescendantElements(root).filter((element) => hasTag(element, tag)) : []
}

export function getAttribute(element: ExprNode | undefined, name: string): string | undefined {
  return element?.getArgument(name)?.evaluateString()
}

function getChildTexts(element: ExprNode, tag: string): string[] {
  return getChildElements(element, tag).flatMap((child) => child.getArgument(0)?.evaluateString() ?? [])
}

/**
 * Returns the literal value or referenced bean name of the property `name` in the Spring `<bean>` element
 * `bean`. Reads `<property>` children and `p:` attributes.
 */
export function getBeanProperty(bean: ExprNode, name: string): string | undefined {
  const property = getChildElements(bean, 'property').find(
    (candidate) => getAttribute(candidate, 'name') === name,
  )
  if (!property) return getAttribute(bean, `p:${name}`) ?? getAttribute(bean, `p:${name}-ref`)
  return (
    property.getArgument('value', 'ref')?.evaluateString() ??
    getChildTexts(property, 'value')[0] ??
    getAttribute(getChildElements(property, 'ref')[0], 'bean')
  )
}

/** Returns the servlets or filters, depending on `kind`, that the `web.xml` in `file` declares. */
export function parseWebXmlComponents(
  file: SourceFile,
  kind: 'servlet' | 'filter',
): { element: ExprNode; type: string; patterns: string[] }[] {
  const getComponentName = (element: ExprNode): string | undefined =>
    getChildTexts(element, `${kind}-name`)[0]
  const mappings = findElementsByTag(file, `${kind}-mapping`)
  return findElementsByTag(file, kind).map((element) => ({
    element,
    type: getChildTexts(element, `${kind}-class`)[0] ?? '',
    patterns: mappings
      .filter((mapping) => getComponentName(mapping) === getComponentName(element))
      .flatMap((mapping) => getChildTexts(mapping, 'url-pattern')),
  }))
}

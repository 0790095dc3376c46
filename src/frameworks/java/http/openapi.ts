// Finds the route of a handler whose interface is generated from an OpenAPI contract at build time.
// https://openapi-generator.tech/docs/generators/spring/
import { findClosestPath, getExternalBases, type CodeSymbol } from '../../api/index.ts'

export interface OpenApiOperation {
  readonly method: string
  readonly path: string
  readonly title: string | undefined
  readonly key: CodeSymbol
}

export function findOpenApiOperation(handler: CodeSymbol): OpenApiOperation | undefined {
  const { program, path } = handler.file
  if (!handler.hasModifier('override') || getExternalBases(handler.parent!).length === 0) return undefined
  const operations = program
    .findCandidateFiles(['operationId', handler.name], (file) => /\.(ya?ml|json)$/.test(file))
    .flatMap((file) => file.module.getChildrenByName('paths'))
    .flatMap((paths) => paths.children.flatMap((pathItem) => pathItem.children))
    .filter((key) => key.getChildrenByName('operationId')[0]?.value?.evaluateString() === handler.name)
  const nearestPath = findClosestPath(
    operations.map(({ file }) => file.path),
    path,
  )
  const key = operations.find(({ file }) => file.path === nearestPath)
  return (
    key && {
      method: key.name,
      path: key.parent!.name,
      title: key.getChildrenByName('summary')[0]?.value?.evaluateString(),
      key,
    }
  )
}

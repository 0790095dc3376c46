// Plugin for Sa-Token, which calls the application's `StpInterface` at every permission or role check.
// https://sa-token.cc/doc.html#/use/jur-auth
import type { FrameworkPlugin } from '../../api/index.ts'
import { findAnnotatedSymbols } from '../application/annotations.ts'
import { isInSameApplication } from '../application/applications.ts'
import { findMethodsByName, findSubtypes, getInstanceMethods } from '../application/classes.ts'

export const saTokenPlugin: FrameworkPlugin = {
  name: 'Sa-Token',
  language: 'java',
  collectSymbolEdges(symbol, builder, project) {
    const [, authorityKind] = /^get(Permission|Role)List$/.exec(symbol.name) ?? []
    const providers = authorityKind ? findSubtypes(project, ['StpInterface']) : []
    if (!providers.some((type) => findMethodsByName(type, symbol.name).includes(symbol))) return
    const checkMethodNames = ['check', 'has'].flatMap((prefix) =>
      ['', 'And', 'Or'].map((suffix) => prefix + authorityKind + suffix),
    )
    const checkingSymbols = [
      ...project
        .findCalls([symbol.name, ...checkMethodNames])
        .flatMap(({ callee, owner }) => (callee.findDeclarations().length === 0 ? owner : [])),
      ...findAnnotatedSymbols(project, [`SaCheck${authorityKind}`]).flatMap((annotatedSymbol) =>
        annotatedSymbol.isClass ? getInstanceMethods(annotatedSymbol) : annotatedSymbol,
      ),
    ]
    for (const checkingSymbol of checkingSymbols)
      if (isInSameApplication(symbol, checkingSymbol)) builder.addEdge(checkingSymbol, symbol)
  },
}

// Plugin for templates whose name is concatenated at run time: `getTemplate("mail/" + kind + ".ftl")`.
// https://docs.spring.io/spring-framework/reference/web/webmvc/mvc-servlet/viewresolver.html
import {
  matchesPlaceholderPattern,
  STRING_LITERAL_KEY,
  type ExprNode,
  type FrameworkPlugin,
} from '../../api/index.ts'
import { isInSameApplication } from '../application/applications.ts'

const TEMPLATE_PATH_PATTERN = /\/(?:templates?|views)\/(.+\/.+?)(\.(?:html|ftlh?|vm))$/
const TEMPLATE_LOADER_PATTERN = /^(getTemplate|process|ModelAndView|setViewName)$/

const isViewName = ({ parent, role, owner }: ExprNode): boolean =>
  parent
    ? TEMPLATE_LOADER_PATTERN.test(parent.name)
    : role === 'return' && !!owner.parent?.findDecorator('Controller')

export const dynamicTemplatesPlugin: FrameworkPlugin = {
  name: 'Built view names',
  language: 'java',
  collectSymbolEdges(symbol, builder, project) {
    const [, viewName, extension] =
      (symbol.parent ? undefined : TEMPLATE_PATH_PATTERN.exec(symbol.file.path)) ?? []
    if (!viewName) return
    const files = new Set(viewName.split('/').flatMap((part) => project.findCandidateFiles(part)))
    for (const { parent } of project.findReferences(STRING_LITERAL_KEY, [...files])) {
      if (parent?.expr.kind !== 'concat' || !isViewName(parent) || !isInSameApplication(parent.owner, symbol))
        continue
      const patterns = parent.evaluateStrings().map((text) => text.replace(/^\//, ''))
      const matchesViewName = (pattern: string): boolean =>
        pattern.includes('{') &&
        [viewName, viewName + extension].some((name) => matchesPlaceholderPattern(pattern, name))
      if (patterns.some(matchesViewName)) builder.addEdge(parent.owner, symbol, { isGuessed: true })
    }
  },
}

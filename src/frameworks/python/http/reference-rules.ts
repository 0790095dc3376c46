// The conventions of Python's web frameworks that affect the reference search: views, errors, forms and templates.
import {
  hasExternalBase,
  memoize,
  selectHttpMethods,
  type CodeSymbol,
  type ExprNode,
  type FrameworkPlugin,
} from '../../api/index.ts'

const ROUTE_DECORATORS = selectHttpMethods({ add: ['route'], omit: ['head', 'options'] })
const ROUTE_FUNCTION_PATTERN = /^(url|url_for|redirect|reverse|reverse_lazy|resolve_url)$/

function isModelMember({ parent }: CodeSymbol): boolean {
  return parent!.isClass && !/form/i.test(parent!.name) && hasExternalBase(parent!, /\.Model$/)
}

/** Whether `member` is an attribute that the framework reads from a caught HTTP exception. */
function isHttpErrorAttribute({ name, parent }: CodeSymbol): boolean {
  return (
    /^(?:status_code|code|detail|description)$/.test(name) &&
    parent!.isClass &&
    hasExternalBase(parent!, /(?:API|HTTP)Exception$/)
  )
}

const isViewMember = memoize(
  ({ parent, decorators }: CodeSymbol): boolean =>
    parent!.isClass &&
    (hasExternalBase(parent!, /(?:View|ViewSet|Admin|Feed)$/) ||
      decorators.some(({ name, receiver }) => !!receiver && ROUTE_DECORATORS.includes(name))),
)

/**
 * Whether to reject a name-only match between the access on `receiver` and `member`. In a template,
 * `form.password` is a form field, not a model field. An HTTP exception attribute requires a receiver named like
 * `error`, because responses also have a `status_code`. A view member requires a receiver named like `view`,
 * because views are not passed as arguments.
 */
function shouldExcludeNameMatch({ receiver }: ExprNode, member: CodeSymbol): boolean {
  const { name: receiverName, owner } = receiver!
  if (receiverName === 'form' && !owner.file.isCode && isModelMember(member)) return true
  if (isHttpErrorAttribute(member) && !/^e$|^ex|err|exc/i.test(receiverName)) return true
  return isViewMember(member) && !/view|admin|controller/i.test(receiverName)
}

export const pythonWebReferencesPlugin: FrameworkPlugin = {
  name: 'Python web references',
  language: 'python',
  referenceRules: {
    shouldExcludeNameMatch,
    isViewMember,
    isRouteReference: ({ parent }) => ROUTE_FUNCTION_PATTERN.test(parent?.name ?? ''),
    isRenderFunction: (functionName) => /render/i.test(functionName),
    // `views` is included because this rule also applies to Express, where `views` is the default template
    // directory.
    isTemplateDirectory: (directoryName) => /^(templates|views|jinja2)$/.test(directoryName),
  },
}

// Reference search rules for the annotations, routes and view names of Spring and Swagger.
import { type ExprNode, type FrameworkPlugin } from '../../api/index.ts'

const WRAPPER_ANNOTATION_PATTERN =
  /^(Transactional|Async|Cach(eable|ePut|eEvict|ing)|PreAuthorize|Retryable)$/

const ROUTE_METHOD_PATTERN =
  /^(sendRedirect|loginPage)$|(Matchers?|PathPatterns|(Success|[fF]ailure|Session|Processing|logout|Login|Target|expired)Url)$/

/**
 * Whether a string literal is the path in the mapping annotation of a handler that returns `String` or
 * `ResponseEntity`. Such a path is not used as a default view name.
 */
function isMappedPath({ role, root, owner }: ExprNode): boolean {
  return (
    role === 'decorator' &&
    root.name.endsWith('Mapping') &&
    /^(String|ResponseEntity)$/.test(owner.type?.name ?? '')
  )
}

export const springReferencesPlugin: FrameworkPlugin = {
  name: 'Spring references',
  language: 'java',
  referenceRules: {
    isRouteHandler: ({ decorators }) => decorators.some(({ name }) => name.endsWith('Mapping')),
    isDescriptiveAnnotation: (annotationName) => /^(Schema|ApiModel|ResponseStatus)$/.test(annotationName),
    isWrapperAnnotation: (annotationName) => WRAPPER_ANNOTATION_PATTERN.test(annotationName),
    isRouteReference: (literal) =>
      ROUTE_METHOD_PATTERN.test(literal.parent?.name ?? '') || isMappedPath(literal),
    isRenderFunction: (functionName) => /view|^process$|^getTemplate$/i.test(functionName),
    isClasspathTemplate: ({ path }) => /resources\/templates\/.*\.html$/.test(path),
  },
}

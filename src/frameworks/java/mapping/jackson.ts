// Plugin that links Jackson serializers, deserializers and creators to the routes that return or accept the
// serialized class. https://github.com/FasterXML/jackson-annotations/wiki/Jackson-Annotations
import { findCallSites, findReferences, type CodeSymbol, type FrameworkPlugin } from '../../api/index.ts'
import { findAnnotatedSymbols, isAnnotationType } from '../application/annotations.ts'
import { findSubtypes, findTypeArguments, getClassCallbacks } from '../application/classes.ts'
import { addBeanMiddleware } from '../http/route-registration.ts'
import { hasRequestBody, hasResponseBody } from '../http/spring-advice.ts'

const SERIALIZATION_RULES = [
  {
    direction: 'returned',
    baseTypes: ['JsonSerializer', 'ValueSerializer', 'StdSerializer'],
    methodAnnotations: ['JsonValue', 'JsonGetter', 'JsonAnyGetter'],
    serves: hasResponseBody,
  },
  {
    direction: 'accepted',
    baseTypes: ['JsonDeserializer', 'ValueDeserializer', 'StdDeserializer'],
    methodAnnotations: ['JsonCreator', 'JsonSetter', 'JsonAnySetter'],
    serves: hasRequestBody,
  },
] as const

/** Finds the classes whose annotations reference `symbol`, directly or through a composed annotation. */
function findClassesAnnotatedWith(symbol: CodeSymbol, visited = new Set([symbol])): CodeSymbol[] {
  return findReferences(symbol).flatMap(({ role, owner }) => {
    if (role !== 'decorator' || visited.has(owner)) return []
    return isAnnotationType(owner)
      ? findClassesAnnotatedWith(owner, visited.add(owner))
      : owner.isClass
        ? owner
        : owner.parent!
  })
}

export const jacksonPlugin: FrameworkPlugin = {
  name: 'Jackson',
  language: 'java',
  enabledByImports: ['com.fasterxml.jackson', 'tools.jackson'],
  collectEntries(project, builder) {
    for (const { direction, baseTypes, methodAnnotations, serves: matchesRoute } of SERIALIZATION_RULES) {
      for (const method of findAnnotatedSymbols(project, methodAnnotations))
        builder.addPayloadEdge(method.parent!, direction, method)
      for (const type of findSubtypes(project, baseTypes)) {
        const annotatedClasses = findClassesAnnotatedWith(type)
        const targets =
          annotatedClasses.length > 0
            ? annotatedClasses
            : (findTypeArguments(type, baseTypes)[0]?.findClasses() ?? [])
        for (const target of targets) builder.addPayloadEdge(target, direction, getClassCallbacks(type))
        // Also link the code that instantiates a target class, because a handler's signature often omits the type
        // of the response body.
        const constructorCalls = direction === 'returned' ? targets.flatMap(findCallSites) : []
        for (const { owner } of constructorCalls)
          builder.addEdge(owner, getClassCallbacks(type), { isGuessed: true })
        if (targets.length === 0) addBeanMiddleware(builder, type, getClassCallbacks(type), { matchesRoute })
      }
    }
  },
}

// The annotations of Lombok and Jackson that affect the reference search.
import { getAccessorNames, type CodeSymbol, type FrameworkPlugin } from '../../api/index.ts'

const LOMBOK_CLASS_ANNOTATION_PATTERN =
  /^(Data|Getter|Setter|ToString|EqualsAndHashCode|(Super)?Builder|\w+ArgsConstructor|Accessors|Slf4j)$/

export const lombokReferencesPlugin: FrameworkPlugin = {
  name: 'Lombok references',
  language: 'java',
  referenceRules: {
    isDescriptiveAnnotation: (annotationName) => LOMBOK_CLASS_ANNOTATION_PATTERN.test(annotationName),
    isWrapperAnnotation: (annotationName) => annotationName === 'SneakyThrows',
    hasGeneratedDefaultConstructor: (type) => !!type.findDecorator('NoArgsConstructor'),
    hasGeneratedBuilder: (type) => !!type.findDecorator('Builder', 'SuperBuilder'),
  },
}

/**
 * Whether Jackson omits the property of `member` from responses. `@JsonIgnore` or `@JsonBackReference` omits the
 * whole property, whether the annotation is on the field or on an accessor. Form binding can still set the
 * property.
 */
function isOmittedFromResponses(member: CodeSymbol): boolean {
  if (member.parameters.length > 0) return false
  const methodNames = member.kind === 'field' ? getAccessorNames(member.name) : []
  const declarations = [
    member,
    ...methodNames.flatMap((methodName) => member.parent!.getChildrenByName(methodName)),
  ]
  return (
    !declarations.some((declaration) => declaration.findDecorator('JsonProperty')) &&
    declarations.some((declaration) => {
      const annotation = declaration.findDecorator('JsonIgnore', 'JsonBackReference')
      return !!annotation && !annotation.getArgument(0, 'value')
    })
  )
}

export const jacksonReferencesPlugin: FrameworkPlugin = {
  name: 'Jackson references',
  language: 'java',
  referenceRules: {
    isDescriptiveAnnotation: (annotationName) => /^Json\w+$/.test(annotationName),
    isWrapperAnnotation: (annotationName) => annotationName === 'JsonIgnore',
    isOmittedFromResponses,
  },
}

// Plugin for Dubbo. Each method of an exported service is an entry. The application's Dubbo filters are callees of
// each entry. https://dubbo.apache.org/en/overview/mannual/java-sdk/reference-manual/config/spring/
import {
  deduplicate,
  getLinearization,
  type CodeSymbol,
  type FrameworkPlugin,
  type Project,
} from '../../api/index.ts'
import { isInSameApplication } from '../application/applications.ts'
import {
  findMethodDeclarations,
  getClassAndSubclasses,
  getClassCallbacks,
  getInstanceMethods,
  isConcrete,
  resolveClassName,
} from '../application/classes.ts'
import { findElementsByTag, findXmlFiles, getAttribute } from '../application/xml.ts'

const DUBBO_ORIGIN_PATTERN = /^(?:org\.apache|com\.alibaba)\.dubbo\./

function findServiceClasses(project: Project): CodeSymbol[] {
  const legacyAnnotations = project.findDecoratedSymbols(
    'Service',
    project.findCandidateFiles('dubbo', 'Service'),
  )
  const annotatedClasses = [
    ...project.findDecoratedSymbols('DubboService'),
    ...legacyAnnotations.filter(({ decorator }) => decorator.callee.hasExternalOrigin(DUBBO_ORIGIN_PATTERN)),
  ].flatMap(({ symbol }) => (symbol.isClass ? symbol : (symbol.type?.findClasses() ?? [])))
  const xmlInterfaces = findXmlFiles(project, 'dubbo', 'service').flatMap((file) =>
    findElementsByTag(file, 'service').flatMap(
      (element) => resolveClassName(getAttribute(element, 'interface') ?? '', file) ?? [],
    ),
  )
  return deduplicate([...annotatedClasses, ...xmlInterfaces].flatMap(getClassAndSubclasses)).filter(
    isConcrete,
  )
}

export const dubboPlugin: FrameworkPlugin = {
  name: 'Dubbo',
  language: 'java',
  collectEntries(project, builder) {
    const services = findServiceClasses(project)
    const filters = services.length > 0 ? project.findSubclasses('Filter', DUBBO_ORIGIN_PATTERN) : []
    for (const receiverClass of services) {
      const serviceInterface = getLinearization(receiverClass).find((base) => base.hasModifier('interface'))
      const callees = filters
        .filter((filter) => isInSameApplication(filter, receiverClass))
        .map(getClassCallbacks)
      for (const handler of getInstanceMethods(receiverClass)) {
        const declarations = findMethodDeclarations(handler, receiverClass)
        const isExported = serviceInterface
          ? declarations.some(({ parent }) => parent!.hasModifier('interface'))
          : handler.hasModifier('override')
        const trigger = `${serviceInterface?.name ?? receiverClass.baseTypes[0]?.name}.${handler.name}`
        const title = declarations.find(({ untrackedFacts }) => untrackedFacts.doc)?.untrackedFacts.doc
        if (isExported)
          builder.addEntry({
            kind: 'rpc',
            trigger,
            title,
            handler,
            receiverClass,
            callees: [callees, declarations],
          })
      }
    }
  },
}

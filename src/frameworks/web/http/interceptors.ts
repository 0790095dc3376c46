// Links HTTP interceptors to every request of their client: https://axios-http.com/docs/interceptors and
// https://angular.dev/guide/http/interceptors
import { findMember, selectHttpMethods, type FrameworkPlugin } from '../../api/index.ts'

const HTTP_CLIENT_METHODS = selectHttpMethods({ add: ['request'], omit: ['head', 'options'] })

export const axiosInterceptorsPlugin: FrameworkPlugin = {
  name: 'axios',
  language: 'js',
  enabledByImports: ['axios'],
  collectEntries(project, builder) {
    for (const site of project.findReferences('interceptors')) {
      const [client, call] = [site.receiver, site.parentMemberAccess?.parentMemberAccess?.parentCall]
      if (!client || call?.name !== 'use') continue
      const isDefaultInstance = client.findExternalValues().some(({ origin }) => origin === 'axios')
      const callers = isDefaultInstance
        ? project
            .findReferences(client.name, project.findImporters('axios'))
            .flatMap((usage) => (usage.parentCall ?? usage.parentMemberAccess?.parentCall)?.owner ?? [])
        : client.findDeclarations()
      for (const caller of callers) builder.addEdge(caller, call.args)
      if (call.owner.kind === 'statement') for (const caller of callers) builder.addEdge(caller, call.owner)
    }
  },
}

export const angularInterceptorsPlugin: FrameworkPlugin = {
  name: 'Angular HttpClient',
  language: 'js',
  enabledByImports: ['@angular/common/http'],
  collectEntries(project, builder) {
    const interceptorFunctions = project.findCalls('withInterceptors').flatMap(({ args }) => args)
    const interceptMethods = project
      .findSubclasses('HttpInterceptor')
      .flatMap((symbol) => findMember(symbol, 'intercept'))
    const requests = project
      .findCalls(HTTP_CLIENT_METHODS, project.findImporters('@angular/common/http'))
      .filter(({ receiver }) =>
        receiver?.findExternalValues().some(({ origin }) => /HttpClient|inject/.test(origin)),
      )
      .filter(({ receiver }) => /http|client/i.test(receiver!.name))
    for (const { owner } of requests) builder.addEdge(owner, [interceptorFunctions, interceptMethods])
  },
}

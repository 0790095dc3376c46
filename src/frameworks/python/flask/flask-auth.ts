// Plugin for the callbacks of Flask-HTTPAuth and Flask-JWT-Extended. The callbacks run for each route that
// requires authentication. https://flask-httpauth.readthedocs.io/
// https://flask-jwt-extended.readthedocs.io/en/stable/api.html
import { findReferences, type FrameworkPlugin } from '../../api/index.ts'
import { splitOnWhitespace } from '../application/expressions.ts'

const HTTP_AUTH_CALLBACK_PATTERN =
  /^flask_httpauth\..*\.(?:verify_\w+|error_handler|get_user_roles|get_password|hash_password)$/
const JWT_LOADER_PATTERN = /^flask_jwt_extended\..*_loader$/
const TOKEN_CREATION_LOADER_PATTERN = /^(?:user_identity|additional_\w+|encode_key)_loader$/

export const flaskAuthPlugin: FrameworkPlugin = {
  name: 'Flask authentication',
  language: 'python',
  enabledByImports: ['flask_httpauth', 'flask_jwt_extended'],
  collectSymbolEdges(symbol, builder) {
    const registrationCalls = symbol.isTopLevel
      ? findReferences(symbol).flatMap(({ parent, parentCall }) =>
          !parentCall && parent?.receiver ? parent : [],
        )
      : []
    for (const { callee, receiver, name } of [...symbol.decorators, ...registrationCalls]) {
      if (callee.hasExternalOrigin(HTTP_AUTH_CALLBACK_PATTERN))
        for (const auth of receiver!.findDeclarations()) builder.addEdge(auth, symbol)
      if (!callee.hasExternalOrigin(JWT_LOADER_PATTERN)) continue
      const callerNames = TOKEN_CREATION_LOADER_PATTERN.test(name)
        ? 'create_access_token create_refresh_token'
        : 'jwt_required verify_jwt_in_request'
      for (const callerName of splitOnWhitespace(callerNames)) builder.addAlias(symbol, { name: callerName })
    }
  },
}

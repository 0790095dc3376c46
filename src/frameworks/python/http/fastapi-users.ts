// Declares the routes that FastAPI Users generates. Links each route to the first-party user manager methods that
// the route calls. https://fastapi-users.github.io/fastapi-users/latest/usage/routes/
import type { ExprNode, ModelBuilder, Project } from '../../api/index.ts'
import { findMembersByName, splitOnWhitespace } from '../application/expressions.ts'

type UserRoute = readonly [method: string, path: string, hooks: string]

const UPDATE_HOOKS = 'update validate_password on_after_update'
const ROUTES_BY_FACTORY: Readonly<Record<string, readonly UserRoute[]>> = {
  get_auth_router: [
    ['post', '/login', 'authenticate on_after_login'],
    ['post', '/logout', 'get'],
  ],
  get_register_router: [['post', '/register', 'create validate_password on_after_register']],
  get_reset_password_router: [
    ['post', '/forgot-password', 'forgot_password on_after_forgot_password reset_password_token_secret'],
    [
      'post',
      '/reset-password',
      'reset_password validate_password on_after_reset_password reset_password_token_secret',
    ],
  ],
  get_verify_router: [
    ['post', '/request-verify-token', 'request_verify on_after_request_verify verification_token_secret'],
    ['post', '/verify', 'verify on_after_verify verification_token_secret'],
  ],
  get_users_router: [
    ['get', '/me', 'get'],
    ['patch', '/me', UPDATE_HOOKS],
    ['get', '/{id}', 'get'],
    ['patch', '/{id}', UPDATE_HOOKS],
    ['delete', '/{id}', 'delete on_before_delete on_after_delete'],
  ],
  get_oauth_router: [
    ['get', '/authorize', 'get'],
    ['get', '/callback', 'oauth_callback on_after_register on_after_login'],
  ],
}

/** Declares the routes of the FastAPI Users routers that `node` refers to, and returns those routers. */
export function declareUserRouters(
  project: Project,
  builder: ModelBuilder,
  node: ExprNode | undefined,
): ExprNode[] {
  const routers = (node?.findDefinitions() ?? []).filter(({ name }) => Object.hasOwn(ROUTES_BY_FACTORY, name))
  for (const router of routers) {
    const managers = project.findSubclasses('BaseUserManager', 'fastapi_users')
    const inputClasses = router.args.flatMap((arg) => arg.findClasses())
    for (const [method, path, hooks] of ROUTES_BY_FACTORY[router.name]!) {
      const callees = [
        router,
        managers.map((manager) => findMembersByName(manager, splitOnWhitespace(hooks))),
      ]
      builder.addRoute({
        router,
        method,
        path,
        site: router,
        handler: undefined,
        requestTypes: inputClasses,
        callees,
      })
    }
  }
  return routers
}

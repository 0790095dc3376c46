// Finds the first-party serializers that the settings configure for the views of third-party authentication
// packages.
// https://django-rest-framework-simplejwt.readthedocs.io/en/latest/settings.html
// https://dj-rest-auth.readthedocs.io/en/latest/configuration.html
import { findAllMembers, type Callees, type ExprNode, type Project } from '../../api/index.ts'
import { findSettingValues, resolveDottedPaths } from '../application/settings.ts'

const AUTH_SETTING_NAMES = [
  'SIMPLE_JWT',
  'REST_AUTH',
  'REST_AUTH_SERIALIZERS',
  'REST_AUTH_REGISTER_SERIALIZERS',
]

/** Finds the serializer configured for `view`: for example, `PASSWORD_RESET_SERIALIZER` for `PasswordResetView`. */
export function findConfiguredSerializer(project: Project, view: ExprNode): Callees {
  const keyPrefix = view.name.replace(/(?:Pair)?View$/, '').replace(/\B[A-Z]/g, '_$&')
  return AUTH_SETTING_NAMES.flatMap((name) => findSettingValues(project, name, view.owner.file))
    .flatMap((settingValue) =>
      resolveDottedPaths(project, settingValue.evaluateField(`${keyPrefix.toUpperCase()}_SERIALIZER`)),
    )
    .map((serializer) => [serializer, findAllMembers(serializer)])
}

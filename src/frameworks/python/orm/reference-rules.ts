// The conventions of SQLAlchemy that affect the reference search: queries and declarative base classes.
import { type FrameworkPlugin } from '../../api/index.ts'

const QUERY_FUNCTION_PATTERN =
  /^(query|select|join|get|get_or_404|listen|listens_for|relationship|aliased|select_from)$/

export const sqlalchemyReferencesPlugin: FrameworkPlugin = {
  name: 'SQLAlchemy references',
  language: 'python',
  referenceRules: {
    isQueryArgument: ({ parent }) => QUERY_FUNCTION_PATTERN.test(parent?.name ?? ''),
    isPassiveBaseClass: (origin) => /sqlalchemy.*\.(Model|DeclarativeBase|declarative_base)\b/.test(origin),
  },
}

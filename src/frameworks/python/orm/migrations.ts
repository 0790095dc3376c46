// Plugin for Alembic and Django migrations. The migration tool runs each file as a unit.
// https://alembic.sqlalchemy.org/en/latest/tutorial.html
// https://docs.djangoproject.com/en/stable/topics/migrations/
import { posix } from 'node:path'
import type { FrameworkPlugin } from '../../api/index.ts'

export const migrationsPlugin: FrameworkPlugin = {
  name: 'Python migrations',
  language: 'python',
  enabledByImports: ['alembic', 'django'],
  collectSymbolEdges(symbol, builder) {
    if (symbol.parent && /\/(?:migrations|versions)\//.test(symbol.file.path)) {
      const [migrationSymbol] = ['Migration', 'upgrade'].flatMap((name) =>
        symbol.file.module.getChildrenByName(name),
      )
      if (migrationSymbol && migrationSymbol !== symbol) builder.addEdge(migrationSymbol, symbol)
    }
  },
  getSymbolEntries({ name, isTopLevel, file }) {
    if (!isTopLevel) return []
    if (name === 'Migration' && file.path.includes('/migrations/')) {
      const appLabel = posix.basename(posix.dirname(posix.dirname(file.path)))
      return [{ kind: 'cli', trigger: `manage.py migrate ${appLabel} ${posix.basename(file.path, '.py')}` }]
    }
    const revision =
      name === 'upgrade' ? file.module.getChildrenByName('revision')[0]?.value?.evaluateString() : undefined
    return revision ? [{ kind: 'cli', trigger: `alembic upgrade ${revision}` }] : []
  },
}

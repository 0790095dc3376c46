// The annotations of JPA, Spring Data and MyBatis that affect the reference search.
import { type FrameworkPlugin } from '../../api/index.ts'

export const persistenceReferencesPlugin: FrameworkPlugin = {
  name: 'Persistence references',
  language: 'java',
  referenceRules: {
    // Reference rules apply to every language, so this rule also matches the same-named decorators of TypeORM and
    // MikroORM.
    isPersistentClass: (type) =>
      !!type.findDecorator('Entity', 'Embeddable', 'MappedSuperclass', 'Document', 'TableName'),
    hasGeneratedImplementation: (type) => !!type.findDecorator('Mapper'),
  },
}

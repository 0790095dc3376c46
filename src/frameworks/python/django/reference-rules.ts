// The conventions of Django and its REST framework that affect the reference search.
import { type FrameworkPlugin } from '../../api/index.ts'

export const djangoReferencesPlugin: FrameworkPlugin = {
  name: 'Django references',
  language: 'python',
  referenceRules: {
    isModelFieldMirror: ({ kind, parent }) => kind === 'field' && /(Form|Serializer)$/.test(parent!.name),
    isPassiveBaseClass: (origin) => /^django\.db\.models\.(Model|Manager|QuerySet)\(\)$/.test(origin),
    isEnumBaseClass: (origin) => origin.endsWith('Choices()'),
    // Also match `Config`, which is Pydantic's equivalent of Django's `Meta`.
    isOptionsClass: ({ name, parent }) => /^(Meta|Config)$/.test(name) && !!parent?.isClass,
  },
}

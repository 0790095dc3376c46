// Links the fields of serializers, schemas and tables to model attributes. Such a field reads the attribute by
// name and does not reference the model. https://www.django-rest-framework.org/api-guide/fields/#source
// https://docs.pydantic.dev/latest/concepts/models/#arbitrary-class-instances
import { hasExternalBase, memoizeByName, type CodeSymbol, type Project, type SourceFile } from '../../api/index.ts'
import type { EdgeBuilder } from '../application/expressions.ts'

const SCHEMA_ORIGIN_PATTERN =
  /^(?:rest_framework|pydantic|sqlmodel|ninja|marshmallow|flask_marshmallow|django_tables2|graphene)\w*\.(?!views|generics)|Admin$/
const SCHEMA_PATH_PATTERN = /serializ|schema|table|admin|dto|model|api|view|type/i

/**
 * Adds an edge to the model attribute `member` from each schema field that reads the attribute. A schema whose
 * name contains the model's name is assumed to serialize that model. Any other schema gets a guessed edge if
 * `member` is a method.
 */
export function linkSchemas(builder: EdgeBuilder, project: Project, member: CodeSymbol): void {
  const { name, parent: model } = member
  for (const { field, schema, qualifier } of findAttributeReaders(project, name)) {
    if (schema === model) continue
    const hasModelName = (qualifier || schema.name)
      .toLowerCase()
      .includes(model!.name.toLowerCase().replace(/(?:model|orm|db)$/, ''))
    const isBoundToOtherModel =
      !qualifier &&
      schema
        .getChildrenByName('Meta')
        .some((meta) => meta.getChildrenByName('model').length > 0 && hasExternalBase(schema, /^rest_framework|^django/))
    if (!isBoundToOtherModel && (hasModelName || member.kind === 'function'))
      builder.addEdge(field, member, { isGuessed: !hasModelName })
  }
}

interface AttributeReader {
  readonly field: CodeSymbol
  readonly schema: CodeSymbol
  /** The segment before the attribute name in a dotted path: `author` in `source='author.full_name'`. */
  readonly qualifier: string
}

/**
 * Finds the schema fields that read an attribute called `name`. Memoized by name, because many models share
 * member names.
 */
const findAttributeReaders = memoizeByName((project: Project, name): AttributeReader[] =>
  project.program
    .findCandidateFiles([name], (path) => project.isLanguageFile(path) && SCHEMA_PATH_PATTERN.test(path))
    .flatMap((file) => findReadersInFile(file, name)),
)

function findReadersInFile(file: SourceFile, name: string): AttributeReader[] {
  const fields = file.module.children
    .flatMap((schema) => (schema.isClass ? schema.getChildrenByName(name) : []))
    .filter(({ kind, value }) => kind === 'field' && value?.name !== 'SerializerMethodField')
  return [...fields.map((field) => ({ field, qualifier: '' })), ...findSourceStrings(file, name)].flatMap(
    ({ field, qualifier }) => {
      const schema = field.parent!.name === 'Meta' ? field.parent!.parent! : field.parent!
      return schema.isClass && hasExternalBase(schema, SCHEMA_ORIGIN_PATTERN) ? { field, schema, qualifier } : []
    },
  )
}

/** Finds the fields in `file` with a string whose last segment is `name`, such as `author.full_name`. */
function findSourceStrings(file: SourceFile, name: string): Omit<AttributeReader, 'schema'>[] {
  return file.findStringLiteralsContaining(name).flatMap((literal) => {
    const parts = literal.evaluateString()!.split(/\.|__/)
    return literal.owner.kind === 'field' && parts.at(-1) === name
      ? { field: literal.owner, qualifier: parts.at(-2) ?? '' }
      : []
  })
}

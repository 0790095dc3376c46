// Reads Python import statements.
import { NONE } from '../syntax-tree.ts'
import type { Scope } from './scope.ts'

export function readImport({ file, tree }: Scope, node: number, isTypeOnly: boolean): void {
  const readDottedName = (nameNode: number): string => tree.getText(nameNode).replace(/[\s\\]/g, '')
  const addImport = (local: string, from: string, name: string, nameNode: number): void => {
    const line = tree.getStartLine(nameNode)
    file.imports.push(isTypeOnly ? { local, from, name, line, isTypeOnly } : { local, from, name, line })
  }
  const moduleName = readDottedName(tree.findChildByField(node, 'module_name'))
  for (const child of tree.getNamedChildren(node)) {
    if (tree.getType(child) === 'wildcard_import') addImport('*', moduleName, '*', child)
    if (tree.getFieldName(child) !== 'name') continue
    const alias = tree.findChildByField(child, 'alias')
    const name = readDottedName(alias === NONE ? child : child + 1)
    if (moduleName) addImport(tree.getText(alias) || name, moduleName, name, child)
    else if (alias !== NONE) addImport(tree.getText(alias), name, '*', child)
    else {
      const rootPackage = name.split('.', 1)[0]!
      addImport(rootPackage, rootPackage, '*', child)
      if (rootPackage !== name) addImport('', name, '*', child)
    }
  }
}

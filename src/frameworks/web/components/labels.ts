// Extracts the visible label of a control.
import { MAX_LABEL_DEPTH, type ExprNode } from '../../api/index.ts'
import { isElement } from './elements.ts'
import { findTranslation } from './translations.ts'

const CAPTION_ATTRIBUTES = ['aria-label', 'label', 'title', 'text', 'placeholder', 'tooltip', 'alt']
const TRANSLATE_FUNCTION_PATTERN = /^(\$?tc?|translate|transloco|instant|formatMessage|_)$/
const MAX_LABEL_LENGTH = 40

export interface Label {
  readonly text: string
  /** The text in the source. For a translation this is its key, which is stable when the translated text changes. */
  readonly sourceText: string
}

export function findLabel(element: ExprNode, event: string): Label | undefined {
  const button =
    event.includes('submit') || event === 'finish'
      ? element.findNodes('call').find(isSubmitButton)
      : undefined
  const isClickEvent = /click|press|tap|^select$/.test(event)
  return (
    (button && findChildLabel(button, 0)) ??
    (isClickEvent ? findChildLabel(element, 0) : undefined) ??
    findAttributeLabel(element, CAPTION_ATTRIBUTES) ??
    findAncestorCaption(element.parent, 1) ??
    findAttributeLabel(element, ['name', 'formControlName', 'id', 'icon'])
  )
}

/** Finds the caption of an enclosing form item, table column or tooltip. */
function findAncestorCaption(element: ExprNode | undefined, depth: number): Label | undefined {
  if (!isElement(element) || depth > MAX_LABEL_DEPTH) return undefined
  return findAttributeLabel(element!, ['label', 'content']) ?? findAncestorCaption(element!.parent, depth + 1)
}

/** Finds the title of the enclosing dialog, which disambiguates common labels such as "OK". */
export function findDialogTitle({ parent }: ExprNode): Label | undefined {
  const isDialog = isElement(parent) && /dialog|modal|drawer/i.test(parent!.name)
  return (
    (isDialog ? findAttributeLabel(parent!, ['title', 'header']) : undefined) ??
    (parent && findDialogTitle(parent))
  )
}

function isSubmitButton(node: ExprNode): boolean {
  if (!isElement(node)) return false
  const type = node.getArgument('type', 'htmlType', 'html-type', 'native-type')?.expr
  return type ? type.kind === 'string' && type.text === 'submit' : node.name === 'button'
}

function findAttributeLabel(element: ExprNode, names: readonly string[]): Label | undefined {
  const values = names.flatMap((name) => element.getArgument(name, `:${name}`, `[${name}]`) ?? [])
  return findFirstLabel(values, MAX_LABEL_DEPTH)
}

function findChildLabel(element: ExprNode, depth: number): Label | undefined {
  return /icon$/i.test(element.name) && depth > 0 ? undefined : findFirstLabel(element.args, depth)
}

function findFirstLabel(nodes: readonly ExprNode[], depth: number): Label | undefined {
  for (const node of nodes) {
    const label = evaluateLabel(node, depth)
    if (label) return label
  }
  return undefined
}

function evaluateLabel(node: ExprNode, depth: number): Label | undefined {
  const { expr } = node
  if (expr.kind === 'string') return createPlainLabel(expr.text)
  if (expr.kind === 'concat') {
    const parts = expr.parts.map((part) =>
      part.kind === 'string' ? part.text : (evaluateLabel(node.createChild(part), depth)?.text ?? '…'),
    )
    return createPlainLabel(parts.join(''))
  }
  // In `busy ? 'Saving…' : 'Save'`, the last alternative is the initial label.
  if (expr.kind === 'union')
    return findFirstLabel(expr.options.map((option) => node.createChild(option)).toReversed(), depth)
  if (isElement(node) && node.name !== 'FormattedMessage')
    return depth < MAX_LABEL_DEPTH ? findChildLabel(node, depth + 1) : undefined
  const argument =
    isElement(node) || TRANSLATE_FUNCTION_PATTERN.test(node.name) ? node.getArgument('id', 0) : undefined
  const key = argument?.expr.kind === 'object' ? argument.evaluateField('id') : argument
  if (key?.expr.kind !== 'string') return undefined
  const sourceText = key.expr.text
  return {
    text: createPlainLabel(findTranslation(node.owner.file, sourceText) ?? '')?.text ?? sourceText,
    sourceText,
  }
}

export function createPlainLabel(sourceText: string): Label | undefined {
  const normalizedText = sourceText.replace(/&\w+;|\{[{%][^]*?[%}]\}|\s+/g, ' ').trim()
  const text =
    normalizedText.length > MAX_LABEL_LENGTH
      ? `${normalizedText.slice(0, MAX_LABEL_LENGTH)}…`
      : normalizedText
  return /[\p{L}\p{N}]/u.test(text) ? { text, sourceText: text } : undefined
}

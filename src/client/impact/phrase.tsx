// Renders phrases and diffs as text, never as markup.
import type { ReactNode } from 'react'
import { CODE_MARK, type Phrase } from '../../contracts/checklist-view.ts'

const MAX_PATH_LENGTH = 40

/**
 * Renders `text` as inline code. A long path is abbreviated to its first and last segments, as in
 * `api/…/Order.java`. A tooltip then shows the full path.
 */
export function InlineCode({ text }: { text: string }): ReactNode {
  const abbreviatedText =
    text.length > MAX_PATH_LENGTH
      ? text.replace(/^([^\s/]+)\/\S+\/([^\s/]+\.\w+(?::\d+)?)$/, '$1/…/$2')
      : text
  return (
    <code className="dshi-code" title={abbreviatedText === text ? undefined : text}>
      {abbreviatedText}
    </code>
  )
}

export function PhraseText({ text }: { text: Phrase }): ReactNode {
  return text
    .split(CODE_MARK)
    .map((part, index) => (index % 2 === 0 ? part : <InlineCode key={index} text={part} />))
}

const LINE_CLASSES: Readonly<Record<string, string>> = {
  '+': 'dshi-added',
  '-': 'dshi-removed',
  '@': 'dshi-muted',
}

export function Diff({ text }: { text: string }): ReactNode {
  return (
    <pre className="dshi-diff dshi-code">
      {text
        .trimEnd()
        .split('\n')
        .map((line, index) => (
          <div key={index} className={LINE_CLASSES[line.charAt(0)]}>
            {line || ' '}
          </div>
        ))}
    </pre>
  )
}

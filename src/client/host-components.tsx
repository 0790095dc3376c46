// The only module that loads DSH's UI components. Each component has a fallback, because a DSH release may remove
// or change the component.
import type { ButtonHTMLAttributes, ComponentType, ReactNode } from 'react'
import { ErrorBoundary } from './error-boundary.tsx'

interface ButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  readonly variant?: 'primary' | 'ghost' | 'outline'
  readonly size: 'sm'
}

interface StateDotProps {
  readonly state: 'done' | 'warning' | 'ongoing' | 'error'
}

/**
 * The props of DSH's `MarkdownText` component. DSH 0.1.0-rc.8 reads `codeLabels`, and later versions require
 * `labels`.
 */
interface MarkdownTextProps {
  readonly text: string
  readonly codeLabels: { copyLabel: string; copiedLabel: string }
  readonly labels: { code: { copyLabel: string; copiedLabel: string }; footnotes: string }
}

/**
 * Returns the export `name` of DSH's UI package, or undefined if unavailable. Uses `require`, because a failed
 * `import` would prevent the plugin from loading.
 */
function loadHostExport(name: string): unknown {
  try {
    return require('@deepseek-ai/dsh-client-ui-primitives')[name]
  } catch {
    return undefined
  }
}

/**
 * Whether `value` is a React component. The components that `memo`, `forwardRef` and `lazy` return are objects,
 * not functions.
 */
function isComponent<Props>(value: unknown): value is ComponentType<Props> {
  return typeof value === 'function' || (typeof value === 'object' && value !== null && '$$typeof' in value)
}

/**
 * Returns a component that renders the DSH component `name`. `Fallback` is rendered instead if the DSH component
 * is missing or throws.
 */
function wrapHostComponent<Props extends object>(
  name: string,
  Fallback: ComponentType<Props>,
): ComponentType<Props> {
  const HostComponent = loadHostExport(name)
  if (!isComponent<Props>(HostComponent)) return Fallback
  return (props) => (
    <ErrorBoundary fallback={<Fallback {...props} />}>
      <HostComponent {...props} />
    </ErrorBoundary>
  )
}

function FallbackButton({ variant, size: _size, className = '', ...attributes }: ButtonProps): ReactNode {
  return (
    <button type="button" className={`dshi-button ${className}`} data-variant={variant} {...attributes} />
  )
}

export const Button = wrapHostComponent('Button', FallbackButton)

export const StateDot = wrapHostComponent('StateDot', ({ state }: StateDotProps) => (
  <span className="dshi-state-dot" data-state={state} aria-hidden />
))

export const MarkdownText = wrapHostComponent('MarkdownText', ({ text }: MarkdownTextProps) => (
  <pre className="dshi-code dshi-markdown-source">{text}</pre>
))

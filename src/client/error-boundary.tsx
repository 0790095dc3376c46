// Confines a rendering error to one part of the page.
import { Component, type ReactNode } from 'react'
import { VIEW_MESSAGES } from '../contracts/messages/view.ts'
import { useMessages } from './language.ts'

interface Props {
  readonly children: ReactNode
  /** The content to render instead of `children` after a rendering error. Defaults to an error message. */
  readonly fallback?: ReactNode
}

function RenderErrorMessage(): ReactNode {
  return (
    <span role="alert" className="dshi-error">
      {useMessages(VIEW_MESSAGES).renderError}
    </span>
  )
}

export class ErrorBoundary extends Component<Props, { hasError: boolean }> {
  override state = { hasError: false }

  static getDerivedStateFromError(): { hasError: boolean } {
    return { hasError: true }
  }

  override render(): ReactNode {
    const { children, fallback = <RenderErrorMessage /> } = this.props
    return this.state.hasError ? fallback : children
  }
}

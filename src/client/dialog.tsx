// A modal dialog. The browser makes the rest of the page inert, handles Escape, and restores focus on close.
import { useLayoutEffect, useRef, type ReactNode, type SyntheticEvent } from 'react'
import { createPortal } from 'react-dom'
import { VIEW_MESSAGES } from '../contracts/messages/view.ts'
import { ErrorBoundary } from './error-boundary.tsx'
import { Button } from './host-components.tsx'
import { Icon } from './icon.tsx'
import { useMessages } from './language.ts'

interface Props {
  readonly title: string
  readonly className: string
  readonly children: ReactNode
  onClose(): void
}

const stopPropagation = (event: SyntheticEvent): void => event.stopPropagation()

/**
 * A modal dialog that is open while mounted. Renders into `document.body`, because DSH may hide the parent
 * element. A hidden modal dialog would leave the page inert.
 */
export function Dialog({ title, className, children, onClose }: Props): ReactNode {
  const dialogRef = useRef<HTMLDialogElement>(null)
  const isBackdropPressed = useRef(false)
  useLayoutEffect(() => {
    const dialog = dialogRef.current!
    dialog.showModal()
    // Focuses the dialog itself. By default the first button receives focus, and the Space key would activate that
    // button.
    dialog.focus()
    return () => dialog.close()
  }, [])
  return createPortal(
    <dialog
      ref={dialogRef}
      className={`dshi-modal ${className}`}
      aria-label={title}
      tabIndex={-1}
      // Escape fires `cancel` synchronously and `close` in a later task. If only `close` were handled, a key press
      // between the two events could not reopen the dialog.
      onCancel={onClose}
      onClose={onClose}
      onKeyDown={stopPropagation}
      onKeyUp={stopPropagation}
      // Records whether `mousedown` occurred on the backdrop, because a text selection that ends on the backdrop
      // also fires a click on the dialog element.
      onMouseDown={({ target }) => (isBackdropPressed.current = target === dialogRef.current)}
      onClick={({ target }) => target === dialogRef.current && isBackdropPressed.current && onClose()}
    >
      <div className="dshi-modal-content">
        <ErrorBoundary>{children}</ErrorBoundary>
      </div>
    </dialog>,
    document.body,
  )
}

/** A `Dialog` with a heading and a close button. */
export function TitledDialog({ children, footer, ...props }: Props & { footer?: ReactNode }): ReactNode {
  return (
    <Dialog {...props}>
      <header className="dshi-modal-header">
        <h2>{props.title}</h2>
        <Button size="sm" aria-label={useMessages(VIEW_MESSAGES).close} onClick={props.onClose}>
          <Icon name="close" />
        </Button>
      </header>
      <ErrorBoundary>{children}</ErrorBoundary>
      {footer && <footer className="dshi-modal-footer">{footer}</footer>}
    </Dialog>
  )
}

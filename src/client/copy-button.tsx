// A button that copies text to the clipboard and displays the outcome.
import { useEffect, useState, type ReactNode } from 'react'
import { Button } from './host-components.tsx'

/**
 * Copies `text` to the clipboard, and resolves to true on success. Falls back to `execCommand` outside a secure
 * context, where `navigator.clipboard` is undefined.
 */
async function writeClipboard(text: string): Promise<boolean> {
  if (navigator.clipboard) return navigator.clipboard.writeText(text).then(() => true)
  function setClipboardData(event: ClipboardEvent): void {
    event.clipboardData?.setData('text/plain', text)
    event.preventDefault()
  }
  document.addEventListener('copy', setClipboardData)
  const isCopied = document.execCommand('copy')
  document.removeEventListener('copy', setClipboardData)
  return isCopied
}

export function CopyButton({
  label,
  text,
}: {
  label: string
  text: () => string | Promise<string>
}): ReactNode {
  const [outcome, setOutcome] = useState<'copied' | 'failed'>()
  useEffect(() => {
    const timer = setTimeout(() => setOutcome(undefined), 1500)
    return () => clearTimeout(timer)
  }, [outcome])

  async function handleCopy(): Promise<void> {
    const isCopied = await Promise.resolve(text())
      .then(writeClipboard)
      .catch(() => false)
    setOutcome(isCopied ? 'copied' : 'failed')
  }

  return (
    <Button size="sm" variant="outline" onClick={() => void handleCopy()}>
      {outcome && <span aria-hidden>{outcome === 'copied' ? '✓' : '✗'}</span>}
      {label}
    </Button>
  )
}

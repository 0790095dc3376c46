// The form that adds a manual link: an item to retest whenever a given symbol changes.
import { useId, useState, type FormEvent, type ReactNode } from 'react'
import { Button } from '../host-components.tsx'
import { useViewContext } from './view-context.ts'

const MAX_SUGGESTION_COUNT = 200

export function LinkForm(): ReactNode {
  const { view, checklist, messages } = useViewContext()
  const [result, setResult] = useState<{ text: string; isError?: true } | 'waiting'>()
  const datalistId = useId()
  const suggestedChanges = view.changes
    .filter(({ symbol, status }) => symbol && status !== 'deleted')
    .slice(0, MAX_SUGGESTION_COUNT)

  async function handleSubmit(event: FormEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault()
    const form = event.currentTarget
    const getFieldValue = (name: string): string => String(new FormData(form).get(name)).trim()
    setResult('waiting')
    try {
      setResult({ text: await checklist.addLink(getFieldValue('symbol'), getFieldValue('title')) })
      form.reset()
    } catch (error) {
      setResult({ text: (error as Error).message, isError: true })
    }
  }

  return (
    <form className="dshi-band dshi-form" onSubmit={(event) => void handleSubmit(event)}>
      <label>
        {messages.link.symbol}
        <input
          name="symbol"
          required
          pattern=".*\S.*"
          autoFocus
          autoComplete="off"
          list={datalistId}
          placeholder="src/price.js:calculatePrice"
        />
      </label>
      <datalist id={datalistId}>
        {suggestedChanges.map(({ id, file, symbol }) => (
          <option key={id} value={`${file}:${symbol}`} />
        ))}
      </datalist>
      <label>
        {messages.link.title}
        <input
          name="title"
          required
          pattern=".*\S.*"
          autoComplete="off"
          placeholder={messages.link.example}
        />
      </label>
      <Button type="submit" size="sm" variant="primary" disabled={result === 'waiting'}>
        {messages.link.save}
      </Button>
      {typeof result === 'object' ? (
        <p role="status" className={result.isError && 'dshi-error'}>
          {result.text}
        </p>
      ) : (
        <p className="dshi-muted">{messages.link.hint}</p>
      )}
    </form>
  )
}

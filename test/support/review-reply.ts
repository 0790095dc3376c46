// Builds a valid model reply to a review prompt.

export function createReviewReply(
  prompt,
  { class: changeClass = 'behavior_change', name = undefined, testPoints = ['Try the boundary'] } = {},
) {
  const { changes, entries } = JSON.parse(prompt)
  return JSON.stringify({
    changes: changes.map(({ id }) => ({ id, class: changeClass })),
    entries: entries.map(({ id, trigger }) => ({ id, name: name ?? `Name of ${trigger}`, testPoints })),
  })
}

/** Returns the last message's content if `messages` belong to a review request, otherwise `undefined`. */
export const getReviewPrompt = ({ messages }) =>
  messages[0].content.startsWith('You review a code change') ? messages.at(-1).content : undefined

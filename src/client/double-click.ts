// Cancels the second click of a double click if the first click moved another plugin control under the pointer.

const PLUGIN_ELEMENT_SELECTOR = '.dshi-dock, .dshi-checklist, .dshi-modal'

/**
 * Adds document listeners that cancel the second click of a double click if that click hits a different plugin
 * control than the first click. Returns a function that removes the listeners.
 */
export function guardDoubleClicks(): () => void {
  const controller = new AbortController()
  const options = { capture: true, signal: controller.signal }
  let firstControl: Element | undefined
  let isRetargeted = false

  function trackTarget({ target, detail: clickCount }: MouseEvent): void {
    if (!(target instanceof Element)) return
    const control = target.closest('button, label') ?? target
    if (clickCount <= 1) firstControl = control
    isRetargeted = control !== firstControl && target.closest(PLUGIN_ELEMENT_SELECTOR) !== null
  }

  function cancelRetargetedClick(event: MouseEvent): void {
    if (!isRetargeted || event.detail <= 1) return
    event.preventDefault()
    event.stopPropagation()
  }

  document.addEventListener('mousedown', trackTarget, options)
  document.addEventListener('click', cancelRetargetedClick, options)
  return () => controller.abort()
}

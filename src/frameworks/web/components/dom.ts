// Plugin for native and jQuery DOM event listeners:
// https://developer.mozilla.org/docs/Web/API/EventTarget/addEventListener
import {
  deduplicate,
  HTML_FILE_PATTERN,
  LANGUAGE_FILE_PATTERNS,
  type ExprNode,
  type FrameworkPlugin,
  type Project,
  type SourceFile,
} from '../../api/index.ts'
import { addControls, type Control } from './controls.ts'
import { getEnclosingComponent } from './elements.ts'

/**
 * Events that a user triggers. Listeners of other events, such as `load` and `message`, are attributed to the
 * code that registers them.
 */
const USER_EVENTS =
  `click dblclick contextmenu submit change input keydown keyup keypress focus blur focusin focusout paste drop
  dragstart dragend mousedown mouseup mousemove mouseenter mouseleave mouseover mouseout pointerdown pointerup
  pointermove touchstart touchend touchmove wheel scroll resize hashchange popstate`.split(/\s+/)
const HANDLER_PROPERTIES = ['onclick', 'onsubmit', 'onchange', 'oninput', 'onkeydown', 'onkeyup']

export const domPlugin: FrameworkPlugin = {
  name: 'DOM listeners',
  language: 'js',
  collectEntries(project, builder) {
    const listenerPaths = deduplicate(
      USER_EVENTS.flatMap((event) =>
        project.program.findCandidatePaths(['addEventListener', event], isPageCode),
      ),
    )
    const files = project.program.getFiles(listenerPaths)
    const controls = [
      ...findEventListenerControls(project, files),
      ...findPropertyControls(project),
      ...findJQueryControls(project),
    ]
    addControls(builder, controls)
    for (const { args } of project.findCalls('removeEventListener', files))
      if (args[1]) builder.addRegistrationSite(args[1])
  },
}

function isPageCode(path: string): boolean {
  return (
    LANGUAGE_FILE_PATTERNS.js.test(path) || (HTML_FILE_PATTERN.test(path) && !path.includes('templates/'))
  )
}

function findEventListenerControls(project: Project, files: readonly SourceFile[]): Control[] {
  return project
    .findCalls('addEventListener', files)
    .flatMap((call) =>
      createListenerControls(
        call.receiver,
        call.getArgument(0)?.evaluateStrings() ?? [],
        call.getArgument(1),
      ),
    )
}

function findPropertyControls(project: Project): Control[] {
  return project
    .findReferences(HANDLER_PROPERTIES)
    .flatMap((site) => createListenerControls(site.receiver, [site.name.slice(2)], site.assignedValue))
}

/** Finds jQuery listeners by their `$(…)` receiver, since jQuery is usually a global. */
function findJQueryControls(project: Project): Control[] {
  const files = project.program.findCandidateFiles(['$', 'click'], (path) => path.endsWith('.js'))
  return project.findCalls(['on', ...USER_EVENTS], files).flatMap((call) => {
    if (!call.receiver || !/^(\$|jQuery)/.test(call.receiver.name)) return []
    const events =
      call.name === 'on' ? (call.getArgument(0)?.evaluateString()?.split(' ') ?? []) : [call.name]
    const target = call.args.length > 2 ? call.getArgument(1) : call.receiver
    return createListenerControls(
      target,
      events.map((event) => event.replace(/\..*/, '')),
      call.args.at(-1),
    )
  })
}

function createListenerControls(
  target: ExprNode | undefined,
  events: readonly string[],
  site: ExprNode | undefined,
): Control[] {
  const event = events.find((name) => USER_EVENTS.includes(name))
  if (!event || !site) return []
  const selector = target
    ?.findDefinitions()
    .map((definition) => (definition.getArgument(0) ?? definition).expr)
    .find((expr) => expr.kind === 'string')
  return site.findFunctions().map((handler) => ({
    event,
    label: undefined,
    tag: selector?.text ?? (target?.name || 'window'),
    site,
    handler,
    callees: site,
    component: getEnclosingComponent(site.owner),
  }))
}

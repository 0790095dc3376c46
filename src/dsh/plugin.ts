// The plugin entry point that DSH loads.
import { HOST_MESSAGES } from '../contracts/messages/host.ts'
import { PACKAGE_NAME } from '../contracts/page.ts'
import { UserError } from '../contracts/user-error.ts'
import { registerDebug } from './debug/register.ts'
import { logFailure } from './failures.ts'
import type { Context } from './host.ts'
import { registerImpact } from './impact/register.ts'
import { createServices } from './services.ts'

const REQUIRED_SERVICES = {
  commands: ['register'],
  tools: ['register'],
  systemPrompt: ['section', 'context'],
  llm: ['stream'],
  agents: ['get'],
} as const

export const name = PACKAGE_NAME

/**
 * The names of the services that DSH must inject. DSH fails to start if a listed service is missing, so the
 * plugin looks up optional services with `ctx.get` instead.
 */
export const inject = Object.keys(REQUIRED_SERVICES)

function checkHost(ctx: Context): void {
  const missingMethods = Object.entries(REQUIRED_SERVICES).flatMap(([service, methods]) =>
    methods
      .filter(
        (method) => typeof Reflect.get(ctx[service as keyof typeof REQUIRED_SERVICES], method) !== 'function',
      )
      .map((method) => `${service}.${method}`),
  )
  if (missingMethods.length > 0)
    throw new UserError((lang) => HOST_MESSAGES[lang].unsupported(missingMethods.join(', ')))
}

/** Runs `operation` and logs any error, since an exception during plugin loading terminates DSH. */
function runGuarded(operation: () => void): void {
  try {
    operation()
  } catch (error) {
    logFailure(error)
  }
}

export function apply(ctx: Context, settings: unknown): void {
  runGuarded(() => {
    checkHost(ctx)
    const services = createServices(ctx, settings)
    for (const register of [registerImpact, registerDebug]) runGuarded(() => register(ctx, services))
  })
}

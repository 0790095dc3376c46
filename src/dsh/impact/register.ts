// Registers the `/impact` command, the checklist view's HTTP routes and the `dsh_impact` tool with DSH.
import type { Context } from '../host.ts'
import type { Services } from '../services.ts'
import { registerCommand } from './command.ts'
import { registerRoutes } from './routes.ts'
import { registerTool } from './tool.ts'

export function registerImpact(ctx: Context, services: Services): void {
  registerCommand(ctx, services)
  registerRoutes(ctx, services)
  registerTool(services)
}

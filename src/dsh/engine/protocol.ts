// The IPC messages between DSH and an engine. An engine is the child process that analyses one workspace.
import type { RpcResponse } from '../../base/rpc.ts'
import type { IndexProgress } from '../../contracts/checklist-view.ts'
import type { Lang } from '../../contracts/messages/lang.ts'
import type { PartialConfig } from '../../impact/inputs/config.ts'
import type { RequestHandlers } from './requests.ts'

/** The engine's only command line argument, serialized as JSON. */
export interface EngineSetup {
  readonly cwd: string
  /** The plugin's directory under DSH's home. */
  readonly home: string
  /** The base configuration. The repository's config file can override these values. */
  readonly base: PartialConfig
}

export type RequestName = keyof RequestHandlers
export type RequestInput<Name extends RequestName> = Parameters<RequestHandlers[Name]>[0]
export type RequestOutput<Name extends RequestName> = Awaited<ReturnType<RequestHandlers[Name]>>

export interface EngineRequest {
  readonly name: RequestName
  readonly input: unknown
}

/**
 * The outcome of a request. A `UserError` is sent as `messages`, one per language, because IPC serialization
 * does not preserve class instances.
 */
export type RequestResult =
  | { readonly value: unknown }
  | { readonly messages: Readonly<Record<Lang, string>> }

export type EngineResponse = RpcResponse<RequestResult> | { readonly progress: IndexProgress }

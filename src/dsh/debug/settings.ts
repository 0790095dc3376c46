// The settings of debug mode.
import { z } from 'zod'

export const debugSettingsSchema = z.strictObject({
  /** The `host:port` of an additional HTTP listener, for probes in containers and on other devices. */
  listen: z
    .string()
    .refine(
      (address) => /:\d+$/.test(address) && URL.canParse(`http://${address}`),
      'Write an address and a port, such as 0.0.0.0:7331',
    )
    .optional(),
  /** The host name under which probes reach the `listen` address. */
  advertise: z
    .string()
    .regex(/^(?:[\w.-]+|\[[\da-f:]+\])$/i, 'Write a host name or address, such as host.docker.internal')
    .optional(),
})

export type DebugSettings = z.infer<typeof debugSettingsSchema>

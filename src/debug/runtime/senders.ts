// Generates the senders that are embedded in files with host-placed probes.
import type { Senders } from '../source/types.ts'
import { createJavaSender } from './java.ts'
import { createJsSender } from './javascript.ts'
import { createPythonSender } from './python.ts'

export const createSenders = (url: string): Senders => ({
  javascript: createJsSender(url),
  python: createPythonSender(url),
  java: (className) => createJavaSender(url, className),
})

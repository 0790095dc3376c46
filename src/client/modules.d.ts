// Type declarations for the modules that the bundler and DSH's page provide.

declare module '*.css' {
  const text: string
  export default text
}

declare module 'react-dom' {
  import type { ReactNode, ReactPortal } from 'react'

  export function createPortal(children: ReactNode, container: Element): ReactPortal
}

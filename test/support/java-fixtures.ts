// Builds Java and Maven fixtures, deriving each file's path from its source.
import type { FileMap } from './expect-impact.ts'

/**
 * Creates a file map from the Java `sources`. Each file gets a Maven path below `modulePrefix`, derived from the
 * package name and the first type name in the source. The package defaults to `shop`.
 */
export function createJavaFiles(modulePrefix: string, ...sources: string[]): FileMap {
  return Object.fromEntries(
    sources.map((source) => {
      const text = /^\s*package /.test(source) ? source : `package shop; ${source}`
      const packageDirectory = /package ([\w.]+);/.exec(text)![1]!.replaceAll('.', '/')
      const className = /\b(?:class|interface|enum|record) (\w+)/.exec(text)![1]
      return [`${modulePrefix}src/main/java/${packageDirectory}/${className}.java`, text]
    }),
  )
}

export function createPom(artifactId: string, ...dependencies: string[]): string {
  const dependencyElements = dependencies.map(
    (dependencyId) =>
      `<dependency><groupId>shop</groupId><artifactId>${dependencyId}</artifactId></dependency>`,
  )
  return `<project><artifactId>${artifactId}</artifactId><dependencies>${dependencyElements.join('')}</dependencies></project>`
}

export const createBootApplication = (className: string, packageName = 'shop'): string =>
  `package ${packageName}; @SpringBootApplication public class ${className} { public static void main(String[] args) {} }`

import { spawnSync } from 'node:child_process'
import { expect, test } from 'vitest'
import { startTask } from '../../support/debug-workspace.ts'
import { createExhaustiveRequests, runCommand, runWithProbes } from '../../support/probed-program.ts'
import { requireProgram } from '../../support/required-programs.ts'

const JAVA_SOURCE = `import java.util.*;
import java.util.function.*;
public class A {
  interface Shape { int size(); default String name() { return "shape"; } }
  enum Kind { DOT { @Override int sides() { return 0; } }; abstract int sides(); }
  record Pair(int left, int right) { Pair { if (left > right) throw new IllegalArgumentException(); } }
  private final long made;
  A() { this(1); }
  A(long made) {
    super();
    this.made = made;
  }
  static <T extends Comparable<T>> List<T> none() { return new ArrayList<>(); }
  static Byte small(boolean isOne)  { return isOne ? 1 : null == null ? (byte) 2 : 3; }
  static int grid(int... sizes)[] { return sizes; }
  @Deprecated
  static int half(int n) throws java.io.IOException {
    if (n < 0)
      throw new java.io.IOException("odd");
    else if (n == 0) return 0;
    return n / 2;
  }
  static Supplier<Shape> maker() {
    return () -> { return new Shape() { public int size() { return 3; } }; };
  }
  static char forever() { while (true) { return 'x'; } }
  static void nothing() {}
  public static void main(String[] args) throws Exception {
    int total = 0;
    outer:
    for (int i = 0; i < 3; i++)
      switch (i) {
        case 1:
          continue outer;
        default:
          total += switch (i) {
            case 0 -> 1;
            default -> {
              yield 2;
            }
          };
      }
    try { half(-1); } catch (java.io.IOException error) { System.out.println(error); }
    nothing();
    System.out.println(List.of(total, half(4), small(true), grid(1).length, forever(), new A().made, new Pair(1, 2)));
    System.out.println(maker().get().name() + A.<String>none() + Kind.DOT.sides());
  }
}`

test('probes on every line and method compile without warnings and preserve the output', async () => {
  requireProgram('javac')
  const { stdout, stderr } = spawnSync('javac', ['-version'], { encoding: 'utf8' })
  expect(stdout + stderr, 'This test requires javac 17 or later').toMatch(/^javac (?:1[7-9]|[2-9]\d)/m)
  const requests = [
    ...createExhaustiveRequests(JAVA_SOURCE),
    { line: 21, capture: ['half(2)', '1 / (n - 4)'] },
  ]
  const { added, records } = await runWithProbes('A.java', JAVA_SOURCE, requests, (testWorkspace) => {
    runCommand(testWorkspace, 'javac', '-Xlint:all', '-Werror', '-d', '../classes', 'A.java')
    return runCommand(testWorkspace, 'java', '-cp', '../classes', 'A')
  })
  expect(added.length).toBeGreaterThan(35)
  expect(records.filter((record) => /^A.java:(?:17|21) /.test(record))).toEqual([
    'A.java:17 enter [n, -1]',
    'A.java:17 throw [error, java.io.IOException: odd]',
    'A.java:17 enter [n, 4]',
    'A.java:21 null [half(2), 1, 1 / (n - 4), java.lang.ArithmeticException: / by zero]',
    'A.java:17 return [result, 2]',
  ])
})

test.each([
  [
    'a field, a parameter and a local',
    ['size', 'this.size', 'n', 'ready', 'later', 'Math.abs(n)', 'rest.length'],
    8,
    true,
  ],
  ['a loop variable', ['i', 'each'], 10, true],
  ['a local before its declaration', ['ready'], 5, false],
  ['an uninitialized local', ['later'], 7, false],
  ['a loop variable after its loop', ['i'], 11, false],
  ['a misspelt name', ['redy'], 8, false],
  ['an expression with a side effect', ['items.add(n)'], 8, false],
])('validates a capture of %s', async (_, capture, line, isInserted) => {
  const code = `class A {\nint size;\nvoid g(int ready) {}\nvoid f(int n, int... rest) {\nint ready = 1;\nint later;\nlater = 2;\ng(n);\nfor (int i = 0; ; i++) for (int each : rest)\ng(i);\ng(0);\n}\n}\n`
  const testWorkspace = await startTask({ 'A.java': code })
  const { added, notes } = await testWorkspace.addProbes({ file: 'A.java', line, capture })
  expect([added.length, notes.length]).toEqual(isInserted ? [1, 0] : [0, 1])
})

test('a method name matches every overload unless `line` selects one', async () => {
  const testWorkspace = await startTask({ 'A.java': 'class A {\nvoid f() {}\nvoid f(int n) {}\n}\n' })
  const addProbesAndGetIds = async (line?: number) =>
    (await testWorkspace.addProbes({ file: 'A.java', symbol: 'A#f', line })).added.map(({ id }) => id)
  expect([await addProbesAndGetIds(3), await addProbesAndGetIds()]).toEqual([
    ['A.java:3'],
    ['A.java:2', 'A.java:3'],
  ])
})

import { describe, test } from 'vitest'
import { editFile, expectImpact } from '../../support/expect-impact.ts'

/** Declares every function in a file named `jobs` as an entry, so that no framework plugin is involved. */
const config = { entries: [{ kind: 'job' as const, glob: '**/[jJ]obs.*' }] }

describe('JavaScript', () => {
  test('same-named methods of unrelated classes are distinguished', () =>
    expectImpact(
      {
        'a.ts': 'export class A { save() { return 1 } }\nexport class B { save() { return 2 } }',
        'jobs.ts': `import { A, B } from './a'
          export function one(a: A) { a.save() }
          export function two() { new B().save() }`,
      },
      editFile('a.ts', '1', '3'),
      ['high one'],
      { config },
    ))

  test('a same-named third-party method and a shadowed name do not resolve to a first-party function', () =>
    expectImpact(
      {
        'a.js':
          'export function sendMail() { return 1 }\nexport class Mail { sendMail() { return sendMail() } }',
        'jobs.js': `import mailer from 'mailer'
          import { sendMail } from './a'
          export function foreign() { mailer.sendMail(); mailer.create().sendMail() }
          export function shadowed(sendMail) { sendMail() }
          export function ours() { sendMail() }`,
      },
      editFile('a.js', '1', '3'),
      ['high ours'],
      { config },
    ))

  test('barrels, aliases, default exports, CommonJS and dynamic imports are resolved', () =>
    expectImpact(
      {
        'lib/price.js':
          'export function price() { return 1 }\nexport function other() {}\nexport default price',
        'lib/index.js': "export * from './price'\nexport { default as cost } from './price'",
        'old.cjs': "const lib = require('./lib')\nmodule.exports = { quote: lib.price }",
        'jobs.js': `import { price as p, cost, other } from './lib'
          import * as all from './lib'
          import anyName from './lib/price'
          import old from './old.cjs'
          export function alias() { p() }
          export function renamed() { cost() }
          export function namespace() { all.price() }
          export function byDefault() { anyName() }
          export function common() { old.quote() }
          export async function dynamic() { const { price } = await import('./lib'); price() }
          export function untouched() { other(); all.other() }`,
      },
      editFile('lib/price.js', '1', '3'),
      ['high alias', 'high renamed', 'high namespace', 'high byDefault', 'high common', 'high dynamic'],
      { config },
    ))

  test('a change does not propagate through a shared wrapper to its other users', () =>
    expectImpact(
      {
        'a.js': `const wrap = (fn) => (...args) => fn(...args)
          export const one = wrap(() => 1)
          export const two = wrap(() => 2)`,
        'jobs.js':
          "import { one, two } from './a'\nexport function first() { one() }\nexport function second() { two() }",
      },
      editFile('a.js', '1', '3'),
      ['high first'],
      { config },
    ))

  test('an object property reaches its readers and the users of the entire object', () =>
    expectImpact(
      {
        'config.js': 'module.exports = { jwt: { days: 1, secret: "s" }, port: 80 }',
        'jobs.js': `const config = require('./config')
          exports.days = () => config.jwt.days
          exports.taken = () => { const { jwt } = config; return jwt.days }
          exports.whole = () => print(config.jwt)
          exports.secret = () => { const { jwt } = config; return jwt.secret }
          exports.port = () => config.port`,
      },
      editFile('config.js', '1', '3'),
      ['high days', 'high taken', 'high whole'],
      { config },
    ))

  test('a dispatch table reaches its caller, and a computed method call has the priority confirm', () =>
    expectImpact(
      {
        'a.js': `export function pay() { return 1 }
          export const table = { pay }
          export class Actions { onPay() { pay() } run(name) { this['on' + name]() } }`,
        'jobs.js': `import { table, Actions } from './a'
          export function byTable(kind) { table[kind]() }
          export function byName(kind) { new Actions().run(kind) }`,
      },
      editFile('a.js', '1', '3'),
      ['high byTable', 'confirm byName'],
      { config },
    ))

  test('one of the functions that a factory returns reaches only its users', () =>
    expectImpact(
      {
        'a.js':
          'export function useCart() { const addItem = () => 1; const empty = () => 2; return { addItem, empty } }',
        'jobs.js': `import { useCart } from './a'
          export function adds() { const { addItem } = useCart(); addItem() }
          export function empties() { useCart().empty() }
          export function passes() { register(useCart()) }`,
      },
      editFile('a.js', '1', '3'),
      ['high adds', 'high passes'],
      { config },
    ))

  test('a call on an untyped receiver is a guess', () =>
    expectImpact(
      {
        'a.js': 'export class Cart { checkOut() { return 1 } }',
        'jobs.js': 'export function buy(thing) { thing.checkOut() }',
      },
      editFile('a.js', '1', '3'),
      ['confirm buy'],
      { config },
    ))
})

describe('Python', () => {
  test('an override reaches the callers of its class, not those of sibling classes', () =>
    expectImpact(
      {
        'shop/__init__.py': '',
        'shop/reports.py': `
class Report:
    def render(self):
        return self.rows()
class Sales(Report):
    def rows(self):
        return 1
class Stock(Report):
    def rows(self):
        return 2
`,
        'shop/jobs.py': `
from .reports import *
def sales():
    Sales().render()
def stock():
    Stock().render()
def either(report: Report):
    report.render()
`,
      },
      editFile('shop/reports.py', '1', '3'),
      ['high sales', 'high either'],
      { config },
    ))

  test('a field that `__repr__` reads does not reach every user of its class', () =>
    expectImpact(
      {
        'a.py': 'class Order:\n    fee = 1\n    def __repr__(self):\n        return str(self.fee)\n',
        'jobs.py':
          'from a import Order\ndef fee():\n    return Order().fee\ndef other():\n    return Order()\n',
      },
      editFile('a.py', '1', '3'),
      ['high fee'],
      { config },
    ))

  test("a mixin's property reaches its readers in sibling mixins", () =>
    expectImpact(
      {
        'a.py': `
class Priced:
    @property
    def total(self):
        return 1
class Printed:
    def show(self):
        return self.total
class Order(Printed, Priced):
    pass
`,
        'jobs.py': 'import a\ndef show():\n    a.Order().show()\ndef bare():\n    a.Printed().show()\n',
      },
      editFile('a.py', '1', '3'),
      ['high show'],
      { config },
    ))
})

describe('Java', () => {
  const files = {
    'shop/Pricing.java':
      'package shop; public interface Pricing { int price(int id); int price(String code); }',
    'shop/Order.java':
      'package shop; @lombok.Data public class Order { private int total = 5; private int count; }',
    'shop/Standard.java': `package shop;
      public class Standard implements Pricing {
        public int price(int id) { return 1; }
        public int price(String code) { return 2; }
      }`,
    'shop/Jobs.java': `package shop;
      import java.util.*;
      public class Jobs {
        private Pricing pricing;
        public void byId() { pricing.price(7); }
        public void byCode(String code) { pricing.price(code); }
        public void totals(List<Order> orders) { orders.stream().map(order -> order.getTotal()); }
        public void counts(List<Order> orders) { orders.stream().map(Order::getCount); }
      }`,
  }

  test('a call through an interface resolves to the matching overload', () =>
    expectImpact(files, editFile('shop/Standard.java', 'return 2', 'return 3'), ['high Jobs.byCode'], {
      config,
    }))

  test('a constructor reaches the callers of that overload, not every reference to the class', () =>
    expectImpact(
      {
        'Money.java':
          'class Money { Money(int cents) { round(1); } Money(String text) {} static int zero() { return 0; } }',
        'Jobs.java': `public class Jobs {
          public void cents() { new Money(5); }
          public void text() { new Money("5"); }
          public void typed(Money money) { Money.zero(); }
        }`,
      },
      editFile('Money.java', '1', '2'),
      ['high Jobs.cents'],
      { config },
    ))

  test('a field reaches the callers of its Lombok-generated accessors', () =>
    expectImpact(files, editFile('shop/Order.java', '5', '6'), ['high Jobs.totals'], { config }))
})

test.each([
  [
    'ts',
    'export enum Size { S = 1, M = 2 }',
    "import { Size } from './Size'\nexport const all = () => Object.values(Size)\nexport const one = () => Size.M",
    'all',
  ],
  [
    'py',
    'import enum\nclass Size(enum.Enum):\n    S = 1\n    M = 2\n',
    'from Size import Size\ndef all():\n    return list(Size)\ndef one():\n    return Size.M\n',
    'all',
  ],
  [
    'java',
    'enum Size { S(1), M(2); Size(int n) {} }',
    'class Jobs { void all() { Size.values(); } Object one() { return Size.M; } }',
    'Jobs.all',
  ],
])(
  'an enum member reaches the code that enumerates the enum, in .%s',
  (extension, enumSource, jobsSource, expectedTrigger) =>
    expectImpact(
      { [`Size.${extension}`]: enumSource, [`Jobs.${extension}`]: jobsSource },
      editFile(`Size.${extension}`, '1', '3'),
      [`high ${expectedTrigger}`],
      { config },
    ),
)

test('polymorphic code reaches only the callers that pass the changed class', () => {
  const classNames = [...'ABCDEFGH']
  return expectImpact(
    {
      'kinds.py': classNames
        .map((className) => `class ${className}:\n    def to_row(self):\n        return '${className}'\n`)
        .join(''),
      'table.py': 'def table(items):\n    return [item.to_row() for item in items]\n',
      'jobs.py':
        'from kinds import A, B\nfrom table import table\ndef first():\n    table([A()])\ndef second():\n    table([B()])\n',
    },
    editFile('kinds.py', "'A'", "'a'"),
    ['confirm first'],
    { config },
  )
})

test('a function that a decorator stores in a registry reaches the readers of that registry key', () =>
  expectImpact(
    {
      'a.py': `
registry = make()
def exporter(fn):
    registry['exporters'][fn.__name__] = fn
@exporter
def csv():
    return 1
`,
      'jobs.py':
        "from a import registry\ndef export(name):\n    registry['exporters'][name]()\ndef other():\n    return registry['models']\n",
    },
    editFile('a.py', '1', '2'),
    ['confirm export'],
    { config },
  ))

test('an override called by a base constructor reaches only the code that instantiates that subclass', () =>
  expectImpact(
    {
      'a.py': `
class Form:
    def __init__(self):
        self.prepare()
class Login(Form):
    def prepare(self):
        return 1
class Signup(Form):
    def prepare(self):
        return 2
`,
      'jobs.py': 'from a import *\ndef login():\n    Login()\ndef signup():\n    Signup()\n',
    },
    editFile('a.py', '1', '3'),
    ['high login'],
    { config },
  ))

test('the analysis terminates on exponentially growing values and call paths', () => {
  const generateLines = (lineCount: number, formatLine: (index: number) => string) =>
    Array.from({ length: lineCount }, (_, index) => formatLine(index)).join('\n')
  const source = `import { EventEmitter } from 'node:events'
    export class Cart { total() { return 1 } }
    const v0 = [new Cart()].slice()
    ${generateLines(40, (index) => `const v${index + 1} = merge(v${index}, v${index})`)}
    export const last = () => v40.total()
    const bus = new EventEmitter()
    function f0(name) { bus.emit(name) }
    ${generateLines(5, (index) => `function f${index + 1}(name) { ${generateLines(60, () => `f${index}(name)`)} }`)}`
  return expectImpact(
    { 'a.js': source, 'jobs.js': "import { last } from './a'\nexport const sum = () => last()" },
    editFile('a.js', 'return 1', 'return 2'),
    ['high sum'],
    { config },
  )
})

test('name matching ignores committed build output', () =>
  expectImpact(
    {
      'package.json': '{}',
      'src/cart.ts': 'export class Cart { checkOut() { return 1 } }',
      'dist/jobs.js': 'exports.buy = (cart) => cart.checkOut()',
    },
    editFile('src/cart.ts', '1', '2'),
    [],
    { config },
  ))

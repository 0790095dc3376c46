import { test } from 'vitest'
import { editFile, expectImpact, testLiteralEdits } from '../../../support/expect-impact.ts'

const appFiles = {
  'src/shop/__init__.py': 'from .prices import *\nfrom .carts import Cart as Basket',
  'src/shop/prices.py': `def tax(): return 'a star import through __init__'\ndef loads(): return 'the name of a library function'`,
  'src/shop/carts.py': `
from .prices import tax as rate
class Labelled:
    def label(self): return self.name()
class Named:
    def name(self): return 'a mixin'
class Cart(Labelled, Named):
    @property
    def size(self): return 'a property'
    def on_add(self): return 'a name computed at run time'
    def handle(self, event): return getattr(self, "on_" + event)()
class Shelf:
    @property
    def size(self): return 'the same name on another class'`,
  'src/shop/web.py': `
from json import loads
from flask import Flask
import shop
from . import Basket
app = Flask(__name__)
@app.get("/tax")
def get_tax(): return shop.tax()
@app.get("/size")
def size():
    if loads("1"):
        print(1)
        print(2)
    return Basket().size
@app.get("/label")
def label(tax=None): return Basket().label(), tax
@app.post("/event")
def event(name): return Basket().handle(name)`,
}

testLiteralEdits(appFiles, {
  'a star import through __init__': ['high GET /tax'],
  'the name of a library function': [],
  'a mixin': ['high GET /label'],
  'a property': ['high GET /size'],
  'the same name on another class': [],
  'a name computed at run time': ['confirm POST /event'],
})

const editWebModule = (oldText: string, newText: string) => editFile('src/shop/web.py', oldText, newText)

test('an indentation edit is a change', () =>
  expectImpact(appFiles, editWebModule('        print(2)', '    print(2)'), ['high GET /size']))

test('edits to comments, docstrings and quote style are not changes', () =>
  expectImpact(
    appFiles,
    editWebModule(
      'def size():\n    if loads("1"):',
      `def size():\n    """Size."""\n    if loads('1'):  # why`,
    ),
    [],
  ))

test('a changed import source reaches the users of the imported name', () =>
  expectImpact(appFiles, editWebModule('from json import', 'from ujson import'), ['high GET /size']))

test('a changed path reports one added route and one removed route', () =>
  expectImpact(appFiles, editWebModule('"/tax"', '"/vat"'), [
    'high GET /vat (added)',
    'high GET /tax (removed)',
  ]))

testLiteralEdits(
  {
    'app.py': `
from flask import Flask, render_template
app = Flask(__name__)
class Quiz:
    @classmethod
    def create(cls): return 'a class in a table'
KINDS = {"quiz": Quiz}
class Listing(type): pass
class Colours(metaclass=Listing):
    key = "colours"
    CHOICES = ['a table that a metaclass reads']
@app.get("/colours")
def colours(): return list(Colours)
class Source:
    def rows(self): return []
class Archive(Source):
    def rows(self): return 'a class selected by a subclass'
class Page:
    source = Source
    def show(self): return self.source().rows()
class ArchivePage(Page):
    source = Archive
@app.post("/kinds")
def create(kind): return KINDS.get(kind).create()
@app.get("/archive")
def archive(): return ArchivePage().show()
@app.get("/users")
def users(): return render_template("admin/users.html")`,
    'plugin.py': `
from app import KINDS
class Poll:
    @classmethod
    def create(cls): return 'a class registered by a plugin'
def load(): KINDS["poll"] = Poll`,
    'themes/admin/templates/users.html': "{{ 'a theme template' }}",
  },
  {
    'a class registered by a plugin': ['high POST /kinds'],
    'a table that a metaclass reads': ['high GET /colours'],
    'a class in a table': ['high POST /kinds'],
    'a class selected by a subclass': ['high GET /archive'],
    'a theme template': ['high GET /users'],
  },
)

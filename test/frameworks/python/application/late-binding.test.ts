import { describe } from 'vitest'
import { testLiteralEdits } from '../../../support/expect-impact.ts'

const generateLines = (lineCount: number, formatLine: (index: number) => string): string =>
  Array.from({ length: lineCount }, (_, index) => formatLine(index)).join('\n')

describe('names that are resolved at run time', () => {
  const appFiles = {
    'shop/__init__.py': '',
    'shop/hooks.py': `
HOOKS = {}
def register(name, callback): HOOKS.setdefault(name, []).append(callback)
def run(name):
    for callback in HOOKS[name]: callback()`,
    'shop/plugins/__init__.py': '',
    'shop/plugins/counter.py': `
from shop import hooks
def count(): return 'a function stored in a registry'
def install(): hooks.register("seen", count)
def describe(): return 'a plugin module in a package'
def banner(): return 'a plugin that __import__ loads'`,
    'extras/wrapping.py': `def price_extra(): return 'a module imported by a computed name'`,
    'shop/forms.py': `def signup(): return 'a module in a template'`,
    'shop/templates/join.html': '{{ Forms.forms.signup() }}',
    'shop/rows.py': `
class Row:
    @property
    def weight(self): return 'an attribute name in a list'
    @property
    def height(self): return 'an attribute name listed by a subclass'
    @property
    def depth(self): return 'an attribute name passed as an argument'`,
    'shop/export.py': `
def read(row, name): return getattr(row, name)
class Sheet:
    columns = []
    def cells(self, row): return [getattr(row, column) for column in self.columns]`,
    'shop/policies.py': `
def shorten(): return 'a function in a setting'
def pick(): return 'a function in a settings dictionary'
def guard(): return 'the default of a setting'
def greet(): return 'a dotted path in a setting'
def sign(): return 'a setting looked up by name'`,
    'shop/settings.py': `
from shop import policies
SHORTENER = policies.shorten
PICKERS = {"first": {"picker": policies.pick}}
GREETER = "shop.policies.greet"
SIGNER = policies.sign`,
    'shop/web.py': `
from importlib import import_module
from flask import Flask, render_template
from django.conf import settings
from django.utils.module_loading import import_string
from shop import hooks, policies
from shop.export import Sheet, read
app = Flask(__name__)
COLUMNS = ["weight"]
GUARD = getattr(settings, "GUARD", policies.guard)
class Tall(Sheet):
    columns = ["height"]
def option(name): return getattr(settings, name, None)
@app.get("/seen")
def seen(): return hooks.run("seen")
@app.get("/left")
def left(): return hooks.run("left")
@app.get("/about")
def about(name): return import_module("." + name, package="shop.plugins").describe()
@app.get("/banner")
def top(name): return __import__(f"shop.plugins.{name}", fromlist=["banner"]).banner()
@app.get("/extra")
def extra(name): return import_module(name).price_extra()
@app.get("/join")
def join(): return render_template("join.html")
@app.get("/list")
def listed(row): return [getattr(row, column) for column in COLUMNS]
@app.get("/keys")
def keys(row): return [row[column] for column in COLUMNS]
@app.get("/tall")
def tall(row): return Tall().cells(row)
@app.get("/deep")
def deep(row): return read(row, "depth")
@app.get("/short")
def short(): return settings.SHORTENER()
@app.get("/pick")
def picked(name): return settings.PICKERS[name]["picker"]()
@app.get("/guard")
def guarded(): return GUARD()
@app.get("/greet")
def greeted(): return import_string(settings.GREETER)()
@app.get("/sign")
def signed(): return option("SIGNER")()`,
  }

  testLiteralEdits(appFiles, {
    'a function stored in a registry': ['confirm GET /seen'],
    'a plugin module in a package': ['confirm GET /about'],
    'a plugin that __import__ loads': ['confirm GET /banner'],
    'a module imported by a computed name': ['confirm GET /extra'],
    'a module in a template': ['confirm GET /join'],
    'an attribute name in a list': ['confirm GET /list'],
    'an attribute name listed by a subclass': ['confirm GET /tall'],
    'an attribute name passed as an argument': ['confirm GET /deep'],
    'a function in a setting': ['high GET /short'],
    'a function in a settings dictionary': ['high GET /pick'],
    'the default of a setting': ['high GET /guard'],
    'a dotted path in a setting': ['high GET /greet'],
    'a setting looked up by name': ['confirm GET /sign'],
  })
})

describe('members that are reached through their enclosing class', () => {
  const appFiles = {
    'shop/models.py': `
from django.db import models
from rest_framework.exceptions import APIException
class Order(models.Model):
    def caption(self): return 'a method name that many classes declare'
    def old_total(self): return 'an unreferenced method'
class Stock:
    def count(self): return 'a class with many users'
class Refused(APIException):
    status_code = 'the status code of an exception'
${generateLines(8, (index) => `class Other${index}:\n    def caption(self): return ${index}`)}`,
    'shop/show.py': 'def show(thing): return thing.caption()',
    'shop/apps.py': `
from django.db.models.signals import post_migrate
def seed(sender): return 'a post_migrate receiver'
class Shop:
    def ready(self): post_migrate.connect(seed, sender=self)`,
    'shop/web.py': `
from flask import Flask
from shop.models import Order, Refused, Stock
from shop.show import show
app = Flask(__name__)
@app.get("/shown")
def shown(): return show(Order())
@app.get("/made")
def made(): return Order()
@app.get("/other")
def other(thing): return show(thing), thing.status_code
@app.get("/refused")
def refused(): raise Refused()
${generateLines(13, (index) => `@app.get("/stock/${index + 10}")\ndef stock${index}(): return Stock()`)}`,
  }

  testLiteralEdits(appFiles, {
    'a method name that many classes declare': ['confirm GET /shown'],
    'an unreferenced method': [],
    'a class with many users': generateLines(13, (index) => `low GET /stock/${index + 10}`).split('\n'),
    'the status code of an exception': ['high GET /refused'],
    'a post_migrate receiver': ['high signal post_migrate'],
  })
})

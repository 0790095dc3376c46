import { describe } from 'vitest'
import { testLiteralEdits } from '../../../support/expect-impact.ts'

describe('jobs', () =>
  testLiteralEdits(
    {
      'work/__init__.py': '',
      'work/tasks.py': `
from celery import Celery, shared_task
from apscheduler.schedulers.background import BackgroundScheduler
app = Celery()
@app.task
def mail(): return 'a task'
@shared_task(name="reports.build")
def build(): return 'a task sent by name'
SCHEDULE = {"nightly": {"task": "reports.build", "schedule": 'a schedule'}}
def resize(): return 'an RQ job'
def sweep(): return 'a scheduled job'
def start():
    BackgroundScheduler().add_job(sweep, "interval", minutes=1)`,
      'work/web.py': `
from flask import Flask
from rq import Queue
from work import tasks
app = Flask(__name__)
@app.post("/mail")
def mail(): tasks.mail.delay()
@app.post("/report")
def report(): tasks.app.send_task("reports.build")
@app.post("/image")
def image(): Queue().enqueue(tasks.resize)
@app.cli.command("seed-db")
def seed(): return 'a Flask command'`,
    },
    {
      'a task': ['high celery work.tasks.mail', 'high POST /mail'],
      'a task sent by name': ['high celery reports.build', 'high POST /report'],
      'a schedule': ['high celery reports.build'],
      'an RQ job': ['high rq work.tasks.resize', 'high POST /image'],
      'a scheduled job': ['high apscheduler work.tasks.sweep'],
      'a Flask command': ['high flask seed-db'],
    },
  ))

describe('commands', () =>
  testLiteralEdits(
    {
      'pyproject.toml':
        '[project]\nname = "tool"\n[project.scripts]\ntool = "tool.cli:cli"\nplain = "tool.cli:plain"',
      'tool/__init__.py': '',
      'tool/cli.py': `
import click
class Email(click.ParamType):
    def convert(self, value, param, ctx): return 'a parameter type'
@click.group()
def cli(): pass
@click.group()
def users(): return 'a group'
cli.add_command(users)
@users.command()
@click.option("--email", type=Email())
def add_user(email): pass
@cli.command("version")
def show(): pass
def plain(): return 'a console script'`,
      'seed.py': `def main(): return 'a script'\nif __name__ == "__main__":\n    main()`,
    },
    {
      'a parameter type': ['high tool users add-user'],
      'a group': ['high tool users add-user'],
      'a console script': ['high plain'],
      'a script': ['high python seed.py'],
    },
  ))

describe('a library', () =>
  testLiteralEdits(
    {
      'pyproject.toml': '[build-system]\n[project]\nname = "units"',
      'src/units/__init__.py': 'from ._core import Length\nfrom .parse import *',
      'src/units/_core.py': `def scale(): return 'a private function'\nclass Length:\n    def to(self): return scale()`,
      'src/units/parse.py': `def parse(): return 'a star import'`,
      'src/units/extra.py': `def plot(): return 'a public module'`,
    },
    {
      'a private function': ['high units.Length.to'],
      'a star import': ['high units.parse'],
      'a public module': ['high units.extra.plot'],
    },
  ))

describe('SQLAlchemy', () =>
  testLiteralEdits(
    {
      'app.py': `
from flask import Flask
from flask_sqlalchemy import SQLAlchemy
from sqlalchemy import event
from sqlalchemy.orm import validates
app = Flask(__name__)
db = SQLAlchemy(app)
class Post(db.Model):
    title = db.Column(db.Text)
    writer = db.relationship("Author")
    @validates("title")
    def check(self, key, value): return 'a validator'
class Author(db.Model):
    def greet(self): return 'a relation'
@event.listens_for(Post, "before_insert")
def stamp(mapper, connection, target): return 'an event'
@app.post("/posts")
def create(): db.session.add(Post())
@app.put("/posts")
def rename(): Post.query.first().title = "a"
@app.get("/posts")
def read(): return Post.query.first().writer.greet()`,
    },
    {
      'a validator': ['high POST /posts', 'high PUT /posts'],
      'an event': ['high POST /posts'],
      'a relation': ['high GET /posts'],
    },
  ))

describe('plugins, sockets and migrations', () =>
  testLiteralEdits(
    {
      'app.py': `
import pluggy
from flask_socketio import SocketIO
socket = SocketIO()
manager = pluggy.PluginManager("app")
impl = pluggy.HookimplMarker("app")
@impl
def on_chat(): return 'a hook'
@socket.on("chat")
def chat(): manager.hook.on_chat()`,
      'db/versions/add_note.py': `from alembic import op\nrevision = "ab12"\ndef upgrade(): pass\ndef downgrade(): return 'a revision'`,
    },
    {
      'a hook': ['high socket chat'],
      'a revision': ['high alembic upgrade ab12'],
    },
  ))

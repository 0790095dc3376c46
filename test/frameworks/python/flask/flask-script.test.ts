import { testLiteralEdits } from '../../../support/expect-impact.ts'

const appFiles = {
  'templates/login.html': '{{ form.secret }}',
  'manage.py': `
from flask import Flask, render_template
from flask_script import Command, Manager
from flask_sqlalchemy import SQLAlchemy
app = Flask(__name__)
db = SQLAlchemy()
manager = Manager(app)
users = Manager()
class User(db.Model):
    @property
    def secret(self): return 'a property named like a form field'
@app.get("/login")
def login(): return render_template("login.html")
@manager.command
def set_up(): return 'a command', User().secret
@users.option("-n")
@users.option("-m")
def add(n, m): return 'a command of a nested manager'
class Purge(Command):
    def run(self): return 'a command class'
manager.add_command("users", users)
manager.add_command("purge", Purge())
if __name__ == "__main__":
    manager.run()`,
}

testLiteralEdits(appFiles, {
  'a command': ['high manage.py set_up'],
  'a command of a nested manager': ['high manage.py users add'],
  'a command class': ['high manage.py purge'],
  'a property named like a form field': ['high manage.py set_up'],
})

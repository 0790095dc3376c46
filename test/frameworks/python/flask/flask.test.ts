import { testLiteralEdits } from '../../../support/expect-impact.ts'

const blogFiles = {
  'config.py': `
class Config:
    API_PREFIX = "/v1"
    PAGE = 'a setting'`,
  'blog/__init__.py': `
from flask import Flask
from blog import api, pages
def shout(text): return 'a filter in a table'
def create_app():
    app = Flask(__name__)
    app.register_blueprint(pages.bp, url_prefix="/blog")
    app.register_blueprint(api.bp, url_prefix=app.config["API_PREFIX"])
    app.jinja_env.filters["loud"] = shout
    add_hooks(app)
    return app
def add_hooks(app):
    @app.after_request
    def headers(response): return 'a hook of the application'
`,
  'blog/pages.py': `
from flask import Blueprint, current_app, render_template
from flask.views import MethodView
from flask_wtf import FlaskForm
bp = Blueprint("pages", __name__, url_prefix="/replaced")
@bp.before_request
def check(): return 'a hook of a blueprint'
@bp.route("/")
def index(): return render_template("index.html", size=current_app.config["PAGE"])
class PostForm(FlaskForm):
    def validate_title(self, field): return 'a validator'
class Post(MethodView):
    def get(self): return 'a method view'
    def post(self): return PostForm().validate_on_submit()
def add(target, rules, view):
    for rule in rules:
        target.add_url_rule(rule, view_func=view)
add(bp, ["/post", "/p"], Post.as_view("post"))`,
  'blog/api.py': `
from flask import Blueprint
from flask_restful import Api, Resource
from flask_restx import Namespace
bp = Blueprint("api", __name__)
api = Api(bp)
class Tag(Resource):
    def delete(self, id): return 'a resource'
api.add_resource(Tag, "/tags/<int:id>")
users = Namespace("users")
@users.route("/me")
class Me(Resource):
    def get(self): return 'a namespace'
api.add_namespace(users)`,
  'blog/templates/index.html': '{% extends "base.html" %}{{ title|loud }}',
  'blog/templates/base.html': "<p>{{ 'a base template' }}</p>",
}
const pageEntries = [
  'high GET /blog/',
  'high GET /blog/post',
  'high POST /blog/post',
  'high GET /blog/p',
  'high POST /blog/p',
]

testLiteralEdits(blogFiles, {
  'a hook of a blueprint': pageEntries,
  'a hook of the application': [...pageEntries, 'high DELETE /v1/tags/<int:id>', 'high GET /v1/users/me'],
  'a method view': ['high GET /blog/post', 'high GET /blog/p'],
  'a validator': ['high POST /blog/post', 'high POST /blog/p'],
  'a resource': ['high DELETE /v1/tags/<int:id>'],
  'a namespace': ['high GET /v1/users/me'],
  'a setting': ['high GET /blog/'],
  'a filter in a table': ['high GET /blog/'],
  'a base template': ['high GET /blog/'],
})

testLiteralEdits(
  {
    'config.py': `DATABASE_URI = 'a setting that only a library reads'`,
    'tasks.py': `def export(): return 'a job with a computed name'`,
    'app.py': `
from flask import Flask, request
from flask_httpauth import HTTPTokenAuth
from flask_jwt_extended import JWTManager, jwt_required
from rq import Queue
app = Flask(__name__)
auth = HTTPTokenAuth()
jwt = JWTManager(app)
@auth.verify_token
def verify(token): return 'a token check'
@jwt.user_lookup_loader
def look_up(header, data): return 'a JWT loader'
@app.get("/token")
@auth.login_required
def by_token(): pass
@app.get("/jwt")
@jwt_required()
def by_jwt(): pass
@app.post("/jobs")
def start(): Queue().enqueue("tasks." + request.args["job"])`,
  },
  {
    'a token check': ['high GET /token'],
    'a JWT loader': ['high GET /jwt'],
    'a job with a computed name': ['high rq tasks.export', 'confirm POST /jobs'],
    'a setting that only a library reads': ['high start app.py'],
  },
)

testLiteralEdits(
  {
    'app.py': `
from flask import Flask
from flask_sqlalchemy import SQLAlchemy
from marshmallow import Schema, pre_load
from webargs.flaskparser import use_args
class Saved:
    def save(self): return 'a base class passed to a library'
app = Flask(__name__)
db = SQLAlchemy(model_class=Saved)
class Note(db.Model): pass
class NoteSchema(Schema):
    @pre_load
    def trim(self, data): return 'a load hook'
schema = NoteSchema()
@app.get("/notes")
def read(): return schema.dump(Note.query.first())
@app.post("/notes")
def create(): Note(schema.load({})).save()
@app.put("/notes")
@use_args(NoteSchema())
def update(args): pass`,
  },
  {
    'a load hook': ['high POST /notes', 'high PUT /notes'],
    'a base class passed to a library': ['high POST /notes'],
  },
)

testLiteralEdits(
  {
    'app.py': `
from flask import Flask
from flask_login import current_user
app = Flask(__name__)
class Profile:
    def follow(self): return 'a method called through current_user'
@app.post("/follow")
def follow(): current_user.profile.follow()`,
  },
  {
    'a method called through current_user': ['confirm POST /follow'],
  },
)

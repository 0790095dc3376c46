import { testLiteralEdits } from '../../support/expect-impact.ts'

testLiteralEdits(
  {
    'config.py': `
from pydantic_settings import BaseSettings
class Mail(BaseSettings):
    SENDER: str = 'a field of a settings class'
class Settings(Mail):
    NAME: str = "shop"
settings = Settings()`,
    'worker.py': `
from arq import cron
async def resize(ctx): return 'an arq job'
async def sweep(ctx): return 'an arq cron job'
async def connect(ctx): return 'the startup hook of an arq worker'
class WorkerSettings:
    functions = [resize]
    cron_jobs = [cron(sweep, hour=3)]
    on_startup = connect`,
    'api.py': `
from fastapi import FastAPI
from config import settings
app = FastAPI()
@app.post("/mail")
def mail(): return settings.SENDER
@app.post("/photos")
async def upload():
    await app.state.pool.enqueue_job("resize")
    return settings.NAME`,
  },
  {
    'a field of a settings class': ['high POST /mail'],
    'an arq job': ['high arq worker.resize', 'high POST /photos'],
    'an arq cron job': ['high arq worker.sweep'],
    'the startup hook of an arq worker': ['high start worker.py'],
  },
)

testLiteralEdits(
  {
    'manage.py': '',
    'settings.py': 'ROOT_URLCONF = "urls"',
    'urls.py': `
from django.urls import path
from views import Join, Enter, Text
urlpatterns = [path("join/", Join.as_view()), path("enter/", Enter.as_view()), path("text/", Text.as_view())]`,
    'views.py': `
from dj_rest_auth.registration.serializers import RegisterSerializer
from dj_rest_auth.registration.views import RegisterView
from dj_rest_auth.views import LoginView
from rest_framework.serializers import Serializer
from rest_framework.views import APIView
class JoinSerializer(RegisterSerializer):
    def custom_signup(self, request, user): return 'a hook of dj-rest-auth'
class EnterSerializer(Serializer):
    def validate(self, data): return 'the serializer of a login view'
class Text(APIView):
    def post(self, request): return 'a view called by another view'
class Join(RegisterView):
    serializer_class = JoinSerializer
    def perform_create(self, serializer): Text.as_view()(self.request._request)
class Enter(LoginView):
    serializer_class = EnterSerializer`,
  },
  {
    'a hook of dj-rest-auth': ['high POST /join/'],
    'the serializer of a login view': ['high POST /enter/'],
    'a view called by another view': ['high POST /text/', 'high POST /join/'],
  },
)

testLiteralEdits(
  {
    'templates/page.html': '{% if may(Right.WRITE) %}{{ shout("a") }}{% endif %}',
    'models.py': `
from flask_sqlalchemy import SQLAlchemy
db = SQLAlchemy()
class Right:
    WRITE = 'a constant in the template context'
class Note(db.Model):
    body = db.Column(db.Text)
    def __init__(self, **given): self.kind = 'the constructor of a model'
    @property
    def pin(self): return None
    @pin.setter
    def pin(self, value): self.hashed = 'a setter invoked by a keyword argument'
def render(target, value, old, initiator): return 'a listener for a column'
db.event.listen(Note.body, "set", render)`,
    'app.py': `
from flask import Flask, render_template
from models import db, Note, Right
app = Flask(__name__)
def shout(text): return 'a function in the template context'
@app.context_processor
def context(): return dict(Right=Right, shout=shout)
@app.get("/page")
def page(): return render_template("page.html")
@app.post("/notes")
def add(): db.session.add(Note(body="a", pin=1))
@app.put("/notes")
def change():
    note = Note.query.first()
    note.body = "b"
@app.get("/notes")
def read(): return db.session.get(Note, 1).body`,
  },
  {
    'a constant in the template context': ['high GET /page'],
    'a function in the template context': ['high GET /page'],
    'the constructor of a model': ['high POST /notes'],
    'a setter invoked by a keyword argument': ['high POST /notes'],
    'a listener for a column': ['high POST /notes', 'high PUT /notes'],
  },
)

testLiteralEdits(
  {
    'manage.py': '',
    'settings.py': 'ROOT_URLCONF = "urls"',
    'urls.py': `
from django.conf.urls.i18n import i18n_patterns
from django.conf.urls.static import static
from django.contrib.sitemaps import Sitemap
from django.contrib.sitemaps.views import sitemap
from django.urls import path
from werobot.contrib.django import make_view
from robot import robot
class Pages(Sitemap):
    def items(self): return 'a sitemap'
urlpatterns = []
urlpatterns += i18n_patterns(path("map.xml", sitemap, {"sitemaps": {"pages": Pages}}), path("robot", make_view(robot))) + static("/s")`,
    'robot.py': `
from werobot import WeRoBot
robot = WeRoBot()
@robot.text
def echo(message): return 'a handler of an unsupported library'`,
  },
  {
    'a sitemap': ['high ANY /map.xml'],
    'a handler of an unsupported library': ['confirm ANY /robot'],
  },
)

testLiteralEdits(
  {
    'api.py': `
from fastapi import Depends, FastAPI
from pydantic import BaseModel
app = FastAPI()
class Options(BaseModel):
    size: str = 'a field of the return value of a dependency'
    name: str = "a"
def options(): return load()
class Refused(Exception): pass
class Late(Refused): pass
@app.exception_handler(Refused)
def refuse(request, error): return 'the handler of a first-party exception'
@app.get("/size")
def size(given: Options = Depends(options)): return given.size
@app.get("/name")
def name(given: Options = Depends(options)): raise Late(given.name)`,
  },
  {
    'a field of the return value of a dependency': ['high GET /size'],
    'the handler of a first-party exception': ['high GET /name'],
  },
)

testLiteralEdits(
  {
    'manage.py': '',
    'settings.py': `
ROOT_URLCONF = "urls"
SIMPLE_JWT = {"TOKEN_OBTAIN_SERIALIZER": "views.Claims"}
AUTH_PASSWORD_VALIDATORS = [{"NAME": "views.Strong"}]`,
    'urls.py': `
from django.urls import path
from rest_framework_simplejwt.views import TokenObtainPairView
import views
urlpatterns = [path("token/", TokenObtainPairView.as_view()), path("notes/", views.Notes.as_view()), path("reset/", views.reset)]`,
    'views.py': `
from django.contrib.auth.password_validation import validate_password
from rest_framework.generics import ListCreateAPIView
from rest_framework_simplejwt.serializers import TokenObtainPairSerializer
class Claims(TokenObtainPairSerializer):
    def validate(self, data): return 'a serializer referenced by a setting'
class Strong:
    def validate(self, password, user): return 'a password validator'
def reset(request): validate_password("a")
class Notes(ListCreateAPIView):
    search_fields = ['an attribute used by list views']`,
  },
  {
    'a serializer referenced by a setting': ['high ANY /token/'],
    'a password validator': ['high ANY /reset/'],
    'an attribute used by list views': ['high GET /notes/'],
  },
)

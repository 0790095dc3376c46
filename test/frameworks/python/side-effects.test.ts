import { describe } from 'vitest'
import { testLiteralEdits } from '../../support/expect-impact.ts'

describe('side effects in Django', () => {
  testLiteralEdits(
    {
      'models.py': `
from django.db import models
from django.db.models.signals import post_delete, post_save
from django.dispatch import receiver
class Album(models.Model): pass
class Owner(models.Model): pass
class Photo(models.Model):
    album = models.ForeignKey(Album, on_delete=models.CASCADE)
    owner = models.ForeignKey(Owner, on_delete=models.PROTECT)
@receiver(post_delete, sender=Photo)
def remove_file(instance): return 'a receiver for rows that a cascade deletes'
@receiver(post_save)
def log(instance): return 'a receiver without a sender'`,
      'urls.py': `
from django import forms
from django.urls import path
from django.views.generic import DeleteView, FormView
from models import Album, Owner
class Polite:
    def clean(self): return 'a validator in a mixin'
class Note(Polite, forms.Form):
    def clean_text(self): return 'a validator that a subclass overrides'
class Memo(Note):
    def clean_text(self): pass
class Write(FormView):
    form_class = Note
class Jot(FormView):
    form_class = Memo
class Drop(DeleteView):
    model = Album
def drop_owner(request): Owner.objects.get().delete()
def drop_album(request): Album.objects.get().delete()
def add(request): Album.objects.create()
urlpatterns = [
    path("write", Write.as_view()), path("jot", Jot.as_view()), path("drop", Drop.as_view()),
    path("owner", drop_owner), path("album", drop_album), path("add", add),
]`,
    },
    {
      'a receiver for rows that a cascade deletes': ['high ANY /album', 'high POST /drop'],
      'a receiver without a sender': ['high ANY /add', 'high signal post_save'],
      'a validator in a mixin': ['high POST /write', 'high POST /jot'],
      'a validator that a subclass overrides': ['high POST /write'],
    },
  )
  testLiteralEdits(
    {
      'urls.py': `
from django import forms
from django.urls import path
from django.views.generic import FormView
class Mail(forms.Form):
    def save(self): return 'the form configured on a view'
class Call(forms.Form):
    def save(self): pass
class Send(FormView):
    form_class = Mail
    def form_valid(self, form): form.save()
class Ring(FormView):
    form_class = Call
    def form_valid(self, form): form.save()
def relay(request): return Send.as_view()(request)
urlpatterns = [path("relay", relay), path("send", Send.as_view()), path("ring", Ring.as_view())]`,
    },
    {
      'the form configured on a view': ['high POST /send', 'high ANY /relay'],
    },
  )
})

describe('side effects in Flask', () => {
  testLiteralEdits(
    {
      'app.py': `
from flask import Flask
from flask_login import UserMixin, current_user
from flask_sqlalchemy import SQLAlchemy
app = Flask(__name__)
db = SQLAlchemy()
class User(db.Model, UserMixin):
    photos = db.relationship("Photo", cascade="all")
class Tag(db.Model):
    photos = db.relationship("Photo")
class Photo(db.Model): pass
@db.event.listens_for(Photo, "after_delete")
def remove_file(**given): return 'a listener for rows that a cascade deletes'
class Provider: pass
class Mail(Provider):
    def __init__(self): self.kind = 'a class discovered as a subclass'
@app.delete("/me")
def leave(): db.session.delete(current_user._get_current_object())
@app.delete("/tag")
def untag(): db.session.delete(Tag.query.first())
@app.get("/providers")
def providers(): return [kind() for kind in Provider.__subclasses__()]`,
    },
    {
      'a listener for rows that a cascade deletes': ['high DELETE /me'],
      'a class discovered as a subclass': ['high GET /providers'],
    },
  )
})

describe('code that is resolved by name', () => {
  testLiteralEdits(
    {
      'templates/page.html': '{% with stats=object.daily_stats %}{{ stats.hits }}{% endwith %}',
      'shop/__init__.py': '',
      'shop/kinds/__init__.py': '',
      'shop/kinds/quiz.py': "def load(): return 'a module imported by a computed name'",
      'models.py': `
import rules
from django.core import checks
from django.db import models
class Site(models.Model):
    def daily_stats(self): return 'a method that a template binds to a variable'
@rules.predicate
def is_owner(user, site): return 'a predicate'
rules.add_perm("shop.view_site", is_owner)
@checks.register()
def paths(**given): return 'a system check'`,
      'urls.py': `
from importlib import import_module
from django.contrib.auth.mixins import PermissionRequiredMixin
from django.shortcuts import render
from django.urls import path
from django.views.generic import FormView, TemplateView
class Guarded(PermissionRequiredMixin, TemplateView):
    permission_required = "shop.view_site"
class Base(FormView):
    def post(self, request): return super().post('a handler that only its override calls')
class Edit(Base):
    def post(self, request): return super().post(request)
def page(request): return render(request, "page.html")
def start(request, kind): import_module(f"shop.kinds.{kind}").load()
urlpatterns = [path("page", page), path("start", start), path("site", Guarded.as_view()), path("edit", Edit.as_view())]`,
    },
    {
      'a method that a template binds to a variable': ['confirm ANY /page'],
      'a module imported by a computed name': ['confirm ANY /start'],
      'a predicate': ['high GET /site'],
      'a system check': ['high manage.py check'],
      'a handler that only its override calls': ['high POST /edit'],
    },
  )
})

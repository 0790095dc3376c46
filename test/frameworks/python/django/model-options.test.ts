import { describe } from 'vitest'
import { testLiteralEdits } from '../../../support/expect-impact.ts'

describe('Django model Meta options', () => {
  const siteFiles = {
    'site/settings.py': 'ROOT_URLCONF = "site.urls"',
    'site/urls.py': `
from django.contrib import admin
from django.urls import path
from shop import views
urlpatterns = [path("admin/", admin.site.urls), path("list/", views.listed), path("add/", views.add), path("rename/", views.rename)]`,
    'shop/models.py': `
from django.db import models
class Tag(models.Model):
    class Meta:
        verbose_name = 'a verbose name'
        unique_together = ["name", 'a constraint']`,
    'shop/admin.py': `
from django.contrib import admin
from shop.models import Tag
@admin.register(Tag)
class TagAdmin(admin.ModelAdmin): pass`,
    'shop/views.py': `
from shop.models import Tag
def listed(request): return Tag.objects.all()
def add(request): return Tag.objects.create()
def rename(request): return Tag.objects.filter(pk=1).update(name="a")`,
  }
  const writeEntries = ['high ANY /admin/shop/tag/<path:object_id>/change/', 'high ANY /admin/shop/tag/add/']

  testLiteralEdits(siteFiles, {
    'a verbose name': [
      ...writeEntries,
      'high ANY /admin/shop/tag/',
      'high ANY /admin/shop/tag/<path:object_id>/delete/',
    ],
    'a constraint': [...writeEntries, 'high ANY /add/', 'high ANY /rename/'],
  })
})

describe('values registered with a third-party library', () => {
  const appFiles = {
    'app.py': `
from celery import Celery
from flask import Flask
from flask_sqlalchemy import SQLAlchemy
from jinja2 import Environment
app = Flask(__name__)
db = SQLAlchemy()
worker = Celery()
texts = Environment()
def shout(text): return 'a filter for stored templates'
texts.filters["shout"] = shout
@worker.on_after_finalize.connect
def plan(sender): return 'a signal of the application'
class Post(db.Model):
    comments = db.relationship("Comment")
    def to_json(self): return 'the owner of a relation'
class Comment(db.Model):
    def to_json(self): return 'the reverse side of a relation'
@app.get("/post")
def post(): return Post.query.get(1).to_json()
@app.get("/comments")
def comments(): return [each.to_json() for each in Post.query.get(1).comments.all()]
@app.get("/preview")
def preview(text): return texts.from_string(text).render()`,
  }

  testLiteralEdits(appFiles, {
    'a filter for stored templates': ['confirm GET /preview'],
    'a signal of the application': ['high signal on_after_finalize'],
    'the owner of a relation': ['high GET /post'],
    'the reverse side of a relation': ['high GET /comments'],
  })
})

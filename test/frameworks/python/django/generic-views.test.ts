import { describe, test } from 'vitest'
import { editFile, expectImpact, testLiteralEdits } from '../../../support/expect-impact.ts'

describe('third-party views', () => {
  const siteFiles = {
    'templates/registration/login.html': "{{ 'the login page' }}",
    'templates/registration/password_reset_email.html': "{{ 'the password reset email' }}",
    'templates/news/story_archive_year.html': "{{ 'the year archive template' }}",
    'templates/about.html': "{{ 'a template without a first-party view' }}",
    'models.py': `
from django.db import models
class Story(models.Model): pass`,
    'urls.py': `
from django import forms
from django.contrib.auth import views as auth
from django.contrib.sitemaps import Sitemap, views as maps
from django.urls import include, path
from django.views.decorators.cache import cache_page
from django.views.generic import TemplateView, YearArchiveView
from django_filters.views import FilterView
from models import Story
class Year(YearArchiveView):
    def get_queryset(self): return Story.objects.all()
    def get_allow_future(self): return 'a hook of a date view'
class Search(FilterView):
    def get_paginate_by(self, found): return 'a hook of a filter view'
class Stories(Sitemap):
    def items(self): return 'a sitemap'
class Enter(forms.Form):
    def clean(self): return 'a form passed to as_view'
urlpatterns = [
    path("<int:year>", Year.as_view()),
    path("search", Search.as_view()),
    path("about", TemplateView.as_view(template_name="about.html")),
    path("enter", auth.LoginView.as_view(form_class=Enter, template_name="enter.html")),
    path("map", cache_page(60)(maps.sitemap), {"sitemaps": {"all": Stories}}),
    path("me/", include("django.contrib.auth.urls")),
]`,
  }
  testLiteralEdits(siteFiles, {
    'the login page': ['high GET /me/login/', 'high POST /me/login/'],
    'the password reset email': ['high POST /me/password_reset/'],
    'the year archive template': ['high GET /<int:year>'],
    'a template without a first-party view': ['high GET /about'],
    'a hook of a date view': ['high GET /<int:year>'],
    'a hook of a filter view': ['high GET /search'],
    'a form passed to as_view': ['high POST /enter'],
    'a sitemap': ['high ANY /map'],
  })
})

describe('viewsets and their models', () => {
  const apiFiles = {
    'templates/form.html': '{{ form.shared }}',
    'models.py': `
from django.db import models
class Timer(models.Model):
    def restart(self): return 'a method with the name of an action'
    def clean(self): return 'clean, which a serializer calls'
class Oven(models.Model):
    def restart(self): return 'a same-named method in another model'
    def clean(self): pass`,
    'admin.py': `
from django.contrib import admin
from models import Oven
def cool(admin, request, ovens): return 'an action passed to register'
admin.site.register(Oven, actions=[cool])`,
    'urls.py': `
from django.contrib import admin
from django.shortcuts import render
from django.urls import include, path
from rest_framework import routers, serializers, views, viewsets
from rest_framework.decorators import action
from models import Oven, Timer
class Checked(serializers.ModelSerializer):
    def validate(self, data): self.Meta.model(**data).clean()
class TimerSerializer(Checked):
    class Meta:
        model = Timer
class Timers(viewsets.mixins.CreateModelMixin, viewsets.GenericViewSet):
    queryset = Timer.objects.all()
    serializer_class = TimerSerializer
    @action(detail=True, methods=["patch"])
    def restart(self, request, pk):
        found = self.get_object()
        found.restart()
    @action(detail=False)
    def shared(self, request): return 'an action with the name of a field'
class Me(views.APIView):
    def get(self, request): return 'a view passed to a custom router'
class Router(routers.SimpleRouter):
    def add(self, prefix, *args): self.more.append(path(prefix, *args))
    @property
    def urls(self): return super().urls + self.more
def page(request): return render(request, "form.html")
def heat(request): Oven.objects.get().restart()
router = Router()
router.register("timers", Timers)
router.add("me", Me.as_view())
urlpatterns = [path("api/", include(router.urls)), path("page", page), path("heat", heat), path("admin/", admin.site.urls)]`,
  }
  testLiteralEdits(apiFiles, {
    'a method with the name of an action': ['high PATCH /api/timers/<pk>/restart/'],
    'a same-named method in another model': ['high ANY /heat'],
    'clean, which a serializer calls': ['high POST /api/timers/'],
    'an action with the name of a field': ['high GET /api/timers/shared/'],
    'a view passed to a custom router': ['high GET /api/me'],
    'an action passed to register': ['high ANY /admin/{app}/oven/'],
  })
})

test('middleware appended to a list imported from another settings module reaches every view', () =>
  expectImpact(
    {
      'settings/base.py': 'ROOT_URLCONF = "urls"\nMIDDLEWARE = []',
      'settings/live.py': 'from .base import *\nMIDDLEWARE.append("ranges.Ranges")',
      'ranges.py': 'class Ranges:\n    def __call__(self, request): return 1',
      'urls.py': 'from django.urls import path\ndef home(request): pass\nurlpatterns = [path("", home)]',
    },
    editFile('ranges.py', '1', '2'),
    ['high ANY /'],
  ))

describe('forms that are rendered but not validated', () => {
  testLiteralEdits(
    {
      'app.py': `
from flask import Flask, render_template
from flask_wtf import FlaskForm
from pydantic import BaseModel, field_validator
app = Flask(__name__)
class BillForm(FlaskForm):
    def validate_amount(self, field): return 'a validator of WTForms'
    def save(self): return 'a method that WTForms does not call'
def bill_form():
    form = BillForm()
    return form
class Row(BaseModel):
    @field_validator("text")
    def filled(cls, text): return 'a validator of a model with a factory method'
    @classmethod
    def parse(cls, text): return cls(text=text)
@app.get("/bills")
def show(): return render_template("bills.html", form=bill_form())
@app.post("/check")
def check(): return bill_form().validate()
@app.post("/bills")
def add():
    form = bill_form()
    if form.validate_on_submit(): form.save()
@app.post("/rows")
def load(): Row.parse("a")`,
    },
    {
      'a validator of WTForms': ['high POST /bills', 'high POST /check'],
      'a method that WTForms does not call': ['high POST /bills'],
      'a validator of a model with a factory method': ['high POST /rows'],
    },
  )
})

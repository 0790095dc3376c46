import { describe } from 'vitest'
import { testLiteralEdits } from '../../support/expect-impact.ts'

describe('viewset code that runs only for specific actions', () => {
  const writeEntries = ['high POST /t/', 'high PUT /t/<pk>/', 'high PATCH /t/<pk>/']
  testLiteralEdits(
    {
      'shop/models.py': `
from django.db import models
class Order(models.Model):
    def cancel(self): return 'a method that an admin action calls'`,
      'shop/admin.py': `
from django.contrib import admin
from shop.models import Order
@admin.register(Order)
class Orders(admin.ModelAdmin):
    actions = ["stop"]
    def stop(self, request, queryset):
        for each in queryset: each.cancel()`,
      'urls.py': `
from django.contrib import admin
from django.urls import path
from rest_framework import permissions, routers, serializers, viewsets
from rest_framework.decorators import action
def paid(): return 'a query for one action'
class Own(permissions.BasePermission):
    def has_object_permission(self, request, view, found): return 'an object permission'
class Shown(serializers.Serializer):
    total = serializers.SerializerMethodField(method_name="add_up")
    def add_up(self, order): return 'a method referenced by a serializer field'
class New(serializers.Serializer):
    def validate(self, data): return 'a serializer in a table'
class Orders(viewsets.ReadOnlyModelViewSet):
    serializer_class = Shown
    permission_classes = [permissions.IsAuthenticated & Own]
    def get_queryset(self):
        if self.action == "list":
            return paid()
    @action(detail=True, methods=["post"])
    def pin(self, request, pk): self.get_object()
    @action(detail=False)
    def count(self, request): pass
class Things(viewsets.ModelViewSet):
    by_action = {"create": New}
    def get_serializer_class(self): return self.by_action.get(self.action)
router = routers.SimpleRouter()
router.register("o", Orders)
router.register("t", Things)
urlpatterns = router.urls + [path("admin/", admin.site.urls)]`,
    },
    {
      'a method that an admin action calls': ['high ANY /admin/shop/order/'],
      'a query for one action': ['high GET /o/'],
      'an object permission': ['high GET /o/<pk>/', 'high POST /o/<pk>/pin/'],
      'a method referenced by a serializer field': ['high GET /o/', 'high GET /o/<pk>/'],
      'a serializer in a table': writeEntries,
    },
  )
})

describe('FastAPI extensions', () => {
  testLiteralEdits(
    {
      'main.py': `
from typing import Annotated
from fastapi import Depends, FastAPI
from fastapi_users import BaseUserManager, FastAPIUsers
from starlette.applications import Starlette
from starlette.endpoints import HTTPEndpoint
from starlette.routing import Mount, Route
app = FastAPI()
class Search:
    def __init__(self): self.kind = 'a class instantiated by Depends without arguments'
@app.get("/find")
def find(search: Annotated[Search, Depends()]): pass
class Users(BaseUserManager):
    async def on_after_register(self, user): return 'a hook of a user manager'
users = FastAPIUsers(Users, [])
app.include_router(users.get_register_router(), prefix="/auth")
app.include_router(users.get_auth_router(), prefix="/auth")
async def home(request): return 'a function in a list of routes'
class Note(HTTPEndpoint):
    async def get(self, request): pass
    async def put(self, request): return 'an endpoint below a Mount'
app.mount("/old", Starlette(routes=[Route("/", home), Mount("/notes", routes=[Route("/{id}", Note)])]))`,
    },
    {
      'a class instantiated by Depends without arguments': ['high GET /find'],
      'a hook of a user manager': ['high POST /auth/register'],
      'a function in a list of routes': ['high GET /old/'],
      'an endpoint below a Mount': ['high PUT /old/notes/{id}'],
    },
  )
})

describe('Flask extensions', () => {
  testLiteralEdits(
    {
      'app.py': `
from flask import Flask
from flask_admin import Admin, BaseView, expose
from flask_admin.contrib.sqla import ModelView
app = Flask(__name__)
class Post: pass
class Posts(ModelView):
    def on_model_change(self, form, post, is_new): return 'a hook of a model view'
class Stats(BaseView):
    @expose("/")
    def index(self): return 'an exposed method'
admin = Admin(app)
admin.add_view(Posts(Post, None))
admin.add_view(Stats(endpoint="numbers"))`,
    },
    {
      'a hook of a model view': ['high ANY /admin/post/new/', 'high ANY /admin/post/edit/'],
      'an exposed method': ['high GET /admin/numbers/'],
    },
  )
  testLiteralEdits(
    {
      'app.py': `
from flask import Flask
from flask_babel import Babel
app = Flask(__name__)
def locale(): return 'a locale selector'
Babel(app, locale_selector=locale)
@app.get("/")
def home(): pass`,
    },
    {
      'a locale selector': ['high GET /'],
    },
  )
})

describe('a reusable Django application', () => {
  testLiteralEdits(
    {
      'pyproject.toml': '[build-system]',
      'todo/__init__.py': '',
      'todo/models.py': `
from django.db import models
class Task(models.Model):
    def _colour(self): return 'a property created by a call'
    colour = property(_colour)
    def save(self): return 'a save method called by a factory'`,
      'todo/views/__init__.py': `
from django import forms
from factory.django import DjangoModelFactory
from todo.models import Task
class TaskForm(forms.ModelForm):
    class Meta:
        model = Task
        exclude = ["id"]
class TaskFactory(DjangoModelFactory):
    class Meta:
        model = Task
def show(request): return Task.objects.get().colour
def blank(request): return TaskForm()
def fill(request): TaskFactory.create()`,
      'todo/urls.py': `
from django.urls import path
from todo import views
urlpatterns = [path("show", views.show), path("blank", views.blank), path("fill", views.fill)]`,
    },
    {
      'a property created by a call': ['high ANY /show'],
      'a save method called by a factory': ['high ANY /fill'],
    },
  )
})

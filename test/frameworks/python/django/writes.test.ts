import { testLiteralEdits } from '../../../support/expect-impact.ts'

const [creationEntries, modificationEntries] = [
  ['high POST /notes/'],
  ['high PUT /notes/<pk>/', 'high PATCH /notes/<pk>/', 'high POST /notes/<pk>/pin/'],
]
const writeEntries = ['high POST /notes/', 'high PUT /notes/<pk>/', 'high PATCH /notes/<pk>/']

testLiteralEdits(
  {
    'rules.py': `
def polite(value): return 'a validator of a model field'
def short(value): return 'a validator of a serializer field'
def folder(note, name): return 'upload_to'`,
    'models.py': `
from django.db import models
from rules import folder, polite
class Stamped(models.Model):
    def save(self): return 'an inherited save'
class Note(Stamped):
    text = models.TextField(validators=[polite])
    scan = models.FileField(upload_to=folder)`,
    'urls.py': `
from rest_framework import routers, serializers, viewsets
from rest_framework.decorators import action
from django.urls import path
from models import Note
from rules import short
class NoteSerializer(serializers.ModelSerializer):
    title = serializers.CharField(validators=[short])
    class Meta:
        model = Note
        fields = ["text", "title"]
    def create(self, data): return 'create'
    def update(self, note, data): return 'update'
class Stars(serializers.Serializer):
    def validate(self, data): return 'the serializer in an action'
class Notes(viewsets.ModelViewSet):
    serializer_class = NoteSerializer
    @action(detail=True, methods=["post"], serializer_class=Stars)
    def rate(self, request, pk): self.get_serializer(data=request.data).is_valid()
    @action(detail=True, methods=["post"])
    def pin(self, request, pk): self.get_serializer(self.get_object(), data=request.data).save()
def attach(request): Note.objects.get().scan.save("a", request.body)
def link(request): return Note.objects.get().scan.url
router = routers.SimpleRouter()
router.register("notes", Notes)
urlpatterns = router.urls + [path("attach", attach), path("link", link)]`,
  },
  {
    create: creationEntries,
    update: modificationEntries,
    'a validator of a model field': [...creationEntries, ...modificationEntries],
    'a validator of a serializer field': [...creationEntries, ...modificationEntries],
    'an inherited save': [...creationEntries, ...modificationEntries, 'high ANY /attach'],
    'the serializer in an action': ['high POST /notes/<pk>/rate/'],
    upload_to: ['high ANY /attach'],
  },
)

testLiteralEdits(
  {
    'urls.py': `
from rest_framework import permissions, routers, serializers, viewsets
from rest_framework.decorators import action
class Brief(serializers.Serializer):
    title = serializers.CharField(label='the serializer of one action')
class Full(serializers.Serializer):
    body = serializers.CharField(label='the serializer of the other actions')
    def validate(self, data): return 'a validator of the other actions'
class Cover(serializers.Serializer):
    def validate(self, data): return 'a validator of an extra action'
class Owner(permissions.BasePermission):
    def has_permission(self, request, view): return 'the permission of some actions'
class Member(permissions.BasePermission):
    def has_permission(self, request, view): return 'the permission of the other actions'
class Notes(viewsets.ModelViewSet):
    serializer_class = Full
    def get_serializer_class(self):
        if self.action == "list":
            return Brief
        elif self.action == "cover":
            return Cover
        return self.serializer_class
    def get_permissions(self):
        if self.action not in ("list", "retrieve", "cover"):
            classes = [Owner]
        else:
            classes = [Member]
        return [each() for each in classes]
    @action(detail=False, methods=["post"])
    def cover(self, request): self.get_serializer(data=request.data).is_valid()
router = routers.SimpleRouter()
router.register("notes", Notes)
urlpatterns = router.urls`,
  },
  {
    'the serializer of one action': ['high GET /notes/'],
    'the serializer of the other actions': [...writeEntries, 'high GET /notes/<pk>/'],
    'a validator of the other actions': writeEntries,
    'a validator of an extra action': ['high POST /notes/cover/'],
    'the permission of some actions': [...writeEntries, 'high DELETE /notes/<pk>/'],
    'the permission of the other actions': [
      'high GET /notes/',
      'high GET /notes/<pk>/',
      'high POST /notes/cover/',
    ],
  },
)

testLiteralEdits(
  {
    'shop/models.py': `
from django.db import models
def plain(value): return 'a validator invoked by a generic view'
class Maker(models.Model):
    def __str__(self): return 'the __str__ of a model'
    def get_absolute_url(self): return 'the get_absolute_url of one model'
class Tool(models.Model):
    name = models.TextField(validators=[plain])
    brand = models.ForeignKey("Maker")
    def get_absolute_url(self): return "/"`,
    'shop/templates/shop/tool_detail.html': '{{ tool.brand }}',
    'shop/templates/shop/tool_list.html': '{{ tool.brand.name }} {{ tool.get_absolute_url }}',
    'urls.py': `
from django.urls import path
from django.views import generic
from shop.models import Maker, Tool
class Tools(generic.ListView): model = Tool
class One(generic.DetailView): model = Tool
class Add(generic.CreateView):
    model = Tool
    fields = ["name", "brand"]
class Found(generic.CreateView): model = Maker
class Close(generic.DeleteView): model = Maker
urlpatterns = [path("tools", Tools.as_view()), path("tool", One.as_view()), path("add", Add.as_view()),
    path("found", Found.as_view()), path("close", Close.as_view())]`,
  },
  {
    'the __str__ of a model': ['high GET /tool', 'high GET /add', 'high POST /add'],
    'the get_absolute_url of one model': ['high POST /found'],
    'a validator invoked by a generic view': ['high POST /add'],
  },
)

testLiteralEdits(
  {
    'app.py': `
from apifairy import body, response
from flask import Flask
from marshmallow import Schema, fields, validates
app = Flask(__name__)
class Person(Schema):
    @validates("name")
    def check(self, value): return 'a validator of a schema'
class Note(Schema):
    author = fields.Nested(Person, dump_only=True)
class Team(Schema):
    lead = fields.Nested(Person)
class Editable:
    def update(self, data): return 'a mixin with a common name'
class Account(Editable): pass
@app.post("/notes")
@body(Note)
def note(data, account): account.update(data)
@app.post("/teams")
@body(Team)
def found(data): data.update({})
@app.get("/teams")
@response(Team)
def teams(): pass`,
  },
  {
    'a validator of a schema': ['high POST /teams'],
    'a mixin with a common name': ['confirm POST /notes'],
  },
)

import { DJANGO_PROJECT_FILES } from '../../../support/django-fixture.ts'
import { testLiteralEdits } from '../../../support/expect-impact.ts'

const writeEntries = ['high POST /api/orders/', 'high PUT /api/orders/<pk>/', 'high PATCH /api/orders/<pk>/']
const detailEntries = ['GET', 'PUT', 'PATCH', 'DELETE'].map((method) => `high ${method} /api/orders/<pk>/`)
const actionEntries = ['high GET /api/orders/', 'high POST /api/orders/', ...detailEntries]
const [printEntry, payEntry, listEntry] = [
  'high GET /api/orders/<pk>/print/',
  'high POST /store/lines/<pk>/pay',
  'high GET /store/orders/',
]
const formatAdminEntry = (pagePath: string) => `high ANY /admin/shop/coupon/${pagePath}`
const adminEntries = ['', 'add/', '<path:object_id>/change/', '<path:object_id>/delete/'].map(
  formatAdminEntry,
)
const pageEntries = [
  payEntry,
  listEntry,
  'high GET /store/contact/',
  'high POST /store/contact/',
  'high GET /store/a/',
  'high GET /store/b/',
]

testLiteralEdits(DJANGO_PROJECT_FILES, {
  middleware: [...actionEntries, printEntry, ...pageEntries, ...adminEntries],
  'a setting': [payEntry],
  'a setting that only Django reads': ['high start mysite/settings.py'],
  'a default permission': actionEntries,
  'a permission': [printEntry],
  'a queryset method': [listEntry],
  'a method called through a relation': [payEntry],
  'a field': actionEntries.filter((entry) => !entry.startsWith('high DELETE')),
  post_save: writeEntries,
  post_delete: ['high DELETE /api/orders/<pk>/'],
  'a custom signal': ['high signal paid', payEntry],
  save: [adminEntries[1]!, adminEntries[2]!],
  'a form': ['high POST /store/contact/'],
  'a field of one subclass': ['high GET /store/a/'],
  'a serializer': writeEntries,
  get_object: [...detailEntries, printEntry],
  'an admin column': [formatAdminEntry('')],
  'a template filter': [listEntry],
  'a migration': ['high manage.py migrate shop 0002_fill'],
  'a consumer': ['high WS /ws/orders/'],
  'a command': ['high manage.py expire'],
})

testLiteralEdits(
  {
    'manage.py': '',
    'shop/models.py': `
from django.db import models
class People(models.Manager):
    def create_superuser(self): return 'a manager'
class Person(models.Model):
    objects = People()`,
    'shop/admin.py': `
from django.contrib import admin
from django.urls import path
from .models import Person
@admin.register(Person)
class PersonAdmin(admin.ModelAdmin):
    def get_urls(self): return [path("merge/", self.admin_site.admin_view(self.merge))] + super().get_urls()
    def merge(self, request): return 'a page added to the admin'`,
    'urls.py': `
from django.contrib import admin
from django.urls import path, register_converter
from shop.models import Person
class Year:
    def to_python(self, value): return 'a path converter'
register_converter(Year, "year")
def born(request): return Person.objects.all()
urlpatterns = [path("admin/", admin.site.urls), path("born/<year:year>", born), path("born", born)]`,
  },
  {
    'a manager': ['high manage.py createsuperuser'],
    'a page added to the admin': ['high ANY /admin/shop/person/merge/'],
    'a path converter': ['high ANY /born/<year:year>'],
  },
)

testLiteralEdits(
  {
    'blog/models.py': `
from django.contrib.auth.models import User
from django.db import models
from django.db.models.signals import post_save
from django.dispatch import receiver
class Status(models.TextChoices):
    DRAFT = 'a choice'
    LIVE = "live"
class Author(models.Model):
    @property
    def full_name(self): return 'a property referenced by a serializer source'
class Post(models.Model):
    status = models.TextField(choices=Status.choices)
    rank = models.IntegerField(help_text='a field in a lookup')
@receiver(post_save, sender=User)
def welcome(**kwargs): return 'a signal of the built-in user'`,
    'urls.py': `
from django.contrib.auth.models import User
from django.urls import path
from rest_framework import generics, serializers
from blog.models import Post, Status
from blog.serializers import PostSerializer
class Posts(generics.ListAPIView):
    serializer_class = PostSerializer
def join(request): User.objects.create_user("a")
def top(request): return Post.objects.filter(rank__gte=1), Status.LIVE
urlpatterns = [path("posts", Posts.as_view()), path("join", join), path("top", top)]`,
    'blog/serializers.py': `
from rest_framework import serializers
from blog.models import Post
class PostSerializer(serializers.ModelSerializer):
    by = serializers.CharField(source="author.full_name")
    class Meta:
        model = Post
        fields = ["by", "status"]`,
  },
  {
    'a choice': ['high GET /posts'],
    'a property referenced by a serializer source': ['high GET /posts'],
    'a field in a lookup': ['high ANY /top'],
    'a signal of the built-in user': ['high signal post_save', 'high ANY /join'],
  },
)

testLiteralEdits(
  {
    'urls.py': `
from django import forms
from django.urls import path
class Base(forms.Form):
    def clean(self): return self.rule
class A(Base):
    rule = 'a field that an inherited validator reads'
class B(Base):
    rule = "b"
def a(request): return A(request.POST).is_valid()
def b(request): return B(request.POST).is_valid()
urlpatterns = [path("a", a), path("b", b)]`,
  },
  {
    'a field that an inherited validator reads': ['high ANY /a'],
  },
)

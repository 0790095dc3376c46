import { testLiteralEdits } from '../../../support/expect-impact.ts'

testLiteralEdits(
  {
    'templates/notes.html': "{{ 'a template with the same name as its route' }}",
    'templates/home.html': `{% url "notes" %} {{ user.nickname }}`,
    'templates/subject.txt': "{{ 'a template passed to as_view' }}",
    'shop/models.py': `
from django.db import models
class Topic(models.Model):
    def __str__(self): return 'the __str__ of a model choice'`,
    'urls.py': `
from django import forms
from django.contrib.auth.views import PasswordResetView
from django.shortcuts import redirect, render
from django.urls import path
from django.views.generic import DeleteView
from shop.models import Topic
class JoinForm(forms.Form):
    nickname = forms.CharField(label='a field of a form')
    topic = forms.ModelChoiceField(queryset=Topic.objects.all())
class Drop(DeleteView):
    def delete(self, request): return 'the delete method of a DeleteView'
def notes(request): return render(request, "notes.html")
def home(request): return render(request, "home.html")
def leave(request): return redirect("notes")
def join(request): return JoinForm()
urlpatterns = [path("notes", notes, name="notes"), path("home", home), path("leave", leave), path("join", join),
    path("drop", Drop.as_view()), path("reset", PasswordResetView.as_view(subject_template_name="subject.txt"))]`,
  },
  {
    'a template with the same name as its route': ['high ANY /notes'],
    'a template passed to as_view': ['high POST /reset'],
    'the __str__ of a model choice': ['high ANY /join'],
    'a field of a form': ['high ANY /join'],
    'the delete method of a DeleteView': ['high POST /drop', 'high DELETE /drop'],
  },
)

// Defines a Django project fixture. The project is runnable, so the detected routes can be compared with the
// routes that Django reports.
export const DJANGO_PROJECT_FILES = {
  'manage.py': '',
  'mysite/__init__.py': '',
  'mysite/settings.py': `
ROOT_URLCONF = "mysite.urls"
INSTALLED_APPS = ["django.contrib.admin", "django.contrib.auth", "django.contrib.contenttypes", "shop"]
MIDDLEWARE = ["shop.plumbing.Timing"]
BASE = "store/"
CURRENCY = 'a setting'
SECRET_KEY = 'a setting that only Django reads'
REST_FRAMEWORK = {"DEFAULT_PERMISSION_CLASSES": ["shop.plumbing.IsStaff"]}`,
  'mysite/urls.py': `
from django.conf import settings
from django.contrib import admin
from django.urls import include, path
from shop.api import router
urlpatterns = [path("admin/", admin.site.urls), path(settings.BASE, include("shop.urls"))]
urlpatterns += [path("api/", include(router.urls))]`,
  'shop/__init__.py': '',
  'shop/plumbing.py': `
from rest_framework.permissions import BasePermission
class Timing:
    def __call__(self, request): return 'middleware'
class IsStaff(BasePermission):
    def has_permission(self, request, view): return 'a default permission'
class IsOwner(BasePermission):
    def has_permission(self, request, view): return 'a permission'`,
  'shop/models.py': `
from django.db import models
from django.db.models.signals import post_delete, post_save
from django.dispatch import Signal, receiver
paid = Signal()
class OrderSet(models.QuerySet):
    def open(self): return 'a queryset method'
class Order(models.Model):
    objects = OrderSet.as_manager()
    note = models.TextField(help_text='a field')
    secret = models.TextField()
    def total(self): return 'a method called through a relation'
class Line(models.Model):
    order = models.ForeignKey("shop.Order", models.CASCADE)
@receiver(post_save, sender=Order)
def saved(**kwargs): return 'post_save'
def deleted(**kwargs): return 'post_delete'
post_delete.connect(deleted, sender=Order)
@receiver(paid)
def thank(**kwargs): return 'a custom signal'
class Coupon(models.Model):
    def save(self): return 'save'`,
  'shop/urls.py': `
from django.contrib.auth.decorators import login_required
from django.urls import include, path, re_path
from . import views
urlpatterns = [
    path("orders/", login_required(views.Orders.as_view())),
    path("lines/", include([re_path(r"^(?P<pk>\\d+)/pay/?$", views.pay)])),
    path("contact/", views.Contact.as_view()),
    path("a/", views.A.as_view()),
    path("b/", views.B.as_view()),
]`,
  'shop/views.py': `
from django import forms
from django.conf import settings
from django.shortcuts import get_object_or_404
from django.views import View, generic
from django.views.decorators.http import require_POST
from .models import Line, Order, paid
class Orders(generic.ListView):
    model = Order
    def get_queryset(self): return Order.objects.open()
@require_POST
def pay(request, pk):
    paid.send(None)
    return get_object_or_404(Line, pk=pk).order.total(), settings.CURRENCY
class ContactForm(forms.Form):
    def clean_email(self): return 'a form'
class Contact(generic.FormView):
    form_class = ContactForm
class Page(View):
    text = None
    def get(self, request): return self.text
class A(Page):
    text = 'a field of one subclass'
class B(Page):
    text = "b"`,
  'shop/api.py': `
from rest_framework import routers, serializers, viewsets
from rest_framework.decorators import action
from .models import Order
from .plumbing import IsOwner
class OrderSerializer(serializers.ModelSerializer):
    class Meta:
        model = Order
        fields = ["note"]
    def validate_note(self, value): return 'a serializer'
class OrderViews(viewsets.ModelViewSet):
    queryset = Order.objects.all()
    serializer_class = OrderSerializer
    def get_object(self): return 'get_object'
    @action(detail=True, url_path="print", permission_classes=[IsOwner])
    def receipt(self, request, pk): return self.get_object()
router = routers.SimpleRouter()
router.register("orders", OrderViews)`,
  'shop/admin.py': `
from django.contrib import admin
from .models import Coupon
@admin.register(Coupon)
class CouponAdmin(admin.ModelAdmin):
    list_display = ["shown"]
    def shown(self, coupon): return 'an admin column'`,
  'shop/templatetags/money.py': `
from django import template
register = template.Library()
@register.filter(name="money")
def as_money(value): return 'a template filter'`,
  'shop/migrations/0002_fill.py': `
from django.db import migrations
def fill(apps, editor): return 'a migration'
class Migration(migrations.Migration):
    operations = [migrations.RunPython(fill)]`,
  'shop/routing.py': `
from channels.generic.websocket import WebsocketConsumer
from django.urls import path
class Updates(WebsocketConsumer):
    def order_changed(self, event): return 'a consumer'
websocket_urlpatterns = [path("ws/orders/", Updates.as_asgi())]`,
  'shop/templates/shop/order_list.html': '{% load money %}{{ 1|money }}',
  'shop/management/commands/expire.py': `
from django.core.management import BaseCommand
class Command(BaseCommand):
    def add_arguments(self, parser): return 'a command'
    def handle(self): return 1`,
}

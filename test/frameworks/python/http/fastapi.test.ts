import { testLiteralEdits } from '../../../support/expect-impact.ts'

const shopFiles = {
  'app/__init__.py': '',
  'app/config.py': `
from pydantic_settings import BaseSettings
class Settings(BaseSettings):
    API: str = "/api"
settings = Settings()`,
  'app/main.py': `
from fastapi import Depends, FastAPI
from app import orders
from app.config import settings
def audit(): return 'a dependency of a mount'
def warm(): return 'the lifespan'
def set_up_logs(): return 'start-up'
set_up_logs()
async def lifespan(app):
    warm()
    yield
app = FastAPI(lifespan=lifespan)
app.include_router(orders.router, prefix=settings.API, dependencies=[Depends(audit)])
@app.middleware("http")
async def timing(request, call_next): return 'middleware'
@app.get("/health")
def health(): return 1`,
  'app/orders.py': `
from typing import Annotated
from fastapi import APIRouter, Depends
from pydantic import BaseModel, field_validator, computed_field
def current_user(): return 'an Annotated dependency'
User = Annotated[str, Depends(current_user)]
class Line(BaseModel):
    count: int
    @field_validator("count")
    @classmethod
    def positive(cls, value): return 'a nested validator'
class OrderIn(BaseModel):
    lines: list[Line]
class OrderOut(BaseModel):
    @computed_field
    def total(self): return 'a computed field'
router = APIRouter(prefix="/orders")
@router.post("/")
def create(order: OrderIn, user: User): return 1
@router.get("/{id}", response_model=OrderOut)
def read(id: int): return 1`,
}

testLiteralEdits(shopFiles, {
  'an Annotated dependency': ['high POST /api/orders/'],
  'a dependency of a mount': ['high POST /api/orders/', 'high GET /api/orders/{id}'],
  middleware: ['high POST /api/orders/', 'high GET /api/orders/{id}', 'high GET /health'],
  'a nested validator': ['high POST /api/orders/'],
  'a computed field': ['high GET /api/orders/{id}'],
  'the lifespan': ['high start-up and shutdown'],
  'start-up': ['high start app/main.py'],
})

testLiteralEdits(
  {
    'models.py': `
from sqlalchemy import Column
from sqlalchemy.orm import DeclarativeBase
class User(DeclarativeBase):
    id = Column()
    @property
    def initials(self): return 'a property that a schema reads'`,
    'api.py': `
from fastapi import FastAPI
from pydantic import BaseModel
app = FastAPI()
class UserOut(BaseModel):
    initials: str
@app.get("/me", response_model=UserOut)
def me(): pass`,
  },
  {
    'a property that a schema reads': ['high GET /me'],
  },
)

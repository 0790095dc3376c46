// Lists the Python framework plugins.
import type { FrameworkPlugin } from '../api/index.ts'
import { clickPlugin } from './application/click.ts'
import { pythonCallbacksPlugin } from './application/library-callbacks.ts'
import { pythonLibraryPlugin } from './application/library.ts'
import { metaclassesPlugin } from './application/metaclasses.ts'
import { pluggyPlugin } from './application/pluggy.ts'
import { registriesPlugin } from './application/registries.ts'
import { scriptsPlugin } from './application/scripts.ts'
import { pythonSettingsPlugin } from './application/settings.ts'
import { djangoAdminPlugin } from './django/admin.ts'
import { fieldValidatorsPlugin } from './django/field-validators.ts'
import { modelInstancesPlugin } from './django/model-instances.ts'
import { djangoModelsPlugin } from './django/models.ts'
import { djangoProjectPlugin } from './django/project.ts'
import { djangoReferencesPlugin } from './django/reference-rules.ts'
import { djangoRulesPlugin } from './django/rules.ts'
import { djangoUrlsPlugin } from './django/urls.ts'
import { flaskAdminPlugin } from './flask/flask-admin.ts'
import { flaskAuthPlugin } from './flask/flask-auth.ts'
import { flaskRestfulPlugin } from './flask/flask-restful.ts'
import { flaskScriptPlugin } from './flask/flask-script.ts'
import { flaskPlugin } from './flask/flask.ts'
import { fastapiPlugin } from './http/fastapi.ts'
import { pythonWebReferencesPlugin } from './http/reference-rules.ts'
import { templatesPlugin } from './http/templates.ts'
import { arqPlugin } from './jobs/arq.ts'
import { celeryPlugin } from './jobs/celery.ts'
import { JOB_PLUGINS } from './jobs/schedulers.ts'
import { signalsPlugin } from './messaging/signals.ts'
import { socketioPlugin } from './messaging/socketio.ts'
import { migrationsPlugin } from './orm/migrations.ts'
import { sqlalchemyReferencesPlugin } from './orm/reference-rules.ts'
import { sqlalchemyPlugin } from './orm/sqlalchemy.ts'
import { inputValidationPlugin } from './schemas/input-validation.ts'
import { marshmallowPlugin } from './schemas/marshmallow.ts'
import { pydanticPlugin } from './schemas/pydantic.ts'

export const PYTHON_PLUGINS: readonly FrameworkPlugin[] = [
  fastapiPlugin,
  flaskPlugin,
  flaskRestfulPlugin,
  flaskAdminPlugin,
  flaskAuthPlugin,
  flaskScriptPlugin,
  djangoUrlsPlugin,
  djangoProjectPlugin,
  djangoAdminPlugin,
  djangoModelsPlugin,
  fieldValidatorsPlugin,
  modelInstancesPlugin,
  djangoRulesPlugin,
  signalsPlugin,
  pythonSettingsPlugin,
  inputValidationPlugin,
  pythonCallbacksPlugin,
  pydanticPlugin,
  sqlalchemyPlugin,
  templatesPlugin,
  celeryPlugin,
  arqPlugin,
  ...JOB_PLUGINS,
  clickPlugin,
  scriptsPlugin,
  pythonLibraryPlugin,
  migrationsPlugin,
  pluggyPlugin,
  socketioPlugin,
  metaclassesPlugin,
  marshmallowPlugin,
  registriesPlugin,
  djangoReferencesPlugin,
  pythonWebReferencesPlugin,
  sqlalchemyReferencesPlugin,
]

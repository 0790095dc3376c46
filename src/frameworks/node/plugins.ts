// The framework plugins for Node.js servers, jobs and CLIs.
import type { FrameworkPlugin } from '../api/index.ts'
import { commanderPlugin, yargsPlugin } from './application/commands.ts'
import { dshPlugin } from './application/dsh.ts'
import { libraryExportsPlugin } from './application/exports.ts'
import { packageScriptsPlugin } from './application/package-scripts.ts'
import { controllersPlugin } from './http/controllers.ts'
import { expressPlugin } from './http/express.ts'
import { fastifyPlugin } from './http/fastify.ts'
import { genericServersPlugin } from './http/generic-servers.ts'
import { honoPlugin } from './http/hono.ts'
import { httpServerPlugin } from './http/http-server.ts'
import { koaPlugin } from './http/koa.ts'
import { nextPlugin } from './http/next.ts'
import { passportPlugin } from './http/passport.ts'
import { awilixPlugin } from './injection/awilix.ts'
import { containersPlugin } from './injection/containers.ts'
import { bullPlugin } from './jobs/bull.ts'
import { agendaPlugin, cronPlugin, timersPlugin } from './jobs/schedulers.ts'
import { amqpPlugin } from './messaging/amqp.ts'
import { cordisPlugin } from './messaging/cordis.ts'
import { customBusesPlugin } from './messaging/custom-buses.ts'
import { eventEmitterPlugin } from './messaging/events.ts'
import { kafkaPlugin } from './messaging/kafka.ts'
import { socketsPlugin } from './messaging/sockets.ts'
import { nestConfigPlugin } from './nest/config.ts'
import { nestHttpPlugin } from './nest/http.ts'
import { NEST_MESSAGE_PLUGINS } from './nest/messages.ts'
import { nestProvidersPlugin } from './nest/providers.ts'
import { nestReferencesPlugin } from './nest/reference-rules.ts'
import { classValidatorPlugin } from './orm/class-validator.ts'
import { mongoosePlugin } from './orm/mongoose.ts'
import { sequelizePlugin } from './orm/sequelize.ts'
import { typeormPlugin } from './orm/typeorm.ts'
import { graphqlPlugin } from './rpc/graphql.ts'
import { trpcPlugin } from './rpc/trpc.ts'

export const NODE_PLUGINS: readonly FrameworkPlugin[] = [
  expressPlugin,
  koaPlugin,
  honoPlugin,
  fastifyPlugin,
  httpServerPlugin,
  controllersPlugin,
  awilixPlugin,
  containersPlugin,
  nestHttpPlugin,
  nestProvidersPlugin,
  nestConfigPlugin,
  ...NEST_MESSAGE_PLUGINS,
  nextPlugin,
  trpcPlugin,
  graphqlPlugin,
  socketsPlugin,
  passportPlugin,
  classValidatorPlugin,
  mongoosePlugin,
  typeormPlugin,
  sequelizePlugin,
  eventEmitterPlugin,
  customBusesPlugin,
  bullPlugin,
  kafkaPlugin,
  amqpPlugin,
  cronPlugin,
  agendaPlugin,
  timersPlugin,
  commanderPlugin,
  yargsPlugin,
  dshPlugin,
  cordisPlugin,
  packageScriptsPlugin,
  libraryExportsPlugin,
  genericServersPlugin,
  nestReferencesPlugin,
]

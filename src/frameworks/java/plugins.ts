// Lists the Java framework plugins.
import type { FrameworkPlugin } from '../api/index.ts'
import { javaCallbacksPlugin } from './application/library-callbacks.ts'
import { javaLibraryPlugin } from './application/library.ts'
import { serviceProvidersPlugin } from './application/service-providers.ts'
import { springPropertiesPlugin } from './application/spring-properties.ts'
import { javaStartupPlugin } from './application/startup.ts'
import { dynamicTemplatesPlugin } from './http/dynamic-templates.ts'
import { feignPlugin } from './http/feign.ts'
import { gatewayPlugin } from './http/gateway.ts'
import { jaxRsPlugin } from './http/jax-rs.ts'
import { springReferencesPlugin } from './http/reference-rules.ts'
import { routerFunctionsPlugin } from './http/router-functions.ts'
import { servletsPlugin } from './http/servlets.ts'
import { springAdvicePlugin } from './http/spring-advice.ts'
import { springMvcPlugin } from './http/spring-mvc.ts'
import { springWebConfigPlugin } from './http/spring-web-config.ts'
import { aspectsPlugin } from './injection/aspects.ts'
import { beansPlugin } from './injection/beans.ts'
import { genericBasesPlugin } from './injection/generic-bases.ts'
import { scheduledJobsPlugin } from './jobs/schedulers.ts'
import { jacksonPlugin } from './mapping/jackson.ts'
import { mapstructPlugin } from './mapping/mapstruct.ts'
import { jacksonReferencesPlugin, lombokReferencesPlugin } from './mapping/reference-rules.ts'
import { beanValidationPlugin } from './mapping/validation.ts'
import { brokerClientsPlugin } from './messaging/broker-clients.ts'
import { messageBrokersPlugin } from './messaging/brokers.ts'
import { applicationEventsPlugin } from './messaging/events.ts'
import { kafkaPlugin } from './messaging/kafka.ts'
import { rabbitmqPlugin } from './messaging/rabbitmq.ts'
import { rocketmqPlugin } from './messaging/rocketmq.ts'
import { jpaPlugin } from './orm/jpa.ts'
import { mybatisPlugin } from './orm/mybatis.ts'
import { persistenceReferencesPlugin } from './orm/reference-rules.ts'
import { dubboPlugin } from './rpc/dubbo.ts'
import { rpcEndpointsPlugin } from './rpc/endpoints.ts'
import { saTokenPlugin } from './security/sa-token.ts'
import { shiroPlugin } from './security/shiro.ts'
import { springSecurityPlugin } from './security/spring-security.ts'

export const JAVA_PLUGINS: readonly FrameworkPlugin[] = [
  aspectsPlugin,
  beansPlugin,
  brokerClientsPlugin,
  messageBrokersPlugin,
  dynamicTemplatesPlugin,
  javaCallbacksPlugin,
  dubboPlugin,
  rpcEndpointsPlugin,
  applicationEventsPlugin,
  feignPlugin,
  gatewayPlugin,
  genericBasesPlugin,
  jacksonPlugin,
  jaxRsPlugin,
  scheduledJobsPlugin,
  jpaPlugin,
  kafkaPlugin,
  javaLibraryPlugin,
  serviceProvidersPlugin,
  mapstructPlugin,
  mybatisPlugin,
  rabbitmqPlugin,
  rocketmqPlugin,
  routerFunctionsPlugin,
  saTokenPlugin,
  servletsPlugin,
  shiroPlugin,
  springAdvicePlugin,
  springMvcPlugin,
  springPropertiesPlugin,
  springSecurityPlugin,
  springWebConfigPlugin,
  javaStartupPlugin,
  beanValidationPlugin,
  springReferencesPlugin,
  jacksonReferencesPlugin,
  lombokReferencesPlugin,
  persistenceReferencesPlugin,
]

import { test } from 'vitest'
import { editText, expectImpact } from '../../../support/expect-impact.ts'
import { createBootApplication, createJavaFiles } from '../../../support/java-fixtures.ts'

const shopFiles = {
  'src/main/resources/jobs.xml': `<beans><bean id="sweeper" class="shop.Sweeper"/>
    <bean id="sweeping"><property name="targetObject" ref="sweeper"/><property name="targetMethod"><value>sweep</value></property></bean>
    <bean id="nightly"><property name="jobDetail" ref="sweeping"/><property name="cronExpression" value="0 0 3 * * ?"/></bean></beans>`,
  ...createJavaFiles(
    '',
    createBootApplication('App'),
    'class Sweeper { public void sweep() { log("swept"); } }',
    '@Component class Mailer { public void mail() { log("mailed"); } }',
    'import org.quartz.Job; class Ranking implements Job { public void execute(JobExecutionContext context) {} }',
    `@Configuration class Schedules {
      @Bean JobDetail ranking() { return JobBuilder.newJob(Ranking.class).build(); }
      @Bean Trigger often(JobDetail ranking) { return every(ranking, "minutely"); }
      @Bean MethodInvokingJobDetailFactoryBean mailing(Mailer mailer) { var job = make(); job.setTargetObject(mailer); job.setTargetMethod("mail"); return job; } }`,
  ),
}

test.each([
  ['minutely', ['high Ranking']],
  ['swept', ['high 0 0 3 * * ?']],
  ['mailed', ['high Mailer.mail']],
])('editing %s reaches its Quartz job', (text, expected) => expectImpact(shopFiles, editText(text), expected))

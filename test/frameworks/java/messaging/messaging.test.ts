import { describe, test } from 'vitest'
import { editText, expectImpact } from '../../../support/expect-impact.ts'
import { createBootApplication, createJavaFiles, createPom } from '../../../support/java-fixtures.ts'

describe('message brokers and application events', () => {
  const shopFiles = {
    'src/main/resources/application.properties':
      'topics.paid=paid\nspring.cloud.stream.bindings.tally-in-0.destination=tallies',
    ...createJavaFiles(
      '',
      createBootApplication('App'),
      '@Getter enum Names { LATE("delay", "late.q"), DUE("main", "due.q"); final String exchange; final String queue; Names(String e, String q) { exchange = e; queue = q; } }',
      `import org.springframework.amqp.core.*; @Configuration class Queues {
        @Bean Queue late() { return QueueBuilder.durable(Names.LATE.getQueue()).deadLetterExchange(Names.DUE.getExchange()).build(); }
        @Bean Queue due() { return new Queue(Names.DUE.getQueue(), is("durable")); }
        @Bean Jackson2JsonMessageConverter json() { return make("converted"); }
        @Bean TopicExchange delay() { return new TopicExchange(Names.LATE.getExchange()); }
        @Bean TopicExchange main() { return new TopicExchange(Names.DUE.getExchange()); }
        @Bean Binding a(Queue late, TopicExchange delay) { return BindingBuilder.bind(late).to(delay).with("order.*"); }
        @Bean Binding b() { return BindingBuilder.bind(due()).to(main()).with("order.#"); }
        @Bean Consumer<String> tally() { return text -> log("tally"); } }`,
      `import org.springframework.kafka.core.KafkaTemplate; @Component class Sender { KafkaTemplate<String, Object> kafka;
        void send(String topic) { kafka.send(topic, null); } }`,
      'class Event {}',
      'class Shipped extends Event {}',
      'class Lost {}',
      `@RestController class Desk { Sender sender; RabbitTemplate rabbit; JmsTemplate jms; RocketMQTemplate rocket; @Value("\${topics.paid}") String paid;
        @PostMapping("/pay") void pay() { sender.send(paid); }
        @PostMapping("/other") void other() { sender.send("other"); events.publishEvent(new Lost()); }
        @PostMapping("/order") void order() { rabbit.convertAndSend(Names.LATE.getExchange(), "order.new", 1); }
        @PostMapping("/mail") void mail() { jms.convertAndSend("mails", 1); rocket.syncSend("points:add", 1); }
        @PostMapping("/ship") void ship() { events.publishEvent(new Shipped()); } }`,
      `@Component class Listeners {
        @KafkaListener(topics = "\${topics.paid}") void paid() { log("on kafka"); }
        @JmsListener(destination = "mails") void mail() { log("on jms"); }
        @TransactionalEventListener void on(Event event) { log("on event"); } }`,
      '@RabbitListener(queues = "due.q") class Due { @RabbitHandler void handle(int id) { log("on rabbit"); } }',
      '@RocketMQMessageListener(topic = "points") class Points implements RocketMQListener<String> { public void onMessage(String m) { log("on rocket"); } }',
    ),
  }
  test.each([
    ['"on kafka"', ['high paid', 'high POST /pay']],
    ['"on rabbit"', ['high due.q', 'high POST /order']],
    ['"on jms"', ['high mails', 'high POST /mail']],
    ['"on rocket"', ['high points', 'high POST /mail']],
    ['"on event"', ['high Event', 'high POST /ship']],
    ['"tally"', ['high tallies']],
    ['"converted"', ['high due.q', 'high POST /order']],
    ['"durable"', ['high due.q', 'high POST /order']],
  ])('editing %s reports the expected entries', (text, expected) =>
    expectImpact(shopFiles, editText(text), expected),
  )
})

describe('jobs and other endpoints', () => {
  const shopFiles = createJavaFiles(
    '',
    `@Component class Jobs { @Scheduled(cron = "\${sweep.cron:0 0 * * * *}") void sweep() { log("sweep"); }
      @Scheduled(fixedDelay = 5000) void poll() { log("poll"); } @XxlJob("billing") void bill() { log("bill"); }
      void start() { pool.scheduleAtFixedRate(() -> log("tick"), 0, 1, SECONDS); } }`,
    'import org.quartz.Job; abstract class Logged implements Job { public void execute(Object context) { work(); } abstract void work(); }',
    'class Backup extends Logged { void work() { log("backup"); } }',
    'class Export extends Logged { void work() {} }',
    `@Controller class Chat { @MessageMapping("/say") void say() { log("said"); } @QueryMapping Object books() { return "book list"; } }`,
  )
  test.each([
    ['"sweep"', ['high 0 0 * * * *']],
    ['"poll"', ['high every 5000 ms']],
    ['"bill"', ['high billing']],
    ['"tick"', ['high Jobs.start']],
    ['"backup"', ['high Backup']],
    ['"said"', ['high /say']],
    ['"book list"', ['high Query.books']],
  ])('editing %s reports the expected entries', (text, expected) =>
    expectImpact(shopFiles, editText(text), expected),
  )
})

test('a bean that only a reflective job can invoke reaches that job, as a guess', () => {
  const shopFiles = createJavaFiles(
    '',
    'import org.quartz.Job; class Stored implements Job { public void execute(Object context) { method.invoke(beans.getBean(name)); } }',
    '@Component("cleaner") class Cleaner { public void clean() { log("cleaned"); } }',
  )
  return expectImpact(shopFiles, editText('"cleaned"'), ['confirm Stored'])
})

describe('calls between services', () => {
  const projectFiles = {
    'api/pom.xml': createPom('api'),
    'stock/pom.xml': createPom('stock', 'api'),
    'web/pom.xml': createPom('web', 'api'),
    'stock/src/main/resources/application.yml': 'spring.application.name: stock',
    ...createJavaFiles('api/', 'public interface Prices { int quote(); }'),
    ...createJavaFiles(
      'stock/',
      createBootApplication('Stock'),
      '@RestController class Levels { @GetMapping("/levels/{sku}") int level() { return of("level"); } }',
      '@DubboService class PriceList implements Prices { public int quote() { return of("quoted"); } }',
      'import org.apache.dubbo.rpc.Filter; class Trace implements Filter { @Override public Object invoke() { return "traced"; } }',
    ),
    ...createJavaFiles(
      'web/',
      createBootApplication('Web'),
      'import org.springframework.cloud.openfeign.FeignClient; @FeignClient(name = "stock", path = "/levels") interface StockClient { @GetMapping("/{id}") int level(); }',
      `@RestController class Goods { StockClient stock; @DubboReference Prices prices;
        @GetMapping("/goods") void show() { stock.level(); } @GetMapping("/price") void price() { prices.quote(); } }`,
    ),
  }
  test.each([
    ['"level"', ['high GET /levels/{sku}', 'high GET /goods']],
    ['"quoted"', ['high Prices.quote', 'high GET /price']],
    ['"traced"', ['high Prices.quote']],
  ])('editing %s reports the expected entries', (text, expected) =>
    expectImpact(projectFiles, editText(text), expected),
  )
})

describe('Spring Cloud Gateway', () => {
  const shopFiles = {
    'src/main/resources/application.yml': `spring.cloud.gateway.routes:
      - { id: orders, predicates: ["Path=/orders/**"], filters: ["Captcha=strict"] }
      - { id: goods, predicates: ["Path=/goods/**"] }`,
    ...createJavaFiles(
      '',
      createBootApplication('App'),
      '@Component class CaptchaGatewayFilterFactory extends AbstractGatewayFilterFactory<Object> { @Override public Object apply() { return "solve"; } }',
      'import org.springframework.cloud.gateway.filter.GlobalFilter; @Component class Auth implements GlobalFilter { @Override public Object filter() { return "token"; } }',
    ),
  }
  test.each([
    ['"solve"', ['high ANY /orders/**']],
    ['"token"', ['high ANY /orders/**', 'high ANY /goods/**']],
  ])('editing %s reports the expected entries', (text, expected) =>
    expectImpact(shopFiles, editText(text), expected),
  )
})

describe('a topic that is not passed directly to the send method', () => {
  const shopFiles = createJavaFiles(
    '',
    'interface Topics { String PAID = "paid"; String LOST = "lost"; String ORDERS = "orders"; }',
    `import org.springframework.kafka.core.KafkaTemplate; @Component class Bus { KafkaTemplate<String, Object> kafka;
      void fire(Envelope envelope) { kafka.send(envelope.getTopic(), envelope); } }`,
    `abstract class Sender { RocketMQTemplate rocket; abstract Target target();
      void send() { rocket.syncSend(target().join(), 1); } }`,
    '@Component class Opened extends Sender { Target target() { return Target.of(Topics.ORDERS, "open"); } }',
    '@Component class Closed extends Sender { Target target() { return Target.of(Topics.ORDERS, "close"); } }',
    `@RestController class Desk { Bus bus; Opened opened; Closed closed;
      @PostMapping("/pay") void pay() { bus.fire(new Envelope().setTopic(Topics.PAID)); }
      @PostMapping("/lose") void lose() { bus.fire(new Envelope().setTopic(Topics.LOST)); }
      @PostMapping("/any") void any(Envelope envelope) { bus.fire(envelope); }
      @PostMapping("/open") void open() { opened.send(); }
      @PostMapping("/close") void close() { closed.send(); } }`,
    `@Component class Listeners {
      @KafkaListener(topics = Topics.PAID) void paid() { log("on paid"); }
      @KafkaListener(topics = Topics.LOST) void lost() {} }`,
    '@RocketMQMessageListener(topic = Topics.ORDERS, selectorExpression = "open || reopen") class A { public void onMessage(String m) { log("on open"); } }',
    '@RocketMQMessageListener(topic = Topics.ORDERS, selectorExpression = "close") class B { public void onMessage(String m) {} }',
  )
  test.each([
    ['"on paid"', ['high paid', 'high POST /pay', 'confirm POST /any']],
    ['"on open"', ['high orders', 'high POST /open']],
  ])('editing %s reports the expected entries', (text, expected) =>
    expectImpact(shopFiles, editText(text), expected),
  )
})

describe('consumers without an annotation', () => {
  const shopFiles = createJavaFiles(
    '',
    `import org.apache.kafka.streams.StreamsBuilder; @Configuration class Topology {
      @Bean Object totals(StreamsBuilder builder) { return builder.stream("sales").mapValues(sale -> log("summed")); } }`,
    `import org.apache.rocketmq.client.consumer.DefaultMQPushConsumer; class Reader { void start() {
      DefaultMQPushConsumer consumer = new DefaultMQPushConsumer("g"); consumer.subscribe("stock", "*");
      consumer.registerMessageListener((messages, context) -> log("pushed")); } }`,
    'class Guard implements ChannelInterceptor { @Override public Message preSend(Message message) { return log("guarded"); } }',
    '@Controller class Chat { @MessageMapping("/say") void say() {} }',
  )
  test.each([
    ['summed', ['high sales']],
    ['pushed', ['high stock']],
    ['guarded', ['high /say']],
  ])('editing %s reports the expected entries', (text, expected) =>
    expectImpact(shopFiles, editText(text), expected),
  )
})

test("the context path is read from the application's file on a configuration server", () =>
  expectImpact(
    {
      'src/main/resources/bootstrap.yml': 'spring.application.name: billing',
      'config/billing.yml': 'server.servlet.context-path: /bills',
      ...createJavaFiles(
        '',
        createBootApplication('App'),
        '@RestController class Api { @GetMapping("/open") void open() { log("listed"); } }',
      ),
    },
    editText('listed'),
    ['high GET /bills/open'],
  ))

import { describe, test } from 'vitest'
import { editText, expectImpact } from '../../support/expect-impact.ts'
import { createBootApplication, createJavaFiles } from '../../support/java-fixtures.ts'

describe('generic base controllers', () => {
  const shopFiles = createJavaFiles(
    '',
    createBootApplication('App'),
    `import com.baomidou.mybatisplus.extension.service.IService;
      abstract class Crud<T, S extends IService<T>> { @Autowired protected S service; @PostMapping void add(T one) { service.save(one); } }`,
    'import com.baomidou.mybatisplus.extension.service.IService; interface Tags extends IService<Tag> {}',
    '@Service class TagKeeper implements Tags { @Override public boolean save(Tag tag) { return is("tag"); } }',
    'import com.baomidou.mybatisplus.extension.service.IService; interface Notes extends IService<Note> {}',
    '@RestController @RequestMapping("/tags") class TagApi extends Crud<Tag, Tags> {}',
    '@RestController @RequestMapping("/notes") class NoteApi extends Crud<Note, Notes> {}',
    'abstract class Store<T> { public void list() { check(); log("any store"); } protected void check() {} }',
    'abstract class Lister<T, S extends Store<T>> { @Autowired S store; @GetMapping void all() { store.list(); } }',
    '@Service class Books extends Store<Book> { @Override public void list() { log("books"); } }',
    '@Service class Pens extends Store<Pen> { @Override protected void check() { log("pens"); } }',
    '@RestController @RequestMapping("/books") class BookApi extends Lister<Book, Books> {}',
    '@RestController @RequestMapping("/pens") class PenApi extends Lister<Pen, Pens> {}',
  )
  test.each([
    ['"tag"', ['high POST /tags']],
    ['"books"', ['high GET /books']],
    ['"any store"', ['high GET /pens', 'confirm GET /books']],
    ['"pens"', ['confirm GET /pens', 'confirm GET /books']],
  ])('editing %s reports the expected entries', (text, expected) =>
    expectImpact(shopFiles, editText(text), expected),
  )
})

describe('non-HTTP entries', () => {
  const shopFiles = createJavaFiles(
    '',
    createBootApplication('App'),
    'class Tool { public static void main(String[] commandLine) { log("tool"); } }',
    '@ShellComponent class Admin { @ShellMethod(key = "purge") void purge() { log("shell"); } }',
    'import org.springframework.jms.annotation.JmsListener; @Component class Mail { @JmsListener(destination = "mail") void on(String m) { log("jms"); } }',
    'import io.awspring.cloud.sqs.annotation.SqsListener; @Component class Uploads { @SqsListener("uploads") void on(String m) { log("sqs"); } }',
    'import org.springframework.pulsar.annotation.PulsarListener; @Component class Clicks { @PulsarListener(topics = "clicks") void on(String m) { log("pulsar"); } }',
    'import org.springframework.graphql.data.method.annotation.QueryMapping; @Controller class Library { @QueryMapping List<Book> books() { return find("graphql"); } }',
    'import org.springframework.messaging.handler.annotation.MessageMapping; @Controller class Chat { @MessageMapping("/chat") void say(String m) { log("stomp"); } }',
    'import javax.websocket.server.ServerEndpoint; @ServerEndpoint("/live") class Live { @OnMessage public void on(String m) { log("socket"); } }',
    'import net.devh.boot.grpc.server.service.GrpcService; @GrpcService class Prices extends PricesGrpc.PricesImplBase { @Override public void quote(Ask ask, StreamObserver<Price> out) { log("grpc"); } }',
    'import com.xxl.job.core.handler.annotation.XxlJob; @Component class Night { @XxlJob("settle") void settle() { log("xxl"); } }',
    'import org.quartz.Job; class Sweep implements Job { public void execute(JobExecutionContext c) { log("quartz"); } }',
    'import org.springframework.batch.core.step.tasklet.Tasklet; class Load implements Tasklet { public RepeatStatus execute(StepContribution s, ChunkContext c) { return run("batch"); } }',
    'import com.google.common.eventbus.Subscribe; class Watch { @Subscribe public void on(Paid paid) { log("guava"); } }',
    'class Paid {}',
    'import javax.servlet.annotation.WebServlet; import javax.servlet.http.HttpServlet; @WebServlet("/files") class Files extends HttpServlet { protected void doPost(HttpServletRequest in, HttpServletResponse out) { log("servlet"); } }',
    'import org.springframework.data.repository.CrudRepository; @RepositoryRestResource(path = "orders") interface Orders extends CrudRepository<Order, Long> { @Query("rest") List<Order> byBuyer(String buyer); }',
    'class Order {}',
    'import org.springframework.boot.CommandLineRunner; @Component class Seed implements CommandLineRunner { public void run(String... given) { log("seed"); } }',
  )
  test.each([
    ['"tool"', ['high java Tool']],
    ['"seed"', ['high start-up App']],
    ['"shell"', ['high purge']],
    ['"jms"', ['high mail']],
    ['"sqs"', ['high uploads']],
    ['"pulsar"', ['high clicks']],
    ['"graphql"', ['high Query.books']],
    ['"stomp"', ['high /chat']],
    ['"socket"', ['high /live OnMessage']],
    ['"grpc"', ['high Prices.quote']],
    ['"xxl"', ['high settle']],
    ['"quartz"', ['high Sweep']],
    ['"batch"', ['high Load']],
    ['"guava"', ['high Paid']],
    ['"servlet"', ['high POST /files']],
    ['"rest"', ['high GET /orders/search/byBuyer']],
  ])('editing %s reports the expected entries', (text, expected) =>
    expectImpact(shopFiles, editText(text), expected),
  )
})

describe('templates', () => {
  const shopFiles = {
    'src/main/resources/templates/receipt.html': '<p th:text="${total}">Thanks</p>',
    'ui/package.json': '{ "dependencies": { "@angular/core": "17" } }',
    'ui/src/book.component.html': '<p>{{ book.rate }}</p>',
    'ui/src/book.component.ts': `import { Component } from '@angular/core'
      @Component({ templateUrl: './book.component.html' }) export class BookPage { book: any }`,
    'ui/src/routes.ts': `import { Routes } from '@angular/router'; import { BookPage } from './book.component'
      export const routes: Routes = [{ path: 'book', component: BookPage }]`,
    ...createJavaFiles(
      '',
      createBootApplication('App'),
      'class Book { public int getRate() { return of("stars"); } }',
      `@RestController class Till { TemplateEngine engine; @PostMapping("/pay") void pay() { send(engine.process("receipt", context)); }
        @GetMapping("/book") Book book() { return null; } }`,
    ),
  }
  test('a template reaches the route that passes its name to a template engine', () =>
    expectImpact(shopFiles, editText('Thanks'), ['high POST /pay']))
  test('a client-side template does not reference Java properties', () =>
    expectImpact(shopFiles, editText('"stars"'), ['high GET /book']))
})

test('an edit inside a Chinese string of a GBK file reaches only the enclosing handler', () => {
  // The last byte of the GBK string in `b()` is 0x5c. The parser must not read this byte as an ASCII backslash
  // that escapes the closing quote.
  const createFilesWithString = (bytes) => ({
    'src/main/java/shop/Api.java': Buffer.from(
      `package shop; @RestController class Api { @GetMapping("/a") String a() { return "${bytes}"; }
        @GetMapping("/b") String b() { return "\xd6\xd0\xd5\x5c"; } }`,
      'latin1',
    ),
  })
  return expectImpact(
    createFilesWithString('\xb3\xc9\xb9\xa6'),
    () => createFilesWithString('\xca\xa7\xb0\xdc'),
    ['high GET /a'],
  )
})

describe('indirectly referenced methods', () => {
  const shopFiles = createJavaFiles(
    '',
    createBootApplication('App'),
    'interface Pay { void pay(); }',
    '@Component class Card implements Pay { public void pay() { log("reference"); } }',
    `@Service class Bank { @CircuitBreaker(name = "a", fallbackMethod = "later") void ask() {} void later(Exception e) { log("fallback"); }
      @Retryable void send() {} @Recover void giveUp(Exception e) { log("recover"); } }`,
    'class Row { @TableField(typeHandler = Json.class) List<String> tags; }',
    'import com.baomidou.mybatisplus.core.mapper.BaseMapper; interface Rows extends BaseMapper<Row> {}',
    `import org.apache.ibatis.type.BaseTypeHandler; class Json extends BaseTypeHandler<List<String>> {
      @Override public void setNonNullParameter(PreparedStatement s, int i, List<String> v, JdbcType t) { log("write"); }
      @Override public List<String> getNullableResult(ResultSet r, int i) { return of("read"); } }`,
    `@RestController class Till { List<Pay> all; Bank bank; Rows rows;
      @PostMapping("/pay") void pay() { all.forEach(Pay::pay); }
      @GetMapping("/ask") void ask() { bank.ask(); } @PostMapping("/send") void send() { bank.send(); }
      @PostMapping("/rows") void add() { rows.insert(null); } @GetMapping("/rows") void list() { rows.selectList(null); } }`,
  )
  test.each([
    ['"reference"', ['high POST /pay']],
    ['"fallback"', ['high GET /ask']],
    ['"recover"', ['high POST /send']],
    ['"write"', ['high POST /rows']],
    ['"read"', ['high GET /rows']],
  ])('editing %s reports the expected entries', (text, expected) =>
    expectImpact(shopFiles, editText(text), expected),
  )
})

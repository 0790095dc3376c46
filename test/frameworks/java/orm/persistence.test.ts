import { describe, test } from 'vitest'
import { editText, expectImpact } from '../../../support/expect-impact.ts'
import { createJavaFiles } from '../../../support/java-fixtures.ts'

describe('MyBatis', () => {
  const shopFiles = {
    'src/main/resources/OrderMapper.xml': `<mapper namespace="shop.OrderMapper">
      <resultMap id="Row" type="Order"><result column="total_cents" property="total"/></resultMap>
      <sql id="Columns">id, note</sql>
      <select id="find" resultMap="Row">select <include refid="Columns"/> from orders <if test="open">where is_open</if></select>
      <delete id="drop">delete from old_orders</delete>
      <update id="touch">update stamps</update></mapper>`,
    'src/main/resources/ReportMapper.xml': `<mapper namespace="shop.ReportMapper">
      <resultMap id="Row" type="Report" extends="shop.OrderMapper.Row"/><sql id="Columns">sum</sql>
      <select id="find" resultMap="Row">select <include refid="Columns"/></select></mapper>`,
    ...createJavaFiles(
      '',
      'interface OrderMapper { Object find(); void drop(); @SelectProvider(type = Sql.class, method = "count") int count(); }',
      'interface ReportMapper { Object find(); }',
      'class Sql { public String count() { return "counted"; } }',
      `@RestController class Orders { OrderMapper orders; ReportMapper reports; SqlSession session;
        @GetMapping("/orders") void find() { orders.find(); }
        @GetMapping("/report") void report() { reports.find(); orders.count(); }
        @DeleteMapping("/orders") void drop() { orders.drop(); session.update("shop.OrderMapper.touch"); } }`,
    ),
  }
  test.each([
    ['is_open', ['high GET /orders']],
    ['id, note', ['high GET /orders']],
    ['total_cents', ['high GET /orders', 'high GET /report']],
    ['old_orders', ['high DELETE /orders']],
    ['stamps', ['high DELETE /orders']],
    ['"counted"', ['high GET /report']],
  ])('editing %s reports the expected entries', (text, expected) =>
    expectImpact(shopFiles, editText(text), expected),
  )
})

describe('JPA and Spring Data', () => {
  const repositoryImport = 'import org.springframework.data.jpa.repository.JpaRepository;'
  const shopFiles = createJavaFiles(
    '',
    '@MappedSuperclass class Stamped { @PrePersist void stamp() { log("stamp"); } }',
    'class Audit { @PreRemove void gone(Object entity) { log("gone"); } }',
    '@Entity @EntityListeners(Audit.class) class Order extends Stamped { @Column(name = "buyer_name") String buyer; }',
    '@Entity class Tag { @Column(name = "tag_label") String label; }',
    `${repositoryImport} interface Orders extends JpaRepository<Order, Long> { int countByBuyer(String b); @Query("select 1") int one(); }`,
    `${repositoryImport} @RepositoryRestResource(path = "labels") interface Tags extends JpaRepository<Tag, Long> { @Query("by text") Tag named(); }`,
    `@RestController class Desk { Orders orders; Tags tags;
      @PostMapping("/orders") void add() { orders.save(new Order()); }
      @PostMapping("/tag") void tag() { tags.save(new Tag()); }
      @DeleteMapping("/orders") void drop() { orders.deleteById(1); orders.one(); }
      @GetMapping("/count") void count() { orders.countByBuyer("a"); } }`,
  )
  test.each([
    ['"stamp"', ['high POST /orders']],
    ['"gone"', ['high DELETE /orders']],
    ['"select 1"', ['high DELETE /orders']],
    ['"buyer_name"', ['high GET /count']],
    ['"by text"', ['high GET /labels/search/named']],
  ])('editing %s reports the expected entries', (text, expected) =>
    expectImpact(shopFiles, editText(text), expected),
  )
})

test('a row mapper reaches the query that it is passed to', () => {
  const shopFiles = createJavaFiles(
    '',
    'class Rows implements RowMapper<String> { @Override public String mapRow() { return "mapped"; } }',
    '@RestController class Desk { @GetMapping("/a") void a() { jdbc.query("", new Rows()); } @GetMapping("/b") void b() {} }',
  )
  return expectImpact(shopFiles, editText('"mapped"'), ['high GET /a'])
})

test('an entity constraint reaches the routes that save the entity', () =>
  expectImpact(
    createJavaFiles(
      '',
      '@Constraint(validatedBy = SlugCheck.class) @interface Slug {}',
      'class SlugCheck implements ConstraintValidator<Slug, String> { public boolean isValid(String s, Object c) { return is("slug"); } }',
      '@Entity class Tag { @Slug String label; }',
      'import org.springframework.data.jpa.repository.JpaRepository; interface Tags extends JpaRepository<Tag, Long> {}',
      `@RestController class Desk { Tags tags;
        @PostMapping("/tags") void add(Long id) { tags.save(tags.getOne(id)); }
        @GetMapping("/tags") void all() { tags.findAll(); } }`,
    ),
    editText('"slug"'),
    ['high POST /tags'],
  ))

test('an entity constructor reaches only its callers', () =>
  expectImpact(
    createJavaFiles(
      '',
      '@Entity class Buyer {}',
      `@Entity class Ticket { static final String STATE = "issued"; Ticket() {}
        Ticket(Buyer buyer) { log(STATE); } Ticket(Buyer buyer, int seats) { log(STATE); } }`,
      `@RestController class Desk {
        @PostMapping("/tickets") void add() { new Ticket(new Buyer()); }
        @GetMapping("/tickets") Ticket blank() { return new Ticket(); } }`,
    ),
    editText('"issued"'),
    ['high POST /tickets'],
  ))

test('a writing converter reaches the routes that save a document containing its source type', () =>
  expectImpact(
    createJavaFiles(
      '',
      'class Money {}',
      'class Line { Money price; }',
      '@Document class Cart { List<Line> lines; }',
      'import org.springframework.data.mongodb.repository.MongoRepository; interface Carts extends MongoRepository<Cart, String> {}',
      `import org.springframework.core.convert.converter.Converter;
        @WritingConverter class Cents implements Converter<Money, Long> { public Long convert(Money money) { return of("in cents"); } }`,
      `@RestController class Api { Carts carts;
        @PostMapping("/carts") void save(Cart cart) { carts.save(cart); }
        @GetMapping("/carts") void list() { carts.findAll(); } }`,
    ),
    editText('in cents'),
    ['high POST /carts'],
  ))

test('the MyBatis-Plus interceptor bean reaches the users of every mapper', () =>
  expectImpact(
    createJavaFiles(
      '',
      '@Mapper interface Books { void list(); }',
      '@Configuration class Paging { @Bean MybatisPlusInterceptor plugins() { return limitedTo("hundred"); } }',
      '@RestController class Api { Books books; @GetMapping("/books") void list() { books.list(); } @GetMapping("/ping") void ping() {} }',
    ),
    editText('hundred'),
    ['high GET /books'],
  ))

test.each([
  ['org.apache.shardingsphere.sharding.api.sharding.standard', 'StandardShardingAlgorithm', 'confirm'],
  ['com.baomidou.mybatisplus.core.incrementer', 'IdentifierGenerator', 'confirm'],
  ['org.springframework.jdbc.datasource.lookup', 'AbstractRoutingDataSource', 'high'],
])('a subtype of %s.%s reaches the users of every mapper', (packageName, baseType, priority) =>
  expectImpact(
    createJavaFiles(
      '',
      '@Mapper interface Books { void list(); }',
      `import ${packageName}.${baseType}; class Choice extends ${baseType} { @Override public Object choose() { return "second"; } }`,
      '@RestController class Api { Books books; @GetMapping("/books") void list() { books.list(); } @GetMapping("/ping") void ping() {} }',
    ),
    editText('second'),
    [`${priority} GET /books`],
  ),
)

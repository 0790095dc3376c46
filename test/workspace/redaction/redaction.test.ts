import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { redactFileText } from '../../../src/workspace/redaction/source.ts'

/**
 * The secret value that is substituted for `§` in the snippets. The value has low entropy, so the redactor must
 * detect it from the surrounding code.
 */
const SECRET = 'opensesame'
const wrapInJavaMethod = (code) => `class A {\n  void run() {\n    ${code}\n  }\n}`
const wrapInJavaClass = (code) => `class A {\n  ${code}\n}`

const SECRET_SNIPPETS = {
  'a.ts': [
    "const apiKey: string = '§'",
    "const jwtSecret = process.env.JWT ?? '§'",
    "connect(process.env.DB_PASSWORD || '§')",
    "const password = isProduction ? '§' : '§'",
    "function connect(user, password = '§') {}",
    "const { token = '§' } = options",
    "if (password === '§') run()",
    "if ('§' !== req.headers['x-api-key']) run()",
    "class A { get password() { return '§' } }",
    "const getToken = () => '§'",
    "export const password =\n  '§'",
    "const secret = '§' +\n  '§'",
    'const privateKey = `§\n  §\n§`',
    'const secret = `${prefix}§`',
    "headers['Authorization'] = '§'",
    "headers.set('Authorization', 'Bearer ' + '§')",
    "const env = [{ name: 'DB_PASSWORD', value: '§' }]",
    "const SIGNING_KEY = Buffer.from('§', 'hex')",
    "const [password, setPassword] = useState('§')",
    "jwt.sign({ id }, '§', { expiresIn: '1h' })",
    "function open(user, password) {}\nopen('ann', '§')",
    "const header = 'Basic ' + btoa('§')",
    "connect('mysql://root:' + '§' + '@db')",
    "if (['§'].includes(query.token)) run()",
    "await page.fill('#password', '§')",
    "const fallback = '§'\nlogin({ password: fallback })",
    "const passwords = { ann: '§', bob: '§' }",
    "// const password = '§'",
    'const body = \'{"password":"§"}\'',
    "const url = 'https://§@example.invalid/lib.git'",
    "fetch('https://example.invalid/a?page=1&access_token=§&b=2')",
    "post('https://hooks.slack.com/services/§')",
    "const password: string = '§'\nfunction broken( {",
  ],
  'a.tsx': ['const a = <Login password="§" label="Password" />'],
  'a.vue': [
    '<template><Map api-key="§" :token="token" /></template>\n<script setup>\nconst password = ref(\'§\')\n</script>',
  ],
  'a.py': [
    "API_TOKEN: str = '§'",
    "SECRET_KEY = os.environ.get('SECRET_KEY', '§')",
    "connect(os.getenv('DB_PASSWORD') or '§')",
    "password = '§' if debug else '§'",
    "def connect(password: str = '§'): pass",
    "connect(host='db', password=b'§')",
    "def get_password():\n    return '§'",
    "SECRET = (\n    '§'\n    '§'\n)",
    'PRIVATE_KEY = """\n§\n§\n"""',
    "user, password = 'ann', '§'",
    "app.config['SECRET_KEY'] = '§'",
    "requests.get(url, auth=('ann', '§'))",
    "parser.add_argument('--password', default='§')",
    "match token:\n    case '§': pass",
    "if token in ('§', '§'): pass",
  ],
  'A.java': [
    wrapInJavaMethod('source.setPassword("§");'),
    wrapInJavaMethod('properties.put("password", "§");'),
    wrapInJavaMethod('use(System.getProperty("db.password", "§"));'),
    wrapInJavaMethod('if ("§".equals(password) || token.equals("§")) run();'),
    wrapInJavaMethod('char[] password = "§".toCharArray();'),
    wrapInJavaMethod('headers.add(HttpHeaders.AUTHORIZATION, "§");'),
    wrapInJavaMethod('DriverManager.getConnection(url, "root", "§");'),
    wrapInJavaClass('@Value("${db.password:§}") String value;'),
    wrapInJavaClass('@Value("${db.word:§}") String password;'),
    wrapInJavaClass('@DataSource(user = "ann", password = "§") void run() {}'),
    wrapInJavaClass('String getSecretKey() { return "§"; }'),
    wrapInJavaClass('String secret = """\n    §\n    §""";'),
  ],
  'a.yml': [
    'jwt:\n  secret: >-\n    §\n    §\n  ttl: 3',
    'password:\n  §',
    'password: "§" # for development',
    'url: ${DB_PASSWORD:§}',
    'env:\n  - name: DB_PASSWORD\n    value: §',
    'environment:\n  - DB_PASSWORD=§',
    'kind: Secret\ndata:\n  anything: §',
    'base: &shared §\npassword: *shared',
    '{{- if .Values.db }}\npassword: §\ntoken: |\n  §\n{{- end }}',
  ],
  'a.json': ['{ "auth": { "clientSecret":\n "§" }, "apiKeys": ["§"] }', '{ "password": "§", '],
  'a.toml': ['[db]\npassword = """\n§\n"""', "token = '§'"],
  'a.properties': ['db.password §', 'db.password=§\\\n  §'],
  'a.xml': [
    '<a><property name="password" value="§"/></a>',
    '<a><property value="§" name="password"/></a>',
    '<property>\n<name>db.password</name>\n<value>§</value>\n</property>',
    '<meta-data android:name="maps.API_KEY" android:value="§"/>',
    '<a><entry key="password">§</entry></a>',
    '<a><password>\n§\n</password><secret><![CDATA[§]]></secret></a>',
  ],
  'build.gradle': ["credentials { password '§' }", "storePassword = System.getenv('PW') ?: '§'"],
  'requirements.txt': [
    'lib @ git+https://§@example.invalid/lib.git',
    '--index-url https://ann:§@example.invalid',
  ],
  'a.go': ['var password string = "§"', 'token := "§"', 'db.SetPassword("§")'],
  'a.rb': ["secret = ENV.fetch('SECRET', '§')"],
  'a.sh': ['export API_TOKEN=§', 'run --password §'],
  Dockerfile: ['ENV DB_PASSWORD §'],
  'a.j2': ["{{ db_password | default('§') }}"],
  'a.ini': ['[db]\npassword = §'],
}

const NON_SECRET_SNIPPETS = {
  'a.ts': [
    "const password = process.env['DB_PASSWORD']",
    "const token = req.headers.get('x-auth-token')",
    "const PASSWORD_ENV = 'DB_PASSWORD'",
    "const routes = { resetPassword: '/reset-password' }",
    "const errors = { password: 'Password is required', token: 'The link has expired.' }",
    "const labels = { password: 'Password', newPassword: 'label.new-password' }",
    "const password = t('form.secret')",
    "const passwordClass = 'input-lg form-control'",
    "const type = visible ? 'password' : 'text'",
    "if (typeof token === 'string') fetch(url, { credentials: 'include' })",
    "pick(user, 'password', 'email')",
    'const headers = { Authorization: `Bearer ${token}` }',
    'const AbstractSingletonProxyFactoryBean2Configuration = useXMLHttpRequestV2WithOAuth2Fallback()',
    "const pem = key.replace('-----BEGIN PRIVATE KEY-----', '')\nrun()",
    "const url = 'git+ssh://git@example.invalid/a.git#3f786850e387550fdab836ed7e6dc881de23001b'",
  ],
  'a.py': [
    "token = getattr(request, 'auth', None)",
    "__all__ = ('TokenSerializer', 'UserSerializer')",
    "field_name = 'l2vpn_terminations__l2vpn'",
    "fields = ('username', 'password', 'email')",
    "password = forms.CharField(label=_('Password'), max_length=128)",
    'connect(password=password, token=self.token)',
  ],
  'A.java': [
    wrapInJavaClass('@Value("${jwt.secret}") String secret;'),
    wrapInJavaClass('@ApiModelProperty(name = "password", value = "密码") String password;'),
  ],
  'a.yml': [
    'password: ${DB_PASSWORD}',
    'tokenHeader: Authorization',
    'secretKeyRef:\n  name: db\n  key: db-password',
  ],
  'package.json': ['{ "jsonwebtoken": "^9.0.0", "passport-jwt": "4.0.1" }'],
  'locales/de.json': ['{ "password": "Kennwort" }'],
  'a.xml': [
    '<a><result column="password" property="password"/><if test="password != null">password = #{password}</if></a>',
  ],
}

const listCases = (snippetsByFile) =>
  Object.entries(snippetsByFile).flatMap(([file, texts]) => texts.map((text) => [file, text]))

describe('redactFileText', () => {
  test.each(listCases(SECRET_SNIPPETS))('redacts only the secret in %s: %j', async (file, snippet) => {
    const expected = snippet.replace('§\\\n', '§\n').replaceAll('§', '[redacted]')
    expect(await redactFileText(file, snippet.replaceAll('§', SECRET))).toBe(expected)
  })

  test.each(listCases(NON_SECRET_SNIPPETS))('preserves non-secret text in %s: %j', async (file, text) => {
    expect(await redactFileText(file, text)).toBe(text)
  })

  test.each([
    'Zq8vN2xKp7LmW4tRb9YcHd3J',
    'a94a8fe5ccb19ba61c4c0873d391e987',
    'kX9/mQ2+vB7nLp4Rz1Tw8Ys5Hc3Jd6Fg==',
  ])('redacts the high-entropy literal %s under any name', async (token) => {
    expect(await redactFileText('a.js', `run('${token}')`)).toBe("run('[redacted]')")
  })

  test('redacts every line of a secret file', async () => {
    expect(await redactFileText('.envrc', 'A=1\r\n\r\nB=2\n')).toBe('[redacted]\r\n\r\n[redacted]\n')
  })

  test('preserves the line breaks of any text', () => {
    const fragmentArbitrary = fc.constantFrom(
      ...Object.values(SECRET_SNIPPETS).flat(),
      '\n',
      '\r\n',
      '"',
      '`',
      '<',
      'é',
      '密码',
    )
    const file = fc.constantFrom(...Object.keys(SECRET_SNIPPETS))
    return fc.assert(
      fc.asyncProperty(file, fc.array(fragmentArbitrary, { maxLength: 6 }), async (name, fragments) => {
        const text = fragments.join('').replaceAll('§', SECRET)
        expect((await redactFileText(name, text)).match(/[\r\n]/g)).toEqual(text.match(/[\r\n]/g))
      }),
      { seed: 1, numRuns: 300 },
    )
  })
})

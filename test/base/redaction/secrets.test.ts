import { expect, test } from 'vitest'
import { isSecretFile, redactText, redactValue } from '../../../src/base/redaction/secrets.ts'

const createToken = (prefix: string) => `${prefix}A1b2C3d4E5f6G7h8I9j0`

test.each([
  ['GET /login?user=ann&password=hunter2&next=/', 'GET /login?user=ann&password=[redacted]&next=/'],
  ['Authorization: Token abc def', 'Authorization: [redacted]'],
  ['Cookie: a=1; b=2', 'Cookie: [redacted]'],
  ['sent Bearer abc.DEF-123 twice', 'sent Bearer [redacted] twice'],
  ['postgres://app:p@ss@db/shop', 'postgres://app:[redacted]@db/shop'],
  ['{"user":"ann","apiKey":"a \\" b"}', '{"user":"ann","apiKey":"[redacted]"}'],
  ['"{\\"password\\":\\"x y\\",\\"n\\":1}"', '"{\\"password\\":\\"[redacted]\\",\\"n\\":1}"'],
  ["User(name='ann', password='x y')", "User(name='ann', password='[redacted]')"],
  ['<password>hunter2</password>', '<password>[redacted]</password>'],
  ['密码：hunter2', '密码：[redacted]'],
  [
    `use ${createToken('sk-')} or ${createToken('ghp_')} or ${createToken('AKIA')}`,
    'use [redacted] or [redacted] or [redacted]',
  ],
  [`${createToken('eyJ')}.${createToken('eyJ')}.c2ln`, '[redacted]'],
  ['-----BEGIN PRIVATE KEY-----\nMIIE', '-----BEGIN PRIVATE KEY-----[redacted]'],
])('redacts %s', (text, expected) => {
  expect(redactText(text)).toBe(expected)
  expect(redactText(expected)).toBe(expected)
})

test.each(['token=null', 'Basic information', 'http://localhost:3000/a@b', 'task-runner-for-long-names'])(
  'does not redact %s',
  (text) => expect(redactText(text)).toBe(text),
)

test('a token that is the whole userinfo of a URL is a secret', () => {
  expect(redactText('https://0a1b2c3d4e5f6a7b@sentry.invalid/1')).toBe('https://[redacted]@sentry.invalid/1')
})

test('redacts values under secret keys and preserves other values', () => {
  const nonSecretValues = {
    token: null,
    'password.length': 7,
    hasToken: false,
    max_tokens: 9,
    secret: '',
    author: 'ann',
  }
  expect(redactValue(nonSecretValues)).toEqual(nonSecretValues)
  expect(
    redactValue({
      'user.getPassword()': 'a',
      pin: 1234,
      cookies: { theme: 'b' },
      raw: ['Host', 'shop', 'X-Api-Key', 'c'],
      field: { name: 'password', value: 'd' },
    }),
  ).toEqual({
    'user.getPassword()': '[redacted]',
    pin: '[redacted]',
    cookies: { theme: '[redacted]' },
    raw: ['Host', 'shop', 'X-Api-Key', '[redacted]'],
    field: { name: 'password', value: '[redacted]' },
  })
})

test('identifies secret files by path', () => {
  const files = [
    '.env',
    'api/.env.local',
    'tls/site.pem',
    'config/secrets.yml',
    'src/secrets.ts',
    'src/env.ts',
  ]
  expect(files.filter(isSecretFile)).toEqual(files.slice(0, 4))
})

test('redacts a `_PASS` variable in text and a card number', () => {
  expect(redactText('DB_PASS=hunter2 second_passenger=ann')).toBe('DB_PASS=[redacted] second_passenger=ann')
  expect(redactValue({ cardNumber: 4111111111111111, cardNote: 'gift' })).toEqual({
    cardNumber: '[redacted]',
    cardNote: 'gift',
  })
})

test.each([
  '.envrc',
  '.envs/.production/.django',
  'deploy/prod.env',
  'id_ed25519_deploy',
  '.aws/credentials',
  '.git-credentials',
  '.docker/config.json',
  'config/secrets.prod.yml',
  'service-account-prod.json',
  'terraform.tfstate',
])('%s is a secret file', (file) => expect(isSecretFile(file)).toBe(true))

test.each(['id_rsa.pub', 'src/credentials.py', 'src/environment.ts', 'config.json', 'secrets/views.py'])(
  '%s is not a secret file',
  (file) => expect(isSecretFile(file)).toBe(false),
)

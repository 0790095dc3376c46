// Generates the Node and Python stubs that redact a record and append it to the spool file. When run as a command,
// a stub reads records from standard input. Each stub's `redact` function is a port of `redactValue` and uses the
// patterns from `secrets.ts`. A property test checks the ports against `redactValue`.
import {
  NUMERIC_SECRET_NAME_PATTERN,
  REDACTED,
  SECRET_NAME_PATTERN,
  SECRET_TEXT_PATTERNS,
} from '../../base/redaction/secrets.ts'
import { MAX_LOG_BYTES } from '../log/quota.ts'
import { MASK_PATTERN } from './environment-rules.ts'
import { JS_ENCODER_SOURCE } from './javascript.ts'
import { PYTHON_ENCODER_SOURCE } from './python.ts'
import { READY_PROBE_ID } from './source.ts'

/** The spool size at which a stub stops writing. The spool reaches this size only while the host is not running. */
const MAX_SPOOL_BYTES = MAX_LOG_BYTES * 4
/**
 * Matches a string that may be the name of an adjacent value. Examples are `token` in `['token', 'abc']` and in
 * `{ name: 'token', value: 'abc' }`.
 */
const LABEL_PATTERN = /^[\w-]{3,40}$/
const ENVELOPE_KEYS = JSON.stringify('probe level msg round hypothesis ts seq process thread'.split(' '))

/** Escapes non-ASCII characters, so that `source` means the same in any encoding. */
const escapeNonAscii = (source: string): string =>
  source.replace(/[^\n -~]/g, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`)

export const createNodeFileStub = (spoolPath: string): string =>
  escapeNonAscii(String.raw`// dshProbe(id, data, extra) redacts a record and appends it before it returns, so a crash cannot lose it. It never throws.
const G = globalThis, fs = require('fs'), spool = ${JSON.stringify(spoolPath)};
${JS_ENCODER_SOURCE}
  const secretTexts = [${SECRET_TEXT_PATTERNS.join(', ')}];
  const redactText = (text) => secretTexts.reduce((result, pattern) => result.replace(pattern, '$1${REDACTED}'), text);
  const getSecretName = (name) => ${SECRET_NAME_PATTERN}.test(name) && name;
  const getSecretLabel = (label) => typeof label === 'string' && ${LABEL_PATTERN}.test(label) && getSecretName(label);
  const redact = (value, secretName) => {
    if (typeof value === 'string') return secretName && value && value !== '[undefined]' && !${MASK_PATTERN}.test(value) ? '${REDACTED}' : redactText(value);
    if (typeof value === 'number') return secretName && ${NUMERIC_SECRET_NAME_PATTERN}.test(secretName) ? '${REDACTED}' : value;
    if (typeof value !== 'object' || !value) return value;
    if (Array.isArray(value)) return value.map((item, index) => redact(item, secretName || getSecretLabel(value[index - 1])));
    const label = getSecretLabel(value.name === undefined || value.name === null ? value.key : value.name);
    return Object.fromEntries(Object.keys(value).map((key) => [redactText(key), redact(value[key], getSecretName(key) || secretName || (key === 'value' && label))]));
  };
  let isFull = false;
  function appendRecord(probe, data, extra, origin) {
    try {
      if (isFull || seq % 1000 === 0) isFull = fs.existsSync(spool) && fs.statSync(spool).size > ${MAX_SPOOL_BYTES};
      isEnvironmentCurrent = false;
      readEnvironment();
      const record = JSON.parse(encode(probe, data, extra).slice(0, -1) + ',' + origin + '}');
      if (!isFull) fs.appendFileSync(spool, JSON.stringify(Object.assign(redact(record), { probe: record.probe })) + '\n', { mode: 0o600 });
    } catch (_) {}
  }
  function appendLine(line) {
    let record;
    try { record = JSON.parse(line); } catch (_) {}
    // The host counts a record with an empty probe id as rejected, and reports it to the agent.
    if (!record || !record.probe) return line.trim() && appendRecord('', undefined, undefined, originFields);
    const fields = Object.entries(record).filter((entry) => !${ENVELOPE_KEYS}.includes(entry[0]));
    appendRecord(record.probe, fields.length === 1 && 'data' in record ? record.data : Object.fromEntries(fields), record, '"process":"pipe"');
  }
  const dshProbe = (probe, data, extra) => appendRecord(probe, data, extra, originFields);
  module.exports = G.dshProbe = dshProbe;
  module.exports.dshProbe = dshProbe;
  if (require.main === module) require('readline').createInterface({ input: process.stdin }).on('line', appendLine);
  else dshProbe('${READY_PROBE_ID}');
`)

/**
 * Converts a JavaScript regular expression to a Python `re.compile` call. Python has no `[^]`, and needs `re.A`
 * for `\w` and `\b` to match as in JavaScript.
 */
const compilePythonPattern = ({ source, ignoreCase }: RegExp): string =>
  `re.compile(${JSON.stringify(source.replaceAll('[^]', String.raw`[\s\S]`))}, re.A${ignoreCase ? ' | re.I' : ''})`

export const createPythonFileStub = (spoolPath: string): string =>
  String.raw`# dsh_probe(id, data, extra) redacts a record and appends it before it returns, so a crash cannot lose it. It never raises.
${PYTHON_ENCODER_SOURCE}
import json
SPOOL = ${JSON.stringify(spoolPath)}
SECRET_TEXTS = [${SECRET_TEXT_PATTERNS.map(compilePythonPattern).join(', ')}]
SECRET_NAME, SECRET_NUMBER, LABEL, MASK = ${[SECRET_NAME_PATTERN, NUMERIC_SECRET_NAME_PATTERN, LABEL_PATTERN, MASK_PATTERN].map(compilePythonPattern).join(', ')}
def redact_text(text):
 for pattern in SECRET_TEXTS: text = pattern.sub(r'\1${REDACTED}', text)
 return text
def get_secret_name(name): return SECRET_NAME.search(name) and name
def get_secret_label(label): return type(label) is str and LABEL.match(label) and get_secret_name(label)
def redact(value, secret_name=None):
 kind = type(value)
 if kind is str: return '${REDACTED}' if secret_name and value not in ('', '[undefined]') and not MASK.match(value) else redact_text(value)
 if kind in (int, float): return '${REDACTED}' if secret_name and SECRET_NUMBER.search(secret_name) else value
 if kind is list: return [redact(item, secret_name or get_secret_label(previous)) for previous, item in zip([None] + value, value)]
 if kind is not dict: return value
 label = get_secret_label(value.get('key') if value.get('name') is None else value['name'])
 return {redact_text(key): redact(item, get_secret_name(key) or secret_name or (key == 'value' and label)) for key, item in value.items()}
def append_record(probe, data, extra, **origin):
 try:
  record = json.loads(encode(probe, data, extra))
  line = json.dumps(dict(redact(record), probe=record['probe'], **origin)) + '\n'
  descriptor = os.open(SPOOL, os.O_WRONLY | os.O_APPEND | os.O_CREAT, 0o600)
  try:
   if os.fstat(descriptor).st_size <= ${MAX_SPOOL_BYTES}: os.write(descriptor, line.encode())
  finally: os.close(descriptor)
 except Exception: pass
def append_line(line):
 try:
  record = json.loads(line.decode('utf-8', 'replace'))
  probe = record['probe']
 # The host counts a record with an empty probe id as rejected, and reports it to the agent.
 except Exception: return line.strip() and dsh_probe('')
 fields = {key: value for key, value in record.items() if key not in ${ENVELOPE_KEYS}}
 extra = {key: record[key] for key in ('level', 'msg', 'round', 'hypothesis') if key in record}
 append_record(probe, fields['data'] if list(fields) == ['data'] else fields, extra, process='pipe', thread='main')
def dsh_probe(probe, data=None, extra=None): append_record(probe, data, extra, process='python-%d' % os.getpid())
if __name__ == '__main__':
 for line in sys.stdin.buffer: append_line(line)
else: dsh_probe('${READY_PROBE_ID}')
`

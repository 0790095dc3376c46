// Generates the Python sender that runs inside the user's program.
import {
  ENVIRONMENT_PLACEHOLDER,
  HARMLESS_VARIABLE_PATTERN,
  MASK_PREFIX,
  MAX_MASKED_VALUES,
  MIN_COPIED_VARIABLES,
  MIN_DUMP_LENGTH,
  MIN_SUBSTRING_LENGTH,
  OMITTED_COUNT_KEY,
  SCAN_LIMITS,
  VARIABLE_IN_TEXT_PATTERN,
  VARIABLE_KEY_PATTERN,
} from './environment-rules.ts'
import {
  CAPTURE_LIMITS,
  DROPPED_PROBE_ID,
  FLUSH_DELAY_MS,
  MAX_BACKLOG_LENGTH,
  MAX_BATCH_LENGTH,
  READY_PROBE_ID,
} from './source.ts'

/** Defines `encode(probe, data, extra)`. */
export const PYTHON_ENCODER_SOURCE = String.raw`import _thread, collections, itertools, os, re, sys
from json.encoder import encode_basestring_ascii as quote
from time import sleep, time
STRINGIFIED_MODULES = ('datetime', 'decimal', 'uuid', 'pathlib', 'pathlib._local', 'fractions', 'ipaddress')
LIST_TYPES = (list, tuple, set, frozenset, collections.deque)
HARMLESS_VARIABLE, VARIABLE_KEY, VARIABLE_IN_TEXT = map(re.compile, (r'${HARMLESS_VARIABLE_PATTERN.source}', r'${VARIABLE_KEY_PATTERN.source}', r'${VARIABLE_IN_TEXT_PATTERN.source}'))
class Environment: snapshot, variables, masks, values, pattern, min_copy_count = None, {}, {}, (), None, 2
def read_environment():
 global Environment
 # Comparing the dict behind os.environ decodes nothing, so it is cheap enough for every record.
 current = getattr(os.environ, '_data', os.environ)
 if current == Environment.snapshot: return
 # One assignment publishes the new state to all threads.
 class Updated:
  snapshot = dict(current)
  variables = {os.fsdecode(name): os.fsdecode(value) for name, value in snapshot.items() if value and type(value) in (str, bytes)}
  masks = dict(Environment.masks if len(Environment.masks) <= ${MAX_MASKED_VALUES} else ())
  masks.update((value, '${MASK_PREFIX}%s]' % name) for name, value in variables.items() if not HARMLESS_VARIABLE.match(name.upper() + '=' + value))
  values = sorted((value for value in masks if len(value) >= ${MIN_SUBSTRING_LENGTH}), key=len, reverse=True)
  pattern, min_copy_count = values and re.compile('|'.join(map(re.escape, values))), max(2, min(${MIN_COPIED_VARIABLES}, len(variables) / 2))
 Environment = Updated
def get_mask(match): return Environment.masks.get(match.group(), '${ENVIRONMENT_PLACEHOLDER}')
def is_environment_dump(text):
 variables, matches = Environment.variables, VARIABLE_IN_TEXT.findall(text, 0, ${SCAN_LIMITS.characters})
 return len(matches) > 1 and len({name for name, remainder in matches if name in variables and (variables[name][:3] in remainder or '${MASK_PREFIX}' in remainder)}) >= Environment.min_copy_count
def encode_string(text):
 size, end = len(text), ${CAPTURE_LIMITS.characters}
 if size <= ${MIN_SUBSTRING_LENGTH}: return quote(Environment.masks.get(text, text))
 if size >= ${MIN_DUMP_LENGTH} and is_environment_dump(text): return '"${ENVIRONMENT_PLACEHOLDER}"'
 if size > end:
  # Extends the truncation offset so that it does not split a masked value.
  for value in Environment.values:
   offset = text.rfind(value, max(0, ${CAPTURE_LIMITS.characters + 1} - len(value)), ${CAPTURE_LIMITS.characters - 1} + len(value))
   if offset >= 0: end = max(end, offset + len(value))
  text = text[:end]
 if Environment.pattern and size >= len(Environment.values[-1]): text = Environment.pattern.sub(get_mask, text)
 return quote(text if size <= end else '%s...[%d characters]' % (text, size))
def encode_fields(mapping, path, node_budget, head):
 items, count, omitted_count, variables, size = [], 0, 0, Environment.variables, dict.__len__(mapping)
 pairs = list(itertools.islice(dict.items(mapping), ${SCAN_LIMITS.keys}))
 for key, value in pairs:
  if type(value) is str and type(key) is str and variables.get(key) == value: count += 1
 if count >= Environment.min_copy_count:
  # In a partial copy, such as a config object, an empty value stays visible.
  pairs = [(key, value) for key, value in list(dict.items(mapping)) if type(value) is not str or type(key) is not str or (not value and count * 2 < len(variables)) or not (key in os.environ or VARIABLE_KEY.match(key))]
  size, omitted_count = len(pairs), size - len(pairs)
 for key, value in pairs[:${CAPTURE_LIMITS.parts}]:
  if len(path) == 1: node_budget[0] = ${CAPTURE_LIMITS.parts}
  if node_budget[0] <= 0: break
  items.append(encode_string(key if type(key) is str else encode_value(key, path, node_budget).strip('"')) + ':' + encode_value(value, path, node_budget))
 if len(items) < size: items.append('"@more":%d' % (size - len(items)))
 if omitted_count: items.append('"${OMITTED_COUNT_KEY}":%d' % omitted_count)
 return '{' + ','.join(head + items) + '}'
def encode_object(value, kind, path, node_budget):
 if value is os.environ or kind is os._Environ: return '"${ENVIRONMENT_PLACEHOLDER}"'
 if issubclass(kind, dict): return encode_fields(value, path, node_budget, [])
 for base in LIST_TYPES:
  if issubclass(kind, base):
   items = [encode_value(item, path, node_budget) for item in list(itertools.islice(base.__iter__(value), ${CAPTURE_LIMITS.items})) if node_budget[0] > 0]
   omitted_count = base.__len__(value) - len(items)
   text = ','.join(items + ['"[%d more]"' % omitted_count] * (omitted_count > 0))
   return '"${ENVIRONMENT_PLACEHOLDER}"' if len(text) >= ${MIN_DUMP_LENGTH} and is_environment_dump(text) else '[' + text + ']'
 for base in (str, int, float):
  if issubclass(kind, base): return encode_string(str.__str__(value)) if base is str else encode_value(base.__add__(value, 0), path, node_budget)
 if issubclass(kind, (bytes, bytearray)): return '"[%d bytes]"' % len(value)
 if kind.__module__ in STRINGIFIED_MODULES: return encode_string(str(value))
 if issubclass(kind, (type, type(encode_value), type(sys))): return '"[%s]"' % kind.__name__
 # Only stored attributes are read: repr() and properties may run queries.
 try: attributes = dict(object.__getattribute__(value, '__dict__'))
 except Exception: attributes = {}
 for base in kind.__mro__:
  for name, descriptor in vars(base).items() if '__slots__' in vars(base) else ():
   try:
    if type(descriptor).__name__ == 'member_descriptor': attributes[name] = descriptor.__get__(value)
   except AttributeError: pass
 if '_value_' in attributes and '_name_' in attributes: return encode_string('%s.%s' % (kind.__name__, attributes['_name_']))
 if issubclass(kind, BaseException):
  stack, traceback = [], value.__traceback__
  while traceback:
   stack.append('%s:%d %s' % (traceback.tb_frame.f_code.co_filename, traceback.tb_lineno, traceback.tb_frame.f_code.co_name))
   traceback = traceback.tb_next
  attributes = dict(attributes, args=value.args, stack=stack[-10:], cause=value.__cause__)
 return encode_fields(attributes, path, node_budget, ['"@type":' + encode_string(kind.__name__)])
def encode_value(value, path, node_budget):
 kind = type(value)
 node_budget[0] -= 1
 if kind is str: return encode_string(value)
 if kind is int: return repr(value) if abs(value) <= 2 ** 53 else '"%d"' % value if abs(value) < 2 ** 999 else '"[huge]"'
 if value is None: return 'null'
 if kind is bool: return 'true' if value else 'false'
 if kind is float: return repr(value) if value - value == 0 else '"[%r]"' % value
 if id(value) in path: return '"[cycle]"'
 if len(path) > ${CAPTURE_LIMITS.levels}: return '"[object]"'
 try: return encode_object(value, kind, path + (id(value),), node_budget)
 except Exception: return '"[unreadable]"'
def encode(probe, data, extra):
 read_environment()
 text = '{"probe":' + quote(str(probe)[:${CAPTURE_LIMITS.characters}])
 for key in extra or (): text += ',%s:%s' % (quote(key), encode_value(extra[key], (), [9]))
 return '%s,"data":%s,"thread":"%x","ts":%d,"seq":%d}' % (text, encode_value(data, (), [${CAPTURE_LIMITS.parts}]), _thread.get_ident(), time() * 1000, next(State.seq))
class State: seq = itertools.count(1)`

/** Returns the source of a module that defines `send(probe, data=None, extra=None)`. */
export function createPythonModule(url: string): string {
  const { hostname, port, host, pathname, search } = new URL(url)
  return String.raw`${PYTHON_ENCODER_SOURCE}
import _socket, atexit
def reset_state():
 State.queue, State.seq, State.kind_counts, State.dropped_counts, State.body = collections.deque(), itertools.count(1), {}, {}, None
 State.backlog, State.worker_lock, State.send_lock, State.is_exiting, State.has_finalizer = 0, _thread.allocate_lock(), _thread.RLock(), False, False
def post_body(body):
 # A raw socket bypasses http_proxy and the program's request mocks.
 # The host is bytes, because a str host imports encodings.idna. A fork during that import deadlocks the child.
 for family, kind, _, _, address in sorted(_socket.getaddrinfo(b'${hostname.replace(/[[\]]/g, '')}', ${port || 80}, 0, _socket.SOCK_STREAM))[:1]:
  connection = _socket.socket(family, kind)
  try:
   connection.settimeout(3)
   connection.connect(address)
   connection.sendall(('POST ${pathname}${search} HTTP/1.0\r\nHost: ${host}\r\nContent-Length: %d\r\n\r\n%s' % (len(body), body)).encode())
   connection.recv(999)
  finally: connection.close()
def flush():
 try:
  with State.send_lock:
   for probe in list(State.dropped_counts): State.queue.append(encode('${DROPPED_PROBE_ID}', {'probe': probe, 'count': State.dropped_counts.pop(probe)}, None))
   while State.body or State.queue:
    records, size = [], 0
    while not State.body and State.queue and size < ${MAX_BATCH_LENGTH}:
     records.append(State.queue.popleft())
     size += len(records[-1])
    State.body = State.body or '{"batch":"%s","process":"python-%d","records":[%s]}' % (os.urandom(8).hex(), os.getpid(), ','.join(records))
    State.backlog -= size
    post_body(State.body)
    State.body = None
   State.backlog, State.kind_counts = 0, {}
   return True
 except Exception: return False
def run_worker(worker_lock):
 sleep(${FLUSH_DELAY_MS / 1000})
 while not flush(): sleep(1)
 worker_lock.release()
 if State.queue and worker_lock.acquire(False): _thread.start_new_thread(run_worker, (worker_lock,))
def flush_at_exit():
 State.is_exiting = flush()
def is_rare(probe, record):
 kind = (probe, re.sub('[0-9][0-9a-f.-]*', '', record[:400]))
 if len(State.kind_counts) < 5000: State.kind_counts[kind] = State.kind_counts.get(kind, 0) + 1
 return len(State.kind_counts) < 5000 and State.kind_counts[kind] <= 20
def send(probe, data=None, extra=None):
 try:
  record = encode(probe, data, extra)
  if State.backlog > ${MAX_BACKLOG_LENGTH} and not is_rare(probe, record): State.dropped_counts[probe] = State.dropped_counts.get(probe, 0) + 1
  else:
   State.queue.append(record)
   State.backlog += len(record)
  if not State.has_finalizer and 'multiprocessing.util' in sys.modules:
   # The workers of multiprocessing skip atexit, and clear their finalizers at startup.
   State.has_finalizer, util = True, sys.modules['multiprocessing.util']
   util.Finalize(None, flush_at_exit, exitpriority=-99)
   util.register_after_fork(State, lambda state: setattr(state, 'has_finalizer', False))
  if State.is_exiting: flush_at_exit()
  elif State.worker_lock.acquire(False): _thread.start_new_thread(run_worker, (State.worker_lock,))
 except Exception: pass
reset_state()
atexit.register(flush_at_exit)
if hasattr(os, 'register_at_fork'): os.register_at_fork(after_in_child=reset_state)
send('${READY_PROBE_ID}')
`
}

/**
 * Returns a one-line expression that evaluates to `send`. All files of a program share one sender instance per
 * `url`.
 */
export function createPythonSender(url: string): string {
  const source = JSON.stringify(createPythonModule(url).replace(/^ *#.*\n/gm, ''))
  const moduleName = `_dsh_probe_${new URL(url).searchParams.get('h')?.slice(0, 8)}`
  const builtinsExpression = "__import__('builtins')"
  const loadExpression = `(lambda module: ${builtinsExpression}.exec(${source}, module.__dict__) or sys.modules.setdefault(name, module))(sys.__class__(name))`
  return `(lambda sys, name: sys.modules.get(name) or ${loadExpression})(__import__('sys'), '${moduleName}').send`
}

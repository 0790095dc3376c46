// Generates the JavaScript sender that runs inside the user's program, in Node or a browser.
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
  joinSourceLines,
  MAX_BACKLOG_LENGTH,
  MAX_BATCH_LENGTH,
  READY_PROBE_ID,
} from './source.ts'

/**
 * The sender rereads the environment for this many records at the start of each batch. The count is limited
 * because one read costs as much as encoding ten records. The sender also reads the environment before
 * truncating a string and when finalizing a batch.
 */
const ENVIRONMENT_READS_PER_BATCH = 8

/** Defines `readEnvironment()`, `maskText(text)` and `isEnvironmentDump(text)`. */
const ENVIRONMENT_SOURCE = String.raw`
  const masks = new Map();
  let variables = new Map(), maskedValues = [], maskPattern, environment, environmentText, isEnvironmentCurrent, minCopyCount = 2;
  const readEnvironment = () => {
    if (isEnvironmentCurrent) return;
    isEnvironmentCurrent = true;
    try {
      // Deno would prompt for the permission. The destructuring hides the property from bundlers that replace it.
      if (!process || (G.Deno && G.Deno.permissions.querySync({ name: 'env' }).state !== 'granted')) return;
      const { env } = process, entries = Object.entries(env).filter((entry) => entry[1] && typeof entry[1] === 'string'), text = entries.join();
      environment = env;
      if (text === environmentText) return;
      environmentText = text;
      variables = new Map(entries);
      minCopyCount = Math.max(2, Math.min(${MIN_COPIED_VARIABLES}, entries.length / 2));
      if (masks.size > ${MAX_MASKED_VALUES}) masks.clear();
      variables.forEach((value, name) => ${HARMLESS_VARIABLE_PATTERN}.test(name.toUpperCase() + '=' + value) || masks.set(value, '${MASK_PREFIX}' + name + ']'));
      maskedValues = Array.from(masks.keys()).filter((value) => value.length >= ${MIN_SUBSTRING_LENGTH}).sort((left, right) => right.length - left.length);
      maskPattern = maskedValues.length && new RegExp(maskedValues.map((value) => value.replace(/\W/g, '\\$&')).join('|'), 'g');
    } catch (_) { return; }
  };
  const getMask = (value) => masks.get(value);
  const maskText = (text) => getMask(text) || (maskPattern && text.length > ${MIN_SUBSTRING_LENGTH} ? text.replace(maskPattern, getMask) : text);
  const isEnvironmentDump = (text) => {
    if (text.length < ${MIN_DUMP_LENGTH} || !variables.size) return false;
    const pattern = ${VARIABLE_IN_TEXT_PATTERN}, head = text.slice(0, ${SCAN_LIMITS.characters});
    let names, match;
    while ((match = pattern.exec(head))) {
      const value = variables.get(match[1]);
      if (value && (match[2].includes(value.slice(0, 3)) || match[2].includes('${MASK_PREFIX}'))) names = (names || new Set()).add(match[1]);
    }
    return names && names.size >= minCopyCount;
  };`

/**
 * JavaScript source that defines `encode(probe, data, extra)`. The source reads built-ins from `G`, an alias of
 * `globalThis`, because the probed file may shadow global names.
 */
export const JS_ENCODER_SOURCE = String.raw`
  const { Array, ArrayBuffer, Date, Error, JSON, Map, Math, Object, RegExp, Set, String, URL, process } = G;
  const loadBuiltin = (name) => {
    try { return process.getBuiltinModule ? process.getBuiltinModule(name) : process.mainModule.require(name); } catch (_) { return null; }
  };
  const workerThreads = loadBuiltin('worker_threads'), instanceId = Math.random().toString(36).slice(2, 6), now = Date.now;
  const originFields = '"process":"' + (process && process.pid ? 'node-' + process.pid : 'page-' + instanceId) + '","thread":"' + (workerThreads && workerThreads.threadId ? 'worker-' + workerThreads.threadId : 'main') + '"';
  const quote = JSON.stringify, getDescriptor = Object.getOwnPropertyDescriptor;
  ${ENVIRONMENT_SOURCE}
  const encodeString = (text) => {
    let end = ${CAPTURE_LIMITS.characters};
    if (text.length > end) readEnvironment();
    if (isEnvironmentDump(text)) return '"${ENVIRONMENT_PLACEHOLDER}"';
    // Extends the truncation offset so that it does not split a masked value.
    if (text.length > end) maskedValues.forEach((value) => { const offset = text.lastIndexOf(value, ${CAPTURE_LIMITS.characters - 1}); if (offset >= 0) end = Math.max(end, offset + value.length); });
    return quote(text.length > end ? maskText(text.slice(0, end)) + '...[' + text.length + ' characters]' : maskText(text));
  };
  let remainingNodes = 0, seq = 0, isTrace;
  const encodeList = (size, encodeItem) => {
    let text = '', index = 0;
    for (; index < size && index < ${CAPTURE_LIMITS.items} && remainingNodes > 0; index++) text += (index ? ',' : '') + encodeItem(index);
    return isEnvironmentDump(text) ? '"${ENVIRONMENT_PLACEHOLDER}"' : '[' + text + (index < size ? (index ? ',' : '') + '"[' + (size - index) + ' more]"' : '') + ']';
  };
  const omitVariables = (owner, keys) => {
    const getValue = (key) => (getDescriptor(owner, key) || {}).value;
    let count = 0;
    for (let index = 0; index < keys.length && index < ${SCAN_LIMITS.keys}; index++) if (variables.has(keys[index]) && variables.get(keys[index]) === getValue(keys[index])) count++;
    if (count < minCopyCount) return keys;
    // In a partial copy, such as a config object, an empty value stays visible.
    return keys.filter((key) => typeof getValue(key) !== 'string' || (!getValue(key) && count * 2 < variables.size) || !(variables.has(key) || !getValue(key) && key in environment || ${VARIABLE_KEY_PATTERN}.test(key)));
  };
  const encodeField = (owner, key, path) => {
    try {
      const descriptor = getDescriptor(owner, key);
      // A getter may have effects, so it is not run. Vue 2 getters only return the stored value.
      return descriptor && descriptor.get && !getDescriptor(owner, '__ob__') ? '"[getter]"' : encodeValue(descriptor && (descriptor.get ? owner[key] : descriptor.value), path);
    } catch (_) { return '"[unreadable]"'; }
  };
  const encodeFields = (value, path) => {
    const prototype = Object.getPrototypeOf(value), constructorDescriptor = prototype && prototype !== Object.prototype && getDescriptor(prototype, 'constructor');
    const type = constructorDescriptor && constructorDescriptor.value && constructorDescriptor.value.name, allKeys = Object.keys(value), keys = omitVariables(value, allKeys);
    let text = type && type !== 'Object' ? ',"@type":' + encodeString(String(type)) : '', index = 0;
    if (value instanceof Error || (type && /Error$/.test(type))) text += ',"message":' + (type === 'DOMException' ? encodeValue(value.message, path) : encodeField(value, 'message', path)) + (isTrace ? '' : ',"stack":' + encodeValue(value.stack, path)) + (getDescriptor(value, 'cause') ? ',"cause":' + encodeField(value, 'cause', path) : '');
    for (; index < keys.length && (path.length < 2 || remainingNodes > 0) && index < ${CAPTURE_LIMITS.parts}; index++) {
      if (path.length < 2) remainingNodes = ${CAPTURE_LIMITS.parts};
      text += ',' + encodeString(keys[index]) + ':' + encodeField(value, keys[index], path);
    }
    if (keys.length < allKeys.length) text += ',"${OMITTED_COUNT_KEY}":' + (allKeys.length - keys.length);
    return '{' + (text + (index < keys.length ? ',"@more":' + (keys.length - index) : '')).slice(1) + '}';
  };
  const encodeObject = (value, path) => {
    if (value === environment) return '"${ENVIRONMENT_PLACEHOLDER}"';
    if (Array.isArray(value)) return encodeList(value.length, (index) => encodeField(value, index, path));
    if (value instanceof Date) return quote(Date.prototype.toJSON.call(value) || '[Invalid Date]');
    if (value instanceof RegExp || (URL && value instanceof URL)) return encodeString(String(value));
    if (ArrayBuffer.isView(value)) return '"[' + value.byteLength + ' bytes]"';
    const kind = value instanceof Map ? Map : value instanceof Set && Set;
    if (!kind) return getDescriptor(value, '__v_isRef') ? encodeField(value, '_value', path) : encodeFields(value, path);
    const raw = value.__v_raw || value, items = kind.prototype[kind === Map ? 'entries' : 'values'].call(raw);
    return encodeList(getDescriptor(kind.prototype, 'size').get.call(raw), () => encodeValue(items.next().value, path));
  };
  const encodeValue = (value, path) => {
    const type = typeof value;
    remainingNodes--;
    if (type === 'string') return encodeString(value);
    if (type === 'number') return value - value === 0 ? '' + value : '"[' + value + ']"';
    if (type === 'boolean' || value === null) return '' + value;
    if (type !== 'object') return encodeString(type === 'bigint' ? value + 'n' : '[' + (type === 'function' ? type : String(value)) + ']');
    if (path.indexOf(value) >= 0) return '"[cycle]"';
    if (path.length > ${CAPTURE_LIMITS.levels}) return '"[object]"';
    path.push(value);
    try { return encodeObject(value, path); } catch (_) { return '"[unreadable]"'; } finally { path.pop(); }
  };
  const encode = (probe, data, extra) => {
    let text = '{"probe":' + quote(String(probe).slice(0, ${CAPTURE_LIMITS.characters}));
    ['level', 'msg', 'round', 'hypothesis'].forEach((key) => { if (extra && extra[key] !== undefined) text += ',"' + key + '":' + encodeValue(extra[key], []); });
    // V8 formats a stack on first read, and an error passed to or from a traced function may still be modified.
    isTrace = extra && (extra.msg === 'enter' || extra.msg === 'return');
    remainingNodes = ${CAPTURE_LIMITS.parts};
    return text + (data === undefined ? '' : ',"data":' + encodeValue(data, [])) + ',"ts":' + now() + ',"seq":' + ++seq + '}';
  };`

/**
 * A script that posts each line of its standard input. The sender runs the script in a child process to send
 * records synchronously, because Node has no synchronous socket API.
 */
const SYNC_POST_SOURCE = joinSourceLines(String.raw`
  const lines = require('fs').readFileSync(0, 'utf8').split('\n');
  const postNext = () => lines.length && require('http').request(process.argv[1], { method: 'POST' }, (response) => response.resume().on('end', postNext)).end(lines.shift());
  postNext();`)

const SENDER_SOURCE = String.raw`(G, url) => {
  if (G[url]) return G[url];
  ${JS_ENCODER_SOURCE}
  const net = loadBuiltin('net'), timers = loadBuiltin('timers') || G, startTimer = timers.setTimeout, post = G.fetch, beacon = G.navigator && G.navigator.sendBeacon;
  const batches = [], kindCounts = new Map(), droppedCounts = new Map();
  let records = [], size = 0, backlog = 0, batchCount = 0, pendingSinceMs = 0, syncFlushDelayMs = 2000, remainingExitFlushes = 25, retryDelayMs = 500, isBusy, isScheduled, isSending, isUnloading, batchEnvironmentText;
  const sealBatch = () => {
    isEnvironmentCurrent = !records.length;
    readEnvironment();
    // A variable was set since the batch's first record, so the strings after each probe id are masked again.
    if (environmentText !== batchEnvironmentText) records = records.map((record) => record.replace(/"(?:[^"\\]|\\.)*"/g, (literal, offset) => offset < 10 ? literal : quote(maskText(JSON.parse(literal)))));
    droppedCounts.forEach((recordCount, probe) => records.push(encode('${DROPPED_PROBE_ID}', { probe, count: recordCount })));
    droppedCounts.clear();
    // The host deduplicates batches by id, so a retry is counted once.
    if (records.length) batches.push('{"batch":"' + instanceId + now() + '-' + ++batchCount + '",' + originFields + ',"records":[' + records.join() + ']}');
    records = [];
    size = 0;
  };
  const takeBatches = () => { backlog = pendingSinceMs = 0; kindCounts.clear(); return batches.splice(0); };
  const postBody = (body) => post(url, { method: 'POST', body, mode: 'no-cors', credentials: 'omit' });
  const sendNow = () => {
    sealBatch();
    const bodies = takeBatches();
    if (!net) return bodies.forEach((body) => (beacon && beacon.call(G.navigator, url, body)) || postBody(body).catch(() => {}));
    if (!bodies.length || !/(node|nodejs|bun|electron)[\d.]*(\.exe)?$/i.test(process.execPath)) return;
    const { SystemRoot, LD_LIBRARY_PATH } = environment || {}, env = { ELECTRON_RUN_AS_NODE: '1', SystemRoot, LD_LIBRARY_PATH };
    const options = { input: bodies.join('\n'), env, timeout: 5000, windowsHide: true, stdio: ['pipe', 'ignore', 'ignore'] };
    if (loadBuiltin('child_process').spawnSync(process.execPath, ['-e', ${JSON.stringify(SYNC_POST_SOURCE)}, url], options).status !== 0) { syncFlushDelayMs *= 4; remainingExitFlushes = 0; }
  };
  // Beacons are limited to 64 KiB after unload, so a larger backlog is sent on beforeunload.
  const sendBeforeUnload = () => runSafely(() => {
    sealBatch();
    batches.slice(isSending ? 1 : 0).forEach((body) => postBody(body).catch(() => {}));
  });
  const transmit = (body, onDone) => {
    if (!net) return postBody(body).then(() => onDone(true), () => onDone(false));
    // A raw socket bypasses the program's proxies, mocks and request tracing.
    const target = new URL(url), socket = net.connect(+target.port || 80, target.hostname.replace(/[[\]]/g, ''));
    socket.unref().setTimeout(10000, () => socket.destroy()).on('error', () => {}).on('close', () => onDone(socket.bytesRead > 0)).resume();
    socket.write('POST ' + target.pathname + target.search + ' HTTP/1.0\r\nHost: ' + target.host + '\r\nContent-Length: ' + loadBuiltin('buffer').Buffer.byteLength(body) + '\r\n\r\n' + body);
  };
  const sendSoon = () => {
    pendingSinceMs = 0;
    if (isSending) return;
    sealBatch();
    if (!batches.length) return takeBatches();
    const body = batches[0];
    transmit(body, (isDelivered) => {
      isSending = false;
      retryDelayMs = isDelivered ? 500 : Math.min(retryDelayMs * 2, 30000);
      if (isDelivered && batches[0] === body) backlog -= batches.shift().length;
      if (isDelivered) runSafely(sendSoon); else scheduleSend(retryDelayMs);
    });
    isSending = true;
  };
  const runSafely = (action) => { try { action(); } catch (_) { return; } };
  const scheduleSend = (delayMs) => {
    const timer = startTimer(() => { isScheduled = false; runSafely(sendSoon); }, delayMs);
    isScheduled = true;
    pendingSinceMs = delayMs > ${FLUSH_DELAY_MS} ? now() + delayMs : pendingSinceMs;
    if (timer && timer.unref) timer.unref();
  };
  const isRare = (record) => {
    const kind = record.slice(0, record.indexOf('",')) + record.slice(0, 400).replace(/\d[\da-f.-]*/g, ''), recordCount = kindCounts.get(kind) || 0;
    return recordCount < 20 && kindCounts.size < 5000 && kindCounts.set(kind, recordCount + 1);
  };
  const send = (probe, data, extra) => {
    if (isBusy) return;
    isBusy = true;
    try {
      isEnvironmentCurrent = false;
      if (records.length < ${ENVIRONMENT_READS_PER_BATCH} && !droppedCounts.size) readEnvironment();
      if (!records.length) batchEnvironmentText = environmentText;
      const record = encode(probe, data, extra), time = now();
      if (backlog > ${MAX_BACKLOG_LENGTH} && !isRare(record)) droppedCounts.set(probe, (droppedCounts.get(probe) || 0) + 1);
      else { records.push(record); size += record.length; backlog += record.length; }
      if (size > ${MAX_BATCH_LENGTH}) sealBatch();
      if (!net && backlog > 50000 && backlog - record.length <= 50000 && G.addEventListener) G.addEventListener('beforeunload', sendBeforeUnload);
      pendingSinceMs = pendingSinceMs || time;
      // A program that hangs or is about to end never runs the timer.
      if (net && process._exiting ? remainingExitFlushes-- > 0 : isUnloading || time - pendingSinceMs > syncFlushDelayMs) sendNow();
      else if (!isScheduled) scheduleSend(${FLUSH_DELAY_MS});
    } catch (_) { return; } finally { isBusy = false; }
  };
  runSafely(() => {
    Object.defineProperty(G, url, { value: send, configurable: true });
    if (net) return process.on('exit', () => runSafely(sendNow));
    G.addEventListener('pagehide', () => { isUnloading = true; runSafely(sendNow); });
    G.addEventListener('pageshow', () => { isUnloading = false; });
    let isReported;
    G.addEventListener('securitypolicyviolation', (event) => {
      if (isReported || event.disposition === 'report' || event.effectiveDirective !== 'connect-src' || url.indexOf(event.blockedURI) !== 0) return;
      isReported = true;
      // The policy may still allow an image or a script from the host.
      ['img', 'script'].forEach((tag) => runSafely(() => {
        const element = G.document.createElement(tag);
        element.src = url.replace('/probe?', '/stub.js?') + '&blocked=connect-src';
        G.document.head.appendChild(element).remove();
      }));
    });
  });
  send('${READY_PROBE_ID}', G.location ? { page: G.location.href.split(/[?#]/)[0] } : undefined);
  return send;
}`

/** Returns a multi-line expression that evaluates to `send(probe, data, extra)`. */
export const createReadableJsSender = (url: string): string =>
  `(${SENDER_SOURCE})(globalThis, ${JSON.stringify(url)})`

/** Returns the sender expression on one line. All files of a program share one sender instance per `url`. */
export const createJsSender = (url: string): string => joinSourceLines(createReadableJsSender(url))

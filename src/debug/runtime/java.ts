// Generates the Java sender that runs inside the user's program. It requires only Java 8 and `java.base`.
import {
  ENVIRONMENT_PLACEHOLDER,
  HARMLESS_VARIABLE_PATTERN,
  MASK_PREFIX,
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
 * The JDK types that the sender uses, by package. Each is fully qualified in the source, because the user's
 * package may declare its own `Character` or `List`.
 */
const TYPES_BY_PACKAGE = {
  'java.lang':
    'Boolean Character Class Enum Integer Long Math Number Object Runtime String StringBuilder SuppressWarnings System Thread Throwable',
  'java.lang.reflect': 'Array Field Modifier',
  'java.net': 'InetSocketAddress Proxy Socket',
  'java.util':
    'ArrayDeque ArrayList Arrays Collection HashMap HashSet LinkedHashMap List Locale Map Optional Set',
  'java.util.regex': 'Matcher Pattern',
}

const qualifyTypeNames = (source: string): string =>
  Object.entries(TYPES_BY_PACKAGE).reduce(
    (text, [packageName, types]) =>
      text.replace(new RegExp(`(?<![\\w.])(?:${types.replaceAll(' ', '|')})\\b`, 'g'), `${packageName}.$&`),
    source,
  )

const compilePattern = ({ source }: RegExp): string => `Pattern.compile(${JSON.stringify(source)})`

/** Returns the source of a class with `send(probe, extra, keysAndValues...)` and `extra(round, hypothesis, level)`. */
export function createReadableJavaSender(url: string, className: string): string {
  const { hostname, port, host, pathname, search } = new URL(url)
  return qualifyTypeNames(String.raw`@SuppressWarnings("all") final class ${className} {
  private static final ArrayDeque<String> QUEUE = new ArrayDeque<String>();
  private static final Map<String, Integer> KIND_COUNTS = new HashMap<String, Integer>(), DROPPED_COUNTS = new HashMap<String, Integer>();
  private static final Object SEND_LOCK = new Object();
  private static final String PROCESS = getProcessName();
  private static final Pattern VARIABLE_KEY = ${compilePattern(VARIABLE_KEY_PATTERN)}, VARIABLE_IN_TEXT = ${compilePattern(VARIABLE_IN_TEXT_PATTERN)};
  private static final Map<String, String> VARIABLES = new HashMap<String, String>(), MASKS = new HashMap<String, String>();
  private static final List<String> MASKED_VALUES = new ArrayList<String>();
  private static final double MIN_COPY_COUNT = readEnvironment();
  private static String body;
  private static int backlog;
  private static boolean isRunning;
  private static volatile boolean isExiting;
  private final List<Object> path = new ArrayList<Object>();
  private int remainingNodes = ${CAPTURE_LIMITS.parts};
  static {
    try { Runtime.getRuntime().addShutdownHook(new Thread(() -> { isExiting = true; isExiting = flush(); })); } catch (Throwable error) { isExiting = true; }
    send("${READY_PROBE_ID}", null);
  }
  static Map<String, Object> extra(int round, String hypothesis, String level) {
    Map<String, Object> extra = new HashMap<String, Object>();
    extra.put("round", round);
    extra.put("hypothesis", hypothesis);
    extra.put("level", level);
    return extra;
  }
  static void send(String probe, Map<String, ?> extra, Object... keysAndValues) {
    try {
      String record = encode(probe, extra, keysAndValues);
      synchronized (QUEUE) {
        if (backlog > ${MAX_BACKLOG_LENGTH} && !isRare(probe, record)) DROPPED_COUNTS.merge(probe, 1, Integer::sum);
        else { QUEUE.add(record); backlog += record.length(); }
        if (!isRunning && !isExiting) {
          Thread worker = new Thread(${className}::runWorker, "dsh-probe");
          worker.setDaemon(true);
          worker.start();
          isRunning = true;
        }
      }
      if (isExiting) isExiting = flush();
    } catch (Throwable ignored) { return; }
  }
  private static String getProcessName() {
    try {
      Class<?> handle = Class.forName("java.lang.ProcessHandle");
      return "java-" + handle.getMethod("pid").invoke(handle.getMethod("current").invoke(null));
    } catch (Throwable error) { return "java-" + Integer.toHexString(System.identityHashCode(Runtime.getRuntime())); }
  }
  // A JVM's environment never changes, so it is read once. Returns the minimum variable count of a copy.
  private static double readEnvironment() {
    Pattern harmlessPattern = ${compilePattern(HARMLESS_VARIABLE_PATTERN)};
    try { VARIABLES.putAll(System.getenv()); } catch (Throwable error) { return 2; }
    VARIABLES.values().removeIf(String::isEmpty);
    VARIABLES.forEach((name, value) -> { if (!harmlessPattern.matcher(name.toUpperCase(Locale.ROOT) + "=" + value).matches()) MASKS.put(value, "${MASK_PREFIX}" + name + "]"); });
    for (String value : MASKS.keySet()) if (value.length() >= ${MIN_SUBSTRING_LENGTH}) MASKED_VALUES.add(value);
    MASKED_VALUES.sort((left, right) -> right.length() - left.length());
    return Math.max(2, Math.min(${MIN_COPIED_VARIABLES}, VARIABLES.size() / 2.0));
  }
  private static boolean isEnvironmentDump(String text) {
    if (text.length() < ${MIN_DUMP_LENGTH}) return false;
    Set<String> names = new HashSet<String>();
    for (Matcher match = VARIABLE_IN_TEXT.matcher(text).region(0, Math.min(text.length(), ${SCAN_LIMITS.characters})); match.find(); ) {
      String value = VARIABLES.get(match.group(1));
      if (value != null && (match.group(2).contains(value.substring(0, Math.min(3, value.length()))) || match.group(2).contains("${MASK_PREFIX}"))) names.add(match.group(1));
    }
    return names.size() >= MIN_COPY_COUNT;
  }
  private static Map<?, ?> omitVariables(Map<?, ?> fields) {
    int count = 0, index = 0;
    for (Map.Entry<?, ?> entry : fields.entrySet()) {
      if (index++ == ${SCAN_LIMITS.keys}) break;
      if (entry.getKey() instanceof String && entry.getValue() instanceof String && entry.getValue().equals(VARIABLES.get(entry.getKey()))) count++;
    }
    if (count < MIN_COPY_COUNT) return fields;
    Map<Object, Object> retainedFields = new LinkedHashMap<Object, Object>();
    for (Map.Entry<?, ?> entry : fields.entrySet()) {
      Object key = entry.getKey(), value = entry.getValue();
      // In a partial copy, such as a config object, an empty value stays visible.
      if (!(key instanceof String && value instanceof String) || ("".equals(value) && count * 2 < VARIABLES.size()) || !(System.getenv().containsKey(key) || VARIABLE_KEY.matcher((String) key).matches())) retainedFields.put(key, value);
    }
    return retainedFields;
  }
  private static boolean isRare(String probe, String record) {
    return KIND_COUNTS.size() < 5000 && KIND_COUNTS.merge(probe + record.substring(0, Math.min(400, record.length())).replaceAll("[0-9][0-9a-f.-]*", ""), 1, Integer::sum) <= 20;
  }
  private static String encode(String probe, Map<String, ?> extra, Object... keysAndValues) {
    StringBuilder text = new StringBuilder("{\"probe\":").append(quote(probe));
    if (extra != null) for (Map.Entry<String, ?> entry : extra.entrySet()) text.append(',').append(encodeString(entry.getKey())).append(':').append(new ${className}().encodeValue(entry.getValue()));
    text.append(",\"data\":{");
    for (int index = 0; keysAndValues != null && index + 1 < keysAndValues.length; index += 2) text.append(index > 0 ? "," : "").append(encodeString(String.valueOf(keysAndValues[index]))).append(':').append(new ${className}().encodeValue(keysAndValues[index + 1]));
    return text.append("},\"thread\":").append(encodeString(Thread.currentThread().getName())).append(",\"ts\":").append(System.currentTimeMillis()).append(",\"seq\":").append(System.nanoTime() / 1000).append('}').toString();
  }
  private static String encodeString(String text) {
    if (isEnvironmentDump(text)) return "\"${ENVIRONMENT_PLACEHOLDER}\"";
    int end = Math.min(text.length(), ${CAPTURE_LIMITS.characters});
    // Extends the truncation offset so that it does not split a masked value.
    if (end < text.length()) for (String value : MASKED_VALUES) { int offset = text.lastIndexOf(value, ${CAPTURE_LIMITS.characters - 1}); if (offset >= 0) end = Math.max(end, offset + value.length()); }
    String head = text.substring(0, end);
    for (String value : MASKED_VALUES) if (head.contains(value)) head = head.replace(value, MASKS.get(value));
    return quote(MASKS.getOrDefault(head, head) + (end < text.length() ? "...[" + text.length() + " characters]" : ""));
  }
  private static String quote(String text) {
    StringBuilder builder = new StringBuilder("\"");
    for (int index = 0; index < text.length(); index++) {
      char character = text.charAt(index);
      if (character < 32 || character > 126 || character == 34 || character == 92) builder.append((char) 92).append('u').append(Integer.toHexString(65536 + character).substring(1));
      else builder.append(character);
    }
    return builder.append('"').toString();
  }
  private String encodeValue(Object value) {
    remainingNodes--;
    if (value == null || value instanceof Boolean) return String.valueOf(value);
    if (value instanceof String || value instanceof Character) return encodeString(value.toString());
    if (value instanceof Enum) return encodeString(((Enum<?>) value).name());
    if (value instanceof Number && value.getClass().getName().startsWith("java.lang.")) return Math.abs(((Number) value).doubleValue()) < 9e15 ? value.toString() : encodeString(value.toString());
    for (Object ancestor : path) if (ancestor == value) return "\"[cycle]\"";
    if (path.size() >= ${CAPTURE_LIMITS.levels}) return "\"[object]\"";
    path.add(value);
    try { return encodeObject(value, value.getClass()); } catch (Throwable error) { return "\"[unreadable]\""; } finally { path.remove(path.size() - 1); }
  }
  private String encodeObject(Object value, Class<?> type) throws Throwable {
    // Only the JDK's own methods are called: a toString(), a getter or a lazy collection may run queries.
    String name = type.getName();
    boolean isJdk = name.startsWith("java.");
    if (value instanceof byte[]) return "\"[" + Array.getLength(value) + " bytes]\"";
    if (type.isArray() || (isJdk && value instanceof Collection)) {
      List<String> items = new ArrayList<String>();
      int size = type.isArray() ? Array.getLength(value) : ((Collection<?>) value).size();
      java.util.Iterator<?> iterator = type.isArray() ? null : ((Collection<?>) value).iterator();
      while (items.size() < Math.min(size, ${CAPTURE_LIMITS.items}) && remainingNodes > 0) items.add(encodeValue(iterator == null ? Array.get(value, items.size()) : iterator.next()));
      if (items.size() < size) items.add("\"[" + (size - items.size()) + " more]\"");
      String text = String.join(",", items);
      return isEnvironmentDump(text) ? "\"${ENVIRONMENT_PLACEHOLDER}\"" : "[" + text + "]";
    }
    if (value instanceof Optional) return encodeValue(((Optional<?>) value).orElse(null));
    if (isJdk && name.matches("java.(time|math)[.].*|java.net.UR.|java.io.File|java.util.(UUID|Date|Locale)|java.sql.(Date|Time.*)|java.lang.StringB.*|.*[.](AtomicInteger|AtomicLong|AtomicBoolean)")) return encodeString(value.toString());
    Map<Object, Object> objectFields = new LinkedHashMap<Object, Object>();
    if (!(isJdk && value instanceof Map)) objectFields.put("@type", name.substring(name.lastIndexOf('.') + 1));
    if (value instanceof Throwable) {
      Throwable throwable = (Throwable) value;
      objectFields.put("message", throwable.getMessage());
      objectFields.put("stack", Arrays.toString(Arrays.copyOf(throwable.getStackTrace(), Math.min(8, throwable.getStackTrace().length))));
      objectFields.put("cause", throwable.getCause());
    }
    for (Class<?> base = type; base != null && !base.getName().matches("(java|jdk|sun)[.].*"); base = base.getSuperclass()) for (Field field : base.getDeclaredFields()) {
      if (Modifier.isStatic(field.getModifiers()) || field.isSynthetic()) continue;
      field.setAccessible(true);
      objectFields.put(field.getName(), field.get(value));
    }
    Map<?, ?> allFields = objectFields.isEmpty() ? (Map<?, ?>) value : objectFields, fields = omitVariables(allFields);
    List<String> pairs = new ArrayList<String>();
    for (Map.Entry<?, ?> entry : fields.entrySet()) {
      if (remainingNodes <= 0) break;
      pairs.add(encodeString(entry.getKey() instanceof String ? (String) entry.getKey() : encodeValue(entry.getKey()).replace("\"", "")) + ":" + encodeValue(entry.getValue()));
    }
    if (pairs.size() < fields.size()) pairs.add("\"@more\":" + (fields.size() - pairs.size()));
    if (fields != allFields) pairs.add("\"${OMITTED_COUNT_KEY}\":" + (allFields.size() - fields.size()));
    return "{" + String.join(",", pairs) + "}";
  }
  private static void runWorker() {
    for (long delayMs = ${FLUSH_DELAY_MS}; ; delayMs = flush() ? ${FLUSH_DELAY_MS} : 1000) {
      java.util.concurrent.locks.LockSupport.parkNanos(delayMs * 1000000);
      synchronized (QUEUE) { if (QUEUE.isEmpty() && DROPPED_COUNTS.isEmpty() && delayMs < 1000) { isRunning = false; return; } }
    }
  }
  private static String takeNextBody() {
    synchronized (QUEUE) {
      DROPPED_COUNTS.forEach((probe, count) -> QUEUE.add(encode("${DROPPED_PROBE_ID}", null, "probe", probe, "count", count)));
      DROPPED_COUNTS.clear();
      if (QUEUE.isEmpty()) { backlog = 0; KIND_COUNTS.clear(); return null; }
      StringBuilder records = new StringBuilder(QUEUE.poll());
      while (!QUEUE.isEmpty() && records.length() < ${MAX_BATCH_LENGTH}) records.append(',').append(QUEUE.poll());
      backlog -= records.length();
      return "{\"batch\":\"" + System.nanoTime() + "-" + System.identityHashCode(QUEUE) + "\",\"process\":\"" + PROCESS + "\",\"records\":[" + records + "]}";
    }
  }
  private static boolean flush() {
    synchronized (SEND_LOCK) {
      // A raw socket bypasses the program's proxy settings.
      for (; body != null || (body = takeNextBody()) != null; body = null) try (Socket socket = new Socket(Proxy.NO_PROXY)) {
        socket.connect(new InetSocketAddress("${hostname}", ${port || 80}), 3000);
        socket.setSoTimeout(3000);
        socket.getOutputStream().write(("POST ${pathname}${search} HTTP/1.0\r\nHost: ${host}\r\nContent-Length: " + body.length() + "\r\n\r\n" + body).getBytes("UTF-8"));
        socket.getInputStream().read();
      } catch (Throwable error) { return false; }
      return true;
    }
  }
}`)
}

/** Returns the sender class on one line, for appending to a file. */
export const createJavaSender = (url: string, className: string): string =>
  joinSourceLines(createReadableJavaSender(url, className))

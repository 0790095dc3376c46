// src/base/redaction/secrets.ts
var REDACTED = "[redacted]";
var SECRET_WORDS_SOURCE = "pass(?:word|wd|phrase|code)|pwd|secret(?!ar)|credential|authorization|cookie|jwt|cvv|密码|密钥|口令|(?:api|app|private|access|signing|encryption|license)[_-]?key|session[_-]?(?:id|key)|_pass(?!\\w)|card[_-]?(?:number|no(?![a-z]))|token(?!iz|[_.-]?(?:type|kind|count|url|name|expir))";
var SECRET_NAME_PATTERN = new RegExp(
  `^(?!len\\(|typeof |.*(?:length|size)\\W*$).*(?:${SECRET_WORDS_SOURCE}|(?:^|[^a-z])(?:pass|auth|pin|otp|sid)\\W*$)`,
  "i"
);
var NUMERIC_SECRET_NAME_PATTERN = /pass|pwd|secret|pin|otp|cvv|card|密码|口令/i;
var SECRET_NAME_SOURCE = `(?:${SECRET_WORDS_SOURCE})[\\w-]{0,30}`;
var SECRET_ASSIGNMENT_SOURCE = `${SECRET_NAME_SOURCE}\\\\?["'\\]]{0,2} {0,9}(?::=|=>|[:=：]) {0,9}`;
var VENDOR_TOKEN_PATTERNS = [
  /()(?<![\w-])eyJ[\w-]{8,}\.[\w-]{8,}\.?[\w-]*/g,
  /()\b(?:[sr]k[-_]|gh[oprsu]_|github_pat_|glpat-|xox[a-z]-|npm_|hf_|AIza)(?=[\w-]{0,40}[\dA-Z])[\w-]{16,}/g,
  /()\b(?:AKIA|ASIA|LTAI|AKID)[\dA-Za-z]{12,}/g
];
var SECRET_FORMAT_PATTERNS = [
  /(-----BEGIN [A-Z ]{0,20}PRIVATE KEY[A-Z ]{0,9}-----)[^]*?(?=-----END|$)/g,
  ...VENDOR_TOKEN_PATTERNS,
  /(\b(?:[Bb]earer|Basic) )(?![a-z]{1,15}(?![\w.~+/=-]))[\w.~+/=-]{6,}/g,
  /(:\/\/[^\s:/@]{0,100}:)[^\s/]{1,200}(?=@)/g,
  /(https?:\/\/)[\w.~%-]{12,200}(?=@)/g
];
var QUOTED_SECRET_PATTERNS = [
  new RegExp(`(${SECRET_ASSIGNMENT_SOURCE}\\\\")(?:(?!\\\\").)+`, "gi"),
  new RegExp(`(${SECRET_ASSIGNMENT_SOURCE}[bf]?")(?:[^"\\\\\\n]|\\\\.)+`, "gi"),
  new RegExp(`(${SECRET_ASSIGNMENT_SOURCE}[bf]?')(?:[^'\\\\\\n]|\\\\.)+`, "gi"),
  new RegExp(`(<[\\w:-]{0,30}${SECRET_NAME_SOURCE}>)[^<]+`, "gi")
];
var KEYWORD_VALUE_SOURCE = "(?:null|nil|none|undefined|true|false)\\b";
var UNQUOTED_SECRET_PATTERNS = [
  new RegExp(`((?:authorization|cookie) ?: ?)(?![\\s"'{[]|${KEYWORD_VALUE_SOURCE})[^\\r\\n"']+`, "gi"),
  new RegExp(
    `(${SECRET_ASSIGNMENT_SOURCE})(?![\\s"'\\\\{[=>]|[bf]["']|${KEYWORD_VALUE_SOURCE})[^\\s&;,"']+`,
    "gi"
  )
];
var SECRET_TEXT_PATTERNS = [
  ...SECRET_FORMAT_PATTERNS,
  ...QUOTED_SECRET_PATTERNS,
  ...UNQUOTED_SECRET_PATTERNS
];
var SEPARATOR_PREFILTER_PATTERN = /[:=：<_-]|eyJ|AIza|AKI|ASIA|LTAI|earer |Basic /;
var KEYWORD_PREFILTER_PATTERN = new RegExp(
  `${SECRET_WORDS_SOURCE}|-----|eyJ|[sr]k[-_]|gh[oprsu]_|_pat_|glpat|xox|npm_|hf_|AIza|AKI|ASIA|LTAI|bearer |basic |://`,
  "i"
);
function redactMatches(patterns, text) {
  if (!SEPARATOR_PREFILTER_PATTERN.test(text) || !KEYWORD_PREFILTER_PATTERN.test(text)) return text;
  return patterns.reduce((redactedText, pattern) => redactedText.replace(pattern, `$1${REDACTED}`), text);
}
var redactText = (text) => redactMatches(SECRET_TEXT_PATTERNS, text);
var redactName = (text) => redactMatches(SECRET_FORMAT_PATTERNS, text);
var MAX_NAME_LENGTH = 200;
var secretNameCache = /* @__PURE__ */ new Map();
function isSecretName(name) {
  let isSecret = secretNameCache.get(name);
  if (isSecret === void 0) {
    isSecret = SECRET_NAME_PATTERN.test(name.slice(-MAX_NAME_LENGTH));
    if (secretNameCache.size > 1e4) secretNameCache.clear();
    if (name.length <= MAX_NAME_LENGTH) secretNameCache.set(name, isSecret);
  }
  return isSecret;
}
var parseSecretName = (label) => typeof label === "string" && /^[\w-]{3,40}$/.test(label) && isSecretName(label) ? label : void 0;
var MAX_VALUE_DEPTH = 32;
function redactValue(value, secretName, depth = 0) {
  if (typeof value === "string") {
    return secretName && value !== "" && value !== "[undefined]" ? REDACTED : redactText(value);
  }
  if (typeof value === "number")
    return secretName && NUMERIC_SECRET_NAME_PATTERN.test(secretName) ? REDACTED : value;
  if (typeof value !== "object" || value === null) return value;
  if (depth === MAX_VALUE_DEPTH) return "[too deep]";
  if (Array.isArray(value)) {
    return value.map(
      (item, index) => redactValue(item, secretName ?? parseSecretName(value[index - 1]), depth + 1)
    );
  }
  const fields = value;
  const redactedFields = {};
  for (const key of Object.keys(fields)) {
    const siblingName = key === "value" ? parseSecretName(fields.name ?? fields.key) : void 0;
    const name = isSecretName(key) ? key : secretName ?? siblingName;
    redactedFields[key === "__proto__" ? "[__proto__]" : redactText(key)] = redactValue(
      fields[key],
      name,
      depth + 1
    );
  }
  return redactedFields;
}
var SECRET_PATH_PATTERNS = [
  /\.env.*/,
  /[^/]*\.(?:env|pem|key|p8|p12|pfx|ppk|jks|jceks|keystore|keytab|kdbx|ovpn|tfvars(?:\.json)?|tfstate(?:\.backup)?)/,
  /id_(?:rsa|dsa|ecdsa|ed25519)(?:[_-][\w-]+)?/,
  /\.(?:npmrc|yarnrc(?:\.yml)?|pypirc|htpasswd|pgpass|my\.cnf|s3cfg|boto|dockercfg|git-credentials|vault-token)|[._]netrc/,
  /\.(?:flaskenv|dev\.vars|terraformrc|vault[_-]pass(?:word)?(?:\.txt)?)/,
  /\.?(?:secrets?|credentials)(?:\.(?:txt|(?:[\w-]+\.)?(?:json|ya?ml|toml|properties|ini|xml|cfg|conf)))?/,
  /(?:client_secret|service[_-]?account|[^/]*firebase-adminsdk)[^/]*\.json|[^/]*[_-]credentials\.json/,
  /(?:key|keystore|signing)\.properties|(?:[^/]*\.)?kubeconfig/,
  /\.(?:ssh|gnupg)\/.*|\.kube\/config|\.docker\/config\.json|\.m2\/settings\.xml|\.composer\/auth\.json/
];
var SECRET_FILE_PATTERN = new RegExp(
  `(?:^|/)(?:${SECRET_PATH_PATTERNS.map(({ source }) => source).join("|")})$`,
  "i"
);
var isSecretFile = (file) => SECRET_FILE_PATTERN.test(file);

export {
  REDACTED,
  SECRET_NAME_PATTERN,
  NUMERIC_SECRET_NAME_PATTERN,
  VENDOR_TOKEN_PATTERNS,
  SECRET_TEXT_PATTERNS,
  redactText,
  redactName,
  isSecretName,
  redactValue,
  isSecretFile
};

import {
  REDACTED,
  VENDOR_TOKEN_PATTERNS,
  isSecretFile,
  isSecretName
} from "./chunk-PNOWQXHM.js";
import {
  NONE
} from "./chunk-FSTCISX3.js";
import {
  CODE_EXTENSIONS,
  SCRIPT_HOST_EXTENSIONS,
  createExtensionPattern
} from "./chunk-OWT4F2YT.js";
import {
  createStringEntry
} from "./chunk-F4EHE4RL.js";

// src/workspace/redaction/names.ts
var UNBOUND = { name: "", sensitivity: "none" };
var MAX_NAME_LENGTH = 120;
var MAX_CACHED_NAMES = 1e4;
var createWordSet = (wordList) => new Set(wordList.split(/\s+/));
var KEY_QUALIFIERS_SOURCE = "api|app|access|secret|private|priv|sign|signing|encrypt|encryption|decryption|crypto|cipher|aes|des|rsa|hmac|jwt|master|license|licence|auth|client|consumer|account|subscription|shared|admin|service|security|mch|ssh";
var SECRET_WORD_PATTERN = new RegExp(
  `(?:pass(?:word|wd|phrase|code)|pwd|secret|token|credential)s?$|密码|密钥|秘钥|口令|令牌|^(?:pswd?|creds|jwt|cvv|authorization|bearer|pepper|mnemonic|requirepass|(?:${KEY_QUALIFIERS_SOURCE})keys?)$`
);
var SECRET_LAST_WORDS = createWordSet("pass pw psk pin salt");
var AMBIGUOUS_WORDS = createWordSet(
  "key keys auth authentication pass pin salt otp totp sid sk ak iv pat cookie cookies signature sig hmac dsn"
);
var DESCRIPTOR_WORDS = createWordSet(
  `name names id ids url uri endpoint path paths route file filename dir directory location host port type types kind
  label labels title placeholder hint help description desc message messages msg error errors err warning prompt tip
  field fields column property param params parameter attribute attr env var variable prefix suffix head scheme
  pattern regex regexp format template class classes style icon color length len size count min max limit timeout ttl
  age expiry expires expire expiration lifetime validity seconds minutes hours days ms time date at algorithm alg
  method mode policy strategy provider encoder hasher hashers validator validators backend backends service store
  enabled required status state version view page form button link subject event action scope scopes issuer audience
  ref alias selector user username email role roles permission permissions strength chars charset domain table model
  visibility serializer filter`
);
var PREDICATE_WORDS = createWordSet(
  "is has can should show hide toggle on handle render enter forgot change invalid missing incorrect max min num"
);
var VALUE_WORDS = createWordSet(
  "value values val default fallback initial dev development prod production staging test local current data text"
);
var NAME_KEY_PATTERN = /^(?:name|key|id|env|header|variable|(?:param|parameter|property|env|entry)[-_]?(?:name|key))$/i;
var VALUE_KEY_PATTERN = /^(?:val|default|string|content|(?:param|parameter|property|env|entry|default)?[-_]?value)$/i;
function splitWords(name) {
  return (name.match(new RegExp("[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\\p{Lo}+", "gu")) ?? []).map((word) => word.toLowerCase());
}
var isSecretWord = (word) => SECRET_WORD_PATTERN.test(word);
var isDescriptorName = (name) => DESCRIPTOR_WORDS.has(splitWords(name).at(-1) ?? "");
var isNameKey = (key) => NAME_KEY_PATTERN.test(key);
var isValueKey = (key) => VALUE_KEY_PATTERN.test(key);
function computeSensitivity(name) {
  const nameParts = splitWords(name);
  const lastWord = nameParts.at(-1) ?? "";
  const hasSecretWord = nameParts.some(
    (word, index) => isSecretWord(word) || /^keys?$/.test(word) && isSecretWord(nameParts[index - 1] + word)
  );
  if (hasSecretWord || SECRET_LAST_WORDS.has(lastWord)) {
    if (lastWord === "id" && /^(?:access|secret)/.test(nameParts.at(-3) ?? nameParts[0])) return "ambiguous";
    if (DESCRIPTOR_WORDS.has(lastWord)) return "none";
    return PREDICATE_WORDS.has(nameParts[0]) ? "ambiguous" : "secret";
  }
  const isAmbiguous = AMBIGUOUS_WORDS.has(lastWord) || isSecretName(name) && !/token/i.test(name);
  return isAmbiguous ? "ambiguous" : "none";
}
var bindingCache = /* @__PURE__ */ new Map();
function classifyName(name) {
  if (name.length > MAX_NAME_LENGTH) return UNBOUND;
  let binding = bindingCache.get(name);
  if (!binding) {
    const sensitivity = computeSensitivity(name);
    binding = sensitivity === "none" ? UNBOUND : { name, sensitivity };
    if (bindingCache.size > MAX_CACHED_NAMES) bindingCache.clear();
    bindingCache.set(name, binding);
  }
  return binding;
}
function classifyKeyString(content) {
  return /^[\p{L}\w.:-]+$/u.test(content) ? classifyName(content) : UNBOUND;
}
function selectStrongest(left, right) {
  return left.sensitivity === "secret" || right.sensitivity === "none" ? left : right;
}
function weakenBinding(binding) {
  return binding.sensitivity === "secret" ? { ...binding, sensitivity: "ambiguous" } : binding;
}
function bindMember(parentBinding, key) {
  const keyBinding = classifyName(key);
  if (keyBinding.sensitivity === "secret" || parentBinding.sensitivity === "none") return keyBinding;
  if (isDescriptorName(key)) return keyBinding;
  const isCollection = /(?:password|secret|token|key|credential)s$/i.test(parentBinding.name);
  const isValue = VALUE_WORDS.has(splitWords(key).at(-1) ?? "") || keyBinding.sensitivity === "ambiguous";
  return isCollection || isValue ? parentBinding : weakenBinding(parentBinding);
}

// src/workspace/redaction/values.ts
var PLACEHOLDER_PATTERN = /[$#]?\{\{[^{}]*\}\}|\{%[^{}]*%\}|[$#]\{[^{}]*\}|\$\([^()]*\)|^\$[A-Z][A-Z_]+\d?$|^\$[a-z]+(?:[A-Z_][a-z]+)*$|%(?:\(\w+\))?[sd]\b|\{[a-z_.]*\}|^<[^<>]*>$|^@[\w.-]+@$/gi;
var KEYWORD_PATTERN = /^(?:null|nil|none|undefined|true|false|yes|no|on|off|string|str|text|number|boolean|object|required|optional|include|omit|same-origin|inherit|read|write|bearer|basic|digest|token|jwt|utf-?8|ascii|latin1|hex|base64(?:url)?|(?:sha|md|[hre]s|aes)-?\d+(?:-[a-z]{3})?|Hmac\w+|redacted|\[redacted\])$/i;
var VERSION_PATTERN = /^(?:[~^<>=v ]*\d+(?:\.[\dx*]+)+(?:[-.][a-z]+[.\d]*)?|[~^]\d+|workspace:.*)$/i;
var PATH_PATTERN = /^(?:(?:redirect|forward|classpath|file):|\.{0,2}\/|~\/)[a-z\d_./:*{}[\]-]*$|^[\w./-]+\.(?:html?|jsp|json|pem|txt|[jt]sx?|py)$/;
var CAMEL_CASE_PATH_PATTERN = /^(?:\/:?[a-z]{2,}(?:[A-Z-][a-z]+)*)+\/?$/;
var URL_WITHOUT_QUERY_PATTERN = /^https?:\/\/[^\s@?#]*$/;
var SENTENCE_WORDS = new Set(
  "a an the is are was be to of for in or and not no must please your you this that with enter invalid key".split(
    " "
  )
);
var ERROR_WORD_PATTERN = /\b(?:required|invalid|missing|must|expired|incorrect|too|cannot)\b/;
var SINGLE_WORD_LABEL_PATTERN = /^(?:Pass(?:word|phrase|code)|Secret|Token|Credential|Authorization)s?:?$/;
var MIN_CREDENTIAL_LENGTH = 8;
var MIN_SECRET_LENGTH = 3;
function isCredentialLike(value) {
  if (value.length < MIN_CREDENTIAL_LENGTH || /[^!-~]|[(<[{,\\]/.test(value) || VERSION_PATTERN.test(value))
    return false;
  const segments = value.split(/[-_./:]/);
  const isIdentifier = segments.length > 1 && segments.some((segment) => /^[a-z]{4,}\d?$/i.test(segment)) && segments.every((segment) => /^(?:[a-z]+\d?|\w{0,5})$/i.test(segment));
  if (isIdentifier) return false;
  return /^\d+$/.test(value) || /[a-z]/i.test(value) && /\d|[a-z][!@$^&*]+[a-z]/i.test(value);
}
function isUiText(value) {
  if (value.includes("\n") || value.split(/[^!-~]+/).some(isCredentialLike)) return false;
  if (/[\p{Lo}\p{Script=Cyrillic}\p{Script=Greek}]/u.test(value)) return !/\d{3}/.test(value);
  const words = value.toLowerCase().match(new RegExp("\\p{L}+", "gu")) ?? [];
  if (!value.includes(" ")) return SINGLE_WORD_LABEL_PATTERN.test(value);
  if (!new RegExp("^\\p{Lu}", "u").test(value)) return ERROR_WORD_PATTERN.test(value);
  return /[.:?…]$/.test(value) || words.some((word) => SENTENCE_WORDS.has(word) || isSecretWord(word));
}
function isIdentifierOfSecret(value, name) {
  if (!/^[A-Za-z][A-Za-z_./:-]*$/.test(value)) return false;
  const [valueWords, nameWords] = [splitWords(value), splitWords(name)];
  if (nameWords.length > 1 && valueWords.join("").endsWith(nameWords.join(""))) return true;
  if (valueWords.length < 2 || !valueWords.some((word) => isSecretWord(word) && word !== "secret"))
    return false;
  return /^[A-Z]+(?:_[A-Z]+)+$|[./:]|^[xX]-/.test(value) || /(?:key|header|cookie)$/i.test(name);
}
function isSecretValue(content, { name, sensitivity }) {
  if (sensitivity === "none") return false;
  const value = content.replace(PLACEHOLDER_PATTERN, "").trim();
  if (value.length < MIN_SECRET_LENGTH || !/[\p{L}\d]/u.test(value)) return false;
  if ([KEYWORD_PATTERN, VERSION_PATTERN, PATH_PATTERN, CAMEL_CASE_PATH_PATTERN, URL_WITHOUT_QUERY_PATTERN].some(
    (pattern) => pattern.test(value)
  ))
    return false;
  if (sensitivity === "ambiguous") return isCredentialLike(value.replace(/^[\w-]+=(?=[^=])|;.*/g, ""));
  if (/^[\d._]+$/.test(value) && /tokens$/i.test(name)) return false;
  if (/authorization$/i.test(name) && /^(?:Bearer|Basic|Token|ApiKey) \S+$/.test(value)) return true;
  return !isUiText(value) && !isIdentifierOfSecret(value, name);
}

// src/workspace/redaction/calls.ts
var SECRET_ARGUMENT_INDEXES = [
  [/^(?:jwt|jsonwebtoken|jws)\.(?:sign|verify|encode|decode)$/i, 1],
  [
    /\.(?:createHmac|create(?:C|Dec)ipher(?:iv)?|signWith|pbkdf2_hmac)$|^(?:AES|DES)\.(?:en|de)crypt$|\.HmacSHA\d+$/,
    1
  ],
  [
    /\.(?:log[iI]n|signIn|authenticate|basicAuth\w*|setBasicAuth|\w*(?:Basic|Digest)Auth|PlainCredentials)$/,
    1
  ],
  [
    /\.(?:UsernamePassword\w+|PasswordAuthentication|(?:Basic\w*|AwsBasic)Credentials)$|^Credentials\.basic$/,
    1
  ],
  [/\.(?:getConnection|Sequelize|create_(?:super)?user)$|mysql\w*\.connect$/i, 2],
  [/(?:key|trust)Store\.load$/i, 1],
  [/(?:redis|jedis)\w*\.auth$/i, 0],
  [/^(?:hmac|AES)\.new$|^(?:bcrypt\w*|argon2)\.(?:hash|compare|checkpw)|[eE]ncoder\.(?:encode|matches)$/i, 0],
  [
    /\.(?:SecretKeySpec|PBEKeySpec|Fernet|HMAC\d+|hmacShaKeyFor|cookieParser|Stripe|SecretStr|URLSafe\w*Serializer)$/,
    0
  ]
];
var LOOKUP_CALLEE_PATTERN = /^(?:get|fetch|read|load|find|lookup|pop|require|remove|delete|has|use)|env|^(?:config|setting|header|param)/i;
var KEY_VALUE_CALLEE_PATTERN = /^(?:put|set|add(?!_?error)|append|with|get|pop|define|fill$|of$|entry|singletonMap)|env|config|header|param|property|pair/i;
var CONVERSION_CALLEE_PATTERN = /^(?:from|of|resolve|asList|valueOf|String|str|bytes|ref|useState|useRef|Set|set|frozenset|freeze|Field|dedent|atob|btoa|join|format|concat|orElse|or|default|defaultTo|default(?:IfBlank|IfEmpty|String)|requireNonNullElse|append|StringBuilder)$|(?:en|de)(?:code|crypt)|hash|^md5|^sha\d/i;
var COMPARISON_CALLEE_PATTERN = /^(?:equals\w*|contentEquals|isEqual\w*|compare\w*|\w*(?:Safe|_time_)(?:Equal|compare)|toBe|toEqual|assertEquals?)$/;
var TRANSLATION_CALLEE_PATTERN = /^(?:\$?t|_|\w*gettext\w*|translate|formatMessage|getMessage)$/;
function bindArguments(call) {
  const { name, receiver, argumentNames, isKeyArgument, parameters, result } = call;
  if (TRANSLATION_CALLEE_PATTERN.test(name)) return argumentNames.map(() => UNBOUND);
  const calleeBinding = classifyName(name);
  const isLookup = LOOKUP_CALLEE_PATTERN.test(name) || /^(?:env|config)$/.test(receiver);
  const keyIndex = /^(?:get|has)attr$/.test(name) ? 1 : 0;
  const secretIndex = SECRET_ARGUMENT_INDEXES.find(([pattern]) => pattern.test(`${receiver}.${name}`))?.[1];
  const comparisonBinding = COMPARISON_CALLEE_PATTERN.test(name) ? argumentNames.slice(0, 2).reduce(selectStrongest, classifyName(receiver)) : UNBOUND;
  return argumentNames.map((_, index) => {
    if (index === secretIndex) return { name: "secret", sensitivity: "secret" };
    const parameter = parameters[index];
    const isKey = isLookup && index <= keyIndex;
    const isDefault = isLookup && index > keyIndex;
    const previousBinding = isKeyArgument[index - 1] ? argumentNames[index - 1] : UNBOUND;
    const isValue = (KEY_VALUE_CALLEE_PATTERN.test(name) || isLookup) && (index % 2 === 1 || index === argumentNames.length - 1);
    const parameterBinding = parameter === void 0 ? isKey ? UNBOUND : calleeBinding : classifyName(parameter);
    const resultBinding = CONVERSION_CALLEE_PATTERN.test(name) || isDefault ? result : isKey ? UNBOUND : weakenBinding(result);
    return [
      parameterBinding,
      isValue ? previousBinding : weakenBinding(previousBinding),
      comparisonBinding,
      resultBinding
    ].reduce(selectStrongest);
  });
}

// src/workspace/redaction/code-literals.ts
var createTypeSet = (types) => new Set(types.split(/\s+/));
var STRING_NODE_TYPES = createTypeSet("string template_string string_literal");
var NUMBER_NODE_TYPES = createTypeSet("number integer decimal_integer_literal");
var INTERPOLATION_NODE_TYPES = createTypeSet("template_substitution interpolation");
var ASSIGNMENT_NODE_TYPES = createTypeSet(
  `variable_declarator assignment_expression augmented_assignment_expression assignment augmented_assignment
  public_field_definition required_parameter optional_parameter assignment_pattern object_assignment_pattern
  default_parameter typed_default_parameter named_expression enum_assignment annotation_type_element_declaration`
);
var MEMBER_NODE_TYPES = createTypeSet("pair pair_pattern keyword_argument element_value_pair jsx_attribute");
var MAPPING_NODE_TYPES = createTypeSet(
  "object object_pattern dictionary jsx_opening_element jsx_self_closing_element"
);
var SEQUENCE_NODE_TYPES = createTypeSet(
  "array list tuple set expression_list array_initializer element_value_array_initializer array_pattern pattern_list tuple_pattern"
);
var WRAPPER_NODE_TYPES = createTypeSet(
  `parenthesized_expression as_expression satisfies_expression non_null_expression type_assertion cast_expression
  await_expression await concatenated_string jsx_expression template_substitution interpolation spread_element
  array_creation_expression case_pattern`
);
var OPERATION_NODE_TYPES = createTypeSet(
  "binary_expression binary_operator boolean_operator comparison_operator"
);
var CONDITIONAL_NODE_TYPES = createTypeSet("ternary_expression conditional_expression");
var CALL_NODE_TYPES = createTypeSet(
  "call_expression new_expression call method_invocation object_creation_expression annotation enum_constant"
);
var MEMBER_ACCESS_NODE_TYPES = createTypeSet("member_expression attribute field_access");
var SUBSCRIPT_NODE_TYPES = createTypeSet("subscript_expression subscript array_access");
var FUNCTION_NODE_TYPES = createTypeSet(
  `function_declaration function_expression arrow_function method_definition function_definition lambda
  method_declaration constructor_declaration lambda_expression`
);
var SWITCH_NODE_TYPES = createTypeSet("switch_statement switch_expression match_statement");
var COMPARISON_OPERATOR_PATTERN = /^(?:[=!]==?|in|not in|is)$/;
var ACTION_VERB_PATTERN = /^(?:reset|update|validate|check|verify|delete|remove|revoke|set|save|send|confirm|edit|add|test|to)$/;
var MAX_NAME_DEPTH = 8;
var MAX_PREFIX_LENGTH = 60;
function classifyPrefix(prefix) {
  const suffix = prefix.slice(-MAX_PREFIX_LENGTH);
  const isCredentialPrefix = /(?:Bearer |Basic |:\/\/[\w-]+:)$/.test(suffix);
  return classifyName(isCredentialPrefix ? "credential" : /([\w-]+)=$/.exec(suffix)?.[1] ?? "");
}
var BindingResolver = class {
  #tree;
  #text;
  #bindings = /* @__PURE__ */ new Map();
  /** The parameter names of each function that the file declares. */
  #parameters = /* @__PURE__ */ new Map();
  /**
   * Maps a variable name to the string node that initialises the variable. The value is `NONE` if the file
   * assigns any other value to the variable.
   */
  #constants = /* @__PURE__ */ new Map();
  #functions = [];
  constructor(tree, text) {
    this.#tree = tree;
    this.#text = text;
  }
  findLiterals() {
    const tree = this.#tree;
    const nodeCount = tree.getSubtreeEnd(0);
    for (let node = 0; node < nodeCount; node++) if (tree.isNamed(node)) this.#recordDeclaration(node);
    for (let node = 0; node < nodeCount; node++) if (tree.isNamed(node)) this.#bindChildren(node);
    const literals = [];
    for (let node = 0; node < nodeCount; node++) {
      const binding = this.#getBinding(node);
      if (this.#isString(node))
        for (const span of this.#getContentSpans(node)) literals.push({ ...span, binding });
      else if (NUMBER_NODE_TYPES.has(tree.getType(node)) && binding.sensitivity === "secret" && /pass|pwd|pin|secret$/i.test(binding.name))
        literals.push({ start: tree.getStart(node), end: tree.getEnd(node), binding });
    }
    return literals;
  }
  #isString(node) {
    return STRING_NODE_TYPES.has(this.#tree.getType(node)) && this.#tree.isNamed(node);
  }
  #getText(node) {
    return this.#text.slice(this.#tree.getStart(node), this.#tree.getEnd(node));
  }
  /** Returns the spans of literal text in the string `node`. The spans exclude the quotes and the interpolations. */
  #getContentSpans(node) {
    const tree = this.#tree;
    const [openingDelimiter = "", quote = ""] = /^\w*("""|'''|["'`])/.exec(this.#getText(node)) ?? [];
    const spans = [];
    let start = tree.getStart(node) + openingDelimiter.length;
    for (const child of tree.getNamedChildren(node)) {
      if (!INTERPOLATION_NODE_TYPES.has(tree.getType(child))) continue;
      spans.push({ start, end: tree.getStart(child) });
      start = tree.getEnd(child);
    }
    return [...spans, { start, end: Math.max(start, tree.getEnd(node) - quote.length) }];
  }
  #getContent(node) {
    const { start, end } = this.#getContentSpans(node).at(-1);
    return this.#text.slice(start, end);
  }
  #getField(node, ...fields) {
    for (const field of fields) {
      const child = this.#tree.findChildByField(node, field);
      if (child !== NONE) return child;
    }
    return NONE;
  }
  /**
   * Returns the name that identifies the expression `node`: `password` for `user.password`, `form['password']`
   * and `get('password')`.
   */
  #getName(node, depth = 0) {
    if (node === NONE || depth > MAX_NAME_DEPTH) return "";
    const tree = this.#tree;
    const type = tree.getType(node);
    if (this.#isString(node))
      return /^#?[\p{L}\w.:-]+$/u.test(this.#getContent(node)) ? this.#getContent(node) : "";
    if (type.endsWith("identifier") || type === "shorthand_property_identifier_pattern")
      return this.#getText(node);
    if (MEMBER_ACCESS_NODE_TYPES.has(type))
      return this.#getName(tree.getNamedChildren(node).at(-1), depth + 1);
    if (SUBSCRIPT_NODE_TYPES.has(type)) {
      const key = this.#getName(tree.getNamedChildren(node).at(-1), depth + 1);
      return classifyName(key).sensitivity === "none" && !this.#isString(tree.getNamedChildren(node).at(-1)) ? this.#getName(tree.findFirstNamedChild(node), depth + 1) : key;
    }
    if (CALL_NODE_TYPES.has(type)) {
      const { name, receiver, argumentList } = this.#readCall(node, depth + 1);
      const key = argumentList === NONE ? NONE : tree.findFirstNamedChild(argumentList);
      if (/^(?:trim|strip|toString|lower|toLowerCase)$/.test(name)) return this.#getName(receiver, depth + 1);
      const isLookup = /get|env|header|param|^(?:expect|assertThat|ofNullable|str|String)$/i.test(name) && key !== NONE;
      return isLookup && classifyName(name).sensitivity === "none" && this.#getName(key, depth + 1) || name;
    }
    const isNamedByFirstChild = WRAPPER_NODE_TYPES.has(type) || /^(?:computed_property_name|generic_type|typed_parameter)$/.test(type);
    if (isNamedByFirstChild) return this.#getName(tree.findFirstNamedChild(node), depth + 1);
    return OPERATION_NODE_TYPES.has(type) && /^(?:\|\||\?\?|or)$/.test(this.#getOperator(node)) ? this.#getName(tree.getNamedChildren(node).at(-1), depth + 1) : "";
  }
  #classifyNode(node) {
    return classifyName(this.#getName(node));
  }
  #getOperator(node) {
    return this.#tree.getType(this.#tree.getSubtreeEnd(node + 1));
  }
  #getTarget(node) {
    const target = this.#getField(node, "name", "pattern", "left");
    return target === NONE ? this.#tree.findFirstNamedChild(node) : target;
  }
  #readCall(node, depth = 0) {
    const callee = this.#getField(node, "function", "constructor", "name", "type");
    const isMethod = MEMBER_ACCESS_NODE_TYPES.has(this.#tree.getType(callee));
    return {
      name: this.#getName(callee, depth),
      receiver: this.#tree.findChildByField(isMethod ? callee : node, "object"),
      argumentList: this.#tree.findChildByField(node, "arguments")
    };
  }
  #recordDeclaration(node) {
    const tree = this.#tree;
    if (FUNCTION_NODE_TYPES.has(tree.getType(node)))
      this.#recordParameters(this.#getName(tree.findChildByField(node, "name")), node);
    if (tree.getType(node) === "class_declaration" || tree.getType(node) === "class_definition") {
      const constructor = tree.getNamedChildren(tree.findChildByField(node, "body")).find(
        (member) => /^(?:constructor|__init__)$/.test(this.#getName(tree.findChildByField(member, "name")))
      );
      if (constructor !== void 0)
        this.#recordParameters(this.#getName(tree.findChildByField(node, "name")), constructor);
    }
    if (!ASSIGNMENT_NODE_TYPES.has(tree.getType(node))) return;
    const name = this.#getName(this.#getTarget(node));
    const value = this.#getField(node, "value", "right");
    if (FUNCTION_NODE_TYPES.has(tree.getType(value))) this.#recordParameters(name, value);
    this.#constants.set(name, this.#isString(value) && !this.#constants.has(name) ? value : NONE);
  }
  #recordParameters(name, node) {
    const parameterList = this.#tree.findChildByField(node, "parameters");
    if (!name || parameterList === NONE) return;
    const names = this.#tree.getNamedChildren(parameterList).map((parameter) => this.#getName(parameter) || this.#getName(this.#getTarget(parameter)));
    this.#parameters.set(name, /^(?:self|cls)$/.test(names[0] ?? "") ? names.slice(1) : names);
  }
  #getBinding(node) {
    return this.#bindings.get(node) ?? UNBOUND;
  }
  #bindNode(node, binding) {
    if (node !== NONE && binding.sensitivity !== "none")
      this.#bindings.set(node, selectStrongest(this.#getBinding(node), binding));
  }
  #bindChildren(node) {
    const tree = this.#tree;
    const type = tree.getType(node);
    const binding = this.#getBinding(node);
    while (this.#functions.length > 0 && this.#functions.at(-1).end <= node) this.#functions.pop();
    if (type === "identifier") {
      if (binding.sensitivity === "secret")
        this.#bindNode(this.#constants.get(this.#getText(node)) ?? NONE, binding);
    } else if (ASSIGNMENT_NODE_TYPES.has(type)) this.#bindAssignment(node, binding);
    else if (MAPPING_NODE_TYPES.has(type)) this.#bindMembers(tree.getNamedChildren(node), binding, UNBOUND);
    else if (CALL_NODE_TYPES.has(type)) this.#bindCall(node, binding);
    else if (OPERATION_NODE_TYPES.has(type)) this.#bindOperands(node, binding);
    else if (SEQUENCE_NODE_TYPES.has(type)) this.#bindItems(node, binding);
    else if (FUNCTION_NODE_TYPES.has(type)) this.#enterFunction(node, binding);
    else if (SWITCH_NODE_TYPES.has(type)) this.#bindCases(node);
    else if (type === "return_statement")
      this.#bindNode(tree.findFirstNamedChild(node), this.#functions.at(-1)?.result ?? UNBOUND);
    else if (type === "field_declaration" || type === "formal_parameter") this.#bindValueAnnotation(node);
    else if (CONDITIONAL_NODE_TYPES.has(type)) {
      const conditionIndex = type === "ternary_expression" ? 0 : 1;
      tree.getNamedChildren(node).forEach((child, index) => this.#bindNode(child, index === conditionIndex ? UNBOUND : binding));
    } else if (WRAPPER_NODE_TYPES.has(type) || STRING_NODE_TYPES.has(type))
      for (const child of tree.getNamedChildren(node)) this.#bindNode(child, binding);
  }
  #bindAssignment(node, outerBinding) {
    const tree = this.#tree;
    const target = this.#getTarget(node);
    const value = this.#getField(node, "value", "right");
    if (value === NONE) return;
    if (!SEQUENCE_NODE_TYPES.has(tree.getType(target))) {
      const name = this.#getName(target);
      const ownerBinding = isValueKey(name) && MEMBER_ACCESS_NODE_TYPES.has(tree.getType(target)) ? this.#classifyNode(tree.findFirstNamedChild(target)) : outerBinding;
      return this.#bindNode(value, selectStrongest(classifyName(name), ownerBinding));
    }
    const targets = tree.getNamedChildren(target);
    const values = SEQUENCE_NODE_TYPES.has(tree.getType(value)) ? tree.getNamedChildren(value) : [value];
    values.forEach((item, index) => this.#bindNode(item, this.#classifyNode(targets[index] ?? NONE)));
  }
  /**
   * Binds the value of each key-value member in `nodes`. `parent` is the binding of the enclosing mapping or
   * call. A `value` or `default` member is also bound to the more sensitive of `subject` and the name in a
   * sibling member such as `name: 'DB_PASSWORD'`.
   */
  #bindMembers(nodes, parent, subject) {
    const tree = this.#tree;
    const members = nodes.filter((node) => MEMBER_NODE_TYPES.has(tree.getType(node))).map((node) => ({
      key: this.#getName(tree.findFirstNamedChild(node)),
      value: tree.getNamedChildren(node).at(-1)
    }));
    const hasDefault = members.some(({ key }) => key === "defaultValue");
    const isName = (key) => isNameKey(key) || key === "type" || key === "value" && hasDefault;
    const pairBinding = members.filter(({ key, value }) => isName(key) && this.#isString(value)).map(({ value }) => classifyKeyString(this.#getContent(value))).reduce(selectStrongest, subject);
    for (const { key, value } of members) {
      this.#bindNode(value, bindMember(parent, key));
      if (isValueKey(key) && !isName(key)) this.#bindNode(value, pairBinding);
    }
    for (const node of nodes) if (tree.getType(node) === "spread_element") this.#bindNode(node, parent);
  }
  #bindCall(node, result) {
    const tree = this.#tree;
    const { name, receiver, argumentList } = this.#readCall(node);
    const children = argumentList === NONE || this.#isString(argumentList) ? [] : tree.getNamedChildren(argumentList);
    const positionalArguments = children.filter((child) => !MEMBER_NODE_TYPES.has(tree.getType(child)));
    const argumentNames = positionalArguments.map((child) => this.#classifyNode(child));
    const bindings = bindArguments({
      name,
      receiver: this.#getName(receiver),
      argumentNames,
      isKeyArgument: positionalArguments.map(
        (child) => this.#isString(child) || /^[A-Z_]+$/.test(this.#getName(child))
      ),
      parameters: this.#parameters.get(name) ?? [],
      result
    });
    positionalArguments.forEach((child, index) => {
      this.#bindNode(
        child,
        tree.getType(child) === "object" ? weakenBinding(bindings[index]) : bindings[index]
      );
      if (tree.getType(child) === "object" && index > 0)
        this.#bindMembers(tree.getNamedChildren(child), UNBOUND, argumentNames[0]);
    });
    const subject = positionalArguments.slice(0, 2).filter((child) => this.#isString(child)).map((child) => this.#classifyNode(child));
    this.#bindMembers(children, result, subject.reduce(selectStrongest, UNBOUND));
    if (this.#isString(argumentList)) this.#bindNode(argumentList, result);
    if (tree.getType(receiver) !== "identifier") this.#bindNode(receiver, result);
    if (/^(?:equals|contentEquals)/.test(name) || name === "includes" && SEQUENCE_NODE_TYPES.has(tree.getType(receiver)))
      this.#bindNode(receiver, argumentNames[0] ?? UNBOUND);
  }
  #bindOperands(node, binding) {
    const operands = this.#tree.getNamedChildren(node);
    const [left, right] = [operands[0] ?? NONE, operands.at(-1) ?? NONE];
    const operator = this.#getOperator(node);
    if (COMPARISON_OPERATOR_PATTERN.test(operator)) {
      if (!this.#isString(left)) this.#bindNode(right, this.#classifyNode(left));
      if (!this.#isString(right) && !operator.endsWith("in")) this.#bindNode(left, this.#classifyNode(right));
    } else if (/^(?:\|\||\?\?|or|\+|%|&&|and)$/.test(operator)) {
      if (!/&&|and/.test(operator)) this.#bindNode(left, binding);
      this.#bindNode(right, binding);
      if (/\|\||\?\?|or/.test(operator)) this.#bindNode(right, this.#classifyNode(left));
      const prefix = OPERATION_NODE_TYPES.has(this.#tree.getType(left)) ? this.#tree.getNamedChildren(left).at(-1) : left;
      if (operator === "+" && this.#isString(prefix))
        this.#bindNode(right, classifyPrefix(this.#getContent(prefix)));
    }
  }
  #bindItems(node, binding) {
    const items = this.#tree.getNamedChildren(node);
    const isLogin = items.length === 2 && /^(?:basic|http|proxy)?_?auth$/i.test(binding.name);
    items.forEach((item, index) => {
      this.#bindNode(item, isLogin && index === 1 ? classifyName("password") : binding);
      const previousItem = items[index - 1] ?? NONE;
      if (!this.#isString(previousItem)) return;
      const name = this.#getName(previousItem);
      const isPair = name.startsWith("--") || items.length === 2 && /^(?:Authorization$|X-|[A-Z_]+$)/.test(name);
      this.#bindNode(item, isPair ? classifyName(name) : weakenBinding(classifyName(name)));
    });
  }
  #enterFunction(node, binding) {
    const functionBinding = selectStrongest(
      this.#classifyNode(this.#tree.findChildByField(node, "name")),
      binding
    );
    const result = ACTION_VERB_PATTERN.test(splitWords(functionBinding.name)[0] ?? "") ? weakenBinding(functionBinding) : functionBinding;
    this.#functions.push({ end: this.#tree.getSubtreeEnd(node), result });
    this.#bindNode(this.#tree.findChildByField(node, "body"), result);
  }
  #bindCases(node) {
    const tree = this.#tree;
    const binding = this.#classifyNode(tree.findFirstNamedChild(node));
    for (const branch of tree.getNamedChildren(tree.findChildByField(node, "body"))) {
      const label = tree.findFirstNamedChild(branch);
      this.#bindNode(
        tree.getType(label) === "switch_label" ? tree.findFirstNamedChild(label) : label,
        binding
      );
    }
  }
  /**
   * Binds the argument of Spring's `@Value("…")` annotation to the name of `node`. `node` is the annotated field
   * or parameter that receives the injected value.
   */
  #bindValueAnnotation(node) {
    const tree = this.#tree;
    const declarator = tree.findChildByField(node, "declarator");
    const binding = this.#classifyNode(tree.findChildByField(declarator === NONE ? node : declarator, "name"));
    const modifiers = tree.findChildByType(node, "modifiers");
    if (binding.sensitivity === "none" || modifiers === NONE) return;
    for (const annotation of tree.getNamedChildren(modifiers)) {
      const { name, argumentList } = this.#readCall(annotation);
      if (name === "Value" && argumentList !== NONE)
        this.#bindNode(tree.findFirstNamedChild(argumentList), binding);
    }
  }
};
function findCodeLiterals(tree, text) {
  return new BindingResolver(tree, text).findLiterals();
}

// src/workspace/redaction/data-literals.ts
var DATA_PARSERS = [
  [/\.jsonc?$/i, parseJson],
  [/\.ya?ml$/i, async (text) => (await import("./yaml-E76MC5PX.js")).parseYamlDocuments(text)],
  [
    /\.toml$|(?:^|\/)Pipfile$/i,
    async (text) => [(await import("./toml-LHPZBE6Z.js")).parseTomlTable(text)]
  ],
  [/\.properties$/i, parseProperties],
  [
    /\.(?:xml|config|plist)$/i,
    async (text) => [(await import("./markup-data-57TFV7HN.js")).parseMarkupData(text, true)]
  ],
  [
    /\.(?:html?|vue|svelte)$/i,
    async (text) => [(await import("./markup-data-57TFV7HN.js")).parseMarkupData(text, false)]
  ]
];
async function parseJson(text) {
  const [{ parseTree }, { convertJsonNode }] = await Promise.all([
    import("jsonc-parser"),
    import("./json-SECZQJMT.js")
  ]);
  const root = parseTree(text, [], { allowTrailingComma: true });
  return root ? [convertJsonNode(root, text)] : [];
}
async function parseProperties(text) {
  const { parseLines } = await import("dot-properties");
  const entries = parseLines(text, true).filter((line) => line.type === "PAIR").map(({ key, value, range }) => createStringEntry(key, value, { start: range[2], end: range[3] }));
  return [{ kind: "mapping", entries }];
}
function getScalarText(data) {
  if (data?.kind === "mapping") return data.entries.length === 1 ? getScalarText(data.entries[0].value) : "";
  return data && data.kind !== "list" ? data.text.trim() : "";
}
function collectLiterals(text, data, binding, literals) {
  if (data.kind === "list") {
    data.items.forEach((item, index) => {
      const previousText = getScalarText(data.items[index - 1]);
      const optionBinding = previousText.startsWith("--") ? classifyKeyString(previousText) : UNBOUND;
      collectLiterals(text, item, selectStrongest(optionBinding, binding), literals);
    });
  } else if (data.kind === "mapping") collectEntryLiterals(text, data.entries, binding, literals);
  else if (binding.sensitivity !== "none" && data.end > data.start) {
    const quoteLength = /^("""|'''|"|')[^]*\1$/.exec(text.slice(data.start, data.end))?.[1].length ?? 0;
    literals.push({ start: data.start + quoteLength, end: data.end - quoteLength, binding });
  }
}
function collectEntryLiterals(text, entries, parentBinding, literals) {
  const isKubernetesSecret = entries.some(
    ({ name, value }) => name === "kind" && getScalarText(value) === "Secret"
  );
  const isPairName = ({ name, value }) => isNameKey(name) || name === "type" && getScalarText(value) === "password";
  const nameEntries = entries.filter(isPairName);
  const classifyEntry = ({ value }) => classifyKeyString(getScalarText(value));
  const isSequence = new Set(nameEntries.map(({ name }) => name)).size < nameEntries.length;
  let pairBinding = isSequence ? UNBOUND : nameEntries.map(classifyEntry).reduce(selectStrongest, UNBOUND);
  for (const entry of entries) {
    const { name, value } = entry;
    if (isSequence && isPairName(entry)) pairBinding = classifyEntry(entry);
    let binding = bindMember(parentBinding, name);
    if (isValueKey(name)) binding = selectStrongest(pairBinding, binding);
    if (name === "key" && classifyEntry(entry).sensitivity === "secret") binding = weakenBinding(binding);
    if (isKubernetesSecret && /^(?:data|stringData)$/.test(name))
      binding = { name: "secrets", sensitivity: "secret" };
    collectLiterals(text, value, binding, literals);
  }
}
async function findDataLiterals(file, text) {
  const parseDocuments = DATA_PARSERS.find(([filePattern]) => filePattern.test(file))?.[1];
  if (!parseDocuments) return void 0;
  const literals = [];
  try {
    for (const document of await parseDocuments(text)) collectLiterals(text, document, UNBOUND, literals);
    return literals;
  } catch {
    return void 0;
  }
}

// src/workspace/redaction/entropy.ts
var MIN_TOKEN_LENGTH = 20;
var MIN_SEGMENT_LENGTH = 12;
var MAX_MEAN_SUBWORD_LENGTH = 4;
var MIN_ENTROPY_BITS = 3.4;
var MIN_HEX_ENTROPY_BITS = 2.8;
var MAX_WORD_RATIO = 0.6;
var CONTEXT_LENGTH = 40;
var TOKEN_PATTERN = new RegExp(`[\\w+/-]{${MIN_TOKEN_LENGTH},}={0,2}`, "g");
var HEX_TOKEN_PATTERN = /(?<![a-z\d])(?=\d*[a-f])(?=[a-f]*\d)[a-f\d]{32,}(?![a-z\d])/gi;
var PUBLIC_CONTEXT_PATTERN = /(?:base64,|\sd=["']|\.git[@#]|[\w-]\/[\w.-]+[@#]|sha\d*[.:=-]|\d[\s.]\d{1,3}[\s.]\d{0,3}\s?$|(?:integrity|checksum|commit|revision|\brev)\W{1,5})$/i;
var PUBLIC_TOKEN_PATTERN = /^sha\d+-|abcdefgh|ABCDEFGH/;
var LEADING_PATH_PATTERN = /^(?:(?:[a-z_-]*|v\d+)\/)+/;
function computeEntropy(token) {
  const characterCounts = /* @__PURE__ */ new Map();
  for (const character of token) characterCounts.set(character, (characterCounts.get(character) ?? 0) + 1);
  let entropyBits = 0;
  for (const count of characterCounts.values())
    entropyBits -= count / token.length * Math.log2(count / token.length);
  return entropyBits;
}
function isWord(subword) {
  return subword.length >= 3 && /[aeiouy]/i.test(subword) && !/[^aeiouy]{5}|q[^ul]|[jvxz][^aeiouypct]/i.test(subword);
}
var splitSubwords = (segment) => segment.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g) ?? [];
function isRandomSegment(segment) {
  return segment.length >= MIN_SEGMENT_LENGTH && /[g-z]/i.test(segment) && segment.length <= splitSubwords(segment).length * MAX_MEAN_SUBWORD_LENGTH;
}
function isRandomToken(token) {
  const segments = token.split(/[_/+=-]+/);
  if (!segments.some(isRandomSegment)) return false;
  const characters = segments.join("");
  const wordLength = segments.flatMap(splitSubwords).filter(isWord).join("").length;
  return wordLength < characters.length * MAX_WORD_RATIO && computeEntropy(characters) >= MIN_ENTROPY_BITS;
}
function findHighEntropySpans(text) {
  const spans = [];
  for (const { 0: token, index } of text.matchAll(TOKEN_PATTERN)) {
    if (!/\d|[a-z][A-Z]/.test(token) || PUBLIC_TOKEN_PATTERN.test(token)) continue;
    const pathLength = LEADING_PATH_PATTERN.exec(token)?.[0].length ?? 0;
    const tokenSuffix = token.slice(pathLength);
    const candidates = tokenSuffix.length >= MIN_TOKEN_LENGTH && isRandomToken(tokenSuffix) ? [{ start: index + pathLength, end: index + token.length }] : [...token.matchAll(HEX_TOKEN_PATTERN)].filter(([digits]) => computeEntropy(digits) >= MIN_HEX_ENTROPY_BITS).map((match) => ({ start: index + match.index, end: index + match.index + match[0].length }));
    if (candidates.length === 0 || PUBLIC_CONTEXT_PATTERN.test(text.slice(Math.max(0, index - CONTEXT_LENGTH), index)))
      continue;
    for (const candidate of candidates) spans.push(candidate);
  }
  return spans;
}

// src/workspace/redaction/secret-formats.ts
var SECRET_BINDING = { name: "", sensitivity: "secret" };
var AMBIGUOUS_BINDING = { name: "", sensitivity: "ambiguous" };
var SECRET_FORMATS = [
  { pattern: /:\/\/[^\s:/@'"`]{0,100}:(?<value>[^\s/'"`]{1,300})(?=@)/g, binding: SECRET_BINDING },
  // In a URL such as `https://TOKEN@host`, treat the user name as a secret if the password is absent, empty, `x`
  // or `x-oauth-basic`.
  {
    pattern: /(?<!ssh):\/\/(?!git@)(?<value>[^\s:/@'"`]{1,300})(?=(?::(?:x-oauth-basic|x)?)?@)/g,
    binding: SECRET_BINDING
  },
  { pattern: /jdbc:oracle:\w{1,10}:\w{1,60}\/(?<value>[^\s@'"]{1,200})(?=@)/g, binding: SECRET_BINDING },
  { pattern: /\b\w{1,60}:(?<value>[^\s:@'"]{1,200})(?=@(?:tcp|unix)\()/g, binding: SECRET_BINDING },
  {
    pattern: /(?:[?&]|&amp;)(?:key|sig|signature|auth|sign|X-Amz-Signature)=(?<value>[\w%.~+/=-]{8,})/gi,
    binding: SECRET_BINDING
  },
  { pattern: /[?&]code=(?<value>[\w%.~+/=-]+)/g, binding: AMBIGUOUS_BINDING },
  {
    pattern: /(?:hooks\.slack\.com\/\w{1,20}|discord(?:app)?\.com\/api\/webhooks|\/bot\/v2\/hook|office\.com\/webhook(?:b2)?|hooks\.zapier\.com\/hooks\/catch|ifttt\.com\/[\w/]{1,80}\/key|hc-ping\.com)\/(?<value>[\w/@-]+)/g,
    binding: SECRET_BINDING
  },
  { pattern: /api\.telegram\.org\/bot(?<value>\d+:[\w-]+)/g, binding: SECRET_BINDING },
  {
    pattern: /:\/\/[\w./:-]{0,200}?hooks?\b[\w./-]{0,100}\/(?<value>[\w-]+)(?![\w./-])/g,
    binding: AMBIGUOUS_BINDING
  },
  {
    pattern: /\b(?:[Bb]earer|Basic) (?!realm=|[A-Z]?[a-z]{1,15}\b(?![~+/=-]))(?<value>[\w.~+/=-]{6,})/g,
    binding: SECRET_BINDING
  },
  { pattern: /\b(?:identified by|password) '(?<value>[^'\s]+)(?=')/gi, binding: SECRET_BINDING },
  {
    pattern: /\bcurl\b[^\n]{0,200}? (?:-u|--user) ["']?[^\s:]{1,100}:(?<value>[^\s'"]+)/g,
    binding: SECRET_BINDING
  },
  { pattern: /\bmysql\w{0,10} [^\n]{0,200}?(?<= )-p(?<value>[^\s'"]+)/g, binding: SECRET_BINDING },
  { pattern: /\s--(?<name>[a-z-]{2,40}) (?<value>[^\s'"`\\-][^\s'"`\\]*)/g },
  { pattern: /^ENV (?<name>\w{1,100}) +(?<value>\S[^\r\n]*)/gm },
  { pattern: /\b(?<name>\w{1,100}) ?\| ?default\(["'](?<value>[^'"\n]+)/g },
  // Matches the default value in a placeholder, such as Spring's `${NAME:default}` or the shell's
  // `${NAME:-default}`.
  { pattern: /\$\{(?<name>[\w.-]{1,100})(?::[-=]?)(?!\?)(?<value>[^{}\n]{1,500})(?=\})/g }
];
var PRIVATE_KEY_PATTERN = /(-----BEGIN [A-Z ]{0,20}PRIVATE KEY[A-Z ]{0,9}-----)(?=(?:\\[rn]|[\s"'`+,\\]){0,200}(?:Proc-Type|Version|[A-Za-z\d+/]{4}))[^]*?(?=-----END|$)/g;
function findSecretFormatSpans(text) {
  const spans = [];
  for (const pattern of [PRIVATE_KEY_PATTERN, ...VENDOR_TOKEN_PATTERNS]) {
    for (const { 0: match, 1: prefix = "", index } of text.matchAll(pattern))
      spans.push({ start: index + prefix.length, end: index + match.length });
  }
  for (const { pattern, binding = UNBOUND } of SECRET_FORMATS) {
    for (const { 0: match, groups, index } of text.matchAll(pattern)) {
      const { name = "", value = "" } = groups;
      const end = index + match.length;
      if (isSecretValue(value, selectStrongest(binding, classifyName(name))))
        spans.push({ start: end - value.length, end });
    }
  }
  return spans;
}

// src/workspace/redaction/text-literals.ts
var NAME_PATTERN = /[\p{Lo}\w][\p{Lo}\w.-]*/gu;
var STRING_PATTERN = /[bfru@]{0,2}("""|'''|`)([^]{0,10000}?)\1|[bfru@]{0,2}(\\?["'])((?:(?!\3)(?:\\.|[^\\\n])){0,10000})\3/y;
var TYPE_ANNOTATION_SOURCE = String.raw`(?: ?: ?[\w&'<>[\]|.? ]{1,40}?| string|\[\d*\])`;
var OPERATOR_PATTERN = new RegExp(
  String.raw`(?:\\?["'])?[\])]{0,2}(?:${TYPE_ANNOTATION_SOURCE}(?= ?=))?[ \t]{0,40}(:=|=>|[!=]==?|(?:\|\||\?\??)?=|[:：])(\s{0,200})`,
  "y"
);
var ARGUMENT_SEPARATOR_PATTERN = /\(\s{0,200}|[ \t]{1,40}(?!`)|["'],\s{0,200}/y;
var FALLBACK_PATTERN = /[^\n;]{0,120}?(?:\|\||\?\?|\bor\b|\?:|\belse\b|\b(?:get|fetch|env)\w{0,20}\(["'][\w.-]{1,80}["'],)\s{0,200}(?=["'`])/iy;
var CONCATENATION_PATTERN = /\s{0,200}(?:\+|\.|\\\r?\n)\s{0,200}/y;
var BLOCK_HEADER_PATTERN = /[|>][+\d-]{0,2}[ \t]*(?=\r?\n)/y;
var HEREDOC_PATTERN = /<<[<~-]?["']?(\w{1,40})["']?\r?\n([^]{0,10000}?)\n\s{0,80}\1\b/dy;
var UNQUOTED_VALUE_PATTERN = /(?:(?:Bearer|Basic|Token) )?([^\s&;,"'`\\<]+)/dy;
var REST_OF_LINE_PATTERN = /[^\r\n]*/y;
var ELEMENT_TEXT_PATTERN = />([^<>]{1,2000})<\//dy;
var PAIRED_VALUE_PATTERN = /["']?,?\s{1,200}["']?value["']? ?[:=] ?/y;
var MAX_INDENT_LENGTH = 200;
function matchAtOffset(pattern, text, offset) {
  pattern.lastIndex = offset;
  return pattern.exec(text);
}
function skipMatch(pattern, text, offset) {
  return matchAtOffset(pattern, text, offset) ? pattern.lastIndex : void 0;
}
function readStrings(text, offset, binding) {
  const literals = [];
  for (let match; offset !== void 0 && (match = matchAtOffset(STRING_PATTERN, text, offset)); ) {
    const end = STRING_PATTERN.lastIndex - (match[1] ?? match[3]).length;
    literals.push({ start: end - (match[2] ?? match[4]).length, end, binding });
    offset = skipMatch(CONCATENATION_PATTERN, text, STRING_PATTERN.lastIndex);
  }
  return literals;
}
function readGroup(pattern, text, offset, binding) {
  const [start, end] = matchAtOffset(pattern, text, offset)?.indices?.at(-1) ?? [];
  return start === void 0 || end === void 0 ? [] : [{ start, end, binding }];
}
function readBlock(text, offset, indent, binding) {
  const end = skipMatch(new RegExp(`(?:(?:\\r?\\n)+[ \\t]{${indent + 1}}.*)+`, "y"), text, offset);
  return end === void 0 ? [] : [{ start: offset, end, binding }];
}
function readAssignedValue(text, nameOffset, offset, binding, isCode) {
  const [, operator, whitespace = ""] = matchAtOffset(OPERATOR_PATTERN, text, offset) ?? [];
  const start = operator ? OPERATOR_PATTERN.lastIndex : skipMatch(PAIRED_VALUE_PATTERN, text, offset);
  if (start === void 0) return [];
  const stringLiterals = readStrings(text, start, binding);
  if (stringLiterals.length > 0) return stringLiterals;
  const linePrefix = /(?:^|\n)([ \t#/*-]*(?:(?:export|ENV|ARG|set) )?)$/.exec(
    text.slice(Math.max(0, nameOffset - MAX_INDENT_LENGTH), nameOffset)
  )?.[1];
  const blockStart = skipMatch(BLOCK_HEADER_PATTERN, text, start);
  if (blockStart !== void 0) return readBlock(text, blockStart, linePrefix?.length ?? 0, binding);
  if (whitespace.includes("\n")) return [];
  const expressionLiterals = [
    ...readGroup(HEREDOC_PATTERN, text, start, binding),
    ...readStrings(text, skipMatch(FALLBACK_PATTERN, text, start), binding)
  ];
  if (expressionLiterals.length > 0 || operator && !/^[:=：]$/.test(operator)) return expressionLiterals;
  const [value] = readGroup(UNQUOTED_VALUE_PATTERN, text, start, binding);
  if (!value || /^[$({[]|^[\w.]+[([]|^[a-z_]+(?:\.[a-z_]+)+\W*$/i.test(text.slice(value.start, value.end)))
    return [];
  const isCompactAssignment = operator === "=" && whitespace === "" && !/[(,] ?$/.test(text.slice(Math.max(0, nameOffset - 2), nameOffset));
  if (isCode || linePrefix === void 0)
    return [isCompactAssignment || !operator ? value : { ...value, binding: weakenBinding(binding) }];
  return [{ ...value, end: skipMatch(REST_OF_LINE_PATTERN, text, start) }];
}
function readArgument(text, name, offset, binding) {
  const separator = matchAtOffset(ARGUMENT_SEPARATOR_PATTERN, text, offset)?.[0];
  const hasSecretSuffix = splitWords(name).slice(-2).some((word) => isSecretWord(word) || word === "key");
  if (!separator || !hasSecretSuffix || /(?:^|\.)get/.test(name)) return [];
  const start = offset + separator.length;
  const isListItem = separator.includes(",") && !/[)\r\n]/.test(text[skipMatch(STRING_PATTERN, text, start) ?? start] ?? "\n");
  return readStrings(text, start, isListItem ? weakenBinding(binding) : binding);
}
function findTextLiterals(text, isCode) {
  const literals = [];
  let scannedOffset = 0;
  for (const { 0: name, index } of text.matchAll(NAME_PATTERN)) {
    if (index < scannedOffset) continue;
    const previousCharacter = text[index - 1] ?? "";
    const binding = /["']/.test(previousCharacter) ? classifyKeyString(name) : classifyName(name);
    const isDirective = /^\s[:@[]$/.test(text.slice(Math.max(0, index - 2), index)) && /^\]?="/.test(text.slice(index + name.length, index + name.length + 3));
    if (binding.sensitivity === "none" || isDirective || previousCharacter === "/" && text[index - 2] !== "/")
      continue;
    const offset = index + name.length;
    const boundLiterals = [
      ...previousCharacter === "<" ? readGroup(ELEMENT_TEXT_PATTERN, text, offset, binding) : [],
      ...previousCharacter === "{" && text[index - 2] === "$" ? [] : readAssignedValue(text, index, offset, binding, isCode),
      ...readArgument(text, name, offset, binding)
    ];
    for (const literal of boundLiterals) {
      literals.push({ ...literal, nameOffset: index });
      if (binding.sensitivity === "secret") scannedOffset = Math.max(scannedOffset, literal.end);
    }
  }
  return literals;
}

// src/workspace/redaction/source.ts
var PARSED_CODE_EXTENSIONS = [...CODE_EXTENSIONS, ...SCRIPT_HOST_EXTENSIONS, ".pyw"];
var UNPARSED_CODE_EXTENSIONS = ".go .rb .php .cs .kt .kts .gradle .groovy .scala .rs .swift .dart .c .cc .cpp .h .lua .ex .exs".split(" ");
var CODE_FILE_PATTERN = createExtensionPattern(
  [...PARSED_CODE_EXTENSIONS, ...UNPARSED_CODE_EXTENSIONS],
  "i"
);
var PARSED_CODE_FILE_PATTERN = createExtensionPattern(PARSED_CODE_EXTENSIONS, "i");
var MARKUP_FILE_PATTERN = /\.(?:vue|svelte|html?)$/i;
var TRANSLATION_FILE_PATTERN = /(?:^|\/)(?:i18n|l10n|intl|locales?|langs?|translations?|messages)(?:\/|[\w-]*\.(?:properties|json)$)/i;
var SECRET_CONTEXT_PATTERN = /hmac|cipher|crypt|argon2|log_?in|signIn|signWith|authenticate|getConnection|Sequelize|create_\w*user|encoder|KeySpec|Fernet|Stripe|URLSafe|mysql|(?:key|trust)Store|["']Basic |:\/\/[\w-]+:["']/i;
var PLACEHOLDER_DEFAULT_PATTERN = /(\$\{[\w.-]{1,100}:[-=]?)(?!\?)([^{}\n]+)\}/g;
var MIN_DISTINCTIVE_LENGTH = 16;
function hasSecretName(text) {
  let hasAmbiguousName = false;
  for (const [name] of text.matchAll(/[\p{Lo}\w-]{2,}(?:\.keys?\b)?/gu)) {
    const { sensitivity } = classifyName(name);
    if (sensitivity === "secret" || sensitivity === "ambiguous" && /auth$/i.test(name)) return true;
    hasAmbiguousName ||= sensitivity === "ambiguous";
  }
  if (SECRET_CONTEXT_PATTERN.test(text)) return true;
  return hasAmbiguousName && text.split(/[\s"'`<>]+/).some(isCredentialLike);
}
function mergeSpans(spans) {
  const mergedSpans = [];
  for (const { start, end } of spans.toSorted((left, right) => left.start - right.start)) {
    const lastSpan = mergedSpans.at(-1);
    if (lastSpan && start <= lastSpan.end)
      mergedSpans[mergedSpans.length - 1] = { start: lastSpan.start, end: Math.max(lastSpan.end, end) };
    else if (end > start) mergedSpans.push({ start, end });
  }
  return mergedSpans;
}
async function findBoundLiterals(file, text) {
  const isCode = CODE_FILE_PATTERN.test(file);
  const dataLiterals = await findDataLiterals(file, text);
  const program = PARSED_CODE_FILE_PATTERN.test(file) ? await (await import("./read-program-FUXA423E.js")).readProgram(file, text.replace(/[\x80-\xff]/g, "x")) : void 0;
  if (!program) return [...dataLiterals ?? [], ...findTextLiterals(text, isCode || !!dataLiterals)];
  const { tree } = program;
  const codeLiterals = findCodeLiterals(tree, text);
  if (tree.syntaxErrorLine !== void 0)
    return [...dataLiterals ?? [], ...codeLiterals, ...findTextLiterals(text, true)];
  const markupLiterals = MARKUP_FILE_PATTERN.test(file) ? findTextLiterals(text, true).filter(
    ({ nameOffset }) => !program.scripts.some(({ start, end }) => start <= nameOffset && nameOffset < end)
  ) : [];
  return [
    ...dataLiterals ?? [],
    ...codeLiterals,
    ...markupLiterals,
    ...findEmbeddedLiterals(text, [...codeLiterals, ...tree.comments])
  ];
}
function findEmbeddedLiterals(text, containers) {
  return containers.flatMap((container) => {
    const content = text.slice(container.start, container.end);
    return findTextLiterals(content, true).map(({ start, end, binding }) => ({
      start: container.start + start,
      end: container.start + end,
      binding
    }));
  });
}
function selectSecretSpans(text, literals) {
  return literals.flatMap(({ start, end, binding }) => {
    if (binding.sensitivity === "none") return [];
    const content = text.slice(start, end);
    if (isSecretValue(content, binding))
      return [{ start: end - content.trimStart().length, end: start + content.trimEnd().length }];
    return [...content.matchAll(PLACEHOLDER_DEFAULT_PATTERN)].filter((match) => isSecretValue(match[2], binding)).map(({ 0: match, 1: prefix = "", index }) => ({
      start: start + index + prefix.length,
      end: start + index + match.length - 1
    }));
  });
}
async function findSecretSpans(file, text) {
  const literals = hasSecretName(text) ? await findBoundLiterals(file, text) : [];
  const boundLiterals = TRANSLATION_FILE_PATTERN.test(file) ? literals.map((literal) => ({ ...literal, binding: weakenBinding(literal.binding) })) : literals;
  return mergeSpans([
    ...selectSecretSpans(text, boundLiterals),
    ...findSecretFormatSpans(text),
    ...findHighEntropySpans(text)
  ]);
}
function isDistinctiveValue(value) {
  return isCredentialLike(value) || value.length >= MIN_DISTINCTIVE_LENGTH && !/\s/.test(value);
}
function redactSpans(text, spans, values = /* @__PURE__ */ new Set()) {
  const repeatedSpans = values.size === 0 ? [] : [/[^\s"'`]+/g, /[\w+-]+/g].flatMap(
    (pattern) => [...text.matchAll(pattern)].filter(([token]) => values.has(token)).map(({ 0: token, index }) => ({ start: index, end: index + token.length }))
  );
  let redactedText = "";
  let offset = 0;
  for (const { start, end } of mergeSpans([...spans, ...repeatedSpans])) {
    redactedText += text.slice(offset, start) + text.slice(start, end).replace(/\S[^\r\n]*/g, REDACTED);
    offset = end;
  }
  return redactedText + text.slice(offset);
}
function getSpanValues(text, spans) {
  return spans.map(({ start, end }) => text.slice(start, end));
}
function redactFragment(text) {
  const boundSpans = selectSecretSpans(text, findTextLiterals(text, true));
  return redactSpans(text, [...boundSpans, ...findSecretFormatSpans(text), ...findHighEntropySpans(text)]);
}
async function redactFileText(file, text) {
  if (isSecretFile(file)) return redactSpans(text, [{ start: 0, end: text.length }]);
  const spans = await findSecretSpans(file, text);
  return redactSpans(text, spans, new Set(getSpanValues(text, spans).filter(isDistinctiveValue)));
}

export {
  classifyName,
  isCredentialLike,
  findSecretSpans,
  isDistinctiveValue,
  redactSpans,
  getSpanValues,
  redactFragment,
  redactFileText
};

// src/contracts/messages/inputs.ts
var en = {
  missing: (file) => `${file} does not exist. Check the path.`,
  notAFile: (file) => `${file} is not a file. Name the file itself.`,
  unreadable: (file, errorCode) => `${file} cannot be read (${errorCode}). Check its permissions.`,
  unwritable: (file, errorCode) => `${file} cannot be written (${errorCode}) and is unchanged. Check its permissions and the free disk space.`,
  outside: (file) => `${file} is a link that leads out of the repository. Put the file itself there.`,
  tooLarge: (file, megabytes) => `${file} is over the limit of ${megabytes} MB. Use a smaller file.`,
  notText: (file) => `${file} is not UTF-8 text. Save it as UTF-8.`,
  badJson: (location, problem) => `${location} is not valid JSON (${problem}). Correct it there.`,
  empty: (file) => `${file} is empty. Check the command that wrote it.`,
  damagedJson: (file) => `${file} is not valid JSON: it was truncated, edited or saved in another format. Generate it again.`,
  tooDeep: "nested too deeply",
  repeatedKey: (location, key) => `${location}: ${key} is set twice. Keep one.`,
  unknownKey: (location, key, validKeys) => `${location}: ${key} is not a setting. Use one of: ${validKeys}.`,
  badSetting: (location, key, problem) => `${location}: ${key}: ${problem}. Correct it there.`,
  notAnObject: (file) => `${file} must contain one JSON object, such as { "depth": 5 }.`,
  oneOf: (keys) => `needs exactly one of ${keys}`,
  unsupportedVersion: (file, version) => `${file} has version ${version}, and this release reads version 1. Update dsh-plugin-impact-debug.`,
  badLink: "A link needs a symbol, and either a title or a caller.",
  notAChecklist: (file) => `${file} is not a saved checklist. Save one with dsh-impact --json.`,
  notCoverage: (file) => `${file} is not LCOV, Istanbul JSON, Cobertura XML or JaCoCo XML. Export one of those.`,
  brokenCoverage: (file, line) => `${file} is damaged or truncated at line ${line}. Run the tests again to regenerate it.`,
  unrelatedCoverage: (file) => `${file} covers no file of this repository. Check that it comes from this project.`,
  unmeasured: (count, file) => `The coverage has no data for ${file}${count > 1 ? ` and ${count - 1} more changed files` : ""}, which count as not run.`,
  damagedHistory: (file) => `The history in ${file} cannot be read and was not used.`,
  newerHistory: (file, version) => `The history in ${file} has format version ${version}, from a newer release, and is unchanged. Update the plugin to save ticks and bugs.`
};
var INPUT_MESSAGES = {
  en,
  zh: {
    missing: (file) => `${file} 不存在，请检查路径。`,
    notAFile: (file) => `${file} 不是文件，请指定文件本身。`,
    unreadable: (file, errorCode) => `无法读取 ${file}（${errorCode}），请检查权限。`,
    unwritable: (file, errorCode) => `无法写入 ${file}（${errorCode}），文件未改动。请检查权限和磁盘空间。`,
    outside: (file) => `${file} 是指向仓库之外的链接，请把文件本身放在该位置。`,
    tooLarge: (file, megabytes) => `${file} 超过 ${megabytes} MB 的上限，请使用较小的文件。`,
    notText: (file) => `${file} 不是 UTF-8 文本，请另存为 UTF-8。`,
    badJson: (location, problem) => `${location} 不是合法的 JSON（${problem}），请修正该处。`,
    empty: (file) => `${file} 是空文件，请检查生成它的命令。`,
    damagedJson: (file) => `${file} 不是合法的 JSON：可能被截断、被编辑过，或保存成了其他格式。请重新生成。`,
    tooDeep: "嵌套过深",
    repeatedKey: (location, key) => `${location}：${key} 设置了两次，请只保留一个。`,
    unknownKey: (location, key, validKeys) => `${location}：没有 ${key} 这个设置项。可用的有：${validKeys}。`,
    badSetting: (location, key, problem) => `${location}：${key}：${problem}。请修正该处。`,
    notAnObject: (file) => `${file} 的内容必须是一个 JSON 对象，例如 { "depth": 5 }。`,
    oneOf: (keys) => `${keys} 中必须且只能设置一个`,
    unsupportedVersion: (file, version) => `${file} 的版本是 ${version}，当前只支持版本 1。请升级 dsh-plugin-impact-debug。`,
    badLink: "手动影响点需要符号，以及标题或调用方二者之一。",
    notAChecklist: (file) => `${file} 不是已保存的清单。请用 dsh-impact --json 保存。`,
    notCoverage: (file) => `${file} 不是 LCOV、Istanbul JSON、Cobertura XML 或 JaCoCo XML，请导出其中一种格式。`,
    brokenCoverage: (file, line) => `${file} 在第 ${line} 行损坏或被截断，请重新运行测试生成。`,
    unrelatedCoverage: (file) => `${file} 不包含本仓库的任何文件，请确认它来自这个项目。`,
    unmeasured: (count, file) => `覆盖率数据中没有 ${file}${count > 1 ? ` 等 ${count} 个改动的文件` : ""}，按未执行处理。`,
    damagedHistory: (file) => `无法读取 ${file} 中的历史记录，本次未使用。`,
    newerHistory: (file, version) => `${file} 中的历史记录来自更新的版本（格式版本 ${version}），文件未改动。请更新插件后再保存勾选和缺陷记录。`
  }
};

export {
  INPUT_MESSAGES
};

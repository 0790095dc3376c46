// The text of debug mode's command rows, questions, warnings and receipts.
import type { Phase, ProcedureGate } from '../debug.ts'
import type { Translated } from './lang.ts'

export const formatCount = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? '' : 's'}`

const en = {
  entered:
    'Debug mode is on. The agent plants probes, you reproduce, and the probes are removed when you confirm the fix.',
  enteredSummary: 'Debug mode',
  alreadyOpen: (label: string) =>
    `This chat is still debugging (task ${label}). Type a message to continue, or run /debug abort to end that task.`,
  subagent: 'Debug mode runs in the main chat. Go back to it and run /debug there.',
  noTask: 'This chat has no open debug task. /debug status shows those of the workspace.',
  ticketRevoked: 'Debug mode is off. No task had started.',
  stale:
    'The task has changed since this panel was loaded, so nothing was done. Review it, then choose again.',
  busy: 'The agent is still working. Wait for it, or stop it, then choose.',
  noAgent: 'DSH could not reopen this chat. Reload the page, then try again.',
  newerTask: (path: string) =>
    `${path} was written by a newer version of this plugin. Update the plugin, then try again.`,
  cannotSave: (directory: string, cause: string) =>
    `Cannot save the debug task in ${directory} (${cause}). Free some space or make it writable, then try again.`,
  noDirectory: (tempDirectory: string, cause: string) =>
    `Cannot write to ${tempDirectory} (${cause}), nor to .dsh/ in the workspace. Free some space, or set DSH_DEBUG_MODE_TMP to a writable directory.`,
  noServer: 'This DSH has no web server for probes to reach. Run `dsh web`, or set `debug.listen`.',
  verdict: { resolved: 'Issue resolved', reproduces: 'Still reproduces', 'not-seen': 'It did not happen' },
  phase: {
    active: "agent's turn",
    'awaiting-user': 'your turn',
    'awaiting-agent': "agent's turn",
    closing: 'closing',
    closed: 'closed',
  } satisfies Record<Phase, string>,
  degraded: {
    'evidence-first': 'the agent changed code before it had evidence',
    'read-first': 'the agent continued without reading the log',
    'probe-the-fix': 'the fix has no probe that could show that it worked',
    'true-lists': "the agent's file lists do not match the scan",
  } satisfies Record<ProcedureGate, string>,
  warning: {
    degraded: (round: number, description: string) => `Gate degraded in round ${round}: ${description}.`,
    scanInactive:
      'Residue scan inactive: the workspace cannot be searched, so only files that the agent edited are checked.',
    inWorkspace: (directory: string) =>
      `The temp directory cannot be written, so the log is in the workspace, ignored by git: ${directory}`,
    directoryDeleted:
      "The task's temp directory was deleted and has been recreated. Earlier records are lost: reproduce once more.",
    unwritable: (directory: string, cause: string) =>
      `Records cannot be written to ${directory} (${cause}). Free some space or make it writable, then reproduce once more.`,
    staleCode: (processes: string) =>
      `Old code is still running (${processes}). Rebuild, restart or reload it, then reproduce.`,
    blocked:
      "The page's Content Security Policy blocks the probes' records. Choose “Still reproduces” so that the agent allows them.",
    addressChanged: (url: string) =>
      `DSH is now at ${url}, but the probes use its old address. Restart DSH on the old port, or ask the agent to update them.`,
    recordsDropped: (count: number) =>
      `A probe is flooding the log: ${count} records were counted but not kept.`,
    noListener: (address: string, cause: string) =>
      `Cannot listen on ${address} (${cause}), so only this machine reaches the probe route. Change debug.listen.`,
    verdictVoided: (files: string) =>
      `${files} changed after your “Issue resolved”, so the task is still open. Check the program again, then choose.`,
    noNewEvidence: 'Three rounds gave no new evidence. Tell the agent in a message how to continue.',
    failure: (file: string, cause: string) => `${file} was not cleaned: ${cause}.`,
    paused:
      'The cleanup is paused. Choose “Finish cleanup” to continue, or run /debug abort to close the task and leave the rest in the code.',
  },
  question: {
    ask: (location: string) => `What should happen to the leftover at ${location}?`,
    removes: (lines: string) => `Delete removes the markers and this code: ${lines}`,
    removesMarkers: 'Delete removes only the markers.',
    keeps: (lines: string) => `This code stays, with everything outside the markers: ${lines}`,
    keepsRest: 'All other code stays.',
    restores: (lines: string) => `This code replaces it: ${lines}`,
    moreLines: (count: number) => `and ${formatCount(count, 'more line')}`,
    separator: ', ',
    keep: 'Keep',
    delete: 'Delete',
    handle: "I'll handle it",
  },
  status: {
    empty: 'No open debug task and no marker in this workspace.',
    tasks: 'Tasks',
    task: (label: string, round: number, phase: string) => `${label}: round ${round}, ${phase}`,
    thisChat: 'this chat',
    otherChat: 'another chat',
    abandoned: 'abandoned',
    orphanedTask: (label: string) => `${label}: abandoned, its chat is unknown`,
    markers: (count: number) => `Markers in the workspace (${count})`,
    noMarkers: 'No marker is in the workspace.',
    leftover: 'leftover',
    more: (count: number) => `… and ${count} more. \`dsh-impact residue\` lists all.`,
    hint: 'Run /debug clean to remove the leftovers.',
  },
  nothingToClean: 'No leftovers of closed or abandoned tasks are in this workspace.',
  stillOpen: (label: string) =>
    `Task ${label} is still open, so its probes stay. /debug abort in its chat ends it.`,
  cleaned: 'Leftovers cleaned.',
  partlyCleaned: 'Some leftovers were removed, and others remain.',
  nothingRemoved: 'Nothing was removed, and leftovers remain.',
  abandonedTaskClosed: (label: string) => `The abandoned task ${label} is now closed.`,
  receiptShown: 'The receipt is above the input again.',
  noReceipt: 'This chat has no receipt. One is kept for seven days, or until the next task or /debug undo.',
  confirmation: {
    ask: (verdict: string) => `Did you just choose “${verdict}”?`,
    detail:
      'This answer did not come from the browser in which the debug task began. Another program on this machine, such as a command of the agent, could have sent it.',
    yes: 'Yes, that was me',
    no: 'No',
    refused:
      'The answer was not confirmed, so nothing was done. Choose it on the panel, and confirm it if DSH asks.',
  },
  restored: (files: string) => `The last cleanup is undone in: ${files}`,
  nothingRestored: 'No file was restored.',
  notRestored: (file: string, cause: string) => `${file} was not restored: ${cause}.`,
  backup: (directory: string) => `The files as they were before the cleanup are in ${directory}`,
  receipt: {
    title: { resolved: 'Resolved', aborted: 'Aborted' },
    symptom: 'Symptom',
    cause: 'Cause',
    evidence: 'Evidence',
    columns: (before: number, after: number) => ['Probe', 'Field', `Round ${before}`, `Round ${after}`],
    singleRoundColumns: (round: number) => ['Probe', 'Field', `Round ${round}`],
    hits: 'hits',
    noProbeFired: (round: number) =>
      `No probe fired in round ${round}, so the evidence is all from before it.`,
    fix: { resolved: 'Fix', aborted: 'Changes left in place' },
    noFix: 'No code was changed.',
    otherChanges: (files: string) =>
      `Changed during the task, but not by the agent's edits or commands: ${files}`,
    secretFileHidden: (file: string) => `${file} contains secrets, so its change is not shown.`,
    omittedLines: (lineCount: number) => `… ${formatCount(lineCount, 'more line')}`,
    cleanup: 'Cleanup',
    fixesKept: 'Fixes kept',
    probesRemoved: 'Probes removed',
    tempsUndone: 'Temporary changes undone',
    none: 'none',
    left: { keep: 'Kept by your choice', handle: 'Left for you to handle' },
    stillInGit: (files: string) =>
      `The staged or committed version still contains probes: ${files}. Stage these files again.`,
    stillInRef: (ref: string, files: string) =>
      `${ref} still contains markers of this task: ${files}. Run /debug clean once you have applied it or checked it out.`,
    workTreeClean: 'A fresh scan found no marker of this task in the work tree.',
    clean: 'A fresh scan found no marker of this task.',
    remaining: (locations: string) => `A fresh scan still finds markers: ${locations}`,
    checklist: 'What to retest',
    noChecklist: (reason: string) => `No checklist: ${reason}`,
    removed: (probeCount: number) => `${formatCount(probeCount, 'probe')} removed`,
    notClean: 'Leftovers remain',
  },
}

export const DEBUG_MESSAGES: Translated<typeof en> = {
  en,
  zh: {
    entered: '已进入调试模式。智能体埋探针，你来复现；你确认问题已解决后，探针会被清除。',
    enteredSummary: '调试模式',
    alreadyOpen: (label) =>
      `当前会话仍在调试（任务 ${label}）。直接发消息即可继续，或运行 /debug abort 结束该任务。`,
    subagent: '调试模式只能在主会话中使用。请回到主会话再运行 /debug。',
    noTask: '当前会话没有进行中的调试任务。/debug status 可查看工作区内的任务。',
    ticketRevoked: '已退出调试模式，任务尚未开始。',
    stale: '面板显示之后任务已有变化，本次操作未生效。请查看后重新选择。',
    busy: '智能体仍在工作。请等它结束或先停止它，再做选择。',
    noAgent: 'DSH 无法恢复当前会话。请刷新页面后重试。',
    newerTask: (path) => `${path} 由更新版本的插件写入。请更新插件后重试。`,
    cannotSave: (directory, cause) =>
      `无法把调试任务保存到 ${directory}（${cause}）。请释放空间或设为可写后重试。`,
    noDirectory: (tempDirectory, cause) =>
      `无法写入 ${tempDirectory}（${cause}），也无法写入工作区的 .dsh/。请释放空间，或把 DSH_DEBUG_MODE_TMP 设为可写的文件夹。`,
    noServer: '当前 DSH 没有可供探针访问的 Web 服务。请运行 `dsh web`，或设置 `debug.listen`。',
    verdict: { resolved: '问题已解决', reproduces: '问题复现，需要进一步修复', 'not-seen': '这次没有出现' },
    phase: {
      active: '轮到智能体',
      'awaiting-user': '轮到你',
      'awaiting-agent': '轮到智能体',
      closing: '正在收尾',
      closed: '已结束',
    },
    degraded: {
      'evidence-first': '智能体在拿到证据之前就改了代码',
      'read-first': '智能体没有读日志就进入了下一轮',
      'probe-the-fix': '修复没有配上能验证效果的探针',
      'true-lists': '智能体给出的文件清单与扫描结果不符',
    },
    warning: {
      degraded: (round, description) => `第 ${round} 轮门禁已降级：${description}。`,
      scanInactive: '残留扫描未生效：无法搜索工作区，只检查智能体编辑过的文件。',
      inWorkspace: (directory) => `临时目录不可写，日志改放在工作区内（git 会忽略）：${directory}`,
      directoryDeleted: '任务的临时目录被清空，现已重建。之前的记录已丢失，请再复现一次。',
      unwritable: (directory, cause) =>
        `无法把记录写入 ${directory}（${cause}）。请释放空间或设为可写，然后再复现一次。`,
      staleCode: (processes) => `旧代码仍在运行（${processes}）。请重新构建、重启或刷新后再复现。`,
      blocked:
        '页面的内容安全策略（CSP）拦截了探针记录。请选择“问题复现，需要进一步修复”，让智能体临时放行。',
      addressChanged: (url) =>
        `DSH 现在的地址是 ${url}，探针里仍是旧地址。请用原端口重启 DSH，或让智能体更新探针。`,
      recordsDropped: (count) => `有探针在大量写日志：${count} 条记录只计数、未保存。`,
      noListener: (address, cause) =>
        `无法监听 ${address}（${cause}），只有本机能访问探针接口。请修改 debug.listen。`,
      verdictVoided: (files) =>
        `你确认“问题已解决”之后，${files} 又有改动，因此任务尚未结束。请重新验证后再选择。`,
      noNewEvidence: '连续三轮没有新证据。请发消息告诉智能体接下来怎么做。',
      failure: (file, cause) => `${file} 未能清理：${cause}。`,
      paused: '清理已暂停。点击“继续清理”接着处理，或运行 /debug abort 结束任务并把剩余内容留在代码里。',
    },
    question: {
      ask: (location) => `如何处理 ${location} 的残留？`,
      removes: (lines) => `“删除”会移除标记和这些代码：${lines}`,
      removesMarkers: '“删除”只移除标记。',
      keeps: (lines) => `这些代码会保留，标记之外的内容也都保留：${lines}`,
      keepsRest: '其余代码全部保留。',
      restores: (lines) => `原处会换成这些代码：${lines}`,
      moreLines: (count) => `另有 ${count} 行`,
      separator: '、',
      keep: '保留',
      delete: '删除',
      handle: '我自己处理',
    },
    status: {
      empty: '这个工作区没有进行中的调试任务，也没有任何标记。',
      tasks: '任务',
      task: (label, round, phase) => `${label}：第 ${round} 轮，${phase}`,
      thisChat: '当前会话',
      otherChat: '其他会话',
      abandoned: '已搁置',
      orphanedTask: (label) => `${label}：已搁置，找不到所属会话`,
      markers: (count) => `工作区内的标记（${count}）`,
      noMarkers: '工作区内没有标记。',
      leftover: '残留',
      more: (count) => `……还有 ${count} 处。\`dsh-impact residue\` 可列出全部。`,
      hint: '运行 /debug clean 可清除残留。',
    },
    nothingToClean: '这个工作区没有已结束任务的残留。',
    stillOpen: (label) =>
      `任务 ${label} 仍在进行，它的探针已保留。在它所属的会话中运行 /debug abort 可结束该任务。`,
    cleaned: '残留已清理。',
    partlyCleaned: '已清理部分残留，其余仍在。',
    nothingRemoved: '没有移除任何内容，残留仍在。',
    abandonedTaskClosed: (label) => `已搁置的任务 ${label} 现已结束。`,
    receiptShown: '回执已重新显示在输入框上方。',
    noReceipt: '当前会话没有回执。回执保留七天，开始下一个任务或运行 /debug undo 后即删除。',
    confirmation: {
      ask: (verdict) => `刚才是你选择了“${verdict}”吗？`,
      detail: '这个回答不是来自发起调试任务的浏览器，有可能是本机的其他程序（例如智能体执行的命令）发出的。',
      yes: '是我',
      no: '不是',
      refused: '该回答未经确认，本次操作未生效。请在面板上选择，并在 DSH 询问时确认。',
    },
    restored: (files) => `已撤销上次清理：${files}`,
    nothingRestored: '没有恢复任何文件。',
    notRestored: (file, cause) => `${file} 未恢复：${cause}。`,
    backup: (directory) => `清理前的文件保存在 ${directory}`,
    receipt: {
      title: { resolved: '已解决', aborted: '已中止' },
      symptom: '现象',
      cause: '原因',
      evidence: '证据',
      columns: (before, after) => ['探针', '字段', `第 ${before} 轮`, `第 ${after} 轮`],
      singleRoundColumns: (round) => ['探针', '字段', `第 ${round} 轮`],
      hits: '命中次数',
      noProbeFired: (round) => `第 ${round} 轮没有任何探针命中，因此没有这一轮的证据。`,
      fix: { resolved: '修复', aborted: '保留下来的改动' },
      noFix: '没有改动代码。',
      otherChanges: (files) => `任务期间还有这些文件发生改动，但不是智能体的编辑或命令造成的：${files}`,
      secretFileHidden: (file) => `${file} 含有机密，不显示其改动。`,
      omittedLines: (lineCount) => `……还有 ${lineCount} 行`,
      cleanup: '清理',
      fixesKept: '保留的修复',
      probesRemoved: '移除的探针',
      tempsUndone: '撤销的临时改动',
      none: '无',
      left: { keep: '按你的选择保留', handle: '留给你处理' },
      stillInGit: (files) => `暂存区或已提交的版本里仍有探针：${files}。请重新暂存这些文件。`,
      stillInRef: (ref, files) =>
        `${ref} 里仍有本任务的标记：${files}。应用或检出它之后，请运行 /debug clean。`,
      workTreeClean: '重新扫描后，工作区文件里没有本任务的标记。',
      clean: '重新扫描后，没有发现本任务的任何标记。',
      remaining: (locations) => `重新扫描后仍有标记：${locations}`,
      checklist: '需要回归的内容',
      noChecklist: (reason) => `未生成清单：${reason}`,
      removed: (probeCount) => `已移除 ${probeCount} 个探针`,
      notClean: '仍有残留',
    },
  },
}

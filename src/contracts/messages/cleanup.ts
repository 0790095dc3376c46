// Messages about residue, cleanup and undo.
import type { Translated } from './lang.ts'

const en = {
  unverifiedReason: {
    foreign: 'This marker belongs to no open task.',
    unpaired: 'This marker is unpaired, or is not a comment of its own.',
    nested: 'This block lies inside or across another, so its extent is unclear.',
    unmarked: 'This looks like a probe, but has no markers around it.',
    'holds-code': 'This probe block also contains code that is not a probe.',
    'holds-fix': 'This block contains a change marker, so a fix may be inside it.',
    'replaced-code': 'This probe block replaced original lines.',
    needed: 'The code around this block would break or change its meaning without it.',
    altered: 'The host wrote this probe, but it was changed afterwards.',
    formatted: 'A formatter changed the code around the probes. Deleting them also reverts that formatting.',
    stuck: 'The file would no longer parse without this, so it is never deleted. Remove it manually.',
    entangled: 'A probe here is mixed with other code, so it is never deleted. Remove it manually.',
    unwatched:
      'This block was not written in one watched edit, so the code that it replaced is not known for certain.',
  },
  failure: {
    denied: 'the sandbox policy does not allow writing it. Change the permission mode, then try again',
    'read-only': 'it is read-only. Make it writable, then try again',
    full: 'the disk is full. Free some space, then try again',
    edited: 'it was edited in the meantime, and those edits were kept',
    outside: 'it lies outside the workspace, or a link leads there',
    'utf-16': 'it was saved as UTF-16. Save it as UTF-8, then try again',
    'too-large': 'it is larger than 16 MiB',
    unreadable: 'it cannot be read or replaced. Check that no other program locks it, then try again',
  },
  residueKind: {
    probe: 'probe block',
    temp: 'temp block',
    change: 'change marker',
    broken: 'unpaired marker',
    call: 'probe call without markers',
  },
  residueFound: (count: number): string =>
    `${count} debug leftover${count === 1 ? '' : 's'}. Finish the task in DSH or run /debug clean there, then stage the files again.`,
  noResidue: 'No debug markers or probe calls.',
  residueUsage: 'Usage: dsh-impact residue [--staged] [--json] [--lang en|zh]',
  nothingToUndo: 'No cleanup of the last seven days is left to undo in this workspace.',
  cannotStore: (directory: string, cause: string): string =>
    `Cannot write to ${directory} (${cause}), where debug mode keeps its backups. No source file is changed without one. Free some space or make it writable, then try again.`,
  newerLedger: (path: string): string =>
    `${path} was written by a newer version of this plugin. Update the plugin, then try again.`,
}

export type UnverifiedReason = keyof typeof en.unverifiedReason
export type FailureCause = keyof typeof en.failure

export const CLEANUP_MESSAGES: Translated<typeof en> = {
  en,
  zh: {
    unverifiedReason: {
      foreign: '这个标记不属于任何进行中的任务。',
      unpaired: '这个标记没有配对，或者不是一条独立的注释。',
      nested: '这个块与另一个块嵌套或交叉，范围不明确。',
      unmarked: '这看起来是探针，但前后没有标记。',
      'holds-code': '这个探针块里还有不属于探针的代码。',
      'holds-fix': '这个块里有修改标记，其中可能包含修复。',
      'replaced-code': '这个探针块替换了原有的代码行。',
      needed: '去掉这个块后，周围的代码会出错或改变含义。',
      altered: '这个探针由宿主写入，但之后被改动过。',
      formatted: '格式化工具改动了探针周围的代码。删除探针时会一并撤销这些改动。',
      stuck: '去掉它之后文件将无法解析，因此不会自动删除。请手动移除。',
      entangled: '这里的探针和其他代码混在一起，因此不会自动删除。请手动移除。',
      unwatched: '这个块不是在一次受监视的编辑中写入的，无法确定这里原来的内容。',
    },
    failure: {
      denied: '沙箱策略不允许写入。请更改权限模式后重试',
      'read-only': '文件是只读的。请设为可写后重试',
      full: '磁盘已满。请释放空间后重试',
      edited: '文件在此期间被编辑过，这些编辑已保留',
      outside: '文件位于工作区之外，或链接指向工作区之外',
      'utf-16': '文件被保存为 UTF-16。请另存为 UTF-8 后重试',
      'too-large': '文件超过 16 MiB',
      unreadable: '无法读取或替换。请确认没有其他程序锁定它后重试',
    },
    residueKind: {
      probe: '探针块',
      temp: '临时块',
      change: '修改标记',
      broken: '未配对的标记',
      call: '没有标记的探针调用',
    },
    residueFound: (count) =>
      `有 ${count} 处调试残留。请在 DSH 中结束任务或运行 /debug clean，然后重新暂存文件。`,
    noResidue: '没有调试标记或探针调用。',
    residueUsage: '用法：dsh-impact residue [--staged] [--json] [--lang en|zh]',
    nothingToUndo: '这个工作区最近七天内没有可撤销的清理。',
    cannotStore: (directory, cause) =>
      `无法写入 ${directory}（${cause}），调试模式的备份存放在这里。没有备份就不会改动源文件。请释放空间或设为可写后重试。`,
    newerLedger: (path) => `${path} 由更新版本的插件写入。请更新插件后重试。`,
  },
}

// Errors about the DSH host, its page and the plugin's processes.
import type { Translated } from './lang.ts'

const en = {
  internalError: (detail: string) =>
    `Something went wrong in the plugin: ${detail}. Try again; DSH's log has more.`,
  crossOriginRequest: 'Only the page of this DSH may send this request.',
  badRequest: (detail: string) =>
    `The page sent a request that the plugin cannot read (${detail}). Reload the page.`,
  offline: 'DSH does not answer. Check that it is running.',
  nameConflict: (name: string) =>
    `Another plugin owns ${name}, so this plugin does not register it. Remove or disable one of the two, then restart DSH.`,
  unsupported: (apiName: string) =>
    `This DSH has no ${apiName}, so /impact and /debug are off. Use DSH 0.1.0-rc.8 or later, or update the plugin.`,
  badSettings: (detail: string) =>
    `The settings of impact-debug in DSH's cordis.patch.yml are not valid (${detail}). Until you correct them, the defaults apply and the model review is off.`,
  noChat: 'DSH does not have this chat open. Reload the page.',
  noWorkspace: 'This chat has no workspace. Open a chat in the directory of your project.',
}

export const HOST_MESSAGES: Translated<typeof en> = {
  en,
  zh: {
    internalError: (detail) => `插件内部出错：${detail}。请重试，详情见 DSH 日志。`,
    crossOriginRequest: '只有当前 DSH 的页面可以发起此请求。',
    badRequest: (detail) => `插件无法读取页面发来的请求（${detail}）。请刷新页面。`,
    offline: 'DSH 没有响应，请确认它仍在运行。',
    nameConflict: (name) =>
      `${name} 已被另一个插件占用，本插件不再注册。请移除或停用其中一个，然后重启 DSH。`,
    unsupported: (apiName) =>
      `当前 DSH 缺少 ${apiName}，/impact 和 /debug 已停用。请使用 DSH 0.1.0-rc.8 及以上版本，或更新插件。`,
    badSettings: (detail) =>
      `DSH 的 cordis.patch.yml 中 impact-debug 的设置有误（${detail}）。改正之前将使用默认值，并关闭模型评审。`,
    noChat: 'DSH 尚未打开这个会话，请刷新页面。',
    noWorkspace: '当前会话没有工作区。请在项目所在的文件夹中新建会话。',
  },
}

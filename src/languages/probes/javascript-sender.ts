// Generates the sender function that the probes of one JavaScript or TypeScript file call.
import { collapseLines, type Channel } from './dialect.ts'

/**
 * Generates the hoisted sender function `name`, and a call that reports to the host that the file has loaded.
 * The sender attaches handlers only to the promise of an `async` function, to avoid hiding unhandled rejections.
 * Probes are suppressed while a captured expression is evaluated, to prevent recursion. Globals are read from
 * `globalThis`, since the file may shadow them.
 */
export function generateSenderCode(name: string, { round, senders }: Channel, isTyped: boolean): string {
  const emitIfTyped = (code: string): string => (isTyped ? code : '')
  const optionalAny = emitIfTyped('?: any')
  return collapseLines(`
    function ${name}${emitIfTyped('<R = any>')}(id${optionalAny}, hypothesis${optionalAny}) {
      const globals${emitIfTyped(': any')} = globalThis, getTime = () => (globals.performance || globals.Date).now();
      const data${emitIfTyped(': any')} = {};
      const self${emitIfTyped(': any')} = ${name}, postRecord = (msg${optionalAny}, values${optionalAny}, level${optionalAny}) => { try {
        const send = self.send || (self.send = ${senders.javascript});
        if (id && !self.isCapturing) send(id, values, { round: ${round}, hypothesis, msg, level }) } catch (_) {} };
      let startTime = 0, hasFailed = false;
      const getElapsedMs = () => globals.Math.round((getTime() - startTime) * 1000) / 1000;
      const recordReturn = (result${optionalAny}) => postRecord("return", { result, ms: getElapsedMs() });
      const fail = (error${optionalAny}) => { hasFailed = true; postRecord("throw", { error, ms: getElapsedMs() }, "error") };
      const probe = {
        result: undefined${emitIfTyped(' as any as R')}, fail,
        look() { return !self.isCapturing && (self.isCapturing = true) },
        see(key${optionalAny}, value${optionalAny}) { self.isCapturing = false; data[key] = value },
        send() { postRecord(undefined, data) },
        enter(values${optionalAny}) { for (const key in data) (values || (values = {}))[key] = data[key]; postRecord("enter", values || data); startTime = getTime() },
        keep${emitIfTyped('<T>')}(value${emitIfTyped(': T')})${emitIfTyped(': T')} { probe.result = value${emitIfTyped(' as any')}; return value },
        leave(isAsync${optionalAny}) { try {
          if (hasFailed) return;
          const result${emitIfTyped(': any')} = probe.result;
          if (isAsync && result && globals.Object.getPrototypeOf(result) === globals.Promise.prototype) result.then(recordReturn, fail);
          else recordReturn(result) } catch (_) {} } };
      return probe }
    ${name}().send();`)
}

// Generates `probe.http.md`: snippets that send a record from each language, with one task's addresses.
import { join } from 'node:path'
import { MAX_BODY_BYTES, MAX_LINE_BYTES } from '../log/record.ts'
import type { TaskAddresses } from './stubs.ts'

export const getStubUrl = (url: string): string => url.replace('/probe?', '/stub.js?')

const formatSection = (title: string, note: string, language: string, code: string): string =>
  `## ${title}\n\n${note}\n\n\`\`\`${language}\n${code}\n\`\`\`\n`

export function formatSnippets({ url, spool: spoolPath, runtime: runtimeDirectory }: TaskAddresses): string {
  const { hostname, port, pathname, search } = new URL(url)
  const quoteRuntimePath = (name: string): string => JSON.stringify(join(runtimeDirectory, name))
  return [
    `# Sending probe records

POST JSON to \`${url}\`, with any content type. A GET on it checks the channel.

A record is \`{"probe": "id", "level": "info", "msg": "", "data": {}, "hypothesis": "A"}\`. Only \`probe\` is required;
\`level\` is debug, info, warn or error. A batch is an array of records, or one on each line, up to ${MAX_BODY_BYTES / 2 ** 20} MiB.
A record is cut at ${MAX_LINE_BYTES / 1024} KiB. Each snippet avoids proxies, gives up quickly and never throws.
Put it between probe markers, with any import that only it needs.
`,
    formatSection(
      'curl',
      'For shell scripts.',
      'sh',
      `curl -s -o /dev/null --noproxy '*' -m 2 -d '{"probe":"curl","data":{"n":1}}' '${url}' || true`,
    ),
    formatSection(
      'Python',
      'Load it once in a file. It batches in the background and flushes on exit. In a container, copy the file in.',
      'python',
      `dsh_probe = __import__('runpy').run_path(${quoteRuntimePath('probe.py')})['dsh_probe']
dsh_probe('python', {'n': 1}, {'hypothesis': 'A'})`,
    ),
    formatSection(
      'Node',
      `It batches and flushes on exit. In an ES module, \`import dshProbe from\` the file's \`file://\` URL.
For a program that is killed or crashes hard, load ${quoteRuntimePath('probe.node.cjs')} instead: it writes before it returns.`,
      'js',
      `const dshProbe = require(${quoteRuntimePath('probe.browser.js')})
dshProbe('node', { n: 1 }, { hypothesis: 'A' })`,
    ),
    formatSection(
      'Browser',
      `Works on \`file://\` pages too. If the page's CSP forbids the script, paste \`probe.browser.js\` into one of its own,
and allow \`connect-src ${new URL(url).origin}\` in a temp block.`,
      'html',
      `<script src="${getStubUrl(url)}"></script>
<script>globalThis.dshProbe?.('browser', { n: 1 })</script>`,
    ),
    formatSection(
      'Ruby',
      'One request for each record.',
      'ruby',
      `(require 'json'; require 'net/http'; Net::HTTP.start('${hostname}', ${port || 80}, nil, open_timeout: 1, read_timeout: 1) { |http| http.post('${pathname}${search}', { probe: 'ruby', data: { n: 1 } }.to_json, 'content-type' => 'application/json') }) rescue nil`,
    ),
    formatSection(
      'Go',
      'Import `dshbytes "bytes"`, `dshjson "encoding/json"` and `dshhttp "net/http"` in a probe block of their own.',
      'go',
      `func() {
	defer func() { _ = recover() }()
	body, _ := dshjson.Marshal(map[string]interface{}{"probe": "go", "data": map[string]interface{}{"n": 1}})
	client := dshhttp.Client{Timeout: 2e9, Transport: &dshhttp.Transport{DisableKeepAlives: true}}
	if reply, err := client.Post("${url}", "application/json", dshbytes.NewReader(body)); err == nil {
		reply.Body.Close()
	}
}()`,
    ),
    formatSection(
      'PHP',
      'One request for each record.',
      'php',
      `try { @file_get_contents('${url}', false, stream_context_create(['http' => ['method' => 'POST', 'timeout' => 2, 'header' => 'Content-Type: application/json', 'content' => json_encode(['probe' => 'php', 'data' => ['n' => 1]], JSON_PARTIAL_OUTPUT_ON_ERROR)]])); } catch (\\Throwable $dshIgnored) {}`,
    ),
    formatSection(
      'PowerShell',
      'One request for each record.',
      'powershell',
      `& { try { $web = [Net.WebRequest]::Create('${url}'); $web.Method = 'POST'; $web.Proxy = $null; $web.Timeout = 2000; $bytes = [Text.Encoding]::UTF8.GetBytes((@{ probe = 'powershell'; data = @{ n = 1 } } | ConvertTo-Json -Depth 5 -Compress)); $body = $web.GetRequestStream(); $body.Write($bytes, 0, $bytes.Length); $body.Close(); $web.GetResponse().Close() } catch {} }`,
    ),
    formatSection(
      'Java',
      `One request for each record. For batches, append the class in ${quoteRuntimePath('DshProbe.java')}
to the file and call \`DshProbe.send("id", null, "n", 1)\`.`,
      'java',
      `try { java.net.URLConnection dshProbe = java.net.URI.create("${url}").toURL().openConnection(java.net.Proxy.NO_PROXY); dshProbe.setConnectTimeout(2000); dshProbe.setReadTimeout(2000); dshProbe.setDoOutput(true); dshProbe.getOutputStream().write(("{\\"probe\\":\\"java\\",\\"data\\":{\\"n\\":" + 1 + "}}").getBytes("UTF-8")); dshProbe.getInputStream().close(); } catch (Exception dshIgnored) { }`,
    ),
    `## On a hot path

The Node, browser and Python stubs batch by themselves. With a snippet that makes one request for each record, aggregate
instead: keep a count, a minimum and a maximum in variables that only probes use, send them once after the loop or on
every 1,000th pass, and send a record of its own only for the case that should not happen. Or collect records in a list
and post it as one array.
`,
    formatSection(
      'Without a network',
      `Use a file stub, which redacts each record before it writes to the spool. Load ${quoteRuntimePath('probe.node.cjs')} in Node and
${quoteRuntimePath('probe.file.py')} in Python, as above. From any other language, run either stub as a command (the second with \`python3\`)
and write one record on each line to its standard input. Starting it takes about 50 ms, so on a hot path keep the pipe open.
Only where neither Node nor Python can run, append lines to ${JSON.stringify(spoolPath)} directly, opening and closing the file
each time. They are not redacted until the host reads them, so they may hold only literals, counts and booleans.`,
      'sh',
      `echo '{"probe":"offline","level":"info","msg":"saved","data":{"n":1}}' | ${process.versions.electron ? 'ELECTRON_RUN_AS_NODE=1 ' : ''}${JSON.stringify(process.execPath)} ${quoteRuntimePath('probe.node.cjs')} || true`,
    ),
  ].join('\n')
}

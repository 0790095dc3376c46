import { expect, test } from 'vitest'
import { computeReport, editFile, expectImpact } from '../../../support/expect-impact.ts'

const createAppFiles = (clientSource: string) => ({
  'server.js': `const app = require('express')()
    app.put('/shop/orders/:id', (req, res) => res.send('put'))
    app.get('/shop/orders/:id', (req, res) => res.send('get'))`,
  'client.js': `import axios from 'axios'\n${clientSource}`,
  'Form.jsx': `import { save } from './client'
    export const Form = () => <a onClick={() => save(1)}>Save</a>`,
})
const findCallingControls = async (clientSource: string, responseText: string) => {
  const { entries } = await computeReport(
    createAppFiles(clientSource),
    editFile('server.js', `'${responseText}'`, "'other'"),
  )
  return entries.flatMap(({ usedBy = [] }) =>
    usedBy.map(({ title, file, line }) => `${title} ${file}:${line}`),
  )
}

test.each([
  ['fetch', "export const save = (id) => fetch(`/shop/orders/${id}?draft=1`, { method: 'PUT' })"],
  ['axios', "export const save = (id) => axios({ url: '/shop/orders/' + id, method: 'put' })"],
  [
    'a base URL',
    "const http = axios.create({ baseURL: '/shop' })\nexport const save = (id) => http.put(`orders/${id}`)",
  ],
  [
    'a constant',
    'const ORDERS = `${process.env.HOST}/shop/orders`\nexport const save = (id) => axios.put(`${ORDERS}/${id}`)',
  ],
  [
    'a wrapper',
    "const send = (method, path) => fetch('/shop' + path, { method })\nexport const save = (id) => send('PUT', `/orders/${id}`)",
  ],
  [
    'a generated client',
    "export const save = (id) => __request(OpenAPI, { method: 'PUT', url: '/shop/orders/{id}', path: { id } })",
  ],
])(
  'a route lists the control that calls it through %s, matched by method and path',
  async (_, clientSource) => {
    expect(await findCallingControls(clientSource, 'put')).toEqual(['click "Save" in Form Form.jsx:2'])
    expect(await findCallingControls(clientSource, 'get')).toEqual([])
  },
)

test('an interceptor reaches the requests of its client', () =>
  expectImpact(
    createAppFiles(`const http = axios.create()
      http.interceptors.request.use((config) => sign(config, 1))
      export const save = () => http.put('/x')`),
    editFile('client.js', 'config, 1', 'config, 2'),
    ['medium click "Save" in Form'],
  ))

import { once } from 'node:events'
import { createServer } from 'node:http'
import sirv from 'sirv'

async function listen(handler) {
  const server = createServer((request, response) => {
    // Chromium asks for this by itself, and would log the 404 as an error.
    if (request.url === '/favicon.ico') response.writeHead(204).end()
    else handler(request, response)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const { port } = server.address()
  const close = () => new Promise((resolve) => server.close(resolve).closeAllConnections())
  return { url: `http://127.0.0.1:${port}`, port, close }
}

/** Serves a built site on loopback, `/guide` as `guide.html` or `guide/index.html`. Gives `{ url, close }`. */
export function serveFolder(folder, { isFinal = false } = {}) {
  // A browser may cache a folder that will not change.
  return listen(sirv(folder, isFinal ? { maxAge: 3600 } : { dev: true }))
}

/** Serves `files`, an object from path to text that may change later, with these response headers. */
export function serveFiles(files, headers = {}) {
  const types = { js: 'text/javascript', css: 'text/css', svg: 'image/svg+xml' }
  return listen(({ url }, response) => {
    const type = `${types[url.split('.').at(-1)] ?? 'text/html'}; charset=utf-8`
    response.writeHead(url in files ? 200 : 404, { 'content-type': type, ...headers }).end(files[url])
  })
}

/** A loopback port for a program that can't pick its own. */
export async function freePort() {
  const { port, close } = await listen()
  await close()
  return port
}

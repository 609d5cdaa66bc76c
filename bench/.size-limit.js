import { ARTIFACTS } from './artifacts.js'

export default ARTIFACTS.filter(({ limit }) => limit).map(({ name, file, limit, ceiling = limit }) => ({
  name,
  path: `dist/${file}`,
  limit: `${ceiling} kB`,
  gzip: true,
}))

import { ARTIFACTS } from './artifacts.js'

export default ARTIFACTS.filter(({ limit }) => limit).map(({ name, file, limit }) => ({
  name,
  path: `dist/${file}`,
  limit: `${limit} kB`,
  gzip: true,
}))

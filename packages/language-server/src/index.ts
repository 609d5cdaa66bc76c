export { startServer, type Channel } from './server/start.ts'

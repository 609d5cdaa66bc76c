export { startServer } from './server/start.ts'

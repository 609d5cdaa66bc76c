import { startServer } from '@tilemark/language-server'

startServer()

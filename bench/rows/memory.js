import { runChild } from '../child.js'
import { figure } from '../format.js'

export default function memoryRows() {
  const kept = runChild('cache-memory', [], ['--expose-gc']).map((bytes) => `${figure(bytes / 1e6, 2)} MB`)
  return [{ name: 'Memory that the core keeps, after 30,000 and 60,000 hands', ours: kept.join(', ') }]
}

import type { FuItem, Furiten, NoWin, Score, Situation, Win } from '@tilemark/core'
import { capitalize } from '../text/english.ts'
import type { Phrases } from '../text/phrases.ts'
import { formatPoints, paymentText, valueText, yakuEntries, yakuText } from '../text/values.ts'
import { YAKU_NAMES } from '../text/yaku-names.ts'
import { paymentBlocks } from './payment.ts'
import { cell, sets, tiles, toned, type Block, type Cell, type Line, type Table, type Telling } from './report.ts'

/** Says so where the rules pay fewer yakuman than the hand has. */
export function unpaidNote(win: Win, say: Phrases): Line {
  const held = yakuEntries(win).reduce((sum, [, multiple]) => sum + multiple, 0)
  return win.yakuman > 0 && held > win.yakuman ? [toned('muted', say.bracket(say.onlyPaid(win.yakuman)))] : []
}

function yakuTable(win: Win, say: Phrases): Table {
  const worth = (han: number): string => (win.yakuman > 0 ? say.yakuman(han) : String(han))
  const rows = yakuEntries(win).map(([id, han]) => {
    const gloss = say.yakuGloss(YAKU_NAMES[id])
    const name = capitalize(say.yakuName(YAKU_NAMES[id]))
    return [gloss ? cell(name, ' ', toned('muted', gloss)) : cell(name), cell(worth(han))]
  })
  const total = [cell(say.headings.total, ...unpaidNote(win, say)), cell(worth(win.yakuman || win.han))]
  const head = [say.headings.yaku, win.yakuman > 0 ? say.headings.value : say.headings.han]
  return { kind: 'table', head, rows, total, endsInNumbers: true }
}

function fuReason({ reason, group }: FuItem, win: Win, say: Phrases): Cell {
  const text = reason === 'set' ? say.set(group!) : reason === 'wait' ? say.waitShapes[win.wait] : say.fuReasons[reason]
  return group && reason !== 'wait' ? cell(capitalize(text), ' ', tiles(group.tiles)) : cell(capitalize(text))
}

function fuTable(win: Win, say: Phrases): Table {
  const sum = win.fuItems.reduce((total, { fu }) => total + fu, 0)
  const rows = win.fuItems.map((item) => [fuReason(item, win, say), cell(String(item.fu))])
  const rounding = sum === win.fu ? [] : [' ', toned('muted', say.roundedUp(sum))]
  const total = [cell(say.headings.total, ...rounding), cell(String(win.fu))]
  return { kind: 'table', head: [say.headings.fu, ''], rows, total, endsInNumbers: true }
}

function tellWin(win: Win, situation: Situation, say: Phrases): Telling {
  const points = say.points(formatPoints(win.points))
  const split = win.fromNonDealer === undefined ? '' : say.bracket(paymentText(win, say))
  const columns = [
    [yakuTable(win, say)],
    ...(win.yakuman === 0 && win.fuItems.length > 0 ? [[fuTable(win, say)]] : []),
    paymentBlocks(win, situation, say),
  ]
  return {
    brief: [yakuText(win, say), say.colon, toned('strong', valueText(win, say) + say.comma + paymentText(win, say))],
    blocks: [
      { kind: 'headline', line: [capitalize(valueText(win, say)), say.colon, toned('strong', points), split] },
      { kind: 'columns', columns },
      {
        kind: 'note',
        line: [capitalize(say.readAs), ' ', sets(win.groups), ' ', say.bracket(say.waitShapes[win.wait]).trim()],
      },
    ],
  }
}

export function furitenBlocks({ kind, tiles: causes }: Furiten, situation: Situation, say: Phrases): Block[] {
  // In riichi the waits can't change, so every furiten lasts.
  const effect = say.furitenEffects[situation.riichi || situation.doubleRiichi ? 'riichi' : kind]
  return [
    { kind: 'text', line: [say.furitenCauses[kind], say.colon, tiles(causes)] },
    { kind: 'note', line: [effect] },
  ]
}

function tellNoWin({ outcome, furiten }: NoWin, situation: Situation, say: Phrases): Telling {
  const verdict = say.noWins[outcome]
  const reason = outcome === 'no-yaku' || outcome === 'incomplete' ? say.noWinReasons[outcome] : undefined
  return {
    brief: [toned('bad', verdict), ...(furiten ? [' ', tiles(furiten.tiles)] : [])],
    blocks: [
      { kind: 'headline', line: [toned('bad', capitalize(verdict))] },
      ...(furiten ? furitenBlocks(furiten, situation, say) : []),
      ...(reason ? [{ kind: 'text', line: [reason] } as const] : []),
    ],
  }
}

export function tellScore(score: Score, situation: Situation, say: Phrases): Telling {
  return score.outcome === 'win' ? tellWin(score, situation, say) : tellNoWin(score, situation, say)
}

/** A score in a table: what it pays, and why. */
export function scoreCell(score: Score, say: Phrases): Cell {
  if (score.outcome !== 'win') return cell(toned('bad', say.noWins[score.outcome]))
  const worth: Line = [toned('strong', paymentText(score, say))]
  return [worth, [valueText(score, say)], [toned('muted', yakuText(score, say))]]
}

import Majiang from '@kobalab/majiang-core'
import { parseHand, shanten, ukeire } from '@tilemark/core'
import { RuleSet, tilesToHand } from 'mahjong-tile-efficiency'
import { majiangHand } from '../../packages/core/test/support/majiang.js'
import { differs, disagreements, requireAgreement } from '../agreement.js'
import { duration, times } from '../format.js'
import { dealtHands } from '../inputs.js'
import { median, race, ratio, throughput } from '../rounds.js'

const HANDS = 10_000
/** The peers take a good part of a millisecond for a hand's improving tiles, so fewer of those are compared. */
const COMPARED_UKEIRE = 2000

const efficiency = new RuleSet('Riichi')

const QUESTIONS = [
  {
    name: 'shanten',
    compared: HANDS,
    limit: 15,
    aim: 70,
    ours: [(hand) => shanten(hand), (answer) => answer],
    majiang: [(hand) => Majiang.Util.xiangting(hand), (answer) => answer],
    efficiency: [(hand) => efficiency.calShanten(hand), (answer) => answer],
  },
  {
    name: 'ukeire',
    compared: COMPARED_UKEIRE,
    limit: 60,
    aim: 200,
    ours: [(hand) => ukeire(hand), (answer) => answer.map(({ tile }) => tile)],
    majiang: [(hand) => Majiang.Util.tingpai(hand), (answer) => answer.map(([suit, rank]) => rank + suit)],
    efficiency: [(hand) => efficiency.calUkeire(hand), (answer) => Object.keys(answer.ukeire)],
  },
]

export default function analysisRows({ rounds }) {
  // The peers count on a fifth copy where a hand holds four, so on those hands they answer another question.
  const texts = dealtHands(2 * HANDS)
    .filter((text) => !/(\d)\1{3}/.test(text))
    .slice(0, HANDS)
  const hands = {
    ours: texts.map((text) => parseHand(text)),
    majiang: texts.map((text) => Majiang.Shoupai.fromString(majiangHand(text))),
    efficiency: texts.map((text) => tilesToHand(parseHand(text).concealed)),
  }
  return QUESTIONS.map((question) => {
    const compared = texts.slice(0, question.compared)
    const answerOf = (side) => {
      const [ask, comparable] = question[side]
      return (_, index) => comparable(ask(hands[side][index]))
    }
    requireAgreement(`majiang-core's ${question.name}`, disagreements(compared, answerOf('ours'), answerOf('majiang')))
    const differing = disagreements(compared, answerOf('ours'), answerOf('efficiency'))

    const sides = Object.keys(hands).map((side) => [side, throughput(hands[side], question[side][0])])
    const samples = race(rounds, Object.fromEntries(sides))
    const speed = ratio(samples, 'majiang', 'ours')
    return {
      name: `\`${question.name}\` of a parsed hand, warm`,
      ours: duration(median(samples.ours)),
      peers: [
        `majiang-core ${duration(median(samples.majiang))}`,
        `mahjong-tile-efficiency ${duration(median(samples.efficiency))}${differs(differing, compared)}`,
      ],
      result: times(speed),
      limit: times(question.limit),
      aim: times(question.aim),
      holds: speed >= question.limit,
    }
  })
}

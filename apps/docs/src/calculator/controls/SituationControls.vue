<script setup lang="ts">
import { computed, inject } from 'vue'
import ChoiceGroup from '../../components/ChoiceGroup.vue'
import CountField from './CountField.vue'
import { valueOf, withOption } from '../state/draft.ts'
import type { WinBy } from '../state/hand.ts'
import { rulesOf } from '../state/rules.ts'
import { SESSION } from '../state/session.ts'
import { CIRCUMSTANCES, DEFAULT_WINDS, setCircumstance, setRound, otherSeats, seatOf, windsOf } from '../state/situation.ts'

// prettier-ignore
const WAYS = [['ron', 'Ron'], ['tsumo', 'Tsumo']] as const

const session = inject(SESSION)!
const { draft, form, winBy } = session
const stated = (name: string): unknown => valueOf(form.value, name)

const players = computed(() => rulesOf(draft.value).players)
const winds = computed(() => windsOf(draft.value))
const discarders = computed(() => [['', 'Anyone'] as const, ...otherSeats(draft.value)])
const circumstances = computed(() => CIRCUMSTANCES.filter(({ name, by }) => !by || by === winBy.value || valueOf(draft.value, name)))
</script>

<template>
  <div v-if="!stated('kan')" class="fields">
    <ChoiceGroup label="Win by" :choices="WAYS" :value="winBy" @choose="session.setWinBy($event as WinBy)" />
    <ChoiceGroup
      v-if="winBy === 'ron'"
      label="Discarded by"
      :choices="discarders"
      :value="String(stated('from') ?? '')"
      @choose="session.edit((from) => withOption(from, 'from', $event))"
    />
  </div>
  <div class="fields">
    <ChoiceGroup
      label="Your seat (East deals)"
      :choices="winds"
      :value="seatOf(form)"
      @choose="session.edit((from) => withOption(from, 'seat', $event))"
    />
    <ChoiceGroup
      label="Round"
      :choices="winds"
      :value="String(stated('round') ?? DEFAULT_WINDS.round)[0]!"
      @choose="session.edit((from) => setRound(from, $event))"
    />
  </div>
  <fieldset class="field">
    <legend>Circumstances</legend>
    <div class="chips">
      <label v-for="{ name, label } in circumstances" :key="name" class="switch">
        <input
          type="checkbox"
          :checked="stated(name) === true"
          @change="session.edit((from) => setCircumstance(from, name, !stated(name)))"
        />
        <span>{{ label }}</span>
      </label>
    </div>
  </fieldset>
  <div class="fields">
    <CountField name="turn" label="Turn" :most="30" unstated="?" />
    <CountField name="honba" label="Honba" />
    <CountField name="sticks" label="Riichi sticks" />
    <CountField v-if="players === 3 || stated('kita')" name="kita" label="Norths set aside" :most="4" />
  </div>
</template>

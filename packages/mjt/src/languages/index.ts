import type { Language } from '../types.ts'
import { ENGLISH, ENGLISH_VOICE } from './english.ts'
import { JAPANESE, JAPANESE_VOICE } from './japanese.ts'
import type { Phrases } from './phrases.ts'
import type { Voice } from './voice.ts'

export const LANGUAGES: Readonly<Record<Language, Phrases>> = { en: ENGLISH, ja: JAPANESE }

/** A table of its own, so that a bundle which only draws can leave the phrases out. */
export const VOICES: Readonly<Record<Language, Voice>> = { en: ENGLISH_VOICE, ja: JAPANESE_VOICE }

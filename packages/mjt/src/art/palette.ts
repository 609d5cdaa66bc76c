// Each colour is a custom property with its default. They go in presentation attributes, which no content
// security policy blocks. Tiles keep their colours on a dark page, as real ones do on a dark table.

export const FACE = 'var(--mjt-face,#faf7ee)'
export const SHADE = 'var(--mjt-shade,#543c10)'
export const EDGE = 'var(--mjt-edge,#776e5c)'
export const BACK = 'var(--mjt-back,#f0a830)'

export const BLACK = 'var(--mjt-black,#1a1a1f)'
export const BLUE = 'var(--mjt-blue,#12215a)'
export const GREEN = 'var(--mjt-green,#085c2e)'
export const RED = 'var(--mjt-red,#b9232a)'
export const RED_FIVE = 'var(--mjt-red-five,#e8161b)'

// These stand on the page itself, so they are mid-tones that show on white and on black.
export const ARROW = 'var(--mjt-arrow,#74808f)'
export const CALL = 'var(--mjt-call,#2a70c2)'
export const WIN = 'var(--mjt-win,#cf3338)'
export const RIICHI = 'var(--mjt-riichi,#b85c00)'
export const MARK = 'var(--mjt-mark,#1f7ae0)'
export const LABEL_TEXT = 'var(--mjt-label-text,#fff)'

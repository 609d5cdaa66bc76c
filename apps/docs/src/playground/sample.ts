export const SAMPLE = `## A dragon pon

A triplet of <<#mjt: 7z>> is a yaku, even when called.

<<#mjt: 234m567p3455s 7'77z | ron=2s | id=pon | expect=1 han 30 fu>>

That pays <<#mjt: @pon | show=points>>, or <<#mjt: @pon | dealer | show=points>> to the dealer.

Change **30 fu** above to **40 fu**, and point at the mistake.

## Which wait wins?

\`\`\`mjt
123m456p23499s55z
show: waits
waits: 9s5z
\`\`\`

The wiki's spelling works too: {{#mjt: 3'40m 0z11z0z}}.
`

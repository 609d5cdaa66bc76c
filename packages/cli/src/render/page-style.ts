/** The page round the hands. The hands themselves need no stylesheet. */
export const PAGE_STYLE: string = `
:root{color-scheme:light dark;--paper:#fbfaf6;--ink:#23241f;--faint:#62645a;--rule:#dcd9cc;--well:#f1efe6;--accent:#14683f}
@media screen and (prefers-color-scheme:dark){
:root{--paper:#161a18;--ink:#e4e5de;--faint:#a3a89d;--rule:#353c37;--well:#202622;--accent:#74cf9d}
}
html{-webkit-text-size-adjust:100%;text-size-adjust:100%}
body{margin:0;border-top:.375rem solid var(--accent);background:var(--paper);color:var(--ink);overflow-wrap:break-word;
font:clamp(1rem,.94rem + .3vw,1.125rem)/1.7 system-ui,-apple-system,"Segoe UI",Roboto,"Noto Sans","Hiragino Sans","Noto Sans JP",sans-serif}
main{max-width:46rem;margin:0 auto;padding:clamp(1.5rem,6vw,4rem) clamp(1rem,4vw,2rem) 5rem}
h1,h2,h3,h4,h5,h6{margin:1.9em 0 .55em;line-height:1.25;text-wrap:balance}
h1,h2{font-family:Charter,"Iowan Old Style","Palatino Linotype",Georgia,"Hiragino Mincho ProN","Noto Serif",serif;letter-spacing:-.01em}
h1{margin-top:0;font-size:clamp(1.9em,1.4em + 2.4vw,2.5em)}
*+h1{margin-top:1.4em}
svg:first-child+h1{margin-top:0}
h2{font-size:1.5em}
h3{font-size:1.17em}
p,ul,ol,blockquote,pre{margin:0 0 1.1em}
li>ul,li>ol{margin:0}
a{color:var(--accent);text-underline-offset:.15em}
hr{margin:2.5em 0;border:0;border-top:1px solid var(--rule)}
img,video{max-width:100%}
blockquote{padding-left:1em;border-left:.2em solid var(--accent);color:var(--faint)}
code,kbd,pre{font:.88em/1.55 ui-monospace,SFMono-Regular,Menlo,Consolas,monospace}
code,pre{border-radius:.35em;background:var(--well)}
code{padding:.15em .35em}
pre{padding:.9em 1.1em;overflow-x:auto}
pre code{padding:0;font:inherit}
table:not([style]){display:block;max-width:100%;margin:0 0 1.4em;overflow-x:auto;border-collapse:collapse}
table:not([style]) :is(th,td):not([style]){padding:.5em 1.2em .5em 0;border-bottom:1px solid var(--rule)}
table:not([style]) th:not([style],[align]){text-align:left}
.task-list-item{list-style:none}
.task-list-item input{margin:0 .3em 0 -1.3em}
.footnotes{margin-top:3em;padding-top:1em;border-top:1px solid var(--rule);color:var(--faint);font-size:.9em}
.footnotes-sep{display:none}
.sr-only{position:absolute;width:1px;height:1px;overflow:hidden;clip-path:inset(50%)}
@media print{body{border:0;background:none}main{padding:0}figure{break-inside:avoid}}
`

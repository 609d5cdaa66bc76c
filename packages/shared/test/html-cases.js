// Where a tag may stand in HTML. Every scanner is given every row: those of HTML, Markdown and wiki text, the
// browser script, the Pandoc filter, WordPress's PHP and its editor, and the MediaWiki extension.
// A row is its name, the HTML, the bodies found with their white space folded, and the codes of any problems.
const TAG = '{{#mjt:1m}}'
const NO = '{{#mjt:9z}}'
const inside = (names) => names.split(' ').map((name) => `<${name}>${NO}</${name}>`)

export const HTML_CASES = [
  ['each spelling', '<p>a <<#mjt:1m>> &lt;&lt;#mjt:2m&gt;&gt; {{#mjt:3m}} «#mjt:4m»</p>', ['1m', '2m', '3m', '4m']],
  ["a typographer's work", '<p>a &laquo;&nbsp;#mjt: 7&rsquo;77z&ndash;1m&nbsp;&raquo;</p>', ['7’77z–1m']],
  ['quotes in a caption', '<p>a «#mjt:1m;caption=«b»;40px» «c»</p>', ['1m;caption=«b»;40px']],
  [
    'a heading, a list and a cell',
    `<h2>${TAG}</h2><ul><li>${TAG}</ul><table><tr><td>${TAG}</table>`,
    ['1m', '1m', '1m'],
  ],
  ['a link', `<p>a <a href="#">${TAG}</a></p>`, ['1m']],
  ['a tag through formatting', '<p>a {{#mjt:1m <b>2m</b> <span class="x">3m}} b</span></p>', ['1m 2m 3m']],
  ['an opener through formatting', '<p>a <i>{</i>{#m<wbr>jt:1<!-- b -->2m}}</p>', ['12m']],
  ['a tag through rarer formatting', '<p>a {{#mjt:<sup>1m</sup> <mark>2m</mark>}}</p>', ['1m 2m']],
  ['a line break', '<p>a {{#mjt:1m<br>\n2m}}</p>', ['1m 2m']],
  ['an end tag with a space', `<p>a <b>b</b >${TAG}</p>`, ['1m']],
  ['a tag across blocks', '<p>a {{#mjt:1m</p><p>}}</p>', [], ['unclosed-tag']],
  ['a tag across an image', '<p>a {{#mjt:1m<img alt="">}}</p>', [], ['unclosed-tag']],
  ['a backslash', `<p>a \\${NO} \\&lt;&lt;#mjt:9z>></p>`, []],

  ['code', `${inside('code pre kbd samp tt').join('')}<code><b>${NO}</b></code>${TAG}`, ['1m']],
  ['capitals', `<CODE>${NO}</CODE><P>a ${TAG}</P>`, ['1m']],
  ['what is not shown as prose', `${inside('textarea template noscript svg math select').join('')}${TAG}`, ['1m']],
  ['a script', `<script type="text/plain">a<b; "</p>${NO}"</script>${TAG}`, ['1m']],
  ['comments and attributes', `<!-- ${NO} --><img alt="> ${NO}">${TAG}`, ['1m']],
  ['an editor', `<div contenteditable><p>${NO}</p></div><div class="cm-editor">${NO}</div>`, []],
  ['what is not editable', `<div contenteditable="false">a ${TAG}</div>`, ['1m']],
  ['.mjt-skip', `<div class="a mjt-skip"><div>${NO}</div><mjt-hand>9z</mjt-hand>${NO}</div>${TAG}`, ['1m']],
  ['.mjt-skip on a word', `a <span class="mjt-skip">${NO}</span> <span class="mjt-skipped">${TAG}</span>`, ['1m']],
  ['.mjt-skip round a whole fence', '<div class="mjt-skip"><pre class="mjt">9z</pre></div>', []],
  ['.mjt-skip on a holder', '<pre class="mjt mjt-skip">9z</pre><mjt-hand class="mjt-skip">9z</mjt-hand>', []],
  ['.mjt-skip round a fence', '<pre class="mjt-skip"><code class="language-mjt">9z</code></pre>', []],
  ['a wrapper of that name', `<div class="mjt">a ${TAG}</div>`, ['1m']],

  ['a pre', '<pre class="mjt">\n1m\nsize: 2em\n</pre>', ['1m size: 2em']],
  ['a pre with other classes', '<pre class="a mjt">1m</pre><pre class="lang-mjt b">2m</pre>', ['1m', '2m']],
  ['a fence by CommonMark', '<pre><code class="language-mjt">1&#39;m\n40px\n</code></pre>', ["1'm 40px"]],
  ['a fence with line marks', '<pre><code class="language-mjt{1}">1m</code></pre>', ['1m']],
  ['a fence by its attribute', '<pre lang="mjt">1m</pre><pre class="code" data-lang="mjt">2m</pre>', ['1m', '2m']],
  [
    'a fence with a label, a button and line numbers',
    '<div class="language-mjt highlighter-rouge"><span>mjt</span><button>Copy</button><table><tr><td class="rouge-gutter">' +
      '<pre>1\n2</pre></td><td><pre><code><span>1</span>m<br><span class="ln">2</span>40px</code></pre></td></table></div>',
    ['1m 40px'],
  ],
  ['code of that language in a sentence', '<p>a <code class="language-mjt">1m</code></p>', ['1m']],
  ['other languages', '<pre class="language-mjtx">9z</pre><pre><code class="language-md">9z</code></pre>', []],
  ['an element', '<p>a <mjt-hand>1m <b>2m</b></mjt-hand> <mjt-hand body="3&#39;m">9z</mjt-hand></p>', ['1m 2m', "3'm"]],
  ['empty holders', '<p>a <mjt-hand> </mjt-hand></p><pre class="mjt"></pre>', []],

  ['near misses', '<p>{{mjt|1m}} &lt;&lt;#mjt 1m>> ＜＜#mjt: 1m＞＞</p>', [], Array(3).fill('almost-a-tag')],
  ['a near miss that HTML takes for an element', '<p>a <<mjt: 1m | expect=8000>></p>', [], ['almost-a-tag']],
  ['an element of another name', '<p>a <mjt>1m</mjt></p>', [], ['almost-a-tag']],
  ['a bare body', '<div class="mjt">1m</div><span class="mjt">1m</span>', [], ['bare-body', 'bare-body']],
  ['a wrapper whose prose begins with a tile', `<div class="mjt">2m follows ${TAG}</div>`, ['1m']],
  ['a bare body that is skipped', '<div class="mjt mjt-skip">1m | expect=8000</div>', []],
  ['a near miss in alt text', '<img alt="a {{mjt|1m}}">', [], ['almost-a-tag']],
  ['near misses in code', '<p>The mjt tag: <code>{{mjt|1m}}</code></p>', []],
]

/** The bodies that a wiki has, in the rows where it differs. html-rule.ts says why. */
const ON_A_WIKI = {
  'each spelling': ['1m', '3m', '4m'],
  "a typographer's work": [],
  'an opener through formatting': [],
  'a tag across an image': ['1m<img alt=""'],
  'what is not shown as prose': ['9z', '9z', '9z', '9z', '9z', '1m'],
  'a script': ['9z', '1m'],
  'comments and attributes': ['9z', '1m'],
  'an editor': ['9z'],
  'a fence by CommonMark': [],
  'a fence with line marks': [],
  'an element': [],
}

/** The rows as wiki text, with their bodies. Their tags are spelled `<<#mjt:`, which no parser function takes first. */
export const WIKI_CASES = HTML_CASES.map(([name, html, bodies]) => [
  name,
  html.replace(/\{\{(#mjt:[^]*?)\}\}/g, '<<$1>>'),
  ON_A_WIKI[name] ?? bodies,
])

/** HTML in which `%` is not read. With a claim there it has one error of that code, and with another option a warning. */
export const UNREAD_CASES = [
  ['<p>a {{#mjt: 1m | %</p>', 'unclosed-tag'],
  ['<p>a &lt;&lt;#mjt: 1m | <b>%</b>&gt;</p>', 'unclosed-tag'],
  ['<p>a {{#mjt: 1m</p><dl><dt>%}}</dt></dl>', 'unclosed-tag'],
  ['<p>a {{#mjt: 1m | caption=<code>b</code> | %}}</p>', 'unclosed-tag'],
  ['<table><tr><td>{{#mjt: 1m</td><td>riichi</td><td>%}}</td></tr></table>', 'unclosed-tag'],
  ['<p>a {{mjt|1m|%}}</p>', 'almost-a-tag'],
  ['<p>a <<mjt: 1m | riichi | %>></p>', 'almost-a-tag'],
  ['<p>a <mjt>234m567p3455s777z | ron=2s | riichi | seat=E | %</mjt></p>', 'almost-a-tag'],
  ['<div class="mjt">1m | %</div>', 'bare-body'],
  ['<div class="a mjt">\n<p>1m</p>\n<p>%</p>\n</div>', 'bare-body'],
  ['<p>a <span class="mjt">1m; %</span></p>', 'bare-body'],
  ['<p>a <img alt="b {{mjt|1m|%}}"></p>', 'almost-a-tag'],
  ['<p>a <img alt="b {{#mjt: 1m | %}}"></p>', 'tag-in-alt-text'],
]

/** What to put for `%`, and the severity that it gives. */
export const UNREAD_OPTIONS = [
  ['expect=8000', 'error'],
  ['待ち＝25s', 'error'],
  ['役种=平和', 'error'],
  ['ron=2s', 'warning'],
]

/** HTML with one tag, and whether that gets the full view. */
export const FORM_CASES = [
  [`<p>\n${TAG}<br></p>`, true],
  [`<h2>Title</h2>${TAG}<p>Text</p>`, true],
  ['<p>{{#mjt:<b>1</b>m}}</p>', true],
  ['<p> <mjt-hand>1m</mjt-hand> </p>', true],
  ['<p>a <mjt-hand block>1m</mjt-hand></p>', true],
  ['<p><code class="language-mjt">1m</code></p>', true],
  ['<pre class="mjt">1m</pre>', true],
  [`<p>See ${TAG}</p>`, false],
  [`<p><b>${TAG}</b></p>`, false],
  [`<p>${TAG}<br>a</p>`, false],
  [`<h2>${TAG}</h2>`, false],
  [`<ul><li>${TAG}</li></ul>`, false],
  [`<p><code>x</code>${TAG}</p>`, false],
  ['<p><mjt-hand>1m</mjt-hand> a</p>', false],
  ['<p><b><mjt-hand>1m</mjt-hand></b></p>', false],
]

export const folded = (body) => body.replace(/\s+/g, ' ').trim()

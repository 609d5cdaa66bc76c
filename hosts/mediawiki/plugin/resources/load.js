// ResourceLoader reads only older JavaScript, so the script itself is served as a file. It draws our elements alone.
// eslint-disable-next-line @typescript-eslint/no-require-imports -- ResourceLoader has no other kind.
var config = require('./config.json')
var script = document.createElement('script')
Object.keys(config.TilemarkSettings).forEach(function (key) {
  script.setAttribute('data-' + key, config.TilemarkSettings[key])
})
script.setAttribute('data-manual', '')
script.src = config.ExtensionAssetsPath + '/Tilemark/tilemark.js?@VERSION@'
document.head.appendChild(script)

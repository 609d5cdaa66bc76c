import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { homedir, userInfo } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { newFolder } from './checkout.js'
import { freePort } from './server.js'

const DEBIAN = '/usr/share/wordpress'
const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'tilemark')
/** `.ci/run` installs the oldest that the plugin claims, and unpacks the current one from Debian's unstable suite. */
const SOURCES = { oldest: DEBIAN, current: join(CACHE, 'wordpress-current', DEBIAN) }
export const VERSIONS = Object.keys(SOURCES)
/** The unstable suite has only block themes. */
const CLASSIC_THEME = 'twentytwentyone'

const run = promisify(execFile)

const configFor = (url, socket, log) => `<?php
define('DB_NAME', 'test');
define('DB_USER', 'root');
define('DB_PASSWORD', '');
define('DB_HOST', 'localhost:${socket}');
define('DB_CHARSET', 'utf8mb4');
define('WP_HOME', '${url}');
define('WP_SITEURL', '${url}');
define('FS_METHOD', 'direct');
define('WP_HTTP_BLOCK_EXTERNAL', true);
define('DISABLE_WP_CRON', true);
define('AUTOSAVE_INTERVAL', 86400);
define('WP_DEBUG', true);
define('WP_DEBUG_DISPLAY', false);
define('WP_DEBUG_LOG', '${log}');
$table_prefix = 'wp_';
is_file(__DIR__ . '/network.php') && require __DIR__ . '/network.php';
defined('ABSPATH') || define('ABSPATH', __DIR__ . '/');
require_once ABSPATH . 'wp-settings.php';
`

/** WordPress would otherwise look for updates, send mail, and have the browser fetch avatars and emoji. */
const STAY_AT_HOME = `<?php
add_filter('pre_http_request', fn () => new WP_Error('offline', 'This site makes no requests.'));
add_filter('pre_wp_mail', '__return_true');
add_filter('pre_option_show_avatars', '__return_zero');
add_filter('should_load_remote_block_patterns', '__return_false');
remove_action('wp_head', 'print_emoji_detection_script', 7);
add_action('admin_init', fn () => remove_action('admin_print_scripts', 'print_emoji_detection_script'));
`

const networkConfigFor = (host) => `<?php
define('MULTISITE', true);
define('SUBDOMAIN_INSTALL', false);
define('DOMAIN_CURRENT_SITE', '${host}');
define('PATH_CURRENT_SITE', '/');
`

/** Starts a server, and resolves once it has logged that it is ready. Gives a function that ends it. */
function start(program, args, ready) {
  const server = spawn(program, args, { stdio: ['ignore', 'ignore', 'pipe'] })
  const kill = () => server.kill('SIGKILL')
  process.once('exit', kill)
  return new Promise((resolve, reject) => {
    let log = ''
    server.stderr.on('data', (chunk) => {
      if (ready.test(log) || !ready.test((log += chunk))) return
      resolve(() => kill() && once(server, 'exit'))
    })
    server.once('error', reject).once('exit', () => reject(new Error(`${program} ended:\n${log}`)))
  })
}

async function startMariaDb(folder, socket) {
  const flags = ['--no-defaults', `--datadir=${folder}`, `--user=${userInfo().username}`, '--innodb-log-file-size=8M']
  await run('mariadb-install-db', [...flags, '--auth-root-authentication-method=normal'])
  return start('/usr/sbin/mariadbd', [...flags, `--socket=${socket}`, '--skip-networking'], /ready for connections/)
}

/** Installs a copy of one of `VERSIONS`, with the users `admin` and `author`, and serves it on loopback. */
export async function startWordPress(version) {
  const source = SOURCES[version]
  if (!existsSync(source)) throw new Error(`WordPress is not in ${source}. Run the lines of .ci/run that install it.`)
  const folder = newFolder('wordpress')
  const [site, socket, log] = ['site', 'socket', 'debug.log'].map((name) => join(folder, name))
  const host = `127.0.0.1:${await freePort()}`
  const password = crypto.randomUUID()
  const stops = [await startMariaDb(join(folder, 'database'), socket)]

  // Debian's own config looks in /etc, and some files are links to other packages.
  const copying = { recursive: true, dereference: true, filter: (path) => existsSync(path) }
  cpSync(source, site, copying)
  cpSync(join(DEBIAN, 'wp-content/themes', CLASSIC_THEME), join(site, 'wp-content/themes', CLASSIC_THEME), copying)
  rmSync(join(site, 'wp-config.php'))
  writeFileSync(join(site, 'wp-config.php'), configFor(`http://${host}`, socket, log))
  mkdirSync(join(site, 'wp-content/mu-plugins'))
  writeFileSync(join(site, 'wp-content/mu-plugins/stay-at-home.php'), STAY_AT_HOME)

  // Each run of PHP would otherwise compile all of WordPress again.
  mkdirSync(join(folder, 'compiled'))
  const caching = ['enable_cli=1', 'file_cache_only=1', `file_cache=${join(folder, 'compiled')}`].map(
    (flag) => `-dopcache.${flag}`,
  )

  /** Runs PHP inside WordPress, with `$input`, and gives what it returns. */
  async function php(code, input = null, before = '') {
    const script = `${before} $_SERVER['HTTP_HOST'] = '${host}'; require 'wp-load.php';
      echo json_encode((function ($input) { ${code} })(json_decode($argv[1], true)));`
    return JSON.parse((await run('php', [...caching, '-r', script, '--', JSON.stringify(input)], { cwd: site })).stdout)
  }
  await php(
    `require ABSPATH . 'wp-admin/includes/upgrade.php';
    wp_install('Riichi notes', 'admin', 'admin@example.com', false, '', $input);
    wp_insert_user(['user_login' => 'author', 'user_pass' => $input, 'role' => 'author']);
    $noGuide = ['welcomeGuide' => false];
    $preferences = ['core/edit-post' => $noGuide, 'core' => ['enableChoosePatternModal' => false], '_modified' => date('c')];
    array_map(fn ($user) => update_user_meta($user->ID, 'wp_persisted_preferences', $preferences), get_users());
    update_option('permalink_structure', '');`,
    password,
    "define('WP_INSTALLING', true);",
  )
  stops.push(await start('php', ['-S', host, '-t', site], /started/))

  return {
    url: `http://${host}`,
    password,
    php,
    /** Publishes as the Author, whose HTML is sanitized, and gives the post's id. */
    publish: (content, more) =>
      php(
        `wp_set_current_user(get_user_by('login', 'author')->ID);
        return wp_insert_post(wp_slash($input + ['post_status' => 'publish', 'post_title' => 'A post']));`,
        { post_content: content, ...more },
      ),
    /** `kind` is `block`, for the version's own theme, or `classic`. */
    useTheme: (kind) => php('switch_theme($input ?? WP_DEFAULT_THEME);', kind === 'classic' ? CLASSIC_THEME : null),
    /** Makes the site the first of a network, as Tools → Network Setup does. */
    async makeNetwork() {
      await php(
        `require ABSPATH . 'wp-admin/includes/upgrade.php';
        global $wpdb;
        foreach ($wpdb->tables('ms_global') as $table => $name) $wpdb->$table = $name;
        install_network();
        populate_network(1, $input, 'admin@example.com', 'Clubs');`,
        host,
      )
      writeFileSync(join(site, 'network.php'), networkConfigFor(host))
    },
    /** PHP's notices, warnings and errors so far. */
    log: () => (existsSync(log) ? readFileSync(log, 'utf8') : ''),
    close: () => Promise.all(stops.map((stop) => stop())),
  }
}

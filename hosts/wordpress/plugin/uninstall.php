<?php

declare(strict_types=1);

defined('WP_UNINSTALL_PLUGIN') || exit;

require_once __DIR__ . '/includes/Settings.php';
require_once __DIR__ . '/includes/StoredTexts.php';

$clean = static function (): void {
    delete_option(Tilemark\Settings::OPTION);
    delete_post_meta_by_key(Tilemark\StoredTexts::META);
};

if (is_multisite()) {
    // A `number` of 0 lifts the limit of 100 sites.
    foreach (get_sites(['fields' => 'ids', 'number' => 0]) as $siteId) {
        switch_to_blog($siteId);
        $clean();
        restore_current_blog();
    }
} else {
    $clean();
}

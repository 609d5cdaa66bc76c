<?php

declare(strict_types=1);

defined('WP_UNINSTALL_PLUGIN') || exit;

require_once __DIR__ . '/includes/Settings.php';

delete_option(Tilemark\Settings::OPTION);

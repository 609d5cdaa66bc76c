<?php

/**
 * Plugin Name:       Tilemark
 * Description:       Draws and scores riichi mahjong hands, and checks what you claim about them.
 * Version:           @VERSION@
 * Requires at least: 6.1
 * Requires PHP:      7.4
 * License:           MIT
 * Text Domain:       tilemark
 * Update URI:        false
 */

declare(strict_types=1);

namespace Tilemark;

defined('ABSPATH') || exit;

require __DIR__ . '/includes/Block.php';
require __DIR__ . '/includes/Content.php';
require __DIR__ . '/includes/Html.php';
require __DIR__ . '/includes/HtmlRule.php';
require __DIR__ . '/includes/PlainText.php';
require __DIR__ . '/includes/PostTags.php';
require __DIR__ . '/includes/Scanner.php';
require __DIR__ . '/includes/Script.php';
require __DIR__ . '/includes/Settings.php';
require __DIR__ . '/includes/SettingsPage.php';
require __DIR__ . '/includes/Shortcode.php';
require __DIR__ . '/includes/StoredTexts.php';
require __DIR__ . '/includes/Tag.php';

Block::hook();
Content::hook();
PlainText::hook();
Script::hook();
SettingsPage::hook();
Shortcode::hook();
StoredTexts::hook();

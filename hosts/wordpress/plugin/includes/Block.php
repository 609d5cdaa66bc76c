<?php

declare(strict_types=1);

namespace Tilemark;

/** The block. A post stores it as a `<pre class="mjt">`, which the sanitizer keeps. */
final class Block
{
    private const EDITOR = 'tilemark-editor';
    /** Not `wp-editor`, which the widgets screen must not load. */
    private const EDITOR_NEEDS = [
        'wp-api-fetch', 'wp-block-editor', 'wp-blocks', 'wp-components', 'wp-core-data',
        'wp-data', 'wp-element', 'wp-i18n', 'wp-notices', 'wp-plugins',
    ];

    public static function hook(): void
    {
        add_action('init', [self::class, 'register']);
        add_action('enqueue_block_editor_assets', static function (): void {
            // The editor's page has the user's language, where readers get the site's.
            $site = [
                'settings' => (object) Settings::forScripts(),
                'language' => strtr(get_locale(), '_', '-'),
                'stamp' => Settings::stamp(),
            ];
            $json = wp_json_encode($site, JSON_HEX_TAG);
            wp_add_inline_script(self::EDITOR, "window.tilemarkSite = $json", 'before');
        });
    }

    public static function register(): void
    {
        Script::register(self::EDITOR, 'editor.js', self::EDITOR_NEEDS);
        register_block_type(dirname(__DIR__) . '/hand', ['render_callback' => [self::class, 'render']]);
    }

    public static function render(array $attributes, string $stored): string
    {
        return Content::renderAlone($stored);
    }
}

<?php

declare(strict_types=1);

namespace Tilemark;

/** The block. A post stores it as a `<pre class="mjt">`, which the sanitizer keeps and the script draws. */
final class Block
{
    private const EDITOR = 'tilemark-editor';

    public static function hook(): void
    {
        add_action('init', [self::class, 'register']);
        add_action('enqueue_block_editor_assets', static function (): void {
            // The editor's page has the user's language, where readers get the site's.
            $site = ['settings' => (object) Settings::forScripts(), 'language' => strtr(get_locale(), '_', '-')];
            $json = wp_json_encode($site, JSON_HEX_TAG);
            wp_add_inline_script(self::EDITOR, "window.tilemarkSite = $json", 'before');
        });
    }

    public static function register(): void
    {
        $needs = ['wp-block-editor', 'wp-blocks', 'wp-components', 'wp-data', 'wp-element', 'wp-i18n'];
        Script::register(self::EDITOR, 'editor.js', $needs);
        register_block_type(dirname(__DIR__) . '/hand', ['render_callback' => [self::class, 'render']]);
    }

    public static function render(array $attributes, string $stored): string
    {
        Script::load();
        // A caption's brackets are no shortcode.
        return str_replace('[', '&#91;', $stored);
    }
}

<?php

declare(strict_types=1);

namespace Tilemark;

/** Loads the script that draws, on the pages that have something for it. */
final class Script
{
    /** The filters through which an author's text reaches a page. */
    public const TEXT_FILTERS = ['the_content', 'get_the_excerpt', 'widget_text_content', 'widget_block_content'];

    private const HANDLE = 'tilemark';

    /** In a list of posts each is drawn by itself, so that two may use the same names. */
    private const EACH_POST = '.hentry, pre.mjt:not(.hentry *), .widget, body:not(:has(.hentry))';

    public static function hook(): void
    {
        foreach (self::TEXT_FILTERS as $filter) {
            add_filter($filter, [self::class, 'loadIfTagged'], PHP_INT_MAX);
        }
        add_filter('script_loader_tag', [self::class, 'addSettings'], 10, 2);
        // A visitor's comment could otherwise take a name that the post uses.
        add_filter('comment_class', static fn (array $classes): array => [...$classes, 'mjt-skip']);
    }

    public static function register(string $handle, string $file, array $needs = []): void
    {
        $folder = dirname(__DIR__);
        $version = (string) filemtime("$folder/$file");
        wp_register_script($handle, plugins_url($file, "$folder/tilemark.php"), $needs, $version, true);
    }

    public static function load(): void
    {
        // An excerpt is made by rendering the whole post, of which only some text is kept.
        if (!doing_filter('get_the_excerpt')) {
            self::enqueue();
        }
    }

    /** For what needs neither block nor shortcode: a tag in the text, or HTML written by hand. */
    public static function loadIfTagged(?string $html): ?string
    {
        if (preg_match('/(?:#|＃)mjt|<mjt-hand|class="[^"]*\bmjt\b/i', $html ?? '')) {
            current_filter() === 'get_the_excerpt' ? self::enqueue() : self::load();
        }
        return $html;
    }

    public static function addSettings(string $tag, string $handle): string
    {
        if ($handle !== self::HANDLE) {
            return $tag;
        }
        $attributes = '';
        foreach (Settings::forScripts() + (is_singular() ? [] : ['root' => self::EACH_POST]) as $name => $value) {
            $kebab = strtolower(preg_replace('/[A-Z]/', '-$0', $name));
            $attributes .= sprintf(' data-%s="%s"', esc_attr($kebab), esc_attr($value));
        }
        return str_replace(' src=', "$attributes src=", $tag);
    }

    private static function enqueue(): void
    {
        self::register(self::HANDLE, 'tilemark.js');
        wp_enqueue_script(self::HANDLE);
    }
}

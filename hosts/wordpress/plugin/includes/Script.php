<?php

declare(strict_types=1);

namespace Tilemark;

/** Loads the script that draws, on the pages that have something for it. */
final class Script
{
    private const HANDLE = 'tilemark';

    /** Adds the script once a hand joins the page, as when a theme loads more posts. `%s` is its attributes. */
    private const LOADER = <<<'JS'
        new MutationObserver((changes, observer) => {
          if (!document.getElementsByTagName('mjt-hand')[0]) return
          observer.disconnect()
          const script = document.createElement('script')
          for (const [name, value] of Object.entries(%s)) script.setAttribute(name, value)
          document.head.append(script)
        }).observe(document, { childList: true, subtree: true })
        JS;

    public static function hook(): void
    {
        add_filter('the_content', [self::class, 'loadIfTagged'], PHP_INT_MAX);
        add_filter('render_block_core/template-part', [self::class, 'loadIfTagged']);
        add_action('wp_footer', [self::class, 'printLoader'], PHP_INT_MAX);
        add_filter('script_loader_tag', [self::class, 'addSettings'], 10, 2);
        // Tags in visitors' comments stay text.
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
        self::register(self::HANDLE, 'tilemark.js');
        wp_enqueue_script(self::HANDLE);
    }

    /** For what only the script reads, such as a highlighter's fence or an unclosed tag. */
    public static function loadIfTagged(?string $html): ?string
    {
        if (!PlainText::isWanted() && preg_match('/(?:#|＃)mjt|<mjt-hand|class="[^"]*\bmjt\b/i', $html ?? '')) {
            self::load();
        }
        return $html;
    }

    public static function printLoader(): void
    {
        if (wp_script_is(self::HANDLE, 'done')) {
            return;
        }
        self::register(self::HANDLE, 'tilemark.js');
        $script = wp_scripts()->registered[self::HANDLE];
        $attributes = ['src' => add_query_arg('ver', $script->ver, $script->src)] + self::dataAttributes();
        wp_print_inline_script_tag(sprintf(self::LOADER, wp_json_encode($attributes, JSON_HEX_TAG)));
    }

    public static function addSettings(string $tag, string $handle): string
    {
        if ($handle !== self::HANDLE) {
            return $tag;
        }
        $attributes = '';
        foreach (self::dataAttributes() as $name => $value) {
            $attributes .= sprintf(' %s="%s"', esc_attr($name), esc_attr($value));
        }
        return str_replace(' src=', "$attributes src=", $tag);
    }

    /** @return array<string, string> */
    private static function dataAttributes(): array
    {
        $attributes = [];
        foreach (Settings::forScripts() as $name => $value) {
            $attributes['data-' . strtolower(preg_replace('/[A-Z]/', '-$0', $name))] = $value;
        }
        return $attributes;
    }
}

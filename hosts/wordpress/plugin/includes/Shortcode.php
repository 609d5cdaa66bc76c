<?php

declare(strict_types=1);

namespace Tilemark;

/** `[mjt]BODY[/mjt]`, where a theme or a plugin runs shortcodes itself. In posts and widgets, `Content` is first. */
final class Shortcode
{
    public static function hook(): void
    {
        add_shortcode('mjt', [self::class, 'render']);
        // Quotes mark called tiles.
        add_filter('no_texturize_shortcodes', static fn (array $names): array => [...$names, 'mjt']);
    }

    // phpcs:ignore Tilemark.Types.DeclaredTypes.Parameter -- an array, or an empty string before WordPress 6.5
    public static function render($attributes, ?string $content): string
    {
        return $attributes ? self::advice() : Content::renderAlone("[mjt]{$content}[/mjt]");
    }

    public static function advice(): string
    {
        $advice = __('mjt: Write the tiles and all options between [mjt] and [/mjt].', 'tilemark');
        return sprintf('<strong class="mjt-error">%s</strong> ', Html::escape($advice));
    }
}

<?php

declare(strict_types=1);

namespace Tilemark;

/** `[mjt]BODY[/mjt]`, as an element for the script. */
final class Shortcode
{
    public static function hook(): void
    {
        add_shortcode('mjt', [self::class, 'render']);
        // Quotes mark called tiles.
        add_filter('no_texturize_shortcodes', static fn (array $names): array => [...$names, 'mjt']);
        // Without this an excerpt would lose the tiles from its sentences.
        add_filter('strip_shortcodes_tagnames', static fn (array $names): array => array_diff($names, ['mjt']));
        foreach (Script::TEXT_FILTERS as $filter) {
            add_filter($filter, [self::class, 'keepParagraphs'], 9);
        }
    }

    /**
     * WordPress removes the paragraph round a shortcode that stands alone, and two such hands would share a line.
     * A space that is written as an entity keeps it.
     */
    public static function keepParagraphs(?string $html): ?string
    {
        return $html === null ? null : preg_replace('~\[/mjt\](?=(?:\s|&nbsp;)*+(?:</p>|$)|\h*\R)~', '$0&#32;', $html);
    }

    // phpcs:ignore Tilemark.Types.DeclaredTypes.Parameter -- an array, or an empty string before WordPress 6.5
    public static function render($attributes, ?string $content): string
    {
        $body = self::bodyOf($content ?? '');
        if ($attributes || $body === '') {
            $advice = __('mjt: Write the tiles and all options between [mjt] and [/mjt].', 'tilemark');
            return sprintf('<strong class="mjt-error">%s</strong>', self::escape($advice));
        }
        Script::load();
        // The text is for feeds. The script reads the attribute, which later filters leave alone.
        return sprintf('<mjt-hand body="%1$s">%1$s</mjt-hand>', self::escape($body));
    }

    /** What the author typed, without what the editor and WordPress made of it. A new line starts an option. */
    private static function bodyOf(string $html): string
    {
        $text = strip_tags(preg_replace('~<br\s*/?>|</p>~i', "\n", $html));
        $text = str_replace("\u{A0}", ' ', html_entity_decode($text, ENT_QUOTES | ENT_HTML5, 'UTF-8'));
        $lines = array_map(static fn (string $line): string => trim($line, " \t\r|;"), explode("\n", $text));
        return implode(' | ', array_filter($lines, 'strlen'));
    }

    /** Brackets too, as some themes run shortcodes twice. */
    private static function escape(string $text): string
    {
        return strtr(htmlspecialchars($text, ENT_QUOTES | ENT_SUBSTITUTE, 'UTF-8'), ['[' => '&#91;', ']' => '&#93;']);
    }
}

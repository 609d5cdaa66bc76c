<?php

declare(strict_types=1);

namespace Tilemark;

use WP_Post;

/**
 * Each tag's result as text, which the block editor sends when it saves, since PHP can't work it out.
 * A text is found by its tag's body, so a tag that was changed elsewhere has none.
 */
final class StoredTexts
{
    public const META = '_tilemark_texts';

    private const LONGEST_TEXT = 1000;

    private ?WP_Post $post;
    private array $stored = [];
    private ?bool $hasSameTags = null;

    public static function hook(): void
    {
        add_action('rest_api_init', static function (): void {
            $string = ['type' => 'string', 'required' => true];
            $tag = ['type' => 'object', 'properties' => ['body' => $string, 'text' => ['type' => ['string', 'null']]]];
            $tags = ['type' => 'array', 'required' => true, 'items' => $tag];
            register_rest_field(array_values(get_post_types(['show_in_rest' => true])), 'tilemark_texts', [
                'schema' => ['type' => 'object', 'properties' => ['settings' => $string, 'tags' => $tags]],
                'update_callback' => [self::class, 'store'],
            ]);
        });
    }

    public static function store(array $sent, WP_Post $post): void
    {
        $texts = [];
        foreach ($sent['tags'] as $tag) {
            $texts[(new Tag($tag['body']))->key()] = $tag['text'] ?? null;
        }
        $texts
            ? update_post_meta($post->ID, self::META, wp_slash(['settings' => $sent['settings'], 'texts' => $texts]))
            : delete_post_meta($post->ID, self::META);
    }

    public function __construct(?WP_Post $post)
    {
        $this->post = $post;
        // An import or another plugin may have put anything there.
        $meta = $post ? get_post_meta($post->ID, self::META, true) : null;
        if (is_array($meta) && is_array($meta['texts'] ?? null) && ($meta['settings'] ?? '') === Settings::stamp()) {
            $this->stored = $meta['texts'];
        }
    }

    /** What stands for a tag where it isn't drawn, as HTML: its stored text, or else its tiles alone. */
    public function htmlFor(Tag $tag): string
    {
        $tiles = $tag->tiles();
        if ($tag->slip !== null) {
            // Nothing says where its options end and the prose goes on.
            return Html::escape(ltrim($tag->hasOptions() ? "$tiles …" : $tiles));
        }
        $text = $this->stored[$tag->key()] ?? null;
        $isText = is_string($text) && strlen($text) <= self::LONGEST_TEXT;
        $isCurrent = $isText && ($tag->references() === [] || $this->hasSameTags());
        return Html::escape($isCurrent ? $text : ($tiles === '' ? '…' : $tiles));
    }

    /** The result of an `@name` rests on other tags. */
    private function hasSameTags(): bool
    {
        if ($this->hasSameTags === null) {
            $keys = (new PostTags($this->post))->keys();
            $this->hasSameTags = count($keys) === count($this->stored) && !array_diff($keys, array_keys($this->stored));
        }
        return $this->hasSameTags;
    }
}

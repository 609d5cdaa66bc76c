<?php

declare(strict_types=1);

namespace Tilemark;

use WP_Post;

/** All the tags of a post as it is now, of which a list or a feed may show only some. */
final class PostTags
{
    /** @var array<string, Tag> By key. */
    private array $tags = [];

    public function __construct(WP_Post $post)
    {
        $footnotes = get_post_meta($post->ID, 'footnotes', true);
        $notes = array_column((array) json_decode(is_string($footnotes) ? $footnotes : '', true), 'content');
        $texts = [...self::withPatterns($post), ...$notes, $post->post_title, $post->post_excerpt];
        foreach (array_filter($texts, 'is_string') as $html) {
            foreach (Scanner::tagsIn($html) as $tag) {
                $this->tags[$tag->key()] = $tag;
            }
        }
    }

    /** @return string[] */
    public function keys(): array
    {
        return array_keys($this->tags);
    }

    /**
     * The tags that those shown need for their `@name`, such as one after "Read more" or on another page of the post.
     *
     * @param Tag[] $shown
     * @return Tag[]
     */
    public function neededBy(array $shown): array
    {
        $unseen = [];
        foreach ($this->tags as $tag) {
            $unseen[$tag->name() ?? ''] ??= $tag;
        }
        $wanted = [];
        foreach ($shown as $tag) {
            unset($unseen[$tag->name() ?? '']);
            // Plugins put other text through a post's filters, and that must not reach the post's hands.
            array_push($wanted, ...(isset($this->tags[$tag->key()]) ? $tag->references() : []));
        }
        $needed = [];
        while ($wanted) {
            $name = array_pop($wanted);
            if (isset($unseen[$name])) {
                $needed[] = $unseen[$name];
                array_push($wanted, ...$unseen[$name]->references());
                unset($unseen[$name]);
            }
        }
        return $needed;
    }

    /** @return string[] The post's content, and that of each synced pattern (reusable block) in it, at any depth. */
    private static function withPatterns(WP_Post $post): array
    {
        $contents = [$post->ID => $post->post_content];
        for ($blocks = parse_blocks($post->post_content); $block = array_pop($blocks);) {
            array_push($blocks, ...$block['innerBlocks']);
            $id = $block['blockName'] === 'core/block' ? (int) ($block['attrs']['ref'] ?? 0) : 0;
            $pattern = $id && !isset($contents[$id]) ? get_post($id) : null;
            $isShown = $pattern && $pattern->post_status === 'publish' && $pattern->post_password === '';
            if ($isShown && $pattern->post_type === 'wp_block') {
                $contents[$id] = $pattern->post_content;
                array_push($blocks, ...parse_blocks($pattern->post_content));
            }
        }
        return array_values($contents);
    }
}

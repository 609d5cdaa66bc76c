<?php

declare(strict_types=1);

namespace Tilemark;

use WP_Post;

/** Makes each tag of a post or a widget an `<mjt-hand>`, which the script draws whenever it joins a page. */
final class Content
{
    private const WIDGET_FILTERS = ['widget_text_content', 'widget_block_content', 'widget_custom_html_content'];

    /** @var array<int, int> How many times each post has been shown on this page. */
    private static array $showings = [];

    public static function hook(): void
    {
        foreach (['the_content', ...self::WIDGET_FILTERS] as $filter) {
            // After blocks are rendered, and before WordPress curls quotes, makes paragraphs and runs shortcodes.
            add_filter($filter, [self::class, 'protect'], 9);
            add_filter($filter, [self::class, $filter === 'the_content' ? 'finishPost' : 'finishWidget'], 99);
        }
        add_filter('render_block_core/latest-posts', [self::class, 'finishLatestPosts']);
    }

    /** Puts bodies in attributes, which later filters leave alone. */
    public static function protect(?string $html): ?string
    {
        return $html === null ? null : self::convert($html, PlainText::currentPost(), null);
    }

    /** Also finds the tags that shortcodes and other filters have added. */
    public static function finishPost(?string $html): ?string
    {
        $post = PlainText::currentPost();
        if ($html === null || PlainText::isWanted()) {
            return self::protect($html);
        }
        // A page may show a post twice. What plugins render for its head is not shown.
        if ($post && !doing_action('wp_head')) {
            self::$showings[$post->ID] = (self::$showings[$post->ID] ?? 0) + 1;
        }
        $shown = Scanner::tagsIn($html);
        $scope = self::scopeOf($post);
        $refers = array_filter($shown, static fn (Tag $tag): bool => $tag->references() !== []);
        $needed = $post && $refers && !post_password_required($post) ? (new PostTags($post))->neededBy($shown) : [];
        $hidden = array_map(static fn (Tag $tag): string => self::element($tag, $scope, ''), $needed);
        return self::convert($html, $post, $scope) . ($hidden ? '<div hidden>' . implode('', $hidden) . '</div>' : '');
    }

    /** Widgets and the theme's templates share their names with each other, and with no post. */
    public static function finishWidget(?string $html): ?string
    {
        return $html === null ? null : self::convert($html, null, '');
    }

    /** This block can list whole posts, and passes them through none of the filters. */
    public static function finishLatestPosts(string $html): string
    {
        $posts = preg_split('~(?=<div class="wp-block-latest-posts__post-full-content")~', $html);
        $finish = static fn (string $post): string => self::convert($post, null, wp_unique_id('listed-'));
        return implode('', array_map($finish, $posts));
    }

    /** For a shortcode or a block that is rendered by itself, as in a template or a custom field. */
    public static function renderAlone(string $html): string
    {
        $isFiltered = doing_filter('the_content') || array_filter(self::WIDGET_FILTERS, 'doing_filter');
        $post = in_the_loop() ? get_post() : null;
        return $isFiltered ? self::protect($html) : self::convert($html, $post, $post ? self::scopeOf($post) : '');
    }

    private static function isOwnPage(?WP_Post $post): bool
    {
        return did_action('parse_query') && is_singular() && (!$post || $post->ID === get_queried_object_id());
    }

    private static function scopeOf(?WP_Post $post): string
    {
        $id = $post->ID ?? 0;
        return sprintf('post-%d-%d-%d', get_current_blog_id(), $id, self::$showings[$id] ?? 1);
    }

    /** @param ?string $scope Tags share names with those of the same scope. Without one, a later pass gives it. */
    private static function convert(string $html, ?WP_Post $post, ?string $scope): string
    {
        if (PlainText::isWanted()) {
            return PlainText::of($html, $post);
        }
        $texts = null;
        return Scanner::replace($html, static function (Tag $tag) use ($post, $scope, &$texts): string {
            $texts ??= new StoredTexts($post);
            if ($tag->slip !== null) {
                return self::isOwnPage($post) ? $tag->slip : $texts->htmlFor($tag);
            }
            Script::load();
            return self::element($tag, $scope, $scope === null ? '' : $texts->htmlFor($tag));
        });
    }

    /** The script reads the attribute. The text is for readers without it, and for themes that strip the markup. */
    private static function element(Tag $tag, ?string $scope, string $text): string
    {
        $attributes = ($tag->isBlock ? ' block' : '') . ($scope === null ? '' : " data-mjt-scope=\"$scope\"");
        $body = Html::escape($tag->body);
        return "<mjt-hand$attributes body=\"$body\"$tag->attributes>$text</mjt-hand>";
    }
}

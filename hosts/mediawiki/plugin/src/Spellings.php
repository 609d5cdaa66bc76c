<?php

declare(strict_types=1);

namespace Tilemark\MediaWiki;

/** `<<#mjt:…>>` and `«#mjt:…»`, which are mere text to both parsers. */
final class Spellings
{
    private const TAG = '</?\w++' . Hands::ATTRIBUTES;
    /** What the rule for HTML skips, Parsoid's `<nowiki>`, `<pre>` and `<syntaxhighlight>`, and any attributes. */
    private const VERBATIM = '<(@HTML.code@|@HTML.notProse@)(?![\w-])' . Hands::ATTRIBUTES . '.*?</\1>'
        . '|' . Hands::SKIPPED
        . '|<span(?=[^<>]*?mw:Nowiki)' . Hands::ATTRIBUTES . Hands::TEXT . '</span>'
        . '|<(?:pre|div)(?=[^<>]*?mw:Extension/(?:pre|syntaxhighlight|source)\b).*?</pre>'
        . '|' . self::TAG;
    /** Parsoid gives a span to the space in `« #mjt`. */
    private const SPACES = '(?:\h|<span' . Hands::ATTRIBUTES . '(?:\h|&nbsp;)</span>)*+';
    private const NAME = self::SPACES . '[#＃]mjt' . self::SPACES . '[:：]';
    private const CLOSER = '(?:>|&gt;){2}';
    /** A character, or markup that doesn't end the paragraph. */
    private const INLINE = '(?:[^<]|(?!</?(?:p|div|t[dh]|li|d[dt]|h\d|pre|section)\b)' . self::TAG . ')';
    private const PATTERN = '~(?:' . self::VERBATIM . ')(*SKIP)(*FAIL)|(?<!\\\\)(?|'
        . '&lt;&lt;' . self::NAME . '(?<body>(?:(?!' . self::CLOSER . '|\n\n|[#＃]mjt)' . self::INLINE . ')*+)'
        . self::CLOSER
        . '|«' . self::NAME . '(?<body>(?:(?![«»\n])' . self::INLINE . '|«[^«»\n]*+»)*+)»)~isu';

    /**
     * For the legacy parser's text after its sanitizer, and for Parsoid's HTML.
     *
     * @param callable(string): string $place Gives what stands for a tag, from its body as written there.
     */
    public static function replace(string $text, callable $place): string
    {
        if (stripos($text, 'mjt') === false) {
            return $text;
        }
        $replace = static fn (array $tag): string => $place($tag['body']);
        return preg_replace_callback(self::PATTERN, $replace, $text) ?? $text;
    }

    /** Parsoid has read these tags as wiki text, so the `''` of `11''1z` has become `<i>` or `</i>`. */
    public static function replaceInParsoid(string $html): string
    {
        return self::replace($html, static function (string $written): string {
            $quotes = ['i' => "''", 'b' => "'''"];
            $body = preg_replace_callback(
                '~\G(?<before>(?:[^<|;]|(?<!\d)' . self::TAG . ')*+)(?=</?(?<name>[ib])\b)' . self::TAG . '~',
                static fn (array $mark): string => $mark['before'] . $quotes[$mark['name']],
                $written,
            );
            // Italics that began before the tag must still end.
            preg_match_all('~</[ib]>~', $written, $ends);
            return Hands::write(self::plain($body)) . implode($ends[0]);
        });
    }

    /**
     * The tags of a page's source that Parsoid has cut: a table cell at its first pipe, or a term at its colon. What
     * is left of one begins a cell or a definition.
     *
     * @return list<string>
     */
    public static function cutByParsoid(string $source, string $html): array
    {
        if (!preg_match_all('/(?:<<|«)\h*[#＃]mjt\h*:.*?(?:>>|»)/iu', $source, $tags)) {
            return [];
        }
        $squeeze = static fn (string $text): string => preg_replace('/[\s\']+/u', '', $text);
        preg_match_all('~<(?:t[dh]|dd)' . Hands::ATTRIBUTES . '(' . self::INLINE . '*+)~', $html, $cells);
        $rests = [];
        foreach ($cells[1] as $cell) {
            if (preg_match('/^.*?(?:>>|»)/u', $squeeze(self::plain($cell)), $rest) === 1) {
                $rests[$rest[0]] = true;
            }
        }
        return array_values(array_filter($tags[0], static function (string $tag) use ($rests, $squeeze): bool {
            $after = static fn (string $mark): string => explode($mark, $squeeze($tag), 2)[1] ?? '';
            return isset($rests[$after(':')]) || isset($rests[$after('|')]);
        }));
    }

    private static function plain(string $html): string
    {
        return Hands::textOf(preg_replace('~(?!<br\b)' . self::TAG . '~', '', $html));
    }
}

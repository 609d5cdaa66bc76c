<?php

declare(strict_types=1);

namespace Tilemark;

/** Finds the tags in a post's HTML, in one pass. Its patterns read bytes, since a post may hold invalid UTF-8. */
final class Scanner
{
    private const SPACE = '(?:[ \t]|&nbsp;|\xC2\xA0|\xE3\x80\x80|' . Html::FORMATTING_TAG . ')*+';
    /** `{{#mjt:`, `<<#mjt:` or `«#mjt:`. */
    private const OPENER = '(?:\{\{|(?:<|&lt;){2}|«|&laquo;)'
        . self::SPACE . '(?:#|＃)mjt' . self::SPACE . '(?::|：)';
    /** `[mjt]`, or a slip such as `[mjt 5m]`. WordPress knows a shortcode in lower case only. */
    private const SHORTCODE = '\[(?-i:mjt)(?:[\s/][^\[\]]*+)?\]';
    /** The start of another shortcode, such as `[button title="…"]`, whose attributes are no place for an element. */
    private const OTHER_SHORTCODE = '\[[\w-]++\s++[\w-]++=["\'][^\[\]]*+\]';
    private const TOKEN = '~(?<opener>\\\\?' . self::OPENER . ')|(?<shortcode>\[?' . self::SHORTCODE . ')'
        . '|(?<html>' . Html::TAG . ')|<!--(?s:.*?)(?:-->|$)|' . self::OTHER_SHORTCODE . '~i';

    /** Elements in which a tag stays text, as in `packages/shared/src/html-rule.ts`. */
    private const SKIPPED = '~^(?:pre|code|kbd|samp|tt|textarea|select|script|style|title|template|noscript|iframe'
        . '|svg|math|mjt-hand)$~';
    private const VOID = '~^(?:area|br|col|embed|hr|img|input|source|track|wbr)$~';

    private string $html;
    /** The offset up to which the HTML has been read. */
    private int $at = 0;
    /** The name of the skipped element that the scan is in, and how many of that name are open. */
    private string $skipped = '';
    private int $depth = 0;

    private function __construct(string $html)
    {
        $this->html = $html;
    }

    /** @param callable(Tag): string $write Gives the HTML that takes a tag's place. */
    public static function replace(string $html, callable $write): string
    {
        if (stripos($html, 'mjt') === false) {
            return $html;
        }
        $scanner = new self($html);
        $result = '';
        while ($token = $scanner->find(self::TOKEN)) {
            [$text, $start] = $token[0];
            $result .= $scanner->readTo($start);
            $scanner->at += strlen($text);
            $found = $scanner->readToken($token);
            if ($found instanceof Tag) {
                $source = $found->slip === null ? substr($html, $start, $scanner->at - $start) : '';
                $result .= $write($found) . Html::unpairedTags($source);
            } else {
                $result .= $found;
            }
        }
        return $result . $scanner->readTo(strlen($html));
    }

    /** @return Tag[] Those that can be drawn. */
    public static function tagsIn(string $html): array
    {
        $tags = [];
        self::replace($html, static function (Tag $tag) use (&$tags): string {
            $tags[] = $tag;
            return '';
        });
        return array_filter($tags, static fn (Tag $tag): bool => $tag->slip === null);
    }

    private function find(string $pattern): array
    {
        preg_match($pattern, $this->html, $found, PREG_OFFSET_CAPTURE, $this->at);
        return $found;
    }

    private function readTo(int $end): string
    {
        $html = substr($this->html, $this->at, $end - $this->at);
        $this->at = $end;
        return $html;
    }

    // phpcs:ignore Tilemark.Types.DeclaredTypes.Result -- a Tag, or the HTML that stays
    private function readToken(array $token)
    {
        $text = $token[0][0];
        $is = static fn (string $kind): bool => ($token[$kind][0] ?? '') !== '';
        if ($is('html')) {
            return $this->readElement($text) ?? $text;
        }
        if ($is('shortcode')) {
            // In code, WordPress must not run it. It will itself take the outer brackets off `[[mjt]…[/mjt]]`.
            return $this->depth > 0 ? preg_replace('~^\[(?=m)~', '&#091;', $text) : $this->readShortcode($text);
        }
        return $is('opener') && $this->depth === 0 && $text[0] !== '\\' ? $this->readTag($text) : $text;
    }

    /** Follows the elements in which tags stay text, and gives the tag that this one holds, if any. */
    private function readElement(string $markup): ?Tag
    {
        preg_match('~^<(/?)([\w:-]+)~', strtolower($markup), $found);
        [, $slash, $name] = $found;
        if ($this->depth > 0 || $slash) {
            $this->depth += $this->depth > 0 && $name === $this->skipped ? ($slash ? -1 : 1) : 0;
            return null;
        }
        $isMarked = self::hasClass($markup, 'mjt-skip|mjt-error') && !preg_match(self::VOID, $name);
        $tag = $isMarked ? null : $this->readHolder($name, $markup);
        if (!$tag && ($isMarked || preg_match(self::SKIPPED, $name))) {
            [$this->skipped, $this->depth] = [$name, 1];
        }
        return $tag;
    }

    /** A `<pre class="mjt">`, which is how a block is stored, or an `<mjt-hand>` that has no scope yet. */
    private function readHolder(string $name, string $startTag): ?Tag
    {
        $isHand = $name === 'mjt-hand' && Html::attribute($startTag, 'data-mjt-scope') === null;
        $end = $isHand || $this->isFence($name, $startTag) ? $this->find("~</$name\s*>~i") : [];
        if (!$end) {
            return null;
        }
        [$endTag, $offset] = $end[0];
        $text = Html::textOf(substr($this->html, $this->at, $offset - $this->at));
        $tag = $isHand ? new Tag(Html::attribute($startTag, 'body') ?: $text) : Tag::fromLines($text);
        if (trim($tag->body) === '') {
            return null;
        }
        $this->at = $offset + strlen($endTag);
        $tag->isBlock = $name === 'pre' || Html::attribute($startTag, 'block') !== null;
        $tag->attributes = $isHand ? Html::attributesBut($startTag, ['body', 'block']) : '';
        return $tag;
    }

    private function isFence(string $name, string $startTag): bool
    {
        $code = $name === 'pre' ? $this->find('~\G<code\s[^<>]*>~i')[0][0] ?? '' : '';
        $isMarked = static fn (string $tag): bool => self::hasClass($tag, '(?:language-|lang-)?mjt');
        return ($name === 'pre' || $name === 'code') && ($isMarked($startTag) || $isMarked($code));
    }

    private static function hasClass(string $startTag, string $pattern): bool
    {
        return preg_match("~(?<!\S)(?:$pattern)(?!\S)~", Html::attribute($startTag, 'class') ?? '') === 1;
    }

    // phpcs:ignore Tilemark.Types.DeclaredTypes.Result -- a Tag, or the HTML that stays
    private function readShortcode(string $opener)
    {
        // WordPress would read on past the next `[mjt]`, and take the prose between for options.
        [$next, $end] = $this->find('~\[/mjt\]\]?|' . self::SHORTCODE . '~')[0] ?? ['', 0];
        $isClosed = strpos($next, '[/') === 0;
        if ($opener[1] === '[') {
            // `[[mjt]5m[/mjt]]` and `[[mjt]]` show the shortcode itself.
            if ($next === '[/mjt]]' || ($this->html[$this->at] ?? '') === ']') {
                $shown = substr($opener, 1) . ($next === '[/mjt]]' ? $this->readTo($end + strlen('[/mjt]')) : '');
                $this->at++;
                return str_replace('[', '&#091;', $shown);
            }
            $this->at -= strlen($opener) - 1;
            return '[';
        }
        $attributes = substr($opener, strlen('[mjt'), -1);
        if ($isClosed) {
            $tag = Tag::fromLines(Html::textOf($this->readTo($end)));
            $this->at += strlen('[/mjt]');
            $tag->slip = trim($attributes) !== '' || $tag->body === '' ? Shortcode::advice() : null;
            return $tag;
        }
        $rest = trim($attributes) === '' ? $this->readTo($this->findEnd('(*FAIL)')[1]) : '';
        $tag = new Tag(Html::textOf($attributes . $rest));
        $tag->slip = Shortcode::advice() . $rest;
        return $tag;
    }

    private function readTag(string $opener): Tag
    {
        $closers = ['{' => '\}\}', '<' => '(?:>|&gt;){2}', '«' => '»|&raquo;'];
        $closer = $closers[mb_substr(html_entity_decode($opener), 0, 1)];
        [$found, $end] = $this->findEnd($closer);
        $content = $this->readTo($end);
        $tag = new Tag(Html::textOf($content));
        if (trim($tag->body) !== '' && preg_match("~^(?:$closer)$~", $found)) {
            $this->at += strlen($found);
        } else {
            $tag->slip = $opener . $content;
        }
        return $tag;
    }

    /** @return array{string, int} The closer or else what ends the text first, such as the paragraph, and its offset. */
    private function findEnd(string $closer): array
    {
        $ends = implode('|', [$closer, self::OPENER, self::SHORTCODE, '\n[ \t\r]*+\n', '<!--', Html::TAG, '\z']);
        // A caption may have «quotes» of its own.
        $quotes = '(?!' . self::OPENER . ')«(?:(?!«|»)[^\n<])*+»';
        $passed = Html::FORMATTING_TAG . (strpos($closer, '»') === 0 ? "|$quotes" : '');
        return $this->find("~(?:$passed)(*SKIP)(*FAIL)|$ends~i")[0] ?? ['', strlen($this->html)];
    }
}

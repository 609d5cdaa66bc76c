<?php

declare(strict_types=1);

namespace Tilemark;

/** Finds the tags in a post's HTML, in one pass. Its patterns read bytes, since a post may hold invalid UTF-8. */
final class Scanner
{
    /** Any but those that begin and end a block. */
    private const COMMENT = '<!--(?! /?wp:)[^>]*+>';
    /** Markup that a reader doesn't see, which may stand between any two characters. */
    private const GAP = '(?:(?!<br)' . Html::FORMATTING_TAG . '|' . self::COMMENT . ')*+';
    private const SPACE = '(?:[ \t]|&nbsp;|\xC2\xA0|\xE3\x80\x80|' . Html::FORMATTING_TAG . ')*+';
    /** `{{#mjt:`, `<<#mjt:` or `«#mjt:`. */
    private const OPENER = '(?:\{' . self::GAP . '\{|(?:<|&lt;)' . self::GAP . '(?:<|&lt;)|«|&laquo;)' . self::SPACE
        . '(?:#|＃)' . self::GAP . 'm' . self::GAP . 'j' . self::GAP . 't' . self::SPACE . '(?::|：)';
    /** `[mjt]`, or a slip such as `[mjt 5m]`. WordPress knows a shortcode in lower case only. */
    private const SHORTCODE = '\[(?-i:mjt)(?:[\s/][^\[\]]*+)?\]';
    /** The start of another shortcode, such as `[button title="…"]`, whose attributes are no place for an element. */
    private const OTHER_SHORTCODE = '\[[\w-]++\s++[\w-]++=["\'][^\[\]]*+\]';
    private const TOKEN = '~(?<opener>\\\\?' . self::OPENER . ')|(?<shortcode>\[?' . self::SHORTCODE . ')'
        . '|(?<html>' . Html::TAG . ')|<!--(?s:.*?)(?:-->|$)|' . self::OTHER_SHORTCODE . '~i';

    /** Elements that need no end tag, and so can't hide what follows them. */
    private const VOID = '~^(?:area|br|col|embed|hr|img|input|option|source|track|wbr)$~';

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
        if (!preg_match('~mj|jt~i', $html)) {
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
        $code = $name === 'pre' && !HtmlRule::isOptedOut($markup) ? $this->find('~\G\s*+\K<code\s[^<>]*>~i') : [];
        $isFence = HtmlRule::isFence($name, $markup) || ($code && HtmlRule::isFence('code', $code[0][0]));
        // A hand that has its scope is finished.
        $isOpenHand = $name === 'mjt-hand' && Html::attribute($markup, 'data-mjt-scope') === null;
        $tag = $isFence || ($isOpenHand && !HtmlRule::isOptedOut($markup)) ? $this->readHolder($name, $markup) : null;
        $hides = $isFence || $name === 'mjt-hand' || HtmlRule::isSkipped($name, $markup);
        if (!$tag && $hides && !preg_match(self::VOID, $name)) {
            [$this->skipped, $this->depth] = [$name, 1];
        }
        return $tag;
    }

    /** An `<mjt-hand>`, or a fence such as the `<pre class="mjt">` that a block is stored as. */
    private function readHolder(string $name, string $startTag): ?Tag
    {
        $isHand = $name === 'mjt-hand';
        // A highlighter's `<div>` has others in it.
        $inner = $name === 'div' ? '<div\b(?1)</div\s*>|<(?!/?div\b)' : "<(?!/$name\s*>)";
        $found = $this->find("~\G((?:[^<]++|$inner)*+)</$name\s*>~i");
        if (!$found) {
            return null;
        }
        [[$rest], [$content]] = $found;
        $tag = $isHand
            ? new Tag(Html::attribute($startTag, 'body') ?: Html::textOf($content))
            : Tag::fromLines(Html::codeOf($content));
        if (trim($tag->body) === '') {
            return null;
        }
        $this->at += strlen($rest);
        $tag->isBlock = $isHand ? Html::attribute($startTag, 'block') !== null : $name !== 'code';
        $tag->attributes = $isHand ? Html::attributesBut($startTag, ['body', 'block']) : '';
        return $tag;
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
        $gap = self::GAP;
        $closers = ['{' => "\}$gap\}", '<' => "(?:>|&gt;)$gap(?:>|&gt;)", '«' => '»|&raquo;'];
        $closer = $closers[mb_substr(html_entity_decode($opener), 0, 1)];
        [$found, $end] = $this->findEnd($closer);
        $content = $this->readTo($end);
        $tag = new Tag(Html::textOf($content));
        if (trim($tag->body) !== '' && preg_match("~^(?:$closer)$~i", $found)) {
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
        $passed = Html::FORMATTING_TAG . '|' . self::COMMENT . (strpos($closer, '»') === 0 ? "|$quotes" : '');
        return $this->find("~(?:$passed)(*SKIP)(*FAIL)|$ends~i")[0] ?? ['', strlen($this->html)];
    }
}

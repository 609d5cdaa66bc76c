<?php

declare(strict_types=1);

namespace Tilemark;

/** Between an author's text and the HTML that WordPress keeps it in. */
final class Html
{
    /** A start or end tag, as a pattern. */
    public const TAG = '</?[a-z][\w:-]*+(?:=\s*+"[^"]*+"|=\s*+\'[^\']*+\'|[^<>])*+>';

    /** What one of our tags may run through. */
    public const FORMATTING_TAG = '(?=</?(?:@HTML.formatting@)[\s/>])' . self::TAG;

    private const ATTRIBUTE = '~\s([\w:-]++)(?:\s*=\s*(?|"([^"]*)"|\'([^\']*)\'|([^\s>]*)))?~';

    /** Brackets and `#` too, so that no later filter finds a shortcode or a tag in the text. */
    public static function escape(string $text): string
    {
        $signs = ['[' => '&#091;', ']' => '&#093;', '#' => '&#035;', '＃' => '&#65283;', "'" => '&#039;', "\n" => ' '];
        return strtr(htmlspecialchars($text, ENT_COMPAT | ENT_SUBSTITUTE, 'UTF-8'), $signs);
    }

    /** What the author typed, without what the editor and WordPress made of it. */
    public static function textOf(string $html): string
    {
        $text = preg_replace(['~<br\s*/?>|</p>~i', '~<!--[^>]*+>|' . self::TAG . '~i'], ["\n", ''], $html);
        return str_replace("\u{A0}", ' ', html_entity_decode($text, ENT_QUOTES | ENT_HTML5, 'UTF-8'));
    }

    /** A fence's text, without the labels, buttons and line numbers that a highlighter put round it. */
    public static function codeOf(string $html): string
    {
        $lineNumber = '~<(\w++)\s[^<>]*?class=["\'](?:[^"\']*\s)?(?:@HTML.lineNumberClasses@)[\s"\'].*?</\1>~s';
        $code = preg_replace($lineNumber, '', $html);
        return self::textOf(preg_match_all('~<pre[\s>].*?</pre\s*>~is', $code, $found) ? implode($found[0]) : $code);
    }

    /** The value of an attribute in a start tag. */
    public static function attribute(string $startTag, string $name): ?string
    {
        preg_match_all(self::ATTRIBUTE, $startTag, $found);
        $index = array_search($name, array_map('strtolower', $found[1]), true);
        return $index === false ? null : html_entity_decode($found[2][$index], ENT_QUOTES | ENT_HTML5, 'UTF-8');
    }

    public static function hasClass(string $startTag, string $pattern): bool
    {
        return preg_match("~(?<!\S)(?:$pattern)(?!\S)~", self::attribute($startTag, 'class') ?? '') === 1;
    }

    /** A start tag's attributes as they are written, without those named. */
    public static function attributesBut(string $startTag, array $names): string
    {
        preg_match_all(self::ATTRIBUTE, $startTag, $found);
        return implode('', array_intersect_key($found[0], array_diff(array_map('strtolower', $found[1]), $names)));
    }

    /** The formatting tags whose other half lies outside this HTML, such as a lone `</em>`. */
    public static function unpairedTags(string $html): string
    {
        preg_match_all('~(?!<w?br)' . self::FORMATTING_TAG . '~i', $html, $found);
        $unpaired = [];
        foreach ($found[0] as $tag) {
            $closesLast = $tag[1] === '/' && $unpaired && end($unpaired)[1] !== '/';
            $closesLast ? array_pop($unpaired) : array_push($unpaired, $tag);
        }
        return implode('', $unpaired);
    }
}

<?php

declare(strict_types=1);

namespace Tilemark\MediaWiki;

/** A tag as the `<mjt-hand>` that stands for it until the page is whole, or that the browser script draws. */
final class Hands
{
    /** MediaWiki lets no author write this element, nor a bare quote mark within an attribute. */
    private const ELEMENT = '<mjt-hand body="(?<body>[^"]*+)"(?<block> block="")?>[^<]*+</mjt-hand>';
    private const FORMATTING = '~</?(?:b|i|u|s|em|strong|small|big|span|mjt-hand)\b[^<>]*+>~i';
    private const FENCE = '~<pre class="(?:language-)?mjt">([^<]*+)</pre>~';

    /** What a template leaves of a tag when its parameter is empty or not given: no tiles, and no option's value. */
    public static function isEmpty(string $body): bool
    {
        return preg_match('/^\s*(?:\{\{\{[^{}]*\}\}\}\s*)*(?:\||$)/', $body) === 1
            && preg_match('/[=:]\s*[^\s|{]/', $body) === 0;
    }

    /** Its text is the tiles, for a heading's anchor and for a reader with no script. */
    public static function element(string $body, bool $isBlock = false): string
    {
        $line = trim(preg_replace('/[ \t\r\n]+/', ' ', $body));
        return sprintf(
            '<mjt-hand body="%s"%s>%s</mjt-hand>',
            htmlspecialchars($line),
            $isBlock ? ' block=""' : '',
            htmlspecialchars(trim(explode('|', $line)[0])),
        );
    }

    public static function textOf(string $html): string
    {
        return html_entity_decode(preg_replace(self::FORMATTING, '', $html), ENT_QUOTES | ENT_HTML5);
    }

    /** Each line of `<pre class="mjt">` is one option. */
    public static function replaceFences(string $html): string
    {
        return preg_replace_callback(self::FENCE, static function (array $fence): string {
            $body = str_replace("\n", ' | ', trim(self::textOf($fence[1])));
            return $body === '' ? '' : self::element($body, true);
        }, $html);
    }

    /** @return list<array{body: string, form: string}> */
    public static function find(string $html): array
    {
        $tags = [];
        self::replace($html, static function (string $body, string $form) use (&$tags): string {
            $tags[] = ['body' => $body, 'form' => $form];
            return '';
        });
        return $tags;
    }

    /**
     * A hand that is all of a paragraph gets the full view, which takes the paragraph's place.
     *
     * @param callable(string, string): string $draw Gives the HTML for a body and its form.
     */
    public static function replace(string $html, callable $draw): string
    {
        $pattern = '~(?<open><(?<name>p|div|blockquote)(?: [^<>]*+)?>\s*+)?' . self::ELEMENT
            . '(?<close>\s*+</\k<name>>)?~';
        return preg_replace_callback($pattern, static function (array $hand) use ($draw): string {
            $close = $hand['close'] ?? '';
            $form = $close !== '' || ($hand['block'] ?? '') !== '' ? 'block' : 'inline';
            $drawn = $draw(html_entity_decode($hand['body'], ENT_QUOTES | ENT_HTML5), $form);
            return $close !== '' && $hand['name'] === 'p' ? $drawn : $hand['open'] . $drawn . $close;
        }, $html);
    }
}

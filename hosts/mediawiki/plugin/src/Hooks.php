<?php

declare(strict_types=1);

namespace Tilemark\MediaWiki;

use Config;
use Parser;

/** Each tag becomes an element while the page is parsed. They are drawn together, since `@name` may point to any. */
final class Hooks
{
    /** `<<#mjt:…>>` and `«#mjt:…»` outside code and attributes, as the sanitizer leaves them. */
    private const OTHER_SPELLINGS = '~(?:<(code|kbd|samp|tt)\b[^<>]*+>.*?</\1>|<[^<>]*+>)(*SKIP)(*FAIL)'
        . '|(?<!\\\\)(?|&lt;&lt;\h*[#＃]mjt\h*[:：]((?:(?!&gt;&gt;|\n\n|[#＃]mjt).)*+)&gt;&gt;'
        . '|«\h*[#＃]mjt\h*[:：]((?:[^«»\n]|«[^«»\n]*+»)*+)»)~isu';
    private const RETRY_SECONDS = 600;

    public function __construct(private readonly Config $config)
    {
    }

    public function onParserFirstCallInit(Parser $parser): void
    {
        $parser->setFunctionHook('mjt', static function (Parser $parser, string ...$arguments): string {
            return self::placeHand($parser, implode(' | ', $arguments));
        });
    }

    public function onInternalParseBeforeLinks(Parser $parser, string &$text): void
    {
        if (stripos($text, 'mjt') === false) {
            return;
        }
        $place = static fn (array $tag): string => self::placeHand($parser, $tag[2]);
        $text = preg_replace_callback(self::OTHER_SPELLINGS, $place, $text) ?? $text;
    }

    public function onParserAfterTidy(Parser $parser, string &$text): void
    {
        if (!str_contains($text, 'mjt')) {
            return;
        }
        $text = Hands::replaceFences($text);
        $tags = Hands::find($text);
        if ($tags === []) {
            return;
        }
        $bridge = Bridge::find($this->config->get('TilemarkCommand'));
        $language = $parser->getTargetLanguage()->getHtmlCode();
        $page = $bridge?->draw($tags, $this->config->get('TilemarkSettings'), $language);
        if ($page === null) {
            $parser->getOutput()->addModules(['ext.tilemark']);
            if ($bridge !== null) {
                $parser->addTrackingCategory('tilemark-unchecked-category');
                $parser->getOutput()->updateCacheExpiry(self::RETRY_SECONDS);
            }
            return;
        }
        // `mjt page` has escaped the author's text in this HTML.
        $next = 0;
        $text = Hands::replace($text, static function () use ($page, &$next): string {
            return $page['tags'][$next++]['html'];
        }) . $page['sprite'];
        self::report($parser, $tags, $page);
    }

    /** A strip marker keeps the wiki from reading the tag's quote marks and pipes as its own. */
    private static function placeHand(Parser $parser, string $written): string
    {
        $body = Hands::textOf($parser->getStripState()->unstripBoth($written));
        return Hands::isEmpty($body) ? '' : $parser->insertStripItem(Hands::element($body));
    }

    /**
     * Lists the page in the tracking categories, and its problems above a preview.
     *
     * @param list<array{body: string, form: string}> $tags
     * @param array{tags: list<array<string, mixed>>, errors: int, warnings: int} $page
     */
    private static function report(Parser $parser, array $tags, array $page): void
    {
        if ($page['errors'] > 0) {
            $parser->addTrackingCategory('tilemark-error-category');
        }
        if ($page['warnings'] > 0) {
            $parser->addTrackingCategory('tilemark-warning-category');
        }
        $problems = [];
        foreach ($page['tags'] as $index => $tag) {
            foreach ($tag['diagnostics'] as $diagnostic) {
                $problems[] = wfEscapeWikiText($tags[$index]['body'] . ' — ' . $diagnostic['message']);
            }
        }
        if ($problems !== []) {
            $parser->getOutput()->addWarningMsg('tilemark-problems', implode("\n* ", array_slice($problems, 0, 20)));
        }
    }
}

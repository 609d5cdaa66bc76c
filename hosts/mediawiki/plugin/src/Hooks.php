<?php

declare(strict_types=1);

namespace Tilemark\MediaWiki;

use MediaWiki\Category\TrackingCategories;
use MediaWiki\Config\Config;
use MediaWiki\Content\Content;
use MediaWiki\Content\WikitextContent;
use MediaWiki\Page\PageReference;
use MediaWiki\Parser\Parser;
use MediaWiki\Parser\ParserOptions;
use MediaWiki\Parser\ParserOutput;
use MediaWiki\Title\Title;
use WeakMap;

/**
 * Each tag becomes a span while the page is parsed, and a drawing once the page is whole. The legacy parser's HTML is
 * changed at once. Parsoid's is changed only on its way to a reader, since VisualEditor turns it back into wiki text.
 */
final class Hooks
{
    private const STORED = 'tilemark-drawings';

    /** @var WeakMap<Content, ParserOptions> For the content that Parsoid is parsing. */
    private WeakMap $parsoidOptions;
    /** @var ?list<array{body: string, form: string}> While a page is parsed only for its tags, those found so far. */
    private ?array $collected = null;

    public function __construct(private readonly Config $config, private readonly TrackingCategories $categories)
    {
        $this->parsoidOptions = new WeakMap();
    }

    public function onParserFirstCallInit(Parser $parser): void
    {
        $parser->setFunctionHook('mjt', ParserFunction::call(...), Parser::SFH_OBJECT_ARGS);
    }

    public function onInternalParseBeforeLinks(Parser $parser, string &$text): void
    {
        $text = Spellings::replace($text, static function (string $written) use ($parser): string {
            return ParserFunction::place($parser, ParserFunction::read($parser, $written));
        });
    }

    public function onParserAfterTidy(Parser $parser, string &$text): void
    {
        // Parsoid has the legacy parser render some extensions' elements, which are only parts of its page.
        if (count($this->parsoidOptions) > 0) {
            return;
        }
        $text = Hands::replaceFences($text);
        $language = $parser->getTargetLanguage()->getHtmlCode();
        $drawings = $this->draw($text, $parser->getOutput(), $parser->getPage(), $parser->getOptions(), $language);
        if ($drawings !== null) {
            $text = $drawings->fill($text) . $drawings->after;
        }
    }

    /** The next hook is not told the options. */
    public function onContentGetParserOutput(Content $content, Title $title, ?int $id, ParserOptions $options): void
    {
        if ($content instanceof WikitextContent && $options->getUseParsoid()) {
            $this->parsoidOptions[$content] = $options;
        }
    }

    public function onContentAlterParserOutput(Content $content, Title $title, ParserOutput $output): void
    {
        $options = $this->parsoidOptions[$content] ?? null;
        unset($this->parsoidOptions[$content]);
        if ($options === null || !$output->hasText()) {
            return;
        }
        Page::changeIndicators($output, Spellings::replaceInParsoid(...));
        $html = self::withHands($output->getRawText());
        $cut = Spellings::cutByParsoid($content->getText(), $html);
        $drawings = $this->draw($html, $output, $title, $options, $title->getPageLanguage()->getHtmlCode(), $cut);
        if ($drawings !== null) {
            $output->setExtensionData(self::STORED, get_object_vars($drawings));
        }
    }

    public function onParserOutputPostCacheTransform(ParserOutput $output, string &$text): void
    {
        $stored = $output->getExtensionData(self::STORED);
        if ($stored !== null) {
            $drawings = new Drawings(...$stored);
            $text = $drawings->fill(self::withHands($text)) . $drawings->after;
        }
    }

    private static function withHands(string $parsoidHtml): string
    {
        return Spellings::replaceInParsoid(Hands::replaceFences($parsoidHtml));
    }

    /**
     * Checks a page and draws its indicators. Gives the drawings for its text, or null if it has no tags.
     *
     * @param list<string> $cut The tags that the parser has cut in two.
     */
    private function draw(
        string $html,
        ParserOutput $output,
        PageReference $title,
        ParserOptions $options,
        string $language,
        array $cut = [],
    ): ?Drawings {
        $tags = Hands::find($html . implode($output->getIndicators()));
        if ($this->collected !== null) {
            array_push($this->collected, ...$tags);
            return null;
        }
        $page = new Page($this->config, $this->categories, $title, $output);
        foreach ($cut as $written) {
            $page->addProblem('error', $written, wfMessage('tilemark-cut-tag')->inLanguage($language)->plain());
        }
        $drawings = null;
        if ($tags !== []) {
            $lenders = $options->getIsSectionPreview() ? $this->otherSections($title, $options) : [];
            $drawings = $page->draw($tags, $lenders, $language);
            Page::changeIndicators($output, $drawings->fill(...));
        }
        $page->report();
        return $drawings;
    }

    /** @return list<array{body: string, form: string}> */
    private function otherSections(PageReference $title, ParserOptions $options): array
    {
        $this->collected = [];
        try {
            SectionPreview::parseRest($title, $options);
            return $this->collected;
        } finally {
            $this->collected = null;
        }
    }
}

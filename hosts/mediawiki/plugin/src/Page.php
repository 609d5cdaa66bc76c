<?php

declare(strict_types=1);

namespace Tilemark\MediaWiki;

use MediaWiki\Category\TrackingCategories;
use MediaWiki\Config\Config;
use MediaWiki\Page\PageReference;
use MediaWiki\Parser\ParserOutput;

/** A page that either parser has finished. Its tags are checked and drawn together, since `@name` may point to any. */
final class Page
{
    private const RETRY_SECONDS = 600;
    private const MOST_LISTED = 20;

    /** @var list<string> */
    private array $problems = [];

    public function __construct(
        private readonly Config $config,
        private readonly TrackingCategories $categories,
        private readonly PageReference $title,
        private readonly ParserOutput $output,
    ) {
    }

    /**
     * @param list<array{body: string, form: string}> $tags
     * @param list<array{body: string, form: string}> $lenders Tags that only lend their names. They come last, since
     *     a name means its first tag.
     */
    public function draw(array $tags, array $lenders, string $language): Drawings
    {
        $bridge = Bridge::find($this->config->get('TilemarkCommand'));
        $answer = $bridge?->draw([...$tags, ...$lenders], $this->config->get('TilemarkSettings'), $language);
        if ($answer === null) {
            $this->output->addModules(['ext.tilemark']);
            if ($bridge !== null) {
                $this->categorize('unchecked');
                $this->output->updateCacheExpiry(self::RETRY_SECONDS);
            }
            return Drawings::inBrowser($lenders);
        }
        foreach ($tags as $index => $tag) {
            foreach ($answer['tags'][$index]['diagnostics'] as $diagnostic) {
                $this->addProblem($diagnostic['severity'], $tag['body'], $diagnostic['message']);
            }
        }
        return Drawings::fromAnswer($tags, $answer);
    }

    /** @param 'error'|'warning' $severity */
    public function addProblem(string $severity, string $written, string $message): void
    {
        $this->categorize($severity);
        $this->problems[] = wfEscapeWikiText("$written — $message");
    }

    /** Lists the problems above a preview. */
    public function report(): void
    {
        if ($this->problems !== []) {
            $list = implode("\n* ", array_slice($this->problems, 0, self::MOST_LISTED));
            $this->output->addWarningMsg('tilemark-problems', $list);
        }
    }

    /** @param callable(string): string $change */
    public static function changeIndicators(ParserOutput $output, callable $change): void
    {
        foreach ($output->getIndicators() as $name => $html) {
            $output->setIndicator((string) $name, $change($html));
        }
    }

    private function categorize(string $kind): void
    {
        $this->categories->addTrackingCategory($this->output, "tilemark-$kind-category", $this->title);
    }
}

<?php

declare(strict_types=1);

namespace Tilemark\MediaWiki;

use MediaWiki\Parser\Parser;
use MediaWiki\Parser\PPFrame;
use MediaWiki\Parser\PPNode;

/** `{{#mjt:}}`. Both parsers call it. */
final class ParserFunction
{
    private const NO_VALUE = '/^[^=;]+=\s*$/';
    /** VisualEditor numbers the arguments that have no name: `1=riichi`. */
    private const NUMBER = '/^\d+\s*=\s*/';

    /** @param list<PPNode|string> $arguments */
    public static function call(Parser $parser, PPFrame $frame, array $arguments): string
    {
        $parts = [];
        foreach ($arguments as $argument) {
            $part = preg_replace(self::NUMBER, '', trim(self::read($parser, $frame->expand($argument))));
            // `caption=` clears a caption, so `caption={{{caption|}}}` must not become that.
            $isEmptied = preg_match(self::NO_VALUE, $part) === 1
                && preg_match(self::NO_VALUE, $frame->expand($argument, PPFrame::RECOVER_ORIG)) === 0;
            if (!$isEmptied) {
                $parts[] = $part;
            }
        }
        return self::place($parser, implode(' | ', $parts));
    }

    public static function read(Parser $parser, string $written): string
    {
        return Hands::textOf($parser->getStripState()->unstripBoth($written));
    }

    /** A strip marker keeps the wiki from reading the span as its own, as it would in an attribute. */
    public static function place(Parser $parser, string $body): string
    {
        $hand = Hands::write($body);
        return $hand === '' ? '' : $parser->insertStripItem($hand);
    }
}

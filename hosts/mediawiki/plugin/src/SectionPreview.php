<?php

declare(strict_types=1);

namespace Tilemark\MediaWiki;

use MediaWiki\Content\WikitextContent;
use MediaWiki\Context\RequestContext;
use MediaWiki\MediaWikiServices;
use MediaWiki\Page\PageReference;
use MediaWiki\Parser\ParserOptions;
use MediaWiki\Parser\ParserOutput;
use MediaWiki\Revision\SlotRecord;
use MediaWiki\Title\Title;

/** A preview of one section, whose tags may use the names of the other sections. */
final class SectionPreview
{
    /** The saved page without that section, parsed. Null if there is none that this user may read. */
    public static function parseRest(PageReference $page, ParserOptions $options): ?ParserOutput
    {
        $context = RequestContext::getMain();
        $services = MediaWikiServices::getInstance();
        $title = Title::newFromPageReference($page);
        if (!$title->exists() || !$context->getAuthority()->authorizeRead('read', $title)) {
            return null;
        }
        $saved = $services->getRevisionLookup()->getRevisionByTitle($title)?->getContent(SlotRecord::MAIN);
        if (!$saved instanceof WikitextContent) {
            return null;
        }
        // A live preview doesn't say which section it is. Its own names come before the saved ones all the same.
        $section = $context->getRequest()->getRawVal('wpSection') ?? '';
        $rest = ctype_digit($section) ? $saved->replaceSection($section, new WikitextContent('')) : $saved;
        return $services->getContentRenderer()->getParserOutput($rest ?? $saved, $title, null, $options);
    }
}

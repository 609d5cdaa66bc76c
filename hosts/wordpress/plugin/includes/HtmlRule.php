<?php

declare(strict_types=1);

namespace Tilemark;

/** What an element means for the tags in it. The build writes in the lists of `packages/shared/src/html-rule.ts`. */
final class HtmlRule
{
    /** A fence's language: `mjt` or `mjt{1}`, but not `mjtx`. */
    private const LANGUAGE = '(?i:mjt)(?![\w.-])';

    /** The author's own choice, an editor, or what we drew. */
    public static function isOptedOut(string $startTag): bool
    {
        return Html::hasClass($startTag, '@HTML.skippedClasses@')
            || strtolower(Html::attribute($startTag, 'contenteditable') ?? 'false') !== 'false';
    }

    /** Whether a tag in the element stays text. */
    public static function isSkipped(string $name, string $startTag): bool
    {
        $class = ['figure' => 'mjt', 'span' => 'mjt', 'table' => 'diff'][$name] ?? null;
        return preg_match('~^(?:pre|@HTML.code@|@HTML.notProse@)$~', $name)
            || self::isOptedOut($startTag)
            || ($class !== null && Html::hasClass($startTag, $class));
    }

    /** Whether a Markdown tool or a highlighter marked the element as an `mjt` fence. */
    public static function isFence(string $name, string $startTag): bool
    {
        if (!preg_match('~^(?:@HTML.fences@)$~', $name) || self::isOptedOut($startTag)) {
            return false;
        }
        $valueOf = static fn (string $attribute): string => Html::attribute($startTag, $attribute) ?? '';
        return Html::hasClass($startTag, '(?:@HTML.languagePrefixes@)-' . self::LANGUAGE . '\S*')
            || (($name === 'pre' || $name === 'code') && Html::hasClass($startTag, 'mjt'))
            || preg_grep('~^' . self::LANGUAGE . '~', array_map($valueOf, explode('|', '@HTML.languageAttributes@')));
    }
}

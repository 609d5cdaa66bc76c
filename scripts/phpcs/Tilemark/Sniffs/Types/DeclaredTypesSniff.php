<?php

declare(strict_types=1);

namespace Tilemark\Sniffs\Types;

use PHP_CodeSniffer\Files\File;
use PHP_CodeSniffer\Sniffs\Sniff;

/** Every parameter and result has a type. Where a host's interface forbids one, say so in a `phpcs:ignore`. */
final class DeclaredTypesSniff implements Sniff
{
    public function register(): array
    {
        return [T_FUNCTION, T_CLOSURE, T_FN];
    }

    public function process(File $file, $at): void
    {
        foreach ($file->getMethodParameters($at) as $parameter) {
            if ($parameter['type_hint'] === '') {
                $file->addError('%s has no type.', $parameter['token'], 'Parameter', [$parameter['name']]);
            }
        }
        $isConstructor = $file->getTokens()[$at]['code'] === T_FUNCTION
            && $file->getDeclarationName($at) === '__construct';
        if (!$isConstructor && $file->getMethodProperties($at)['return_type'] === '') {
            $file->addError('This function has no return type.', $at, 'Result');
        }
    }
}

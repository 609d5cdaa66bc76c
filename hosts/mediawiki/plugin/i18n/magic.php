<?php

declare(strict_types=1);

// 0 is any letter case.
$magicWords = ['en' => ['mjt' => [0, 'mjt']]];

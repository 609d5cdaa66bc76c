export type { Diagnostic, Fix, ImageFile, Language, RenderedPage, RenderedTag, Settings, Tag } from './types.ts'
export { findTags, matchTag, unclosedTag, type TagMatch } from './find-tags.ts'

export type { Diagnostic, Fix, ImageFile, Language, RenderedPage, RenderedTag, Settings, Tag } from './types.ts'

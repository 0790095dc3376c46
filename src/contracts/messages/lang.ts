// The supported UI languages. Every other file in this directory contains the message table of one feature.

export type Lang = 'en' | 'zh'

/** A message table in every language. The English table defines the keys and their parameters. */
export type Translated<English> = Readonly<Record<Lang, English>>

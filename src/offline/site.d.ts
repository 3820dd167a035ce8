/** The build's name and each file's checksum, written in by scripts/site/assemble.mjs. */
declare const SITE: { build: string; checksums: Record<string, string> };

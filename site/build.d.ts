/** What `scripts/seal-site.js` puts before the service worker. */
declare const BUILD: {
  /** The page holds it too. */
  version: string;
  /** The SHA-256 of each file, in base 64. */
  files: Record<string, string>;
};

/** What it writes into `start.js`: each catalogue's `start.` entries, by language. */
declare const START_WORDS: Record<string, Record<string, string>>;

/** What `scripts/seal-site.js` puts before the service worker. */
declare const BUILD: {
  /** The page holds it too. */
  version: string;
  /** The SHA-256 of each file, in base 64. */
  files: Record<string, string>;
};

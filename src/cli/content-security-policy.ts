/** Written into the built page, for any static host, and sent as a header by `hearsay`. */
export const CONTENT_SECURITY_POLICY = [
  "default-src 'self'",
  // The hash is the empty string's: the diff viewer adds an empty style element and fills it through the CSSOM.
  "style-src 'self' 'sha256-47DEQpj8HBSa+/TImW+5JCeuQeRkm5NMpJWZG3hSuFU='",
  "worker-src 'self' blob:",
  "img-src 'self' data: blob:",
  'media-src blob:',
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

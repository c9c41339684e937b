/** Node.js 20 has `\p{…}`. Unless esbuild is told so, it builds each such pattern anew every time that it is used. */
export const SUPPORTED = { "regexp-unicode-property-escapes": true };

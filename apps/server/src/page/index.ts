/** The page's files as the browser gets them. Types and JSX are compiled away here, once. */
import { createHash } from "node:crypto";
import { transform } from "sucrase";
import { HTML, ICON, LIBRARIES, MODULES, STYLES } from "../../page/embedded.js";

type Entry = [path: string, file: { type: string; text: string }];

const file = (path: string, type: string, text: string): Entry => [path, { type: `${type}; charset=utf-8`, text }];

function compile(source: string): string {
  const jsx = { jsxRuntime: "automatic", jsxImportSource: "preact", production: true } as const;
  return transform(source, { transforms: ["typescript", "jsx"], disableESTransforms: true, ...jsx }).code;
}

const imports = Object.fromEntries(Object.keys(LIBRARIES).map((name) => [name, `/page/${name}.js`]));
const importMap = JSON.stringify({ imports });

export const PAGE_FILES = new Map([
  file("/", "text/html", HTML.replace("<!-- import map -->", `<script type="importmap">${importMap}</script>`)),
  file("/page/icon.svg", "image/svg+xml", ICON),
  file("/page/style.css", "text/css", STYLES.join("\n")),
  ...Object.entries(LIBRARIES).map(([name, text]) => file(imports[name], "text/javascript", text)),
  ...Object.entries(MODULES).map(([name, text]) => file(`/page/${name}.js`, "text/javascript", compile(text))),
]);

/** The page loads from and talks to its own server alone, and no string can become markup or code. */
export const PAGE_POLICY = [
  "default-src 'none'",
  `script-src 'self' 'sha256-${createHash("sha256").update(importMap).digest("base64")}'`,
  "style-src 'self'",
  "img-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
  "require-trusted-types-for 'script'",
].join("; ");

// The page's files as strings. They travel inside the server's JavaScript, so that the page is there
// however the server is bundled, with no build step of its own.
/// <reference path="./text.d.ts" />
import preact from "preact?raw" with { type: "text" };
import preactHooks from "preact/hooks?raw" with { type: "text" };
import preactJsx from "preact/jsx-runtime?raw" with { type: "text" };
import annotateStyle from "./annotate/annotate.css?raw" with { type: "text" };
import annotate from "./annotate/annotate.tsx?raw" with { type: "text" };
import details from "./annotate/details.tsx?raw" with { type: "text" };
import markedText from "./annotate/marked-text.tsx?raw" with { type: "text" };
import api from "./api.ts?raw" with { type: "text" };
import baseStyle from "./base.css?raw" with { type: "text" };
import exploreStyle from "./explore/explore.css?raw" with { type: "text" };
import explore from "./explore/explore.tsx?raw" with { type: "text" };
import paths from "./explore/paths.tsx?raw" with { type: "text" };
import picker from "./explore/picker.tsx?raw" with { type: "text" };
import hooks from "./hooks.ts?raw" with { type: "text" };
import icon from "./icon.svg?raw" with { type: "text" };
import html from "./index.html?raw" with { type: "text" };
import main from "./main.tsx?raw" with { type: "text" };
import parts from "./parts.tsx?raw" with { type: "text" };
import labelling from "./teach/labelling.tsx?raw" with { type: "text" };
import teachStyle from "./teach/teach.css?raw" with { type: "text" };
import teach from "./teach/teach.tsx?raw" with { type: "text" };

export const HTML = html;
export const ICON = icon;
export const STYLES = [baseStyle, annotateStyle, exploreStyle, teachStyle];
export const LIBRARIES = { preact, "preact/hooks": preactHooks, "preact/jsx-runtime": preactJsx };
export const MODULES = {
  "annotate/annotate": annotate,
  "annotate/details": details,
  "annotate/marked-text": markedText,
  api,
  "explore/explore": explore,
  "explore/paths": paths,
  "explore/picker": picker,
  hooks,
  main,
  parts,
  "teach/labelling": labelling,
  "teach/teach": teach,
};

import extended from "@fontsource-variable/fraunces/files/fraunces-latin-ext-wght-normal.woff2?inline";
import basic from "@fontsource-variable/fraunces/files/fraunces-latin-wght-normal.woff2?inline";
import { render } from "preact";
import { Village } from "../../platform/art/Village";
import { language } from "../../platform/i18n/language";
import type { StoryBook } from "./storyBook";
import pageStyles from "./storyPage.css?raw";

const GAME = "Vampir Köylü";
const POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src data:";

const SHEETS = import.meta.glob<string>(
  ["../../platform/ui/{tokens,base}.css", "../../platform/art/*.css", "./book.css"],
  {
    query: "?raw",
    import: "default",
    eager: true,
  },
);

/** With no ranges given, a browser tries each face of a family until one has the letter. */
const FONTS = [extended, basic].map(
  (data) => `@font-face{font-family:"Fraunces Variable";font-weight:100 900;src:url(${data})}`,
);

/** A story as one HTML file that holds its own pictures and letters, and runs no script. */
export function storyPage(book: StoryBook<never>, story: never): string {
  const title = book.title();
  const body = document.createElement("body");
  render(
    <>
      <header class="story-plate">
        <Village sky="night" />
        <h1>{GAME}</h1>
        <p>{title}</p>
      </header>
      <main>
        <book.Book story={story} heading="h2" />
      </main>
    </>,
    body,
  );
  // Names went in as text nodes, so the browser escapes them on the way out.
  const markup = body.outerHTML;
  render(null, body);
  const styles = [...FONTS, ...Object.values(SHEETS), ...(book.styles ?? []), pageStyles]
    .join("\n")
    .replace(/^@import .*$/gm, "");
  return `<!doctype html>
<html lang="${language.value}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${GAME}: ${title}</title>
<style>${styles}</style>
</head>
${markup}
</html>
`;
}

// One HTML file that is a whole adventure. The editor and `rushlight publish` both make it here.

const USUAL_TITLE = "<title>Rushlight</title>";

/** `standalone` is the text of standalone.html, which plays an adventure that it finds in itself. */
export function publishedPage(standalone: string, title: string, text: string): string {
  if (!standalone.includes(USUAL_TITLE)) throw new Error("standalone.html is not the game's own");
  // With no `<` left in them, neither can close its element or open another.
  const name = title.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  const json = JSON.stringify(text).replaceAll("<", "\\u003c");
  return standalone.replace(
    USUAL_TITLE,
    () =>
      `<title>${name}</title>\n    <script type="application/json" id="adventure">${json}</script>`,
  );
}

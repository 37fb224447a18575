// The page of examples: turns each <template> into a live game, with its snippet below.
import { copyText } from "./element/transfer.js";

const SCRIPT_TAG = '<script type="module" src="rushlight.js"></script>';

function snippetOf(template: HTMLTemplateElement): string {
  const [lineStart = "\n"] = /\n */.exec(template.innerHTML) ?? [];
  const markup = template.innerHTML.replaceAll(lineStart, "\n").replaceAll('=""', "").trim();
  return `${SCRIPT_TAG}\n${markup}`;
}

function copyButton(code: HTMLElement): HTMLButtonElement {
  const button = Object.assign(document.createElement("button"), { textContent: "Copy" });
  button.setAttribute("aria-live", "polite");
  button.addEventListener("click", async () => {
    try {
      await copyText(code.textContent);
      button.textContent = "Copied";
    } catch {
      getSelection()?.selectAllChildren(code); // The reader can still copy it by hand.
      button.textContent = "Selected";
    }
  });
  button.addEventListener("blur", () => {
    button.textContent = "Copy";
  });
  return button;
}

function snippetBox(snippet: string): HTMLElement {
  const code = Object.assign(document.createElement("code"), { textContent: snippet });
  const scroller = Object.assign(document.createElement("pre"), { tabIndex: 0 });
  const box = Object.assign(document.createElement("div"), { className: "snippet" });
  scroller.append(code);
  box.append(scroller, copyButton(code));
  return box;
}

// The game's page may have been renamed.
const folderOf = (address: string): string => new URL(".", address).href;
if (document.referrer && folderOf(document.referrer) === folderOf(location.href))
  document.querySelector("header a")?.setAttribute("href", document.referrer);

for (const template of document.querySelectorAll("template")) {
  template.after(document.importNode(template.content, true), snippetBox(snippetOf(template)));
}

// Our own page. It runs before the element is defined, so the attributes are in place in time.
const game = document.querySelector("rushlight-game") as HTMLElement;

const query = new URLSearchParams(location.search);
for (const name of ["mode", "seed"]) {
  const value = query.get(name);
  if (value !== null) game.setAttribute(name, value);
}

// There is nothing else on the page to type into.
window.addEventListener("focus", () => game.focus());

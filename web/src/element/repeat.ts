const FIRST_REPEAT_MS = 350;
const REPEAT_MS = 120;

/** Presses once for a tap, and again and again under a finger that stays, as a key does. */
export function repeatWhileHeld(button: HTMLElement, press: (held: boolean) => void): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let repeating = false;

  const stop = (): void => clearTimeout(timer);
  const repeat = (): void => {
    if (!button.isConnected) return;
    timer = setTimeout(repeat, REPEAT_MS);
    const held = repeating;
    repeating = true;
    press(held);
  };

  button.addEventListener("pointerdown", () => {
    stop();
    repeating = false;
    timer = setTimeout(repeat, FIRST_REPEAT_MS);
  });
  for (const type of ["pointerup", "pointercancel", "pointerleave"])
    button.addEventListener(type, stop);
  button.addEventListener("contextmenu", (event) => event.preventDefault());
  // Lifting the finger may click too. A click from a keyboard or a screen reader has no `detail`.
  button.addEventListener("click", ({ detail }) => {
    if (!repeating || detail === 0) press(false);
  });
}

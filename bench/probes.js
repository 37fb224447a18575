// Runs in the page before its own scripts, and watches the game from outside.

globalThis.probes = (() => {
  let memory;
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...args) => {
    const instance = await instantiate(...args);
    memory ??= instance.exports.memory;
    return instance;
  };

  // The game's output goes to xterm.js as soon as it is decoded, and nothing else holds an Escape.
  let onOutput;
  const { decode } = TextDecoder.prototype;
  TextDecoder.prototype.decode = function (...args) {
    const text = decode.apply(this, args);
    if (onOutput && text.includes("\x1b")) onOutput();
    return text;
  };

  const game = () => document.querySelector("rushlight-game");

  // xterm.js changes its rows in an animation frame. A task posted from there runs after the
  // frame's layout and paint.
  function nextPaint() {
    return new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        observer.disconnect();
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now());
        port2.postMessage(null);
      });
      const rows = game().shadowRoot.querySelector(".xterm-rows");
      observer.observe(rows, { childList: true, subtree: true });
    });
  }

  async function stillness() {
    const pause = () => new Promise((resolve) => setTimeout(resolve, 40 + 17 * Math.random()));
    while (await Promise.race([nextPaint(), pause()]));
  }

  const playable = new Promise((resolve) => {
    const paintWithHero = async () => {
      const rows = game().shadowRoot.querySelector(".xterm-rows");
      let time;
      do time = await nextPaint();
      while (!/[@\u{100000}-\u{107fff}]/u.test(rows.textContent));
      resolve(time);
    };
    addEventListener("rushlight-ready", paintWithHero, { once: true });
  });

  const timings = [];
  let lastKey = Promise.resolve();
  let hasPlayed = false;
  addEventListener("rushlight-turn", () => {
    hasPlayed = true;
  });

  function timeKey({ timeStamp: pressed }) {
    const received = performance.now();
    hasPlayed = false;
    onOutput = () => {
      onOutput = undefined;
      const toBytes = performance.now() - received;
      lastKey = nextPaint().then((at) => timings.push({ toBytes, toPaint: at - pressed }));
    };
  }
  addEventListener("keydown", timeKey, { capture: true });

  return {
    playable,
    timings,
    heapBytes: () => memory.buffer.byteLength,
    /**
     * Waits for the last key's paint and then for a still screen, so that no earlier frame is taken
     * for the next key's. Tells whether the key played a command.
     */
    async settle() {
      onOutput = undefined;
      await lastKey;
      await stillness();
      return hasPlayed;
    },
  };
})();

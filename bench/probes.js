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
  const rows = () => game().shadowRoot.querySelector(".xterm-rows");

  // xterm.js changes its rows in an animation frame. A task posted from there runs after the
  // frame's layout and paint.
  function nextPaint(within = rows()) {
    return new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        observer.disconnect();
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now());
        port2.postMessage(null);
      });
      observer.observe(within, { childList: true, subtree: true });
    });
  }

  async function stillness() {
    const pause = () => new Promise((resolve) => setTimeout(resolve, 40 + 17 * Math.random()));
    while (await Promise.race([nextPaint(), pause()]));
  }

  // The theme is told as the game starts, which may be well before it is `ready`.
  const playable = new Promise((resolve) => {
    const paintWithHero = async () => {
      const { shadowRoot } = game();
      let time;
      do time = await nextPaint(shadowRoot);
      while (!/[@\u{100000}-\u{107fff}]/u.test(rows()?.textContent));
      resolve(time);
    };
    addEventListener("rushlight-theme", paintWithHero, { once: true });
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
    bytesLoaded: () =>
      performance.getEntries().reduce((sum, { encodedBodySize = 0 }) => sum + encodedBodySize, 0),
    async storedFiles() {
      const resultOf = (request) =>
        new Promise((resolve) =>
          request.addEventListener("success", () => resolve(request.result)),
        );
      const database = await resultOf(indexedDB.open("rushlight:default"));
      const count = await resultOf(database.transaction("files").objectStore("files").count());
      database.close();
      return count;
    },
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

// What plugin.js puts in place of parts of xterm.js. The names are the ones that xterm.js imports.

const never = () => ({ dispose() {} });

/**
 * The game has no scrollback, links, ligatures, decorations or control strings. It reports the
 * mouse and speaks for itself.
 */
class Unused {
  onRequestScrollLines = never;
  onShowLinkUnderline = never;
  onHideLinkUnderline = never;
  onDecorationRegistered = never;
  onDecorationRemoved = never;
  getJoinedCharacters = () => [];
  forEachDecorationAtCell() {}
  registerLinkProvider() {}
  setHandlerFallback() {}
  queueSync() {}
  scrollLines() {}
  scrollToLine() {}
  reset() {}
  dispose() {}
}

export {
  Unused as AccessibilityManager,
  Unused as BufferDecorationRenderer,
  Unused as CharacterJoinerService,
  Unused as CoreMouseService,
  Unused as DcsHandler,
  Unused as DcsParser,
  Unused as DecorationService,
  Unused as JoinedCellData,
  Unused as Linkifier,
  Unused as LinkProviderService,
  Unused as Marker,
  Unused as OscHandler,
  Unused as OscLinkProvider,
  Unused as OscLinkService,
  Unused as OscParser,
  Unused as OverviewRulerRenderer,
  Unused as Viewport,
};

// The originals of the next six bring a large part of an editor's toolkit with them.

export const toDisposable = (dispose) => ({ dispose });

export class Disposable {
  #owned = [];
  _store = { isDisposed: false };

  _register(part) {
    this.#owned.push(part);
    return part;
  }

  dispose() {
    this._store.isDisposed = true;
    for (const part of this.#owned.splice(0)) part.dispose();
  }
}

export class MutableDisposable {
  #value;

  get value() {
    return this.#value;
  }

  set value(value) {
    if (value !== this.#value) this.#value?.dispose();
    this.#value = value;
  }

  clear() {
    this.value = undefined;
  }

  dispose() {
    this.clear();
  }
}

export function addDisposableListener(target, type, listener, options) {
  target.addEventListener(type, listener, options);
  return { dispose: () => target.removeEventListener(type, listener, options) };
}

export class Emitter {
  #subscriptions = new Set();

  event = (listener, self) => {
    const subscription = listener.bind(self);
    this.#subscriptions.add(subscription);
    return { dispose: () => this.#subscriptions.delete(subscription) };
  };

  fire(value) {
    for (const subscription of [...this.#subscriptions]) {
      try {
        if (this.#subscriptions.has(subscription)) subscription(value);
      } catch (error) {
        reportError(error);
      }
    }
  }

  dispose() {
    this.#subscriptions.clear();
  }
}

export const Event = {
  forward: (event, emitter) => event((value) => emitter.fire(value)),

  any:
    (...events) =>
    (listener) => {
      const subscriptions = events.map((event) => event(listener));
      return {
        dispose() {
          for (const subscription of subscriptions) subscription.dispose();
        },
      };
    },

  runAndSubscribe(event, listener, initial) {
    listener(initial);
    return event(listener);
  },
};

/** Serves as a `<style>` element beside `neighbour` would. */
export class AdoptedStyle {
  #root;
  #sheet;

  constructor(neighbour) {
    this.#root = neighbour.getRootNode();
    this.#sheet = new neighbour.ownerDocument.defaultView.CSSStyleSheet();
    this.#root.adoptedStyleSheets = [...this.#root.adoptedStyleSheets, this.#sheet];
  }

  set textContent(rules) {
    this.#sheet.replaceSync(rules);
  }

  remove() {
    const others = this.#root.adoptedStyleSheets.filter((sheet) => sheet !== this.#sheet);
    this.#root.adoptedStyleSheets = others;
  }
}

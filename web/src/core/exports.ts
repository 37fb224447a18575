// The functions of web/binding.cpp.

type Pointer<Target extends string> = number & { readonly pointsTo: Target };

/** A string in wasm memory, or 0 for none. Whichever side receives it frees it. */
export type Text = Pointer<"text">;
export type SessionHandle = Pointer<"session">;
export type AppHandle = Pointer<"app">;

export interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;

  text_new(size: number): Text;
  text_data(text: Text): number;
  text_size(text: Text): number;
  text_free(text: Text): void;

  session_start(mode: Text, seed: Text, level: Text): SessionHandle;
  session_error(session: SessionHandle): Text;
  session_free(session: SessionHandle): void;
  session_view(session: SessionHandle): Text;
  session_act(session: SessionHandle, command: Text): Text;

  app_start(
    mode: Text,
    seed: Text,
    level: Text,
    daily: boolean,
    name: Text,
    pageAddress: Text,
    stored: boolean,
    reducedMotion: boolean,
    touch: boolean,
    entropy: bigint,
    unixSeconds: number,
    columns: number,
    rows: number,
  ): AppHandle;
  app_error(app: AppHandle): Text;
  app_input(app: AppHandle, bytes: Text, now: number): void;
  app_wants_character(app: AppHandle, codePoint: number): number;
  app_takes_text(app: AppHandle): number;
  app_buttons(app: AppHandle): Text;
  app_press_button(app: AppHandle, label: Text, now: number, held: boolean): void;
  app_show_in_theme(app: AppHandle, id: Text): void;
  app_page_color(app: AppHandle): number;
  app_resize(app: AppHandle, columns: number, rows: number): void;
  app_redraw(app: AppHandle): void;
  app_set_clock(app: AppHandle, unixSeconds: number): void;
  app_next_tick(app: AppHandle): number;
  app_tick(app: AppHandle, now: number): void;
  app_take_output(app: AppHandle): Text;
  app_take_speech(app: AppHandle): Text;
  app_view(app: AppHandle): Text;
  app_act(app: AppHandle, command: Text): Text;
  app_new_game(app: AppHandle, mode: Text, seed: Text, level: Text, daily: boolean): Text;
  app_save(app: AppHandle): void;
  app_export_data(app: AppHandle): Text;
  app_import_data(app: AppHandle, text: Text): Text;
  app_open_file(app: AppHandle, bytes: Text): void;
  app_watch(app: AppHandle, cast: Text): Text;
  app_inform(app: AppHandle, news: Text): void;
  app_storage_failed(app: AppHandle, reason: Text): void;
  app_storage_recovered(app: AppHandle): void;
  app_storage_changed(app: AppHandle): void;
  app_claim_lost(app: AppHandle): void;
  app_screen(app: AppHandle): Text;
  app_take_host_requests(app: AppHandle): Text;
  app_take_host_events(app: AppHandle): Text;
}

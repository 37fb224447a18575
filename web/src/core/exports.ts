// The functions of web/binding.cpp.

type Pointer<Target extends string> = number & { readonly pointsTo: Target };

/** A string in wasm memory, or 0 for none. Whichever side receives it frees it. */
export type Text = Pointer<"text">;
/** The named values of one call, or 0 for none. The call frees them. */
export type Arguments = Pointer<"arguments">;
export type SessionHandle = Pointer<"session">;
export type AppHandle = Pointer<"app">;

export interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;

  text_new(size: number): Text;
  text_data(text: Text): number;
  text_size(text: Text): number;
  text_free(text: Text): void;

  with_argument(soFar: Arguments, name: Text, value: Text): Arguments;
  /** Why a start or a call has just returned 0. */
  take_error(): Text;

  session_start(options: Arguments): SessionHandle;
  session_view(session: SessionHandle): Text;
  session_act(session: SessionHandle, command: Text): Text;
  session_free(session: SessionHandle): void;

  app_start(options: Arguments): AppHandle;
  app_input(app: AppHandle, bytes: Text, now: number, held: boolean): void;
  app_take_output(app: AppHandle): Text;
  cell_properties(codePoint: number, preceding: number): number;
  /** One of the calls listed in web/app_calls.cpp. */
  app_call(app: AppHandle, name: Text, given: Arguments): Text;
  /** One of those in web/workshop_calls.cpp. */
  workshop_call(name: Text, given: Arguments): Text;
}

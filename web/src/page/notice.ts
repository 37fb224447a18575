// A sentence for the reader, which goes by itself.
import { asError } from "../core/load.js";

const NOTICE_MILLISECONDS = 6000;
const MILLISECONDS_PER_LETTER = 100;

export const notice = document.getElementById("notice") as HTMLElement;
let noticeTimer: number | undefined;

export function tell(sentence = ""): void {
  notice.textContent = sentence;
  clearTimeout(noticeTimer);
  const timeToRead = Math.max(NOTICE_MILLISECONDS, sentence.length * MILLISECONDS_PER_LETTER);
  if (sentence) noticeTimer = window.setTimeout(tell, timeToRead);
}

export function tellFailure(error: unknown): void {
  tell(`That could not be done: ${asError(error).message}.`);
}

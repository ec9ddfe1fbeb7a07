import { fold } from "@/core/text/fold";

export type Wall = "bot_check" | "sign_in";

/** A page with more text than this has something to read, whatever else is on it. */
const WALL_TEXT = 900;
const CHALLENGE =
  '#challenge-form, #challenge-running, .cf-turnstile, .g-recaptcha, .h-captcha, #px-captcha, iframe[src*="captcha"], form[action*="aptcha"]';
const CHALLENGE_WORDS =
  /just a moment|checking your browser|verify (that )?you are (a )?human|are you a robot|not a robot|unusual traffic|xac minh ban la (con )?nguoi|khong phai (la )?(nguoi may|robot)/;

/** What stands in place of the page's content, if anything. `text` is all of its visible text. */
export function wallOf(document: Document, text: string): Wall | undefined {
  if (text.length > WALL_TEXT) return undefined;
  if (document.querySelector('input[type="password"]')) return "sign_in";
  if (document.querySelector(CHALLENGE) || CHALLENGE_WORDS.test(fold(`${document.title} ${text}`))) return "bot_check";
  return undefined;
}

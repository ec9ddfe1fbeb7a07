import { fold, squeeze } from "@/core/text/fold";
import { textBlocks } from "../text-blocks";

export type Obstacle = "bot_check" | "sign_in";

const CHALLENGE =
  '#challenge-form, #challenge-running, [class*="anomaly-modal"], #px-captcha, form[action*="captcha" i], iframe[src*="captcha"], .g-recaptcha, .h-captcha, .cf-turnstile';
const CHALLENGE_WORDS =
  /not a robot|are you a (human|robot)|verify (that )?you are (a )?human|unusual traffic|just a moment|checking your browser|pardon our interruption|robot check|characters you see|solve the challenge|khong phai (la )?(robot|nguoi may)|xac minh (ban la|de tiep tuc)|truot de (xac minh|hoan thanh)/;
/** A page with more text than this has content of its own, whatever widget it carries. */
const LONGEST_WALL = 1500;

/** What stands between the reader and the page's content, if anything. */
export function findObstacle(document: Document, url: string): Obstacle | undefined {
  const path = URL.parse(url)?.pathname ?? "";
  if (/\/(verify\/(captcha|traffic)|sorry\/|splashui\/|_____tmd_____\/punish)/.test(path)) return "bot_check";
  const text = document.body ? textBlocks(document.body).join(" ") : "";
  if (text.length > LONGEST_WALL) return undefined;
  const title = squeeze(document.querySelector("title")?.textContent ?? "");
  if (document.querySelector(CHALLENGE) || CHALLENGE_WORDS.test(fold(`${title} ${text}`))) return "bot_check";
  return /\/(login|signin|dang-nhap)\b/i.test(path) ? "sign_in" : undefined;
}

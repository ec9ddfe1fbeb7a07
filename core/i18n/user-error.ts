import type { Bilingual } from "./bilingual";

/** A failure whose message is meant for the user: what happened, and what to do next. It ends the turn as failed. */
export class UserError extends Error {
  constructor(readonly text: Bilingual<string>) {
    super(text.en);
  }
}

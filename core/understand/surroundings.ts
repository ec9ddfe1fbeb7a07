import type { UnifiedInputCore } from "@/core/input/schema";

/** What the user has before them. Page text is left out: only the user's words make a task. */
export interface Surroundings {
  page: boolean;
  tables: boolean;
  products: boolean;
  forms: boolean;
  mail: boolean;
  selection: boolean;
  files: boolean;
  /** Two or more tabs were picked with `@`. */
  chosenTabs: boolean;
}

const WEBMAIL = /^https?:\/\/(?:(?:web)?mail|outlook|chat|messenger|www\.messenger|web\.(?:whatsapp|telegram))\./;

export function surroundingsOf({ page_context: page, tabs, attachments }: UnifiedInputCore): Surroundings {
  return {
    page: page !== null,
    tables: !!page?.has.tables,
    products: !!page?.has.products,
    forms: !!page?.has.forms,
    mail: WEBMAIL.test(page?.url ?? ""),
    selection: !!page?.selection,
    files: attachments.length > 0,
    chosenTabs: tabs.filter(({ chosen }) => chosen).length > 1,
  };
}

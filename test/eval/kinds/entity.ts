import { findDates } from "@/core/text/dates";
import { findMoney, parsePrice } from "@/core/text/money";
import { findNumbers } from "@/core/text/numbers";

const READERS = {
  price: ({ text }) => parsePrice(text),
  money: ({ text, lang }) => findMoney(text, lang)[0],
  number: ({ text, lang }) => findNumbers(text, lang)[0],
  date: ({ text, lang, now }) => ({ value: findDates(text, now ?? new Date().toISOString(), lang)[0]?.date }),
};

export const start = () => ({
  run(input) {
    const found = READERS[input.kind](input);
    return { value: found?.value, currency: found?.currency };
  },
});

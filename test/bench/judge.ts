// Judges 200 different titles, beside the baseline of accepting a title that holds half of the request's words.
import { judge } from "@/core/skills/research/judge";
import { makePlan } from "@/core/skills/research/reason";
import { foldedWords } from "@/core/text/fold";
import { judgedTitles } from "../skills/research/judged-titles";

const overlaps = (product, name) => {
  const [asked, own] = [foldedWords(product), foldedWords(name)];
  return asked.filter((word) => own.includes(word)).length >= asked.length / 2;
};
const titles = judgedTitles.flatMap((block) => block.titles);
const products = Array.from({ length: 200 }, (_, at) => ({
  name: `${titles[at % titles.length].name} M${at}`,
  price: 1e6 + at * 1e5,
  currency: "VND",
}));
const entities = { product: "iphone 15 128gb", budget: { max: 15e6, currency: "VND" }, exclusions: ["hàng cũ"] };

function time(work) {
  const started = performance.now();
  work();
  return performance.now() - started;
}
const median = (work) => Array.from({ length: 21 }, () => time(work)).sort((a, b) => a - b)[10];
const ours = () => judge(products, makePlan(entities, "vi"));
const baseline = () => products.map(({ name }) => overlaps(entities.product, name));
const row = (what, own, other) =>
  console.log(`| ${what} | ${own.toFixed(1)} ms | ${other.toFixed(1)} ms (word overlap) |`);

console.log(
  `| Build the vocabulary, once, before the shops answer | ${time(() => makePlan(entities, "vi")).toFixed(1)} ms | none |`,
);
row("Judge 200 candidates, first call", time(ours), time(baseline));
row("Judge 200 candidates, median of 21", median(ours), median(baseline));

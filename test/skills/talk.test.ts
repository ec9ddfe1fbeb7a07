import { expect, test } from "vitest";
import { smallTalkIn } from "@/core/skills/talk/small-talk";

test.each([
  ["chao ban", "vi", "about"],
  ["ban lam duoc nhung gi vay?", "vi", "about"],
  ["ok cảm ơn nha", "vi", "thanks"],
  ["Hey there!", "en", "about"],
  ["hi, summarise this", "en", undefined],
  ["hướng dẫn làm hộ chiếu", "vi", undefined],
  ["ok", "en", undefined],
])("%s", (text, language, kind) => expect(smallTalkIn(text, language)).toBe(kind));

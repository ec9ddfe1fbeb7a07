import { z } from "zod";
import { pageCall } from "../call";
import { capture } from "./capture";
import { highlight } from "./highlight";

export const readingCalls = {
  capture: pageCall(z.object({ whole: z.boolean() }), (document, { whole }) => capture(document, whole)),
  highlight: pageCall(z.object({ quote: z.string() }), (document, { quote }) => highlight(document, quote)),
};

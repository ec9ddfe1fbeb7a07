import { z } from "zod";
import { pageCall } from "../call";
import { capture } from "./capture";
import { highlight } from "./highlight";
import { pairs } from "./pairs";
import { structure } from "./structure";
import { captionAddresses, transcript } from "./transcript";
import { translate } from "./translate";

export const readingCalls = {
  capture: pageCall(z.object({ whole: z.boolean() }), (document, { whole }) => capture(document, whole)),
  highlight: pageCall(z.object({ quote: z.string() }), (document, { quote }) => highlight(document, quote)),
  pairs: pageCall(z.object({}), pairs),
  structure: pageCall(z.object({}), structure),
  captionAddresses: pageCall(z.object({}), captionAddresses),
  transcript: pageCall(z.object({}), transcript),
  translate: pageCall(
    z.object({ texts: z.array(z.string()), from: z.string(), to: z.string(), mayDownload: z.boolean() }),
    (_, { texts, from, to, mayDownload }) =>
      translate(texts, { sourceLanguage: from, targetLanguage: to }, mayDownload),
  ),
};

import { z } from "zod";
import { pageCall } from "../call";
import { findObstacle } from "../products/obstacle";
import { readFares } from "./fares";
import { readReviews } from "./reviews";

export const lookupCalls = {
  readReviews: pageCall(z.object({}), readReviews),
  readFares: pageCall(z.object({}), (document) => {
    const fares = readFares(document);
    const blocked =
      fares.length === 0 &&
      (document.location?.hostname.startsWith("consent.") || !!findObstacle(document, document.URL));
    return { fares, blocked };
  }),
};

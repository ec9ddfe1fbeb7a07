import { z } from "zod";
import { formatDay } from "@/core/i18n/format";
import { nowOf } from "../../agenda/words";
import { answer } from "../../answer";
import { defineTool } from "../../tool";

const ASKS = "what time is it, what is the time, current time, mấy giờ";
const KNOWN = `${ASKS}, now, right now, bây giờ, giờ, hiện tại, là, rồi, vậy`;

export default defineTool({
  name: "get_time",
  description: { en: "The time on this computer.", vi: "Giờ hiện tại trên máy này." },
  args: z.object({}),
  order: 10,

  read: (asked) => (asked.has(ASKS) && !asked.rest(KNOWN, "", []) ? {} : undefined),

  async run(_, { asked }) {
    const [day = "", time = ""] = nowOf(asked).split("T");
    return answer({ form: "time", text: time, values: [time], detail: formatDay(day, asked.language) }, asked.language);
  },
});

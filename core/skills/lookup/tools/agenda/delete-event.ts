import { z } from "zod";
import { eventsOf } from "@/core/agenda/event";
import { noticeResult } from "@/core/turn/result";
import { findTarget, keyOf, refusal, timeOf } from "../../agenda/read";
import { CALENDAR, Clock, mayBeAgenda, MEETING, readWhen, subjectOf } from "../../agenda/words";
import { notFound } from "../../answer";
import { IsoDay } from "../../period";
import { defineTool } from "../../tool";

const DELETE = "delete, remove, cancel, drop, call off, xóa, hủy, bỏ, gỡ";
const SERIES = "all, every, series, whole, entire, tất cả, cả chuỗi, toàn bộ, mọi, hết";

export default defineTool({
  name: "delete_event",
  description: { en: "Deletes an event, after the user confirms.", vi: "Xóa một sự kiện sau khi bạn xác nhận." },
  args: z.object({
    query: z.string(),
    from: IsoDay.optional(),
    to: IsoDay.optional(),
    time: Clock.optional(),
    chosen: z.string().optional(),
    series: z.boolean(),
    named: z.boolean(),
  }),
  order: 13,

  read(asked) {
    if (
      !asked.opens(DELETE) ||
      !mayBeAgenda(asked) ||
      asked.has("order, subscription, booking, flight, emails, messages, rows, đơn, gói, vé, tin nhắn, dòng, phòng")
    )
      return undefined;
    const { from, to, start, vague, spans } = readWhen(asked);
    if (!from && !asked.has(`${MEETING}, ${CALENDAR}, event, sự kiện`)) return undefined;
    const query = subjectOf(asked, [asked.find(DELETE), ...spans], `${SERIES}, khỏi`);
    return {
      query,
      from,
      to,
      time: vague ? undefined : start,
      series: asked.has(SERIES),
      named: asked.has(`${MEETING}, ${CALENDAR}, event, sự kiện`),
    };
  },

  async run(args, call) {
    const { asked, store, approved } = call;
    const { say } = asked;
    const event = await findTarget(args, call);
    const missing = notFound(
      say("No event in your calendar fits that.", "Không có sự kiện nào như vậy trong lịch của bạn."),
    );
    // "Cancel my appointment" may be meant for the clinic's page that is open.
    if (!event)
      return approved || asked.has("calendar, khỏi/trong lịch") || (args.named && !asked.input.page_context)
        ? missing
        : undefined;
    const refused = refusal(event, asked);
    if (refused) return noticeResult("failed", refused);
    const instance = args.series ? undefined : event.instance;
    if (!approved) {
      const reach = instance ? say("Only this time", "Chỉ lần này") : say("Every time", "Tất cả các lần");
      const details = [
        { label: say("Event", "Sự kiện"), value: event.title },
        { label: say("When", "Thời gian"), value: timeOf(event, asked) },
        ...(event.instance ? [{ label: say("Repeats", "Lặp lại"), value: reach }] : []),
      ];
      return {
        args: { ...args, chosen: keyOf(event) },
        confirm: { title: say("Delete this event?", "Xóa sự kiện này?"), action: say("Delete", "Xóa"), details },
      };
    }
    const stored = eventsOf(store).where("id").equals(event.id);
    await (instance
      ? stored.modify((series) => void (series.skipped = [...(series.skipped ?? []), instance]))
      : stored.delete());
    return {
      status: "done",
      values: [event.title],
      blocks: [{ kind: "notice", tone: "success", text: say(`Deleted “${event.title}”.`, `Đã xóa “${event.title}”.`) }],
    };
  },
});

import type { ReactElement } from "react";
import { bilingual } from "@/core/i18n/bilingual";
import { SERVICE_KEYS, serviceSettings } from "@/core/store/services";
import { useMessages, useSetting } from "../app-context";
import { Field } from "../ui/Field";
import { SecretField } from "./SecretField";
import { Section } from "./Section";

const messages = bilingual({
  en: {
    title: "Lookups",
    about: "Papers, places, fares, prices and weather need no key. A key is sent only to its own service.",
    home: "Your area",
    homeHint: "Used for “near me”, and for the weather when you name no place.",
    yelp: ["Yelp API key", "For ratings and reviews of places."],
    aviationstack: ["aviationstack API key", "For a flight's status."],
    openAlex: ["OpenAlex API key", "Optional: raises the daily allowance for citation counts."],
  },
  vi: {
    title: "Tra cứu",
    about:
      "Bài báo khoa học, địa điểm, giá vé, giá cả và thời tiết không cần khóa. Mỗi khóa chỉ được gửi tới dịch vụ của nó.",
    home: "Khu vực của bạn",
    homeHint: "Dùng cho “gần đây”, và cho thời tiết khi bạn không nói nơi nào.",
    yelp: ["Khóa API Yelp", "Để xem điểm và đánh giá của địa điểm."],
    aviationstack: ["Khóa API aviationstack", "Để xem tình trạng chuyến bay."],
    openAlex: ["Khóa API OpenAlex", "Không bắt buộc: tăng hạn mức tra số trích dẫn mỗi ngày."],
  },
});

export function ServicesSection(): ReactElement | null {
  const say = useMessages(messages);
  const [settings, change] = useSetting(serviceSettings);
  if (!settings) return null;
  return (
    <Section id="services" title={say.title} about={say.about}>
      <Field label={say.home} hint={say.homeHint}>
        <input
          className="field"
          defaultValue={settings.home}
          onChange={({ target }) => void change({ home: target.value.trim() })}
        />
      </Field>
      {(["yelp", "aviationstack", "openAlex"] as const).map((service) => (
        <SecretField key={service} name={SERVICE_KEYS[service]} label={say[service][0]!} hint={say[service][1]} />
      ))}
    </Section>
  );
}

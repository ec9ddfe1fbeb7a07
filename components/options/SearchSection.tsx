import { useState, type ReactElement } from "react";
import { bilingual } from "@/core/i18n/bilingual";
import { webUrl } from "@/core/web/address";
import { BRAVE_KEY, MARKETS, searchSettings } from "@/core/web/search-settings";
import { useMessages, useSetting } from "../app-context";
import { Field } from "../ui/Field";
import { SecretField } from "./SecretField";
import { Section } from "./Section";

const messages = bilingual({
  en: {
    title: "Search",
    about: "Search needs no key: finAI uses DuckDuckGo, then Bing. An engine that you add here is tried first.",
    market: "Shops",
    markets: { auto: "By the request's language and currency", vn: "Vietnam", world: "International" },
    searxng: "Your SearXNG",
    searxngHint: "Its settings must allow the json format.",
    badAddress: "Not saved. Type a full address, such as https://search.example.org.",
    brave: "Brave Search API key",
    showTabs: "Show a shop's tab for a moment when it stays empty in the background",
  },
  vi: {
    title: "Tìm kiếm",
    about: "Tìm kiếm không cần khóa: finAI dùng DuckDuckGo, rồi tới Bing. Công cụ bạn thêm ở đây được thử trước.",
    market: "Cửa hàng",
    markets: { auto: "Theo ngôn ngữ và đơn vị tiền của yêu cầu", vn: "Việt Nam", world: "Quốc tế" },
    searxng: "SearXNG của bạn",
    searxngHint: "Máy chủ cần bật định dạng json.",
    badAddress: "Chưa lưu. Hãy nhập địa chỉ đầy đủ, ví dụ https://search.example.org.",
    brave: "Khóa API Brave Search",
    showTabs: "Hiện thẻ của cửa hàng trong chốc lát nếu trang không tải khi chạy nền",
  },
});

export function SearchSection(): ReactElement | null {
  const say = useMessages(messages);
  const [settings, change] = useSetting(searchSettings);
  const [invalid, setInvalid] = useState(false);
  if (!settings) return null;

  function saveAddress(searxng: string): void {
    const valid = !searxng || webUrl(searxng) !== undefined;
    setInvalid(!valid);
    if (valid) void change({ searxng });
  }

  return (
    <Section id="search" title={say.title} about={say.about}>
      <Field label={say.market}>
        <select
          className="field"
          value={settings.market}
          onChange={({ target }) => void change({ market: MARKETS[target.selectedIndex] })}
        >
          {MARKETS.map((market) => (
            <option key={market} value={market}>
              {say.markets[market]}
            </option>
          ))}
        </select>
      </Field>
      <Field label={say.searxng} hint={invalid ? say.badAddress : say.searxngHint}>
        <input
          type="url"
          className="field"
          aria-invalid={invalid}
          defaultValue={settings.searxng}
          onBlur={({ target }) => saveAddress(target.value.trim())}
        />
      </Field>
      <SecretField name={BRAVE_KEY} label={say.brave} />
      <label className="flex items-start gap-2">
        <input
          type="checkbox"
          className="mt-1"
          checked={settings.showTabs}
          onChange={({ target }) => void change({ showTabs: target.checked })}
        />
        {say.showTabs}
      </label>
    </Section>
  );
}

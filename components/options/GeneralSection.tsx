import type { ReactElement } from "react";
import { bilingual } from "@/core/i18n/bilingual";
import { PREFERENCES, type Preferences } from "@/core/store/preferences";
import { useMessages, useSetting } from "../app-context";
import { Field } from "../ui/Field";
import { Section } from "./Section";

const messages = bilingual({
  en: {
    title: "General",
    language: "Interface language",
    languageHint: "Replies are in the language of your request.",
    browser: "Same as the browser",
    theme: "Theme",
    system: "Same as the system",
    light: "Light",
    dark: "Dark",
  },
  vi: {
    title: "Chung",
    language: "Ngôn ngữ giao diện",
    languageHint: "Câu trả lời theo ngôn ngữ bạn hỏi.",
    browser: "Theo trình duyệt",
    theme: "Màu giao diện",
    system: "Theo hệ thống",
    light: "Sáng",
    dark: "Tối",
  },
});

export function GeneralSection(): ReactElement {
  const say = useMessages(messages);
  const [{ language, theme } = PREFERENCES.defaults, change] = useSetting(PREFERENCES);
  return (
    <Section id="general" title={say.title}>
      <div className="grid gap-4 sm:grid-cols-2">
        <Field label={say.language} hint={say.languageHint}>
          <select
            className="field"
            value={language}
            onChange={({ target }) => void change({ language: target.value as Preferences["language"] })}
          >
            <option value="browser">{say.browser}</option>
            <option value="vi">Tiếng Việt</option>
            <option value="en">English</option>
          </select>
        </Field>
        <Field label={say.theme}>
          <select
            className="field"
            value={theme}
            onChange={({ target }) => void change({ theme: target.value as Preferences["theme"] })}
          >
            {(["system", "light", "dark"] as const).map((value) => (
              <option key={value} value={value}>
                {say[value]}
              </option>
            ))}
          </select>
        </Field>
      </div>
    </Section>
  );
}

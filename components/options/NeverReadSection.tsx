import { X } from "lucide-react";
import { useState, type ReactElement } from "react";
import { bilingual } from "@/core/i18n/bilingual";
import { domainOf } from "@/core/policy/sites";
import { PREFERENCES } from "@/core/store/preferences";
import { scrub, SCRUBBED_TABLES } from "@/core/store/scrub";
import { useMessages, useSetting, useStore } from "../app-context";
import { Button, IconButton } from "../ui/Button";
import { Notice } from "../ui/Notice";
import { Section } from "./Section";

const messages = bilingual({
  en: {
    title: "Sites never to read",
    about:
      "finAI neither reads nor touches these sites or their subdomains. Adding one takes its addresses and titles out of your history.",
    site: "Site",
    add: "Add",
    remove: "Remove",
    invalid: "That is not a site's address. Write it like example.com.",
  },
  vi: {
    title: "Trang không bao giờ đọc",
    about:
      "finAI không đọc và không thao tác trên các trang này, kể cả tên miền con. Khi bạn thêm một trang, địa chỉ và tiêu đề của nó được xóa khỏi lịch sử.",
    site: "Trang web",
    add: "Thêm",
    remove: "Bỏ",
    invalid: "Đó không phải địa chỉ trang web. Hãy viết như example.com.",
  },
});

export function NeverReadSection(): ReactElement {
  const say = useMessages(messages);
  const store = useStore();
  const [{ neverRead } = PREFERENCES.defaults, change] = useSetting(PREFERENCES);
  const [typed, setTyped] = useState("");
  const [invalid, setInvalid] = useState(false);

  function add(): void {
    const domain = domainOf(typed);
    setInvalid(!domain);
    if (!domain) return;
    void change({ neverRead: [...new Set([...neverRead, domain])] }).then(() =>
      store.transaction("rw", SCRUBBED_TABLES, () => scrub(store, [domain])),
    );
    setTyped("");
  }

  return (
    <Section id="never-read" title={say.title} about={say.about}>
      <form
        className="flex gap-2"
        onSubmit={(event) => {
          event.preventDefault();
          add();
        }}
      >
        <input
          aria-label={say.site}
          placeholder="example.com"
          className="field"
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <Button type="submit" className="shrink-0">
          {say.add}
        </Button>
      </form>
      {invalid && <Notice tone="error">{say.invalid}</Notice>}
      <ul className="divide-y divide-line empty:hidden">
        {neverRead.map((domain) => (
          <li key={domain} className="flex items-center justify-between">
            {domain}
            <IconButton
              label={`${say.remove}: ${domain}`}
              icon={X}
              onClick={() => void change({ neverRead: neverRead.filter((other) => other !== domain) })}
            />
          </li>
        ))}
      </ul>
    </Section>
  );
}

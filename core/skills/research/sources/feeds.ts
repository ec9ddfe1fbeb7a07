import { fold } from "@/core/text/fold";
import type { Language } from "@/core/text/language";
import { address, type Engine } from "./engines";

function feed(name: string, urlOf: (topic: string, language: Language) => string): Engine {
  return {
    name,
    async search(topic, language, { web, compute, signal }) {
      const reply = await web.fetch(urlOf(topic, language), { signal });
      const items = await compute.run("parseFeed", { text: reply.text(), url: reply.url }, { signal });
      if (!items) throw new Error(`${name} sent no feed`);
      // Bing's links go through a click counter that holds the real address.
      return items.map((item) => {
        const link = new URL(item.url);
        return { ...item, url: (link.hostname.endsWith("bing.com") && link.searchParams.get("url")) || item.url };
      });
    },
  };
}

const googleNews = feed("Google News", (q, language) => {
  const edition = language === "vi" ? { hl: "vi", gl: "VN", ceid: "VN:vi" } : { hl: "en-US", gl: "US", ceid: "US:en" };
  return q
    ? address("https://news.google.com/rss/search", { q, ...edition })
    : address("https://news.google.com/rss", edition);
});

const bingNews = feed("Bing News", (topic, language) => {
  const q = topic || (language === "vi" ? "tin mới" : "top stories");
  return address("https://www.bing.com/news/search", { q, format: "rss", setlang: language });
});

/** A newspaper's own section feeds, by the folded topic that each covers. They carry summaries; searches often do not. */
const SECTIONS: Record<Language, { name: string; url: string; paths: Map<string, string> }> = {
  vi: {
    name: "VnExpress",
    url: "https://vnexpress.net/rss/%s.rss",
    paths: new Map([
      ["", "tin-moi-nhat"],
      ["quoc te", "the-gioi"],
      ["kinh te", "kinh-doanh"],
      ...[
        "thoi su",
        "the gioi",
        "kinh doanh",
        "the thao",
        "giai tri",
        "phap luat",
        "giao duc",
        "suc khoe",
        "du lich",
      ].map((topic) => [topic, topic.replace(" ", "-")] as const),
    ]),
  },
  en: {
    name: "BBC",
    url: "https://feeds.bbci.co.uk/%s/rss.xml",
    paths: new Map([
      ["", "news"],
      ["tech", "news/technology"],
      ["sport", "sport"],
      ["sports", "sport"],
      ["football", "sport/football"],
      ...["world", "business", "technology", "health"].map((topic) => [topic, `news/${topic}`] as const),
    ]),
  },
};

export function newsFeeds(topic: string, language: Language): Engine[] {
  const { name, url, paths } = SECTIONS[language];
  const path = paths.get(fold(topic));
  return [...(path ? [feed(name, () => url.replace("%s", path))] : []), bingNews, googleNews];
}

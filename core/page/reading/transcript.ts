import { squeeze } from "@/core/text/fold";

export interface Cue {
  seconds: number;
  text: string;
}

const SEGMENT = "ytd-transcript-segment-renderer, transcript-segment-view-model";
const OPENER = "ytd-video-description-transcript-section-renderer button";
const OPENING_MS = 4_000;
const POLL_MS = 100;

function shownCues(document: Document): Cue[] {
  return [...document.querySelectorAll(SEGMENT)].flatMap((segment) => {
    const time = /\d+(?::\d\d){1,2}/.exec(segment.querySelector('[class*="timestamp" i]')?.textContent ?? "")?.[0];
    const text = squeeze(
      segment.querySelector('.segment-text, span[role="text"], span[class*="attributed" i]')?.textContent ?? "",
    );
    return time && text ? { seconds: time.split(":").reduce((sum, part) => sum * 60 + Number(part), 0), text } : [];
  });
}

/** Where a YouTube video's captions may be fetched. The player's own requests carry a token, so they come first. */
export function captionAddresses(document: Document): string[] {
  const requested = document.defaultView?.performance.getEntriesByType?.("resource").map(({ name }) => name) ?? [];
  const listed = [...document.scripts].flatMap(({ text }) =>
    [...text.matchAll(/"baseUrl":"([^"]*\/api\/timedtext[^"]*)"/g)].map(([, url = ""]) =>
      url.replaceAll("\\u0026", "&"),
    ),
  );
  const page = new URL(document.URL);
  // After a move within the site, the source and the earlier requests are still those of the last video.
  return [...requested.reverse(), ...listed].flatMap((address) => {
    const url = URL.parse(address, page);
    const isOwn = url?.origin === page.origin && url.searchParams.get("v") === page.searchParams.get("v");
    return isOwn && url.pathname === "/api/timedtext" ? url.href : [];
  });
}

/** A YouTube video's transcript as its panel shows it. The panel is opened if need be. */
export async function transcript(document: Document): Promise<Cue[]> {
  const opener = document.querySelector<HTMLElement>(OPENER);
  if (opener && !document.querySelector(SEGMENT)) {
    opener.click();
    for (let waited = 0; waited < OPENING_MS && !document.querySelector(SEGMENT); waited += POLL_MS)
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
  return shownCues(document);
}

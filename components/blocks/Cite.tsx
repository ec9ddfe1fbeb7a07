import type { ReactElement } from "react";
import type { Citation } from "@/core/turn/result";
import type { BlockProps } from "./props";

type CiteProps = Pick<BlockProps<"text">, "citations" | "onCite" | "language"> & { indexes: number[] };

const SOURCE = { en: "Source", vi: "Nguồn" };

function describe({ title, locator }: Citation): string {
  return locator ? `${title}, ${locator}` : title;
}

/** The small numbers after a claim. A click shows the passage in its source. */
export function Cite({ indexes, citations, onCite, language }: CiteProps): ReactElement {
  return (
    <>
      {indexes.map((index) => {
        const citation = citations[index];
        return (
          citation && (
            <button
              key={index}
              type="button"
              data-citation
              aria-label={`${SOURCE[language]} ${index + 1}: ${describe(citation)}`}
              title={`${describe(citation)}\n${citation.quote}`}
              onClick={() => onCite(citation)}
              className="ml-1 inline-block min-w-[18px] rounded-md bg-accent-soft px-1 text-center align-[1px] text-[11px] leading-[18px] font-semibold whitespace-nowrap text-accent hover:bg-accent hover:text-on-accent"
            >
              {index + 1}
              {citation.locator && <span className="font-normal"> · {citation.locator}</span>}
            </button>
          )
        );
      })}
    </>
  );
}

import { Sparkles } from "lucide-react";
import type { ReactElement } from "react";
import { bilingual } from "@/core/i18n/bilingual";
import { Cite } from "./Cite";
import type { BlockProps } from "./props";

const messages = bilingual({
  en: { byModel: "Written by the model", unsupported: "not found in the source" },
  vi: { byModel: "Do mô hình viết", unsupported: "không thấy trong nguồn" },
});

export function TextView({ block, ...props }: BlockProps<"text">): ReactElement {
  const say = messages[props.language];
  const claims = block.claims.map(({ text, citations, unsupported }) => (
    <>
      <span className={unsupported ? "underline decoration-warning decoration-dotted underline-offset-4" : ""}>
        {text}
      </span>
      {unsupported && <span className="ml-1 rounded bg-warning-soft px-1 text-xs text-warning">{say.unsupported}</span>}
      <Cite indexes={citations} {...props} />
    </>
  ));
  const title = block.title ?? (block.byModel ? say.byModel : undefined);
  return (
    <div className="space-y-1.5">
      {title && (
        <h3 className="flex items-center gap-1 text-xs font-medium text-muted">
          {block.byModel && <Sparkles aria-hidden size={12} />}
          {title}
        </h3>
      )}
      {block.form === "bullets" ? (
        <ul className="list-disc space-y-2 pl-4 marker:text-muted">
          {claims.map((claim, at) => (
            <li key={at}>{claim}</li>
          ))}
        </ul>
      ) : (
        <p className="whitespace-pre-line">
          {claims.map((claim, at) => (
            <span key={at}>{claim} </span>
          ))}
        </p>
      )}
    </div>
  );
}

import { Undo2 } from "lucide-react";
import type { ReactElement } from "react";
import type { Language } from "@/core/text/language";
import type { Candidate } from "@/core/turn/blocks/candidates";
import { IconButton } from "../../ui/Button";
import { priceOf, ShopLink } from "./CandidateCard";
import { messages } from "./messages";

interface SetAsideProps {
  candidates: Candidate[];
  language: Language;
  onRestore(id: string): void;
}

/** Products that were not accepted, each with its reason and a way back. */
export function SetAside({ candidates, language, onRestore }: SetAsideProps): ReactElement {
  const { restore, keep } = messages[language];
  return (
    <ul className="divide-y divide-line">
      {candidates.map((candidate) => (
        <li key={candidate.id} className="flex items-start gap-1 py-1.5 text-xs">
          <div className="min-w-0 flex-1">
            <p>
              <ShopLink url={candidate.url}>{candidate.name}</ShopLink>
            </p>
            <p className="text-muted">
              {priceOf(candidate, language)} · {candidate.shop}
            </p>
            <p className="text-warning">{candidate.reason}</p>
          </div>
          <IconButton
            icon={Undo2}
            label={`${candidate.decision === "REJECT" ? restore : keep}: ${candidate.name}`}
            onClick={() => onRestore(candidate.id)}
          />
        </li>
      ))}
    </ul>
  );
}

import type { ReactElement } from "react";
import type { Language } from "@/core/text/language";
import type { Question } from "@/core/understand/question";
import { Button } from "../ui/Button";

const SKIP = { en: "Skip", vi: "Bỏ qua" };

interface QuestionCardProps {
  question: Question;
  language: Language;
  onAnswer(answer: string | null): void;
}

/** An answer that is none of the choices is typed into the composer. */
export function QuestionCard({ question, language, onAnswer }: QuestionCardProps): ReactElement {
  return (
    <div role="group" aria-label={question.text} className="card space-y-2.5 p-3">
      <p className="font-medium">{question.text}</p>
      <div className="flex flex-wrap gap-1.5">
        {question.choices.map(({ label, value }, at) => (
          <Button key={at} className="text-left" onClick={() => onAnswer(value)}>
            {label}
          </Button>
        ))}
        <Button look="quiet" onClick={() => onAnswer(null)}>
          {SKIP[language]}
        </Button>
      </div>
    </div>
  );
}

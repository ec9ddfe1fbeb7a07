import type { ReactElement } from "react";
import { bilingual } from "@/core/i18n/bilingual";
import { TABLE_SETTINGS, type TableSettings } from "@/core/store/table-tools";
import { useMessages, useSetting } from "../app-context";
import { Button } from "../ui/Button";
import { Field } from "../ui/Field";
import { Fold } from "../ui/Fold";
import { Section } from "./Section";

const messages = bilingual({
  en: {
    title: "Tables",
    patternMatching: "Read requests with patterns",
    modelFallback: "Ask the model when the patterns fall short (it sees column names, never cells)",
    intentCache: "Remember for an hour how a request about a file was read",
    reuse: "When a tool is reused",
    threshold: "Least match",
    operation: "Weight of the operation",
    input: "Weight of the input",
    output: "Weight of the output format",
    constraints: "Weight of the constraints",
    semantic: "Weight of the wording",
    reset: "Restore the defaults",
  },
  vi: {
    title: "Bảng",
    patternMatching: "Đọc yêu cầu bằng mẫu câu",
    modelFallback: "Hỏi mô hình khi mẫu câu chưa đủ (mô hình chỉ thấy tên cột, không thấy ô)",
    intentCache: "Nhớ cách đọc một yêu cầu về tệp trong một giờ",
    reuse: "Khi nào dùng lại công cụ",
    threshold: "Mức khớp tối thiểu",
    operation: "Trọng số phép tính",
    input: "Trọng số đầu vào",
    output: "Trọng số định dạng đầu ra",
    constraints: "Trọng số ràng buộc",
    semantic: "Trọng số câu chữ",
    reset: "Khôi phục mặc định",
  },
});

function Fraction({
  label,
  value,
  onChange,
}: {
  label: string;
  value: number;
  onChange(value: number): void;
}): ReactElement {
  return (
    <Field label={`${label}: ${value.toFixed(2)}`}>
      <input
        type="range"
        min={0}
        max={1}
        step={0.05}
        className="w-full accent-accent"
        value={value}
        onChange={({ target }) => onChange(target.valueAsNumber)}
      />
    </Field>
  );
}

export function TablesSection(): ReactElement {
  const say = useMessages(messages);
  const [settings = TABLE_SETTINGS.defaults, change] = useSetting(TABLE_SETTINGS);
  const { threshold, weights } = settings;
  return (
    <Section id="tables" title={say.title}>
      {(["patternMatching", "modelFallback", "intentCache"] as const).map((key) => (
        <label key={key} className="flex items-baseline gap-2">
          <input
            type="checkbox"
            checked={settings[key]}
            onChange={({ target }) => void change({ [key]: target.checked })}
          />
          {say[key]}
        </label>
      ))}
      <Fold title={say.reuse}>
        <div className="grid gap-4 pb-3 sm:grid-cols-2">
          <Fraction label={say.threshold} value={threshold} onChange={(value) => void change({ threshold: value })} />
          {(Object.keys(weights) as (keyof TableSettings["weights"])[]).map((key) => (
            <Fraction
              key={key}
              label={say[key]}
              value={weights[key]}
              onChange={(value) => void change({ weights: { ...weights, [key]: value } })}
            />
          ))}
        </div>
        <Button onClick={() => void change(TABLE_SETTINGS.defaults)}>{say.reset}</Button>
      </Fold>
    </Section>
  );
}

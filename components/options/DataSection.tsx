import { Download, Upload } from "lucide-react";
import { useRef, useState, type ReactElement } from "react";
import { bilingual } from "@/core/i18n/bilingual";
import { explainError } from "@/core/i18n/user-error";
import { deleteAllData, exportData, importData } from "@/core/store/backup";
import { useLanguage, useStore } from "../app-context";
import { usePlatform } from "../platform";
import { Button } from "../ui/Button";
import { DeleteButton } from "../ui/DeleteButton";
import { Notice } from "../ui/Notice";
import { saveFile } from "../ui/save-file";
import { Section } from "./Section";

const messages = bilingual({
  en: {
    title: "Your data",
    about:
      "Everything is kept in this browser. A backup holds all of it but API keys and the model; importing one adds to what is here.",
    save: "Export a backup",
    load: "Import a backup",
    erase: "Delete everything",
    saved: "The backup was made.",
    loaded: "The backup was imported.",
    erased: "Everything was deleted.",
  },
  vi: {
    title: "Dữ liệu của bạn",
    about:
      "Mọi thứ nằm trong trình duyệt này. Bản sao lưu có tất cả, trừ khóa API và mô hình; khi nhập, dữ liệu được thêm vào những gì đang có.",
    save: "Xuất bản sao lưu",
    load: "Nhập bản sao lưu",
    erase: "Xóa toàn bộ",
    saved: "Đã tạo bản sao lưu.",
    loaded: "Đã nhập bản sao lưu.",
    erased: "Đã xóa toàn bộ.",
  },
});

export function DataSection(): ReactElement {
  const language = useLanguage();
  const say = messages[language];
  const store = useStore();
  const platform = usePlatform();
  const picker = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<{ tone: "success" | "error"; text: string }>();

  async function attempt(work: () => Promise<void>, text: string): Promise<void> {
    setOutcome(undefined);
    try {
      await work();
      setOutcome({ tone: "success", text });
    } catch (error) {
      setOutcome({ tone: "error", text: explainError(error)[language] });
    }
  }
  const save = async (): Promise<void> =>
    saveFile(`finai-${new Date().toLocaleDateString("sv")}.json`, await exportData(store));
  async function erase(): Promise<void> {
    await platform.send({ type: "removeModel" });
    await deleteAllData(store);
    localStorage.clear();
  }

  return (
    <Section id="data" title={say.title} about={say.about}>
      <div className="flex flex-wrap gap-2">
        <Button icon={Download} onClick={() => void attempt(save, say.saved)}>
          {say.save}
        </Button>
        <Button icon={Upload} onClick={() => picker.current?.click()}>
          {say.load}
        </Button>
        <DeleteButton label={say.erase} onDelete={() => attempt(erase, say.erased)} />
      </div>
      <input
        ref={picker}
        hidden
        type="file"
        accept=".json"
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          if (file) void attempt(() => importData(store, file), say.loaded).then(() => (target.value = ""));
        }}
      />
      <div role="status" className="empty:hidden">
        {outcome && <Notice tone={outcome.tone}>{outcome.text}</Notice>}
      </div>
    </Section>
  );
}

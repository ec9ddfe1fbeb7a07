import { Download, Upload } from "lucide-react";
import { useRef, type ReactElement } from "react";
import { bilingual } from "@/core/i18n/bilingual";
import { deleteAllData, exportData, importData } from "@/core/store/backup";
import { useMessages, useStore } from "../app-context";
import { usePlatform } from "../platform";
import { Button } from "../ui/Button";
import { DeleteButton } from "../ui/DeleteButton";
import { saveFile } from "../ui/save-file";
import { Section } from "./Section";
import { useAttempt } from "./use-attempt";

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
  const say = useMessages(messages);
  const store = useStore();
  const platform = usePlatform();
  const picker = useRef<HTMLInputElement>(null);
  const { attempt, notice } = useAttempt();

  async function save(): Promise<string> {
    saveFile(`finai-${new Date().toLocaleDateString("sv")}.json`, await exportData(store));
    return say.saved;
  }
  async function erase(): Promise<string> {
    await platform.send({ type: "removeModel" });
    await deleteAllData(store);
    localStorage.clear();
    return say.erased;
  }

  return (
    <Section id="data" title={say.title} about={say.about}>
      <div className="flex flex-wrap gap-2">
        <Button icon={Download} onClick={() => void attempt(save)}>
          {say.save}
        </Button>
        <Button icon={Upload} onClick={() => picker.current?.click()}>
          {say.load}
        </Button>
        <DeleteButton label={say.erase} onDelete={() => attempt(erase)} />
      </div>
      <input
        ref={picker}
        hidden
        type="file"
        accept=".json"
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          if (file) void attempt(() => importData(store, file).then(() => say.loaded)).then(() => (target.value = ""));
        }}
      />
      <div role="status" className="empty:hidden">
        {notice}
      </div>
    </Section>
  );
}

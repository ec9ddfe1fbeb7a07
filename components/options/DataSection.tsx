import { Download, Upload } from "lucide-react";
import { useRef, useState, type ReactElement } from "react";
import { bilingual } from "@/core/i18n/bilingual";
import { deleteAllData, exportData } from "@/core/store/backup";
import { importData } from "@/core/store/import";
import type { Destination } from "@/core/store/import/destinations";
import { useMessages, useStore } from "../app-context";
import { usePlatform } from "../platform";
import { Button } from "../ui/Button";
import { DeleteButton } from "../ui/DeleteButton";
import { saveFile } from "../ui/save-file";
import { ImportedDestinations } from "./ImportedDestinations";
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
    accepted: "It was turned on.",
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
    accepted: "Đã bật.",
    erased: "Đã xóa toàn bộ.",
  },
});

export function DataSection(): ReactElement {
  const say = useMessages(messages);
  const store = useStore();
  const platform = usePlatform();
  const picker = useRef<HTMLInputElement>(null);
  const { attempt, notice } = useAttempt();
  const [destinations, setDestinations] = useState<Destination[]>([]);

  async function save(): Promise<string> {
    saveFile(`finai-${new Date().toLocaleDateString("sv")}.json`, await exportData(store));
    return say.saved;
  }
  async function load(file: File): Promise<string> {
    setDestinations([]);
    setDestinations(await importData(store, file));
    return say.loaded;
  }
  async function accept(destination: Destination): Promise<string> {
    await destination.accept();
    setDestinations((all) => all.filter((other) => other !== destination));
    return say.accepted;
  }
  async function erase(): Promise<string> {
    setDestinations([]);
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
          if (file) void attempt(() => load(file)).then(() => (target.value = ""));
        }}
      />
      <div role="status" className="empty:hidden">
        {notice}
      </div>
      {destinations.length > 0 && (
        <ImportedDestinations destinations={destinations} onAccept={(chosen) => void attempt(() => accept(chosen))} />
      )}
    </Section>
  );
}

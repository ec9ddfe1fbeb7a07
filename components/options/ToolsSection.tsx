import { useLiveQuery } from "dexie-react-hooks";
import { Download, Play, Upload } from "lucide-react";
import { lazy, Suspense, useRef, useState, type ReactElement } from "react";
import { tools, type Tool } from "@/core/store/table-tools";
import { describeStep } from "@/core/table/describe";
import { planOfTool, readToolFile, writeToolFile } from "@/core/table/tool-file";
import { useLanguage, useMessages, useStore } from "../app-context";
import { Button, IconButton } from "../ui/Button";
import { DeleteButton } from "../ui/DeleteButton";
import { Fold } from "../ui/Fold";
import { Notice } from "../ui/Notice";
import { saveFile } from "../ui/save-file";
import { Section } from "./Section";
import { messages } from "./tools/messages";

const ToolRun = lazy(async () => ({ default: (await import("./tools/ToolRun")).ToolRun }));
const PAGE = 8;

function ToolRow({ tool }: { tool: Tool }): ReactElement {
  const language = useLanguage();
  const say = useMessages(messages);
  const registry = tools(useStore());
  const picker = useRef<HTMLInputElement>(null);
  const [files, setFiles] = useState<File[]>([]);
  return (
    <li className="space-y-1 py-2">
      <div className="flex items-center gap-1">
        <input
          aria-label={say.name}
          className="field min-w-0"
          maxLength={200}
          defaultValue={tool.name}
          onKeyDown={({ key, currentTarget }) => key === "Enter" && currentTarget.blur()}
          onBlur={({ target }) =>
            void registry.update(tool.id, { name: (target.value = target.value.trim() || tool.name) })
          }
        />
        <IconButton label={`${say.run}: ${tool.name}`} icon={Play} onClick={() => picker.current?.click()} />
        <DeleteButton iconOnly label={`${say.remove}: ${tool.name}`} onDelete={() => registry.delete(tool.id)} />
        <input
          ref={picker}
          type="file"
          multiple
          hidden
          onChange={({ target }) => setFiles([...(target.files ?? [])])}
        />
      </div>
      <Fold title={say.steps(tool.uses)}>
        <ol className="ml-1.5 border-l border-line pl-3">
          {planOfTool(tool)?.map((step, at) => (
            <li key={at}>{describeStep(step, language)}</li>
          ))}
        </ol>
      </Fold>
      <Suspense>{files.length > 0 && <ToolRun tool={tool} files={files} />}</Suspense>
    </li>
  );
}

export function ToolsSection(): ReactElement {
  const say = useMessages(messages);
  const store = useStore();
  const all = useLiveQuery(() => tools(store).toCollection().reverse().sortBy("usedAt"), [store]) ?? [];
  const picker = useRef<HTMLInputElement>(null);
  const [shown, setShown] = useState(PAGE);
  const [invalid, setInvalid] = useState(false);

  async function bringIn(input: HTMLInputElement): Promise<void> {
    const found = readToolFile((await input.files?.[0]?.text()) ?? "");
    input.value = "";
    setInvalid(!found);
    if (found) await tools(store).bulkPut(found);
  }

  return (
    <Section id="tools" title={say.title} about={say.about}>
      {all.length === 0 && <p className="text-muted">{say.none}</p>}
      <ul className="divide-y divide-line empty:hidden">
        {all.slice(0, shown).map((tool) => (
          <ToolRow key={tool.id} tool={tool} />
        ))}
      </ul>
      <div className="flex flex-wrap gap-2">
        {all.length > shown && <Button onClick={() => setShown(shown + PAGE * 4)}>{say.more}</Button>}
        <Button
          icon={Download}
          disabled={all.length === 0}
          onClick={() => saveFile("finAI-tools.json", new Blob([writeToolFile(all)], { type: "application/json" }))}
        >
          {say.export}
        </Button>
        <Button icon={Upload} onClick={() => picker.current?.click()}>
          {say.import}
        </Button>
        <input ref={picker} type="file" accept=".json" hidden onChange={({ target }) => void bringIn(target)} />
      </div>
      {invalid && <Notice tone="error">{say.invalid}</Notice>}
    </Section>
  );
}

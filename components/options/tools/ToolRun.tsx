import { useEffect, useMemo, useState, type ReactElement } from "react";
import { explainError } from "@/core/i18n/user-error";
import type { Tool } from "@/core/store/table-tools";
import { readTables } from "@/core/table/read";
import { runPlan } from "@/core/table/run";
import { measureOf, toBlock, type Table } from "@/core/table/table";
import { planOfTool } from "@/core/table/tool-file";
import { useLanguage, useMessages } from "../../app-context";
import { TableView } from "../../blocks/TableView";
import { Field } from "../../ui/Field";
import { Notice } from "../../ui/Notice";
import { messages } from "./messages";

const ignore = (): void => undefined;

/** Runs a tool on the files that were picked. Each of its columns can be pointed at one of theirs. */
export function ToolRun({ tool, files }: { tool: Tool; files: File[] }): ReactElement {
  const language = useLanguage();
  const say = useMessages(messages);
  const [loaded, setLoaded] = useState<{ tables?: Table[]; error?: unknown }>();
  const [picked, setPicked] = useState<Record<string, string>>({});
  useEffect(() => {
    const stop = new AbortController();
    Promise.all(files.map((file) => readTables(file, file.name, { signal: stop.signal }))).then(
      (all) => setLoaded({ tables: all.flat().sort((a, b) => b.length - a.length) }),
      (error: unknown) => stop.signal.aborted || setLoaded({ error }),
    );
    return () => stop.abort();
  }, [files]);

  const outcome = useMemo(() => {
    try {
      return loaded?.tables
        ? { block: toBlock(runPlan(planOfTool(tool, picked)!, loaded.tables)) }
        : { error: loaded?.error };
    } catch (error) {
      return { error };
    }
  }, [loaded, tool, picked]);
  if (!loaded) return <progress aria-label={say.run} className="w-full" />;

  const columns = loaded.tables?.flatMap((table) => table.columns) ?? [];
  const inputs = tool.params
    .filter(({ type }) => type && loaded.tables)
    .map(({ value, type }) => ({ name: String(value), type }));
  const unclear = columns.find(
    ({ name, notation }) => notation?.doubt && inputs.some((input) => (picked[input.name] ?? input.name) === name),
  );
  return (
    <div className="space-y-3">
      <div className="grid gap-3 sm:grid-cols-3">
        {inputs.map(({ name, type }) => (
          <Field key={name} label={name}>
            <select
              className="field"
              value={picked[name] ?? name}
              onChange={({ target }) => setPicked({ ...picked, [name]: target.value })}
            >
              {!columns.some((column) => column.name === name) && <option value={name}>{say.pick}</option>}
              {columns
                .filter((column) => type === "text" || measureOf(column) === type)
                .map((column, at) => (
                  <option key={at}>{column.name}</option>
                ))}
            </select>
          </Field>
        ))}
      </div>
      {outcome.block && !unclear ? (
        <TableView block={outcome.block} language={language} citations={[]} onCite={ignore} onCommand={ignore} />
      ) : (
        <Notice tone="error">{unclear ? say.unclear(unclear.name) : explainError(outcome.error)[language]}</Notice>
      )}
    </div>
  );
}

import { buildIfStale } from "../../scripts/build-if-stale";

/** Playwright's global set-up: the workers must not each start a build. With --project, only that one is built. */
export default function build({ projects }) {
  const asked = process.argv.join(" ").match(/--project[= ](\w+)/)?.[1];
  for (const { name } of projects)
    if (!asked || asked === name) buildIfStale(name === "firefox" ? "firefox" : "chrome");
}

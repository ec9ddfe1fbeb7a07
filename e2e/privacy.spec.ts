import { expect, test, until } from "./harness";
import { useEndpoint } from "./sites/endpoint";

const NOTE = "These people joined the night shift in May and are paid on the last working day of each month.";

async function openStaff(finai, body) {
  finai.sites.serve("staff.example.com", { "/": `<title>Night shift</title><article><p>${NOTE}</p>${body}</article>` });
  await finai.open("https://staff.example.com/");
}

test("a question beside a page is searched for only after a tap", async ({ finai }) => {
  const { panel, sites } = finai;
  sites.serve("html.duckduckgo.com", () => "<title>No results</title>");
  const searches = () => sites.requests.filter(({ url }) => /duckduckgo|wikipedia|bing/.test(url));
  await openStaff(finai, "");
  const turn = await panel.ask("who designed the Eiffel Tower?");
  expect([turn.shown, turn.hosts, searches()]).toEqual([
    expect.stringContaining("would send these words: “who designed the Eiffel Tower?”"),
    [],
    [],
  ]);
  await panel.after(() => panel.press("Search the web"));
  expect(
    searches()
      .map(({ url }) => url)
      .join(),
  ).toContain("Eiffel");
});

test("a hosted model gets no secret column, and a statement only once the user agrees", async ({ finai }) => {
  const requests = await useEndpoint(finai, () => "They are paid monthly.");
  const sent = () =>
    requests()
      .map(({ body }) => body)
      .join();
  await openStaff(
    finai,
    "<table><tr><th>Name<th>Password<th>Account no.<th>Pay<tr><td>Ines<td>bluewhale<td>7710452<td>48250</table>",
  );
  await finai.panel.ask("rewrite this page");
  expect(sent()).toContain("48250");
  expect(sent()).not.toMatch(/bluewhale|7710452/);

  await openStaff(finai, "<p>Opening balance: $1,204.10</p><p>Closing balance: $2,310.40</p>");
  const before = sent();
  expect([(await finai.panel.ask("summarise this page")).waiting.for, sent()]).toEqual(["consent", before]);
  expect((await finai.panel.confirm()).shown).toContain("They are paid monthly.");
});

test("a secret is in no stored row, and a site that joins the never-read list leaves the history", async ({
  finai,
}) => {
  const { panel, control } = finai;
  const stored = async () =>
    JSON.stringify(await Promise.all(["turns", "conversations", "reminders"].map((name) => panel.table(name))));
  await openStaff(finai, "");
  await panel.ask("remind me tomorrow at 9am to pay account 220155887731");
  expect(await panel.table("reminders")).toMatchObject([{ text: "pay account ••••731" }]);
  expect(await stored()).toMatch(/^(?!.*220155887731).*staff\.example/);

  await control.evaluate(() => {
    const field = document.querySelector("#never-read input");
    field.focus();
    document.execCommand("insertText", false, "staff.example.com");
  });
  await control.evaluate(() => document.querySelector("#never-read form").requestSubmit());
  await until(async () => !/staff\.example|Night shift/.test(await stored()), "the site to leave the history");
  expect((await panel.ask("summarise this page")).shown).toContain("never to read");
  expect(await stored()).not.toMatch(/staff\.example|Night shift/);
});

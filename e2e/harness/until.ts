/** The first truthy value of `read`. A read that throws, as it does while a page loads, is tried again. */
export async function until(read, what = "a condition", ms = 30_000) {
  let failure;
  for (const deadline = Date.now() + ms; Date.now() < deadline;) {
    try {
      const value = await read();
      if (value) return value;
    } catch (error) {
      failure = error;
    }
    await new Promise((resolve) => setTimeout(resolve, 25));
  }
  throw new Error(`Timed out waiting for ${what}`, { cause: failure });
}

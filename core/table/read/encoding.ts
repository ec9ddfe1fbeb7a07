function isUtf8(bytes: Uint8Array): boolean {
  try {
    // As a stream, since a sample may end inside a character.
    new TextDecoder("utf-8", { fatal: true }).decode(bytes, { stream: true });
    return true;
  } catch {
    return false;
  }
}

/** Windows-1258 writes most tones as marks after a vowel; in Western code pages those bytes are rare letters. */
function isWindows1258(bytes: Uint8Array): boolean {
  const text = new TextDecoder("windows-1258").decode(bytes);
  const tones = text.match(/[\u0300\u0301\u0303\u0309\u0323]/g)?.length ?? 0;
  const onVowels = text.match(/[aăâeêioôơuưy][\u0300\u0301\u0303\u0309\u0323]/gi)?.length ?? 0;
  return onVowels > tones * 0.9 || (tones === 0 && /ươ|(?<!\p{L})đ|ăn/iu.test(text));
}

/** A TextDecoder label for these bytes, which may be only the start of a file. */
export async function detectEncoding(bytes: Uint8Array): Promise<string> {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const start = bytes.subarray(0, 2000);
  const zeros = (parity: number): number => start.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  if (zeros(1) > start.length / 4 && zeros(0) < zeros(1) / 8) return "utf-16le";
  if (zeros(0) > start.length / 4 && zeros(1) < zeros(0) / 8) return "utf-16be";
  if (isUtf8(bytes)) return "utf-8";
  const from = Math.max(0, bytes.findIndex((byte) => byte > 127) - 100);
  const sample = bytes.subarray(from, from + 65_536);
  if (isWindows1258(sample)) return "windows-1258";
  const guess = (await import("chardet")).analyse(sample)[0];
  // Short Western text is often taken for another code page: trust the guess only where such bytes come in runs.
  const inRuns = sample.some((byte, at) => byte > 127 && sample[at + 1]! > 127 && sample[at + 2]! > 127);
  return guess && inRuns && !/^UTF|2022/.test(guess.name) ? guess.name.toLowerCase() : "windows-1252";
}

/** A text file's content in NFC, whatever it was saved in. */
export async function decodeText(bytes: Uint8Array): Promise<string> {
  return new TextDecoder(await detectEncoding(bytes)).decode(bytes).normalize("NFC");
}

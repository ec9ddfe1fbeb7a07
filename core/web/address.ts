const PRIVATE_NAMES = /(^|\.)(localhost|local|internal|lan|home|intranet|corp|home\.arpa)$/;

function isPrivateIPv4([a, b]: number[]): boolean {
  if (a === undefined || b === undefined) return true;
  const sharedOrLocal = (a === 100 && b >= 64 && b < 128) || (a === 169 && b === 254) || (a === 198 && b >> 1 === 9);
  return (
    a === 0 ||
    a === 10 ||
    a === 127 ||
    a >= 224 ||
    sharedOrLocal ||
    (a === 172 && b >> 4 === 1) ||
    (a === 192 && b === 168)
  );
}

/** URL has already rewritten every spelling of an address (octal, hex, one number) into the usual one. */
function ipv4(hostname: string): number[] | undefined {
  return /^\d+(\.\d+){3}$/.test(hostname) ? hostname.split(".").map(Number) : undefined;
}

export function isLoopback(url: URL): boolean {
  return url.hostname === "localhost" || url.hostname === "[::1]" || ipv4(url.hostname)?.[0] === 127;
}

export function webUrl(address: string): URL | undefined {
  const url = URL.parse(address);
  return url && (url.protocol === "https:" || url.protocol === "http:") ? url : undefined;
}

/** Whether an address that came from a page or a model may be fetched or opened. */
export function isPublicUrl(address: string): boolean {
  const url = webUrl(address);
  if (!url || url.username || url.password) return false;
  const host = url.hostname.replace(/\.+$/, "");
  // Only 2000::/3 is global unicast; that also rules out IPv4 addresses written as IPv6.
  if (host.startsWith("[")) return /^\[[23][\da-f]{3}:/.test(host);
  const octets = ipv4(host);
  return octets ? !isPrivateIPv4(octets) : host.includes(".") && !PRIVATE_NAMES.test(host);
}

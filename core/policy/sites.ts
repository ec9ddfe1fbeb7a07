/** The domain in what a user typed or pasted: "https://www.Bank.vn/login" is "bank.vn". */
export function domainOf(typed: string): string | undefined {
  const address = typed.trim().replace(/^(\w+:\/\/)?\*\./, "$1");
  const host = URL.parse(address.includes("://") ? address : `https://${address}`)?.hostname;
  const domain = host?.replace(/^www\./, "").replace(/\.$/, "");
  return domain && /^[\w-]+(\.[\w-]+)+$|^localhost$/.test(domain) ? domain : undefined;
}

export function isOnSites(url: string, domains: string[]): boolean {
  const host = URL.parse(url)?.hostname.replace(/\.$/, "") ?? "";
  return domains.some((domain) => host === domain || host.endsWith(`.${domain}`));
}

/** What stands for a never-read site's address and title. */
export const UNNAMED_SITE = "[…]";

/** The text without these sites' host names and addresses. */
export function withoutSites(text: string, domains: string[]): string {
  const named = domains.filter((domain) => text.toLowerCase().includes(domain));
  if (named.length === 0) return text;
  const hosts = named.map((domain) => domain.replace(/\W/g, "\\$&")).join("|");
  const address = `(?<![\\w.@-])(?:https?://)?(?:[\\w-]+\\.)*(?:${hosts})(?!\\.?[\\w-])(?::\\d+)?(?:[/?#][^\\s"”]*)?`;
  return text.replace(new RegExp(address, "gi"), UNNAMED_SITE);
}

const PERSONAL_SITES = `outlook.live.com outlook.office.com outlook.office365.com messenger.com zalo.me web.whatsapp.com
  web.telegram.org slack.com discord.com teams.microsoft.com docs.google.com drive.google.com calendar.google.com
  icloud.com paypal.com wise.com revolut.com chase.com wellsfargo.com citi.com capitalone.com momo.vn zalopay.vn
  bidv.com.vn acb.com.vn vib.com.vn tpb.vn msb.com.vn shb.com.vn ocb.com.vn hsbc.com.vn hsbc.com cake.vn timo.vn
  dichvucong.gov.vn baohiemxahoi.gov.vn gdt.gov.vn`.split(/\s+/);
const PERSONAL_HOST = /(^|\.)(mail|webmail|inbox|mychart|patient|accounts?|myaccount)\.|bank|ipay/;
const PERSONAL_PATH = /^\/(mail|inbox|messages|direct|account|my-account|orders|tai-khoan|don-hang)(\/|$)/;

/** Mail, chat, documents, banks and accounts: their text stays on this computer unless the user agrees. */
export function isPersonalPage(address: string): boolean {
  const url = URL.parse(address);
  if (!url) return false;
  return isOnSites(address, PERSONAL_SITES) || PERSONAL_HOST.test(url.hostname) || PERSONAL_PATH.test(url.pathname);
}

const MENU_ROLE = /^(?:navigation|menu|menubar|toolbar)$/;
const ADVERT =
  /(?:^|[\s_-])(?:ads?|advert|advertisement|advertising|adsbygoogle|sponsored|quang-?cao|taboola|outbrain|cookie-?(?:banner|notice|consent|bar)|onetrust|sr-only|visually-?hidden|screen-reader-text)(?:$|[\s_-])/i;
/** A wrapper of the whole page may be named "has-ads". No advert is this long. */
const LONGEST_ADVERT = 1_200;

/** An element's class and id, with the words of camelCase apart. */
export const namesOf = (element: Element): string =>
  `${element.getAttribute("class") ?? ""} ${element.id ?? ""}`.replace(/(?<=[a-z])(?=[A-Z])/g, "-");

/** Menus, adverts, cookie banners and text that only a screen reader gets. */
export function isFurniture(element: Element): boolean {
  if (element.localName === "nav" || MENU_ROLE.test(element.getAttribute("role") ?? "")) return true;
  return ADVERT.test(namesOf(element)) && (element.textContent ?? "").length < LONGEST_ADVERT;
}

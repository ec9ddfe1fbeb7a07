export function SearchSection(): null {
  return null;
}

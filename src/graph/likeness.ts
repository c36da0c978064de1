/** What is left of a name without its case, spacing, closing punctuation and the way that its letters are stored. */
export function likenessOf(name: string): string {
  return name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\s+/g, "")
    .replace(/(?<=.)[.,:;]$|(?<=\d)\.0{1,20}$/, "");
}

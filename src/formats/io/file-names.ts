/** The name without its folders and without `.gz`. */
export function baseNameOf(path: string): string {
  const start = Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\")) + 1;
  return path.slice(start).replace(/(?<=.)\.gz$/i, "");
}

/** In lower case and with its dot, or empty. */
export function extensionOf(path: string): string {
  return /(?<=.)\.[^.]*$/.exec(baseNameOf(path))?.[0].toLowerCase() ?? "";
}

/** The base name without its extension, which is what a scene is called. */
export function stemOf(path: string): string {
  const name = baseNameOf(path);
  return name.slice(0, name.length - extensionOf(path).length);
}

import type { NamedBlob } from "../../worker/messages.ts";

/** More than any map is made of. */
const MOST_FILES = 200;

/** The files that lie in a dropped folder, but for hidden ones. A folder that holds only one other stands for that. */
export async function filesIn(folder: FileSystemDirectoryEntry): Promise<NamedBlob[]> {
  const reader = folder.createReader();
  const entries: FileSystemEntry[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) break;
    entries.push(...batch.filter(({ name }) => !/^(\.|__MACOSX$)/.test(name)));
    if (entries.length > MOST_FILES)
      throw new Error(`${folder.name} holds over ${MOST_FILES} files. Choose among them.`);
  }
  if (entries.length === 1 && entries[0].isDirectory) return filesIn(entries[0] as FileSystemDirectoryEntry);
  const files = entries.filter(({ isFile }) => isFile) as FileSystemFileEntry[];
  if (files.length === 0) throw new Error(`${folder.name} holds no files to open.`);
  return Promise.all(
    files.map(async (entry) => ({
      name: `${folder.name}/${entry.name}`,
      blob: await new Promise<File>((resolve, reject) => entry.file(resolve, reject)),
    })),
  );
}

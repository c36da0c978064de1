/** Gives undefined where `use` throws, as web storage does when it is blocked or full. */
export function attempt<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {}
}

/** Gives whether it could. A page that is not served securely has no clipboard at all. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

// Puts text on the clipboard.

/**
 * Copies a text, and resolves to whether that worked.
 * @param {string} text
 * @param {() => void} select Selects the same text on the page.
 */
export async function copyText(text, select) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A page served over plain HTTP has no `clipboard`.
    select();
    return document.execCommand("copy");
  }
}

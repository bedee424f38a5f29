// Downloads, the clipboard, and dropped folders.

export function save(name, content, type) {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.click();
  setTimeout(URL.revokeObjectURL, 60_000, link.href);
}

export async function savePng(name, svg) {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = document.createElement("canvas");
  canvas.width = 3 * image.width;
  canvas.height = 3 * image.height;
  const pen = canvas.getContext("2d");
  pen.fillStyle = "white";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  save(name, await new Promise((resolve) => canvas.toBlob(resolve)), "image/png");
}

export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A page on plain HTTP has no clipboard object, but it can still copy a selection.
    const focused = document.activeElement;
    const field = Object.assign(document.createElement("textarea"), { value: text });
    (document.querySelector("dialog[open]") ?? document.body).append(field);
    field.select();
    const copied = document.execCommand("copy");
    field.remove();
    focused.focus();
    return copied;
  }
}

/** What a dropped folder holds. The browser hands it over a few entries at a time. */
export async function entriesOf(folder) {
  const reader = folder.createReader();
  const entries = [];
  for (;;) {
    const more = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (!more.length) return entries;
    entries.push(...more);
  }
}

export function fileOf(entry) {
  return new Promise((resolve, reject) => entry.file(resolve, reject));
}

/** The file at a path inside a dropped folder, if there is one. */
export function fileAt(folder, path) {
  const entry = new Promise((resolve, reject) => folder.getFile(path, {}, resolve, reject));
  return entry.then(fileOf, () => undefined);
}

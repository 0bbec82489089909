// Files on their way in and out.

/** In base 64. @param {Blob} file @returns {Promise<string>} */
export const encoded = (file) =>
  new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), { onload: () => resolve(String(reader.result).replace(/^[^]*,/, "")), onerror: reject });
    reader.readAsDataURL(file);
  });

export const decoded = (/** @type {string} */ base64) => Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));

/** @param {BlobPart} contents @param {string} name */
export function download(contents, name) {
  const href = URL.createObjectURL(new Blob([contents], { type: name.endsWith(".pdf") ? "application/pdf" : "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name.replace(/[\\/:*?"<>|]/g, " ") }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A phone's photograph is far larger than paper needs, and a lesson is saved whole at each edit. @param {File} file */
export async function picture(file) {
  const LONGEST_SIDE = 1000;
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const scale = Math.min(file.type === "image/svg+xml" ? Infinity : 1, LONGEST_SIDE / Math.max(image.width, image.height));
  const canvas = Object.assign(document.createElement("canvas"), { width: Math.ceil(image.width * scale), height: Math.ceil(image.height * scale) });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  const extension = file.type === "image/jpeg" ? "jpeg" : "png";
  return { extension, bytes: canvas.toDataURL(`image/${extension}`, 0.85).replace(/^[^]*,/, "") };
}

/** What lets an element take a file that is dropped on it. @param {(file: File) => void} take */
export const dropping = (take) => ({
  onDragOver: (/** @type {DragEvent} */ event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
  onDrop: (/** @type {DragEvent} */ event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    take(file);
  },
});

/** Downloads `content`, generated in the page, as a file. */
export function downloadFile(name: string, content: BlobPart, mimeType: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content], { type: mimeType }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

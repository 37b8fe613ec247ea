export function toBase64(bytes: Uint8Array): string {
  return btoa(String.fromCharCode(...bytes));
}

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const bytes = atob(text);
  return new Uint8Array(bytes.length).map((_, at) => bytes.charCodeAt(at));
}

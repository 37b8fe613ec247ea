// Links and codes as people paste and forward them.

/** A broken escape stays as it is. */
export function decoded(text: string): string {
  return new URLSearchParams(`text=${text.replace(/[&+]/g, encodeURIComponent)}`).get("text") ?? "";
}

/** Without invisible characters, and with plain digits and spaces. */
export function tidied(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .trim();
}

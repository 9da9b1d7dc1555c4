/** Proposes the reader's own time zone in an empty field, if it is one that the field lists. */
export function proposeZone(field: HTMLInputElement): void {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const listed = [...(field.list?.options ?? [])].some(({ value }) => value === zone);
  // As the default, so that it is not taken for something typed and kept as a draft.
  if (listed && field.value === "") field.defaultValue = zone;
}

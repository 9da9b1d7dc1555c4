import type { Surface } from "./draft";

export type Field = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

const neverKept = ["hidden", "password", "file", "submit", "button", "reset", "image"];

export function isField(control: Element): control is Field {
  if (control instanceof HTMLSelectElement) return !control.multiple;
  const typed = control instanceof HTMLTextAreaElement || control instanceof HTMLInputElement;
  return typed && !control.readOnly && control.name !== "" && !neverKept.includes(control.type);
}

const isSwitch = (field: Field): field is HTMLInputElement => field.type === "checkbox" || field.type === "radio";

export const isTyped = (field: Field): boolean => !isSwitch(field) && !(field instanceof HTMLSelectElement);

const keyOf = (field: Field): string => (isSwitch(field) ? `${field.name}=${field.value}` : field.name);

const valueOf = (field: Field): string => (isSwitch(field) ? (field.checked ? "yes" : "no") : field.value);

function servedValueOf(field: Field): string {
  if (isSwitch(field)) return field.defaultChecked ? "yes" : "no";
  if (field instanceof HTMLSelectElement) return ([...field.options].find((o) => o.defaultSelected) ?? field.options[0])?.value ?? "";
  return field.defaultValue;
}

/** Some fields as one text: the value of a lone one, or else JSON of all their values. */
export class Fields implements Surface {
  private readonly lone?: Field;

  constructor(private readonly fields: Field[]) {
    if (fields.length === 1) this.lone = fields[0];
  }

  read(): string {
    return this.text(valueOf);
  }

  /** What the fields held when the page was sent. */
  served(): string {
    return this.text(servedValueOf);
  }

  write(text: string): void {
    const values = this.parse(text);
    for (const field of this.fields) {
      const value = values[keyOf(field)];
      if (value === undefined || value === valueOf(field)) continue;
      if (isSwitch(field)) field.checked = value === "yes";
      else field.value = value;
      field.dispatchEvent(new Event("change", { bubbles: true }));
    }
  }

  describe(text: string): string {
    if (this.lone) return text;
    const values = this.parse(text);
    const line = (field: Field, value = values[keyOf(field)] ?? ""): string =>
      `${field.labels?.[0]?.textContent?.trim() ?? field.name}:${value.includes("\n") ? "\n" : " "}${value}`;
    return this.fields.map((field) => line(field)).join("\n");
  }

  private text(read: (field: Field) => string): string {
    return this.lone ? read(this.lone) : JSON.stringify(Object.fromEntries(this.fields.map((field) => [keyOf(field), read(field)])));
  }

  /** A version may be from a day when the form had other fields. */
  private parse(text: string): Record<string, string | undefined> {
    if (this.lone) return { [keyOf(this.lone)]: text };
    try {
      return Object(JSON.parse(text)) as Record<string, string>;
    } catch {
      const first = this.fields.find(isTyped);
      return first ? { [keyOf(first)]: text } : {};
    }
  }
}

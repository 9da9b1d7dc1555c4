// A form with data-sections sends everything with each button, so that without scripts nothing typed
// is lost. Drafts do that here, so each section gets its own form, with its own checks and Enter key.
export function splitSections(whole: HTMLFormElement): void {
  whole.noValidate = false;
  whole.querySelectorAll<HTMLElement>("[data-form]").forEach((section, index) => {
    const form = Object.assign(document.createElement("form"), {
      id: `${whole.id}-${index}`, method: "post", action: section.dataset.form, hidden: true,
    });
    for (const field of whole.querySelectorAll<HTMLInputElement>(":scope > input[type=hidden]")) {
      const copy = form.appendChild(field.cloneNode() as HTMLInputElement);
      if (copy.name === "form_key") copy.value += `-${index}`;
    }
    whole.after(form);
    section.querySelectorAll("input, textarea, select, button").forEach((control) => control.setAttribute("form", form.id));
  });
}

type Child = Node | string | undefined | false;

/** Makes an element. Strings become text, never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  fill(made, children);
  return made;
}

export function fill(parent: Element, children: readonly Child[]): void {
  parent.replaceChildren(...children.filter((child) => child !== undefined && child !== false));
}

export function button(text: string, onclick: () => void, ariaLabel = text): HTMLButtonElement {
  return element('button', { type: 'button', onclick, ariaLabel }, text);
}

/** What the program wrote into the page. */
export function pageData<Data>(): Data {
  return JSON.parse(document.getElementById('data')?.textContent ?? 'null');
}

/** An HTML element with these attributes. A string among its children stays text. */
export function make<Name extends keyof HTMLElementTagNameMap>(
  name: Name,
  attributes: Readonly<Record<string, string>>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Name] {
  const element = document.createElement(name)
  for (const attribute in attributes) element.setAttribute(attribute, attributes[attribute]!)
  element.append(...children)
  return element
}

/** Names a control for a screen reader, and for a pointer that rests on it. */
export const named = (name: string): Record<string, string> => ({ title: name, 'aria-label': name })

// A real input element, laid over the text field that the core draws. It brings a phone's keyboard, input methods,
// selection and pasting.

/**
 * @param {import('./core.js').Core} core
 * @param {HTMLCanvasElement} canvas
 * @returns a function that brings the element up to date
 */
export function watchTextField(core, canvas) {
  const input = /** @type {HTMLInputElement} */ (document.querySelector('input'));
  input.addEventListener('input', () => core.setText(input.value));
  let hadFocus = false;

  return () => {
    const field = core.textField();
    if (!field && input.hidden) return;
    if (document.activeElement === input && !field?.focused && hadFocus) canvas.focus();
    const opens = input.hidden;
    input.hidden = !field;
    if (field) {
      const scale = 1 / devicePixelRatio;
      const [left, top, width, height] = [field.x, field.y, field.width, field.height].map((n) => `${n * scale}px`);
      Object.assign(input.style, { left, top, width, height });
      input.setAttribute('aria-label', field.label);
      if (input.value !== field.text) input.value = field.text;
      if (field.focused && !hadFocus) {
        input.focus();
        if (opens) input.select();
      }
    }
    hadFocus = Boolean(field?.focused);
  };
}
